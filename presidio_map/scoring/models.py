"""The models to score, each with the mapping that it is scored under and, where those are needed, its rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from presidio_map.core.counts import Counts
from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.issues.issue import IncompleteMapping, Issue
from presidio_map.core.lock import Source
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.placement import Placement
from presidio_map.core.projection import ModelProjection
from presidio_map.core.setups import KeptLabels, Setup, kept_labels
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Cells, Level, View
from presidio_map.read.inputs import Input
from presidio_map.taxonomy.hierarchy import ROOT, fold

if TYPE_CHECKING:
    from presidio_map.read.dataset import Dataset


Say = Callable[[str], None]


@dataclass(frozen=True)
class ModelToScore:
    name: str
    mapping: LabelMapping
    rows: tuple[Input, Cells] | None = None
    warnings: tuple[str, ...] = ()  # of a setup, such as that it was fitted on these documents
    is_unseen: Any = field(default=None, compare=False)  # of such a setup, an array that tells the other documents

    @property
    def dataset(self) -> Dataset:
        assert self.rows is not None
        return self.rows[0].results

    @property
    def cells(self) -> Cells:
        assert self.rows is not None
        return self.rows[1]

    @property
    def unit(self) -> str:
        """What the offsets that are shown to the user count."""
        return "characters" if self.dataset.is_spans else "tokens"


@dataclass(frozen=True)
class ModelsToScore:
    """The baseline has a mapping of its own, since a new run of it replaces its counts in `mapping`.

    `equal_to_baseline` names the model whose file is the baseline's own, unchanged. `not_found` names those that a
    gate judges by the lockfile's counts, since their files are gone.
    """

    mapping: LabelMapping
    shown: Sequence[ModelToScore]
    baseline: ModelToScore | None = None
    equal_to_baseline: str | None = None
    not_found: Sequence[str] = ()

    @property
    def names(self) -> list[str]:
        return [model.name for model in self.shown]

    @property
    def baseline_title(self) -> str:
        """A new run and its baseline may have one name, so messages call the baseline this."""
        return f"the baseline {self.baseline.name}" if self.baseline else ""

    @property
    def by_title(self) -> dict[str, ModelToScore]:
        """Every model once, the baseline included, under the name that a message gives it."""
        titled = {model.name: model for model in self.shown}
        if self.baseline and not any(model is self.baseline for model in self.shown):
            titled[self.baseline_title] = self.baseline
        return titled

    @property
    def skips_bad_records(self) -> bool:
        """Whether any results that are open were read so. The lock says it of the others."""
        return any(model.rows[0].options.skip_bad_records for model in self.shown if model.rows)

    def is_settled(self, level: Level) -> bool:
        try:
            self.require_settled(level)
        except IncompleteMapping:
            return False
        return True

    def require_settled(self, level: Level) -> None:
        self.mapping.require_settled(*self.names, level=level)
        if self.baseline:
            self.baseline.mapping.require_settled(self.baseline.name, level=level)


@dataclass(frozen=True)
class ScoringMapping(LabelMapping):
    """A setup's labels keep the placements that they have in their own models, so it takes no decision of its own.

    If it `is_unmapped`, each untagged label stands for itself, as in the figure that a paper reports. Each entity is
    scored as the coarsest of those that are `shared` with other datasets, if one is above it.
    """

    is_unmapped: bool = False
    setups: Mapping[str, ModelProjection] = field(default_factory=dict)
    shared: frozenset[str] = frozenset()

    @classmethod
    def of(cls, mapping: LabelMapping, is_unmapped: bool = False) -> ScoringMapping:
        if isinstance(mapping, ScoringMapping):
            return mapping
        if is_unmapped:
            decisions = mapping.decisions
            kept = Decisions(extend=decisions.extend, freeze_gold=decisions.freeze_gold, setups=decisions.setups)
            mapping = build_mapping(kept, mapping.lock, mapping.taxonomy)
        return cls(mapping.decisions, mapping.rules, mapping.projection, is_unmapped)

    def with_setup(self, setup: Setup, placements: Mapping[str, Placement], counts: Counts) -> ScoringMapping:
        """`placements` are by the setup's labels, and `counts` are its untagged ones."""
        first = self.model(next(iter(setup.models)))
        counted = replace(first.model, name=setup.name, source=Source(), pairs=counts.pairs, contests=counts.contests)
        # A threshold may leave a label with no prediction.
        predicted = {label: placements[label] for label in counted.predicted_counts if label != OUTSIDE}
        return replace(self, setups={**self.setups, setup.name: ModelProjection(counted, first.gold, predicted)})

    def model(self, name: str) -> ModelProjection:
        return self.setups.get(name) or super().model(name)

    def issues_of(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        """A setup has its models' issues with the gold and with the labels that it keeps. They are settled there."""
        if self.is_unmapped:
            return []
        if self.setups.keys().isdisjoint(models):
            return super().issues_of(*models, level=level)
        if all(self.model(name).is_binary for name in models):
            level = Level.BINARY
        kept = {
            (placement.model, placement.label) for name in models for placement in self.model(name).predicted.values()
        }
        members = {model for model, _ in kept}

        def is_theirs(issue: Issue) -> bool:
            if issue.model is None or issue.model in models:
                return True
            return (
                issue.model in members if issue.is_gold else any((issue.model, label) in kept for label in issue.labels)
            )

        return list(filter(is_theirs, super().issues_of(level=level)))

    def caveats(self, *models: str) -> list[str]:
        return [] if self.is_unmapped else super().caveats(*models)

    def view(self, model: str, level: Level = Level.DETAILED) -> View:
        def target(label: str) -> str:
            return ROOT if level is Level.BINARY and label != OUTSIDE else label

        mapped = super().view(model, level)
        if not self.is_unmapped:
            return self._lifted(mapped) if self.shared else mapped
        gold = {label: target(label) for label in mapped.gold}
        predicted = {label: target(label) for label in mapped.predicted}
        entities = tuple(sorted(set(gold.values()) - {OUTSIDE}))
        return replace(mapped, level=level, entities=entities, gold=gold, predicted=predicted)

    def _lifted(self, view: View) -> View:
        def lift(name: str) -> str:
            path = () if name == OUTSIDE else self.taxonomy.entities[name].path
            return next((step for step in path if step in self.shared), name)

        return replace(
            view,
            entities=tuple(sorted(set(map(lift, view.entities)))),
            gold={label: name and lift(name) for label, name in view.gold.items()},
            predicted={label: lift(name) for label, name in view.predicted.items()},
            credited={label: frozenset(map(lift, names)) for label, names in view.credited.items()},
        )


def as_models_spell(setup: Setup, mapping: LabelMapping) -> Setup:
    """As in any decision, `person` stands for a model's `PERSON`. A label that the model lacks stays as it is.

    The labels that a tuned setup keeps without listing them are listed too.
    """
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
    setup = replace(setup, models=models)
    return replace(setup, models={model: kept_labels(setup, model, mapping.model(model).predicted) for model in models})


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
