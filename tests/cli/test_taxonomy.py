from pathlib import Path

import pytest
from support import write_pairs

from presidio_map import CanonicalMapper


def extend(text):
    Path("team.yaml").write_text(text, encoding="utf-8")
    Path("mapping.yaml").write_text("version: 1\nextend: [team.yaml]\n")


@pytest.mark.parametrize("call", ["", "NATIONAL_ID", "--scheme ontonotes", "--coverage", "--check"])
def test_each_answer_fits_80_columns_and_has_a_json_form(cli, call):
    result = cli(f"taxonomy {call}")
    assert result.code == 0
    assert max(map(len, result.out.splitlines())) <= 80
    assert cli(f"taxonomy {call} --format json").json["schema_version"] == 1


def test_the_tree_indents_by_depth_and_marks_entities(cli):
    out = cli("taxonomy").out
    assert "\n      PROVIDER* " in out
    assert "\n    RELIGION! " in out


def test_an_entity_is_found_by_alias_and_shows_who_maps_to_it(cli):
    facts = cli("taxonomy mrn --format json").json
    assert facts["path"] == ["PII", "PHI", "MEDICAL_RECORD_NUMBER"]
    assert "MRN" in facts["aliases"]
    assert facts["schemes"]["i2b2"] == ["MEDICALRECORD"]


def test_a_crosswalk_shows_its_source_and_why_a_label_is_unmapped(cli):
    out = cli("taxonomy --scheme conll").out
    assert "glossary.py" in out
    assert "MISC   unmapped: a mix" in out


def test_coverage_counts_each_schemes_labels_by_branch(cli):
    counts = cli("taxonomy --coverage --format json").json["schemes"]["conll"]
    assert {key for key, count in counts.items() if count == 1} == {"PERSON", "LOCATION", "ORGANIZATION", "unmapped"}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("EMIAL", "Did you mean EMAIL_ADDRESS?"),
        ("conll", "--scheme conll"),
        ("--scheme spacy", "ontonotes"),
        ("CITY --check", "Give one of them"),
        ("-m gone.yaml", "gone.yaml"),
    ],
)
def test_a_wrong_call_exits_2_with_the_fix(cli, call, message):
    result = cli(f"taxonomy {call}")
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_the_lockfiles_extensions_are_shown_as_plain_text(cli):
    extend("entities:\n  LOCKER: {parent: EMPLOYMENT, description: '[/bold] :email:', aliases: ['[red]']}\n")
    out = cli("taxonomy LOCKER").out
    assert all(part in out for part in ("PII > EMPLOYMENT > LOCKER", "[/bold] :email:", "[red]"))


def test_a_clash_exits_2_and_names_both_claimants(cli):
    extend("aliases:\n  URL: [E-Mail]\n")
    result = cli("taxonomy --check")
    assert result.code == 2
    assert all(part in result.err for part in ("team.yaml, line 2", "URL", "EMAIL_ADDRESS", "aliases.yaml, line"))


def test_an_entity_shows_when_its_legal_marks_apply(cli):
    assert "only when it is processed to identify someone" in cli("taxonomy SIGNATURE").out
    assert cli("taxonomy AGE --format json").json["hipaa_note"] == "only an age over 89"


def test_a_crosswalk_shows_what_a_label_also_stands_for(cli):
    assert "URL (also IP_ADDRESS)" in cli("taxonomy --scheme openai").out


def test_a_lockfile_with_a_wrong_target_can_still_list_the_entities(cli):
    write_pairs("m.csv", {("PERSON", "PERSON"): 1})
    cli("analyze m.csv")
    lockfile = Path("mapping.yaml")
    locked = lockfile.read_text().split("\nlocked:")[1]
    lockfile.write_text(f"version: 1\noverrides: {{PERSON: NOWHERE}}\nlocked:{locked}")
    assert (cli("issues").code, cli("taxonomy --check").code, cli("taxonomy").code) == (2, 2, 0)


def test_the_api_gives_the_same_json(cli):
    assert CanonicalMapper().taxonomy("mrn") == cli("taxonomy mrn --format json").json
    assert CanonicalMapper().taxonomy(scheme="tab") == cli("taxonomy --scheme tab --format json").json
