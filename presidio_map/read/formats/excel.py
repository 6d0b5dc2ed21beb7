"""A workbook's sheet, as the CSV text that it would be saved as."""

import io
from pathlib import Path

import polars as pl

from presidio_map._util.phrases import listed
from presidio_map.read.formats.delimited import find_header
from presidio_map.read.options import ReadOptions
from presidio_map.read.stream import Stream

MAGIC = b"PK\x03\x04"


def sheet_as_text(source: Stream, options: ReadOptions) -> tuple[str, Stream]:
    """The name and the text of the one sheet that holds results."""
    sheets = {name: _as_text(source.name, cells) for name, cells in _sheets(source, options.sheet).items()}
    found = [name for name, text in sheets.items() if (h := find_header(text, options)) and h.is_sure]
    if len(found) > 1:
        raise source.error(f"has results on the sheets {listed(found, ' and ')}", "Choose one with --sheet.")
    if not sheets:
        raise source.error("is an empty workbook", "Check the step that wrote it.")
    name = found[0] if found else next(iter(sheets))
    return name, sheets[name]


def _sheets(source: Stream, wanted: str | None) -> dict[str, pl.DataFrame]:
    try:
        import fastexcel
    except ImportError:
        raise source.error("is a workbook", "Install presidio-map with its `xlsx` extra, or save it as CSV.") from None
    file = source.whole()
    try:
        book = fastexcel.read_excel(file.read_bytes() if isinstance(file, Path) else file.read())
        if wanted is not None and wanted not in book.sheet_names:
            raise source.error(f"has no sheet `{wanted}`", f"Give --sheet one of: {listed(book.sheet_names)}.")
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
