"""The line that names all that moves a score. Equal signatures mean the same settings, gold counts and mappings."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Sequence

from presidio_map._util.version import __version__
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Level
from presidio_map.scoring.settings import Method


def signature(mapping: LabelMapping, models: Sequence[str], method: Method, needs_mapping: bool) -> str:
    """Without `needs_mapping`, it covers the figures of redaction alone, which few decisions can move."""
    parts = [f"match:{method.match}", *method.refinements]
    hashed = [_gold_counts(mapping, models)]
    if needs_mapping:
        hashed.append([_targets(mapping, name) for name in sorted(models)])
    setups = [setup for setup in mapping.decisions.setups if setup.name in models]
    if setups:
        hashed.append(_distinct((setup.name, list(setup.models.items())) for setup in setups))
    if method.redaction:
        from presidio_map.scoring.redaction.forgiven import forgiven_words
        from presidio_map.scoring.redaction.labels import excused_labels, secret_labels

        words = forgiven_words(method)
        parts.append("forgive:default" if method.forgive is None else f"forgive:{','.join(words) or 'none'}")
        hashed.append(list(words))
        hashed.append(_distinct((excused_labels(mapping, name), secret_labels(mapping, name)) for name in models))
    parts += [f"level:{method.level}", f"beta:{method.beta:.15g}", f"version:{__version__}"]
    if not method.unmapped:
        parts.append(f"taxonomy:{mapping.require_projection().lock.taxonomy_version}")
    if not (method.unmapped or method.redaction):
        hashed.append(_decisions(mapping, models))
    digest = hashlib.sha256(json.dumps(hashed, sort_keys=True).encode()).hexdigest()
    return "|".join([*parts, f"hash:{digest[:10]}"])


def _gold_counts(mapping: LabelMapping, models: Sequence[str]) -> list[object]:
    return _distinct(mapping.model(name).model.gold_counts for name in models)


def _targets(mapping: LabelMapping, model: str) -> list[object]:
    """What each label is scored as, at each level, whether a decision, a pin or an `extend` file made it so."""
    targets: list[object] = []
    for level in Level:
        view = mapping.view(model, level)
        credited = {label: sorted(entities) for label, entities in view.credited.items()}
        targets.append((view.entities, dict(view.gold), dict(view.predicted), credited))
    return targets


def _decisions(mapping: LabelMapping, models: Sequence[str]) -> list[object]:
    """Those that bear on these models, without their comments or reasons."""
    projection = mapping.require_projection()
    rules = mapping.rules
    overrides = []
    acceptances = []
    for name in models:
        shown = mapping.model(name)
        for placement in (*shown.gold.values(), *shown.predicted.values()):
            if placement.override:
                overrides.append((placement.label, str(placement.override.scope), rules.target(placement.override)))
            if placement.acceptance:
                acceptances.append((placement.label, placement.acceptance.model))
    settings = (projection.surface.depth, projection.lock.threshold, rules.gold_types_only)
    return [_distinct(overrides), _distinct(acceptances), sorted(rules.broadened), settings]


def _distinct(items: Iterable[object]) -> list[object]:
    """In an order that doesn't depend on the one they came in."""
    return [*sorted({json.dumps(item, sort_keys=True) for item in items})]
