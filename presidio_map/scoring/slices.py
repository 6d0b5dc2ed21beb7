"""The columns and fields that scores can be sliced by, and their values."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.read.columns import column_key, input_data, named, shown_id, texts
from presidio_map.read.dataset import Dataset
from presidio_map.read.labels import as_text
from presidio_map.read.limits import MAX_LABEL_LENGTH, MAX_LABELS
from presidio_map.read.table import DOCUMENT_COLUMNS
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.arrays import Slicer
from presidio_map.scoring.spans.table_rows import TableRows
from presidio_map.spans.batch import SpanBatch

_SAMPLE_ROWS = 10_000
_SAMPLE_SPANS = 1000
_QUOTING_SHARE = 0.7  # a column that quotes the text in more of its cells than this is taken to hold it
_FIX = "Slice by a column with a few short values, such as a language or a source."


def slicer_for(dataset: Dataset, cells: Cells, asked: str) -> Slicer:
    """`asked` is the column's name as the user wrote it."""
    if dataset.is_spans:
        return _field_slicer(dataset, asked)
    return _table_slicer(TableRows(dataset, cells, Method()), asked)


def _table_slicer(rows: TableRows, asked: str) -> Slicer:
    dataset, schema = rows.dataset, rows.frame.collect_schema()
    columns = {name: name for name in schema}
    for role, written_name in vars(dataset.roles).items():  # some columns have taken their role's name by now
        if written_name and written_name not in schema and role in schema:
            columns[written_name] = role
    offered = [name for name in schema if name not in ("annotation", "prediction", "token")]
    name = _find_column(dataset, asked, columns, offered)
    cells = _cells(dataset, asked, name, schema)
    if name == "token":
        raise _holds_text(dataset, asked)
    sample = rows.frame.head(_SAMPLE_ROWS)
    if dataset.has_tokens:
        # Without the marks that subword tokenizers put in front.
        quotes = sample.select(cell=cells, quote=pl.col("token").str.strip_chars_start("#Ġ▁"))
        if _quotes_text(dataset.collect(quotes)):
            raise _holds_text(dataset, asked)
    distinct = cells.unique(maintain_order=True).head(MAX_LABELS + 1)
    # The sample goes first, so that a column of ids is refused before it fills the memory.
    parts = (dataset.collect(part.select(distinct)).to_series() for part in (sample, rows.frame))
    return _slicer_of(dataset, asked, cells, parts, holds_ids=name == "sentence_id" or _names_ids(name))


def _field_slicer(dataset: Dataset, asked: str) -> Slicer:
    """For span input: a field of the records or, failing that, of the gold's spans."""
    schema = {**dataset.gold_fields, **dataset.document_fields}
    columns = {"sentence_id": "id", "text": "text", "token": "text"} | {name: name for name in schema}
    name = _find_column(dataset, asked, columns, [*dataset.document_fields, *dataset.gold_fields])
    if name not in schema:
        raise _holds_text(dataset, asked)
    cells = _cells(dataset, asked, name, schema)
    of_gold_spans = name not in dataset.document_fields
    if _quotes_text(_sample_of_quotes(dataset, cells, of_gold_spans)):
        raise _holds_text(dataset, asked)
    frames = (batch.gold if of_gold_spans else batch.documents for batch in dataset.span_batches())
    parts = (frame.select(cells.unique(maintain_order=True)).to_series() for frame in frames)
    return _slicer_of(dataset, asked, cells, parts, _names_ids(name), of_gold_spans)


def _sample_of_quotes(dataset: Dataset, cells: pl.Expr, of_gold_spans: bool) -> pl.DataFrame:
    """The first gold spans' own text, each beside its cell. Where there are none, the start of each text."""
    batch: SpanBatch = next(batch for batch in dataset.span_batches() if batch.gold.height or not of_gold_spans)
    if batch.gold.is_empty():
        return batch.documents.select(cell=cells, quote=pl.col("text").str.extract(r"(\w+)"))
    spans = batch.gold.head(_SAMPLE_SPANS)
    documents = batch.documents[spans["document"] - batch.first]
    quotes = documents["text"].str.slice(spans["start"], spans["end"] - spans["start"])
    holders = spans if of_gold_spans else documents
    return holders.select(cell=cells, quote=quotes)


def _find_column(dataset: Dataset, asked: str, columns: Mapping[str, str], offered: Collection[str]) -> str:
    found = named(asked, columns)
    if len(found) == 1:
        return columns[found[0]]
    names = f": {listed(offered)}" if offered else ""
    fix = f"Give {option('by')} entity, label, document or a column{names}."
    raise InputError(f"has no column `{asked}` to slice by", fix, file=dataset.name)


def _cells(dataset: Dataset, asked: str, name: str, schema: Mapping[str, pl.DataType]) -> pl.Expr:
    if schema[name].is_nested():
        raise InputError(f"`{asked}` has lists or records in its cells", _FIX, file=dataset.name)
    return as_text(pl.selectors.by_name(name).as_expr())


def _quotes_text(sample: pl.DataFrame) -> bool:
    """Whether most of the column `cell` holds the piece of text beside it, in `quote`."""
    cell, quote = pl.col("cell").str.to_lowercase(), pl.col("quote").str.to_lowercase()
    is_quoted = cell.str.contains(quote, literal=True) & (quote != "")
    return bool(sample.select((is_quoted.mean() > _QUOTING_SHARE) & (quote.n_unique() > 1)).item())


def _holds_text(dataset: Dataset, asked: str) -> InputError:
    return InputError(f"`{asked}` holds the text itself, which scores never show", _FIX, file=dataset.name)


def _names_ids(column: str) -> bool:
    """Whether the column has a name under which files give the id of a record or of its document."""
    record_ids = texts(input_data("spans.yaml")["record"].fields("record")["id"])
    return column_key(column) in (*DOCUMENT_COLUMNS, *map(column_key, record_ids))


def _slicer_of(
    dataset: Dataset,
    asked: str,
    cells: pl.Expr,
    parts: Iterable[pl.Series],
    holds_ids: bool,
    of_gold_spans: bool = False,
) -> Slicer:
    """`parts` hold all the column's values between them. An id that may be personal is shown as its place."""
    seen: dict[str, None] = {}
    for part in parts:
        seen.update(dict.fromkeys(part))
        if len(seen) > MAX_LABELS or max(map(len, seen), default=0) > MAX_LABEL_LENGTH:
            cause = f"`{asked}` is past the limit of {MAX_LABELS:,} values of {MAX_LABEL_LENGTH} characters"
            raise InputError(cause, _FIX, file=dataset.name)
    values = shown = sorted(sorted(seen), key=lambda value: value.zfill(20) if value.isdecimal() else value)
    if holds_ids and not all(shown_id(value) for value in seen if value):
        values = list(seen)
        shown = [value and (shown_id(value) or f"no. {place}") for place, value in enumerate(values, 1)]
    code = cells.cast(pl.Enum(values), strict=False).to_physical()  # masked rows may have other values
    return Slicer(shown, code, of_gold_spans)
