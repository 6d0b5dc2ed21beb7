"""What a gate's verdict rests on. A gate fails if its gold isn't the gold that it should be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from presidio_map._util.phrases import listed
from presidio_map.core.frozen import count_changes
from presidio_map.core.lock import Model, field_key, gold_gaps
from presidio_map.scoring.checks import Check
from presidio_map.scoring.gates import Bound
from presidio_map.scoring.models import ModelsToScore, ModelToScore
from presidio_map.scoring.request import Request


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
