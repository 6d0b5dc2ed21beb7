import csv

import pytest
from support import SHARED, needs_shared

from presidio_map.core.identify.tiers import identify
from presidio_map.errors import InputError
from presidio_map.taxonomy.hierarchy import fold
from presidio_map.taxonomy.load import load_taxonomy

TAXONOMY = load_taxonomy()
LISTED = [scheme for scheme in TAXONOMY.schemes if scheme != "scrubadub"]  # those with an outside list of labels


def vocabulary(scheme):
    [file] = (SHARED / "vocabularies").rglob(f"{scheme}.tsv")
    with file.open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["label"], fair_branches(row["branches"])) for row in rows]


def fair_branches(cell):
    """The keys are older than the general identifier, which they give as PII or as NONE."""
    return ["NONE" if name == "PII" else name for name in cell.split("|")]


def branch(label, scheme=None):
    entity = identify(label, TAXONOMY, scheme).entity
    if entity in (None, "GENERIC_ID"):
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
        ("comprehend-medical", "AMOUNT", None),
        ("comprehend-medical", "TIME_TO_DX_NAME", "DATE_TIME"),
        ("meddocan", "ID_TITULACION_PERSONAL_SANITARIO", "PROVIDER_ID"),
        ("kaggle-pii", "ID_NUM", "GENERIC_ID"),
        ("scrubadub", "twitter", "SOCIAL_HANDLE"),
    ],
)
def test_a_scheme_gives_a_label_its_own_meaning(scheme, label, entity):
    found = identify(label, TAXONOMY, scheme)
    assert (found.entity, found.tier) == (entity, "scheme")


def test_only_a_label_that_says_so_is_a_refinement():
    rows = (row for scheme in TAXONOMY.schemes for row in TAXONOMY.crosswalk(scheme).rows)
    refined = {row.label for row in rows if row.entity and TAXONOMY.entities[row.entity].refinement}
    english = {"PROVIDER", "DOCTOR", "COURT", "HOSPITAL", "FACILITY", "BANK", "SALARY", "BALANCE"}
    assert refined == english | {"NOMBRE_PERSONAL_SANITARIO", "CENTRO_SALUD"}


def test_no_crosswalk_drops_its_general_identifier():
    labels = {
        "i2b2": "IDNUM",
        "hipaa": "other_unique_identifying_numbers",
        "presidio": "ID",
        "gretel": "unique_identifier",
        "nemotron": "unique_id",
        "openmed": "unique_id",
        "google-dlp": "GENERIC_ID",
    }
    assert {identify(label, TAXONOMY, scheme).entity for scheme, label in labels.items()} == {"GENERIC_ID"}


def test_a_wide_label_keeps_one_entity_and_lists_what_it_also_stands_for():
    account = identify("account_number", TAXONOMY, "openai")
    assert (account.entity, account.also) == ("FINANCIAL", ("GOVERNMENT_ID", "GENERIC_ID"))
    assert identify("private_url", TAXONOMY, "openai").also == ("IP_ADDRESS",)
    assert identify("account_number", TAXONOMY, "gretel").also == ()


def test_an_unknown_scheme_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match=r"no scheme `spacy`.*ontonotes"):
        TAXONOMY.crosswalk("spacy")


@needs_shared
@pytest.mark.parametrize("scheme", LISTED)
def test_every_native_label_is_listed_and_lands_in_a_fair_branch(scheme):
    rows = vocabulary(scheme)
    assert {label for label, _ in rows} <= {row.label for row in TAXONOMY.crosswalk(scheme).rows}
    assert [label for label, fair in rows if branch(label, scheme) not in fair] == []


@needs_shared
def test_with_no_scheme_nine_in_ten_are_right_and_few_are_wrong():
    verdicts = [(branch(label), fair) for scheme in LISTED for label, fair in vocabulary(scheme)]
    personal = [found in fair and found != "NONE" for found, fair in verdicts if fair[0] != "NONE"]
    answers = [found in fair for found, fair in verdicts if found != "NONE"]
    assert sum(personal) / len(personal) >= 0.9
    assert sum(answers) / len(answers) >= 0.98


def test_no_label_of_a_scheme_is_ruled_out_before_its_file_is_read():
    schemes = load_taxonomy().sources.values()
    assert [key for scheme in schemes for key in scheme.read().meanings if not scheme.may_hold(key)] == []
