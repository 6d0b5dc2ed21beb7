"""What a setup can choose among.

A source is one label of one model. Its predictions are sorted into levels by score, and a setup gives it a cut:

    thresholds        0.4   0.8
    levels       0      1      2
    cuts         0 keeps all, 1 keeps those from 0.4 up, 2 those from 0.8 up, and `off` keeps none
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.core.setups import KeptLabels
from presidio_map.scoring.redaction.curve import candidate_thresholds, rounded_down
from presidio_map.scoring.setups import Findings
from presidio_map.scoring.spans.offset_rows import on_line
from presidio_map.spans.ranges import Array, Ranges

MOST_THRESHOLDS = 12  # for one label. More would fit the half's accidents
_PARTINGS = 2


@dataclass(frozen=True)
class ModelLabel:
    model: str
    label: str
    thresholds: tuple[float, ...]


class Choices:
    """Every source, and every prediction.

    Attributes:
        sources: In order of model and label. A label that only the held-out half has is there, with no threshold.
        models: The names of their models, and `model_of` has each source's place among those.
        width: The number of cuts. `source * width + cut` numbers all the choices.
        off: The last cut.
        is_choice: Sources by cuts: whether the source has that cut.
        floors: For each source, the cut that sorts most of its predictions rightly. What is mostly right stays, even
            where another source covers for it in the sample, and what the sample says nothing against stays too.
        predicted: `document`, `start`, `end` and `choice`, which is the tightest cut that keeps the prediction.
    """

    def __init__(self, findings: Mapping[str, Findings], is_fit: Array, gold: Ranges) -> None:
        """`gold` is placed as by `on_line`. Only the fitted half's predictions are held against it."""
        self.width = MOST_THRESHOLDS + _PARTINGS + 2
        self.off = self.width - 1
        self.models = sorted(findings)
        self.sources: list[ModelLabel] = []
        self._floors: list[int] = []
        parts = [self._add(model, findings[model].predicted.drop_nulls("start"), is_fit, gold) for model in self.models]
        self.predicted = pl.concat(parts).sort("document")
        self.floors = np.array(self._floors)
        self.model_of = np.array([self.models.index(source.model) for source in self.sources], int)
        cuts = np.arange(self.width)
        tightest = np.array([len(source.thresholds) for source in self.sources])
        self.is_choice: Array = (cuts <= tightest[:, None]) | (cuts == self.off)

    def _add(self, model: str, predicted: pl.DataFrame, is_fit: Array, gold: Ranges) -> pl.DataFrame:
        scores = predicted["score"].fill_nan(None).fill_null(np.inf).to_numpy()  # no score passes every threshold
        is_on_gold = gold.count_within(on_line(predicted)) > 0
        is_fitted = is_fit[predicted["document"].to_numpy()]
        choices = np.zeros(predicted.height, np.int64)
        for label, numbers in predicted.with_row_index().group_by("label").agg("index").sort("label").iter_rows():
            rows = np.array(numbers)
            fitted = rows[is_fitted[rows]]
            thresholds = candidate_thresholds(scores[fitted], MOST_THRESHOLDS)
            thresholds = tuple(sorted([*thresholds, *_partings(scores[fitted], is_on_gold[fitted], thresholds)]))
            choices[rows] = len(self.sources) * self.width + np.searchsorted(thresholds, scores[rows], "right")
            merits = np.bincount(choices[fitted] % self.width, 2.0 * is_on_gold[fitted] - 1, len(thresholds) + 1)
            kept_merit = np.cumsum(merits[::-1])[::-1]
            self._floors.append(int(np.argmax(kept_merit)) if kept_merit.max() >= 0 else self.off)
            self.sources.append(ModelLabel(model, label, thresholds))
        return predicted.select("document", "start", "end").with_columns(choice=choices)

    def of_models(self, models: Collection[str]) -> Array:
        """Whether each source is one of these models'."""
        return np.isin(self.model_of, [self.models.index(model) for model in models])

    def models_in(self, cuts: Array) -> list[str]:
        return [self.models[place] for place in np.unique(self.model_of[cuts != self.off])]

    def kept(self, predicted: pl.DataFrame, cuts: Array) -> pl.DataFrame:
        """Of predictions that have their `choice`."""
        sources, levels = np.divmod(predicted["choice"].to_numpy(), self.width)
        return predicted.filter(levels >= cuts[sources])

    def thresholds_of(self, cuts: Array) -> dict[str, KeptLabels | None]:
        """A setup's models, from a cut for each source."""
        models: dict[str, dict[str, float | None]] = {}
        for source, cut in zip(self.sources, cuts, strict=True):
            if cut != self.off:
                models.setdefault(source.model, {})[source.label] = source.thresholds[cut - 1] if cut else None
        return dict(models)


def _partings(scores: Array, is_on_gold: Array, thresholds: tuple[float, ...]) -> list[float]:
    """The highest threshold that loses no gold, and the one that sorts most predictions rightly, unless already there.

    Evenly spread thresholds would step over the gap between the right predictions and the wrong ones.

    scores    1   2    3   4   5    6
    on gold   no  yes  no  no  yes  yes
    result      1.5          4.5
    """
    is_scored = np.isfinite(scores)
    distinct, rank = np.unique(scores[is_scored], return_inverse=True)
    hits = np.bincount(rank, is_on_gold[is_scored], len(distinct))
    if not hits.any():
        return []
    gains = np.bincount(rank) - 2 * hits  # of dropping each score
    first_kept = {int(np.argmax(hits > 0)), int(np.argmax(np.cumsum(gains) - gains))} - {0}
    gaps = [distinct[place - 1 : place + 1].tolist() for place in first_kept]
    return [
        rounded_down(max((low + high) / 2, np.nextafter(low, high)), above=low)
        for low, high in gaps
        if not any(low < threshold <= high for threshold in thresholds)
    ]
