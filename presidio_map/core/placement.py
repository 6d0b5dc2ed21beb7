"""Projection: from each label's identity to its place on the surface."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from presidio_map.core.decisions.model import GOLD, Acceptance, Override, Rulebook, Scope
from presidio_map.core.identify.model import Identity, Tier
from presidio_map.core.surface import MAX_DEPTH, Surface
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.taxonomy.model import ROOT, Entity


class Status(StrEnum):
    ON_SURFACE = "on the surface"
    LIFTED = "lifted"
    LOWERED = "moved down"
    BINARY = "binary only"
    AMBIGUOUS = "ambiguous"
    OFF_SURFACE = "off the surface"
    DROPPED = "dropped"  # off the surface, under gold_types_only
    SUPPRESSED = "suppressed"  # becomes O
    EXCLUDED = "left out"  # gold whose rows leave the evaluation
    UNRESOLVED = "unresolved"


@dataclass(frozen=True)
class Placement:
    """One label on one side. `model` is None for the locked gold; a later file's own gold label has that file's model.

    `pin` is its identity before any override. `surface` is the name that it is scored or shown under.
    """

    label: str
    model: str | None
    is_gold: bool
    tokens: int
    pin: Identity
    tier: Tier
    reason: str = ""
    entity: Entity | None = None
    covers: tuple[str, ...] = ()
    override: Override | None = None
    acceptance: Acceptance | None = None
    status: Status = Status.UNRESOLVED
    surface: str | None = None
    is_barred: bool = False  # an Article 9 entity that the gold doesn't annotate

    @property
    def scope(self) -> Scope:
        """The scope of a decision about this label on this side alone."""
        return GOLD if self.is_gold else Scope(model=self.model)

    @property
    def entity_name(self) -> str | None:
        return self.entity.name if self.entity else None

    @property
    def is_silenced(self) -> bool:
        return self.status in (Status.SUPPRESSED, Status.EXCLUDED)


def decide_column(
    pins: Mapping[str, Identity], counts: Mapping[str, int], model: str | None, is_gold: bool, rules: Rulebook
) -> dict[str, Placement]:
    """Each label with its entity, overrides applied, and not yet projected."""
    vocabulary = {
        label: _decide(Placement(label, model, is_gold, counts.get(label, 0), pin, pin.tier, pin.reason), rules)
        for label, pin in sorted(pins.items())
    }
    if any(row.entity_name != ROOT and not row.is_silenced for row in vocabulary.values()):
        for label, row in vocabulary.items():
            if row.entity_name == ROOT and not row.override:
                reason = "beside other labels it names no kind of personal data"
                vocabulary[label] = replace(row, entity=None, tier=Tier.UNRESOLVED, reason=reason, covers=())
    return vocabulary


def _decide(row: Placement, rules: Rulebook) -> Placement:
    row = replace(row, acceptance=rules.acceptance(row.label, row.model))
    target, covers = row.pin.entity, row.pin.covers
    if override := rules.override(row.label, row.scope):
        target = rules.target(override)
        # Confirming a label keeps what it covers; moving it elsewhere doesn't.
        covers = (*(covers if target == row.pin.entity else ()), *rules.taxonomy.covers(override.target or OUTSIDE))
        row = replace(row, override=override, tier=Tier.OVERRIDE, reason="")
    if row.tier is Tier.UNRESOLVED:
        return row
    if target is None or target == OUTSIDE:
        return replace(row, status=Status.EXCLUDED if row.is_gold and target is None else Status.SUPPRESSED)
    if target not in rules.taxonomy.entities:
        fix = "Restore it under `extend`, or run `presidio-map analyze --upgrade`."
        raise InputError(f"`{row.label}` is pinned to `{target}`, which is not an entity of the taxonomy", fix)
    return replace(row, entity=rules.taxonomy.entities[target], covers=covers)


def place_gold(row: Placement, surface: Surface) -> Placement:
    if row.entity is None:
        return row
    return _lifted(row, row.entity, surface, is_barred=not (row.override or surface.admits(row.entity)))


def place_predictions(vocabulary: Mapping[str, Placement], surface: Surface, rules: Rulebook) -> dict[str, Placement]:
    is_binary = all(row.entity_name == ROOT or row.is_silenced for row in vocabulary.values())
    placed = {}
    for label, row in vocabulary.items():
        if row.entity and is_binary and surface.entities != (ROOT,):
            row = replace(row, status=Status.BINARY, surface=ROOT)
        elif row.entity:
            row = place_prediction(row, row.entity, surface)
        if row.status is Status.OFF_SURFACE and row.acceptance and row.entity and not row.is_barred:
            row = replace(row, surface=row.entity.path[:MAX_DEPTH][-1])  # what was accepted, not its whole branch
        elif row.status is Status.OFF_SURFACE and rules.gold_types_only and not row.acceptance:
            row = replace(row, status=Status.DROPPED, surface=None)
        placed[label] = row
    return placed


def place_prediction(row: Placement, entity: Entity, surface: Surface) -> Placement:
    is_barred = not (row.override or surface.admits(entity))
    below = () if is_barred else surface.below(entity)
    if not below:
        return _lifted(row, entity, surface, is_barred)
    steps = surface.taxonomy.entities[below[0]].path[entity.depth :]
    if len(below) > 1 or any(surface.taxonomy.entities[name].needs_evidence for name in steps):
        return replace(row, status=Status.AMBIGUOUS, surface=None)
    return replace(row, status=Status.LOWERED, surface=below[0])


def _lifted(row: Placement, entity: Entity, surface: Surface, is_barred: bool) -> Placement:
    if is_barred:
        return replace(row, status=Status.OFF_SURFACE, surface=entity.name, is_barred=True)
    if holder := surface.holder(entity):
        return replace(row, status=Status.ON_SURFACE if holder == entity.name else Status.LIFTED, surface=holder)
    return replace(row, status=Status.OFF_SURFACE, surface=surface.lift(entity))
