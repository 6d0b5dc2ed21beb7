"""Tells the columns of a CoNLL file with no header apart, by what their first cells hold."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from presidio_map.read.columns import TAG_PATTERN, known_cells

_TAG_IN_ANY_CASE = re.compile(r"[BIELSU]-\S+|[BIO]", re.IGNORECASE)
_CLASS_ID = re.compile(r"(LABEL_)?(\d\d?|-100)")
_CAPITALS = re.compile(r"[A-Z][A-Z_-]+")
_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}")
_FRACTION = re.compile(r"-?\d*[.,]\d+(e-?\d+)?|-?\d+e-\d+", re.IGNORECASE)
_EMPTY = ("", "_", "-")
WORD_RANGE = r"^\d+[-.]\d+$"  # in an index, the line of a token that has several words, or of a word left unsaid


@dataclass(frozen=True)
class SampledColumn:
    """One column's cells in the file's first sentences."""

    place: int  # from 0
    sentences: Sequence[Sequence[str]]

    @cached_property
    def cells(self) -> list[str]:
        return [cell for sentence in self.sentences for cell in sentence]

    @cached_property
    def distinct(self) -> Counter[str]:
        return Counter(self.cells)

    @cached_property
    def entity_names(self) -> set[str]:
        """The labels without their tags, and without `O`."""
        return {re.sub(r"^[BIELSU]-", "", cell.upper()) for cell in self.distinct} - {"O", ""}

    @cached_property
    def has_tags(self) -> bool:
        """A fifth of the filled cells are `O` or have a tag. In the first column, where tokens are usual, all are."""
        tagged = sum(times for cell, times in self.distinct.items() if _is_tag(cell))
        if self.place == 0:
            return tagged > 0 and all(_is_tag(cell) or _CAPITALS.fullmatch(cell) for cell in self.distinct)
        filled = sum(times for cell, times in self.distinct.items() if cell not in _EMPTY)
        return tagged > 0 and 5 * tagged >= filled

    @property
    def is_chunks(self) -> bool:
        """Phrases such as `B-NP`, which CoNLL-2003 tags as it does entities."""
        return bool(self.entity_names) and {name.lower() for name in self.entity_names} <= known_cells("chunks")

    @property
    def is_parts_of_speech(self) -> bool:
        """No `O`, and at least a third of the cells are nouns or the like."""
        usual = sum(times for cell, times in self.distinct.items() if cell.lower() in known_cells("parts_of_speech"))
        return "O" not in self.distinct and 3 * usual >= len(self.cells)

    @cached_property
    def is_index(self) -> bool:
        """Whole numbers that rise through each sentence: the tokens' numbers, or their offsets."""
        has_risen = False
        for sentence in self.sentences:
            cells = [cell for cell in sentence if not re.match(WORD_RANGE, cell)]
            if not cells or not all(map(_WHOLE_NUMBER.fullmatch, cells)):
                return False
            for before, after in pairwise(map(int, cells)):
                is_new_sentence = after <= 1 and before > 2  # in a file with no empty lines
                if after <= before and not is_new_sentence:
                    return False
                has_risen = True
        return has_risen

    @property
    def is_confidence(self) -> bool:
        numbers = [cell for cell in self.distinct if cell.lower() not in (*_EMPTY, "na", "nan")]
        has_fraction = any(map(_FRACTION.fullmatch, numbers))
        return has_fraction and all(_FRACTION.fullmatch(cell) or _WHOLE_NUMBER.fullmatch(cell) for cell in numbers)

    @property
    def is_marks(self) -> bool:
        return {cell.lower() for cell in self.distinct} <= known_cells("marks")

    @property
    def is_surely_no_labels(self) -> bool:
        """Even where the user says so. Marks such as `yes` and `no` could be."""
        is_punctuation = self.is_marks and not any(map(str.isalpha, self.distinct))
        return is_punctuation or self.is_confidence or (self.is_index and len(self.cells) > 3)

    @property
    def could_be_untagged_labels(self) -> bool:
        has_few_values = 1 < len(self.distinct) <= max(len(self.cells) // 2, 2)
        return has_few_values and not self.is_surely_no_labels and not self.is_one_value_a_sentence

    @property
    def is_one_value_a_sentence(self) -> bool:
        """As a document's name or an annotator's id is."""
        has_long_sentence = any(len(sentence) > 1 for sentence in self.sentences)
        return has_long_sentence and all(len(set(sentence)) == 1 for sentence in self.sentences)

    @property
    def is_class_ids(self) -> bool:
        return all(map(_CLASS_ID.fullmatch, self.distinct))

    @property
    def is_capitals(self) -> bool:
        return all(map(_CAPITALS.fullmatch, self.distinct))

    @property
    def looks_like_labels(self) -> bool:
        class_ids = sum(times for cell, times in self.distinct.items() if _CLASS_ID.fullmatch(cell))
        return self.has_tags or self.is_capitals or 5 * class_ids >= len(self.cells)


def _is_tag(cell: str) -> bool:
    return bool(re.match(TAG_PATTERN, cell) or _TAG_IN_ANY_CASE.fullmatch(cell))


def label_columns(columns: Sequence[SampledColumn], has_id_table: bool) -> list[SampledColumn]:
    """The columns that hold labels, in order. With `has_id_table`, the user has said that some hold class ids."""
    tagged = [column for column in columns if column.has_tags]
    if len(tagged) > 1 and all(column.has_tags or not _may_hold_tokens(column) for column in columns):
        tagged = [column for column in tagged if column.place > 0]  # the tokens themselves look like tags
    is_only_the_first = [column.place for column in tagged] == [0]
    if not tagged or (is_only_the_first and not _has_words_after_the_first(columns)):
        return [column for column in columns[1:] if _may_hold_labels(column, has_id_table)]
    if not all(column.is_chunks for column in tagged):
        tagged = [column for column in tagged if not column.is_chunks]
    places = {column.place for column in tagged}
    places |= {column.place for column in columns[1:] if _is_labels_beside_tags(column, tagged, has_id_table)}
    return [column for column in columns if column.place in places]


def _has_words_after_the_first(columns: Sequence[SampledColumn]) -> bool:
    return any(_may_hold_tokens(column) and not column.looks_like_labels for column in columns[1:])


def _may_hold_labels(column: SampledColumn, has_id_table: bool) -> bool:
    """In a file with no tags at all, any column may hold labels that is not something else."""
    if has_id_table and column.is_class_ids:
        return True
    is_long_index = column.is_index and len(column.cells) > 2
    return not (is_long_index or column.is_confidence or column.is_marks)


def _is_labels_beside_tags(column: SampledColumn, tagged: Sequence[SampledColumn], has_id_table: bool) -> bool:
    """Beside a column of tags, one with none must show that it holds labels."""
    if column.has_tags or column.is_confidence:
        return False
    if column.is_class_ids:
        return has_id_table or _is_surely_class_ids(column)
    outside = [cell for cell in column.distinct if cell.lower() in known_cells("outside")]
    names = [cell for cell in column.distinct if cell not in (*outside, *_EMPTY)]
    if not any(map(str.isalpha, "".join(names))):
        return False
    tagged_names = {name for other in tagged for name in other.entity_names}
    shared_names = [name for name in names if name.upper() in tagged_names]
    is_mostly_shared = 2 * len(shared_names) >= len(names)
    is_mostly_outside = 2 * sum(column.distinct[cell] for cell in outside) > len(column.cells)
    if is_mostly_shared or is_mostly_outside:
        return True
    if outside:
        return all(map(_CAPITALS.fullmatch, names))
    is_parts_of_speech = {name.lower() for name in names} <= known_cells("parts_of_speech")
    is_all_entities = not any("O" in other.distinct for other in tagged)
    return is_all_entities and column.is_capitals and not is_parts_of_speech


def _is_surely_class_ids(column: SampledColumn) -> bool:
    """Mostly 0, which is `O`. A column of 0 and 1 alone may as well say whether a space follows."""
    if any(cell.startswith("LABEL_") for cell in column.distinct):
        return True
    is_other_numbers = column.is_index or column.is_one_value_a_sentence or column.distinct.keys() <= {"0", "1"}
    return column.distinct["0"] == max(column.distinct.values()) and not is_other_numbers


def _may_hold_tokens(column: SampledColumn) -> bool:
    is_mark = column.place > 0 and column.is_marks
    return not (is_mark or column.is_index or column.is_confidence or column.is_one_value_a_sentence)


def token_column(others: Sequence[SampledColumn]) -> SampledColumn | None:
    """Among the columns that hold no labels, the first that is not an index or the like."""
    first = others[0] if others else None
    return next(filter(_may_hold_tokens, others), first)
