"""A gold's documents as records: each unchanged, and then in each variant."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from presidio_map._util.caller import option
from presidio_map.core.placement import Placement
from presidio_map.errors import InputError
from presidio_map.perturb.edits import RESPELLINGS, Span, Variant, edited, variant_data
from presidio_map.perturb.names import FIRST, LAST, Names, script_of, usual_locales
from presidio_map.read.columns import texts
from presidio_map.read.spans.reviews import CAUGHT, HELD_BACK
from presidio_map.read.tokens.as_spans import document_column
from presidio_map.spans.batch import DOCUMENT_COLUMNS, ORIGINAL, SOURCE_ID, SOURCE_SPAN, VARIANT, SpanBatch

NAMES = "names"


def kinds_of(placement: Placement) -> frozenset[str]:
    """Whether a gold label is for names or for numbers, by its entity."""
    path = set(placement.entity.path if placement.entity else ())
    rules = {kind: variant_data()[kind].fields(kind) for kind in (NAMES, FIRST, LAST, "numbers")}
    return frozenset(
        kind
        for kind, rule in rules.items()
        if path.intersection(texts(rule["entities"])) and path.isdisjoint(texts(rule.get("except")))
    )


def chosen_variants(asked: Sequence[str], some_names: Sequence[str]) -> dict[str, Variant]:
    """By name. `names` alone stands for the usual locales of the script that `some_names` of the gold are in."""
    script = script_of(some_names)
    variants: dict[str, Variant] = {}
    for name in asked or (*RESPELLINGS, NAMES):
        kind, _, locale = name.partition(":")
        if kind == NAMES:
            locales = [locale.replace("-", "_")] if locale else usual_locales(script)
            variants |= {f"{NAMES}:{each}": Names(each, in_latin=script == "Latin") for each in locales}
        elif name in RESPELLINGS:
            variants[name] = RESPELLINGS[name]
        else:
            fix = f"Use one of: {', '.join(RESPELLINGS)}, {NAMES}, {NAMES}:LOCALE."
            raise InputError(f"{option('variant')} can't be `{name}`", fix)
    return variants


def varied_records(
    batch: SpanBatch, kinds: Mapping[str, frozenset[str]], variants: Mapping[str, Variant], seed: int
) -> Iterator[tuple[dict[str, Any], int]]:
    """Each record, with how many of its spans have changed. `kinds` are by label."""
    spans_of = batch.gold.sort("document", "start", "end", "label").rows_by_key("document", named=True)
    for document in batch.documents.iter_rows(named=True):
        text, gold = document["text"] or "", spans_of.get(document["document"], [])
        spans = [Span(span["start"], span["end"], kinds[span["label"]]) for span in gold]
        fields = _fields(document)
        for name in (ORIGINAL, *variants):
            chance = Random(f"{seed}:{document['id']}:{name}")
            new_text, moved = edited(text, spans, () if name == ORIGINAL else variants[name](text, spans, chance))
            new_gold, changed = [], 0
            for number, (old, new) in enumerate(zip(gold, moved, strict=True)):
                value = text[old["start"] : old["end"]]
                own = {key: cell for key, cell in _fields(old).items() if cell != value or key == "label"}
                new_gold.append(own | {"start": new.start, "end": new.end, SOURCE_SPAN: number})
                changed += new_text[new.start : new.end] != value
            record = {"id": f"{document['id']}/{name}", SOURCE_ID: document["id"], VARIANT: name}
            yield record | {"text": new_text, "gold": new_gold} | _for_variant(fields, name), changed


def _fields(row: Mapping[str, Any]) -> dict[str, Any]:
    taken = (*DOCUMENT_COLUMNS, SOURCE_ID, VARIANT, "gold", "seconds")
    return {
        key: cell for key, cell in row.items() if cell is not None and key not in taken and not key.startswith("\0")
    }


def _for_variant(fields: dict[str, Any], name: str) -> dict[str, Any]:
    """Records with one `doc_id` are one document, which a variant must not join. The reviewer was tested only once."""
    if name == ORIGINAL:
        return fields
    document = document_column(fields)
    own = {key: cell for key, cell in fields.items() if key not in (HELD_BACK, CAUGHT)}
    return own if document is None else own | {document: f"{fields[document]}/{name}"}
