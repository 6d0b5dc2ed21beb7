"""What annotation tools add to spans: Prodigy's answers, and each annotator's version in Label Studio and Argilla."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side, input_data, texts
from presidio_map.read.spans.catalog import (
    SideSettings,
    get,
    labelled_shape,
)
from presidio_map.read.spans.items import REFUSING_ANSWERS, ItemReader

NOT_ANNOTATED = "as not annotated"
VERSION_KEYS = frozenset(["result", "user_id", "was_cancelled", "skipped"])  # an annotator's version has one of these
_CANCELLED = ("was_cancelled", "skipped")
_UNFINISHED = ("discarded", "draft", "skipped", "rejected")  # Argilla's `status`, and Label Studio's `last_action`


def reason_to_skip(record: dict[str, Any]) -> str:
    reason = REFUSING_ANSWERS.get(str(record.get("answer")), "")
    view = record.get("_view_id")
    if not reason and view is not None and view not in texts(input_data("spans.yaml")["complete_views"]):
        cause = "has a Prodigy task that judged only one suggestion, so its text may have other spans"
        raise InputError(cause, "Annotate the whole text, with a recipe such as ner.correct or ner.manual.")
    return reason


def omits_empty_spans(record: dict[str, Any]) -> bool:
    return record.get("answer") == "accept"


def result_key(item: Any) -> str | None:
    """The key of an item's own list of spans, if the item is one annotator's version."""
    if not isinstance(item, dict):
        return None
    key = "value" if "user_id" in item else "result"
    is_left_out = item.get(key) is None and any(name in item for name in _CANCELLED)
    return key if isinstance(item.get(key), list) or is_left_out else None


def has_versions(items: list[Any]) -> bool:
    return bool(items) and all(map(result_key, items))


def is_task(record: dict[str, Any], key: str) -> bool:
    """In Label Studio an empty list means that nobody has looked, not that nothing was found."""
    return key in ("annotations", "completions", "predictions") and isinstance(record.get("data"), dict)


def refuse_ids_of_predictions(record: dict[str, Any]) -> None:
    predictions = record.get("predictions")
    if is_task(record, "predictions") and isinstance(predictions, list) and set(map(type, predictions)) == {int}:
        cause = "is a Label Studio export that has only the ids of its predictions, and not their spans"
        fix = f"Save the predictions in a file of their own, and give this one to {option('gold')}."
        raise InputError(cause, fix)


def agreed_spans(versions: list[Any], settings: SideSettings, notes: Counter[str]) -> list[Any] | None:
    """The spans of a task's annotations or predictions, if they agree. None if it has no finished annotation."""
    finished = [version for version in versions if is_finished(version)]
    notes["annotation skipped as cancelled"] += len(versions) - len(finished)
    annotator = settings.options.annotator
    if settings.side is Side.GOLD and annotator is not None:
        finished = [version for version in finished if annotator in _names(version)]
    else:
        finished = [version for version in finished if version.get("ground_truth")] or finished
    if not finished and settings.side is Side.PREDICTED:
        fix = f"Predict every task; if this is the gold alone, give it to {option('gold')}."
        raise InputError("has a task with no prediction", fix)
    if not finished:
        return None
    results = [version.get(result_key(version)) or [] for version in finished]
    readings = [_regions(result, settings) for result in results]
    if len(readings) > 1 and len({_as_set(items, settings) for items in readings}) > 1:
        if settings.side is Side.PREDICTED:
            raise InputError("has a task with predictions that differ", "Export one model version a file.")
        fix = f"Choose an annotator by their id with {option('annotator')}, or mark one annotation as the ground truth."
        raise InputError(f"has a task with {len(readings)} annotations that differ", fix)
    notes["result skipped as no span"] += len(results[0]) - len(readings[0])
    return readings[0]


def is_finished(version: dict[str, Any]) -> bool:
    is_cancelled = any(str(version.get(name)).lower() == "true" for name in _CANCELLED)
    return not is_cancelled and not any(version.get(name) in _UNFINISHED for name in ("status", "last_action"))


def are_spans(result: list[Any], settings: SideSettings) -> list[bool]:
    """For each item of a result. One of a taxonomy is a note on a labelled region, or else a span of its own."""
    are_regions = [_is_region(item, settings) for item in result]
    taken = {(None, None), *map(_offsets, compress(result, are_regions))}
    return [
        is_region or (_offsets(item) not in taken and bool(item["value"].get("taxonomy")))
        for item, is_region in zip(result, are_regions, strict=True)
    ]


def _regions(result: list[Any], settings: SideSettings) -> list[Any]:
    regions = list(map(with_labels, compress(result, are_spans(result, settings))))
    if not set(map(_offsets, result)) <= {(None, None), *map(_offsets, regions)}:
        cause = "has a result with offsets and no labels, which is of another type than `labels` or `taxonomy`"
        raise InputError(cause, "Give that region a label, or remove it.")
    return regions


def with_labels(item: Any) -> Any:
    """A taxonomy's region in the shape of the others, since items with the same keys are read in one shape."""
    paths = get(item, ("value", "taxonomy"))
    return item | {"value": {"labels": paths} | item["value"]} if paths else item


def _offsets(item: Any) -> tuple[Any, Any]:
    start, end = (get(item, ("value", name)) for name in ("start", "end"))
    return (str(start), str(end)) if start is not None and end is not None else (None, None)


def _is_region(item: Any, settings: SideSettings) -> bool:
    """Relations, choices and comments stand in the same list as the spans."""
    if not isinstance(item, dict):
        return True
    if str(item.get("type") or "labels").endswith("labels"):
        return True
    shape = labelled_shape(item, settings.label_key, settings.catalog)
    return shape is not None and shape.label == ("type",) and not shape.is_finding


def _as_set(items: list[Any], settings: SideSettings) -> frozenset[tuple[Any, ...]]:
    reader = ItemReader(settings)
    spans: set[tuple[Any, ...]] = set()
    for columns in reader.read(items):
        names = ("label", "quote") if columns.shape.is_finding else ("label", "start", "end")
        spans.update(zip(*(columns.parts[name] for name in names), strict=True))
    if reader.faults:
        raise reader.faults[min(reader.faults)]
    return frozenset(spans)


def _names(version: dict[str, Any]) -> list[str]:
    annotator = version.get("completed_by", version.get("user_id"))
    if isinstance(annotator, dict):
        return [str(annotator.get(key)) for key in ("id", "email")]
    return [str(annotator)]


# The fields in which a reviewed sample tells of itself. Each record has them.
SAMPLE_OF, SAMPLE_PLACE, HELD_BACK, CAUGHT = "sample_of", "sample_place", "held_back", "caught"
FEWEST_HELD_BACK = 10
_LEAST_CAUGHT = 0.8


@dataclass(frozen=True)
class Review:
    """How a gold was made, as far as it says.

    Attributes:
        sample_of: How many documents it was drawn from, if it is a random sample.
        skipped: The documents of that sample that the reviewer skipped, as a message names them.
        held_back: The values that the reviewer wasn't shown at first, and kept in the end.
        caught: Those of them that the reviewer found unaided.
    """

    sample_of: int | None = None
    skipped: Sequence[str] = ()
    held_back: int = 0
    caught: int = 0

    @property
    def is_measured(self) -> bool:
        return self.held_back >= FEWEST_HELD_BACK

    @property
    def is_hasty(self) -> bool:
        return self.is_measured and self.caught < _LEAST_CAUGHT * self.held_back
