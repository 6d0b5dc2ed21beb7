"""i2b2-style XML, a file a document: a `<TEXT>`, and under `<TAGS>` elements such as `<NAME start= end= TYPE=>`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map.read.columns import Side
from presidio_map.read.folder import Folder, file_records
from presidio_map.read.formats.model import Contents, InputFormat, span_contents
from presidio_map.read.formats.standoff import Annotation, refuse_both_sides, span_record, whole_bytes
from presidio_map.read.formats.unsupported import refuse_known_form
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream, open_stream

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_FORMAT = "i2b2-style XML"
_FRAGMENTS = re.compile(r"[0-9]{1,12}~[0-9]{1,12}(,[0-9]{1,12}~[0-9]{1,12})*")
_NO_PLACE = "-1~-1"  # how the MAE annotation tool marks a tag on the whole document
_FORM_FIX = 'Write the text in <TEXT>, and under <TAGS> each span as <NAME start="0" end="3" TYPE="PATIENT"/>.'


def _is_xml(source: Stream, _options: ReadOptions) -> bool:
    return source.suffix == ".xml" or next(source.chunks(), b"").lstrip().startswith(b"<?xml")


def _is_mostly_xml(folder: Folder, _options: ReadOptions) -> bool:
    return len(folder.with_suffix(".xml")) >= max(len(folder.with_suffix(".json")), 1)


def _read_folder(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    def record(path: Path, document_id: str) -> dict[str, Any]:
        return _record(open_stream(path, options.encoding, is_gold=side is Side.GOLD), document_id, options, side)

    files = folder.with_suffix(".xml")
    record(files[0], "")  # another kind of XML is called by its name, before any advice on options
    refuse_both_sides(folder.name, _FORMAT, side)
    return span_contents(file_records(folder.name, _FORMAT, files, record))


def _read_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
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


def _parse(source: Stream) -> "Element":
    from defusedxml import DefusedXmlException, ElementTree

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


def annotation_of(source: Stream, tag: "Element", number: int, label_key: str | None) -> Annotation | None:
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


FOLDER = InputFormat(Folder, _is_mostly_xml, _read_folder)
FILE = InputFormat(Stream, _is_xml, _read_file)
