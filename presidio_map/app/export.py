"""The job `export`: results with both sides in one vocabulary, as a file or as a frame."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from presidio_map._util.files import refuse_overwrite
from presidio_map.app.inputs import map_in_memory, open_model, open_results
from presidio_map.app.setups import open_setup, setup_as_model
from presidio_map.app.workspace import Workspace, with_remarks
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.relabelling import Relabelling
from presidio_map.core.view import Cells, Level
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
    setup: str | None = None,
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
    model = setup_as_model(workspace, setup, model, has_results=bool(results))
    if setup is not None:
        mapping, (opened, cells), sources = open_setup(workspace, setup)
    else:
        if results:
            (opened,) = open_results(workspace, results, [model] if model else [], read)
        else:
            opened = open_model(workspace, workspace.mapping.only_model(model))
        mapping, cells = _mapped(workspace, opened)
        sources = [opened]
    if output:
        refuse_overwrite(output, *(file for source in sources for file in source.files))
    relabelling = _relabelling(workspace, mapping, opened.name, cells, chosen_level, keep_tags)
    if setup is not None:
        relabelling = relabelling.with_every_mask(cells.predicted, keep_tags)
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
    mapping, cells = _mapped(workspace, opened)
    relabelling = _relabelling(workspace, mapping, opened.name, cells, chosen_level, keep_tags)
    if opened.remote is not None:
        return engines.mapped_in_engine(opened.remote, relabelling)
    return frames.mapped_frame(opened.results, relabelling, keep_tags)


def _mapped(workspace: Workspace, opened: Input) -> tuple[LabelMapping, Cells]:
    analysis = map_in_memory(workspace.mapping, [opened])
    workspace.warn(*analysis.remarks)
    workspace.note(*analysis.mapping.news(workspace.snapshot))
    return analysis.mapping, analysis.cells[opened.name]


def _relabelling(
    workspace: Workspace, mapping: LabelMapping, model: str, cells: Cells, level: Level, keep_tags: bool
) -> Relabelling:
    """Raises IncompleteMapping while issues block."""
    mapping.require_settled(model, level=level)
    workspace.warn(*mapping.caveats(model))
    return mapping.view(model, level).relabelling(cells, keep_tags)
