"""Puts new cells into a text file's own lines. Every other character stays as it is."""

from __future__ import annotations

import codecs
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import IO

import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.export.translate.cells import NEW, CellQueue, json_text
from presidio_map.export.translate.plan import Plan
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE

_JSON_STRING = r'"(?:[^"\\]|\\.)*"'
_CODECS_OF_MARKS = {  # a longer mark before the one that it starts with
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_TEXT, _BEFORE, _OLD = "text", "before", "old"


def _as_it_is(new: pl.Expr, _old: pl.Expr) -> pl.Expr:
    return new


@dataclass(frozen=True)
class LabelPlace:
    """Where a row keeps its label: patterns for all that stands before the cell, and for the cell.

    `spell` gives the text to put there, from the new cell and the old one's text.
    """

    before: str
    cell: str
    spell: Callable[[pl.Expr, pl.Expr], pl.Expr] = _as_it_is


def conll_slot(place: int, is_tabbed: bool) -> LabelPlace:
    if is_tabbed:
        return LabelPlace(rf"(?:[^\t]*\t){{{place}}}", r"[^\t\r\n]*")
    return LabelPlace(rf"[ \t]*(?:[^ \t]+[ \t]+){{{place}}}", r"[^ \t\r\n]*")


def conllu_slot(keys: Iterable[str]) -> LabelPlace:
    key = "|".join(map(pl.escape_regex, keys))
    return LabelPlace(rf"[0-9][^\t\n]*\t(?:[^\t\n]*\t){{8}}(?:[^|\n]*\|)*?(?i:{key})=", r"[^|\t\r\n]*")


def csv_slot(place: int, separator: str, is_quoted: bool) -> LabelPlace:
    mark = pl.escape_regex(separator)
    bare = rf"[^{mark}\r\n]*"
    if not is_quoted:
        return LabelPlace(rf"(?:[^{mark}]*{mark}){{{place}}}", bare)

    def quoted_if_need_be(new: pl.Expr, old: pl.Expr) -> pl.Expr:
        gains_a_quote = new.str.contains('"') & ~old.str.contains('"')
        needs_quotes = old.str.starts_with('"') | gains_a_quote | new.str.contains(rf"[\r\n{mark}]")
        return pl.when(needs_quotes).then('"' + new.str.replace_all('"', '""') + '"').otherwise(new)

    in_quotes = '"(?:[^"]|"")*"'
    return LabelPlace(
        rf"(?:(?:{in_quotes})?[^{mark}]*{mark}){{{place}}}", rf"(?:{in_quotes})?{bare}", quoted_if_need_be
    )


def json_slot(key: str) -> LabelPlace:
    """For lines that are flat objects, where no other object can have the key."""
    spellings = sorted({json.dumps(key), json.dumps(key, ensure_ascii=False)})
    before = rf'(?:{_JSON_STRING}|[^"])*?(?:{"|".join(map(pl.escape_regex, spellings))})\s*:\s*'
    value = rf'{_JSON_STRING}|\[(?:{_JSON_STRING}|[^"\]])*\]|[^\s,}}]+'
    return LabelPlace(before, value, _spaced_as_before)


def _spaced_as_before(new: pl.Expr, old: pl.Expr) -> pl.Expr:
    compact = json_text(new)
    spaced = compact.str.replace_all('","', '", "', literal=True)
    return pl.when(old.str.contains(", ", literal=True)).then(spaced).otherwise(compact)


def spliced(
    source: Stream,
    slot: LabelPlace,
    cells: CellQueue,
    *,
    skip_lines: int = 0,
    is_quoted: bool = False,
    unread: Plan | None = None,
) -> Iterator[str]:
    """The file's text in pieces. With `unread`, the labels on lines that are no rows of the table are changed too."""
    yield "".join(f"{line}\n" for line in source.head.split("\n", skip_lines)[:skip_lines])
    first_line = skip_lines + 1
    for block in source.blocks(quoted=is_quoted, skip_lines=skip_lines):
        lines = pl.Series(_TEXT, [source.decode(block, first_line)]).str.split("\n", inclusive=True).explode()
        after = first_line + len(lines)
        rows = lines.to_frame().with_columns(pl.int_range(first_line, after).alias(PLACE))
        new = cells.before(after).with_columns(is_row=True)
        rows = rows.join(new, on=PLACE, how="left", maintain_order="left")
        if is_quoted and b'"' in block:
            rows = _whole_records(rows)
        if unread is not None:
            rows = _with_unread_lines(rows, slot, unread, source)
        yield _spliced_text(rows, slot, source)
        first_line = after


def _whole_records(lines: pl.DataFrame) -> pl.DataFrame:
    """A quoted cell may hold line ends, so each row takes the lines up to the next row.

    line     1    2     3
    is_row   yes  null  yes
    record   1    1     2
    """
    record = pl.col("is_row").is_not_null().cum_sum().alias("record")
    return lines.group_by(record, maintain_order=True).agg(pl.col(_TEXT).str.join(""), pl.col(PLACE, NEW).first())


def _with_unread_lines(rows: pl.DataFrame, slot: LabelPlace, plan: Plan, source: Stream) -> pl.DataFrame:
    """In CoNLL-U, a token of several words may repeat the tag of its words, and a word left unsaid may have one."""
    old = pl.when(pl.col("is_row").is_null()).then(pl.col(_TEXT).str.extract(f"^{slot.before}({slot.cell})"))
    spellings = {OUTSIDE: OUTSIDE, "": ""} | {cell: plan.spelled(cell) for cell in plan.cells}
    new = old.replace_strict(spellings, default=None, return_dtype=pl.String)
    unknown = rows.filter(old.is_not_null() & new.is_null())
    if unknown.height:
        cause = "has a tag that no word has, on a line that is not read as a word"
        raise source.error(cause, "Put the tag on the words, or remove it.", unknown[PLACE][0])
    return rows.with_columns(pl.coalesce(NEW, new).alias(NEW))


def _spliced_text(rows: pl.DataFrame, slot: LabelPlace, source: Stream) -> str:
    text, new = pl.col(_TEXT), pl.col(NEW)
    pattern = f"^(?P<{_BEFORE}>{slot.before})(?P<{_OLD}>{slot.cell})"
    rows = rows.with_columns(pl.when(new.is_not_null()).then(text).str.extract_groups(pattern).struct.unnest())
    before, old = pl.col(_BEFORE), pl.col(_OLD)
    missed = rows.filter(new.is_not_null() & old.is_null())
    if missed.height:
        cause = "has a row whose label can't be replaced where it stands"
        raise source.error(cause, "Save the file again as plain CSV or JSON Lines.", missed[PLACE][0])
    rest = text.str.slice(before.str.len_chars() + old.str.len_chars())
    changed = before + slot.spell(new, old) + rest
    return str(rows.select(pl.coalesce(changed, text).str.join("")).item())


def write_text(pieces: Iterable[str], source: Stream, stream: IO[bytes]) -> None:
    """In the source's encoding, with its byte-order mark and its line ends."""
    mark = next((mark for mark in _CODECS_OF_MARKS if source.magic.startswith(mark)), b"")
    encoding = _CODECS_OF_MARKS.get(mark) or source.encoding or "utf-8"
    encoder = codecs.getincrementalencoder(encoding)()
    has_old_mac_line_ends = b"\r" in source.magic and b"\n" not in source.magic
    stream.write(mark)
    for piece in pieces:
        try:
            stream.write(encoder.encode(piece.replace("\n", "\r") if has_old_mac_line_ends else piece))
        except UnicodeEncodeError:
            raise source.error(f"is {encoding} text, which can't hold the new labels", "Save it as UTF-8.") from None
