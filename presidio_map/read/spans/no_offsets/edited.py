"""A redacted text that was also edited a little: spaces, case, a corrected word, a line in front."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Indel

from presidio_map.read.spans.no_offsets.markers import Placeholder, find_placeholders
from presidio_map.read.spans.no_offsets.model import not_aligned
from presidio_map.read.spans.no_offsets.rewriting import refuse_if_rewritten
from presidio_map.read.spans.no_offsets.words import EqualRun, Token, common_runs, tokenize

_PLACEHOLDER = "[ ]"  # the key of a placeholder's token, which no word or single mark can have
_MOST_DROPPED = 30  # words in a row that may be gone with nothing in their place
_STILL_READABLE = 0.75  # how alike a respelt word must be to give the original away


class _Gap(NamedTuple):
    """Where the two versions differ: the text's tokens, and what the output has there."""

    gone: list[Token]
    placeholders: list[Placeholder]
    new_words: list[str]


def masks_in_edited(
    text: str, output: str, placeholders: list[Placeholder]
) -> list[tuple[int, int, Placeholder | None]]:
    """A word counts as masked only if a placeholder or nothing stands for it, and the output doesn't have it anew."""
    # One that the text has too, such as [sic], is ordinary text.
    own = {text[mark.start : mark.end] for mark in find_placeholders(text)}
    placeholders = [mark for mark in placeholders if output[mark.start : mark.end] not in own]
    original = tokenize(text)
    written = _tokens_and_placeholders(output, placeholders)
    runs = _gathered(common_runs(original, written), original, written)
    by_start = {placeholder.start: placeholder for placeholder in placeholders}
    gaps = list(_gaps(runs, original, written, by_start))
    written_words = sum(token.is_word for token in written)
    _check(gaps, kept_words=written_words - sum(len(gap.new_words) for gap in gaps))

    new_words = {word for gap in gaps for word in gap.new_words}
    masks = []
    for gap in gaps:
        if gap.new_words and not gap.placeholders:  # reworded, which is no sign that it was hidden
            continue
        shows = partial(_is_shown, new_anywhere=new_words, new_nearby=gap.new_words)
        for is_shown, group in groupby(gap.gone, shows):
            tokens = list(group)
            if not is_shown and any(token.is_word for token in tokens):
                masks += _shared_out(tokens, gap.placeholders)
    return masks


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


def _gaps(
    runs: list[EqualRun], original: list[Token], written: list[Token], by_start: dict[int, Placeholder]
) -> Iterator[_Gap]:
    for before, after in pairwise(runs):
        new = written[before.output + before.size : after.output]
        yield _Gap(
            gone=original[before.original + before.size : after.original],
            placeholders=[by_start[token.start] for token in new if token.key == _PLACEHOLDER],
            new_words=[token.key for token in new if token.is_word],
        )


def _check(gaps: list[_Gap], kept_words: int) -> None:
    changed_words = 0
    for gap in gaps:
        gone_words = sum(token.is_word for token in gap.gone)
        if gone_words > _MOST_DROPPED and not gap.placeholders:
            raise not_aligned(f"{gone_words:,} words in a row are missing, as if it was cut short or reworded")
        if gap.placeholders:
            changed_words += len(gap.new_words)
        elif gap.new_words:
            changed_words += max(gone_words, len(gap.new_words))
    refuse_if_rewritten(changed_words, kept_words)


def _is_shown(token: Token, new_anywhere: set[str], new_nearby: list[str]) -> bool:
    """Whether a word that is gone from its place was only moved or respelt."""
    if not token.is_word:
        return False
    if token.key in new_anywhere:
        return True
    scorer = Indel.normalized_similarity
    return process.extractOne(token.key, new_nearby, scorer=scorer, score_cutoff=_STILL_READABLE) is not None


def _shared_out(tokens: list[Token], placeholders: list[Placeholder]) -> list[tuple[int, int, Placeholder | None]]:
    """Nothing shows where placeholders in a row meet, so each gets one token, and the last gets the rest."""
    if not placeholders:
        return [(tokens[0].start, tokens[-1].end, None)]
    singles = min(len(placeholders), len(tokens)) - 1
    masks: list[tuple[int, int, Placeholder | None]] = []
    for token, placeholder in zip(tokens[:singles], placeholders, strict=False):
        masks.append((token.start, token.end, placeholder))
    masks.append((tokens[singles].start, tokens[-1].end, placeholders[-1]))
    return masks
