"""From sums to the classes that hold their figures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from presidio_map.core.view import Level, View
from presidio_map.scoring.figure_table import REDACTION, TYPED, FigureGroup, figures_of, values_of
from presidio_map.scoring.results import (
    Exposure,
    Figures,
    LabelRecall,
    ModelScores,
    Redaction,
    TextExposure,
    Timing,
)
from presidio_map.scoring.sums import ALL, LABEL, Sums, Tally, total

if TYPE_CHECKING:
    from presidio_map.scoring.table import SumTable


def figures(tally: Tally, beta: float) -> Figures:
    return Figures(**values_of(Sums(beta, tally), FigureGroup.MATCHES), tally=tally)


def label_recalls(view: View, tallies: Mapping[str, Tally]) -> dict[str, LabelRecall]:
    """In order of entity, so that the labels which a surface joins stand together."""
    entities = {label: view.gold[label] or "" for label, tally in tallies.items() if tally.gold}
    recalls = {}
    for label in sorted(entities, key=lambda label: (entities[label], label)):
        scores = figures(tallies[label], beta=1)
        recalls[label] = LabelRecall(entities[label], scores.tp, scores.fn, scores.recall)
    return recalls


def typed_scores(view: View, tallies: Mapping[str, Tally], beta: float, ignored: int, detection: Tally) -> ModelScores:
    """`tallies` is by entity. `ignored` and `detection` count tokens, whatever the tallies count."""
    surface = [tallies.get(name, Tally()) for name in view.entities]
    sums = Sums(beta, total(tallies.values()), tallies, surface, detection, ignored)
    seen = sorted(name for name, tally in tallies.items() if any(tally))
    entities = {name: figures(tallies.get(name, Tally()), beta) for name in [*view.entities, *seen]}
    values = values_of(sums, *TYPED)
    return ModelScores(**values, tally=sums.matches, model=view.model, level=view.level, entities=entities, sums=sums)


def untyped_scores(model: str, level: Level) -> ModelScores:
    """The scores of a model whose mapping isn't settled, to which a scorecard can be added."""
    unknown: dict[str, Any] = {figure.name: None for figure in figures_of(*TYPED)}
    return ModelScores(**unknown, model=model, level=level, entities={})


def redaction_scores(table: SumTable) -> Redaction:
    """A label or a slice that has neither gold nor a mask is left out."""
    by_field: dict[str, dict[str, Exposure]] = {}
    for field, value in table.parts:
        masking = table.total((field, value))
        exposures = by_field.setdefault(field, {})
        if masking.spans or masking.masked_characters:
            exposures[value] = _exposure(Sums(masking=masking))
    slices = {field: exposures for field, exposures in by_field.items() if field not in (ALL[0], LABEL)}
    figures = values_of(Sums(masking=table.total()), *REDACTION)
    return Redaction(**figures, labels=by_field.get(LABEL, {}), slices=slices, masking=table.total(), table=table)


def _exposure(sums: Sums) -> Exposure:
    if sums.masking.characters:
        return TextExposure(**values_of(sums, FigureGroup.EXPOSURE, FigureGroup.CHARACTERS))
    return Exposure(**values_of(sums, FigureGroup.EXPOSURE))


def whole_text_scores(card: Redaction) -> Redaction:
    """What masking every character would score on the same gold."""
    masking = card.masking
    everything = masking._replace(
        hidden=masking.spans,
        partly_hidden=0,
        missed=0,
        protected=masking.values,
        masked_characters=masking.characters,
        masked_gold_characters=masking.gold_characters,
        leaking_documents=0,
        flagged_documents=masking.clean_documents,
    )
    figures = values_of(Sums(masking=everything), *REDACTION)
    return Redaction(**figures, labels={}, slices={}, masking=everything, table=card.table)


def timing_scores(seconds: Sequence[float], characters: int) -> Timing:
    sums = Sums(seconds=sorted(seconds), timed_characters=characters)
    return Timing(**values_of(sums, FigureGroup.TIMING), documents=len(seconds))
