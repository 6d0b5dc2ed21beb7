"""Builds the hierarchy from one file after another, and checks that each label has one entity."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from presidio_map._util.caller import job
from presidio_map._util.yaml.nodes import Node, Scalar
from presidio_map.taxonomy.hierarchy import Entity, Meaning, fold

Names = Mapping[str, Meaning]  # entity names and aliases, by their folded spelling


class LabelTable:
    """Labels by their folded spelling, each with one meaning."""

    def __init__(self) -> None:
        self.meanings: dict[str, Meaning] = {}
        self._places: dict[str, Node] = {}

    def add(self, meaning: Meaning, place: Node) -> None:
        if not meaning.label.strip():
            raise place.error("a label is empty", "Write it out, or remove it.")
        key = fold(meaning.label)
        first = self.meanings.setdefault(key, meaning)
        self._places.setdefault(key, place)
        if first.entity != meaning.entity:
            raise place.error(
                f"`{meaning.label}` is claimed by {meaning.entity or 'unmapped'} here, "
                f"and as `{first.label}` by {first.entity or 'unmapped'} in {self.place(key)}",
                "A label has one entity, whatever its case and delimiters: remove or rename one of the two.",
            )

    def place(self, key: str) -> str:
        node = self._places[key]
        return f"{node.file}, line {node.line}"

    def add_covers(self, section: Node, names: Names) -> None:
        """Read a `covers` section, whose keys are labels claimed here."""
        for label, listed in section.entries("`covers`"):
            meaning = self._mapped(label, "`covers`")
            covers = dict.fromkeys([*meaning.covers, *targets(listed, "`covers`", names)])
            self.meanings[fold(label.value)] = replace(meaning, covers=tuple(covers))

    def add_also(self, section: Node, names: Names) -> None:
        """Read an `also` section, whose keys are labels claimed here."""
        for label, listed in section.entries("`also`"):
            meaning = self._mapped(label, "`also`")
            also = dict.fromkeys([*meaning.also, *targets(listed, "`also`", names)])
            self.meanings[fold(label.value)] = replace(meaning, also=tuple(also))

    def _mapped(self, node: Node, section: str) -> Meaning:
        label = node.text("a label")
        meaning = self.meanings.get(fold(label))
        if meaning is None or meaning.entity is None:
            raise node.error(f"{section} names `{label}`, which has no entity", "Give it one first.")
        return meaning


def target(node: Node, names: Names) -> str:
    """The entity that a name or alias in a file refers to."""
    name = node.text("an entity")
    meaning = names.get(fold(name))
    if meaning is None or meaning.entity is None:
        fix = f"`{job('taxonomy')}` lists them; define one of your own before its use."
        raise node.error(f"there is no entity `{name}`", fix)
    return meaning.entity


def targets(listed: Node, what: str, names: Names) -> tuple[str, ...]:
    return tuple(target(item, names) for item in listed.items(what))


def meaning_of(label: str, entity: Entity) -> Meaning:
    return Meaning(label, entity.name, covers=entity.covers)


_KEYS = (
    "description",
    "aliases",
    "children",
    "refinement",
    "identifier",
    "article9",
    "article9_note",
    "hipaa",
    "hipaa_note",
    "covers",
    "children_need_evidence",
)
_NO_ENTITY = ("o", "null", "none", "~")
_NO_MARK = ("false", "no", "off")
_ABOVE_THE_ROOT = Entity("", "", ())

Fields = Mapping[str, Node]


class Tree:
    def __init__(self, built_in_aliases: Fields) -> None:
        self.names = LabelTable()
        self._built_in_aliases = built_in_aliases  # by entity
        self._entities: dict[str, Entity] = {}
        self._children: dict[str, list[str]] = {}
        self._strict: set[str] = set()  # everything below these needs evidence
        self._covers_to_read: list[tuple[str, Node]] = []

    def add_entities(self, section: Node, left_out: Collection[str] = ()) -> None:
        """An entity whose folded name is in `left_out` is passed over, and its children take its place."""
        for name, body in section.entries("`entities`"):
            is_root = not self._entities
            required = () if is_root else ("parent", "description")
            if fold(name.value) not in left_out:
                self._check_name(name)
            fields = body.fields(f"the entity {name.value}", ("parent", *_KEYS), required)
            parent = None if is_root else self._entities[target(fields["parent"], self.names.meanings)]
            self._add(name, fields, parent, left_out)
        # Last, since an entity may cover one that is defined further down the file.
        for entity, listed in self._covers_to_read:
            self._cover(entity, targets(listed, "`covers`", self.names.meanings))
        self._covers_to_read.clear()

    def add_aliases(self, section: Node) -> None:
        for name, listed in section.entries("`aliases`"):
            entity = self._entities[target(name, self.names.meanings)]
            self._alias(entity, listed)

    def entities(self) -> dict[str, Entity]:
        """Each entity before its children, wherever they were defined."""
        root = next(iter(self._entities))
        ordered = {}
        waiting = [root]
        while waiting:
            name = waiting.pop()
            ordered[name] = self._entities[name]
            waiting += reversed(self._children[name])
        return ordered

    def _add(self, name: Scalar, fields: Fields, parent: Entity | None, left_out: Collection[str]) -> None:
        if fold(name.value) not in left_out:
            parent = self._define(name, fields, parent)
        if "children" not in fields:
            return
        for child, body in fields["children"].entries("`children`"):
            if fold(child.value) not in left_out:
                self._check_name(child)
            self._add(child, body.fields(f"the entity {child.value}", _KEYS, ["description"]), parent, left_out)

    def _define(self, name: Scalar, fields: Fields, parent: Entity | None) -> Entity:
        entity = self._entity(name.value, fields, parent or _ABOVE_THE_ROOT)
        self._entities[entity.name] = entity
        self._children[entity.name] = []
        self._claim(meaning_of(entity.name, entity), name)
        if parent:
            self._children[parent.name].append(entity.name)
        if _flag(fields, "children_need_evidence"):
            self._strict.add(entity.name)
        if entity.name in self._built_in_aliases:
            self._alias(entity, self._built_in_aliases[entity.name])
        if "aliases" in fields:
            self._alias(entity, fields["aliases"])
        if "covers" in fields:
            self._covers_to_read.append((entity.name, fields["covers"]))
        return entity

    def _entity(self, name: str, fields: Fields, parent: Entity) -> Entity:
        description = " ".join(fields["description"].text("`description`").split())
        if not description:
            raise fields["description"].error(f"the entity {name} has an empty description", "Write one line.")
        refinement = _flag(fields, "refinement")
        article9 = _mark(fields, "article9", "") or parent.article9  # a child can't shed this mark
        hipaa = _mark(fields, "hipaa", parent.hipaa)
        # A note is about its mark, so a child with another mark doesn't inherit the note.
        article9_note = parent.article9_note if article9 == parent.article9 else ""
        hipaa_note = parent.hipaa_note if hipaa == parent.hipaa else ""
        inherits_need = parent.needs_evidence or parent.name in self._strict
        return Entity(
            name=name,
            description=description,
            path=(*parent.path, name),
            refinement=refinement,
            article9=article9,
            hipaa=hipaa,
            needs_evidence=refinement or bool(article9) or inherits_need,
            is_identifier=_flag(fields, "identifier", parent.is_identifier),
            article9_note=_mark(fields, "article9_note", article9_note),
            hipaa_note=_mark(fields, "hipaa_note", hipaa_note),
        )

    def _check_name(self, name: Scalar) -> None:
        key = fold(name.value)
        first = self.names.meanings.get(key)
        if first and first.entity and fold(first.entity) == key:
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
        for key, meaning in self.names.meanings.items():
            if meaning.entity == entity:
                self.names.meanings[key] = replace(meaning, covers=covers)


def claimed_names(file: Fields) -> set[str]:
    """The folded names that a file gives to entities, or uses as aliases."""
    names = list(_entity_names(file["entities"])) if "entities" in file else []
    if "aliases" in file:
        for _, listed in file["aliases"].entries("`aliases`"):
            names += listed.items("`aliases`")
    return {fold(name.text("an alias")) for name in names}


def _entity_names(section: Node) -> Iterator[Node]:
    for name, body in section.entries("`entities`"):
        yield name
        fields = body.fields(f"the entity {name.value}")
        if "aliases" in fields:
            yield from fields["aliases"].items("`aliases`")
        if "children" in fields:
            yield from _entity_names(fields["children"])


def _flag(fields: Fields, key: str, inherited: bool = False) -> bool:
    return fields[key].flag(f"`{key}`") if key in fields else inherited


def _mark(fields: Fields, key: str, inherited: str) -> str:
    if key not in fields:
        return inherited
    text = fields[key].text(f"`{key}`")
    if fields[key].is_null or text.lower() in _NO_MARK:
        return ""
    return text
