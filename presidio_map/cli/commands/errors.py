from enum import StrEnum
from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.commands.score import (
    AutoOption,
    MatchOption,
    MergeOption,
    MinOverlapOption,
    MinScoreOption,
    StrictOption,
    gather,
    refuse_in_memory,
)
from presidio_map.cli.flags import LOCKFILE, LevelOption, MappingOption, with_read_options
from presidio_map.cli.progress import progress_bar
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.errors import IncompleteMapping, InputError, choice
from presidio_map.lockfile.verdict import tally
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import console, remark
from presidio_map.render.formats.json import SCHEMA_VERSION, print_json
from presidio_map.scoring.gates import scored_entity
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Kind, Match, Method

_TEXTS = 10


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


@with_read_options
def command(
    file: Annotated[str, typer.Argument(metavar="RESULTS", help="A results file; - is standard input.")],
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The model that the file belongs to.", autocompletion=completion.models),
    ] = None,
    auto: AutoOption = False,
    entity: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only mistakes with this entity on either side.", autocompletion=completion.entities
        ),
    ] = None,
    kind: Annotated[list[str] | None, typer.Option(metavar="|".join(Kind), help="Only mistakes of this kind.")] = None,
    context: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="The tokens shown either side.")] = 5,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help=f"The texts under each heading; 0 is all.  [default: {_TEXTS} as text]"),
    ] = None,
    match: MatchOption = Match.TOKEN,
    level: LevelOption = Level.DETAILED,
    min_overlap: MinOverlapOption = None,
    strict_tags: StrictOption = False,
    merge_adjacent: MergeOption = False,
    min_score: MinScoreOption = None,
    form: Annotated[Format, typer.Option("--format", help="The form of the output.")] = Format.TEXT,
    *,
    read: ReadOptions,
) -> int:
    """Show a model's misses, false alarms and confusions in context.

    Example: presidio-map errors spacy.csv --entity PERSON --kind miss
    """
    from presidio_map.render import mistakes as render
    from presidio_map.scoring.mistakes import find_mistakes
    from presidio_map.scoring.rescoring import remark_on_spans
    from presidio_map.scoring.spans.batches import Rows

    method = Method(match, level, 1.0, min_overlap, strict_tags, merge_adjacent, min_score)
    kinds = [choice(Kind, name.lower().replace("_", "-").replace(" ", "-"), "--kind") for name in kind or []]
    lockfile, to_score = gather([file], [model] if model else [], read, lockfile_path, Request(method), auto)
    mapping, (scored_model,) = to_score.mapping, to_score.shown
    assert scored_model.rows is not None
    source, cells = scored_model.rows
    if source.results.is_counts:
        raise InputError("holds counts alone, and errors needs the rows", "Give the rows.", file=source.results.name)
    if not source.results.has_tokens:
        raise InputError("has no tokens to show", "Name their column with --token-column.", file=source.results.name)
    try:
        to_score.require_settled(level)
    except IncompleteMapping as error:
        if form is Format.JSON:
            head = {
                "schema_version": SCHEMA_VERSION,
                "model": scored_model.name,
                "failed": f"{tally(error.issues)} open",
            }
            print_json(head | {"total": None, "errors": []})
        return refuse_in_memory(error.issues, lockfile, to_score)
    remark(*mapping.caveats(scored_model.name))
    view, rows = mapping.view(scored_model.name, level), Rows(source.results, cells, min_score)
    scored = sorted({*view.entities, *view.predicted.values()} - {OUTSIDE})
    entities = [scored_entity(name, scored, mapping.taxonomy, "--entity") for name in entity or []]
    with progress_bar("Searching"):
        mistakes = find_mistakes(rows, view, method, kinds, entities, context)
    if match is not Match.TOKEN:
        remark_on_spans(rows, mistakes.strays, strict_tags, remark)
    if form is Format.JSON:
        print_json(render.mistakes_json(mistakes, limit))
    elif form is Format.CSV:
        print(render.mistakes_csv(mistakes, limit), end="")
    else:
        render.print_mistakes(console(), mistakes, _TEXTS if limit is None else limit)
    return 0
