from support import mapping_of

from presidio_map.scoring.counts import UNSCORED, confusion_of, token_scores


def test_recall_and_detection_recall_can_both_be_read_from_the_confusion():
    pairs = {("SSN", "SSN"): 4, ("SSN", "EMAIL"): 3, ("SSN", "MONEY"): 2, ("EMAIL", "O"): 1, ("O", "MONEY"): 5}
    view = mapping_of(pairs | {("AGE", "SSN"): 9}, decisions="overrides: {MONEY: null, AGE: null}").view("m")
    confusion, scores = confusion_of(view), token_scores(view)
    assert confusion.annotated == (4, 3, 2, 1)
    assert (scores.recall, scores.detection_recall) == (0.4, 0.9)
    assert confusion.tokens["SSN", UNSCORED] + confusion.tokens["O", UNSCORED] == scores.ignored == 7
