"""The bounds for new documents: their values, and how often they hold."""

import numpy as np
import polars as pl
import pytest
from scipy.stats import binom
from support import quoted, write_jsonl

from presidio_map.scoring.bounds import at_most, documents_to_show, evidence


def card(cli, documents, options=""):
    """Each document is a list that says of each of its spans whether it is found."""
    records = []
    for number, finds in enumerate(documents):
        text = f"Case {number}: " + " ".join(f"Ada{place}x" for place in range(len(finds)))
        gold = [quoted(text, f"Ada{place}x") for place in range(len(finds))]
        found = [span for span, is_found in zip(gold, finds, strict=True) if is_found]
        records.append({"text": text, "gold": gold, "predicted": found, "team": "ab"[number % 2]})
    return cli(f"score {write_jsonl('m.jsonl', records)} --redaction --by team --format json {options}")


def test_with_no_miss_each_document_with_a_span_is_one_trial(cli):
    result = card(cli, [[True] * 20] * 30 + [[]] * 10).json
    found = result["models"][0]["redaction"]
    assert (
        found["hidden_at_least"] == found["labels"]["PERSON"]["protected_at_least"] == pytest.approx(0.05 ** (1 / 30))
    )
    assert found["slices"]["team"]["a"]["hidden_at_least"] == pytest.approx(0.05 ** (1 / 15))
    assert found["leaking_at_most"] == pytest.approx(1 - 0.05 ** (1 / 40))
    assert "On new documents like these, expect at least 90% to be hidden" in " ".join(result["answer"])


def test_a_miss_never_raises_the_bound_and_clustered_misses_lower_it_more(cli):
    def bound(documents):
        return card(cli, documents).json["models"][0]["redaction"]["hidden_at_least"]

    whole = [[True] * 20] * 30
    assert bound([[False] + [True] * 19, *whole[1:]]) <= bound(whole)
    spread = [[False] * 4 + [True] * 16] * 15 + whole[15:]
    assert bound([[False] * 20] * 3 + whole[3:]) < bound(spread) - 0.05


@pytest.mark.parametrize(
    ("gate", "code"),
    [
        ("--fail-under hidden_at_least=0.9", 0),
        ("--fail-under hidden_at_least=0.91", 1),
        ("--fail-under PERSON.protected_at_least=0.9", 0),
        ("--fail-under team:a.hidden_at_least=0.9", 1),
        ("--fail-over leaking_at_most=0.1", 0),
        ("--fail-over leaking_at_most=0.05", 1),
        ("--fail-under leaking_at_most=0.05", 2),
        ("--rank-by hidden_at_least --intervals", 0),
    ],
)
def test_gates_take_bounds(cli, gate, code):
    assert card(cli, [[True] * 2] * 30, gate).code == code


def test_the_bound_on_documents_is_exact():
    assert binom.cdf(3, 50, at_most(3, 50)) == pytest.approx(0.05)
    assert (documents_to_show(0.05), documents_to_show(0.01), at_most(5, 5), at_most(0, 0)) == (59, 299, 1, None)


@pytest.mark.parametrize("documents", [26, 100, 400])
@pytest.mark.parametrize("share", [0.7, 0.9, 0.98])
@pytest.mark.parametrize("likeness", [0.05, 0.5])
def test_the_bound_holds_where_misses_cluster(documents, share, likeness):
    """Each document has a share of its own, and `likeness` is the correlation of its spans. Each trial is a part."""
    chance, trials = np.random.default_rng(0), 1000
    sizes = chance.geometric(1 / 8, trials * documents)
    spread = 1 / likeness - 1
    hidden = chance.binomial(sizes, chance.beta(share * spread, (1 - share) * spread, len(sizes)))
    parts = np.repeat(np.arange(trials), documents)
    rows = pl.DataFrame({"part": parts, "hidden": hidden, "missed": sizes - hidden}).with_columns(partly_hidden=0)
    bounds = evidence(rows, trials, "hidden_share").at_least()
    assert (bounds <= share).mean() >= 0.91
    assert np.median(bounds) > share - 0.17
