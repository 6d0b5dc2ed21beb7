"""The same rows again, with both sides in one vocabulary: in a file, or as a frame."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.files import written_to
from presidio_map.core.tags import OUTSIDE, readings
from presidio_map.core.view import Relabelling
from presidio_map.read.dataset import Dataset
from presidio_map.read.failures import reading
from presidio_map.read.formats.frames import is_pandas
from presidio_map.read.labels import LabelColumn
from presidio_map.read.spans.fields import LABELS, OPENS
from presidio_map.read.table import PLACE, numbered
from presidio_map.write.output import Output, write_table
from presidio_map.write.spans import export_spans


def export_results(
    dataset: Dataset, relabelling: Relabelling, output: Path | None, to: str | None, keep_tags: bool = False
) -> None:
    """Write the mapped rows, whole or not at all. With no `output` they go to standard output, as CSV by default."""
    target = Output.choose(output, to)
    if target.format == "spans" and dataset.documents is None:
        fix = f"Give {option('to')} csv, parquet or jsonl."
        raise dataset.table.error("holds tokens, so it has no character spans to write", fix)
    with written_to(target.path) as stream, reading(dataset.name, writes=True):
        if target.format == "spans" and dataset.documents is not None:
            export_spans(dataset.documents, relabelling, stream, target)
        else:
            write_table(mapped_rows(dataset, relabelling, keep_tags), stream, target)


def label_sides(dataset: Dataset) -> dict[str, LabelColumn]:
    return {"annotation": dataset.gold, "prediction": dataset.predicted}


def mapped_rows(dataset: Dataset, relabelling: Relabelling, keep_tags: bool) -> pl.LazyFrame:
    """A token a row. Where spans overlap, a token's labels are chosen under the mapping."""
    if keep_tags and dataset.is_spans:
        frame, labels = _tagged_tokens_of_spans(dataset, relabelling)
    else:
        frame = dataset.settled(relabelling.targets).table.frame
        labels = mapped_labels(dataset, relabelling)
    own_columns = list(dataset.table.schema)
    renames = renamed_columns(dataset, own_columns)
    # By place, since Polars reads a name like ^a$ as a pattern.
    places = {name: place for place, name in enumerate(frame.collect_schema())}
    columns = {renames.get(name, name): pl.nth(places[name]) for name in own_columns}
    columns |= labels
    for role, side in label_sides(dataset).items():
        original = side.raw if side.are_class_ids else pl.col(side.column)
        columns.setdefault(f"original_{role}", original)
    return frame.select(cells.alias(name) for name, cells in columns.items())


def _tagged_tokens_of_spans(dataset: Dataset, relabelling: Relabelling) -> tuple[pl.LazyFrame, dict[str, pl.Expr]]:
    """The token rows, and their mapped labels with `B-` where a span opens and `I-` where it goes on."""

    untagged = _untagged(relabelling)
    documents = dataset.settled(untagged.targets).documents
    assert documents is not None
    labels = mapped_labels(dataset, untagged)
    tagged = {role: _with_tag(labels[role], pl.col(OPENS[side])) for side, role in LABELS.items()}
    return documents.tokens(opens=True), tagged


def _untagged(relabelling: Relabelling) -> Relabelling:
    """A span's label may have had a tag of its own, which must not come under a second."""
    gold = {cell: _without_tag(target, cell) for cell, target in relabelling.gold.items()}
    predicted = {cell: _without_tag(target, cell) for cell, target in relabelling.predicted.items()}
    credited = {pair: _without_tag(target, pair[1]) for pair, target in relabelling.credited.items()}
    return replace(relabelling, gold=gold, predicted=predicted, credited=credited)


def _without_tag(target: str, cell: str) -> str:
    """`B-NAME` is `NAME` if the cell was `B-PER`."""
    tags_of_cell = {replace(tagged, label="") for tagged in readings(cell)}
    for tagged in readings(target):
        if replace(tagged, label="") in tags_of_cell:
            return tagged.label
    return target


def _with_tag(labels: pl.Expr, opens: pl.Expr) -> pl.Expr:
    tag = pl.when(opens).then(pl.lit("B-")).otherwise(pl.lit("I-"))
    return pl.when(labels == OUTSIDE).then(labels).otherwise(tag + labels)


def renamed_columns(dataset: Dataset, columns: list[str]) -> dict[str, str]:
    """The label columns take their fixed names. Another column that has one of those gets `input_` in front."""
    sides = label_sides(dataset)
    renames = {side.column: role for role, side in sides.items()}
    for role, side in sides.items():
        is_name_taken = role in columns and role not in renames
        if not is_name_taken:
            continue
        if side.column == f"original_{role}":  # an export, mapped afresh from its originals
            del renames[side.column]
            continue
        renames[role] = f"input_{role}"
        while renames[role] in columns:
            renames[role] += "_"
    return renames


def mapped_labels(dataset: Dataset, relabelling: Relabelling) -> dict[str, pl.Expr]:
    """A row whose gold is masked, or has left the evaluation, is `O` on both sides."""
    left_out = dataset.masks | relabelling.excluded
    raw_gold, raw_prediction = dataset.gold.raw, dataset.predicted.raw
    if left_out:
        raw_prediction = pl.when(raw_gold.is_in(left_out)).then(pl.lit(OUTSIDE)).otherwise(raw_prediction)
    gold_targets = {OUTSIDE: OUTSIDE, **relabelling.gold, **dict.fromkeys(left_out, OUTSIDE)}
    predicted_targets = {OUTSIDE: OUTSIDE, **relabelling.predicted}
    annotation = raw_gold.replace_strict(gold_targets, return_dtype=pl.String)
    prediction = raw_prediction.replace_strict(predicted_targets, return_dtype=pl.String)
    if relabelling.credited:
        # The gold's length in front keeps two pairs from ever having one key.
        credited = {f"{len(gold)}:{gold}{cell}": target for (gold, cell), target in relabelling.credited.items()}
        key = pl.format("{}:{}{}", raw_gold.str.len_chars(), raw_gold, raw_prediction)
        prediction = key.replace_strict(credited, default=prediction, return_dtype=pl.String)
    return {"annotation": annotation, "prediction": prediction}


def mapped_frame(dataset: Dataset, relabelling: Relabelling, keep_tags: bool = False) -> Any:
    """The mapped rows as the kind of frame that came in, which is left as it is; for a file, a Polars frame.

    A sentence a row stays so. Spans, predictions whose gold is apart, and a LazyFrame become token rows.
    """
    origin = dataset.origin
    if isinstance(origin, pl.LazyFrame):
        return mapped_rows(dataset, relabelling, keep_tags)
    own_columns = set() if origin is None else set(map(str, origin.columns))
    has_both_sides = {dataset.gold.column, dataset.predicted.column} <= own_columns
    if has_both_sides and not dataset.is_spans:
        return _with_mapped_columns(dataset, relabelling)
    rows = dataset.collect(mapped_rows(dataset, relabelling, keep_tags))
    if is_pandas(origin):
        return type(origin)(rows.to_dict(as_series=False))
    return rows


def _with_mapped_columns(dataset: Dataset, relabelling: Relabelling) -> Any:
    """The frame that came in, with its other columns, their types and its index untouched."""
    origin = dataset.origin
    keys = {str(key): key for key in origin.columns}  # in pandas, a column's key need not be text
    renames = {keys[old]: new for old, new in renamed_columns(dataset, list(keys)).items()}
    renamed = origin.rename(columns=renames) if is_pandas(origin) else origin.rename(renames)

    columns = {role: _by_row(dataset, cells) for role, cells in mapped_labels(dataset, relabelling).items()}
    for role, side in label_sides(dataset).items():
        name = f"original_{role}"
        if name not in renamed.columns:
            columns[name] = _by_row(dataset, side.raw) if side.are_class_ids else origin[keys[side.column]]
    if is_pandas(origin):
        return renamed.assign(**{name: _without_index(cells) for name, cells in columns.items()})
    return renamed.with_columns(**columns)


def _without_index(cells: Any) -> Any:
    return cells.to_list() if isinstance(cells, pl.Series) else cells.array


def _by_row(dataset: Dataset, cells: pl.Expr) -> pl.Series:
    """A column of the frame's tokens, as lists again if its rows are sentences."""
    if not dataset.table.has_sentence_rows:
        return dataset.collect(dataset.table.frame.select(cells)).to_series()
    lists = dataset.table.frame.group_by(PLACE).agg(cells.alias("cells"))
    every_row = numbered(pl.select(pl.repeat(None, len(dataset.origin))).lazy())  # an empty sentence has no tokens
    joined = every_row.join(lists, on=PLACE, how="left").sort(PLACE)
    return dataset.collect(joined.select(pl.col("cells").fill_null([]))).to_series()
