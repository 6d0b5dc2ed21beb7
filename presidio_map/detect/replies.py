"""Reads detectors' replies with the reader of `score`, so that running, scoring and redacting can't disagree."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from presidio_map.detect.results_file import GoldText, line_of
from presidio_map.detect.runner import Reply
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.open import read_results
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.catalog import catalog_of
from presidio_map.read.spans.layout import refuse_failed
from presidio_map.read.spans.read import read_spans
from presidio_map.spans.batch import PREDICTED_SCHEMA

_MOST_READINGS = 20  # some faults stop the reader, so each reading finds only one of them


class Refusals(NamedTuple):
    of_replies: dict[int, InputError]  # by the number of their text
    of_file: InputError | None = None  # for which no single reply is to blame


class ReplyCheck:
    """`options` are those that `score` would be given."""

    def __init__(self, texts: Sequence[GoldText], options: ReadOptions, context: ReadContext) -> None:
        self.options = options
        self._texts = texts
        self._options = replace(options, skip_bad_records=True)
        self.context = context

    def refusals(self, answers: Mapping[int, bytes]) -> Refusals:
        """The replies are read together, since what their offsets count shows only in all of them."""
        refused: dict[int, InputError] = {}
        stopped_at: dict[int, InputError] = {}
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "results.jsonl")
            while left := answers.keys() - refused.keys() - stopped_at.keys():
                self._write(path, {number: answers[number] for number in left})
                try:
                    faults = self._faults(path)
                except InputError as error:
                    if error.line is None or error.line - 1 not in left or len(stopped_at) == _MOST_READINGS:
                        return Refusals(refused, error)
                    stopped_at[error.line - 1] = error
                    continue
                if left.isdisjoint(faults):
                    break
                refused |= {number: fault for number, fault in faults.items() if number in left}
        return Refusals(refused | stopped_at)

    def _write(self, path: Path, answers: Mapping[int, bytes]) -> None:
        with path.open("wb") as stream:
            for number, text in enumerate(self._texts):
                stream.write(answers.get(number) or line_of(Reply(number, error="no answer"), text))

    def _faults(self, path: Path) -> dict[int, InputError]:
        """A gold that came through a pipe, or has a fault of its own, gives way to its bare texts."""
        gold = self._options.gold
        if self._options.gold_frame or (gold is not None and (gold.is_file() or gold.is_dir())):
            try:
                return self._read(path, self._options)
            except InputError as error:
                if error.file == str(path):
                    raise
        bare_gold = path.with_name("texts.jsonl")
        with bare_gold.open("w", encoding="utf-8") as stream:
            for document_id, text in self._texts:
                print(json.dumps({"id": document_id, "text": text, "gold": []}), file=stream)
        of_model = {name: getattr(self._options, name) for name in ("offsets", "label_key", "prediction_ids")}
        return self._read(path, ReadOptions(gold=bare_gold, skip_bad_records=True, **of_model))

    def _read(self, path: Path, options: ReadOptions) -> dict[int, InputError]:
        documents = read_results(path, options, self.context).documents
        if documents is None or documents.written is None:
            return {}
        return documents.written.model.file.bad[Side.PREDICTED]


def reports_failure(line: dict[str, Any], context: ReadContext) -> bool:
    """A command may say so beside `predicted`, which is all that is saved of its line."""
    try:
        refuse_failed(line, catalog_of(context))
    except InputError:
        return True
    return False


def findings_in(
    replies: Sequence[Reply], texts: Sequence[str], options: ReadOptions, context: ReadContext
) -> tuple[pl.DataFrame, dict[int, str]]:
    """The predictions of these replies, whose `document` is their text's number. Then why each of the others failed."""
    failures = {reply.number: reply.error for reply in replies if reply.error}
    answers = sorted(reply for reply in replies if not reply.error)
    found = [pl.DataFrame(schema=PREDICTED_SCHEMA)]
    groups = [answers] if answers else []
    while groups:
        group = groups.pop()
        try:
            found.append(_predictions(group, texts, options, context))
        except InputError as fault:
            if len(group) == 1:
                failures[group[0].number] = f"its reply {fault.cause}"
            else:  # until the reply that is to blame stands alone
                groups += [group[: len(group) // 2], group[len(group) // 2 :]]
    return pl.concat(found).sort("document", maintain_order=True), failures


def _predictions(
    replies: Sequence[Reply], texts: Sequence[str], options: ReadOptions, context: ReadContext
) -> pl.DataFrame:
    def records(rows: list[dict[str, Any]]) -> Records:
        return Records("the replies", "JSON Lines", read=lambda: enumerate(rows, 1))

    results = records([{"id": reply.number, "predicted": reply.predicted} for reply in replies])
    bare_gold = records([{"id": reply.number, "text": texts[reply.number], "gold": []} for reply in replies])
    catalog_of(context)  # which the copy below then shares
    dataset = read_spans(results, bare_gold, options, replace(context, kept=dict(context.kept)))
    dataset.check_masks()
    predicted = pl.concat(batch.predicted for batch in dataset.span_batches())
    numbers = pl.Series([reply.number for reply in replies], dtype=pl.Int64)
    return predicted.select(PREDICTED_SCHEMA.names()).with_columns(document=numbers.gather(predicted["document"]))
