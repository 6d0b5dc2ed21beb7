"""Counts as block scalars with one piece of JSON a line. As YAML nodes, thousands of counts would be slow to read."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from presidio_map._util.yaml.nodes import Node
from presidio_map.core.counts import Contest, Contests, Pairs, Ranking, contest_of
from presidio_map.errors import InputError

COUNTS = "counts"
NESTED = "nested"
RIVALS = "rivals"
BLOCK_KEYS = (COUNTS, NESTED, RIVALS)
_RIVAL_KEYS = {"gold", "predicted", "parts", "tokens"}


def write_totals(key: str, counts: Mapping[str, Any]) -> list[str]:
    """A line a label, such as `"PERSON": 12`."""
    return _block(key, [f"{json.dumps(label)}: {json.dumps(counts[label])}" for label in sorted(counts)])


def write_pairs(pairs: Pairs) -> list[str]:
    """A line for each predicted label, such as `"PER": {"O": 1, "PERSON": 12}`."""
    by_prediction: dict[str, dict[str, int]] = defaultdict(dict)
    for (gold, predicted), tokens in sorted(pairs.items()):
        by_prediction[predicted][gold] = tokens
    return write_totals(COUNTS, by_prediction)


def write_contests(contests: Contests) -> list[str]:
    """A line for each contest, such as `{"gold": ["PHONE"], "predicted": ["DATE", "PHONE"], "tokens": 3}`."""
    lines = []
    for contest, tokens in sorted(contests.items()):
        line: dict[str, Any] = {"gold": _places(contest.gold), "predicted": _places(contest.predicted)}
        if contest.parts:
            line["parts"] = contest.parts
        line["tokens"] = tokens
        lines.append(json.dumps(line))
    return _block(RIVALS, lines)


def read_totals(node: Node, key: str) -> dict[str, int]:
    counts: dict[str, int] = _read_lines(node, key, "{}")
    if not all(map(_is_count, counts.values())):
        raise _damaged(node, key)
    return counts


def read_pairs(node: Node) -> Pairs:
    pairs = {}
    for predicted, by_gold in _read_lines(node, COUNTS, "{}").items():
        if not isinstance(by_gold, dict) or not all(map(_is_count, by_gold.values())):
            raise _damaged(node, COUNTS)
        for gold, tokens in by_gold.items():
            pairs[gold, predicted] = tokens
    return dict(sorted(pairs.items()))


def read_contests(node: Node) -> Contests:
    contests: dict[Contest, int] = {}
    for line in _read_lines(node, RIVALS, "[]"):
        if not isinstance(line, dict) or not line.keys() <= _RIVAL_KEYS or not _is_count(line.get("tokens")):
            raise _damaged(node, RIVALS)
        gold = _groups(line.get("gold"), node)
        predicted = _groups(line.get("predicted"), node)
        parts = _groups(line.get("parts", []), node)
        contest = contest_of(gold, predicted, parts)
        covering = {label for part in contest.parts for label in part}
        if contest in contests or not covering <= set(contest.predicted_labels):
            raise _damaged(node, RIVALS)
        contests[contest] = line["tokens"]
    return contests


def _block(key: str, lines: Iterable[str]) -> list[str]:
    body = [f"  {line}" for line in lines]
    return [f"{key}: |", *body] if body else [f'{key}: ""']


def _places(ranking: Ranking) -> list[Any]:
    """Labels that tie stand in a list of their own."""
    return [tied[0] if len(tied) == 1 else tied for tied in ranking]


def _groups(places: Any, node: Node) -> list[list[str]]:
    if not isinstance(places, list):
        raise _damaged(node, RIVALS)
    groups = [place if isinstance(place, list) else [place] for place in places]
    if not all(isinstance(label, str) for group in groups for label in group):
        raise _damaged(node, RIVALS)
    return groups


def _read_lines(node: Node, key: str, brackets: str) -> Any:
    opening, closing = brackets[0], brackets[1]
    lines = filter(str.strip, node.text(f"`{key}`").split("\n"))
    try:
        return json.loads(opening + ",".join(lines) + closing)
    except (ValueError, RecursionError):
        raise _damaged(node, key) from None


def _is_count(number: Any) -> bool:
    return type(number) is int and 0 <= number < 2**63


def _damaged(node: Node, key: str) -> InputError:
    return node.error(f"`{key}` is damaged")
