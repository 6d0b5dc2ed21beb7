"""A setup's masks as results, which are scored, listed and exported like any model's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from presidio_map._util.phrases import listed, plural
from presidio_map.core.counts import Counts
from presidio_map.core.lock import Source
from presidio_map.core.mapping import LabelMapping
from presidio_map.core.placement import Placement
from presidio_map.core.setups import Setup
from presidio_map.core.tags import OUTSIDE, Tagged
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.read.dataset import Dataset
from presidio_map.read.inputs import Input
from presidio_map.read.open import read_frame
from presidio_map.read.options import ReadOptions
from presidio_map.read.tokens.as_spans import CONTINUES, placed_tokens
from presidio_map.scoring.halves import unseen_documents
from presidio_map.scoring.models import ModelToScore, ScoringMapping, as_models_spell, union_names
from presidio_map.scoring.redaction.judge import span_batches
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.offset_rows import on_line
from presidio_map.scoring.table import paired_rows
from presidio_map.scoring.timing import SECONDS
from presidio_map.spans.batch import PREDICTED_SCHEMA, SpanBatch
from presidio_map.spans.masks import masks_of


def setup_model(setup: Setup, mapping: LabelMapping, rows: Mapping[str, tuple[Input, Cells]]) -> ModelToScore:
    """`rows` has each of the setup's models. The result's mapping is this one, with the setup added."""
    setup = as_models_spell(setup, mapping)
    members = [ModelToScore(name, mapping, rows[name]) for name in setup.models]
    first_input, first_cells = rows[members[0].name]
    findings = aligned(members)
    masks = pl.concat(masks_in(batch, setup, findings) for batch in span_batches(members[0], Method()))
    masks, placements = _named(masks, setup, mapping)
    name = f"the setup {setup.name}"
    if first_input.results.is_spans:
        times = pl.DataFrame({model: own.records["seconds"] for model, own in findings.items()})
        seconds = times.sum_horizontal(ignore_nulls=False)
        dataset = first_input.results.with_predictions(_distinct(masks), name, seconds if seconds.count() else None)
        predicted_cells = {label: Tagged(label) for label in placements}
    else:
        dataset = _as_token_table(masks, members, name)
        predicted_cells = {f"{tag}-{label}": Tagged(label, tag) for label in placements for tag in "BI"}

    opened = replace(first_input, name=setup.name, file=None, source=Source(), results=dataset, remote=None)
    counts = Counts(opened.run.pairs, opened.run.contests)
    cells = _cells_in(counts, Cells(first_cells.gold, predicted_cells))
    with_setup = ScoringMapping.of(mapping).with_setup(setup, placements, cells.untag(counts))
    is_unseen, overlap = unseen_documents(setup, members[0])
    warnings = (overlap, *_warnings(setup, members))
    return ModelToScore(setup.name, with_setup, (opened, cells), tuple(filter(None, warnings)), is_unseen)


def masks_in(batch: SpanBatch, setup: Setup, findings: Mapping[str, Findings]) -> pl.DataFrame:
    if not setup.models:
        return pl.DataFrame(schema=PREDICTED_SCHEMA)
    predictions = {model: batch.with_predictions(findings[model].predicted).predicted for model in setup.models}
    return masks_of(setup, predictions, batch.line)


def _named(masks: pl.DataFrame, setup: Setup, mapping: LabelMapping) -> tuple[pl.DataFrame, dict[str, Placement]]:
    """The masks under the setup's own labels, with whether the mapping scores each. Then those labels' placements."""
    placements: dict[str, Placement] = {}
    rows = []
    for model, names in union_names(setup, mapping).items():
        entities = mapping.view(model).predicted
        for label, name in names.items():
            placements.setdefault(name, mapping.model(model).predicted[label])
            rows.append((model, label, name, entities[label] != OUTSIDE))
    schema = {"model": pl.String, "label": pl.String, "name": pl.String, "is_scored": pl.Boolean}
    named = masks.join(pl.DataFrame(rows, schema, orient="row"), ["model", "label"], maintain_order="left")
    return named.with_columns(label="name"), placements


def _distinct(masks: pl.DataFrame) -> pl.DataFrame:
    """A span that two models both found is there once, with its higher score. No score is the highest."""
    best_first = masks.sort("document", "score", descending=[False, True], maintain_order=True)
    is_first = pl.struct("document", "start", "end", "label").is_first_distinct()
    return best_first.filter(is_first | pl.col("start").is_null()).select(PREDICTED_SCHEMA.names())


def _as_token_table(masks: pl.DataFrame, members: Sequence[ModelToScore], name: str) -> Dataset:
    """The first model's table, with the masks as its predictions."""
    first = members[0].dataset
    tagged = pl.concat(_tagged_tokens(tokens, masks) for tokens in placed_tokens(first, {}))
    has_scores = any(member.dataset.has_scores for member in members)
    own_columns = tagged if has_scores else tagged.drop("score")
    rows = pl.concat([first.rows().drop("prediction", "score", strict=False), own_columns.lazy()], how="horizontal")
    options = ReadOptions(
        annotation_column="annotation",
        prediction_column="prediction",
        token_column="token",
        sentence_column="sentence_id" if first.has_sentences else None,
        score_column="score" if has_scores else None,
    )
    dataset = read_frame(rows, options)
    table = replace(dataset.table, name=name, has_sentence_rows=first.table.has_sentence_rows)
    return replace(dataset, table=table, origin=None)


def _tagged_tokens(tokens: pl.DataFrame, masks: pl.DataFrame) -> pl.DataFrame:
    """Each token's `prediction` and `score`. It goes to the first mask that is scored, or else to the first."""
    masks = masks.filter(pl.col("document").is_between(tokens["document"][0], tokens["document"][-1]))
    masks = masks.sort("is_scored", descending=True, maintain_order=True)
    holder = on_line(masks).windows(on_line(tokens)).first_holder(tokens.height)
    held = pl.concat([masks, masks.clear(1)])[holder].with_columns(holder=holder)

    def is_as_before(name: str) -> pl.Expr:
        return pl.col(name).eq_missing(pl.col(name).shift())

    goes_on = is_as_before("holder") | (pl.col(CONTINUES) & is_as_before("model") & is_as_before("label"))
    tag = pl.when(goes_on).then(pl.lit("I-")).otherwise(pl.lit("B-"))
    return held.select("score", prediction=pl.concat_str(tag, "label").fill_null(OUTSIDE))


def _cells_in(counts: Counts, cells: Cells) -> Cells:
    """Just the predicted cells that occur, as for a file."""
    occurring = {predicted for _, predicted in counts.pairs}
    predicted = {cell: tagged for cell, tagged in cells.predicted.items() if cell in occurring}
    return Cells(cells.gold, {OUTSIDE: Tagged(OUTSIDE), **predicted})


def _warnings(setup: Setup, members: Sequence[ModelToScore]) -> Iterator[str]:
    for member in members:
        assert member.rows is not None
        opened, _ = member.rows
        yield from opened.warnings
        thresholds = setup.models[member.name] or {}
        predicted = member.mapping.model(member.name).predicted
        unknown = [label for label in thresholds if label not in predicted]
        if unknown:
            yield (
                f"The setup {setup.name} keeps {listed(unknown)} of {member.name}, which doesn't predict that here. "
                f"Its labels are: {listed(predicted) or 'none'}."
            )
        has_thresholds = any(least is not None for least in thresholds.values())
        if has_thresholds and not member.dataset.has_scores:
            yield f"{member.name} gives no scores, so the thresholds of the setup {setup.name} drop nothing of it."


@dataclass(frozen=True)
class Findings:
    """What one model found.

    Attributes:
        predicted: Its predictions on all the records, sorted by `document`.
        records: For each record, hashes of its `text` and of its `gold`, and the `seconds` that the model took.
    """

    predicted: pl.DataFrame
    records: pl.DataFrame


def aligned(models: Sequence[ModelToScore]) -> dict[str, Findings]:
    """Each model's findings, in the order of the first one's records. The texts and the gold must be the same."""
    first, *others = models
    findings = {first.name: _read(first)}
    for model in others:
        if model.unit != first.unit:
            cause = f"{model.name} counts {model.unit} and {first.name} {first.unit}, so they can't be joined"
            raise InputError(cause, "Give both as spans, or both as tokens.")
        findings[model.name] = _in_order_of(findings[first.name], _read(model), first.name, model)
    return findings


def _read(model: ModelToScore) -> Findings:
    predicted, records = [], []
    for batch in span_batches(model, Method(redaction=True)):
        predicted.append(batch.predicted)
        seconds = pl.col(SECONDS) if SECONDS in batch.documents.columns else pl.lit(None)
        seconds = seconds.cast(pl.Float64, strict=False)
        gold = pl.Series(_gold_hashes(batch))
        records.append(batch.documents.select(text=pl.col("text").hash(), gold=gold, seconds=seconds))
    return Findings(pl.concat(predicted), pl.concat(records))


def _gold_hashes(batch: SpanBatch) -> np.ndarray:
    """For each record, a hash of its gold's places. Two files may spell the same gold's labels differently."""
    places = batch.gold.select("document", "start", "end").unique()
    place_hashes = places.select("start", "end").hash_rows().to_numpy()
    hashes = np.zeros(batch.documents.height, np.uint64)
    np.add.at(hashes, places["document"].to_numpy() - batch.first, place_hashes)
    return hashes


def _in_order_of(first: Findings, own: Findings, first_name: str, model: ModelToScore) -> Findings:
    keys = ["text", "gold"]
    for compared, what in ((["text"], "texts"), (keys, "gold")):
        own_rows = paired_rows(first.records, own.records, compared)
        unpaired = max(first.records.height, own.records.height) - len(own_rows)
        if unpaired:
            cause = f"differs from {first_name} in the {what} of {plural(unpaired, 'document')}"
            raise InputError(cause, "To be joined, models must have run on the same gold.", file=model.dataset.name)

    new_numbers = own_rows.arg_sort().cast(pl.Int64)
    predicted = own.predicted.with_columns(document=new_numbers.gather(own.predicted["document"]))
    return Findings(predicted.sort("document", maintain_order=True), own.records[own_rows])
