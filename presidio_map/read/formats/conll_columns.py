"""Which column of a CoNLL file with no header plays which part, by what its first cells hold."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from presidio_map._util.caller import option
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.read.columns import (
    ROLES,
    TAG_PATTERN,
    Side,
    column_number,
    known_cells,
)
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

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


SUFFIXES = (".conll", ".conllu", ".bio", ".iob", ".iob2", ".bioes", ".bmes")
LABEL_ROLES = {Side.BOTH: ("annotation", "prediction"), Side.GOLD: ("annotation",), Side.PREDICTED: ("prediction",)}


@dataclass(frozen=True)
class Sample:
    """The first sentences, each as the fields of its lines."""

    source: Stream
    sentences: list[list[list[str]]]
    first_line: int
    is_tabbed: bool
    width: int

    @property
    def rows(self) -> list[list[str]]:
        return [fields for sentence in self.sentences for fields in sentence]

    def columns(self) -> list[SampledColumn]:
        """From the lines of the usual width. The others are refused once they are reached."""
        sentences = []
        for sentence in self.sentences:
            whole = [row for row in sentence if len(row) >= self.width and not "".join(row[self.width :]).strip()]
            if whole:
                sentences.append(whole)
        return [
            SampledColumn(place, [[row[place].strip() for row in sentence] for sentence in sentences])
            for place in range(self.width)
        ]

    def error(self, cause: str, fix: str) -> InputError:
        return self.source.error(cause, fix, self.first_line)


def find_places(
    sample: Sample, columns: Sequence[SampledColumn], options: ReadOptions, side: Side
) -> tuple[dict[str, int], list[str]]:
    """The place of the column that plays each part, from 0, and what the user should know about that choice."""
    has_id_table = options.gold_ids is not None or options.prediction_ids is not None
    labels = label_columns(columns, has_id_table)
    places = _given_places(sample, labels, options, side)
    wanted = [role for role in LABEL_ROLES[side] if role not in places]
    free = [column for column in labels if column.place not in places.values()]
    remarks: list[str] = []
    if wanted:
        _refuse_other_text(sample, free, len(wanted))
        _refuse_one_side(sample, free, len(wanted))
        chosen = free[-len(wanted) :]
        if "annotation" in wanted:
            _refuse_rival_gold(sample, free[: -len(wanted)], chosen[0])
        if len(wanted) == 2:
            _refuse_two_copies(sample, chosen, columns[chosen[-1].place + 1 :])
        places |= {role: column.place for role, column in zip(wanted, chosen, strict=True)}
        remarks = _about_other_columns(free[: -len(wanted)], columns[chosen[-1].place + 1 :], wanted)

    others = [column for column in columns if column.place not in places.values()]
    tokens = token_column(others)
    if "token" not in places and tokens is not None:
        places["token"] = tokens.place
    after_prediction = [column for column in others if column.place - 1 == places.get("prediction")]
    if after_prediction and after_prediction[0].is_confidence and after_prediction[0] is not tokens:
        places.setdefault("score", after_prediction[0].place)
    return places, remarks


def _about_other_columns(
    unused_labels: Sequence[SampledColumn], later: Sequence[SampledColumn], roles: Sequence[str]
) -> list[str]:
    """A word on each column that could have been the one to read."""
    remarks = []
    for column in unused_labels:
        if column.has_tags:
            number = str(column.place + 1)
            remarks.append(
                f"Column {number} holds labels too. To read it, give {option(f'{roles[0]}_column', number)}."
            )
    if roles[-1] == "prediction" and later and later[0].could_be_untagged_labels:
        number = str(later[0].place + 1)
        advice = f"If it holds the predictions, give {option('prediction_column', number)}."
        remarks.append(f"Column {number} was not taken for labels. {advice}")
    return remarks


def _given_places(sample: Sample, labels: Sequence[SampledColumn], options: ReadOptions, side: Side) -> dict[str, int]:
    """The columns that options give by number. With the gold apart, one option may be meant for the other file."""
    tagged_places = {column.place for column in labels if column.has_tags}
    places: dict[str, int] = {}
    for role in ROLES:
        number = column_number(getattr(options, f"{role}_column"))
        is_label_role = role in LABEL_ROLES[Side.BOTH]
        if number is None or (is_label_role and role not in LABEL_ROLES[side]):
            continue
        place = number - 1
        exists = 0 <= place < sample.width
        if side is not Side.BOTH and not is_label_role and (not exists or place in tagged_places):
            continue
        flag = option(f"{role}_column")
        if not exists:
            raise sample.error(f"has no column {number}", f"Give {flag} a number from 1 to {sample.width}.")
        if place in places.values():
            raise sample.error(f"column {number} is given for two parts", f"Give {flag} another number.")
        if is_label_role and place not in {column.place for column in labels}:
            _refuse_as_labels(sample, place, labels, flag, options)
        places[role] = place
    return places


def _refuse_as_labels(
    sample: Sample, place: int, labels: Sequence[SampledColumn], flag: str, options: ReadOptions
) -> None:
    """An option has named a column that doesn't look like labels. A miscount must not give a score."""
    columns = sample.columns()
    label_places = {column.place for column in labels if column.has_tags}
    if label_places and columns[place].is_surely_no_labels:
        fix = f"Columns count from 1, and column {max(label_places) + 1} has labels. Give {flag} that number."
        raise sample.error(f"column {place + 1} holds an index, confidences or marks, and no labels", fix)
    tokens = token_column([column for column in columns if column.place not in label_places])
    if options.token_column is None and tokens is not None and tokens.place == place:
        fix = (
            f"Columns count from 1. Give {flag} the labels' number, or name the tokens' with {option('token_column')}."
        )
        raise sample.error(f"column {place + 1} seems to hold the text, which must not be taken for labels", fix)


def _refuse_other_text(sample: Sample, labels: Sequence[SampledColumn], wanted: int) -> None:
    """With no header to go by, a column must look like labels, or words would be taken for them."""
    source = sample.source
    has_conll_suffix = source.suffix in SUFFIXES
    is_csv = source.suffix == ".csv" and not any("\t" in line for line in source.head.split("\n", 3)[:3])
    has_tags = any(column.has_tags for column in labels)
    has_labels = bool(labels) and (has_conll_suffix or labels[-1].looks_like_labels or has_tags)
    if is_csv or not has_labels:
        cause = "has no header that names its columns, and is not in CoNLL columns"
        raise sample.error(cause, _header_fix())
    if not has_conll_suffix and len(labels) >= wanted and _starts_with_names(labels[-wanted:]):
        raise sample.error("seems to have a header, but none of its names is known", _header_fix())


def _header_fix() -> str:
    flags = f"{option('annotation_column')} and {option('prediction_column')}"
    return f"Head the columns `annotation` and `prediction`, or name them with {flags}."


def _starts_with_names(labels: Sequence[SampledColumn]) -> bool:
    """Whether the first row has words where the rest have labels in capitals, as an unknown header would."""

    def is_word(cell: str) -> bool:
        return cell.upper() != cell and not re.match(TAG_PATTERN, cell)

    first = [column.cells[0] for column in labels]
    later = {cell for column in labels for cell in column.cells[1:]}
    are_names = len(set(first)) == len(first) and all(map(is_word, first))
    return are_names and bool(later) and not any(map(is_word, later))


def _refuse_one_side(sample: Sample, labels: Sequence[SampledColumn], wanted: int) -> None:
    if wanted < 2:
        return
    fix = f"Name the predictions' file, and give the gold's with {option('gold', 'FILE')}."
    if sample.width == 2:
        raise sample.source.error("has two columns, so it holds only the gold or only the predictions", fix)
    if len(labels) < 2 or _is_words_before_labels(*labels[-2:]):
        cause = f"seems to hold one side only: no column but number {labels[-1].place + 1} looks like labels"
        fix += f" If another column does hold labels, give its number to {option('annotation_column')}"
        raise sample.source.error(cause, f"{fix} or {option('prediction_column')}.")


def _is_words_before_labels(earlier: SampledColumn, last: SampledColumn) -> bool:
    """Beside tags, a column has already had to show that it holds labels."""
    is_words = not earlier.looks_like_labels and len(earlier.distinct) > 2
    return is_words and last.looks_like_labels and not last.has_tags


def _refuse_rival_gold(sample: Sample, earlier: Sequence[SampledColumn], gold: SampledColumn) -> None:
    """The column that was chosen as the gold may be a model's, or hold only the entities that are nested in others."""
    for rival in earlier:
        if rival.has_tags and rival.entity_names and rival.cells != gold.cells:
            cause = f"columns {rival.place + 1} and {gold.place + 1} could each hold the gold labels"
            raise sample.source.error(cause, f"Choose one, as in {option('annotation_column', str(rival.place + 1))}.")


def _refuse_two_copies(sample: Sample, chosen: Sequence[SampledColumn], later: Sequence[SampledColumn]) -> None:
    """Two columns that mark the same tokens may both be the gold, if a later one could hold the predictions."""
    gold, model = ([cell == OUTSIDE for cell in column.cells] for column in chosen)
    rival = next((column for column in later if column.could_be_untagged_labels), None)
    if rival is not None and gold == model:
        numbers = [str(column.place + 1) for column in (*chosen, rival)]
        cause = f"column {numbers[1]} may be a copy of the gold, and column {numbers[2]} could hold the predictions"
        flags = f"{option('annotation_column', numbers[0])} and {option('prediction_column', numbers[2])}"
        raise sample.source.error(cause, f"Name both sides, as in {flags}.")
