"""Builds the lexicon from the grammar, the word lists, the hints and the ISO list of countries."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

import pycountry

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.hierarchy import (
    ENGLISH,
    NATION,
    NATION_CODE,
    Aside,
    Condition,
    Entity,
    Gloss,
    Lexicon,
    Rule,
    Sense,
    flatten,
    fold,
)
from presidio_map.taxonomy.tree import Names, target, targets

_NO_LANGUAGE = ("grammar", "countries", "hints")
_LIST_KEYS = ("head_first", "compounds", "endings", "article", "respell", "words")
_SHORT = 4  # a foreign word this short is often an English word or an acronym too

Fields = Mapping[str, Node]


def read_lexicon(files: Mapping[str, Node], entities: Mapping[str, Entity], names: Names) -> Lexicon:
    """`files` holds `grammar`, `countries`, `hints` and one word list for each language, by stem."""
    grammar = read_grammar(files["grammar"], entities, names)
    languages = {
        stem: file.fields("a word list", _LIST_KEYS, ["words"])
        for stem, file in files.items()
        if stem not in _NO_LANGUAGE
    }
    countries = read_countries(files["countries"], names)
    hints = files["hints"].fields("the hints", required=("concepts", "words"))
    # An abbreviation is a concept of its own. It names nothing, and is set aside only beside one of its meanings.
    concepts = {f"abbreviation {abbreviation}": abbreviation for abbreviation in countries.abbreviations}
    meanings = {abbreviation: tuple(entities) for abbreviation, entities in countries.abbreviations.items()}
    asides = {concept: (Aside(dict.fromkeys(meanings[word], True), frozenset()),) for concept, word in concepts.items()}

    # Each source overrides the one before.
    words: dict[str, dict[str, Gloss]] = {country: {ENGLISH: (NATION,)} for country in countries.names}
    words |= {abbreviation: {ENGLISH: (Sense(concept),)} for concept, abbreviation in concepts.items()}
    words |= {key: {ENGLISH: (Sense(meaning.entity),)} for key, meaning in names.items() if meaning.entity}
    for language, fields in languages.items():
        for word, gloss in _words(fields, language, grammar.kinds, names).items():
            words.setdefault(word, {})[language] = gloss
    national = {phrase: entity for phrase, entity in _national_phrases(countries, words).items() if phrase not in words}
    words |= {phrase: {ENGLISH: (Sense(entity),)} for phrase, entity in national.items()}

    return Lexicon(
        words=words,
        phrases=_phrases(languages.get(ENGLISH), names) | frozenset(national),
        endings=_endings(languages),
        head_first=_flagged(languages, "head_first"),
        compounding=_flagged(languages, "compounds"),
        kinds={**grammar.kinds, **{concept: frozenset([concept]) for concept in concepts}},
        asides={**grammar.asides, **asides},
        needs=grammar.needs,
        rules=grammar.rules,
        countries=countries.names,
        country_codes=countries.codes,
        word_hints=_word_hints(hints["words"], entities, names),
        concept_hints=_concept_hints(hints["concepts"], grammar.kinds, names),
        abbreviations=meanings,
        identifiers=next(aside for aside in grammar.asides[NATION_CODE.name] if not aside.only),
    )


def _national_phrases(countries: Countries, words: Container[str]) -> dict[str, str]:
    """Each abbreviation with a country of its own in front or behind. In `nip_id`, the word `id` is no country."""
    phrases = {}
    for country, abbreviation, entity in countries.national_phrases():
        phrases[country + abbreviation] = entity
        if country in countries.names or country not in words:
            phrases[abbreviation + country] = entity
    return phrases


def _phrases(english: Fields | None, names: Names) -> frozenset[str]:
    spellings = [meaning.label for meaning in names.values()]
    if english:
        for _, listed in english["words"].entries("`words`"):
            spellings += listed.text("a list of words").split()
    return frozenset(spelling.replace("_", "").lower() for spelling in spellings if "_" in spelling)


def _flagged(languages: Mapping[str, Fields], key: str) -> frozenset[str]:
    return frozenset(language for language, fields in languages.items() if key in fields and fields[key].flag(key))


def _endings(languages: Mapping[str, Fields]) -> dict[str, tuple[tuple[str, str], ...]]:
    endings = defaultdict(list)
    for language, fields in languages.items():
        if "endings" not in fields:
            continue
        for entry in _split(fields["endings"]):
            ending, _, replacement = entry.partition("=")
            endings[ending].append((language, replacement))
    return {ending: tuple(uses) for ending, uses in endings.items()}


def _words(fields: Fields, language: str, kinds: Container[str], names: Names) -> dict[str, Gloss]:
    glosses: dict[str, Gloss] = {}
    meanings: dict[str, Node] = {}
    respelling = _respelling(fields)
    for meaning, listed in fields["words"].entries("`words`"):
        senses = [_sense(name, kinds, names, meaning) for name in meaning.value.rstrip(WEAK).split()]
        weak = tuple(Sense(name, weak=True) for name in senses)
        firm = tuple(Sense(name) for name in senses)
        for word in _split(listed, respelling):
            first = meanings.setdefault(word, meaning)
            if first is not meaning:
                cause = f"`{word}` is claimed by {meaning.value} here, and by {first.text('')} on line {first.line}"
                raise meaning.error(cause, "A word has one meaning in each language: remove one of the two.")
            is_short_and_foreign = language != ENGLISH and len(word) <= _SHORT and word.isascii()
            glosses[word] = weak if meaning.value.endswith(WEAK) or is_short_and_foreign else firm
    if "article" in fields:
        article = fields["article"].text("`article`")
        return {article + word: gloss for word, gloss in glosses.items()} | glosses
    return glosses


def _sense(name: str, kinds: Container[str], names: Names, place: Node) -> str:
    """A concept or an entity. A team's file may have made a newer entity's name the alias of another entity."""
    if name not in kinds and name.isupper() and fold(name) in names:
        return names[fold(name)].entity or name
    return known(name, kinds, place)


def _respelling(fields: Fields) -> dict[int, str]:
    """The table for `str.translate` that `respell: ü=ue ö=oe` describes."""
    if "respell" not in fields:
        return {}
    pairs = (pair.split("=") for pair in fields["respell"].text("`respell`").split())
    return {ord(letter): other_way for letter, other_way in pairs}


def _word_hints(section: Node, entities: Container[str], names: Names) -> dict[str, tuple[str, ...]]:
    hints: dict[str, tuple[str, ...]] = {}
    for suggested, listed in section.entries("`words`"):
        its_entities = tuple(_sense(name, entities, names, suggested) for name in suggested.value.split())
        for word in _split(listed):
            hints[word] = hints.get(word, ()) + its_entities
    return hints


def _concept_hints(section: Node, kinds: Container[str], names: Names) -> dict[str, tuple[str, ...]]:
    hints = {}
    for concept, suggested in section.entries("`concepts`"):
        entities = (_sense(name, kinds, names, suggested) for name in suggested.text("a list of entities").split())
        hints[known(concept.value, kinds, concept)] = tuple(entities)
    return hints


def _split(listed: Node, respelling: Mapping[int, str] | None = None) -> list[str]:
    """The folded words of a list, each in both spellings if there is a `respelling`."""
    text = listed.text("a list of words")
    if respelling:
        text = f"{text} {text.translate(respelling)}"
    return flatten(text).replace("_", "").split()


@dataclass(frozen=True)
class Countries:
    """`names` and `codes` give the two-letter ISO code, or "" where the data has none.

    `abbreviations` has each one's meanings, likeliest first, with the ISO codes of the countries of each.
    """

    names: Mapping[str, str]
    codes: Mapping[str, str]
    abbreviations: Mapping[str, Mapping[str, list[str]]]

    def national_phrases(self) -> Iterator[tuple[str, str, str]]:
        """A country's name or code, an abbreviation, and what that means there: nigeria, nin, NATIONAL_ID."""
        spellings = defaultdict(list)
        for spelling, code in (*self.names.items(), *self.codes.items()):
            spellings[code].append(spelling)
        for abbreviation, meanings in self.abbreviations.items():
            for entity, codes in meanings.items():
                for code in codes:
                    yield from ((spelling, abbreviation, entity) for spelling in spellings[code])


def read_countries(file: Node, entity_names: Names) -> Countries:
    fields = file.fields("the countries", required=("names", "adjectives", "codes", "abbreviations"))
    names = _with_codes(fields["adjectives"]) | _with_codes(fields["names"])
    codes = _with_codes(fields["codes"])
    for country in pycountry.countries:
        facts = dict(country)
        code = facts["alpha_2"]
        codes[code.lower()] = code
        codes[facts["alpha_3"].lower()] = code
        for name in _iso_names(facts):
            names.setdefault(name, code)
    listed = fields["abbreviations"].fields("`abbreviations`")
    abbreviations = {abbreviation: _meanings(node, entity_names) for abbreviation, node in listed.items()}
    return Countries(names, codes, abbreviations)


def _meanings(node: Node, entity_names: Names) -> dict[str, list[str]]:
    entries = node.entries("an abbreviation")
    return {target(entity, entity_names): codes.text("the countries").upper().split() for entity, codes in entries}


def _with_codes(listed: Node) -> dict[str, str]:
    """Entries such as `holland=nl`. One with no `=` has no code."""
    entries = flatten(listed.text("a list of countries")).replace("_", "").split()
    parts = (entry.partition("=") for entry in entries)
    return {name: code.upper() for name, _, code in parts}


def _iso_names(facts: Mapping[str, str]) -> Iterator[str]:
    """Each of a country's names, folded: whole, without what follows a comma or bracket, and without `the`."""
    names = [facts[key] for key in ("name", "common_name", "official_name") if key in facts]
    short_names = [name.split(",")[0].split("(")[0] for name in names]
    for name in names + short_names:
        letters = "".join(filter(str.isalpha, fold(name)))
        yield letters
        yield letters.removeprefix("the")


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
