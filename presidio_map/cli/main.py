"""Gathers the commands, and turns every ending into an exit code."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any

import typer

from presidio_map._util.caller import spelled_by
from presidio_map._util.version import __version__
from presidio_map.cli import detectors, labels, mapping, scoring
from presidio_map.cli.options import Command
from presidio_map.errors import InputError
from presidio_map.render.commands import Flags
from presidio_map.render.console import remark

COMMANDS: dict[str, Callable[..., int]] = {
    "run": detectors.run,
    "review": detectors.review,
    "analyze": mapping.analyze,
    "issues": mapping.issues,
    "resolve": mapping.resolve,
    "export": labels.export,
    "score": scoring.score,
    "errors": scoring.errors,
    "tune": scoring.tune,
    "redact": detectors.redact,
    "report": scoring.report,
    "compare": scoring.compare,
    "perturb": detectors.perturb,
    "lookup": labels.lookup,
    "translate": labels.translate,
    "taxonomy": labels.taxonomy,
    "diff": mapping.diff,
    "schema": mapping.schema,
}
WRONG_CALL, OWN_FAULT = 2, 3


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"presidio-map {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Compare PII detectors fairly, whatever labels they use.

    To hide text: run detectors, review a sample if you have no gold, tune a setup, and redact with it.
    To score types: analyze the results, settle the issues with resolve, then score or export.

    Exit codes: 0 fine; 1 issues block or a gate failed; 2 a wrong call or bad input; 3 a fault of the tool's own.
    """


@cache
def build_command() -> Any:
    app = typer.Typer(callback=_root, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    for name, command in COMMANDS.items():
        app.command(name, cls=Command)(command)
    return typer.main.get_command(app)


class _Flags(Flags):
    """Two flags aren't spelled as their keywords are: `from` is a word of Python's own, and `-n` is short."""

    def option(self, name: str, value: object | None) -> str:
        if name == "n":
            return "-n"
        return super().option("from" if name == "from_table" else name, value)


def run(arguments: Sequence[str]) -> int:
    with spelled_by(_Flags()):
        return _run(arguments)


def _run(arguments: Sequence[str]) -> int:
    """Typer's own handling would exit 1 on a crash or at the end of input, and here 1 means blocking issues."""
    try:
        code = build_command()(
            list(arguments), prog_name="presidio-map", standalone_mode=False, help_option_names=["-h", "--help"]
        )
        sys.stdout.flush()
        return code or 0
    except InputError as error:
        remark(f"error: {error}")
        return WRONG_CALL
    except typer.TyperException as error:
        error.show()  # type: ignore[attr-defined]
        return WRONG_CALL
    except typer.Abort:
        raise KeyboardInterrupt from None
    except OSError as error:
        remark(f"error: {error.filename or 'the output'}: {error.strerror or type(error).__name__}")
        return WRONG_CALL
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # Polars' panics are no Exception
        if os.environ.get("PRESIDIO_MAP_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        # The message is left out because a library may quote token text in it.
        remark(f"error: a fault in presidio-map itself ({type(error).__name__}). PRESIDIO_MAP_DEBUG=1 shows where.")
        return OWN_FAULT
