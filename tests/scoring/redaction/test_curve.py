import numpy as np

from presidio_map.scoring.redaction.curve import candidate_thresholds, threshold_curve
from presidio_map.scoring.settings import Method


def test_precision_rises_and_recall_falls_with_the_threshold(model_of):
    gold = [{"start": 0, "end": 3, "label": "PERSON"}, {"start": 8, "end": 11, "label": "PERSON"}]
    false_alarm = {"start": 4, "end": 7, "label": "PERSON", "score": 0.2}
    predicted = [gold[0] | {"score": 0.9}, gold[1] | {"score": 0.5}, false_alarm]
    points = threshold_curve(model_of([{"text": "Ada met Eli", "gold": gold, "predicted": predicted}]), Method())
    seen = [(point.threshold, point.char_recall, point.char_precision, point.hidden_share) for point in points]
    assert seen == [(None, 1, 2 / 3, 1), (0.5, 1, 1, 1), (0.9, 0.5, 1, 0.5)]

    unscored = model_of([{"text": "Ada met Eli", "gold": gold, "predicted": gold}])
    assert [point.threshold for point in threshold_curve(unscored, Method())] == [None]


def test_thresholds_are_few_and_short():
    assert candidate_thresholds(np.array([0.3, 0.3, 0.61234, 0.85, np.nan]), 12) == (0.612, 0.85)
    assert candidate_thresholds(np.arange(1000) / 1000, 3) == (0.25, 0.5, 0.75)
