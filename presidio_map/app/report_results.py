"""Opens as many of the lockfile's results as can be read, for the report's scorecard."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from presidio_map.app.inputs import is_as_analysed, map_in_memory, open_model
from presidio_map.app.workspace import Workspace
from presidio_map.core.lock import Source
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.lockfile.paths import paths_in_options
from presidio_map.read.inputs import Input


@dataclass(frozen=True)
class ReadableResults:
    """By model: the rows that could be read, and for the others a clause that says why not.

    The files of the `outdated` models no longer give the lockfile's counts. Those of the `unread` were not opened.
    """

    rows: Mapping[str, tuple[Input, Cells]] = field(default_factory=dict)
    left_out: Mapping[str, str] = field(default_factory=dict)
    outdated: Sequence[str] = ()
    unread: Sequence[str] = ()


def no_results(mapping: LabelMapping, given: Sequence[Input]) -> ReadableResults:
    """For a page that is made from the counts alone."""
    fresh = {opened.name for opened in given}
    return ReadableResults(unread=[name for name in mapping.model_names if name not in fresh])


def readable_results(workspace: Workspace, mapping: LabelMapping, given: Sequence[Input]) -> ReadableResults:
    """`given` are open already. A file that has changed is left out, so that one page never mixes two runs."""
    inputs = {opened.name: opened for opened in given}
    left_out = {}
    outdated, unread = [], []
    for name in mapping.model_names:
        if name in inputs:
            continue
        source = mapping.model(name).model.source
        absence = None if name in workspace.kept else _absence(workspace, source)
        if absence:
            left_out[name] = absence
            unread.append(name)
            continue
        try:
            inputs[name] = open_model(workspace, name)
        except InputError as error:
            workspace.warn(str(error))  # not for the page, since it names folders
            left_out[name] = f"{source.path or 'its table'} can't be read"
            outdated.append(name)
    if not inputs:
        return ReadableResults({}, left_out, outdated, unread)

    fresh = map_in_memory(mapping, list(inputs.values()))
    rows = {}
    for name, opened in inputs.items():
        if not any(opened is each for each in given) and not is_as_analysed(mapping, fresh.mapping, opened):
            left_out[name] = f"{opened.source.path or 'its table'} has changed since it was analysed"
            outdated.append(name)
        elif opened.results.is_counts:
            left_out[name] = "its results hold counts alone"
        elif not opened.results.has_tokens:
            left_out[name] = "its results have labels, but no column of tokens"
        else:
            rows[name] = (opened, fresh.cells[name])
    return ReadableResults(rows, left_out, outdated, unread)


def _absence(workspace: Workspace, source: Source) -> str | None:
    """Asked first, since merely trying to read a file loads Polars."""
    if source.path is None:
        return "it was not analysed from a file"
    side_files = paths_in_options(source).values()
    for path in (source.path, *side_files):
        if not (workspace.lockfile.folder / path).exists():
            return f"{path} was not found"
    return None
