"""Writes the `locked` section."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from presidio_map._util.yaml.write import Value, block, indented, spell
from presidio_map.core.identify.model import DEFAULT_THRESHOLD, Identity
from presidio_map.core.lock import GoldDigest, Vocabulary
from presidio_map.core.placement import Placement
from presidio_map.core.projection import ModelProjection, Projection
from presidio_map.core.snapshot import landing_of
from presidio_map.lockfile.sections.locked.blocks import COUNTS, NESTED, write_contests, write_pairs, write_totals


def write_locked(projection: Projection) -> list[str]:
    lock = projection.lock
    surface = [f"depth: {lock.depth}", *_under("entities", block(projection.surface.entities), "[]")]
    lines = _under("surface", surface)
    lines.append(f"depth_from: {lock.depth_from.value}")
    lines.append(f"taxonomy: {spell(lock.taxonomy_version)}")
    if lock.threshold != DEFAULT_THRESHOLD:
        lines.append(f"fuzzy_threshold: {lock.threshold}")
    lines += _under("gold", _gold(projection))
    models = []
    for name, model in projection.models.items():
        models += _under(spell(name), _model(model))
    lines += _under("models", models)
    return _under("locked", lines)


def _under(key: str, lines: list[str], if_empty: str = "{}") -> list[str]:
    return [f"{key}:", *indented(lines)] if lines else [f"{key}: {if_empty}"]


def _gold(projection: Projection) -> list[str]:
    gold = projection.lock.gold
    lines = [f"source: {spell(gold.path)}"]
    if gold.digests:
        lines += _under("digests", [f"{form}: {spell(_digest(digest))}" for form, digest in gold.digests.items()])
    lines += _vocabulary(gold.vocabulary, projection.gold.values(), {})
    if gold.nested is not None:
        lines += write_totals(NESTED, gold.nested)
    return lines + write_totals(COUNTS, gold.counts)


def _model(projection: ModelProjection) -> list[str]:
    model = projection.model
    lines = [f"source: {spell(model.source.path)}"]
    if model.source.options:
        options = dict(sorted(model.source.options.items()))
        lines.append(f"options: {spell(options)}")
    if model.source.detector:
        lines.append(f"detector: {spell(model.source.detector)}")
    if model.digests:
        digests = {"form": model.digests.form, "predictions": model.digests.predictions, **_digest(model.digests.gold)}
        lines.append(f"digests: {spell(digests)}")
    lines += _vocabulary(model.vocabulary, projection.predicted.values(), {})
    if projection.later_gold:
        lines += _under("later_gold", _vocabulary(model.later_gold, projection.later_gold, model.inherited))
    # `counts` is required and comes last, so a file that is cut short can't lose its rivals unnoticed.
    if model.contests is not None:
        lines += write_contests(model.contests)
    return lines + write_pairs(model.pairs)


def _digest(digest: GoldDigest) -> dict[str, Value]:
    parts: dict[str, Value] = {"gold": digest.spans, "span_fields": digest.span_fields, "fields": digest.fields}
    return {key: value for key, value in parts.items() if value}


def _vocabulary(vocabulary: Vocabulary, placements: Iterable[Placement], inherited: Mapping[str, str]) -> list[str]:
    lines = [f"scheme: {spell(vocabulary.scheme)}"]
    if vocabulary.named:
        lines.append("scheme_named: true")
    labels = []
    for placement in placements:
        fields = _label(placement, inherited.get(placement.label))
        labels.append(f"{spell(placement.label)}: {spell(fields)}")
    return lines + _under("labels", labels)


def _label(placement: Placement, inherited: str | None) -> dict[str, Value]:
    landing = landing_of(placement)
    fields: dict[str, Value] = {"entity": landing.entity, "tier": placement.tier.value}
    if landing.surface != landing.entity:
        fields["surface"] = landing.surface
    if placement.tier is placement.pin.tier:
        fields |= _pin(placement.pin)
    else:
        fields["pinned"] = _pin(placement.pin)
    if inherited:
        fields["inherited"] = inherited
    return fields


def _pin(pin: Identity) -> dict[str, Value]:
    fields: dict[str, Value] = {"entity": pin.entity, "tier": pin.tier.value}
    optional: dict[str, Value] = {"why": pin.reason, "covers": pin.covers, "also": pin.also, "nearest": pin.nearest}
    return fields | {key: value for key, value in optional.items() if value}
