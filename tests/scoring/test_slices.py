import polars as pl
import pytest

from presidio_map import CanonicalMapper, InputError

HIDDEN = ("Ida rang", [("PER", 0, 3)], [("PER", 0, 3)])
HALF_HIDDEN = ("Umar rang", [("PER", 0, 4)], [("PER", 0, 2)])
CLEAN = ("it rang", [], [])


def documents(results):
    leaks = CanonicalMapper().analyze(results, "m").score(by="document")["m"].documents
    return leaks.total, leaks.with_gold, leaks.leaking


def test_a_word_that_is_half_hidden_leaks(span_file):
    assert documents(span_file(HIDDEN, HALF_HIDDEN, CLEAN)) == (3, 2, 1)


def test_a_record_with_no_document_id_is_a_document_of_its_own(span_file):
    named = {"doc_id": "a"}
    assert documents(span_file((*HIDDEN, named), (*CLEAN, named), HALF_HIDDEN, HIDDEN)) == (3, 3, 1)
    tags = [["PER"], ["O"], ["PER"], ["PER"]]
    sentences = {"tokens": [["w"]] * 4, "annotation": tags, "prediction": [*tags[:3], ["O"]]}
    assert documents(pl.DataFrame({**sentences, "doc_id": ["a", "a", None, None]})) == (3, 3, 1)


def test_docstart_starts_a_document(tmp_path):
    path = tmp_path / "m.conll"
    path.write_text("-DOCSTART- O O\n\nIda B-PER O\n\nUma B-PER O\n\n-DOCSTART- O O\n\nEva B-PER B-PER\n\nsat O O\n")
    assert documents(path) == (2, 2, 1)


@pytest.mark.parametrize("match", ["token", "exact"])
def test_a_field_of_the_gold_spans_slices_recall_alone(span_file, match):
    gold = [("PER", 0, 3, {"risk": "direct"}), ("PER", 4, 7, {"risk": "direct"}), ("PER", 8, 11, {"risk": "quasi"})]
    path = span_file(("Ida Uma Eva sat", gold, [("PER", 0, 3), ("PER", 8, 11), ("PER", 12, 15)]))
    slices = CanonicalMapper().analyze(path).score(match=match, by="risk")["m"].slices["risk"]
    assert {value: (one.tp, one.fn, one.recall) for value, one in slices.items()} == {
        "direct": (1, 1, 0.5),
        "quasi": (1, 0, 1),
    }
    assert slices["quasi"].precision is slices["quasi"].f is None


@pytest.mark.parametrize("field", ["text", "caller", "mention"])
def test_no_field_of_span_input_shows_the_text(span_file, field):
    records = [
        (f"{name} rang", [("PER", 0, 3, {"mention": name.upper()})], [], {"caller": f"from {name}"})
        for name in ("Ida", "Uma")
    ]
    with pytest.raises(InputError, match="holds the text itself"):
        CanonicalMapper().analyze(span_file(*records)).score(by=field)
