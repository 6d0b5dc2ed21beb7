"""The scores that need a model's rows again."""

from __future__ import annotations

from dataclasses import replace

from presidio_map._util.phrases import plural
from presidio_map.core.view import Level
from presidio_map.scoring.bootstrap import Sentences
from presidio_map.scoring.counts import label_tallies, token_scores
from presidio_map.scoring.figures import ModelScores, figures, label_recalls, model_scores
from presidio_map.scoring.leaderboard import at_level, scorable_levels
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.request import DOCUMENT, LABEL, Request
from presidio_map.scoring.settings import Match
from presidio_map.scoring.slices import leaks, recount, slicer
from presidio_map.scoring.spans.batches import Rows
from presidio_map.scoring.spans.tallies import Tallies


def score_rows(scored_model: ModelToScore, request: Request, say: Say) -> tuple[ModelScores, Sentences | None]:
    assert scored_model.rows is not None
    (source, cells), method = scored_model.rows, request.method
    rows, by_spans = Rows(source.results, cells, method.min_score), method.match is not Match.TOKEN
    levels = sorted(
        scorable_levels(scored_model.mapping, scored_model.name), key=lambda level: level is not method.level
    )
    views = [scored_model.mapping.view(scored_model.name, level) for level in levels]
    if method.min_score is not None:
        pairs = recount(rows)
        views = [replace(view, pairs=pairs) for view in views]
    by_level: dict[Level, ModelScores] = {view.level: token_scores(view, method.beta) for view in views}
    scores, labels, sentences = at_level(by_level, method.level), label_tallies(views[0]), None

    if by_spans or request.columns or request.intervals:
        slicers = [slicer(rows, column) for column in request.columns]
        tallies = Tallies(rows, views if by_spans else views[:1], method, slicers, request.intervals)
        if by_spans:
            for view, sums in zip(views, tallies.entities, strict=True):
                it = by_level[view.level]
                by_level[view.level] = model_scores(view, sums.tallies, method.beta, it.ignored, it.detection_recall)
            strays = {side: tallies.strays[side] for side in ("gold", "predicted")}
            scores, labels = replace(at_level(by_level, method.level), stray_spans=strays), tallies.labels.tallies
            remark_on_spans(rows, strays, method.strict_tags, say)
        slices = {
            column: {value: figures(tally, method.beta) for value, tally in sums.tallies.items()}
            for column, sums in zip(request.columns, tallies.slices, strict=True)
        }
        scores = replace(scores, slices=slices or None)
        if request.intervals:
            sentences = Sentences.of(rows.sentence_ids, tallies.entities[0].names, tallies.events)
    documents = leaks(rows, views[0]) if DOCUMENT in request.by else None
    recalls = label_recalls(views[0], labels) if LABEL in request.by else None
    return replace(scores, labels=recalls, documents=documents), sentences


def remark_on_spans(rows: Rows, strays: dict[str, int], is_strict: bool, say: Say) -> None:
    name = rows.results.name
    if not rows.results.has_sentences:
        say(f"{name}: No column tells sentences apart, so a span can run on into the next. See --sentence-column.")
    if spans := " and ".join(plural(number, f"{side} span") for side, number in strays.items() if number):
        done, other = ("Discarded", "") if is_strict else ("Repaired", " --strict-tags discards those.")
        say(f"{name}: {done} {spans} with stray tags, such as an I- that follows no B-.{other}")
