"""The `words` tier: some of a label's words name an entity, and every other word can be set aside."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from presidio_map.core.identify.glossing import Phrase, phrases, tokenize
from presidio_map.taxonomy.lexicon import THING, UNKNOWN, Condition, Gloss, Rule, Sense
from presidio_map.taxonomy.model import Entity, Taxonomy

_MAX_SENSES = 16
_BRACKETED = re.compile(r"(?<=\w)\s*[(（][^()（）]*[)）]")
_PATH = re.compile(r"(.*\w)[./:>\\]+(\w.*)")


@dataclass(frozen=True)
class Reading:
    """`words` named the entity. A `firm` reading would hold beside an unknown word; a `partial` one has met one."""

    entity: Entity
    words: tuple[str, ...]
    firm: bool
    partial: bool


class _Fit(NamedTuple):
    entity: Entity
    used: tuple[int, ...]
    firm: bool


def read(label: str, taxonomy: Taxonomy) -> Reading | None:
    """Read the whole label; failing that, the label less a remark in brackets, or the last step of a path."""
    if reading := read_tokens(tokenize(label), taxonomy):
        return reading
    if not tokenize(label):
        return None
    if remarks := _BRACKETED.findall(label):
        return _read_part(_BRACKETED.sub("", label), " ".join(remarks), taxonomy)
    return _read_part(path[2], path[1], taxonomy) if (path := _PATH.fullmatch(label)) else None


def read_tokens(tokens: tuple[str, ...], taxonomy: Taxonomy) -> Reading | None:
    """The reading on which the likeliest languages agree: `firma` is a company in some and a signature in others."""
    readings = [found for phrase in phrases(tokens, taxonomy.lexicon()) if (found := _read_phrase(phrase, taxonomy))]
    if len({(reading.entity.branch, reading.entity.article9) for reading in readings}) != 1:
        return None
    return min(readings, key=lambda reading: reading.entity.depth)


def _read_part(part: str, rest: str, taxonomy: Taxonomy) -> Reading | None:
    reading, lexicon = read_tokens(tokenize(part), taxonomy), taxonomy.lexicon()
    if reading is None or not reading.firm:
        return None
    dropped = [sense for phrase in phrases(tokenize(rest), lexicon) for sense in phrase.senses]
    if any(lexicon.is_a(sense, THING) for sense in dropped) or _hides_article9(reading.entity, dropped, taxonomy):
        return None
    return reading


def _read_phrase(phrase: Phrase, taxonomy: Taxonomy) -> Reading | None:
    if not (fit := _best_fit(phrase.senses, taxonomy)):
        return None
    words = tuple(dict.fromkeys(phrase.spellings[index] for index in fit.used))
    return Reading(fit.entity, words, fit.firm, UNKNOWN in phrase.senses)


@lru_cache(maxsize=4096)
def _best_fit(senses: Gloss, taxonomy: Taxonomy) -> _Fit | None:
    """The rule that uses the most words wins, then the one whose words stand closest, then the first listed.

    One that had to be widened to take in another entity's word comes last.
    """
    if len(senses) > _MAX_SENSES:
        return None
    matches = sorted(_matches(senses, taxonomy), key=lambda m: (-len(m[1]), m[1][-1] - m[1][0], m[0].rank, -m[1][-1]))
    widened = None
    for rule, used in matches:
        firm = not rule.weak and (len(used) > 1 or not senses[used[0]].weak)
        entity = _explain(taxonomy.entities[rule.entity], senses, used, firm, taxonomy)
        if entity and entity.depth > 1 and not _hides_article9(entity, list(senses), taxonomy):
            if rule.entity in entity.path:
                return _Fit(entity, used, firm)
            widened = widened or _Fit(entity, used, firm)
    return widened


def _matches(senses: Gloss, taxonomy: Taxonomy) -> Iterator[tuple[Rule, tuple[int, ...]]]:
    lexicon = taxonomy.lexicon()
    places: dict[str, list[int]] = {}
    for index, sense in enumerate(senses):
        if sense.name in taxonomy.entities:
            yield Rule((sense.name,), sense.name, weak=False, rank=-1), (index,)
        for kind in lexicon.kinds[sense.name]:
            places.setdefault(kind, []).append(index)
    for first in sorted(places):
        for rule in lexicon.rules.get(first, ()):
            if places.keys() >= set(rule.kinds):
                for chosen in product(*(places[kind] for kind in rule.kinds)):
                    used = tuple(sorted(set(chosen)))
                    if len(used) == len(chosen) and (used == chosen or not rule.ordered):
                        yield rule, used


def _explain(entity: Entity, senses: Gloss, used: tuple[int, ...], firm: bool, taxonomy: Taxonomy) -> Entity | None:
    """The entity once every word is accounted for: `address city` narrows to a city, `phone fax` widens to contact."""
    for index, sense in sorted(enumerate(senses), key=lambda pair: pair[0] not in used):
        other = taxonomy.entities.get(sense.name)
        if index in used:
            entity = other if other and entity.name in other.path else entity
        elif not _is_aside(sense, entity, _conditions(index, used, firm, senses), taxonomy):
            if other is None or other.branch != entity.branch:
                return None
            shared = [name for name in entity.path if name in other.path][-1]
            entity = other if shared == entity.name else entity if shared == other.name else taxonomy.entities[shared]
    return entity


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
    return any(aside.only <= met and aside.allows(entity.path) for aside in taxonomy.lexicon().asides[sense.name])


def _hides_article9(entity: Entity, senses: list[Sense], taxonomy: Taxonomy) -> bool:
    named = (taxonomy.entities.get(sense.name) for sense in senses)
    return not entity.article9 and any(other and other.article9 for other in named)
