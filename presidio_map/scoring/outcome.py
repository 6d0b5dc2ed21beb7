"""All of `score`: the ranking, the intervals and the gates. Polars and numpy come in only if rows are read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from presidio_map.errors import InputError
from presidio_map.scoring.counts import label_tallies
from presidio_map.scoring.figures import ModelScores, label_recalls
from presidio_map.scoring.gates import FLOOR, Check, check_drop, check_floor
from presidio_map.scoring.leaderboard import Leaderboard, describe_gaps, gold_difference, leaderboard, ranked
from presidio_map.scoring.models import ModelsToScore, ModelToScore, Say
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.settings import Match

if TYPE_CHECKING:
    from presidio_map.scoring.bootstrap import Sentences


@dataclass(frozen=True)
class Outcome:
    """With a `refusal`, the board has no models."""

    request: Request
    board: Leaderboard
    checks: Sequence[Check] = ()
    baseline: ModelScores | None = None
    refusal: str | None = None

    @property
    def failed(self) -> str | None:
        """Why the command exits 1, if it does."""
        return self.refusal or "; ".join(check.message for check in self.checks if not check.passed) or None


def refused(to_score: ModelsToScore, request: Request, reason: str) -> Outcome:
    return Outcome(request, ranked(to_score.mapping, to_score.names, [], request.method), refusal=reason)


def score(to_score: ModelsToScore, request: Request, say: Say) -> Outcome:
    """Raises IncompleteMapping while issues block."""
    to_score.require_settled(request.method.level)
    for caveat in to_score.mapping.caveats(*to_score.names):
        say(caveat)
    titled = {it.name: it for it in to_score.shown}
    if to_score.baseline:
        titled[f"the baseline {to_score.baseline.name}"] = to_score.baseline
    if difference := gold_difference({title: it.mapping.model(it.name) for title, it in titled.items()}):
        return refused(to_score, request, difference)

    scored = {it.name: _score_one(it, request, say) for it in to_score.shown}
    models = {name: scores for name, (scores, _) in scored.items()}
    baseline = _score_one(to_score.baseline, Request(request.method), lambda _: None)[0] if to_score.baseline else None
    if difference := _span_difference(models | ({[*titled][-1]: baseline} if baseline else {}), request):
        return refused(to_score, request, difference)
    board = ranked(to_score.mapping, to_score.names, models.values(), request.method)
    if request.intervals:
        from presidio_map.scoring.bootstrap import pair_up, with_intervals

        sentences, difference = pair_up({name: it for name, (_, it) in sorted(scored.items()) if it})
        if difference:
            return refused(to_score, request, difference)
        board = replace(board, models=tuple(with_intervals(board, sentences, request.samples, request.seed)))
    return Outcome(request, board, _checks(to_score, request, board, baseline, say), baseline)


def _score_one(scored_model: ModelToScore, request: Request, say: Say) -> tuple[ModelScores, Sentences | None]:
    if request.need_of_rows:
        from presidio_map.scoring.rescoring import score_rows

        return score_rows(scored_model, request, say)
    (scores,) = leaderboard(scored_model.mapping, [scored_model.name], request.method.level, request.method.beta).models
    view = scored_model.mapping.view(scored_model.name, scores.level)
    return replace(scores, labels=label_recalls(view, label_tallies(view)) if LABEL in request.by else None), None


def _span_difference(models: Mapping[str, ModelScores], request: Request) -> str | None:
    """The same gold tokens can be cut into other spans: by tags in one file, and by none in another."""
    if request.method.match is Match.TOKEN:
        return None
    if len({it.level for it in models.values()}) > 1 and not request.method.merge_adjacent:
        return describe_gaps({name: {"all": it.tp + it.fn} for name, it in models.items()}, "spans")
    alike = {name: it for name, it in models.items() if it.level is request.method.level} or models
    counts = {name: {key: it.tp + it.fn for key, it in model.entities.items()} for name, model in alike.items()}
    return describe_gaps(counts, "spans")


def _checks(
    to_score: ModelsToScore, request: Request, board: Leaderboard, baseline: ModelScores | None, say: Say
) -> list[Check]:
    models = [*board.models, *([baseline] if baseline else [])]
    entities = dict.fromkeys([*board.entities, *(name for model in models for name in model.entities)])
    gates = [gate.among(entities, to_score.mapping.taxonomy) for gate in request.gates]
    checks = [check_floor(gate, model) for gate in gates if gate.option == FLOOR for model in board.models]
    if baseline is None:
        return checks
    itself = [it.name for it in to_score.shown if it is to_score.baseline]
    rivals = [model for model in board.models if model.model not in itself]
    if not rivals:
        say(f"The baseline {baseline.model} is the only model, so it is compared with itself.")
    if other := next((model for model in rivals if model.level is not baseline.level), None):
        cause = f"of {other.model} and the baseline {baseline.model}, one predicts only PII"
        raise InputError(cause, "Compare them with --level binary.")
    drops = (gate for gate in gates if gate.option != FLOOR)
    return checks + [check_drop(gate, model, baseline) for gate in drops for model in rivals or board.models]
