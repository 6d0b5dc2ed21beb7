"""Recall against precision, as one threshold for all of a model's labels moves."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import count, pairwise

import numpy as np
import polars as pl

from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.redaction.scorecard import GoldTable
from presidio_map.scoring.settings import Method
from presidio_map.scoring.sums import Masking, Sums
from presidio_map.spans.batch import SpanBatch, Thresholds
from presidio_map.spans.ranges import Array

MOST_THRESHOLDS = 20


@dataclass(frozen=True)
class CurvePoint:
    """What `score` gives for redaction with this `min_score`. None is no threshold."""

    threshold: float | None
    char_recall: float | None
    char_precision: float | None
    char_f2: float | None
    hidden_share: float | None


def threshold_curve(model: ModelToScore, method: Method) -> list[CurvePoint]:
    """From no threshold to the highest. A model with no scores, or with one score throughout, has one point.

    Of the method, only the forgiven words count.
    """
    method = replace(method, min_score=None, label_min_scores={})
    scores = pl.concat(batch.predicted["score"] for batch in span_batches(model, method))
    thresholds = [None, *candidate_thresholds(scores.to_numpy(), MOST_THRESHOLDS)]
    maskers = [partial(_above, threshold) for threshold in thresholds]
    gold = GoldTable(model, method, maskers=maskers)
    return [_point(threshold, gold.table(place).total()) for place, threshold in enumerate(thresholds)]


def _above(threshold: float | None, batch: SpanBatch) -> pl.DataFrame:
    return batch.above(Thresholds(threshold)).predicted


def _point(threshold: float | None, masking: Masking) -> CurvePoint:
    names = ("char_recall", "char_precision", "char_f2", "hidden_share")
    return CurvePoint(threshold, *(FIGURES[name].value(Sums(masking=masking)) for name in names))


def candidate_thresholds(scores: Array, most: int) -> tuple[float, ...]:
    """Short numbers, in rising order, each of which drops some of these scores. Many scores are thinned evenly.

    scores      0.3  0.3  0.61234  0.85
    result           0.612, 0.85
    """
    ordered = np.sort(scores[np.isfinite(scores)])
    if not len(ordered):
        return ()
    distinct = np.unique(ordered)
    if len(distinct) > most + 1:
        places = np.arange(1, most + 1) * len(ordered) // (most + 1)
        distinct = ordered[places]
    steps = np.unique(np.append(ordered[0], distinct)).tolist()
    return tuple(rounded_down(score, above=lower) for lower, score in pairwise(steps))


def rounded_down(score: float, above: float) -> float:
    """To three decimals, or to as many more as it takes to stay above a lower score: 0.9996 above 0.9991 stays."""
    written = Fraction(str(score))
    roundings = (math.floor(written * 10**decimals) / 10**decimals for decimals in count(3))
    return float(next(rounded for rounded in roundings if rounded > above))
