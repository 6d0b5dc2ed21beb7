"""A verdict for a person at a terminal: what is scored, the open decisions, the notes and what to do next."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from presidio_map._util.phrases import plural
from presidio_map.core.identify.identity import Tier
from presidio_map.core.issues.issue import Issue, IssueType, Severity
from presidio_map.core.lock import DepthFrom, Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.core.questions.question import Question
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.console import columns, paragraph, remark, text
from presidio_map.render.wording import consequences

_MOST_QUESTIONS = 10
DEPTH_FROM = {
    DepthFrom.VOTE: "voted by the gold",
    DepthFrom.PROVISIONAL: "provisional until the gold is resolved",
    DepthFrom.CHOICE: "as asked",
}


def print_verdict(out: Console, verdict: Verdict, verbose: bool, read_now: Sequence[str] = ()) -> None:
    """`verbose` adds the labels of the models just read, or else of all that were asked about, and every issue."""
    if verbose and verdict.mapping.projection:
        print_labels(out, verdict.mapping, read_now or verdict.models or verdict.mapping.model_names)
    _print_surface(out, verdict)
    shown = verdict.questions if verbose else verdict.questions[:_MOST_QUESTIONS]
    for question in shown:
        print_question(out, question, verdict.lockfile_path)
    unshown = [question.subject for question in verdict.questions[len(shown) :]]
    if unshown:
        paragraph(out, text(f"{plural(len(unshown), 'more decision')}, about: {', '.join(unshown)}.", "bold"))
    if verbose:
        _print_every_issue(out, verdict)
    else:
        _print_some_notes(out, verdict)
    _print_conclusion(out, verdict)


def _print_surface(out: Console, verdict: Verdict) -> None:
    projection = verdict.mapping.projection
    if projection is None:
        return
    lock = projection.lock
    about = f": what every model is scored on (depth {lock.depth}, {DEPTH_FROM[lock.depth_from]})"
    paragraph(out, text("Surface", "bold") + text(about))
    paragraph(out, text(", ".join(projection.surface.entities) or "nothing: the gold has no entity yet"), 2)
    out.print()


def print_issue(out: Console, issue: Issue, lockfile_path: str) -> None:
    heading = text(f"{issue.severity.value} {issue.type.value}", COLOURS[issue.severity])
    paragraph(out, heading + text(f" in {issue.model or 'the gold'}, {plural(issue.tokens, 'token')}"))
    paragraph(out, text(issue.message), 2)
    for number, option in enumerate(issue.resolution_options, 1):
        paragraph(out, text(option.description), 2, f"{number}. ")
        command = command_for(option, lockfile_path)
        if command:
            out.print(text(f"       {command}", "green"))
    out.print()


def _print_every_issue(out: Console, verdict: Verdict) -> None:
    """A note with nothing to decide is listed in brief."""
    for issue in verdict.issues:
        if issue.resolution_options:
            print_issue(out, issue, verdict.lockfile_path)
    _print_in_brief(out, (issue for issue in verdict.issues if not issue.resolution_options))


def _print_some_notes(out: Console, verdict: Verdict) -> None:
    """Routine notes are only counted, unless they are what fails the command."""
    notes = [issue for issue in verdict.issues if not issue.blocks]
    _print_in_brief(out, (note for note in notes if not note.type.is_routine or verdict.fails_on(note)))
    if verdict.mapping.projection:
        and_notes = f", and {plural(len(notes), 'note')} in full" if notes else ""
        unit = "Gains and losses are in tokens. " if verdict.questions else ""
        paragraph(out, text(f"{unit}--verbose shows how every label is mapped{and_notes}.", "dim"))


def _print_in_brief(out: Console, notes: Iterable[Issue]) -> None:
    names: dict[IssueType, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for note in notes:
        names[note.type][note.model or ""] += _subjects(note)
    for kind in IssueType:
        if kind not in names:
            continue
        paragraph(out, text(f"info {kind.value}", COLOURS[Severity.INFO]) + text(f": {kind.caption}"))
        for model, subjects in sorted(names[kind].items()):
            paragraph(out, text(f"{model or 'the gold'}: ", "dim") + text(", ".join(subjects) or "O"), 2, "- ")
    if names:
        out.print()


def _subjects(note: Issue) -> list[str]:
    if note.entity and note.type is IssueType.DATASET_ONLY:
        return [note.entity]
    if note.entity and note.type is IssueType.GUESSED:
        return [f"{note.labels[0]} as {note.entity}"]
    return note.labels


def _print_conclusion(out: Console, verdict: Verdict) -> None:
    if verdict.drift:
        stale = f"{verdict.lockfile_path} is out of date. Run analyze without --locked, and commit it."
        paragraph(out, text(stale, "bold red"))
        for reason in verdict.drift:
            paragraph(out, text(reason), 2, "- ")
    if verdict.blocking:
        _print_next_steps(out, verdict)
    elif not verdict.mapping.model_names:
        paragraph(out, text("No model has been analysed yet.", "bold"))
    elif verdict.failed and not verdict.drift:
        paragraph(out, text(f"Nothing blocks, but --fail-on {verdict.fail_on} fails: {verdict.failed}.", "bold yellow"))
    elif not verdict.drift:
        paragraph(out, text("Nothing blocks: the mapping is ready for export and score.", "bold green"))


def _print_next_steps(out: Console, verdict: Verdict) -> None:
    def step(lead: str, *arguments: str, job: str = "resolve") -> None:
        command = command_line(job, arguments, verdict.lockfile_path)
        out.print(text(f"  {lead:<20}") + text(command, "green"))

    decisions = plural(sum(question.blocks for question in verdict.questions), "decision")
    blocked = f"Blocked: {tally(verdict.blocking)} to settle before export and score, in {decisions}."
    paragraph(out, text(blocked, "bold yellow"))
    if any(issue.is_automatic for issue in verdict.blocking):
        step("the usual answers:", "--auto")
    if any(issue.type in (IssueType.UNRESOLVED, IssueType.SUPPRESSED_GOLD) for issue in verdict.blocking):
        step("another entity:", "LABEL=ENTITY")
        step("all the entities:", job="taxonomy")
    step("one by one:")


_HEADER = ("label", "tokens", "entity", "scored as", "by")


def print_labels(out: Console, mapping: LabelMapping, models: Sequence[str]) -> None:
    """A table for the gold and one for each of these models, with their columns in line."""
    projection = mapping.require_projection()
    tables = [("Gold", projection.lock.gold.vocabulary, _lines(projection.gold.values()))]
    for model in map(mapping.model, models):
        if model.later_gold:
            tables.append((f"Other gold in {model.name}", model.model.later_gold, _lines(model.later_gold)))
        tables.append((f"Model {model.name}", model.model.vocabulary, _lines(model.predicted.values())))

    all_lines = [line for _, _, lines in tables for line in lines]
    for title, vocabulary, lines in tables:
        paragraph(out, text(title, "bold") + text(f": {plural(len(lines), 'label')}{_scheme(vocabulary)}"))
        columns(out, _HEADER, lines, numbers=("tokens",), indent=2, aligned_with=all_lines)
        out.print()


def _scheme(vocabulary: Vocabulary) -> str:
    if not vocabulary.scheme:
        return ""
    return f", scheme {vocabulary.scheme}{'' if vocabulary.named else ' (detected)'}"


def _lines(placements: Iterable[Placement]) -> list[list[Text]]:
    lines = []
    for placement in sorted(placements, key=lambda placement: -placement.tokens):
        facts = [placement.label, f"{placement.tokens:,}", placement.entity_name or "-"]
        lines.append([*map(text, facts), _scored_as(placement), _tier(placement.tier)])
    return lines


def _scored_as(placement: Placement) -> Text:
    if placement.status is Status.UNRESOLVED:
        return text("?", "red")
    if placement.status is Status.AMBIGUOUS:
        return text("?", "yellow")
    if placement.status is Status.OFF_SURFACE and not placement.acceptance:
        return text("(off surface)" if placement.is_gold else "(not in gold)", "yellow")
    if placement.surface is None:
        return text(f"({placement.status.value})", "dim")
    return text(" or ".join([placement.surface, *placement.credited]))


def _tier(tier: Tier) -> Text:
    if tier is Tier.UNRESOLVED:
        return text(tier.value, "red")
    return text(tier.value, "yellow" if tier.is_guess else "dim")


COLOURS = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "cyan"}


def print_question(out: Console, question: Question, lockfile_path: str | None = None) -> None:
    """With no lockfile to name, the commands are left out."""
    paragraph(out, text(question.text, "bold") + text(f" ({_weight(question)})", _colour(question)))
    for number, option in enumerate(question.options, 1):
        paragraph(out, text(f"{option.description} {consequences(option)}".rstrip()), 2, f"{number}. ")
        command = command_for(option, lockfile_path) if lockfile_path else None
        if command:
            out.print(text(f"     {command}", "green"))
    out.print()


def _weight(question: Question) -> str:
    if not question.blocks:
        return "optional"
    first = question.issues[0]
    return (
        f"{tally(question.issues)}: {first.type.value}" if first.severity is Severity.ERROR else tally(question.issues)
    )


def _colour(question: Question) -> str:
    severities = [issue.severity for issue in question.issues] or [Severity.INFO]
    return COLOURS[min(severities, key=lambda severity: severity.rank)]


def print_refusal(
    out: Console, issues: Sequence[Issue], questions: Sequence[Question], lockfile_name: str, unanalysed: Sequence[str]
) -> None:
    """`unanalysed` names the models that are not in the lockfile yet."""
    for question in questions:
        print_question(out, question, lockfile_name)
    if questions:
        remark("Gains and losses are in tokens.")
    else:
        for issue in issues:
            print_issue(out, issue, lockfile_name)
    shortcut = ""
    if any(issue.is_automatic for issue in issues):
        shortcut = f" `{command_line('resolve', ['--auto'], lockfile_name)}` gives the usual answers."
    remark(f"No result: {tally(issues)} to settle first, with the commands above.{shortcut}")
    if unanalysed:
        remark(f"Those commands work on the lockfile, so first run `presidio-map analyze` on: {', '.join(unanalysed)}.")
