from typing import Annotated

import typer

from presidio_map.cli import completion
from presidio_map.cli.flags import LOCKFILE, FailOnOption, MappingOption, ThresholdOption, with_read_options
from presidio_map.cli.inputs import read_inputs
from presidio_map.cli.show import Format, FormatOption, show
from presidio_map.core.analysis import Settings, analyze, pending_upgrades
from presidio_map.core.snapshot import drift
from presidio_map.errors import InputError
from presidio_map.lockfile.store import editing, read_lockfile
from presidio_map.lockfile.verdict import FailOn, Verdict
from presidio_map.read.options import ReadOptions
from presidio_map.render.formats.console import remark, tell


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
    form: FormatOption = Format.TEXT,
    *,
    read: ReadOptions,
) -> int:
    """Map the labels of results files, and write the lockfile.

    Example: presidio-map analyze presidio.parquet spacy.csv
    """
    settings = Settings(depth, scheme, gold_scheme, fuzzy_threshold, relock, upgrade)
    if not files and (relock or not upgrade):
        raise InputError("analyze needs a results file", "For example: presidio-map analyze results.csv")
    if not files and (scheme or gold_scheme):
        raise InputError("--scheme and --gold-scheme are about a results file", "Name the file that they are for.")
    lockfile = read_lockfile(lockfile_path, missing_ok=bool(files))
    settings.check(lockfile.taxonomy())
    runs = [it.run for it in read_inputs(files or [], model or [], read, lockfile, known=False)]
    # Counting can take long, so other writers are kept out only now, and the lockfile is read again.
    with editing(lockfile_path, missing_ok=True, seen=lockfile) as lockfile:
        old = lockfile.document
        analysis = analyze(old.decisions, old.lock, lockfile.taxonomy(), runs, settings)
        if not locked:
            lockfile = lockfile.write(analysis.mapping)
    mapping = analysis.mapping
    remark(*analysis.remarks, *mapping.news(old.snapshot), *pending_upgrades(mapping))
    tell(analysis.upgrades, is_result=form is Format.TEXT)
    reasons = drift(old.snapshot, mapping.snapshot) if locked and mapping.snapshot else []
    models = [run.name for run in runs]
    return show(Verdict(mapping, lockfile, fail_on, drift=reasons), form, labels_of=models)
