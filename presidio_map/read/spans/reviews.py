"""What annotation tools add to spans: Prodigy's answers, and each annotator's version in Label Studio and Argilla."""

from collections import Counter
from typing import Any

from presidio_map._util.caller import option
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.spans.items import REFUSING_ANSWERS, ItemReader
from presidio_map.read.spans.settings import SideSettings
from presidio_map.read.spans.shapes import labelled_shape

NOT_ANNOTATED = "as not annotated"
VERSION_KEYS = frozenset(["result", "user_id"])  # an annotator's version has one of these
_UNFINISHED = ("discarded", "draft")  # Argilla's states of an answer


def reason_to_skip(record: dict[str, Any]) -> str:
    return REFUSING_ANSWERS.get(str(record.get("answer")), "")


def omits_empty_spans(record: dict[str, Any]) -> bool:
    return record.get("answer") == "accept"


def result_key(item: Any) -> str | None:
    """The key of an item's own list of spans, if the item is one annotator's version."""
    if not isinstance(item, dict):
        return None
    key = "value" if "user_id" in item else "result"
    return key if isinstance(item.get(key), list) else None


def has_versions(items: list[Any]) -> bool:
    return bool(items) and all(map(result_key, items))


def is_task(record: dict[str, Any], key: str) -> bool:
    """In Label Studio an empty list means that nobody has looked, not that nothing was found."""
    return key in ("annotations", "predictions") and isinstance(record.get("data"), dict)


def refuse_ids_of_predictions(record: dict[str, Any]) -> None:
    predictions = record.get("predictions")
    if is_task(record, "predictions") and isinstance(predictions, list) and set(map(type, predictions)) == {int}:
        cause = "is a Label Studio export that has only the ids of its predictions, and not their spans"
        fix = f"Save the predictions in a file of their own, and give this one to {option('gold')}."
        raise InputError(cause, fix)


def agreed_spans(versions: list[Any], settings: SideSettings, notes: Counter[str]) -> list[Any] | None:
    """The spans of a task's annotations or predictions, if they agree. None if it has no finished annotation."""
    finished = [version for version in versions if _is_finished(version)]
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
    results = [version[result_key(version)] for version in finished]
    readings = [[item for item in result if _is_region(item, settings)] for result in results]
    if len(readings) > 1 and len({_as_set(items, settings) for items in readings}) > 1:
        if settings.side is Side.PREDICTED:
            raise InputError("has a task with predictions that differ", "Export one model version a file.")
        fix = f"Choose an annotator by their id with {option('annotator')}, or mark one annotation as the ground truth."
        raise InputError(f"has a task with {len(readings)} annotations that differ", fix)
    notes["result skipped as no span"] += len(results[0]) - len(readings[0])
    return readings[0]


def _is_finished(version: dict[str, Any]) -> bool:
    return not version.get("was_cancelled") and version.get("status") not in _UNFINISHED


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
