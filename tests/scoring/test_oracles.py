"""Seeded random results, against seqeval and against plain loops."""

import json
import random
from collections import Counter

import pytest
from seqeval import scheme as schemes
from seqeval.metrics import classification_report
from seqeval.metrics.sequence_labeling import get_entities

from presidio_map import CanonicalMapper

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
    predicted = [[it if chance.random() < 0.7 else tag(k) for it in tags] for k, tags in zip(kinds, gold, strict=True)]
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
        theirs = classification_report(gold, predicted, output_dict=True, zero_division=0, **strict)
        ours = mapper_of(gold, predicted).map(CONFIRMED).score(match="exact", strict_tags=bool(scheme))["m"]
        for name, it in {"micro avg": ours, **ours.entities}.items():
            assert [it.precision, it.recall, it.f, it.tp + it.fn] == pytest.approx([*theirs[name].values()])
        assert ours.macro_f == pytest.approx(theirs["macro avg"]["f1-score"])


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

    for name, it in model.entities.items():
        assert (it.tp, it.fp, it.fn) == count(rows, [name])
    for value, it in model.slices["part"].items():
        assert (it.tp, it.fp, it.fn) == count([row for row in rows if row[2] == int(value)], model.entities)
    assert (model.tp, model.fp, model.fn) == count(rows, model.entities)


def plain_tally(sentences, level, least=None, merge=False):
    """Each sentence is its gold and predicted spans, as (label, set of places). With no `least`, they must be equal."""
    tally = Counter()
    for sides in sentences:
        gold, predicted = ([(LEVELS[level].get(TARGETS[label]), {*at}) for label, at in side] for side in sides)
        gold, predicted = ([it for it in side if it[0]] for side in (gold, predicted))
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
        guess = ["O" if it.endswith("JUNK") else tag for it, tag in zip(truth, guess, strict=True)]
        sentences.append([[(label, range(a, b + 1)) for label, a, b in get_entities(it)] for it in (truth, guess)])
    match = "exact" if least is None else "overlap"
    model = settled(mapper_of(gold, predicted)).score(match=match, min_overlap=least, merge_adjacent=merge)["m"]
    check(model, sentences, least, merge)


@pytest.mark.parametrize("least", [None, 0, 0.5])
def test_span_scores_of_offsets_are_those_of_plain_loops(tmp_path, batch_rows, least):
    """Predictions may overlap in part. Each ends in a token of its own, so that none loses them all."""
    chance, sentences = random.Random(5), []

    def spans(reach):
        starts = [at for at in range(0, 40, 8) if chance.random() < 0.5]
        return [
            (chance.choice(TYPES), range(at + chance.choice([0, 1, 4]), at + chance.choice(reach))) for at in starts
        ]

    with (tmp_path / "m.jsonl").open("w") as stream:
        for _ in range(60):
            sentences.append([spans([6, 7]), spans([6, 7, 7, 11])])
            gold, predicted = ([{"label": n, "start": r.start, "end": r.stop} for n, r in it] for it in sentences[-1])
            print(json.dumps({"text": "abc " * 12, "gold": gold, "predicted": predicted}), file=stream)
    mapper = CanonicalMapper().analyze(tmp_path / "m.jsonl").map(CONFIRMED)
    check(mapper.score(match="exact" if least is None else "overlap", min_overlap=least)["m"], sentences, least, False)
