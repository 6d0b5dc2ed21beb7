"""The sample: which documents are in it, what is suggested in each, and which suggestions are held back as a test."""

from __future__ import annotations

import heapq
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

import polars as pl

from presidio_map.read.corpus import Corpus
from presidio_map.read.spans.reviews import SAMPLE_OF
from presidio_map.spans.line import Line
from presidio_map.spans.masks import Mask, joined_masks
from presidio_map.taxonomy.hierarchy import Taxonomy

_HELD_BACK_SHARE = 0.1


class Span(NamedTuple):
    start: int
    end: int
    label: str


@dataclass(frozen=True)
class Document:
    """`held_back` has, for each value that isn't shown at first, the suggestions of all its mentions."""

    id: str | int | None
    text: str
    suggestions: Sequence[Span] = ()
    held_back: Sequence[Sequence[Span]] = ()


@dataclass(frozen=True)
class Sample:
    """The first `documents` of the order that `seed` gives to a corpus of `total`."""

    documents: Sequence[Document]
    total: int
    seed: int
    entities: Sequence[str] = field(default=())

    def as_gold(self) -> pl.DataFrame:
        """With no spans, so that results can be joined to it."""
        spans = pl.List(pl.Struct({"start": pl.Int64, "end": pl.Int64, "label": pl.String}))
        rows: list[Any] = [
            (None if each.id is None else str(each.id), each.text, [], self.total) for each in self.documents
        ]
        return pl.DataFrame(
            rows, {"id": pl.String, "text": pl.String, "gold": spans, SAMPLE_OF: pl.Int64}, orient="row"
        )


def draw(corpus: Corpus, size: int, seed: int) -> Sample:
    """Each record gets a random key, and the least keys win. So a larger sample starts with the smaller one."""
    keys, numbers = iter(random.Random(seed).random, None), count()
    drawn = heapq.nsmallest(size, zip(corpus.bare_records(), keys, numbers, strict=False), key=itemgetter(1))
    if not drawn:
        raise corpus.records.no_records()
    entries = list(corpus.as_entries(record for record, _, _ in drawn))
    has_ids = len({entry.id for entry in entries} - {None}) == len(entries)
    return Sample([Document(entry.id if has_ids else None, entry.text) for entry in entries], next(numbers), seed)


def with_suggestions(sample: Sample, found: pl.DataFrame, models: int, offered: Sequence[str]) -> Sample:
    """`found` has the findings of so many `models`, each with its `model` and its `entity`."""
    line = Line(pl.Series([document.text for document in sample.documents], dtype=pl.String))
    documents = []
    for place, (document, masks) in enumerate(zip(sample.documents, joined_masks(found, line), strict=True)):
        held_back = _held_back(document.text, masks, min(models, 2), f"{sample.seed}:{place}")
        suggestions = [Span(mask.start, mask.end, mask.entity) for mask in masks]
        documents.append(replace(document, suggestions=suggestions, held_back=held_back))
    commonest = Counter(span.label for document in documents for span in document.suggestions).most_common()
    entities = sample.entities or list(dict.fromkeys([*(name for name, _ in commonest), *offered]))
    return replace(sample, documents=documents, entities=entities)


def _held_back(text: str, masks: Iterable[Mask], agreeing: int, seed: str) -> list[list[Span]]:
    mentions: dict[str, list[Mask]] = defaultdict(list)
    for mask in masks:
        mentions[text[mask.start : mask.end].casefold()].append(mask)
    return [
        [Span(mask.start, mask.end, mask.entity) for mask in own]
        for value, own in mentions.items()
        if max(mask.models for mask in own) >= agreeing and random.Random(f"{seed}:{value}").random() < _HELD_BACK_SHARE
    ]


def under_own_names(entities: Iterable[str], names: Sequence[str], taxonomy: Taxonomy) -> Mapping[str, str]:
    """For each entity, the nearest of a user's names above it, or else the first below it, if there is either."""
    meanings = {name: found for name in names if (found := taxonomy.find(name))}
    own_names = {}
    for entity in entities:
        path = taxonomy.entities[entity].path
        above = sorted(
            (name for name, own in meanings.items() if own.name in path), key=lambda name: -meanings[name].depth
        )
        below = [name for name, own in meanings.items() if entity in own.path]
        if above or below:
            own_names[entity] = [*above, *below][0]
    return own_names
