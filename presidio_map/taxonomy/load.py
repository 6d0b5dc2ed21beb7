"""Loads the built-in taxonomy, and a team's own files on top."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from pathlib import Path

from presidio_map._util.files import DATA
from presidio_map._util.yaml import nodes as yaml_nodes
from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy import crosswalk
from presidio_map.taxonomy.hierarchy import GENERIC_ID, NO_SCHEME, Crosswalk, Lexicon, Scheme, Taxonomy, fold
from presidio_map.taxonomy.tree import Names, Tree, claimed_names, target, targets
from presidio_map.taxonomy.words import read_lexicon

_SPAN_KEYS = ("record", "shapes")
_KEYS = ("version", "entities", "aliases", "stand_for", *crosswalk.KEYS, *_SPAN_KEYS)
# Parsing every crosswalk is slow. The built-in ones have a label a line, so this finds all their labels.
_INDENTED_KEY = re.compile(r"""^ +["']?(.+?)["']?:(?: |$)""", re.MULTILINE)

Fields = Mapping[str, Node]


def load_taxonomy(extend: Sequence[Path] = ()) -> Taxonomy:
    """The built-in taxonomy, with the entities, aliases and crosswalks of the `extend` files."""
    distinct = {path.resolve(): path for path in extend}  # a file listed twice is read once
    if not distinct:
        return _built_in()
    return _build([_own_file(path) for path in distinct.values()])


@cache
def _built_in() -> Taxonomy:
    return _build([])


def _build(extensions: Sequence[Fields]) -> Taxonomy:
    base = _built_in_node("entities.yaml").fields("the hierarchy", ("version", "history", "entities", "stand_for"))
    taken = _taken_names(base, extensions)
    # A team's files are checked against the aliases at once. Without them, many commands never need an alias.
    tree = _tree(base, extensions, taken) if extensions else _tree_without_aliases(base)
    entities = tree.entities()
    known_names = tree.names.meanings

    @cache
    def names() -> Names:
        return known_names if extensions else _tree(base, [], taken).names.meanings

    @cache
    def lexicon() -> Lexicon:

        files = {stem: _built_in_node(f"words/{stem}.yaml") for stem in _stems("words")}
        return read_lexicon(files, entities, names())

    return Taxonomy(
        version=base["version"].text("`version`"),
        entities=entities,
        known_names=known_names,
        read_names=names,
        sources=_schemes(base, extensions, names),
        lexicon=lexicon,
        stand_for=_stand_for([base, *extensions], known_names),
        general_identifier=None if fold(GENERIC_ID) in taken else entities[GENERIC_ID],
        span_forms=_span_forms(extensions),
    )


def _taken_names(base: Fields, extensions: Sequence[Fields]) -> set[str]:
    """The newer built-in entities whose names a team's files use. Those files may be older, so they keep the name."""
    newer = _listed_names(base, "newer_entities")
    return {name for fields in extensions for name in claimed_names(fields) if name in newer}


def _listed_names(base: Fields, key: str) -> set[str]:
    listed = base["history"].fields("`history`")[key]
    return {fold(item.text("a name")) for item in listed.items(f"`{key}`")}


def _tree_without_aliases(base: Fields) -> Tree:
    tree = Tree(built_in_aliases={})
    tree.add_entities(base["entities"])
    return tree


def _tree(base: Fields, extensions: Sequence[Fields], taken: Collection[str]) -> Tree:
    aliases = _built_in_node("aliases.yaml").fields("the aliases", ("aliases", "covers"))
    by_entity = aliases["aliases"].fields("`aliases`")
    tree = Tree({entity: listed for entity, listed in by_entity.items() if fold(entity) not in taken})
    tree.add_entities(base["entities"], left_out=taken)
    for fields in extensions:
        if "entities" in fields:
            tree.add_entities(fields["entities"])
    for fields in extensions:
        if "aliases" in fields:
            tree.add_aliases(fields["aliases"])
    for fields in (aliases, *extensions):
        if "covers" in fields and "scheme" not in fields:
            tree.names.add_covers(fields["covers"], tree.names.meanings)
    return tree


def _stand_for(files: Sequence[Fields], names: Names) -> tuple[tuple[str, str], ...]:
    pairs = []
    for fields in files:
        if "stand_for" not in fields:
            continue
        for entity, others in fields["stand_for"].entries("`stand_for`"):
            pairs += [(target(entity, names), other) for other in targets(others, "`stand_for`", names)]
    return tuple(dict.fromkeys(pairs))


def _span_forms(extensions: Sequence[Fields]) -> tuple[Fields, ...]:
    forms = ({key: fields[key] for key in _SPAN_KEYS if key in fields} for fields in extensions)
    return tuple(form for form in forms if form)


def _schemes(base: Fields, extensions: Sequence[Fields], names: Callable[[], Names]) -> dict[str, Scheme]:
    """A team's scheme replaces a built-in one of the same name, unless the first version had that one already."""
    first_schemes = _listed_names(base, "first_schemes")
    schemes = {stem: _built_in_scheme(f"schemes/{stem}.yaml", names) for stem in _stems("schemes")}
    places = {fold(stem): f"taxonomy/schemes/{stem}.yaml" for stem in schemes if fold(stem) in first_schemes}
    for fields in extensions:
        if "scheme" not in fields:
            continue
        node = fields["scheme"]
        name = node.text("`scheme`")
        key = fold(name)
        if node.is_null or key == NO_SCHEME:
            raise node.error(f"a scheme can't be named `{name}`", "Choose another name.")
        if key in places:
            raise node.error(f"the scheme {name} is defined here, and in {places[key]}", "Rename one.")
        places[key] = f"{node.file}, line {node.line}"
        schemes = {known: scheme for known, scheme in schemes.items() if fold(known) != key}
        schemes[name] = _own_scheme(fields, names())
    return schemes


def _built_in_scheme(file: str, names: Callable[[], Names]) -> Scheme:
    @cache
    def read() -> Crosswalk:
        return crosswalk.read_crosswalk(_fields(_built_in_node(file)), names())

    @cache
    def folded_keys() -> set[str]:
        return {fold(key) for key in _INDENTED_KEY.findall(_text(file))}

    return Scheme(read, may_hold=lambda key: key in folded_keys(), is_built_in=True)


def _own_scheme(fields: Fields, names: Names) -> Scheme:
    own = crosswalk.read_crosswalk(fields, names)  # now, so that a fault shows in every command
    return Scheme(lambda: own, may_hold=lambda key: key in own.meanings, is_built_in=False)


def _own_file(path: Path) -> Fields:
    return _fields(yaml_nodes.parse(yaml_nodes.read_text(path), str(path)))


def _fields(file: Node) -> Fields:
    fields = file.fields("a taxonomy file", _KEYS)
    for key in crosswalk.SECTIONS:
        if key in fields and "scheme" not in fields:
            raise fields[key].error(f"`{key}` belongs to a crosswalk, which has no name", "Add `scheme: NAME`.")
    return fields


def _built_in_node(file: str) -> Node:
    return yaml_nodes.parse(_text(file), f"taxonomy/{file}")


def _text(file: str) -> str:
    return yaml_nodes.decode((DATA / file).read_bytes(), f"taxonomy/{file}")


def _stems(folder: str) -> list[str]:
    return sorted(file.stem for file in (DATA / folder).iterdir() if file.suffix == ".yaml")
