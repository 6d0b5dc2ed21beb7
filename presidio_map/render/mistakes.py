"""A model's mistakes in each format. With `export`, this is the only output that holds token text.

There can be millions, so each format is written a part at a time.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

import polars as pl
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map._util.terminal import printable
from presidio_map.render.console import NEW_LINE, paragraph, text
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.markup import csv_table
from presidio_map.scoring.mistakes.listing import MistakeGroup, Mistakes
from presidio_map.scoring.settings import Match, MistakeKind

_PART_ROWS = 5000
_HEADINGS = {
    MistakeKind.MISS: "miss: {gold}",
    MistakeKind.FALSE_ALARM: "false alarm: {predicted}",
    MistakeKind.CONFUSION: "confusion: {gold} taken for {predicted}",
}
_REDACTION_HEADINGS = {MistakeKind.MISS: "leak: {gold}", MistakeKind.FALSE_ALARM: "needless mask: {predicted}"}
_COLOURS = {MistakeKind.MISS: "red", MistakeKind.FALSE_ALARM: "yellow", MistakeKind.CONFUSION: "magenta"}


def print_mistakes(out: Console, mistakes: Mistakes, limit: int) -> None:
    """A heading for each way to be wrong, and under it each text once, where it first occurs."""
    for group in mistakes.groups(limit):
        paragraph(out, _heading(group, mistakes))
        _print_examples(out, group)
        out.print()
    method = mistakes.method
    settings = method.refinements
    if not method.redaction:
        settings = [f"match:{method.match}", *settings, f"level:{method.level}"]
    adjective = "new " if mistakes.against else ""
    totals = mistakes.by_kind(mistakes.totals, adjective) or f"no {adjective}mistakes"
    paragraph(out, text(f"{mistakes.model}: {totals}", "bold") + text(f" ({', '.join(settings)})"))
    if mistakes.against:
        paragraph(out, text(mistakes.fixed_sentence, "bold"))


def _heading(group: MistakeGroup, mistakes: Mistakes) -> Text:
    method = mistakes.method
    headings = _REDACTION_HEADINGS if method.redaction else _HEADINGS
    title = headings[group.kind].format(gold=group.gold, predicted=group.predicted)
    if method.match is Match.TOKEN and not method.redaction:
        size = f"{plural(group.mistakes, 'time')}, {plural(group.tokens, 'token')}"
    else:
        size = plural(group.mistakes, "span")
    return text(title, f"bold {_COLOURS[group.kind]}") + text(f" ({size})")


def _print_examples(out: Console, group: MistakeGroup) -> None:
    digits = len(f"{group.highest_count:,}")
    for part in group.examples.iter_slices(_PART_ROWS):
        lines = []
        for example in part.iter_rows(named=True):
            times = text(f"  {example['count']:>{digits},}x ")
            lines.append(times + _passage(example, _COLOURS[group.kind], out.width - times.cell_len))
        out.print(NEW_LINE.join(lines))
    if group.other_texts:
        more = f"  and {plural(group.other_texts, 'other text')}; {option('limit', 0)} shows all"
        out.print(text(more, "dim"))


def _passage(example: dict[str, Any], colour: str, width: int) -> Text:
    """Words of the context give way to keep the passage on one line. The mistake itself is never cut."""
    if not example["tokens"]:
        return text(f"a finding that is not in the text of {example['sentence_id']}", "dim")
    before = printable(example["before"]).split(" ")
    after = printable(example["after"]).split(" ")
    marked = text(f"[{example['text']}]", f"bold {colour}")
    room = width - marked.cell_len
    while len(before) + len(after) > 2 and cell_len(" ".join(before) + " ".join(after)) > room:
        if len(before) > len(after):
            del before[0]
        else:
            del after[-1]
    return text(" ".join(before)) + marked + text(" ".join(after))


def blocked_json(model: str, reason: str) -> dict[str, Any]:
    return {"schema_version": SCHEMA_VERSION, "model": model, "failed": reason, "total": None, "errors": []}


def mistakes_json(mistakes: Mistakes, limit: int | None) -> Iterator[str]:
    """The parts of one JSON object, which has a line for each mistake."""
    head = {"schema_version": SCHEMA_VERSION, "model": mistakes.model, "failed": None, "total": mistakes.rows.height}
    if mistakes.against:
        head["against"] = {"model": mistakes.against.model, "fixed": mistakes.against.fixed}
    yield "{\n"
    for key, value in head.items():
        yield f"  {json.dumps(key)}: {json.dumps(value)},\n"
    yield '  "errors": ['
    separator = "\n    "
    for part in _parts(mistakes, limit):
        yield separator + ",\n    ".join(map(json.dumps, part.to_dicts()))
        separator = ",\n    "
    yield "\n  ]\n}\n"


def mistakes_csv(mistakes: Mistakes, limit: int | None) -> Iterator[str]:
    """The parts of one CSV file."""
    header = csv_table(mistakes.rows.columns, [])
    yield header
    for part in _parts(mistakes, limit):
        yield csv_table(part.columns, part.iter_rows()).removeprefix(header)


def _parts(mistakes: Mistakes, limit: int | None) -> Iterator[pl.DataFrame]:
    return mistakes.limited(limit).iter_slices(_PART_ROWS)
