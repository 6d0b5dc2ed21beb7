"""One side's spans as they are scored: named, trimmed, and with tagged tokens and word pieces joined."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from presidio_map.core.tags import Role, Tagged, is_outside, split_tags
from presidio_map.read.labels import class_id, not_labels
from presidio_map.read.spans.offsets import Marked
from presidio_map.read.spans.shapes import Span
from presidio_map.read.table import Origin

_LABEL_FIX = "Name the key that holds the label with --label-key."
_ONE_WORD = re.compile(r"[^\W\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]+")  # an ideograph is a word of its own


def read_labels(marked: Sequence[Marked], file: Origin, ids: Mapping[int, str]) -> dict[str, Tagged]:
    """Each label as it is written, with its class id named and any certain tag taken off."""
    places: dict[str, int] = {}
    own_text = total = 0
    for one in marked:
        for span in one.spans:
            places.setdefault(span.label, one.place)
            is_own_text = span.label == one.text[span.start : span.end].strip()
            own_text, total = own_text + is_own_text, total + 1
    if 2 * own_text > total:
        raise file.error("has spans whose label is their own text", _LABEL_FIX, next(iter(places.values())))
    names = {label: label for label in places}
    for label in places:
        if ids and (number := class_id(label)) is not None:
            if number not in ids:
                fix = "Give the table that these ids were made with."
                raise file.error(f"has the class id {number}, which its table of names lacks", fix, places[label])
            names[label] = ids[number]
    if problem := not_labels(set(names.values())):
        raise file.error(problem[1], _LABEL_FIX, places.get(problem[0] or ""))
    # With no taxonomy to ask, only a tag that the labels themselves prove comes off here.
    tagged = split_tags(set(names.values()), is_known=lambda _: False, resolves=lambda _: False)
    return {label: tagged[name] for label, name in names.items()}


def tidy(one: Marked, labels: Mapping[str, Tagged], notes: Counter[str]) -> list[Span]:
    spans = []
    for span in one.spans:
        quote = one.text[span.start : span.end]
        bare = quote.strip()
        if is_outside(labels[span.label].label):
            continue
        if not bare:
            notes["span skipped as empty"] += 1
            continue
        if len(bare) < len(quote):
            notes["span trimmed of space"] += 1
            span.start += len(quote) - len(quote.lstrip())
            span.end = span.start + len(bare)
        spans.append(span)
    if any(span.shape.pieces or labels[span.label].role for span in spans):
        groups = _groups(one.text, sorted(spans, key=lambda span: (span.start, span.end)), labels)
        notes["piece joined to the span before"] += len(spans) - len(groups)
        return [_joined(group) for group in groups]
    return spans


def _groups(text: str, spans: list[Span], labels: Mapping[str, Tagged]) -> list[list[Span]]:
    groups: list[list[Span]] = []
    for span in spans:
        if groups and _continues(text, groups[-1], span, labels):
            groups[-1].append(span)
        else:
            groups.append([span])
    return groups


def _continues(text: str, group: list[Span], span: Span, labels: Mapping[str, Tagged]) -> bool:
    last, tag = group[-1], labels[span.label]
    same = tag.label == labels[group[0].label].label
    if span.start < last.end:  # a character that is split into bytes gives several tokens with its offsets
        return same and span.shape.per_token
    in_word = (span.is_piece and span.start == last.end) or _ONE_WORD.fullmatch(text, last.end - 1, span.start + 1)
    if in_word and span.shape.pieces and (same or span.is_piece or span.shape.per_token):
        return True
    is_inside = tag.role in (Role.INSIDE, Role.END) or (tag.role is None and span.shape.per_token)
    is_open = labels[last.label].role not in (Role.END, Role.SINGLE)
    return same and is_inside and is_open and not text[last.end : span.start].strip()


def _joined(group: list[Span]) -> Span:
    scores = [span.score for span in group if span.score is not None]
    score = sum(scores) / len(scores) if scores else None
    return replace(group[0], end=max(span.end for span in group), score=score)
