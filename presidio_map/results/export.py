"""The same rows again, with both sides in one vocabulary."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import polars as pl

from presidio_map.core.relabelling import Relabelling
from presidio_map.core.tags import OUTSIDE
from presidio_map.results.failures import reading
from presidio_map.results.labels import LabelColumn
from presidio_map.results.results import Results
from presidio_map.results.table import PLACE
from presidio_map.results.write import Output, write_table


def export_results(
    results: Results, relabelling: Relabelling, output: Path | None, to: str | None, keep_tags: bool = False
) -> None:
    """Write the mapped rows, whole or not at all. With no `output` they go to standard output, as CSV by default."""
    target = Output.choose(output, to)
    with target.open() as stream, reading(results.name, writes=True):
        write_table(_mapped_rows(results, relabelling, keep_tags), stream, target)


def mapped_frame(results: Results, relabelling: Relabelling, keep_tags: bool = False) -> Any:
    """The mapped rows as the kind of frame that came in; a Polars frame for a file."""
    origin = results.origin
    if origin is None or isinstance(origin, pl.DataFrame):
        return results.collect(_mapped_rows(results, relabelling, keep_tags))
    labels = results.collect(results.table.frame.select(**_mapped_labels(results, relabelling)))
    names = {str(name): name for name in origin.columns}
    mapped = origin.rename(columns={names[old]: new for old, new in _renames(results, list(names)).items()})
    for role, side in _sides(results).items():
        if f"original_{role}" not in mapped.columns:
            mapped[f"original_{role}"] = origin[names[side.column]].array
        mapped[role] = labels[role].to_list()
    return mapped


def _sides(results: Results) -> dict[str, LabelColumn]:
    return {"annotation": results.gold, "prediction": results.predicted}


def _mapped_rows(results: Results, relabelling: Relabelling, keep_tags: bool) -> pl.LazyFrame:
    columns = list(results.table.schema)
    renames = _renames(results, columns)
    labels = _mapped_labels(results, relabelling)
    chosen = {renames.get(name, name): pl.selectors.by_name(name).as_expr() for name in columns} | labels
    for role, side in _sides(results).items():
        chosen.setdefault(f"original_{role}", side.raw if side.names else pl.col(side.column))
    return results.table.frame.drop(PLACE).select(cells.alias(name) for name, cells in chosen.items())


def _renames(results: Results, columns: list[str]) -> dict[str, str]:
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


def _mapped_labels(results: Results, relabelling: Relabelling) -> dict[str, pl.Expr]:
    gone = results.masks | relabelling.excluded
    gold = _lookup(results.gold.raw, {**relabelling.gold, **dict.fromkeys(gone, OUTSIDE)})
    prediction = results.predicted.raw
    if gone:
        prediction = pl.when(results.gold.raw.is_in(gone)).then(pl.lit(OUTSIDE)).otherwise(prediction)
    return {"annotation": gold, "prediction": _lookup(prediction, relabelling.predicted)}


def _lookup(cells: pl.Expr, labels: Mapping[str, str]) -> pl.Expr:
    return cells.replace_strict({OUTSIDE: OUTSIDE, **labels}, return_dtype=pl.String)
