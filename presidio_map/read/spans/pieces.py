"""Joins tagged tokens and the pieces of words into spans. A join never covers a letter that no piece covered."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import polars as pl

from presidio_map.core.tags import Role, Tagged
from presidio_map.read.spans.written import IS_LATER_PIECE, PER_TOKEN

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
