"""Models side by side: ranked only on the same gold, and signed with all that moves their scores."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from presidio_map import __version__
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import Level
from presidio_map.scoring.counts import token_scores
from presidio_map.scoring.figures import ModelScores
from presidio_map.scoring.settings import Method

_MOST_GAPS = 4


@dataclass(frozen=True)
class Leaderboard:
    """`models` is best first. One that can be scored only at the binary level follows the others, unranked.

    If `gold_difference` says how the models' gold differs, they are in the order of their names and are no ranking.
    `entities` is the surface at the method's level.
    """

    models: tuple[ModelScores, ...]
    entities: tuple[str, ...]
    method: Method
    signature: str
    gold_difference: str | None = None


def leaderboard(
    mapping: LabelMapping, models: Sequence[str] = (), level: Level = Level.DETAILED, beta: float = 1.0
) -> Leaderboard:
    """Token scores of these models, or of all, from the lock's counts. Raises IncompleteMapping while issues block."""
    names = models or mapping.model_names
    mapping.require_settled(*names, level=level)
    scores = []
    for name in names:
        by_level = {it: token_scores(mapping.view(name, it), beta) for it in scorable_levels(mapping, name)}
        scores.append(at_level(by_level, level))
    difference = gold_difference({name: mapping.model(name) for name in names})
    return ranked(mapping, names, scores, Method(level=level, beta=beta), difference)


def scorable_levels(mapping: LabelMapping, model: str) -> list[Level]:
    levels = [Level.BINARY] if mapping.model(model).is_binary else list(Level)
    if not any(issue.blocks for issue in mapping.issues_of(model)):  # what is settled finely is settled coarsely
        return levels
    return [level for level in levels if not any(issue.blocks for issue in mapping.issues_of(model, level=level))]


def at_level(by_level: Mapping[Level, ModelScores], level: Level) -> ModelScores:
    f_by_level = {it: by_level[it].f if it in by_level else None for it in Level}
    return replace(by_level.get(level) or by_level[Level.BINARY], f_by_level=f_by_level)


def ranked(
    mapping: LabelMapping,
    names: Sequence[str],
    scores: Iterable[ModelScores],
    method: Method,
    difference: str | None = None,
) -> Leaderboard:
    models = sorted(scores, key=lambda it: it.model)
    if models and all(it.level is Level.BINARY for it in models):
        method = replace(method, level=Level.BINARY)
    if not difference:
        models.sort(key=lambda it: (it.level is not method.level, -(it.f or 0), -(it.macro_f or 0)))
    paths = (mapping.taxonomy.entities[name].path for name in mapping.require_projection().surface.entities)
    entities = tuple(sorted({path[: method.level.depth][-1] for path in paths}))
    return Leaderboard(tuple(models), entities, method, signature(mapping, names, method), difference)


def gold_difference(projections: Mapping[str, ModelProjection]) -> str | None:
    """Two spellings of one entity are the same gold, and gold that has left the evaluation is no part of it."""
    entities = {name: _gold_entities(projection) for name, projection in projections.items()}
    first = next(iter(projections), "")
    names = [name for name in projections if name == first or entities[name] != entities[first]]
    return describe_gaps({name: projections[name].model.gold_counts for name in names}, "tokens")


def describe_gaps(counts: Mapping[str, Mapping[str, int]], unit: str) -> str | None:
    """How each model's gold counts differ from the first model's."""
    sentences, first = [], next(iter(counts), "")
    for name, own in counts.items():
        pairs = {label: (own.get(label, 0), counts[first].get(label, 0)) for label in sorted({*own, *counts[first]})}
        labels = sorted(pairs, key=lambda label: -abs(pairs[label][0] - pairs[label][1]))
        gaps = [f"{it} {pairs[it][0]:,} against {pairs[it][1]:,}" for it in labels if pairs[it][0] != pairs[it][1]]
        if gaps:
            more = f", and {len(gaps) - _MOST_GAPS} more" if len(gaps) > _MOST_GAPS else ""
            listed = ", ".join(gaps[:_MOST_GAPS]) + more
            sentences.append(f"the gold of {name} differs from that of {first}, in {unit}: {listed}")
    return "; ".join(sentences) or None


def _gold_entities(projection: ModelProjection) -> Counter[str]:
    counts: Counter[str] = Counter()
    for label, tokens in projection.model.gold_counts.items():
        row = projection.gold.get(label)
        if row is None or row.status is not Status.EXCLUDED:
            counts[(row and row.entity_name) or OUTSIDE] += tokens
    return counts


def signature(mapping: LabelMapping, models: Sequence[str], method: Method) -> str:
    """Scores can be compared if their signatures are equal."""
    projection, rules = mapping.require_projection(), mapping.rules
    shown = [mapping.model(name) for name in models]
    gold = {(row.label, row.entity_name, it.model.gold_counts[row.label]) for it in shown for row in it.gold.values()}
    rows = [row for it in shown for row in (*it.gold.values(), *it.predicted.values())]
    parts: list[Iterable[object]] = [
        gold,
        {it.model.gold_counts.get(OUTSIDE, 0) for it in shown},
        projection.surface.entities,
        {(row.label, str(row.override.scope), rules.target(row.override)) for row in rows if row.override},
        {(row.label, row.acceptance.model) for row in rows if row.acceptance},
        {(it.name, it.model.vocabulary.scheme) for it in shown if it.model.vocabulary.named},
        rules.broadened,
        [(projection.surface.depth, projection.lock.threshold, rules.gold_types_only)],
    ]
    digest = hashlib.sha256(json.dumps([sorted(map(json.dumps, part)) for part in parts]).encode()).hexdigest()
    settings = [f"match:{method.match}", *method.refinements, f"level:{method.level}", f"beta:{method.beta:.15g}"]
    versions = [f"version:{__version__}", f"taxonomy:{projection.lock.taxonomy_version}"]
    return "|".join([*settings, *versions, f"hash:{digest[:10]}"])
