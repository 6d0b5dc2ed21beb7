"""The words that labels are made of, and the rules that combine them, as plain values."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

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
