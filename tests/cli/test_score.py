import csv
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import SHARED, needs_shared, write_pairs

FORMATS = ["text", "json", "csv", "markdown", "github", "junit"]


def run_with(path, names, ssns=10):
    """A model that finds so many of 100 names and of 10 SSNs."""
    pairs = {("NAME", "NAME"): names, ("NAME", "O"): 100 - names, ("SSN", "SSN"): ssns, ("SSN", "O"): 10 - ssns}
    return write_pairs(path, pairs)


@pytest.fixture
def locked(cli):
    assert cli("analyze", run_with("old.csv", 90), run_with("wide.csv", 95, 0)).code == 0
    return cli


def test_models_are_ranked_in_the_promised_json(locked):
    found = locked("score --format json").json
    assert (found["schema_version"], found["failed"]) == (1, None)
    assert [(model["model"], model["tp"], model["covered"]) for model in found["models"]] == [
        ("old", 100, 2),
        ("wide", 95, 1),
    ]
    assert found["models"][1]["entities"]["SSN"] == {"tp": 0, "fp": 0, "fn": 10, "precision": None, "recall": 0, "f": 0}
    assert [model["model"] for model in locked("score --model wide --format json").json["models"]] == ["wide"]


def test_token_scores_need_no_data_file_and_no_polars(locked):
    Path("old.csv").unlink()
    code = "import sys; from presidio_map.cli.main import run; print(run(['score', '--by', 'label']), *sys.modules)"
    last = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.splitlines()[-1].split()
    assert last[0] == "0" and not {"polars", "numpy"} & {*last}
    assert locked("score --match exact").code == 2


def test_a_named_file_is_counted_afresh_and_nothing_is_written(locked):
    before = Path("mapping.yaml").read_bytes()
    result = locked("score", run_with("old.csv", 10), "--fail-under", "recall=0.5")
    assert result.code == 1 and "differ from the lockfile's" in result.err
    assert Path("mapping.yaml").read_bytes() == before


def test_auto_needs_no_lockfile_and_says_what_it_decided(cli):
    write_pairs("a.csv", {("NAME", "NAME"): 1, ("O", "URL"): 1})
    assert "Add --auto" in cli("score a.csv").err
    result = cli("score --auto - --format json", stdin=Path("a.csv").read_text())
    assert (result.code, result.json["models"][0]["ignored"]) == (0, 1)
    assert "it drops URL" in result.err and not Path("mapping.yaml").exists()


@pytest.mark.parametrize("form", FORMATS)
def test_open_issues_give_no_figures_and_say_what_to_run(cli, form):
    cli("analyze", write_pairs("a.csv", {("NAME", "NAME"): 1, ("O", "ZZQ"): 1}))
    result = cli(f"score --format {form}")
    assert result.code == 1 and "presidio-map resolve" in result.err and "recall" not in result.out
    assert ("UNRESOLVED" in result.out) == (form not in ("text", "csv"))
    if form == "json":
        assert (result.json["failed"], result.json["models"]) == ("1 error open", [])


@pytest.mark.parametrize("form", FORMATS)
def test_other_gold_is_not_ranked(locked, form):
    other = write_pairs("other.csv", {("NAME", "NAME"): 7, ("SSN", "O"): 10})
    result = locked("score", "old.csv", other, "--format", form)
    assert result.code == 1 and "NAME 7 against 100" in " ".join((result.out + result.err).split())
    assert "0.9" not in result.out


@pytest.mark.parametrize(
    ("gate", "failed"),
    [
        ("NAME.recall=0.9", None),
        ("covered=1", None),
        ("NAME.recall=0.91", "old: NAME.recall is 0.900, below the floor of 0.91"),
        ("recall=0.864", "wide: recall is 0.8636, below the floor of 0.864"),
        ("ssn.recall=1", "wide: SSN.recall is 0.000, below the floor of 1"),
        ("SSN.precision=0", "wide: SSN.precision is null, so it can't meet the floor of 0"),
    ],
)
def test_floors(locked, gate, failed):
    result = locked(f"score --fail-under {gate} --format json")
    assert (result.code, result.json["failed"]) == (int(bool(failed)), failed)


@pytest.mark.parametrize(("names", "code"), [(95, 0), (89, 0), (88, 1)])
def test_a_new_run_is_held_to_its_own_stored_counts(locked, names, code):
    result = locked("score", run_with("old.csv", names), "--baseline", "old", "--max-drop", "NAME.recall=0.01")
    assert result.code == code and "against 0.900 for the baseline old" in result.out


def test_the_baseline_is_scored_under_todays_decisions(locked):
    gate = "score --model wide --baseline old --max-drop recall=0"
    assert locked(gate).code == 1
    locked("resolve --suppress SSN --in-gold")
    locked("resolve --gold-types-only")
    assert locked(gate).code == 0


def test_a_span_baseline_needs_the_file_that_was_analysed(locked):
    gate = "--match exact --baseline old --max-drop recall=0.01"
    assert locked(f"score {run_with('new.csv', 80)} {gate}").code == 1
    result = locked(f"score {run_with('old.csv', 80)} {gate}")
    assert result.code == 2 and "has changed since it was analysed" in result.err


def test_a_baseline_on_other_gold_fails(locked):
    other = write_pairs("old.csv", {("NAME", "NAME"): 7, ("SSN", "SSN"): 10})
    result = locked(f"score {other} --baseline old --max-drop recall=0.5 --format json")
    assert result.code == 1 and "the gold of the baseline old differs" in result.json["failed"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--fail-under recall", "FIGURE=NUMBER"),
        ("--fail-under recall=nan", "FIGURE=NUMBER"),
        ("--fail-under recall=90", "from 0 to 1"),
        ("--fail-under accuracy=0.5", "not a figure"),
        ("--fail-under SSN.macro_f=0.5", "not a figure of an entity"),
        ("--fail-under ZZQ.recall=0.5", "not an entity"),
        ("--fail-under URL.recall=0.5", "Those are: NAME, SSN"),
        ("--fail-under SSN.recall=0.5 --level branch", "scored as part of GOVERNMENT_ID"),
        ("--max-drop recall=0.1", "--baseline"),
        ("--baseline old", "--max-drop"),
        ("--baseline nobody --max-drop f=0", "no model named"),
        ("--model nobody", "no model named"),
        ("--beta 0", "--beta"),
        ("--min-overlap 0.5", "--match overlap"),
        ("--match overlap --min-overlap 2", "from 0 to 1"),
        ("--merge-adjacent", "--match exact"),
        ("--by language", "no column `language`"),
        ("--intervals --samples 5", "--samples"),
        ("--token-column word", "none is named"),
    ],
)
def test_a_wrong_call_gets_its_reason(locked, arguments, reason):
    result = locked(f"score {arguments}")
    assert (result.code, result.out) == (2, "") and reason in result.err


def test_counts_alone_give_token_scores_and_no_span_scores(cli):
    Path("a.csv").write_text("annotation,prediction,n\nNAME,NAME,3\nNAME,O,1\n")
    cli("analyze a.csv --count-column n")
    assert cli("score a.csv --format json").json["models"][0]["recall"] == 0.75
    for command in ("score --match exact", "errors a.csv"):
        result = cli(command)
        assert result.code == 2 and "holds counts alone" in result.err


def test_a_failed_gate_reaches_every_ci_format(locked):
    def output(form):
        result = locked(f"score --fail-under recall=0.9 --format {form}")
        assert result.code == 1 and "wide: recall is 0.864" in result.err
        return result.out

    assert "::error title=--fail-under recall::wide: recall is 0.864, below the floor of 0.9" in output("github")
    assert "- **FAILED** wide: recall is 0.864" in output("markdown")
    assert [case.get("classname") for case in ElementTree.fromstring(output("junit")).iterfind(".//*[failure]")] == [
        "wide"
    ]
    assert [row["model"] for row in csv.DictReader(output("csv").splitlines())] == ["old", "wide"]


def test_csv_has_a_row_for_each_part_and_no_formula(cli):
    Path("a.csv").write_text("sentence_id,annotation,prediction,source\n1,NAME,NAME,=1+1\n2,NAME,O,web\n")
    out = cli("score --auto a.csv --by entity --by source --by document --intervals --format csv").out
    rows = [*csv.DictReader(out.splitlines())]
    assert [(row["by"], row["value"], row["recall"]) for row in rows] == [
        ("", "", "0.5"),
        ("entity", "NAME", "0.5"),
        ("source", "'=1+1", "1.0"),
        ("source", "web", "0.0"),
    ]
    assert (rows[0]["recall_low"][:6], rows[0]["documents_share"]) == ("0.0945", "0.5")


def test_every_table_fits_80_columns_with_long_names_and_shows_no_token(cli):
    names = [f"[bold]organisation-with-a-long-name.model-v{number}" for number in range(4)]
    files = [run_with(f"{name}.csv", 90 + number) for number, name in enumerate(names)]
    out = cli("score", "--auto", *files, "--intervals", "--by", "label", "--by", "document", "--by", "sentence_id").out
    assert max(map(len, out.splitlines())) <= 80
    assert all(name in out for name in names) and "secret" not in out


@needs_shared
def test_real_results_show_that_the_leader_covers_little(cli):
    files = sorted((SHARED / "results").glob("*.parquet"))
    models = cli("score", "--auto", *files, "--format", "json").json["models"]
    assert [(model["model"], round(model["f"], 3), model["covered"]) for model in models] == [
        ("synth.bert-ner", 0.495, 3),
        ("synth.presidio", 0.451, 11),
        ("synth.spacy-lg", 0.385, 5),
        ("synth.spacy-sm", 0.320, 5),
    ]
    assert "synth.presidio leads on macro F1" in " ".join(cli("score", "--auto", *files).out.split())


@pytest.mark.parametrize(
    ("gate", "failed"),
    [
        ("--fail-over fn=15", None),
        ("--fail-over SSN.fn=0", "wide: SSN.fn is 10, above the ceiling of 0"),
        ("--baseline wide --max-drop fn=0", None),
        (
            "--baseline old --max-drop fn=0",
            "wide: fn is 15 against 10 for the baseline old, a rise of 5, past the limit of 0",
        ),
        ("--fail-under label:SSN.recall=1", "wide: label:SSN.recall is 0.000, below the floor of 1"),
    ],
)
def test_gates_know_which_way_is_better(locked, gate, failed):
    result = locked(f"score {gate} --format json")
    assert (result.code, result.json["failed"]) == (int(bool(failed)), failed)


@pytest.mark.parametrize(
    ("gate", "advice"),
    [
        ("--fail-under fn=1", "--fail-over"),
        ("--fail-under SSN.fp=0", "--fail-over"),
        ("--fail-under ignored=0", "--fail-over"),
        ("--fail-over recall=0.5", "--fail-under"),
    ],
)
def test_a_gate_that_points_the_wrong_way_is_refused(locked, gate, advice):
    result = locked(f"score {gate}")
    assert result.code == 2 and f"with {advice}" in result.err


def test_flooding_the_text_with_a_dropped_label_fails_detection_precision(cli):
    write_pairs("flood.csv", {("NAME", "NAME"): 5, ("O", "URL"): 15})
    result = cli("score --auto flood.csv --intervals --fail-under detection_precision=0.5 --format json")
    (model,) = result.json["models"]
    assert (model["precision"], model["detection_recall"], model["detection_precision"]) == (1, 1, 0.25)
    assert result.code == 1 and model["intervals"]["detection_precision"][1] < 0.5
    assert "detection precision" in cli("score --auto flood.csv").out


@pytest.mark.parametrize(("figure", "order"), [("fn", ["a", "b"]), ("fp", ["b", "a"]), ("precision", ["b", "a"])])
def test_rank_by_another_figure(cli, figure, order):
    write_pairs("a.csv", {("NAME", "NAME"): 9, ("O", "NAME"): 2})
    write_pairs("b.csv", {("NAME", "NAME"): 1, ("NAME", "O"): 8, ("O", "O"): 2})
    found = cli(f"score --auto a.csv b.csv --rank-by {figure} --intervals --format json").json
    assert [model["model"] for model in found["models"]] == order
    assert found["models"][1]["against_best"]["figure"] == figure


@pytest.mark.parametrize("form", FORMATS)
def test_gold_with_the_same_counts_in_other_places_gets_a_warning(cli, form):
    write_pairs("a.csv", {("NAME", "NAME"): 1, ("O", "O"): 1})
    write_pairs("b.csv", {("O", "O"): 1, ("NAME", "NAME"): 1})
    (warning,) = cli("score --auto a.csv b.csv --format json").json["warnings"]
    result = cli(f"score --auto a.csv b.csv --format {form}")
    assert result.code == 0
    assert warning[:40] in " ".join((result.err if form == "csv" else result.out).split())
    assert (warning in result.err) == (form != "text")


def test_github_gets_no_more_errors_than_it_shows(locked):
    gates = " ".join(f"--fail-under tp={200 + number}" for number in range(6))
    errors = [line for line in locked(f"score {gates} --format github").out.splitlines() if line.startswith("::error")]
    assert len(errors) == 10 and "3 more gates failed" in errors[-1]


@needs_shared
def test_a_label_wider_than_its_entity_is_noted_beside_the_scores(cli):
    folder = SHARED / "results"
    files = [folder / "synth.privacy-filter.jsonl", "--gold", folder / "synth.presidio.spans.jsonl"]
    found = cli("score", "--auto", *files, "--format", "json").json
    assert any("account_number" in warning for warning in found["warnings"])
