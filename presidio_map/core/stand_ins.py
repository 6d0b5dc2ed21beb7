"""The surface entities that a prediction may count for, besides those above and below its own entity."""

from __future__ import annotations

from collections.abc import Iterable

from presidio_map.core.surface import BRANCH_DEPTH, Surface
from presidio_map.taxonomy.model import Entity


def twin_places(entity: Entity, surface: Surface) -> tuple[str, ...]:
    """Where the gold keeps the same thing under another name.

    With gold CITY and no gold GPE, a predicted GPE belongs where CITY is scored. Gold with both tells them apart.
    """
    entities = surface.taxonomy.entities
    places = set()
    for name in entity.path:
        for twin in _twins(name, surface):
            if any(_is_annotated(entities[own], surface) for own in _twins(twin, surface)):
                continue
            for gold in _gold_under(twin, surface):
                places.add(surface.holder(gold))
    return tuple(sorted(filter(None, places)))


def general_place(entity: Entity, surface: Surface) -> str | None:
    """Where the general identifier is scored, if this is a specific one and the gold has the general one."""
    general = surface.taxonomy.general_identifier
    if general is None or not entity.is_identifier:
        return None
    return surface.holder(general)


def wider_places(also: Iterable[str], surface: Surface) -> tuple[str, ...]:
    """Where the entities that a wide label also stands for are scored. A name stands for its subtree."""
    places: set[str] = set()
    for name in also:
        entity = surface.taxonomy.entities.get(name)
        if entity is None or not surface.admits(entity):
            continue
        holder = surface.holder(entity)
        places.update([holder] if holder else surface.below(entity))
    return tuple(sorted(places))


def _twins(name: str, surface: Surface) -> tuple[str, ...]:
    return surface.taxonomy.stand_ins(name, surface.locked_version)


def _gold_under(name: str, surface: Surface) -> list[Entity]:
    gold = (surface.taxonomy.entities[annotated] for annotated in surface.annotated)
    return [entity for entity in gold if name in entity.path]


def _is_annotated(entity: Entity, surface: Surface) -> bool:
    """Gold ADDRESS takes in cities. A whole branch is too general to say that it does."""
    below_branch = entity.path[BRANCH_DEPTH:]
    return bool(_gold_under(entity.name, surface)) or not surface.annotated.isdisjoint(below_branch)
