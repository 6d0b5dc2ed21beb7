"""What the reader says about a file of spans: what it took it for, what it left out, and what it doubts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from presidio_map._util.phrases import plural
from presidio_map.core.counts import Counts
from presidio_map.read.columns import Side
from presidio_map.read.ids import shown_id
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.marked import NO_ROW
from presidio_map.read.spans.model import JoinedModel
from presidio_map.read.spans.side import JOINED_NOTE, SideReader

_MOST_LISTED = 50


def summary(model: JoinedModel, predicted: SideReader, counts: Counts) -> str:
    parts = [f"{model.file.records.format} of character spans", plural(len(model.gold), "document")]
    for reader in (model.gold.reader, predicted):
        part = plural(reader.total, f"{reader.side.value} span")
        key = reader.file.parser.span_keys.get(reader.side)
        if key is not None:
            part += f" in `{key}`"
        if reader.file.side is Side.GOLD:
            part += f" of {reader.file.records.name}"
        parts.append(part)
    parts.append(plural(sum(counts.pairs.values()), "token"))
    joined = _notes(model, predicted)[JOINED_NOTE]
    if joined:
        parts.append(_phrase(joined, JOINED_NOTE))
    return ", ".join(parts)


def remarks(model: JoinedModel, predicted: SideReader) -> list[str]:
    notes = [f"{_phrase(number, note)}." for note, number in _notes(model, predicted).items() if note != JOINED_NOTE]
    return [*model.gold.reader.remarks, *predicted.remarks, *notes]


def warnings(model: JoinedModel, predicted: SideReader) -> list[str]:
    gold = model.gold.file
    lines = [*model.gold.reader.warnings, *predicted.warnings]
    bad_gold = gold.bad[Side.GOLD]
    if bad_gold:
        cause = bad_gold[min(bad_gold)].cause
        left_out = f"Left out {plural(len(bad_gold), 'document')} with bad gold: {_listed(gold, sorted(bad_gold))}."
        lines.append(f"{left_out} For the first, {gold.records.name} {cause}.")

    bad_results = model.file.bad[Side.PREDICTED]
    counts = ~gold.index["is_skipped"].to_numpy()
    counts[list(bad_gold)] = False
    rows = np.flatnonzero(counts & np.isin(model.rows, [NO_ROW, *bad_results])).tolist()
    if rows:
        first = int(model.rows[rows[0]])
        cause = "has no record" if first == NO_ROW else bad_results[first].cause
        counted = f"Counted {plural(len(rows), 'failed or unusable result')} as no findings: {_listed(gold, rows)}."
        lines.append(f"{counted} For the first, {model.file.records.name} {cause}.")
    return lines


def _notes(model: JoinedModel, predicted: SideReader) -> Counter[str]:
    """Each note starts with the noun that it counts."""
    notes = model.gold.file.notes + model.gold.reader.notes + predicted.notes
    return notes + model.file.notes if model.is_apart else notes


def _phrase(number: int, note: str) -> str:
    noun, _, rest = note.partition(" ")
    return f"{plural(number, noun)} {rest}"


def _listed(gold: SpanFile, rows: Sequence[int]) -> str:
    names = [_name(gold, row) for row in rows[:_MOST_LISTED]]
    more = f", and {len(rows) - _MOST_LISTED:,} more" if len(rows) > _MOST_LISTED else ""
    return ", ".join(names) + more


def _name(gold: SpanFile, row: int) -> str:
    """A document's id, or else its place in the gold."""
    own_id = shown_id(gold.index["id"][row])
    if own_id is not None:
        return f"id {own_id}"
    return gold.place(row) if gold.records.has_lines else f"document no. {row + 1}"  # a file's name may be personal
