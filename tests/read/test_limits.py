"""Input that is too wide or too empty is refused before it is parsed."""

import gzip
import json
from pathlib import Path

import pytest
from reading import column, jsonl, read, refusal, save

from presidio_map.read import stream
from presidio_map.read.limits import MAX_BLANK_BYTES

HEADER = "token,gold,pred"
WIDE = "".join(f",c{number}" for number in range(10_000))
KEYS = {f"k{number}": 1 for number in range(10_001)}
BLANK = "\n" * 14_000_000


@pytest.mark.parametrize(
    "content",
    [
        lambda: f"{HEADER}{WIDE}\nZelda,O,O\n",
        lambda: "," * 8_000_000 + "\n",
        lambda: HEADER + "," * 8_000_000 + "\nZelda,O,O\n",
        lambda: "Zelda" + " O" * 20_000 + "\n",
    ],
)
def test_too_many_columns_are_refused(content):
    assert "line 1: has more than the limit of 10,000 columns" in refusal("a.gz", gzip.compress(content().encode(), 1))


def test_a_long_text_in_a_cell_is_not_many_columns():
    assert read("a.csv", f'gold,pred,note\nO,O,"{WIDE}{WIDE}"\n').pairs == {("O", "O"): 1}


def test_too_many_keys_are_refused():
    row = {"gold": "O", "pred": "O"}
    assert "10,000 distinct keys" in refusal("a.jsonl", jsonl(row, row | KEYS))
    assert "10,000 distinct keys" in refusal("a.jsonl", jsonl(*(row | {key: 1} for key in KEYS)))


@pytest.mark.parametrize("top", [f"{HEADER}\nZelda,O,O\n", "Zelda O O\n", '{"gold": "O", "pred": "O"}\n', "[{},"])
def test_a_long_run_of_empty_lines_is_refused(top):
    assert "4 MB of empty lines" in refusal("a.gz", gzip.compress((top + BLANK).encode(), 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "row",
    [
        "Zelda,O,O\n",
        "Zelda O O\n",
        '{"gold": "O", "pred": "O"}\n',
        '{"text": "Zelda", "gold": [[0, 5, "PER"]], "pred": []}\n',
    ],
)
def test_a_run_of_empty_lines_just_over_the_limit_is_refused(cli, row, encoding):
    top = f"{HEADER}\n" if row.startswith("Zelda,") else ""
    save("a.gz", gzip.compress((top + row + " \r\n" * (MAX_BLANK_BYTES // 3 + 1) + row).encode(encoding), 1))
    result = cli("analyze a.gz")
    assert (result.code, "4 MB of empty lines" in result.err) == (2, True)


def test_the_limit_on_empty_lines_holds_inside_quotation_marks_and_in_a_folder():
    blank = "\n" * (MAX_BLANK_BYTES + 1)
    assert "4 MB of empty lines" in refusal("a.csv", f'{HEADER}\n"Zelda{blank}",O,O\n')
    Path("gold").mkdir()
    save("gold/a.txt", "Zelda")
    save("gold/a.ann", f"T1\tPER 0 5\tZelda{blank}")
    assert "4 MB of empty lines" in refusal("a.jsonl", jsonl({"id": "a", "pred": []}), gold=Path("gold"))


def test_empty_lines_up_to_the_limit_are_skipped():
    assert read("a.csv", f"{HEADER}\nZelda,O,O" + "\n" * MAX_BLANK_BYTES + "left,O,O\n").pairs == {("O", "O"): 2}


def test_empty_lines_under_a_wide_header_are_refused():
    assert "mostly empty lines" in refusal("a.csv", HEADER + WIDE[:20_000] + "\nZelda,O,O" + "\n" * 100_000)


@pytest.mark.parametrize(
    ("last", "name", "value"),
    [
        ({"late": "x"}, "late", "x"),
        ({"n": 1.5}, "n", 1.5),
        ({"n": "007"}, "n", "007"),
        ({"n": 2**63}, "n", 2**63),
        ({"tags": [1.5]}, "tags", [1.5]),
        ({"empty": "x"}, "empty", "x"),
        ({"token": "\ud83d"}, "token", "\ufffd"),
        ({"token": '😀"\\ud83d'}, "token", '😀"\\ud83d'),
    ],
)
def test_a_late_line_of_json_may_bring_a_new_key_or_type(monkeypatch, last, name, value):
    monkeypatch.setattr(stream, "BLOCK_BYTES", 50_000)
    row = {"token": "a", "gold": "O", "pred": "O", "n": 1, "tags": [1], "empty": None}
    assert column(read("a.jsonl", jsonl(row) * 3000 + json.dumps(row | last)), name)[-1] == value
