"""The hierarchy, its crosswalks and its words as plain values. The core imports this, so it reads no file."""

from __future__ import annotations

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from presidio_map._util.yaml.nodes import Node
from presidio_map.errors import InputError

ENGLISH = "en"
_LAST_CHARACTER = "\U0010ffff"


class Sense(NamedTuple):
    """What a word means: an entity, or a concept of the grammar. A weak one stands only among known words."""

    name: str
    weak: bool = False


Gloss = tuple[Sense, ...]
Glosses = Mapping[str, Gloss]  # by language

# The concepts that the code itself gives to a word, or asks about.
UNKNOWN = Sense("unknown")
DIGITS = Sense("digits")
NATION = Sense("nation")
NATION_CODE = Sense("nation_code")
NUMBER = Sense("number")
OF = "of"
THING = "thing"
CODE = "code"
FILLER = "filler"
STATE_ID = "GOVERNMENT_ID"


class Condition(StrEnum):
    LEADING = "leading"
    TRAILING = "trailing"
    INNER = "inner"
    FIRM = "firm"
    ACCOMPANIED = "accompanied"


@dataclass(frozen=True)
class Aside:
    """Where a word may be set aside: `beside` says yes or no for subtrees, and the deepest one decides."""

    beside: Mapping[str, bool]
    only: frozenset[Condition]

    def allows(self, path: tuple[str, ...]) -> bool:
        for name in reversed(path):
            if name in self.beside:
                return self.beside[name]
        return False


@dataclass(frozen=True)
class Rule:
    """Words of these kinds, in any order unless `ordered`, name `entity`. Of two equal fits the lower `rank` wins."""

    kinds: tuple[str, ...]
    entity: str
    weak: bool
    rank: int
    ordered: bool = False


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Every key that is a spelling is folded."""

    words: Mapping[str, Glosses]
    phrases: frozenset[str]  # the English `words` that are made of several
    endings: Mapping[str, tuple[tuple[str, str], ...]]  # ending → each language, and the stem's own ending
    head_first: frozenset[str]
    compounding: frozenset[str]
    kinds: Mapping[str, frozenset[str]]  # sense → itself, and all that it is a kind of
    asides: Mapping[str, tuple[Aside, ...]]
    needs: Mapping[str, frozenset[str]]  # a concept → the only entities, besides identifiers, that it can be a part of
    rules: Mapping[str, list[Rule]]  # by the first of their kinds
    countries: Mapping[str, str]  # a name or adjective → the two-letter ISO code, or "" where the data gives none
    country_codes: Mapping[str, str]  # any code → the two-letter ISO code
    word_hints: Mapping[str, tuple[str, ...]]  # the entities to suggest for a word, best first
    concept_hints: Mapping[str, tuple[str, ...]]  # the same for a concept
    abbreviations: Mapping[str, tuple[str, ...]]  # the meanings of one that depends on the country, likeliest first
    identifiers: Aside  # the entities that a three-letter country code may stand beside

    @cached_property
    def english(self) -> Mapping[str, list[str]]:
        """The English words that have a meaning, in order and by their first letter."""
        return _by_initial(word for word, glosses in self.words.items() if _has_meaning(glosses.get(ENGLISH)))

    @cached_property
    def by_initial(self) -> Mapping[str, list[str]]:
        """The words of every language that have a meaning, by their first letter."""
        return _by_initial(word for word, glosses in self.words.items() if any(map(_has_meaning, glosses.values())))

    def english_beginning_with(self, start: str) -> list[str]:
        words = self.english.get(start[0], [])
        first = bisect_left(words, start)
        past_the_last = bisect_left(words, start + _LAST_CHARACTER)
        return words[first:past_the_last]

    def hints_for_word(self, word: str) -> tuple[str, ...]:
        return self.word_hints.get(word) or self.word_hints.get(word.removesuffix("s"), ())

    def is_a(self, sense: Sense, kind: str) -> bool:
        return kind in self.kinds[sense.name]


def _has_meaning(gloss: Gloss | None) -> bool:
    return gloss is not None and gloss != (UNKNOWN,)


def _by_initial(words: Iterable[str]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for word in sorted(words):
        grouped.setdefault(word[0], []).append(word)
    return grouped


ROOT = "PII"
GENERIC_ID = "GENERIC_ID"
NO_SCHEME = "none"  # the name that turns detection off
FIRST_VERSION = "1.0.0"

_HYPHENS = "-\u00ad\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_DOTS = ".\u00b7\u30fb"
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
# Each of these tables deletes its characters.
_DELIMITERS = str.maketrans("", "", "_/:\\" + _HYPHENS + _DOTS + _INVISIBLE)
_ACCENTS = dict.fromkeys(range(0x0300, 0x0370))
# Letters whose stroke or ligature Unicode doesn't decompose.
_LETTERS = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe"})


def flatten(text: str) -> str:
    """`text` with its case, accents and width folded away."""
    if text.isascii():
        return text.lower()
    lower_case = unicodedata.normalize("NFKD", text).casefold()
    decomposed = unicodedata.normalize("NFKD", lower_case)
    unaccented = decomposed.translate(_ACCENTS)
    return unicodedata.normalize("NFC", unaccented).translate(_LETTERS)


@lru_cache(maxsize=4096)
def fold(label: str) -> str:
    """The spelling by which labels are compared: flattened, and with no delimiters."""
    unspaced = "".join(flatten(label).split())
    return unspaced.translate(_DELIMITERS) or label


@dataclass(frozen=True)
class Entity:
    """One place in the hierarchy.

    `article9` and `hipaa` name the legal category, or are empty. The note beside each says when the mark applies.
    A name in `covers` stands for its whole subtree. `is_identifier` marks a specific kind of identifying number.
    """

    name: str
    description: str
    path: tuple[str, ...]
    refinement: bool = False
    article9: str = ""
    hipaa: str = ""
    needs_evidence: bool = False
    covers: tuple[str, ...] = ()
    is_identifier: bool = False
    article9_note: str = ""
    hipaa_note: str = ""

    @property
    def depth(self) -> int:
        return len(self.path)

    @property
    def branch(self) -> str:
        return self.path[:2][-1]


@dataclass(frozen=True)
class Meaning:
    """What an alias or a scheme's native label stands for. With no entity, `reason` says why.

    `covers` names the special categories that the label includes, and `also` the other entities that the scheme
    uses the label for. Each name stands for its whole subtree.
    """

    label: str
    entity: str | None
    reason: str = ""
    covers: tuple[str, ...] = ()
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Crosswalk:
    """One scheme's labels. `rows` holds every native spelling; in every other field a label is folded.

    docs/taxonomy.md describes the fields, which are the keys of a crosswalk's file.
    """

    name: str
    title: str
    source: str
    complete: str
    rows: tuple[Meaning, ...]
    detect_with: Mapping[str, frozenset[str]]
    distinctive: frozenset[str]
    common: frozenset[str]
    countries: Mapping[str, str]  # label → the ISO code of the one country that the label is for
    narrower: Mapping[str, tuple[str, ...]]  # label → the entities below its own that the label holds whole
    prefer: tuple[str, ...]

    @cached_property
    def meanings(self) -> Mapping[str, Meaning]:
        return {fold(meaning.label): meaning for meaning in self.rows}


@dataclass(frozen=True)
class Scheme:
    """A crosswalk that may not have been read yet. `may_hold` rules a folded label out without parsing the file."""

    read: Callable[[], Crosswalk]
    may_hold: Callable[[str], bool]
    is_built_in: bool


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """The hierarchy, with the team's own files applied.

    `known_names` is the part of `names` that has been read already, and has at least the entities' own.
    `stand_for` holds each pair of entities that stand for each other.
    `span_forms` holds the `record` and `shapes` keys of the team's files, for the span reader.
    """

    version: str
    entities: Mapping[str, Entity]
    known_names: Mapping[str, Meaning]
    read_names: Callable[[], Mapping[str, Meaning]]
    sources: Mapping[str, Scheme]
    lexicon: Callable[[], Lexicon]
    stand_for: tuple[tuple[str, str], ...]
    general_identifier: Entity | None  # None if a team's own file has taken the name
    span_forms: tuple[Mapping[str, Node], ...]

    @property
    def names(self) -> Mapping[str, Meaning]:
        """Every entity name and alias, under its folded form."""
        return self.read_names()

    def _meaning(self, name: str) -> Meaning | None:
        key = fold(name)
        return self.known_names.get(key) or self.names.get(key)

    @property
    def schemes(self) -> tuple[str, ...]:
        return tuple(sorted(self.sources))

    def find(self, name: str) -> Entity | None:
        """The entity with this name or alias, without guessing."""
        meaning = self._meaning(name)
        if meaning is None or meaning.entity is None:
            return None
        return self.entities[meaning.entity]

    def covers(self, label: str) -> tuple[str, ...]:
        """The special categories that an entity name or alias is declared to include."""
        meaning = self._meaning(label)
        return meaning.covers if meaning else ()

    def aliases(self, entity: str) -> tuple[str, ...]:
        labels = (meaning.label for meaning in self.names.values() if meaning.entity == entity)
        return tuple(label for label in labels if label != entity)

    def children(self, entity: str) -> tuple[str, ...]:
        path = self.entities[entity].path
        return tuple(other.name for other in self.entities.values() if other.path[:-1] == path)

    def stand_ins(self, entity: str, locked_version: str) -> tuple[str, ...]:
        """The entities that schemes use for the same thing as this one, best first.

        The first version had none, and a lockfile that was locked with that version keeps its scores.
        """
        if locked_version == FIRST_VERSION:
            return ()
        pairs = (pair for pair in self.stand_for if entity in pair)
        return tuple(name for pair in pairs for name in pair if name != entity)

    def crosswalk(self, name: str) -> Crosswalk:
        if name in self.sources:
            return self.sources[name].read()
        for known, scheme in self.sources.items():
            if fold(known) == fold(name):
                return scheme.read()
        raise InputError(f"there is no scheme `{name}`", f"The schemes are: {', '.join(self.schemes)}, or none.")
