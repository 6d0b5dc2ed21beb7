import random

import pytest
from reading import jsonl, read, save, span

from presidio_map.errors import InputError

TEXT = "Zelda Quist of the Bank of the West of the city rang on 4 May, and left a long message for the whole team."
TAIL = " of the city rang on 4 May, and left a long message for the whole team."


def spans_of_output(text, output, gold=(), key="output"):
    """`gold` has the values to hide, each alone or with its label."""
    values = [(value, "NAME") if isinstance(value, str) else value for value in gold]
    spans = [span(text.index(value), text.index(value) + len(value), label) for value, label in values]
    results = read(
        "r.jsonl", jsonl({"id": 1, key: output}), gold=save("g.jsonl", jsonl({"id": 1, "text": text, "gold": spans}))
    )
    (batch,) = results.span_batches()
    return batch.predicted.select("start", "end", "label").rows()


def readable(text, output, *gold, key="redacted_text"):
    """What the masks leave of the letters and digits of each gold value."""
    hidden = {offset for start, end, _ in spans_of_output(text, output, gold, key) for offset in range(start, end)}
    values = [value if isinstance(value, str) else value[0] for value in gold]
    places = [range(text.index(value), text.index(value) + len(value)) for value in values]
    return ["".join(text[at] for at in place if at not in hidden and text[at].isalnum()) for place in places]


def marked(text, output):
    return [(None if start is None else text[start:end], label) for start, end, label in spans_of_output(text, output)]


@pytest.mark.parametrize(
    ("text", "output", "expected"),
    [
        ("Ada rang.", "Ada rang.", []),
        ("Ada rang Ada.", "Ada rang <PERSON>Ada</PERSON>.", [("Ada", "PERSON")]),
        ("Ada rang.", "<person name>Ada</Person Name> rang.", [("Ada", "person name")]),
        ("Ada rang.", '<PII type="NAME">Ada</PII> rang.', [("Ada", "NAME")]),
        ("Oslo Bank", "<ORG><CITY>Oslo</CITY> Bank</ORG>", [("Oslo", "CITY"), ("Oslo Bank", "ORG")]),
        ("<b>Ada</b> <i>", "<b><NAME>Ada</NAME></b> <i>", [("Ada", "NAME")]),
        ("<name>x</name> Ada", "<name>x</name> <name>Ada</name>", [("Ada", "name")]),
        ("Hi\r\n\r\nZoë  Li 😀.", "\ufeffHi\n\n<N>Zoe\u0308 Li</N> 😀.\n", [("Zoë  Li", "N")]),
        (TEXT, "<N>Someone</N> Quist of the Bank of the West" + TAIL, [(None, "N")]),
    ],
)
def test_tags(text, output, expected):
    assert marked(text, output) == expected


def test_a_tag_marks_its_own_occurrence_only():
    assert spans_of_output("Ada rang Ada.", "Ada rang <N>Ada</N>.") == [(9, 12, "N")]


@pytest.mark.parametrize("placeholder", ["[PERSON]", "<PERSON_1>", "{{PERSON}}", "[PERSON 2]", "[REDACTED_PERSON]"])
def test_a_placeholders_name_is_its_label(placeholder):
    assert marked("Ring Ada Li now.", f"Ring {placeholder} now.") == [("Ada Li", "PERSON")]


@pytest.mark.parametrize("mask", ["****", "█", "██████", "*** **", "[REDACTED]", "XXX", ""])
def test_a_mask_with_no_name_is_pii(mask):
    assert marked("Ring Ada Li now.", f"Ring {mask} now.") == [("Ada Li", "PII")]


@pytest.mark.parametrize(
    ("text", "output", "expected"),
    [
        ("card 1234 1234", "card **** 1234", [("1234", "PII")]),
        ("Mr Kowalczyk", "Mr *owalczyk", [("K", "PII")]),
        ("He [sic] saw Ada *** there", "He [sic] saw [NAME] *** there", [("Ada", "NAME")]),
        ("Ada Li, Oslo", "[FIRST] [LAST], [CITY]", [("Ada", "FIRST"), ("Li", "LAST"), ("Oslo", "CITY")]),
        ("Ring  Ada Li\r\nnow", "ring [NAME]\nnow\n", [("Ada Li", "NAME")]),
        ("Ring Ada", "Ring [NAME]\0", [("Ada", "NAME")]),
        ("on 1 May", "on [DATE_1]", [("1 May", "DATE")]),
        ("No. 123-45-6789 at 90210", "No. [SSN 123-45-6789] at <ZIP 90210>", []),
        ("Ring ADA LI or ada", "Ring [PERSON ADA LI] or [user ada]", []),
        ("Pay by 4111 2222.", "Pay by [CARD ending 2222].", [("4111", "CARD")]),
        ("Ring Ada Li now.", "Ring PERSON_1 now.", [("Ada Li", "PERSON")]),
        ("请联系王伟先生", "请联系[NAME]先生", [("王伟", "NAME")]),
        (TEXT, "Sure:\n[NAME] of the [ORG]" + TAIL, [("Zelda Quist", "NAME"), ("Bank of the West", "ORG")]),
    ],
)
def test_what_is_gone_was_masked(text, output, expected):
    assert marked(text, output) == expected


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("[Zelda Quist] of the Bank of the West", []),
        ("[Quist] of the Bank of the West", [("Zelda", "PII")]),
        ("**Zelda Quist** of the Bank of the West", []),
        ("ZELDA QUIST of the Bank of the West", []),
        ("Zelda Quistt of the Bank of the West", []),
        ("[NAME] Qwist of the Bank of the West", [("Zelda", "NAME")]),
        ("[NAME] of the Bank of the West Quist", [("Zelda", "NAME")]),
    ],
)
def test_text_that_can_still_be_read_is_not_masked(start, expected):
    assert marked(TEXT, start + TAIL) == expected


@pytest.mark.parametrize(
    "output",
    [
        "I can't help with that.",
        "[NAME] phoned in spring from a bank, leaving word for everyone.",
        "<N>Zelda Quist</N> phoned in spring.",
        "<N>Zelda</N> <N>Quist of the Bank of the West" + TAIL,
        "Zelda</N> Quist of the Bank of the West" + TAIL,
    ],
)
def test_an_output_that_is_no_copy_is_refused_without_quoting_it(output):
    with pytest.raises(InputError, match=r"can't be aligned|stops before") as caught:
        spans_of_output(TEXT, output)
    assert "Zelda" not in str(caught.value)


@pytest.mark.parametrize("output", ["[NAME] of the Bank of the West" + TAIL, "[NAME] of the [ORG]"])
def test_an_output_that_was_cut_short_is_refused(output):
    with pytest.raises(InputError, match="cut short"):
        spans_of_output(TEXT + " And then there was more." * 15, output)


@pytest.mark.parametrize("opening", ["", "Here it is:\n"])
def test_a_long_text_gives_back_the_spans_that_were_planted(opening):
    generator = random.Random(7)
    text, redacted, tagged, planted = "", opening, opening, []
    for _ in range(1500):
        plain = " ".join(f"w{generator.randrange(300)}" for _ in range(generator.randint(1, 9))) + " "
        name = " ".join(f"N{generator.randrange(50)}" for _ in range(generator.randint(1, 3)))
        planted.append((len(text + plain), len(text + plain + name), "NAME"))
        text += f"{plain}{name} "
        redacted += f"{plain}[NAME] "
        tagged += f"{plain}<NAME>{name}</NAME> "
    assert spans_of_output(text, redacted) == planted
    assert spans_of_output(text, tagged) == planted


CARD = "4916 3385 0608 2880"


@pytest.mark.parametrize(
    ("value", "stand_in", "left"),
    [
        (CARD, "[card:49***80]", "4980"),
        (CARD, "49XXXXXXXXXXXX80", "4980"),
        (CARD, "[CARD ending in 80]", "80"),
        (CARD, "4916338506082880", CARD),
        (CARD, "[CARD] 4916-3385-0608-2880", CARD),
        (CARD, "٤٩١٦٣٣٨٥٠٦٠٨٢٨٨٠", CARD),
        (CARD, "5500771941472880", "2880"),
        (CARD, "5500 7719 4147 9365", ""),
        (CARD, "4500 3719 0147 9360", ""),
        (CARD, "{{pii:card_1}}", ""),
        (CARD, "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08", ""),
        (CARD, "<CARD_4a9f>", ""),
        ("12/03/1990", "12/07/1984", ""),
        ("12/03/1990", "12/03/1984", "1203"),
        ("3 March 1990", "1990-03-03", "1990"),
        ("42", "forty-two", "42"),
        ("34 years", "[AGE_34]", "34"),
        ("Edwina Marsh", "[NAME:Ed***sh]", "Edsh"),
        ("Edwina Marsh", "E. M.", "EM"),
        ("Edwina Marsh", "EM", "EM"),
        ("Edwina Marsh", "E d w i n a M a r s h", "EdwinaMarsh"),
        ("Edwina Marsh", "[PERSON_MARSH]", "Marsh"),
        ("Edwina Marsh", "<NAME>Edwina Marsh</NAME>", "EdwinaMarsh"),
        ("Edwina Marsh", "<NAME Edwina Marsh>", "EdwinaMarsh"),
        ("Edwina Marsh", "Colin Marsh", "Marsh"),
        ("Edwina Marsh", "Colin Prewitt", ""),
        ("Edwina Anderson", "{{pii:person_1}}", ""),
        ("Zoë Núñez", "zoe nunez", "ZoëNúñez"),
        ("Hospital San Telmo", "<HOSPITAL>", ""),
        ("12 Baker Street", "[BAKER_STREET]", "BakerStreet"),
        ("doctor", "[DOCTOR]", "doctor"),
    ],
)
def test_a_value_leaks_by_what_can_be_read_in_its_place(value, stand_in, left):
    text = "We wrote back about {} and then closed the ticket."
    assert readable(text.format(value), text.format(stand_in), value) == [left.replace(" ", "")]


def test_unchanged_text_around_a_value_does_not_count():
    assert readable("Ring Ada Quill at Quill Ltd.", "Ring [NAME] at Quill Ltd.", "Ada Quill") == [""]


def test_a_value_that_is_listed_elsewhere_leaks():
    text = f"We charged {CARD} and then closed the ticket, as the team had asked us to."
    assert readable(text, text.replace(CARD, "[CARD]") + "\n4916338506082880", CARD) == [CARD.replace(" ", "")]


@pytest.mark.parametrize(
    "output",
    [
        "Call [NAME] today. Later write to",
        "Call [NAME] today. Later wri",
        "Call [NAME] today.",
        "Call [NAME]",
        "Call [NAME].",
        "Call ****",
        "Call [NAME] today. [...]",
        "Call Colin Prewitt today. Later",
        "Call <N>Mira Voss</N> today. Later write to",
    ],
)
def test_an_output_that_stops_early_is_a_failed_reply(output):
    with pytest.raises(InputError, match=r"stops before|can't be aligned"):
        spans_of_output("Call Mira Voss today. Later write to Tobin Quell.", output, ["Mira Voss", "Tobin Quell"])


@pytest.mark.parametrize("output", ["He retired at [DATE]", "He retired at the age of ", "[REDACTED]"])
def test_an_output_may_end_with_a_mask(output):
    assert readable("He retired at the age of 61", output, "61") == [""]


def test_a_surrogate_for_ordinary_text_is_a_mask_too():
    assert marked("Ring Ada on Monday if you can.", "Ring Ada on Friday if you can.") == [("Monday", "PII")]


def test_tags_that_hold_their_text_need_a_key_that_says_what_they_are():
    text, output = "Ring Ada Li now.", "Ring <PERSOON Ada Li> now."
    with pytest.raises(InputError, match="tags that hold their text"):
        spans_of_output(text, output)
    assert spans_of_output(text, output, key="tagged_text") == [(5, 11, "PERSOON")]


def test_the_result_of_presidio_s_anonymizer_is_a_redacted_text():
    gold = save("g.jsonl", jsonl({"id": 1, "text": "Ring Ada Li now.", "gold": [span(5, 11)]}))
    items = [{"start": 5, "end": 13, "entity_type": "PERSON", "text": "<PERSON>", "operator": "replace"}]
    (batch,) = read("r.jsonl", jsonl({"id": 1, "text": "Ring <PERSON> now.", "items": items}), gold=gold).span_batches()
    assert batch.predicted.select("start", "end", "label").rows() == [(5, 11, "PERSON")]
