"""The check that each label has one entity."""

from collections.abc import Mapping
from dataclasses import replace

from presidio_map._util.caller import job
from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.model import Entity, Meaning, fold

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
