"""The commands that work on texts: they run detectors on them, label them, vary them and redact them."""

import os
import sys
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.phrases import listed, plural
from presidio_map._util.terminal import printable
from presidio_map.app import perturb as perturbing
from presidio_map.app import redact as redacting
from presidio_map.app import review as reviewing
from presidio_map.app import run as running
from presidio_map.app.perturb import PerturbOptions
from presidio_map.app.redact import RedactOptions
from presidio_map.app.review import ReviewOptions
from presidio_map.app.run import DetectorRun, RunOptions
from presidio_map.cli.options import LOCKFILE, OF_LABELS, MappingOption, output_file, output_option, with_options
from presidio_map.cli.terminal import open_workspace, optional_workspace
from presidio_map.read.options import TWO_SIDED, ReadOptions
from presidio_map.render.commands import as_argument, as_flags, command_line
from presidio_map.render.console import remark

_SPECS = (
    "A detector. It is presidio, presidio:CONFIG.yaml, spacy:MODEL, hf:MODEL, python:MODULE:FUNCTION or "
    "command:COMMAND."
)
_OF_RESULTS = ["gold", "prediction_column", "score_column", "count_column", "join", "subset"]
_OF_GOLD_AND_RESULTS = [
    "gold",
    "score_column",
    "count_column",
    "join",
    "subset",
    *(f"gold_{name}" for name in TWO_SIDED),
]


@with_options(without=_OF_RESULTS)
def run(
    *,
    texts: Annotated[Path, typer.Argument(metavar="TEXTS", help="A file or a folder, with labels or without.")],
    more_detectors: Annotated[list[str] | None, typer.Argument(metavar="SPEC", help="More detectors.")] = None,
    detector: Annotated[list[str], typer.Option(metavar="[NAME=]SPEC", help=_SPECS)],
    output: Annotated[Path, output_option("FOLDER", "Where each NAME.jsonl goes.")],
    options: RunOptions,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
) -> int:
    """Run detectors on texts, and save their results.

    Example: presidio-map run gold.jsonl --detector presidio -o results
    """
    detectors = [*detector, *(more_detectors or [])]
    runs = running.run(optional_workspace(lockfile_path), texts, detectors, output, options, read)
    for done in runs:
        print(printable(_summary(done)))
    has_failures = any(done.failures for done in runs)
    if runs[0].read.gold is None:
        files = [as_argument(path.as_posix()) for path in (texts, *(done.path for done in runs))]
        command = command_line("review", [*files, "-o", "gold.jsonl"])
        print(f"\nThe texts have no labels. Label a sample with:\n  {command}")
    elif has_failures:
        print("\nRun it again to retry the failures. Or score them as documents in which nothing was found:")
        print(f"  {_score_command(runs, replace(runs[0].read, skip_bad_records=True))}")
    else:
        print(f"\nScore them with:\n  {_score_command(runs, runs[0].read)}")
    return 1 if has_failures else 0


@with_options(without=[*_OF_RESULTS, *OF_LABELS, "text_column"])
def redact(
    *,
    texts: Annotated[str, typer.Argument(metavar="INPUT", help="A file or a folder of texts; - is standard input.")],
    output: Annotated[Path | None, output_option(help="Where to write. The default is standard output.")] = None,
    options: RedactOptions,
    detector: Annotated[
        list[str] | None,
        typer.Option(metavar="[MODEL=]SPEC", help="A model's detector. A lockfile alone starts no code of your own."),
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
) -> int:
    """Run a setup's detectors, and write the texts again with the findings masked.

    It writes the ids and the redacted texts, in the input's own form. A document on which a detector fails is left
    out, and the exit code is then 1.

    Example: presidio-map redact tickets.csv --setup prod -o redacted.csv
    """
    target = output_file(output)
    done = redacting.redact(open_workspace(lockfile_path), texts, detector or [], target, options, read)
    failed = sum(done.failures.values())
    left_out = [f"{plural(failed, 'document')} that failed"] if failed else []
    if done.left_out:
        left_out.append(f"the {'field' if len(done.left_out) == 1 else 'fields'} {listed(done.left_out, most=100)}")
    where = f" to {target}" if target and done.documents else ""
    remark(f"Wrote {plural(done.documents, 'document')}{where}. Left out: {', and '.join(left_out) or 'nothing'}.")
    return 1 if failed else 0


@with_options(without=[*_OF_GOLD_AND_RESULTS, "annotation_column", "gold_ids", "annotator", "skip_bad_records"])
def review(
    *,
    texts: Annotated[Path, typer.Argument(metavar="TEXTS", help="A file or a folder, as `run` takes them.")],
    files: Annotated[list[str] | None, typer.Argument(metavar="RESULTS", help="Their findings, to suggest.")] = None,
    output: Annotated[Path, output_option("GOLD", "The gold to write, or to go on with.")],
    options: ReviewOptions,
    browser: Annotated[bool, typer.Option(help="Open the link in a browser.", rich_help_panel="The page")] = True,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
) -> int:
    """Label a random sample of your texts, on a page on this machine.

    Each finished document is saved at once, and the same command goes on where it was.

    Example: presidio-map review texts/ results/*.jsonl -n 100 -o gold.jsonl
    """
    page = reviewing.review(optional_workspace(lockfile_path), texts, files or [], output, options, read)
    if page.url is None:
        return 0
    with suppress(KeyboardInterrupt):
        print(f"Open this link, and keep it to yourself. Ctrl-C stops the page.\n  {page.url}", flush=True)
        if (
            browser
            and sys.stdout.isatty()
            and (sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ})
        ):
            webbrowser.open(page.url)
        page.wait()
    progress = page.to_dict()
    print(printable(f"\n{output} has {progress['done']:,} of the sample's {plural(progress['size'], 'document')}."))
    if progress["done"] and files:
        words = [*map(as_argument, files), *as_flags({"gold": output.as_posix()}), "--redaction"]
        print(f"See what leaks with:\n  {command_line('score', words)}")
    return 0


@with_options(without=[*_OF_GOLD_AND_RESULTS, "prediction_column", "prediction_ids"])
def perturb(
    *,
    gold: Annotated[str, typer.Argument(metavar="GOLD", help="Texts with their labels; - is standard input.")],
    output: Annotated[Path, output_option("OUT.jsonl")],
    options: PerturbOptions,
    lockfile_path: MappingOption = LOCKFILE,
    read: ReadOptions,
) -> int:
    """Write each document again in several variants, with its gold moved to fit.

    Run detectors on the result, and `score --redaction` shows where they break.

    Example: presidio-map perturb gold.jsonl -o variants.jsonl
    """
    perturbing.perturb(optional_workspace(lockfile_path), gold, output_file(output), options, read)
    return 0


def _summary(done: DetectorRun) -> str:
    summary = f"{done.path}: {plural(done.documents, 'document')}"
    if done.failures:
        return f"{summary}, of which {sum(done.failures.values()):,} failed"
    if done.resumed == done.documents:
        return f"{summary}, all done before by the same detector. To run it afresh, delete the file."
    return summary


def _score_command(runs: list[DetectorRun], read: ReadOptions) -> str:
    options = {name: str(value) for name, value in read.given.items()}
    words = [*(as_argument(done.path.as_posix()) for done in runs), *as_flags({"gold": options.pop("gold")})]
    return command_line("score", [*words, "--redaction", *as_flags(options)])
