"""Builds the lexicon from the grammar, the word lists, the hints and the ISO list of countries."""

from collections import defaultdict
from collections.abc import Container, Mapping

from presidio_map._util.yaml.nodes import Node
from presidio_map.taxonomy.claims import Names
from presidio_map.taxonomy.countries import Countries, read_countries
from presidio_map.taxonomy.grammar import WEAK, known, read_grammar
from presidio_map.taxonomy.lexicon import ENGLISH, NATION, NATION_CODE, Aside, Gloss, Lexicon, Sense
from presidio_map.taxonomy.model import Entity, flatten, fold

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
