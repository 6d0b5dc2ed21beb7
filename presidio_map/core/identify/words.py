"""The `words` tier: some of a label's words fit a rule of the grammar, and every other word can be set aside."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from presidio_map.core.identify.glossing import Phrase, phrases, tokenize
from presidio_map.taxonomy.hierarchy import THING, UNKNOWN, Condition, Entity, Gloss, Rule, Sense, Taxonomy

MAX_SENSES = 16


class RuleMatch(NamedTuple):
    """A rule, and the places of the senses that the rule uses, in ascending order."""

    rule: Rule
    used: tuple[int, ...]


class Fit(NamedTuple):
    """A `firm` fit would hold beside an unknown word."""

    entity: Entity
    used: tuple[int, ...]
    firm: bool


@lru_cache(maxsize=4096)
def best_fit(senses: Gloss, taxonomy: Taxonomy) -> Fit | None:
    """The best match that accounts for every word. One that had to be widened to take in a word comes last."""
    widened = None
    for match in matches(senses, taxonomy):
        fit = _fit(match, senses, taxonomy)
        if fit is None:
            continue
        if match.rule.entity in fit.entity.path:
            return fit
        widened = widened or fit
    return widened


def matches(senses: Gloss, taxonomy: Taxonomy) -> list[RuleMatch]:
    """Every rule that some of the senses satisfy, best first."""
    if len(senses) > MAX_SENSES:
        return []
    return sorted(_matches(senses, taxonomy), key=lambda match: _rank(match, senses))


def _rank(match: RuleMatch, senses: Gloss) -> tuple[int, int, int, int, int]:
    """The most words win, then the closest together, the most exact rule, the first listed, the nearest the head."""
    first, last = match.used[0], match.used[-1]
    by_a_wider_kind = [index for index in match.used if senses[index].name not in match.rule.kinds]
    return -len(match.used), last - first, len(by_a_wider_kind), match.rule.rank, -last


def _matches(senses: Gloss, taxonomy: Taxonomy) -> Iterator[RuleMatch]:
    lexicon = taxonomy.lexicon()
    places_by_kind: dict[str, list[int]] = {}
    for index, sense in enumerate(senses):
        if sense.name in taxonomy.entities:
            own_word = Rule((sense.name,), sense.name, weak=False, rank=-1)
            yield RuleMatch(own_word, (index,))
        for kind in lexicon.kinds[sense.name]:
            places_by_kind.setdefault(kind, []).append(index)
    for first_kind in sorted(places_by_kind):
        for rule in lexicon.rules.get(first_kind, ()):
            if all(kind in places_by_kind for kind in rule.kinds):
                yield from _placings(rule, [places_by_kind[kind] for kind in rule.kinds])


def _placings(rule: Rule, places: list[list[int]]) -> Iterator[RuleMatch]:
    """Each way to give every kind of the rule a sense of its own."""
    for chosen in product(*places):
        used = tuple(sorted(set(chosen)))
        are_distinct = len(used) == len(chosen)
        if are_distinct and (used == chosen or not rule.ordered):
            yield RuleMatch(rule, used)


def _fit(match: RuleMatch, senses: Gloss, taxonomy: Taxonomy) -> Fit | None:
    """The entity once every word is accounted for: `address city` narrows to a city, `phone fax` widens to contact."""
    rule, used = match
    is_one_weak_word = len(used) == 1 and senses[used[0]].weak
    firm = not rule.weak and not is_one_weak_word
    entity = taxonomy.entities[rule.entity]
    for index in used:
        named = taxonomy.entities.get(senses[index].name)
        if named and entity.name in named.path:
            entity = named
    for index, sense in enumerate(senses):
        if index in used or _is_aside(sense, entity, _conditions(index, used, firm, senses), taxonomy):
            continue
        named = taxonomy.entities.get(sense.name)
        if named is None or named.branch != entity.branch:
            return None
        entity = _together(entity, named, taxonomy)
    if entity.depth == 1 or hides_article9(entity, senses, taxonomy):
        return None
    if not suits(entity, [sense for sense in senses if sense.name not in rule.kinds], taxonomy):
        return None
    return Fit(entity, used, firm)


def suits(entity: Entity, senses: Iterable[Sense], taxonomy: Taxonomy) -> bool:
    """A race number is a number, and an ethnicity is not. So the word `race` only says what is numbered."""
    if entity.is_identifier:
        return True
    needs = taxonomy.lexicon().needs
    return all(needs[sense.name].intersection(entity.path) for sense in senses if sense.name in needs)


def _together(one: Entity, other: Entity, taxonomy: Taxonomy) -> Entity:
    """The finer of two entities if one holds the other, and otherwise the nearest that holds both."""
    if one.name in other.path:
        return other
    if other.name in one.path:
        return one
    shared = [name for name in one.path if name in other.path]
    return taxonomy.entities[shared[-1]]


def _conditions(index: int, used: tuple[int, ...], firm: bool, senses: Gloss) -> set[Condition]:
    facts = {
        Condition.LEADING: index < used[0],
        Condition.TRAILING: index > used[0],
        Condition.INNER: used[0] < index < used[-1],
        Condition.FIRM: firm,
        Condition.ACCOMPANIED: len(senses) > 2,  # a vague word has two senses of its own
    }
    return {condition for condition, holds in facts.items() if holds}


def _is_aside(sense: Sense, entity: Entity, met: set[Condition], taxonomy: Taxonomy) -> bool:
    asides = taxonomy.lexicon().asides[sense.name]
    return any(aside.only <= met and aside.allows(entity.path) for aside in asides)


def hides_article9(entity: Entity, senses: Iterable[Sense], taxonomy: Taxonomy) -> bool:
    """Whether one of the words names a special category, though the entity is an ordinary one."""
    if entity.article9:
        return False
    return any(taxonomy.entities[sense.name].article9 for sense in senses if sense.name in taxonomy.entities)


_BRACKETED = re.compile(r"(?<=\w)\s*[(（][^()（）]*[)）]")
_PATH = re.compile(r"(?P<folders>.*\w)[./:>\\]+(?P<last_step>\w.*)")


@dataclass(frozen=True)
class Reading:
    """`words` named the entity. A `firm` reading would hold beside an unknown word; a `partial` one has met one."""

    entity: Entity
    words: tuple[str, ...]
    firm: bool
    partial: bool


def read(label: str, taxonomy: Taxonomy) -> Reading | None:
    """Read the whole label; failing that, the label less a remark in brackets, or the last step of a path."""
    tokens = tokenize(label)
    if not tokens:
        return None
    if reading := read_tokens(tokens, taxonomy):
        return reading
    if remarks := _BRACKETED.findall(label):
        return _read_part(_BRACKETED.sub("", label), " ".join(remarks), taxonomy)
    if path := _PATH.fullmatch(label):
        return _read_part(path["last_step"], path["folders"], taxonomy)
    return None


def read_tokens(tokens: tuple[str, ...], taxonomy: Taxonomy) -> Reading | None:
    """The reading on which the likeliest languages agree: `firma` is a company in some and a signature in others."""
    attempts = (_read_phrase(phrase, taxonomy) for phrase in phrases(tokens, taxonomy.lexicon()))
    readings = [reading for reading in attempts if reading]
    kinds = {(reading.entity.branch, reading.entity.article9) for reading in readings}
    if len(kinds) != 1:
        return None
    return min(readings, key=lambda reading: reading.entity.depth)


def _read_part(part: str, rest: str, taxonomy: Taxonomy) -> Reading | None:
    reading = read_tokens(tokenize(part), taxonomy)
    if reading is None or not reading.firm:
        return None
    lexicon = taxonomy.lexicon()
    dropped = [sense for phrase in phrases(tokenize(rest), lexicon) for sense in phrase.senses]
    is_about_a_thing = any(lexicon.is_a(sense, THING) for sense in dropped)
    if is_about_a_thing or hides_article9(reading.entity, dropped, taxonomy):
        return None
    return reading


def _read_phrase(phrase: Phrase, taxonomy: Taxonomy) -> Reading | None:
    fit = best_fit(phrase.senses, taxonomy)
    if fit is None:
        return None
    words = dict.fromkeys(phrase.spellings[index] for index in fit.used)
    return Reading(fit.entity, tuple(words), fit.firm, partial=UNKNOWN in phrase.senses)
