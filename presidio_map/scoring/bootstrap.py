"""Resamples whole documents, each with its copies. Every model gets the same samples, so differences are paired."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map.scoring.spans.tallies import OUTCOMES, WRONG, Events
from presidio_map.spans.ranges import Array

_BLOCK_CELLS = 500_000  # samples times sentences that are drawn at once: few enough to stay in the cache
_GOLD_OUTCOMES = WRONG  # missed and found come first


@dataclass(frozen=True)
class Sentences:
    """What one model did in each sentence or document, in their order.

    An event's cell is its place in a table with a row for each of `names`, and `width` columns. The first
    `gold_cells` of that table add up to the amount of gold. `units` numbers the sentences that must be drawn together:
    see `unit_numbers`.
    """

    ids: pl.Series
    names: Sequence[str]
    events: Events
    width: int = OUTCOMES
    gold_cells: int = _GOLD_OUTCOMES
    units: Array | None = None

    @classmethod
    def of(
        cls,
        ids: pl.Series,
        names: Sequence[str],
        parts: Sequence[Events],
        width: int = OUTCOMES,
        gold_cells: int = _GOLD_OUTCOMES,
    ) -> Sentences:
        return cls(ids.cast(pl.String).fill_null(""), names, _joined(parts), width, gold_cells)

    def with_events(self, names: Sequence[str], parts: Sequence[Events]) -> Sentences:
        """The same sentences, with other events under other names."""
        return replace(self, names=names, events=_joined(parts))

    def in_order_of(self, other: Sentences) -> Sentences:
        """Files that hold the same sentences in another order are paired by id.

        own ids    b c a     ranks 1 2 0
        other ids  a c b     place of each rank 0 2 1
        so own sentences 0 1 2 become 2 1 0
        """
        if self.ids.equals(other.ids) or not self.ids.sort().equals(other.ids.sort()):
            return self
        own_ranks = self.ids.rank("ordinal").to_numpy() - 1
        place_of_rank = np.argsort(other.ids.rank("ordinal").to_numpy())
        new_places = place_of_rank[own_ranks]
        moved = self.events._replace(sentence=new_places[self.events.sentence])
        units = None if self.units is None else self.units[np.argsort(new_places)]
        return replace(self, ids=other.ids, events=_sorted(moved), units=units)

    def under(self, names: Sequence[str], new_rows: Sequence[int]) -> Sentences:
        """With what each of its own names has added to the one of `names` at its place in `new_rows`."""
        row, column = np.divmod(self.events.cell, self.width)
        cell = np.array(new_rows, np.int32)[row] * self.width + column
        return replace(self, names=names, events=self.events._replace(cell=cell))

    def by_name(self) -> Iterator[Array]:
        """For each name, a table of its sums, with a row for each sentence in which it has an event."""
        rows = self.events.cell // self.width
        order = np.argsort(rows, kind="stable")
        for chosen in np.split(order, np.searchsorted(rows[order], np.arange(1, len(self.names)))):
            sentence, cell, weight = self.events.where(chosen)
            touched, row = np.unique(sentence, return_inverse=True)
            flat = np.bincount(row * self.width + cell % self.width, weight, len(touched) * self.width)
            yield flat.reshape(len(touched), self.width)

    def gold_amounts(self) -> Array:
        """For each sentence."""
        is_gold = self.events.cell < self.gold_cells
        return np.bincount(self.events.sentence[is_gold], self.events.weight[is_gold], len(self.ids))

    def totals(self) -> Array:
        """The sums of all the sentences, by name and column."""
        flat = np.bincount(self.events.cell, self.events.weight, len(self.names) * self.width)
        return flat.astype(np.int64).reshape(len(self.names), self.width)

    def table(self, start: int, end: int) -> Array:
        """The sentences from `start` up to `end`, by cells.

        events (sentence, cell, weight)  (5, 0, 1) (6, 2, 1) (6, 2, 3), with 3 cells and start=5
        flat places                      0         5         5
        table                            [[1, 0, 0], [0, 0, 4]]
        """
        cells = len(self.names) * self.width
        sentence = self.events.sentence
        first, last = np.searchsorted(sentence, np.array([start, end], sentence.dtype))
        rows = sentence[first:last].astype(np.int64) - start
        places = rows * cells + self.events.cell[first:last]
        flat = np.bincount(places, self.events.weight[first:last], (end - start) * cells)
        return flat.reshape(end - start, cells).astype(np.float32)


def _joined(parts: Sequence[Events]) -> Events:
    nothing = np.zeros(0, np.int32)
    parts = parts or [Events(nothing, nothing, nothing)]
    columns = [np.concatenate(pieces) for pieces in zip(*parts, strict=True)]
    return _sorted(Events(*columns))


def _sorted(events: Events) -> Events:
    order = np.argsort(events.sentence, kind="stable")
    return Events(*(column[order] for column in events))


def pair_up(models: Mapping[str, Sentences], unit: str = "sentences") -> tuple[dict[str, Sentences], str | None]:
    """All in the first one's order, and how their gold differs if it then does."""
    first_name, first = next(iter(models.items()))
    paired = {name: sentences.in_order_of(first) for name, sentences in models.items()}
    for name, sentences in paired.items():
        if name == first_name:
            continue
        differs = f"the gold of {name} differs from that of {first_name}, in {unit}"
        if len(sentences.ids) != len(first.ids):
            return paired, f"{differs}: {len(sentences.ids):,} against {len(first.ids):,}"
        unlike = np.count_nonzero(sentences.gold_amounts() != first.gold_amounts())
        if unlike:
            return paired, f"{differs}: {unlike:,} of {len(first.ids):,} have another amount of annotated text"
    return paired, None


def in_units(models: Sequence[Sentences]) -> list[Sentences]:
    """Paired models with each unit as one sentence. If only one file names the documents, that holds for all."""
    units = min((model.units for model in models if model.units is not None), key=np.max)
    ids = pl.int_range(units.max() + 1, eager=True)
    moved = [model.events._replace(sentence=units[model.events.sentence]) for model in models]
    return [
        replace(model, ids=ids, events=_sorted(events), units=None) for model, events in zip(models, moved, strict=True)
    ]


def resample(models: Sequence[Sentences], samples: int, seed: int) -> list[Array]:
    """For each model, its sums by sample, name and column."""
    sums = [np.zeros((samples, len(model.names) * model.width)) for model in models]
    for start, end, times in _draws(len(models[0].ids), samples, np.random.default_rng(seed)):
        for total, model in zip(sums, models, strict=True):
            total += times @ model.table(start, end)
    return [total.reshape(samples, len(model.names), model.width) for total, model in zip(sums, models, strict=True)]


def _draws(sentences: int, samples: int, random: np.random.Generator) -> Iterator[tuple[int, int, Array]]:
    """How often each sample draws each sentence, a block of sentences at a time.

    A sample's draws are shared out among the blocks first, which gives the same distribution as drawing them at once.

    draws of two samples in a block of 3  2 and 1, which pick the sentences 0 2 and 1
    flat places                           0 2 and 4
    times                                 [[1, 0, 1], [0, 1, 0]]
    """
    draws_left = np.full(samples, sentences)
    step = max(_BLOCK_CELLS // samples, 1)
    for start in range(0, sentences, step):
        size = min(step, sentences - start)
        draws = random.binomial(draws_left, size / (sentences - start))
        draws_left -= draws
        places = np.repeat(np.arange(samples) * size, draws)
        places += random.integers(size, size=len(places), dtype=np.min_scalar_type(size))
        times = np.bincount(places, minlength=samples * size).reshape(samples, size)
        yield start, start + size, times.astype(np.float32)
