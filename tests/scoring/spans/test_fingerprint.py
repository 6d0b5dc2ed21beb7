"""Two files with equal gold counts are warned of just if their gold really differs."""

import polars as pl
import pytest

from presidio_map import CanonicalMapper

GOLD = "PER O LOC | O PER"
WORDS = ["Ida", "in", "Riga", "met", "Uma"]


def warnings(one, other):
    mapper = CanonicalMapper().analyze(one, "a").analyze(other, "b")
    scores = mapper.score(by="document").to_dict()
    assert scores["failed"] is None
    return [warning for warning in scores["warnings"] if "same counts" in warning]


@pytest.mark.parametrize(
    ("gold", "words", "difference"),
    [
        (GOLD, ["Eva", *WORDS[1:]], "other tokens"),
        ("LOC O PER | O PER", WORDS, "other tokens"),
        ("O PER LOC | O PER", ["in", "Ida", *WORDS[2:]], "other places"),
    ],
)
def test_other_gold_is_warned_of(frame_of, batch_rows, gold, words, difference):
    (warning,) = warnings(frame_of(GOLD, GOLD, token=WORDS), frame_of(gold, gold, token=words))
    assert warning.startswith(f"The gold of b has the same counts as that of a, but {difference}.")
    assert not any(word in warning for word in ("Ida", "Eva"))


@pytest.mark.parametrize(
    "change",
    [
        lambda frame: frame.sort("sentence_id", descending=True, maintain_order=True),
        lambda frame: frame.with_columns(pl.col("annotation").replace("PER", "B-PERSON")),
        lambda frame: frame.with_columns(pl.format("s{}", "sentence_id").alias("sentence_id"), prediction=pl.lit("O")),
        lambda frame: frame.drop("token"),
        lambda frame: frame.drop("sentence_id").with_columns(doc_id=1),
    ],
)
def test_the_same_gold_in_another_form_is_not(frame_of, batch_rows, change):
    frame = frame_of(GOLD, GOLD, token=WORDS)
    assert warnings(frame, change(frame)) == []


def test_spans_are_compared_by_their_texts_and_offsets(span_file, frame_of):
    first, second = ("Ida met Uma", [("PER", 0, 3)], [("PER", 0, 3)]), ("so Eva", [("PER", 3, 6)], [])
    original = span_file(first, second, name="a")
    assert warnings(original, span_file(second, first, name="b")) == []
    assert "other places" in warnings(original, span_file(("Ida met Uma", [("PER", 8, 11)], []), second, name="b"))[0]
    assert "other tokens" in warnings(original, span_file(("Ina met Uma", *first[1:]), second, name="b"))[0]

    tags = "PER O O | O PER"
    assert warnings(original, frame_of(tags, tags, token=["Ida", "met", "Uma", "so", "Eva"])) == []
    assert warnings(original, frame_of(tags, tags, token=["Ina", "met", "Uma", "so", "Eva"])) != []
