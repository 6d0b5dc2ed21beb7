"""brat and XML documents with other labels."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import IO, Any
from xml.etree.ElementTree import Element

from presidio_map.export.translate.lines import write_text
from presidio_map.read.formats.brat import SPAN_LINE
from presidio_map.read.formats.i2b2 import annotation_of
from presidio_map.read.formats.standoff import BYTE_ORDER_MARK, whole_bytes
from presidio_map.read.stream import Stream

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
    from defusedxml import minidom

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
