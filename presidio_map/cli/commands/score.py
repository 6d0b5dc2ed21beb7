import os
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, LevelOption, MappingOption, with_read_options
from presidio_map.cli.inputs import read_inputs
from presidio_map.cli.progress import progress_bar
from presidio_map.cli.show import refuse
from presidio_map.core.issues.model import Issue
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, InputError
from presidio_map.lockfile.store import Lockfile, read_lockfile
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.read.inputs import Input, reopen
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import console, remark
from presidio_map.render.formats.json import issue_json, print_json
from presidio_map.render.formats.markup import Case, junit
from presidio_map.render.scores import output as render
from presidio_map.render.verdict import ci
from presidio_map.scoring.gates import read_gates
from presidio_map.scoring.models import ModelsToScore, line_up
from presidio_map.scoring.outcome import Outcome, refused, score
from presidio_map.scoring.request import SAMPLES, Request
from presidio_map.scoring.settings import Match, Method


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"
    GITHUB = "github"
    JUNIT = "junit"


MatchOption = Annotated[Match, typer.Option(help="What is counted: tokens, spans with both ends right, or overlaps.")]
MinOverlapOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="The share of a gold span that an overlap must cover.")
]
StrictOption = Annotated[bool, typer.Option("--strict-tags", help="Discard a span that opens with a stray I- tag.")]
MergeOption = Annotated[bool, typer.Option("--merge-adjacent", help="Join neighbouring spans of one entity.")]
MinScoreOption = Annotated[float | None, typer.Option(metavar="N", help="Drop predictions below this confidence.")]
AutoOption = Annotated[bool, typer.Option("--auto", help="Apply resolve --auto in memory; no lockfile is needed.")]
_AS_TEXT = {
    Format.MARKDOWN: render.scores_markdown,
    Format.GITHUB: render.scores_github,
    Format.JUNIT: render.scores_junit,
}


@with_read_options
def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="RESULTS", help="A results file for each model. With none, the lockfile's models."),
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Each file's model; with no files, the models to show.",
            autocompletion=completion.models,
        ),
    ] = None,
    auto: AutoOption = False,
    match: MatchOption = Match.TOKEN,
    level: LevelOption = Level.DETAILED,
    beta: Annotated[float, typer.Option(metavar="N", help="How much more recall weighs in F than precision.")] = 1.0,
    min_overlap: MinOverlapOption = None,
    strict_tags: StrictOption = False,
    merge_adjacent: MergeOption = False,
    min_score: MinScoreOption = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="entity|label|document|COLUMN", help="Break the scores down.")
    ] = None,
    intervals: Annotated[
        bool, typer.Option("--intervals", help="Add 95% intervals, and test against the best.")
    ] = False,
    samples: Annotated[int, typer.Option(metavar="N", help="The bootstrap samples for --intervals.")] = SAMPLES,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of those samples.")] = 0,
    fail_under: Annotated[
        list[str] | None, typer.Option(metavar="[ENTITY.]FIGURE=N", help="Exit 1 if a model is below this.")
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL", help="The model that --max-drop compares with.", autocompletion=completion.models
        ),
    ] = None,
    max_drop: Annotated[
        list[str] | None,
        typer.Option(metavar="[ENTITY.]FIGURE=N", help="Exit 1 if a model is further than this below the baseline."),
    ] = None,
    form: Annotated[Format, typer.Option("--format", help="The form of the output.")] = Format.TEXT,
    *,
    read: ReadOptions,
) -> int:
    """Rank models by precision, recall and F, and gate on those.

    Example: presidio-map score --auto presidio.parquet spacy.csv --fail-under recall=0.9
    """
    method = Method(match, level, beta, min_overlap, strict_tags, merge_adjacent, min_score)
    gates = read_gates(fail_under or [], max_drop or [])
    request = Request(method, by or (), intervals, samples, seed, gates, baseline)
    lockfile, to_score = gather(files or [], model or [], read, lockfile_path, request, auto)
    try:
        with progress_bar("Scoring"):
            outcome = score(to_score, request, remark)
    except IncompleteMapping as error:
        return _blocked(
            error.issues, refused(to_score, request, f"{tally(error.issues)} open"), to_score, lockfile, form
        )
    if form is Format.TEXT:
        render.print_scores(console(), outcome)
    elif form is Format.JSON:
        print_json(render.scores_json(outcome))
    elif form is Format.CSV:
        print(render.scores_csv(outcome), end="")
    else:
        print(_AS_TEXT[form](outcome))
    if outcome.failed and form is not Format.TEXT:  # that output is likely to go to a file, and the log should say why
        remark(f"Failed: {outcome.failed}.")
    return 1 if outcome.failed else 0


def gather(
    files: Sequence[str], names: Sequence[str], read: ReadOptions, lockfile_path: Path, request: Request, auto: bool
) -> tuple[Lockfile, ModelsToScore]:
    # Its threads spin while they wait, which on a busy machine doubles the time of a bootstrap.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    lockfile = read_lockfile(lockfile_path, missing_ok=bool(files))
    if not lockfile.exists and not auto:
        fix = "Add --auto to go without one, run `presidio-map analyze RESULTS` to make it, or name another with -m."
        raise InputError("there is no such lockfile", fix, file=lockfile_path)
    if not files and (given := [key for key, value in vars(read).items() if value is not None]):
        raise InputError(f"--{given[0].replace('_', '-')} is about a results file, and none is named", "Name the file.")
    stored = lockfile.mapping()
    named = read_inputs(files, names, read, lockfile) if files else []

    @cache
    def open_model(name: str) -> Input:
        source = reopen(stored.model(name).model, lockfile.folder)
        remark(*source.remarks)
        return source

    with progress_bar("Counting"):
        to_score = line_up(stored, names, named, request, open_model, remark, auto)
    remark(*to_score.mapping.news(None if auto else lockfile.document.snapshot))
    return lockfile, to_score


def refuse_in_memory(issues: Sequence[Issue], lockfile: Lockfile, to_score: ModelsToScore) -> int:
    code = refuse(issues, lockfile.path.as_posix())
    known = lockfile.document.lock.models if lockfile.document.lock else {}
    if new := [name for name in to_score.names if name not in known]:
        remark(f"Those commands work on the lockfile, so first run `presidio-map analyze` on: {', '.join(new)}.")
    return code


def _blocked(
    issues: Sequence[Issue], outcome: Outcome, to_score: ModelsToScore, lockfile: Lockfile, form: Format
) -> int:
    verdict = Verdict(to_score.mapping, lockfile)
    if form is Format.JSON:
        print_json(
            render.scores_json(outcome) | {"issues": [issue_json(issue, verdict.lockfile_path) for issue in issues]}
        )
    elif form is Format.GITHUB:
        print(*ci.issue_annotations(issues, verdict), sep="\n")
    elif form is Format.MARKDOWN:
        print(f"## presidio-map: no scores, {outcome.failed}", *ci.issue_markdown(issues, verdict), sep="\n\n")
    elif form is Format.JUNIT:
        cases = [Case(it.model or "the gold", it.labels[0], f"{it.type.value}: {it.message}") for it in issues]
        print(junit("presidio-map", cases))
    return refuse_in_memory(issues, lockfile, to_score)
