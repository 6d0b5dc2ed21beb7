"""The core's result: a lock under a set of decisions, with its issues."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.model import Decisions, Rulebook
from presidio_map.core.issues.find import find_issues
from presidio_map.core.issues.model import Issue, IssueType
from presidio_map.core.lock import DepthFrom, Lock
from presidio_map.core.projection import ModelProjection, Projection, project
from presidio_map.core.snapshot import Snapshot, snapshot_of, surface_change
from presidio_map.core.view import Level, View, view_of
from presidio_map.errors import IncompleteMapping, InputError
from presidio_map.taxonomy.model import Taxonomy


@dataclass(frozen=True)
class LabelMapping:
    """Made by `assess`. Before the first analysis there is no layout, and there are no models or issues."""

    decisions: Decisions
    rules: Rulebook = field(repr=False)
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
        return find_issues(self.projection) if self.projection else []

    def require_projection(self) -> Projection:
        if self.projection is None:
            raise InputError("no results have been analysed yet", "Run analyze on a results file first.")
        return self.projection

    def model(self, name: str) -> ModelProjection:
        models = self.require_projection().models
        if name not in models:
            fix = f"The models are: {', '.join(models) or 'none'}. If it is a new one, analyze its file first."
            raise InputError(f"there is no model named `{name}`", fix)
        return models[name]

    def only_model(self, name: str | None) -> str:
        """The model named, or else the only one there is."""
        names = [self.model(name).name] if name else [*self.require_projection().models]
        if len(names) != 1:
            raise InputError("this needs one model", f"Name it with --model: {', '.join(names) or 'there is none'}.")
        return names[0]

    def issues_of(self, *models: str, level: Level = Level.DETAILED) -> list[Issue]:
        """The gold's issues and these models' own. With no model, everyone's."""
        projections = [self.model(name) for name in models]
        if projections and all(projection.is_binary for projection in projections):
            level = Level.BINARY
        issues = self.issues if level is Level.DETAILED else find_issues(self.require_projection(), level)
        return [issue for issue in issues if not models or issue.model in (None, *models)]

    def require_settled(self, *models: str, level: Level = Level.DETAILED) -> None:
        if blocking := [issue for issue in self.issues_of(*models, level=level) if issue.blocks]:
            raise IncompleteMapping(blocking)

    def view(self, model: str, level: Level = Level.DETAILED) -> View:
        """It can be trusted only after `require_settled` at this level or a finer one."""
        return view_of(self.model(model), self.require_projection().surface, level)

    def caveats(self, *models: str) -> list[str]:
        """What must be said beside any export or score of these models."""
        issues = (issue for issue in self.issues_of(*models) if issue.type is IssueType.SUPPRESSED_GOLD)
        remarks = [f"{issue.message} ({plural(issue.tokens, 'token')})" for issue in issues]
        binary = (name for name in models or self.model_names if self.model(name).is_binary)
        return remarks + [f"{name} predicts only PII, so it is taken at the binary level." for name in binary]

    def news(self, before: Snapshot | None) -> list[str]:
        """What the user should hear about the surface, given what it was, and about decisions that lie idle."""
        if self.projection is None or self.snapshot is None:
            return []
        remarks, lock = [], self.projection.lock
        if before and (change := surface_change(before, self.snapshot)):
            remarks.append(f"The surface is derived afresh, for every model: it {change}.")
        if lock.depth_from is DepthFrom.VOTE and self.projection.voted != lock.depth:
            remarks.append(
                f"The gold would now vote for depth {self.projection.voted}. The depth stays locked at {lock.depth}; "
                "analyze --relock votes again."
            )
        named = {*(it.scope.model for it in self.decisions.overrides), *(it.model for it in self.decisions.accepted)}
        for name in sorted(filter(None, named - {*self.model_names})):
            remarks.append(f"No model is named {name} so far, so the decisions for it have no effect.")
        return remarks


def build_mapping(decisions: Decisions, lock: Lock | None, taxonomy: Taxonomy) -> LabelMapping:
    rules = Rulebook(decisions, taxonomy, lock.labels() if lock else ())
    if lock and decisions.extend:
        from presidio_map.core.identify.pins import retry_unresolved

        lock = retry_unresolved(lock, taxonomy)
    return LabelMapping(decisions, rules, project(lock, rules) if lock else None)
