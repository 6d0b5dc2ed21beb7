"""A label's place in another scheme: that scheme's label for the same entity, or else the nearest one above."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from presidio_map.core.identify.countries import stated_country
from presidio_map.taxonomy.model import Crosswalk, Entity, Meaning, Taxonomy, fold


@dataclass(frozen=True)
class SchemePlace:
    """`label` is the scheme's own spelling and `entity` is that label's. With no place, `reason` says why."""

    label: str | None
    entity: str | None = None
    reason: str = ""


@dataclass(frozen=True)
class Translator:
    """Finds places in the scheme `target`, for labels of the scheme `source_scheme` or of none."""

    taxonomy: Taxonomy
    target: Crosswalk
    source_scheme: str | None = None

    def place(self, label: str, entity: Entity, covers: tuple[str, ...] = ()) -> SchemePlace:
        """The place of an untagged label, given its entity and the special categories that the label covers.

        The answer is never finer than the entity, and never a country's label unless `label` names that country.
        A special category of Article 9 goes only to a label that includes that category.
        """
        source = Meaning(label, entity.name, covers=covers)
        for wider in self._at_and_above(entity):
            natives = [native for native in self.target.rows if native.entity == wider.name]
            fitting = [native for native in natives if self._fits(source, entity, native, wider)]
            if fitting:
                best = min(fitting, key=lambda native: self._rank(source, native, wider))
                return SchemePlace(best.label, wider.name)
        return SchemePlace(None, reason=self._why_no_place(entity))

    def _at_and_above(self, entity: Entity) -> Iterator[Entity]:
        """Nearest first. The general identifier counts as above every specific one, though below the root."""
        root, *below_root = (self.taxonomy.entities[name] for name in entity.path)
        yield from reversed(below_root)
        if entity.is_identifier and self.taxonomy.general_identifier:
            yield self.taxonomy.general_identifier
        yield root

    def _fits(self, source: Meaning, entity: Entity, native: Meaning, native_entity: Entity) -> bool:
        key = fold(native.label)
        if native.entity == source.entity and key == fold(source.label):
            return True
        if key in self.target.narrower:
            return _is_within(entity, self.target.narrower[key]) or _are_alike(source, native, native_entity)
        if key in self.target.countries:
            return native.entity == source.entity and self._is_the_countrys_label(source, native)
        if entity.article9 and not native_entity.article9:
            return _is_within(entity, native.covers)
        return True

    def _is_the_countrys_label(self, source: Meaning, native: Meaning) -> bool:
        """Whether the source names a country, and `native` is the scheme's only label for that entity there."""
        country = self._country(source.label)
        labels = [
            key
            for key, its_country in self.target.countries.items()
            if its_country == country and self.target.meanings[key].entity == native.entity
        ]
        return labels == [fold(native.label)]

    def _country(self, label: str) -> str | None:
        declared = self.taxonomy.crosswalk(self.source_scheme).countries if self.source_scheme else {}
        return declared.get(fold(label)) or stated_country(label, self.taxonomy)

    def _rank(self, source: Meaning, native: Meaning, native_entity: Entity) -> tuple[bool, bool, int, bool]:
        """The lowest wins, and of two equals the first in the crosswalk."""
        key = fold(native.label)
        prefer = self.target.prefer
        is_nearer = bool(self.target.narrower.get(key))  # the label is for a few entities, and this is one
        is_named_alike = key == fold(native_entity.name)
        preference = prefer.index(key) if key in prefer else len(prefer)
        is_same_label = key == fold(source.label)
        return not is_nearer, not is_named_alike, preference, not is_same_label

    def _why_no_place(self, entity: Entity) -> str:
        scheme = self.target.name
        above = [native for native in self.target.rows if native.entity in entity.path]
        if entity.article9 and above:
            return f"{entity.name} is a special category, which {above[-1].label} of {scheme} doesn't include whole"
        if above:
            return f"{scheme} has only narrower labels for {entity.name}, such as {above[0].label}"
        for native in self.target.rows:
            if native.entity and entity.name in self.taxonomy.entities[native.entity].path:
                return f"{scheme} has only finer labels than {entity.name}, such as {native.label}"
        return f"{scheme} has no label for {entity.name} or above it"


def _is_within(entity: Entity, subtrees: tuple[str, ...]) -> bool:
    return any(name in entity.path for name in subtrees)


def _are_alike(source: Meaning, native: Meaning, native_entity: Entity) -> bool:
    """Whether two labels narrow one entity in the same way, as NORP and NRP do."""
    has_own_covers = native.covers != native_entity.covers
    return source.entity == native.entity and has_own_covers and set(source.covers) == set(native.covers)
