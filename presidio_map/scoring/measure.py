"""Scores one model, by each of the scorers that a request needs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from presidio_map._util.caller import job
from presidio_map.errors import InputError
from presidio_map.scoring.counts import label_tallies
from presidio_map.scoring.figures import label_recalls, redaction_scores, untyped_scores
from presidio_map.scoring.leaderboard import scores_from_counts
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.request import LABEL, Request
from presidio_map.scoring.results import ModelScores, Timing

if TYPE_CHECKING:
    from presidio_map.scoring.bootstrap import Sentences
    from presidio_map.scoring.redaction.scorecard import Scorecard


@dataclass(frozen=True)
class Measured:
    """A model's scores, and the sums by sentence or document that its intervals are drawn from."""

    scores: ModelScores
    sentences: Sentences | None
    scorecard: Scorecard | None


def measure(model: ModelToScore, request: Request, is_typed: bool, say: Say) -> Measured:
    """Without `is_typed`, the figures that depend on the mapping are left out."""
    if is_typed:
        scores, sentences = _typed(model, request.typed_part, say)
    else:
        scores, sentences = untyped_scores(model.name, request.method.level), None

    card = None
    if request.method.redaction:
        from presidio_map.scoring.redaction.scorecard import scorecard

        card = scorecard(model, request, say)
        scores = replace(scores, redaction=redaction_scores(card.total, card.labels, card.slices))
    speed = _timing(model, request)
    scores = replace(scores, timing=speed, warnings=(*scores.warnings, *_untimed(model, speed)))
    return Measured(scores, sentences, card)


def _typed(model: ModelToScore, request: Request, say: Say) -> tuple[ModelScores, Sentences | None]:
    if request.need_of_rows:
        from presidio_map.scoring.rescoring import score_rows

        return score_rows(model, request, say)
    scores = scores_from_counts(model.mapping, model.name, request.method.level, request.method.beta)
    if LABEL in request.by:
        view = model.mapping.view(model.name, scores.level)
        scores = replace(scores, labels=label_recalls(view, label_tallies(view)))
    return scores, None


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
