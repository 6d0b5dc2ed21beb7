"""Token counts that can be scored under any mapping.

Most tokens have one gold label and one predicted label, and are counted by that pair. Character spans can also
overlap, or stop inside a word. Which label such a token gets depends on the mapping, so its `Contest` is counted too.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from presidio_map.core.tags import OUTSIDE

Pairs = Mapping[tuple[str, str], int]  # (gold label, predicted label) -> tokens
Labels = tuple[str, ...]  # sorted
Ranking = tuple[Labels, ...]  # the longer span first, then the surer; labels that tie share a place


class Contest(NamedTuple):
    """The labels of all the spans that touch one token. Make one with `contest_of`.

    `parts` is empty unless a prediction stops inside a gold token. It then has, for each stretch of the token's letters
    and digits, the predicted labels that cover that stretch. For the gold token `Kowalczyk`:

        `Kowal` as FIRST, `czyk` as LAST    (("FIRST",), ("LAST",))
        `K` as PERSON, and no more          ((),)
    """

    gold: Ranking = ()
    predicted: Ranking = ()
    parts: tuple[Labels, ...] = ()

    @property
    def gold_labels(self) -> list[str]:
        return _in_order(self.gold)

    @property
    def predicted_labels(self) -> list[str]:
        return _in_order(self.predicted)

    @property
    def pair(self) -> tuple[str, str]:
        """The first label of each side, which is what the token is counted under in `Pairs`."""
        gold = self.gold[0][0] if self.gold else OUTSIDE
        predicted = self.predicted[0][0] if self.predicted else OUTSIDE
        return gold, predicted

    @property
    def is_plain(self) -> bool:
        """Whether `pair` says all that there is to say."""
        return len(self.gold_labels) <= 1 and len(self.predicted_labels) <= 1 and not self.parts

    def renamed(self, gold: Mapping[str, str], predicted: Mapping[str, str]) -> Contest:
        return contest_of(
            _renamed(self.gold, gold), _renamed(self.predicted, predicted), _renamed(self.parts, predicted)
        )


Contests = Mapping[Contest, int]  # -> tokens


@dataclass(frozen=True)
class Counts:
    """`pairs` counts every token, under the first label of each side. A label that is never first has a count of 0.

    `contests` says more about those of the tokens that are not plain. It is None for a token table, which has no such
    tokens, and for the counts of a version 1 lockfile, which didn't record them.
    """

    pairs: Pairs
    contests: Contests | None = None


@dataclass(frozen=True)
class Targets:
    """What each label is scored as: an entity, or `O` if it is dropped. Gold that leaves the evaluation has None.

    `credited` has the further entities that a predicted label counts for, on gold of those entities. With
    `keeps_masks`, a gold token that labels with different targets cover between them takes the first of those.
    """

    gold: Mapping[str, str | None]
    predicted: Mapping[str, str]
    credited: Mapping[str, frozenset[str]] = field(default_factory=dict)
    keeps_masks: bool = False

    def predicted_on(self, gold_entity: str | None, label: str) -> str:
        """What a predicted label is scored as, on gold of one entity."""
        if gold_entity is not None and gold_entity in self.credited.get(label, ()):
            return gold_entity
        return self.predicted[label]


class TokenResult(NamedTuple):
    """The labels that a token is scored by, before they are mapped.

    `is_detected` says that predictions of any label, dropped ones too, cover a gold token or touch another token.
    """

    gold: str
    predicted: str
    is_detected: bool


def contest_of(
    gold: Iterable[Iterable[str]], predicted: Iterable[Iterable[str]], parts: Iterable[Iterable[str]] = ()
) -> Contest:
    """The one spelling of a contest, so that tokens which score alike under every mapping are counted together."""
    contest = Contest(_ranking(gold), _ranking(predicted))
    stretches = {frozenset(part) - {OUTSIDE} for part in parts}
    # Whatever covers a stretch of {A} also covers a stretch of {A, B}, so the second says nothing.
    needed = [stretch for stretch in stretches if not any(other < stretch for other in stretches)]
    if not contest.gold or needed == [frozenset(contest.predicted_labels)]:
        return contest
    return contest._replace(parts=tuple(sorted(tuple(sorted(stretch)) for stretch in needed)))


def counts_of(tokens: Contests, gold_labels: Iterable[str] = (), predicted_labels: Iterable[str] = ()) -> Counts:
    """Counts from every token's contest, plain or not. The labels given are listed even if they touch no token."""
    pairs: Counter[tuple[str, str]] = Counter()
    all_gold, all_predicted = set(gold_labels), set(predicted_labels)
    for contest, number in tokens.items():
        pairs[contest.pair] += number
        all_gold.update(contest.gold_labels)
        all_predicted.update(contest.predicted_labels)
    pairs = +pairs
    for label in all_gold - {OUTSIDE, *totals(pairs, 0)}:
        pairs[label, OUTSIDE] = 0
    for label in all_predicted - {OUTSIDE, *totals(pairs, 1)}:
        pairs[OUTSIDE, label] = 0
    contests = {contest: number for contest, number in sorted(tokens.items()) if number and not contest.is_plain}
    return Counts(dict(sorted(pairs.items())), contests)


def renamed_counts(counts: Counts, gold: Mapping[str, str], predicted: Mapping[str, str]) -> Counts:
    """The same tokens under other names for their labels. Several labels may get one name."""
    if counts.contests is None:
        pairs: Counter[tuple[str, str]] = Counter()
        for (gold_label, predicted_label), number in counts.pairs.items():
            pairs[gold[gold_label], predicted[predicted_label]] += number
        return Counts(dict(sorted(pairs.items())))
    tokens: Counter[Contest] = Counter()
    for (gold_label, predicted_label), number in plain_pairs(counts).items():
        tokens[contest_of([[gold[gold_label]]], [[predicted[predicted_label]]])] += number
    for contest, number in counts.contests.items():
        tokens[contest.renamed(gold, predicted)] += number
    return counts_of(tokens)


def plain_pairs(counts: Counts) -> Pairs:
    """The tokens that are in no contest."""
    pairs = Counter(counts.pairs)
    for contest, number in (counts.contests or {}).items():
        pairs[contest.pair] -= number
    return pairs


def settle(contest: Contest, targets: Targets) -> TokenResult:
    """Choose a token's labels, after mapping.

    A dropped label loses to any other. A gold token takes a predicted label only if the labels that share its target
    cover all its letters and digits between them. Any other token takes a label that merely touches it.
    """
    gold = _winning_gold(contest, targets.gold)
    gold_entity = OUTSIDE if gold == OUTSIDE else targets.gold[gold]
    parts = () if gold_entity == OUTSIDE else contest.parts
    scored_as = {label: targets.predicted_on(gold_entity, label) for label in contest.predicted_labels}

    def covers(target: str) -> bool:
        return all(any(scored_as[label] == target for label in part) for part in parts)

    ranked = _by_rank_and_target(contest.predicted, scored_as)
    covering = [label for label in ranked if covers(scored_as[label])]
    has_bare_part = () in parts
    if targets.keeps_masks and not has_bare_part:
        covering = covering or ranked
    kept = [label for label in covering if scored_as[label] != OUTSIDE]
    predicted = [*kept, *covering, OUTSIDE][0]
    return TokenResult(gold, predicted, is_detected=bool(ranked) and not has_bare_part)


def outcomes(counts: Counts, targets: Targets) -> Counter[TokenResult]:
    """Every token's outcome under a mapping."""
    tokens: Counter[TokenResult] = Counter()
    for (gold, predicted), number in plain_pairs(counts).items():
        tokens[TokenResult(gold, predicted, is_detected=predicted != OUTSIDE)] += number
    for contest, number in (counts.contests or {}).items():
        tokens[settle(contest, targets)] += number
    return +tokens


def settled_pairs(counts: Counts, targets: Targets) -> Pairs:
    """Tokens by the (gold label, predicted label) that they are scored by under a mapping."""
    pairs: Counter[tuple[str, str]] = Counter()
    for outcome, number in outcomes(counts, targets).items():
        pairs[outcome.gold, outcome.predicted] += number
    return dict(sorted(pairs.items()))


def same_counts(one: Counts, other: Counts) -> bool:
    """Whether both could be the counts of one file. Contests are compared only if both have recorded them."""
    if +Counter(one.pairs) != +Counter(other.pairs):
        return False
    return one.contests is None or other.contests is None or one.contests == other.contests


def lacks_contests(stored: Counts, fresh: Counts) -> bool:
    """Whether `stored` may score otherwise than `fresh` just because it has no record of overlaps and partial cover."""
    return stored.contests is None and bool(fresh.contests)


def totals(pairs: Pairs, side: int) -> dict[str, int]:
    """Tokens by gold label (side 0) or by predicted label (side 1)."""
    counts: dict[str, int] = defaultdict(int)
    for pair, tokens in pairs.items():
        counts[pair[side]] += tokens
    return dict(sorted(counts.items()))


def nested_totals(contests: Contests, side: int) -> dict[str, int]:
    """For each label of a side, the tokens that `totals` leaves out because another label comes first there."""
    counts: Counter[str] = Counter()
    for contest, tokens in contests.items():
        labels = contest.gold_labels if side == 0 else contest.predicted_labels
        for label in labels[1:]:
            counts[label] += tokens
    return dict(sorted(counts.items()))


def _winning_gold(contest: Contest, targets: Mapping[str, str | None]) -> str:
    """An entity wins over gold that leaves the evaluation, which wins over gold that is ordinary text."""
    ranked = _by_rank_and_target(contest.gold, targets)
    entities = [label for label in ranked if targets[label] not in (None, OUTSIDE)]
    left_out = [label for label in ranked if targets[label] is None]
    return [*entities, *left_out, *ranked, OUTSIDE][0]


def _by_rank_and_target(ranking: Ranking, targets: Mapping[str, str | None]) -> list[str]:
    """Ties go by the target's name, so that the result doesn't depend on how a file spells its labels."""
    ordered: list[str] = []
    for tied in ranking:
        ordered += sorted(tied, key=lambda label: targets[label] or "")
    return ordered


def _ranking(places: Iterable[Iterable[str]]) -> Ranking:
    """Each label once, in its best place."""
    seen = {OUTSIDE}
    ranking = []
    for place in places:
        labels = set(place) - seen
        if labels:
            ranking.append(tuple(sorted(labels)))
            seen |= labels
    return tuple(ranking)


def _in_order(ranking: Ranking) -> list[str]:
    return [label for tied in ranking for label in tied]


def _renamed(groups: Iterable[Labels], names: Mapping[str, str]) -> list[list[str]]:
    return [[names[label] for label in group] for group in groups]
