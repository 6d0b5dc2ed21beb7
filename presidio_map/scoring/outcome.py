"""All of `score`: the ranking, the intervals and the gates. Polars and numpy come in only if rows are read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.scoring.answer import answer
from presidio_map.scoring.checks import (
    Check,
    check_bound,
    check_drop,
    check_new_leaks,
    with_known_parts,
)
from presidio_map.scoring.figures import whole_text_scores
from presidio_map.scoring.gates import Bound
from presidio_map.scoring.grounds import on_their_grounds
from presidio_map.scoring.leaderboard import Leaderboard, is_comparable, ranked
from presidio_map.scoring.measure import measure
from presidio_map.scoring.models import ModelsToScore, Say
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import ModelScores, Redaction
from presidio_map.scoring.same_gold import redaction_difference, span_difference, token_difference
from presidio_map.scoring.warnings import excused_gold, warnings

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.new_leaks import NewLeak
    from presidio_map.scoring.sensitivity import Sensitivity


@dataclass(frozen=True)
class Outcome:
    """With a `refusal`, the board has no models.

    Attributes:
        answer: The sentences that open the scores.
        warnings: Sentences on what may make the ranking misleading.
        whole_text: Under redaction, what masking every character would score.
        new_leaks: By model, the spans that it exposes and the baseline hid, if those were asked for.
        excused: The gold labels that a decision takes out of the figures that were asked for.
    """

    request: Request
    board: Leaderboard
    checks: Sequence[Check] = ()
    baseline: ModelScores | None = None
    refusal: str | None = None
    answer: Sequence[str] = ()
    warnings: Sequence[str] = ()
    whole_text: Redaction | None = None
    new_leaks: Mapping[str, Sequence[NewLeak]] = field(default_factory=dict)
    sensitivity: Sensitivity | None = None
    excused: Sequence[str] = ()

    @property
    def failed(self) -> str | None:
        """Why the command exits 1, if it does."""
        failures = [check.message for check in self.checks if not check.passed]
        return self.refusal or "; ".join(failures) or None


class _OtherGold(Exception):
    """Its message says how the models' gold differs."""


def refused(to_score: ModelsToScore, request: Request, reason: str) -> Outcome:
    return Outcome(request, _board(to_score, request, []), refusal=reason)


def _board(to_score: ModelsToScore, request: Request, scores: Iterable[ModelScores]) -> Leaderboard:
    mapping, names = to_score.mapping, to_score.names
    return ranked(mapping, names, scores, request.method, request.ranking, needs_mapping=request.needs_mapping)


def score(to_score: ModelsToScore, request: Request, say: Say) -> Outcome:
    """Raises IncompleteMapping while issues block something that was asked for."""
    try:
        board, baseline = _rank(to_score, request, say)
    except _OtherGold as difference:
        return refused(to_score, request, str(difference))

    leader = board.models[0]
    whole_text = whole_text_scores(leader.redaction) if leader.redaction else None
    outcome = Outcome(
        request,
        board,
        baseline=baseline,
        answer=answer(board, to_score.mapping),
        warnings=warnings(to_score, board, whole_text, request.needs_mapping),
        whole_text=whole_text,
        excused=_excused(to_score, request),
    )
    if request.sensitivity:
        from presidio_map.scoring.sensitivity import sensitivity

        outcome = replace(outcome, sensitivity=sensitivity(to_score.mapping, board))
    outcome = _with_checks(outcome, to_score)
    return replace(outcome, checks=on_their_grounds(outcome.checks, to_score, request))


def _excused(to_score: ModelsToScore, request: Request) -> list[str]:
    labels = set(excused_gold(to_score.shown) if request.method.redaction else ())
    if request.needs_mapping and not request.method.unmapped:
        for name in to_score.names:
            labels.update(label for label, gold in to_score.mapping.model(name).gold.items() if gold.is_silenced)
    return sorted(labels)


def _require_same_gold(difference: str | None) -> None:
    if difference:
        raise _OtherGold(difference)


def _rank(to_score: ModelsToScore, request: Request, say: Say) -> tuple[Leaderboard, ModelScores | None]:
    """The leaderboard, and the baseline's scores."""
    is_typed = _has_typed_scores(to_score, request)
    shown = {model.name: measure(model, request, is_typed, say) for model in to_score.shown}

    baseline = None
    compared = dict(shown)
    if to_score.baseline:
        baseline = measure(to_score.baseline, request.for_baseline, is_typed, lambda remark: None)
        compared[to_score.baseline_title] = baseline
    if is_typed:
        _require_same_gold(span_difference(compared, request.method))
    _require_same_gold(redaction_difference(compared))

    board = _board(to_score, request, shown.values())
    if request.intervals:
        board = _with_intervals(board, request)
    return board, baseline


def _has_typed_scores(to_score: ModelsToScore, request: Request) -> bool:
    """The scores that depend on the mapping. A scorecard for redaction has them beside it only if nothing bars them."""
    level = request.method.level
    if request.needs_mapping:
        to_score.require_settled(level)
    elif not to_score.is_settled(level):
        return False
    projections = {title: model.mapping.model(model.name) for title, model in to_score.by_title.items()}
    difference = token_difference(projections, request.method.unmapped)
    if request.needs_mapping:
        _require_same_gold(difference)
    return difference is None


def _with_intervals(board: Leaderboard, request: Request) -> Leaderboard:
    from presidio_map.scoring.intervals import with_intervals
    from presidio_map.scoring.table import paired

    models = sorted(board.models, key=lambda model: model.model)
    of_matches = {model.model: model.table for model in models if model.table}
    of_masks = {model.model: model.redaction.table for model in models if model.redaction}
    for noun, tables in (("sentences", of_matches), ("documents", of_masks)):
        if tables:
            tables, difference = paired(tables, noun)
            _require_same_gold(difference)
            board = with_intervals(board, tables, request)
    return board


def _with_checks(outcome: Outcome, to_score: ModelsToScore) -> Outcome:
    request, models, baseline = outcome.request, outcome.board.models, outcome.baseline
    everyone = [*models, baseline] if baseline else models
    gates = []
    for gate in request.gates:
        gates += with_known_parts(gate, everyone, to_score.mapping.taxonomy, request.method.unmapped)
    checks = [check_bound(gate, model, gates) for gate in gates if gate.kind is not Bound.DROP for model in models]
    if to_score.baseline is None or baseline is None:
        return replace(outcome, checks=checks)

    rivals = {model.name: model for model in to_score.shown if model is not to_score.baseline}
    rival_scores = [model for model in models if model.model in rivals]
    for gate in gates:
        if gate.kind is not Bound.DROP:
            continue
        for model in rival_scores:
            if not is_comparable(model, gate.figure, baseline.level):
                cause = f"of {model.model} and the baseline {baseline.model}, one predicts only PII"
                raise InputError(cause, f"Compare them with {option('level', 'binary')}.")
            checks.append(check_drop(gate, model, baseline, gates))

    leaks = {}
    if request.no_new_leaks:
        from presidio_map.scoring.redaction.new_leaks import new_leaks

        for model in rival_scores:
            leaks[model.model] = new_leaks(rivals[model.model], to_score.baseline, request)
            checks.append(check_new_leaks(model, baseline.model, len(leaks[model.model])))
    return replace(outcome, checks=checks, new_leaks=leaks)
