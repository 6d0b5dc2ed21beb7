"""The `words` tier: some of a label's words name an entity, and every other word can be set aside."""

import re
from dataclasses import dataclass

from presidio_map.core.identify.glossing import Phrase, phrases, tokenize
from presidio_map.core.identify.rules import best_fit, hides_article9
from presidio_map.taxonomy.lexicon import THING, UNKNOWN
from presidio_map.taxonomy.model import Entity, Taxonomy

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
