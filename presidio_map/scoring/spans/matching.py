"""Which spans count once their labels are mapped, and which of them agree under each way to match."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, fields, replace

import numpy as np

from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.spans.arrays import Batch, CodedView, Spans
from presidio_map.spans.ranges import Array, Ranges, best_of_each_run, opens_run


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


NO_PARTNER = -1


@dataclass(frozen=True)
class Agreement:
    """The method's rule, on two sides' spans. With `any_entity`, only their places have to agree."""

    gold: Spans
    predicted: Spans
    method: Method
    any_entity: bool = False

    def windows(self) -> Ranges:
        """For each gold span, the indices of the predictions between which all that agree with it lie."""
        if self.method.match is not Match.EXACT:
            return self.gold.windows(self.predicted)
        low = np.searchsorted(self.predicted.start, self.gold.start, side="left")
        high = np.searchsorted(self.predicted.start, self.gold.start, side="right")
        return Ranges(low, high)

    def pairs(self) -> Iterator[tuple[Array, Array]]:
        """The indices of each gold span and prediction that agree, in chunks and in the gold's order."""
        for gold_index, predicted_index in self.windows().members_in_chunks():
            agree = self.agree(gold_index, predicted_index)
            yield gold_index[agree], predicted_index[agree]

    def agree(self, gold_index: Array, predicted_index: Array) -> Array:
        """Whether each two agree. The prediction is in the gold span's window."""
        agree: Array
        if self.method.match is Match.EXACT:
            agree = self.gold.end[gold_index] == self.predicted.end[predicted_index]
        elif self.method.min_overlap:
            gold_length = self.gold.end[gold_index] - self.gold.start[gold_index]
            shared = self.gold.shared(gold_index, self.predicted, predicted_index).length
            agree = shared / gold_length >= self.method.min_overlap
        elif self.method.min_iou:
            agree = self.iou(gold_index, predicted_index) >= self.method.min_iou
        else:
            agree = self.predicted.end[predicted_index] > self.gold.start[gold_index]
        if not self.any_entity:
            agree &= self.gold.entity[gold_index] == self.predicted.entity[predicted_index]
        return agree

    def iou(self, gold_index: Array, predicted_index: Array) -> Array:
        return self.gold.iou(gold_index, self.predicted, predicted_index)


def closest_predictions(agreement: Agreement) -> tuple[Array, Array]:
    """For each gold span, the agreeing prediction with the highest IoU; and whether each prediction agrees with any.

    gold      = [0, 4) [9, 12)
    predicted = [0, 1) [1, 4) [5, 6)
    gives [1, NO_PARTNER], and [True, True, False]
    """
    closest = np.full(len(agreement.gold), NO_PARTNER)
    agrees_with_any = np.zeros(len(agreement.predicted), bool)
    for gold_index, predicted_index in agreement.pairs():
        agrees_with_any[predicted_index] = True
        best = best_of_each_run(gold_index, agreement.iou(gold_index, predicted_index))
        closest[gold_index[best]] = predicted_index[best]
    return closest, agrees_with_any


def largest_pairing(agreement: Agreement) -> Array:
    """For each gold span, the prediction that it is paired with, or NO_PARTNER. No pairing has more pairs.

    Each gold span asks for its closest prediction, and each prediction takes the closest gold span that asks. That
    settles nearly all. For a gold span that is left over, a search then tries to make room.
    """
    closest, agrees_with_any = closest_predictions(agreement)
    asking = np.flatnonzero(closest != NO_PARTNER)
    by_prediction = asking[np.argsort(closest[asking], kind="stable")]
    asked = closest[by_prediction]
    taken = by_prediction[best_of_each_run(asked, agreement.iou(by_prediction, asked))]
    pairing = _Pairing(agreement)
    pairing.prediction_of[taken] = closest[taken]
    pairing.gold_of[closest[taken]] = taken

    left_over = asking[pairing.prediction_of[asking] == NO_PARTNER]
    spare = np.flatnonzero(agrees_with_any & (pairing.gold_of == NO_PARTNER))
    for gold_index in _near_a_spare(agreement, left_over, spare).tolist():
        pairing.make_room_for(gold_index)
    return pairing.prediction_of


def _near_a_spare(agreement: Agreement, left_over: Array, spare: Array) -> Array:
    """The gold spans among `left_over` that a chain of overlapping spans links to one of the `spare` predictions."""
    start = np.concatenate([agreement.gold.start, agreement.predicted.start])
    end = np.concatenate([agreement.gold.end, agreement.predicted.end])
    clusters = Ranges(start, end).union()
    gold_cluster = np.searchsorted(clusters.start, agreement.gold.start[left_over], side="right")
    spare_cluster = np.searchsorted(clusters.start, agreement.predicted.start[spare], side="right")
    return np.asarray(left_over[np.isin(gold_cluster, spare_cluster)])


class _Pairing:
    """A pairing that grows by augmenting paths. Agreeing pairs are found as they are needed, and never all held."""

    def __init__(self, agreement: Agreement) -> None:
        self.prediction_of = np.full(len(agreement.gold), NO_PARTNER)
        self.gold_of = np.full(len(agreement.predicted), NO_PARTNER)
        self._agreement = agreement
        self._windows = agreement.windows()
        # The gold span from which a search came to each prediction. A search that fails leaves its marks, since no
        # later one can succeed by way of those predictions.
        self._reached_from = np.full(len(agreement.predicted), NO_PARTNER)

    def make_room_for(self, unpaired: int) -> None:
        """Pair this gold span, if other gold spans can move to other predictions to allow it.

        gold A agrees with the predictions 1 and 2, and has 1
        gold B agrees with 1 alone
        the search goes B, 1, A, 2; then A takes 2, and B takes 1
        """
        waiting = deque([unpaired])
        reached = []
        while waiting:
            gold_index = waiting.popleft()
            candidates = self._unreached_candidates(gold_index)
            self._reached_from[candidates] = gold_index
            reached.append(candidates)
            holders = self.gold_of[candidates]
            free = candidates[holders == NO_PARTNER]
            if len(free):
                self._move_along(int(free[0]))
                self._reached_from[np.concatenate(reached)] = NO_PARTNER
                return
            # The last first: it is the likeliest to agree with predictions that this span doesn't.
            waiting.extendleft(holders.tolist())

    def _unreached_candidates(self, gold_index: int) -> Array:
        low, high = self._windows.start[gold_index], self._windows.end[gold_index]
        unreached = low + np.flatnonzero(self._reached_from[low:high] == NO_PARTNER)
        return np.asarray(unreached[self._agreement.agree(np.array([gold_index]), unreached)])

    def _move_along(self, prediction: int) -> None:
        """Each gold span on the search's way to this free prediction takes the next one, and lets go of its own."""
        while prediction != NO_PARTNER:
            gold_index = self._reached_from[prediction]
            let_go = int(self.prediction_of[gold_index])
            self.prediction_of[gold_index] = prediction
            self.gold_of[prediction] = gold_index
            prediction = let_go


@dataclass(frozen=True)
class Matching:
    """The spans that count on each side. `is_found` has a value for each gold span, `is_right` for each prediction."""

    gold: Prepared
    predicted: Prepared
    is_found: Array
    is_right: Array


def match_spans(batch: Batch, view: CodedView, method: Method) -> Matching:
    gold, predicted = _mapped_spans(batch, view)
    prepared_gold = prepare(gold, batch, method)
    prepared_predicted = prepare(predicted, batch, method)
    is_found, is_right = _hits(Agreement(prepared_gold.spans, prepared_predicted.spans, method))
    return Matching(prepared_gold, prepared_predicted, is_found, is_right)


def _mapped_spans(batch: Batch, view: CodedView) -> tuple[Spans, Spans]:
    """The gold and the predictions with their entities, less what is dropped or has left the evaluation."""
    raw_gold, raw_predicted = batch.spans()
    gold = mapped(raw_gold, view.gold.take(raw_gold.label))
    predicted = mapped(raw_predicted, _predicted_entities(raw_predicted, gold, view))
    if view.is_excluded.any():
        excluded = raw_gold[view.is_excluded[raw_gold.label]]
        predicted = without_excluded(predicted, excluded, gold, batch)
    return gold, predicted


def _predicted_entities(predicted: Spans, gold: Spans, view: CodedView) -> Array:
    """A label that is credited with further entities takes that of the closest gold span that it may count for."""
    entity: Array = view.predicted.take(predicted.label)
    if not view.has_credits:
        return entity
    gold = gold[np.lexsort((gold.entity, gold.end, gold.start))]  # so that ties owe nothing to the file's order
    for predicted_index, gold_index in predicted.overlapping(gold):
        gold_entity = gold.entity[gold_index]
        is_own = gold_entity == entity[predicted_index]
        may_count = is_own | view.is_credited[predicted.label[predicted_index], gold_entity]
        predicted_index, gold_index = predicted_index[may_count], gold_index[may_count]
        best = best_of_each_run(predicted_index, gold.iou(gold_index, predicted, predicted_index))
        entity[predicted_index[best]] = gold.entity[gold_index[best]]
    return entity


def _hits(agreement: Agreement) -> tuple[Array, Array]:
    is_right = np.zeros(len(agreement.predicted), bool)
    if agreement.method.match is Match.PAIRED:
        partner = largest_pairing(agreement)
        is_paired = partner != NO_PARTNER
        is_right[partner[is_paired]] = True
        return is_paired, is_right
    is_found = np.zeros(len(agreement.gold), bool)
    for gold_index, predicted_index in agreement.pairs():
        is_found[gold_index] = True
        is_right[predicted_index] = True
    return is_found, is_right
