"""The commands that score models and show their mistakes."""

import json
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.files import refuse_overwrite, written_to
from presidio_map.app import compare as comparing
from presidio_map.app import mistakes
from presidio_map.app import report as reporting
from presidio_map.app import score as scoring
from presidio_map.app import tune as tuning
from presidio_map.app.mistakes import LISTING, ErrorOptions
from presidio_map.app.models import Blocked
from presidio_map.app.tune import TuneOptions
from presidio_map.cli.options import (
    FORMAT,
    LOCKFILE,
    ONE_RESULT,
    RESULTS,
    FailOnOption,
    MappingOption,
    VerboseOption,
    output_file,
    output_option,
    with_options,
)
from presidio_map.cli.terminal import PlainFormat, console, exit_code, open_workspace, refuse
from presidio_map.lockfile.verdict import FailOn
from presidio_map.read.options import ReadOptions
from presidio_map.render import verdict_ci
from presidio_map.render.compare import compared_csv
from presidio_map.render.console import remark, write_text
from presidio_map.render.json import issue_json, print_json
from presidio_map.render.markup import Case, junit
from presidio_map.render.scores.data import scores_csv, scores_github, scores_json, scores_junit, scores_markdown
from presidio_map.render.scores.tables import print_scores
from presidio_map.render.table import print_blocks
from presidio_map.scoring.outcome import Outcome
from presidio_map.scoring.request import Request

_TEXTS = 10


class ScoreFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"
    GITHUB = "github"
    JUNIT = "junit"


_AS_TEXT = {
    ScoreFormat.MARKDOWN: scores_markdown,
    ScoreFormat.GITHUB: scores_github,
    ScoreFormat.JUNIT: scores_junit,
}


@with_options()
def score(
    *,
    files: Annotated[list[str] | None, RESULTS] = None,
    lockfile_path: MappingOption = LOCKFILE,
    request: Request,
    read: ReadOptions,
    form: Annotated[ScoreFormat, FORMAT] = ScoreFormat.TEXT,
    verbose: VerboseOption = False,
) -> int:
    """Rank models by what they find or by what they hide, and gate on that.

    Example: presidio-map score --auto a.parquet b.csv --fail-under recall=0.9
    """
    workspace = open_workspace(lockfile_path, missing_ok=bool(files), verbose=verbose)
    outcome, blocked = scoring.score(workspace, files or [], request, read)
    if blocked:
        _print_blocked(outcome, blocked, form)
        return refuse(blocked.issues, workspace.lockfile_name, blocked.unanalysed, blocked.verdict)
    if form is ScoreFormat.TEXT:
        print_scores(console(), outcome)
        return 1 if outcome.failed else 0

    workspace.warn(*outcome.warnings)
    if form is ScoreFormat.JSON:
        print_json(scores_json(outcome))
    elif form is ScoreFormat.CSV:
        write_text(scores_csv(outcome))
    else:
        print(_AS_TEXT[form](outcome))
    return exit_code(outcome.failed)


def _print_blocked(outcome: Outcome, blocked: Blocked, form: ScoreFormat) -> None:
    """A program that reads standard output gets the issues in its own format."""
    verdict = blocked.verdict
    if form is ScoreFormat.JSON:
        issues = [issue_json(issue, verdict.lockfile_path) for issue in blocked.issues]
        print_json(scores_json(outcome) | {"issues": issues})
    elif form is ScoreFormat.GITHUB:
        print(*verdict_ci.issue_annotations(blocked.issues, verdict), sep="\n")
    elif form is ScoreFormat.MARKDOWN:
        heading = f"## presidio-map: no scores, {blocked.reason}"
        print(heading, *verdict_ci.issue_markdown(blocked.issues, verdict), sep="\n\n")
    elif form is ScoreFormat.JUNIT:
        cases = []
        for issue in blocked.issues:
            cases.append(Case(issue.model or "the gold", issue.labels[0], f"{issue.type.value}: {issue.message}"))
        print(junit("presidio-map", cases))


class _ErrorsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


@with_options(without=["beta"])
def errors(
    *,
    file: Annotated[str | None, ONE_RESULT] = None,
    lockfile_path: MappingOption = LOCKFILE,
    options: ErrorOptions,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="OLD", help="Only mistakes that this older file, or model, doesn't make.", rich_help_panel=LISTING
        ),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=0,
            help=f"The texts under each heading; 0 is all. As text, the default is {_TEXTS}.",
            rich_help_panel=LISTING,
        ),
    ] = None,
    read: ReadOptions,
    form: Annotated[_ErrorsFormat, FORMAT] = _ErrorsFormat.TEXT,
    verbose: VerboseOption = False,
) -> int:
    """Show a model's misses, false alarms and confusions in context.

    Example: presidio-map errors spacy.csv --entity PERSON --kind miss
    """
    from presidio_map.render import mistakes as render  # only now: it needs Polars

    workspace = open_workspace(lockfile_path, missing_ok=True, verbose=verbose)
    found = mistakes.errors(workspace, [file] if file else [], options, read, against)
    if found.blocked:
        if form is _ErrorsFormat.JSON:
            print_json(render.blocked_json(found.model, found.blocked.reason))
        return refuse(found.blocked.issues, workspace.lockfile_name, found.blocked.unanalysed, found.blocked.verdict)

    assert found.mistakes is not None
    if form is _ErrorsFormat.JSON:
        sys.stdout.writelines(render.mistakes_json(found.mistakes, limit))
    elif form is _ErrorsFormat.CSV:
        if found.mistakes.against:
            remark(found.mistakes.fixed_sentence)
        for part in render.mistakes_csv(found.mistakes, limit):
            write_text(part)
    else:
        render.print_mistakes(console(), found.mistakes, _TEXTS if limit is None else limit)
    return 0


@with_options(without=["count_column"])
def tune(
    *,
    files: Annotated[list[str] | None, RESULTS] = None,
    lockfile_path: MappingOption = LOCKFILE,
    options: TuneOptions,
    read: ReadOptions,
    form: Annotated[PlainFormat, FORMAT] = PlainFormat.TEXT,
    verbose: VerboseOption = False,
) -> int:
    """Choose the models, labels and thresholds that redact best.

    Example: presidio-map tune results/*.jsonl --gold gold.json --save prod
    """
    workspace = open_workspace(lockfile_path, missing_ok=bool(files), verbose=verbose)
    found = tuning.tune(workspace, files or [], options, read)
    if form is PlainFormat.JSON:
        print_json(found.to_dict())
        return exit_code(found.failed)
    print_blocks(console(), found._blocks())
    return 1 if found.failed else 0


class _CompareFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    CSV = "csv"
    JSON = "json"
    HTML = "html"


@with_options(without=comparing.NOT_ACROSS)
def compare(
    *,
    lockfiles: Annotated[
        list[str],
        typer.Argument(metavar="[NAME=]LOCKFILE", help="One for each dataset, which is named after its folder."),
    ],
    request: Request,
    output: Annotated[Path | None, output_option(help="A file to write. Its extension says the form.")] = None,
    form: Annotated[_CompareFormat | None, FORMAT] = None,
) -> int:
    """Put several datasets in one table, each with its own lockfile.

    `--by entity` adds each entity's recall, at a depth that the datasets share. Gates hold on every dataset.

    Example: presidio-map compare tickets/mapping.yaml tab/mapping.yaml --redaction -o compare.html
    """
    target = output and output_file(output)
    if form is None:
        suffix = target.suffix.lower().replace(".md", ".markdown")[1:] if target else ""
        form = _CompareFormat(suffix) if suffix in list(_CompareFormat) else _CompareFormat.TEXT
    workspaces = {name: open_workspace(path) for name, path in comparing.named_lockfiles(lockfiles).items()}
    if target:
        refuse_overwrite(
            target, *(file for each in workspaces.values() for file in each.lockfile.files(with_results=True))
        )
    result = comparing.compare(workspaces, request)
    if form is _CompareFormat.TEXT and target is None:
        print_blocks(console(), result._blocks())
        return 1 if result.failed else 0
    as_text: dict[_CompareFormat, Callable[[], str]] = {
        _CompareFormat.TEXT: lambda: f"{result}\n",
        _CompareFormat.MARKDOWN: lambda: f"{result.to_markdown()}\n",
        _CompareFormat.CSV: lambda: compared_csv(result),
        _CompareFormat.JSON: lambda: json.dumps(result.to_dict(), indent=2) + "\n",
        _CompareFormat.HTML: result.render_html,
    }
    with written_to(target) as stream:
        stream.write(as_text[form]().encode())
    if form is _CompareFormat.CSV:
        remark(*result.warnings)
    if target:
        remark(f"Wrote {target}.")
    return exit_code(result.failed)


@with_options()
def report(
    *,
    files: Annotated[
        list[str] | None, typer.Argument(metavar="RESULTS", help="Results to show beside the lockfile's.")
    ] = None,
    output: Annotated[Path, output_option("OUT.html", "The page; - is standard output.")],
    lockfile_path: MappingOption = LOCKFILE,
    scorecard: Annotated[bool, typer.Option(help="Read the results again. That shows what would leak.")] = True,
    redaction: Annotated[
        bool, typer.Option("--redaction", help="Show only what leaks. This needs no lockfile, and asks nothing.")
    ] = False,
    read: ReadOptions,
    fail_on: FailOnOption = FailOn.WARNING,
    verbose: VerboseOption = False,
) -> int:
    """Write one page that says which model is best, what leaks and why.

    It holds no token text.

    Example: presidio-map report -o report.html
    """
    target = output_file(output)
    workspace = open_workspace(lockfile_path, missing_ok=redaction and bool(files), verbose=verbose)
    reported = reporting.report(
        workspace, files or [], read, target, fail_on=fail_on, scorecard=scorecard, redaction=redaction
    )
    if target is None:
        write_text(reported.page)
    return exit_code(reported.failed)
