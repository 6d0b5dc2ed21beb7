"""Which replies `score` would refuse. Its own reader is asked, so the two can't disagree."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from presidio_map.detect.results_file import GoldText, line_of
from presidio_map.detect.runner import Reply
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.open import read_results
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans.catalog import catalog_of
from presidio_map.read.spans.layout import refuse_failed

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
        self._context = context

    def reports_failure(self, line: dict[str, Any]) -> bool:
        """A command may say so beside `predicted`, which is all that is saved of its line."""
        try:
            refuse_failed(line, catalog_of(self._context))
        except InputError:
            return True
        return False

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
        documents = read_results(path, options, self._context).documents
        if documents is None or documents.written is None:
            return {}
        return documents.written.model.file.bad[Side.PREDICTED]
