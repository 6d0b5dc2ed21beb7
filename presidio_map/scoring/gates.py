"""Bounds that fail a build: floors, and the largest drop below a baseline."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from presidio_map.errors import InputError
from presidio_map.scoring.figures import ModelScores
from presidio_map.taxonomy.model import Taxonomy

FLOOR, DROP = "--fail-under", "--max-drop"
_OF_ENTITIES = ("precision", "recall", "f", "tp", "fp", "fn")
_OF_MODELS = (*_OF_ENTITIES, "macro_f", "covered", "ignored", "detection_recall")
_COUNTS = ("tp", "fp", "fn", "covered", "ignored")
_NOISE = 1e-12  # 0.9 - 0.89 is more than 0.01 in binary

Bounds = Mapping[str, float] | Sequence[str] | str


@dataclass(frozen=True)
class Gate:
    option: str
    entity: str | None
    figure: str
    bound: float

    @property
    def name(self) -> str:
        return f"{self.entity}.{self.figure}" if self.entity else self.figure

    def value(self, model: ModelScores) -> float | None:
        holder = model.entities.get(self.entity) if self.entity else model
        return getattr(holder, self.figure, None)

    def among(self, entities: Collection[str], taxonomy: Taxonomy) -> Gate:
        return replace(self, entity=self.entity and scored_entity(self.entity, entities, taxonomy, self.option))


def scored_entity(name: str, entities: Collection[str], taxonomy: Taxonomy, option: str) -> str:
    """The one of `entities` that a user means by a name or an alias."""
    entity = taxonomy.find(name)
    if entity and entity.name in entities:
        return entity.name
    holder = next((step for step in (entity.path if entity else ()) if step in entities), None)
    fix = f"It is scored as part of {holder}." if holder else f"Those are: {', '.join(entities) or 'none'}."
    raise InputError(f"{option} names `{name}`, which is not an entity that is scored", fix)


@dataclass(frozen=True)
class Check:
    """One gate on one model. `baseline` is the baseline's value, for a gate on a drop."""

    model: str
    option: str
    figure: str
    value: float | None
    bound: float
    baseline: float | None
    passed: bool
    message: str


def read_gates(floors: Bounds, drops: Bounds) -> list[Gate]:
    return [*_read_gates(FLOOR, floors), *_read_gates(DROP, drops)]


def _read_gates(option: str, given: Bounds) -> list[Gate]:
    if isinstance(given, Mapping):
        given = [f"{name}={bound}" for name, bound in given.items()]
    return [_read_gate(option, text) for text in ([given] if isinstance(given, str) else given)]


def _read_gate(option: str, text: str) -> Gate:
    name, _, number = text.rpartition("=")
    entity, dot, figure = name.strip().rpartition(".")
    figure, example = figure.lower(), "0.9" if option == FLOOR else "0.01"
    try:
        bound = float(number)
    except ValueError:
        bound = math.nan
    if not figure or (dot and not entity) or not math.isfinite(bound):
        fix = f"Write FIGURE=NUMBER or ENTITY.FIGURE=NUMBER, such as recall={example}, and repeat the option for more."
        raise InputError(f"{option} can't be `{text}`", fix)
    if figure not in (known := _OF_ENTITIES if entity else _OF_MODELS):
        cause = f"{option} names `{figure}`, which is not a figure of {'an entity' if entity else 'a model'}"
        raise InputError(cause, f"Use one of: {', '.join(known)}.")
    if bound < 0 or (bound > 1 and figure not in _COUNTS):
        fix = "Use a count of 0 or more." if figure in _COUNTS else f"Use a share from 0 to 1, such as {example}."
        raise InputError(f"{option} can't bound {figure} by {number.strip()}", fix)
    return Gate(option, entity or None, figure, bound)


def check_floor(gate: Gate, model: ModelScores) -> Check:
    value = gate.value(model)
    passed = value is not None and value >= gate.bound - _NOISE
    verdict = "which meets" if passed else "so it can't meet" if value is None else "below"
    message = f"{model.model}: {gate.name} is {_shown(value, gate.bound)}, {verdict} the floor of {gate.bound:.15g}"
    return Check(model.model, gate.option, gate.name, value, gate.bound, None, passed, message)


def check_drop(gate: Gate, model: ModelScores, baseline: ModelScores) -> Check:
    value, before = gate.value(model), gate.value(baseline)
    message = (
        f"{model.model}: {gate.name} is {_shown(value)} against {_shown(before)} for the baseline {baseline.model}"
    )
    if value is None or before is None:
        passed, verdict = False, "so the drop can't be held to"
    else:
        passed = before - value <= gate.bound + _NOISE
        drop = f"a drop of {_shown(before - value, gate.bound)}" if value < before else "no drop"
        verdict = f"{drop}, {'within' if passed else 'past'}"
    message += f", {verdict} the limit of {gate.bound:.15g}"
    return Check(model.model, gate.option, gate.name, value, gate.bound, before, passed, message)


def _shown(value: float | None, bound: float = math.inf) -> str:
    """With as many digits as it takes to tell it from the bound."""
    if value is None or isinstance(value, int):
        return "null" if value is None else f"{value:,}"
    enough = (n for n in range(3, 12) if round(value, n) != bound and (round(value, n) < bound) == (value < bound))
    return f"{value:.{next(enough, 3)}f}"
