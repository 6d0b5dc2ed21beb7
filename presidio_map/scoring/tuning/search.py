"""A greedy search for the best cuts, and for the fewest models that give them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from presidio_map.scoring.tuning.choices import Choices
from presidio_map.spans.ranges import Array

_SETS_KEPT = 6  # of each size, which tries every set of up to four models
_LEAST_GAIN = 1e-4  # a move that lowers the cost by less is not made
_NEARLY_BEST = 0.7  # the share of the best rate at which a longer step is taken instead
_TINY = 1e-9

Models = tuple[str, ...]


@dataclass(frozen=True)
class NextMoves:
    """Tables of sources by cuts, on the setups that are one move away.

    Attributes:
        cost: What the search makes as low as it can.
        shortfall: How far the goals are from being met, added up. Meeting them comes before the cost.
        progress: The goals' figures, added up.
        ordinary: The ordinary characters that are masked.
    """

    cost: Array
    shortfall: Array
    progress: Array
    ordinary: Array


@dataclass(frozen=True)
class Candidate:
    cuts: Array
    shortfall: float
    cost: float


class SetupSearch:
    """`model_price` is how much each model must lower the cost to earn its place."""

    def __init__(self, choices: Choices, look: Callable[[Array], NextMoves], model_price: float) -> None:
        self._choices = choices
        self._look = look
        self._model_price = model_price

    def best_cuts(self) -> Array:
        """The best set of models of each size gets a second start, and the best of those a last polish."""
        finalists = {}
        for models, fitted in self._best_sets():
            from_nothing = self._descend(self._all_on(()), self._moves_of(models))
            finalists[models] = min(fitted, from_nothing, key=self._rank)
        winner = self._ranked(finalists)[0]
        return self._loosen(self._exchange(finalists[winner], winner).cuts)

    def _best_sets(self) -> Iterator[tuple[Models, Candidate]]:
        """One of each size. Sets grow a model at a time from the best few, and each is fitted from all its labels."""
        models = sorted({source.model for source in self._choices.sources})
        kept: list[Models] = [()]
        for _ in models:
            grown = {tuple(sorted({*chosen, model})) for chosen in kept for model in models if model not in chosen}
            fitted = {chosen: self._descend(self._all_on(chosen), self._moves_of(chosen)) for chosen in sorted(grown)}
            kept = self._ranked(fitted)[:_SETS_KEPT]
            yield kept[0], fitted[kept[0]]

    def _ranked(self, candidates: Mapping[Models, Candidate]) -> list[Models]:
        return sorted(candidates, key=lambda models: self._rank(candidates[models]))

    def _rank(self, candidate: Candidate) -> tuple[float, float]:
        price = self._model_price * len(self._choices.models_in(candidate.cuts))
        return round(candidate.shortfall, 9), candidate.cost + price

    def _moves_of(self, models: Collection[str]) -> Array:
        return np.asarray(self._choices.is_choice & self._choices.of_models(models)[:, None])

    def _all_on(self, models: Collection[str]) -> Array:
        return np.where(self._choices.of_models(models), 0, self._choices.off)

    def _exchange(self, best: Candidate, models: Collection[str]) -> Candidate:
        """Try doing without each source that is on. Others may do its work for less."""
        for source in np.flatnonzero(best.cuts != self._choices.off):
            cuts = best.cuts.copy()
            cuts[source] = self._choices.off
            moves = self._moves_of(models)
            moves[source] = False
            best = min(best, self._descend(cuts, moves), key=self._rank)
        return self._descend(best.cuts, self._moves_of(models))

    def _descend(self, cuts: Array, moves: Array) -> Candidate:
        """Meet the goals by the cheapest moves, and then lower the cost by moves that keep them met."""
        cuts = cuts.copy()
        while True:
            outlook = self._look(cuts)
            now = (0, cuts[0])  # moving a source to the cut that it has changes nothing
            saving = outlook.cost[now] - outlook.cost
            closer = outlook.shortfall[now] - outlook.shortfall
            towards_goals = moves & (closer > _TINY)
            cheaper = moves & (closer >= 0) & (saving > _LEAST_GAIN)
            if towards_goals.any():
                source, cut = _best_move(towards_goals, gain=closer, loss=-saving)
            elif cheaper.any():
                source, cut = _best_move(cheaper, gain=saving, loss=outlook.progress[now] - outlook.progress)
            else:
                return Candidate(cuts, float(outlook.shortfall[now]), float(outlook.cost[now]))
            cuts[source] = cut

    def _loosen(self, cuts: Array) -> Array:
        """Keep whatever masks no more ordinary text. A rare label, such as a card's, is dropped only on evidence."""
        cuts = cuts.copy()
        for source in np.flatnonzero(self._choices.of_models(self._choices.models_in(cuts))):
            ordinary = self._look(cuts).ordinary[source]
            is_free = self._choices.is_choice[source] & (ordinary == ordinary[cuts[source]])
            cuts[source] = np.argmax(is_free)
        return cuts


def _best_move(is_open: Array, gain: Array, loss: Array) -> tuple[int, int]:
    """Of the moves with nearly the best gain for their loss, the one that gains most. That saves many small steps.

    gain   1   4   6
    rate   10  8   2
    best   the second
    """
    rate = np.where(is_open, gain / np.maximum(loss, _TINY), 0)
    is_nearly_best = rate >= _NEARLY_BEST * rate.max()
    source, cut = divmod(int(np.argmax(np.where(is_nearly_best, gain, 0))), rate.shape[1])
    return source, cut
