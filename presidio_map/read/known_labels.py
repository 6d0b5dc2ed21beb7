"""Tells a label from a cell that may be text. Labels reach the lockfile, and text must not."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

from presidio_map._util.yaml.nodes import Node
from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.identify.glossing import MAX_LENGTH, tokenize
from presidio_map.core.identify.identity import Tier
from presidio_map.core.identify.tiers import identify
from presidio_map.core.lock import Lock
from presidio_map.core.tags import OUTSIDE, is_outside, readings
from presidio_map.read.columns import known_cells
from presidio_map.taxonomy.hierarchy import Taxonomy, flatten, fold
from presidio_map.taxonomy.load import load_taxonomy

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

        if _SPELLED_AS_A_LABEL.fullmatch(spelling) is None:
            return False
        has_label_words = all(len(word) == 1 or is_label_word(word, self.taxonomy) for word in label_words(spelling))
        return has_label_words and identify(spelling, self.taxonomy).tier is not Tier.UNRESOLVED

    def _is_in_a_scheme(self, keys: Iterable[str]) -> bool:
        schemes = self.taxonomy.sources.values()
        return any(scheme.may_hold(key) and key in scheme.read().meanings for key in keys for scheme in schemes)


def label_test(context: ReadContext | None) -> KnownLabels:
    """The job's own test, or else one that knows the built-in taxonomy alone."""

    if context is not None and context.is_label is not None:
        return context.is_label
    return KnownLabels(load_taxonomy())


def label_words(label: str) -> tuple[str, ...]:
    """The words of a label, with case and accents folded away. Of a very long one, those at its two ends."""

    if len(label) <= MAX_LENGTH:
        return tokenize(label)
    return tokenize(label[:MAX_LENGTH]) + tokenize(label[-MAX_LENGTH:])


def is_label_word(word: str, taxonomy: Taxonomy | None = None) -> bool:
    """Whether labels are made of this word, as of `code` and `home`. A country may be where someone lives."""

    lexicon = (taxonomy or load_taxonomy()).lexicon()
    return word in lexicon.words and word not in lexicon.countries


def _spellings(cell: str) -> list[str]:
    """The cell, and what is left of it without a position tag."""
    cell = cell.strip()
    return [cell, *(reading.label for reading in readings(cell))]


def _is_mark(cell: str) -> bool:
    """Padding, a word for "no entity", a tagged `O`, a single letter or punctuation alone."""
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


# Finds an unknown label that was copied from its document, in tables and spans alike.
#
# Labels reach the lockfile and the report, and text must not. `PERSON (Ines Varga)` and `[VARGA]` are such copies.
# A team's `LOCKER` is none, though its documents may say "locker": other documents show that.


COPIED = "holds a part of its document's text"
# A label of a team's own may meet its name in what it marks, as `drug` does. It passes at one time in so many.
RARE = 10
MOST_DOCUMENTS = 20  # for each label. Its first documents tell whether it comes from them.

_LONG = 4  # a piece of this length is no accident, even inside a word


@dataclass
class Use:
    """A document that has the label. `marked` is what the label stands on there, and `place` where it first does."""

    text: str
    marked: str
    place: int


class LabelUses:
    """The first documents of each label of one side. `B-DRUG` and `I-DRUG` are one label."""

    def __init__(self) -> None:
        self._uses: dict[str, dict[Hashable, Use]] = defaultdict(dict)

    def add(self, cell: str, document: Hashable, use: Use) -> None:
        known = self._uses[untagged(cell)].setdefault(document, use)
        if known is not use:
            known.marked += f" {use.marked}"

    def has_enough(self, cell: str) -> bool:
        return len(self._uses.get(untagged(cell), ())) >= MOST_DOCUMENTS

    def first_copy(self, gold: LabelUses, is_label: LabelTest) -> Use | None:
        """Where a label that nothing vouches for holds text. `gold` may be this very side."""
        gold_documents: dict[str, set[Hashable]] = defaultdict(set)
        for label, uses in gold._uses.items():
            gold_documents[fold(label)].update(uses)
        for label, uses in self._uses.items():
            in_gold = gold_documents[fold(label)]
            if len(in_gold) > 1 or is_label(label):
                continue
            pieces = _Pieces(label, is_label)
            doubted = [use for document, use in uses.items() if in_gold <= {document}]
            in_marked = [use for use in doubted if pieces.are_in_marked(use.marked)]
            if len(in_marked) * RARE > len(uses):
                return in_marked[0]
            # One document that lacks the words may be a slip. Two show that the label doesn't come from them.
            in_text = [use for use in doubted if pieces.are_in_text(use.text)]
            if in_text and len(uses) - len(in_text) < 2:
                return in_text[0]
        return None


def untagged(cell: str) -> str:
    cell = cell.strip()
    return next((reading.label for reading in readings(cell) if reading.joint == "-"), cell)


class _Pieces:
    """A label's words, to be looked for in a text in any case and with any accents."""

    def __init__(self, label: str, is_label: LabelTest) -> None:
        self._label, self._is_label = label, is_label
        self._words = label_words(label)
        self._pieces = list(_pieces_of(self._words))

    def are_in_marked(self, marked: str) -> bool:
        """Here a part of a word counts too. Only a word that is itself a label, such as `street`, doesn't."""
        flat = flatten(marked)
        squashed = re.sub(r"[\W_]+", "", flat)
        shared = [piece for piece in self._pieces if _has(flat, piece) or (len(piece) >= _LONG and piece in squashed)]
        glued = "".join(self._words)
        shared += [word for word in label_words(marked) if len(word) >= _LONG and word in glued]
        return any(piece.isdigit() or not self._is_harmless(piece) for piece in shared)

    def are_in_text(self, text: str) -> bool:
        """Here the words that labels are made of, such as `code`, count only if the whole label is there.

        One that is made of the words of entities' names must be there in capitals: `TICKET` is no copy of "Ticket".
        """
        if len(self._label) >= _LONG and self._label in text:
            return True
        if _words_of_entities().issuperset(self._label.split("_")):
            return _has(text, self._label)
        flat = flatten(text)
        if _has(flat, flatten(self._label)):
            return True
        shared = (piece for piece in self._pieces if _has(flat, piece))
        return any(len(piece) > 2 if piece.isdigit() else not is_label_word(piece) for piece in shared)

    def _is_harmless(self, word: str) -> bool:
        return self._is_label(word) or (len(word) == 2 and word.isascii() and is_label_word(word))


@cache
def _words_of_entities() -> frozenset[str]:
    return frozenset(word for name in load_taxonomy().entities for word in name.split("_"))


def _pieces_of(words: tuple[str, ...]) -> Iterator[str]:
    """The words of two characters or more. In Chinese, where each character comes as a word, each two in a row."""
    yield from (word for word in words if len(word) > 1)
    for pair in map("".join, pairwise(words)):
        if len(pair) == 2 and _is_caseless(pair):
            yield pair


def _is_caseless(word: str) -> bool:
    """Most scripts that have no capitals also run words together, or attach prefixes to them."""
    return not word.isascii() and word.upper() == word.lower()


def _has(text: str, piece: str) -> bool:
    """Whether the piece stands in the text as a whole word or number."""
    if piece not in text:
        return False
    same_kind = r"\d" if piece.isdigit() else r"[^\W\d_]"
    return _is_caseless(piece) or re.search(rf"(?<!{same_kind}){re.escape(piece)}(?!{same_kind})", text) is not None
