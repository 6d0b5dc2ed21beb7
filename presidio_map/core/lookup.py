"""Where labels land, with no results file."""

from collections.abc import Sequence
from dataclasses import dataclass

from presidio_map.core.audit import Audit
from presidio_map.core.decisions import BOTH, Decisions, Rulebook
from presidio_map.core.lock import Column
from presidio_map.core.pins import Pinner
from presidio_map.core.project import Placement, decide_column, place_predictions
from presidio_map.core.tags import OUTSIDE


@dataclass(frozen=True)
class Lookup:
    """One row for each spelling given, in order. `O` has no placement."""

    scheme: str | None
    rows: Sequence[tuple[str, Placement | None]]


def look_up(spellings: Sequence[str], decisions: Decisions, pinner: Pinner, scheme: str | None = None) -> Lookup:
    """The spellings are read as one column. Of the overrides, only those for both sides apply."""
    cells = pinner.read_cells(spellings, Column(), scheme, Rulebook(decisions, pinner.taxonomy), BOTH)
    column = pinner.pin({cell.label for cell in cells.values()} - {OUTSIDE}, Column(), scheme)
    rows = decide_column(column.labels, {}, None, False, Rulebook(decisions, pinner.taxonomy, column.labels))
    return Lookup(column.scheme, [(spelling, rows.get(cells[spelling].label)) for spelling in spellings])


def place_on_surface(
    spelling: str, rows: Sequence[Placement], audit: Audit, model: str | None, is_gold: bool
) -> str | None:
    """Where one label is scored: as the last of `rows` that has it, or as a new prediction would be."""
    rules = audit.rules
    alike = [row for row in rows if rules.key(row.label) == rules.key(spelling)]
    if found := [row for row in alike if row.label == spelling] or alike:
        return found[-1].surface
    pinner = Pinner(audit.taxonomy)
    label = pinner.read_cells([spelling], Column(), None, rules, BOTH)[spelling].label
    column = decide_column(pinner.pin([label], Column(), None).labels, {}, model, is_gold, rules)
    if audit.layout is None:
        return column[label].entity_name
    return place_predictions(column, audit.layout.surface, rules)[label].surface
