"""A file of span records, parsed once and kept in a spool."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter

import polars as pl

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import Catalog
from presidio_map.read.spans.choice import sides_of
from presidio_map.read.spans.fields import FieldTally
from presidio_map.read.spans.parse import DocumentParser
from presidio_map.read.spans.part import Part
from presidio_map.read.spans.runs import read_runs
from presidio_map.read.spans.settings import COLUMN_OPTIONS, SPAN_NOUNS
from presidio_map.read.spans.spool import Spool
from presidio_map.read.spans.written import WrittenSpans

ROW = "\0row"  # a document's number in its file, from 0
_FEWEST_TO_GIVE_UP = 10_000  # bad documents at the start of the gold
DOCUMENTS_PART = 0  # of a spool's entry
SPANS_PART = {Side.GOLD: 1, Side.PREDICTED: 2}


class SpanFile:
    """`index` has a row for each document, with what a join needs. The spool has the rest, in parts.

    An entry of the spool is three frames: the documents, their gold spans and their predicted spans.
    `bad` has the rows that are set aside under `skip_bad_records`, by the side that is at fault.
    """

    def __init__(
        self, records: Records, side: Side, options: ReadOptions, catalog: Catalog, gold_key: str | None = None
    ) -> None:
        self.records, self.side, self.options = records, side, options
        self.parser = DocumentParser(side, options, catalog, gold_key)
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
        self.composes_accents = False
        self._has_sound_record = False

    def _notes_on_gold(self) -> Counter[str]:
        return Counter() if self.side is Side.PREDICTED else self.notes

    def __len__(self) -> int:
        return self.part_starts[-1]

    def parse(self, most: int | None = None, composes_accents: bool = False) -> SpanFile:
        """With `most`, stop after so many documents: far more than the gold has can't be its results."""
        self.composes_accents = composes_accents
        indexes = []
        part = Part(0, self.parser, self.spans)
        for run in read_runs(self.records, self.parser):
            if most is not None and part.first + len(part) > most:
                self.is_cut_short = True
                break
            part.add(run)
            if part.is_full:
                indexes.append(self._add(part))
                part = Part(len(self), self.parser, self.spans)
        if len(part):
            indexes.append(self._add(part))
        if not indexes:
            raise self.records.error("has no records", "Check the step that wrote it.")
        self.index = pl.concat(indexes, how="vertical_relaxed")
        for side in sides_of(self.side):
            self._settle_missing_lists(side)
        return self

    def texts(self) -> Iterator[pl.Series]:
        """Of each part of a file that holds the gold."""
        return (self.spool.frame(part, DOCUMENTS_PART)["text"] for part in range(len(self.spool)))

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

    def _add(self, part: Part) -> pl.DataFrame:
        """Spool one part, and return its rows of the index."""
        spans, texts = part.take_spans(), part.texts()
        if self.composes_accents:
            texts = texts.str.normalize("NFC")
        index = part.index(texts)
        self._has_sound_record |= len(part.faults) < len(part)
        is_hopeless = not self._has_sound_record and len(part) >= _FEWEST_TO_GIVE_UP  # the file may be endless
        for row, (side, fault) in sorted(part.faults.items(), key=itemgetter(0)):
            if not self.options.skip_bad_records or (side is Side.GOLD and is_hopeless):
                place, record = index.select("place", "record").row(row - part.first)
                raise self._error_at(fault.cause, self.with_way_past(fault.fix), place, record)
            self.bad[side][row] = fault
        self.notes.update({f"document skipped {reason}": number for reason, number in part.skipped().items()})

        fields = part.fields(texts)
        self.fields.add(fields)
        after = part.first + len(part)
        columns = [pl.int_range(part.first, after, eager=True).alias(ROW), *part.other_texts(), *fields]
        if self.side is not Side.PREDICTED:
            columns.append(texts)
        self.spool.append([pl.DataFrame(columns), spans[Side.GOLD], spans[Side.PREDICTED]])
        self.part_starts.append(after)
        return index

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
            unknown = set(self._rows_with_other_keys()).intersection(rows)
            self.notes[f"record without `{key}` read as no findings"] += len(rows) - len(unknown)
            rows = sorted(unknown)
        fix = "Write [] where there are none: a missing list is not the same as no findings."
        for row in rows:
            self.reject(side, row, InputError(f"has a record with no {SPAN_NOUNS[side]} in `{key}`", fix))

    def _rows_with_other_keys(self) -> list[int]:
        """A tool's own empty form has no key that its other records lack. An error's record has."""
        parser = self.parser
        harmless = {path[0] for part in ("id", "position", "truncated") for path in parser.catalog.record[part]}
        numbers = [
            number
            for keys, own_numbers in parser.without_spans.items()
            if any(column_key(str(key)) not in harmless for key in set(keys) - parser.keys_beside_spans)
            for number in own_numbers
        ]
        return self.index["record"].is_in(numbers).arg_true().to_list()
