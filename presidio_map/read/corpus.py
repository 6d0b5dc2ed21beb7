"""A corpus is ids, texts and fields, with labels or without. Detectors run on one, and redacting writes one again."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from presidio_map._util.caller import option
from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key
from presidio_map.read.formats import parquet, standoff
from presidio_map.read.formats.delimited import find_header
from presidio_map.read.formats.input_format import Contents, Folder, file_records, span_contents
from presidio_map.read.formats.known import format_of, joined, open_file, open_source
from presidio_map.read.formats.standoff import BYTE_ORDER_MARK, whole_bytes
from presidio_map.read.known_labels import ReadContext, label_test
from presidio_map.read.open import sample_of
from presidio_map.read.options import InMemory, ReadOptions
from presidio_map.read.records import Records, looks_like_json, storable
from presidio_map.read.spans.binding import Binding, Id, Record, first_scalar
from presidio_map.read.spans.catalog import SideSettings, catalog_of, get_named
from presidio_map.read.spans.layout import RecordKind, holds, is_list, records_in
from presidio_map.read.spans.read import read_gold_texts
from presidio_map.read.stream import Stream, open_stream
from presidio_map.read.tokens.as_records import token_gold_records

TEXT_FILE, TEXT_FILES = "text", "text files"

_PLAIN_SUFFIXES = ("", ".txt", ".text", ".md", ".log")
_HAS_A_TAG = re.compile(r"\S[\s,;|]+(O|[BIELSU]-\w[^\s,;|]*)($|[\s,;|])")
_LINES_TO_LOOK_AT = 200


class Entry(NamedTuple):
    """One document. `texts` are by their keys in the `record`, and `id_key` is the key of its id, if it has one."""

    place: int
    id: Id
    id_key: str | None
    texts: dict[str, str | None]
    record: Record

    @property
    def text(self) -> str:
        return "\n".join(text or "" for text in self.texts.values())


@dataclass(frozen=True)
class Corpus:
    """`labels` says how its first records are annotated, if they are. `contents` is the file as it was opened."""

    contents: Contents
    records: Records
    labels: RecordKind | None
    options: ReadOptions
    context: ReadContext

    def entries(self, text_keys: Sequence[str] = ()) -> Iterator[Entry]:
        """One at a time, as the file is read. Without `text_keys`, each record's text is found by its usual names."""
        return self.as_entries(self.bare_records(), text_keys)

    def bare_records(self) -> Iterator[tuple[int, Any]]:
        """Each with its place, and not yet looked into."""
        catalog = catalog_of(self.context)
        for place, value in self.records.read():
            if type(value) is dict and "text" in value:
                yield place, value
            else:
                yield from zip(repeat(place), records_in(value, catalog))

    def as_entries(self, records: Iterable[tuple[int, Any]], text_keys: Sequence[str] = ()) -> Iterator[Entry]:
        settings = SideSettings(Side.GOLD, self.options, catalog_of(self.context))
        binding_of = lru_cache(maxsize=1000)(lambda keys: Binding(keys, Side.GOLD, settings))
        for place, record in records:
            record = {"text": record} if isinstance(record, str) else record
            try:
                if not isinstance(record, dict):
                    raise InputError("has a record that is not an object", "Give each document its `text`.")
                yield _entry(place, record, binding_of(tuple(record)), text_keys)
            except InputError as fault:
                raise self.records.error(fault.cause, fault.fix, place) from None


def _entry(place: int, record: Record, binding: Binding, text_keys: Sequence[str]) -> Entry:
    """An empty cell is a document with no text. A record that lacks the key may have its text under another."""
    keys = text_keys or binding.text_keys(record)
    texts = {key: get_named(record, key) for key in keys}
    is_lacking = any(text is None and key not in record for key, text in texts.items())
    if not texts or is_lacking or not all(isinstance(text, str | None) for text in texts.values()):
        what = f"no text under {listed(text_keys, ' or ')}" if text_keys else "no text"
        raise InputError(f"has a record with {what}", f"Name its key with {option('text_column')}.")
    own_id = first_scalar(record, binding.ids)
    id_key = None if own_id is None else next((key for key in binding.id_keys if record[key] is not None), "id")
    return Entry(place, own_id, id_key, {key: text and storable(text) for key, text in texts.items()}, record)


def open_corpus(given: Path | str | InMemory, options: ReadOptions, context: ReadContext) -> Corpus:
    """The string "-" is standard input. In a file of tokens, each sentence is a document."""
    options = options.for_gold()
    contents = _opened(given, options)
    sample = sample_of(contents.records, context)
    labels = _labels_in(sample, options, context)
    records = contents.records
    if labels is RecordKind.TOKENS:
        records = token_gold_records(contents.table(), options, label_test(context))
        options = replace(options, text_column=None, gold_text_column=None)
    return Corpus(contents, records, labels, options, context)


def _opened(given: Path | str | InMemory, options: ReadOptions) -> Contents:
    if isinstance(given, InMemory) and isinstance(given.content, list):
        return joined([_opened(path, options) for path in given.content])
    if isinstance(given, InMemory):
        return open_file(given, options, Side.GOLD)
    source = open_source(str(given), options, Side.GOLD)
    if isinstance(source, Folder) and _has_texts_alone(source, options):
        read_file = partial(_text_record, options)
        return span_contents(file_records(source.name, TEXT_FILES, source.with_suffix(".txt"), read_file))
    if isinstance(source, Stream) and _is_plain_text(source, options):
        record = {"id": "stdin" if source.name == "standard input" else Path(source.name).stem, "text": _whole(source)}
        return span_contents(Records(source.name, TEXT_FILE, read=lambda: iter([(1, record)])))
    if isinstance(source, Stream) and source.suffix == ".csv" and find_header(source, options) is None:
        raise source.error(
            "has no header that names a column of texts",
            f"Put the header first, or name that column with {option('text_column')}.",
        )
    return format_of(source, options).read(source, options, Side.GOLD)


def _has_texts_alone(folder: Folder, options: ReadOptions) -> bool:
    is_annotated = any(
        kind.recognises(folder, options) for kind in (standoff.BRAT_FOLDER, standoff.XML_FOLDER, parquet.FOLDER)
    )
    return not is_annotated and len(folder.with_suffix(".txt")) > len(folder.with_suffix(".json"))


def _text_record(options: ReadOptions, path: Path, document_id: str) -> Record:
    return {"id": document_id, "text": _whole(open_stream(path, options.encoding, is_gold=True))}


def _whole(source: Stream) -> str:
    return source.decode_whole(whole_bytes(source)).removeprefix(BYTE_ORDER_MARK)


def _is_plain_text(source: Stream, options: ReadOptions) -> bool:
    """As against JSON, a table, or tokens with their tags, any of which may be piped in or named `.txt`."""
    names_columns = any(name.endswith(("_column", "_ids")) for name in options.given)
    if source.suffix not in _PLAIN_SUFFIXES or names_columns or source.magic.startswith((b"PAR1", b"PK\3\4")):
        return False
    start = next(source.chunks(), b"").decode(errors="replace")
    lines = [line for line in start.splitlines()[:_LINES_TO_LOOK_AT] if line.strip()]
    is_tagged = 2 * sum(bool(_HAS_A_TAG.search(line)) for line in lines) > len(lines)
    headings = re.split(r"[,;\t]", lines[0]) if lines else []
    is_table = (
        len(headings) > 1 and "text" in map(column_key, headings) and not any(" " in name.strip() for name in headings)
    )
    return not (is_tagged or is_table or looks_like_json(source))


def _labels_in(sample: list[Any], options: ReadOptions, context: ReadContext) -> RecordKind | None:
    """Beside a whole text, a column such as `label` is the document's class, and no annotation."""
    if RecordKind.SPANS in holds(sample, options, Side.GOLD, context):
        return RecordKind.SPANS
    settings = SideSettings(Side.GOLD, options, catalog_of(context))
    records = [record for record in sample if isinstance(record, dict)]
    bindings = [Binding(tuple(record), Side.GOLD, settings) for record in records]
    if not any(binding.span_keys.gold for binding in bindings):
        return None
    has_lists = any(
        is_list(get_named(record, key))
        for record, binding in zip(records, bindings, strict=True)
        for key in binding.span_keys.gold
    )
    texts = [binding.text(record) or "" for record, binding in zip(records, bindings, strict=True)]
    has_whole_texts = 2 * sum(" " in text.strip() for text in texts) > len(texts)
    return None if has_whole_texts and not has_lists else RecordKind.TOKENS


def texts_to_run_on(corpus: Corpus, options: ReadOptions) -> list[tuple[Id, str]]:
    """Each distinct document, with the id that its results need. All are None if the order or the text joins them."""
    if corpus.labels is RecordKind.SPANS:
        return read_gold_texts(corpus.records, options, corpus.context)
    texts = [(entry.id, entry.text) for entry in corpus.entries()]
    if not texts:
        raise corpus.records.no_records()
    ids = {str(own_id) for own_id, _ in texts if own_id is not None}
    has_ids = corpus.labels is None and len(ids) == len(texts)
    return texts if has_ids else [(None, text) for _, text in texts]
