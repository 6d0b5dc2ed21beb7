"""Forms that are recognised and not read. Each is refused by its name, with a way to convert it."""

import re
import zlib
from dataclasses import dataclass
from functools import cache
from typing import NoReturn

from presidio_map.read.columns import Side, input_data, texts
from presidio_map.read.formats.input_format import Folder, InputFormat
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream, open_stream

_START_BYTES = 4096
_FILES_TO_TRY = 20


@dataclass(frozen=True)
class _Form:
    name: str
    start: re.Pattern[bytes]
    suffixes: tuple[str, ...]
    fix: str


@cache
def _forms() -> list[_Form]:
    forms = []
    for name, node in input_data("forms.yaml").items():
        fields = node.fields(name, ("start", "suffixes", "fix"))
        start = re.compile(fields["start"].text("a pattern").encode(), re.IGNORECASE | re.DOTALL)
        forms.append(_Form(name, start, texts(fields.get("suffixes")), fields["fix"].text("a fix")))
    return forms


def _form_of(source: Stream) -> _Form | None:
    start = _start(source)
    return next((form for form in _forms() if source.suffix in form.suffixes or form.start.match(start)), None)


def _start(source: Stream) -> bytes:
    """The first bytes: unpacked if they are packed with zlib, and as UTF-8 if they have a byte-order mark."""
    if source.marked_encoding:
        return next(source.chunks(), b"")[:_START_BYTES]
    try:
        return zlib.decompressobj().decompress(source.magic, _START_BYTES)
    except zlib.error:
        return source.magic[:_START_BYTES]


def refuse_known_form(source: Stream) -> None:
    form = _form_of(source)
    if form is not None:
        raise source.error(f"is {form.name}, which is not read", form.fix)


def _refuse_file(source: Stream, _options: ReadOptions, _side: Side) -> NoReturn:
    refuse_known_form(source)
    raise AssertionError("only a recognised file is read")


def _refuse_folder(folder: Folder, options: ReadOptions, _side: Side) -> NoReturn:
    for path in folder.files[:_FILES_TO_TRY]:
        if path.name.startswith("part"):
            raise folder.error("has parts that are not Parquet, and only Parquet is read in parts", "Name each file.")
        refuse_known_form(open_stream(path, options.encoding))
    cause = "is a folder with no Parquet parts, and no .ann, .xml or .json documents"
    raise folder.error(cause, "Name the results files in it.")


FILE = InputFormat(Stream, lambda source, _: _form_of(source) is not None, _refuse_file)
FOLDER = InputFormat(Folder, lambda _folder, _options: True, _refuse_folder)
