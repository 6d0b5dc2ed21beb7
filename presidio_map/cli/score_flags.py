"""The flags that `score`, `errors` and `tune` share. They are apart, so that the other commands start sooner."""

from typing import Annotated

import typer

from presidio_map.app.score import Match
from presidio_map.cli import completion

ResultsArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="RESULTS", help="A results file for each model. With none, the lockfile's models."),
]
ModelsOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME", help="Each file's model; with no files, the models to use.", autocompletion=completion.models
    ),
]
MatchOption = Annotated[
    Match,
    typer.Option(help="What is counted: tokens, spans with both ends right, overlaps, or overlaps paired one to one."),
]
MinIouOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="The least intersection over union of two paired spans.")
]
FlattenOption = Annotated[bool, typer.Option("--flatten", help="Keep only the longest of overlapping spans.")]
MinOverlapOption = Annotated[
    float | None, typer.Option(metavar="0..1", help="The share of a gold span that an overlap must cover.")
]
StrictOption = Annotated[bool, typer.Option("--strict-tags", help="Discard a span that opens with a stray I- tag.")]
MergeOption = Annotated[bool, typer.Option("--merge-adjacent", help="Join neighbouring spans of one entity.")]
MinScoreOption = Annotated[
    list[str] | None,
    typer.Option(metavar="[LABEL=]N", help="Drop predictions below this confidence: all, or one label's. Repeatable."),
]
UnmappedOption = Annotated[
    bool, typer.Option("--unmapped", help="Compare the labels as they are written; no lockfile is needed.")
]
ForgiveOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WORD,...|none", help="The words that are no leak, in place of titles such as Mr."),
]
AutoOption = Annotated[bool, typer.Option("--auto", help="Apply resolve --auto in memory; no lockfile is needed.")]
