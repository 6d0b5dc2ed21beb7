"""The mapping itself, a row for each label on each side: as CSV, JSON or SSSOM."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from presidio_map.core.identify.model import Tier
from presidio_map.core.lock import Model, Source, Vocabulary
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.projection import ModelProjection
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level, view_of
from presidio_map.render.formats.console import printable
from presidio_map.render.formats.json import SCHEMA_VERSION
from presidio_map.render.formats.markup import csv_table
from presidio_map.render.wording import reason

_NO_MODEL = Model("", Source(), Vocabulary(), {})
_SSSOM_COLUMNS = ("subject_id", "subject_label", "predicate_id", "object_id", "mapping_justification", "comment")
_JUSTIFICATIONS = {Tier.OVERRIDE: "ManualMappingCuration", Tier.FUZZY: "LexicalSimilarityThresholdMatching"}
_PREFIXES = {
    **{name: f"urn:presidio-map:{name}:" for name in ("annotation", "prediction", "entity")},
    "semapv": "https://w3id.org/semapv/vocab/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "sssom": "https://w3id.org/sssom/",
}


class Row(NamedTuple):
    """`surface` is what `export` writes for the label, or None for gold whose rows leave the evaluation."""

    side: str
    model: str | None
    label: str
    entity: str | None
    surface: str | None
    tier: Tier
    reason: str
    tokens: int


def table_rows(mapping: LabelMapping, models: Sequence[str], level: Level) -> list[Row]:
    """The locked gold's labels, then each model's."""
    projection = mapping.require_projection()
    parts = [(ModelProjection(_NO_MODEL, projection.gold, {}), [*projection.gold.values()])]
    parts += [(model, [*model.later_gold, *model.predicted.values()]) for model in map(mapping.model, models)]
    is_binary = bool(models) and all(mapping.model(name).is_binary for name in models)
    rows = []
    for model, placements in parts:
        view = view_of(model, projection.surface, Level.BINARY if is_binary else level)
        for it in placements:
            side, surface = (
                ("annotation", view.gold[it.label]) if it.is_gold else ("prediction", view.predicted[it.label])
            )
            rows.append(Row(side, it.model, it.label, it.entity_name, surface, it.tier, reason(it, mapping), it.tokens))
    return rows


def as_csv(rows: Sequence[Row], mapping: LabelMapping) -> str:
    return csv_table(Row._fields, rows)


def as_json(rows: Sequence[Row], mapping: LabelMapping) -> str:
    return json.dumps({"schema_version": SCHEMA_VERSION, "labels": [row._asdict() for row in rows]}, indent=2) + "\n"


def as_sssom(rows: Sequence[Row], mapping: LabelMapping) -> str:
    """SSSOM 1.0. The set is named after its rows, so that the same mapping always has the same id."""
    table = csv_table(_SSSOM_COLUMNS, (_sssom_row(row, mapping) for row in rows), delimiter="\t")
    header = [
        "curie_map:",
        *(f'  {prefix}: "{stem}"' for prefix, stem in _PREFIXES.items()),
        f"mapping_set_id: urn:presidio-map:mapping:{hashlib.sha256(table.encode()).hexdigest()[:16]}",
        "license: https://w3id.org/sssom/license/unspecified",
    ]
    return "".join(f"#{line}\n" for line in header) + table


def _sssom_row(row: Row, mapping: LabelMapping) -> list[str]:
    subject = "/".join(quote(part, safe="") for part in (row.model, row.label) if part)
    predicate, target = "exactMatch", "sssom:NoTermFound"
    if row.entity and row.surface and row.surface != OUTSIDE:
        target = f"entity:{quote(row.surface, safe='')}"
        if row.surface != row.entity:
            predicate = "broadMatch" if row.surface in mapping.taxonomy.entities[row.entity].path else "narrowMatch"
    justification = f"semapv:{_JUSTIFICATIONS.get(row.tier, 'LexicalMatching')}"
    comment = printable(f"{row.tier}: {row.reason}")
    return [f"{row.side}:{subject}", printable(row.label), f"skos:{predicate}", target, justification, comment]
