import polars as pl
import pytest

from presidio_map import CanonicalMapper
from presidio_map.scoring.spans import batches


@pytest.fixture
def frame_of():
    """A token table. Each side is a list of sentences, or one string of tags with | between sentences."""

    def make(gold, predicted, **columns):
        gold, predicted = ([it.split() for it in s.split("|")] if isinstance(s, str) else s for s in (gold, predicted))
        ids = [number for number, sentence in enumerate(gold) for _ in sentence]
        sides = {"annotation": gold, "prediction": predicted}
        labels = {name: [tag for sentence in side for tag in sentence] for name, side in sides.items()}
        return pl.DataFrame({"sentence_id": ids, "token": [f"w{n}" for n in range(len(ids))], **labels, **columns})

    return make


@pytest.fixture
def mapper_of(frame_of):
    """A mapper with that table as the model m."""
    return lambda gold, predicted, **columns: CanonicalMapper().analyze(frame_of(gold, predicted, **columns), "m")


@pytest.fixture(params=[1, 7, 100_000])
def batch_rows(request, monkeypatch):
    """Runs a test with batches so small that their edges fall inside spans, and with one batch."""
    monkeypatch.setattr(batches, "BATCH_ROWS", request.param)
