import numpy as np
import polars as pl
import pytest

from presidio_map import CanonicalMapper, InputError
from presidio_map.scoring import intervals as resampling
from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.intervals import drawn, percentile_interval
from presidio_map.scoring.sums import ALL, Sums, Tally
from presidio_map.scoring.table import SumTable, added_up


def simulated(seed, recall, sentences=400):
    """Three names a sentence, which are all found or all missed."""
    is_found = np.random.default_rng(seed).random(sentences).repeat(3) < recall
    ids = np.arange(sentences).repeat(3)
    return pl.DataFrame({"sentence_id": ids, "annotation": "NAME", "prediction": np.where(is_found, "NAME", "O")})


def scored(*frames, **settings):
    mapper = CanonicalMapper()
    for name, frame in zip("abc", frames, strict=False):
        mapper.analyze(frame, name)
    return mapper.score(intervals=True, **settings)


def test_the_interval_covers_a_known_recall_in_95_of_100_trials():
    """Sentences differ in how hard they are, so an interval over tokens would be too narrow."""
    chance, ids, covered = np.random.default_rng(0), pl.Series(range(200)), 0
    for seed in range(1000):
        sentence = np.arange(len(ids)).repeat(chance.integers(0, 6, len(ids)))
        is_found = chance.random(len(sentence)) < chance.beta(1.4, 0.6, len(ids))[sentence]
        rows = pl.DataFrame(
            {"document": sentence, "part": 0, "gold": 1, "found": is_found, "predicted": 0, "correct": 0}
        )
        table = SumTable(Tally, [ALL], added_up(rows), pl.DataFrame({"unit": ids}))
        (sampled,) = resampling.resample([table], 1000, seed)
        low, high = percentile_interval(drawn(FIGURES["recall"], Sums(matches=Tally(*sampled.of_parts(0).T))))
        covered += low <= 0.7 <= high
    assert 930 <= covered <= 970


@pytest.mark.parametrize("block", [7_000, 500_000])
def test_the_interval_is_as_wide_as_the_sentences_make_it(monkeypatch, block):
    monkeypatch.setattr(resampling, "_BLOCK_CELLS", block)
    model = scored(simulated(1, 0.5))["a"]
    margin = 1.96 * (0.25 / 400) ** 0.5
    assert model.intervals["recall"] == pytest.approx((model.recall - margin, model.recall + margin), abs=0.007)
    assert (
        model.intervals["recall"] == model.intervals["detection_recall"] == model.entities["NAME"].intervals["recall"]
    )
    assert model.intervals["macro_f"] == model.intervals["f"]
    assert model.intervals["precision"] == model.intervals["detection_precision"]
    assert model.intervals["precision"] == pytest.approx((0.98, 1), abs=0.005)  # some 200 sentences, and no false alarm


@pytest.mark.parametrize(("found", "interval"), [(5, (0.5655, 1)), (3, (0.2307, 0.8824)), (0, (0, 0.4345))])
@pytest.mark.parametrize("match", ["token", "exact"])
def test_a_share_of_five_things_gets_a_wilson_interval(found, interval, match):
    predictions = ["SSN"] * found + ["O"] * (5 - found)
    model = scored(pl.DataFrame({"sentence_id": range(5), "annotation": "SSN", "prediction": predictions}), match=match)
    intervals = model["a"].intervals
    assert intervals["recall"] == pytest.approx(interval, abs=1e-4)
    assert intervals["recall"] == intervals["detection_recall"] == model["a"].entities["SSN"].intervals["recall"]
    assert intervals["f"].high - intervals["f"].low > 0.4


def test_many_things_in_one_sentence_get_an_interval_that_is_no_point():
    low, high = scored(simulated(1, 0.5, 50).with_columns(sentence_id=0))["a"].intervals["recall"]
    assert high - low > 0.1


def test_a_seed_gives_the_same_intervals_whatever_the_batches(batch_rows):
    first, again, other = (scored(simulated(1, 0.5, 50), match="exact", seed=seed)["a"] for seed in (0, 0, 1))
    assert first.intervals == again.intervals != other.intervals


def test_pairing_finds_a_gap_that_the_intervals_hide():
    better = simulated(2, 0.5)
    worse = better.with_columns(prediction=pl.when(pl.col("sentence_id") >= 25).then("prediction").fill_null("O"))
    scores = scored(worse, better)
    best, other = scores.models
    assert other.intervals["f"].high > best.intervals["f"].low
    assert (best.against_best, other.against_best.model, other.against_best.significant) == (None, "b", True)
    backwards = scored(worse.reverse(), better)["a"].against_best
    assert backwards.interval == pytest.approx(other.against_best.interval, abs=0.005)


def test_counts_by_sentence_give_the_intervals_of_their_rows():
    rows = simulated(3, 0.5, 50)
    counts = rows.group_by(pl.all()).len("n").sample(fraction=1, shuffle=True, seed=0)
    from_counts = CanonicalMapper().analyze(counts, "a", count_column="n").score(intervals=True)
    assert from_counts["a"].intervals == scored(rows)["a"].intervals


def test_other_sentences_are_other_gold():
    rows = simulated(4, 0.5, 10)
    scores = scored(rows, rows.with_columns(pl.col("sentence_id") // 2))
    assert (scores.models, scores.failed) == ([], "the gold of b differs from that of a, in sentences: 5 against 10")


def test_a_figure_that_never_exists_has_no_interval():
    assert scored(simulated(5, 0, 10))["a"].intervals["precision"] is None
    assert scored(simulated(5, 0, 10).with_columns(annotation=pl.lit("O")))["a"].intervals["f"] is None


def test_intervals_need_sentences():
    with pytest.raises(InputError, match="sentence_column"):
        scored(simulated(6, 0.5).drop("sentence_id"))


@pytest.mark.parametrize("settings", [{}, {"redaction": True}])
@pytest.mark.parametrize(("sentences", "is_significant"), [(1, False), (5, False), (6, True)])
def test_winning_a_handful_of_sentences_proves_nothing(sentences, is_significant, settings):
    always, never = (
        simulated(0, recall, sentences).with_columns(token=pl.format("w{}", "sentence_id")) for recall in (1, 0)
    )
    assert scored(always, never, **settings)["b"].against_best.significant is is_significant
