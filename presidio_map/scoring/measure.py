"""Scores one model, by each of the scorers that a request needs."""

from __future__ import annotations

from dataclasses import replace

from presidio_map._util.caller import job, option
from presidio_map.errors import InputError
from presidio_map.scoring.counts import label_tallies
from presidio_map.scoring.figures import label_recalls, redaction_scores, untyped_scores
from presidio_map.scoring.leaderboard import scores_from_counts
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import ModelScores, Timing
from presidio_map.scoring.sums import DOCUMENT, LABEL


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
    from presidio_map.scoring.redaction.scorecard import leaks_of, masking_table, remark_on_gold

    if request.method.redaction:
        table = masking_table(model, request.method, request.columns)
        remark_on_gold(model, say)
        return replace(scores, redaction=redaction_scores(table))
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
