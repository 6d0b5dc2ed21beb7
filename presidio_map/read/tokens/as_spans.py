"""A token table as batches of spans, for the scores that count characters.

Each sentence becomes a record, whose text is its tokens with a space between them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import polars as pl

from presidio_map._util.caller import option
from presidio_map.core.view import Cells
from presidio_map.errors import InputError
from presidio_map.read.columns import column_key
from presidio_map.read.dataset import WRITTEN_SENTENCE, Dataset, id_cells
from presidio_map.read.failures import reading
from presidio_map.read.table import DOCUMENT_COLUMNS
from presidio_map.spans.batch import GOLD_SCHEMA, PREDICTED_SCHEMA, SpanBatch
from presidio_map.spans.ranges import Array
from presidio_map.spans.tags import Codes

# A gold span's place among its sentence's tokens, from 0 and with the end exclusive.
TOKEN_START, TOKEN_END = "token_start", "token_end"
CONTINUES = "continues"
BATCH_ROWS = 80_000

_ID_COLUMNS = ["doc_id", "sentence_id"]
BLANK_TOKEN = "\ufffd"  # stands for a token with no characters, which a mask can then still hide or miss


def document_column(names: Iterable[str]) -> str | None:
    """The column or field, if there is one, that says which document a sentence or a record belongs to."""
    return next((name for name in names if column_key(name) in DOCUMENT_COLUMNS), None)


def token_span_batches(
    dataset: Dataset, cells: Cells, fields: Mapping[str, pl.Expr] | None = None
) -> Iterator[SpanBatch]:
    """The sentences in file order, without masked rows. With no sentence ids, the whole file is one sentence.

    `documents` has `doc_id`, which is null where the table has no such column. `gold` has `token_start`, `token_end`,
    the table's `entity_id` if it has one, and `fields`: expressions over the rows, taken from each span's first token.
    `documents` has the `fields` too, or null where one changes within the sentence.

    A prediction is cut where the score changes, so that a threshold keeps just the tokens that reach it. The later
    pieces have `CONTINUES` set.
    """
    fields = dict(fields or {})
    schema = dataset.all_rows().collect_schema()
    entity_ids = {"entity_id": id_cells("entity_id", schema)} if "entity_id" in schema else {}
    gold_codes, predicted_codes = Codes(cells.gold), Codes(cells.predicted)
    for tokens in placed_tokens(dataset, fields | entity_ids):
        is_apart = tokens["opens_sentence"].to_numpy()
        gold = _spans(tokens, gold_codes.codes_of(tokens["annotation"]), gold_codes, is_apart)
        predicted_cells = predicted_codes.codes_of(tokens["prediction"])
        score_changes = tokens["score"].ne_missing(tokens["score"].shift()).to_numpy()
        predicted = _spans(tokens, predicted_cells, predicted_codes, is_apart | score_changes)
        whole_predictions = predicted_codes.spans(predicted_cells, is_apart)
        continues = pl.Series(CONTINUES, ~np.isin(predicted["row"].to_numpy(), whole_predictions.first))
        yield SpanBatch(
            _sentences(tokens, list(fields)),
            gold.select(*GOLD_SCHEMA, TOKEN_START, TOKEN_END, *fields, *entity_ids),
            predicted.select(*PREDICTED_SCHEMA, continues),
        )


def placed_tokens(dataset: Dataset, fields: Mapping[str, pl.Expr]) -> Iterator[pl.DataFrame]:
    """Whole sentences at a time. Each token has its `document`, and its `start` and `end` in that sentence's text."""
    rows = dataset.all_rows()
    if dataset.is_counts:  # a row stands for its tokens, and a GROUP BY leaves the rows in any order
        rows = rows.filter(pl.col("count") > 0).sort("sentence_id", maintain_order=True)
    schema = rows.collect_schema()
    token = pl.col("token") if dataset.has_tokens else pl.lit(None, pl.String)
    score = _exact_score(dataset, schema)
    needed = rows.select("annotation", "prediction", token=token, score=score, **_ids(dataset, schema), **fields)
    first_sentence = 0
    with reading(dataset.name):
        for frame in _whole_sentences(needed.collect_batches(chunk_size=BATCH_ROWS, engine="streaming")):
            tokens = dataset.unmasked(frame.lazy()).collect()
            if tokens.height:
                tokens = _with_offsets(tokens, first_sentence)
                first_sentence = tokens["document"][-1] + 1
                yield tokens


def require_text(dataset: Dataset) -> None:
    if dataset.is_counts:
        cause = "holds counts alone, and redaction is scored on the tokens in their order"
        raise InputError(cause, "Give a token a row, or spans.", file=dataset.name)
    if not dataset.has_tokens:
        cause = "has no column of tokens, and redaction is scored on their characters"
        raise InputError(cause, f"Name one with {option('token_column')}.", file=dataset.name)
    if ("", "") in dataset.pairs:
        _refuse_footers(dataset)


def _refuse_footers(dataset: Dataset) -> None:
    """A line such as `Total` has only an id. It would count as one more document that doesn't leak."""
    table, roles = dataset.table, dataset.roles
    if roles.sentence is None or roles.token is None:
        return
    ids = id_cells(roles.sentence, table.schema).forward_fill()
    is_alone = ids.ne_missing(ids.shift(1)) & ids.ne_missing(ids.shift(-1))
    has_no_token = pl.col(roles.token).cast(pl.String).fill_null("") == ""
    place = table.first(is_alone & has_no_token & (dataset.gold.raw == ""))
    if place is not None:
        cause = "has a row with an id of its own, but no token and no label. It would count as a document"
        raise table.error(cause, "Remove it, if it is a footer or a note.", place)


def _ids(dataset: Dataset, schema: pl.Schema) -> dict[str, pl.Expr]:
    """As they are written. A null continues the sentence or the document above, and "" names no document."""
    ids = dict.fromkeys(_ID_COLUMNS, pl.lit(None, pl.String))
    document = document_column(schema)
    if document is not None:
        ids["doc_id"] = id_cells(document, schema)
        if dataset.table.has_sentence_rows:  # a whole record with no id is a document of its own
            ids["doc_id"] = ids["doc_id"].cast(pl.String).fill_null("")
    if dataset.has_sentences and dataset.roles.sentence != document:
        ids["sentence_id"] = pl.col(WRITTEN_SENTENCE)
    return ids


def _exact_score(dataset: Dataset, schema: pl.Schema) -> pl.Expr:
    """Each row's score in 64 bits, or null. `schema` is that of the rows."""
    if not dataset.has_scores:
        return pl.lit(None, pl.Float64)
    if schema["score"] == pl.Float64:
        return pl.col("score")
    return pl.col("score").cast(pl.String).cast(pl.Float64)  # widening 32 bits would put 0.7 under 0.7


def _whole_sentences(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """The rows with their ids filled in. A frame's last sentence may go on in the next, so it is held back."""
    held: list[pl.DataFrame] = []
    for frame in filter(len, frames):
        ids_above = (held[-1].tail(1) if held else frame.head(1)).select(_ID_COLUMNS)
        ids = pl.concat([ids_above, frame.select(_ID_COLUMNS)]).fill_null(strategy="forward")
        filled = frame.with_columns(ids.slice(1))
        openings = ids.select(_opens_sentence().slice(1).arg_true()).to_series()
        if openings.is_empty():
            held.append(filled)
            continue
        yield pl.concat([*held, filled.head(openings[-1])])
        held = [filled.slice(openings[-1])]
    if held:
        yield pl.concat(held)


def _opens_sentence() -> pl.Expr:
    return pl.any_horizontal(pl.col(name).ne_missing(pl.col(name).shift()) for name in _ID_COLUMNS)


def _with_offsets(tokens: pl.DataFrame, first_sentence: int) -> pl.DataFrame:
    """Each token with its `document`, which is its sentence's number, and its place in that sentence.

    token   Ada  rang  |  Eli
    start   0    4     |  0
    end     3    8     |  3
    """
    is_blank = pl.col("token").fill_null("").str.strip_chars(" ") == ""
    tokens = tokens.with_columns(
        token=pl.when(is_blank).then(pl.lit(BLANK_TOKEN)).otherwise("token"),
        row=pl.int_range(pl.len()),
    )
    tokens = tokens.with_columns(
        length=pl.col("token").str.len_chars().cast(pl.Int64),
        opens_sentence=_opens_sentence() | (pl.col("row") == 0),
    )
    width = pl.col("length") + 1
    tokens = tokens.with_columns(offset=width.cum_sum() - width)

    def since_sentence_start(name: str) -> pl.Expr:
        return pl.col(name) - pl.when("opens_sentence").then(name).forward_fill()

    tokens = tokens.with_columns(
        document=pl.col("opens_sentence").cum_sum().cast(pl.Int64) + (first_sentence - 1),
        start=since_sentence_start("offset"),
        token_start=since_sentence_start("row"),
    )
    return tokens.with_columns(end=pl.col("start") + pl.col("length"), token_end=pl.col(TOKEN_START) + 1)


def _sentences(tokens: pl.DataFrame, fields: list[str]) -> pl.DataFrame:
    """Where sentences lie within documents, the id names both, as in `7/2`."""
    steady = [pl.when(pl.col(name).n_unique() == 1).then(pl.col(name).first()) for name in fields]
    sentences = tokens.group_by("document", maintain_order=True).agg(*steady, text=pl.col("token").str.join(" "))
    first_tokens = tokens.filter("opens_sentence").with_columns(pl.col(_ID_COLUMNS).cast(pl.String).replace("", None))
    written_id = pl.concat_str(_ID_COLUMNS, separator="/", ignore_nulls=True).replace("", None)
    own_id = pl.coalesce(written_id, pl.col("document").cast(pl.String))
    return first_tokens.select("document", "doc_id", id=own_id).hstack(sentences.drop("document"))


def _spans(tokens: pl.DataFrame, cells: Array, codes: Codes, is_apart: Array) -> pl.DataFrame:
    """Each span's first token, with the `label` and the ends of the whole span. A stray tag starts a span too."""
    first, last, label, _ = codes.spans(cells, is_apart)
    ends = (tokens[name].gather(last) for name in ("end", TOKEN_END))
    return tokens[first].with_columns(*ends, label=pl.Series(codes.labels).gather(label))
