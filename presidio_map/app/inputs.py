"""Opens the results that a job is about, and maps them in memory."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map.app.workspace import KeptInput, Workspace
from presidio_map.core.analysis import Analysis, Settings, analyze
from presidio_map.core.counts import lacks_contests, same_counts
from presidio_map.core.lock import Model
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.snapshot import count_changes
from presidio_map.detect.results_file import detector_of
from presidio_map.errors import InputError
from presidio_map.read.inputs import Input, check_names, open_frame, open_inputs, recalled_options, reopen
from presidio_map.read.known_labels import KnownLabels, ReadContext
from presidio_map.read.options import UNITS, ReadOptions


def open_results(
    workspace: Workspace, results: Sequence[Any], names: Sequence[str], options: ReadOptions, known: bool = True
) -> list[Input]:
    """Count each of these paths or frames, and say what each was taken for.

    With `known`, a file that the lockfile knows keeps its name from there.
    """
    if not results:
        return []
    _refuse_names_of_setups(workspace, names)
    context = read_context(workspace)
    with workspace.listener.working("Counting"):
        if all(isinstance(each, str | os.PathLike) for each in results):
            files = [os.fspath(path) for path in results]
            lock, folder = workspace.lock, workspace.lockfile.folder
            setups = _setup_names(workspace).difference(lock.models if lock else ())
            inputs = list(map(_with_detector, open_inputs(files, names, options, lock, folder, known, context, setups)))
        else:
            if names:
                check_names(names, results)
            named = zip(results, names or _unused_names(workspace), strict=False)
            inputs = [open_frame(frame, name, options, context) for frame, name in named]
    for opened in inputs:
        _say_what_was_read(workspace, opened)
    return inputs


def _setup_names(workspace: Workspace) -> set[str]:
    return {setup.name for setup in workspace.decisions.setups}


def _refuse_names_of_setups(workspace: Workspace, names: Sequence[str]) -> None:
    """The file's figures would pass for the setup's."""
    taken = _setup_names(workspace).intersection(names)
    if taken:
        cause = f"{option('model')} can't give results the name `{min(taken)}`, which is a setup's"
        raise InputError(cause, "Give them another name. To use the setup itself, name no results.")


def _with_detector(opened: Input) -> Input:

    if opened.file is None or opened.source.path is None:
        return opened
    detector = detector_of(opened.file)
    if opened.results.offset_unit in UNITS.keys() - {"codepoints"}:  # a few new texts may not show that again
        detector["offsets"] = opened.results.offset_unit
    return replace(opened, source=replace(opened.source, detector=detector))


def read_context(workspace: Workspace) -> ReadContext:
    """For one job: files that are read with one context read their gold once between them."""
    taxonomy = workspace.taxonomy
    known = KnownLabels.of(taxonomy, workspace.decisions, workspace.lock)
    return ReadContext(taxonomy.span_forms, known)


def _say_what_was_read(workspace: Workspace, opened: Input) -> None:
    workspace.detail(*opened.remarks)
    workspace.warn(*opened.warnings)


def _unused_names(workspace: Workspace) -> Iterator[str]:
    numbered = (f"model-{number}" for number in itertools.count(1))
    taken = _setup_names(workspace).union(workspace.mapping.model_names)
    return (name for name in numbered if name not in taken)


def open_models(workspace: Workspace, names: Sequence[str]) -> list[Input]:
    context = read_context(workspace)
    return [open_model(workspace, name, context) for name in names]


def open_those_found(workspace: Workspace, names: Sequence[str]) -> tuple[list[Input], list[str]]:
    """For a gate: the results that can still be counted, and the models whose files are gone."""
    context = read_context(workspace)
    inputs, not_found = [], []
    for name in names:
        model = workspace.mapping.model(name).model
        kept = workspace.kept.get(name)
        if model.source.path and not (workspace.lockfile.folder / model.source.path).exists():
            _refuse_changed_gold(workspace, model, context)
            not_found.append(name)
        elif kept and kept.input.remote:  # whose table may have been written to since
            inputs.append(open_frame(kept.input.remote.frame, name, kept.input.options, context))
        elif model.source.path or kept:
            inputs.append(open_model(workspace, name, context))
    return inputs, not_found


def _refuse_changed_gold(workspace: Workspace, model: Model, context: ReadContext) -> None:
    """The results are gone, but a gold file may be there, and can be read as its own results."""
    options = recalled_options(model, workspace.lockfile.folder, ReadOptions())
    if options.gold is None or not options.gold.exists():
        return
    options = replace(options.for_gold(), prediction_column=options.annotation_column, score_column=None)
    options = replace(options, prediction_ids=options.gold_ids)
    (gold,) = open_inputs([str(options.gold)], [model.name], options, None, Path(), False, context)
    now = map_in_memory(workspace.mapping, [gold], with_digests=True).mapping.model(model.name).model
    if count_changes(model.all_gold_counts, now.all_gold_counts):
        cause = f"has changed since {model.name} was analysed, and {model.source.path} was not found"
        raise InputError(cause, "Restore the results, so that the gate can count them again.", file=options.gold)


def open_model(workspace: Workspace, name: str, context: ReadContext | None = None) -> Input:
    """The results of a model that has been analysed, as they are now: rows never go with the counts of other rows."""
    model = workspace.mapping.model(name).model
    context = context or read_context(workspace)
    kept = workspace.kept.get(name)
    if kept is None or kept.has_changed:
        with workspace.listener.working("Counting"):
            opened = _with_detector(reopen(model, workspace.lockfile.folder, context))
        _say_what_was_read(workspace, opened)
        if kept is not None:
            workspace.kept[name] = KeptInput(opened)
        return opened
    frame = kept.input.results.origin
    if type(frame).__name__ == "LazyFrame":  # which may scan files of its own, which can't be watched
        return open_frame(frame, name, kept.input.options, context)
    source = replace(model.source, detector=kept.input.source.detector)  # saving elsewhere respells the paths
    return kept.input if source == kept.input.source else replace(kept.input, source=source)


def map_in_memory(stored: LabelMapping, inputs: Sequence[Input], with_digests: bool = False) -> Analysis:
    """Take fresh counts into a copy of the lock, with a remark wherever they differ from the locked ones.

    Frozen gold needs the digests. Otherwise they are worked out only `with_digests`.
    """
    needs_digests = with_digests or stored.decisions.freeze_gold
    runs = [opened.run_with_digests if needs_digests else opened.run for opened in inputs]
    analysis = analyze(stored.decisions, stored.lock, stored.taxonomy, runs, Settings(is_trial=True))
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


def is_as_analysed(stored: LabelMapping, fresh: LabelMapping, opened: Input, fields: Iterable[str] = ()) -> bool:
    """Whether results still have the gold, the predictions and these `fields` that were locked.

    `fresh` has their counts, which are all that tells where the lock has no digests.
    """
    if opened.name not in stored.model_names or not has_same_counts(stored, fresh, opened.name):
        return False
    old = stored.model(opened.name).model.digests
    if old is None:
        return True
    return opened.digests is not None and old.agrees_with(opened.digests, fields)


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
