"""Records of character spans become `Results`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.core.tags import Tagged
from presidio_map.export.spans import Written
from presidio_map.read.columns import Side
from presidio_map.read.dataset import Dataset
from presidio_map.read.formats.frames import column_of
from presidio_map.read.labels import read_class_names
from presidio_map.read.options import UNITS, ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans.batch import PREDICTED_SCHEMA, SpanBatch
from presidio_map.read.spans.context import ReadContext
from presidio_map.read.spans.documents import LABELS, OWN_ID, Documents
from presidio_map.read.spans.join import pair_documents
from presidio_map.read.spans.offsets import Marked, to_code_points
from presidio_map.read.spans.parse import Document, SpanFile
from presidio_map.read.spans.tidy import read_labels, tidy
from presidio_map.read.spans.tokens.count import TokenCounter
from presidio_map.read.table import PLACE

_RESERVED = {"sentence_id", "token", "start", "end", "score", "count", "document", *LABELS.values()}
_Pairs = Sequence[tuple[Document, Document]]  # the gold's record and the model's, which may be one


def read_spans(
    records: Records, gold_records: Records | None, options: ReadOptions, context: ReadContext | None = None
) -> Dataset:
    model = gold = SpanFile(records, Side.BOTH if gold_records is None else Side.PREDICTED, options)
    model.parse()
    if gold_records is not None:
        gold = SpanFile(gold_records, Side.GOLD, options.for_gold())
        gold.parse()
    pairs = [(document, document) for document in gold.documents] if gold is model else pair_documents(gold, model)
    pairs = [(theirs, ours) for theirs, ours in pairs if not theirs.skipped]
    notes = Counter(f"document skipped {document.skipped}" for document in gold.documents if document.skipped)
    notes += model.notes + (Counter() if gold is model else gold.notes)

    files = {Side.GOLD: gold, Side.PREDICTED: model}
    remarks: list[str] = []
    labels, marked = {}, {}
    for side, file in files.items():
        labels[side], marked[side] = _read_side(pairs, side, file, notes, remarks)
    has_scores = marked[Side.PREDICTED]["score"].count() > 0 or marked[Side.PREDICTED].is_empty()
    texts = pl.Series([theirs.text for theirs, _ in pairs], dtype=pl.String)
    if not texts.str.contains(r"\S").any():
        raise gold.records.error("has no document with any text to score", "Check the step that wrote it.")
    written = Written(model, labels, {id(ours): theirs for theirs, ours in pairs})
    table = _fields(pairs).rename({"id": OWN_ID}, strict=False).rename({"sentence_id": "id"}).drop("text", strict=False)
    columns = table.schema
    table = table.select(pl.int_range(pl.len()).alias("document"), "id", texts.alias("text"), pl.exclude("id"))
    batch = SpanBatch(table, marked[Side.GOLD].drop("score"), marked[Side.PREDICTED])
    documents = Documents(lambda: iter([batch]), columns, {}, has_scores, written)
    counter = TokenCounter()
    counter.add(batch)
    counts = counter.counts(*({tagged.label for tagged in labels[side].values()} for side in LABELS))
    notes = +notes
    remarks += [f"{_note(number, kind)}." for kind, number in notes.items() if "joined" not in kind]
    summary = _summary(files, len(texts), marked, counts, notes)
    return replace(Dataset.of_spans(records, documents, counts, summary), remarks=remarks)


def _read_side(
    pairs: _Pairs, side: Side, file: SpanFile, notes: Counter[str], remarks: list[str]
) -> tuple[dict[str, Tagged], pl.DataFrame]:
    is_gold = side is Side.GOLD
    own = (theirs if is_gold else ours for theirs, ours in pairs)
    marked = [Marked(d.place, theirs.text or "", d.spans[side]) for d, (theirs, _) in zip(own, pairs, strict=True)]
    if unit := to_code_points(marked, file.records, file.options.offsets):
        remarks.append(f"The {side.value} offsets count {UNITS[unit]}; they were converted to code points.")
    ids = read_class_names(file.options.gold_ids if is_gold else file.options.prediction_ids)
    labels = read_labels(marked, file.records, ids)
    rows = [
        (number, span.start, span.end, labels[span.label].label, span.score)
        for number, one in enumerate(marked)
        for span in tidy(one, labels, notes)
    ]
    return labels, pl.DataFrame(rows, schema=PREDICTED_SCHEMA, orient="row")


def _fields(pairs: _Pairs) -> pl.DataFrame:
    ids = [theirs.id for theirs, _ in pairs]
    is_key = None not in ids and len(set(map(str, ids))) == len(ids)
    columns: dict[str, Sequence[Any]] = {"sentence_id": ids if is_key else range(len(ids))}
    names = Counter(name for pair in pairs for document in pair for name in document.fields)
    for name, _ in names.most_common(100):
        cells = [theirs.fields.get(name, ours.fields.get(name)) for theirs, ours in pairs]
        if name != "sentence_id" or not is_key:
            columns[f"document_{name}" if name in _RESERVED else name] = cells
    columns[PLACE] = [ours.place for _, ours in pairs]
    return pl.DataFrame({name: column_of(list(cells)) for name, cells in columns.items()})


def _note(number: int, kind: str) -> str:
    noun, _, rest = kind.partition(" ")
    return f"{plural(number, noun)} {rest}"


def _summary(files: Mapping[Side, SpanFile], total: int, marked: Any, settled: Any, notes: Counter[str]) -> str:
    parts = [f"{files[Side.PREDICTED].records.format} of character spans", plural(total, "document")]
    for side, file in files.items():
        key = f" in `{file.keys[side]}`" if side in file.keys else ""
        apart = f" of {file.records.name}" if file.side is Side.GOLD else ""
        parts.append(plural(marked[side].height, f"{side.value} span") + key + apart)
    parts.append(plural(sum(settled.pairs.values()), "token"))
    return ", ".join([*parts, *(_note(number, kind) for kind, number in notes.items())])
