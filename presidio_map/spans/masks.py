"""What a setup masks: a pure function of its models' predictions. Scoring, tuning and redacting all call it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map.core.setups import Setup, kept_labels
from presidio_map.spans.batch import Thresholds
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges


class Mask(NamedTuple):
    """A stretch of one text that some findings cover. `models` says how many models made those."""

    start: int
    end: int
    entity: str
    models: int


def masks_of(setup: Setup, predictions: Mapping[str, pl.DataFrame], line: Line) -> pl.DataFrame:
    """The masks on the texts of `line`, each with its `model`, sorted by `document`. `predictions` are by model."""
    kept = []
    for model in setup.models:
        labels = kept_labels(setup, model, predictions[model]["label"].unique())
        thresholds = Thresholds(by_label=labels or {}, only_listed=labels is not None)
        kept.append(thresholds.kept(predictions[model]).with_columns(model=pl.lit(model)))
    masks = pl.concat(kept)
    unplaced, masks = masks.filter(pl.col("start").is_null()), masks.drop_nulls("start")
    if setup.repeats:
        repeats = repeats_of(masks.sort("score", descending=True, maintain_order=True), line)
        places = line.ranges(repeats)
        is_new = line.ranges(masks).union().count_within(places) < places.length
        masks = pl.concat([masks, repeats.filter(is_new)])
    if setup.allow:
        masks = without_words(setup.allow, masks, line)
    return pl.concat([masks, unplaced]).sort("document", maintain_order=True)


def repeats_of(found: pl.DataFrame, line: Line, apart_by: Sequence[str] = ()) -> pl.DataFrame:
    """Each finding again, wherever else its text has it as a whole word.

    Of the findings with one spelling in one text, and the same values in the columns `apart_by`, the first is copied.
    """
    places = line.ranges(found)
    found = found.with_columns(value=pl.Series(line.slices(places), dtype=pl.String))
    found = found.filter(line.words.count_within(places) > 0)
    found = found.unique(["document", "value", *apart_by], keep="first", maintain_order=True)
    values = found.select("document", "value").unique(maintain_order=True)
    numbers, places = _occurrences(values["value"], line.documents[line.rows(values)], line)
    occurrences = values[numbers].with_columns(line.spans(places).select(at="start", until="end"))
    occurrences = occurrences.filter(~line.is_ragged(places, spares_caseless=True))
    copies = found.join(occurrences, ["document", "value"], maintain_order="left_right")
    copies = copies.filter(pl.col("at") != pl.col("start"))
    return copies.with_columns(start="at", end="until").drop("value", "at", "until")


def _occurrences(values: Iterable[str], within: Ranges, line: Line) -> tuple[Array, Ranges]:
    """Each place of each value in its own stretch of the line, with the value's number."""
    hits = []
    for number, (value, start, end) in enumerate(zip(values, within.start.tolist(), within.end.tolist(), strict=True)):
        while (start := line.string.find(value, start, end)) >= 0:
            hits.append((number, start, start + len(value)))
            start += 1
    numbers, starts, ends = np.array(hits, np.int64).reshape(-1, 3).T
    return numbers, Ranges(starts, ends)


def without_words(words: Sequence[str], masks: pl.DataFrame, line: Line) -> pl.DataFrame:
    """A mask over one of the words keeps its other pieces, if they hold a letter or a digit.

    allowed   Acme
    mask      Ada Novak, Acme.
    pieces    Ada Novak,
    """
    whole_line = Ranges(np.zeros(len(words), int), np.full(len(words), len(line.string)))
    _, allowed = _occurrences(words, whole_line, line)
    allowed = allowed[~line.is_ragged(allowed)].union()
    places = line.ranges(masks)
    is_cut = allowed.count_within(places) > 0
    gaps = allowed.gaps()
    owners, gap_numbers = places[is_cut].windows(gaps).members()
    pieces = line.trimmed(places[is_cut].shared(owners, gaps, gap_numbers))
    cut = masks.filter(is_cut)[owners].with_columns(line.spans(pieces))
    return pl.concat([masks.filter(~is_cut), cut.filter(line.words.count_within(pieces) > 0)])


def joined_masks(found: pl.DataFrame, line: Line) -> list[list[Mask]]:
    """For each text, its findings in order. Those that overlap become one, with the `entity` of the longest."""
    places = line.ranges(found)
    joined = places.union()
    found = found.select("entity", "model", length=places.length, stretch=places.windows(joined).start)
    longest_first = found.sort("stretch", "length", "entity", descending=[False, True, False])
    names = longest_first.group_by("stretch", maintain_order=True).agg(pl.first("entity"), pl.n_unique("model"))
    by_text: list[list[Mask]] = [[] for _ in line.texts]
    for document, *mask in line.spans(joined).hstack(names.drop("stretch")).iter_rows():
        by_text[document - line.first].append(Mask(*mask))
    return by_text
