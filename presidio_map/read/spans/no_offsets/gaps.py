"""Where a redacted text differs from the original."""

from itertools import groupby, pairwise
from typing import NamedTuple

from presidio_map.read.spans.no_offsets.markers import Placeholder, find_placeholders, mask_characters
from presidio_map.read.spans.no_offsets.words import EqualRun, Token, common_runs, is_between_words, tokenize

_PLACEHOLDER = "[ ]"  # the key of a placeholder's token, which no word or single mark can have


class Gap(NamedTuple):
    """The text from `start` to `end` is gone. The output has `written` there, with these placeholders in it."""

    start: int
    end: int
    written: str
    placeholders: list[Placeholder]


def find_gaps(text: str, output: str) -> list[Gap]:
    """In the text's order. Each way of aligning is tried only if the surer ones before it fail."""
    placeholders = find_placeholders(output)
    gaps = _character_for_character(text, output)
    if gaps is None:
        gaps = _between_copies(text, output, placeholders)
    if gaps is None:
        gaps = _word_by_word(text, output, placeholders)
    return gaps


def _character_for_character(text: str, output: str) -> list[Gap] | None:
    """For masks that keep the length, such as `J*** S****`."""
    if len(text) != len(output):
        return None
    gaps = []
    for differs, group in groupby(range(len(text)), lambda offset: text[offset] != output[offset]):
        offsets = list(group)
        written = output[offsets[0] : offsets[-1] + 1]
        if differs and not set(written) <= mask_characters().keys():
            return None
        if differs:
            gaps.append(Gap(offsets[0], offsets[-1] + 1, "*", [Placeholder(offsets[0], offsets[-1] + 1, "")]))
    return gaps


def _between_copies(text: str, output: str, placeholders: list[Placeholder]) -> list[Gap] | None:
    """For an output whose every stretch between placeholders is a copy from the text."""
    if not placeholders:
        return None
    position = placeholders[0].start
    if not text.startswith(output[:position]):
        return None
    gaps = []
    for placeholder, following in zip(placeholders, [*placeholders[1:], None], strict=True):
        if following is None:
            copy = output[placeholder.end :]
            end = len(text) - len(copy) if text.endswith(copy) else -1
        else:
            copy = output[placeholder.end : following.start]
            end = _next_copy(text, copy, position, placeholder)
        if end < position:
            return None
        written = output[placeholder.start : placeholder.end]
        if text[position:end] != written:  # the text's own [sic] hides nothing
            gaps.append(Gap(position, end, written, [placeholder]))
        position = end + len(copy)
    return gaps


def _next_copy(text: str, copy: str, position: int, placeholder: Placeholder) -> int:
    """Where the stretch that follows a placeholder starts in the text, or -1."""
    same_length = position + placeholder.end - placeholder.start
    may_keep_length = not placeholder.name or text.startswith(placeholder.name, position + 1)
    if may_keep_length and text.startswith(copy, same_length):
        return same_length
    if not copy:  # two placeholders touch, and nothing shows where they meet: the first gets one token
        return next((token.end for token in tokenize(text, position, position + 200)), position)
    first = text.find(copy, position)
    start = first
    while start >= 0 and placeholder.name and not is_between_words(text, start):
        start = text.find(copy, start + 1, first + 200 + len(copy))
    return start if start >= 0 else first


def _word_by_word(text: str, output: str, placeholders: list[Placeholder]) -> list[Gap]:
    """For an output with surrogates in it, or one that was also edited: spaces, case, a line in front."""
    own = {text[mark.start : mark.end] for mark in find_placeholders(text)}  # such as [sic]
    by_start = {mark.start: mark for mark in placeholders if output[mark.start : mark.end] not in own}
    original = tokenize(text)
    written = _tokens_and_placeholders(output, list(by_start.values()))
    gaps = []
    for before, after in pairwise(_gathered(common_runs(original, written), original, written)):
        first_gone = before.original + before.size
        gone = original[first_gone : after.original]
        new = written[before.output + before.size : after.output]
        position = original[first_gone - 1].end if first_gone else 0
        start, end = (gone[0].start, gone[-1].end) if gone else (position, position)
        marks = [by_start[token.start] for token in new if token.key == _PLACEHOLDER]
        if gone or new:
            gaps.append(Gap(start, end, output[new[0].start : new[-1].end] if new else "", marks))
    return gaps


def _tokens_and_placeholders(output: str, placeholders: list[Placeholder]) -> list[Token]:
    tokens = []
    position = 0
    for placeholder in placeholders:
        tokens += tokenize(output, position, placeholder.start)
        tokens.append(Token(placeholder.start, placeholder.end, _PLACEHOLDER))
        position = placeholder.end
    return tokens + tokenize(output, position)


def _gathered(runs: list[EqualRun], original: list[Token], written: list[Token]) -> list[EqualRun]:
    """Move a run that splits what a placeholder stands for. The runs at both ends are empty, and mark the ends.

    text    Bank of the West of the city      `of the` may pair with either twin in the text,
    output  [ORG] of the city                 and only the second leaves one stretch for [ORG].
    """
    runs = [EqualRun(0, 0, 0), *runs, EqualRun(len(original), len(written), 0)]
    for index in range(1, len(runs) - 1):
        before, run, after = runs[index - 1 : index + 2]
        touches_before = before.output + before.size == run.output
        touches_after = run.output + run.size == after.output
        if touches_before == touches_after:
            continue
        start = after.original - run.size if touches_after else before.original + before.size
        there = [token.key for token in original[start : start + run.size]]
        if there == [token.key for token in written[run.output : run.output + run.size]]:
            runs[index] = run._replace(original=start)
    return runs
