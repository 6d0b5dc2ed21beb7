"""The text with tags in it, as in `<PERSON>Ada</PERSON> called`."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict

from presidio_map.read.spans.no_offsets.markers import Tag, find_tags
from presidio_map.read.spans.no_offsets.words import (
    Found,
    common_runs,
    cut_short,
    not_aligned,
    refuse_if_rewritten,
    tokenize,
)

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
