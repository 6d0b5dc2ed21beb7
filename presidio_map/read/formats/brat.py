"""brat's standoff files: for each document a `.txt`, and an `.ann` with lines such as `T1<tab>CITY 7 11<tab>Oslo`."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.folder import Folder, file_records
from presidio_map.read.formats.model import Contents, InputFormat, span_contents
from presidio_map.read.formats.standoff import (
    BYTE_ORDER_MARK,
    Annotation,
    refuse_both_sides,
    span_record,
    whole_text,
)
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

# T is a span. The others are relations, events, attributes, modifiers, normalisations, notes and equivalences.
_SPAN_ID = re.compile(r"T\S*\t|T\d+ ", re.IGNORECASE)
_OTHER_ID = re.compile(r"[REAMN#*]", re.IGNORECASE)
_FRAGMENT = r"[0-9]{1,12} [0-9]{1,12}"
SPAN_LINE = re.compile(rf"\S+[\t ]+(?P<label>\S+) (?P<offsets>{_FRAGMENT}(?:;{_FRAGMENT})*)(?:[\t ](?P<quote>.*))?")
_LINE_FIX = "Write a span as T1, a tab, the label, start and end with spaces between them, a tab, and its text."


def _read_folder(folder: Folder, options: ReadOptions, side: Side) -> Contents:
    annotation_files = folder.with_suffix(".ann")
    text_files = _by_document(folder.with_suffix(".txt"))
    unannotated = text_files.keys() - _by_document(annotation_files).keys()
    format_name = "brat"
    if unannotated:
        format_name += f" without the {plural(len(unannotated), '.txt file')} that no .ann file goes with"
    return _contents(folder.name, format_name, annotation_files, text_files, options, side)


def _read_file(source: Stream, options: ReadOptions, side: Side) -> Contents:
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


FOLDER = InputFormat(Folder, lambda folder, _: bool(folder.with_suffix(".ann")), _read_folder)
FILE = InputFormat(Stream, lambda source, _: source.name.lower().endswith(".ann"), _read_file)
