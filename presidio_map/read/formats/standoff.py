"""brat and i2b2-style XML: one side's annotations, as offsets into a text that is stored beside them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.formats.input_format import Contents, Folder, InputFormat, file_records, span_contents
from presidio_map.read.formats.unsupported import refuse_known_form
from presidio_map.read.limits import MAX_RECORD_BYTES
from presidio_map.read.options import ReadOptions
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


# T is a span. The others are relations, events, attributes, modifiers, normalisations, notes and equivalences.
_SPAN_ID = re.compile(r"T\S*\t|T\d+ ", re.IGNORECASE)
_OTHER_ID = re.compile(r"[REAMN#*]", re.IGNORECASE)
_FRAGMENT = r"[0-9]{1,12} [0-9]{1,12}"
SPAN_LINE = re.compile(rf"\S+[\t ]+(?P<label>\S+) (?P<offsets>{_FRAGMENT}(?:;{_FRAGMENT})*)(?:[\t ](?P<quote>.*))?")
_LINE_FIX = "Write a span as T1, a tab, the label, start and end with spaces between them, a tab, and its text."


def _read_brat_folder(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    annotation_files = folder.with_suffix(".ann")
    text_files = _by_document(folder.with_suffix(".txt"))
    unannotated = text_files.keys() - _by_document(annotation_files).keys()
    format_name = "brat"
    if unannotated:
        format_name += f" without the {plural(len(unannotated), '.txt file')} that no .ann file goes with"
    return _contents(folder.name, format_name, annotation_files, text_files, options, side)


def _read_brat_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
    path = Path(source.name)
    text_files = _by_document([other for other in path.parent.iterdir() if other.suffix.lower() == ".txt"])
    return _contents(source.name, "brat", [path], text_files, options, side)


def _by_document(files: Sequence[Path]) -> dict[Path, Path]:
    return {path.with_suffix(""): path for path in files}


def _contents(
    name: str,
    format_name: str,
    annotation_files: Sequence[Path],
    text_files: Mapping[Path, Path],
    options: ReadOptions,
    side: Side,
) -> Contents:
    refuse_both_sides(name, "brat", side)

    def record(path: Path, document_id: str) -> dict[str, Any]:
        annotations = _annotations(path, options.encoding, side)
        text_file = text_files.get(path.with_suffix(""))
        if text_file is not None:
            text: str | None = whole_text(text_file, options.encoding, side)
        elif side is Side.PREDICTED:
            text = _gold_text(document_id, options)
        else:
            raise InputError("has no .txt file of the same name", "Put the document's text beside it.", file=path)
        return span_record(document_id, text, annotations, side)

    return span_contents(file_records(name, format_name, annotation_files, record))


def _gold_text(document_id: str, options: ReadOptions) -> str | None:
    """A system may write `.ann` files alone. Its fragments are then joined by the gold's text, as the gold's are."""
    if options.gold is None:
        return None
    path = Path(options.gold) / f"{document_id}.txt"
    return whole_text(path, options.for_gold().encoding, Side.GOLD) if path.is_file() else None


def _annotations(path: Path, encoding: str | None, side: Side) -> list[Annotation]:
    lines = re.split(r"\r*\n|\r", whole_text(path, encoding, side))
    annotations: list[Annotation] = []
    for number, written in enumerate(lines, 1):
        line = written.lstrip(f"{BYTE_ORDER_MARK} \t")
        is_span = _SPAN_ID.match(line)
        if not is_span and (not line or _OTHER_ID.match(line)):
            continue
        match = SPAN_LINE.fullmatch(line) if is_span else None
        if match is None:
            raise InputError("has a line that is no brat annotation", _LINE_FIX, file=path, line=number)
        pairs = (fragment.split(" ") for fragment in match["offsets"].split(";"))
        fragments = [(int(start), int(end)) for start, end in pairs]
        annotations.append(Annotation(match["label"], fragments, match["quote"] or None, f"T{len(annotations) + 1}"))
    return annotations


BRAT_FOLDER = InputFormat(Folder, lambda folder, _: bool(folder.with_suffix(".ann")), _read_brat_folder)
BRAT_FILE = InputFormat(Stream, lambda source, _: source.name.lower().endswith(".ann"), _read_brat_file)


_FORMAT = "i2b2-style XML"
_FRAGMENTS = re.compile(r"[0-9]{1,12}~[0-9]{1,12}(,[0-9]{1,12}~[0-9]{1,12})*")
_NO_PLACE = "-1~-1"  # how the MAE annotation tool marks a tag on the whole document
_FORM_FIX = 'Write the text in <TEXT>, and under <TAGS> each span as <NAME start="0" end="3" TYPE="PATIENT"/>.'


def _is_xml(source: Stream, _options: ReadOptions) -> bool:
    return source.suffix == ".xml" or next(source.chunks(), b"").lstrip().startswith(b"<?xml")


def _is_mostly_xml(folder: Folder, _options: ReadOptions) -> bool:
    return len(folder.with_suffix(".xml")) >= max(len(folder.with_suffix(".json")), 1)


def _read_xml_folder(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    def record(path: Path, document_id: str) -> dict[str, Any]:
        return _record(open_stream(path, options.encoding, is_gold=side is Side.GOLD), document_id, options, side)

    files = folder.with_suffix(".xml")
    record(files[0], "")  # another kind of XML is called by its name, before any advice on options
    refuse_both_sides(folder.name, _FORMAT, side)
    return span_contents(file_records(folder.name, _FORMAT, files, record))


def _read_xml_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
    def record(_path: Path, document_id: str) -> dict[str, Any]:
        return _record(source, document_id, options, side)

    path = Path(source.name.removesuffix(".gz"))
    record(path, "")
    refuse_both_sides(source.name, _FORMAT, side)
    return span_contents(file_records(source.name, _FORMAT, [path], record))


def _record(source: Stream, document_id: str, options: ReadOptions, side: Side) -> dict[str, Any]:
    children = {child.tag.upper(): child for child in _parse(source)}
    text, tags = children.get("TEXT"), children.get("TAGS")
    if text is None or tags is None or len(text):
        refuse_known_form(source)
        raise source.error("is XML, but not in i2b2's style", _FORM_FIX)
    annotations = []
    for number, tag in enumerate(tags.iterfind(".//*"), 1):
        annotation = annotation_of(source, tag, number, options.label_key)
        if annotation is not None:
            annotations.append(annotation)
    return span_record(document_id, text.text or "", annotations, side)


def _parse(source: Stream) -> Element:

    data = whole_bytes(source)
    document = data if source.encoding is None else source.decode_whole(data)
    try:
        root: Element = ElementTree.fromstring(document)
    except DefusedXmlException:
        raise source.error("declares XML entities, which are never resolved", "Write their text in place.") from None
    except ElementTree.ParseError as error:
        source.decode_whole(data)  # if the encoding is to blame, say so
        line, _ = error.position
        raise source.error("is not well-formed XML, or is cut short", "Write it with an XML library.", line) from None
    except (ValueError, LookupError):
        fix = f"Name it with {source.option('encoding')}, or save the file as UTF-8."
        raise source.error("declares an encoding that the XML parser lacks", fix) from None
    return root


def annotation_of(source: Stream, tag: Element, number: int, label_key: str | None) -> Annotation | None:
    """None for a tag that marks no text, such as a link between two others."""
    attributes = {name.lower(): value for name, value in tag.attrib.items()}
    if attributes.keys().isdisjoint(("start", "end", "spans", "text")):
        return None
    offsets = attributes.get("spans") or f"{attributes.get('start')}~{attributes.get('end')}"
    offsets = offsets.replace(" ", "")
    if offsets == _NO_PLACE:
        return None
    if not _FRAGMENTS.fullmatch(offsets):
        raise source.error(f"tag {number} under <TAGS> has no whole numbers as its start and end", _FORM_FIX)
    pairs = (fragment.split("~") for fragment in offsets.split(","))
    fragments = [(int(start), int(end)) for start, end in pairs]
    quote = attributes.get("text") or None
    if quote is not None and len(fragments) > 1:
        quote = quote.replace(" ... ", " ")
    named_label = attributes.get(label_key.lower()) if label_key and label_key.lower() != "text" else None
    return Annotation(named_label or attributes.get("type") or tag.tag, fragments, quote, f"T{number}")


XML_FOLDER = InputFormat(Folder, _is_mostly_xml, _read_xml_folder)
XML_FILE = InputFormat(Stream, _is_xml, _read_xml_file)
