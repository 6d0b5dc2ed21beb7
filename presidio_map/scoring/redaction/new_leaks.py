"""The gold spans of which a model leaves something readable that a baseline hid. Totals can rise while these appear."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import shown_id
from presidio_map.read.tokens.as_spans import TOKEN_END, TOKEN_START
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.judge import judged_batches
from presidio_map.scoring.request import Request
from presidio_map.scoring.settings import Method
from presidio_map.scoring.table import records_of

# Two files may hold the same documents in another order. Where an id comes again, `repeat` numbers its documents.
_PLACE = ["id", "repeat", "start", "end"]


@dataclass(frozen=True)
class NewLeak:
    """A gold span with a readable part that the baseline hid. It holds no text.

    Attributes:
        id: The document's id, or its number from 0 if it has none. For an id that may be personal, its place from 1,
            as in `document no. 3`.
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
    unit = model.unit
    if unit != baseline.unit:
        cause = f"counts {unit} and the baseline {baseline.name} counts {baseline.unit}, so spans can't be compared"
        raise InputError(cause, "Give both as spans, or both as tokens.", file=model.dataset.name)

    now, _ = _spans_and_masks(model, request.method)
    before, old_masks = _spans_and_masks(baseline, request.method)
    only_now = now.join(before, _PLACE, "anti", nulls_equal=True)
    only_before = before.join(now, _PLACE, "anti", nulls_equal=True)
    unpaired = only_now.height + only_before.height
    if unpaired:
        cause = f"its gold and that of the baseline {baseline.name} differ in {plural(unpaired, 'span')}"
        fix = "New leaks can be found only on the same gold, with the same document ids."
        raise InputError(cause, fix, file=model.dataset.name)

    # An old mask is placed by its gold span, since two tables may spell the tokens before that span differently.
    old_masks = before[old_masks["row"]].select(_PLACE).hstack(old_masks)
    old_masks = old_masks.join(now.unique(_PLACE), _PLACE, nulls_equal=True).sort("document")
    origin = pl.col("first_character")
    old_masks = old_masks.select("document", start=origin + pl.col("mask_start"), end=origin + pl.col("mask_end"))
    is_new = [
        judged.shows_more_than(judged.batch.with_predictions(old_masks).predicted)
        for judged in judged_batches(model, request.method)
    ]
    leaks = now.filter(np.concatenate(is_new)).select("own_id", "name", "document", "start", "end", "label")
    return [
        NewLeak(_id_or_place(own_id, name, number, unit), start, end, label, unit)
        for own_id, name, number, start, end, label in leaks.iter_rows()
    ]


def _id_or_place(own_id: int | str, document_name: str | None, number: int, unit: str) -> int | str:
    """A sentence of a token table may have its document's id in front of its own, as in `7/2`."""
    parts = [own_id]
    if document_name and str(own_id).startswith(f"{document_name}/"):
        parts = [document_name, str(own_id).removeprefix(f"{document_name}/")]
    if all(map(shown_id, parts)):
        return own_id
    return f"{'sentence' if unit == 'tokens' else 'document'} no. {number + 1}"


def _spans_and_masks(model: ModelToScore, method: Method) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Every gold span's place and label. Then the masked stretches of the gold, each with a `row` of the first."""
    start, end = ("start", "end") if model.dataset.is_spans else (TOKEN_START, TOKEN_END)
    ids, spans, masks = [], [], []
    spans_so_far = 0
    for judged in judged_batches(model, method):
        ids.append(records_of(judged.batch).select("name", own_id="id", document=judged.batch.documents["document"]))
        spans.append(judged.gold.spans.select("document", "label", first_character="start", start=start, end=end))
        masks.append(judged.masked_gold.with_columns(pl.col("row") + spans_so_far))
        spans_so_far += judged.gold.spans.height
    documents = pl.concat(ids).with_columns(
        id=pl.col("own_id").cast(pl.String), repeat=pl.int_range(pl.len()).over("own_id")
    )
    return pl.concat(spans).join(documents, "document", maintain_order="left"), pl.concat(masks)
