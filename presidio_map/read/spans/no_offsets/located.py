"""Gives findings and outputs, which come with no offsets, their places in a batch's texts."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

import polars as pl
import regex

from presidio_map.errors import InputError
from presidio_map.read.columns import input_data, texts
from presidio_map.read.known_labels import LabelTest
from presidio_map.read.spans.no_offsets.redacted import GoldSpan, read_redacted
from presidio_map.read.spans.no_offsets.words import (
    Found,
    Tag,
    Token,
    common_runs,
    cut_short,
    find_tags,
    key_of,
    not_aligned,
    refuse_if_rewritten,
    tokenize,
)
from presidio_map.read.spans.written import QUOTE, TextsWithSpans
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


Place = tuple[int, int]


@dataclass
class _Branch:
    """A tree of the quotes' words, so that one pass over the text finds any number of them."""

    next: dict[str, _Branch] = field(default_factory=dict)
    places: list[Place] | None = None  # None unless a quote ends here


def places_of(quotes: Iterable[str], text: str) -> dict[str, list[Place]]:
    """Where each quote stands as whole words: as it is written, or else in any case and with any spacing."""
    root = _Branch()
    loose_places = {quote: _add(root, quote) for quote in quotes}
    tokens = tokenize(text)
    for first, token in enumerate(tokens):
        for start, key in _readings(token, text):
            branch, last = root.next.get(key), first
            while branch is not None:
                if branch.places is not None:
                    branch.places.append((start, tokens[last].end))
                last += 1
                branch = branch.next.get(tokens[last].key) if last < len(tokens) else None
    return {quote: _best(quote.strip(), places, text) for quote, places in loose_places.items()}


def _add(root: _Branch, quote: str) -> list[Place]:
    branch = root
    for token in tokenize(quote):
        branch = branch.next.setdefault(token.key, _Branch())
    if branch.places is None:
        branch.places = []
    return branch.places


def _readings(token: Token, text: str) -> Iterator[tuple[int, str]]:
    """The word's start and key, and those of what is left of it behind each prefix that it may have."""
    yield token.start, token.key
    if token.key.isascii():
        return
    for prefix in _prefixes().get(text[token.start], ()):
        match = prefix.match(text, token.start, token.end)
        if match:
            yield match.end(), key_of(text[match.end() : token.end])


@cache
def _prefixes() -> dict[str, list[regex.Pattern[str]]]:
    """By their first letter. Each letter may bear vowel marks, and at least two letters must follow."""
    patterns: dict[str, list[regex.Pattern[str]]] = {}
    for language in input_data("placeholders.yaml")["attached_prefixes"].fields("attached_prefixes").values():
        for prefix in texts(language):
            letters = "".join(rf"{letter}\p{{M}}*+" for letter in prefix)
            patterns.setdefault(prefix[0], []).append(regex.compile(rf"{letters}(?=(\p{{L}}\p{{M}}*){{2}})"))
    return patterns


def _best(quote: str, places: list[Place], text: str) -> list[Place]:
    as_written = [(start, end) for start, end in places if text[start:end] == quote]
    apart: list[Place] = []
    for start, end in as_written or places:
        if not apart or start >= apart[-1][1]:
            apart.append((start, end))
    return apart


_Tagged = tuple[int, int, str]  # a span of the output, once its tags are gone
_HOLDS_TEXT = re.compile(r"<([A-Z][A-Z_\d-]+) ([^<>]+)>")  # as Deduce writes it: <PERSOON Ada Li>


def added_tags(text: str, output: str) -> list[Tag]:
    """The output's tags, less those of the text's own markup."""
    tags = find_tags(output)
    own = Counter(tag.name for tag in find_tags(text))
    written = Counter(tag.name for tag in tags)
    return [tag for tag in tags if written[tag.name] > own[tag.name]]


def with_closing_tags(text: str, output: str) -> str | None:
    """`<NAME Ada>` as `<NAME>Ada</NAME>`, if such tags are all that the output adds to the text."""
    if _HOLDS_TEXT.sub(r"\2", output).split() != text.split():
        return None
    closed, tags = _HOLDS_TEXT.subn(r"<\1>\2</\1>", output)
    return closed if tags else None


def read_tagged(text: str, output: str, tags: list[Tag]) -> list[Found]:
    plain, spans = _without_tags(text, output, tags)
    if plain == text:
        return [Found(*span) for span in spans]
    return _moved_onto(text, plain, spans)


def _without_tags(text: str, output: str, tags: list[Tag]) -> tuple[str, list[_Tagged]]:
    parts = []
    spans = []
    opened: dict[str, list[tuple[int, str]]] = defaultdict(list)  # by name: where, and with which label
    copied = 0  # of the output
    length = 0  # of the plain text so far
    for tag in tags:
        parts.append(output[copied : tag.start])
        length += tag.start - copied
        copied = tag.start
        if text.startswith(output[tag.start : tag.end], length):  # the text has this very tag here
            continue
        copied = tag.end
        waiting = opened[tag.name.casefold()]
        if not tag.closes:
            waiting.append((length, tag.label))
        elif waiting:
            start, label = waiting.pop()
            spans.append((start, length, label))
        else:
            raise not_aligned("a tag is closed that was never opened")
    if any(opened.values()):
        raise not_aligned("a tag is never closed")
    parts.append(output[copied:])
    return "".join(parts), spans


def _moved_onto(text: str, plain: str, spans: list[_Tagged]) -> list[Found]:
    """Each span from its first to its last token that the text has too. With none, it has no place."""
    original = tokenize(text)
    output = tokenize(plain)
    pairs = []
    for run in common_runs(original, output):
        pairs += [(output[run.output + step], original[run.original + step]) for step in range(run.size)]
    shared_words = sum(token.is_word for token, _ in pairs)
    most_words = max(sum(token.is_word for token in tokens) for tokens in (original, output))
    refuse_if_rewritten(most_words - shared_words, shared_words)
    if pairs and _has_words_past(text, pairs[-1][1].end) and not _has_words_past(plain, pairs[-1][0].end):
        raise cut_short()

    starts = [token.start for token, _ in pairs]
    found = []
    for start, end, label in spans:
        touched = pairs[bisect_left(starts, start) : bisect_left(starts, end)]
        inside = [twin for token, twin in touched if token.end <= end]
        if inside:
            found.append(Found(inside[0].start, inside[-1].end, label))
        else:
            found.append(Found(None, None, label))
    return found


def _has_words_past(text: str, offset: int) -> bool:
    return any(map(str.isalnum, text[offset:]))
