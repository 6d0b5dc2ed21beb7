import io

from presidio_map.render.formats.console import Console, columns
from presidio_map.render.formats.text import text


def printed(header, rows, width=24, **layout):
    stream = io.StringIO()
    columns(Console(stream.write, width), header, [list(map(text, row)) for row in rows], **layout)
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
