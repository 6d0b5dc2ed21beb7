"""Where a model went wrong, and how. Nothing here reads the text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import numpy as np
import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.core.view import View
from presidio_map.scoring.mistakes.listing import KINDS
from presidio_map.scoring.settings import Match, Method, MistakeKind
from presidio_map.scoring.spans.matching import match_spans
from presidio_map.scoring.spans.model import Batch, CodedView
from presidio_map.scoring.spans.pairing import NO_PARTNER, Agreement, closest_predictions, largest_pairing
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
