"""The mapper's methods that give mapped results, or the mapping itself."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map.api.base import FilePath, MapperBase, as_read_options
from presidio_map.app import export, table
from presidio_map.app.read_options import ReadOptions

if TYPE_CHECKING:
    import polars as pl


class ExportMethods(MapperBase):
    def get_mapped_results_dataframe(
        self, model: str | None = None, *, level: str = "detailed", keep_tags: bool = False
    ) -> Any:
        """Give one model's rows with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.
            level: "detailed", "branch" or "binary": how fine the entities are.
            keep_tags: Keep position tags, so that B-PER becomes B-NAME.

        Returns:
            The kind of frame that came in, or for a file a Polars frame. `annotation` and `prediction` are mapped, and
            the raw labels are in `original_annotation` and `original_prediction`.
        """
        return export.mapped_frame(self._workspace, model=self._or_last(model), level=level, keep_tags=keep_tags).value

    def export(
        self,
        output: FilePath,
        model: str | None = None,
        *,
        setup: str | None = None,
        to: str | None = None,
        level: str = "detailed",
        keep_tags: bool = False,
    ) -> None:
        """Stream one model's results to a file, with both sides mapped. Raises IncompleteMapping while issues block.

        Args:
            output: The file, which is written whole or not at all.
            model: The model. The default is the one analysed last.
            setup: A setup of the lockfile, in place of a model.
            to: "csv", "parquet", "jsonl" or "spans", if the file's extension doesn't say.
            level: "detailed", "branch" or "binary": how fine the entities are.
            keep_tags: Keep position tags, so that B-PER becomes B-NAME.
        """
        export.export_rows(
            self._workspace,
            [],
            ReadOptions(),
            Path(output),
            model=model if setup else self._or_last(model),
            setup=setup,
            to=to,
            level=level,
            keep_tags=keep_tags,
        )

    def mapping_table(self, model: str | None = None, *, level: str = "detailed") -> pl.DataFrame:
        """Give the whole mapping as a table. Raises IncompleteMapping while issues block.

        Args:
            model: Keep only this model's labels beside the gold's. The default is every model's.
            level: "detailed", "branch" or "binary": how fine the entities are.

        Returns:
            A Polars frame with a row for each label on each side, and the columns `side`, `model`, `label`, `entity`,
            `surface`, `tier`, `reason` and `tokens`.
        """
        return table.mapping_frame(self._workspace, model=model, level=level).value

    def export_table(
        self,
        output: FilePath | None = None,
        *,
        model: str | None = None,
        to: str | None = None,
        level: str = "detailed",
        dialect: str | None = None,
        from_table: str | None = None,
        **read_options: Any,
    ) -> str:
        """Write the mapping for another program. Raises IncompleteMapping while issues block.

        Args:
            output: A file to write it to, if any.
            model: Keep only this model's labels beside the gold's.
            to: "csv", "json", "sssom" or "sql". The default goes by the file's extension, or else is "csv".
            level: "detailed", "branch" or "binary": how fine the entities are.
            dialect: For SQL, the engine: "duckdb" or "spark".
            from_table: For SQL, the table of results that the query maps.
            **read_options: For SQL, the table's columns and class ids, as `analyze` takes them.

        Returns:
            The text.
        """
        return table.export_table(
            self._workspace,
            as_read_options("export_table", read_options),
            None if output is None else Path(output),
            model=model,
            to=to,
            level=level,
            dialect=dialect,
            from_table=from_table,
        ).value
