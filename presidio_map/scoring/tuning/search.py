"""A greedy search for the best cuts, and for the fewest models that give them."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from presidio_map.scoring.redaction.ranges import Array
from presidio_map.scoring.tuning.choices import Choices

_SETS_KEPT = 6  # of each size, which tries every set of up to four models
_LEAST_GAIN = 1e-4  # a move that lowers the cost by less is not made
_TINY = 1e-9


@dataclass(frozen=True)
class Outlook:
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


class Search:
    """`model_price` is how much each model must lower the cost to earn its place."""

    def __init__(self, choices: Choices, look: Callable[[Array], Outlook], model_price: float) -> None:
        self._choices = choices
        self._look = look
        self._model_price = model_price

    def best_cuts(self) -> Array:
        """Sets of models grow one model at a time, from the best few sets of each size."""
        models = sorted({source.model for source in self._choices.sources})
        kept: list[tuple[str, ...]] = [()]
        best_of_each_size = []
        for _ in models:
            grown = {tuple(sorted({*chosen, model})) for chosen in kept for model in models if model not in chosen}
            fitted = {chosen: self._fit(chosen) for chosen in sorted(grown)}
            kept = sorted(fitted, key=lambda chosen: self._rank(fitted[chosen]))[:_SETS_KEPT]
            best_of_each_size.append(self._exchange(fitted[kept[0]], kept[0]))
        return self._loosen(min(best_of_each_size, key=self._rank).cuts)

    def _rank(self, candidate: Candidate) -> tuple[float, float]:
        price = self._model_price * len(self._choices.models_in(candidate.cuts))
        return round(candidate.shortfall, 9), candidate.cost + price

    def _moves_of(self, models: Collection[str]) -> Array:
        return np.asarray(self._choices.is_choice & self._choices.of_models(models)[:, None])

    def _fit(self, models: Collection[str]) -> Candidate:
        """A greedy search can get stuck, so this one starts from both ends."""
        off = self._choices.off
        everything = np.where(self._choices.of_models(models), 0, off)
        nothing = np.full_like(everything, off)
        moves = self._moves_of(models)
        return min((self._descend(cuts, moves) for cuts in (everything, nothing)), key=self._rank)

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
            is_useful = moves & (closer > _TINY)
            worth = closer / np.maximum(-saving, _TINY)
            if not is_useful.any():
                is_useful = moves & (closer >= 0) & (saving > _LEAST_GAIN)
                worth = saving / np.maximum(outlook.progress[now] - outlook.progress, _TINY)
            if not is_useful.any():
                return Candidate(cuts, float(outlook.shortfall[now]), float(outlook.cost[now]))
            source, cut = np.unravel_index(np.argmax(np.where(is_useful, worth, -np.inf)), worth.shape)
            cuts[source] = cut

    def _loosen(self, cuts: Array) -> Array:
        """Keep whatever masks no more ordinary text. A rare label, such as a card's, is dropped only on evidence."""
        cuts = cuts.copy()
        for source in np.flatnonzero(self._choices.of_models(self._choices.models_in(cuts))):
            ordinary = self._look(cuts).ordinary[source]
            is_free = self._choices.is_choice[source] & (ordinary == ordinary[cuts[source]])
            cuts[source] = np.argmax(is_free)
        return cuts
