"""Loads the built-in taxonomy, and a team's own files on top of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

from presidio_map._util.yaml import nodes as yaml_nodes
from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy import crosswalk
from presidio_map.taxonomy.model import NO_SCHEME, Meaning, Scheme, Taxonomy, fold
from presidio_map.taxonomy.tree import Tree

if TYPE_CHECKING:
    from presidio_map.taxonomy.lexicon import Lexicon

_DATA = resources.files("presidio_map") / "_taxonomy"
_KEYS = ("version", "entities", "aliases", *crosswalk.KEYS)

Fields = Mapping[str, Node]


def load_taxonomy(extend: Sequence[Path] = ()) -> Taxonomy:
    """The built-in taxonomy, with the entities, aliases and crosswalks of the `extend` files."""
    paths = {path.resolve(): path for path in extend}.values()  # a file listed twice is read once
    files = [_fields(yaml_nodes.parse(yaml_nodes.read_text(path), str(path))) for path in paths]
    return _build(files) if files else _built_in()


@cache
def _built_in() -> Taxonomy:
    return _build([])


def _build(extensions: Sequence[Fields]) -> Taxonomy:
    base = _fields(_built_in_node("entities.yaml"))
    files, tree = [base, *extensions], Tree()
    for key, add in (("entities", tree.add_entities), ("aliases", tree.add_aliases)):
        for fields in files:
            if key in fields:
                add(fields[key])
    for fields in files:
        if "covers" in fields and "scheme" not in fields:
            tree.names.add_covers(fields["covers"], tree.names.meanings)
    entities, names = tree.entities(), tree.names.meanings

    @cache
    def lexicon() -> Lexicon:
        from presidio_map.taxonomy.words import read_lexicon

        return read_lexicon({stem: _built_in_node(f"words/{stem}.yaml") for stem in _stems("words")}, entities, names)

    return Taxonomy(base["version"].text("`version`"), entities, names, _schemes(extensions, names), lexicon)


def _schemes(extensions: Sequence[Fields], names: Mapping[str, Meaning]) -> dict[str, Scheme]:
    schemes = {stem: _built_in_scheme(f"schemes/{stem}.yaml", names) for stem in _stems("schemes")}
    places = {fold(stem): f"taxonomy/schemes/{stem}.yaml" for stem in schemes}
    for fields in extensions:
        if (node := fields.get("scheme")) is None:
            continue
        name = node.text("`scheme`")
        if node.is_null or fold(name) == NO_SCHEME:
            raise node.error(f"a scheme can't be named `{name}`", "Choose another name.")
        if fold(name) in places:
            raise node.error(f"the scheme {name} is defined here, and in {places[fold(name)]}", "Rename one.")
        places[fold(name)] = f"{node.file}, line {node.line}"
        schemes[name] = _own_scheme(fields, names)
    return schemes


def _built_in_scheme(file: str, names: Mapping[str, Meaning]) -> Scheme:
    folded = cache(lambda: fold(_text(file)))
    read = cache(lambda: crosswalk.read_crosswalk(_fields(_built_in_node(file)), names))
    return Scheme(read, lambda key: key in folded())


def _own_scheme(fields: Fields, names: Mapping[str, Meaning]) -> Scheme:
    read = crosswalk.read_crosswalk(fields, names)  # now, so that a fault shows in every command
    return Scheme(lambda: read, read.meanings.__contains__)


def _fields(file: Node) -> Fields:
    fields = file.fields("a taxonomy file", _KEYS)
    for key in ("labels", "unmapped", "detect_with"):
        if key in fields and "scheme" not in fields:
            raise fields[key].error(f"`{key}` belongs to a crosswalk, which has no name", "Add `scheme: NAME`.")
    return fields


@cache
def _built_in_node(file: str) -> Node:
    return yaml_nodes.parse(_text(file), f"taxonomy/{file}")


def _text(file: str) -> str:
    return yaml_nodes.decode(_DATA.joinpath(*file.split("/")).read_bytes(), f"taxonomy/{file}")


def _stems(folder: str) -> list[str]:
    return sorted(file.name.removesuffix(".yaml") for file in (_DATA / folder).iterdir() if file.name.endswith(".yaml"))
