from dataclasses import fields

import numpy as np
import pytest

from presidio_map.scoring import results
from presidio_map.scoring.figure_table import FIGURES, REDACTION, TYPED, FigureGroup, figures_of
from presidio_map.scoring.intervals import drawn
from presidio_map.scoring.sums import Masking, Sums, Tally, percentile

CLASSES = {
    FigureGroup.MATCHES: results.Figures,
    FigureGroup.MODEL: results.ModelScores,
    FigureGroup.DETECTION: results.ModelScores,
    FigureGroup.CHARACTERS: results.TextExposure,
    FigureGroup.EXPOSURE: results.Exposure,
    FigureGroup.DOCUMENTS: results.Redaction,
    FigureGroup.BOUNDS: results.Redaction,
    FigureGroup.TIMING: results.Timing,
}


@pytest.mark.parametrize("name", FIGURES)
def test_each_figure_is_a_described_attribute_of_its_class(name):
    holder = CLASSES[FIGURES[name].group]
    assert name in {field.name for field in fields(holder)}
    assert f" {name}: " in "".join(each.__doc__ for each in holder.__mro__)


def sums_of(counts):
    """From 25 numbers, or from 25 arrays."""
    tallies = []
    for start in (0, 4, 8):
        missed, found, wrong, right = counts[start : start + 4]
        tallies.append(Tally(missed + found, found, wrong + right, right))
    return Sums(2, matches=tallies[0], surface=tallies[:2], detection=tallies[2], masking=Masking(*counts[12:]))


@pytest.mark.parametrize("figure", figures_of(*TYPED, *REDACTION), ids=lambda figure: figure.name)
def test_a_formula_gives_for_many_samples_what_it_gives_for_each(figure):
    """The counts are so small that zero denominators are common."""
    counts = np.random.default_rng(0).integers(0, 2, (25, 200))
    one_by_one = [figure.value(sums_of(sample.tolist())) for sample in counts.T]
    together = np.broadcast_to(drawn(figure, sums_of(counts.astype(float))), 200)
    np.testing.assert_allclose(together, [np.nan if value is None else value for value in one_by_one])


@pytest.mark.parametrize(
    ("tally", "f"),
    [
        (Tally(), None),
        (Tally(gold=3), 0),
        (Tally(predicted=3), 0),
        (Tally(4, 2, 2, 2), 2 / 3),
        (Tally(4, 4, 2, 1), 2 / 3),
    ],
)
def test_f(tally, f):
    assert FIGURES["f"].value(Sums(matches=tally)) == f


@pytest.mark.parametrize("size", [1, 2, 7, 100])
def test_percentiles_are_those_of_numpy(size):
    seconds = sorted(np.random.default_rng(size).random(size))
    for share in (0.5, 0.95):
        assert percentile(seconds, share) == pytest.approx(np.quantile(seconds, share))
