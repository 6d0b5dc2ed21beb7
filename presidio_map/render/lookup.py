"""The answers of `lookup`: as a table, as JSON, and as a block of Presidio's NLP configuration."""

from typing import Any

from rich.console import Console
from rich.text import Text

from presidio_map._util.yaml.write import block
from presidio_map.core.identify.model import Tier
from presidio_map.core.lookup import LabelAnswer, Lookup
from presidio_map.render.formats.console import columns, text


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
