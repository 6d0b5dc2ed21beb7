import json

import polars as pl
import pytest

from presidio_map import CanonicalMapper
from presidio_map.scoring.spans import table_rows


@pytest.fixture
def frame_of():
    """A token table. Each side is a list of sentences, or one string of tags with | between sentences."""

    def make(gold, predicted, **columns):
        if isinstance(gold, str):
            gold = [sentence.split() for sentence in gold.split("|")]
            predicted = [sentence.split() for sentence in predicted.split("|")]
        ids = [number for number, sentence in enumerate(gold) for _ in sentence]
        sides = {"annotation": gold, "prediction": predicted}
        labels = {name: [tag for sentence in side for tag in sentence] for name, side in sides.items()}
        return pl.DataFrame({"sentence_id": ids, "token": [f"w{n}" for n in range(len(ids))], **labels, **columns})

    return make


@pytest.fixture
def mapper_of(frame_of):
    """A mapper with that table as the model m."""
    return lambda gold, predicted, **columns: CanonicalMapper().analyze(frame_of(gold, predicted, **columns), "m")


@pytest.fixture
def span_file(tmp_path):
    """JSON Lines of (text, gold, predicted) or (text, gold, predicted, fields).

    A span is (label, start, end), or that and a dict of its other keys.
    """

    def span(label, start, end, more=()):
        return {"label": label, "start": start, "end": end, **dict(more)}

    def record(text, gold, predicted, fields=()):
        sides = {"gold": [span(*one) for one in gold], "predicted": [span(*one) for one in predicted]}
        return {"text": text, **sides, **dict(fields)}

    def write(*documents, name="m"):
        path = tmp_path / f"{name}.jsonl"
        path.write_text("".join(json.dumps(record(*document)) + "\n" for document in documents))
        return path

    return write


@pytest.fixture(params=[1, 7, 100_000])
def batch_rows(request, monkeypatch):
    """Runs a test with batches so small that their edges fall inside spans, and with one batch."""
    monkeypatch.setattr(table_rows, "BATCH_ROWS", request.param)
