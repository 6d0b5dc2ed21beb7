"""The check that label → entity is a function."""

from collections.abc import Mapping
from dataclasses import replace

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.model import Entity, Meaning, fold


class Claims:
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
        return f"{self._places[key].file}, line {self._places[key].line}"

    def add_covers(self, section: Node, names: Mapping[str, Meaning]) -> None:
        """Read a `covers` section, whose keys are labels claimed here."""
        for label, listed in section.entries("`covers`"):
            meaning = self.meanings.get(fold(label.value))
            if meaning is None or meaning.entity is None:
                raise label.error(f"`covers` names `{label.value}`, which has no entity", "Give it one first.")
            covers = (*meaning.covers, *(target(item, names) for item in listed.items("`covers`")))
            self.meanings[fold(label.value)] = replace(meaning, covers=tuple(dict.fromkeys(covers)))


def target(node: Node, names: Mapping[str, Meaning]) -> str:
    """The entity that a name or alias in a file refers to."""
    name = node.text("an entity")
    meaning = names.get(fold(name))
    if meaning is None or meaning.entity is None:
        raise node.error(
            f"there is no entity `{name}`", "`presidio-map taxonomy` lists them; define one of your own before its use."
        )
    return meaning.entity


def meaning_of(label: str, entity: Entity) -> Meaning:
    return Meaning(label, entity.name, covers=entity.covers)
