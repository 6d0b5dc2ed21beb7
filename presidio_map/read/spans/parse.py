"""A file's records as documents: an id, a text and each side's spans, as they were written."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import islice, repeat
from operator import attrgetter, itemgetter
from typing import Any

from presidio_map._util.caller import job, option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records
from presidio_map.read.spans import lists, reviews
from presidio_map.read.spans.binding import LARGEST_ID, Binding, Choice, Getter, Id, Record, first_scalar
from presidio_map.read.spans.catalog import EACH, TOKEN_UNITS, Catalog, SideSettings, expand, get, get_named
from presidio_map.read.spans.layout import failure_in, records_in


@dataclass(slots=True)
class Document:
    """`gold` and `predicted` are None where the record has no such list."""

    place: int
    record: int  # counted from 1 through the file
    fields: Record
    id: Id = None
    text: str | None = None
    gold: Sequence[Any] | None = None
    predicted: Sequence[Any] | None = None
    output: str | None = None  # the text again, tagged or redacted
    tokens: Sequence[str] | None = None
    position: Id = None
    line: Id = None
    variant: Id = None
    digest: Id = None  # of the text that a result is for
    annotator: str | None = None  # whose copy this is, if the record has several
    skipped: str = ""  # why it is no part of the evaluation
    fault: tuple[Side, InputError] | None = None  # the side to blame, and why


def has_copies(record: Record, binding: Binding) -> bool:
    return bool(binding.producer.copies) and any(expand(record, binding.producer.copies))


def copies_of(document: Document, record: Record, binding: Binding, annotator: str | None) -> Sequence[Document]:
    """A document for each annotator. If there are several, the id has the annotator's name behind it."""
    path = binding.producer.copies
    copies = {str(keys[path.index(EACH)]): items for keys, items in expand(record, path)}
    if not copies:
        return (document,)
    if annotator is not None:
        copies = {name: items for name, items in copies.items() if name == annotator}
    if not copies:
        return (replace(document, skipped=reviews.NOT_ANNOTATED),)
    documents = []
    for name, items in sorted(copies.items(), key=itemgetter(0)):
        if not isinstance(items, list):
            raise InputError("has an annotator with no list of spans", "Write [] where there are none.")
        copy = replace(document, gold=items, fields={**document.fields, "annotator": name})
        if len(copies) > 1:
            copy.annotator = name
            id_keys = [key for key, value in record.items() if value == document.id]
            copy.fields |= dict.fromkeys(id_keys[:1], f"{document.id}/{name}")
        documents.append(copy)
    return documents


_MAX_BINDINGS = 1000
_NO_FIELDS: Record = {}


class DocumentParser:
    """Notes, as it goes, what the records say about the file as a whole."""

    def __init__(self, side: Side, options: ReadOptions, catalog: Catalog, gold_key: str | None = None) -> None:
        self.side, self.options, self.catalog = side, options, catalog
        self._gold_key = gold_key
        self.settings = {each: SideSettings(each, options, catalog) for each in (Side.GOLD, Side.PREDICTED)}
        self.own_settings = self.settings[Side.PREDICTED if side is Side.PREDICTED else Side.GOLD]
        self.notes: Counter[str] = Counter()
        self.span_keys: dict[Side, str] = {}  # the first key that each side was found under
        self.used_keys: set[str] = set()  # that have held a text or spans, and so are no fields
        self.keys: set[Any] = set()  # of all the records
        self.keys_beside_spans: set[Any] = set()  # of the records that have spans or an output
        self.without_spans: dict[tuple[Any, ...], list[int]] = defaultdict(list)  # the others' numbers, by their keys
        self.units: tuple[str, ...] = ()  # what the producer's offsets may count, if it is known
        self.named_keys_found: set[str] = set()  # of `text_column` and `sentence_column`
        self.has_file_names = False  # as its ids
        self.has_annotator_rows = False
        self.shares_places = False  # whether a line may have several records
        self._records = self._last_place = 0
        self._last_choice: Choice | None = None
        self._bindings: dict[tuple[Any, ...], Binding] = {}

    def documents(self, values: Iterable[tuple[int, Any]]) -> Iterator[Document]:
        """`values` are the next of the file, each with its place."""
        for place, value in values:
            binding = self.binding(value)
            is_a_record = binding is not None and not binding.may_wrap
            for record in (value,) if is_a_record else records_in(value, self.catalog):
                (number,) = self.numbered((place,))
                document = Document(place, number, _NO_FIELDS)
                yield from self._documents(document, record, binding if is_a_record else self.binding(record))

    def numbered(self, places: Sequence[int]) -> range:
        """The numbers of the next records, which are at these places."""
        self.shares_places |= places[0] == self._last_place or len(set(places)) < len(places)
        self._last_place = places[-1]
        self._records += len(places)
        return range(self._records - len(places) + 1, self._records + 1)

    def binding(self, record: Any) -> Binding | None:
        if not isinstance(record, dict):
            return None
        keys = tuple(record)
        binding = self._bindings.get(keys)
        if binding is None:
            if len(self._bindings) > _MAX_BINDINGS:
                self._bindings.clear()
            binding = self._bindings[keys] = Binding(keys, self.side, self.own_settings, self._gold_key)
            self._note_binding(binding)
        return binding

    def _note_binding(self, binding: Binding) -> None:
        self.keys.update(binding.keys)
        self.units = self.units or binding.producer.units
        self.used_keys.update(binding.sole_text_key, binding.digest_keys)
        self.has_file_names |= bool(binding.file_names)
        self.has_annotator_rows |= bool(binding.producer.annotator)
        if binding.named_id:
            self.named_keys_found.add("sentence_column")
        if binding.named_text:
            self.named_keys_found.add("text_column")

    def _documents(self, document: Document, record: Any, binding: Binding | None) -> Sequence[Document]:
        try:
            if binding is None:
                self._read_list(document, record)
                return (document,)
            self._read_record(document, record, binding)
            if binding.producer.copies and self.side is not Side.PREDICTED:
                return copies_of(document, record, binding, self.options.annotator)
        except InputError as fault:
            self._blame(document, self.own_settings.side, fault)
        return (document,)

    @staticmethod
    def _blame(document: Document, side: Side, fault: InputError) -> None:
        if document.fault is None or side is Side.GOLD:
            document.fault = (side, fault)

    def _read_list(self, document: Document, record: Any) -> None:
        if not isinstance(record, list):
            raise InputError("has a record that is neither an object nor a list of spans", "Write [] for no findings.")
        if self.side is not Side.PREDICTED:
            fix = f"If these are predictions, give the text and the gold with {option('gold')}."
            raise InputError("has a list of spans with no text", fix)
        document.predicted = self._items(record, Side.PREDICTED, is_task=False)

    def _read_record(self, document: Document, record: Record, binding: Binding) -> None:
        document.id = first_scalar(record, binding.ids)
        if binding.positions:
            document.position = first_scalar(record, binding.positions)
            document.line = first_scalar(record, binding.lines)
        if binding.variants:
            document.variant = first_scalar(record, binding.variants)
        if binding.digests:
            document.digest = first_scalar(record, binding.digests)
        if binding.tokens:
            document.tokens = tokens_of(record, binding)
        document.text = binding.text(record)
        if document.text is None:
            document.text = self._text_of_tokens(document, binding)
        document.fields = with_nested_fields(record, binding) if binding.nested_fields else record
        if self.side is not Side.PREDICTED:
            self._review(document, record, binding)
        if document.skipped:
            return
        if self.side is not Side.GOLD:
            failure = self._failure(record, binding)
            document.fault = None if failure is None else (Side.PREDICTED, failure)
            if failure is not None and self.side is Side.PREDICTED:
                return
        self._read_spans(document, record, binding.choice(record), binding)
        if binding.has_answer or binding.producer.omits_empty:
            self._fill_in_omitted(document, record, binding)

    def _review(self, document: Document, record: Record, binding: Binding) -> None:
        """What the gold's record says about itself."""
        if self.options.sentence_column or self.options.gold_sentence_column:
            is_optional = binding.falls_back("sentence_column") and not binding.named_id
            if not is_optional and first_scalar(record, binding.named_id) is None:
                raise missing_named_key("sentence_column", self.own_settings)
        if binding.has_answer:
            document.skipped = reviews.reason_to_skip(record)
        if binding.producer.annotator:
            annotator = first_scalar(record, [lambda _: get(record, binding.producer.annotator)])
            if annotator is None or not reviews.is_finished(record):
                document.skipped = reviews.NOT_ANNOTATED
            elif self.options.annotator not in (None, str(annotator)):
                document.skipped = "as another annotator's"

    def _failure(self, record: Record, binding: Binding) -> InputError | None:
        if self.side is Side.PREDICTED:
            return failure_in(record, self.catalog, skipped=["tokens"])
        return failure_in(record, self.catalog, ["tokens", "data", *binding.span_keys.gold], is_reply=False)

    def _read_spans(self, document: Document, record: Record, choice: Choice, binding: Binding) -> None:
        for name in choice.unread:
            self.notes[f"list in `{name}` not read"] += 1
        self.note_choice(choice, binding)
        if not choice.spans and choice.output is None:
            self.without_spans[binding.keys].append(document.record)
        for side, name in choice.lists:
            items = get_named(record, name)
            is_plain = type(items) is list and items and reviews.result_key(items[0]) is None
            if not is_plain and not (side is Side.GOLD and has_copies(record, binding)):
                try:
                    items = self._items(items, side, reviews.is_task(record, name))
                except InputError as fault:
                    self._blame(document, Side.PREDICTED if self.side is Side.PREDICTED else side, fault)
                    continue
            if side is Side.PREDICTED:
                document.predicted = _joined(document.predicted, items)
            elif items is None and self.side is not Side.PREDICTED:
                document.skipped = reviews.NOT_ANNOTATED
            elif isinstance(items, list):
                document.gold = _joined(document.gold, items)
        if choice.output is not None:
            document.output, document.predicted = get_named(record, choice.output), ()
        if document.predicted is None and self.side is not Side.GOLD:
            reviews.refuse_ids_of_predictions(record)
        if document.gold is None and binding.producer.gold and self.side is not Side.PREDICTED:
            document.skipped = "" if document.fault else reviews.NOT_ANNOTATED

    def note_choice(self, choice: Choice, binding: Binding) -> None:
        if choice is self._last_choice:
            return
        self._last_choice = choice
        names = dict(choice.spans) if choice.output is None else {**choice.spans, Side.PREDICTED: choice.output}
        self.span_keys = names | self.span_keys
        self.used_keys.update(names.values(), (name for _, name in choice.further))
        if names:
            self.keys_beside_spans.update(binding.keys)

    def _items(self, value: Any, side: Side, is_task: bool) -> list[Any] | None:
        """None where nobody finished annotating."""
        items = lists.span_list(value, self.settings[side])
        if reviews.has_versions(items) or (is_task and not items):
            return reviews.agreed_spans(items, self.settings[side], self.notes)
        return items

    def _fill_in_omitted(self, document: Document, record: Record, binding: Binding) -> None:
        """Prodigy and Label Studio leave the list out where an annotator found nothing."""
        if binding.span_keys.either or not (binding.producer.omits_empty or reviews.omits_empty_spans(record)):
            return
        if self.side is Side.PREDICTED:
            document.predicted = document.predicted or ()
        else:
            document.gold = document.gold or ()

    def _text_of_tokens(self, document: Document, binding: Binding) -> str | None:
        """A record whose offsets count tokens needs no other text."""
        units = (self.own_settings.value("offsets"), *binding.producer.units)
        if self.side is Side.PREDICTED:
            return None
        if document.tokens is not None and any(unit in TOKEN_UNITS for unit in units):
            return " ".join(document.tokens)
        fix = f"Name its key with {option('text_column')}"
        if document.tokens is not None:
            fix += f", or give {option('offsets', 'tokens')} if the offsets count its tokens"
        if self.side is Side.BOTH:
            fix += f", or give the gold with {option('gold')}. If you have none, {job('review')} makes one"
        raise InputError("has a record with no text", f"{fix}.")


def _joined(earlier: Sequence[Any] | None, items: Sequence[Any] | None) -> Sequence[Any] | None:
    return items if not earlier else [*earlier, *(items or ())]


def missing_named_key(name: str, settings: SideSettings) -> InputError:
    part = "id" if name == "sentence_column" else "text"
    return InputError(
        f"has a record with no `{settings.value(name)}`", f"Name the key of its {part} with {option(name)}."
    )


def tokens_of(record: Record, binding: Binding) -> Sequence[str] | None:
    tokens = binding.tokens[0](record)
    return tokens if isinstance(tokens, list) and set(map(type, tokens)) <= {str} else None


def with_nested_fields(record: Record, binding: Binding) -> Record:
    fields: Record = {}
    for getter in binding.nested_fields:
        nested = getter(record)
        if isinstance(nested, dict):
            fields |= nested
    return fields | record


# A file's documents, a few at a time, as columns.
#
# Records are taken apart while they are still in the processor's cache, which is twice as quick. Most runs are of plain
# records that all have the same keys, and those are read a column at a time.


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
