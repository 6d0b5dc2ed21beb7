import itertools

import pytest

from presidio_map._util.threads import map_ahead


def test_results_keep_their_order():
    assert list(map_ahead(str, range(100))) == list(map(str, range(100)))


def test_only_a_few_items_are_taken_ahead():
    items = itertools.count()
    assert next(map_ahead(str, items)) == "0"
    assert next(items) <= 4


def items_then_a_fault(*items):
    yield from items
    raise OSError


def test_a_fault_of_the_source_comes_after_the_results_before_it():
    results = map_ahead(int, items_then_a_fault("1", "2"))
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(OSError):
        next(results)


def test_the_earlier_of_two_faults_is_raised():
    with pytest.raises(ValueError):
        list(map_ahead(int, items_then_a_fault("1", "two")))
