"""The command line and the API give the same result for each job, and take the same options."""

import ast
import inspect
import json
import logging
import re
import shutil
from pathlib import Path

import polars as pl
import pytest
from support import REPO, write_pairs

from presidio_map import CanonicalMapper, IncompleteMapping, InputError
from presidio_map.cli.main import COMMANDS, build_command
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.settings import Method

# For each command, the methods that do its job.
METHODS = {
    "run": ["run"],
    "review": ["review"],
    "redact": ["redact"],
    "compare": ["compare"],
    "perturb": ["perturb"],
    "analyze": ["analyze"],
    "issues": ["get_issues", "get_decisions"],
    "resolve": [
        "map",
        "broaden",
        "accept",
        "gold_types_only",
        "auto",
        "undo",
        "forget",
        "split",
        "credit",
        "freeze_gold",
    ],
    "export": ["export", "export_table"],
    "score": ["score"],
    "errors": ["errors"],
    "tune": ["tune"],
    "translate": ["translate"],
    "report": ["render_html"],
    "lookup": ["lookup", "presidio_configuration"],
    "taxonomy": ["taxonomy"],
    "diff": ["diff"],
    "schema": ["schema"],
}
# What a mapper has no need of: it holds its lockfile and results, and returns objects instead of printing and exiting.
OF_THE_SHELL = {"lockfile_path", "form", "fail_on", "verbose", "limit", "output", "browser"}
# Flags that the API spells otherwise.
RENAMED = {"suppress": "targets", "table": "export_table", "text_columns": "text_column"}


@pytest.fixture
def mapper(cli):
    """The same two models, analysed by the command line into mapping.yaml, and by the API in memory."""
    for name in ("presidio.csv", "spacy.csv"):
        shutil.copy(REPO / "examples" / name, name)
    cli("analyze presidio.csv spacy.csv")
    return CanonicalMapper().analyze("presidio.csv").analyze("spacy.csv")


@pytest.fixture
def settled(cli, mapper):
    cli("resolve --auto")
    return mapper.auto()


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_has_a_keyword_or_a_method(name):
    known = set(METHODS[name]) | OF_THE_SHELL | set(inspect.signature(ReadOptions).parameters)
    for method in METHODS[name]:
        known |= set(inspect.signature(getattr(CanonicalMapper, method)).parameters)
    if "counting" in known:
        known |= set(inspect.signature(Method).parameters)
    parameters = build_command().commands[name].params
    flags = {parameter.name for parameter in parameters if parameter.opts[0].startswith("-")}
    assert {RENAMED.get(flag, flag) for flag in flags} - known == set()


def test_analyze_and_resolve(cli, mapper):
    cli("resolve MONEY=O --model spacy")
    cli("resolve --broaden LOCATION --accept URL --reason stray --gold-types-only")
    mapper.map({"MONEY": "O"}, model="spacy").broaden("LOCATION").gold_types_only().accept("URL", "stray")
    mapper.save("api.yaml")
    assert Path("api.yaml").read_text() == Path("mapping.yaml").read_text()


def test_issues(cli, mapper):
    printed = cli("issues --model spacy --format json").json["issues"]
    expected = [
        (issue["type"], issue["labels"], [option["command"] for option in issue["options"]]) for issue in printed
    ]
    returned = mapper.get_issues("spacy")
    assert expected
    assert [
        (issue.type, issue.labels, [option.command for option in issue.resolution_options]) for issue in returned
    ] == expected


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("", {}),
        ("--match exact --level branch --by label", {"match": "exact", "level": "branch", "by": "label"}),
        ("--intervals --samples 100 --seed 3", {"intervals": True, "samples": 100, "seed": 3}),
        ("--baseline presidio --max-drop recall=0.01", {"baseline": "presidio", "max_drop": {"recall": 0.01}}),
    ],
)
def test_score(cli, settled, flags, keywords):
    assert cli(f"score {flags} --format json").json == as_json(settled.score(**keywords).to_dict())


@pytest.mark.parametrize("match", ["token", "exact"])
def test_errors(cli, settled, match):
    printed = cli(f"errors spacy.csv --match {match} --kind miss --context 2 --format json").json["errors"]
    assert printed
    assert settled.errors("spacy", match=match, kind="miss", context=2).to_dicts() == printed


def test_export(cli, settled):
    cli("export spacy.csv --level branch -o cli.csv")
    settled.export("api.csv", "spacy", level="branch")
    assert Path("api.csv").read_text() == Path("cli.csv").read_text()
    assert settled.get_mapped_results_dataframe("spacy", level="branch").write_csv() == Path("cli.csv").read_text()


def test_the_mapping_table(cli, settled):
    assert settled.mapping_table().to_dicts() == cli("export --table --to json").json["labels"]
    assert settled.export_table(to="sssom") == cli("export --table --to sssom").out
    query = settled.export_table(to="sql", model="spacy", dialect="duckdb", from_table="t")
    assert query == cli("export --table --to sql --model spacy --dialect duckdb --from t").out


def test_report(cli, settled):
    settled.save()
    assert settled.render_html() == cli("report -o -").out


def test_diff(cli, settled):
    shutil.copy("mapping.yaml", "old.yaml")
    cli("resolve --broaden PERSON")
    changes = settled.diff("mapping.yaml")
    assert changes.to_dict()["decisions"]
    assert as_json(changes.to_dict()) == cli("diff old.yaml mapping.yaml --format json").json
    assert changes.to_markdown() + "\n" == cli("diff old.yaml mapping.yaml --format markdown").out
    assert "No decision, mapping or score differs" in repr(settled.diff(settled))


def test_lookup_taxonomy_and_schema(cli):
    mapper = CanonicalMapper()
    assert as_json(mapper.lookup(["B-PER", "ZQX"])) == cli("lookup B-PER ZQX --format json").json
    assert as_json(mapper.taxonomy("SSN")) == cli("taxonomy SSN --format json").json
    assert as_json(mapper.schema()) == cli("schema").json


@pytest.mark.parametrize(
    ("command", "method"),
    [
        ("score", "score"),
        ("errors spacy.csv", "errors"),
        ("export --table", "mapping_table"),
        ("export spacy.csv -o -", "get_mapped_results_dataframe"),
    ],
)
def test_the_same_issues_block_both(cli, mapper, command, method):
    with pytest.raises(IncompleteMapping) as caught:
        getattr(mapper, method)()
    assert cli(command).code == 1
    assert all(issue.resolution_options[0].command for issue in caught.value.issues)


def test_one_rule_decides_what_blocks_a_model_that_says_only_pii(cli):
    write_pairs("m.csv", {("PERSON", "PII"): 3, ("TITLE", "PII"): 3})
    cli("analyze m.csv")
    blocking = [issue for issue in CanonicalMapper.load().get_issues("m") if issue.blocks]
    assert (cli("issues --model m").code, cli("score").code, blocking) == (0, 0, [])


@pytest.mark.parametrize(
    ("flags", "keywords", "flag", "keyword"),
    [
        ("--min-overlap 0.5", {"min_overlap": 0.5}, "--match overlap", 'match="overlap"'),
        ("--baseline spacy", {"baseline": "spacy"}, "--max-drop", "max_drop"),
        ("--by nothing", {"by": "nothing"}, "--by", "by"),
    ],
)
def test_an_error_names_the_callers_own_spelling(cli, settled, flags, keywords, flag, keyword):
    with pytest.raises(InputError) as caught:
        settled.score(**keywords)
    assert (keyword in str(caught.value), "--" in str(caught.value)) == (True, False)
    assert flag in cli(f"score {flags}").err


def test_no_message_below_the_shells_spells_a_flag_by_hand():

    in_the_json = {"--fail-under", "--fail-over", "--max-drop", "--no-new-leaks"}  # a gate's `option`
    declared = {"--from", "--text-column", "--repeats/--no-repeats"}
    spelled = []
    for file in (REPO / "presidio_map").rglob("*.py"):
        if file.relative_to(REPO).parts[1] in ("cli", "render"):
            continue
        tree = ast.parse(file.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings]
        texts = [node for node in texts if node.value not in in_the_json | declared]
        spelled += [
            f"{file.name}:{node.lineno}" for node in texts if re.search(r"(?<![\w\]-])--[a-z]{2}", str(node.value))
        ]
    assert spelled == []


@pytest.mark.parametrize("opened", [str, pl.scan_csv])
def test_a_file_that_is_overwritten_after_analyze_is_counted_again(cli, caplog, opened):
    write_pairs("m.csv", {("SSN", "SSN"): 3, ("SSN", "O"): 1})
    mapper = CanonicalMapper().analyze(opened("m.csv"), "m")
    write_pairs("m.csv", {("SSN", "SSN"): 1, ("SSN", "O"): 3})
    with caplog.at_level(logging.WARNING):
        scores = mapper.score(match="exact")["m"]
    assert (scores.recall, scores.detection_recall, "differ" in caplog.text) == (0.25, 0.25, True)
