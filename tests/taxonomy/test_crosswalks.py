import csv
from pathlib import Path

import pytest

from presidio_map.core.identify.tiers import identify
from presidio_map.errors import InputError
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.taxonomy.model import fold

TAXONOMY = load_taxonomy()
VOCABULARIES = Path(__file__).parents[3] / "shared" / "vocabularies"
needs_vocabularies = pytest.mark.skipif(not VOCABULARIES.is_dir(), reason="the vocabularies are not at hand")


def vocabulary(scheme):
    with (VOCABULARIES / f"{scheme}.tsv").open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["label"], row["branches"].split("|")) for row in rows]


def branch(label, scheme=None):
    entity = identify(label, TAXONOMY, scheme).entity
    if entity in (None, "GENERIC_ID"):  # the keys are older than the general identifier
        return "NONE"
    return TAXONOMY.entities[entity].branch


@pytest.mark.parametrize("scheme", TAXONOMY.schemes)
def test_a_crosswalk_credits_its_source_and_explains_each_gap(scheme):
    crosswalk = TAXONOMY.crosswalk(scheme)
    assert crosswalk.name == scheme
    assert crosswalk.source
    assert crosswalk.complete
    assert all(bool(row.entity) != bool(row.reason) for row in crosswalk.rows)
    assert all(TAXONOMY.sources[scheme].may_hold(fold(row.label)) for row in crosswalk.rows)


@pytest.mark.parametrize(
    ("scheme", "label", "entity"),
    [
        ("hipaa", "names", "PERSON"),
        ("hipaa", "medical_record_numbers", "MEDICAL_RECORD_NUMBER"),
        ("mapa", "ORGANISATION", "ORGANIZATION"),
        ("mapa", "ETHNIC CATEGORY", "ETHNICITY"),
        ("mapa", "AMOUNT", None),
        ("ai4privacy", "AMOUNT", "MONEY"),
        ("ai4privacy", "PHONEIMEI", "IMEI"),
        ("openai", "private_person", "PERSON"),
        ("openmed", "sexuality", "SEXUAL_ORIENTATION"),
        ("tabularisai", "POLITICAL_OPINION", "POLITICAL_AFFILIATION"),
        ("i2b2", "PATIENT", "NAME"),
        ("presidio-synth", "DOMAIN_NAME", "URL"),
        ("ontonotes", "CARDINAL", None),
        ("ontonotes", "LAW", None),
        ("ontonotes", "EVENT", None),
        ("conll", "MISC", None),
    ],
)
def test_a_scheme_gives_a_label_its_own_meaning(scheme, label, entity):
    found = identify(label, TAXONOMY, scheme)
    assert (found.entity, found.tier) == (entity, "scheme")


def test_only_a_label_that_says_so_is_a_refinement():
    rows = (row for scheme in TAXONOMY.schemes for row in TAXONOMY.crosswalk(scheme).rows)
    refined = {row.label for row in rows if row.entity and TAXONOMY.entities[row.entity].refinement}
    assert refined == {"PROVIDER", "DOCTOR", "COURT", "HOSPITAL", "FACILITY", "BANK", "SALARY", "BALANCE"}


def test_an_unknown_scheme_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"no scheme `spacy`.*ontonotes"):
        TAXONOMY.crosswalk("spacy")


@needs_vocabularies
@pytest.mark.parametrize("scheme", TAXONOMY.schemes)
def test_every_native_label_is_listed_and_lands_in_a_fair_branch(scheme):
    rows = vocabulary(scheme)
    assert {label for label, _ in rows} <= {row.label for row in TAXONOMY.crosswalk(scheme).rows}
    assert [label for label, fair in rows if branch(label, scheme) not in fair] == []


@needs_vocabularies
def test_with_no_scheme_nine_in_ten_are_right_and_few_are_wrong():
    verdicts = [(branch(label), fair) for scheme in TAXONOMY.schemes for label, fair in vocabulary(scheme)]
    personal = [found in fair and found != "NONE" for found, fair in verdicts if fair[0] != "NONE"]
    answers = [found in fair for found, fair in verdicts if found != "NONE"]
    assert sum(personal) / len(personal) >= 0.9
    assert sum(answers) / len(answers) >= 0.98
