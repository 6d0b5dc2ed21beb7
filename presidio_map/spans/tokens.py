"""A batch's tokens: which labels compete for each, their counts for the lockfile, and their rows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map.core.counts import Contest, Counts, Targets, contest_of, counts_of, settle
from presidio_map.core.tags import OUTSIDE
from presidio_map.spans.batch import SpanBatch
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges


@dataclass(frozen=True)
class RankedSpans:
    """One side's spans, best first: the longer, then the surer, then the earlier."""

    names: list[str]  # the labels, sorted
    label: Array  # a place in `names`
    ranges: Ranges
    score: Array  # -inf where there is none
    in_text_order: Ranges  # the same ranges, which are several times faster to search for in this order
    order: Array  # each span's place in `in_text_order`

    @classmethod
    def of(cls, spans: pl.DataFrame, line: Line, has_scores: bool) -> RankedSpans:
        placed = spans.filter(spans["start"].is_not_null()) if spans["start"].has_nulls() else spans
        names = sorted(spans["label"].unique().to_list())
        label = placed["label"].cast(pl.Enum(names)).to_physical().to_numpy().astype(np.int64)
        ranges = line.ranges(placed)
        score = placed["score"].to_numpy() if has_scores else np.zeros(placed.height)
        score = np.where(np.isnan(score), -np.inf, score)
        by_start = np.argsort(ranges.start, kind="stable")
        in_text_order = ranges[by_start]
        order = np.lexsort((-score[by_start], -in_text_order.length))
        best_first = by_start[order]
        return cls(names, label[best_first], ranges[best_first], score[best_first], in_text_order, order)

    def tie(self, one: Array, other: Array) -> Array:
        """For each two spans, whether they are equally long and equally sure."""
        length = self.ranges.length
        return np.asarray((length[one] == length[other]) & (self.score[one] == self.score[other]))


class BestSpans(NamedTuple):
    """For each label and each unit that the label touches, its best span there. A unit is a token or a character."""

    unit: Array
    span: Array  # a place in `RankedSpans`


def claims_on(units: Ranges, spans: RankedSpans) -> BestSpans:
    """The claims, by label and then by unit.

    spans    0: A over units 1-2    1: A over units 2-3    2: B over unit 2
    unit     1 2 3 2
    span     0 0 1 2
    """
    first_unit = np.searchsorted(units.end, spans.in_text_order.start, side="right")[spans.order]
    after_last_unit = np.searchsorted(units.start, spans.in_text_order.end, side="left")[spans.order]
    # Each label gets a stretch of its own on one long line, so only spans of one label can meet.
    stretch = len(units.start) + 1
    shift = spans.label * stretch
    pieces, best_span = _best_of_overlapping(Ranges(first_unit + shift, after_last_unit + shift))
    piece, places = pieces.members()
    return BestSpans(places % stretch, best_span[piece])


def _best_of_overlapping(ranges: Ranges) -> tuple[Ranges, Array]:
    """Pieces that don't overlap, in order, each with the first of the ranges that hold it.

    ranges   0: 2-6    1: 0-4
    pieces   0-2, 2-4, 4-6
    first    1    0    0
    """
    count = len(ranges.start)
    edges, places = np.unique(np.concatenate([ranges.start, ranges.end]), return_inverse=True)
    first = Ranges(places[:count], places[count:]).first_holder(len(edges))
    held = np.flatnonzero(first < count)
    return Ranges(edges[held], edges[held + 1]), first[held]


_Groups = list[list[str]]


class SideSpans(NamedTuple):
    spans: RankedSpans
    claims: BestSpans


@dataclass(frozen=True)
class BatchTokens:
    """All the tokens of a batch. `touched` lists those under any span, and `contest` each one's place in `contests`."""

    line: Line
    tokens: Ranges
    gold: SideSpans
    predicted: SideSpans
    touched: Array
    contest: Array
    contests: list[Contest]


class _Numbered(NamedTuple):
    """A list for each owner: `lists[number[owner]]`. Number 0 is the empty list."""

    number: Array
    lists: list[list[int]]


def find_contests(batch: SpanBatch) -> BatchTokens:
    line = batch.line
    gold_spans = RankedSpans.of(batch.gold, line, has_scores=False)
    predicted_spans = RankedSpans.of(batch.predicted, line, has_scores=True)
    tokens = line.tokens(gold_spans.ranges)
    gold = SideSpans(gold_spans, claims_on(tokens, gold_spans))
    predicted = SideSpans(predicted_spans, claims_on(tokens, predicted_spans))

    gold_number, gold_rankings = _rankings(gold, len(tokens.start))
    predicted_number, predicted_rankings = _rankings(predicted, len(tokens.start))
    parts_number, parts = _parts(line, tokens, predicted_spans, is_gold=gold_number > 0)

    touched = np.flatnonzero((gold_number > 0) | (predicted_number > 0))
    sizes = (len(gold_rankings), len(predicted_rankings), len(parts))
    keys = np.ravel_multi_index((gold_number[touched], predicted_number[touched], parts_number[touched]), sizes)
    distinct_keys, contest = np.unique(keys, return_inverse=True)
    contests = []
    for gold_place, predicted_place, parts_place in np.transpose(np.unravel_index(distinct_keys, sizes)).tolist():
        contests.append(contest_of(gold_rankings[gold_place], predicted_rankings[predicted_place], parts[parts_place]))
    return BatchTokens(line, tokens, gold, predicted, touched, contest, contests)


def _rankings(side: SideSpans, token_count: int) -> tuple[Array, list[_Groups]]:
    """The distinct rankings of one side's labels, and each token's place among them.

    claims     token 0: B    token 1: B, then A    token 2: none
    rankings   [], [[A]], [[B]], [[B], [A]]
    places     2 3 0
    """
    spans, claims = side
    # A token with one label, as most have, needs no sorting.
    number = np.zeros(token_count, np.int64)
    number[claims.unit] = spans.label[claims.span] + 1
    rankings: list[_Groups] = [[], *([[name]] for name in spans.names)]

    has_rivals = np.bincount(claims.unit)[claims.unit] > 1
    token, span = claims.unit[has_rivals], claims.span[has_rivals]
    order = np.lexsort((span, token))
    token, span = token[order], span[order]
    ties_with_previous = np.zeros(len(span), bool)
    ties_with_previous[1:] = (token[1:] == token[:-1]) & spans.tie(span[1:], span[:-1])
    rivals = _number_lists(token, 2 * spans.label[span] + ties_with_previous, token_count)
    number[token] = len(rankings) + rivals.number[token]
    for items in rivals.lists:
        ranking: _Groups = []
        for item in items:
            label, is_tied = divmod(item, 2)
            if not is_tied:
                ranking.append([])
            ranking[-1].append(spans.names[label])
        rankings.append(ranking)
    return number, rankings


def _parts(line: Line, tokens: Ranges, predicted: RankedSpans, is_gold: Array) -> tuple[Array, list[_Groups]]:
    """The distinct values of `Contest.parts`, and each token's place among them.

    token    a b - c       A covers `ab`, and B covers `b-c`
    labels   A AB  B
    parts    [A], [A, B], [B]
    """
    split = _split_tokens(tokens, predicted.in_text_order)
    split = split[is_gold[split]]
    if not len(split):
        return np.zeros(len(is_gold), np.int64), [[]]
    owner, characters = tokens[split].members()
    is_letter = line.is_letter(characters)
    token_has_letters = np.bincount(owner, weights=is_letter) > 0
    must_be_covered = is_letter | ~token_has_letters[owner]
    characters, owner = characters[must_be_covered], owner[must_be_covered]

    claims = claims_on(Ranges(characters, characters + 1), predicted)
    covers = _number_lists(claims.unit, predicted.label[claims.span], len(characters))
    cover_names = [[predicted.names[label] for label in labels] for labels in covers.lists]
    distinct = np.unique(owner * len(cover_names) + covers.number)
    owner, cover = np.divmod(distinct, len(cover_names))
    parts = _number_lists(split[owner], cover, len(is_gold))
    return parts.number, [[cover_names[cover] for cover in token_covers] for token_covers in parts.lists]


def _split_tokens(tokens: Ranges, spans: Ranges) -> Array:
    """The tokens inside which some span starts or ends.

    tokens   0-2, 3-8
    spans    0-5
    result   1
    """
    edges = np.concatenate([spans.start, spans.end])
    token = np.searchsorted(tokens.start, edges, side="left") - 1  # the last token that starts before each edge
    edges, token = edges[token >= 0], token[token >= 0]
    return np.unique(token[edges < tokens.end[token]])


def _number_lists(owners: Array, items: Array, owner_count: int) -> _Numbered:
    """Gather each owner's items in their order, and number the distinct lists.

    owners, items   0 0 2 2 3,  7 8 7 8 9
    lists           [], [7, 8], [9]
    number          1 0 1 2
    """
    number = np.zeros(owner_count, np.int64)
    if not len(owners):
        return _Numbered(number, [[]])
    by_owner = pl.LazyFrame({"owner": owners, "items": items}).group_by("owner").agg("items")
    by_list = by_owner.group_by("items").agg("owner").collect(engine="in-memory")
    sharing = by_list["owner"]
    list_numbers = np.repeat(np.arange(1, by_list.height + 1), sharing.list.len().to_numpy())
    number[sharing.explode(empty_as_null=False).to_numpy()] = list_numbers
    return _Numbered(number, [[], *by_list["items"].to_list()])


class TokenCounter:
    """Sums over the batches that are added."""

    def __init__(self) -> None:
        self._tokens: Counter[Contest] = Counter()
        self._gold_labels: set[str] = set()
        self._predicted_labels: set[str] = set()

    def add(self, batch: SpanBatch) -> None:
        found = find_contests(batch)
        for contest, tokens in zip(found.contests, np.bincount(found.contest).tolist(), strict=True):
            self._tokens[contest] += tokens
        self._tokens[Contest()] += len(found.tokens.start) - len(found.touched)
        self._gold_labels.update(found.gold.spans.names)
        self._predicted_labels.update(found.predicted.spans.names)

    def counts(self, gold_labels: Iterable[str] = (), predicted_labels: Iterable[str] = ()) -> Counts:
        """The labels given are listed, with a count of 0, even if no batch had them."""
        return counts_of(self._tokens, {*self._gold_labels, *gold_labels}, {*self._predicted_labels, *predicted_labels})


def count_tokens(batches: Iterable[SpanBatch]) -> Counts:
    counter = TokenCounter()
    for batch in batches:
        counter.add(batch)
    return counter.counts()


TOKEN_SCHEMA = pl.Schema(
    {
        "document": pl.Int64,
        "start": pl.Int64,
        "end": pl.Int64,
        "annotation": pl.String,
        "prediction": pl.String,
        "score": pl.Float64,
        "is_detected": pl.Boolean,
        "opens_annotation": pl.Boolean,
        "opens_prediction": pl.Boolean,
        "token": pl.String,
    }
)
_NO_SPAN = -1


def token_rows(batch: SpanBatch, targets: Targets | None = None, *, touched_only: bool = False) -> pl.DataFrame:
    """The tokens in text order, in `TOKEN_SCHEMA`. With no `targets`, every label stands for itself.

    `annotation` and `prediction` are the raw labels that the token is scored by, or `O`: see `settle`, which also
    explains `is_detected`. `score` is that of the prediction. `opens_...` is true where a label comes from another span
    than the label of the token before. With `touched_only`, tokens under no span are left out, and so is `token`.
    """
    found = find_contests(batch)
    targets = targets or _unmapped(found)
    outcomes = [settle(contest, targets) for contest in found.contests]
    annotation, gold_span = _chosen(found, found.gold, [outcome.gold for outcome in outcomes])
    prediction, predicted_span = _chosen(found, found.predicted, [outcome.predicted for outcome in outcomes])
    is_detected = np.zeros(len(found.tokens.start), bool)
    is_detected[found.touched] = np.array([outcome.is_detected for outcome in outcomes], bool)[found.contest]
    scores = np.append(found.predicted.spans.score, -np.inf)[predicted_span]  # `_NO_SPAN` picks the last

    rows = found.line.spans(found.tokens).hstack(
        pl.DataFrame(
            {
                "annotation": annotation,
                "prediction": prediction,
                "score": pl.Series(np.where(scores == -np.inf, np.nan, scores), nan_to_null=True),
                "is_detected": is_detected,
                "opens_annotation": _opens(gold_span),
                "opens_prediction": _opens(predicted_span),
            }
        )
    )
    if touched_only:
        return rows[found.touched]
    return rows.with_columns(token=_strings(found.line, found.tokens))


def _unmapped(found: BatchTokens) -> Targets:
    gold = {name: name for name in found.gold.spans.names}
    predicted = {name: name for name in found.predicted.spans.names}
    return Targets(gold, predicted)


def _chosen(found: BatchTokens, side: SideSpans, winners: list[str]) -> tuple[pl.Series, Array]:
    """Each token's label on one side, and the span that it comes from. `winners` has the label of each contest.

    labels   0: A, 0: B, 1: B     a token and a label that claims it, for spans 4, 2 and 2
    winners  A, B, O
    spans    4, 2, none
    """
    names = [*side.spans.names, OUTSIDE]
    places = {name: place for place, name in enumerate(names)}
    label = np.full(len(found.tokens.start), places[OUTSIDE])
    label[found.touched] = np.array([places[winner] for winner in winners], np.int64)[found.contest]
    has_won = side.spans.label[side.claims.span] == label[side.claims.unit]
    span = np.full(len(label), _NO_SPAN)
    span[side.claims.unit[has_won]] = side.claims.span[has_won]
    return pl.Series(names).gather(label), span


def _opens(span: Array) -> Array:
    return np.asarray((span != _NO_SPAN) & (np.diff(span, prepend=_NO_SPAN) != 0))


def _strings(line: Line, tokens: Ranges) -> pl.Series:
    """The text of each token. Slicing a long string by characters is slow, so this splits the whole text at once.

    text     A n n ' s _ a      `_` is a space
    marked   A n n _ ' _ s _ _ a _
    tokens   Ann ' s a
    """
    marked = np.insert(line.code_points, tokens.end, ord(" ")).tobytes().decode("utf-32-le")
    return pl.Series([marked]).str.extract_all(r"\S+").explode(empty_as_null=False)
