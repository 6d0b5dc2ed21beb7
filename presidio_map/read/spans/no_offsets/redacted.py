"""A redacted text, as in `[PERSON] called`. Text is masked if it is gone, and can't be read in what took its place."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from presidio_map.core.tags import UNNAMED
from presidio_map.read.known_labels import LabelTest
from presidio_map.read.spans.no_offsets.readable import NAME_MARK, NewText, Piece, pieces_of
from presidio_map.read.spans.no_offsets.words import (
    EqualRun,
    Found,
    Placeholder,
    Token,
    common_runs,
    cut_short,
    find_placeholders,
    is_between_words,
    mask_characters,
    not_aligned,
    refuse_if_rewritten,
    tokenize,
)
from presidio_map.taxonomy.hierarchy import fold

# What may be a label: a word in capitals, words joined by underscores, or a word behind a bracket or a colon.
_MAY_BE_A_NAME = re.compile(r"\b(?:[^\W\d_]+(?:_[^\W\d_]+)+|[A-Z]{2,}|(?<=[\[<{:])[^\W\d_]{2,})(?![^\W\d_])")
_NUMBERING = re.compile(rf"(?<={NAME_MARK})[ _.-]?(\d+)|_(\d+)")
_SENTENCE_END = re.compile(r"[.!?](\s|$)")

_LONGEST_VALUE = 60  # words that one named placeholder may stand for
_MOST_DROPPED = 30  # words in a row that may be gone with nothing in their place
_MOST_AT_THE_END = 8  # ordinary words that the last placeholder may stand for
_FEW_REPLACED = 5  # more ordinary words than it keeps may have surrogates, in an output that keeps any
_CHANCE_DIGITS = 2  # that a surrogate may share with its value


class GoldSpan(NamedTuple):
    start: int
    end: int
    label: str


class _StandIn(NamedTuple):
    """What a gap has in the output: the labels that it names, and the rest."""

    names: list[str]
    rest: str


def read_redacted(text: str, output: str, gold: Sequence[GoldSpan], is_label: LabelTest) -> list[Found]:
    redaction = _Redaction(text, find_gaps(text, output), gold, is_label)
    redaction.refuse_if_cut_short(output)
    redaction.refuse_if_rewritten()
    redaction.unmask_what_can_be_read()
    return _joined(list(redaction.masks()), text)


class _Redaction:
    def __init__(self, text: str, gaps: list[Gap], gold: Sequence[GoldSpan], is_label: LabelTest) -> None:
        self._text, self._gaps, self._gold = text, gaps, gold
        self._is_label = is_label
        self._gold_labels = {fold(span.label) for span in gold}
        self._stand_ins = [self._stand_in(gap) for gap in gaps]
        self._starts, self._ends = [gap.start for gap in gaps], [gap.end for gap in gaps]
        self._is_hidden = _marked(len(text), [(gap.start, gap.end) for gap in gaps])
        self._is_gold = _marked(len(text), [(span.start, span.end) for span in gold])
        self._by_chance: list[Found] = []
        self._telling: set[int] = set()  # the gaps whose output shows some of their text

    def _stand_in(self, gap: Gap) -> _StandIn:
        names: list[str] = []

        def taken_out(written: str) -> str:
            if fold(written) not in self._gold_labels and not self._is_label(written):
                return written
            names.append(written)
            return NAME_MARK

        rest = gap.written.replace(NAME_MARK, " ")
        for label in dict.fromkeys(mark.label for mark in gap.placeholders if len(mark.label) > 1 and mark.name):
            rest = rest.replace(label, taken_out(label))
        rest = _MAY_BE_A_NAME.sub(lambda match: taken_out(match[0]), rest)
        return _StandIn(names, _NUMBERING.sub(self._without_numbering, rest))

    def _without_numbering(self, match: re.Match[str]) -> str:
        """[DATE_2] may be the second date. In a text with fewer masks than that, [AGE_34] says the age."""
        number = match[1] or match[2]
        return " " if len(number) < 6 and int(number) <= len(self._gaps) else match[0]

    def _words(self, gap: Gap) -> list[bool]:
        """For each word that is gone, whether it is gold."""
        words = (token for token in tokenize(self._text, gap.start, gap.end) if token.is_word)
        return [any(self._is_gold[word.start : word.end]) for word in words]

    def refuse_if_cut_short(self, output: str) -> None:
        """Text that a reply never got to is gone too, but was not masked."""
        last = self._last_gaps()
        if not last:
            return
        start, end = last[0].start, last[-1].end
        gone, kept_after = self._text[start:end], self._text[end:].strip()
        is_dropped = not last[-1].placeholders and not any(map(str.isalnum, last[-1].written))
        may_be_the_end = kept_after in gone or (is_dropped and not any(map(str.isalnum, kept_after)))
        if not may_be_the_end or _masks_everything(output):
            return
        words = self._words(Gap(start, end, "", []))
        if is_dropped:
            only_deletes = not any(gap.written for gap in self._gaps)
            edges = (last[-1].start, end - 1)
            is_a_value = all(self._text[edge].isalnum() or self._is_gold[edge] for edge in edges)
            if not (only_deletes and is_a_value and (kept_after or output[-1].isspace())):
                raise cut_short()
        room = sum(max(len(gap.placeholders), 1) for gap in last)
        values = sum(is_gold for is_gold, _ in groupby(words))
        words_before_a_value = words.index(True) if values else 0
        most_before = 1 if _SENTENCE_END.search(gone) else 4
        if values > room or words_before_a_value > most_before * room or words.count(False) > _MOST_AT_THE_END * room:
            raise cut_short()

    def _last_gaps(self) -> list[Gap]:
        """The last gap that has words, and those before it that no word parts from it."""
        last: list[Gap] = []
        for gap in reversed(self._gaps):
            if last and any(map(str.isalnum, self._text[gap.end : last[-1].start])):
                break
            if last or self._words(gap):
                last.append(gap)
        return last[::-1]

    def refuse_if_rewritten(self) -> None:
        """A surrogate stands for gold, or for what has a capital or a digit. Other new words are rewriting."""
        reworded = replaced = gone = 0
        for gap, stand_in in zip(self._gaps, self._stand_ins, strict=True):
            words = self._words(gap)
            is_named = any(mark.label != UNNAMED for mark in gap.placeholders)
            if is_named and len(words) > _LONGEST_VALUE * len(gap.placeholders):
                raise not_aligned("one placeholder stands for a long passage, as if it was cut short")
            if not gap.placeholders and words.count(False) > _MOST_DROPPED:
                raise not_aligned(f"{len(words):,} words in a row are missing, as if it was cut short or reworded")
            gone += len(words)
            new_words = sum(token.is_word for token in tokenize(_without_placeholders(stand_in.rest)))
            is_marked = bool(gap.placeholders or stand_in.names or not gap.written)
            changed = 0 if is_marked else words.count(False)
            if words and not (self._text[gap.start : gap.end].islower() and not any(words)):
                replaced += changed
                is_much_longer = len(stand_in.rest) > 3 * (gap.end - gap.start)
                reworded += max(new_words - 2 * len(words) - 2, 0) if is_much_longer else 0
            else:
                reworded += max(new_words, changed)
        if reworded or replaced:
            kept = sum(token.is_word for token in tokenize(self._text)) - gone
            refuse_if_rewritten(reworded + (replaced if replaced > kept + _FEW_REPLACED * bool(kept) else 0), kept)

    def unmask_what_can_be_read(self) -> None:
        anywhere = NewText(" ".join(stand_in.rest for stand_in in self._stand_ins))
        pairs = zip(self._gaps, self._stand_ins, strict=True)
        moved = NewText(" ".join(own.rest for gap, own in pairs if not any(self._is_gold[gap.start : gap.end])))
        new_texts: dict[range, NewText] = {}
        for start, end, label in self._values():
            gaps = range(bisect_left(self._ends, start), bisect_right(self._starts, end))
            if not any(self._is_hidden[start:end]):
                continue
            if gaps not in new_texts:
                new_texts[gaps] = NewText(" ".join(self._stand_ins[number].rest for number in gaps))
            value = [Piece(start + low, start + high, key) for low, high, key in pieces_of(self._text[start:end])]
            self._hide_chance_digits(value, gaps, new_texts[gaps])
            shown = [*new_texts[gaps].reveals(value), *self._named_outright(value, label, gaps)]
            if shown:
                self._telling.update(gaps)
            is_whole = anywhere.has_whole(value, is_elsewhere=True)
            for piece in value:
                if is_whole or (piece.key in moved.keys and self._stands_out(piece)):
                    shown += range(piece.start, piece.end)
            for offset in shown:
                self._is_hidden[offset] = False

    def _values(self) -> Iterator[GoldSpan]:
        """Each gold span, and each stretch of ordinary text that is gone."""
        yield from dict.fromkeys(self._gold)
        for gap in self._gaps:
            for start, end in _runs(self._is_gold, gap.start, gap.end, of=False):
                yield GoldSpan(start, end, "")

    def _hide_chance_digits(self, value: list[Piece], gaps: range, new: NewText) -> None:
        """12/07/1984 in place of 12/03/1990 was aligned as if its 12 had been left standing."""
        kept = [piece for piece in value if not any(self._is_hidden[piece.start : piece.end])]
        shared = "".join(piece.key for piece in kept)
        digits = "".join(piece.key for piece in value if piece.key.isdigit())
        has_placeholder = any(self._gaps[number].placeholders or self._stand_ins[number].names for number in gaps)
        is_chance = shared.isdigit() and len(shared) <= _CHANCE_DIGITS and 2 * len(shared) < len(digits)
        if is_chance and new.is_surrogate_of(digits) and not has_placeholder:
            self._by_chance += [Found(piece.start, piece.end, UNNAMED) for piece in kept]

    def _named_outright(self, value: list[Piece], label: str, gaps: range) -> Iterator[int]:
        """<HOSPITAL> hides "Hospital San Telmo". [NURSE] doesn't hide "nurse", unless that is the gold's label too."""
        squashed = "".join(piece.key for piece in value)
        names = (name for number in gaps for name in self._stand_ins[number].names if fold(name) != fold(label))
        if label and any(squashed == "".join(piece.key for piece in pieces_of(name)) for name in names):
            yield from range(value[0].start, value[-1].end)

    def _stands_out(self, piece: Piece) -> bool:
        """As against `of` or `1`, which any added line may have."""
        written = self._text[piece.start : piece.end]
        return len(written) > 3 or (len(written) > 1 and not written.islower() and not written.isdigit())

    def masks(self) -> Iterator[Found]:
        yield from self._by_chance
        for number, gap in enumerate(self._gaps):
            gone = self._text[gap.start : gap.end]
            is_all_symbols = bool(gap.placeholders) and not any(map(str.isalnum, gone))
            for start, end in _runs(self._is_hidden, gap.start, gap.end, of=True):
                hidden = self._text[start:end]
                if hidden.strip() and (is_all_symbols or any(map(str.isalnum, hidden))):
                    start, end = end - len(hidden.lstrip()), start + len(hidden.rstrip())
                    yield from self._shared_out(start, end, self._labels(number))

    def _labels(self, number: int) -> list[str]:
        """A name that shows some of the text is no label."""
        gap, names = self._gaps[number], self._stand_ins[number].names
        named = [mark.label for mark in gap.placeholders if mark.name]
        if not named or number in self._telling:
            return names[:1] or [UNNAMED]
        return named

    def _shared_out(self, start: int, end: int, labels: list[str]) -> Iterator[Found]:
        """Nothing shows where placeholders in a row meet, so each gets one token, and the last gets the rest."""
        tokens = tokenize(self._text, start, end) if len(labels) > 1 else []
        for token, following, label in zip(tokens, tokens[1:], labels[:-1], strict=False):
            yield Found(token.start, token.end, label)
            start = following.start
        yield Found(start, end, labels[-1])


def _masks_everything(output: str) -> bool:
    return not _without_placeholders(output).strip() and {mark.label for mark in find_placeholders(output)} == {UNNAMED}


def _without_placeholders(written: str) -> str:
    marks = [Placeholder(0, 0, ""), *find_placeholders(written), Placeholder(len(written), len(written), "")]
    return " ".join(written[before.end : after.start] for before, after in pairwise(marks))


def _marked(size: int, stretches: list[tuple[int, int]]) -> bytearray:
    """A 1 for each character that lies in one of the stretches."""
    marks = bytearray(size)
    done = 0
    for start, end in sorted(stretches):
        start = max(start, done)
        done = max(end, done)
        marks[start:done] = b"\1" * (done - start)
    return marks


def _runs(marks: bytearray, start: int, end: int, of: bool) -> Iterator[tuple[int, int]]:
    for match in re.finditer(b"\1+" if of else b"\0+", bytes(marks[start:end])):
        yield start + match.start(), start + match.end()


def _joined(masks: list[Found], text: str) -> list[Found]:
    """`**** *****` is one span."""
    spans: list[Found] = []
    for start, end, label in sorted(masks):
        if spans and label == UNNAMED == spans[-1].label and not text[spans[-1].end : start].strip(" "):
            start = spans.pop().start
        spans.append(Found(start, end, label))
    return spans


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
