"""The scores that need a model's rows again. One pass over the rows adds up all that was asked of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.view import Level, View
from presidio_map.scoring.counts import label_tallies, token_scores
from presidio_map.scoring.leaderboard import at_level, scorable_levels
from presidio_map.scoring.models import ModelToScore, Say
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import Figures, ModelScores, figures, label_recalls, typed_scores
from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.slices import slicer_for
from presidio_map.scoring.spans.arrays import Batch, CodedView, LabelledTokens, Origins, Slicer
from presidio_map.scoring.spans.matching import Matching, match_spans
from presidio_map.scoring.spans.offset_rows import OffsetRows
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.spans.table_rows import TableRows
from presidio_map.scoring.sums import ALL, DETECTION, ENTITY, LABEL, Part, Tally
from presidio_map.scoring.table import SumTable, added_up, unit_numbers
from presidio_map.spans.ranges import Array

_NOWHERE = "\0nowhere"


def open_rows(model: ModelToScore, method: Method) -> Rows:
    kind = OffsetRows if model.dataset.is_spans else TableRows
    return kind(model.dataset, model.cells, method)


class _Hits(NamedTuple):
    """Spans or tokens of one side: each one's row in `origins`, its entity's code, and whether it is a hit."""

    origins: Origins
    row: Array
    entity: Array
    is_hit: Array


class _Tallies:
    """Builds a table of tallies. Without `by_sentence`, the whole file is one document."""

    def __init__(self, by_sentence: bool) -> None:
        self._by_sentence = by_sentence
        self._parts: list[Part] = []
        self._firsts: dict[str, int] = {}  # the place of each field's first value among the parts
        self._frames: list[pl.DataFrame] = []

    def add_field(self, field: str, values: Sequence[str]) -> None:
        """A code just past the last value stands for none, and is counted under a part that nothing reads."""
        self._firsts[field] = len(self._parts)
        self._parts += [(field, value) for value in values]
        self._parts.append((_NOWHERE, field))

    def add(self, field: str, gold: tuple[_Hits, Array], predicted: tuple[_Hits, Array] | None = None) -> None:
        """Each side comes with the code of each hit's value of this field."""
        for side, (every, hit) in ((gold, ("gold", "found")), (predicted, ("predicted", "correct"))):
            if side is not None:
                sums = self._sums(*side).rename({"every": every, "hit": hit})
                self._frames.append(
                    sums.with_columns(pl.col("part") + self._firsts[field]).cast(
                        pl.UInt32 if self._by_sentence else pl.Int64
                    )
                )

    def _sums(self, hits: _Hits, codes: Array) -> pl.DataFrame:
        weight = None if hits.origins.weight is None else hits.origins.weight[hits.row]
        if not self._by_sentence:
            cells = np.bincount(2 * codes.astype(np.int64) + hits.is_hit, weight, 2 * len(self._parts))
            missed, hit = cells.astype(np.int64).reshape(-1, 2).T
            used = np.flatnonzero(missed + hit)
            return pl.DataFrame(
                {"document": np.zeros_like(used), "part": used, "every": (missed + hit)[used], "hit": hit[used]}
            )
        every = np.ones(len(codes), np.int64) if weight is None else weight
        columns = {"document": hits.origins.sentence[hits.row], "part": codes.astype(np.int64)}
        return added_up(pl.DataFrame(columns | {"every": every, "hit": every * hits.is_hit}))

    def table(self, documents: pl.DataFrame) -> SumTable:
        schema = dict.fromkeys(("document", "part", *Tally._fields), pl.UInt32)
        rows = pl.concat([pl.DataFrame(schema=schema), *self._frames], how="diagonal_relaxed").fill_null(0)
        entities = [place for place, (field, _) in enumerate(self._parts) if field == ENTITY]
        of_all = rows.filter(pl.col("part").is_in(entities)).with_columns(
            part=pl.lit(len(self._parts), rows["part"].dtype)
        )
        return SumTable(Tally, [*self._parts, ALL], added_up(pl.concat([rows, of_all])), documents)


class _Pass:
    """Has tallies by entity for each view. All else is about the first view.

    Where any touch is a hit, `length_predicted` is what the predictions hold, in characters or tokens, and
    `length_outside` how much of that is in no gold span.
    """

    def __init__(self, rows: Rows, views: Sequence[View], slicers: Mapping[str, Slicer], by_sentence: bool) -> None:
        self._method, self._slicers, self._by_sentence = rows.method, slicers, by_sentence
        self.length_predicted = self.length_outside = 0
        coded = [rows.coded(view) for view in views]
        tallies = [_Tallies(by_sentence and view is coded[0]) for view in coded]
        for own, view, uncoded in zip(tallies, coded, views, strict=True):
            own.add_field(ENTITY, [*view.names, *(name for name in uncoded.entities if name not in view.names)])
        tallies[0].add_field(DETECTION[0], [DETECTION[1]])
        tallies[0].add_field(LABEL, rows.gold.labels)
        for field, slicer in slicers.items():
            tallies[0].add_field(field, slicer.values)

        for batch in rows.batches(list(slicers.values())):
            for own, view in zip(tallies, coded, strict=True):
                self._add(batch, view, own, is_first=own is tallies[0])

        documents = pl.DataFrame()
        if by_sentence:
            records = rows.sentences()
            documents = records.select(pl.col("id").cast(pl.String).fill_null(""), unit=unit_numbers(records))
        self.tables = [own.table(documents) for own in tallies]

    def _add(self, batch: Batch, view: CodedView, tallies: _Tallies, is_first: bool) -> None:
        if self._method.match is Match.TOKEN:
            tokens = batch.tokens(view)
            gold, predicted = _token_hits(tokens, view)
            labelled = gold, tokens.gold[gold.row]
        else:
            matching = match_spans(batch, view, self._method)
            gold = _Hits(batch.origins, matching.gold.spans.row, matching.gold.spans.entity, matching.is_found)
            predicted = _Hits(
                batch.origins, matching.predicted.spans.row, matching.predicted.spans.entity, matching.is_right
            )
            parts = matching.gold.parts
            labelled = (
                _Hits(batch.origins, parts.row, parts.entity, matching.is_found[matching.gold.owner]),
                parts.label,
            )
            if is_first:
                self._add_lengths(matching)

        tallies.add(ENTITY, (gold, gold.entity), (predicted, predicted.entity))
        if not is_first:
            return
        tallies.add(LABEL, labelled)
        for field, codes in zip(self._slicers, gold.origins.slices, strict=True):
            tallies.add(field, (gold, codes[gold.row]), (predicted, codes[predicted.row]))
        if self._by_sentence:
            gold, detected = _detection_hits(batch.tokens(view), view)
            tallies.add(DETECTION[0], (gold, gold.entity), (detected, detected.entity))

    def _add_lengths(self, matching: Matching) -> None:
        if self._method.match is Match.EXACT or self._method.min_iou:
            return
        gold, predicted = matching.gold.spans.union(), matching.predicted.spans.union()
        self.length_predicted += int(predicted.length.sum())
        self.length_outside += int((predicted - gold).length.sum())


def _token_hits(tokens: LabelledTokens, view: CodedView) -> tuple[_Hits, _Hits]:
    gold, predicted = view.token_entities(tokens)

    def hits(entity: Array) -> _Hits:
        rows = np.flatnonzero(entity)
        return _Hits(tokens.origins, rows, entity[rows], (gold == predicted)[rows])

    return hits(gold), hits(predicted)


def _detection_hits(tokens: LabelledTokens, view: CodedView) -> tuple[_Hits, _Hits]:
    """Whether each gold token is under a prediction of any label, and whether each token under one is gold."""
    is_gold = view.gold.take(tokens.gold) != 0
    gold = np.flatnonzero(is_gold)
    detected = np.flatnonzero(tokens.is_detected & ~view.is_excluded.take(tokens.gold))
    gold_hits = _Hits(tokens.origins, gold, np.zeros_like(gold), tokens.is_detected[gold])
    return gold_hits, _Hits(tokens.origins, detected, np.zeros_like(detected), is_gold[detected])


def score_rows(model: ModelToScore, request: Request, say: Say) -> ModelScores:
    method = request.method
    rows = open_rows(model, method)
    levels = sorted(scorable_levels(model.mapping, model.name), key=lambda level: level is not method.level)
    views = [model.mapping.view(model.name, level) for level in levels]
    if method.has_thresholds:
        counts = rows.counts()
        views = [view.recounted(counts, rows.cells) for view in views]

    by_level = {view.level: token_scores(view, method.beta) for view in views}
    scores, labels = at_level(by_level, method.level), label_tallies(views[0])
    by_spans = method.match is not Match.TOKEN
    slicers = {column: slicer_for(rows.dataset, rows.cells, column) for column in request.columns}
    if by_spans or slicers or request.intervals:
        done = _Pass(rows, views if by_spans else views[:1], slicers, request.intervals)
        table = done.tables[0]
        if by_spans:
            scores, labels = _span_scores(rows, views, by_level, done), table.totals(LABEL)
            remark_on_spans(rows, say)
        slices = {field: _slice_figures(slicer, table.totals(field), method.beta) for field, slicer in slicers.items()}
        scores = replace(scores, slices=slices or None, table=table if request.intervals else None)
    return replace(scores, labels=label_recalls(views[0], labels)) if LABEL in request.by else scores


def _span_scores(rows: Rows, views: list[View], by_tokens: Mapping[Level, ModelScores], done: _Pass) -> ModelScores:
    """What is ignored and what is detected are counted in tokens, even here."""
    by_level = {}
    for view, table in zip(views, done.tables, strict=True):
        sums = by_tokens[view.level].sums
        by_level[view.level] = typed_scores(view, table.totals(ENTITY), sums.beta, sums.ignored, sums.detection)
    scores = at_level(by_level, rows.method.level)
    return replace(scores, stray_spans=dict(rows.strays), warnings=tuple(_mostly_outside(rows, scores.model, done)))


def _mostly_outside(rows: Rows, model: str, done: _Pass) -> list[str]:
    if 2 * done.length_outside <= done.length_predicted:
        return []
    share = done.length_outside / done.length_predicted
    units = "characters" if rows.dataset.is_spans else "tokens"
    stricter = option("min_iou", 0.5)
    if rows.method.match is not Match.PAIRED:
        stricter = f"{option('match', 'paired')} and {stricter}"
    return [
        f"{share:.0%} of the {units} that {model} predicts lie outside the gold. "
        f"Under {option('match', rows.method.match.value)} a prediction is a hit however far it overshoots, "
        f"so check its score with {stricter}."
    ]


def _slice_figures(column: Slicer, tallies: Mapping[str, Tally], beta: float) -> Mapping[str, Figures]:
    by_value = {}
    for value, tally in tallies.items():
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
