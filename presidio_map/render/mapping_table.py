"""The mapping as a table: CSV, JSON or SSSOM."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from presidio_map._util.terminal import printable
from presidio_map.core.identify.identity import Tier
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.tags import OUTSIDE
from presidio_map.render.json import SCHEMA_VERSION
from presidio_map.render.markup import csv_table
from presidio_map.render.wording import reason
from presidio_map.write.mapping_table import TableEntry

_SSSOM_COLUMNS = (
    "subject_id",
    "subject_label",
    "predicate_id",
    "object_id",
    "mapping_justification",
    "comment",
    "object_source",
)
_JUSTIFICATIONS = {Tier.OVERRIDE: "ManualMappingCuration", Tier.FUZZY: "LexicalSimilarityThresholdMatching"}
_PREFIXES = {
    "annotation": "urn:presidio-map:annotation:",
    "prediction": "urn:presidio-map:prediction:",
    "entity": "urn:presidio-map:entity:",
    "taxonomy": "urn:presidio-map:taxonomy:",
    "semapv": "https://w3id.org/semapv/vocab/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "sssom": "https://w3id.org/sssom/",
}


class MappingRow(NamedTuple):
    side: str
    model: str | None
    label: str
    entity: str | None
    surface: str | None
    tier: str
    reason: str
    tokens: int


def table_rows(entries: Sequence[TableEntry], mapping: LabelMapping) -> list[MappingRow]:
    return [
        MappingRow(
            side="annotation" if placement.is_gold else "prediction",
            model=placement.model,
            label=placement.label,
            entity=placement.entity_name,
            surface=target,
            tier=placement.tier.value,
            reason=reason(placement, mapping),
            tokens=placement.tokens,
        )
        for placement, target in entries
    ]


def as_csv(rows: Sequence[MappingRow], mapping: LabelMapping) -> str:
    return csv_table(MappingRow._fields, rows)


def as_json(rows: Sequence[MappingRow], mapping: LabelMapping) -> str:
    document = {"schema_version": SCHEMA_VERSION, "labels": [row._asdict() for row in rows]}
    return json.dumps(document, indent=2) + "\n"


def as_sssom(rows: Sequence[MappingRow], mapping: LabelMapping) -> str:
    """SSSOM 1.0. The set is named after its rows, so that the same mapping always has the same id."""
    table = csv_table(_SSSOM_COLUMNS, [_sssom_row(row, mapping) for row in rows], delimiter="\t")
    digest = hashlib.sha256(table.encode()).hexdigest()
    header = ["curie_map:"]
    header += [f'  {prefix}: "{stem}"' for prefix, stem in _PREFIXES.items()]
    header.append(f"mapping_set_id: urn:presidio-map:mapping:{digest[:16]}")
    header.append("license: https://w3id.org/sssom/license/unspecified")
    return "".join(f"#{line}\n" for line in header) + table


def _sssom_row(row: MappingRow, mapping: LabelMapping) -> list[str]:
    subject = "/".join(quote(part, safe="") for part in (row.model, row.label) if part)
    predicate, target = _match(row, mapping)
    justification = _JUSTIFICATIONS.get(Tier(row.tier), "LexicalMatching")
    return [
        f"{row.side}:{subject}",
        printable(row.label),
        f"skos:{predicate}",
        target,
        f"semapv:{justification}",
        printable(f"{row.tier}: {row.reason}"),
        "taxonomy:entities",  # beside NoTermFound, SSSOM wants to know where no term was found
    ]


def _match(row: MappingRow, mapping: LabelMapping) -> tuple[str, str]:
    """The SKOS predicate, and what the label maps to."""
    if row.entity is None or row.surface is None or row.surface == OUTSIDE:
        return "exactMatch", "sssom:NoTermFound"
    target = f"entity:{quote(row.surface, safe='')}"
    if row.surface == row.entity:
        return "exactMatch", target
    entities = mapping.taxonomy.entities
    if row.surface in entities[row.entity].path:
        return "broadMatch", target
    if row.entity in entities[row.surface].path:
        return "narrowMatch", target
    return "relatedMatch", target
