"""Finds a model's mistakes in two passes over its rows: first their places, and then their words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.mistakes.listing import KINDS, Against, Mistakes, commonest_first, count_kinds
from presidio_map.scoring.mistakes.passages import PASSAGE_SCHEMA, batch_passages, passages
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import JudgedBatch, judged_batches
from presidio_map.scoring.settings import Match, Method, MistakeKind
from presidio_map.scoring.spans.arrays import Batch, CodedView
from presidio_map.scoring.spans.matching import NO_PARTNER, Agreement, closest_predictions, largest_pairing, match_spans
from presidio_map.scoring.spans.rows import Rows
from presidio_map.spans.ranges import Array, Ranges, opens_run

_SAME_MISTAKE = ("start", "end", "gold", "predicted")


def wrong_units(rows: Rows, view: View, entities: pl.Enum) -> Iterator[pl.DataFrame]:
    """A row for each token or span that is wrong: its `start` and `end`, and the entities `gold` and `predicted`.

    `mistake` numbers the mistakes in order of place. A mistake is one span or a run of tokens, and is in one frame.
    """
    coded = rows.coded(view)
    names = pl.Series(coded.names, dtype=entities)
    schema = {"start": pl.Int64(), "end": pl.Int64(), "gold": entities, "predicted": entities, "mistake": pl.UInt32()}
    yield pl.DataFrame(schema=schema)  # so that there is a frame even if no row has a label
    mistakes_before = 0
    for batch in rows.batches():
        if rows.method.match is Match.TOKEN:
            units = _wrong_tokens(batch, coded)
        else:
            units = pl.concat(_wrong_spans(batch, coded, rows.method)).sort(_SAME_MISTAKE)
        yield units.select(
            "start",
            "end",
            gold=names.gather(units["gold"]),
            predicted=names.gather(units["predicted"]),
            mistake=pl.col("opens").cum_sum() + mistakes_before,
        )
        mistakes_before += int(units["opens"].sum())


def _units(places: Ranges, gold: Array, predicted: Array, opens: Array) -> pl.DataFrame:
    columns = {"start": places.start, "end": places.end, "gold": gold, "predicted": predicted, "opens": opens}
    return pl.DataFrame(columns)


def _wrong_tokens(batch: Batch, view: CodedView) -> pl.DataFrame:
    """Neighbouring tokens of one span that are wrong in one way are one mistake."""
    tokens = batch.tokens(view)
    gold, predicted = view.token_entities(tokens)
    opens = opens_run(gold, predicted)
    opens[1:] |= ~batch.are_neighbours(tokens.end[:-1], tokens.start[1:])
    opens_gold, opens_predicted = batch.span_openers(view)
    opens |= opens_gold & (gold != 0)
    opens |= opens_predicted & (predicted != 0)
    wrong = np.flatnonzero(gold != predicted)
    return _units(Ranges(tokens.start, tokens.end)[wrong], gold[wrong], predicted[wrong], opens[wrong])


def _wrong_spans(batch: Batch, view: CodedView, method: Method) -> Iterator[pl.DataFrame]:
    """A missed span and a wrong prediction that agree in place are one mistake: a confusion."""
    matching = match_spans(batch, view, method)
    missed = matching.gold.spans[~matching.is_found]
    predicted = matching.predicted.spans
    is_false_alarm = ~matching.is_right
    if method.match is Match.OVERLAP:  # one prediction may account for many gold spans
        candidates = np.arange(len(predicted))
        partner, _ = closest_predictions(Agreement(missed, predicted, method, any_entity=True))
    else:
        candidates = np.flatnonzero(is_false_alarm)
        partner = largest_pairing(Agreement(missed, predicted[candidates], method, any_entity=True))
    is_confused = partner != NO_PARTNER
    confused_with = candidates[partner[is_confused]]
    taken_for = np.zeros_like(missed.entity)
    taken_for[is_confused] = predicted.entity[confused_with]
    yield _units(missed, missed.entity, taken_for, opens=np.ones(len(missed), bool))

    is_false_alarm[confused_with] = False
    alarms = predicted[is_false_alarm]
    yield _units(alarms, np.zeros_like(alarms.entity), alarms.entity, opens=np.ones(len(alarms), bool))


class OldMistakes:
    """An older model's wrong units, which those of a newer model are held against, a frame at a time."""

    def __init__(self, frames: Iterable[pl.DataFrame]) -> None:
        self._units = pl.concat(frames, rechunk=True)
        self._remains = np.zeros(self._units.height + 1, bool)  # by the number of the mistake

    def new_among(self, units: pl.DataFrame) -> pl.DataFrame:
        """The mistakes with a part that the older model didn't get wrong in the same way."""
        if units.is_empty():
            return units
        low = self._units["start"].search_sorted(units["start"][0], side="left")
        high = self._units["start"].search_sorted(units["start"][-1], side="right")
        nearby = self._units[low:high]
        still_wrong = nearby.join(units, on=("start", "end", "gold"), how="semi")
        self._remains[still_wrong["mistake"].to_numpy()] = True
        new_parts = units.join(nearby, on=_SAME_MISTAKE, how="anti")
        return units.filter(pl.col("mistake").is_in(new_parts["mistake"].implode()))

    def fixed(self) -> pl.DataFrame:
        """The mistakes with no part that is still wrong, in whatever way. Call it after the last `new_among`."""
        return self._units.filter(~self._remains[self._units["mistake"].to_numpy()])


def whole_mistakes(units: pl.DataFrame) -> pl.DataFrame:
    """A row for each mistake, in order of `start`, with `end`, `gold`, `predicted` and `kind`."""
    number = pl.col("mistake")
    firsts = units.filter(number.ne_missing(number.shift(1)))
    lasts = units.filter(number.ne_missing(number.shift(-1)))
    kind = (
        pl.when(pl.col("gold") == OUTSIDE)
        .then(pl.lit(MistakeKind.FALSE_ALARM.value, KINDS))
        .when(pl.col("predicted") == OUTSIDE)
        .then(pl.lit(MistakeKind.MISS.value, KINDS))
        .otherwise(pl.lit(MistakeKind.CONFUSION.value, KINDS))
    )
    return firsts.select("start", lasts["end"], "gold", "predicted", kind=kind)


@dataclass(frozen=True)
class MistakeFilter:
    """Which mistakes to list, and with how many tokens of `context`. No `kinds`, or no `entities`, means all."""

    kinds: Sequence[MistakeKind]
    entities: Sequence[str]
    context: int

    def wanted(self, mistakes: pl.DataFrame) -> pl.DataFrame:
        """Those that were asked for. `mistakes` has `kind`, `gold` and `predicted`."""
        if self.kinds:
            mistakes = mistakes.filter(pl.col("kind").is_in([kind.value for kind in self.kinds]))
        if self.entities:
            sides = pl.col("gold", "predicted").cast(pl.String)
            mistakes = mistakes.filter(pl.any_horizontal(sides.is_in(self.entities)))
        return mistakes


def find_mistakes(rows: Rows, view: View, search: MistakeFilter, old: tuple[Rows, View] | None = None) -> Mistakes:
    """`old` is another model's results on the same gold, in the same order."""
    table, against = _places(rows, view, search, old)
    places = Ranges(table.drop_in_place("start").to_numpy(), table.drop_in_place("end").to_numpy())
    table = table.hstack(passages(rows, places, search.context))
    return Mistakes(view.model, rows.method, commonest_first(table), against)


def _places(
    rows: Rows, view: View, search: MistakeFilter, old: tuple[Rows, View] | None
) -> tuple[pl.DataFrame, Against | None]:
    names = set(rows.coded(view).names)
    if old is None:
        return _wanted(wrong_units(rows, view, pl.Enum(sorted(names))), search), None
    old_rows, old_view = old
    entities = pl.Enum(sorted(names.union(old_rows.coded(old_view).names)))
    old_mistakes = OldMistakes(wrong_units(old_rows, old_view, entities))
    new = _wanted(map(old_mistakes.new_among, wrong_units(rows, view, entities)), search)
    fixed = _wanted([old_mistakes.fixed()], search)
    return new, Against(old_view.model, count_kinds(fixed))


def _wanted(frames: Iterable[pl.DataFrame], search: MistakeFilter) -> pl.DataFrame:
    return pl.concat(search.wanted(whole_mistakes(units)) for units in frames)


MASK = "█"
_PLACE = ("document", "start", "end", "kind")


def find_leaks(model: ModelToScore, method: Method, search: MistakeFilter, old: ModelToScore | None = None) -> Mistakes:
    """A leak has the kind `miss`, and a needless mask the kind `false-alarm`. Labels are raw.

    `old` is another model's results on the same gold, in the same order.
    """
    comparison = None if old is None else _Comparison(old, method)
    projection = model.mapping.model(model.name)
    labels = pl.Enum(sorted({OUTSIDE, *projection.gold, *projection.predicted}))
    way = pl.Schema({"kind": KINDS, "gold": labels, "predicted": labels})
    table = pl.concat(_listed(model, method, search, comparison, way))
    against = None if comparison is None else comparison.against(search)
    return Mistakes(model.name, method, commonest_first(table, misses_first=True), against)


def _leak_places(judged: JudgedBatch, is_leak: Array | None = None) -> pl.DataFrame:
    """A row for each mistake, in order of place: `document`, `start`, `end`, `kind`, `gold` and `predicted`."""
    place = ("document", "start", "end")
    exposed = judged.gold.spans.filter(~judged.is_hidden if is_leak is None else is_leak)
    leaks = exposed.select(*place, kind=pl.lit(MistakeKind.MISS.value, KINDS), gold="label", predicted=pl.lit(OUTSIDE))
    needless = judged.needless_masks.select(
        *place, kind=pl.lit(MistakeKind.FALSE_ALARM.value, KINDS), gold=pl.lit(OUTSIDE), predicted="label"
    )
    return pl.concat([leaks, needless.unique()]).sort(*place, "gold", "predicted")


class _Comparison:
    """An older model's mistakes and masks. Only places are compared, since a mask's label doesn't matter."""

    def __init__(self, old: ModelToScore, method: Method) -> None:
        self._name = old.name
        parts = [(_leak_places(judged), judged.masks) for judged in judged_batches(old, method)]
        self._leak_places = pl.concat(places for places, _ in parts)
        self._masks = pl.concat(masks for _, masks in parts)
        self._still_there = [self._leak_places.clear()]

    def new_in(self, judged: JudgedBatch) -> pl.DataFrame:
        """The leaks that show something which the older model hid, and the needless masks that it didn't have."""
        old_places = judged.batch.with_predictions(self._leak_places).predicted
        self._still_there.append(old_places.join(_leak_places(judged), _PLACE, how="semi"))
        shows_more = judged.shows_more_than(judged.batch.with_predictions(self._masks).predicted)
        old_needless = old_places.filter(pl.col("kind") == MistakeKind.FALSE_ALARM.value)
        return _leak_places(judged, shows_more).join(old_needless, _PLACE, how="anti", maintain_order="left")

    def against(self, search: MistakeFilter) -> Against:
        """Call it after the last `new_in`."""
        fixed = self._leak_places.join(pl.concat(self._still_there), _PLACE, how="anti")
        return Against(self._name, count_kinds(search.wanted(fixed)))


def _listed(
    model: ModelToScore, method: Method, search: MistakeFilter, comparison: _Comparison | None, way: pl.Schema
) -> Iterator[pl.DataFrame]:
    """The passages show what a reader would see. Only a needless mask's own text is shown as it was."""
    yield pl.DataFrame(schema={**way, **PASSAGE_SCHEMA})
    for judged in judged_batches(model, method):
        places = search.wanted(comparison.new_in(judged) if comparison else _leak_places(judged))
        if places.is_empty():
            continue
        batch, of_table = judged.batch, not model.dataset.is_spans
        clear = batch_passages(batch, places, 0, of_table)
        seen = batch_passages(batch, places, search.context, of_table, _redacted(judged))
        shown_text = seen["text"].zip_with(places["kind"] == MistakeKind.MISS.value, clear["text"])
        yield places.select(way.names()).cast(way).hstack(seen.with_columns(text=shown_text))


def _redacted(judged: JudgedBatch) -> str:
    """The batch's line with the masks drawn in."""
    code_points = judged.batch.line.code_points.copy()
    code_points[judged.masked.members()[1]] = ord(MASK)
    return code_points.tobytes().decode("utf-32-le")
