"""Where labels land, with no results file."""

from collections.abc import Sequence
from dataclasses import dataclass

from presidio_map.core.decisions.model import BOTH, Decisions, Rulebook
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lock import Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement, decide_column, place_predictions
from presidio_map.core.tags import OUTSIDE


@dataclass(frozen=True)
class Lookup:
    """One row for each spelling given, in order. `O` has no placement."""

    scheme: str | None
    rows: Sequence[tuple[str, Placement | None]]


def look_up(
    spellings: Sequence[str], decisions: Decisions, identifier: LabelIdentifier, scheme: str | None = None
) -> Lookup:
    """The spellings are read as one column. Of the overrides, only those for both sides apply."""
    cells = identifier.read_cells(spellings, Vocabulary(), scheme, Rulebook(decisions, identifier.taxonomy), BOTH)
    vocabulary = identifier.pin({cell.label for cell in cells.values()} - {OUTSIDE}, Vocabulary(), scheme)
    rows = decide_column(
        vocabulary.labels, {}, None, False, Rulebook(decisions, identifier.taxonomy, vocabulary.labels)
    )
    return Lookup(vocabulary.scheme, [(spelling, rows.get(cells[spelling].label)) for spelling in spellings])


def place_on_surface(
    spelling: str, rows: Sequence[Placement], mapping: LabelMapping, model: str | None, is_gold: bool
) -> str | None:
    """Where one label is scored: as the last of `rows` that has it, or as a new prediction would be."""
    rules = mapping.rules
    alike = [row for row in rows if rules.key(row.label) == rules.key(spelling)]
    if found := [row for row in alike if row.label == spelling] or alike:
        return found[-1].surface
    identifier = LabelIdentifier(mapping.taxonomy)
    label = identifier.read_cells([spelling], Vocabulary(), None, rules, BOTH)[spelling].label
    vocabulary = decide_column(identifier.pin([label], Vocabulary(), None).labels, {}, model, is_gold, rules)
    if mapping.projection is None:
        return vocabulary[label].entity_name
    return place_predictions(vocabulary, mapping.projection.surface, rules)[label].surface
