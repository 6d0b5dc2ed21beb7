"""The same rows again, with both sides in one vocabulary."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl

from presidio_map.core.relabelling import Relabelling
from presidio_map.core.tags import OUTSIDE, readings
from presidio_map.export.output import Output, write_table
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import reading
from presidio_map.read.formats.frames import is_pandas
from presidio_map.read.labels import LabelColumn
from presidio_map.read.table import PLACE, numbered


def export_results(
    results: Dataset, relabelling: Relabelling, output: Path | None, to: str | None, keep_tags: bool = False
) -> None:
    """Write the mapped rows, whole or not at all. With no `output` they go to standard output, as CSV by default."""
    target = Output.choose(output, to)
    if target.format == "spans" and results.documents is None:
        raise results.table.error(
            "holds tokens, so it has no character spans to write", "Use --to csv, parquet or jsonl."
        )
    with target.open() as stream, reading(results.name, writes=True):
        if target.format == "spans" and results.documents is not None:
            from presidio_map.export.spans import write_spans

            write_spans(results.documents.written, relabelling, stream, target)
        else:
            write_table(_mapped_rows(results, relabelling, keep_tags), stream, target)


def mapped_frame(results: Dataset, relabelling: Relabelling, keep_tags: bool = False) -> Any:
    """The mapped rows as the kind of frame that came in, which is left as it is; for a file, a Polars frame.

    A sentence a row stays so. Spans, predictions whose gold is apart, and a LazyFrame become token rows.
    """
    origin = results.origin
    if isinstance(origin, pl.LazyFrame):
        return _mapped_rows(results, relabelling, keep_tags)
    own = {} if origin is None else {str(name): name for name in origin.columns}
    if results.is_spans or not {results.gold.column, results.predicted.column} <= own.keys():
        rows = results.collect(_mapped_rows(results, relabelling, keep_tags))
        return type(origin)(rows.to_dict(as_series=False)) if is_pandas(origin) else rows
    labels = _mapped_labels(results, relabelling)
    renames = {own[old]: new for old, new in renamed_columns(results, list(own)).items()}
    mapped = origin.rename(columns=renames) if is_pandas(origin) else origin.rename(renames)
    columns = {role: _in_rows(results, cells) for role, cells in labels.items()}
    for role, side in _sides(results).items():
        if f"original_{role}" not in mapped.columns:
            named = _in_rows(results, side.raw) if side.are_class_ids else None
            columns[f"original_{role}"] = origin[own[side.column]] if named is None else named
    if not is_pandas(origin):
        return mapped.with_columns(**columns)
    return mapped.assign(**{name: c.to_list() if isinstance(c, pl.Series) else c.array for name, c in columns.items()})


def _in_rows(results: Dataset, cells: pl.Expr) -> pl.Series:
    """A column of a frame's tokens, as lists again if its rows are sentences."""
    if not results.table.has_sentence_rows:
        return results.collect(results.table.frame.select(cells)).to_series()
    lists = results.table.frame.group_by(PLACE).agg(cells.alias("cells"))
    rows = numbered(pl.select(pl.repeat(None, len(results.origin))).lazy())  # an empty sentence has no tokens
    joined = rows.join(lists, on=PLACE, how="left").sort(PLACE)
    return results.collect(joined.select(pl.col("cells").fill_null([]))).to_series()


def _sides(results: Dataset) -> dict[str, LabelColumn]:
    return {"annotation": results.gold, "prediction": results.predicted}


def _mapped_rows(results: Dataset, relabelling: Relabelling, keep_tags: bool) -> pl.LazyFrame:
    columns = list(results.table.schema)
    renames = renamed_columns(results, columns)
    labels = _mapped_labels(results, relabelling)
    frame = results.table.frame
    if keep_tags and results.documents is not None:
        from presidio_map.read.spans.documents import LABELS, OPENS

        frame = results.documents.tokens(opens=True)
        labels = _mapped_labels(results, _untagged(relabelling))
        labels = {role: _tagged(labels[role], pl.col(OPENS[side])) for side, role in LABELS.items()}
    places = frame.collect_schema().names()  # by place, since Polars reads a name like ^a$ as a pattern
    chosen = {renames.get(name, name): pl.nth(places.index(name)) for name in columns} | labels
    for role, side in _sides(results).items():
        chosen.setdefault(f"original_{role}", side.raw if side.are_class_ids else pl.col(side.column))
    return frame.select(cells.alias(name) for name, cells in chosen.items())


def _untagged(relabelling: Relabelling) -> Relabelling:
    """A span's label may have had a tag of its own, which must not come under a second."""

    def bare(labels: Mapping[str, str]) -> dict[str, str]:
        tags = {cell: {replace(reading, label="") for reading in readings(cell)} for cell in labels}
        return {
            cell: next((r.label for r in readings(label) if replace(r, label="") in tags[cell]), label)
            for cell, label in labels.items()
        }

    return replace(relabelling, gold=bare(relabelling.gold), predicted=bare(relabelling.predicted))


def _tagged(labels: pl.Expr, opens: pl.Expr) -> pl.Expr:
    tag = pl.when(labels == OUTSIDE).then(pl.lit("")).when(opens).then(pl.lit("B-")).otherwise(pl.lit("I-"))
    return tag + labels


def renamed_columns(results: Dataset, columns: list[str]) -> dict[str, str]:
    """The label columns take their fixed names, and a bystander that has one of those steps aside."""
    renames = {side.column: role for role, side in _sides(results).items()}
    for role, side in _sides(results).items():
        if role in columns and role not in renames:
            if side.column == f"original_{role}":  # an export, mapped afresh from its originals
                del renames[side.column]
                continue
            renames[role] = f"input_{role}"
            while renames[role] in columns:
                renames[role] += "_"
    return renames


def _mapped_labels(results: Dataset, relabelling: Relabelling) -> dict[str, pl.Expr]:
    gone = results.masks | relabelling.excluded
    gold = _lookup(results.gold.raw, {**relabelling.gold, **dict.fromkeys(gone, OUTSIDE)})
    prediction = results.predicted.raw
    if gone:
        prediction = pl.when(results.gold.raw.is_in(gone)).then(pl.lit(OUTSIDE)).otherwise(prediction)
    return {"annotation": gold, "prediction": _lookup(prediction, relabelling.predicted)}


def _lookup(cells: pl.Expr, labels: Mapping[str, str]) -> pl.Expr:
    return cells.replace_strict({OUTSIDE: OUTSIDE, **labels}, return_dtype=pl.String)
