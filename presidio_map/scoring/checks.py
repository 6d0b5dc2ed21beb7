"""Holds models to their gates."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from presidio_map._util.phrases import listed, plural
from presidio_map._util.structs import replace
from presidio_map.errors import InputError
from presidio_map.scoring.figure_table import Better, Figure, FigureGroup
from presidio_map.scoring.gates import LABEL, Bound, Gate, scored_entity
from presidio_map.scoring.numbers import as_given, decimal, measured
from presidio_map.scoring.results import ModelScores
from presidio_map.taxonomy.model import Taxonomy

NO_NEW_LEAKS = "--no-new-leaks"
_NOISE = 1e-12  # 0.9 - 0.89 is more than 0.01 in binary


@dataclass(frozen=True)
class Check:
    """One gate on one model.

    Attributes:
        model: The model's name.
        option: The kind of gate: `--fail-under`, `--fail-over`, `--max-drop` or `--no-new-leaks`.
        figure: What is bounded, such as `recall` or `SSN.recall`.
        value: The model's figure. If it is None, the gate fails.
        bound: The floor, the ceiling, or the most that the model may be worse than the baseline.
        baseline: The baseline's figure, for `--max-drop`.
        passed: Whether the model keeps within the bound.
        message: All of that, as a sentence.
    """

    model: str
    option: str
    figure: str
    value: float | None
    bound: float
    baseline: float | None
    passed: bool
    message: str


def with_known_part(gate: Gate, models: Sequence[ModelScores], taxonomy: Taxonomy) -> Gate:
    """The gate with its part spelled as the scores spell it. A part that no model has is an error."""
    if gate.part is None:
        return gate
    names = list(dict.fromkeys(name for model in models for name in _parts(gate, model)))
    if gate.entity:
        return replace(gate, part=scored_entity(gate.entity, names, taxonomy, gate.kind.option))
    if gate.part in names:
        return gate
    alike = [name for name in names if name.casefold() == gate.part.casefold()]
    if len(alike) == 1:
        return replace(gate, part=alike[0])
    what = "a label of the gold that is scored" if gate.field in (None, LABEL) else f"a value of `{gate.field}`"
    cause = f"{gate.kind.option} names `{gate.part}`, which is not {what}"
    raise InputError(cause, f"Those are: {listed(names, most=30) or 'none'}.")


def _parts(gate: Gate, model: ModelScores) -> Mapping[str, object]:
    """The scores among which the gate names one."""
    if gate.figure.group is FigureGroup.EXPOSURE:
        assert model.redaction is not None
        if gate.field is None or gate.field == LABEL:
            return model.redaction.labels
        return model.redaction.slices.get(gate.field, {})
    if gate.field is None:
        return model.entities
    if gate.field == LABEL:
        return model.labels or {}
    return (model.slices or {}).get(gate.field, {})


def _value(gate: Gate, model: ModelScores) -> float | None:
    if gate.part is None:
        return model.value(gate.figure.name)
    return getattr(_parts(gate, model).get(gate.part), gate.figure.name, None)


def check_bound(gate: Gate, model: ModelScores) -> Check:
    """A floor or a ceiling."""
    value = _value(gate, model)
    is_floor = gate.kind is Bound.FLOOR
    if value is None:
        passed, verdict = False, "so it can't meet"
    elif is_floor and value < gate.bound - _NOISE:
        passed, verdict = False, "below"
    elif not is_floor and value > gate.bound + _NOISE:
        passed, verdict = False, "above"
    else:
        passed, verdict = True, "which meets"
    limit = f"the {'floor' if is_floor else 'ceiling'} of {as_given(gate.bound)}"
    message = f"{model.model}: {gate.name} is {_shown(gate.figure, value, gate.bound)}, {verdict} {limit}"
    return Check(model.model, gate.kind.value, gate.name, value, gate.bound, None, passed, message)


def check_drop(gate: Gate, model: ModelScores, baseline: ModelScores) -> Check:
    """Where less is better, a rise is what makes a model worse."""
    value = _value(gate, model)
    before = _value(gate, baseline)
    change = "rise" if gate.figure.better is Better.LESS else "drop"
    if value is None or before is None:
        passed, verdict = False, f"so the {change} can't be held to"
    else:
        worse_by = gate.figure.merit(before) - gate.figure.merit(value)
        passed = worse_by <= gate.bound + _NOISE
        amount = f"a {change} of {_shown(gate.figure, worse_by, gate.bound)}" if worse_by > 0 else f"no {change}"
        verdict = f"{amount}, {'within' if passed else 'past'}"
    values = f"{_shown(gate.figure, value)} against {_shown(gate.figure, before)} for the baseline {baseline.model}"
    message = f"{model.model}: {gate.name} is {values}, {verdict} the limit of {as_given(gate.bound)}"
    return Check(model.model, gate.kind.value, gate.name, value, gate.bound, before, passed, message)


def check_new_leaks(model: str, baseline: str, leaks: int) -> Check:
    exposed = plural(leaks, "span") if leaks else "no span"
    message = f"{model}: exposes {exposed} that the baseline {baseline} hid"
    return Check(model, NO_NEW_LEAKS, "new_leaks", leaks, 0, None, leaks == 0, message)


def on_changed_gold(check: Check) -> Check:
    """Deleting the hard spans from the gold would pass any gate, and freezing it is there to stop that."""
    if not check.passed:
        return check
    return replace(check, passed=False, message=f"{check.message}, but only on frozen gold that has changed")


def _shown(figure: Figure, value: float | None, bound: float = float("inf")) -> str:
    """With as many digits as it takes to tell it from the bound."""
    if value is None:
        return "null"
    if isinstance(value, int):
        return f"{value:,}"
    show = decimal if figure.is_share else measured
    for digits in range(3, 12):
        text = show(value, digits)
        rounded = float(text.replace(",", ""))
        is_on_same_side = (rounded < bound) == (value < bound)
        if rounded != bound and is_on_same_side:
            return text
    return show(value)
