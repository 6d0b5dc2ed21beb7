"""One document as it was written, and the copies that a record with several annotators gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.spans import reviews
from presidio_map.read.spans.binding import Binding, Id, Record
from presidio_map.read.spans.keys import EACH, expand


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
