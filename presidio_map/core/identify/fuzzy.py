"""The `fuzzy` tier, which mends one misspelt word and nothing else."""

from functools import lru_cache
from typing import NamedTuple

from presidio_map.core.identify import words
from presidio_map.core.identify.glossing import tokenize
from presidio_map.core.identify.spelling import glosses_of
from presidio_map.taxonomy.lexicon import Lexicon
from presidio_map.taxonomy.model import Entity, Taxonomy

_MIN_LENGTH = 4
_MIN_FOR_WRONG_LETTER = 7  # in a shorter word, one other letter usually makes another word: CITE, RATE, PHONY
_MIN_FOR_TWO_SLIPS = 12
_ROUNDING = 1e-9


class Respelling(NamedTuple):
    entity: Entity
    spelling: str


@lru_cache(maxsize=4096)
def mend(label: str, taxonomy: Taxonomy, threshold: float) -> Respelling | None:
    """The entity that the label would name with its one unknown word respelt, if all the closest spellings agree."""
    tokens = tokenize(label)
    lexicon = taxonomy.lexicon()
    unknown = [index for index, token in enumerate(tokens) if _may_be_misspelt(token, lexicon)]
    if len(unknown) != 1:
        return None
    index = unknown[0]
    slips, spellings = _respellings(tokens[index], lexicon)
    spelling_by_entity = {}
    for spelling in sorted(spellings, key=len):
        mended = (*tokens[:index], spelling, *tokens[index + 1 :])
        length = max(len("".join(tokens)), len("".join(mended)))
        likeness = 1 - slips / length
        if likeness >= threshold - _ROUNDING:
            spelling_by_entity[_entity_of(mended, taxonomy)] = spelling
    if len(spelling_by_entity) != 1:
        return None
    entity, spelling = spelling_by_entity.popitem()
    return Respelling(entity, spelling) if entity else None


def _may_be_misspelt(token: str, lexicon: Lexicon) -> bool:
    return len(token) >= _MIN_LENGTH and not glosses_of(token, lexicon)


def _entity_of(tokens: tuple[str, ...], taxonomy: Taxonomy) -> Entity | None:
    if exact := taxonomy.find("".join(tokens)):
        return exact
    reading = words.read_tokens(tokens, taxonomy)
    return reading.entity if reading else None


@lru_cache(maxsize=4096)
def _respellings(token: str, lexicon: Lexicon) -> tuple[int, list[str]]:
    """The fewest slips that turn the token into an English word, and the words that are so near."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = 2 if len(token) >= _MIN_FOR_TWO_SLIPS else 1
    same_initial = lexicon.english.get(token[0], [])
    close = process.extract(token, same_initial, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    fewest = min((int(slips) for _, slips, _ in close), default=0)
    closest = [known for known, slips, _ in close if slips == fewest]
    return fewest, [known for known in closest if _is_slip(token, known)]


def _is_slip(token: str, known: str) -> bool:
    if len(known) < _MIN_LENGTH:
        return False
    if token.startswith(known):  # a word with an ending is another word, but a doubled letter is a slip
        return set(token.removeprefix(known)) == {known[-1]}
    is_swap = sorted(token) == sorted(known)
    has_wrong_letter = len(token) == len(known) and not is_swap
    return not has_wrong_letter or len(token) >= _MIN_FOR_WRONG_LETTER
