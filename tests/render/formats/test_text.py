import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from presidio_map.render.formats.text import text


def test_a_style_wraps_the_text_and_takes_no_room():
    line = text("SSN", "bold red") + text(" 電話")
    assert (line.plain, line.styled, line.width) == ("SSN 電話", "\x1b[1;31mSSN\x1b[0m 電話", 8)


def test_a_user_s_escape_sequence_is_spelled_out_in_both_forms():
    line = text("\x1b[2J\u202e", "dim")
    assert (line.plain, line.styled) == (r"\x1b[2J\u202e", "\x1b[2m" + r"\x1b[2J\u202e" + "\x1b[0m")


@pytest.mark.parametrize(
    ("sentence", "lines"),
    [
        ("", [""]),
        ("one two three", ["one two", "three"]),
        ("one two   three", ["one two", "three"]),
        ("電話 住所 氏名", ["電話", "住所", "氏名"]),
        ("see a/long/path.csv now", ["see", "a/long/path.csv", "now"]),
    ],
)
def test_lines_break_between_words(sentence, lines):
    assert [line.plain for line in text(sentence).wrapped(7)] == lines


@given(st.lists(st.tuples(st.text("ab 電\x1b"), st.sampled_from(["", "bold", "bold red"]))), st.integers(1, 12))
def test_wrapping_loses_no_word_and_shows_the_same_with_styles(pieces, width):
    whole = text("").join([text(value, style) for value, style in pieces])
    lines = whole.wrapped(width)
    assert [word for line in lines for word in line.plain.split()] == whole.plain.split()
    for line in lines:
        assert line.width <= width or len(line.plain.split()) == 1
        assert re.sub(r"\x1b\[[\d;]+m", "", line.styled).rstrip(" ") == line.plain
