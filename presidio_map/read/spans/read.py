"""Records of character spans become a `Dataset`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.phrases import plural
from presidio_map.core.counts import Counts
from presidio_map.read.columns import Side, shown_id
from presidio_map.read.dataset import Dataset
from presidio_map.read.known_labels import ReadContext, label_test
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import catalog_of
from presidio_map.read.spans.documents import SECONDS, Documents, ResultsAsRead
from presidio_map.read.spans.fields import common_type, conformed
from presidio_map.read.spans.file import DOCUMENTS_PART, ROW, TOKENS, SpanFile, Spool
from presidio_map.read.spans.gold import GoldSpans, misfits_of
from presidio_map.read.spans.join import JoinedBatch, JoinedModel, first_copies, is_subset
from presidio_map.read.spans.parse import missing_named_key
from presidio_map.read.spans.reviews import CAUGHT, HELD_BACK, SAMPLE_OF, SAMPLE_PLACE, Review
from presidio_map.read.spans.rivals import better_key
from presidio_map.read.spans.side import JOINED_NOTE, SideReader
from presidio_map.read.spans.written import NO_ROW
from presidio_map.read.table import PLACE
from presidio_map.spans.batch import PREDICTED_SCHEMA, SpanBatch
from presidio_map.spans.ranges import Array
from presidio_map.spans.tokens import TokenCounter

_MODEL_OPTIONS = ("prediction_column", "prediction_ids", "score_column", "join")  # the gold is read without these
_SPARE_RECORDS = 100_000  # a results file may have so many more than twice the gold's, and still be read to its end


def read_spans(
    records: Records, gold_records: Records | None, options: ReadOptions, context: ReadContext | None = None
) -> Dataset:
    context = context or ReadContext()
    if gold_records is None:
        gold = GoldSpans(_parsed_gold(records, Side.BOTH, options, context), label_test(context))
        file = gold.file
    else:
        gold = _shared_gold(gold_records, options, context)
        file = SpanFile(
            records, Side.PREDICTED, options, catalog_of(context), gold.file.parser.span_keys.get(Side.GOLD)
        )
        file.parse(
            None if is_subset(gold.file, file) else 2 * len(gold.file) + _SPARE_RECORDS, gold.file.composes_accents
        )
    _refuse_unused_options(gold.file, file)
    model = JoinedModel(gold, file)
    if model.is_apart and file.spans[Side.GOLD].labels:
        model.read(Side.GOLD, partial(_refuse_other_gold, model))
    dataset = model.read(Side.PREDICTED, partial(_dataset, model))
    key = better_key(dataset, file, gold.file)
    return (
        dataset if key is None else read_spans(records, gold_records, replace(options, prediction_column=key), context)
    )


def _parsed_gold(records: Records, side: Side, options: ReadOptions, context: ReadContext) -> SpanFile:
    """Saving a file may part its accents from their letters, and so move its offsets. The quotes tell."""

    def parsed(composes_accents: bool) -> SpanFile:
        return SpanFile(records, side, options, catalog_of(context)).parse(composes_accents=composes_accents)

    file = parsed(composes_accents=False)
    if file.spans[Side.GOLD].has_quotes and any(map(_has_parted_accents, file.texts())):
        composed = parsed(composes_accents=True)
        if misfits_of(composed) < misfits_of(file):
            return composed
    return file


def _has_parted_accents(texts: pl.Series) -> bool:
    """Normalising is slow, so it is tried only where there is a combining mark, or a letter of a Korean syllable."""
    suspects = texts.filter(texts.str.contains(r"[\p{M}\u1100-\u11FF]"))
    return suspects.ne(suspects.str.normalize("NFC")).any()


def read_gold_texts(
    records: Records, options: ReadOptions, context: ReadContext | None = None
) -> list[tuple[str | int | None, str]]:
    """The texts to run a model on, each with the id that its result must have. All are None if the order joins them."""
    file = _parsed_gold(records, Side.GOLD, options, context or ReadContext())
    texts = pl.concat(file.texts())
    index = first_copies(file).filter(~pl.col("is_skipped"))
    has_ids = not index["id"].has_nulls() and index["id"].n_unique() == index.height
    ids = index["id"].to_list() if has_ids else [None for _ in range(index.height)]
    return list(zip(ids, texts.gather(index["row"]).fill_null(""), strict=True))


def read_gold(records: Records, options: ReadOptions, context: ReadContext) -> Iterator[SpanBatch]:
    """A gold by itself, with no predictions."""
    gold = _shared_gold(records, options, context)
    for number in range(gold.batch_count):
        documents = gold.documents(number).drop(ROW, TOKENS)
        yield SpanBatch(documents, gold.spans(number), pl.DataFrame(schema=PREDICTED_SCHEMA))


def _shared_gold(records: Records, options: ReadOptions, context: ReadContext) -> GoldSpans:
    gold_options = [getattr(options, each.name) for each in fields(options) if each.name not in _MODEL_OPTIONS]
    key = (GoldSpans, records.name, records.format, *gold_options)
    if key not in context.kept:
        context.kept[key] = GoldSpans(_parsed_gold(records, Side.GOLD, options, context), label_test(context))
    gold: GoldSpans = context.kept[key]
    return gold


def _refuse_unused_options(gold: SpanFile, model: SpanFile) -> None:
    """An option for both sides isn't forced on one that is known without it. One that neither uses is mistyped."""
    for name in ("text_column", "sentence_column"):
        is_used = name in gold.parser.named_keys_found | model.parser.named_keys_found
        if getattr(model.options, name) is not None and not is_used:
            fault = missing_named_key(name, model.parser.settings[Side.PREDICTED])
            raise gold.error(fault.cause, fault.fix, 0)
    sides = [(gold, gold.spans[Side.GOLD]), (model, model.spans[Side.PREDICTED])]
    is_used = any(shape.is_by_option for _, written in sides for shape in written.shapes)
    for file, written in sides:
        settings = written.settings
        rows_without = [row for shape, row in written.shapes.items() if not shape.is_by_option]
        is_mixed = len(rows_without) < len(written.shapes)
        is_forced = is_mixed or not is_used or settings.is_for_this_side_alone("label_key")
        if settings.label_key is not None and rows_without and is_forced:
            fix = f"Name the key that holds the label with {settings.option('label_key')}."
            raise file.error(f"has a span with no `{settings.label_key}`", fix, min(rows_without))


def _refuse_other_gold(model: JoinedModel, reader: SideReader) -> None:
    """A results file may repeat the gold. If that differs, nobody knows which of the two is meant."""
    columns = ["document", "start", "end", "label"]
    for batch in model.batches(Side.GOLD):
        first = model.gold.first_of(batch.number)
        own = reader.read(batch.marked).select(columns)
        given = model.gold.spans(batch.number).select(columns).with_columns(pl.col("document") - first)
        unshared = pl.concat([own.unique(), given.unique()]).unique(keep="none")
        for document in unshared["document"].unique().sort():
            row = int(batch.marked.rows[document])
            if row != NO_ROW and row not in model.file.bad[Side.PREDICTED]:
                key = model.file.parser.span_keys[Side.GOLD]
                cause = f"has gold of its own, in `{key}`, and {option('gold')} gives another"
                raise model.file.error(cause, f"Leave out {option('gold')}, or remove that key.", row)


def _dataset(model: JoinedModel, reader: SideReader) -> Dataset:
    gold = model.gold
    columns = _document_columns(model)
    spool, counter, cut_off = Spool(model.file.records.name), TokenCounter(), CutOffCheck()
    scores = 0
    # One batch's tokens are counted while the next is read. Both are mostly array work, so two cores can share them.
    with ThreadPoolExecutor(max_workers=1) as pool:
        counting = None
        for joined in model.batches(Side.PREDICTED):
            predicted = reader.read(joined.marked).with_columns(pl.col("document") + gold.first_of(joined.number))
            batch = SpanBatch(joined.documents, gold.spans(joined.number), predicted)
            if counting is not None:
                counting.result()
            counting = pool.submit(counter.add, batch)
            cut_off.add(batch)
            scores += predicted["score"].count()
            spool.append([_own_columns(model, joined, columns), predicted])
        if counting is not None:
            counting.result()
    reader.check_labels(gold.reader)

    counts = counter.counts(gold.reader.names, reader.names)
    has_scores = scores > 0 or reader.total == 0
    stored = partial(_stored, gold, spool)
    documents = Documents(
        stored,
        {"id": gold.id_type, **columns},
        gold.span_fields,
        has_scores,
        ResultsAsRead(model, reader),
        review=_review(gold.file),
    )
    dataset = Dataset.of_spans(model.file.records, documents, counts, summary(model, reader, counts))
    warnings = [*_warnings(model, reader), *cut_off.warnings]
    return replace(dataset, remarks=remarks(model, reader), warnings=warnings)


def _review(gold: SpanFile) -> Review:
    if SAMPLE_OF not in gold.fields.schema:
        return Review()
    parts = (gold.spool.frame(part, DOCUMENTS_PART) for part in range(len(gold.spool)))
    schema = dict.fromkeys((SAMPLE_OF, SAMPLE_PLACE, HELD_BACK, CAUGHT), pl.String())
    counts = pl.concat(conformed(part, schema) for part in parts).cast(pl.Float64, strict=False)
    counts = counts.cast(pl.Int64, strict=False).fill_null(0)
    index = first_copies(gold)
    read_records = gold.index.filter(~pl.col("is_skipped"))["record"].implode()
    unread = index.filter(~pl.col("record").is_in(read_records) | pl.col("row").is_in(list(gold.bad[Side.GOLD])))
    skipped = [_name(gold, row) for row in unread["row"]]
    sample_of, last_place = counts.select(pl.max(SAMPLE_OF, SAMPLE_PLACE)).row(0)
    absent = set(range(1, min(last_place, _SPARE_RECORDS))).difference(counts[SAMPLE_PLACE])  # deleted, or not exported
    skipped += [f"no. {place} of the sample" for place in sorted(absent)]
    return Review(sample_of or None, skipped, int(counts[HELD_BACK].sum()), int(counts[CAUGHT].sum()))


def _gold_fields(model: JoinedModel) -> dict[str, pl.DataType]:
    """The gold may be another model's results, and that model's times are not this one's."""
    return {name: kind for name, kind in model.gold.fields.items() if name != SECONDS or not model.is_apart}


def _document_columns(model: JoinedModel) -> dict[str, pl.DataType]:
    columns = _gold_fields(model)
    for name, kind in model.fields.items():
        columns[name] = common_type(columns.get(name, kind), kind)
    if model.gold.has_own_ids:  # token rows have the id under that name already
        columns.pop("document_sentence_id", None)
    return columns | {PLACE: pl.Int64()}


def _own_columns(model: JoinedModel, joined: JoinedBatch, columns: dict[str, pl.DataType]) -> pl.DataFrame:
    """Each field as the gold has it, or else as the model's record does."""
    sources: list[Any] = [(joined.documents, _gold_fields(model)), (joined.fields, model.fields)]
    places = model.file.index["place"].gather(joined.fields[ROW])
    merged = []
    for name, kind in columns.items():
        first, *others = [frame[name].cast(kind) for frame, names in sources if name in names] or [places.cast(kind)]
        merged.append((first.fill_null(others[0]) if others else first).alias(name))
    return pl.DataFrame(merged)


def _stored(gold: GoldSpans, spool: Spool) -> Iterator[SpanBatch]:
    for number, (columns, predicted) in enumerate(spool):
        documents = gold.documents(number).select("document", "id", "text").hstack(columns)
        yield SpanBatch(documents, gold.spans(number), predicted)


_MOST_LISTED = 50


def summary(model: JoinedModel, predicted: SideReader, counts: Counts) -> str:
    parts = [f"{model.file.records.format} of character spans", plural(len(model.gold), "document")]
    for reader in (model.gold.reader, predicted):
        part = plural(reader.total, f"{reader.side.value} span")
        key = reader.file.parser.span_keys.get(reader.side)
        if key is not None:
            part += f" in `{key}`"
        if reader.file.side is Side.GOLD:
            part += f" of {reader.file.records.name}"
        parts.append(part)
    parts.append(plural(sum(counts.pairs.values()), "token"))
    joined = _notes(model, predicted)[JOINED_NOTE]
    if joined:
        parts.append(_phrase(joined, JOINED_NOTE))
    return ", ".join(parts)


def remarks(model: JoinedModel, predicted: SideReader) -> list[str]:
    notes = [f"{_phrase(number, note)}." for note, number in _notes(model, predicted).items() if note != JOINED_NOTE]
    return [*model.gold.reader.remarks, *predicted.remarks, *notes]


def _warnings(model: JoinedModel, predicted: SideReader) -> list[str]:
    gold = model.gold.file
    lines = [*model.gold.reader.warnings, *predicted.warnings]
    bad_gold = gold.bad[Side.GOLD]
    if bad_gold:
        cause = bad_gold[min(bad_gold)].cause
        left_out = f"Left out {plural(len(bad_gold), 'document')} with bad gold: {_listed(gold, sorted(bad_gold))}."
        lines.append(f"{left_out} For the first, {gold.records.name} {cause}.")

    bad_results = model.file.bad[Side.PREDICTED]
    counts = ~gold.index["is_skipped"].to_numpy()
    counts[list(bad_gold)] = False
    rows = np.flatnonzero(counts & np.isin(model.rows, [NO_ROW, *bad_results])).tolist()
    if rows:
        first = int(model.rows[rows[0]])
        cause = "has no record" if first == NO_ROW else bad_results[first].cause
        counted = f"Counted {plural(len(rows), 'failed or unusable result')} as no findings: {_listed(gold, rows)}."
        lines.append(f"{counted} For the first, {model.file.records.name} {cause}.")
    return lines


def _notes(model: JoinedModel, predicted: SideReader) -> Counter[str]:
    """Each note starts with the noun that it counts."""
    notes = model.gold.file.notes + model.gold.reader.notes + predicted.notes
    return notes + model.file.notes if model.is_apart else notes


def _phrase(number: int, note: str) -> str:
    noun, _, rest = note.partition(" ")
    return f"{plural(number, noun)} {rest}"


def _listed(gold: SpanFile, rows: Sequence[int]) -> str:
    names = [_name(gold, row) for row in rows[:_MOST_LISTED]]
    more = f", and {len(rows) - _MOST_LISTED:,} more" if len(rows) > _MOST_LISTED else ""
    return ", ".join(names) + more


def _name(gold: SpanFile, row: int) -> str:
    """A document's id, or else its place in the gold."""
    own_id = shown_id(gold.index["id"][row])
    if own_id is not None:
        return f"id {own_id}"
    return gold.place(row) if gold.records.has_lines else f"document no. {row + 1}"  # a file's name may be personal


_SHORTEST_LIMIT = 300  # characters
_FEWEST_DOCUMENTS = 3
_FEWEST_SPANS = 10  # of the gold, past the last prediction
_WELL_PAST = 1.25


class CutOffCheck:
    def __init__(self) -> None:
        self._reach = 0  # the furthest end of any prediction
        # Only of the documents that have gold well past the reach so far, since that can only grow.
        self._last_gold: list[Array] = []
        self._last_predicted: list[Array] = []
        self._gold_starts: list[Array] = []

    def add(self, batch: SpanBatch) -> None:
        last_gold, last_predicted = _last(batch, batch.gold, "start"), _last(batch, batch.predicted, "end")
        self._reach = max(self._reach, int(last_predicted.max()))
        is_long = last_gold > _WELL_PAST * self._reach
        self._last_gold.append(last_gold[is_long])
        self._last_predicted.append(last_predicted[is_long])
        starts = batch.gold["start"].to_numpy()
        self._gold_starts.append(starts[starts > self._reach])

    @property
    def warnings(self) -> list[str]:
        is_long = np.concatenate(self._last_gold) > _WELL_PAST * self._reach
        stops = np.concatenate(self._last_predicted)[is_long]
        unreached = int((np.concatenate(self._gold_starts) > self._reach).sum())
        if self._reach < _SHORTEST_LIMIT or len(stops) < _FEWEST_DOCUMENTS or unreached < _FEWEST_SPANS:
            return []
        if np.median(stops) < self._reach / 2:  # a model that finds little stops anywhere
            return []
        return [
            f"No prediction goes past character {self._reach:,}, though {plural(unreached, 'gold span')} start later. "
            "The model may have read only the start of each long document: run it on overlapping windows."
        ]


def _last(batch: SpanBatch, spans: pl.DataFrame, column: str) -> Array:
    """For each document, the highest value among its spans, or 0.

    documents  0 0 2
    values     5 3 4
    last       5, 0, 4
    """
    last = np.zeros(batch.documents.height, np.int64)
    np.maximum.at(last, spans["document"].to_numpy() - batch.first, spans[column].fill_null(0).to_numpy())
    return last
