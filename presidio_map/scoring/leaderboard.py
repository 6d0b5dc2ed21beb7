"""Models side by side, best first."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from presidio_map._util.version import __version__
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.view import Level
from presidio_map.scoring.counts import token_scores
from presidio_map.scoring.figure_table import FIGURES, TYPED, Figure, FigureGroup
from presidio_map.scoring.models import ScoringMapping
from presidio_map.scoring.redaction.rules import excused_labels, forgiven_words, secret_labels
from presidio_map.scoring.results import ModelScores
from presidio_map.scoring.same_gold import token_difference
from presidio_map.scoring.settings import Method

F = FIGURES["f"]
_TYPED_TIE_BREAKS = (F, FIGURES["macro_f"])
_REDACTION_TIE_BREAKS = (FIGURES["char_f2"], FIGURES["hidden_share"])


@dataclass(frozen=True)
class Leaderboard:
    """`models` is best first by `ranking`. One that can't be ranked follows the others.

    If `gold_difference` says how the models' gold differs, they are in the order of their names and are no ranking.
    The same holds on a gold with no spans.
    `entities` is the surface at the method's level.
    """

    models: tuple[ModelScores, ...]
    entities: tuple[str, ...]
    method: Method
    signature: str
    gold_difference: str | None = None
    ranking: Figure = F

    @property
    def ranked(self) -> list[ModelScores]:
        """The models that have a rank."""
        if self.gold_difference or not any(has_gold(model, self.ranking) for model in self.models):
            return []
        return [model for model in self.models if is_comparable(model, self.ranking, self.method.level)]


def has_gold(model: ModelScores, figure: Figure) -> bool:
    """Whether the gold has a span that counts for this figure."""
    if model.redaction and figure.group not in TYPED:
        return model.redaction.spans > 0
    return model.sums.matches.gold > 0


def is_comparable(model: ModelScores, figure: Figure, level: Level) -> bool:
    """A model that predicts only PII is scored at the binary level, and so on an easier task than the others."""
    return model.level is level or figure.group not in (FigureGroup.MATCHES, FigureGroup.MODEL)


def leaderboard(
    mapping: LabelMapping, models: Sequence[str] = (), level: Level = Level.DETAILED, beta: float = 1.0
) -> Leaderboard:
    """Token scores of these models, or of all, from the lock's counts. Raises IncompleteMapping while issues block."""
    names = models or mapping.model_names
    mapping.require_settled(*names, level=level)
    scores = [scores_from_counts(mapping, name, level, beta) for name in names]
    difference = token_difference({name: mapping.model(name) for name in names})
    return ranked(mapping, names, scores, Method(level=level, beta=beta), difference=difference)


def scores_from_counts(mapping: LabelMapping, model: str, level: Level, beta: float) -> ModelScores:
    by_level = {each: token_scores(mapping.view(model, each), beta) for each in scorable_levels(mapping, model)}
    return at_level(by_level, level)


def scorable_levels(mapping: LabelMapping, model: str) -> list[Level]:
    if ScoringMapping.of(mapping).is_unmapped:  # labels as written have no branches
        return [Level.DETAILED, Level.BINARY]

    def is_blocked(level: Level) -> bool:
        return any(issue.blocks for issue in mapping.issues_of(model, level=level))

    levels = [Level.BINARY] if mapping.model(model).is_binary else list(Level)
    if not is_blocked(Level.DETAILED):  # what is settled finely is settled coarsely
        return levels
    return [level for level in levels if not is_blocked(level)]


def at_level(by_level: Mapping[Level, ModelScores], level: Level) -> ModelScores:
    """The scores at this level, or else at the binary one, with the F of every level."""
    f_by_level = {each: by_level[each].f if each in by_level else None for each in Level}
    chosen = by_level.get(level) or by_level[Level.BINARY]
    return replace(chosen, f_by_level=f_by_level)


def ranked(
    mapping: LabelMapping,
    names: Sequence[str],
    scores: Iterable[ModelScores],
    method: Method,
    ranking: Figure = F,
    difference: str | None = None,
    needs_mapping: bool = True,
) -> Leaderboard:
    """Without `needs_mapping`, only the figures of redaction were asked for."""
    models = sorted(scores, key=lambda model: model.model)
    if needs_mapping and models and all(model.level is Level.BINARY for model in models):
        method = replace(method, level=Level.BINARY)
    if not difference and any(has_gold(model, ranking) for model in models):
        models = in_order(models, ranking, method.level)
    if any(_skips_bad_records(mapping, name) for name in names):
        method = replace(method, skip_bad_records=True)
    views = [mapping.view(name, method.level) for name in names]
    entities = sorted({entity for view in views if view.level is method.level for entity in view.entities})
    signed = signature(mapping, names, method, needs_mapping)
    return Leaderboard(tuple(models), tuple(entities), method, signed, difference, ranking)


def in_order(models: Iterable[ModelScores], ranking: Figure, level: Level) -> list[ModelScores]:
    """Best first. A model that lacks a figure follows those that have it, and ties go by name."""
    tie_breaks = _TYPED_TIE_BREAKS if ranking.group in TYPED else _REDACTION_TIE_BREAKS

    def standing(model: ModelScores) -> tuple[bool, list[float], str]:
        demerits = []
        for figure in (ranking, *tie_breaks):
            value = model.value(figure.name)
            demerits.append(float("inf") if value is None else -figure.merit(value))
        return not is_comparable(model, ranking, level), demerits, model.model

    return sorted(models, key=standing)


def _skips_bad_records(mapping: LabelMapping, model: str) -> bool:
    return mapping.model(model).model.source.options.get("skip_bad_records") == str(True)


def signature(mapping: LabelMapping, models: Sequence[str], method: Method, needs_mapping: bool) -> str:
    """Without `needs_mapping`, it covers the figures of redaction alone, which few decisions can move."""
    parts = [f"match:{method.match}", *method.refinements]
    hashed = [_gold_counts(mapping, models)]
    if needs_mapping:
        hashed.append([_targets(mapping, name) for name in sorted(models)])
    setups = [setup for setup in mapping.decisions.setups if setup.name in models]
    if setups:
        hashed.append(
            _distinct((setup.name, list(setup.models.items()), setup.repeats, setup.allow) for setup in setups)
        )
    if method.redaction:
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
