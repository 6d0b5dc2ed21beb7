from pathlib import Path

import pytest


def extend(text):
    Path("ours.yaml").write_text(text, encoding="utf-8")
    Path("mapping.yaml").write_text("version: 1\nextend: [ours.yaml]\n")


@pytest.mark.parametrize("view", ["", "NATIONAL_ID", "--scheme ontonotes", "--coverage", "--check"])
def test_each_view_fits_80_columns_and_has_a_json_form(cli, view):
    result = cli(f"taxonomy {view}")
    assert result.code == 0
    assert max(map(len, result.out.splitlines())) <= 80
    assert cli(f"taxonomy {view} --format json").json["schema_version"] == 1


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
    assert all(part in result.err for part in ("ours.yaml, line 2", "URL", "EMAIL_ADDRESS", "entities.yaml, line"))
