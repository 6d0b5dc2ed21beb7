"""Labels and issues for a person at a terminal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from presidio_map._util.phrases import plural
from presidio_map.core.decisions.auto import is_automatic
from presidio_map.core.identify.model import Tier
from presidio_map.core.issues.model import Issue, IssueType, Severity
from presidio_map.core.lock import DepthFrom, Vocabulary
from presidio_map.core.placement import Placement, Status
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.formats.console import columns, paragraph, text

_COLOURS = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "cyan"}
DEPTH_FROM = {
    DepthFrom.VOTE: "voted by the gold",
    DepthFrom.PROVISIONAL: "provisional until the gold is resolved",
    DepthFrom.CHOICE: "as asked",
}
NOTES = {
    IssueType.SUPPRESSED_GOLD: "gold that is dropped",
    IssueType.GOLD_MISMATCH: "gold with other counts than the locked gold",
    IssueType.COLLISION_CROSS_BRANCH: "accepted",
    IssueType.COLLISION_SIBLING: "accepted",
    IssueType.PREDICTION_ONLY: "not in the gold; dropped or accepted",
    IssueType.GUESSED: "worth a look",
    IssueType.UNMAPPED: "dropped by the model's scheme",
    IssueType.COLLISION_TRIVIAL: "moved up or down onto the surface",
    IssueType.DATASET_ONLY: "never predicted, so always missed",
}


def print_labels(out: Console, verdict: Verdict, models: Sequence[str]) -> None:
    projection = verdict.mapping.require_projection()
    sections = [("Gold", projection.lock.gold.vocabulary, [*projection.gold.values()])]
    for model in map(verdict.mapping.model, models):
        if model.later_gold:
            sections.append((f"Other gold in {model.name}", model.model.later_gold, model.later_gold))
        sections.append((f"Model {model.name}", model.model.vocabulary, [*model.predicted.values()]))
    header = ("label", "tokens", "entity", "scored as", "by")
    cells = [[_cells(row) for row in sorted(rows, key=lambda row: -row.tokens)] for _, _, rows in sections]
    for (title, vocabulary, rows), lines in zip(sections, cells, strict=True):
        paragraph(out, text(title, "bold") + text(f": {plural(len(rows), 'label')}{_scheme(vocabulary)}"))
        columns(out, header, lines, numbers=("tokens",), indent=2, aligned_with=[it for part in cells for it in part])
        out.print()


def _scheme(vocabulary: Vocabulary) -> str:
    return f", scheme {vocabulary.scheme}{'' if vocabulary.named else ' (detected)'}" if vocabulary.scheme else ""


def _cells(row: Placement) -> list[Text]:
    if row.status in (Status.UNRESOLVED, Status.AMBIGUOUS):
        scored = text("?", "red" if row.status is Status.UNRESOLVED else "yellow")
    elif row.status is Status.OFF_SURFACE and not row.acceptance:
        scored = text("(not in gold)" if not row.is_gold else "(off surface)", "yellow")
    else:
        scored = text(row.surface) if row.surface else text(f"({row.status.value})", "dim")
    tier = text(row.tier.value, "red" if row.tier is Tier.UNRESOLVED else "yellow" if row.tier.is_guess else "dim")
    return [text(row.label), text(f"{row.tokens:,}"), text(row.entity_name or "-"), scored, tier]


def print_surface(out: Console, verdict: Verdict) -> None:
    if projection := verdict.mapping.projection:
        depth = (
            f": what every model is scored on (depth {projection.lock.depth}, {DEPTH_FROM[projection.lock.depth_from]})"
        )
        paragraph(out, text("Surface", "bold") + text(depth))
        paragraph(out, text(", ".join(projection.surface.entities) or "nothing: the gold has no entity yet"), 2)
        out.print()


def print_issue(out: Console, issue: Issue, lockfile_path: str, commands: bool = True) -> None:
    heading = text(f"{issue.severity.value} {issue.type.value}", _COLOURS[issue.severity])
    paragraph(out, heading + text(f" in {issue.model or 'the gold'}, {plural(issue.tokens, 'token')}"))
    paragraph(out, text(issue.message), 2)
    for number, option in enumerate(issue.resolution_options, 1):
        paragraph(out, text(option.description), 2, f"{number}. ")
        if commands and (command := command_for(option, lockfile_path)):
            out.print(text(f"       {command}", "green"), soft_wrap=True)
    out.print()


def print_issues(out: Console, verdict: Verdict, notes_in_full: bool) -> None:
    """A note with nothing to decide is always listed in brief."""
    notes = []
    for issue in verdict.issues:
        if issue.blocks or (notes_in_full and issue.resolution_options):
            print_issue(out, issue, verdict.lockfile_path)
        else:
            notes.append(issue)
    _print_notes(out, notes)
    _print_conclusion(out, verdict)


def _print_notes(out: Console, notes: Iterable[Issue]) -> None:
    grouped: dict[IssueType, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for issue in notes:
        names = [issue.entity] if issue.entity and issue.type is IssueType.DATASET_ONLY else issue.labels
        grouped[issue.type][issue.model or ""] += names
    for kind in filter(grouped.__contains__, IssueType):
        paragraph(out, text(f"info {kind.value}", _COLOURS[Severity.INFO]) + text(f": {NOTES[kind]}"))
        for model, names in sorted(grouped[kind].items()):
            paragraph(out, text(f"{model or 'the gold'}: ", "dim") + text(", ".join(names) or "O"), 2, "- ")
    if grouped:
        out.print()


def _print_conclusion(out: Console, verdict: Verdict) -> None:
    def step(lead: str, command: str, *arguments: str) -> None:
        out.print(
            text(f"  {lead:<20}") + text(command_line(command, arguments, verdict.lockfile_path), "green"),
            soft_wrap=True,
        )

    if verdict.drift:
        paragraph(
            out,
            text(f"{verdict.lockfile_path} is out of date. Run analyze without --locked, and commit it.", "bold red"),
        )
        for reason in verdict.drift:
            paragraph(out, text(reason), 2, "- ")
    if verdict.blocking:
        paragraph(out, text(f"Blocked: {tally(verdict.blocking)} to settle before export and score.", "bold yellow"))
        if any(map(is_automatic, verdict.blocking)):
            step("the neutral ones:", "resolve", "--auto")
        step("one by one:", "resolve")
    elif not verdict.mapping.model_names:
        paragraph(out, text("No model has been analysed yet.", "bold"))
    elif verdict.failed and not verdict.drift:
        paragraph(out, text(f"Nothing blocks, but --fail-on {verdict.fail_on} fails: {verdict.failed}.", "bold yellow"))
    elif not verdict.drift:
        paragraph(out, text("Nothing blocks: the mapping is ready for export and score.", "bold green"))
