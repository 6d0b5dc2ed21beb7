"""Seeded random tags, against seqeval and against plain loops."""

import random
from collections import Counter

import pytest
from seqeval import scheme as schemes
from seqeval.metrics import classification_report
from seqeval.metrics.sequence_labeling import get_entities

TYPES = ["NAME", "SSN", "PASSPORT"]
# An override is never second-guessed, however often random tags put its tokens on another entity.
CONFIRMED = {name: name for name in TYPES}
TARGETS = {**CONFIRMED, "FIRST_NAME": "NAME", "JUNK": None, "PLAIN": "O"}
LEVELS = {
    "detailed": CONFIRMED,
    "branch": {"NAME": "PERSON", "SSN": "GOVERNMENT_ID", "PASSPORT": "GOVERNMENT_ID"},
    "binary": dict.fromkeys(TYPES, "PII"),
}


def random_tags(seed, letters, types=TYPES):
    chance = random.Random(seed)

    def tag(kind):
        kind = kind if chance.random() < 0.7 else chance.choice(types)
        return "O" if chance.random() < 0.3 else f"{chance.choice(letters)}-{kind}"

    kinds = chance.choices(types, k=120)
    gold = [[tag(kind) for _ in range(chance.randint(1, 8))] for kind in kinds]
    predicted = []
    for kind, tags in zip(kinds, gold, strict=True):
        predicted.append([right if chance.random() < 0.7 else tag(kind) for right in tags])
    return gold, predicted


def settled(mapper):
    return mapper.map(TARGETS).accept("JUNK", "out of scope").accept("PLAIN", "not personal")


@pytest.mark.parametrize(
    ("letters", "scheme"),
    [("BI", None), ("BIES", None), ("IE", None), ("BI", "IOB2"), ("BIES", "IOBES"), ("BILU", "BILOU"), ("IE", "IOE2")],
)
def test_exact_scores_are_seqevals(mapper_of, batch_rows, letters, scheme):
    for seed in range(2):
        gold, predicted = random_tags(seed, letters)
        strict = {"mode": "strict", "scheme": getattr(schemes, scheme)} if scheme else {}
        expected = classification_report(gold, predicted, output_dict=True, zero_division=0, **strict)
        model = mapper_of(gold, predicted).map(CONFIRMED).score(match="exact", strict_tags=bool(scheme))["m"]
        for name, one in {"micro avg": model, **model.entities}.items():
            assert [one.precision, one.recall, one.f, one.tp + one.fn] == pytest.approx([*expected[name].values()])
        assert model.macro_f == pytest.approx(expected["macro avg"]["f1-score"])


@pytest.mark.parametrize("level", LEVELS)
def test_token_scores_are_a_count_of_the_exported_rows(mapper_of, batch_rows, level):
    gold, predicted = random_tags(3, "BI", [*TARGETS])
    parts = [number % 3 for number in range(sum(map(len, gold)))]
    mapper = settled(mapper_of(gold, predicted, part=parts))
    rows = mapper.get_mapped_results_dataframe(level=level).select("annotation", "prediction", "part").rows()
    model = mapper.score(level=level, by="part")["m"]

    def count(rows, names):
        hits = sum(gold == guess and gold in names for gold, guess, _ in rows)
        return hits, sum(row[1] in names for row in rows) - hits, sum(row[0] in names for row in rows) - hits

    for name, one in model.entities.items():
        assert (one.tp, one.fp, one.fn) == count(rows, [name])
    for value, one in model.slices["part"].items():
        assert (one.tp, one.fp, one.fn) == count([row for row in rows if row[2] == int(value)], model.entities)
    assert (model.tp, model.fp, model.fn) == count(rows, model.entities)


def plain_tally(sentences, level, least=None, merge=False):
    """Each sentence is its gold and predicted spans, as (label, set of places). With no `least`, they must be equal."""
    tally = Counter()
    for sides in sentences:
        gold, predicted = ([(LEVELS[level].get(TARGETS[label]), {*at}) for label, at in side] for side in sides)
        gold, predicted = ([span for span in side if span[0]] for side in (gold, predicted))
        for side in (gold, predicted) if merge else ():
            for at in reversed(range(1, len(side))):
                if side[at - 1][0] == side[at][0] and max(side[at - 1][1]) + 1 == min(side[at][1]):
                    side[at - 1][1].update(side.pop(at)[1])

        def agree(g, p):
            shared = len(g[1] & p[1])
            return g == p if least is None else g[0] == p[0] and shared and shared / len(g[1]) >= least

        tally.update("tp" if any(agree(g, p) for p in predicted) else "fn" for g in gold)
        tally.update("right" if any(agree(g, p) for g in gold) else "fp" for p in predicted)
    return tally["tp"], tally["fp"], tally["fn"], tally["right"] / (tally["right"] + tally["fp"])


def places_of(tags):
    return [(label, range(first, last + 1)) for label, first, last in get_entities(tags)]


def check(model, sentences, least, merge):
    assert (model.tp, model.fp, model.fn, model.precision) == plain_tally(sentences, "detailed", least, merge)
    for level in LEVELS:
        tp, _, fn, precision = plain_tally(sentences, level, least, merge)
        assert model.f_by_level[level] == pytest.approx(2 / (1 / precision + (tp + fn) / tp))


@pytest.mark.parametrize("merge", [False, True])
@pytest.mark.parametrize("least", [None, 0, 0.5])
def test_span_scores_of_tags_are_those_of_plain_loops(mapper_of, batch_rows, least, merge):
    gold, predicted = random_tags(4, "BIII", [*TARGETS])
    sentences = []
    for truth, guess in zip(gold, predicted, strict=True):
        guess = ["O" if right.endswith("JUNK") else tag for right, tag in zip(truth, guess, strict=True)]
        sentences.append([places_of(truth), places_of(guess)])
    match = "exact" if least is None else "overlap"
    model = settled(mapper_of(gold, predicted)).score(match=match, min_overlap=least, merge_adjacent=merge)["m"]
    check(model, sentences, least, merge)
