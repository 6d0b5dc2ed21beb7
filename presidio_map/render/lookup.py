"""The answers of `lookup`."""

from typing import Any

from rich.console import Console
from rich.text import Text

from presidio_map.core.identify.model import Tier
from presidio_map.core.identify.tiers import nearest
from presidio_map.core.lookup import Lookup
from presidio_map.core.placement import Placement
from presidio_map.render.formats.console import columns, text
from presidio_map.taxonomy.model import Taxonomy

_MOST_SUGGESTED = 50  # labels; in a longer list nobody reads the suggestions, and they are the slow part


def print_lookup(out: Console, lookup: Lookup, taxonomy: Taxonomy) -> None:
    suggesting = taxonomy if len(lookup.rows) <= _MOST_SUGGESTED else None
    rows = [[text(spelling), *_answer(row, suggesting)] for spelling, row in lookup.rows]
    columns(out, ("label", "by", "entity"), rows)


def _answer(row: Placement | None, taxonomy: Taxonomy | None) -> tuple[Text, Text]:
    if row is None:
        return text("-", "dim"), text("no entity", "dim")
    if row.tier is Tier.UNRESOLVED:
        close = ", ".join(nearest(row.label, taxonomy)) if taxonomy else ""
        return text(row.tier.value, "red"), text(row.reason or (f"nearest: {close}" if close else "-"), "dim")
    place = " > ".join(row.entity.path[1:] or row.entity.path) if row.entity else "dropped"
    why = f" ({row.reason})" if row.reason else ""
    return text(row.tier.value, "yellow" if row.tier.is_guess else "dim"), text(place) + text(why, "dim")


def lookup_json(lookup: Lookup) -> list[dict[str, Any]]:
    return [
        {
            "label": spelling,
            "entity": row.entity_name if row else None,
            "path": row.entity.path if row and row.entity else [],
            "tier": row.tier.value if row else "exact",
            "reason": (row.reason or None) if row else "no entity",
        }
        for spelling, row in lookup.rows
    ]
