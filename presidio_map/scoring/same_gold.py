"""Models are ranked together only on the same gold. These functions say how it differs, or return None."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from presidio_map.core.placement import Status
from presidio_map.core.projection import ModelProjection
from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.results import ModelScores
from presidio_map.scoring.settings import Match, Method

_MOST_GAPS = 4


def token_difference(projections: Mapping[str, ModelProjection], unmapped: bool = False) -> str | None:
    """Once mapped, two spellings of one entity are the same gold, and gold that has left the evaluation is none."""
    counts = {name: projection.model.gold_counts for name, projection in projections.items()}
    if not unmapped:
        entities = {name: _gold_entities(projection) for name, projection in projections.items()}
        first = next(iter(projections), "")
        counts = {name: own for name, own in counts.items() if name == first or entities[name] != entities[first]}
    return _describe(counts, "tokens")


def _gold_entities(projection: ModelProjection) -> Counter[str]:
    counts: Counter[str] = Counter()
    for label, tokens in projection.model.gold_counts.items():
        placement = projection.gold.get(label)
        if placement is None:
            counts[OUTSIDE] += tokens
        elif placement.status is not Status.EXCLUDED:
            counts[placement.entity_name or OUTSIDE] += tokens
    return counts


def span_difference(models: Mapping[str, ModelScores], method: Method) -> str | None:
    """The same gold tokens can be cut into other spans: by tags in one file, and by none in another."""
    if method.match is Match.TOKEN:
        return None
    levels = {scores.level for scores in models.values()}
    if len(levels) > 1 and not method.merge_adjacent:
        return _describe({name: {"all": scores.tp + scores.fn} for name, scores in models.items()}, "spans")
    peers = {name: scores for name, scores in models.items() if scores.level is method.level} or models
    counts = {}
    for name, scores in peers.items():
        counts[name] = {entity: figures.tp + figures.fn for entity, figures in scores.entities.items()}
    return _describe(counts, "spans")


def redaction_difference(models: Mapping[str, ModelScores]) -> str | None:
    counts = {}
    for name, scores in models.items():
        if scores.redaction:
            masking = scores.redaction.masking
            counts[name] = {
                "documents": masking.documents,
                "spans": masking.spans,
                "annotated characters": masking.gold_characters,
            }
    return _describe(counts, "what is to be hidden")


def _describe(counts: Mapping[str, Mapping[str, int]], unit: str) -> str | None:
    """How each model's gold counts differ from the first model's."""
    first = next(iter(counts), "")
    sentences = []
    for name, own in counts.items():
        gaps = _gaps(own, counts[first])
        if not gaps:
            continue
        shown = ", ".join(gaps[:_MOST_GAPS])
        if len(gaps) > _MOST_GAPS:
            shown += f", and {len(gaps) - _MOST_GAPS} more"
        sentences.append(f"the gold of {name} differs from that of {first}, in {unit}: {shown}")
    return "; ".join(sentences) or None


def _gaps(own: Mapping[str, int], first: Mapping[str, int]) -> list[str]:
    """The widest first."""
    sizes = {key: abs(own.get(key, 0) - first.get(key, 0)) for key in {*own, *first}}
    keys = [key for key, size in sizes.items() if size]
    keys.sort(key=lambda key: (-sizes[key], key))
    return [f"{key} {own.get(key, 0):,} against {first.get(key, 0):,}" for key in keys]
