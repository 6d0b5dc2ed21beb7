import re

import polars as pl
from hypothesis import given
from hypothesis import strategies as st

from presidio_map.core.setups import Setup
from presidio_map.spans.batch import PREDICTED_SCHEMA
from presidio_map.spans.line import Line
from presidio_map.spans.masks import masks_of


def masked(texts, findings, **settings):
    found = pl.DataFrame([(*place, "PERSON", None) for place in findings], PREDICTED_SCHEMA, orient="row")
    letters = [list(text) for text in texts]
    masks = masks_of(Setup("", {"m": None}, **settings), {"m": found}, Line(pl.Series(texts)))
    for document, start, end in masks.select("document", "start", "end").iter_rows():
        letters[document][start:end] = "#" * (end - start)
    return ["".join(each) for each in letters]


def test_a_repeat_is_a_whole_word_of_the_same_text():
    texts = ["😀 Ann, Joanna, Ann's ann Anne", "Ann"]
    assert masked(texts, [(0, 2, 5)], repeats=True) == ["😀 ###, Joanna, ###'s ann Anne", "Ann"]
    assert masked(["王伟说王伟来了"], [(0, 0, 2)], repeats=True) == ["##说##来了"]


def test_an_allowed_word_frees_nothing_else():
    text = "Will Acmeson, Acme. Acme"
    assert masked([text], [(0, 0, 19), (0, 20, 24)], allow=("Acme", "will")) == ["############# Acme. Acme"]


@given(st.lists(st.sampled_from(["ab", "a", "b", "é"]), min_size=1, max_size=12), st.data())
def test_repeats_and_allowed_words_against_a_regular_expression(words, data):
    text = " ".join(words)
    places = [word.span() for word in re.finditer(r"\w+", text)]
    found = data.draw(st.lists(st.sampled_from(places)))
    values = {text[start:end] for start, end in found} - {"b"}
    expected = re.sub(r"\w+", lambda word: "#" * len(word[0]) if word[0] in values else word[0], text)
    assert masked([text], [(0, *place) for place in found], repeats=True, allow=("b",)) == [expected]
