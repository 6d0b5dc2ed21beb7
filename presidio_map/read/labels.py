"""A label column's distinct cells: class ids, masks, words for nothing, and text that only poses as labels."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import polars as pl

from presidio_map.core.tags import LETTERS, OUTSIDE, is_outside, readings
from presidio_map.read.columns import TAG_PATTERN, input_data, texts
from presidio_map.read.limits import MAX_LABEL_LENGTH, MAX_LABELS, MAX_RECORD_BYTES
from presidio_map.read.records import LIST_IN_TEXT
from presidio_map.read.stream import Stream, open_stream

TOO_MANY_LABELS = f"has more than the limit of {MAX_LABELS:,} distinct labels, so it seems to be text"
_CLASS_ID = re.compile(r"\s*(?:LABEL_)?(-?\d{1,18})(?:[.,]0+)?\s*", re.ASCII)
TAGGED_OUTSIDE = re.compile(rf"[{LETTERS}][-_]O|O[-_][{LETTERS}]", re.IGNORECASE)
_STARTS_AS_JSON = re.compile(r'\s*(\{|\[\s*["\]\d])')
_NUMBERED_LINE = re.compile(r"\t|^\d+[ ,:;]")
_IDS_FIX = "Give a model's config.json with `id2label`, a JSON list of names, or a name a line."


@dataclass(frozen=True)
class LabelColumn:
    """`names` holds the cells that stand for another label, as class ids and words for nothing do."""

    column: str
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def are_class_ids(self) -> bool:
        """As against whole numbers that were only saved as floats, and words for nothing."""
        return any(
            class_id(cell) is not None and name and class_id(name) != class_id(cell)
            for cell, name in self.names.items()
        )

    @property
    def raw(self) -> pl.Expr:
        """The cells as `Dataset.pairs` spells them."""
        cells = as_text(pl.col(self.column))
        return cells.replace(dict(self.names)) if self.names else cells


def renamed(cells: Iterable[str], *steps: Mapping[str, str]) -> dict[str, str]:
    """Each cell that one of the steps renames, with its name after all of them."""
    names = {cell: cell for cell in cells}
    for step in steps:
        names = {cell: step.get(name, name) for cell, name in names.items()}
    return {cell: name for cell, name in names.items() if name != cell}


def as_text(cells: pl.Expr) -> pl.Expr:
    return cells.cast(pl.String).fill_null("")


def class_id(cell: str) -> int | None:
    match = _CLASS_ID.fullmatch(cell)
    return int(match[1]) if match else None


@cache
def mask_marks(kind: str) -> frozenset[str]:
    """One of the lists in masks.yaml, in lower case."""
    return frozenset(mark.casefold() for mark in texts(input_data("masks.yaml")[kind]))


def masks(gold: Collection[str]) -> frozenset[str]:
    """The gold cells that take their position out of the evaluation."""
    marks = mask_marks("always")
    has_tags = OUTSIDE in map(str.strip, gold) and any(map(readings, gold))
    if has_tags:
        marks |= mask_marks("beside_tags")
    return frozenset(cell for cell in gold if cell.strip().casefold() in marks or str(class_id(cell)) in marks)


def _word_key(cell: str) -> str:
    return re.sub(r"(?<=\w)[ _-](?=\w)", "", cell.strip().casefold())


@cache
def _word_keys(kind: str) -> frozenset[str]:
    return frozenset(map(_word_key, mask_marks(kind)))


def is_word_for(kind: str, cell: str) -> bool:
    """Whether the cell is in one of the lists in masks.yaml."""
    return _word_key(cell) in _word_keys(kind)


def nothing_names(cells: Collection[str], doubtful: Iterable[str] = ()) -> dict[str, str]:
    """The cells of one column that say "nothing", each with what it stands for: an empty cell, or `O`.

    Beside other class ids, 0 may be any class. With none, it is `O`. A word such as `other` is `O` only if it is among
    the `doubtful` cells, and the column has no other way to say so.
    """
    names = {cell: "" for cell in cells if is_word_for("empty", cell)}
    names |= {cell: OUTSIDE for cell in cells if is_word_for("outside", cell)}
    ids = unnamed_ids(cells)
    if set(ids.values()) == {0}:
        names |= dict.fromkeys(ids, OUTSIDE)
    if names or any(map(is_outside, cells)):
        return names
    return {cell: OUTSIDE for cell in doubtful if is_word_for("outside_otherwise", cell)}


def predicted_nothing(cells: Collection[str], doubtful: Iterable[str] = ()) -> dict[str, str]:
    """As `nothing_names`. A model's `B-O` and `B-None` are `O` too, and so is its `-100`."""
    others = [*masks(cells), *filter(_is_tagged_nothing, cells)]
    return dict.fromkeys(others, OUTSIDE) | nothing_names(set(cells).difference(others), doubtful)


def _is_tagged_nothing(cell: str) -> bool:
    labels = [reading.label for reading in readings(cell.strip()) if reading.joint == "-"]
    is_word = any(is_word_for("empty", label) or is_word_for("outside", label) for label in labels)
    return is_word or TAGGED_OUTSIDE.fullmatch(cell.strip()) is not None


def unnamed_ids(cells: Iterable[str]) -> dict[str, int]:
    """The cells that are class ids, with or without a position tag, and their numbers."""
    ids = {cell: class_id(re.sub(rf"^[{LETTERS}]-", "", cell)) for cell in cells}
    return {cell: number for cell, number in ids.items() if number is not None}


def not_labels(cells: Collection[str]) -> tuple[str | None, str] | None:
    """A cell, if one is to blame, and why these can't be labels. Labels reach the lockfile; text must not."""
    for cell in cells:
        if len(cell) > MAX_LABEL_LENGTH:
            return cell, f"has a label longer than the limit of {MAX_LABEL_LENGTH} characters, so it seems to be text"
        if re.match(LIST_IN_TEXT, cell) or _holds_several_tags(cell):
            return cell, "has a whole sentence's labels in one cell"
    if len(cells) > MAX_LABELS:
        return None, TOO_MANY_LABELS
    if "." in cells and "," in cells and OUTSIDE not in cells:
        return None, "has full stops and commas and no `O`, so it seems to be text"
    return None


def _holds_several_tags(cell: str) -> bool:
    words = re.split(r"[\s,]+", cell.strip())
    return len(words) > 1 and all(re.match(TAG_PATTERN, word) for word in words)


def read_class_names(path: Path | None, stored: Iterable[str] = ()) -> dict[int, str]:
    """The table in the file, or without one the names that the results themselves store."""
    if path is None:
        return dict(enumerate(stored))
    source = open_stream(path, None)
    data = next(source.blocks(size=MAX_RECORD_BYTES), b"")
    text = source.decode(data, 1).rstrip()
    if _STARTS_AS_JSON.match(text) or source.suffix == ".json":
        names = _from_json(source, text)
    else:
        names = dict(enumerate(line.strip() for line in text.split("\n")))
    for number, name in names.items():
        if not isinstance(name, str) or not name or _NUMBERED_LINE.search(name):
            raise source.error(f"has no plain name for the class id {number}", _IDS_FIX)
    if not names:
        raise source.error("names no class ids", _IDS_FIX)
    return names


def _from_json(source: Stream, text: str) -> dict[int, Any]:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise source.error("is not valid JSON", _IDS_FIX, getattr(error, "lineno", None)) from None
    if isinstance(data, dict):
        data = data.get("id2label") or data.get("label2id") or data
    if isinstance(data, list):
        return dict(enumerate(data))
    if isinstance(data, dict) and _has_ids_as_keys(data):
        return {int(key): name for key, name in data.items()}
    if isinstance(data, dict) and _has_ids_as_values(data):
        return {number: name for name, number in data.items()}
    raise source.error("has no `id2label`", _IDS_FIX)


def _has_ids_as_keys(table: dict[str, Any]) -> bool:
    return all(re.fullmatch(r"-?[0-9]{1,18}", key) for key in table)


def _has_ids_as_values(table: dict[str, Any]) -> bool:
    are_numbers = all(type(value) is int for value in table.values())
    return are_numbers and len(table) > 1 and len(set(table.values())) == len(table)
