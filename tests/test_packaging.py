"""An installed copy runs the example far from the checkout, taxonomy and all."""

import os
import shutil
import subprocess
import sys

import pytest
from support import REPO

PIP = [sys.executable, "-m", "pip", "--quiet"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def wheel(source, folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


def git_url(source, folder):
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    git = [
        "git",
        "-C",
        folder,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        subprocess.run([*git, *arguments], check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_runs_the_example(package, tmp_path):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package(REPO, tmp_path / "made")], check=True)
    files = [REPO / "examples/presidio.csv", REPO / "examples/spacy.csv"]

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert str(site) in run(sys.executable, "-c", "import presidio_map; print(presidio_map.__file__)").stdout
    steps = [["analyze", *files], ["resolve", "--auto"], ["score"], ["report", "-o", "report.html"]]
    assert [run(site / "bin/presidio-map", *step).returncode for step in steps] == [1, 0, 0, 0]


def test_an_editable_install_needs_no_symbolic_link(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(REPO, clone, symlinks=True, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    assert [path for path in clone.rglob("*") if path.is_symlink()] == []
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, "--editable", clone], check=True)
    with (clone / "taxonomy/schemes/own.yaml").open("w") as stream:
        stream.write("scheme: own\nlabels: {ZQX: SSN}\n")
    (link,) = site.glob("*.pth")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(site), link.read_text().strip()])}
    command = [sys.executable, "-m", "presidio_map", "lookup", "ZQX", "--scheme", "own"]
    assert b"SSN" in subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True).stdout
