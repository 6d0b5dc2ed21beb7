"""From each label's identity to its place on the surface."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from presidio_map._util.caller import job, option
from presidio_map.core.decisions.recorded import GOLD, Acceptance, CheckedDecisions, Override, Scope
from presidio_map.core.identify.identity import Identity, Tier
from presidio_map.core.surface import MAX_DEPTH, Surface, general_place, twin_places, wider_places
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import ROOT, Entity


class Status(StrEnum):
    ON_SURFACE = "on the surface"
    LIFTED = "lifted"
    LOWERED = "moved down"
    STANDS_IN = "stands in"  # counts for an entity elsewhere in the tree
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

    `pin` is the label's identity before any override. `surface` is the name that it is scored or shown under.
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
    candidates: tuple[str, ...] = ()  # the surface entities that an ambiguous label could be
    wider: tuple[str, ...] = ()  # the other surface entities that its scheme means by this label
    is_credited: bool = False  # whether a decision counts it for those too

    @property
    def scope(self) -> Scope:
        """The scope of a decision about this label on this side alone."""
        return GOLD if self.is_gold else Scope(model=self.model)

    @property
    def entity_name(self) -> str | None:
        return self.entity.name if self.entity else None

    @property
    def shown_entity(self) -> str:
        """What to call a finding with this label, even while its issues are open."""
        return self.surface or self.entity_name or ROOT

    @property
    def is_silenced(self) -> bool:
        return self.status in (Status.SUPPRESSED, Status.EXCLUDED)

    @property
    def credited(self) -> tuple[str, ...]:
        """The surface entities, besides `surface`, on which this predicted label is a hit."""
        return self.wider if self.is_credited else ()


def decide_column(
    pins: Mapping[str, Identity], counts: Mapping[str, int], model: str | None, is_gold: bool, rules: CheckedDecisions
) -> dict[str, Placement]:
    """Each label of one side with its entity, overrides applied, and not yet placed on the surface."""
    placements = {}
    for label, pin in sorted(pins.items()):
        undecided = Placement(label, model, is_gold, counts.get(label, 0), pin, pin.tier, pin.reason)
        placements[label] = _decide(undecided, rules)
    if _has_only_root(placements):
        return placements

    reason = "beside other labels it names no kind of personal data"
    for label, placement in placements.items():
        if placement.entity_name == ROOT and not placement.override:
            placements[label] = replace(placement, entity=None, tier=Tier.UNRESOLVED, reason=reason, covers=())
    return placements


def _has_only_root(placements: Mapping[str, Placement]) -> bool:
    return all(placement.entity_name == ROOT or placement.is_silenced for placement in placements.values())


def _decide(placement: Placement, rules: CheckedDecisions) -> Placement:
    pin = placement.pin
    target = pin.entity
    covers = pin.covers
    acceptance = rules.acceptance(placement.label, placement.model)
    if acceptance:
        placement = replace(placement, acceptance=acceptance)

    override = rules.override(placement.label, placement.scope)
    if override:
        target = rules.target(override)
        kept = pin.covers if target == pin.entity else ()  # confirming a label keeps what it covers
        covers = (*kept, *rules.taxonomy.covers(override.target or OUTSIDE))
        placement = replace(placement, override=override, tier=Tier.OVERRIDE, reason="")

    if placement.tier is Tier.UNRESOLVED:
        return placement
    if target is None and placement.is_gold:
        return replace(placement, status=Status.EXCLUDED)
    if target is None or target == OUTSIDE:
        return replace(placement, status=Status.SUPPRESSED)
    if target not in rules.taxonomy.entities:
        cause = f"`{placement.label}` is pinned to `{target}`, which is not an entity of the taxonomy"
        raise InputError(cause, f"Restore it under `extend`, or run {job('analyze')} with {option('upgrade', True)}.")
    return replace(placement, entity=rules.taxonomy.entities[target], covers=covers)


def place_gold(placement: Placement, surface: Surface) -> Placement:
    if placement.entity is None:
        return placement
    if _is_barred(placement, placement.entity, surface):
        return _barred(placement, placement.entity)
    return _lifted(placement, placement.entity, surface)


def place_predictions(
    placements: Mapping[str, Placement], surface: Surface, rules: CheckedDecisions
) -> dict[str, Placement]:
    is_binary = _has_only_root(placements) and surface.entities != (ROOT,)
    placed = {}
    for label, placement in placements.items():
        entity = placement.entity
        if entity and is_binary:
            placement = replace(placement, status=Status.BINARY, surface=ROOT)
        elif entity:
            placement = place_prediction(placement, entity, surface)
            placement = _with_credit(placement, entity, surface, rules)
            if placement.status is Status.OFF_SURFACE:
                placement = _kept_or_dropped(placement, entity, surface, rules)
        placed[label] = placement
    return placed


def place_prediction(placement: Placement, entity: Entity, surface: Surface) -> Placement:
    """Where a prediction of `entity` lands: on its twin, under itself, above itself or on the general identifier."""
    if _is_barred(placement, entity, surface):
        return _barred(placement, entity)

    twins = twin_places(entity, surface)
    if len(twins) > 1:
        return _ambiguous(placement, twins)
    if twins and twins[0] != surface.holder(entity):
        return replace(placement, status=Status.STANDS_IN, surface=twins[0])

    below = surface.below(entity)
    if len(below) == 1 and is_evidence_for(entity, below[0], surface):
        return replace(placement, status=Status.LOWERED, surface=below[0])
    if below:
        return _ambiguous(placement, below)

    lifted = _lifted(placement, entity, surface)
    general = general_place(entity, surface)
    if lifted.status is Status.OFF_SURFACE and general:
        return replace(placement, status=Status.STANDS_IN, surface=general)
    return lifted


def is_evidence_for(entity: Entity, finer: str, surface: Surface) -> bool:
    """PERSON may well be a NAME, but DEMOGRAPHIC is no sign of an AGE."""
    entities = surface.taxonomy.entities
    steps = entities[finer].path[entity.depth :]
    return not any(entities[name].needs_evidence for name in steps)


def _with_credit(placement: Placement, entity: Entity, surface: Surface, rules: CheckedDecisions) -> Placement:
    """A label that was narrowed still means what its scheme says. One that was mapped elsewhere doesn't."""
    pin = placement.pin
    if not pin.also or pin.entity is None or pin.entity not in entity.path:
        return placement
    if placement.is_barred or placement.status is Status.AMBIGUOUS:
        return placement
    places = wider_places([pin.entity, *pin.also], surface)
    is_credited = rules.is_credited(placement.label, placement.model)
    if is_credited and places and placement.status is Status.OFF_SURFACE:
        placement = replace(placement, status=Status.STANDS_IN, surface=places[0])
    wider = tuple(name for name in places if name != placement.surface)
    return replace(placement, wider=wider, is_credited=is_credited)


def _kept_or_dropped(placement: Placement, entity: Entity, surface: Surface, rules: CheckedDecisions) -> Placement:
    if placement.acceptance and not placement.is_barred:
        return replace(placement, surface=surface.lift(entity, MAX_DEPTH))  # what was accepted, not its whole branch
    if rules.gold_types_only and not placement.acceptance:
        return replace(placement, status=Status.DROPPED, surface=None)
    return placement


def _is_barred(placement: Placement, entity: Entity, surface: Surface) -> bool:
    return not placement.override and not surface.admits(entity)


def _barred(placement: Placement, entity: Entity) -> Placement:
    return replace(placement, status=Status.OFF_SURFACE, surface=entity.name, is_barred=True)


def _ambiguous(placement: Placement, candidates: tuple[str, ...]) -> Placement:
    return replace(placement, status=Status.AMBIGUOUS, surface=None, candidates=candidates)


def _lifted(placement: Placement, entity: Entity, surface: Surface) -> Placement:
    holder = surface.holder(entity)
    if holder is None:
        return replace(placement, status=Status.OFF_SURFACE, surface=surface.lift(entity))
    status = Status.ON_SURFACE if holder == entity.name else Status.LIFTED
    return replace(placement, status=status, surface=holder)
