"""Puts new labels into a text file's own lines, or into brat and XML. Every other character stays as it is."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import IO, Any
from xml.etree.ElementTree import Element

import polars as pl
from defusedxml import minidom

from presidio_map.core.tags import OUTSIDE
from presidio_map.read.formats.standoff import BYTE_ORDER_MARK, SPAN_LINE, annotation_of, whole_bytes
from presidio_map.read.stream import Stream
from presidio_map.read.table import PLACE
from presidio_map.write.translate.cells import NEW, CellQueue, json_text
from presidio_map.write.translate.plan import Plan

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


NewLabel = Callable[[str], str | None]  # None for a span that is dropped

_EVENT = re.compile(r"E\S*\t(?P<label>[^\s:]+):(?P<trigger>\S+)")
_XML_NAME = re.compile(r"[^\W\d][\w.-]*")


def write_brat(source: Stream, new_label: NewLabel, stream: IO[bytes]) -> None:
    """A dropped span takes with it the relations, events, attributes and notes that refer to it."""
    text = source.decode_whole(whole_bytes(source)).removeprefix(BYTE_ORDER_MARK)
    lines = re.findall(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+", text)
    labels: dict[str, str | None] = {}  # by the span's id
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(f"{BYTE_ORDER_MARK} \t"))
        span = SPAN_LINE.match(line, indent) if line[indent:].startswith(("T", "t")) else None
        if span is not None:
            label = labels[span[0].split()[0]] = new_label(span["label"])
            lines[number] = "" if label is None else _with_label(line, span, label)
    for number, line in enumerate(lines):
        event = _EVENT.match(line)
        if event is not None:  # an event has the type of the span that triggers it
            lines[number] = _with_label(line, event, labels.get(event["trigger"]) or event["label"])
    dropped = {name for name, label in labels.items() if label is None}
    write_text(_without_references(lines, dropped), source, stream)


def _with_label(line: str, match: re.Match[str], label: str) -> str:
    return line[: match.start("label")] + label + line[match.end("label") :]


def _without_references(lines: list[str], dropped: set[str]) -> list[str]:
    while dropped:
        referring = {line for line in lines if not dropped.isdisjoint(_references(line))}
        lines = [line for line in lines if line not in referring]
        dropped = {line.partition("\t")[0] for line in referring}
    return lines


def _references(line: str) -> list[str]:
    """The ids in a line's second field, as in `R1<tab>Lives Arg1:T1 Arg2:T2`."""
    fields = line.split("\t")
    if len(fields) < 2 or line.startswith(("T", "t")):
        return []
    return re.split(r"[\s:]+", fields[1])[1:]


def write_xml(source: Stream, label_key: str | None, new_label: NewLabel, stream: IO[bytes]) -> None:
    """As UTF-8. The label changes where it was read: in the named attribute, in `TYPE`, or else in the tag's name."""

    data = whole_bytes(source)
    document: Any = minidom.parseString(data if source.encoding is None else source.decode_whole(data))  # type: ignore[arg-type]
    children = {child.nodeName.upper(): child for child in document.documentElement.childNodes}
    for number, tag in enumerate(children["TAGS"].getElementsByTagName("*"), 1):
        annotation = annotation_of(source, Element(tag.tagName, dict(tag.attributes.items())), number, label_key)
        if annotation is None:
            continue
        label = new_label(annotation.label)
        if label is None:
            tag.parentNode.removeChild(tag)
        else:
            _put_label(tag, label, label_key, source)
    body = "\n".join(node.toxml() for node in document.childNodes)
    # A parser reads a bare carriage return as a line feed, which would move every offset after it.
    body = body.replace("\r", "&#13;")
    stream.write(f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode())


def _put_label(tag: Any, label: str, label_key: str | None, source: Stream) -> None:
    filled = {name.lower(): name for name, value in tag.attributes.items() if value and name.lower() != "text"}
    attribute = filled.get((label_key or "").lower()) or filled.get("type")
    if attribute is not None:
        tag.setAttribute(attribute, label)
    elif _XML_NAME.fullmatch(label):
        tag.tagName = tag.nodeName = label
    else:
        cause = f"has its labels as the names of XML tags, and `{label}` can't be one"
        raise source.error(cause, "Give each tag a TYPE, or choose another scheme.")
