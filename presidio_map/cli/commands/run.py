from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from presidio_map._util.phrases import plural
from presidio_map.app.read_options import ReadOptions
from presidio_map.app.run import DetectorRun, options_for_scoring, run
from presidio_map.cli.flags import LOCKFILE, MappingOption
from presidio_map.cli.listener import open_workspace
from presidio_map.cli.read_flags import with_read_options
from presidio_map.errors import InputError
from presidio_map.render.commands import command_line
from presidio_map.render.formats.console import printable


@with_read_options
def command(
    gold_file: Annotated[Path, typer.Argument(metavar="GOLD", help="The labelled texts.")],
    detector: Annotated[
        list[str],
        typer.Option(
            metavar="[NAME=]SPEC",
            help="presidio, presidio:CONFIG.yaml, spacy:MODEL, hf:MODEL, python:MODULE:FUNCTION or command:COMMAND.",
        ),
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where each NAME.jsonl goes.")],
    more_detectors: Annotated[list[str] | None, typer.Argument(metavar="[SPEC]...", help="More detectors.")] = None,
    python: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]PATH", help="The Python that has the detectors' packages, or one detector's."),
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="The texts' language, for Presidio.")] = "en",
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Fail a document that takes longer than this.")
    ] = None,
    lockfile_path: MappingOption = LOCKFILE,
    *,
    read: ReadOptions,
) -> int:
    """Run detectors on the gold's texts, and save their results.

    Example: presidio-map run gold.jsonl --detector presidio --detector hf:dslim/bert-base-NER -o results
    """
    if read.gold is not None:
        raise InputError("run takes the gold as its first argument", "Leave out --gold.")
    runs = run(
        open_workspace(lockfile_path, missing_ok=lockfile_path == LOCKFILE),
        gold_file,
        read,
        [*detector, *(more_detectors or [])],
        output,
        pythons=python or [],
        language=language,
        timeout=timeout,
    ).value
    for done in runs:
        print(printable(_summary(done)))
    has_failures = any(done.failures for done in runs)
    if has_failures:
        print("\nRun it again to retry the failures. Or score them as documents in which nothing was found:")
    else:
        print("\nScore them with:")
    print(f"  {_score_command(runs, gold_file, read, has_failures)}")
    return 1 if has_failures else 0


def _summary(done: DetectorRun) -> str:
    summary = f"{done.path}: {plural(done.documents, 'document')}"
    if done.failures:
        return f"{summary}, of which {sum(done.failures.values()):,} failed"
    if done.resumed == done.documents:
        return f"{summary}, all done before by the same detector. To run it afresh, delete the file."
    return summary


def _score_command(runs: list[DetectorRun], gold: Path, read: ReadOptions, has_failures: bool) -> str:
    words = [_as_argument(done.path) for done in runs]
    words += ["--gold", _as_argument(gold), "--redaction"]
    options = asdict(options_for_scoring(gold, read))
    given = {name: value for name, value in options.items() if value is not None and name != "gold"}
    if has_failures:
        given["skip_bad_records"] = True
    for name, value in given.items():
        words.append("--" + name.replace("_", "-"))
        if value is not True:
            words.append(str(value))
    return command_line("score", words)


def _as_argument(path: Path) -> str:
    spelled = path.as_posix()
    return f"./{spelled}" if spelled.startswith("-") else spelled
