"""A setup's place in the mapping. Each kept label means there just what it means for its own model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from presidio_map.core.counts import Counts
from presidio_map.core.decisions.model import Credit, Scope
from presidio_map.core.issues.model import Issue
from presidio_map.core.lock import Source, Vocabulary
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Placement
from presidio_map.core.setups import KeptLabels, Setup
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.taxonomy.model import fold


@dataclass(frozen=True)
class MappingWithSetups(LabelMapping):
    """`origins` has, by setup and label, the placement that the label has in its own model."""

    origins: Mapping[str, Mapping[str, Placement]] = field(default_factory=dict)

    def issues_of(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        """An issue with a setup's label is reported for the label's own model, which is where it is settled."""
        issues: list[Issue] = []
        for issue in super().issues_of(*models, level=level):
            for reported in self._of_own_model(issue, level) or [issue]:
                if reported not in issues:
                    issues.append(reported)
        return issues

    def _of_own_model(self, issue: Issue, level: Level) -> list[Issue]:
        origins = self.origins.get(issue.model or "", {})
        if not origins:
            return []
        if issue.is_gold:
            wanted = [(origin.model, issue.labels[0]) for origin in origins.values()]
        else:
            wanted = [(origins[label].model, origins[label].label) for label in issue.labels if label in origins]
        alike = [other for other in super().issues_of(level=level) if other.type is issue.type]
        return [other for other in alike if any((other.model, label) in wanted for label in other.labels)]


def as_models_spell(setup: Setup, mapping: LabelMapping) -> Setup:
    """As in any decision, `person` stands for a model's `PERSON`. A label that the model lacks stays as it is."""
    models: dict[str, KeptLabels | None] = {}
    for model, thresholds in setup.models.items():
        if thresholds is None:
            models[model] = None
            continue
        predicted = mapping.model(model).predicted
        respelled: dict[str, float | None] = {}
        for written, least in thresholds.items():
            alike = [label for label in predicted if fold(label) == fold(written) and label not in thresholds]
            stays = written in predicted or not alike
            spellings = [written] if stays else alike
            respelled |= dict.fromkeys(spellings, least)
        models[model] = respelled
    return replace(setup, models=models)


def union_names(setup: Setup, mapping: LabelMapping) -> dict[str, dict[str, str]]:
    """By model, what each kept label is called in the union.

    That is its own name, unless two models mean different things by it. Then it is `model/LABEL` for both.
    """
    kept = []
    meanings = defaultdict(set)
    for model, thresholds in setup.models.items():
        for label, placement in mapping.model(model).predicted.items():
            if thresholds is None or label in thresholds:
                kept.append((model, label))
                meanings[fold(label)].add(_meaning(placement))
    names: dict[str, dict[str, str]] = {model: {} for model in setup.models}
    for model, label in kept:
        names[model][label] = label if len(meanings[fold(label)]) == 1 else f"{model}/{label}"
    return names


def _meaning(placement: Placement) -> tuple[object, ...]:
    return placement.entity_name, placement.status, placement.surface, placement.credited


def with_setup_model(
    mapping: LabelMapping, setup: Setup, names: Mapping[str, Mapping[str, str]], counts: Counts
) -> MappingWithSetups:
    """The mapping, in memory, with the setup as one more model. `counts` are untagged."""
    first = mapping.model(next(iter(setup.models))).model
    model = replace(first, name=setup.name, source=Source(), pairs=counts.pairs, contests=counts.contests)
    origins: dict[str, Placement] = {}
    for member, labels in names.items():
        for label, name in labels.items():
            origins.setdefault(name, mapping.model(member).predicted[label])
    # A threshold may leave a label with no prediction.
    origins = {name: origins[name] for name in model.predicted_counts if name != OUTSIDE}
    model = replace(model, vocabulary=Vocabulary({name: origin.pin for name, origin in origins.items()}))

    overrides = list(mapping.decisions.overrides)
    accepted = list(mapping.decisions.accepted)
    credit = list(mapping.decisions.credit)
    for name, origin in origins.items():
        if origin.override:
            overrides.append(replace(origin.override, label=name, scope=Scope(model=setup.name)))
        if origin.acceptance:
            accepted.append(replace(origin.acceptance, label=name, model=setup.name))
        if origin.is_credited:
            credit.append(Credit(name, setup.name))
    decisions = replace(mapping.decisions, overrides=tuple(overrides), accepted=tuple(accepted), credit=tuple(credit))

    lock = mapping.require_projection().lock
    built = build_mapping(decisions, replace(lock, models={**lock.models, setup.name: model}), mapping.taxonomy)
    earlier = mapping.origins if isinstance(mapping, MappingWithSetups) else {}
    return MappingWithSetups(built.decisions, built.rules, built.projection, origins={**earlier, setup.name: origins})
