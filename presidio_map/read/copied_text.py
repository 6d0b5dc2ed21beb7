"""Finds an unknown label that was copied from its document, in tables and spans alike.

Labels reach the lockfile and the report, and text must not. `PERSON (Ines Varga)` and `[VARGA]` are such copies.
A team's `LOCKER` is none, though its documents may say "locker": other documents show that.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from presidio_map.core.tags import readings
from presidio_map.read.known_labels import LabelTest, is_label_word, label_words
from presidio_map.taxonomy.model import flatten, fold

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
        """Here the words that labels are made of, such as `code`, count only if the whole label is there."""
        flat = flatten(text)
        if _has(flat, flatten(self._label)) or (len(self._label) >= _LONG and self._label in text):
            return True
        shared = (piece for piece in self._pieces if _has(flat, piece))
        return any(len(piece) > 2 if piece.isdigit() else not is_label_word(piece) for piece in shared)

    def _is_harmless(self, word: str) -> bool:
        return self._is_label(word) or (len(word) == 2 and word.isascii() and is_label_word(word))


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
