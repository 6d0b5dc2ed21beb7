"""A verdict for CI: workflow annotations, Markdown for summaries and comments, and JUnit."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from presidio_map._util.files import STANDARD_STREAM, relative_path
from presidio_map._util.phrases import plural
from presidio_map._util.terminal import printable
from presidio_map.core.issues.issue import Issue, Severity
from presidio_map.core.lock import Slot
from presidio_map.core.questions.question import Question
from presidio_map.core.snapshot import slot_of
from presidio_map.lockfile.store import Lockfile
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.markup import Case, annotation, junit, md_code, md_table, md_text
from presidio_map.render.wording import consequences

_LEVELS: dict[Severity, Literal["error", "warning", "notice"]] = {
    Severity.ERROR: "error",
    Severity.WARNING: "warning",
    Severity.INFO: "notice",
}
_MOST_ANNOTATIONS = 10  # of each level; GitHub shows no more for one step
_STALE = "Run analyze without --locked, and commit the lockfile."


def verdict_github(verdict: Verdict) -> str:
    """GitHub shows few annotations of a step, so a note with nothing to decide gets one only if it fails the build."""
    lines = []
    if verdict.drift:
        title = "The lockfile is out of date"
        line = _key_line(verdict.lockfile, "locked")
        lines.append(annotation("error", *verdict.drift, _STALE, title=title, file=_file(verdict.lockfile), line=line))
    shown = [issue for issue in verdict.issues if issue.resolution_options or verdict.fails_on(issue)]
    lines += issue_annotations(shown, verdict, errors_before=len(lines))
    return "\n".join([*lines, _conclusion(verdict)])


def issue_annotations(issues: Sequence[Issue], verdict: Verdict, errors_before: int = 0) -> list[str]:
    """The last annotation of a level that GitHub shows says how many more there are. Those become lines of the log."""
    file = _file(verdict.lockfile)
    lines = _Lines(verdict)
    written = Counter({Severity.ERROR: errors_before})
    totals = written + Counter(issue.severity for issue in issues)
    output = []
    for issue in issues:
        level = _LEVELS[issue.severity]
        written[issue.severity] += 1
        if written[issue.severity] > _MOST_ANNOTATIONS:
            output.append(_log_line(f"{level}: {_title(issue)}: {issue.message}"))
            continue
        title = _title(issue)
        advice = _advice(issue, verdict)
        hidden = totals[issue.severity] - _MOST_ANNOTATIONS
        if written[issue.severity] == _MOST_ANNOTATIONS and hidden:
            more = plural(hidden, f"more {level}")
            title += f", and {more}"
            advice.append(f"GitHub doesn't show {more}. For all: {command_line('issues', [], verdict.lockfile_path)}")
        output.append(annotation(level, *advice, title=title, file=file, line=lines.of_slot(issue.slot)))
    return output


def _log_line(line: str) -> str:
    """The runner reads `##[name]` as a command anywhere in a line."""
    return printable(line).replace("##[", "## [")


def verdict_markdown(verdict: Verdict) -> str:
    blocks = [f"## presidio-map: {md_text(_conclusion(verdict))}"]
    if verdict.drift:
        blocks += ["\n".join(f"- {md_text(reason)}" for reason in verdict.drift), _STALE]
    snapshot = verdict.mapping.snapshot
    if snapshot:
        blocks.append(f"Surface, at depth {snapshot.depth}: {', '.join(map(md_code, snapshot.entities)) or 'empty'}")
    for question in verdict.questions:
        blocks += _question_markdown(question, verdict)
    notes = [issue for issue in verdict.issues if not issue.blocks]
    if notes:
        rows = [(note.type.value, note.model or "the gold", f"{note.tokens:,}", note.message) for note in notes]
        table = md_table(("note", "in", "tokens", "about"), rows, numbers=("tokens",))
        blocks += [f"<details><summary>{tally(notes)}</summary>", table, "</details>"]
    return "\n\n".join(blocks)


def _question_markdown(question: Question, verdict: Verdict) -> list[str]:
    types = ", ".join(dict.fromkeys(issue.type.value for issue in question.issues))
    weight = f"{tally(question.issues)}: {types}" if question.blocks else "optional"
    options = [
        (f"{answer.description} {consequences(answer)}".rstrip(), command_for(answer, verdict.lockfile_path))
        for answer in question.options
    ]
    return [f"### {md_text(question.subject)} ({weight})", md_text(question.text), _numbered(options)]


def issue_markdown(issues: Iterable[Issue], verdict: Verdict) -> list[str]:
    """Blocks, to be joined by blank lines."""
    blocks = []
    for issue in issues:
        blocks += [f"### {issue.severity.value} {md_text(_title(issue))}", md_text(issue.message)]
        options = [(fix.description, command_for(fix, verdict.lockfile_path)) for fix in issue.resolution_options]
        if options:
            blocks.append(_numbered(options))
    return blocks


def _numbered(options: Iterable[tuple[str, str | None]]) -> str:
    """A Markdown list of descriptions, each with its command."""
    lines = []
    for number, (description, command) in enumerate(options, 1):
        lines.append(f"{number}. {md_text(description)} {md_code(command or '')}".rstrip())
    return "\n".join(lines)


def verdict_junit(verdict: Verdict) -> str:
    return junit("presidio-map", verdict_cases(verdict))


def verdict_cases(verdict: Verdict) -> list[Case]:
    """A case for each label, so that one keeps its name from the run that fails it to the run that passes it."""
    file = _file(verdict.lockfile)
    lines = _Lines(verdict)
    issues_by_slot: dict[Slot, list[Issue]] = {slot_of(placement): [] for placement in verdict.placements()}
    for issue in verdict.issues:
        issues_by_slot.setdefault(issue.slot, []).append(issue)

    if verdict.drift:
        cases = [Case("lockfile", verdict.lockfile_path, "; ".join(verdict.drift), [*verdict.drift, _STALE], file)]
    else:
        cases = [Case("lockfile", verdict.lockfile_path, file=file)]
    for slot, issues in issues_by_slot.items():
        failures = [f"{issue.type.value}: {issue.message}" for issue in issues if verdict.fails_on(issue)]
        details = []
        for issue in issues:
            details += [_title(issue), *_advice(issue, verdict)]
        name = f"gold {slot.label}" if slot.model and slot.is_gold else slot.label
        failure = failures[0] if failures else None
        cases.append(Case(slot.model or "the gold", name, failure, details, file, lines.of_slot(slot)))
    return cases


class _Lines:
    """Where the lockfile deals with a label: its override, or else its line under `locked`."""

    def __init__(self, verdict: Verdict) -> None:
        self._lines = dict(verdict.lockfile.document.lines)
        for placement in verdict.placements():
            if placement.override and placement.override.line:
                self._lines[slot_of(placement)] = placement.override.line
        # A label that the file doesn't have yet is settled by a new line here.
        self._default = _key_line(verdict.lockfile, "overrides")

    def of_slot(self, slot: Slot) -> int:
        in_locked_gold = Slot(None, True, slot.label)
        return self._lines.get(slot) or self._lines.get(in_locked_gold) or self._default


def _key_line(lockfile: Lockfile, name: str) -> int:
    for key, _ in lockfile.document.root.entries("the lockfile"):
        if key.value == name:
            return key.line
    return 1


def _file(lockfile: Lockfile) -> str | None:
    """GitHub takes paths from the top of the checkout, whichever folder the step runs in."""
    if str(lockfile.path) == STANDARD_STREAM or not lockfile.exists:
        return None
    top = os.environ.get("GITHUB_WORKSPACE")
    if top and lockfile.path.resolve().is_relative_to(Path(top).resolve()):
        return relative_path(lockfile.path, Path(top))
    return lockfile.path.as_posix()


def _title(issue: Issue) -> str:
    return f"{issue.type.value} in {issue.model or 'the gold'}, {plural(issue.tokens, 'token')}"


def _advice(issue: Issue, verdict: Verdict) -> list[str]:
    lines = [issue.message]
    for number, option in enumerate(issue.resolution_options, 1):
        lines.append(f"{number}. {option.description}")
        command = command_for(option, verdict.lockfile_path)
        if command:
            lines.append(f"     {command}")
    return lines


def _conclusion(verdict: Verdict) -> str:
    troubles = []
    if verdict.drift:
        troubles.append("the lockfile is out of date")
    if verdict.blocking:
        troubles.append(f"blocked by {tally(verdict.blocking)}")
    if troubles:
        return "; ".join(troubles)
    return "nothing blocks" if verdict.mapping.model_names else "no model has been analysed yet"
