"""Holds models to their gates. A gate also fails if its gold isn't the gold that it should be."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from presidio_map._util.phrases import as_given, decimal, listed, measured, plural
from presidio_map._util.records import Record
from presidio_map.core.lock import Model, field_key, gold_gaps
from presidio_map.core.snapshot import count_changes
from presidio_map.scoring.answer import why_unbounded
from presidio_map.scoring.figure_table import FIGURES, REDACTION, Better, Figure, FigureGroup
from presidio_map.scoring.gates import Bound, Gate, on_parts, scored_entity, spelling_key
from presidio_map.scoring.leaderboard import has_gold
from presidio_map.scoring.models import ModelsToScore, ModelToScore
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import LabelRecall, ModelScores
from presidio_map.scoring.sums import LABEL, Sums, Tally, total
from presidio_map.taxonomy.hierarchy import Taxonomy

NO_NEW_LEAKS = "--no-new-leaks"
_NO_GOLD = "since the gold has no span that could leak there"
_NOISE = 1e-12  # 0.9 - 0.89 is more than 0.01 in binary


@dataclass(frozen=True)
class Check(Record):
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


def with_known_parts(gate: Gate, models: Sequence[ModelScores], taxonomy: Taxonomy, unmapped: bool) -> list[Gate]:
    """The gate with its part spelled as the scores spell it. A part that no model has is an error."""
    if gate.part is None:
        return [gate]
    names = list(dict.fromkeys(name for model in models for name in _parts(gate, model)))
    is_written_label = unmapped and spelling_key(gate.part) in map(spelling_key, names)
    if gate.entity and not is_written_label:
        entity = scored_entity(gate.entity, names, taxonomy, gate.kind.option)
        return [replace(gate, part=entity, spellings=(entity,))]
    return on_parts(gate, names, taxonomy, gate.kind.option)


def _parts(gate: Gate, model: ModelScores) -> Mapping[str, Any]:
    """The scores among which the gate names one."""
    if gate.figure.group in REDACTION:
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
    """Of all the spellings of the gate's part together."""
    figure = gate.figure
    if gate.part is None:
        return model.value(figure.name)
    parts = [part for name, part in _parts(gate, model).items() if name in gate.spellings]
    if not parts:
        return None
    if model.redaction and figure.group in REDACTION:
        return figure.value(model.redaction.table.masking_sums(gate.parts))
    if isinstance(parts[0], LabelRecall):
        return figure.value(Sums(matches=total(Tally(part.tp + part.fn, part.tp) for part in parts)))
    if all(getattr(part, figure.name) is None for part in parts):
        return None
    return figure.value(Sums(model.sums.beta, total(part.tally for part in parts)))


def _lacks_gold(gate: Gate, model: ModelScores) -> bool:
    """No leak among no spans shows nothing, and an empty gold is more often a mistake than a clean text."""
    if not gate.figure.is_about_leaks:
        return False
    if gate.part is None:
        return not has_gold(model, gate.figure)
    share = "hidden_share" if gate.figure.group in REDACTION else "recall"
    return _value(replace(gate, figure=FIGURES[share]), model) is None


def _missed(gate: Gate, model: ModelScores, gates: Sequence[Gate]) -> int:
    """The missed spans that count against a gate on `partly_hidden`: all, unless another of `gates` bounds those."""
    on_missed = replace(gate, figure=FIGURES["missed"])
    if gate.figure.name != "partly_hidden" or any(replace(other, bound=gate.bound) == on_missed for other in gates):
        return 0
    return int(_value(on_missed, model) or 0)


def _without_gold(gate: Gate, model: ModelScores) -> Check:
    message = f"{model.model}: {gate.name} is null, {_NO_GOLD}"
    return Check(model.model, gate.kind.value, gate.name, None, gate.bound, None, False, message)


def check_bound(gate: Gate, model: ModelScores, gates: Sequence[Gate]) -> Check:
    """A floor or a ceiling. `gates` are all that the model is held to."""
    if _lacks_gold(gate, model):
        return _without_gold(gate, model)
    value = _value(gate, model)
    missed = _missed(gate, model, gates)
    is_floor = gate.kind is Bound.FLOOR
    if value is None and gate.figure.group is FigureGroup.BOUNDS and model.redaction:
        passed, verdict = False, f"since {why_unbounded(model.redaction)}, so it can't meet"
    elif value is None:
        passed, verdict = False, "so it can't meet"
    elif is_floor and value < gate.bound - _NOISE:
        passed, verdict = False, "below"
    elif not is_floor and value > gate.bound + _NOISE:
        passed, verdict = False, "above"
    elif not is_floor and value + missed > gate.bound + _NOISE:
        passed, verdict = False, f"but with {plural(missed, 'span')} missed altogether it is above"
    else:
        passed, verdict = True, "which meets"
    limit = f"the {'floor' if is_floor else 'ceiling'} of {as_given(gate.bound)}"
    message = f"{model.model}: {gate.name} is {_shown(gate.figure, value, gate.bound)}, {verdict} {limit}"
    return Check(model.model, gate.kind.value, gate.name, value, gate.bound, None, passed, message)


def check_drop(gate: Gate, model: ModelScores, baseline: ModelScores, gates: Sequence[Gate]) -> Check:
    """Where less is better, a rise is what makes a model worse."""
    if _lacks_gold(gate, model):
        return _without_gold(gate, model)
    value = _value(gate, model)
    before = _value(gate, baseline)
    change = "rise" if gate.figure.better is Better.LESS else "drop"
    if value is None or before is None:
        passed, verdict = False, f"so the {change} can't be held to"
    else:
        worse_by = gate.figure.merit(before) - gate.figure.merit(value)
        amount = f"a {change} of {_shown(gate.figure, worse_by, gate.bound)}" if worse_by > 0 else f"no {change}"
        more_missed = _missed(gate, model, gates) - _missed(gate, baseline, gates)
        if more_missed > 0:
            worse_by = max(worse_by, 0) + more_missed
            amount += f", but with {more_missed:,} more missed altogether"
        passed = worse_by <= gate.bound + _NOISE
        verdict = f"{amount}, {'within' if passed else 'past'}"
    values = f"{_shown(gate.figure, value)} against {_shown(gate.figure, before)} for the baseline {baseline.model}"
    message = f"{model.model}: {gate.name} is {values}, {verdict} the limit of {as_given(gate.bound)}"
    return Check(model.model, gate.kind.value, gate.name, value, gate.bound, before, passed, message)


def check_new_leaks(model: ModelScores, baseline: str, leaks: int) -> Check:
    if not has_gold(model, FIGURES["hidden"]):
        message = f"{model.model}: new_leaks is null, {_NO_GOLD}"
        return Check(model.model, NO_NEW_LEAKS, "new_leaks", None, 0, None, False, message)
    exposed = plural(leaks, "span") if leaks else "no span"
    message = f"{model.model}: exposes {exposed} that the baseline {baseline} hid, in whole or in part"
    return Check(model.model, NO_NEW_LEAKS, "new_leaks", leaks, 0, None, leaks == 0, message)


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


def on_their_grounds(checks: Sequence[Check], to_score: ModelsToScore, request: Request) -> list[Check]:
    """The checks, with each pass either taken back or told what it rests on."""
    if not checks:
        return []
    thawed = {model.name: _frozen_gold_fault(model, request) for model in to_score.shown}
    on_other_gold = {model.name for model in to_score.shown if _has_other_gold(model, to_score.baseline)}

    def judged(check: Check) -> Check:
        compares = check.option not in (Bound.FLOOR, Bound.CEILING)
        if not check.passed:
            return check
        if thawed[check.model]:
            return replace(check, passed=False, message=f"{check.message}, but only on {thawed[check.model]}")
        if compares and check.model in on_other_gold:
            return replace(check, passed=False, message=f"{check.message}, but on other gold than the baseline's")
        if compares and check.model == to_score.equal_to_baseline:
            return replace(check, message=f"{check.message}: it equals its baseline, since its file hasn't changed")
        if check.model in to_score.not_found:
            return replace(check, message=f"{check.message}, as last analysed: its file was not found")
        return check

    return [judged(check) for check in checks]


def _counted(model: ModelToScore) -> Model:
    return model.mapping.model(model.name).model


def _frozen_gold_fault(model: ModelToScore, request: Request) -> str | None:
    """Deleting the hard spans would pass any gate, and moving them to another slice would pass a gate on this one."""
    projection = model.mapping.require_projection()
    if not projection.is_gold_frozen:
        return None
    frozen, own = projection.lock.gold, _counted(model)
    if count_changes(frozen.all_counts, own.all_gold_counts):
        return "frozen gold that has changed"
    if own.digests is None or own.digests.form not in frozen.digests:
        return None
    digest = frozen.digests[own.digests.form]
    gated = {gate.field for gate in request.gates if gate.field and field_key(gate.field) in digest.fields}
    changed = digest.changed_fields(own.digests.gold, sorted(gated))
    return f"frozen gold whose {listed(changed)} has changed" if changed else None


def _has_other_gold(model: ModelToScore, baseline: ModelToScore | None) -> bool:
    """Other counts were refused by now. The rows can tell where labels are spelled otherwise, and digests can't."""
    if baseline is None or model is baseline:
        return False
    own, other = _counted(model), _counted(baseline)
    are_comparable = False
    if own.digests and other.digests and own.digests.form == other.digests.form:
        if own.digests.gold.spans == other.digests.gold.spans:
            return False
        are_comparable = not gold_gaps(own.all_gold_counts, other.all_gold_counts)
    if model.rows and baseline.rows:
        from presidio_map.scoring.spans.fingerprint import gold_difference

        return gold_difference(model, baseline) is not None
    return are_comparable
