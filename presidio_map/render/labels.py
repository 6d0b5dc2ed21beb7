"""The answers of `lookup` and `taxonomy`: for a person, as JSON, and as Presidio's NLP configuration."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from rich.console import Console
from rich.text import Text

from presidio_map._util.terminal import printable
from presidio_map._util.yaml.write import block
from presidio_map.core.identify.identity import Tier
from presidio_map.core.lookup import LabelAnswer, Lookup
from presidio_map.render.console import columns, paragraph, text
from presidio_map.taxonomy.catalogue import (
    UNMAPPED,
    CatalogueEntry,
    Coverage,
    EntityFacts,
    EntityUse,
    Hierarchy,
    Totals,
)
from presidio_map.taxonomy.hierarchy import Crosswalk, Meaning


def print_lookup(out: Console, lookup: Lookup) -> None:
    if lookup.into is None:
        rows = [[text(answer.label), _tier(answer), _entity(answer)] for answer in lookup.answers]
        columns(out, ("label", "by", "entity"), rows)
        return
    rows = [[text(answer.label), _place(answer), _tier(answer), _entity(answer)] for answer in lookup.answers]
    columns(out, ("label", "into", "by", "entity"), rows)


def _tier(answer: LabelAnswer) -> Text:
    if answer.is_outside:
        return text("-", "dim")
    if answer.tier is Tier.UNRESOLVED:
        return text(answer.tier.value, "red")
    return text(answer.tier.value, "yellow" if answer.tier.is_guess else "dim")


def _entity(answer: LabelAnswer) -> Text:
    if answer.is_outside:
        return text(answer.reason, "dim")
    if answer.tier is Tier.UNRESOLVED:
        nearest = f"nearest: {', '.join(answer.suggestions)}" if answer.suggestions else "-"
        return text(answer.reason or nearest, "dim")
    below_root = answer.path[1:] or answer.path
    place = " > ".join(below_root) or "dropped"
    reasons = "; ".join(reason for reason in (answer.reason, answer.into_reason) if reason)
    return text(place) + text(f" ({reasons})" if reasons else "", "dim")


def _place(answer: LabelAnswer) -> Text:
    if answer.into_reason:
        return text("no place", "red")
    return text(answer.into) if answer.into else text("-", "dim")


def lookup_json(lookup: Lookup) -> list[dict[str, Any]]:
    return [_answer_json(answer, is_translated=lookup.into is not None) for answer in lookup.answers]


def _answer_json(answer: LabelAnswer, is_translated: bool) -> dict[str, Any]:
    facts = {
        "label": answer.label,
        "entity": answer.entity,
        "path": list(answer.path),
        "tier": answer.tier.value,
        "reason": answer.reason or None,
        "suggestions": list(answer.suggestions),
    }
    if is_translated:
        facts |= {"into": answer.into, "into_reason": answer.into_reason or None}
    return facts


def presidio_block(lookup: Lookup) -> str:
    return "\n".join(block(presidio_settings(lookup))) + "\n"


def presidio_settings(lookup: Lookup) -> dict[str, Any]:
    """What belongs under `ner_model_configuration`."""
    settings: dict[str, Any] = {"model_to_presidio_entity_mapping": lookup.translations}
    if lookup.ignored:
        settings["labels_to_ignore"] = lookup.ignored
    return settings


_SCHEMA_VERSION = 1
_FIELD_WIDTH = 13
_REFINEMENT = "only a label that says so maps to it"


def taxonomy_json(entry: CatalogueEntry) -> dict[str, Any]:
    head = {"schema_version": _SCHEMA_VERSION, "version": entry.version}
    match entry.content:
        case Hierarchy(entities):
            return head | {"entities": [_entity_json(facts) for facts in entities]}
        case EntityUse(facts, children, labels):
            return head | _entity_json(facts) | {"children": list(children), "schemes": labels}
        case Crosswalk() as crosswalk:
            return head | _crosswalk_json(crosswalk)
        case Coverage(branches, counts):
            return head | {"branches": list(branches), "schemes": counts}
        case Totals() as totals:
            return head | asdict(totals)


def print_taxonomy(out: Console, entry: CatalogueEntry) -> None:
    match entry.content:
        case Hierarchy() as hierarchy:
            _print_hierarchy(out, hierarchy)
        case EntityUse() as use:
            _print_entity(out, use)
        case Crosswalk() as crosswalk:
            _print_crosswalk(out, crosswalk)
        case Coverage() as coverage:
            _print_coverage(out, coverage)
        case Totals() as totals:
            counts = ", ".join(f"{count:,} {what}" for what, count in asdict(totals).items())
            paragraph(out, text(f"No clashes in taxonomy {entry.version}: {counts}."))


def _entity_json(facts: EntityFacts) -> dict[str, Any]:
    entity = facts.entity
    return {
        "name": entity.name,
        "path": list(entity.path),
        "description": entity.description,
        "refinement": entity.refinement,
        "identifier": entity.is_identifier,
        "article9": entity.article9 or None,
        "article9_note": entity.article9_note or None,
        "hipaa": entity.hipaa or None,
        "hipaa_note": entity.hipaa_note or None,
        "covers": list(entity.covers),
        "stands_for": list(facts.stands_for),
        "aliases": list(facts.aliases),
    }


def _crosswalk_json(crosswalk: Crosswalk) -> dict[str, Any]:
    labels = [
        {
            "label": meaning.label,
            "entity": meaning.entity,
            "reason": meaning.reason or None,
            "covers": list(meaning.covers),
            "also": list(meaning.also),
        }
        for meaning in crosswalk.rows
    ]
    return {
        "scheme": crosswalk.name,
        "title": crosswalk.title,
        "source": crosswalk.source,
        "complete": crosswalk.complete,
        "labels": labels,
    }


def _print_hierarchy(out: Console, hierarchy: Hierarchy) -> None:
    for facts in hierarchy.entities:
        entity = facts.entity
        name = "  " * (entity.depth - 1) + printable(entity.name)
        if entity.refinement:
            name += "*"
        if entity.article9:
            name += "!"
        paragraph(out, text(entity.description, "dim"), bullet=f"{name:27} ")
    out.print()
    paragraph(out, text(f"* a refinement: {_REFINEMENT}"))
    paragraph(out, text("! a special category under GDPR Article 9; the entity's own page gives any condition"))


def _print_entity(out: Console, use: EntityUse) -> None:
    entity = use.facts.entity
    paragraph(out, text(" > ".join(entity.path), "bold"))
    paragraph(out, text(entity.description))
    out.print()
    _field(out, "refinement", _REFINEMENT if entity.refinement else "")
    _field(out, "Article 9", _with_note(entity.article9, entity.article9_note))
    _field(out, "HIPAA", _with_note(entity.hipaa, entity.hipaa_note))
    _field(out, "covers", ", ".join(entity.covers))
    _field(out, "stands for", ", ".join(use.facts.stands_for))
    _field(out, "children", ", ".join(use.children))
    _field(out, "aliases", ", ".join(use.facts.aliases))
    out.print()
    out.print(text("Mapped to it by:" if use.labels else "No scheme maps a label to it."))
    width = max(map(len, use.labels), default=0)
    for scheme, labels in use.labels.items():
        paragraph(out, text(", ".join(labels)), 2, f"{printable(scheme):{width}}  ")


def _with_note(mark: str, note: str) -> str:
    return f"{mark}, {note}" if mark and note else mark


def _print_crosswalk(out: Console, crosswalk: Crosswalk) -> None:
    paragraph(out, text(f"{crosswalk.name}: {crosswalk.title}", "bold"))
    _field(out, "source", crosswalk.source)
    _field(out, "complete", crosswalk.complete)
    out.print()
    columns(out, ("label", "entity"), [[text(meaning.label), _meaning(meaning)] for meaning in crosswalk.rows])


def _meaning(meaning: Meaning) -> Text:
    if meaning.entity is None:
        return text(f"{UNMAPPED}: {meaning.reason}", "dim")
    cell = text(meaning.entity)
    covers = [name for name in meaning.covers if name != meaning.entity]
    if covers:
        cell += text(f" (covers {', '.join(covers)})", "dim")
    if meaning.also:
        cell += text(f" (also {', '.join(meaning.also)})", "dim")
    return cell


def _print_coverage(out: Console, coverage: Coverage) -> None:
    """The columns are numbered and one space apart, since 19 branches must fit in 80 characters."""
    legend = {str(number): branch for number, branch in enumerate(coverage.branches, 1)} | {"-": UNMAPPED}
    header = ["scheme", *legend]
    rows = []
    for scheme, counts in coverage.counts.items():
        cells = [str(count or ".") for count in counts.values()]
        rows.append([scheme, *cells])
    columns = zip(header, *rows, strict=True)
    widths = [max(2, *map(len, column)) for column in columns]
    out.print(text(_aligned(header, widths), "dim"))
    for row in rows:
        out.print(text(_aligned(row, widths)))
    out.print()
    paragraph(out, text(", ".join(f"{key}={branch}" for key, branch in legend.items()), "dim"))


def _aligned(row: list[str], widths: list[int]) -> str:
    name = row[0].ljust(widths[0])
    numbers = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
    return " ".join([name, *numbers])


def _field(out: Console, name: str, value: str) -> None:
    if value:
        paragraph(out, text(value), bullet=name.ljust(_FIELD_WIDTH))
