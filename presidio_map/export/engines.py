"""The mapped rows of results that stay in Spark or DuckDB."""

from typing import Any

from presidio_map.core.relabelling import Relabelling
from presidio_map.export.rows import renamed_columns
from presidio_map.export.sql_cases import MappedColumns, with_class_names
from presidio_map.read.formats.engines import Remote


def mapped_in_engine(remote: Remote, relabelling: Relabelling) -> Any:
    """Still lazy, and plain SQL expressions. A label that has appeared since the count fails the query."""
    sql, dataset = remote.engine.sql, remote.results
    gold, predicted = dataset.gold, dataset.predicted
    # The engine holds the cells, and the relabelling knows them by their raw labels: `3` may be `B-PER` there.
    query = dataset.table.frame.select(gold.column, predicted.column, _gold=gold.raw, _predicted=predicted.raw)
    left_out = set()
    gold_targets, predicted_targets, credited = {}, {}, {}
    for gold_cell, predicted_cell, raw_gold, raw_prediction in dataset.collect(query).iter_rows():
        if raw_gold in dataset.masks or raw_gold in relabelling.excluded:
            left_out.add(gold_cell)
            continue
        gold_targets[gold_cell] = relabelling.gold[raw_gold]
        predicted_targets[predicted_cell] = relabelling.predicted[raw_prediction]
        if (raw_gold, raw_prediction) in relabelling.credited:
            credited[gold_cell, predicted_cell] = relabelling.credited[raw_gold, raw_prediction]

    renames = renamed_columns(dataset, list(remote.frame.columns))
    columns = {renames.get(name, name): sql.column(name) for name in remote.frame.columns}
    mapped = MappedColumns(sql, sql.as_text(gold.column), sql.as_text(predicted.column), left_out)
    columns["annotation"] = mapped.annotation(gold_targets)
    columns["prediction"] = mapped.prediction(predicted_targets, credited)
    for name, side in (("original_annotation", gold), ("original_prediction", predicted)):
        original = with_class_names(sql, side.column, side.names) if side.are_class_ids else sql.column(side.column)
        columns.setdefault(name, original)
    items = [f"{expression} AS {sql.column(name)}" for name, expression in columns.items()]
    return remote.engine.select(remote.frame, items)
