"""Opens a file with one side only, and finds its labels."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, is_usual_name
from presidio_map.read.formats import conll, excel
from presidio_map.read.formats.input_format import Contents, Folder, InputFormat
from presidio_map.read.formats.known import format_of, open_source
from presidio_map.read.known_labels import LabelTest, ReadContext, label_test
from presidio_map.read.labels import class_id, not_labels, read_class_names
from presidio_map.read.open import sample_of
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import SideSettings, catalog_of, key_path
from presidio_map.read.spans.layout import RecordKind, holds
from presidio_map.read.spans.reviews import is_task
from presidio_map.read.stream import Stream
from presidio_map.write.translate.cells import TokenLabels
from presidio_map.write.translate.spans import SpanFinder, SpanSurvey, rewritten_text

_RARE = 10  # a team's label may be its own text in at most one span of so many, as `drug` may
_NOT_FOR_ONE_SIDE = {
    "gold": "Translate the gold and the predictions one at a time.",
    "join": "Leave it out: nothing is joined.",
    "annotator": "Leave it out: every annotator's spans are translated.",
    "skip_bad_records": "Mend the bad records: one that was skipped would keep its old labels.",
}


@dataclass(frozen=True)
class SpanLabels:
    """`names` takes each label as it is written to itself, or a class id to its name."""

    finder: SpanFinder
    survey: SpanSurvey
    names: dict[str, str]

    @property
    def counts(self) -> Mapping[str, int]:
        counts: Counter[str] = Counter()
        for label, number in self.survey.counts.items():
            counts[self.names[label]] += number
        return counts


@dataclass(frozen=True)
class LabelledFile:
    source: Stream | Folder
    format: InputFormat[Any]
    records: Records
    options: ReadOptions
    labels: TokenLabels | SpanLabels

    @property
    def unit(self) -> str:
        """What `labels.counts` counts."""
        return "token" if isinstance(self.labels, TokenLabels) else "span"

    @property
    def remarks(self) -> list[str]:
        if isinstance(self.labels, TokenLabels):
            others = [] if self.labels.other_side is None else [self.labels.other_side]
        else:
            others = sorted(self.labels.finder.unread)
        return [f"The labels in {listed(others)} stay as they are."] if others else []


def open_labelled(given: Path | str, read: ReadOptions, context: ReadContext) -> LabelledFile:
    """The file is read as predictions are, whichever side it holds, since those need no text and no gold."""
    options = _for_one_side(read)
    source = open_source(given, options, Side.PREDICTED)
    input_format = format_of(source, options)
    if input_format is excel.FILE:
        raise source.error("is a workbook, whose sheets and styles can't be kept", "Save the sheet as CSV.")
    contents = input_format.read(source, options, Side.PREDICTED)
    settings = SideSettings(Side.PREDICTED, options, catalog_of(context))
    is_named = options.prediction_column is not None
    labels: TokenLabels | SpanLabels
    if _holds_spans(contents, settings, context):
        labels = _read_spans(contents.records, settings, label_test(context))
    else:
        labels = TokenLabels.read(contents.table(), options, label_test(context))
        if labels.other_side is not None and not is_named:
            raise _two_sides(source.name, [labels.other_side, labels.column])
        if input_format is conll.FILE and labels.table.remarks and not is_named:
            _refuse_two_conll_sides(source, options)
    return LabelledFile(source, input_format, contents.records, options, labels)


def _for_one_side(read: ReadOptions) -> ReadOptions:
    """An option of either side names the one side that there is."""
    for name, fix in _NOT_FOR_ONE_SIDE.items():
        if getattr(read, name):
            raise InputError(f"{option(name)} doesn't go with {job('translate')}", fix)
    for gold, predicted in (("annotation_column", "prediction_column"), ("gold_ids", "prediction_ids")):
        if getattr(read, gold) is not None and getattr(read, predicted) is not None:
            raise InputError(f"{option(gold)} and {option(predicted)} name two sides", "Translate one at a time.")
    column = read.annotation_column or read.prediction_column
    ids = read.gold_ids or read.prediction_ids
    return replace(read.for_gold(), annotation_column=None, prediction_column=column, gold_ids=ids, prediction_ids=ids)


def _two_sides(name: str, columns: list[str]) -> InputError:
    fix = f"Name the one to translate, as in {option('annotation_column', columns[0])}."
    fix += f" For the gold beside predictions, {job('export')} maps both."
    return InputError(f"has labels in {listed(columns, ' and ')}", fix, file=name)


def _refuse_two_conll_sides(source: Any, options: ReadOptions) -> None:
    try:
        table = conll.FILE.read(source, options, Side.BOTH).table()
    except InputError:
        return
    numbers = [str(table.file_columns.index(role) + 1) for role in ("annotation", "prediction")]
    raise _two_sides(source.name, numbers)


def _holds_spans(contents: Contents, settings: SideSettings, context: ReadContext) -> bool:
    records = contents.records
    sample = sample_of(records, context)
    kind = holds(sample, settings.options, Side.PREDICTED, context)
    if kind in (RecordKind.SPANS, RecordKind.TOKENS):
        return kind is RecordKind.SPANS

    # The records have lists of tags beside spans, or a string that is either a label or the text again.
    finder = SpanFinder(settings)
    try:
        if any(map(finder.has_rewritten_text, sample)):
            if any(is_usual_name("token", key) and isinstance(cell, str) for key, cell in sample[0].items()):
                return False
            raise rewritten_text()
        columns = {str(found.column) for record in sample for found in finder.lists_in(record)}
    except InputError as fault:
        raise records.error(fault.cause, fault.fix) from None
    has_ids_of_predictions = any(is_task(record, "predictions") for record in sample)  # which are no class ids
    if columns and settings.options.prediction_column is None and not has_ids_of_predictions:
        fix = f"Name the one to translate, as in {option('annotation_column', min(columns))}, and then the other."
        raise records.error(f"has its labels both as spans in {listed(sorted(columns))} and as lists of tags", fix)
    return bool(columns)


def _read_spans(records: Records, settings: SideSettings, is_label: LabelTest) -> SpanLabels:
    finder, survey = SpanFinder(settings), SpanSurvey(settings)
    label_fix = f"Name the key that holds the label with {option('label_key')}."
    for place, value in records.read():
        try:
            for found in finder.lists_in(value):
                survey.add(found)
        except InputError as fault:
            raise records.error(fault.cause, fault.fix, place) from None
        if survey.has_too_many_labels:
            break
    if not finder.has_found_a_key:
        raise records.error("has no list of spans", f"Name its key with {option('annotation_column')}.")
    if len(survey.columns) > 1 and (records.table is not None or finder.has_both_sides(survey.columns)):
        raise _two_sides(records.name, sorted(survey.columns))
    problem = not_labels(survey.counts.keys())
    if problem is not None:
        raise records.error(problem[1], label_fix)
    for label, echoes in survey.echoes.items():
        if echoes * _RARE > survey.counts[label] and not is_label(label):
            fix = f"{label_fix} If it really is a label, name it under `overrides` in the lockfile."
            raise records.error("has a span whose label is its own text", fix)
    return SpanLabels(finder, survey, _class_names(records, survey))


def _class_names(records: Records, survey: SpanSurvey) -> dict[str, str]:
    """From the user's table, or else from a Parquet file's own metadata."""
    stored = records.table.class_names if records.table else {}
    paths = (path for path in stored if path.partition(".")[0] in survey.columns)
    label_paths = [path for path in paths if key_path(path)[-1] in survey.label_keys]
    own_names = stored[label_paths[0]] if label_paths else ()
    table = read_class_names(survey.settings.options.prediction_ids, own_names)
    names = {}
    for label in survey.counts:
        number = class_id(label) if table else None
        if number is not None and number not in table:
            raise records.error("has a class id that its table of names lacks", "Give the table that made these ids.")
        names[label] = label if number is None else table[number]
    return names
