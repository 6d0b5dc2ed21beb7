"""Makes a setup one more model: a dataset that holds the union, and a place in the mapping."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import polars as pl

from presidio_map._util.phrases import listed
from presidio_map.core.counts import Counts
from presidio_map.core.lock import Source
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.setups import Setup
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.core.view import Cells
from presidio_map.read.dataset import Dataset
from presidio_map.read.inputs import Input
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import span_batches
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups.aligned import Findings, aligned, kept_predictions
from presidio_map.scoring.setups.fitted import overlap_warning
from presidio_map.scoring.setups.labels import as_models_spell, union_names, with_setup_model
from presidio_map.scoring.setups.token_union import token_union


def setup_model(setup: Setup, mapping: LabelMapping, rows: Mapping[str, tuple[Input, Cells]]) -> ModelToScore:
    """`rows` has each of the setup's models. The result's mapping is this one, with the setup added."""
    setup = as_models_spell(setup, mapping)
    members = [ModelToScore(name, mapping, rows[name]) for name in setup.models]
    first_input, first_cells = rows[members[0].name]
    findings = aligned(members)
    names = union_names(setup, mapping)
    labels = [name for own in names.values() for name in own.values()]
    if first_input.results.is_spans:
        dataset = _span_union(setup, first_input.results, findings, names)
        predicted_cells = {label: Tagged(label) for label in labels}
    else:
        dataset = token_union(setup, members, names)
        predicted_cells = {f"{tag}-{label}": Tagged(label, tag) for label in labels for tag in "BI"}

    opened = replace(first_input, name=setup.name, file=None, source=Source(), results=dataset, remote=None)
    counts = Counts(opened.run.pairs, opened.run.contests)
    cells = _cells_in(counts, Cells(first_cells.gold, predicted_cells))
    with_setup = with_setup_model(mapping, setup, names, cells.untag(counts))
    warnings = tuple(_warnings(setup, members))
    return ModelToScore(setup.name, with_setup, (opened, cells), warnings)


def _span_union(
    setup: Setup, first: Dataset, findings: Mapping[str, Findings], names: Mapping[str, Mapping[str, str]]
) -> Dataset:
    """A span that two models both found is there once, with its higher score. The models' times add up."""
    parts = []
    for model, thresholds in setup.models.items():
        kept = kept_predictions(findings[model], thresholds)
        parts.append(kept.with_columns(pl.col("label").replace(dict(names[model]))))
    # No score passes every threshold, so it is the highest.
    best_first = pl.concat(parts).sort("document", "score", descending=[False, True], maintain_order=True)
    is_first = pl.struct("document", "start", "end", "label").is_first_distinct()
    predicted = best_first.filter(is_first | pl.col("start").is_null())

    times = pl.DataFrame({model: findings[model].records["seconds"] for model in setup.models})
    seconds = times.sum_horizontal(ignore_nulls=False)
    return first.with_predictions(predicted, f"the setup {setup.name}", seconds if seconds.count() else None)


def _cells_in(counts: Counts, cells: Cells) -> Cells:
    """Just the predicted cells that occur, as for a file."""
    occurring = {predicted for _, predicted in counts.pairs}
    predicted = {cell: tagged for cell, tagged in cells.predicted.items() if cell in occurring}
    return Cells(cells.gold, {OUTSIDE: Tagged(OUTSIDE), **predicted})


def _warnings(setup: Setup, members: Sequence[ModelToScore]) -> Iterator[str]:
    batches = span_batches(members[0], Method())
    texts = (text for batch in batches for text in batch.documents["text"].fill_null(""))
    overlap = overlap_warning(setup, texts)
    if overlap:
        yield overlap
    for member in members:
        assert member.rows is not None
        opened, _ = member.rows
        yield from opened.warnings
        thresholds = setup.models[member.name] or {}
        predicted = member.mapping.model(member.name).predicted
        unknown = [label for label in thresholds if label not in predicted]
        if unknown:
            yield (
                f"The setup {setup.name} keeps {listed(unknown)} of {member.name}, which doesn't predict that here. "
                f"Its labels are: {listed(predicted) or 'none'}."
            )
        has_thresholds = any(least is not None for least in thresholds.values())
        if has_thresholds and not member.dataset.has_scores:
            yield f"{member.name} gives no scores, so the thresholds of the setup {setup.name} drop nothing of it."
