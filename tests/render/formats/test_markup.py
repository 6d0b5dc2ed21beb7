import csv
import io
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from presidio_map._util.terminal import printable
from presidio_map.render.markup import Case, annotation, csv_table, junit, md_code, md_table, md_text

PIECES = [*"\\`*_[]()<>&~$#|!-+=:,%.@a1 \n\x1b住", "&amp;", "<b>", "%0A", "://", "]]>"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).map(str.strip).filter(bool)


def read_markdown(source):
    """The kinds of block, and the text of each, which must have no markup but code spans."""
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(source)
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} <= {"text", "code_inline"}
    return tokens[0].type, ["".join(child.content for child in children) for children in inlines]


@given(texts)
@example("1. a")
@example("1.")
@example("- a")
@example("__a__ b_c")
@example("![a](b)")
@example("a\\|b")
@example("`a` @b ``")
def test_markdown_shows_any_text_as_typed(text):
    assert read_markdown(md_text(text)) == read_markdown(md_code(text)) == ("paragraph_open", [printable(text)])
    assert read_markdown(md_table(["a", "b"], [[text, md_code(text)]]))[1] == ["a", "b", *[printable(text)] * 2]


def test_markdown_leaves_ordinary_labels_alone_and_mentions_nobody():
    assert md_text("EMAIL_ADDRESS is 0.5") == "EMAIL_ADDRESS is 0.5"
    assert md_text("ask @team about #12 :email:") == "ask `@team` about `#12 :email:`"


@given(texts)
def test_an_annotation_is_one_line_that_decodes_to_its_text(text):
    line = annotation("error", text, "next", title=text, file=text, line=3)
    parts = re.fullmatch(r"::error file=([^:,]*),line=3,title=([^:,]*)::(.*)", line).groups()
    assert [*map(unquote, parts)] == [printable(text), printable(text), f"{printable(text)}\nnext"]


def test_an_annotation_without_a_file_has_no_line():
    assert annotation("notice", "hi", line=3) == "::notice::hi"


@given(texts)
def test_junit_is_well_formed_for_any_text(text):
    root = ElementTree.fromstring(junit("all", [Case(text, text, text, [text]), Case(text, "fine")]).encode("ascii"))
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    assert root.find(".//testcase").get("name") == root.find(".//failure").text == printable(text)


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-A", "@SUM(1)", " =1", "\t1"])
def test_csv_has_no_formula_and_keeps_its_numbers(cell):
    assert [*csv.reader(io.StringIO(csv_table(["a", "b", "c"], [[cell, -0.5, None]])))][1] == [f"'{cell}", "-0.5", ""]
