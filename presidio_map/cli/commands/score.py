from enum import StrEnum
from typing import Annotated

import typer

from presidio_map.app.choices import Level
from presidio_map.app.models import Blocked
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.score import SAMPLES, Match, Scored, score
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, LevelOption, MappingOption, VerboseReadingOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.cli.refuse import refuse
from presidio_map.cli.score_flags import (
    AutoOption,
    FlattenOption,
    ForgiveOption,
    MatchOption,
    MergeOption,
    MinIouOption,
    MinOverlapOption,
    MinScoreOption,
    ModelsOption,
    ResultsArgument,
    StrictOption,
    UnmappedOption,
)
from presidio_map.cli.terminal import console
from presidio_map.render.formats.console import remark, write_text
from presidio_map.render.formats.json import issue_json, print_json
from presidio_map.render.formats.markup import Case, junit
from presidio_map.render.scores.ci import scores_github, scores_junit, scores_markdown
from presidio_map.render.scores.data import scores_csv, scores_json
from presidio_map.render.scores.terminal import print_scores
from presidio_map.render.verdict import ci


class ScoreFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"
    GITHUB = "github"
    JUNIT = "junit"


_GATE = "[PART.]FIGURE=N"
_AS_TEXT = {
    ScoreFormat.MARKDOWN: scores_markdown,
    ScoreFormat.GITHUB: scores_github,
    ScoreFormat.JUNIT: scores_junit,
}


@with_read_options
def command(
    files: ResultsArgument = None,
    lockfile_path: MappingOption = LOCKFILE,
    model: ModelsOption = None,
    setup: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A setup of the lockfile, to score as one more model.")
    ] = None,
    auto: AutoOption = False,
    match: MatchOption = Match.TOKEN,
    level: LevelOption = Level.DETAILED,
    beta: Annotated[float, typer.Option(metavar="N", help="How much more recall weighs in F than precision.")] = 1.0,
    min_overlap: MinOverlapOption = None,
    min_iou: MinIouOption = None,
    flatten: FlattenOption = False,
    strict_tags: StrictOption = False,
    merge_adjacent: MergeOption = False,
    min_score: MinScoreOption = None,
    unmapped: UnmappedOption = False,
    redaction: Annotated[
        bool,
        typer.Option("--redaction", help="Mask every prediction, and score what stays readable; needs no lockfile."),
    ] = False,
    forgive: ForgiveOption = None,
    rank_by: Annotated[
        str | None, typer.Option(metavar="FIGURE", help="The figure that ranks the models, in place of f or char_f2.")
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option(metavar="entity|label|document|COLUMN", help="Break the scores down.")
    ] = None,
    intervals: Annotated[
        bool, typer.Option("--intervals", help="Add 95% intervals, and test against the best.")
    ] = False,
    samples: Annotated[int, typer.Option(metavar="N", help="The bootstrap samples for --intervals.")] = SAMPLES,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of those samples.")] = 0,
    sensitivity: Annotated[
        bool, typer.Option("--sensitivity", help="Say whether another choice in the mapping would change the order.")
    ] = False,
    fail_under: Annotated[
        list[str] | None,
        typer.Option(
            metavar=_GATE, help="Exit 1 if a model is below this. A part is an entity, a gold label or FIELD:VALUE."
        ),
    ] = None,
    fail_over: Annotated[
        list[str] | None, typer.Option(metavar=_GATE, help="Exit 1 if a model is above this, where less is better.")
    ] = None,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="MODEL",
            help="The model that --max-drop and --no-new-leaks compare with.",
            autocompletion=completion.models,
        ),
    ] = None,
    max_drop: Annotated[
        list[str] | None,
        typer.Option(metavar=_GATE, help="Exit 1 if a model is worse than the baseline by more than this."),
    ] = None,
    no_new_leaks: Annotated[
        bool,
        typer.Option("--no-new-leaks", help="Exit 1 if a span that the baseline hid is exposed. Implies --redaction."),
    ] = False,
    form: Annotated[ScoreFormat, typer.Option("--format", help="The form of the output.")] = ScoreFormat.TEXT,
    verbose: VerboseReadingOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Rank models by what they find or by what they hide, and gate on that.

    Example: presidio-map score --auto presidio.parquet spacy.csv --fail-under recall=0.9
    """
    workspace = open_workspace(lockfile_path, missing_ok=bool(files), verbose=verbose)
    scored = score(
        workspace,
        files or [],
        read,
        models=model or [],
        setups=setup or [],
        auto=auto,
        match=match,
        level=level,
        beta=beta,
        min_overlap=min_overlap,
        strict_tags=strict_tags,
        merge_adjacent=merge_adjacent,
        min_iou=min_iou,
        flatten=flatten,
        min_score=min_score,
        unmapped=unmapped,
        redaction=redaction,
        forgive=forgive or None,
        rank_by=rank_by,
        sensitivity=sensitivity,
        by=by or (),
        intervals=intervals,
        samples=samples,
        seed=seed,
        fail_under=fail_under or [],
        baseline=baseline,
        max_drop=max_drop or [],
        fail_over=fail_over or [],
        no_new_leaks=no_new_leaks,
        shows_warnings=form is ScoreFormat.TEXT,
    ).value
    blocked = scored.blocked
    if blocked:
        _print_blocked(scored, blocked, form)
        return refuse(blocked.issues, workspace.lockfile_name, blocked.unanalysed, blocked.verdict)
    outcome = scored.outcome
    if form is ScoreFormat.TEXT:
        print_scores(console(), outcome)
    elif form is ScoreFormat.JSON:
        print_json(scores_json(outcome))
    elif form is ScoreFormat.CSV:
        write_text(scores_csv(outcome))
    else:
        print(_AS_TEXT[form](outcome))
    if (
        outcome.failed and form is not ScoreFormat.TEXT
    ):  # that output is likely to go to a file, and the log should say why
        remark(f"Failed: {outcome.failed}.")
    return 1 if outcome.failed else 0


def _print_blocked(scored: Scored, blocked: Blocked, form: ScoreFormat) -> None:
    """A program that reads standard output gets the issues in its own format."""
    verdict = blocked.verdict
    if form is ScoreFormat.JSON:
        issues = [issue_json(issue, verdict.lockfile_path) for issue in blocked.issues]
        print_json(scores_json(scored.outcome) | {"issues": issues})
    elif form is ScoreFormat.GITHUB:
        print(*ci.issue_annotations(blocked.issues, verdict), sep="\n")
    elif form is ScoreFormat.MARKDOWN:
        heading = f"## presidio-map: no scores, {blocked.reason}"
        print(heading, *ci.issue_markdown(blocked.issues, verdict), sep="\n\n")
    elif form is ScoreFormat.JUNIT:
        cases = []
        for issue in blocked.issues:
            cases.append(Case(issue.model or "the gold", issue.labels[0], f"{issue.type.value}: {issue.message}"))
        print(junit("presidio-map", cases))
