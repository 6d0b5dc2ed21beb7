"""The hierarchy and its crosswalks as plain values. The core imports this, so it reads nothing itself."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from presidio_map.errors import InputError

if TYPE_CHECKING:
    from presidio_map.taxonomy.lexicon import Lexicon

ROOT = "PII"
NO_SCHEME = "none"  # the name that turns detection off

_DELIMITERS = re.compile(r"[\s_\-./:\\\u00ad\u00b7\u200b-\u200d\u2010-\u2015\u2060\u2212\u30fb\ufeff]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Letters whose stroke or ligature Unicode doesn't decompose.
_LETTERS = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe"})


def flatten(text: str) -> str:
    """`text` with its case, accents and width folded away."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()))
    return unicodedata.normalize("NFC", bare).translate(_LETTERS)


def fold(label: str) -> str:
    """The spelling by which labels are compared: flattened, and with no delimiters."""
    return _DELIMITERS.sub("", flatten(label)) or label


@dataclass(frozen=True)
class Entity:
    """`article9` and `hipaa` name the category, or are empty. A name in `covers` stands for its whole subtree."""

    name: str
    description: str
    path: tuple[str, ...]
    refinement: bool = False
    article9: str = ""
    hipaa: str = ""
    needs_evidence: bool = False
    covers: tuple[str, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.path)

    @property
    def branch(self) -> str:
        return self.path[:2][-1]


@dataclass(frozen=True)
class Meaning:
    """What an alias or a scheme's native label stands for. With no entity, `reason` says why."""

    label: str
    entity: str | None
    reason: str = ""
    covers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Crosswalk:
    """`rows` holds every native spelling, and `meanings` finds one by its folded form.

    A column with a key of `detect_with` is of this scheme only if it has one of that key's labels too. All are folded.
    """

    name: str
    title: str
    source: str
    complete: str
    rows: tuple[Meaning, ...]
    detect_with: Mapping[str, frozenset[str]]

    @cached_property
    def meanings(self) -> Mapping[str, Meaning]:
        return {fold(row.label): row for row in self.rows}


@dataclass(frozen=True)
class Scheme:
    """A crosswalk that may not have been read yet. `may_hold` rules a folded label out without parsing it."""

    read: Callable[[], Crosswalk]
    may_hold: Callable[[str], bool]


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """`names` holds every entity name and alias under its folded form."""

    version: str
    entities: Mapping[str, Entity] = field(repr=False)
    names: Mapping[str, Meaning] = field(repr=False)
    sources: Mapping[str, Scheme] = field(repr=False)
    lexicon: Callable[[], Lexicon] = field(repr=False)

    @property
    def schemes(self) -> tuple[str, ...]:
        return tuple(sorted(self.sources))

    def find(self, name: str) -> Entity | None:
        """The entity with this name or alias, without guessing."""
        meaning = self.names.get(fold(name))
        return self.entities[meaning.entity] if meaning and meaning.entity else None

    def covers(self, label: str) -> tuple[str, ...]:
        """The special categories that an entity name or alias is declared to include."""
        meaning = self.names.get(fold(label))
        return meaning.covers if meaning else ()

    def aliases(self, entity: str) -> tuple[str, ...]:
        return tuple(name.label for name in self.names.values() if name.entity == entity and name.label != entity)

    def crosswalk(self, name: str) -> Crosswalk:
        for known, scheme in self.sources.items():
            if fold(known) == fold(name):
                return scheme.read()
        raise InputError(f"there is no scheme `{name}`", f"The schemes are: {', '.join(self.schemes)}, or none.")
