from typing import Annotated

import typer

from presidio_map.app.analyze import analyze
from presidio_map.app.choices import FailOn
from presidio_map.app.read_options import ReadOptions
from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption, ThresholdOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.cli.show import FormatOption, VerboseOption, VerdictFormat, show
from presidio_map.cli.terminal import tell


@with_read_options
def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(metavar="RESULTS", help="A results file for each model; - is standard input."),
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    model: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="The model's name, instead of its file's stem.", autocompletion=completion.models
        ),
    ] = None,
    scheme: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|none",
            help="The scheme of the predictions, instead of detecting it.",
            autocompletion=completion.schemes,
        ),
    ] = None,
    gold_scheme: Annotated[
        str | None, typer.Option(metavar="NAME|none", help="The same, for the gold.", autocompletion=completion.schemes)
    ] = None,
    depth: Annotated[int | None, typer.Option(metavar="2|3", help="The surface's depth, instead of the vote.")] = None,
    fuzzy_threshold: ThresholdOption = None,
    locked: Annotated[
        bool, typer.Option("--locked", help="Write nothing; exit 1 if the mapping would change.")
    ] = False,
    relock: Annotated[bool, typer.Option("--relock", help="Lock the first file's gold, and vote again.")] = False,
    upgrade: Annotated[bool, typer.Option("--upgrade", help="Identify every label with today's taxonomy.")] = False,
    fail_on: FailOnOption = FailOn.WARNING,
    form: FormatOption = VerdictFormat.TEXT,
    verbose: VerboseOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Map the labels of results files, and write the lockfile.

    Example: presidio-map analyze presidio.parquet spacy.csv
    """
    # With neither files nor --upgrade, the files are what is missing.
    workspace = open_workspace(lockfile_path, missing_ok=bool(files) or not upgrade, verbose=True)
    analysed = analyze(
        workspace,
        files or [],
        read,
        models=model or [],
        scheme=scheme,
        gold_scheme=gold_scheme,
        depth=depth,
        fuzzy_threshold=fuzzy_threshold,
        locked=locked,
        relock=relock,
        upgrade=upgrade,
        fail_on=fail_on,
    ).value
    tell(analysed.upgrades, is_result=form is VerdictFormat.TEXT)
    return show(analysed.verdict, form, verbose, read_now=analysed.models)
