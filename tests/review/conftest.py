from pathlib import Path

import pytest
from support import quoted, write_jsonl

from presidio_map import CanonicalMapper


@pytest.fixture
def start(cli):
    """Starts a review of texts.jsonl, with the results that there are, and stops it after the test."""
    pages = []

    def review(texts="texts.jsonl", **options):
        results = sorted(Path().glob("results/*.jsonl"))
        pages.append(CanonicalMapper().review(texts, results, "gold.jsonl", **options))
        return pages[-1]

    yield review
    for page in pages:
        page.close()


@pytest.fixture
def corpus(cli):
    """Writes the texts, and two models' results, which both find each of these quotes."""

    def write(texts, *quotes):
        write_jsonl("texts.jsonl", [{"id": number, "text": text} for number, text in enumerate(texts)])
        for model, label in (("a", "PER"), ("b", "PERSON")):
            found = [[quoted(text, quote, label) for quote in quotes if quote in text] for text in texts]
            write_jsonl(
                f"results/{model}.jsonl", [{"id": number, "predicted": own} for number, own in enumerate(found)]
            )

    return write
