"""Suggests entities for a label that no tier places. A suggestion is for a person to judge, so weak evidence counts."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Indel

from presidio_map.core.identify.glossing import Phrase, inflected, phrases, tokenize
from presidio_map.core.identify.words import matches, suits
from presidio_map.taxonomy.hierarchy import NATION_CODE, UNKNOWN, Gloss, Lexicon, Taxonomy, fold

# What each kind of evidence is worth, before its own likeness or share is multiplied in.
_ABBREVIATION = 2.0
_SPELT_ALIKE = 1.6
_RULE = 1.0
_WEAK_RULE = 0.7
_HINT = 0.8
_NEXT_HINT = 0.85  # of the hint before it
_TOPIC = 0.4  # of the evidence for an entity that only says what is numbered
_LOOKALIKE_WORD = 0.7
_FURTHER_EVIDENCE = 0.3  # for an entity that has better evidence already

_MIN_LABEL_LIKENESS = 0.82
_MIN_WORD_LIKENESS = 0.8
_MIN_CLIPPED = 4
_MIN_PART = 5
_MAX_LOOKALIKES = 4
_SCORED_DEPTH = 3

Evidence = Iterator[tuple[str, float]]  # an entity, and how much speaks for that entity


def nearest(label: str, taxonomy: Taxonomy, limit: int = 3) -> tuple[str, ...]:
    """The entities worth suggesting, best first. No two of them are the same entity at the depth of scoring."""
    tokens = tokenize(label)
    if not tokens:
        return ()
    lexicon = taxonomy.lexicon()
    readings = phrases(tokens, lexicon)
    evidence = list(_spelt_alike(label, taxonomy))
    for token in tokens:
        evidence += _hinted(lexicon.abbreviations.get(token, ()), _ABBREVIATION)
    for phrase in readings:
        evidence += _from_phrase(phrase, taxonomy)
    scores = _scores(list(_with_topics_behind(evidence, readings[0].senses, taxonomy)))
    best_by_place: dict[tuple[str, ...], str] = {}
    for name in sorted(scores, key=lambda name: -scores[name]):
        entity = taxonomy.entities[name]
        if entity.depth > 1:
            best_by_place.setdefault(entity.path[:_SCORED_DEPTH], name)
    return tuple(best_by_place.values())[:limit]


def _with_topics_behind(evidence: list[tuple[str, float]], senses: Gloss, taxonomy: Taxonomy) -> Evidence:
    """A vaccination number is likelier to be the first identifier of that branch, a record's, than a treatment."""
    for name, weight in evidence:
        topic = taxonomy.entities[name]
        if suits(topic, senses, taxonomy):
            yield name, weight
            continue
        yield name, _TOPIC * weight
        in_branch = (entity for entity in taxonomy.entities.values() if entity.branch == topic.branch)
        identifier = next((entity for entity in in_branch if entity.is_identifier), None)
        if identifier is not None:
            yield identifier.name, _TOPIC * weight


def _scores(evidence: list[tuple[str, float]]) -> dict[str, float]:
    weights: dict[str, list[float]] = defaultdict(list)
    for name, weight in evidence:
        weights[name].append(weight)
    scores = {}
    for name, all_weights in weights.items():
        best, *others = sorted(all_weights, reverse=True)
        scores[name] = best + _FURTHER_EVIDENCE * max(others, default=0)
    return scores


def _spelt_alike(label: str, taxonomy: Taxonomy) -> Evidence:
    """The names and aliases that look like the whole label."""

    names = taxonomy.names
    close = process.extract(
        fold(label), list(names), scorer=Indel.normalized_similarity, score_cutoff=_MIN_LABEL_LIKENESS
    )
    for key, likeness, _ in close:
        if entity := names[key].entity:
            yield entity, _SPELT_ALIKE * likeness**4


def _from_phrase(phrase: Phrase, taxonomy: Taxonomy) -> Evidence:
    lexicon = taxonomy.lexicon()
    is_a_bare_code = phrase.senses == (NATION_CODE,)
    if not is_a_bare_code:
        yield from _from_senses(phrase.senses, taxonomy)
    for spelling in dict.fromkeys(phrase.spellings):
        yield from _hinted(lexicon.hints_for_word(spelling))
    for index, sense in enumerate(phrase.senses):
        if sense != UNKNOWN:
            continue
        for gloss in _lookalikes(phrase.spellings[index], lexicon):
            senses = (*phrase.senses[:index], *gloss, *phrase.senses[index + 1 :])
            for name, weight in _from_senses(senses, taxonomy):
                yield name, _LOOKALIKE_WORD * weight


def _from_senses(senses: Gloss, taxonomy: Taxonomy) -> Evidence:
    """The rules that some of the words satisfy, whatever the other words are, and the hints of each word's sense."""
    for rule, used in matches(senses, taxonomy):
        weight = _WEAK_RULE if rule.weak else _RULE
        more_words = 0.25 * (len(used) - 1)
        nearness_to_head = 0.1 * (used[-1] + 1) / len(senses)
        yield rule.entity, weight + more_words + nearness_to_head
    for sense in senses:
        yield from _hinted(taxonomy.lexicon().concept_hints.get(sense.name, ()))


def _hinted(entities: tuple[str, ...], weight: float = _HINT) -> Evidence:
    for place, name in enumerate(entities):
        yield name, weight * _NEXT_HINT**place


@lru_cache(maxsize=4096)
def _lookalikes(token: str, lexicon: Lexicon) -> tuple[Gloss, ...]:
    """The meanings of the words, in any language, that an unknown token may be a form of."""
    if len(token) < _MIN_CLIPPED or token in lexicon.words or lexicon.hints_for_word(token):
        return ()
    words = [*_similar_words(token, lexicon), *_longer_words(token, lexicon), *_known_parts(token, lexicon)]
    glosses = dict.fromkeys(gloss for word in words for gloss in inflected(word, lexicon).values())
    return tuple(glosses)[:_MAX_LOOKALIKES]


def _similar_words(token: str, lexicon: Lexicon) -> list[str]:
    """A misspelling, or a word of a related language: nacionalitate."""

    if len(token) < _MIN_PART:
        return []
    same_initial = lexicon.by_initial.get(token[0], [])
    close = process.extract(
        token, same_initial, scorer=Indel.normalized_similarity, score_cutoff=_MIN_WORD_LIKENESS, limit=2
    )
    return [word for word, _, _ in close]


def _longer_words(token: str, lexicon: Lexicon) -> list[str]:
    """The English words that the token is the start of, shortest first: natio."""
    return sorted(lexicon.english_beginning_with(token), key=len)[:2]


def _known_parts(token: str, lexicon: Lexicon) -> list[str]:
    """The longest known word at the token's end, and the longest at its start."""
    ends = (token[cut:] for cut in range(1, len(token) - _MIN_PART + 1))
    starts = (token[:cut] for cut in reversed(range(_MIN_PART, len(token))))
    known_ends = [part for part in ends if part in lexicon.words]
    known_starts = [part for part in starts if part in lexicon.words]
    return known_ends[:1] + known_starts[:1]
