import tracemalloc

import pytest
from reading import document, jsonl, read, read_one, refusal, save, span, spans_of
from support import write_jsonl

from presidio_map.read.spans import file as part


@pytest.mark.parametrize(("start", "unit"), [(5, "UTF-16 units"), (8, "UTF-8 bytes"), (3, "graphemes")])
def test_offsets_are_converted_where_one_unit_explains_the_quotes(start, unit):
    results = read_one("😀e\u0301 Ada left", [], [span(start, start + 3, text="Ada")])
    assert spans_of(results)[1] == [(4, 7, "PER")]
    assert unit in results.remarks[0]


def test_offsets_with_no_quote_count_what_the_option_says():
    assert spans_of(read_one("😀 Ada left", [span(3, 6)], offsets="utf16"))[0] == [(2, 5, "PER")]


def test_one_unit_must_explain_the_whole_file():
    records = (document("😀 Zelda left", [span(start, start + 5, text="Zelda")]) for start in (3, 2))
    assert "quote is not the text" in refusal("a.jsonl", jsonl(*records))


EMOJI = "😀 ring Zelda soon"  # `Zelda` is at 7 in code points, and at 8 in UTF-16


def gold_of(record, **options):
    return read("a.jsonl", "[]\n[]\n", gold=save("gold.jsonl", jsonl(record, record)), **options)


@pytest.mark.parametrize("start", [7, 8])
def test_where_a_tool_has_counted_both_ways_the_word_boundaries_decide(start):
    doccano = {"text": EMOJI, "label": [[start, start + 5, "PER"]], "Comments": []}
    studio = {"text": EMOJI, "label": [{"start": start, "end": start + 5, "labels": ["PER"]}]}
    for record in (doccano, studio):
        assert spans_of(gold_of(record))[0][0] == (7, 12, "PER")


def test_where_nothing_decides_the_unit_the_user_is_asked():
    gold = save("gold.jsonl", jsonl({"text": "😀東京大阪京都", "label": [[3, 5, "LOC"]], "Comments": []}))
    assert "--gold-offsets" in refusal("a.jsonl", jsonl({"spans": []}), gold=gold)
    assert spans_of(read("a.jsonl", gold=gold, gold_offsets="utf16"))[0] == [(2, 4, "LOC")]


def test_the_option_is_not_forced_on_the_side_that_it_would_break_unless_each_side_has_its_own():
    sides = EMOJI, [span(7, 12)], [span(8, 13)]
    shared = read_one(*sides, offsets="utf16")
    assert spans_of(shared) == [[(7, 12, "PER")], [(7, 12, "PER")]]
    assert "was not applied" in shared.remarks[0]
    assert spans_of(read_one(*sides, gold_offsets="utf16"))[0] == [(7, 11, "PER")]


@pytest.mark.parametrize(("unit", "end"), [("tokens", 2), ("tokens-exclusive", 3)])
def test_offsets_may_count_a_record_s_tokens_or_its_words(unit, end):
    own = document("Hi, Ada Byron", [span(2, end + 1)], tokens=["Hi", ",", "Ada", "Byron"])
    words = document("Hi, Ada Byron", [span(1, end)])
    assert spans_of(read("a.jsonl", jsonl(own, words), offsets=unit))[0] == [(4, 13, "PER"), (4, 13, "PER")]


def test_offsets_that_seem_to_count_a_record_s_tokens_are_refused():
    record = document("Yesterday Zelda Holt rang", [span(1, 2)], tokens=["Yesterday", "Zelda", "Holt", "rang"])
    assert "--offsets tokens" in refusal("a.jsonl", jsonl(record))


@pytest.mark.parametrize(
    ("text", "start", "end", "unit"),
    [(EMOJI, 8, 13, "utf16"), (EMOJI, 10, 15, "utf8"), ("Yesterday Zelda Holt rang", 1, 2, "tokens")],
)
def test_offsets_with_no_quote_that_another_unit_would_mend_get_a_warning(text, start, end, unit):
    (warning,) = read_one(text, [], [span(start, end)]).warnings
    assert f'offsets="{unit}"' in warning


@pytest.mark.parametrize(
    ("text", "start", "difference"),
    [
        ("\ufeffHi\nZelda left", 3, "without its byte-order mark"),
        ("Hi\r\nZelda left", 3, "with LF for each CRLF:"),
        ("\ufeffHi\r\nZelda left", 3, "with LF for each CRLF, and no byte-order mark"),
        ("Hi\nZelda left", 4, "with CRLF for each LF"),
    ],
)
def test_offsets_into_the_text_as_another_program_opened_it_get_a_warning(text, start, difference):
    records = jsonl(document(text, [], [span(start, start + 5)]), document("Zelda left", [], [span(0, 5)]))
    (warning,) = read("a.jsonl", records * 3).warnings
    assert difference in warning


def test_a_span_that_cuts_a_word_in_any_unit_gets_no_warning():
    assert read_one(EMOJI, [span(7, 12)], [span(7, 10), span(2, 6)]).warnings == []


def test_token_offsets_that_never_mark_one_token_may_exclude_their_end():
    records = [document("to Ada and back", [span(1, 2)]) for _ in range(10)]
    assert "tokens-exclusive" in read("a.jsonl", jsonl(*records), offsets="tokens").warnings[0]


def test_a_quote_may_differ_from_the_text_in_its_spaces():
    assert spans_of(read_one("Ada\n Byron", [span(0, 10, text="Ada Byron")]))[0] == [(0, 10, "PER")]


def test_a_unit_that_shows_only_in_a_later_part_is_applied_to_the_whole_file(monkeypatch):
    monkeypatch.setattr(part, "_PART_DOCUMENTS", 1)
    records = [document(EMOJI, [], [span(8, 13)]), document(EMOJI, [], [span(8, 13, text="Zelda")])]
    assert spans_of(read("a.jsonl", jsonl(*records)))[1] == [(7, 12, "PER"), (7, 12, "PER")]


def test_ten_thousand_long_spans_that_overlap_take_little_memory(cli):
    spans = [{"start": number, "end": 50_000 - number, "label": "PERSON"} for number in range(10_000)]
    write_jsonl("a.jsonl", [{"text": "word " * 10_000, "gold": spans, "predicted": spans}])
    tracemalloc.start()
    try:
        assert cli("errors a.jsonl --redaction").code == 0
        assert tracemalloc.get_traced_memory()[1] < 100_000_000
    finally:
        tracemalloc.stop()
