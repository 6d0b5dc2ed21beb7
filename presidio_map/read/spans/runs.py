"""A file's documents, a few at a time, as columns.

Records are taken apart while they are still in the processor's cache, which is twice as quick. Most runs are of plain
records that all have the same keys, and those are read a column at a time.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import islice, repeat
from operator import attrgetter, itemgetter
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.records import Records
from presidio_map.read.spans import reviews
from presidio_map.read.spans.binding import LARGEST_ID, Binding, Getter, Record, first_scalar
from presidio_map.read.spans.parse import DocumentParser, tokens_of, with_nested_fields
from presidio_map.read.spans.parsed import Document

DocumentRun = dict[str, Sequence[Any]]  # a column for each attribute of `Document`

_RUN_DOCUMENTS = 200
_RUN_SIZE = 100_000  # characters, with a span as ten
_NAMES = [each.name for each in fields(Document)]


def read_runs(records: Records, parser: DocumentParser) -> Iterator[DocumentRun]:
    values = records.read()
    wanted = 1
    while numbered := list(islice(values, wanted)):
        places, found = zip(*numbered, strict=True)
        plain = _plain_run(places, found, parser)
        size = 0
        for run in _runs_of(parser.documents(numbered)) if plain is None else [plain]:
            size += _size(run)
            yield run
        that_would_fit = len(numbered) * _RUN_SIZE // (size + 1)
        wanted = max(1, min(that_would_fit, 2 * wanted, _RUN_DOCUMENTS))


def characters(run: DocumentRun) -> int:
    return _total_length(run["text"]) + _total_length(run["output"])


def _size(run: DocumentRun) -> int:
    return characters(run) + 10 * (_total_length(run["gold"]) + _total_length(run["predicted"]))


def _total_length(cells: Iterable[Any]) -> int:
    return sum(map(len, filter(None, cells)))


def _runs_of(documents: Iterator[Document]) -> Iterator[DocumentRun]:
    cells_of = attrgetter(*_NAMES)
    while some := list(islice(documents, _RUN_DOCUMENTS)):
        yield dict(zip(_NAMES, zip(*map(cells_of, some), strict=True), strict=True))


def _plain_run(places: Sequence[int], records: Sequence[Any], parser: DocumentParser) -> DocumentRun | None:
    """What `DocumentParser.documents` would give, or None if any record needs its closer look."""
    if _kinds(records) != {dict} or len(set(map(tuple, records))) > 1:
        return None
    binding = parser.binding(records[0])
    if binding is None or not binding.is_plain:
        return None
    run: DocumentRun = dict.fromkeys(("text", "gold", "predicted"), tuple(repeat(None, len(records))))
    for key in binding.sole_text_key:
        run["text"] = list(map(itemgetter(key), records))
        if _kinds(run["text"]) != {str}:
            return None
    span_lists = {name: list(map(itemgetter(name), records)) for name in binding.span_keys.all}
    if not all(map(_are_plain_lists, span_lists.values())):
        return None
    others = (map(itemgetter(key), records) for key in binding.keys if key not in span_lists)
    if parser.side is not Side.GOLD and any(_kinds(values) & {dict, list} for values in others):
        return None  # a failure may be told inside one of them
    try:
        choice = binding.choice(records[0])
    except InputError:
        return None
    is_task = any(reviews.is_task(records[0], name) for name in span_lists)
    if is_task or not span_lists or set(choice.spans.values()) != span_lists.keys():
        return None
    parser.note_choice(choice, binding)
    run |= {side.value: span_lists[name] for side, name in choice.spans.items()}
    return run | _other_columns(places, records, binding, parser)


def _are_plain_lists(lists: Sequence[Any]) -> bool:
    """Of spans, and not of labels or of annotators' versions."""
    if _kinds(lists) != {list}:
        return False
    firsts = list(map(itemgetter(0), filter(None, lists)))
    if _kinds(firsts) == {dict}:
        return reviews.VERSION_KEYS.isdisjoint(set().union(*firsts))
    return _kinds(firsts) <= {list}


def _other_columns(
    places: Sequence[int], records: Sequence[Record], binding: Binding, parser: DocumentParser
) -> DocumentRun:
    nothing = tuple(repeat(None, len(records)))
    getters = {"id": binding.ids, "position": binding.positions, "line": binding.lines}
    getters |= {"variant": binding.variants, "digest": binding.digests}
    run: DocumentRun = dict.fromkeys(("output", "tokens", "annotator", "skipped", "fault"), nothing)
    run |= {name: _scalars(records, each) if each else nothing for name, each in getters.items()}
    run |= {"place": places, "record": parser.numbered(places), "fields": records}
    if binding.tokens:
        run["tokens"] = [tokens_of(record, binding) for record in records]
    if binding.nested_fields:
        run["fields"] = [with_nested_fields(record, binding) for record in records]
    return run


def _scalars(records: Sequence[Record], getters: Sequence[Getter]) -> Sequence[Any]:
    values = list(map(getters[0], records))
    kinds = _kinds(values)
    are_numbers = kinds == {int} and max(map(abs, values)) < LARGEST_ID
    are_names = kinds == {str} and all(values)
    return values if are_numbers or are_names else [first_scalar(record, getters) for record in records]


def _kinds(values: Iterable[Any]) -> set[type]:
    return set(map(type, values))
