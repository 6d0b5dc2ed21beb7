"""The gold spans that a baseline hid and another model leaves readable. Totals can rise while these appear."""

from __future__ import annotations

from dataclasses import dataclass

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.tokens.as_spans import TOKEN_END, TOKEN_START
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.batches import dataset_of, judged_batches, unit_of
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Method

# Two files may hold the same documents in another order. Where an id comes again, `repeat` numbers its documents.
_PLACE = ["id", "repeat", "start", "end"]


@dataclass(frozen=True)
class NewLeak:
    """A gold span that the baseline hid, and that is now partly hidden or missed. It holds no text.

    Attributes:
        id: The document's id, or its number from 0 if it has none.
        start: The span's offset in the document.
        end: The offset after the span.
        label: The raw gold label.
        unit: What the offsets count: `characters`, or `tokens` for a token table.
    """

    id: int | str
    start: int
    end: int
    label: str
    unit: str = "characters"


def new_leaks(model: ModelToScore, baseline: ModelToScore, request: Request) -> list[NewLeak]:
    """In the order of the model's file."""
    unit = unit_of(model)
    if unit != unit_of(baseline):
        cause = f"counts {unit} and the baseline {baseline.name} counts {unit_of(baseline)}, so spans can't be compared"
        raise InputError(cause, "Give both as spans, or both as tokens.", file=dataset_of(model).name)

    now = _outcomes(model, request.method)
    before = _outcomes(baseline, request.method)
    only_now = now.join(before, _PLACE, "anti", nulls_equal=True)
    only_before = before.join(now, _PLACE, "anti", nulls_equal=True)
    unpaired = only_now.height + only_before.height
    if unpaired:
        cause = f"its gold and that of the baseline {baseline.name} differ in {plural(unpaired, 'span')}"
        fix = "New leaks can be found only on the same gold, with the same document ids."
        raise InputError(cause, fix, file=dataset_of(model).name)

    exposed = now.filter(~pl.col("is_hidden"))
    leaks = exposed.join(before.filter("is_hidden"), _PLACE, "semi", nulls_equal=True, maintain_order="left")
    fields = leaks.select("own_id", "start", "end", "label", unit=pl.lit(unit))
    return [NewLeak(*values) for values in fields.iter_rows()]


def _outcomes(model: ModelToScore, method: Method) -> pl.DataFrame:
    """Every gold span's place and label, and whether it is hidden."""
    start, end = ("start", "end") if dataset_of(model).is_spans else (TOKEN_START, TOKEN_END)
    ids, spans = [], []
    for judged in judged_batches(model, method):
        ids.append(judged.batch.documents.select("document", own_id="id"))
        places = judged.gold.spans.select("document", "label", start=start, end=end)
        spans.append(places.with_columns(is_hidden=pl.Series(judged.is_hidden)))
    documents = pl.concat(ids).with_columns(
        id=pl.col("own_id").cast(pl.String), repeat=pl.int_range(pl.len()).over("own_id")
    )
    return pl.concat(spans).join(documents, "document", maintain_order="left")
