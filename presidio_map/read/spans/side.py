"""One side's spans, from how they were written to how they are scored: placed, named, joined and checked."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.tags import OUTSIDE, Role, Tagged
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.spans.catalog import CODE_POINTS, UNIT_NAMES, key_path
from presidio_map.read.spans.fields import conformed
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.naming import EchoCheck, read_labels, refuse_non_labels
from presidio_map.read.spans.no_offsets.located import OutputKind, spans_of_findings, spans_of_outputs
from presidio_map.read.spans.offsets import UnitChooser
from presidio_map.read.spans.written import IS_LATER_PIECE, PER_TOKEN, TextsWithSpans, place
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Ranges

_IDEOGRAPHS = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # each is a word of its own
_IN_ONE_WORD = re.compile(rf"[^\W{_IDEOGRAPHS}]{{2}}")
_TOUCHING = re.compile(rf"[^\s{_IDEOGRAPHS}]{{2}}")


class Piece(NamedTuple):
    """`start` and `end` are points on a line. `per_token` is None for a shape whose spans are no pieces."""

    document: int
    start: int
    end: int
    label: str
    role: Role | None
    per_token: bool | None
    is_later_piece: bool | None


def join_pieces(spans: pl.DataFrame, line: str, labels: Mapping[str, Tagged]) -> pl.DataFrame:
    """A joined span has its first piece's label and fields, and the mean of the pieces' scores."""
    tagged = [label for label, reading in labels.items() if reading.letter]
    has_pieces = (pl.col(PER_TOKEN).is_not_null() | pl.col("label").is_in(tagged)).any().over("document")
    if not tagged and not spans[PER_TOKEN].count():
        return spans
    may_join = has_pieces & pl.col("start").is_not_null()
    pieces = spans.filter(may_join).sort("start", "end", maintain_order=True)
    groups = pl.Series(list(opens_a_span(line, pieces_of(pieces, labels))), dtype=pl.Int64).cum_sum()
    joined = pieces.group_by(groups.alias("\0group"), maintain_order=True).agg(
        pl.exclude("end", "score").first(), pl.col("end").max(), pl.col("score").mean()
    )
    return pl.concat([spans.filter(~may_join), joined.select(spans.columns)])


def pieces_of(spans: pl.DataFrame, labels: Mapping[str, Tagged]) -> Iterator[Piece]:
    readings = {label: (tagged.label, tagged.role) for label, tagged in labels.items()}
    columns = spans.select("document", "start", "end", "label", PER_TOKEN, IS_LATER_PIECE)
    for document, start, end, label, per_token, is_later_piece in columns.iter_rows():
        name, role = readings[label]
        yield Piece(document, start, end, name, role, per_token, is_later_piece)


def opens_a_span(line: str, pieces: Iterable[Piece]) -> Iterator[bool]:
    """For each piece, in the order of the line, whether it starts a span or goes on with the one before."""
    first = last = None
    end = 0
    for piece in pieces:
        goes_on = first is not None and last is not None and _goes_on(line, first, last, end, piece)
        if not goes_on:
            first = piece
        last = piece
        end = max(end, piece.end) if goes_on else piece.end
        yield not goes_on


def _goes_on(line: str, first: Piece, last: Piece, end: int, piece: Piece) -> bool:
    """`first` and `last` are the pieces of the span so far, which stops at `end`."""
    if piece.document != first.document:
        return False
    has_same_label = piece.label == first.label
    if piece.start < end:  # a character that is split into bytes gives several tokens with its offsets
        return has_same_label and bool(piece.per_token)
    if piece.start == end > first.start and piece.per_token is not None:
        if piece.is_later_piece or (piece.per_token and _IN_ONE_WORD.match(line, end - 1)):
            return True
        # The pipeline's groups know no E- tag, so a span's last piece comes as a group of its own.
        if not piece.per_token and has_same_label and _TOUCHING.match(line, end - 1):
            return True
    is_inside = piece.role in (Role.INSIDE, Role.END) or (piece.role is None and bool(piece.per_token))
    is_open = last.role not in (Role.END, Role.SINGLE)
    return has_same_label and is_inside and is_open and not line[end : piece.start].strip()


WRITTEN_START, WRITTEN_END = "\0written start", "\0written end"
JOINED_NOTE = "piece joined to the span before"
_FEWEST_TO_DOUBT_GROUPS = 5
_Result = TypeVar("_Result")


class _Misfit(Exception):
    """A span doesn't fit the unit that seemed obvious."""


def read_side(
    file: SpanFile,
    side: Side,
    batches: Callable[[], Iterator[TextsWithSpans]],
    is_label: KnownLabels,
    work: Callable[[SideReader], _Result],
) -> _Result:
    """`work` reads every batch. If the obvious unit turns out wrong, it is called again with one that was chosen."""
    chooser = UnitChooser(file, side, batches)
    obvious = chooser.obvious()
    if obvious is not None:
        with suppress(_Misfit):
            return work(SideReader(file, side, batches, is_label, obvious, is_chosen=False))
    return work(SideReader(file, side, batches, is_label, chooser.choose(), is_chosen=True))


class SideReader:
    """`batches` gives the side's spans with their texts, as often as it is called."""

    def __init__(
        self,
        file: SpanFile,
        side: Side,
        batches: Callable[[], Iterator[TextsWithSpans]],
        is_label: KnownLabels,
        unit: str,
        is_chosen: bool,
    ) -> None:
        self.file, self.side, self.batches = file, side, batches
        self._is_label = cache(is_label.__call__)
        self.notes: Counter[str] = Counter()
        self.total = 0  # spans
        self.labels = read_labels(file, side, is_label)
        self._chooser = UnitChooser(file, side, batches)
        self.unit, self._is_chosen = unit, is_chosen
        self._doubt = self._chooser.doubt(self.unit)
        self._echoes = EchoCheck(file, side)
        self._output_labels: dict[str, int] = {}  # of tagged or redacted text, each with its first row
        self._has_moved = False
        self._groups = self._neighbouring_groups = 0

    def read(self, marked: TextsWithSpans) -> pl.DataFrame:
        """The spans as a batch has them, but for `document`, which counts from 0 in `marked`."""
        placed = self.placed(marked)
        bases = marked.line.documents.start[placed["document"].to_numpy()]
        is_moved = (placed["start"] - bases != placed[WRITTEN_START]) | (placed["end"] - bases != placed[WRITTEN_END])
        self._has_moved |= is_moved.any()
        self._echoes.add(marked, placed)
        spans = self.tidied(placed, marked.line, self.notes)
        self._note_neighbouring_groups(spans, marked.line)
        self.total += spans.height
        bases = marked.line.documents.start[spans["document"].to_numpy()]
        spans = spans.with_columns(spans["start"] - bases, spans["end"] - bases)
        return spans.drop(name for name in spans.columns if name.startswith("\0"))

    def placed(self, marked: TextsWithSpans) -> pl.DataFrame:
        """Every span with its points on the line. A finding that has no place there has nulls."""
        placing = place(marked, self.unit)
        if placing.misfits and not self._is_chosen:
            raise _Misfit
        spans = marked.spans.with_columns(pl.col("start").alias(WRITTEN_START), pl.col("end").alias(WRITTEN_END))
        frames = [spans.drop_nulls("start").with_columns(start=placing.ranges.start, end=placing.ranges.end)]
        faults = {document: self._chooser.with_advice(fault) for document, fault in placing.misfits.items()}
        if spans["start"].has_nulls():
            frames.append(spans_of_findings(spans.filter(pl.col("start").is_null()), marked.line))
        if marked.outputs is not None and marked.outputs.count():
            frames.append(conformed(self._of_outputs(marked, faults), spans.schema))
        placed = pl.concat(frames)
        if self.side is Side.GOLD:
            faults = self._lost_gold(placed) | faults
        for document, fault in sorted(faults.items()):
            self.file.reject(self.side, int(marked.rows[document]), fault)
        return placed.filter(~pl.col("document").is_in(list(faults))) if faults else placed

    def tidied(self, placed: pl.DataFrame, line: Line, notes: Counter[str]) -> pl.DataFrame:
        """Without O, joined, named and trimmed. The offsets are still points."""
        pieces = placed.filter(~pl.col("label").is_in(self._outside))
        spans = join_pieces(pieces, line.string, self.labels)
        notes[JOINED_NOTE] += pieces.height - spans.height
        renamed = {label: tagged.label for label, tagged in self.labels.items() if label != tagged.label}
        if renamed:
            spans = spans.with_columns(pl.col("label").replace(renamed))
        unplaced = spans.filter(pl.col("start").is_null())
        spans = _trimmed(spans.drop_nulls("start"), line, notes)
        if unplaced.height:
            notes["quote not in its text counted as a false alarm"] += unplaced.height
            spans = pl.concat([spans, unplaced])
        return spans if spans["document"].is_sorted() else spans.sort("document", maintain_order=True)

    def check_labels(self, gold: SideReader | None = None) -> None:
        """Call this once every batch has been read."""
        refuse_non_labels(self.file, self.side, self._output_labels)
        written = {label: self.labels[label] for label in self.file.spans[self.side].labels}
        self._echoes.check(written, self._is_label, gold._echoes if gold else None)

    @property
    def names(self) -> set[str]:
        return {self.labels[label].label for label in self._echoes.labels} - {OUTSIDE}

    @property
    def remarks(self) -> list[str]:
        given = self.file.spans[self.side].settings.value("offsets")
        counted = f"The {self.side.value} offsets count {UNIT_NAMES[self.unit]}"
        if self._has_moved:
            return [f"{counted}; they were converted to code points."]
        if given not in (None, CODE_POINTS, self.unit) and self.total:
            return [f"{counted}, so {option('offsets', given)} was not applied to them."]
        return []

    @property
    def warnings(self) -> list[str]:
        warnings = [self._doubt] if self._doubt else []
        if self._neighbouring_groups >= max(_FEWEST_TO_DOUBT_GROUPS, self._groups / 4):
            warnings.append(
                f"{self._neighbouring_groups:,} of {self._groups:,} groups follow another of the same label after a "
                "space. If the model has E- tags, the pipeline has split its spans: save them with "
                'aggregation_strategy="none".'
            )
        return warnings

    def _lost_gold(self, placed: pl.DataFrame) -> dict[int, InputError]:
        """A gold span that covers no text would count as nothing to hide."""
        spans = placed.filter(~pl.col("label").is_in(self._outside))
        is_empty = (pl.col("start") == pl.col("end")) & pl.col(PER_TOKEN).is_null()
        empty = InputError("has a gold span that covers no text", "Mend its offsets, or remove it.")
        fix = "Quote whole words as the text has them, or give the span its offsets."
        not_found = InputError("has a gold quote that is not in its text", fix)
        faults = dict.fromkeys(spans.filter(is_empty)["document"], empty)
        return faults | dict.fromkeys(spans.filter(pl.col("start").is_null())["document"], not_found)

    @property
    def _outside(self) -> list[str]:
        return [label for label, tagged in self.labels.items() if tagged.label == OUTSIDE]

    def _output_kind(self) -> OutputKind:
        parser = self.file.parser
        key = key_path(parser.span_keys[Side.PREDICTED])[-1:]
        if key in parser.catalog.record["tagged"]:
            return OutputKind.TAGGED
        is_redacted = key in parser.catalog.record["redacted"] or key in [
            tool.output for tool in parser.catalog.producers
        ]
        return OutputKind.REDACTED if is_redacted else OutputKind.EITHER

    def _of_outputs(self, marked: TextsWithSpans, faults: dict[int, InputError]) -> pl.DataFrame:
        spans, refused = spans_of_outputs(marked, self._output_kind(), self._is_label)
        faults.update(refused)
        first_uses = spans.unique("label", keep="first", maintain_order=True)
        for document, label in first_uses.select("document", "label").rows():
            self._output_labels.setdefault(label, int(marked.rows[document]))
            self.labels.setdefault(label, Tagged(label))
        return spans

    def _note_neighbouring_groups(self, spans: pl.DataFrame, line: Line) -> None:
        if not spans[PER_TOKEN].count():
            return
        groups = spans.filter(~pl.col(PER_TOKEN)).sort("start")
        has_same_label = pl.col("label") == pl.col("label").shift()
        neighbours = groups.filter(has_same_label & (pl.col("start") == pl.col("end").shift() + 1))
        self._groups += groups.height
        self._neighbouring_groups += int((line.code_points[neighbours["start"].to_numpy() - 1] == ord(" ")).sum())


def _trimmed(spans: pl.DataFrame, line: Line, notes: Counter[str]) -> pl.DataFrame:
    written = Ranges.of(spans)
    trimmed = line.trimmed(written)
    has_text = trimmed.length > 0
    notes["span skipped as empty"] += int(np.count_nonzero(~has_text))
    notes["span trimmed of space"] += int(np.count_nonzero(has_text & (trimmed.length < written.length)))
    return spans.with_columns(start=trimmed.start, end=trimmed.end).filter(has_text)
