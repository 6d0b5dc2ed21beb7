"""A file's records as documents: an id, a text and each side's spans, as they were written."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from presidio_map._util.phrases import listed
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, column_key, is_fallback_name
from presidio_map.read.limits import MAX_LABEL_LENGTH
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import Records, parse_literal, storable
from presidio_map.read.spans import layout, reviews
from presidio_map.read.spans.layout import KeyPath, get, key_path, may_be_spans, usual_paths
from presidio_map.read.spans.shapes import Span, read_span

_OPTIONS = {Side.GOLD: "--annotation-column", Side.PREDICTED: "--prediction-column"}
_NOUNS = {Side.GOLD: "gold spans", Side.PREDICTED: "predicted spans"}


@dataclass(slots=True)
class Document:
    place: int
    id: str | int | None = None
    position: str | int | None = None
    text: str | None = None
    spans: dict[Side, list[Span]] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    skipped: str = ""  # why it is no part of the evaluation


@dataclass
class SpanFile:
    """`keys` is filled as the records are read: the keys that each side's spans were found under."""

    records: Records
    side: Side
    options: ReadOptions
    documents: list[Document] = field(default_factory=list)
    keys: dict[Side, str] = field(default_factory=dict)
    notes: Counter[str] = field(default_factory=Counter)

    @property
    def sides(self) -> list[Side]:
        return [Side.GOLD, Side.PREDICTED] if self.side is Side.BOTH else [self.side]

    def parse(self) -> None:
        for place, value in self.records.read():
            try:
                self.documents += (self._document(place, record) for record in layout.unwrapped(value))
            except InputError as error:
                raise self.records.error(error.cause, error.fix, place) from None
        if not self.documents:
            raise self.records.error("has no records", "Check the step that wrote it.")
        for document in self.documents:
            for side in self.sides:
                if side not in document.spans and not document.skipped:
                    self._fill_in(document, side)

    def _fill_in(self, document: Document, side: Side) -> None:
        key = self.keys.get(side)
        if key is None or (column_key(key),) not in usual_paths("left_out_if_empty"):
            cause = f"has a record with no {_NOUNS[side]}" + (f" in `{key}`" if key else "")
            fix = "Write [] where there are none: a missing list is not the same as no findings."
            if key is None:
                apart = ", or analyse the predictions' file with --gold FILE" if self.side is Side.BOTH else ""
                fix = f"Name their key with {_OPTIONS[side]}{apart}."
            raise self.records.error(cause, fix, document.place)
        document.spans[side] = []
        self.notes[f"record without `{key}` read as no findings"] += 1

    def _document(self, place: int, record: Any) -> Document:
        if not isinstance(record, dict | list):
            raise InputError("has a record that is neither an object nor a list of spans", "Write [] for no findings.")
        if isinstance(record, list):
            if self.side is not Side.PREDICTED:
                fix = "If these are predictions, give the text and the gold with --gold FILE."
                raise InputError("has a list of spans with no text", fix)
            return Document(place, spans={Side.PREDICTED: self._spans(record, Side.PREDICTED) or []})
        document = Document(place, self._id(record), _scalar(record, usual_paths("position")), self._text(record))
        document.skipped = reviews.reason_to_skip(record) if self.side is not Side.PREDICTED else ""
        if self.side is not Side.GOLD and any(get(record, (key,)) for key in ("error", "errorcode", "iserror")):
            raise InputError(
                "has a record of a call that failed", "Run it again: a failure is not the same as no findings."
            )
        keys = {} if document.skipped else self.keys_of(record)
        if keys:
            self._note_unread(record, keys)
        for side, key in keys.items():
            self.keys.setdefault(side, key)
            if (spans := self._spans(layout.field(record, key), side, reviews.is_task(record, key))) is None:
                document.skipped = "as not annotated"
            document.spans[side] = spans or []
        if reviews.omits_empty_spans(record) and not layout.span_keys(tuple(record), self.options).either:
            document.spans.setdefault(self.sides[0], [])
        document.fields = _fields(record, document.text)
        return document

    def _note_unread(self, record: dict[str, Any], read: dict[Side, str]) -> None:
        for name in layout.span_keys(tuple(record), self.options).either:
            if name not in read.values() and _has_spans(record, name) and record[name] not in ([], "[]"):
                self.notes[f"list in `{name}` not read"] += 1

    def keys_of(self, record: dict[str, Any]) -> dict[Side, str]:
        """The key of each side that this file is read for."""
        keys = layout.span_keys(tuple(record), self.options)
        gold, predicted, either = ([n for n in names if _has_spans(record, n)] for names in vars(keys).values())
        if either:  # an empty `tags` or `output` must not hide the spans
            gold = [name for name in gold if not is_fallback_name("annotation", name, self.options)]
            predicted = [name for name in predicted if not is_fallback_name("prediction", name, self.options)]
        found = {Side.GOLD: gold, Side.PREDICTED: predicted}
        if self.side is Side.PREDICTED:
            if predicted and any(layout.field(record, name) not in ([], "[]") for name in gold):
                cause = f"has gold of its own, in `{gold[0]}`, and --gold gives another"
                raise InputError(cause, "Leave out --gold, or remove that key.")
            found[Side.PREDICTED] = predicted or either + gold
        elif self.side is Side.GOLD or (predicted and not _has_null(record, keys.gold)):
            found[Side.GOLD] = gold or either
        elif gold and not _has_null(record, keys.predicted):
            found[Side.PREDICTED] = predicted or either
        for side, given, named in (
            (Side.GOLD, self.options.annotation_column, gold),
            (Side.PREDICTED, self.options.prediction_column, predicted),
        ):
            found[side] = found[side] if given is None else named  # a mistyped name must not fall back
        for side in self.sides:
            if len(found[side]) > 1:
                cause = f"{listed(found[side], ' and ')} could each hold the {_NOUNS[side]}"
                raise InputError(cause, f"Choose one, as in {_OPTIONS[side]} {found[side][0]}.")
            if not found[side] and _has_null(record, keys.either):
                raise InputError("has null in place of a list of spans", "Write [] where there are none.")
        return {side: found[side][0] for side in self.sides if found[side]}

    def _spans(self, value: Any, side: Side, is_task: bool = False) -> list[Span] | None:
        """None where nobody finished annotating."""
        items = _span_list(value, self.options)
        if reviews.has_annotators(items) or (is_task and not items):
            return reviews.agreed_spans(items, side, self.options, self.notes)
        return [
            read_span(item, index, self.options.label_key)
            for index, item in enumerate(items)
            if not reviews.is_rejected(item, self.notes)
        ]

    def _id(self, record: dict[str, Any]) -> str | int | None:
        given = self.options.sentence_column
        found = None if given is None else _scalar(record, (key_path(given),))
        if given is not None and found is None and self.side is not Side.PREDICTED:
            raise InputError(f"has a record with no `{given}`", "Name the key of its id with --sentence-column.")
        return _scalar(record, usual_paths("id")) if found is None else found

    def _text(self, record: dict[str, Any]) -> str | None:
        given = self.options.text_column
        tiers = [usual_paths("text"), usual_paths("text_otherwise")] if given is None else [(key_path(given),)]
        have = layout.folded_keys(tuple(record))
        for paths in tiers:
            found = {text: path for path in paths if path[0] in have and isinstance(text := get(record, path), str)}
            if len(found) > 1:
                names = listed((have[path[0]] for path in found.values()), " and ")
                raise InputError(f"{names} could each hold the text", "Choose one with --text-column.")
            if found:
                return storable(next(iter(found)))
        if self.side is Side.PREDICTED:
            return None
        fix = "Name its key with --text-column" + (
            "." if self.side is Side.GOLD else ", or give the gold with --gold FILE."
        )
        raise InputError("has a record with no text", fix)


def _has_null(record: dict[str, Any], names: Iterable[str]) -> bool:
    return any(layout.field(record, name) is None for name in names)


def _has_spans(record: dict[str, Any], name: str) -> bool:
    value = layout.field(record, name)
    if isinstance(value, dict) and column_key(name) == "spans":  # spaCy's groups, which are read only if they are named
        if any(value.values()) and "ents" not in record:
            raise InputError("has groups of spans", "Name one, as in --prediction-column spans.sc.")
        return False
    return may_be_spans(value)


def inner_key(response: dict[str, Any], options: ReadOptions) -> str | None:
    """Where a producer's whole response has its spans."""
    keys = [key for key in layout.span_keys(tuple(response), options).either if _has_spans(response, key)]
    if len(keys) == 1 or not any(response.values()):
        return keys[0] if keys else None
    raise InputError("has an object where a list of spans should be", "Save the list itself.")


def _span_list(value: Any, options: ReadOptions) -> list[Any]:
    if isinstance(value, str) and (value := parse_literal(value)) is None:
        raise InputError("has spans in a string that is neither JSON nor a Python list", "Save them with json.dumps.")
    if not isinstance(value, dict):
        return list(value)
    if not (records := list(layout.unwrapped(value)))[1:]:
        value = records[0]
    key = inner_key(value, options)
    return [] if key is None else _span_list(value[key], options)


def _scalar(record: dict[str, Any], paths: tuple[KeyPath, ...]) -> str | int | None:
    have = layout.folded_keys(tuple(record))
    for value in (get(record, path) for path in paths if path[0] in have):
        if isinstance(value, int | float) and abs(value) < 2**63 and value == int(value):
            return int(value)
        if value not in (None, "") and not isinstance(value, dict | list):
            return storable(str(value))
    return None


def _fields(record: dict[str, Any], text: str | None) -> dict[str, Any]:
    """What a document can be sliced by. It is repeated on every token, so texts and lists stay behind."""
    nested = (record.get(key) for key in ("data", "meta", "metadata"))
    flat = {key: value for part in (*nested, record) if isinstance(part, dict) for key, value in part.items()}
    return {
        str(key): value
        for key, value in flat.items()
        if not isinstance(value, dict | list | tuple | bytes | None)
        and not (isinstance(value, str) and (value == text or len(value) > MAX_LABEL_LENGTH or may_be_spans(value)))
    }
