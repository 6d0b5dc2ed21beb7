"""The template engine, with the filters that the templates use. It escapes every value."""

from __future__ import annotations

from functools import cache
from importlib import resources
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup
from rich.cells import cell_len, set_cell_size

from presidio_map._util.phrases import capitalised, plural
from presidio_map._util.terminal import printable
from presidio_map._util.version import __version__
from presidio_map.core.snapshot import slot_of
from presidio_map.lockfile.reasons import Author
from presidio_map.lockfile.verdict import tally
from presidio_map.render import wording
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.consequences import consequences
from presidio_map.render.report.flow import landing
from presidio_map.render.report.redaction_tables import thresholds_table
from presidio_map.scoring.numbers import shown

_UNITS = (("T", 1e12), ("G", 1e9), ("M", 1e6), ("k", 1e3))
_AUTHORS = {Author.PERSON: "a person", Author.AUTOMATIC: "an automatic rule", Author.UNKNOWN: "not recorded"}


def asset(name: str) -> str:
    return (resources.files(__package__) / "templates" / name).read_text(encoding="utf-8")


@cache
def environment() -> Environment:
    templates = Environment(
        loader=FunctionLoader(asset),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # each template is filled once, so folding its constants costs more than it saves
    )
    templates.filters.update(
        author=_AUTHORS.get,
        capitalised=capitalised,
        compact=compact,
        consequences=consequences,
        effect=wording.effect,
        landing=landing,
        plural=plural,
        reasons=wording.reasons,
        shorten=shorten,
        shown=shown,
        side=wording.side,
        slot=slot_of,
        tally=tally,
        thresholds_table=thresholds_table,
    )
    templates.globals.update(command_for=command_for, command_line=command_line, version=__version__)
    return templates


def shorten(name: str, width: int) -> str:
    """In the middle, since long labels often differ only at one end."""
    name = printable(name)
    if cell_len(name) <= width:
        return name
    head = set_cell_size(name, width // 2)
    reversed_tail = set_cell_size(name[::-1], (width - 1) // 2)
    return f"{head.rstrip()}…{reversed_tail[::-1].lstrip()}"


def compact(number: int) -> str:
    """In four characters at most: 999, 1.2k, 12k, 999k, 1.0M."""
    for unit, size in _UNITS:
        scaled = number / size
        if scaled >= 9.95:
            return f"{scaled:.0f}{unit}"
        if scaled >= 0.9995:
            return f"{scaled:.1f}{unit}"
    return str(number)


def _as_shown(value: Any) -> Any:
    """A float is a place in a chart, since figures come as text. Characters that don't print are shown escaped."""
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return value
