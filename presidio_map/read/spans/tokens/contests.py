"""Finds the contest of every token that a span touches. Python sees each distinct contest, and no single token."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl

from presidio_map.core.counts import Contest, contest_of
from presidio_map.read.spans.batch import SpanBatch
from presidio_map.read.spans.line import JoinedLine
from presidio_map.read.spans.tokens.claims import BestSpans, RankedSpans, claims_on, members
from presidio_map.read.spans.tokens.cut import Array, LineRanges, Text, cut_tokens

_Groups = list[list[str]]


class SideSpans(NamedTuple):
    spans: RankedSpans
    claims: BestSpans


@dataclass(frozen=True)
class BatchTokens:
    """All the tokens of a batch. `touched` lists those under any span, and `contest` each one's place in `contests`."""

    text: Text
    tokens: LineRanges
    gold: SideSpans
    predicted: SideSpans
    touched: Array
    contest: Array
    contests: list[Contest]


class _Numbered(NamedTuple):
    """A list for each owner: `lists[number[owner]]`. Number 0 is the empty list."""

    number: Array
    lists: list[list[int]]


def find_contests(batch: SpanBatch, line: JoinedLine | None = None) -> BatchTokens:
    text = Text.of(batch, line)
    gold_spans = RankedSpans.of(batch.gold, text, has_scores=False)
    predicted_spans = RankedSpans.of(batch.predicted, text, has_scores=True)
    tokens = cut_tokens(text, gold_spans.ranges)
    gold = SideSpans(gold_spans, claims_on(tokens, gold_spans))
    predicted = SideSpans(predicted_spans, claims_on(tokens, predicted_spans))

    gold_number, gold_rankings = _rankings(gold, len(tokens.start))
    predicted_number, predicted_rankings = _rankings(predicted, len(tokens.start))
    parts_number, parts = _parts(text, tokens, predicted_spans, is_gold=gold_number > 0)

    touched = np.flatnonzero((gold_number > 0) | (predicted_number > 0))
    sizes = (len(gold_rankings), len(predicted_rankings), len(parts))
    keys = np.ravel_multi_index((gold_number[touched], predicted_number[touched], parts_number[touched]), sizes)
    distinct_keys, contest = np.unique(keys, return_inverse=True)
    contests = []
    for gold_place, predicted_place, parts_place in np.transpose(np.unravel_index(distinct_keys, sizes)).tolist():
        contests.append(contest_of(gold_rankings[gold_place], predicted_rankings[predicted_place], parts[parts_place]))
    return BatchTokens(text, tokens, gold, predicted, touched, contest, contests)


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


def _parts(text: Text, tokens: LineRanges, predicted: RankedSpans, is_gold: Array) -> tuple[Array, list[_Groups]]:
    """The distinct values of `Contest.parts`, and each token's place among them.

    token    a b - c       A covers `ab`, and B covers `b-c`
    labels   A AB  B
    parts    [A], [A, B], [B]
    """
    split = _split_tokens(tokens, predicted.in_text_order)
    split = split[is_gold[split]]
    if not len(split):
        return np.zeros(len(is_gold), np.int64), [[]]
    characters, owner = members(LineRanges(tokens.start[split], tokens.end[split]))
    is_letter = text.is_letter_or_digit(characters)
    token_has_letters = np.bincount(owner, weights=is_letter) > 0
    must_be_covered = is_letter | ~token_has_letters[owner]
    characters, owner = characters[must_be_covered], owner[must_be_covered]

    claims = claims_on(LineRanges(characters, characters + 1), predicted)
    covers = _number_lists(claims.unit, predicted.label[claims.span], len(characters))
    cover_names = [[predicted.names[label] for label in labels] for labels in covers.lists]
    distinct = np.unique(owner * len(cover_names) + covers.number)
    owner, cover = np.divmod(distinct, len(cover_names))
    parts = _number_lists(split[owner], cover, len(is_gold))
    return parts.number, [[cover_names[cover] for cover in token_covers] for token_covers in parts.lists]


def _split_tokens(tokens: LineRanges, spans: LineRanges) -> Array:
    """The tokens inside which some span starts or ends.

    tokens   0-2, 3-8
    spans    0-5
    result   1
    """
    edges = np.concatenate(spans)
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
