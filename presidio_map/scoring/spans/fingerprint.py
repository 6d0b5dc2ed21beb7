"""Tells whether two files with the same gold counts really hold the same gold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from presidio_map.core.placement import Status
from presidio_map.core.tags import OUTSIDE
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.settings import Method
from presidio_map.scoring.spans.offset_rows import OffsetRows
from presidio_map.scoring.spans.rows import Rows
from presidio_map.scoring.spans.table_rows import TableRows
from presidio_map.scoring.spans.tallies import open_rows
from presidio_map.spans.ranges import opens_run


@dataclass(frozen=True)
class Fingerprint:
    """Sums of hashes, each taken over the gold with its entities. One that a file can't give is None.

    `words` goes by the text of the gold. `in_sentence` goes by its place in its sentence, so that the sentences may
    come in any order, and `in_file` by its place in the file.
    """

    words: int | None
    in_sentence: int | None
    in_file: int | None

    def difference(self, other: Fingerprint) -> str | None:
        if _both_known(self.words, other.words) and self.words != other.words:
            return "other tokens"
        places = [(self.in_sentence, other.in_sentence), (self.in_file, other.in_file)]
        agreements = [own == others for own, others in places if _both_known(own, others)]
        if agreements and not any(agreements):
            return "other places"
        return None


def _both_known(one: int | None, other: int | None) -> bool:
    return one is not None and other is not None


def gold_warnings(models: Mapping[str, ModelToScore]) -> list[str]:
    """A sentence for each model whose gold differs from the first one's. `models` are by their titles."""
    with_rows = {title: model for title, model in models.items() if model.rows is not None}
    if len(with_rows) < 2:
        return []
    prints = dict(zip(with_rows, _fingerprints(list(with_rows.values())), strict=True))
    first_title = next(iter(prints))
    warnings = []
    for title, fingerprint in prints.items():
        if difference := fingerprint.difference(prints[first_title]):
            warnings.append(
                f"The gold of {title} has the same counts as that of {first_title}, but {difference}. "
                "They may be different datasets, whose scores can't be compared."
            )
    return warnings


def gold_difference(one: ModelToScore, other: ModelToScore) -> str | None:
    first, second = _fingerprints([one, other])
    return first.difference(second)


def are_aligned(one: ModelToScore, other: ModelToScore) -> bool:
    """Whether a place in one model's results is the same place in the other's."""
    first, second = _fingerprints([one, other])
    return first.in_file is not None and first == second


def _fingerprints(models: list[ModelToScore]) -> list[Fingerprint]:
    """Span input is cut into tokens only where it stands beside a token table."""
    all_rows = [open_rows(model, Method()) for model in models]
    by_tokens = any(isinstance(rows, TableRows) for rows in all_rows)
    return [_fingerprint(rows, _entities(model, rows), by_tokens) for model, rows in zip(models, all_rows, strict=True)]


def _entities(model: ModelToScore, rows: Rows) -> dict[str, str]:
    """The entity of each cell of gold that counts, so that two spellings of one label are the same gold."""
    placements = model.mapping.model(model.name).gold
    entities = {}
    for raw, cell in rows.gold.cells.items():
        placement = placements.get(cell.label)
        if placement and placement.status not in (Status.EXCLUDED, Status.SUPPRESSED):
            entities[raw] = placement.entity_name or cell.label
    return entities


def _fingerprint(rows: Rows, entities: Mapping[str, str], by_tokens: bool) -> Fingerprint:
    if isinstance(rows, OffsetRows):
        if by_tokens:
            return Fingerprint(_words_of_spans(rows, entities), None, None)
        return Fingerprint(*_sums(_hashed_spans(rows, entities), width=3))
    assert isinstance(rows, TableRows)
    if rows.dataset.is_counts:
        return Fingerprint(None, None, None)
    words, in_sentence, in_file = _sums(_hashed_tokens(rows, entities), width=3)
    has_tokens, has_sentences = rows.dataset.has_tokens, rows.dataset.has_sentences
    return Fingerprint(words if has_tokens else None, in_sentence if has_sentences else None, in_file)


def _hashed_spans(rows: OffsetRows, entities: Mapping[str, str]) -> Iterator[pl.DataFrame]:
    entity = pl.col("label").replace_strict(entities, default=None, return_dtype=pl.String) if entities else None
    for batch in rows.span_batches():
        text_hashes = batch.documents["text"].hash().gather(batch.gold["document"] - batch.first)
        gold = batch.gold.select("document", "start", "end", entity=entity, text=text_hashes)
        yield (
            gold.drop_nulls("entity")
            .unique()
            .select(
                words=pl.struct("entity", "text").hash(),
                in_sentence=pl.struct("entity", "text", "start", "end").hash(),
                in_file=pl.struct("entity", "document", "start", "end").hash(),
            )
        )


def _hashed_tokens(rows: TableRows, entities: Mapping[str, str]) -> Iterator[pl.DataFrame]:
    entity_of_cell = pl.Series([entities.get(raw) for raw in rows.gold.cells], dtype=pl.String)
    is_gold_cell = entity_of_cell.is_not_null().to_numpy()
    last_sentence, last_sentence_start = -1, 0
    for frame in rows.words():
        position, sentence = frame["position"].to_numpy(), frame["sentence"].to_numpy()
        opens = opens_run(sentence)
        opens[0] = sentence[0] != last_sentence
        sentence_start = np.maximum.accumulate(np.where(opens, position, last_sentence_start))
        last_sentence, last_sentence_start = sentence[-1], sentence_start[-1]

        placed = frame.select("token", "gold", index=position - sentence_start, number=position - sentence)
        gold = placed.filter(is_gold_cell[frame["gold"].to_numpy()])
        yield gold.with_columns(entity=entity_of_cell.gather(gold["gold"])).select(
            words=_WORD_HASH,
            in_sentence=pl.struct("entity", "index").hash(),
            in_file=pl.struct("entity", "number").hash(),
        )


def _words_of_spans(rows: OffsetRows, entities: Mapping[str, str]) -> int:
    entity = pl.col("annotation").replace_strict({OUTSIDE: None, **entities}, default=None, return_dtype=pl.String)
    gold = rows.dataset.rows().select("token", entity=entity).drop_nulls("entity")
    (words,) = _sums([rows.dataset.collect(gold.select(_WORD_HASH))], width=1)
    return words


_WORD_HASH = pl.struct("entity", "token").hash()


def _sums(frames: Iterable[pl.DataFrame], width: int) -> list[int]:
    """The sum of each column of hashes. It wraps round at 64 bits, and is the same in any order."""
    sums = np.zeros(width, np.uint64)
    for frame in frames:
        sums += frame.to_numpy().sum(axis=0, dtype=np.uint64)
    return [int(total) for total in sums]
