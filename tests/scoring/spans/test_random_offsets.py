"""Seeded spans that nest, overlap and repeat, against plain loops and against nervaluate."""

import random
from collections import Counter

import pytest
from nervaluate import Evaluator

from presidio_map import CanonicalMapper
from presidio_map.spans import ranges

TEXT = "abc de f ghij " * 3
TYPES = ["NAME", "SSN", "PASSPORT"]
# An override is never second-guessed, however often random spans put its tokens on another entity.
TARGETS = {**{name: name for name in TYPES}, "FIRST_NAME": "NAME", "JUNK": None, "PLAIN": "O"}
LEVELS = {
    "detailed": {name: name for name in TYPES},
    "branch": {"NAME": "PERSON", "SSN": "GOVERNMENT_ID", "PASSPORT": "GOVERNMENT_ID"},
    "binary": dict.fromkeys(TYPES, "PII"),
}
LETTERS = [place for place, character in enumerate(TEXT) if character != " "]


def random_documents(seed, labels=tuple(TARGETS), most=7):
    chance = random.Random(seed)

    def span():
        first = chance.randrange(len(LETTERS))
        last = min(first + chance.choice([0, 1, 2, 4, 9]), len(LETTERS) - 1)
        return chance.choice(labels), LETTERS[first], LETTERS[last] + 1

    documents = []
    for _ in range(80):
        gold = [span() for _ in range(chance.randint(0, most))]
        gold += [(chance.choice(labels), *place) for _, *place in gold if chance.random() < 0.2]
        predicted = [span() for _ in range(chance.randint(0, most))]
        predicted += [one for one in gold if chance.random() < 0.4]
        predicted += [(chance.choice(labels), *place) for _, *place in gold if chance.random() < 0.2]
        chance.shuffle(predicted)
        documents.append((TEXT, gold, predicted))
    return documents


def mapper_for(path):
    mapper = CanonicalMapper().analyze(path).map(TARGETS)
    return mapper.accept("JUNK", "out of scope").accept("PLAIN", "not personal")


def places(span):
    return set(range(span[1], span[2]))


def mapped(spans, level):
    return {(LEVELS[level][TARGETS[label]], *place) for label, *place in spans if TARGETS[label] in TYPES}


def outside_of(spans, cut_out):
    pieces = set()
    for entity, start, end in spans:
        run = []
        for place in range(start, end + 1):
            if place < end and place not in cut_out:
                run.append(place)
                continue
            letters = [kept for kept in run if TEXT[kept] != " "]
            if letters:
                pieces.add((entity, letters[0], letters[-1] + 1))
            run = []
    return pieces


def flattened(spans):
    kept = []
    for span in sorted(spans, key=lambda span: (span[1] - span[2], span[1], span[0])):
        if not any(places(span) & places(other) for other in kept):
            kept.append(span)
    return kept


def merged(spans):
    wholes = []
    for entity, start, end in sorted(spans):
        if wholes and wholes[-1][0] == entity and not TEXT[wholes[-1][2] : start].strip():
            wholes[-1] = (entity, wholes[-1][1], max(end, wholes[-1][2]))
        else:
            wholes.append((entity, start, end))
    return wholes


def agree(gold, predicted, settings):
    shared = len(places(gold) & places(predicted))
    if settings["match"] == "exact" or gold[0] != predicted[0] or not shared:
        return gold == predicted
    iou = shared / len(places(gold) | places(predicted))
    return shared / len(places(gold)) >= settings.get("min_overlap", 0) and iou >= settings.get("min_iou", 0)


def most_pairs(choices):
    """Tries every pairing. `choices` has the set of predictions that each gold span may take."""
    used_sets = {frozenset()}
    for options in choices:
        used_sets |= {used | {option} for used in used_sets for option in options}
    return max(map(len, used_sets))


def plain_counts(documents, level, settings):
    counts = Counter()
    for _, raw_gold, raw_predicted in documents:
        gold = mapped(raw_gold, level)
        left_out = {place for span in raw_gold if span[0] == "JUNK" for place in places(span)}
        predicted = outside_of(mapped(raw_predicted, level), left_out.difference(*map(places, gold)))
        if settings.get("flatten"):
            gold, predicted = flattened(gold), flattened(predicted)
        if settings.get("merge_adjacent"):
            gold, predicted = merged(gold), merged(predicted)
        choices = [{guess for guess in predicted if agree(truth, guess, settings)} for truth in gold]
        if settings["match"] == "paired":
            found = right = most_pairs(choices)
        else:
            found, right = sum(map(bool, choices)), len(set().union(*choices))
        counts.update(tp=found, fn=len(gold) - found, right=right, fp=len(predicted) - right)
    return counts


@pytest.mark.parametrize("extra", [{}, {"flatten": True}, {"merge_adjacent": True}], ids=str)
@pytest.mark.parametrize(
    "rule",
    [
        {"match": "exact"},
        {"match": "overlap"},
        {"match": "overlap", "min_overlap": 0.5},
        {"match": "paired"},
        {"match": "paired", "min_iou": 0.3},
    ],
    ids=str,
)
def test_span_scores_are_those_of_plain_loops(span_file, monkeypatch, rule, extra):
    monkeypatch.setattr(ranges, "CHUNK_PAIRS", 37)
    documents, settings = random_documents(1), rule | extra
    mapper = mapper_for(span_file(*documents))
    for level in LEVELS:
        model, expected = mapper.score(level=level, **settings)["m"], plain_counts(documents, level, settings)
        assert (model.tp, model.fp, model.fn) == (expected["tp"], expected["fp"], expected["fn"])
        assert model.precision == expected["right"] / (expected["right"] + expected["fp"])


def test_a_pairing_owes_nothing_to_the_order_in_the_file(span_file):
    documents = random_documents(2)
    backwards = [(text, gold[::-1], predicted[::-1]) for text, gold, predicted in documents]
    one, other = (
        mapper_for(span_file(*some)).score(match="paired", by="label").to_dict() for some in (documents, backwards)
    )
    assert one["models"] == other["models"]


@pytest.mark.parametrize("match", ["token", "exact", "paired"])
def test_the_mistakes_add_up_to_the_scores(span_file, match):
    mapper = mapper_for(span_file(*random_documents(3)))
    model, mistakes = mapper.score(match=match)["m"], mapper.errors(match=match).to_dicts()
    for figure, side in ((model.fn, "gold"), (model.fp, "predicted")):
        assert figure == sum(one["tokens"] if match == "token" else 1 for one in mistakes if one[side] != "O")


@pytest.mark.parametrize("match", ["token", "exact", "paired"])
def test_slices_and_sentences_add_up_to_the_whole(span_file, match):
    documents = [(*document, {"part": number % 3}) for number, document in enumerate(random_documents(4))]
    model = mapper_for(span_file(*documents)).score(match=match, by="part", intervals=True, samples=200)["m"]
    for figure in ("tp", "fp", "fn"):
        assert sum(getattr(part, figure) for part in model.slices["part"].values()) == getattr(model, figure)
    for figure in ("precision", "recall", "detection_recall", "detection_precision"):
        assert model.intervals[figure].low < getattr(model, figure) < model.intervals[figure].high


@pytest.mark.parametrize("match", ["exact", "overlap", "paired"])
def test_a_file_scores_as_its_export_does(span_file, tmp_path, match):
    mapper = mapper_for(span_file(*random_documents(7)))
    mapper.export(tmp_path / "exported.jsonl", to="spans")
    exported = CanonicalMapper().analyze(tmp_path / "exported.jsonl", "m").map({name: name for name in TYPES})
    assert exported.score(match=match)["m"].entities == mapper.score(match=match)["m"].entities


def nervaluates(documents, strategy):
    """Hits, false alarms and misses, by entity."""

    def side(index):
        # There an end is part of its span.
        return [[{"label": label, "start": a, "end": b - 1} for label, a, b in one[index]] for one in documents]

    results = Evaluator(side(1), side(2), tags=TYPES, loader="dict").evaluate()["entities"]
    sums = {name: result[strategy] for name, result in results.items()}
    return {name: (one.correct, one.actual - one.correct, one.possible - one.correct) for name, one in sums.items()}


def by_entity(span_file, documents, match):
    mapper = CanonicalMapper().analyze(span_file(*documents)).map({name: name for name in TYPES})
    return {name: (one.tp, one.fp, one.fn) for name, one in mapper.score(match=match)["m"].entities.items()}


def test_exact_scores_are_nervaluates_strict_ones(span_file):
    documents = random_documents(5, TYPES)
    # nervaluate counts repeats, and lets a wrong prediction use up a gold span. So it gets sets, with the hits first.
    for_peer = [(text, sorted({*gold}), [*{*gold} & {*guess}, *{*guess} - {*gold}]) for text, gold, guess in documents]
    assert by_entity(span_file, documents, "exact") == nervaluates(for_peer, "strict")


def test_paired_scores_are_nervaluates_entity_type_ones_where_no_prediction_has_a_choice(span_file):
    def has_no_choice(guess, gold):
        return sum(agree(truth, guess, {"match": "paired"}) for truth in gold) <= 1

    documents = []
    for text, gold, predicted in random_documents(6, TYPES):
        documents.append(
            (text, sorted({*gold}), sorted({guess for guess in predicted if has_no_choice(guess, {*gold})}))
        )
    assert by_entity(span_file, documents, "paired") == nervaluates(documents, "ent_type")
