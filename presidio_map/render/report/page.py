"""Lays the facts out, and fills the templates. The engine escapes every value."""

from __future__ import annotations

import base64
import hashlib
import html
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup
from rich.cells import cell_len, set_cell_size

from presidio_map._util.phrases import capitalised, plural, shown
from presidio_map._util.terminal import printable
from presidio_map._util.version import __version__
from presidio_map.core.issues.issue import Issue, IssueType
from presidio_map.core.lock import Slot
from presidio_map.core.placement import Placement
from presidio_map.core.projection import Projection
from presidio_map.core.snapshot import slot_of
from presidio_map.core.view import Level
from presidio_map.lockfile.reasons import Author
from presidio_map.lockfile.verdict import tally
from presidio_map.render import wording
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.report.charts import curve_chart, flow, heatmap, landing
from presidio_map.render.report.facts import (
    Facts,
    PageSpelling,
    RedactionFacts,
    TypedScores,
    analyze_commands,
    remake_command,
)
from presidio_map.render.report.tables import RedactionTables, TypedTables, thresholds_table
from presidio_map.render.scores.redaction import cards_of
from presidio_map.render.wording import consequences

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


_FRAME_STYLE = "width:100%;height:44rem;border:1px solid #8884;border-radius:8px;resize:vertical;box-sizing:border-box"


class Page(str):
    """The report's HTML. A notebook shows it in a frame, so that neither restyles the other."""

    def _repr_html_(self) -> str:
        # Without a base of its own, a link within the frame would load the notebook into it.
        page = html.escape(self.replace("<head>", '<head><base href="about:srcdoc">', 1))
        rights = 'sandbox="allow-scripts" allow="clipboard-write *"'
        return f'<iframe title="Detector report" {rights} style="{_FRAME_STYLE}" srcdoc="{page}"></iframe>'


@dataclass(frozen=True)
class LabelList:
    """The gold's labels or one model's, the commonest first."""

    title: str
    scheme: str | None
    placements: Sequence[Placement]


def render_report(facts: Facts, spelling: PageSpelling) -> Page:
    """`spelling` is the one that the facts' sentences were worded in."""
    mapping = facts.verdict.mapping
    setups = {setup.name: setup for setup in mapping.decisions.setups}
    script = asset("script.js")
    script_hash = hashlib.sha256(script.encode()).digest()
    context = {
        "facts": facts,
        "mapping": mapping,
        "setups": setups,
        "sources": {name: mapping.model(name).model.source for name in mapping.model_names},
        "lockfile": facts.provenance.lockfile,
        "pieces": spelling.pieces,
        "analyze_commands": analyze_commands(facts.provenance),
        "remake_command": remake_command(facts.provenance),
        "style": Markup(asset("style.css")),
        "script": Markup(script),
        "script_hash": base64.b64encode(script_hash).decode(),
        **_of_scorecard(facts.scorecard, setups),
        **_of_typed_scores(facts.typed, list(facts.gold_tokens), setups),
        **_of_labels(facts, mapping.require_projection()),
    }
    return Page(environment().get_template("page.html").render(context))


def _of_scorecard(scorecard: RedactionFacts | None, setups: Collection[str]) -> dict[str, Any]:
    if scorecard is None or scorecard.outcome.refusal:
        return {"redaction": None, "curve": [], "speed": None}
    cards = cards_of(scorecard.outcome)
    tables = RedactionTables(scorecard.outcome, setups)
    chart = curve_chart(cards, scorecard.curves)
    is_worth_drawing = any(series.is_setup or series.best for series in chart)
    return {"redaction": tables, "curve": chart if is_worth_drawing else [], "speed": tables.speed()}


def _of_typed_scores(typed: TypedScores | None, order: Sequence[str], setups: Collection[str]) -> dict[str, Any]:
    if typed is None:
        return {}
    heatmaps = {}
    for model in typed.board.models:
        entities = order if model.level is Level.DETAILED else ()
        tokens = typed.confusions[model.model].tokens
        heatmaps[model.model] = heatmap(tokens, entities, typed.exposed.get(model.model, {}))
    return {"typed_tables": TypedTables(typed, setups), "heatmaps": heatmaps}


def _of_labels(facts: Facts, projection: Projection) -> dict[str, Any]:
    sides = list(_sides(projection))
    most_tokens = max(sum(placement.tokens for placement in side.placements) for side in sides)
    blocked = {}
    for issue in facts.verdict.blocking:
        for label in issue.labels:
            blocked[Slot(issue.model, issue.is_gold, label)] = issue
    flows = [(side, flow(side.placements, facts.gold_tokens, most_tokens, blocked)) for side in sides]
    return {"sides": sides, "flows": flows, "blocked": blocked, "notes": _notes_by_type(facts.verdict.issues)}


def _sides(projection: Projection) -> Iterator[LabelList]:
    def side(title: str, scheme: str | None, placements: Collection[Placement]) -> LabelList:
        return LabelList(title, scheme, sorted(placements, key=lambda placement: -placement.tokens))

    yield side("The gold", projection.lock.gold.vocabulary.scheme, projection.gold.values())
    for name, projected in projection.models.items():
        if projected.later_gold:
            yield side(f"Other gold in {name}", projected.model.later_gold.scheme, projected.later_gold)
        yield side(name, projected.model.vocabulary.scheme, projected.predicted.values())


def _notes_by_type(issues: Sequence[Issue]) -> dict[IssueType, list[Issue]]:
    notes = [issue for issue in issues if not issue.blocks]
    notes.sort(key=lambda issue: issue.model or "")
    by_type = {kind: [note for note in notes if note.type is kind] for kind in IssueType}
    return {kind: of_kind for kind, of_kind in by_type.items() if of_kind}
