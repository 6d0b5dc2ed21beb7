import sys
from enum import StrEnum
from typing import Annotated

import typer

from presidio_map.app.choices import Level
from presidio_map.app.errors import CONTEXT, errors
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.score import Match, MistakeKind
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
    StrictOption,
    UnmappedOption,
)
from presidio_map.cli.terminal import console
from presidio_map.render.formats.console import write_text
from presidio_map.render.formats.json import print_json

_TEXTS = 10


class ErrorsFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


@with_read_options
def command(
    file: Annotated[str | None, typer.Argument(metavar="RESULTS", help="A results file; - is standard input.")] = None,
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The model that the file belongs to.", autocompletion=completion.models),
    ] = None,
    setup: Annotated[str | None, typer.Option(metavar="NAME", help="A setup, in place of a model.")] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="OLD", help="Only mistakes that this older results file, or model, doesn't make."),
    ] = None,
    auto: AutoOption = False,
    entity: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only mistakes with this entity on either side.", autocompletion=completion.entities
        ),
    ] = None,
    kind: Annotated[
        list[str] | None, typer.Option(metavar="|".join(MistakeKind), help="Only mistakes of this kind.")
    ] = None,
    context: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="The tokens shown either side.")] = CONTEXT,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help=f"The texts under each heading; 0 is all.  [default: {_TEXTS} as text]"),
    ] = None,
    match: MatchOption = Match.TOKEN,
    level: LevelOption = Level.DETAILED,
    min_overlap: MinOverlapOption = None,
    min_iou: MinIouOption = None,
    flatten: FlattenOption = False,
    strict_tags: StrictOption = False,
    merge_adjacent: MergeOption = False,
    min_score: MinScoreOption = None,
    unmapped: UnmappedOption = False,
    redaction: Annotated[
        bool,
        typer.Option("--redaction", help="Show leaks with the masks drawn in, and needless masks. Needs no lockfile."),
    ] = False,
    forgive: ForgiveOption = None,
    form: Annotated[ErrorsFormat, typer.Option("--format", help="The form of the output.")] = ErrorsFormat.TEXT,
    verbose: VerboseReadingOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Show a model's misses, false alarms and confusions in context.

    Example: presidio-map errors spacy.csv --entity PERSON --kind miss
    """
    from presidio_map.render import mistakes as render  # only now: it needs Polars

    workspace = open_workspace(lockfile_path, missing_ok=True, verbose=verbose)
    found = errors(
        workspace,
        [file] if file else [],
        read,
        model=model,
        setup=setup,
        against=against,
        auto=auto,
        entities=entity or [],
        kinds=kind or [],
        context=context,
        match=match,
        level=level,
        min_overlap=min_overlap,
        min_iou=min_iou,
        flatten=flatten,
        strict_tags=strict_tags,
        merge_adjacent=merge_adjacent,
        min_score=min_score,
        unmapped=unmapped,
        redaction=redaction,
        forgive=forgive,
        shows_fixed=form is not ErrorsFormat.CSV,
    ).value
    if found.blocked:
        if form is ErrorsFormat.JSON:
            print_json(render.blocked_json(found.model, found.blocked.reason))
        return refuse(
            found.blocked.issues, workspace.lockfile_name, found.blocked.unanalysed, verdict=found.blocked.verdict
        )
    assert found.mistakes is not None
    if form is ErrorsFormat.JSON:
        sys.stdout.writelines(render.mistakes_json(found.mistakes, limit))
    elif form is ErrorsFormat.CSV:
        for part in render.mistakes_csv(found.mistakes, limit):
            write_text(part)
    else:
        render.print_mistakes(console(), found.mistakes, _TEXTS if limit is None else limit)
    return 0
