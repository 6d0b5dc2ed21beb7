"""Which of a record's keys may hold spans, and whether a file's records hold spans at all."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, lru_cache
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import Side, candidates, column_key, input_data, texts
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.labels import is_word_for
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import LIST_IN_TEXT
from presidio_map.read.spans.catalog import (
    Catalog,
    KeyPath,
    Producer,
    catalog_of,
    expand,
    folded_keys,
    get,
    get_named,
    key_path,
    labelled_shape,
    own_key,
)

# A language model may put its JSON in a Markdown fence.
SPANS_IN_TEXT = re.compile(r"""\s*(```\w*\s*)?(\[\s*[\[{(]|\{\s*["']|\[\s*\]\s*(```)?\s*$)""")
_SIGN_OF_TEXT = re.compile(r"\S\s+\S|[<\[*█]")


class RecordKind(Flag):
    TOKENS = auto()
    SPANS = auto()


@dataclass(frozen=True)
class SpanKeys:
    """The keys of a record that may hold spans, or the text again with its spans marked. Some are dotted paths."""

    gold: tuple[str, ...]
    predicted: tuple[str, ...]
    either: tuple[str, ...]
    rewritten: tuple[str, ...]

    @property
    def all(self) -> tuple[str, ...]:
        return (*self.gold, *self.predicted, *self.either, *self.rewritten)


@lru_cache(maxsize=256)
def span_keys(keys: tuple[Any, ...], options: ReadOptions, catalog: Catalog) -> SpanKeys:
    names = [key for key in keys if isinstance(key, str)]
    folded = {column_key(name) for name in names}

    def usual(part: str) -> list[str]:
        paths = catalog.record[part]
        plain = [name for name in names if (column_key(name),) in paths]
        return plain + [".".join(path) for path in paths if len(path) > 1 and path[0] in folded]

    def of_side(role: str, part: str) -> list[str]:
        given = getattr(options, f"{role}_column")
        if given is None:
            return list(dict.fromkeys(candidates(role, names, options) + usual(part)))
        if "." in given and key_path(given)[0] in folded:
            return [given]
        return candidates(role, names, options)

    gold, predicted = of_side("annotation", "gold"), of_side("prediction", "predicted")
    if options.prediction_column is not None:
        gold = [name for name in gold if name not in predicted]
    predicted = [name for name in predicted if name not in gold]
    taken = {name.partition(".")[0] for name in gold + predicted}
    either = [name for name in usual("either") if name not in taken]
    rewritten = [name for part in ("redacted", "tagged", "rewritten") for name in usual(part) if name not in taken]
    output = catalog.producer_of(keys).output
    if output and not (gold or predicted or either or rewritten):
        rewritten = [".".join(output)]
    return SpanKeys(tuple(gold), tuple(predicted), tuple(either), tuple(rewritten))


def with_producer_s_keys(keys: SpanKeys, record: dict[str, Any], producer: Producer, options: ReadOptions) -> SpanKeys:
    """Argilla keeps the spans under the name of the question that asked for them."""

    def names(path: KeyPath) -> tuple[str, ...]:
        paths = [steps for steps, value in expand(record, path) if _has_objects(value)]
        return tuple(".".join(map(str, steps)) for steps in paths)

    gold = keys.gold if options.annotation_column else (*keys.gold, *names(producer.gold))
    predicted = keys.predicted if options.prediction_column else (*keys.predicted, *names(producer.predicted))
    return SpanKeys(gold, predicted, keys.either, keys.rewritten)


def _has_objects(value: Any) -> bool:
    """A list of spans, or of users' answers that are such lists. Other questions are answered with words."""
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        return False
    return all("user_id" not in item or _has_objects(item.get("value")) for item in value)


def may_be_spans(value: Any) -> bool:
    if isinstance(value, str):
        return bool(SPANS_IN_TEXT.match(value))
    if isinstance(value, list | tuple):
        return not value or isinstance(value[0], dict | list | tuple)
    return isinstance(value, dict)


def unwrapped(value: Any, context: ReadContext | None = None) -> Sequence[Any]:
    return records_in(value, catalog_of(context))


def records_in(value: Any, catalog: Catalog) -> Sequence[Any]:
    """The records in a value: itself, unless it is a response or an export that wraps several."""
    if isinstance(value, list) and len(value) == 2 and isinstance(value[0], str) and isinstance(value[1], dict):
        return [{**value[1], "text": value[0]}]  # spaCy's training data
    if not isinstance(value, dict) or not may_wrap(tuple(value), catalog):
        return [value]
    if any(isinstance(get(value, path), str) for path in catalog.record["text"]):
        return [value]
    producer = catalog.producer_of(tuple(value))
    if producer.texts:
        texts, span_lists = get(value, producer.texts), get(value, producer.span_lists)
        if isinstance(texts, list) and isinstance(span_lists, list) and len(texts) == len(span_lists):
            return [{"text": text, "spans": spans} for text, spans in zip(texts, span_lists, strict=True)]
    for path in catalog.record["wrappers"]:
        inner = _listed_at(value, path)
        if inner and _has_span_key(inner[0], catalog):
            return _with_failures(inner, value, path, catalog)
    return [value]


def _listed_at(value: Any, path: KeyPath) -> list[Any]:
    return [record for _, found in expand(value, path) if isinstance(found, list) for record in found]


def _with_failures(inner: list[Any], wrapper: dict[str, Any], path: KeyPath, catalog: Catalog) -> list[Any]:
    """The documents that failed stand in a list of their own. A wrapper that is cut off leaves all in doubt."""
    failures = [record for each in catalog.record["failure_wrappers"] for record in _listed_at(wrapper, each)]
    naming = (*catalog.record["id"], *catalog.record["position"])
    if failures and all(any(get(record, name) is not None for name in naming) for record in failures):
        records = inner + [{"error": True, **record} for record in failures]
        is_numbered = all(type(get(record, ("index",))) is int for record in records)
        return sorted(records, key=lambda record: get(record, ("index",))) if is_numbered else records
    if failure_in(wrapper, catalog, skipped=[own_key(wrapper, path[0])]) is None:
        return inner
    return [{**record, "truncated": True} if isinstance(record, dict) else record for record in inner]


@lru_cache(maxsize=256)
def may_wrap(keys: tuple[Any, ...], catalog: Catalog) -> bool:
    have = folded_keys(keys)
    return any(path[0] in have for path in catalog.record["wrappers"]) or bool(catalog.producer_of(keys).texts)


def _has_span_key(record: Any, catalog: Catalog) -> bool:
    if not isinstance(record, dict):
        return False
    keys = span_keys(tuple(record), ReadOptions(), catalog)
    if keys.predicted or keys.either:
        return True
    return any(may_be_spans(get_named(record, name)) for name in keys.gold)


def holds(sample: Sequence[Any], options: ReadOptions, side: Side, context: ReadContext | None = None) -> RecordKind:
    """What the first records show. A dataset may have both forms of its gold, and empty lists show nothing."""
    catalog = catalog_of(context)
    sides_with_labels: set[Side] = set()
    has_spans = has_empty = has_text = has_label_lists = False
    for record in sample:
        if isinstance(record, list):
            return RecordKind.SPANS
        if not isinstance(record, dict):
            continue  # either reader refuses it
        keys = span_keys(tuple(record), options, catalog)
        producer = catalog.producer_of(tuple(record))
        if producer.gold:
            keys = with_producer_s_keys(keys, record, producer, options)
        has_empty |= not record or producer.omits_empty or bool(producer.output and keys.rewritten)
        for key_side, names in ((Side.GOLD, keys.gold), (Side.PREDICTED, keys.predicted), (Side.BOTH, keys.either)):
            for value in (get_named(record, name) for name in names):
                if value in ([], "[]"):
                    has_empty = True
                elif may_be_spans(value) and not _is_nested_labels(value):
                    has_spans = True
                elif value is not None and key_side is not Side.BOTH:
                    has_label_lists |= is_list(value) and not may_be_spans(value)
                    has_text |= key_side is Side.PREDICTED and _is_running_text(value)
                    if not has_spans or is_list(value):
                        sides_with_labels.add(key_side)
    if side is Side.BOTH:
        shows_spans = has_spans or (has_empty and (not sides_with_labels or has_text))
        if has_spans and has_text and not has_label_lists:
            return RecordKind.SPANS
        return RecordKind.SPANS if shows_spans and len(sides_with_labels) < 2 else RecordKind.TOKENS
    if sides_with_labels and not has_spans:
        return RecordKind.SPANS | RecordKind.TOKENS if has_text and side is Side.PREDICTED else RecordKind.TOKENS
    if has_spans or has_empty:
        return RecordKind.SPANS | RecordKind.TOKENS if has_label_lists else RecordKind.SPANS
    return RecordKind.SPANS | RecordKind.TOKENS if side is Side.PREDICTED else RecordKind.TOKENS


def is_list(value: Any) -> bool:
    return isinstance(value, list) or (isinstance(value, str) and bool(re.match(LIST_IN_TEXT, value)))


def _is_running_text(value: Any) -> bool:
    """As tagged or redacted text is, and a label isn't."""
    return isinstance(value, str) and not is_list(value) and bool(_SIGN_OF_TEXT.search(value))


def _is_nested_labels(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, list) and all(isinstance(item, str) and not item.isdigit() for item in first)


_DEPTH = 8


def failed() -> InputError:
    return InputError("has a record of a call that failed", "Run it again: a failure is not the same as no findings.")


def truncated() -> InputError:
    fix = "Raise the request's limits, or send the text in parts, and run it again."
    return InputError("has a response that was truncated, so it is only a part of the answer", fix)


def refuse_failed(reply: dict[str, Any], catalog: Catalog) -> None:
    failure = failure_in(reply, catalog)
    if failure is not None:
        raise failure


def failure_in(
    value: Any, catalog: Catalog, skipped: Collection[str] = (), is_reply: bool = True, depth: int = _DEPTH
) -> InputError | None:
    """`skipped` are keys not to look into. In a record that has the gold too, `status` is the document's."""
    if isinstance(value, dict):
        failure = _said_here(value, catalog, is_reply) if may_say_so(tuple(value), catalog) else None
        inside = [item for key, item in value.items() if isinstance(item, dict | list) and key not in skipped]
    else:
        failure = None
        is_worth_a_look = value and isinstance(value[0], dict) and labelled_shape(value[0], None, catalog) is None
        inside = [item for item in value if isinstance(item, dict)] if is_worth_a_look else []
    for item in inside if depth else ():
        failure = failure or failure_in(item, catalog, (), is_reply, depth - 1)
    return failure


@lru_cache(maxsize=1024)
def may_say_so(keys: tuple[Any, ...], catalog: Catalog) -> bool:
    return not signal_keys(catalog).isdisjoint(folded_keys(keys))


@lru_cache(maxsize=8)
def signal_keys(catalog: Catalog) -> frozenset[str]:
    by_value = (key for rule in _rules().values() for key in rule)
    return frozenset([*by_value, *(path[0] for part in ("failed", "truncated") for path in catalog.record[part])])


def _said_here(reply: dict[str, Any], catalog: Catalog, is_reply: bool) -> InputError | None:
    def values(rule: str) -> list[tuple[str, frozenset[str]]]:
        found = ((get(reply, (key,)), listed) for key, listed in _rules()[rule].items())
        return [(column_key(str(value)), listed) for value, listed in found if value is False or _is_set(value)]

    if any(_is_set(get(reply, path)) for path in catalog.record["failed"]):
        return failed()
    if is_reply and any(value in listed for value, listed in values("failed_if")):
        return failed()
    if is_reply and any(len(value) == 3 and value[0] in listed for value, listed in values("failed_if_starts")):
        return failed()
    if any(_is_set(get(reply, path)) for path in catalog.record["truncated"]):
        return truncated()
    if any(value in listed for value, listed in values("truncated_if")):
        return truncated()
    if any(value not in listed for value, listed in values("truncated_unless")):
        return truncated()
    return None


def _is_set(value: Any) -> bool:
    """A CSV has every value as text."""
    if isinstance(value, str):
        return value.strip().lower() not in ("", "false", "0", "[]", "{}") and not is_word_for("empty", value)
    if isinstance(value, dict):  # Parquet fills in the keys of other records with nulls
        return any(map(_is_set, value.values()))
    return bool(value) and value == value  # NaN differs from itself


@cache
def _rules() -> dict[str, dict[str, frozenset[str]]]:
    """For each rule under `replies` in spans.yaml, its keys and the values listed for each, all folded."""
    return {
        name: {column_key(key): frozenset(map(column_key, texts(node))) for key, node in rule.fields(name).items()}
        for name, rule in input_data("spans.yaml")["replies"].fields("replies").items()
    }
