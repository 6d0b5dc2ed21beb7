"""Gives findings and outputs, which come with no offsets, their places in a batch's texts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

import polars as pl

from presidio_map.errors import InputError
from presidio_map.read.known_labels import LabelTest
from presidio_map.read.spans.marked import TextsWithSpans
from presidio_map.read.spans.no_offsets.quotes import places_of
from presidio_map.read.spans.no_offsets.redacted import GoldSpan, read_redacted
from presidio_map.read.spans.no_offsets.tagged import added_tags, read_tagged, with_closing_tags
from presidio_map.read.spans.no_offsets.words import Found
from presidio_map.read.spans.written import QUOTE
from presidio_map.spans.line import Line


class OutputKind(Enum):
    """What its key says that an output is."""

    TAGGED = auto()
    REDACTED = auto()
    EITHER = auto()


def spans_of_outputs(
    marked: TextsWithSpans, kind: OutputKind, is_label: LabelTest
) -> tuple[pl.DataFrame, dict[int, InputError]]:
    """The spans of tagged or redacted texts, and why each document whose output can't be used was refused."""
    assert marked.outputs is not None and marked.gold is not None
    gold = defaultdict(list)
    for document, *span in marked.gold.select("document", "start", "end", "label").iter_rows():
        gold[document].append(GoldSpan(*span))
    rows = []
    refused = {}
    for document, (text, output) in enumerate(zip(marked.line.texts, marked.outputs, strict=True)):
        try:
            found = [] if output is None else _spans_of_output(text, output, kind, gold[document], is_label)
        except InputError as fault:
            refused[document] = fault
            continue
        rows += [(document, *span) for span in found]
    schema = {"document": pl.Int64, "start": pl.Int64, "end": pl.Int64, "label": pl.String}
    return _on_line(pl.DataFrame(rows, schema=schema, orient="row"), marked.line), refused


def _spans_of_output(
    text: str, output: str, kind: OutputKind, gold: Sequence[GoldSpan], is_label: LabelTest
) -> list[Found]:
    """Tags mark spans, but in a text that is said to be redacted they hide nothing."""
    if output == text:
        return []
    if text.strip() and not output.strip():
        raise InputError("has an empty output", "Run it again: no output is not the same as all masked.")
    closed = with_closing_tags(text, output)
    if closed is not None and kind is OutputKind.EITHER:
        cause = "has tags that hold their text, as in <NAME Ada>, which could mark a finding or leak it"
        fix = "Save it under `tagged_text` if they mark findings, or under `redacted_text` if it is what readers get."
        raise InputError(cause, fix)
    output = closed or output
    tags = added_tags(text, output)
    if not any(tag.closes for tag in tags):
        return read_redacted(text, output, gold, is_label)
    if kind is not OutputKind.REDACTED:
        return read_tagged(text, output, tags)
    edges = [0, *(edge for tag in tags for edge in (tag.start, tag.end)), len(output)]
    untagged = "".join(output[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return read_redacted(text, untagged, gold, is_label)


def spans_of_findings(findings: pl.DataFrame, line: Line) -> pl.DataFrame:
    """A span for each place of each distinct quote, and one with no place each time that a quote has none."""
    findings = findings.with_columns(pl.col(QUOTE).fill_null(""))
    findings = findings.sort("score", descending=True, nulls_last=True, maintain_order=True)
    by_document = findings.group_by("document").agg(QUOTE).iter_rows()
    places = {document: places_of(quotes, line.texts[document]) for document, quotes in by_document}
    is_first = pl.struct("document", QUOTE, "label").is_first_distinct()
    rows, starts, ends = [], [], []
    for row, (document, quote, is_new) in enumerate(findings.select("document", QUOTE, is_first.alias("new")).rows()):
        own_places: Sequence[tuple[int | None, int | None]] = places[document][quote]
        if own_places and not is_new:
            continue
        for start, end in own_places or [(None, None)]:
            rows.append(row)
            starts.append(start)
            ends.append(end)
    located = findings[rows].with_columns(start=pl.Series(starts, dtype=pl.Int64), end=pl.Series(ends, dtype=pl.Int64))
    return _on_line(located, line)


def _on_line(spans: pl.DataFrame, line: Line) -> pl.DataFrame:
    bases = line.documents.start[spans["document"].to_numpy()]
    return spans.with_columns(spans["start"] + bases, spans["end"] + bases)
