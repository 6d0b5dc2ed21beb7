"""Builds the lexicon from the grammar, the word lists and the ISO list of countries."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

import pycountry

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.claims import target
from presidio_map.taxonomy.lexicon import ENGLISH, NATION, NATION_CODE, Aside, Condition, Gloss, Lexicon, Rule, Sense
from presidio_map.taxonomy.model import Entity, Meaning, flatten, fold

_CONCEPT_KEYS = ("is", "beside", "except", "only")
_WEAK = "?"
_THEN = ">"
_SHORT = 4  # a foreign word this short is often an English word or an acronym too


def read_lexicon(files: Mapping[str, Node], entities: Mapping[str, Entity], names: Mapping[str, Meaning]) -> Lexicon:
    """`files` holds `grammar`, `countries` and one word list for each language, by stem."""
    grammar = files["grammar"].fields("the grammar", required=("concepts", "rules"))
    kinds, asides = _concepts(grammar["concepts"], entities, names)
    languages = {
        stem: node.fields("a word list", ("head_first", "compounds", "endings", "respell", "words"), ["words"])
        for stem, node in files.items()
        if stem not in ("grammar", "countries")
    }
    countries, codes = _countries(files["countries"])
    words: dict[str, dict[str, Gloss]] = {key: {ENGLISH: (NATION,)} for key in countries}
    words |= {key: {ENGLISH: (Sense(name.entity),)} for key, name in names.items() if name.entity}
    endings: dict[str, tuple[tuple[str, str], ...]] = {}
    for language, fields in languages.items():
        for word, gloss in _words(fields, language, kinds).items():
            words.setdefault(word, {})[language] = gloss
        for entry in _split(fields["endings"]) if "endings" in fields else ():
            ending, _, replacement = entry.partition("=")
            endings[ending] = (*endings.get(ending, ()), (language, replacement))
    head_first, compounding = (
        frozenset(language for language, fields in languages.items() if key in fields and fields[key].flag(key))
        for key in ("head_first", "compounds")
    )
    rules = _rules(grammar["rules"], kinds, names)
    identifiers = next(aside for aside in asides[NATION_CODE.name] if not aside.only)
    return Lexicon(words, endings, head_first, compounding, kinds, asides, rules, countries, codes, identifiers)


def _concepts(
    section: Node, entities: Mapping[str, Entity], names: Mapping[str, Meaning]
) -> tuple[dict[str, frozenset[str]], dict[str, tuple[Aside, ...]]]:
    parents = {name: list(entity.path[-2:-1]) for name, entity in entities.items()}
    own: dict[str, Aside] = {}
    concepts = section.fields("`concepts`")
    for name, body in concepts.items():
        fields = body.fields(f"the concept {name}", _CONCEPT_KEYS)
        listed = {key: fields[key].items(key) if key in fields else [] for key in _CONCEPT_KEYS}
        parents.setdefault(name, []).extend(_known(item.text("`is`"), concepts, item) for item in listed["is"])
        if "beside" in fields:
            beside = {target(item, names): key == "beside" for key in ("beside", "except") for item in listed[key]}
            own[name] = Aside(beside, frozenset(Condition(item.text("`only`")) for item in listed["only"]))

    def lineage(name: str) -> Iterator[str]:
        yield name
        for parent in parents[name]:
            yield from lineage(parent)

    kinds = {name: frozenset(lineage(name)) for name in parents}
    return kinds, {name: tuple(own[kind] for kind in kinds[name] if kind in own) for name in parents}


def _rules(section: Node, kinds: Container[str], names: Mapping[str, Meaning]) -> dict[str, list[Rule]]:
    rules = defaultdict(list)
    entries = (entry for item in section.items("`rules`") for entry in item.entries("a rule"))
    for rank, (entity, listed) in enumerate(entries):
        for pattern in listed.text("a list of rules").split(","):
            needed = tuple(
                _known(kind, kinds, listed) for kind in pattern.replace(_WEAK, "").replace(_THEN, "").split()
            )
            rules[needed[0]].append(Rule(needed, target(entity, names), _WEAK in pattern, rank, _THEN in pattern))
    return dict(rules)


def _words(fields: Mapping[str, Node], language: str, kinds: Container[str]) -> dict[str, Gloss]:
    glosses: dict[str, Gloss] = {}
    lines: dict[str, Node] = {}
    pairs = fields["respell"].text("`respell`").split() if "respell" in fields else []
    respelling = str.maketrans({pair[0]: pair[2:] for pair in pairs})
    for meaning, listed in fields["words"].entries("`words`"):
        weak = tuple(Sense(_known(name, kinds, meaning), True) for name in meaning.value.rstrip(_WEAK).split())
        gloss = tuple(sense._replace(weak=meaning.value.endswith(_WEAK)) for sense in weak)
        for word in (*_split(listed), *(_split(listed, respelling) if pairs else ())):
            if (first := lines.setdefault(word, meaning)) is not meaning:
                cause = f"`{word}` is claimed by {meaning.value} here, and by {first.text('')} on line {first.line}"
                raise meaning.error(cause, "A word has one meaning in each language: remove one of the two.")
            glosses[word] = weak if language != ENGLISH and len(word) <= _SHORT and word.isascii() else gloss
    return glosses


def _countries(file: Node) -> tuple[frozenset[str], frozenset[str]]:
    fields = file.fields("the countries", required=("names", "adjectives", "codes"))
    names, codes = {*_split(fields["names"]), *_split(fields["adjectives"])}, set(_split(fields["codes"]))
    for country in pycountry.countries:
        facts = dict(country)
        codes |= {facts["alpha_2"].lower(), facts["alpha_3"].lower()}
        for key in ("name", "common_name", "official_name"):
            for name in (facts[key], facts[key].split(",")[0].split("(")[0]) if key in facts else ():
                letters = "".join(filter(str.isalpha, fold(name)))
                names |= {letters, letters.removeprefix("the")}
    return frozenset(names), frozenset(codes)


def _split(listed: Node, respelling: Mapping[int, str] | None = None) -> list[str]:
    text = listed.text("a list of words")
    return flatten(text.translate(respelling) if respelling else text).replace("_", "").split()


def _known(name: str, kinds: Container[str], place: Node) -> str:
    if name not in kinds:
        raise place.error(f"`{name}` is neither an entity nor a concept", "Define it in words/grammar.yaml.")
    return name
