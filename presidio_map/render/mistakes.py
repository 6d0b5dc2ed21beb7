"""A model's mistakes in each format. With `export`, this is the only output that holds token text."""

from __future__ import annotations

from typing import Any

import polars as pl
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from presidio_map._util.phrases import plural
from presidio_map.render.formats.console import paragraph, printable, text
from presidio_map.render.formats.json import SCHEMA_VERSION
from presidio_map.render.formats.markup import csv_table
from presidio_map.scoring.mistakes import Mistakes
from presidio_map.scoring.settings import Kind, Match

_WAY = ("kind", "gold", "predicted")
_HEADINGS = {
    Kind.MISS: "miss: {0}",
    Kind.FALSE_ALARM: "false alarm: {1}",
    Kind.CONFUSION: "confusion: {0} taken for {1}",
}
_COLOURS = {Kind.MISS: "red", Kind.FALSE_ALARM: "yellow", Kind.CONFUSION: "magenta"}


def _limited(rows: pl.DataFrame, limit: int | None) -> pl.DataFrame:
    """The first so many texts of each way to be wrong."""
    return rows.filter(pl.col("text").rle_id().over(_WAY) < limit) if limit and rows.height else rows


def print_mistakes(out: Console, mistakes: Mistakes, limit: int) -> None:
    """A heading for each way to be wrong, and under it each text once, where it first occurs."""
    by_tokens = mistakes.method.match is Match.TOKEN
    ways = sorted(mistakes.rows.group_by(_WAY, maintain_order=True), key=lambda way: -way[1].height)
    with out:
        for (kind, gold, predicted), rows in ways:
            tokens = f", {plural(int(rows['tokens'].sum()), 'token')}" if by_tokens else ""
            heading = text(_HEADINGS[kind].format(gold, predicted), f"bold {_COLOURS[kind]}")
            paragraph(out, heading + text(f" ({plural(rows.height, 'time' if by_tokens else 'span')}{tokens})"))
            texts = rows.unique("text", keep="first", maintain_order=True)
            shown, digits = _limited(texts, limit), len(f"{rows['count'][0]:,}")
            lines = [
                text(f"  {row['count']:>{digits},}x ") + _passage(row, _COLOURS[kind], out.width - digits - 4)
                for row in shown.iter_rows(named=True)
            ]
            if hidden := texts.height - shown.height:
                lines.append(text(f"  and {plural(hidden, 'other text')}; --limit 0 shows all", "dim"))
            out.print(Text("\n").join(lines), soft_wrap=True)
            out.print()
        counts = dict(mistakes.rows["kind"].value_counts().iter_rows())
        totals = ", ".join(plural(counts[it], it.replace("-", " ")) for it in Kind if it in counts) or "no mistakes"
        how = [f"match:{mistakes.method.match}", *mistakes.method.refinements, f"level:{mistakes.method.level}"]
        paragraph(out, text(f"{mistakes.model}: {totals}", "bold") + text(f" ({', '.join(how)})"))


def _passage(row: dict[str, Any], colour: str, width: int) -> Text:
    """Words of the context give way to keep it on one line. The mistake itself is never cut."""
    before, after = (printable(row[side]).split(" ") for side in ("before", "after"))
    marked = text(f"[{row['text']}]", f"bold {colour}")
    while len(before) + len(after) > 2 and cell_len(" ".join(before) + " ".join(after)) + marked.cell_len > width:
        before, after = (before[1:], after) if len(before) > len(after) else (before, after[:-1])
    return text(" ".join(before)) + marked + text(" ".join(after))


def mistakes_json(mistakes: Mistakes, limit: int | None) -> dict[str, Any]:
    return {
        "schema_version": SCHEMA_VERSION,
        "model": mistakes.model,
        "failed": None,
        "total": mistakes.rows.height,
        "errors": _limited(mistakes.rows, limit).to_dicts(),
    }


def mistakes_csv(mistakes: Mistakes, limit: int | None) -> str:
    return csv_table(mistakes.rows.columns, _limited(mistakes.rows, limit).iter_rows())
