"""All of `score`: the ranking, the intervals and the gates. Polars and numpy come in only if rows are read."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from presidio_map.errors import InputError
from presidio_map.scoring.entrants import Entrant, Lineup, Say
from presidio_map.scoring.figures import ModelScores, label_recalls
from presidio_map.scoring.gates import FLOOR, Check, check_drop, check_floor
from presidio_map.scoring.leaderboard import Leaderboard, describe_gaps, gold_difference, leaderboard, ranked
from presidio_map.scoring.method import Match
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.tokens import label_tallies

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


def refused(lineup: Lineup, request: Request, reason: str) -> Outcome:
    return Outcome(request, ranked(lineup.audit, lineup.names, [], request.method), refusal=reason)


def score(lineup: Lineup, request: Request, say: Say) -> Outcome:
    """Raises IncompleteMapping while issues block."""
    lineup.require_settled(request.method.level)
    for caveat in lineup.audit.caveats(*lineup.names):
        say(caveat)
    titled = {it.name: it for it in lineup.shown}
    if lineup.baseline:
        titled[f"the baseline {lineup.baseline.name}"] = lineup.baseline
    if difference := gold_difference({title: it.audit.model(it.name) for title, it in titled.items()}):
        return refused(lineup, request, difference)

    scored = {it.name: _score_one(it, request, say) for it in lineup.shown}
    models = {name: scores for name, (scores, _) in scored.items()}
    baseline = _score_one(lineup.baseline, Request(request.method), lambda _: None)[0] if lineup.baseline else None
    if difference := _span_difference(models | ({[*titled][-1]: baseline} if baseline else {}), request):
        return refused(lineup, request, difference)
    board = ranked(lineup.audit, lineup.names, models.values(), request.method)
    if request.intervals:
        from presidio_map.scoring.bootstrap import pair_up, with_intervals

        sentences, difference = pair_up({name: it for name, (_, it) in sorted(scored.items()) if it})
        if difference:
            return refused(lineup, request, difference)
        board = replace(board, models=tuple(with_intervals(board, sentences, request.samples, request.seed)))
    return Outcome(request, board, _checks(lineup, request, board, baseline, say), baseline)


def _score_one(entrant: Entrant, request: Request, say: Say) -> tuple[ModelScores, Sentences | None]:
    if request.need_of_rows:
        from presidio_map.scoring.rescoring import score_rows

        return score_rows(entrant, request, say)
    (scores,) = leaderboard(entrant.audit, [entrant.name], request.method.level, request.method.beta).models
    view = entrant.audit.view(entrant.name, scores.level)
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
    lineup: Lineup, request: Request, board: Leaderboard, baseline: ModelScores | None, say: Say
) -> list[Check]:
    models = [*board.models, *([baseline] if baseline else [])]
    entities = dict.fromkeys([*board.entities, *(name for model in models for name in model.entities)])
    gates = [gate.among(entities, lineup.audit.taxonomy) for gate in request.gates]
    checks = [check_floor(gate, model) for gate in gates if gate.option == FLOOR for model in board.models]
    if baseline is None:
        return checks
    itself = [it.name for it in lineup.shown if it is lineup.baseline]
    rivals = [model for model in board.models if model.model not in itself]
    if not rivals:
        say(f"The baseline {baseline.model} is the only model, so it is compared with itself.")
    if other := next((model for model in rivals if model.level is not baseline.level), None):
        cause = f"of {other.model} and the baseline {baseline.model}, one predicts only PII"
        raise InputError(cause, "Compare them with --level binary.")
    drops = (gate for gate in gates if gate.option != FLOOR)
    return checks + [check_drop(gate, model, baseline) for gate in drops for model in rivals or board.models]
