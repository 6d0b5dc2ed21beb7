"""Reads words/grammar.yaml: the concepts that words stand for, and the rules that combine them."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.claims import Names, target, targets
from presidio_map.taxonomy.lexicon import Aside, Condition, Rule
from presidio_map.taxonomy.model import Entity

WEAK = "?"
_THEN = ">"
_CONCEPT_KEYS = ("is", "beside", "except", "only", "needs")


@dataclass(frozen=True)
class Grammar:
    """The fields are those of a `Lexicon`."""

    kinds: Mapping[str, frozenset[str]]
    asides: Mapping[str, tuple[Aside, ...]]
    needs: Mapping[str, frozenset[str]]
    rules: Mapping[str, list[Rule]]


def read_grammar(file: Node, entities: Mapping[str, Entity], names: Names) -> Grammar:
    sections = file.fields("the grammar", required=("concepts", "rules"))
    concepts = {
        name: body.fields(f"the concept {name}", _CONCEPT_KEYS)
        for name, body in sections["concepts"].fields("`concepts`").items()
    }
    kinds = _kinds(concepts, entities)
    own_asides = {name: _aside(fields, names) for name, fields in concepts.items() if "beside" in fields}
    asides = {}
    for name, its_kinds in kinds.items():
        asides[name] = tuple(own_asides[kind] for kind in its_kinds if kind in own_asides)
    needs = {
        name: frozenset(targets(fields["needs"], "`needs`", names))
        for name, fields in concepts.items()
        if "needs" in fields
    }
    return Grammar(kinds, asides, needs, _rules(sections["rules"], kinds, names))


def _kinds(concepts: Mapping[str, Mapping[str, Node]], entities: Mapping[str, Entity]) -> dict[str, frozenset[str]]:
    """For each concept and entity, all that it is a kind of, itself included."""
    parents = {name: list(entity.path[-2:-1]) for name, entity in entities.items()}
    for name, fields in concepts.items():
        listed = [known(item.text("`is`"), concepts, item) for item in _items(fields, "is")]
        parents[name] = parents.get(name, []) + listed

    def lineage(name: str) -> Iterator[str]:
        yield name
        for parent in parents[name]:
            yield from lineage(parent)

    return {name: frozenset(lineage(name)) for name in parents}


def _aside(fields: Mapping[str, Node], names: Names) -> Aside:
    beside = dict.fromkeys(targets(fields["beside"], "`beside`", names), True)
    for item in _items(fields, "except"):
        beside[target(item, names)] = False
    conditions = frozenset(Condition(item.text("`only`")) for item in _items(fields, "only"))
    return Aside(beside, conditions)


def _items(fields: Mapping[str, Node], key: str) -> list[Node]:
    return fields[key].items(f"`{key}`") if key in fields else []


def _rules(section: Node, kinds: Container[str], names: Names) -> dict[str, list[Rule]]:
    rules = defaultdict(list)
    entries = (entry for item in section.items("`rules`") for entry in item.entries("a rule"))
    for rank, (entity_name, listed) in enumerate(entries):
        entity = target(entity_name, names)
        for pattern in listed.text("a list of rules").split(","):
            bare = pattern.replace(WEAK, "").replace(_THEN, "")
            needed = tuple(known(kind, kinds, listed) for kind in bare.split())
            rules[needed[0]].append(Rule(needed, entity, weak=WEAK in pattern, rank=rank, ordered=_THEN in pattern))
    return dict(rules)


def known(name: str, kinds: Container[str], place: Node) -> str:
    if name not in kinds:
        raise place.error(f"`{name}` is neither an entity nor a concept", "Define it in words/grammar.yaml.")
    return name
