import pytest
from reading import read_one

from presidio_map.read.spans.no_offsets.located import places_of


@pytest.mark.parametrize(
    ("quote", "text", "expected"),
    [
        ("Ada", "Ada, Adam and Ada's Ada_x", [(0, 3), (14, 17), (20, 23)]),
        ("Ada", "ADA met Ada", [(8, 11)]),
        ("ada  li", "ADA\nLI met Ada Li", [(0, 6), (11, 17)]),
        ("Ada", "Adam", []),
        ("Zoe", "Zoe\u0308", []),
        ("Zoë", "Zoe\u0308 rang", [(0, 4)]),
        ("+47 (0)1", "tel+47 (0)1.", [(3, 11)]),
        ("王伟", "请联系王伟先生", [(3, 5)]),
        ("a.c", "abc", []),
        (" ", "a b", []),
        ("Ann", "Joanna", []),
        ("O'Neil", "Ask O\u2019Neil", [(4, 10)]),
        ("נועה", "כתבנו לנועה ולנועה", [(7, 11), (14, 18)]),
        ("أحمد", "كتبنا لأحمد", [(7, 11)]),
        ("ועה", "לנועה", []),
    ],
)
def test_a_quote_stands_wherever_it_is_whole_words(quote, text, expected):
    assert places_of([quote], text) == {quote: expected}


def test_a_finding_counts_once_and_one_that_is_not_in_the_text_each_time():
    findings = [{"text": quote, "type": "NAME"} for quote in ("Ada", "Ada", "Bob", "Bob", "Cy")]
    (batch,) = read_one("Ada rang", [], findings).span_batches()
    assert batch.predicted["start"].to_list() == [0, None, None, None]


def test_many_quotes_that_are_not_in_a_long_text():
    findings = [{"text": f"absent {number}", "type": "NAME"} for number in range(20_000)]
    (batch,) = read_one("Ada was absent today. " * 10_000, [], findings).span_batches()
    assert batch.predicted["start"].null_count() == 20_000
