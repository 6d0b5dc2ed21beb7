"""The scores that need a model's rows again."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.view import View
from presidio_map.scoring.bootstrap import Sentences
from presidio_map.scoring.counts import label_tallies, token_scores
from presidio_map.scoring.documents import unit_numbers
from presidio_map.scoring.figures import figures, label_recalls, typed_scores
from presidio_map.scoring.leaderboard import at_level, scorable_levels
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.part_intervals import with_part_intervals
from presidio_map.scoring.request import DOCUMENT, LABEL, Request
from presidio_map.scoring.results import Figures, ModelScores
from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.slices import leaks, slicer_for
from presidio_map.scoring.spans.model import Slicer
from presidio_map.scoring.spans.open import open_rows
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.spans.tallies import OutcomeCounts, Tallies
from presidio_map.scoring.sums import Tally


def score_rows(model: ModelToScore, request: Request, say: Say) -> tuple[ModelScores, Sentences | None]:
    """The model's scores and, if intervals were asked for, its outcomes by sentence. Its parts have their intervals."""
    method = request.method
    rows = open_rows(model, method)
    views = _views(model, method)
    if method.has_thresholds:
        counts = rows.counts()
        views = [view.recounted(counts, rows.cells) for view in views]
    view = views[0]

    by_spans = method.match is not Match.TOKEN
    slicers = {column: slicer_for(rows.dataset, rows.cells, column) for column in request.columns}
    tallies = None
    if by_spans or slicers or request.intervals:
        tallies = Tallies(rows, views if by_spans else [view], list(slicers.values()), request.intervals)

    if tallies and by_spans:
        scores, labels = _span_scores(rows, views, tallies), tallies.labels.tallies
        remark_on_spans(rows, say)
    else:
        by_level = {one.level: token_scores(one, method.beta) for one in views}
        scores, labels = at_level(by_level, method.level), label_tallies(view)

    if tallies and slicers:
        slices = {}
        for column, sums in zip(slicers, tallies.slices, strict=True):
            slices[column] = _slice_figures(slicers[column], sums, method.beta)
        scores = replace(scores, slices=slices)
    if DOCUMENT in request.by:
        scores = replace(scores, documents=leaks(rows, view))
    if LABEL in request.by:
        scores = replace(scores, labels=label_recalls(view, labels))
    if tallies and request.intervals:
        records = rows.sentences()
        sentences = Sentences.of(records["id"], tallies.entities[0].names, tallies.events)
        sentences = replace(sentences, units=unit_numbers(records))
        return with_part_intervals(scores, tallies, sentences, request), sentences
    return scores, None


def _views(model: ModelToScore, method: Method) -> list[View]:
    """One for each level that the model can be scored at. That of the method comes first."""
    levels = scorable_levels(model.mapping, model.name)
    levels = sorted(levels, key=lambda level: level is not method.level)
    return [model.mapping.view(model.name, level) for level in levels]


def _span_scores(rows: Rows, views: list[View], tallies: Tallies) -> ModelScores:
    """What is ignored and what is detected are counted in tokens, even here."""
    beta = rows.method.beta
    by_level = {}
    for view, sums in zip(views, tallies.entities, strict=True):
        by_tokens = token_scores(view, beta)
        by_level[view.level] = typed_scores(view, sums.tallies, beta, by_tokens.ignored, by_tokens.sums.detection)
    scores = at_level(by_level, rows.method.level)
    warnings = (*scores.warnings, *_mostly_outside(rows, scores.model, tallies))
    return replace(scores, stray_spans=dict(rows.strays), warnings=warnings)


def _mostly_outside(rows: Rows, model: str, tallies: Tallies) -> list[str]:
    if 2 * tallies.length_outside <= tallies.length_predicted:
        return []
    share = tallies.length_outside / tallies.length_predicted
    units = "characters" if rows.dataset.is_spans else "tokens"
    stricter = option("min_iou", 0.5)
    if rows.method.match is not Match.PAIRED:
        stricter = f"{option('match', 'paired')} and {stricter}"
    return [
        f"{share:.0%} of the {units} that {model} predicts lie outside the gold. "
        f"Under {option('match', rows.method.match.value)} a prediction is a hit however far it overshoots, "
        f"so check its score with {stricter}."
    ]


def _slice_figures(column: Slicer, sums: OutcomeCounts, beta: float) -> Mapping[str, Figures]:
    by_value = {}
    for value, tally in sums.tallies.items():
        if column.of_gold_spans:  # a false alarm has no such field, so only recall is known
            by_value[value] = replace(figures(Tally(tally.gold, tally.found), beta), fp=None, f=None)
        else:
            by_value[value] = figures(tally, beta)
    return by_value


def remark_on_spans(rows: Rows, say: Say) -> None:
    """Call it once the spans have been read."""
    name = rows.dataset.name
    if not rows.dataset.has_sentences:
        see = option("sentence_column")
        say(f"{name}: No column tells sentences apart, so a span can run on into the next. See {see}.")
    strays = " and ".join(plural(number, f"{side} span") for side, number in rows.strays.items() if number)
    if not strays:
        return
    which = f"{strays} with stray tags, such as an I- that follows no B-"
    if rows.method.strict_tags:
        say(f"{name}: Discarded {which}.")
    else:
        say(f"{name}: Repaired {which}. {option('strict_tags', True)} discards those.")
