"""The redacted text, as in `[PERSON] called`. What is gone was masked, and a placeholder's name is its label."""

import re

from presidio_map.core.tags import UNNAMED
from presidio_map.read.spans.no_offsets.edited import masks_in_edited
from presidio_map.read.spans.no_offsets.markers import Placeholder, find_placeholders, mask_characters
from presidio_map.read.spans.no_offsets.model import Found, not_aligned
from presidio_map.read.spans.no_offsets.words import is_between_words, tokenize

_LONGEST_VALUE = 60  # words
_LONG_NUMBER = re.compile(r"\d{3}")  # a shorter one may just number the placeholder, as in [DATE_12]
_Mask = tuple[int, int, Placeholder | None]  # a stretch of the text that is gone, and what stands for it


def read_redacted(text: str, output: str) -> list[Found]:
    """Each way of aligning is tried only if the surer ones before it fail."""
    if text.strip() and not output.strip():
        raise not_aligned("it is empty")
    placeholders = find_placeholders(output)
    masks = _character_for_character(text, output)
    if masks is None:
        masks = _between_copies(text, output, placeholders)
    if masks is None:
        masks = masks_in_edited(text, output, placeholders)
    return _as_spans(text, masks)


def _character_for_character(text: str, output: str) -> list[_Mask] | None:
    """For masks that keep the length, such as `J*** S****`."""
    if len(text) != len(output):
        return None
    characters = mask_characters()
    masks: list[_Mask] = []
    for offset, (before, after) in enumerate(zip(text, output, strict=True)):
        if before == after:
            continue
        if after not in characters:
            return None
        masks.append((offset, offset + 1, None))
    return masks


def _between_copies(text: str, output: str, placeholders: list[Placeholder]) -> list[_Mask] | None:
    """For an output whose every stretch between placeholders is a copy from the text."""
    if not placeholders:
        return None
    position = placeholders[0].start
    if not text.startswith(output[:position]):
        return None
    masks: list[_Mask] = []
    for placeholder, following in zip(placeholders, [*placeholders[1:], None], strict=True):
        if following is None:
            copy = output[placeholder.end :]
            end = len(text) - len(copy) if text.endswith(copy) else -1
        else:
            copy = output[placeholder.end : following.start]
            end = _next_copy(text, copy, position, placeholder)
        if end < position:
            return None
        if text[position:end] != output[placeholder.start : placeholder.end]:  # the text's own [sic] hides nothing
            masks.append((position, end, placeholder))
        position = end + len(copy)
    return masks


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


def _as_spans(text: str, masks: list[_Mask]) -> list[Found]:
    spans: list[tuple[int, int, str]] = []
    for start, end, placeholder in masks:
        gone = text[start:end]
        if not gone.strip() or (placeholder and _shows(placeholder.name, gone)):
            continue
        label = placeholder.label if placeholder else UNNAMED
        if label != UNNAMED and len(gone.split()) > _LONGEST_VALUE:  # or stopping early would hide all the rest
            raise not_aligned("one placeholder stands for a long passage, as if it was cut short")
        if spans and label == UNNAMED == spans[-1][2] and not text[spans[-1][1] : start].strip(" "):
            start = spans.pop()[0]  # `**** *****` is one span
        spans.append((start, end, label))
    return [Found(*span) for span in spans]


def _shows(name: str, gone: str) -> bool:
    """Whether brackets hold the text itself, as in [Ada Byron] or [ZIP 90210]. That is no mask, and no label."""
    name_words, gone_words = _words(name), _words(gone)
    if gone_words and gone_words.keys() <= name_words.keys():
        return True
    shared = set(name_words.values()).intersection(gone_words.values())
    return any(word.istitle() or _LONG_NUMBER.search(word) for word in shared)


def _words(text: str) -> dict[str, str]:
    """Each word as it is written, by its key."""
    return {token.key: text[token.start : token.end] for token in tokenize(text) if token.is_word}
