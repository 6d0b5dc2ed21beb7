"""The mistakes of redaction: gold that a reader could still see, and masks that hide no gold."""

from __future__ import annotations

from collections.abc import Iterator

import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.mistakes.find import MistakeFilter
from presidio_map.scoring.mistakes.listing import KINDS, Against, Mistakes, commonest_first, count_kinds
from presidio_map.scoring.mistakes.passages import PASSAGE_SCHEMA, batch_passages
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import judged_batches
from presidio_map.scoring.redaction.judge import JudgedBatch
from presidio_map.scoring.settings import Method, MistakeKind
from presidio_map.spans.ranges import Array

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


def _places(judged: JudgedBatch, is_leak: Array | None = None) -> pl.DataFrame:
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
        parts = [(_places(judged), judged.masks) for judged in judged_batches(old, method)]
        self._places = pl.concat(places for places, _ in parts)
        self._masks = pl.concat(masks for _, masks in parts)
        self._still_there = [self._places.clear()]

    def new_in(self, judged: JudgedBatch) -> pl.DataFrame:
        """The leaks that show something which the older model hid, and the needless masks that it didn't have."""
        old_places = judged.batch.with_predictions(self._places).predicted
        self._still_there.append(old_places.join(_places(judged), _PLACE, how="semi"))
        shows_more = judged.shows_more_than(judged.batch.with_predictions(self._masks).predicted)
        old_needless = old_places.filter(pl.col("kind") == MistakeKind.FALSE_ALARM.value)
        return _places(judged, shows_more).join(old_needless, _PLACE, how="anti", maintain_order="left")

    def against(self, search: MistakeFilter) -> Against:
        """Call it after the last `new_in`."""
        fixed = self._places.join(pl.concat(self._still_there), _PLACE, how="anti")
        return Against(self._name, count_kinds(search.wanted(fixed)))


def _listed(
    model: ModelToScore, method: Method, search: MistakeFilter, comparison: _Comparison | None, way: pl.Schema
) -> Iterator[pl.DataFrame]:
    """The passages show what a reader would see. Only a needless mask's own text is shown as it was."""
    yield pl.DataFrame(schema={**way, **PASSAGE_SCHEMA})
    for judged in judged_batches(model, method):
        places = search.wanted(comparison.new_in(judged) if comparison else _places(judged))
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
