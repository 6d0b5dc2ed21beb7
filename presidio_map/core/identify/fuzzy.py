"""The `fuzzy` tier, which mends one misspelt word and nothing else, and suggestions for labels that stay open."""

from functools import lru_cache
from typing import NamedTuple

from presidio_map.core.identify import words
from presidio_map.core.identify.glossing import MAX_LENGTH, phrases, tokenize, word
from presidio_map.taxonomy.lexicon import Lexicon
from presidio_map.taxonomy.model import Entity, Taxonomy, fold

_MIN_LENGTH = 4
_MIN_FOR_WRONG_LETTER = 7  # in a shorter word, one other letter usually makes another word: CITE, RATE, PHONY
_MIN_FOR_TWO_SLIPS = 12
_SUGGEST_FROM = 0.78


class Mending(NamedTuple):
    entity: Entity
    spelling: str


@lru_cache(maxsize=4096)
def mend(label: str, taxonomy: Taxonomy, threshold: float) -> Mending | None:
    """The entity that the label would name with its one unknown word respelt, if all the closest spellings agree."""
    tokens, lexicon = tokenize(label), taxonomy.lexicon()
    strange = [i for i, token in enumerate(tokens) if len(token) >= _MIN_LENGTH and not word(token, lexicon)]
    if len(strange) != 1:
        return None
    index, length = strange[0], len("".join(tokens))
    slips, spellings = _respellings(tokens[index], lexicon)
    outcomes = {}
    for spelling in sorted(spellings, key=len):
        if 1 - slips / max(length, length + len(spelling) - len(tokens[index])) < threshold - 1e-9:
            continue
        mended = (*tokens[:index], spelling, *tokens[index + 1 :])
        reading = words.read_tokens(mended, taxonomy)
        outcomes[taxonomy.find("".join(mended)) or (reading.entity if reading else None)] = spelling
    if len(outcomes) != 1:
        return None
    entity, spelling = outcomes.popitem()
    return Mending(entity, spelling) if entity else None


@lru_cache(maxsize=4096)
def _respellings(token: str, lexicon: Lexicon) -> tuple[int, list[str]]:
    """The English words that are the fewest slips away, and how many slips that is."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    allowed = 2 if len(token) >= _MIN_FOR_TWO_SLIPS else 1
    choices = lexicon.english.get(token[0], [])
    close = process.extract(token, choices, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    fewest = int(close[0][1]) if close else 0
    return fewest, [known for known, slips, _ in close if slips == fewest and _is_slip(token, known)]


def _is_slip(token: str, known: str) -> bool:
    if len(known) < _MIN_LENGTH:
        return False
    if token.startswith(known):  # a word with an ending is another word, but a doubled letter is a slip
        return set(token[len(known) :]) == {known[-1]}
    return len(token) != len(known) or len(token) >= _MIN_FOR_WRONG_LETTER or sorted(token) == sorted(known)


def nearest(label: str, taxonomy: Taxonomy, limit: int = 3) -> tuple[str, ...]:
    """The entities worth suggesting for a label, best first: those spelt like it, and those that its words name."""
    from rapidfuzz import process
    from rapidfuzz.distance import Indel

    if len(label) > MAX_LENGTH:
        return ()
    scorer, names = Indel.normalized_similarity, taxonomy.names
    close = process.extract(fold(label), list(names), scorer=scorer, score_cutoff=_SUGGEST_FROM, limit=4 * limit)
    scores: dict[str | None, float] = {}
    for key, score, _ in close:
        scores.setdefault(names[key].entity, score)
    for phrase in phrases(tokenize(label), taxonomy.lexicon()):
        for spelling in reversed(phrase.spellings):
            reading = words.read_tokens((spelling,), taxonomy)
            for name in [reading.entity.name] if reading else [sense.name for sense in phrase.senses]:
                if name in taxonomy.entities:
                    scores[name] = max(scores.get(name, 0), 0.85)
    ranked = sorted(scores, key=lambda name: -scores[name])
    return tuple(name for name in ranked if name and taxonomy.entities[name].depth > 1)[:limit]
