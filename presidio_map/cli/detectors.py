"""The commands that run detectors."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.phrases import listed, plural
from presidio_map._util.terminal import printable
from presidio_map.app import redact as redacting
from presidio_map.app import run as running
from presidio_map.app.redact import RedactOptions
from presidio_map.app.run import DetectorRun, RunOptions
from presidio_map.cli.options import LOCKFILE, OF_LABELS, MappingOption, output_file, output_option, with_options
from presidio_map.cli.terminal import open_workspace, optional_workspace
from presidio_map.read.options import ReadOptions
from presidio_map.render.commands import as_argument, as_flags, command_line
from presidio_map.render.console import remark

_SPECS = (
    "A detector. It is presidio, presidio:CONFIG.yaml, spacy:MODEL, hf:MODEL, python:MODULE:FUNCTION or "
    "command:COMMAND."
)
_OF_RESULTS = ["gold", "prediction_column", "score_column", "count_column", "join", "subset"]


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
        print(
            f"\nThe texts have no labels. Label a sample with:\n  {command_line('review', [*files, '-o', 'gold.jsonl'])}"
        )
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
