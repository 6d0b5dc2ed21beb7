import gzip
import json
import tracemalloc

import pytest
from reading import refusal, save

from presidio_map.errors import InputError
from presidio_map.read import records as json_values
from presidio_map.read.records import json_records
from presidio_map.read.stream import open_stream

SOUND = '{"a": "b: c"}\n' * 10_000  # more than one chunk


def values(content):
    return list(json_records(open_stream(save("a.jsonl", content), None)).read())


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"a": NaN}', {"a": None}),
        ('{"a": "\\ud83d"}', {"a": "\ud83d"}),
        ('{"a": "\\u003a"}', {"a": ":"}),
        ('{"a": 123456789012345678901234567890}', {"a": 123456789012345678901234567890}),
        ('{"a":\n 1}', {"a": 1}),
        ('\ufeff{"a": 1}', {"a": 1}),
    ],
)
def test_a_record_that_a_quick_reader_refuses_is_read_with_its_line(text, value):
    found = values(f"{SOUND}\r\n{text}\r\n{SOUND}")
    assert found[10_000] == (10_002, value)
    assert found[-1] == (20_002 + text.count("\n"), {"a": "b: c"}) and len(found) == 20_001


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": {"b": 1, "b": 2}}', "has a key twice"),
        ('{"a": ' + "[" * 100 + "]" * 100 + "}", "is nested deeper"),
        ('{"a": 1', "is not valid JSON"),
    ],
)
def test_a_fault_among_sound_lines_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=f"line 10001: {cause}"):
        values(f"{SOUND}{text}\n")


def test_nesting_up_to_the_limit_is_read():
    assert len(values(SOUND + '{"a": ' + "[" * 99 + "]" * 99 + "}\n")) == 10_001


def test_a_fault_in_an_array_on_one_line_gives_the_record_s_number():
    with pytest.raises(InputError, match=r"is not valid JSON.*\(record 3\)"):
        values(json.dumps([{"a": 1}, {"a": 2}, {"a": "cut"}])[:-5])


def test_a_record_of_countless_objects_is_refused_before_it_fills_the_memory(monkeypatch):
    monkeypatch.setattr(json_values, "MAX_RECORD_OBJECTS", 100_000)
    packed = gzip.compress(b'{"spans": [' + b"{}," * 3_000_000)
    tracemalloc.start()
    message = refusal("a.json.gz", packed)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "objects and lists" in message and peak < 60_000_000  # all of them would take 200 MB
