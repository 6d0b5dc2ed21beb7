"""What annotation tools add to spans: Prodigy's answers, and Label Studio's annotators."""

from collections import Counter
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.options import ReadOptions
from presidio_map.read.spans.shapes import Span, read_span, shape_of

_REFUSALS = {"reject": "as rejected", "ignore": "as ignored"}


def reason_to_skip(record: dict[str, Any]) -> str:
    return _REFUSALS.get(str(record.get("answer")), "")


def omits_empty_spans(record: dict[str, Any]) -> bool:
    return record.get("answer") == "accept"


def is_rejected(item: Any, notes: Counter[str]) -> bool:
    if rejected := isinstance(item, dict) and "answer" in item and bool(reason_to_skip(item)):
        notes["span skipped as rejected"] += 1
    return rejected


def has_annotators(items: list[Any]) -> bool:
    return bool(items) and all(isinstance(item, dict) and isinstance(item.get("result"), list) for item in items)


def is_task(record: dict[str, Any], key: str) -> bool:
    """In Label Studio an empty list means that nobody has looked, not that nothing was found."""
    return key in ("annotations", "predictions") and isinstance(record.get("data"), dict)


def is_region(item: Any, options: ReadOptions) -> bool:
    """Relations, choices and comments stand in the same list as the spans."""
    if not isinstance(item, dict) or shape_of(item, options.label_key) is None:
        return not isinstance(item, dict) or str(item.get("type", "labels")).endswith("labels")
    return str(item.get("type") or "labels").endswith("labels")


def agreed_spans(versions: list[Any], side: Side, options: ReadOptions, notes: Counter[str]) -> list[Span] | None:
    """The spans of a task's annotations or predictions, if they agree. None if it has no finished annotation."""
    finished = [version for version in versions if not version.get("was_cancelled")]
    notes["annotation skipped as cancelled"] += len(versions) - len(finished)
    if side is Side.GOLD and options.annotator is not None:
        finished = [version for version in finished if options.annotator in _names(version)]
    else:
        finished = [version for version in finished if version.get("ground_truth")] or finished
    if not finished and side is Side.PREDICTED:
        raise InputError(
            "has a task with no prediction", "Predict every task; if this is the gold alone, give it to --gold."
        )
    readings = [
        [read_span(item, n, options.label_key) for n, item in enumerate(version["result"]) if is_region(item, options)]
        for version in finished
    ]
    if len({frozenset((span.start, span.end, span.label) for span in spans) for spans in readings}) > 1:
        if side is Side.PREDICTED:
            raise InputError("has a task with predictions that differ", "Export one model version a file.")
        fix = "Choose one by their `completed_by` with --annotator, or mark one as the ground truth."
        raise InputError(f"has a task with {len(readings)} annotations that differ", fix)
    if readings:
        notes["result skipped as no span"] += len(finished[0]["result"]) - len(readings[0])
    return readings[0] if readings else None


def _names(version: dict[str, Any]) -> list[str]:
    who = version.get("completed_by")
    return [str(who.get(key)) for key in ("id", "email")] if isinstance(who, dict) else [str(who)]
