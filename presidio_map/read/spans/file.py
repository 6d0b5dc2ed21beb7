"""A file of span records, parsed once and kept in a spool."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter

import polars as pl

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import Catalog
from presidio_map.read.spans.choice import sides_of
from presidio_map.read.spans.fields import FieldTally, document_fields, scalars, strings
from presidio_map.read.spans.parse import Document, DocumentParser
from presidio_map.read.spans.rulers import TOKEN_BREAK
from presidio_map.read.spans.settings import COLUMN_OPTIONS, SPAN_NOUNS
from presidio_map.read.spans.spool import Spool
from presidio_map.read.spans.written import WrittenSpans

ROW = "\0row"  # a document's number in its file, from 0
TOKENS = "\0tokens"
OUTPUT = "\0output"
DOCUMENTS_PART = 0  # of a spool's entry
SPANS_PART = {Side.GOLD: 1, Side.PREDICTED: 2}

# A part ends as soon as it has so many of any of these.
_PART_DOCUMENTS = 5_000
_PART_CHARACTERS = 1_500_000
_PART_SPANS = 30_000
_INDEXED = ("id", "position", "line", "variant", "annotator")


class SpanFile:
    """`index` has a row for each document, with what a join needs. The spool has the rest, in parts.

    An entry of the spool is three frames: the documents, their gold spans and their predicted spans.
    `bad` has the rows that are set aside under `skip_bad_records`, by the side that is at fault.
    """

    def __init__(self, records: Records, side: Side, options: ReadOptions, catalog: Catalog) -> None:
        self.records, self.side, self.options = records, side, options
        self.parser = DocumentParser(side, options, catalog)
        self.notes = self.parser.notes
        self.spans = {
            Side.GOLD: WrittenSpans(self.parser.settings[Side.GOLD], side is not Side.PREDICTED, self._notes_on_gold()),
            Side.PREDICTED: WrittenSpans(self.parser.settings[Side.PREDICTED], False, self.notes),
        }
        self.fields = FieldTally()
        self.spool = Spool(records.name)
        self.part_starts = [0]  # the first row of each part, and then the number of rows
        self.index = pl.DataFrame()
        self.bad: dict[Side, dict[int, InputError]] = {Side.GOLD: {}, Side.PREDICTED: {}}
        self.is_cut_short = False
        self._has_sound_record = False

    def _notes_on_gold(self) -> Counter[str]:
        return Counter() if self.side is Side.PREDICTED else self.notes

    def __len__(self) -> int:
        return self.part_starts[-1]

    def parse(self, most: int | None = None) -> SpanFile:
        """With `most`, stop after so many documents: far more than the gold has can't be its results."""
        documents = self.parser.documents(self.records)
        indexes = [self._add(part) for part in _parts(islice(documents, most))]
        self.is_cut_short = next(documents, None) is not None
        if not indexes:
            raise self.records.error("has no records", "Check the step that wrote it.")
        self.index = pl.concat(indexes, how="vertical_relaxed")
        for side in sides_of(self.side):
            self._settle_missing_lists(side)
        return self

    def error(self, cause: str, fix: str, row: int) -> InputError:
        place, record = self.index.select("place", "record").row(row)
        return self._error_at(cause, fix, place, record)

    def place(self, row: int) -> str:
        place, record = self.index.select("place", "record").row(row)
        return f"record {record}" if self._numbers_records else self.records.place(place)

    def reject(self, side: Side, row: int, fault: InputError) -> None:
        """Refuse the file for one bad record, or set that record aside if the user has asked for that."""
        if not self.options.skip_bad_records:
            fix = self.with_way_past(fault.fix) if len(self) > 1 else fault.fix
            raise self.error(fault.cause, fix, row)
        self.bad[side].setdefault(row, fault)

    def with_way_past(self, fix: str) -> str:
        """Skipping is advised only once some record has been sound, since a fault in all of them is one of form."""
        if not self._has_sound_record:
            return fix
        return f"{fix} To go past bad records, give {option('skip_bad_records', True)}."

    @property
    def _numbers_records(self) -> bool:
        return self.parser.shares_places and self.records.has_lines

    def _error_at(self, cause: str, fix: str, place: int, record: int) -> InputError:
        if self._numbers_records:
            cause = f"{cause} (record {record})"
        return self.records.error(cause, fix, place)

    def _add(self, documents: Sequence[Document]) -> pl.DataFrame:
        """Spool one part, and return its rows of the index."""
        first = len(self)
        frames = {}
        for side, written in self.spans.items():
            lists = [_spans_to_read(document, side) for document in documents]
            frames[side], faults = written.read(lists, first)
            is_gold_fault = side is Side.GOLD and self.side is not Side.PREDICTED
            for row, fault in faults.items():
                setattr(documents[row - first], "gold_fault" if is_gold_fault else "predicted_fault", fault)
        self._reject_faulty(documents, first)
        self.notes.update(f"document skipped {document.skipped}" for document in documents if document.skipped)

        texts = strings([document.text for document in documents])
        fields = document_fields([document.fields for document in documents], texts, self.parser.output_keys)
        self.fields.add(fields)
        columns = [
            pl.int_range(first, first + len(documents), eager=True).alias(ROW),
            scalars([_joined_tokens(document) for document in documents]).alias(TOKENS),
            scalars([document.output for document in documents]).alias(OUTPUT),
            *fields,
        ]
        if self.side is not Side.PREDICTED:
            columns.append(texts.alias("text"))
        self.spool.append([pl.DataFrame(columns), frames[Side.GOLD], frames[Side.PREDICTED]])
        self.part_starts.append(first + len(documents))
        return _index(documents, texts)

    def _reject_faulty(self, documents: Sequence[Document], first: int) -> None:
        self._has_sound_record |= not all(document.gold_fault or document.predicted_fault for document in documents)
        for row, document in enumerate(documents, first):
            fault = document.gold_fault or document.predicted_fault
            if fault is None or document.skipped:
                continue
            if not self.options.skip_bad_records:
                fix = self.with_way_past(fault.fix)
                raise self._error_at(fault.cause, fix, document.place, document.record)
            self.bad[Side.GOLD if document.gold_fault else Side.PREDICTED][row] = fault

    def _settle_missing_lists(self, side: Side) -> None:
        """Only the whole file shows under which key a side stands, and some keys are left out when they are empty."""
        lacking = (self.index[f"lacks {side.value}"] & ~self.index["is_skipped"]).arg_true().to_list()
        rows = [row for row in lacking if row not in self.bad[side] and row not in self.bad[Side.GOLD]]
        if not rows:
            return
        key = self.parser.span_keys.get(side)
        fix = f"Name their key with {option(COLUMN_OPTIONS[side])}"
        if key is None:
            apart = f", or analyse the predictions' file with {option('gold')}" if self.side is Side.BOTH else ""
            raise self.error(f"has a record with no {SPAN_NOUNS[side]}", f"{fix}{apart}.", rows[0])
        if (column_key(key),) in self.parser.catalog.record["left_out_if_empty"]:
            self.notes[f"record without `{key}` read as no findings"] += len(rows)
            return
        fix = "Write [] where there are none: a missing list is not the same as no findings."
        for row in rows:
            self.reject(side, row, InputError(f"has a record with no {SPAN_NOUNS[side]} in `{key}`", fix))


def _parts(documents: Iterator[Document]) -> Iterator[list[Document]]:
    part: list[Document] = []
    characters = spans = 0
    for document in documents:
        part.append(document)
        characters += len(document.text or document.output or "")
        spans += len(document.gold or document.predicted or ())
        if len(part) >= _PART_DOCUMENTS or characters >= _PART_CHARACTERS or spans >= _PART_SPANS:
            yield part
            part, characters, spans = [], 0, 0
    if part:
        yield part


def _spans_to_read(document: Document, side: Side) -> Sequence[object]:
    spans = document.gold if side is Side.GOLD else document.predicted
    return () if spans is None or document.skipped else spans


def _joined_tokens(document: Document) -> str | None:
    return None if document.tokens is None else TOKEN_BREAK.join(document.tokens)


def _index(documents: Sequence[Document], texts: pl.Series) -> pl.DataFrame:
    def cells(name: str) -> list[object]:
        return list(map(attrgetter(name), documents))

    columns = {name: scalars(cells(name)) for name in _INDEXED}
    columns |= {name: pl.Series(cells(name), dtype=pl.UInt32) for name in ("place", "record")}
    columns["is_skipped"] = pl.Series(list(map(bool, cells("skipped"))))
    for side in (Side.GOLD, Side.PREDICTED):
        columns[f"lacks {side.value}"] = pl.Series([spans is None for spans in cells(side.value)])
    columns["text_hash"] = texts.hash().set(texts.is_null(), None) if texts.count() else scalars(cells("text"))
    return pl.DataFrame(columns)
