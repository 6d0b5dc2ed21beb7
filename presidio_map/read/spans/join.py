"""Finds the model's record of each of the gold's documents, and puts the records in the gold's order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TypeVar

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map._util.digests import text_digest
from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, shown_id
from presidio_map.read.options import BY_POSITION
from presidio_map.read.spans.fields import conformed
from presidio_map.read.spans.file import DOCUMENTS_PART, OUTPUT, ROW, SPANS_PART, TOKENS, SpanFile
from presidio_map.read.spans.gold import GoldSpans, own_ids
from presidio_map.read.spans.reviews import SAMPLE_OF
from presidio_map.read.spans.side import SideReader, read_side
from presidio_map.read.spans.written import NO_ROW, WRITTEN_SCHEMA, TextsWithSpans
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

_MISSING_FIX = "Write a record for every document, with [] for no findings: a missing one is not the same."
_FOLDERS_AND_EXTENSION = r"^.*[/\\]|\.(txt|text|ann|xml|json)$"


def join_rows(gold: SpanFile, model: SpanFile) -> Array:
    """For each row of the gold, a row of the model's file or `NO_ROW`."""
    rows = _Join(gold, model).rows()
    _check_texts(gold, model, rows)
    _check_digests(gold, model, rows)
    return rows


def is_subset(gold: SpanFile, model: SpanFile) -> bool:
    """Whether the model's file may have more documents than the gold. A gold that is a sample says so itself."""
    return bool(model.options.subset) or SAMPLE_OF in gold.fields.schema


def first_copies(gold: SpanFile) -> pl.DataFrame:
    """The index with a `row` for each record. The other annotators' copies of a record follow its first."""
    index = gold.index.with_row_index("row")
    if not index["annotator"].count():
        return index
    return index.filter(pl.col("record").is_first_distinct())


class _Join:
    def __init__(self, gold: SpanFile, model: SpanFile) -> None:
        self.gold, self.model = gold, model
        self.gold_index = first_copies(gold)
        self.model_index = model.index.with_row_index("row")

    def rows(self) -> Array:
        """The annotators' copies of a text share the model's one record, unless it has a record for each copy."""
        copy_ids = own_ids(self.gold.index) if self.gold_index.height < len(self.gold) else None
        if (
            copy_ids is not None
            and copy_ids.cast(pl.String).is_in(self.model_index["id"].cast(pl.String).implode()).all()
        ):
            self.gold_index = self.gold.index.with_row_index("row").with_columns(id=copy_ids)
        by_record = self._rows_of_records()
        record_of_row = np.searchsorted(self.gold_index["row"].to_numpy(), np.arange(len(self.gold)), side="right") - 1
        return np.asarray(by_record[record_of_row])

    def _rows_of_records(self) -> Array:
        gold_has_ids, model_has_ids = bool(self.gold_index["id"].count()), bool(self.model_index["id"].count())
        if self.model.is_cut_short:
            raise self.model.records.error(
                f"has far more records than {self.gold.records.name}, which has {self.gold_index.height:,}",
                _more_records_fix(),
            )
        if self.model.options.join == BY_POSITION:
            return self._in_order()
        if is_subset(self.gold, self.model) and (rows := self._by_text()) is not None:
            return rows
        if gold_has_ids and model_has_ids:
            return self._by_id()
        if self._repeats_the_texts():
            return self._in_order()
        has_positions = not (self.gold_index["position"].has_nulls() or self.model_index["position"].has_nulls())
        by_position = has_positions and not gold_has_ids and not model_has_ids
        if by_position and self._have_same_positions():
            return self._by_keys(["position"])
        if not model_has_ids and self._numbers_the_gold_s_lines():
            return np.argsort(self.model_index["line"].to_numpy())
        rows = self._in_order()
        self._refuse_unproven_order(gold_has_ids, model_has_ids, by_position)
        return rows

    def _by_text(self) -> Array | None:
        """A labelling tool gives its tasks new ids. None unless each of the gold's texts has a record."""
        texts = pl.concat(self.gold.texts()).gather(self.gold_index["row"]).fill_null("")
        digests = pl.Series([text_digest(text) for text in texts], dtype=pl.String)
        own_digests = self.model_index["digest"].cast(pl.String).str.head(len(text_digest("")))
        for keys, own_keys in ((digests, own_digests), (self.gold_index["text_hash"], self.model_index["text_hash"])):
            records = self.model_index.select("row", key=own_keys.cast(keys.dtype)).drop_nulls()
            records = records.filter(pl.col("key").is_in(keys.implode())).unique("key", keep="first")
            rows = keys.to_frame("key").join(records, "key", "left", maintain_order="left")["row"]
            if records.height and (rows.is_not_null() | self.gold_index["is_skipped"]).all():
                return np.asarray(rows.cast(pl.Int64).fill_null(NO_ROW).to_numpy())
        return None

    def _repeats_the_texts(self) -> bool:
        """Equal texts prove an order as well as ids do."""
        texts = self.model_index["text_hash"]
        return not texts.has_nulls() and texts.equals(self.gold_index["text_hash"])

    def _have_same_positions(self) -> bool:
        gold, model = (index["position"].cast(pl.String).unique() for index in (self.gold_index, self.model_index))
        return len(gold) == self.gold_index.height and gold.sort().equals(model.sort())

    def _numbers_the_gold_s_lines(self) -> bool:
        """From 0 or from 1, with none left out and none twice."""
        lines, count = self.model_index["line"], self.gold_index.height
        if not lines.dtype.is_integer() or lines.has_nulls() or len(lines) != count:
            return False
        return any(np.array_equal(lines.sort().to_numpy(), np.arange(first, first + count)) for first in (0, 1))

    def _in_order(self) -> Array:
        """The model may have been run on every record, or only on those that aren't skipped."""
        if self.gold_index.height == self.model_index.height:
            return np.arange(self.gold_index.height)
        counts = (~self.gold_index["is_skipped"]).to_numpy()
        if counts.sum() == self.model_index.height:
            return np.where(counts, np.cumsum(counts) - 1, NO_ROW)
        records = plural(self.model_index.height, "record")
        sizes = f"has {records} and {self.gold.records.name} has {self.gold_index.height:,}"
        if self.model.options.join == BY_POSITION:
            raise self.model.records.error(f"{sizes}, so they can't be paired in order", _MISSING_FIX)
        raise self.model.records.error(f"{sizes}, with no ids to join them by", _MISSING_FIX)

    def _refuse_unproven_order(self, gold_has_ids: bool, model_has_ids: bool, by_position: bool) -> None:
        is_bad = pl.col("row").is_in(list(self.model.bad[Side.PREDICTED]))
        with_no_text = self.model_index.filter(pl.col("text_hash").is_null() & ~is_bad)
        if with_no_text.is_empty():
            return
        if gold_has_ids or model_has_ids:
            name = self.gold.records.name
            cause = f"has no ids and {name} has" if gold_has_ids else f"has ids and {name} has none"
            fix = "Give both files an `id`, or both the text, so that the join can be checked."
            if self.model.parser.has_file_names:
                fix = "A job's records come in any order: give each record of the gold its file's name as its `id`."
            else:
                fix += f" If they are in one order, say so with {option('join', BY_POSITION)}."
            raise self.model.records.error(cause, fix)
        positions = with_no_text["position"].drop_nulls()
        if positions.dtype.is_integer() and not positions.is_sorted() and not by_position:
            cause = "has records that are numbered out of order, and no ids to join them by"
            raise self.model.records.error(cause, "Sort them, or give both files an `id`.")

    def _by_id(self) -> Array:
        """Where an id comes twice, the variant or the text must tell the records apart."""
        if self.model.parser.has_file_names:
            stem = pl.col("id").cast(pl.String).str.replace_all(_FOLDERS_AND_EXTENSION, "")
            self.gold_index, self.model_index = self.gold_index.with_columns(stem), self.model_index.with_columns(stem)
        gold_ids, model_ids = self.gold_index["id"], self.model_index["id"]
        is_unique = _is_unique(gold_ids.filter(~self.gold_index["is_skipped"]))
        has_same_ids = not gold_ids.has_nulls() and gold_ids.equals(model_ids, check_dtypes=True)
        if has_same_ids and (is_unique or self._repeats_the_texts()):
            return self._in_order()
        tellers = [] if is_unique else [name for name in ("variant", "text_hash") if self._both_have(name)]
        return self._by_keys(["id", *tellers[:1]])

    def _both_have(self, name: str) -> bool:
        return not (self.gold_index[name].has_nulls() or self.model_index[name].has_nulls())

    def _by_keys(self, keys: Sequence[str]) -> Array:
        gold, records = _keyed(self.gold, self.gold_index, keys), self.model_index
        if is_subset(self.gold, self.model):
            own_key = pl.col(keys[0])
            records = records.filter(own_key.is_null() | own_key.cast(pl.String).is_in(gold[keys[0]].implode()))
        model = _keyed(self.model, records, keys)
        found = gold.join(model.select(*keys, model_row="row"), on=keys, how="left", maintain_order="left")
        missing = found.filter(pl.col("model_row").is_null() & ~pl.col("is_set_aside"))
        if missing.height and not self.model.options.skip_bad_records:
            row, key = missing.select("row", keys[0]).row(0)
            cause = f"has no record for the document at {self.gold.records.name}, {self.gold.place(row)}{_shown(key)}"
            raise self.model.records.error(cause, self.model.with_way_past(_MISSING_FIX))
        strays = model.join(gold, on=keys, how="anti", maintain_order="left")
        if strays.height and not is_subset(self.gold, self.model):
            row, key = strays.select("row", keys[0]).row(0)
            cause = f"has a record{_shown(key)} that {self.gold.records.name} lacks"
            raise self.model.error(cause, _more_records_fix(), row)
        rows = np.full(len(self.gold), NO_ROW)
        rows[found["row"].to_numpy()] = found["model_row"].cast(pl.Int64).fill_null(NO_ROW).to_numpy()
        return np.asarray(rows[self.gold_index["row"].to_numpy()])


def _more_records_fix() -> str:
    return f"Give {option('gold')} the file that the model was run on, or add {option('subset', True)} if it is a part."


def _is_unique(ids: pl.Series) -> bool:
    return ids.n_unique() == len(ids)


def _keyed(file: SpanFile, index: pl.DataFrame, keys: Sequence[str]) -> pl.DataFrame:
    """`row`, `is_set_aside` and the keys, as text. A record that is set aside need have no key, nor one of its own."""
    own_side = Side.PREDICTED if file.side is Side.PREDICTED else Side.GOLD
    is_set_aside = pl.col("is_skipped") | pl.col("row").is_in(list(file.bad[own_side]))
    keyed = index.select("row", pl.col(keys).cast(pl.String), is_set_aside=is_set_aside)
    keyed = keyed.filter(pl.col(keys[0]).is_not_null() | ~pl.col("is_set_aside"))
    without_key = keyed.filter(pl.col(keys[0]).is_null())
    if without_key.height:
        raise file.error("has a record with no id, among others with one", "Give it one.", without_key["row"][0])
    counted = keyed.filter(~pl.col("is_set_aside"))
    repeats = counted.filter(~pl.struct(keys).is_first_distinct())
    if repeats.height:
        first = counted.join(repeats.head(1), on=keys, how="semi")["row"].min()
        fix = f"Write one record a document, or name a key that is unique with {option('sentence_column')}."
        if file.parser.has_annotator_rows:
            fix = f"If several annotators did that task, choose one with {option('annotator')}."
        assert isinstance(first, int)
        raise file.error(f"has one id twice, here and at {file.place(first)}", fix, repeats["row"][0])
    set_aside = keyed.filter("is_set_aside").join(counted, on=keys, how="anti").unique(keys, maintain_order=True)
    return pl.concat([counted, set_aside])


def _check_texts(gold: SpanFile, model: SpanFile, rows: Array) -> None:
    if not model.index["text_hash"].count():
        return
    joined = np.flatnonzero((rows != NO_ROW) & ~gold.index["is_skipped"].to_numpy())
    differs = gold.index["text_hash"].gather(joined) != model.index["text_hash"].gather(rows[joined])
    for row in joined[differs.fill_null(False).to_numpy()].tolist():
        cause = f"has another text than its gold at {gold.records.name}, {gold.place(row)}"
        fix = "Run the model on the gold's own texts, under their ids or in their order."
        model.reject(Side.PREDICTED, int(rows[row]), InputError(cause, fix))


def _check_digests(gold: SpanFile, model: SpanFile, rows: Array) -> None:
    """Results with no text may have its digest, which shows whether the gold's text was edited since."""
    if not model.index["digest"].count():
        return
    digests = model.index["digest"].gather(np.maximum(rows, 0)).cast(pl.String).str.to_lowercase().to_list()
    is_joined = (rows != NO_ROW) & ~gold.index["is_skipped"].to_numpy()
    for row, text in enumerate(chain.from_iterable(gold.texts())):
        digest = digests[row] if is_joined[row] else None
        if digest is not None and text is not None and not digest.startswith(text_digest(text)):
            cause = f"has results for another text than its gold at {gold.records.name}, {gold.place(row)}"
            fix = "Run the model again, on the texts as they are now."
            model.reject(Side.PREDICTED, int(rows[row]), InputError(cause, fix))


def _shown(key: str) -> str:
    return f" (id {key})" if shown_id(key) else ""


_Result = TypeVar("_Result")


@dataclass(frozen=True)
class JoinedBatch:
    """A batch of the gold's documents. `fields` has a row of the model's own fields for each."""

    number: int
    documents: pl.DataFrame
    fields: pl.DataFrame
    marked: TextsWithSpans


class JoinedModel:
    """`file` is the gold's own, if one file holds both sides."""

    def __init__(self, gold: GoldSpans, file: SpanFile) -> None:
        self.gold, self.file = gold, file
        self.is_apart = file is not gold.file
        self.fields = file.fields.schema if self.is_apart else {}
        self.rows = join_rows(gold.file, file) if self.is_apart else np.arange(len(file))
        present = self.rows[self.rows != NO_ROW]
        self._is_in_order = bool((np.diff(present) >= 0).all())
        self._is_used = np.zeros(len(file), bool)
        self._is_used[present] = True

    def read(self, side: Side, work: Callable[[SideReader], _Result]) -> _Result:
        """See `read_side`. With `Side.GOLD`, this reads the copy of the gold that a results file may hold."""
        return read_side(self.file, side, partial(self._marked, side), self.gold.is_label, work)

    def batches(self, side: Side) -> Iterator[JoinedBatch]:
        """A file in the gold's order is read a part at a time. In another order its spans are held whole."""
        loaded = range(0)
        for number in range(self.gold.batch_count):
            documents = self.gold.documents(number)
            rows = self.rows[documents[ROW].to_numpy()]
            parts = self._parts_of(rows)
            if parts.start < loaded.start or parts.stop > loaded.stop:
                loaded = parts
                records, spans = self._load(parts, side)
            places = pl.Series(np.searchsorted(records[ROW].to_numpy(), rows)).set(pl.Series(rows == NO_ROW), None)
            own = records.select(pl.all().gather(places))
            is_bad = np.isin(rows, list(self.file.bad[Side.PREDICTED]))
            outputs = own[OUTPUT].set(pl.Series(is_bad), None) if side is Side.PREDICTED else None
            marked = TextsWithSpans(
                line=Line(documents["text"]),
                rows=rows,
                spans=_spans_of(np.where(is_bad, NO_ROW, rows), spans),
                tokens=own[TOKENS].fill_null(documents[TOKENS]),
                outputs=outputs,
                gold=self._gold_of(number) if outputs is not None and outputs.count() else None,
            )
            yield JoinedBatch(number, documents, own.drop(TOKENS, OUTPUT), marked)

    def _gold_of(self, number: int) -> pl.DataFrame:
        return self.gold.spans(number).with_columns(pl.col("document") - self.gold.first_of(number))

    def _marked(self, side: Side) -> Iterator[TextsWithSpans]:
        return (batch.marked for batch in self.batches(side))

    def _parts_of(self, rows: Array) -> range:
        if not self._is_in_order:
            return range(len(self.file.spool))
        present = rows[rows != NO_ROW]
        if not len(present):
            return range(1)
        first, last = np.searchsorted(self.file.part_starts, [present[0], present[-1]], side="right") - 1
        return range(first, last + 1)

    def _load(self, parts: range, side: Side) -> tuple[pl.DataFrame, pl.DataFrame]:
        schema = {ROW: pl.Int64(), TOKENS: pl.String(), OUTPUT: pl.String(), **self.fields}
        spool = self.file.spool
        records = (conformed(spool.frame(part, DOCUMENTS_PART), schema) for part in parts)
        spans = (conformed(spool.frame(part, SPANS_PART[side]), WRITTEN_SCHEMA) for part in parts)
        return self._used(records, ROW), self._used(spans, "document")

    def _used(self, frames: Iterable[pl.DataFrame], rows: str) -> pl.DataFrame:
        """The results for a whole corpus may be far more than a sample of it needs."""
        return pl.concat(frame.filter(self._is_used[frame[rows].to_numpy()]) for frame in frames).rechunk()


def _spans_of(rows: Array, spans: pl.DataFrame) -> pl.DataFrame:
    """The spans of each row in turn, with the row's place in `rows` as their `document`.

    spans' rows  4 4 5 7
    rows         7, 6, 4
    taken        3, 0, 1     as documents 0, 2, 2
    """
    owners = spans["document"].to_numpy()
    own_spans = Ranges(np.searchsorted(owners, rows, side="left"), np.searchsorted(owners, rows, side="right"))
    documents, taken = own_spans.members()
    return spans[taken].with_columns(document=documents)
