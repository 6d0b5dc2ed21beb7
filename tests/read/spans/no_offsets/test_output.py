import random

import pytest

from presidio_map.errors import InputError
from presidio_map.read.spans.no_offsets.output import spans_of_output

TEXT = "Zelda Quist of the Bank of the West of the city rang on 4 May, and left a long message for the whole team."
TAIL = " of the city rang on 4 May, and left a long message for the whole team."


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
        ("on 12 May", "on [DATE_12]", [("12 May", "DATE")]),
        ("No. 123-45-6789 at 90210", "No. [SSN 123-45-6789] at <ZIP 90210>", []),
        ("Ring ADA LI or ada", "Ring [PERSON ADA LI] or [user ada]", []),
        ("Pay by 4111 2222.", "Pay by [CARD ending 2222].", []),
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
        ("[Quist] of the Bank of the West", []),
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
        "",
        "I can't help with that.",
        "[NAME] phoned in spring from a bank, leaving word for everyone.",
        "<N>Zelda Quist</N> phoned in spring.",
        "<N>Zelda</N> <N>Quist of the Bank of the West" + TAIL,
        "Zelda</N> Quist of the Bank of the West" + TAIL,
    ],
)
def test_an_output_that_is_no_copy_is_refused_without_quoting_it(output):
    with pytest.raises(InputError, match="can't be aligned") as caught:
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
