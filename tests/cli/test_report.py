import html
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import REPO, SHARED, needs_shared, write_pairs

from presidio_map import CanonicalMapper

SETTLED = {("EMAIL_ADDRESS", "EMAIL"): 6, ("EMAIL_ADDRESS", "O"): 2, ("SSN", "O"): 2, ("O", "O"): 5}


def section(page, name):
    """Its text, or None."""
    found = re.search(f'<section id="{name}">(.*?)</section>', page, re.S)
    return found and " ".join(html.unescape(re.sub("<[^>]*>", " ", found[1])).split())


def report_of(cli, *runs):
    cli("analyze", *(write_pairs(f"m{number}.csv", pairs) for number, pairs in enumerate(runs, 1)))
    return cli("report -o -")


def test_a_blocked_page_has_the_fixes_and_no_scores(cli):
    result = report_of(cli, SETTLED | {("SSN", "XQZ"): 1})
    assert result.code == 1
    assert "presidio-map resolve --suppress XQZ" in section(result.out, "issues")
    assert [section(result.out, name) for name in ("scores", "entities", "confusion")] == [None] * 3
    assert cli("report -o a.html --fail-on never").code == 0
    assert Path("a.html").read_text(encoding="utf-8") == result.out


def test_a_settled_page_has_the_scores_and_no_token_text(cli):
    result = report_of(cli, SETTLED)
    assert (result.code, section(result.out, "issues")) == (0, None)
    assert "1 m1 0.750 0.429 1.000 0.600 0.750 0.750 1 of 2 0 0.600" in section(result.out, "scores")
    assert "EMAIL_ADDRESS 8 0.857 P 1.00 R 0.75 SSN 2 not predicted" in section(result.out, "entities")
    assert "gold SSN, predicted no entity: 2 tokens" in section(result.out, "confusion")
    assert "EMAIL → EMAIL_ADDRESS: 6 tokens" in section(result.out, "flow")
    assert "EMAIL m1 6 EMAIL_ADDRESS EMAIL_ADDRESS exact the entity's name or an alias" in section(result.out, "labels")
    assert "secret" not in result.out


def test_reasons_come_from_acceptances_and_comments(cli):
    decisions = section(cli("report", "-m", REPO / "examples/mapping.yaml", "-o", "-").out, "decisions")
    assert "MONEY suppressed both sides a price identifies nobody" in decisions
    assert "LOCATION scored as one entity both sides The gold has LOCATION beside" in decisions
    assert "URL warning accepted presidio redacting a help link" in decisions


def test_the_templates_own_comments_are_no_reasons(cli):
    report_of(cli, SETTLED)
    cli("resolve --broaden CONTACT --gold-types-only")
    assert section(cli("report -o -").out, "decisions").count("none given") == 2


def test_models_on_different_gold_are_not_ranked(cli):
    scores = section(report_of(cli, SETTLED, SETTLED | {("SSN", "O"): 9}).out, "scores")
    assert "This is no ranking" in scores
    assert " 1 m1" not in scores


def test_a_binary_model_is_set_apart(cli):
    page = report_of(cli, SETTLED, {("EMAIL_ADDRESS", "PII"): 8, ("SSN", "PII"): 2, ("O", "O"): 5}).out
    assert "0.600 m2 binary only 1.000" in section(page, "scores")
    assert "m2" not in section(page, "entities")


@pytest.mark.parametrize("pairs", [{("O", "O"): 3}, {("SSN", "O"): 3}, {("PII", "EMAIL"): 3}, {("SSN", "PII"): 3}])
def test_bare_results_make_a_page_too(cli, pairs):
    result = report_of(cli, pairs)
    assert result.code == 0
    assert "m1" in section(result.out, "scores")
    cli("resolve --forget m1")
    assert "No model has been analysed yet" in cli("report -o -").out


def test_a_file_that_the_lockfile_lacks_is_mapped_in_memory(cli):
    report_of(cli, SETTLED)
    before = Path("mapping.yaml").read_bytes()
    result = cli("report", write_pairs("new.csv", SETTLED), "-o", "-")
    assert "2 new 0.750" in section(result.out, "scores")
    assert "mapped in memory" in result.err
    assert Path("mapping.yaml").read_bytes() == before


@pytest.mark.parametrize("output", ["mapping.yaml", "m1.csv", "absent/a.html"])
def test_a_wrong_output_is_refused_and_nothing_is_lost(cli, output):
    page = report_of(cli, SETTLED).out
    assert cli("report", "-o", output).code == 2
    assert cli("report m1.csv -o -").out == page


def test_with_nothing_analysed_it_says_so(cli):
    Path("mapping.yaml").write_text("version: 1\n")
    result = cli("report -o a.html")
    assert (result.code, "analyze" in result.err, Path("a.html").exists()) == (2, True, False)


def test_the_api_gives_the_same_page(cli):
    assert report_of(cli, SETTLED | {("SSN", "XQZ"): 1}).out == CanonicalMapper.load().render_html()


@pytest.mark.parametrize("command", ["report -o -", "diff mapping.yaml mapping.yaml", "export --table", "schema"])
def test_the_lockfile_is_enough_and_polars_stays_unloaded(cli, command):
    report_of(cli, SETTLED)
    Path("m1.csv").unlink()
    code = "import sys; from presidio_map.cli.main import run; sys.exit(run(sys.argv[1:]) or 'polars' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, *command.split()], capture_output=True).returncode == 0


@needs_shared
def test_four_real_models_fit_in_a_megabyte(cli):
    cli("analyze", *sorted((SHARED / "results").glob("*.parquet")))
    cli("resolve --auto")
    assert cli("report -o a.html").code == 0
    assert Path("a.html").stat().st_size < 1_000_000
