"""Where the paths of a lockfile behind a symbolic link start from."""

from pathlib import Path

import pytest
from support import without_digests, write_pairs

from presidio_map import CanonicalMapper

LINK = Path("mapping.yaml")
REAL = Path("shared/eval/real.yaml")


@pytest.fixture(autouse=True)
def link(cli):
    REAL.parent.mkdir(parents=True)
    LINK.symlink_to(REAL)
    write_pairs("data/m.csv", {("SSN", "ZORP"): 2})
    Path("team.yaml").write_text("aliases:\n  SSN: [ZORP]\n")


def exact_f(cli, lockfile):
    result = cli(f"score --match exact --format json -m {lockfile}")
    assert result.code == 0, result.err
    return result.json["models"][0]["f"]


def released(cli, lockfile, extend):
    """Write REAL as version 1 did, with paths that start from the folder of `lockfile`."""
    Path(lockfile).write_text(f"version: 1\nextend: [{extend}]  # the team's\n")
    assert cli(f"analyze data/m.csv -m {lockfile}").code == 0
    text = without_digests(Path(lockfile).read_text(), version=1)
    REAL.write_text(text)
    return text


def test_paths_start_from_the_real_files_folder(cli):
    REAL.write_text("version: 2\nextend: [../../team.yaml]\n")
    assert cli("analyze data/m.csv").code == 0
    assert "source: ../../data/m.csv" in REAL.read_text() and LINK.is_symlink()
    assert (exact_f(cli, LINK), exact_f(cli, REAL)) == (1, 1)


def test_version_1_paths_start_from_the_link_and_are_respelled_when_the_file_is_written(cli):
    text = released(cli, "plain.yaml", "team.yaml")
    assert (exact_f(cli, LINK), cli("analyze data/m.csv --locked").code, REAL.read_text()) == (1, 0, text)
    cli("resolve OTHER=URL")
    assert REAL.read_text().startswith("version: 2\nextend: [../../team.yaml]  # the team's\n")
    assert (exact_f(cli, LINK), exact_f(cli, REAL)) == (1, 1)


def test_version_1_paths_that_were_written_from_the_real_folder_are_kept(cli):
    released(cli, REAL, "../../team.yaml")
    cli("resolve OTHER=URL")
    assert (exact_f(cli, LINK), exact_f(cli, REAL)) == (1, 1)


def test_python_saves_through_a_link(cli):
    released(cli, "plain.yaml", "team.yaml")
    CanonicalMapper.load("plain.yaml").save(LINK)
    assert "version: 3" in REAL.read_text()
    assert (exact_f(cli, LINK), exact_f(cli, REAL)) == (1, 1)


def test_a_link_to_itself_is_refused(cli):
    Path("loop.yaml").symlink_to("loop.yaml")
    assert [cli(f"{command} -m loop.yaml").code for command in ("issues", "analyze data/m.csv")] == [2, 2]
