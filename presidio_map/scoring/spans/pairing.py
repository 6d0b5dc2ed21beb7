"""Which gold spans and predictions agree, under each way to match."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.spans.model import Spans
from presidio_map.spans.ranges import Array, Ranges, best_of_each_run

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
