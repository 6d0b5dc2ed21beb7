"""Percentile bootstrap intervals over sentences. Every model gets the same samples, so differences are paired."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map.scoring.figures import Comparison, Interval, ModelScores
from presidio_map.scoring.leaderboard import Leaderboard
from presidio_map.scoring.spans.batches import Array
from presidio_map.scoring.spans.tallies import OUTCOMES, Events

ALPHA = 0.05
_BLOCK_CELLS = 500_000  # samples times sentences that are drawn at once: few enough to stay in the cache


@dataclass(frozen=True)
class Sentences:
    """One model's outcomes, in order of sentence. `names` are the entities of their cells."""

    ids: pl.Series
    names: Sequence[str]
    events: Events

    @classmethod
    def of(cls, ids: pl.Series, names: Sequence[str], parts: Sequence[Events]) -> Sentences:
        parts = parts or [Events(*np.zeros((3, 0), np.int32))]
        return cls(ids.cast(pl.String), names, _sorted(Events(*map(np.concatenate, zip(*parts, strict=True)))))

    def in_order_of(self, other: Sentences) -> Sentences:
        """Files that hold the same sentences in another order are paired by id."""
        if self.ids.equals(other.ids) or not self.ids.sort().equals(other.ids.sort()):
            return self
        own, theirs = (it.ids.rank("ordinal").to_numpy() for it in (self, other))
        places = np.argsort(theirs)[own - 1]
        return Sentences(other.ids, self.names, _sorted(self.events._replace(sentence=places[self.events.sentence])))

    def gold_tokens(self) -> Array:
        """For each sentence."""
        return np.bincount(self.events.sentence, self.events.weight * (self.events.cell < OUTCOMES), len(self.ids))

    def table(self, start: int, end: int) -> Array:
        """Sentences by cells."""
        sentence, width = self.events.sentence, len(self.names) * OUTCOMES
        own = slice(*np.searchsorted(sentence, np.array([start, end], sentence.dtype)))
        cells = (sentence[own].astype(np.int64) - start) * width + self.events.cell[own]
        return np.bincount(cells, self.events.weight[own], (end - start) * width).reshape(-1, width).astype(np.float32)


def _sorted(events: Events) -> Events:
    order = np.argsort(events.sentence, kind="stable")
    return Events(*(column[order] for column in events))


def pair_up(models: Mapping[str, Sentences]) -> tuple[dict[str, Sentences], str | None]:
    """All in the first one's order, and how their gold differs if it then does."""
    first_name, first = next(iter(models.items()))
    paired = {name: it.in_order_of(first) for name, it in models.items()}
    for name, it in paired.items():
        differs = f"the gold of {name} differs from that of {first_name}, in sentences"
        if len(it.ids) != len(first.ids):
            return paired, f"{differs}: {len(it.ids):,} against {len(first.ids):,}"
        if it is not first and (unlike := int((it.gold_tokens() != first.gold_tokens()).sum())):
            return paired, f"{differs}: {unlike:,} of {len(it.ids):,} have another number of annotated tokens"
    return paired, None


def resample(models: Sequence[Sentences], samples: int, seed: int) -> list[Array]:
    """For each model, its sums by sample, entity and outcome."""
    sums = [np.zeros((samples, len(model.names) * OUTCOMES)) for model in models]
    for start, end, times in _draws(len(models[0].ids), samples, np.random.default_rng(seed)):
        for total, model in zip(sums, models, strict=True):
            total += times @ model.table(start, end)
    return [total.reshape(samples, -1, OUTCOMES) for total in sums]


def _draws(sentences: int, samples: int, random: np.random.Generator) -> Iterator[tuple[int, int, Array]]:
    """How often each sample draws each sentence, a block of sentences at a time.

    A sample's draws are shared out among the blocks first, which gives the same distribution as drawing them at once.
    """
    left, step = np.full(samples, sentences), max(_BLOCK_CELLS // samples, 1)
    for start in range(0, sentences, step):
        size = min(step, sentences - start)
        here = random.binomial(left, size / (sentences - start))
        left -= here
        cells = np.repeat(np.arange(samples) * size, here)
        cells += random.integers(size, size=len(cells), dtype=np.min_scalar_type(size))
        yield start, start + size, np.bincount(cells, minlength=samples * size).reshape(-1, size).astype(np.float32)


def with_intervals(
    board: Leaderboard, sentences: Mapping[str, Sentences], samples: int, seed: int
) -> Iterator[ModelScores]:
    """Each model at the best one's level is tested against it."""
    models, beta = board.models, board.method.beta
    sums = resample([sentences[model.model] for model in models], samples, seed)
    best_f = _figures(sums[0][:, 1:].sum(axis=1), beta)["f"]
    for model, own in zip(models, sums, strict=True):
        names = sentences[model.model].names
        micro, each = _figures(own[:, 1:].sum(axis=1), beta), _figures(own, beta)
        f = each["f"][
            :, [name in (board.entities if model.level is board.method.level else model.entities) for name in names]
        ]
        micro["macro_f"] = _ratio(np.nansum(f, axis=1), (~np.isnan(f)).sum(axis=1))
        micro["detection_recall"] = each["recall"][:, 0]
        entities = {
            name: replace(it, intervals={key: _interval(drawn[:, names.index(name)]) for key, drawn in each.items()})
            if name in names
            else replace(it, intervals=dict.fromkeys(each))
            for name, it in model.entities.items()
        }
        is_rival = model is not models[0] and model.level is models[0].level
        yield replace(
            model,
            entities=entities,
            intervals={key: _interval(drawn) for key, drawn in micro.items()},
            against_best=_comparison(model, models[0], micro["f"] - best_f) if is_rival else None,
        )


def _figures(sums: Array, beta: float) -> dict[str, Array]:
    """`figures.figures` for arrays, with NaN for None."""
    missed, found, wrong, right = np.moveaxis(sums, -1, 0)
    gold, predicted = missed + found, wrong + right
    f = np.nan_to_num(_ratio((1 + beta**2) * found * right, beta**2 * gold * right + predicted * found))
    f[gold + predicted == 0] = np.nan
    return {"precision": _ratio(right, predicted), "recall": _ratio(found, gold), "f": f}


def _ratio(above: Array, below: Array) -> Array:
    return np.asarray(above / np.where(below > 0, below, np.nan))


def _interval(drawn: Array) -> Interval | None:
    """Samples in which the figure doesn't exist are left out."""
    drawn = drawn[~np.isnan(drawn)]
    return Interval(*np.quantile(drawn, [ALPHA / 2, 1 - ALPHA / 2]).tolist()) if drawn.size else None


def _comparison(model: ModelScores, best: ModelScores, gaps: Array) -> Comparison | None:
    if model.f is None or best.f is None or (interval := _interval(gaps)) is None:
        return None
    rarer = int(min((gaps <= 0).sum(), (gaps >= 0).sum()))
    p_value = min(1.0, 2 * (rarer + 1) / (int((~np.isnan(gaps)).sum()) + 1))
    return Comparison(best.model, model.f - best.f, interval, p_value, p_value < ALPHA)
