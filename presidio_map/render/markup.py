"""Builders for the formats that other programs read. Each escapes users' text as its format requires."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal
from xml.etree import ElementTree

from presidio_map._util.terminal import printable

# Markup characters; an underscore inside a word is none. Then whatever would start a list or a rule.
_MARKUP = re.compile(r"[\\`*\[\]<>&~$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=\d)[.)](?= |$)")
# No backslash stops a forge from making these a mention, a link or an emoji. A code span does.
_LINKED = re.compile(r"@|://|www\.|#\d|:[\w+-]+:")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


class Markdown(str):
    """Text that is Markdown already, and is not escaped again."""


def md_text(value: str) -> Markdown:
    if isinstance(value, Markdown):
        return value
    words = printable(value).split(" ")
    pieces: list[str] = []
    for is_linked, run in groupby(words, lambda word: bool(_LINKED.search(word))):
        phrase = " ".join(run)
        pieces.append(md_code(phrase) if is_linked else _MARKUP.sub(r"\\\g<0>", phrase))
    return Markdown(" ".join(pieces))


def md_code(value: str) -> Markdown:
    value = printable(value)
    longest_run = max(map(len, re.findall("`+", value)), default=0)
    fence = "`" * (longest_run + 1)
    pad = " " if value.strip("` ") != value else ""
    return Markdown(f"{fence}{pad}{value}{pad}{fence}" if value else "")


def md_table(header: Sequence[str], rows: Iterable[Sequence[str]], numbers: Collection[str] = ()) -> Markdown:
    """`numbers` names the columns to align right. Cells are escaped, unless they are `Markdown`."""
    rule = [Markdown("---:" if title in numbers else "---") for title in header]
    lines = []
    for row in (header, rule, *rows):
        cells = [md_text(cell).replace("|", r"\|") for cell in row]
        lines.append(f"| {' | '.join(cells)} |")
    return Markdown("\n".join(lines))


def annotation(
    level: Literal["error", "warning", "notice"],
    *lines: str,
    title: str | None = None,
    file: str | None = None,
    line: int | None = None,
) -> str:
    """A workflow command for GitHub Actions, whose message has these lines."""

    def escape(value: object, reserved: str) -> str:
        return re.sub(reserved, lambda found: f"%{ord(found[0]):02X}", printable(str(value)))

    given = {"file": file, "line": line if file else None, "title": title}
    properties = ",".join(f"{key}={escape(value, '[%:,]')}" for key, value in given.items() if value)
    command = f"{level} {properties}".rstrip()
    message = "%0A".join(escape(part, "%") for part in lines)
    return f"::{command}::{message}"


@dataclass(frozen=True)
class Case:
    """One JUnit test case. It passes unless there is a `failure`; `details` are lines of text."""

    suite: str
    name: str
    failure: str | None = None
    details: Sequence[str] = ()
    file: str | None = None
    line: int | None = None


def junit(name: str, cases: Sequence[Case]) -> str:
    """A JUnit document, in ASCII so that it is valid whatever the encoding of standard output."""

    def add(parent: ElementTree.Element | None, tag: str, **given: object) -> ElementTree.Element:
        attributes = {key: printable(str(value)) for key, value in given.items() if value is not None}
        element = ElementTree.Element(tag, attributes)
        if parent is not None:
            parent.append(element)
        return element

    def totals(some: Sequence[Case]) -> dict[str, int]:
        return {"tests": len(some), "failures": sum(case.failure is not None for case in some), "errors": 0}

    root = add(None, "testsuites", name=name, **totals(cases))
    for title in dict.fromkeys(case.suite for case in cases):
        members = [case for case in cases if case.suite == title]
        suite = add(root, "testsuite", name=title, **totals(members))
        for case in members:
            node = add(suite, "testcase", classname=title, name=case.name, file=case.file, line=case.line)
            if case.failure is not None or case.details:
                body = add(node, "system-out" if case.failure is None else "failure", message=case.failure)
                body.text = "\n".join(map(printable, case.details))
    ElementTree.indent(root)
    document = ElementTree.tostring(root, "us-ascii").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}'


def csv_table(header: Sequence[str], rows: Iterable[Sequence[str | float | None]], delimiter: str = ",") -> str:
    """With its last line end. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=delimiter, lineterminator="\n")
    for row in (header, *rows):
        writer.writerow(map(_as_text_in_a_spreadsheet, row))
    return stream.getvalue()


def _as_text_in_a_spreadsheet(cell: str | float | None) -> str | float | None:
    is_formula = isinstance(cell, str) and _FORMULA.match(cell)
    return f"'{cell}" if is_formula else cell
