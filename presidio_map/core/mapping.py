"""The core's result: a lock under a set of decisions, with its issues."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import plural
from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions, Decisions, Scope, find_splittable
from presidio_map.core.identify.pins import retry_unresolved
from presidio_map.core.issues.issue import IncompleteMapping, Issue, IssueType
from presidio_map.core.issues.rules import find_issues, hint_caveats
from presidio_map.core.lock import DepthFrom, Lock
from presidio_map.core.projection import ModelProjection, Projection, project
from presidio_map.core.snapshot import Snapshot, snapshot_of, surface_change
from presidio_map.core.view import Level, View, view_of
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import Taxonomy


@dataclass(frozen=True)
class LabelMapping:
    """Made by `build_mapping`. Before the first analysis there is no projection, and there are no models or issues."""

    decisions: Decisions
    rules: CheckedDecisions
    projection: Projection | None

    @property
    def taxonomy(self) -> Taxonomy:
        return self.rules.taxonomy

    @property
    def lock(self) -> Lock | None:
        return self.projection.lock if self.projection else None

    @property
    def model_names(self) -> tuple[str, ...]:
        return tuple(self.projection.models) if self.projection else ()

    @cached_property
    def snapshot(self) -> Snapshot | None:
        return snapshot_of(self.projection) if self.projection else None

    @cached_property
    def issues(self) -> list[Issue]:
        """The issues of the gold and of all models."""
        return self.issues_of()

    @cached_property
    def _issues_by_level(self) -> dict[Level, list[Issue]]:
        """Filled as each level is asked for."""
        return {}

    def require_projection(self) -> Projection:
        if self.projection is None:
            raise InputError("no results have been analysed yet", f"Run {job('analyze')} on a results file first.")
        return self.projection

    def model(self, name: str) -> ModelProjection:
        models = self.require_projection().models
        if name not in models:
            fix = f"The models are: {', '.join(models) or 'none'}. If it is a new one, analyze its file first."
            raise InputError(f"there is no model named `{name}`", fix)
        return models[name]

    def only_model(self, name: str | None) -> str:
        """The model named, or else the only one there is."""
        if name:
            return self.model(name).name
        names = list(self.require_projection().models)
        if len(names) != 1:
            choices = ", ".join(names) or "there is none"
            raise InputError("this needs one model", f"Name it with {option('model')}: {choices}.")
        return names[0]

    def issues_of(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        """The gold's issues and these models' own. With no model, everyone's.

        This alone decides what blocks. Models whose only label is PII are scored at the binary level, so if all are
        such, the issues are those of that level.
        """
        chosen = [self.model(name) for name in models or self.model_names]
        if self.projection is None:
            return []
        if chosen and all(model.is_binary for model in chosen):
            level = Level.BINARY
        if level not in self._issues_by_level:
            self._issues_by_level[level] = find_issues(self.projection, level)
        sides = {None, *(model.name for model in chosen)}
        return [issue for issue in self._issues_by_level[level] if issue.model in sides]

    def blocking(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        return [issue for issue in self.issues_of(*models, level=level) if issue.blocks]

    def require_settled(self, *models: str, level: Level = Level.DETAILED) -> None:
        blocking = self.blocking(*models, level=level)
        if blocking:
            raise IncompleteMapping(blocking)

    def view(self, model: str, level: Level = Level.DETAILED) -> View:
        """It can be trusted only after `require_settled` at this level or a finer one."""
        return view_of(self.model(model), self.require_projection().surface, level)

    def caveats(self, *models: str) -> list[str]:
        """What must be said beside any export or score of these models."""
        caveats = []
        for issue in self.issues_of(*models):
            if issue.type is IssueType.SUPPRESSED_GOLD:
                caveats.append(f"{issue.message} ({plural(issue.tokens, 'token')})")
        chosen = [self.model(name) for name in models or self.model_names]
        for model in chosen:
            if model.is_binary:
                caveats.append(f"{model.name} predicts only PII, so it is taken at the binary level.")
        return caveats + hint_caveats(chosen)

    def idle_decisions(self) -> list[str]:
        """Remarks on the decisions that have no effect, which are often typos. Every command says them."""
        if self.projection is None:
            return []
        return idle_decisions(self.decisions, self.rules, self.projection)

    def news(self, before: Snapshot | None) -> list[str]:
        """What the user should hear about the surface, given what it was, and about decisions that lie idle."""
        if self.projection is None or self.snapshot is None:
            return []
        remarks = []
        change = surface_change(before, self.snapshot) if before else None
        if change:
            remarks.append(f"The surface is derived afresh, for every model: it {change}.")
        lock = self.projection.lock
        if lock.depth_from is DepthFrom.VOTE and self.projection.voted != lock.depth:
            remarks.append(
                f"The gold would now vote for depth {self.projection.voted}. The depth stays locked at {lock.depth}; "
                f"{job('analyze')} with {option('relock', True)} votes again."
            )
        return remarks + self.idle_decisions()


def build_mapping(decisions: Decisions, lock: Lock | None, taxonomy: Taxonomy) -> LabelMapping:
    if lock is None:
        return LabelMapping(decisions, CheckedDecisions(decisions, taxonomy), None)
    rules = CheckedDecisions(decisions, taxonomy, lock.labels())
    if decisions.extend:
        lock = retry_unresolved(lock, taxonomy)
    return LabelMapping(decisions, rules, project(lock, rules))


_MOST_NAMED = 12


def idle_decisions(decisions: Decisions, rules: CheckedDecisions, projection: Projection) -> list[str]:
    """A remark for each model that the lockfile lacks, and for each side with decisions about labels that it lacks."""
    subjects = [(entry.label, entry.scope) for entry in decisions.overrides]
    subjects += [(entry.label, Scope(model=entry.model)) for entry in decisions.accepted]
    subjects += [(entry.label, Scope(model=entry.model)) for entry in decisions.credit]

    named_models = {scope.model for _, scope in subjects if scope.model}
    absent_models = named_models - projection.models.keys()
    remarks = [f"No model is named {name} so far, so the decisions for it have no effect." for name in absent_models]
    remarks.sort()

    present = _labels_by_scope(projection, rules) if subjects else {}
    absent_labels: dict[Scope, list[str]] = defaultdict(list)
    for label, scope in subjects:
        if scope.model not in absent_models and rules.key(label) not in present.get(scope, ()):
            absent_labels[scope].append(label)
    remarks += [_no_such_labels(labels, scope) for scope, labels in absent_labels.items()]

    for name in decisions.split:
        branch = find_splittable(name, rules.taxonomy).branch
        if branch in rules.broadened:
            remarks.append(f"Splitting {name} has no effect while {branch} is broadened.")
    return remarks


def _labels_by_scope(projection: Projection, rules: CheckedDecisions) -> dict[Scope, set[str]]:
    keys: dict[Scope, set[str]] = defaultdict(set)
    for placement in projection.placements():
        for scope in (BOTH, placement.scope, Scope(model=placement.model)):
            keys[scope].add(rules.key(placement.label))
    return keys


def _no_such_labels(labels: list[str], scope: Scope) -> str:
    labels = list(dict.fromkeys(labels))
    whose = "No file" if scope == BOTH else f"No file, for {scope},"
    if len(labels) == 1:
        return f"{whose} has the label {labels[0]}, so the decision about it has no effect so far."
    names = ", ".join(labels[:_MOST_NAMED])
    if len(labels) > _MOST_NAMED:
        names += f" and {len(labels) - _MOST_NAMED:,} more"
    return f"{whose} has the labels {names}, so the decisions about them have no effect so far."
