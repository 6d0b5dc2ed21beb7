"""The lockfile's JSON Schema, for editors. It is as lenient as the reader, which has the last word."""

from collections.abc import Iterable
from typing import Any

from presidio_map.core.surface import BRANCH_DEPTH
from presidio_map.core.tags import OUTSIDE
from presidio_map.lockfile.decisions import SETUP_SCHEMA, SETUPS
from presidio_map.lockfile.document import LOCKED, VERSIONS
from presidio_map.taxonomy.hierarchy import Entity, Taxonomy

Schema = dict[str, Any]

# The reader takes every scalar as it is typed, while an editor sees 007 as a number and NO as false.
_TEXT = ["string", "number", "boolean"]
_NULL = {"$ref": "#/definitions/null"}
_ACCEPTANCE = {
    "type": "object",
    "required": ["label", "reason"],
    "additionalProperties": False,
    "properties": {
        "label": {"description": "The label whose warning is accepted.", "type": [*_TEXT, "null"]},
        "model": {"description": "The one model that this holds for.", "type": [*_TEXT, "null"]},
        "reason": {"description": "Why it is acceptable.", "type": _TEXT, "pattern": r"\S"},
    },
}
_CREDIT = {
    "type": "object",
    "required": ["label"],
    "additionalProperties": False,
    "properties": {
        "label": {"description": "The predicted label.", "type": [*_TEXT, "null"]},
        "model": {"description": "The one model that this holds for.", "type": [*_TEXT, "null"]},
    },
}
_DETECTOR = {
    "description": "What `run` recorded about the detector that made the file. It is never run from here.",
    "type": "object",
    "properties": {
        "spec": {"description": "The detector, as `run` was given it. Of a command, only a digest.", "type": _TEXT},
        "language": {"description": "The language that it was run for.", "type": _TEXT},
        "packages": {"description": "Its packages, with their versions.", "type": _TEXT},
    },
}
_DIGESTS = {"description": "Tell whether the gold and the predictions are still those analysed.", "type": "object"}
_LOCKED = {
    "type": "object",
    "properties": {
        "gold": {"properties": {"digests": _DIGESTS}},
        "models": {"additionalProperties": {"properties": {"detector": _DETECTOR, "digests": _DIGESTS}}},
    },
}


def lockfile_schema(taxonomy: Taxonomy) -> Schema:
    entities = taxonomy.entities.values()
    parents = {name for entity in entities for name in entity.path[1:-1]}
    suppress: list[Schema] = [
        {"const": None, "description": "Suppress the label. Gold with it leaves the evaluation."},
        {"const": OUTSIDE, "description": "Ordinary text."},
    ]
    targets = _map({"$ref": "#/definitions/target"})
    branch = {"$ref": "#/definitions/branch"}
    parent = {"$ref": "#/definitions/parent"}
    text = {"type": _TEXT}
    flag = {"anyOf": [{"type": "boolean"}, _any_case("true|false|yes|no|on|off"), _NULL]}
    credit = _list({"anyOf": [text, _CREDIT]}, text)
    properties: dict[str, tuple[str, Schema]] = {
        "version": ("The version of this file's layout.", {"enum": [*VERSIONS, *map(str, VERSIONS)]}),
        "overrides": ("Label to entity, on both sides and for every model.", targets),
        "gold_overrides": ("The same for the gold only. It wins over `overrides`.", targets),
        "model_overrides": ("The same for one model's predictions only. It wins over `overrides`.", _map(targets)),
        "broaden": ("Branches to score as one entity.", _list(branch, branch)),
        "gold_types_only": ("Whether to drop predicted types that the gold doesn't annotate.", flag),
        "split": ("Entities whose children are scored apart.", _list(parent, parent)),
        "credit": ("Predicted labels that count for every entity that their scheme means by them.", credit),
        "freeze_gold": ("Whether gold that differs from the locked gold blocks.", flag),
        "automatic": ("The decisions that were taken automatically, each with its reason.", _map(text)),
        "accepted": ("Warnings that you can live with.", _list(_ACCEPTANCE)),
        "extend": ("Files with your own entities, aliases and crosswalks.", _list(text, text)),
        SETUPS: ("What to deploy: models, each with its kept labels and thresholds.", _map(SETUP_SCHEMA)),
        LOCKED: ("Rewritten by the tool.", {"anyOf": [_LOCKED, _NULL]}),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "presidio-map lockfile",
        "type": "object",
        "required": ["version"],
        "additionalProperties": False,
        "properties": {key: {"description": about, **rule} for key, (about, rule) in properties.items()},
        "definitions": {
            "null": {"anyOf": [{"type": "null"}, _any_case("null|none")]},
            "target": _suggesting(entities, *suppress),
            "branch": _suggesting(entity for entity in entities if entity.depth == BRANCH_DEPTH),
            "parent": _suggesting(entity for entity in entities if entity.name in parents),
        },
    }


def _suggesting(entities: Iterable[Entity], *others: Schema) -> Schema:
    """Editors offer the names. Other text passes too: it may be an alias, another spelling or a team's own entity."""
    names = ({"const": entity.name, "description": entity.description} for entity in entities)
    return {"anyOf": [*names, *others, {"type": ["string", "number"], "pattern": r"\S"}]}


def _map(values: Schema) -> Schema:
    return {"anyOf": [{"type": "object", "additionalProperties": values}, {"type": "array", "maxItems": 0}, _NULL]}


def _list(items: Schema, *alone: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": items}, _NULL, *alone]}


def _any_case(words: str) -> Schema:
    pattern = "".join(f"[{letter}{letter.upper()}]" if letter.isalpha() else letter for letter in words)
    return {"type": "string", "pattern": f"^({pattern})$"}
