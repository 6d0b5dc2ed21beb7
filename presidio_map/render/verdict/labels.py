"""The table of every label, for a person at a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from presidio_map._util.phrases import plural
from presidio_map.core.identify.model import Tier
from presidio_map.core.lock import Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, Status
from presidio_map.render.formats.console import columns, paragraph, text

_HEADER = ("label", "tokens", "entity", "scored as", "by")


def print_labels(out: Console, mapping: LabelMapping, models: Sequence[str]) -> None:
    """A table for the gold and one for each of these models, with their columns in line."""
    projection = mapping.require_projection()
    tables = [("Gold", projection.lock.gold.vocabulary, _lines(projection.gold.values()))]
    for model in map(mapping.model, models):
        if model.later_gold:
            tables.append((f"Other gold in {model.name}", model.model.later_gold, _lines(model.later_gold)))
        tables.append((f"Model {model.name}", model.model.vocabulary, _lines(model.predicted.values())))

    all_lines = [line for _, _, lines in tables for line in lines]
    for title, vocabulary, lines in tables:
        paragraph(out, text(title, "bold") + text(f": {plural(len(lines), 'label')}{_scheme(vocabulary)}"))
        columns(out, _HEADER, lines, numbers=("tokens",), indent=2, aligned_with=all_lines)
        out.print()


def _scheme(vocabulary: Vocabulary) -> str:
    if not vocabulary.scheme:
        return ""
    return f", scheme {vocabulary.scheme}{'' if vocabulary.named else ' (detected)'}"


def _lines(placements: Iterable[Placement]) -> list[list[Text]]:
    lines = []
    for placement in sorted(placements, key=lambda placement: -placement.tokens):
        facts = [placement.label, f"{placement.tokens:,}", placement.entity_name or "-"]
        lines.append([*map(text, facts), _scored_as(placement), _tier(placement.tier)])
    return lines


def _scored_as(placement: Placement) -> Text:
    if placement.status is Status.UNRESOLVED:
        return text("?", "red")
    if placement.status is Status.AMBIGUOUS:
        return text("?", "yellow")
    if placement.status is Status.OFF_SURFACE and not placement.acceptance:
        return text("(off surface)" if placement.is_gold else "(not in gold)", "yellow")
    if placement.surface is None:
        return text(f"({placement.status.value})", "dim")
    return text(" or ".join([placement.surface, *placement.credited]))


def _tier(tier: Tier) -> Text:
    if tier is Tier.UNRESOLVED:
        return text(tier.value, "red")
    return text(tier.value, "yellow" if tier.is_guess else "dim")
