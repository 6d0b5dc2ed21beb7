"""The words that labels are made of, and the rules that combine them, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

ENGLISH = "en"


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
        return next((self.beside[name] for name in reversed(path) if name in self.beside), False)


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
    endings: Mapping[str, tuple[tuple[str, str], ...]]  # ending → each language, and what replaces it in the stem
    head_first: frozenset[str]
    compounding: frozenset[str]
    kinds: Mapping[str, frozenset[str]]  # sense → itself, and all that it is a kind of
    asides: Mapping[str, tuple[Aside, ...]]
    rules: Mapping[str, list[Rule]]  # by the first of their kinds
    countries: frozenset[str]
    country_codes: frozenset[str]
    identifiers: Aside  # the entities that a three-letter country code may stand beside

    @cached_property
    def english(self) -> Mapping[str, list[str]]:
        """The English words that have a meaning, by their first letter."""
        grouped: dict[str, list[str]] = {}
        for key, glosses in self.words.items():
            if glosses.get(ENGLISH, (UNKNOWN,)) != (UNKNOWN,):
                grouped.setdefault(key[0], []).append(key)
        return grouped

    def is_a(self, sense: Sense, kind: str) -> bool:
        return kind in self.kinds[sense.name]
