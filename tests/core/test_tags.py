import pytest

from presidio_map.core.decisions.recorded import BOTH, CheckedDecisions, Decisions
from presidio_map.core.identify.pins import LabelIdentifier
from presidio_map.core.lock import Vocabulary
from presidio_map.taxonomy.load import load_taxonomy


def read(cells):
    taxonomy = load_taxonomy()
    found = LabelIdentifier(taxonomy).read_cells(
        cells, Vocabulary(), None, CheckedDecisions(Decisions(), taxonomy), BOTH
    )
    return [found[cell] for cell in cells]


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        ("B-PERSON I-PERSON O", "PERSON PERSON O"),
        ("PER-B PER-I O LOC-B", "PER PER O LOC"),
        ("B_PER I_PER", "PER PER"),
        ("PER_B PER_I LOC_B", "PER PER LOC"),
        ("b-per i-per o", "per per O"),
        ("U-PER", "PER"),
        ("S-PER O", "PER O"),
        ("I-PER E-PER E-LOC", "PER PER LOC"),
        ("B-PER M-PER E-PER W-LOC", "PER PER PER LOC"),
        ("B-NAME L-NAME U-NAME U-ZZZ", "NAME NAME NAME ZZZ"),
        ("B-ZZZ", "ZZZ"),
        ("B-PER B-MISC", "PER MISC"),
        ("B-DATE", "DATE"),
        ("B-PERSON PERSON-I EMAIL", "PERSON PERSON EMAIL"),
        ("EMAIL O IBAN SSN", "EMAIL O IBAN SSN"),
        ("B-ID-CARD O B-CREDIT-CARD", "ID-CARD O CREDIT-CARD"),
        ("B-E-MAIL I-E-MAIL", "E-MAIL E-MAIL"),
        ("B-PLAN-B I-PLAN-B", "PLAN-B PLAN-B"),
        ("B I O", "PII PII O"),
    ],
)
def test_one_tag_comes_off(cells, labels):
    assert [cell.label for cell in read(cells.split())] == labels.split()


@pytest.mark.parametrize(
    ("cells", "whole"),
    [
        ("E-MAIL", "E-MAIL"),
        ("E-MAIL PERSON", "E-MAIL"),
        ("E-TICKET PERSON", "E-TICKET"),
        ("E-MAIL B-PER I-PER", "E-MAIL"),
        ("E-MAIL B-PER E-PER", "E-MAIL"),
        ("E-ZZZ B-PER I-PER", "E-ZZZ"),
        ("L_NAME M_NAME F_NAME", "L_NAME"),
        ("HEPATITIS_B PERSON", "HEPATITIS_B"),
        ("I-797 PERSON", "I-797"),
        ("B-O I-O O", "B-O"),
        ("I-O B-O B-PER", "I-O"),
    ],
)
def test_a_label_that_only_looks_tagged_stays_whole(cells, whole):
    assert read(cells.split())[0].label == whole


def test_blank_and_padded_cells():
    assert [cell.label for cell in read(["", " ", " O ", " B-PER "])] == ["O", "O", "O", "PER"]


def test_a_tag_goes_back_on_as_it_was_written():
    assert [cell.spell("NAME") for cell in read(["PER_B", "PER_I"])] == ["NAME_B", "NAME_I"]
    assert read(["B-PER"])[0].spell("O") == "O"
