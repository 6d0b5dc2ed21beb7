"""The job `report`: what each model would leave readable, its scores and the mapping, as one page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from presidio_map._util.caller import option, spelled_by
from presidio_map._util.files import STANDARD_STREAM, atomic_write, refuse_overwrite
from presidio_map.app.decisions import say_news
from presidio_map.app.inputs import has_same_counts, map_in_memory, open_results
from presidio_map.app.report_scores import (
    ReadableResults,
    models_and_setups,
    no_results,
    readable_results,
    redaction_scorecard,
    typed_scores,
)
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.projection import Projection
from presidio_map.errors import InputError
from presidio_map.lockfile.reasons import explained_decisions
from presidio_map.lockfile.store import DEFAULT_LOCKFILE, read_lockfile
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.inputs import Input, stored_options
from presidio_map.read.options import ReadOptions
from presidio_map.render.report.facts import Facts, PageSpelling, Provenance
from presidio_map.render.report.page import Page, render_report


@dataclass(frozen=True)
class Reported:
    page: Page
    failed: str | None


@as_job
def report(
    workspace: Workspace,
    results: Sequence[Any],
    read: ReadOptions,
    output: Path | None = None,
    *,
    fail_on: FailOn = FailOn.WARNING,
    scorecard: bool = True,
    redaction: bool = False,
) -> Reported:
    """`results` are counted afresh, beside the lockfile's models. The page is made even while issues block.

    With `scorecard`, the lockfile's results files are read again, where they can be. With `redaction`, the page has
    nothing else, and so no issue bears on it.
    """
    if redaction and not scorecard:
        raise InputError(
            f"{option('redaction', True)} shows the scorecard alone", f"Leave out {option('scorecard', False)}."
        )
    mapping = workspace.mapping
    given = open_results(workspace, results, [], read)
    if given:
        analysis = map_in_memory(mapping, given)
        mapping = analysis.mapping
        workspace.warn(*(() if redaction else analysis.remarks))
    mapping.require_projection()
    if not redaction:
        say_news(workspace, mapping, workspace.snapshot)
    if output:
        refuse_overwrite(output, *workspace.lockfile.files(with_results=True))
        for opened in given:
            refuse_overwrite(output, *opened.files)

    readable = readable_results(workspace, mapping, given) if scorecard else no_results(mapping, given)
    provenance = replace(_provenance(workspace, mapping, given, read, scorecard), is_of_redaction=redaction)
    spelling = PageSpelling(provenance.lockfile)
    with spelled_by(spelling), workspace.listener.working("Scoring"):
        facts = _gather(workspace, mapping, readable, provenance, fail_on)
        page = render_report(facts, spelling)
    for name, why in facts.left_out.items():
        if name in facts.outdated:
            workspace.warn(f"The page has no scores for {name}: {why}.")
        else:
            workspace.note(f"The scorecard leaves out {name}: {why}.")
    if output:
        with atomic_write(output) as stream:
            stream.write(page.encode())
        workspace.note(f"Wrote {output}.")
    if redaction:
        return Reported(page, facts.scorecard.outcome.refusal if facts.scorecard else "no results could be scored")
    return Reported(page, facts.verdict.failed and f"{facts.verdict.failed}. The page says how to settle each")


def _gather(
    workspace: Workspace, mapping: LabelMapping, readable: ReadableResults, provenance: Provenance, fail_on: FailOn
) -> Facts:
    if not workspace.saves_at_once:  # the issues that it has found so far are worded for Python
        mapping = build_mapping(mapping.decisions, mapping.lock, mapping.taxonomy)
    verdict = Verdict(mapping, workspace.lockfile, fail_on)
    to_score, setups_left_out = models_and_setups(workspace, mapping, readable)
    left_out = {**readable.left_out, **setups_left_out} if provenance.wants_scorecard else {}
    try:
        scorecard = redaction_scorecard(to_score)
    except InputError as error:  # the rest of the page needs only the counts
        workspace.warn(str(error))
        scorecard = None
        left_out |= dict.fromkeys(to_score.names, "the results can't be scored for redaction")
    return Facts(
        verdict=verdict,
        questions=[] if provenance.is_of_redaction else verdict.questions,
        decisions=explained_decisions(mapping, workspace.lockfile.document),
        idle_decisions=mapping.idle_decisions(),
        gold_tokens=_gold_tokens(mapping.require_projection()),
        typed=None if provenance.is_of_redaction else typed_scores(mapping, to_score, readable.outdated, scorecard),
        scorecard=scorecard,
        left_out=left_out,
        outdated=readable.outdated,
        unread=readable.unread,
        provenance=provenance,
    )


def _gold_tokens(projection: Projection) -> dict[str, int]:
    tokens: Counter[str | None] = Counter()
    for placement in projection.placements():
        if placement.is_gold:
            tokens[placement.surface] += placement.tokens
    commonest_first = sorted(projection.surface.entities, key=lambda entity: -tokens[entity])
    return {entity: tokens[entity] for entity in commonest_first}


def _provenance(
    workspace: Workspace, mapping: LabelMapping, given: Sequence[Input], read: ReadOptions, wants_scorecard: bool
) -> Provenance:
    lockfile, stored = workspace.lockfile, workspace.mapping
    is_piped = str(lockfile.path) == STANDARD_STREAM
    is_a_file = not is_piped and lockfile.path.is_file()
    unanalysed = []
    for opened in given:
        if opened.name not in stored.model_names or not has_same_counts(stored, mapping, opened.name):
            unanalysed.append(opened.name)
    return Provenance(
        lockfile=lockfile.path.resolve().name if is_a_file else DEFAULT_LOCKFILE,
        is_saved=is_a_file and not _has_unsaved_changes(workspace),
        given={opened.name: opened.source for opened in given},
        read_options=stored_options(read, lockfile.folder) if given else {},
        unanalysed=unanalysed,
        wants_scorecard=wants_scorecard,
    )


def _has_unsaved_changes(workspace: Workspace) -> bool:
    """Against the file as it is now, which is what the page's commands would work on."""
    if workspace.saves_at_once:
        return False
    try:
        saved = read_lockfile(workspace.lockfile.path, seen=workspace.lockfile).mapping()
    except InputError:
        return True
    return (workspace.decisions, workspace.lock) != (saved.decisions, saved.lock)
