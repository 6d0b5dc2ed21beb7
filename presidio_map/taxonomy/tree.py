"""Builds the hierarchy from the `entities`, `aliases` and `covers` sections of one file after another."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from presidio_map._util.yaml.nodes import Node, Scalar
from presidio_map.taxonomy.claims import Claims, meaning_of, target
from presidio_map.taxonomy.model import Entity, Meaning, fold

_KEYS = ("description", "aliases", "children", "refinement", "article9", "hipaa", "covers", "children_need_evidence")
_NO_ENTITY = ("o", "null", "none", "~")


class Tree:
    def __init__(self) -> None:
        self.names = Claims()
        self._entities: dict[str, Entity] = {}
        self._children: dict[str, list[str]] = {}
        self._strict: set[str] = set()  # everything below these needs evidence

    def add_entities(self, section: Node) -> None:
        covering: list[tuple[str, Node]] = []
        for name, body in section.entries("`entities`"):
            self._check_name(name)
            required = ("parent", "description") if self._entities else ()
            fields = body.fields(f"the entity {name.value}", ("parent", *_KEYS), required)
            parent = self._entities[target(fields["parent"], self.names.meanings)] if required else None
            covering += self._add(name, fields, parent)
        for entity, listed in covering:  # last, since an entity may cover one that is defined below it
            self._cover(entity, tuple(target(item, self.names.meanings) for item in listed.items("`covers`")))

    def add_aliases(self, section: Node) -> None:
        for name, listed in section.entries("`aliases`"):
            self._alias(self._entities[target(name, self.names.meanings)], listed)

    def entities(self) -> dict[str, Entity]:
        """Each entity before its children, wherever they were defined."""
        ordered, waiting = {}, list(self._entities)[:1]
        while waiting:
            name = waiting.pop()
            ordered[name] = self._entities[name]
            waiting += reversed(self._children[name])
        return ordered

    def _add(self, name: Scalar, fields: Mapping[str, Node], parent: Entity | None) -> Iterator[tuple[str, Node]]:
        entity = self._entity(name.value, fields, parent)
        self._entities[entity.name], self._children[entity.name] = entity, []
        self._claim(meaning_of(entity.name, entity), name)
        if parent:
            self._children[parent.name].append(entity.name)
        if _flag(fields, "children_need_evidence"):
            self._strict.add(entity.name)
        if "aliases" in fields:
            self._alias(entity, fields["aliases"])
        if "covers" in fields:
            yield entity.name, fields["covers"]
        for child, body in fields["children"].entries("`children`") if "children" in fields else ():
            self._check_name(child)
            yield from self._add(child, body.fields(f"the entity {child.value}", _KEYS, ["description"]), entity)

    def _entity(self, name: str, fields: Mapping[str, Node], parent: Entity | None) -> Entity:
        above = parent or Entity("", "", ())
        description = " ".join(fields["description"].text("`description`").split())
        if not description:
            raise fields["description"].error(f"the entity {name} has an empty description", "Write one line.")
        refinement = _flag(fields, "refinement")
        article9 = _mark(fields, "article9", "") or above.article9
        hipaa = _mark(fields, "hipaa", above.hipaa)
        needs_evidence = refinement or bool(article9) or above.needs_evidence or above.name in self._strict
        return Entity(name, description, (*above.path, name), refinement, article9, hipaa, needs_evidence)

    def _check_name(self, name: Scalar) -> None:
        key = fold(name.value)
        if (first := self.names.meanings.get(key)) and fold(first.entity or "") == key:
            raise name.error(
                f"the entity {name.value} is defined here, and as {first.entity} in {self.names.place(key)}",
                "Rename one. To give an entity more labels, list them under the top-level key `aliases`.",
            )
        if not name.value.isidentifier() or name.value != name.value.upper():
            raise name.error(f"`{name.value}` can't name an entity", "Use capitals, digits and _, as in BADGE_ID.")

    def _alias(self, entity: Entity, listed: Node) -> None:
        for item in listed.items("`aliases`"):
            self._claim(meaning_of(item.text("an alias"), entity), item)

    def _claim(self, meaning: Meaning, place: Node) -> None:
        if meaning.label.strip().lower() in _NO_ENTITY:
            raise place.error(f"`{meaning.label}` means that there is no entity", "Choose another name.")
        self.names.add(meaning, place)

    def _cover(self, entity: str, covers: tuple[str, ...]) -> None:
        self._entities[entity] = replace(self._entities[entity], covers=covers)
        meanings = self.names.meanings
        meanings.update({key: replace(name, covers=covers) for key, name in meanings.items() if name.entity == entity})


def _flag(fields: Mapping[str, Node], key: str) -> bool:
    return key in fields and fields[key].flag(f"`{key}`")


def _mark(fields: Mapping[str, Node], key: str, inherited: str) -> str:
    if key not in fields:
        return inherited
    text = fields[key].text(f"`{key}`")
    return "" if fields[key].is_null or text.lower() in ("false", "no", "off") else text
