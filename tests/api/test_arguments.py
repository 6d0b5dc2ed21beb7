import pytest
from render.report.pages import write_spans

from presidio_map import CanonicalMapper, InputError


@pytest.fixture
def mapper(cli):
    gold, names, _ = write_spans()
    return CanonicalMapper().analyze(names, gold=gold)


@pytest.mark.parametrize(
    ("method", "keyword", "value"),
    [
        ("score", "beta", "x"),
        ("score", "min_iou", "a"),
        ("score", "min_overlap", [0.5]),
        ("score", "samples", 100.5),
        ("score", "seed", float("nan")),
        ("score", "fail_under", [0.5]),
        ("errors", "context", "wide"),
        ("errors", "min_iou", "a"),
        ("errors", "min_overlap", "a"),
        ("tune", "seed", 0.5),
        ("tune", "goal", [0.9]),
    ],
)
def test_a_wrong_number_is_an_input_error_that_names_its_keyword(mapper, method, keyword, value):
    with pytest.raises(InputError, match=f"{keyword}.* can't be"):
        getattr(mapper, method)(**{keyword: value})


def test_so_is_a_wrong_timeout(mapper):
    with pytest.raises(InputError, match=r"timeout.* can't be 'soon'"):
        mapper.run("gold.jsonl", "presidio", "out", timeout="soon")


def test_a_whole_number_may_be_written_as_a_float(mapper):
    assert mapper.score(intervals=True, samples=1e3).to_dict() == mapper.score(intervals=True, samples=1000).to_dict()
