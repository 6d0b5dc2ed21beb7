"""Gives findings and outputs, which come with no offsets, their places in a batch's texts."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.spans.line import JoinedLine
from presidio_map.read.spans.marked import TextsWithSpans
from presidio_map.read.spans.no_offsets.output import spans_of_output
from presidio_map.read.spans.no_offsets.quotes import places_of
from presidio_map.read.spans.written import QUOTE


def spans_of_outputs(marked: TextsWithSpans) -> tuple[pl.DataFrame, dict[int, InputError]]:
    """The spans of tagged or redacted texts, and why each document whose output can't be used was refused."""
    assert marked.outputs is not None
    rows = []
    refused = {}
    for document, (text, output) in enumerate(zip(marked.line.texts, marked.outputs, strict=True)):
        try:
            if output is not None and text.strip() and not output.strip():
                raise InputError("has an empty output", "Run it again: no output is not the same as all masked.")
            found = [] if output is None else spans_of_output(text, output)
        except InputError as fault:
            refused[document] = fault
            continue
        rows += [(document, *span) for span in found]
    schema = {"document": pl.Int64, "start": pl.Int64, "end": pl.Int64, "label": pl.String}
    return _on_line(pl.DataFrame(rows, schema=schema, orient="row"), marked.line), refused


def spans_of_findings(findings: pl.DataFrame, line: JoinedLine) -> pl.DataFrame:
    """A span for each place of each distinct quote, and one with no place each time that a quote has none."""
    findings = findings.sort("score", descending=True, nulls_last=True, maintain_order=True)
    is_first = pl.struct("document", QUOTE, "label").is_first_distinct()
    texts = line.texts.to_list()
    rows, starts, ends = [], [], []
    for row, (document, quote, is_new) in enumerate(findings.select("document", QUOTE, is_first.alias("new")).rows()):
        places: Sequence[tuple[int | None, int | None]] = places_of(quote or "", texts[document])
        if places and not is_new:
            continue
        for start, end in places or [(None, None)]:
            rows.append(row)
            starts.append(start)
            ends.append(end)
    located = findings[rows].with_columns(start=pl.Series(starts, dtype=pl.Int64), end=pl.Series(ends, dtype=pl.Int64))
    return _on_line(located, line)


def _on_line(spans: pl.DataFrame, line: JoinedLine) -> pl.DataFrame:
    bases = line.bases[spans["document"].to_numpy()]
    return spans.with_columns(spans["start"] + bases, spans["end"] + bases)
