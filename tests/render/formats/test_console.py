import io

import pytest

from presidio_map.render.console import columns, console_on, paragraph, text


def printed(header, rows, width=24, **layout):
    stream = io.StringIO()
    columns(console_on(stream, width), header, [list(map(text, row)) for row in rows], **layout)
    return stream.getvalue().splitlines()


def test_figures_that_do_not_fit_go_on_below_their_key():
    assert printed(["model", "precision", "recall", "f"], [["a", "1", "2", "3"]], keys=1) == [
        "model  precision  recall",
        "a              1       2",
        "",
        "model  f",
        "a      3",
    ]


def test_a_long_cell_is_never_cut_and_moves_only_its_own_row():
    long = "x" * 40
    assert printed(["label", "n"], [[long, "1"], ["y", "22"]], numbers=["n"]) == [
        "label   n",
        f"{long}  1",
        "y      22",
    ]


def test_a_model_s_name_in_a_heading_stays_text():
    assert printed(["entity", "\x1b[31m[b]"], [["a", "1"]], keys=1)[0] == r"entity  \x1b[31m[b]"


def test_a_user_s_escape_sequence_is_spelled_out_inside_our_own_style():
    stream = io.StringIO()
    paragraph(console_on(stream, 80, is_styled=True), text("\x1b[2J\u202e", "dim"))
    assert stream.getvalue() == "\x1b[2m" + r"\x1b[2J\u202e" + "\x1b[0m\n"


@pytest.mark.parametrize(
    ("sentence", "lines"),
    [
        ("one two three four   five six", ["one two three four", "five six"]),
        ("電話電話 住所住所 氏名氏名", ["電話電話 住所住所", "氏名氏名"]),
        ("see a/very/long/path/to/a/file.csv now", ["see", "a/very/long/path/to/a/file.csv", "now"]),
    ],
)
def test_lines_break_between_words(sentence, lines):
    stream = io.StringIO()
    paragraph(console_on(stream, 20), text(sentence))
    assert stream.getvalue().splitlines() == lines
