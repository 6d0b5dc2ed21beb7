import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from presidio_map.spans.ranges import Ranges

SPANS = st.lists(st.tuples(st.integers(0, 30), st.integers(1, 8)).map(lambda pair: (pair[0], sum(pair))), max_size=8)


def ranges_of(spans):
    return Ranges(*np.array(spans, np.int64).reshape(-1, 2).T)


def characters(spans):
    return {offset for start, end in spans for offset in range(start, end)}


def members(ranges):
    return [offset for start, end in zip(ranges.start, ranges.end, strict=True) for offset in range(start, end)]


@given(SPANS, SPANS)
def test_ranges_behave_as_sets(left, right):
    first, second = ranges_of(left).union(), ranges_of(right).union()
    assert members(first) == sorted(characters(left))
    assert members(first & second) == sorted(characters(left) & characters(right))
    assert members(first - second) == sorted(characters(left) - characters(right))
    assert first.count_within(ranges_of(right)).tolist() == [len(characters(left) & characters([s])) for s in right]


@given(st.lists(st.booleans(), max_size=12))
def test_runs_of_flags(flags):
    assert members(Ranges.where(np.array(flags, bool))) == [index for index, flag in enumerate(flags) if flag]
