"""Which gold spans a model found, and which of its own were right."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from presidio_map.scoring.settings import Match, Method
from presidio_map.scoring.spans.model import Batch, CodedView, Spans
from presidio_map.scoring.spans.pairing import NO_PARTNER, Agreement, largest_pairing
from presidio_map.scoring.spans.prepare import Prepared, mapped, prepare, without_excluded
from presidio_map.spans.ranges import Array, best_of_each_run


@dataclass(frozen=True)
class Matching:
    """The spans that count on each side. `is_found` has a value for each gold span, `is_right` for each prediction."""

    gold: Prepared
    predicted: Prepared
    is_found: Array
    is_right: Array


def match_spans(batch: Batch, view: CodedView, method: Method) -> Matching:
    gold, predicted = _mapped_spans(batch, view)
    prepared_gold = prepare(gold, batch, method)
    prepared_predicted = prepare(predicted, batch, method)
    is_found, is_right = _hits(Agreement(prepared_gold.spans, prepared_predicted.spans, method))
    return Matching(prepared_gold, prepared_predicted, is_found, is_right)


def _mapped_spans(batch: Batch, view: CodedView) -> tuple[Spans, Spans]:
    """The gold and the predictions with their entities, less what is dropped or has left the evaluation."""
    raw_gold, raw_predicted = batch.spans()
    gold = mapped(raw_gold, view.gold.take(raw_gold.label))
    predicted = mapped(raw_predicted, _predicted_entities(raw_predicted, gold, view))
    if view.is_excluded.any():
        excluded = raw_gold[view.is_excluded[raw_gold.label]]
        predicted = without_excluded(predicted, excluded, gold, batch)
    return gold, predicted


def _predicted_entities(predicted: Spans, gold: Spans, view: CodedView) -> Array:
    """A label that is credited with further entities takes that of the closest gold span that it may count for."""
    entity: Array = view.predicted.take(predicted.label)
    if not view.has_credits:
        return entity
    gold = gold[np.lexsort((gold.entity, gold.end, gold.start))]  # so that ties owe nothing to the file's order
    for predicted_index, gold_index in predicted.overlapping(gold):
        gold_entity = gold.entity[gold_index]
        is_own = gold_entity == entity[predicted_index]
        may_count = is_own | view.is_credited[predicted.label[predicted_index], gold_entity]
        predicted_index, gold_index = predicted_index[may_count], gold_index[may_count]
        best = best_of_each_run(predicted_index, gold.iou(gold_index, predicted, predicted_index))
        entity[predicted_index[best]] = gold.entity[gold_index[best]]
    return entity


def _hits(agreement: Agreement) -> tuple[Array, Array]:
    is_right = np.zeros(len(agreement.predicted), bool)
    if agreement.method.match is Match.PAIRED:
        partner = largest_pairing(agreement)
        is_paired = partner != NO_PARTNER
        is_right[partner[is_paired]] = True
        return is_paired, is_right
    is_found = np.zeros(len(agreement.gold), bool)
    for gold_index, predicted_index in agreement.pairs():
        is_found[gold_index] = True
        is_right[predicted_index] = True
    return is_found, is_right
