import polars as pl
import pytest

from presidio_map.core.tags import split_tags
from presidio_map.core.view import Cells
from presidio_map.read.open import read_frame
from presidio_map.read.options import ReadOptions
from presidio_map.read.tokens import as_spans


def read(options=None, **columns):
    """The sentences as (id, text), and each side's spans as (sentence, quote, label, ...)."""
    dataset = read_frame(pl.DataFrame(columns), options or ReadOptions())
    sides = ({cell or "" for cell in columns[name]} for name in ("annotation", "prediction"))
    cells = Cells(*(split_tags(side, str.isalpha, str.isalpha) for side in sides))
    batches = list(as_spans.token_span_batches(dataset, cells))
    documents = pl.concat(batch.documents for batch in batches)
    assert documents["document"].to_list() == list(range(documents.height))

    def quoted(frames):
        rows = pl.concat(frames).iter_rows()
        return [(number, documents["text"][number][start:end], *rest) for number, start, end, *rest in rows]

    gold = quoted(batch.gold for batch in batches)
    return (
        documents.select("id", "text").rows(),
        gold,
        quoted(batch.predicted.drop(as_spans.CONTINUES) for batch in batches),
    )


@pytest.mark.parametrize("batch_rows", [1, 2, 3, 100])
def test_sentences_and_spans_are_whole_wherever_the_rows_are_cut(monkeypatch, batch_rows):
    monkeypatch.setattr(as_spans, "BATCH_ROWS", batch_rows)
    sentences, gold, predicted = read(
        sentence_id=[5, None, None, None, 6, 6, 6, 7],
        token=["[CLS]", "Ada", "Novak", "Eli", "Roth", "in", "Oslo", "[PAD]"],
        annotation=["-100", "B-PER", "I-PER", "B-PER", "I-PER", "O", "B-LOC", "-100"],
        prediction=["O", "S-PER", "B-PER", "E-PER", "O", "B-LOC", "E-LOC", "S-LOC"],
    )
    assert sentences == [("5", "Ada Novak Eli"), ("6", "Roth in Oslo")]
    assert gold == [
        (0, "Ada Novak", "PER", 0, 2),
        (0, "Eli", "PER", 2, 3),
        (1, "Roth", "PER", 0, 1),
        (1, "Oslo", "LOC", 2, 3),
    ]
    assert predicted == [(0, "Ada", "PER", None), (0, "Novak Eli", "PER", None), (1, "in Oslo", "LOC", None)]


def test_sentences_that_are_numbered_afresh_in_each_document():
    labels = ["PER", "PER"]
    sentences, gold, _ = read(
        doc_id=["a", "b"], sentence_id=[1, 1], token=["Ada", "Eli"], annotation=labels, prediction=labels
    )
    assert sentences == [("a/1", "Ada"), ("b/1", "Eli")]
    assert len(gold) == 2


def test_a_prediction_ends_where_its_score_changes():
    labels = ["PER"] * 3
    scores = pl.Series([0.7, 0.7, 0.2], dtype=pl.Float32)
    sentences, _, predicted = read(token=["Ada", "M", "Novak"], annotation=labels, prediction=labels, score=scores)
    assert sentences == [("0", "Ada M Novak")]
    assert predicted == [(0, "Ada M", "PER", 0.7), (0, "Novak", "PER", 0.2)]


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("annotation,prediction\nPER,O\n", "", "no column of tokens"),
        ("annotation,prediction,count\nPER,O,3\n", "--count-column count", "counts alone"),
    ],
)
def test_a_table_without_characters_is_refused(cli, table, options, cause):
    result = cli(f"score - --redaction {options}", stdin=table)
    assert (result.code, cause in result.err) == (2, True)
