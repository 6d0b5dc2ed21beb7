"""What a setup masks: a pure function of its models' predictions. Scoring, tuning and redacting all call it."""

from __future__ import annotations

from collections.abc import Mapping

import polars as pl

from presidio_map.core.setups import Setup
from presidio_map.spans.batch import Thresholds


def masks_of(setup: Setup, predictions: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    """The predictions that the setup keeps, each with its `model`, sorted by `document`. `predictions` are by model."""
    kept = []
    for model, labels in setup.models.items():
        thresholds = Thresholds(by_label=labels or {}, only_listed=labels is not None)
        kept.append(thresholds.kept(predictions[model]).with_columns(model=pl.lit(model)))
    return pl.concat(kept).sort("document", maintain_order=True)
