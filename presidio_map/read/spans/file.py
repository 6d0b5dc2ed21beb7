"""A file of span records, parsed once into frames of some thousands of documents, and kept in a spool."""

from __future__ import annotations

import tempfile
import threading
import weakref
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from operator import itemgetter
from typing import IO, Any

import polars as pl

from presidio_map._util.caller import job, option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.binding import sides_of
from presidio_map.read.spans.catalog import COLUMN_OPTIONS, SPAN_NOUNS, Catalog
from presidio_map.read.spans.fields import FieldCells, FieldTally, document_name, scalars, strings
from presidio_map.read.spans.parse import DocumentParser, DocumentRun, characters, read_runs
from presidio_map.read.spans.rulers import TOKEN_BREAK
from presidio_map.read.spans.written import WrittenSpans

_MEMORY_BYTES = 4 << 20
_Stretch = tuple[int, int]  # where a frame starts in the file, and its size


class Spool:
    """A list of entries, each a few frames.

    The file holds personal data, so it has no name: nobody else can open it, and nothing leaves it behind.
    """

    def __init__(self, name: str) -> None:
        self._name = name  # of the file that was parsed, for messages
        self._entries: list[list[pl.DataFrame | _Stretch]] = []
        self._room = _MEMORY_BYTES
        self._file: _SharedFile | None = None

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[list[pl.DataFrame]]:
        return (self[number] for number in range(len(self)))

    def __getitem__(self, number: int) -> list[pl.DataFrame]:
        return [self.frame(number, part) for part in range(len(self._entries[number]))]

    def frame(self, number: int, part: int) -> pl.DataFrame:
        kept = self._entries[number][part]
        if isinstance(kept, pl.DataFrame):
            return kept
        assert self._file is not None
        return pl.read_ipc(self._file.read(kept))

    def append(self, frames: Sequence[pl.DataFrame]) -> None:
        self._room -= int(sum(frame.estimated_size() for frame in frames))
        if self._room > 0:
            self._entries.append(list(frames))
            return
        try:
            self._file = self._file or _SharedFile()
            self._entries.append([self._file.write(frame.write_ipc(None).getvalue()) for frame in frames])
        except OSError as error:
            cause = f"can't be kept in a temporary file: {error.strerror}"
            raise InputError(cause, "Point TMPDIR at a folder with room.", file=self._name) from None


class _SharedFile:
    """Polars' threads may read two stretches at once."""

    def __init__(self) -> None:
        self._file: IO[bytes] = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._lock = threading.Lock()
        self._size = 0
        weakref.finalize(self, self._file.close)

    def write(self, data: bytes) -> _Stretch:
        with self._lock:
            start = self._file.seek(self._size)
            rest = memoryview(data)
            while rest:
                rest = rest[self._file.write(rest) :]
            self._size += len(data)
        return start, len(data)

    def read(self, stretch: _Stretch) -> bytes:
        start, size = stretch
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)


TOKENS = "\0tokens"
OUTPUT = "\0output"

# A part ends once it has so many of any of these.
_PART_DOCUMENTS = 10_000
_PART_CHARACTERS = 1_500_000
_PART_SPANS = 30_000
_KEYS = ("id", "position", "line", "variant", "digest", "annotator")
_KEPT = (*_KEYS, "place", "record", "skipped", "text", "output", "tokens")


class Part:
    """`first` is the row of its first document. `faults` has the side to blame for each bad row, and why."""

    def __init__(self, first: int, parser: DocumentParser, spans: Mapping[Side, WrittenSpans]) -> None:
        self.first = first
        self.faults: dict[int, tuple[Side, InputError]] = {}
        self._parser, self._spans = parser, spans
        self._cells: dict[str, list[Any]] = {name: [] for name in _KEPT}
        self._lacks: dict[Side, list[bool]] = {side: [] for side in spans}
        self._fields = FieldCells()
        self._characters = self._span_count = 0

    def __len__(self) -> int:
        return len(self._cells["place"])

    @property
    def is_full(self) -> bool:
        return len(self) >= _PART_DOCUMENTS or self._characters >= _PART_CHARACTERS or self._span_count >= _PART_SPANS

    def add(self, run: DocumentRun) -> None:
        first = self.first + len(self)
        for name, cells in self._cells.items():
            cells += _joined_tokens(run[name]) if name == "tokens" else run[name]
        self._characters += characters(run)

        span_counts = []
        for side, written in self._spans.items():
            lists = run[side.value]
            self._lacks[side] += [spans is None for spans in lists]
            if any(run["skipped"]):
                lists = [None if skipped else spans for spans, skipped in zip(lists, run["skipped"], strict=True)]
            span_counts.append(written.add([spans or () for spans in lists], first) if any(lists) else 0)
        self._span_count += max(span_counts)

        keys = dict.fromkeys(chain.from_iterable(dict.fromkeys(map(tuple, run["fields"]))))
        self._fields.add(run["fields"], [key for key in keys if key not in self._parser.used_keys])
        if any(run["fault"]):
            for row, (fault, skipped) in enumerate(zip(run["fault"], run["skipped"], strict=True), first):
                if fault is not None and not skipped:
                    self.faults[row] = fault

    def take_spans(self) -> dict[Side, pl.DataFrame]:
        frames = {}
        for side, written in self._spans.items():
            frames[side], faults = written.take()
            blamed = Side.PREDICTED if self._parser.side is Side.PREDICTED else side
            for row, fault in faults.items():
                if row not in self.faults or blamed is Side.GOLD:
                    self.faults[row] = (blamed, fault)
        return frames

    def skipped(self) -> Counter[str]:
        """The number of documents that were skipped for each reason."""
        return Counter(filter(None, self._cells["skipped"]))

    def texts(self) -> pl.Series:
        return strings(self._cells["text"]).alias("text")

    def other_texts(self) -> list[pl.Series]:
        return [scalars(self._cells["tokens"]).alias(TOKENS), scalars(self._cells["output"]).alias(OUTPUT)]

    def fields(self, texts: pl.Series) -> list[pl.Series]:
        return self._fields.columns(document_name, texts)

    def index(self, texts: pl.Series) -> pl.DataFrame:
        columns = {name: scalars(self._cells[name]) for name in _KEYS}
        columns |= {name: pl.Series(self._cells[name], dtype=pl.UInt32) for name in ("place", "record")}
        columns["is_skipped"] = pl.Series(list(map(bool, self._cells["skipped"])))
        columns |= {f"lacks {side.value}": pl.Series(lacks) for side, lacks in self._lacks.items()}
        columns["text_hash"] = (
            texts.hash().set(texts.is_null(), None) if texts.count() else scalars(self._cells["text"])
        )
        return pl.DataFrame(columns)


def _joined_tokens(lists: Sequence[Sequence[str] | None]) -> Sequence[str | None]:
    return [None if tokens is None else TOKEN_BREAK.join(tokens) for tokens in lists]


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
            raise self.records.no_records()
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
            to_make_one = f" If you have no gold, {job('review')} makes one." if side is Side.GOLD else ""
            raise self.error(f"has a record with no {SPAN_NOUNS[side]}", f"{fix}{apart}.{to_make_one}", rows[0])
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
