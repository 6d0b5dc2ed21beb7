from typing import Annotated

import typer

from presidio_map.app.read_options import ReadOptions
from presidio_map.app.tune import tune
from presidio_map.cli.flags import LOCKFILE, MappingOption, PlainFormat, PlainFormatOption, VerboseReadingOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.cli.score_flags import ForgiveOption, ModelsOption, ResultsArgument
from presidio_map.cli.terminal import console
from presidio_map.render.formats.console import remark
from presidio_map.render.formats.json import print_json
from presidio_map.render.tune import print_tuning, tuning_json


@with_read_options
def command(
    files: ResultsArgument = None,
    lockfile_path: MappingOption = LOCKFILE,
    model: ModelsOption = None,
    goal: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[LABEL.]FIGURE=N",
            help="Reach this share, and mask as little else as can be. Without a goal, char_f2 is maximised.",
        ),
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write the setup to the lockfile, with the models that it lacks.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed that splits the documents into halves.")] = 0,
    forgive: ForgiveOption = None,
    form: PlainFormatOption = PlainFormat.TEXT,
    verbose: VerboseReadingOption = False,
    *,
    read: ReadOptions,
) -> int:
    """Choose the models, labels and thresholds that redact best.

    Example: presidio-map tune presidio.jsonl spacy.jsonl --gold gold.json --goal hidden_share=0.85 --save strict
    """
    workspace = open_workspace(lockfile_path, missing_ok=bool(files), verbose=verbose)
    tuning = tune(
        workspace, files or [], read, models=model or [], goal=goal or [], save=save, seed=seed, forgive=forgive or None
    ).value
    if form is PlainFormat.JSON:
        print_json(tuning_json(tuning))
        if tuning.failed:
            remark(f"Failed: {tuning.failed}.")
    else:
        print_tuning(console(), tuning)
    return 1 if tuning.failed else 0
