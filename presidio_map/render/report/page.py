"""Gathers what the page shows, and fills the templates."""

from __future__ import annotations

import base64
import hashlib
import html
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import resources
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup
from rich.cells import cell_len, set_cell_size

from presidio_map import __version__
from presidio_map._util.phrases import plural
from presidio_map._util.yaml.splice import comments
from presidio_map.core.decisions.listing import Decision, list_decisions
from presidio_map.core.decisions.model import BOTH
from presidio_map.core.issues.model import IssueType
from presidio_map.core.lock import Slot, Vocabulary
from presidio_map.core.placement import Placement
from presidio_map.core.projection import Projection
from presidio_map.core.snapshot import slot_of
from presidio_map.core.view import Level
from presidio_map.lockfile.document import TEMPLATE, LockfileText
from presidio_map.lockfile.verdict import Verdict, tally
from presidio_map.render import wording
from presidio_map.render.commands import command_for, command_line
from presidio_map.render.formats.console import printable
from presidio_map.render.report.flow import flow, landing
from presidio_map.render.report.heatmap import heatmap
from presidio_map.render.verdict.terminal import DEPTH_FROM
from presidio_map.scoring.leaderboard import Leaderboard


class Page(str):
    """The report's HTML. A notebook shows it in a frame, so that neither restyles the other."""

    def _repr_html_(self) -> str:
        # Without a base of its own, a link within the frame would load the notebook into it.
        page = html.escape(self.replace("<head>", '<head><base href="about:srcdoc">', 1))
        style = "width:100%;height:44rem;border:1px solid #8884;border-radius:8px;resize:vertical;box-sizing:border-box"
        return f'<iframe title="Label mapping audit" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


def render_report(
    verdict: Verdict, board: Leaderboard | None, confusions: Mapping[str, Mapping[tuple[str, str], int]]
) -> Page:
    projection, script = verdict.mapping.require_projection(), _asset("script.js")
    order, sides = _by_gold_tokens(projection), list(_sides(projection))
    most_tokens = max(sum(row.tokens for row in rows) for _, _, rows in sides)
    blocked = {Slot(it.model, it.is_gold, label): it for it in verdict.blocking for label in it.labels}
    by_model = sorted(verdict.issues, key=lambda it: it.model or "")
    notes = {kind: [it for it in by_model if it.type is kind and not it.blocks] for kind in IssueType}
    ranked = board.models if board else ()
    context = {
        "verdict": verdict,
        "projection": projection,
        "order": order,
        "depth_from": DEPTH_FROM[projection.lock.depth_from],
        "auto": any(issue.is_automatic for issue in verdict.blocking)
        and command_line("resolve", ["--auto"], verdict.lockfile_path),
        "board": board,
        "heatmaps": {
            it.model: heatmap(confusions[it.model], order if it.level is Level.DETAILED else ()) for it in ranked
        },
        "flows": [
            (title, vocabulary, rows, flow(rows, order, most_tokens, blocked)) for title, vocabulary, rows in sides
        ],
        "decisions": list(_decisions(verdict)),
        "blocked": blocked,
        "notes": [(kind.value, kind.caption, issues) for kind, issues in notes.items() if issues],
        "style": Markup(_asset("style.css")),
        "script": Markup(script),
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    }
    return Page(_templates().get_template("page.html").render(context))


def _by_gold_tokens(projection: Projection) -> dict[str, int]:
    """The surface's entities, commonest first: the order of every chart."""
    tokens: Counter[str | None] = Counter()
    for row in projection.placements():
        tokens[row.surface] += row.tokens if row.is_gold else 0
    return {name: tokens[name] for name in sorted(projection.surface.entities, key=lambda name: -tokens[name])}


def _sides(projection: Projection) -> Iterator[tuple[str, Vocabulary, list[Placement]]]:
    yield "The gold", projection.lock.gold.vocabulary, [*projection.gold.values()]
    for name, model in projection.models.items():
        if model.later_gold:
            yield f"Other gold in {name}", model.model.later_gold, model.later_gold
        yield name, model.model.vocabulary, [*model.predicted.values()]


def _decisions(verdict: Verdict) -> Iterator[tuple[Decision, str]]:
    """Each with its reason: an acceptance has one, and any other decision the comment on its line."""
    document = verdict.lockfile.document
    remarks = _comments(document)
    lines = {("overrides", it.label, it.scope): it.line for it in document.decisions.overrides}
    for key, node in document.root.entries("the lockfile"):
        lines[key.value, "", BOTH] = key.line
        if key.value in ("broaden", "extend"):
            lines |= {(key.value, it.text(key.value), BOTH): it.line for it in node.items(key.value)}
    for it in list_decisions(verdict.mapping).values():
        own = remarks.get(lines.get((it.kind, it.subject, it.scope)))
        shared = it.kind in ("broaden", "extend") and remarks.get(lines.get((it.kind, "", BOTH)))
        yield it, (it.value if it.kind == "accepted" else own or shared) or ""


def _comments(document: LockfileText) -> dict[int | None, str]:
    """By line: the comment at its end, or else those just above it. The template's own are no reasons."""
    text, line, last = document.text, 1, 0
    found: dict[int | None, str] = {}
    for offset, comment in comments(text, [document.root], 0, len(text)):
        line, last = line + text.count("\n", last, offset), offset
        if text[text.rfind("\n", 0, offset) + 1 : offset].strip():
            found[line] = comment.lstrip("# ")
        elif comment not in TEMPLATE.splitlines():
            found[line + 1] = f"{found.pop(line, '')} {comment.lstrip('# ')}".strip()
    return found


def _shorten(name: str, width: int) -> str:
    """In the middle, since long labels often differ only at one end."""
    name = printable(name)
    if cell_len(name) <= width:
        return name
    head, tail = set_cell_size(name, width // 2), set_cell_size(name[::-1], (width - 1) // 2)[::-1]
    return f"{head.rstrip()}…{tail.lstrip()}"


def _compact(number: int) -> str:
    """In four characters at most."""
    for unit, size in (("T", 1e12), ("G", 1e9), ("M", 1e6), ("k", 1e3)):
        if number >= 0.9995 * size:
            return f"{number / size:.{int(number < 9.95 * size)}f}{unit}"
    return str(number)


def _final(value: Any) -> Any:
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _asset(name: str) -> str:
    return (resources.files(__package__) / "templates" / name).read_text(encoding="utf-8")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FunctionLoader(_asset),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_final,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(plural=plural, tally=tally, shorten=_shorten, compact=_compact, commas="{:,}".format)
    templates.filters.update(figure=wording.figure, side=wording.side, reason=wording.reason, effect=wording.effect)
    templates.filters.update(landing=landing, cells=cell_len, slot=slot_of)
    templates.globals.update(command_for=command_for, version=__version__)
    return templates
