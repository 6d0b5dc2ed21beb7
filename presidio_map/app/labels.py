"""The names that labels are scored under."""

from __future__ import annotations

from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.issues.model import IncompleteMapping, IssueType
from presidio_map.core.lookup import place_on_surface
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement


@as_job
def scored_as(workspace: Workspace, label: str, *, model: str | None, in_gold: bool) -> str | None:
    """One label's place on the surface, whether or not a file has the label."""
    placements = _placements(workspace.mapping, model, in_gold)
    return place_on_surface(label, placements, workspace.mapping, model, in_gold)


@as_job
def all_scored_as(workspace: Workspace, *, model: str | None, in_gold: bool) -> dict[str, str | None]:
    """Every label's place on the surface. An unresolved label has none to give, so it raises IncompleteMapping."""
    mapping = workspace.mapping
    placements = _placements(mapping, model, in_gold)
    found = mapping.issues_of(model) if model else mapping.issues_of()
    unresolved = [issue for issue in found if issue.type is IssueType.UNRESOLVED]
    if unresolved:
        raise IncompleteMapping(unresolved)
    return {placement.label: placement.surface for placement in placements}


def _placements(mapping: LabelMapping, model: str | None, in_gold: bool) -> list[Placement]:
    """The gold's first, so that a model's label of the same name wins."""
    names = [model] if model else mapping.model_names
    placements = list(mapping.projection.gold.values()) if mapping.projection else []
    for name in names:
        projected = mapping.model(name)
        placements += projected.later_gold
        if not in_gold:
            placements += projected.predicted.values()
    return placements
