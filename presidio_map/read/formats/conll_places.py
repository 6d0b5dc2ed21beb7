"""Which column of a CoNLL file with no header plays which part, or why that can't be told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from presidio_map._util.caller import option
from presidio_map.core.tags import OUTSIDE
from presidio_map.errors import InputError
from presidio_map.read.columns import (
    ROLES,
    TAG_PATTERN,
    Side,
    column_number,
)
from presidio_map.read.formats.conll_columns import SampledColumn, label_columns, token_column
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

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
