"""Opens the results that a job is about, and maps them in memory."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterator, Sequence
from typing import Any

from presidio_map._util.caller import job
from presidio_map._util.structs import replace
from presidio_map.app.kept import KeptInput
from presidio_map.app.workspace import Workspace
from presidio_map.core.analysis import Analysis, Settings, analyze
from presidio_map.core.counts import lacks_contests, same_counts
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.read.inputs import Input, open_frame, open_inputs, reopen
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans.context import ReadContext


def open_results(
    workspace: Workspace, results: Sequence[Any], names: Sequence[str], options: ReadOptions, known: bool = True
) -> list[Input]:
    """Count each of these paths, or this one frame, and say what each was taken for.

    With `known`, a file that the lockfile knows keeps its name from there.
    """
    if not results:
        return []
    context = read_context(workspace)
    with workspace.listener.working("Counting"):
        if isinstance(results[0], str | os.PathLike):
            files = [os.fspath(path) for path in results]
            inputs = open_inputs(files, names, options, workspace.lock, workspace.lockfile.folder, known, context)
        else:
            name = names[0] if names else _unused_name(workspace)
            inputs = [open_frame(results[0], name, options, context)]
    for opened in inputs:
        _say_what_was_read(workspace, opened)
    return inputs


def read_context(workspace: Workspace) -> ReadContext:
    """For one job: files that are read with one context read their gold once between them."""
    taxonomy = workspace.taxonomy
    known = KnownLabels.of(taxonomy, workspace.decisions, workspace.lock)
    return ReadContext(taxonomy.span_forms, known.is_label)


def _say_what_was_read(workspace: Workspace, opened: Input) -> None:
    workspace.detail(*opened.remarks)
    workspace.warn(*opened.warnings)


def _unused_name(workspace: Workspace) -> str:
    numbered = (f"model-{number}" for number in itertools.count(1))
    return next(name for name in numbered if name not in workspace.mapping.model_names)


def open_models(workspace: Workspace, names: Sequence[str]) -> list[Input]:
    context = read_context(workspace)
    return [open_model(workspace, name, context) for name in names]


def open_model(workspace: Workspace, name: str, context: ReadContext | None = None) -> Input:
    """The results of a model that has been analysed, as they are now: rows never go with the counts of other rows."""
    model = workspace.mapping.model(name).model
    context = context or read_context(workspace)
    kept = workspace.kept.get(name)
    if kept is None or kept.has_changed:
        with workspace.listener.working("Counting"):
            opened = reopen(model, workspace.lockfile.folder, context)
        _say_what_was_read(workspace, opened)
        if kept is not None:
            workspace.kept[name] = KeptInput(opened)
        return opened
    frame = kept.input.results.origin
    if type(frame).__name__ == "LazyFrame":  # which may scan files of its own, which can't be watched
        return open_frame(frame, name, kept.input.options, context)
    return replace(kept.input, source=model.source)  # saving the lockfile elsewhere respells the path


def map_in_memory(stored: LabelMapping, inputs: Sequence[Input]) -> Analysis:
    """Take fresh counts into a copy of the lock, with a remark wherever they differ from the locked ones."""
    runs = [opened.run for opened in inputs]
    analysis = analyze(stored.decisions, stored.lock, stored.taxonomy, runs, Settings())
    if stored.lock is None:
        remarks = ["Nothing is locked yet, so the labels are mapped in memory."]
    else:
        remarks = [remark for opened in inputs for remark in _against_the_lock(stored, analysis.mapping, opened.name)]
    return replace(analysis, remarks=[*remarks, *analysis.remarks])


def _against_the_lock(stored: LabelMapping, fresh: LabelMapping, name: str) -> Iterator[str]:
    if name not in stored.model_names:
        yield f"The lockfile doesn't know {name}, so it is mapped in memory. {job('analyze')} keeps it."
        return
    if not has_same_counts(stored, fresh, name):
        yield f"The counts of {name} differ from the lockfile's. The file's own are used."
    if lacks_contests(stored.model(name).model.counts, fresh.model(name).model.counts):
        yield (
            f"An earlier release counted {name} for the lockfile, and left out overlaps and partly covered words. "
            f"{job('analyze')} brings its token scores up to date."
        )


def has_same_counts(stored: LabelMapping, fresh: LabelMapping, name: str) -> bool:
    """Whether a model's file still gives the counts that were locked, by this release or an earlier one."""
    return same_counts(stored.model(name).model.counts, fresh.model(name).model.counts)


def with_fresh_contests(stored: LabelMapping, fresh: LabelMapping) -> LabelMapping:
    """The stored mapping, with version 1 counts completed from each file that has not changed.

    A baseline is then scored by the same rules as its own file.
    """
    if stored.lock is None or fresh.lock is None:
        return stored
    completed = {}
    for name, model in stored.lock.models.items():
        counts = fresh.lock.models[name].counts
        if lacks_contests(model.counts, counts) and model.pairs == counts.pairs:
            completed[name] = replace(model, contests=counts.contests)
    if not completed:
        return stored
    lock = replace(stored.lock, models={**stored.lock.models, **completed})
    return build_mapping(stored.decisions, lock, stored.taxonomy)
