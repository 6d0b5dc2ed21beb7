"""What holds for the options of every command."""

from pathlib import Path

import pytest
from support import write_pairs


@pytest.fixture
def project(cli):
    write_pairs("a.csv", {("PERSON", "PERSON"): 8, ("O", "O"): 30})
    cli("analyze a.csv")
    return cli


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("score a.csv --redaction --gold a.csv --gold b.csv", "--gold"),
        ("score --baseline a --baseline=b --max-drop f=0", "--baseline"),
        ("score --match exact --match token", "--match"),
        ("score -m mapping.yaml --mapping other.yaml", "--mapping"),
        ("errors --model a --model b", "--model"),
        ("export a.csv -o one.csv -o two.csv", "--output"),
    ],
)
def test_an_option_that_takes_one_value_is_refused_twice(project, line, flag):
    result = project(line)
    assert (result.code, result.out) == (2, "")
    assert f"{flag} takes one value" in result.err
    assert not Path("two.csv").exists()


def test_a_switch_and_an_option_for_several_values_may_repeat(project):
    assert project("score --redaction --redaction --fail-under hidden_share=1 --fail-under char_f2=1").code == 0


@pytest.mark.parametrize(
    "line", ["score a.csv", "score --redaction", "errors a.csv", "tune a.csv", "report -o -", "export a.csv -o -"]
)
def test_only_analyze_and_verbose_say_how_a_file_was_read(project, line):
    account = "a.csv: CSV, gold `annotation`"
    assert account in project("analyze a.csv").err
    assert account in project(f"{line} --verbose").err
    assert account not in project(line).err
