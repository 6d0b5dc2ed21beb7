"""From spans as they were written to the spans that count. Labels are mapped first, and spans compete only then."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace

import numpy as np

from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.model import Batch, Spans
from presidio_map.spans.ranges import Array, opens_run


@dataclass(frozen=True)
class Prepared:
    """One side's `spans` that count, and the `parts` that they were made of, each with one raw label.

    `owner` has, for each part, the index of its span. A span has several parts where two raw labels in one place map
    to one entity, or where neighbours were merged.
    """

    spans: Spans
    parts: Spans
    owner: Array


def mapped(spans: Spans, entity: Array) -> Spans:
    """The spans with these entities, less those that have none."""
    with_entities = replace(spans, entity=entity)
    if entity.all():
        return with_entities
    return with_entities[np.flatnonzero(entity)]


def prepare(spans: Spans, batch: Batch, method: Method) -> Prepared:
    """`spans` are mapped already."""
    parts = _distinct_labels(spans)
    if method.flatten:
        parts = _flattened(parts, batch.origins.score)
    distinct, owner = _distinct_entities(parts)
    if not method.merge_adjacent:
        return Prepared(distinct, parts, owner)
    merged, merged_into = _merged(distinct, batch)
    return Prepared(merged, parts, merged_into[owner])


def without_excluded(predicted: Spans, excluded: Spans, gold: Spans, batch: Batch) -> Spans:
    """What is left of the predictions, once the text of gold that has left the evaluation is cut out of them.

    Text that also lies in a span of `gold`, which still counts, stays.
    """
    cut_out = excluded.union() - gold.union()
    is_cut = predicted.windows(cut_out).length > 0
    if not is_cut.any():
        return predicted
    to_cut = predicted[is_cut]
    chunks = [predicted[~is_cut]]
    rest = cut_out.gaps()
    for index, rest_index in to_cut.overlapping(rest):
        left_over = to_cut.shared(index, rest, rest_index)
        pieces = replace(to_cut[index], start=left_over.start, end=left_over.end)
        chunks.append(batch.trimmed(_distinct_labels(pieces)))
    columns = [np.concatenate([getattr(chunk, column.name) for chunk in chunks]) for column in fields(Spans)]
    return _distinct_labels(Spans(*columns))


def _have_rising_starts(spans: Spans) -> bool:
    """Such spans are in order and all differ, as those of a token table always do."""
    return bool((spans.start[1:] > spans.start[:-1]).all())


def _distinct_labels(spans: Spans) -> Spans:
    """One span for each place and raw label, in an order that owes nothing to the file's."""
    if _have_rising_starts(spans):
        return spans
    in_order = spans[np.lexsort((spans.row, spans.label, spans.entity, spans.end, spans.start))]
    return in_order[opens_run(in_order.start, in_order.end, in_order.label)]


def _distinct_entities(parts: Spans) -> tuple[Spans, Array]:
    """One span for each place and entity, and for each part the index of its span.

    parts = [0, 3) NAME, [0, 3) NAME, [0, 3) CITY
    the first and the third open a run
    gives those two, and [0, 0, 1]
    """
    if _have_rising_starts(parts):
        return parts, np.arange(len(parts))
    opens = opens_run(parts.start, parts.end, parts.entity)
    return parts[opens], np.cumsum(opens) - 1


def _flattened(parts: Spans, scores: Array | None) -> Spans:
    """The parts that are left when each span gives way to a longer one that overlaps it, and is itself kept.

    Of two that are as long, the surer is kept, then the earlier, then the first by the name of its entity.
    """
    is_alone = parts.is_alone()
    contested = np.flatnonzero(~is_alone)
    rivals = parts[contested]
    score = np.zeros(len(rivals)) if scores is None else np.nan_to_num(scores[rivals.row], nan=-np.inf)
    best_first = np.lexsort((rivals.entity, rivals.start, -score, -rivals.length))
    winners = contested[best_first][_first_to_claim(rivals[best_first])]

    # A winner's twins, which have its place and entity under another raw label, are the same span.
    spans, owner = _distinct_entities(parts)
    is_kept = np.zeros(len(spans), bool)
    is_kept[owner[is_alone]] = True
    is_kept[owner[winners]] = True
    return parts[is_kept[owner]]


def _first_to_claim(longest_first: Spans) -> Array:
    """Whether each span overlaps none that was kept before it.

    spans = [0, 6) [5, 9) [8, 10)
    the second starts inside the first, so it claims nothing
    gives [True, False, True]
    """
    boundaries = np.unique(np.concatenate([longest_first.start, longest_first.end]))
    starts = np.searchsorted(boundaries, longest_first.start).tolist()
    ends = np.searchsorted(boundaries, longest_first.end).tolist()
    is_claimed = bytearray(len(boundaries))  # for the stretch from each boundary to the next
    is_kept = np.zeros(len(longest_first), bool)
    for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
        # No earlier span is shorter, so one that overlaps this span holds its first stretch or its last.
        if not is_claimed[start] and not is_claimed[end - 1]:
            is_claimed[start:end] = b"\1" * (end - start)
            is_kept[index] = True
    return is_kept


def _merged(spans: Spans, batch: Batch) -> tuple[Spans, Array]:
    """Spans of one entity that overlap or are neighbours, joined; and for each old span the index of its new one.

    spans = [0, 1) NAME, [0, 1) CITY, [1, 2) NAME
    taken by entity, the two names are neighbours
    gives [0, 1) CITY, [0, 2) NAME, and [1, 0, 1]
    """
    if not len(spans):
        return spans, np.zeros(0, np.intp)
    by_entity = np.argsort(spans.entity, kind="stable")
    parts = spans[by_entity]

    # Each entity is moved along the line past the one before, so that one running maximum serves them all.
    shift = parts.entity.astype(np.int64) * (parts.end.max() - parts.start.min())
    furthest_end = np.maximum.accumulate(parts.end + shift) - shift
    opens = opens_run(parts.entity)
    later = np.flatnonzero(~opens)
    opens[later] = ~batch.are_neighbours(furthest_end[later - 1], parts.start[later])

    firsts = np.flatnonzero(opens)
    wholes = replace(parts[firsts], end=np.maximum.reduceat(parts.end, firsts))
    whole_of_part = np.cumsum(opens) - 1

    by_place = np.lexsort((wholes.entity, wholes.end, wholes.start))
    final_index = np.argsort(by_place)
    merged_into = np.empty(len(spans), np.intp)
    merged_into[by_entity] = final_index[whole_of_part]
    return wholes[by_place], merged_into
