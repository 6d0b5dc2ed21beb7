"""A reply that `score` would refuse is a failure, and is tried again."""

import subprocess
import sys
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper

FUNCTION = """
import logging, os

def swallow():
    try:
        1 / 0
    except ZeroDivisionError:
        logging.getLogger("presidio-analyzer").warning("Going on without it")
    return []

def find(text):
    logging.getLogger("presidio-analyzer").warning("Entity FAC is not mapped to a Presidio entity")
    if "two" in text and not os.path.exists("mended"):
        return {reply}
    return [{{"start": 0, "end": 5, "label": "PERSON"}}]
"""
RUN = "run gold.jsonl --detector python:mine:find -o out"
OUTSIDE = '[{"start": 0, "end": 999, "label": "PERSON"}]'


@pytest.mark.parametrize(
    "reply",
    [
        OUTSIDE,
        '{"message": "Too Many Requests", "statusCode": 429}',
        '{"findings": [], "findingsTruncated": True}',
        '[{"start": 5, "end": 0, "label": "PERSON"}]',
        '[{"from": 0, "to": 5}]',
        '[{"start": 0, "end": 5, "label": "PERSON"}, 7]',
        "swallow()",
    ],
)
def test_only_the_document_with_the_bad_reply_fails_and_is_tried_again(cli, gold_of, records, reply):
    gold_of("{Zelda} one", "{Zelda} two", "{Zelda} three")
    Path("mine.py").write_text(FUNCTION.format(reply=reply))
    result = cli(RUN)
    assert (result.code, "Zelda" in result.err) == (1, False)
    assert ["error" in record for record in records("find")] == [False, True, False]

    Path("mended").touch()
    (done,) = CanonicalMapper().run("gold.jsonl", "python:mine:find", "out")
    assert (done.resumed, done.failures) == (2, {})
    assert cli("score out/find.jsonl --gold gold.jsonl --redaction --fail-under hidden_share=1").code == 0


def test_replies_are_checked_where_the_gold_came_through_a_pipe(cli, gold_of, records):
    gold_of("{Zelda} one", "{Zelda} two")
    Path("mine.py").write_text(FUNCTION.format(reply=OUTSIDE))
    words = [sys.executable, "-m", "presidio_map", *RUN.replace("gold.jsonl", "-").split()]
    assert subprocess.run(words, input=Path("gold.jsonl").read_bytes()).returncode == 1
    assert ["error" in record for record in records("find")] == [False, True]


def test_a_fault_of_the_golds_is_not_the_detectors(cli):
    Path("gold.jsonl").write_text('{"id": 1, "text": "Zelda one", "gold": [{"start": 0, "end": 99, "label": "PER"}]}')
    Path("mine.py").write_text(FUNCTION.format(reply=OUTSIDE))
    assert cli(RUN).code == 0


@pytest.mark.parametrize(
    ("span", "options"),
    [
        ({"start": 2, "end": 7, "whatever": "PERSON"}, "--label-key whatever"),
        ({"start": 5, "end": 10, "label": "PERSON"}, "--offsets utf8 --gold-offsets codepoints"),
    ],
)
def test_the_options_that_a_reply_needs_are_used_and_passed_on(cli, gold_of, span, options):
    gold_of("😀 {Zelda}")
    Path("mine.py").write_text(f"def find(text):\n    return [{span}]\n")
    result = cli(f"{RUN} {options}")
    assert result.code == 0
    assert cli(f"{result.out.splitlines()[-1]} --fail-under hidden_share=1").code == 0
