"""The mistakes of redaction: gold that a reader could still see, and masks that hide no gold."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.structs import replace
from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.mistakes.find import MistakeFilter
from presidio_map.scoring.mistakes.listing import KINDS, Against, Mistakes, commonest_first, count_kinds
from presidio_map.scoring.mistakes.passages import PASSAGE_SCHEMA, JoinedDocuments
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import dataset_of, judged_batches
from presidio_map.scoring.redaction.judge import HIDDEN, JudgedBatch
from presidio_map.scoring.settings import Method, MistakeKind

MASK = "█"
_PLACE = ("document", "start", "end", "kind")


def find_leaks(model: ModelToScore, method: Method, search: MistakeFilter, old: ModelToScore | None = None) -> Mistakes:
    """A leak has the kind `miss`, and a needless mask the kind `false-alarm`. Labels are raw.

    `old` is another model's results on the same gold, in the same order.
    """
    old_places = None
    if old is not None:
        old_places = pl.concat(_places(judged) for judged in judged_batches(old, method))
    comparison = _Comparison(old_places, still_there=[])
    projection = model.mapping.model(model.name)
    labels = pl.Enum(sorted({OUTSIDE, *projection.gold, *projection.predicted}))
    way = pl.Schema({"kind": KINDS, "gold": labels, "predicted": labels})
    table = pl.concat(_listed(model, method, search, comparison, way))
    against = None if old is None else Against(old.name, count_kinds(search.wanted(comparison.fixed())))
    return Mistakes(model.name, method, commonest_first(table, misses_first=True), against)


def _places(judged: JudgedBatch) -> pl.DataFrame:
    """A row for each mistake, in order of place: `document`, `start`, `end`, `kind`, `gold` and `predicted`."""
    place = ("document", "start", "end")
    exposed = judged.spans.filter(pl.col("state") != HIDDEN)
    leaks = exposed.select(*place, kind=pl.lit(MistakeKind.MISS.value, KINDS), gold="label", predicted=pl.lit(OUTSIDE))
    needless = judged.needless_masks.select(
        *place, kind=pl.lit(MistakeKind.FALSE_ALARM.value, KINDS), gold=pl.lit(OUTSIDE), predicted="label"
    )
    return pl.concat([leaks, needless.unique()]).sort(*place, "gold", "predicted")


@dataclass(frozen=True)
class _Comparison:
    """The older model's mistakes, if there is one. Only places are compared, since a mask's label doesn't matter."""

    old_places: pl.DataFrame | None
    still_there: list[pl.DataFrame]

    def new_among(self, places: pl.DataFrame) -> pl.DataFrame:
        if self.old_places is None or places.is_empty():
            return places
        low = self.old_places["document"].search_sorted(places["document"][0], side="left")
        high = self.old_places["document"].search_sorted(places["document"][-1], side="right")
        nearby = self.old_places[low:high]
        self.still_there.append(nearby.join(places, _PLACE, how="semi"))
        return places.join(nearby, _PLACE, how="anti", maintain_order="left")

    def fixed(self) -> pl.DataFrame:
        assert self.old_places is not None
        still_there = pl.concat([self.old_places.clear(), *self.still_there])
        return self.old_places.join(still_there, _PLACE, how="anti")


def _listed(
    model: ModelToScore, method: Method, search: MistakeFilter, comparison: _Comparison, way: pl.Schema
) -> Iterator[pl.DataFrame]:
    """The passages show what a reader would see. Only a needless mask's own text is shown as it was."""
    yield pl.DataFrame(schema={**way, **PASSAGE_SCHEMA})
    for judged in judged_batches(model, method):
        places = search.wanted(comparison.new_among(_places(judged)))
        if places.is_empty():
            continue
        documents = JoinedDocuments(judged.batch, split_at_spaces=not dataset_of(model).is_spans)
        clear = documents.passages(places, context=0)
        documents.joined = replace(documents.joined, text=_redacted(documents, judged.masks))
        seen = documents.passages(places, search.context)
        shown_text = seen["text"].zip_with(places["kind"] == MistakeKind.MISS.value, clear["text"])
        yield places.select(way.names()).cast(way).hstack(seen.with_columns(text=shown_text))


def _redacted(documents: JoinedDocuments, masks: pl.DataFrame) -> str:
    """The joined text with the masks drawn in. No two of them overlap.

    text  = "Mr Kowal"
    masks = [3, 4), which adds 1 at its start and takes 1 away at its end
    gives "Mr █owal", where the running sum is 1
    """
    code_points = np.frombuffer(documents.joined.text.encode("utf-32-le"), np.uint32).copy()
    start, end = documents.text.ranges(masks)
    steps = np.zeros(len(code_points), np.int8)
    steps[start] += 1
    steps[end] -= 1
    code_points[np.cumsum(steps, dtype=np.int8) > 0] = ord(MASK)
    return code_points.tobytes().decode("utf-32-le")
