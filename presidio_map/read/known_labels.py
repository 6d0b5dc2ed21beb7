"""Tells a label from a cell that may be text. Labels reach the lockfile, and text must not."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from presidio_map.core.tags import OUTSIDE, is_outside, readings
from presidio_map.taxonomy.model import Taxonomy, fold

if TYPE_CHECKING:
    from presidio_map._util.yaml.nodes import Node
    from presidio_map.core.decisions.model import Decisions
    from presidio_map.core.lock import Lock


LabelTest = Callable[[str], bool]

_CLASS_ID = re.compile(r"LABEL_\d+|-100(\.0)?|-?\d\d?([.,]0+)?|NaN", re.ASCII)
_SPELLED_AS_A_LABEL = re.compile(r"[A-Z]+([ _-][A-Z]+)*\d?|[A-Za-z]+(_[A-Za-z]+)+")


@dataclass(frozen=True)
class KnownLabels:
    """The taxonomy, with a team's `extend` files, and the labels that the lockfile names."""

    taxonomy: Taxonomy
    named: frozenset[str] = frozenset()  # folded
    mapped: frozenset[str] = frozenset()  # folded: those that a decision maps to an entity
    knows_all: bool = False

    @classmethod
    def of(cls, taxonomy: Taxonomy, decisions: Decisions, lock: Lock | None) -> KnownLabels:
        labels = [override.label for override in decisions.overrides]
        labels += [acceptance.label for acceptance in decisions.accepted]
        if lock is not None:
            labels += lock.labels()
        spellings = (spelling for label in labels for spelling in _spellings(label))
        mapped = (override.label for override in decisions.overrides if override.target not in (None, OUTSIDE))
        return cls(taxonomy, frozenset(map(fold, spellings)), frozenset(map(fold, mapped)))

    def undecided(self, cells: Iterable[str]) -> set[str]:
        """A word such as `NULL` stands for nothing, unless the user has said that it is a label."""
        return {cell for cell in cells if self.mapped.isdisjoint(map(fold, _spellings(cell)))}

    def __call__(self, cell: str) -> bool:
        """False for a cell that nothing vouches for: a team's new label, or text.

        The quickest tests come first, since nearly every label of a clean file passes them.
        """
        spellings = _spellings(cell)
        keys = [fold(spelling) for spelling in spellings]
        if self.knows_all or is_outside(cell) or any(key in self.named or key in self.taxonomy.names for key in keys):
            return True
        if _CLASS_ID.fullmatch(spellings[0]) or _is_mark(spellings[0]):
            return True
        return any(map(self._is_identified, spellings)) or self._is_in_a_scheme(keys)

    def _is_identified(self, spelling: str) -> bool:
        """A guess counts only for a label's spelling, and only if it has no word that may be a name.

        `ada@email.example` and `ADA_EMAIL` both have a word that the taxonomy knows.
        """
        from presidio_map.core.identify.model import Tier
        from presidio_map.core.identify.tiers import identify

        if _SPELLED_AS_A_LABEL.fullmatch(spelling) is None:
            return False
        has_label_words = all(len(word) == 1 or is_label_word(word, self.taxonomy) for word in label_words(spelling))
        return has_label_words and identify(spelling, self.taxonomy).tier is not Tier.UNRESOLVED

    def _is_in_a_scheme(self, keys: Iterable[str]) -> bool:
        schemes = self.taxonomy.sources.values()
        return any(scheme.may_hold(key) and key in scheme.read().meanings for key in keys for scheme in schemes)


def label_test(context: ReadContext | None) -> KnownLabels:
    """The job's own test, or else one that knows the built-in taxonomy alone."""
    from presidio_map.taxonomy.load import load_taxonomy

    if context is not None and context.is_label is not None:
        return context.is_label
    return KnownLabels(load_taxonomy())


def label_words(label: str) -> tuple[str, ...]:
    """The words of a label, with case and accents folded away. Of a very long one, those at its two ends."""
    from presidio_map.core.identify.glossing import MAX_LENGTH, tokenize

    if len(label) <= MAX_LENGTH:
        return tokenize(label)
    return tokenize(label[:MAX_LENGTH]) + tokenize(label[-MAX_LENGTH:])


def is_label_word(word: str, taxonomy: Taxonomy | None = None) -> bool:
    """Whether labels are made of this word, as of `code` and `home`. A country may be where someone lives."""
    from presidio_map.taxonomy.load import load_taxonomy

    lexicon = (taxonomy or load_taxonomy()).lexicon()
    return word in lexicon.words and word not in lexicon.countries


def _spellings(cell: str) -> list[str]:
    """The cell, and what is left of it without a position tag."""
    cell = cell.strip()
    return [cell, *(reading.label for reading in readings(cell))]


def _is_mark(cell: str) -> bool:
    """Padding, a word for "no entity", a tagged `O`, a single letter or punctuation alone."""
    from presidio_map.read.columns import known_cells
    from presidio_map.read.labels import TAGGED_OUTSIDE, is_word_for, mask_marks

    if len(cell) == 1 or not any(map(str.isalnum, cell)):
        return cell.isascii()
    if TAGGED_OUTSIDE.fullmatch(cell) or is_word_for("empty", cell) or is_word_for("outside", cell):
        return True
    return cell.casefold() in known_cells("outside") | mask_marks("always")


@dataclass(frozen=True)
class ReadContext:
    """Make one for each job, and give it to every file that the job reads.

    `span_forms` has the `record` and `shapes` of a team's `extend` files.
    `is_label` says whether a spelling identifies as anything, or is named by the lockfile or an `extend` file.
    `kept` has what is read once for any number of models, such as a gold file.
    """

    span_forms: tuple[Mapping[str, Node], ...] = ()
    is_label: KnownLabels | None = None
    kept: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
