"""Where new labels alone would make an export score otherwise than its source, and what to write there instead.

Gold that leaves the evaluation takes its text out of the predictions, a label may be credited with the entity of the
gold beneath, and pieces of words may join otherwise under their new labels.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.counts import Targets
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.read.columns import Side
from presidio_map.read.spans.file import ROW
from presidio_map.read.spans.join import JoinedModel
from presidio_map.read.spans.side import WRITTEN_END, WRITTEN_START, SideReader, join_pieces
from presidio_map.read.spans.written import PER_TOKEN, QUOTE, TextsWithSpans
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Ranges

_WRITTEN_LABEL, _IS_EDITED = "\0written label", "\0is edited"
WrittenSpan = tuple[int | None, int | None, str]  # start, end and label, as the file has them


class NewSpan(NamedTuple):
    """In the file's own unit. A finding that has no place in the text has no offsets."""

    start: int | None
    end: int | None
    label: str
    quote: str | None
    score: float | None


@dataclass
class Edits:
    """Of one side, by the record's number."""

    spans: dict[int, dict[WrittenSpan, list[NewSpan]]] = field(default_factory=dict)  # what stands in for one span
    lists: dict[int, list[NewSpan]] = field(default_factory=dict)  # what stands in for the record's whole list


def find_edits(model: JoinedModel, reader: SideReader, targets: Targets) -> Edits:
    edits = Edits()
    names = targets.gold if reader.side is Side.GOLD else targets.predicted
    records = reader.file.index["record"].to_numpy()
    for number, marked in enumerate(reader.batches()):
        placed = reader.placed(marked).with_columns(pl.col("label").alias(_WRITTEN_LABEL))
        whole = reader.tidied(placed, marked.line, Counter())
        spans = _mapped(whole, names).with_columns(pl.lit(False).alias(_IS_EDITED))
        if reader.side is Side.PREDICTED:
            spans = _fitted_to_gold(spans, model, number, marked, reader.labels, targets)
        spans = spans.filter(pl.col("label") != OUTSIDE)
        rewritten = _documents_to_rewrite(marked, placed, spans, reader.labels, names)
        for document in rewritten:
            edits.lists[int(records[marked.rows[document]])] = []
        changed = spans.filter(pl.col(_IS_EDITED) | pl.col("document").is_in(list(rewritten)))
        for document, written, new_span in _new_spans(changed, marked, reader):
            record = int(records[marked.rows[document]])
            if document in rewritten:
                stand_ins = edits.lists[record]
            else:
                stand_ins = edits.spans.setdefault(record, {}).setdefault(written, [])
            if new_span is not None and (new_span.start is None or new_span not in stand_ins):
                stand_ins.append(new_span)
    return edits


def _mapped(spans: pl.DataFrame, names: Mapping[str, str | None]) -> pl.DataFrame:
    kept = {label: name or OUTSIDE for label, name in names.items()}
    return spans.with_columns(pl.col("label").replace_strict({OUTSIDE: OUTSIDE, **kept}, return_dtype=pl.String))


def _fitted_to_gold(
    spans: pl.DataFrame,
    model: JoinedModel,
    batch: int,
    marked: TextsWithSpans,
    labels: Mapping[str, Tagged],
    targets: Targets,
) -> pl.DataFrame:
    """Several annotators' copies of a document share one list of predictions, which can't be fitted to each.

    Beside a gold that is apart, and so stays as it is, that list is left whole. In one file it is refused.
    """
    gold = _gold_on_line(model, batch, marked.line, targets)
    annotators = model.gold.file.index["annotator"].gather(model.gold.documents(batch)[ROW])
    is_copy = pl.col("document").is_in(annotators.is_not_null().arg_true().to_list())
    if model.is_apart:
        gold = gold.filter(~is_copy)
    spans = _credited(spans, gold, labels, targets).filter(pl.col("label") != OUTSIDE)
    spans = _without_excluded(spans, gold, marked.line)
    in_conflict = spans.filter(is_copy & pl.col(_IS_EDITED))["document"].sort()
    if len(in_conflict):
        cause = "has several annotators, and the mapping changes a prediction by the gold of one of them"
        fix = f"Export for one at a time, with {option('annotator')}."
        raise model.file.error(cause, fix, int(marked.rows[in_conflict[0]]))
    return spans


def _gold_on_line(model: JoinedModel, batch: int, line: Line, targets: Targets) -> pl.DataFrame:
    """`label` is the entity, or null for gold that has left the evaluation."""
    gold = model.gold.spans(batch)
    documents = gold["document"].to_numpy() - model.gold.first_of(batch)
    bases = line.documents.start[documents]
    entities = gold["label"].replace_strict({OUTSIDE: OUTSIDE, **targets.gold}, return_dtype=pl.String)
    columns = {"document": documents, "start": gold["start"] + bases, "end": gold["end"] + bases, "label": entities}
    return pl.DataFrame(columns).filter(pl.col("label").ne_missing(OUTSIDE))


def _credited(spans: pl.DataFrame, gold: pl.DataFrame, labels: Mapping[str, Tagged], targets: Targets) -> pl.DataFrame:
    """A label that is credited with further entities takes that of the closest gold span that it may count for."""
    credits = {
        label: targets.credited[tagged.label] for label, tagged in labels.items() if tagged.label in targets.credited
    }
    if not credits:
        return spans
    gold_of = defaultdict(list)
    for document, *gold_span in gold.drop_nulls("label").sort("start", "end", "label").iter_rows():
        gold_of[document].append(gold_span)
    entities = []
    for document, start, end, own, label in spans.select(
        "document", "start", "end", "label", _WRITTEN_LABEL
    ).iter_rows():
        allowed = {own, *credits[label]} if label in credits and start is not None else set()
        best, best_share = own, 0.0
        for gold_start, gold_end, entity in gold_of[document] if allowed else ():
            share = (min(end, gold_end) - max(start, gold_start)) / (max(end, gold_end) - min(start, gold_start))
            if entity in allowed and share > best_share:
                best, best_share = entity, share
        entities.append(best)
    credited = pl.Series("label", entities, dtype=pl.String)
    return spans.with_columns(credited, (credited != spans["label"]).alias(_IS_EDITED))


def _without_excluded(spans: pl.DataFrame, gold: pl.DataFrame, line: Line) -> pl.DataFrame:
    """Text that also lies in gold that counts stays. A span with nothing left is kept as an empty one."""
    if not gold["label"].has_nulls():
        return spans
    excluded = Ranges.of(gold.filter(pl.col("label").is_null())).union() - Ranges.of(gold.drop_nulls("label")).union()
    is_cut = excluded.count_within(Ranges.of(spans.select(pl.col("start", "end").fill_null(0)))) > 0
    to_cut = spans.filter(is_cut).with_columns(pl.lit(True).alias(_IS_EDITED))
    whole, rest = Ranges.of(to_cut), excluded.gaps()
    rows, rest_rows = whole.windows(rest).members()
    left_over = line.trimmed(whole.shared(rows, rest, rest_rows))
    pieces = to_cut[rows].with_columns(start=left_over.start, end=left_over.end)
    return pl.concat([spans.filter(~is_cut), to_cut.with_columns(end="start"), pieces])


def _documents_to_rewrite(
    marked: TextsWithSpans,
    placed: pl.DataFrame,
    spans: pl.DataFrame,
    labels: Mapping[str, Tagged],
    names: Mapping[str, str | None],
) -> set[int]:
    """Those that came as text, and those of pieces or findings that are edited or would join otherwise."""
    tagged = [label for label, reading in labels.items() if reading.letter]
    is_piece = pl.col(PER_TOKEN).is_not_null() | pl.col("label").is_in(tagged)
    is_no_item = is_piece | pl.col(WRITTEN_START).is_null()
    edited = set(spans.filter(_IS_EDITED)["document"])
    documents = edited & set(placed.filter(is_no_item)["document"])
    if marked.outputs is not None:
        documents |= set(marked.outputs.is_not_null().arg_true())
    with_pieces = placed.filter(is_piece.any().over("document")).drop_nulls("start")
    if with_pieces.height:
        new_labels = {label: replace(old, label=names.get(old.label) or OUTSIDE) for label, old in labels.items()}
        documents |= _documents_that_differ(
            _joined(with_pieces, marked.line, labels, new_labels),
            _joined(with_pieces, marked.line, new_labels, new_labels),
        )
    return documents


def _joined(
    pieces: pl.DataFrame, line: Line, joined_by: Mapping[str, Tagged], named_by: Mapping[str, Tagged]
) -> pl.DataFrame:
    kept = pieces.filter(
        pl.col("label").is_in([label for label, tagged in joined_by.items() if tagged.label != OUTSIDE])
    )
    spans = join_pieces(kept, line.string, joined_by).select("document", "start", "end", "label")
    return _mapped(spans, {label: tagged.label for label, tagged in named_by.items()}).filter(
        pl.col("label") != OUTSIDE
    )


def _documents_that_differ(one: pl.DataFrame, other: pl.DataFrame) -> set[int]:
    return set(pl.concat([one.unique(), other.unique()]).unique(keep="none")["document"])


def _new_spans(
    spans: pl.DataFrame, marked: TextsWithSpans, reader: SideReader
) -> Iterator[tuple[int, WrittenSpan, NewSpan | None]]:
    """Each span's document, the span that it was, and what it is now: None if nothing is left of it."""
    if spans.is_empty():
        return
    spans = spans.sort("document", "start", "end", "label", nulls_last=True)
    points = Ranges.of(spans.select(pl.col("start", "end").fill_null(0)))
    starts, ends = marked.ruler(reader.unit).offsets(spans["document"].to_numpy(), points)
    quotes: Sequence[str] = marked.line.slices(points)
    for row, start, end, quote in zip(spans.iter_rows(named=True), starts.tolist(), ends.tolist(), quotes, strict=True):
        was = reader.labels[row[_WRITTEN_LABEL]]
        # Among tagged labels a whole span has a B-, which also keeps it apart from its neighbour.
        label = replace(was, letter="B").spell(row["label"]) if was.letter else row["label"]
        new_span: NewSpan | None = NewSpan(start, end, label, quote, row["score"]) if quote else None
        if row["start"] is None:
            new_span = NewSpan(None, None, label, row[QUOTE], row["score"])
        yield row["document"], (row[WRITTEN_START], row[WRITTEN_END], row[_WRITTEN_LABEL]), new_span
