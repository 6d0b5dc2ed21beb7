"""A workbook's sheet, read as the CSV text that it would be saved as."""

import io
from dataclasses import replace
from pathlib import Path

import polars as pl

from presidio_map._util.phrases import listed
from presidio_map.read.columns import Side
from presidio_map.read.formats.delimited import find_header, read_delimited
from presidio_map.read.formats.input_format import Contents, InputFormat, table_contents
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

_MAGIC = b"PK\x03\x04"


def _read(source: Stream, options: ReadOptions, _side: Side) -> Contents:
    sheet_option = source.option("sheet")
    cells = _sheets(source, options.sheet, sheet_option)
    if not cells:
        raise source.error("is an empty workbook", "Check the step that wrote it.")
    sheets = {name: _as_text(source.name, sheet) for name, sheet in cells.items()}
    headers = {name: find_header(text, options) for name, text in sheets.items()}
    with_results = [name for name, header in headers.items() if header and header.is_sure]
    if len(with_results) > 1:
        cause = f"has results on the sheets {listed(with_results, ' and ')}"
        raise source.error(cause, f"Choose one with {sheet_option}.")
    name = with_results[0] if with_results else next(iter(sheets))
    header = headers[name]
    if header is None:
        fix = "Head the columns `annotation` and `prediction`."
        raise source.error(f"has no header that names its columns on the sheet `{name}`", fix)
    table = read_delimited(sheets[name], header, replace(options, quoting="csv"))
    return table_contents(replace(table, format=f"sheet `{name}` of a workbook"))


def _sheets(source: Stream, wanted: str | None, sheet_option: str) -> dict[str, pl.DataFrame]:
    """The sheet that is wanted, or else every sheet that isn't empty."""
    try:
        import fastexcel
    except ImportError:
        raise source.error("is a workbook", "Install presidio-map with its `xlsx` extra, or save it as CSV.") from None
    file = source.whole()
    try:
        book = fastexcel.read_excel(file.read_bytes() if isinstance(file, Path) else file.read())
        if wanted is not None and wanted not in book.sheet_names:
            raise source.error(f"has no sheet `{wanted}`", f"Give {sheet_option} one of: {listed(book.sheet_names)}.")
        names = book.sheet_names if wanted is None else [wanted]
        sheets = {name: book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string") for name in names}
        return {name: sheet.to_polars() for name, sheet in sheets.items() if sheet.width}
    except BaseException as error:
        if not isinstance(error, fastexcel.FastExcelError) and type(error).__name__ != "PanicException":
            raise
        raise source.error("is a damaged workbook, or a zip file", "Save it again as .xlsx, or unpack it.") from None


def _as_text(name: str, cells: pl.DataFrame) -> Stream:
    text = cells.write_csv(include_header=False).encode()
    return Stream(name, lambda: io.BytesIO(text))


FILE = InputFormat(Stream, lambda source, _: source.magic.startswith(_MAGIC), _read)
