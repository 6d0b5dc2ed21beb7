"""The job `export`: results with both sides in one vocabulary, as a file or as a frame."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from presidio_map._util.files import refuse_overwrite
from presidio_map.app.inputs import map_in_memory, open_model, open_results
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.relabelling import Relabelling
from presidio_map.core.view import Level
from presidio_map.errors import choice
from presidio_map.read.inputs import Input
from presidio_map.read.options import ReadOptions


@with_remarks
def export_rows(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    output: Path | None,
    *,
    model: str | None = None,
    to: str | None = None,
    level: str = "detailed",
    keep_tags: bool = False,
    shows_progress: bool = True,
) -> None:
    """`results` holds one file, or nothing for a model that has been analysed. No `output` means standard output."""
    from presidio_map.export.rows import export_results

    chosen_level = choice(Level, level, "level")
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=False))
    if results:
        (opened,) = open_results(workspace, results, [model] if model else [], read)
    else:
        opened = open_model(workspace, workspace.mapping.only_model(model))
    if output:
        refuse_overwrite(output, *opened.files)
    relabelling = _relabelling(workspace, opened, chosen_level, keep_tags)
    with workspace.listener.working("Writing") if shows_progress else nullcontext():
        export_results(opened.results, relabelling, output, to, keep_tags)
    if output:
        workspace.note(f"Wrote {output}.")


@with_remarks
def mapped_frame(
    workspace: Workspace, *, model: str | None = None, level: str = "detailed", keep_tags: bool = False
) -> Any:
    """The mapped rows in the kind of frame that came in, and for a file in a Polars frame."""
    from presidio_map.export import engines, frames

    chosen_level = choice(Level, level, "level")
    opened = open_model(workspace, workspace.mapping.only_model(model))
    relabelling = _relabelling(workspace, opened, chosen_level, keep_tags)
    if opened.remote is not None:
        return engines.mapped_in_engine(opened.remote, relabelling)
    return frames.mapped_frame(opened.results, relabelling, keep_tags)


def _relabelling(workspace: Workspace, opened: Input, level: Level, keep_tags: bool) -> Relabelling:
    """Raises IncompleteMapping while issues block."""
    analysis = map_in_memory(workspace.mapping, [opened])
    mapping = analysis.mapping
    workspace.warn(*analysis.remarks)
    workspace.note(*mapping.news(workspace.snapshot))
    mapping.require_settled(opened.name, level=level)
    workspace.warn(*mapping.caveats(opened.name))
    return mapping.view(opened.name, level).relabelling(analysis.cells[opened.name], keep_tags)
