"""What brat and i2b2 share: one side's annotations, as offsets into a text that is stored beside them."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.limits import MAX_RECORD_BYTES
from presidio_map.read.stream import Stream, open_stream

BYTE_ORDER_MARK = "\ufeff"


@dataclass(frozen=True)
class Annotation:
    """`fragments` are (start, end). The quote is their text with a space between each two, if the file gives it."""

    label: str
    fragments: Sequence[tuple[int, int]]
    quote: str | None
    name: str  # unique in its document


def refuse_both_sides(name: str, format_name: str, side: Side) -> None:
    if side is Side.BOTH:
        cause = f"is {format_name}, which holds only the gold or only the predictions"
        raise InputError(cause, f"Name the predictions, and give the gold with {option('gold')}.", file=name)


def whole_text(path: Path, encoding: str | None, side: Side) -> str:
    """A file as it is stored. Its byte-order mark and its line ends stay, since offsets may count them."""
    source = open_stream(path, encoding, is_gold=side is Side.GOLD)
    return source.decode_whole(whole_bytes(source))


def whole_bytes(source: Stream) -> bytes:
    with source.binary() as stream:
        data: bytes = stream.read(MAX_RECORD_BYTES + 1)
    if len(data) > MAX_RECORD_BYTES:
        raise source.error("is a document longer than the limit of 64 MB", "Split it into several documents.")
    return data


def span_record(document_id: str, stored: str | None, annotations: Sequence[Annotation], side: Side) -> dict[str, Any]:
    """A record for the span reader, which checks its quotes. Predictions are checked against the gold's text."""
    text = None if stored is None else _text_that_was_annotated(stored, annotations)
    spans = [span for annotation in annotations for span in _spans(annotation, text)]
    if side is Side.PREDICTED:
        return {"id": document_id, "spans": spans}
    return {"id": document_id, "text": text, "spans": spans}


def _text_that_was_annotated(stored: str, annotations: Sequence[Annotation]) -> str:
    """An editor or git may since have changed the line ends, the byte-order mark or the accents. The quotes tell."""
    for text in _as_saved_elsewhere(stored):
        if all(_fits(annotation, text) for annotation in annotations):
            return text
    return stored


def _as_saved_elsewhere(stored: str) -> Iterator[str]:
    yield stored
    unmarked = stored.removeprefix(BYTE_ORDER_MARK)
    unix = unmarked.replace("\r\n", "\n")
    windows = unix.replace("\r", "\n").replace("\n", "\r\n")
    for text in (unmarked, unix, windows):
        for accented in (text, unicodedata.normalize("NFC", text), unicodedata.normalize("NFD", text)):
            yield accented
            yield BYTE_ORDER_MARK + accented


def _fits(annotation: Annotation, text: str) -> bool:
    """XML and brat both write a line end in a quote as a space, so the kind of space doesn't matter."""
    if annotation.quote is None:
        return True
    covered = " ".join(text[start:end] for start, end in annotation.fragments)
    return _words(covered) == _words(annotation.quote)


def _words(text: str) -> list[str]:
    return unicodedata.normalize("NFC", text).casefold().split()


def _spans(annotation: Annotation, text: str | None) -> Iterator[dict[str, Any]]:
    """A span for each fragment, since the words between two fragments are not marked."""
    if text is not None and _fits(annotation, text):
        fragments = _joined_over_space(annotation.fragments, text)
        quotes: Sequence[str | None] = [text[start:end] for start, end in fragments]
    else:
        fragments = annotation.fragments
        quotes = _quote_of_each_fragment(annotation)
    for (start, end), quote in zip(fragments, quotes, strict=True):
        span = {"start": start, "end": end, "label": annotation.label, "text": quote}
        if len(fragments) > 1:  # they are one value, which is protected only if all of them are hidden
            span["entity_id"] = annotation.name
        yield span


def _joined_over_space(fragments: Sequence[tuple[int, int]], text: str) -> Sequence[tuple[int, int]]:
    """brat cuts a span at each line end, and that span is still one."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(fragments):
        if joined and joined[-1][1] <= start < end and not text[joined[-1][1] : start].strip():
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _quote_of_each_fragment(annotation: Annotation) -> list[str | None]:
    if annotation.quote is None or len(annotation.fragments) == 1:
        return [annotation.quote for _ in annotation.fragments]
    quotes: list[str | None] = []
    position = 0
    for start, end in annotation.fragments:
        length = end - start
        quotes.append(annotation.quote[position : position + length])
        position += length + 1
    return quotes
