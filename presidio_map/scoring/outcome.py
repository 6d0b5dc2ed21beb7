"""All of `score`: the ranking, the intervals and the gates. Polars and numpy come in only if rows are read."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from presidio_map._util.caller import job, option
from presidio_map.errors import InputError
from presidio_map.scoring.answer import answer
from presidio_map.scoring.checks import (
    Check,
    check_bound,
    check_drop,
    check_new_leaks,
    on_their_grounds,
    with_known_parts,
)
from presidio_map.scoring.counts import label_tallies
from presidio_map.scoring.figure_table import REDACTION
from presidio_map.scoring.gates import Bound, Gate
from presidio_map.scoring.leaderboard import Leaderboard, is_comparable, ranked, scores_from_counts
from presidio_map.scoring.models import ModelsToScore, ModelToScore, Say
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import (
    ModelScores,
    Redaction,
    Timing,
    label_recalls,
    redaction_scores,
    untyped_scores,
    whole_text_scores,
)
from presidio_map.scoring.same_gold import redaction_difference, span_difference, token_difference
from presidio_map.scoring.sensitivity import Sensitivity, sensitivity
from presidio_map.scoring.sums import DOCUMENT, LABEL
from presidio_map.scoring.warnings import excused_gold, warnings
from presidio_map.taxonomy.hierarchy import fold

if TYPE_CHECKING:
    from presidio_map.scoring.redaction.new_leaks import NewLeak


@dataclass(frozen=True)
class Outcome:
    """With a `refusal`, the board has no models.

    Attributes:
        answer: The sentences that open the scores.
        warnings: Sentences on what may make the ranking misleading.
        whole_text: Under redaction, what masking every character would score.
        new_leaks: By model, the spans that it exposes and the baseline hid, if those were asked for.
        excused: The gold labels that a decision takes out of the figures that were asked for.
        idle_gates: On one of many datasets, the gates on something that its gold doesn't annotate.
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
    idle_gates: Sequence[str] = ()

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


def _gated(to_score: ModelsToScore, request: Request) -> list[str]:
    """A setup is what would be deployed, so the gates are for it, and for other models only if they are named."""
    setups = [setup for setup in to_score.mapping.decisions.setups if setup.name in request.setup]
    if {setup.name for setup in setups} <= {request.baseline}:
        return to_score.names
    members = {model for setup in setups for model in setup.models}
    return [*request.setup, *(name for name in request.model if name not in members)]


def _on_own_parts(gate: Gate, models: Sequence[ModelScores], to_score: ModelsToScore, request: Request) -> list[Gate]:
    """Across datasets, a gate on an entity holds each one's own labels for it, and none where it has none."""
    mapping = to_score.mapping
    if request.is_one_of_many and gate.part is not None and gate.field in (None, LABEL):
        entity = mapping.taxonomy.find(gate.part)
        labels = [
            label
            for label, own in mapping.model(to_score.names[0]).gold.items()
            if fold(label) == fold(gate.part) or (entity and own.entity and entity.name in own.entity.path)
        ]
        if not labels or gate.figure.group in REDACTION:
            return [replace(gate, spellings=tuple(labels))] if labels else []
    return with_known_parts(gate, models, mapping.taxonomy, request.method.unmapped)


def _with_checks(outcome: Outcome, to_score: ModelsToScore) -> Outcome:
    request, models, baseline = outcome.request, outcome.board.models, outcome.baseline
    everyone = [*models, baseline] if baseline else models
    known = {gate: _on_own_parts(gate, everyone, to_score, request) for gate in request.gates}
    gates = [own for each in known.values() for own in each]
    outcome = replace(outcome, idle_gates=[gate.name for gate, own in known.items() if not own])
    gated = _gated(to_score, request)
    models = tuple(model for model in models if model.model in gated)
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


def measure(model: ModelToScore, request: Request, is_typed: bool, say: Say) -> ModelScores:
    """Without `is_typed`, the figures that depend on the mapping are left out."""
    scores = _typed(model, request.typed_part, say) if is_typed else untyped_scores(model.name, request.method.level)
    if request.method.redaction or DOCUMENT in request.by:
        scores = _with_masking(scores, model, request, say)
    speed = _timing(model, request)
    return replace(scores, timing=speed, warnings=(*scores.warnings, *_untimed(model, speed)))


def _typed(model: ModelToScore, request: Request, say: Say) -> ModelScores:
    if request.need_of_rows:
        from presidio_map.scoring.spans.tallies import score_rows

        return score_rows(model, request, say)
    scores = scores_from_counts(model.mapping, model.name, request.method.level, request.method.beta)
    if LABEL in request.by:
        view = model.mapping.view(model.name, scores.level)
        scores = replace(scores, labels=label_recalls(view, label_tallies(view)))
    return scores


def _with_masking(scores: ModelScores, model: ModelToScore, request: Request, say: Say) -> ModelScores:
    from presidio_map.scoring.intervals import variant_changes
    from presidio_map.scoring.redaction.scorecard import leaks_of, masking_table, remark_on_gold

    if request.method.redaction:
        table = masking_table(model, request.method, request.columns)
        remark_on_gold(model, say)
        card = replace(redaction_scores(table), variants=variant_changes(table, request) or None)
        return replace(scores, redaction=card)
    if not model.dataset.has_sentences:
        cause = f"has no column that tells documents apart, which {option('by', 'document')} needs"
        raise InputError(cause, f"Name one with {option('sentence_column')}.", file=model.dataset.name)
    return replace(scores, documents=leaks_of(masking_table(model, request.method), request.intervals))


def _untimed(model: ModelToScore, speed: Timing | None) -> list[str]:
    """The documents with no time may be just those that took too long."""
    if speed is None or model.rows is None:
        return []
    documents = sum(batch.documents.height for batch in model.rows[0].results.span_batches())
    if documents == speed.documents:
        return []
    return [
        f"The speed of {model.name} rests on {speed.documents:,} of {documents:,} documents: the rest have no time."
    ]


def _timing(model: ModelToScore, request: Request) -> Timing | None:
    if model.rows is None:
        return None
    from presidio_map.scoring.timing import SECONDS, timing

    dataset = model.rows[0].results
    speed = timing(dataset)
    if speed is None and request.needs_timing:
        cause = f"gives no time for its documents, under `{SECONDS}`, so it has no figures of speed"
        raise InputError(cause, f"{job('run')} records those.", file=dataset.name)
    return speed
