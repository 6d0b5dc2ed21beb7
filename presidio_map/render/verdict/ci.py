"""A verdict for CI: workflow annotations, Markdown for summaries and comments, and JUnit."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from presidio_map._util.files import STANDARD_STREAM, relative_path
from presidio_map._util.phrases import plural
from presidio_map.core.issues.model import Issue, Severity
from presidio_map.core.lock import Slot
from presidio_map.core.snapshot import slot_of
from presidio_map.lockfile.store import Lockfile
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.render.commands import command_for
from presidio_map.render.formats.markup import Case, annotation, junit, md_code, md_table, md_text

_LEVELS: dict[Severity, Literal["error", "warning", "notice"]] = {
    Severity.ERROR: "error",
    Severity.WARNING: "warning",
    Severity.INFO: "notice",
}
_STALE = "Run analyze without --locked, and commit the lockfile."


def verdict_github(verdict: Verdict) -> str:
    """GitHub shows few annotations of a step, so a note with nothing to decide gets one only if it fails the build."""
    file, line = _file(verdict.lockfile), _key_line(verdict.lockfile, "locked")
    title = "The lockfile is out of date"
    stale = [annotation("error", *verdict.drift, _STALE, title=title, file=file, line=line)] if verdict.drift else []
    shown = [issue for issue in verdict.issues if issue.resolution_options or verdict.fails_on(issue)]
    return "\n".join([*stale, *issue_annotations(shown, verdict), _conclusion(verdict)])


def issue_annotations(issues: Iterable[Issue], verdict: Verdict) -> list[str]:
    file, lines = _file(verdict.lockfile), _Lines(verdict)
    return [
        annotation(_LEVELS[it.severity], *_advice(it, verdict), title=_title(it), file=file, line=lines.of_issue(it))
        for it in issues
    ]


def verdict_markdown(verdict: Verdict) -> str:
    blocks = [f"## presidio-map: {md_text(_conclusion(verdict))}"]
    if verdict.drift:
        blocks += ["\n".join(f"- {md_text(reason)}" for reason in verdict.drift), _STALE]
    if snapshot := verdict.mapping.snapshot:
        blocks.append(f"Surface, at depth {snapshot.depth}: {', '.join(map(md_code, snapshot.entities)) or 'empty'}")
    blocks += issue_markdown(verdict.blocking, verdict)
    if notes := [issue for issue in verdict.issues if not issue.blocks]:
        rows = [(it.type.value, it.model or "the gold", f"{it.tokens:,}", it.message) for it in notes]
        table = md_table(("note", "in", "tokens", "about"), rows, numbers=("tokens",))
        blocks += [f"<details><summary>{tally(notes)}</summary>", table, "</details>"]
    return "\n\n".join(blocks)


def issue_markdown(issues: Iterable[Issue], verdict: Verdict) -> list[str]:
    """Blocks, to be joined by blank lines."""
    blocks = []
    for issue in issues:
        options = []
        for number, option in enumerate(issue.resolution_options, 1):
            command = command_for(option, verdict.lockfile_path)
            options.append(f"{number}. {md_text(option.description)} {md_code(command or '')}".rstrip())
        blocks += [f"### {issue.severity.value} {md_text(_title(issue))}", md_text(issue.message), "\n".join(options)]
    return list(filter(None, blocks))


def verdict_junit(verdict: Verdict) -> str:
    return junit("presidio-map", verdict_cases(verdict))


def verdict_cases(verdict: Verdict) -> list[Case]:
    """A case for each label, so that one keeps its name from the run that fails it to the run that passes it."""
    file, lines = _file(verdict.lockfile), _Lines(verdict)
    found: dict[Slot, list[Issue]] = defaultdict(list, {slot_of(row): [] for row in verdict.placements()})
    for issue in verdict.issues:
        found[_slot(issue)].append(issue)
    stale = "; ".join(verdict.drift) or None
    cases = [Case("lockfile", verdict.lockfile_path, stale, [*verdict.drift, _STALE] if stale else (), file)]
    for slot, issues in found.items():
        failure = next((f"{issue.type.value}: {issue.message}" for issue in issues if verdict.fails_on(issue)), None)
        details = [line for issue in issues for line in (_title(issue), *_advice(issue, verdict))]
        name = f"gold {slot.label}" if slot.model and slot.is_gold else slot.label
        cases.append(Case(slot.model or "the gold", name, failure, details, file, lines.of_slot(slot)))
    return cases


class _Lines:
    """Where the lockfile deals with a label: its override, or else its line under `locked`."""

    def __init__(self, verdict: Verdict) -> None:
        overridden = {slot_of(row): row.override.line for row in verdict.placements() if row.override}
        self._lines = {**verdict.lockfile.document.lines, **{slot: it for slot, it in overridden.items() if it}}
        # A label that the file doesn't have yet is settled by a new line here.
        self._default = _key_line(verdict.lockfile, "overrides")

    def of_slot(self, slot: Slot) -> int:
        return self._lines.get(slot) or self._lines.get(Slot(None, True, slot.label)) or self._default

    def of_issue(self, issue: Issue) -> int:
        return self.of_slot(_slot(issue))


def _slot(issue: Issue) -> Slot:
    return Slot(issue.model, issue.is_gold, issue.labels[0] if issue.labels else issue.entity or "counts")


def _key_line(lockfile: Lockfile, name: str) -> int:
    return next((key.line for key, _ in lockfile.document.root.entries("the lockfile") if key.value == name), 1)


def _file(lockfile: Lockfile) -> str | None:
    """GitHub takes paths from the top of the checkout, whichever folder the step runs in."""
    if str(lockfile.path) == STANDARD_STREAM or not lockfile.exists:
        return None
    top = os.environ.get("GITHUB_WORKSPACE")
    is_inside = top and lockfile.path.resolve().is_relative_to(Path(top).resolve())
    return relative_path(lockfile.path, Path(top)) if top and is_inside else lockfile.path.as_posix()


def _title(issue: Issue) -> str:
    return f"{issue.type.value} in {issue.model or 'the gold'}, {plural(issue.tokens, 'token')}"


def _advice(issue: Issue, verdict: Verdict) -> Sequence[str]:
    lines = [issue.message]
    for number, option in enumerate(issue.resolution_options, 1):
        command = command_for(option, verdict.lockfile_path)
        lines += [f"{number}. {option.description}", *([f"     {command}"] if command else [])]
    return lines


def _conclusion(verdict: Verdict) -> str:
    parts = ["the lockfile is out of date"] if verdict.drift else []
    parts += [f"blocked by {tally(verdict.blocking)}"] if verdict.blocking else []
    return "; ".join(parts) or ("nothing blocks" if verdict.mapping.model_names else "no model has been analysed yet")
