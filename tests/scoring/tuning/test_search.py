"""The search's tables against the scorecard itself, and its result against trying every setup."""

import itertools
import json
import random
from functools import partial

import numpy as np
import pytest

from presidio_map.core.analysis import Settings, analyze
from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.setups import Setup
from presidio_map.read.inputs import open_inputs
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.halves import split
from presidio_map.scoring.models import ModelToScore
from presidio_map.scoring.redaction.scorecard import GoldTable
from presidio_map.scoring.settings import Method
from presidio_map.scoring.setups import aligned, masks_in
from presidio_map.scoring.tuning.goals import read_goals, value_of, with_known_parts
from presidio_map.scoring.tuning.search import Search, Task, choices_of
from presidio_map.scoring.tuning.tune import judge
from presidio_map.taxonomy.load import load_taxonomy


def random_task(folder, seed):
    """Two models with two labels each, whose spans nest, overlap, and cut words and gold."""
    chance = random.Random(seed)

    def spans(text, labels, most):
        for _ in range(chance.randint(0, most)):
            start = chance.randrange(len(text))
            yield {"start": start, "end": min(start + chance.randint(1, 9), len(text)), "label": chance.choice(labels)}

    texts = ["-".join(chance.choices(["Mr", "Ada", "ada", "Oslo", "7", "..."], k=8)) for _ in range(40)]
    golds = [list(spans(text, ["PERSON", "CITY"], 4)) for text in texts]
    paths = [folder / "a.jsonl", folder / "b.jsonl"]
    for path in paths:
        with path.open("w") as stream:
            for text, gold in zip(texts, golds, strict=True):
                found = [item | {"score": chance.choice([0.3, 0.8, None])} for item in spans(text, ["NAME", "ORG"], 6)]
                stream.write(json.dumps({"text": text, "gold": gold, "predicted": found}) + "\n")
    inputs = open_inputs(list(map(str, paths)), [], ReadOptions(), None, folder, False, ReadContext())
    analysis = analyze(Decisions(), None, load_taxonomy(), [opened.run for opened in inputs], Settings())
    models = [ModelToScore(each.name, analysis.mapping, (each, analysis.cells[each.name])) for each in inputs]
    return Task(
        models[0],
        aligned(models),
        split(models[0], seed),
        Method(redaction=True),
        GoldTable(models[0], Method(redaction=True)),
    )


def cards(task, choices, all_cuts):
    setups = [Setup("", choices.thresholds_of(np.array(cuts))) for cuts in all_cuts]
    tables = judge(task, [partial(masks_in, setup=setup, findings=task.findings) for setup in setups])
    return [table.only(task.halves.is_fit) for table in tables]


@pytest.mark.parametrize("figure", ["char_f2", "hidden_share", "protected_share", "CITY.protected_share"])
def test_every_move_is_scored_as_the_scorecard_scores_it(tmp_path, figure):
    task = random_task(tmp_path, seed=len(figure))
    (goal,) = with_known_parts(*read_goals([f"{figure}=1"]), task.model, task.gold)
    choices = choices_of(task)
    cuts = np.array([0, 1, choices.off, 1])
    point = Search(task, choices, [goal]).look(cuts)

    moves = list(zip(*np.nonzero(choices.is_choice), strict=True))
    moved = [np.where(np.arange(4) == source, cut, cuts) for source, cut in moves]
    for move, card in zip(moves, cards(task, choices, moved), strict=True):
        assert point.goals[0][move] == pytest.approx(value_of(goal, card))
        assert point.characters.masked_characters[move] == card.total().masked_characters


def test_each_setup_of_the_path_masks_all_that_the_last_did_and_one_is_near_the_best_of_all(tmp_path):
    task = random_task(tmp_path, seed=0)
    choices = choices_of(task)
    path, _ = Search(task, choices, []).path()
    assert all((later <= earlier).all() for earlier, later in itertools.pairwise(path))
    every_cut = itertools.product(*(np.flatnonzero(row) for row in choices.is_choice))
    (f2,) = read_goals(["char_f2=0"])
    best, best_on_path = (max(value_of(f2, card) for card in cards(task, choices, each)) for each in (every_cut, path))
    assert best_on_path >= best - 0.005
