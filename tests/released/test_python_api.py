"""The names, parameters, results and errors of the release's Python API."""

import json
import logging
from inspect import Parameter, signature
from pathlib import Path

import polars as pl
import pytest

import presidio_map
from presidio_map import CanonicalMapper, IncompleteMapping, InputError, PresidioMapError

FIGURES = ("tp", "fp", "fn", "precision", "recall", "f")


class Released:
    """The signatures of CanonicalMapper's methods. The keywords that `analyze` reads with are in READINGS."""

    def __init__(self, *, extend=()): ...
    @classmethod
    def load(cls, path="mapping.yaml"): ...
    def save(self, path=None): ...
    def analyze(
        self,
        results,
        model=None,
        *,
        relock=False,
        upgrade=False,
        locked=False,
        depth=None,
        scheme=None,
        gold_scheme=None,
        fuzzy_threshold=None,
    ): ...
    def map(self, targets, *, model=None, in_gold=False): ...
    def broaden(self, *branches): ...
    def accept(self, label, reason, *, model=None): ...
    def gold_types_only(self, enabled=True): ...
    def auto(self): ...
    def undo(self, label, *, model=None, in_gold=False): ...
    def forget(self, model): ...
    def get_issues(self, model=None): ...
    def get_mapping(self, entity=None, *, model=None, in_gold=False): ...
    def get_mapped_results_dataframe(self, model=None, *, level="detailed", keep_tags=False): ...
    def score(
        self,
        model=(),
        *,
        auto=False,
        match="token",
        level="detailed",
        beta=1.0,
        min_overlap=None,
        strict_tags=False,
        merge_adjacent=False,
        min_score=None,
        by=(),
        intervals=False,
        samples=1000,
        seed=0,
        fail_under=(),
        baseline=None,
        max_drop=(),
    ): ...
    def render_html(self): ...


METHODS = ["__init__", *(name for name in vars(Released) if not name.startswith("_"))]

# Each file has two hits for every miss, once it is read with these keywords.
READINGS = {
    "odd.csv": {
        "sentence_column": "c1",
        "token_column": "c2",
        "annotation_column": "c3",
        "prediction_column": "c4",
        "score_column": "c5",
        "gold_ids": "gold-ids.json",
        "prediction_ids": Path("model-ids.json"),
        "quoting": "none",
        "encoding": "cp1252",
    },
    "counts.csv": {"count_column": "c1", "quoting": "csv"},
    "book.xlsx": {"sheet": "Final"},
    "odd-spans.jsonl": {"gold": "odd-gold.jsonl", "text_column": "k2", "label_key": "k1", "offsets": "utf16"},
    "studio.json": {"annotator": "2"},
}


def assert_takes_the_same_calls(function, released):
    now = signature(function).parameters
    before = signature(released).parameters
    for position, (name, old) in enumerate(before.items()):
        assert name in now
        assert now[name].default == old.default or old.default is Parameter.empty, name
        if old.kind is Parameter.KEYWORD_ONLY:
            assert now[name].kind in (Parameter.KEYWORD_ONLY, Parameter.POSITIONAL_OR_KEYWORD), name
        else:
            assert now[name].kind is old.kind, name
            assert list(now).index(name) == position, name
    for name in now.keys() - before.keys():
        is_variadic = now[name].kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        assert is_variadic or now[name].default is not Parameter.empty, name


def assert_attributes(result, plain, names):
    for name in names:
        assert getattr(result, name) == plain[name], name


def blocking(mapper, model=None):
    return {(issue.type.value, *issue.labels) for issue in mapper.get_issues(model) if issue.blocks}


@pytest.fixture
def settled(project):
    return CanonicalMapper.load()


@pytest.fixture
def unsettled(project):
    return CanonicalMapper.load(project / "open.yaml")


def test_the_public_names():
    assert {"CanonicalMapper", "IncompleteMapping", "InputError", "PresidioMapError"} <= set(presidio_map.__all__)
    assert isinstance(presidio_map.__version__, str)


@pytest.mark.parametrize("name", METHODS)
def test_a_method_takes_the_same_calls(name):
    assert_takes_the_same_calls(getattr(CanonicalMapper, name), getattr(Released, name))


@pytest.mark.parametrize("file", READINGS)
def test_analyze_reads_with_keywords(file, project):
    if file.endswith(".xlsx"):
        pytest.importorskip("fastexcel")
    mapper = CanonicalMapper().analyze(file, "one", **READINGS[file])
    scores = mapper.score(match="token" if file == "counts.csv" else "exact")["one"]
    assert scores.precision == 1
    assert scores.recall == pytest.approx(2 / 3)


@pytest.mark.parametrize(("offsets", "start"), [("codepoints", 5), ("utf16", 7), ("utf8", 12), ("graphemes", 3)])
def test_each_unit_of_offsets(offsets, start, project):
    spans = [{"start": start, "end": start + 4, "label": "FIRST_NAME"}]
    record = {"id": 1, "text": "\U0001f44b\U0001f3fde\u0301 Orla said so", "gold": spans, "predicted": spans}
    Path("units.jsonl").write_text(json.dumps(record) + "\n")
    rows = CanonicalMapper().analyze("units.jsonl", offsets=offsets).get_mapped_results_dataframe()
    assert rows.filter(pl.col("annotation") != "O")["token"].to_list() == ["Orla"]


def test_analyze_refuses_an_unknown_keyword(project):
    with pytest.raises(TypeError):
        CanonicalMapper().analyze("plain.csv", nonsense=1)


def test_analyze_takes_a_depth_and_relocks(settled):
    assert settled.analyze("plain.csv", relock=True, depth=2, upgrade=True) is settled
    assert settled.get_mapping("EMAIL_ADDRESS", in_gold=True) == "CONTACT"


def test_analyze_takes_schemes_from_an_extension(project):
    mapper = CanonicalMapper(extend=["team/entities.yaml"])
    mapper.analyze(Path("schemes.csv"), scheme="our-hr", gold_scheme="our-hr", fuzzy_threshold=0.9)
    assert mapper.get_mapping() == {"N1": "NAME", "N2": "NAME"}


def test_analyze_locked_raises_only_on_a_change(settled):
    settled.analyze("alpha.csv", locked=True)
    with pytest.raises(PresidioMapError) as caught:
        settled.analyze("alpha.csv", "other", locked=True)
    assert not isinstance(caught.value, InputError)


def test_unnamed_frames_are_numbered(project):
    frame = pl.read_csv("plain.csv")
    scores = CanonicalMapper().analyze(frame).analyze(frame).score()
    assert {model.model for model in scores} == {"model-1", "model-2"}


@pytest.mark.parametrize("library", ["polars", "pandas"])
def test_rows_come_back_in_the_kind_of_frame_that_came_in(library, project):
    frame = pytest.importorskip(library).read_csv("plain.csv")
    rows = CanonicalMapper().analyze(frame).get_mapped_results_dataframe(level="binary")
    assert type(rows) is type(frame)
    assert list(rows["annotation"]) == ["O", "PII", "PII", "O", "PII"]
    assert list(rows["prediction"]) == ["O", "PII", "O", "O", "PII"]
    assert list(rows["original_annotation"]) == list(frame["annotation"])
    assert list(rows["original_prediction"]) == list(frame["prediction"])


def test_rows_keep_their_tags_on_request(settled):
    rows = settled.get_mapped_results_dataframe("beta", level="branch", keep_tags=True)
    assert rows["prediction"].to_list()[8:10] == ["B-PERSON", "I-PERSON"]


def test_decisions_return_the_mapper_and_take_effect(unsettled):
    mapper = unsettled
    assert mapper.map({"ZZQX": "PHONE_NUMBER", "ORG": None}, model="beta") is mapper
    assert mapper.broaden("LOCATION", ["CONTACT"]) is mapper
    assert blocking(mapper) == {("PREDICTION_ONLY", "URL")}
    assert mapper.get_mapping(model="beta")["ZZQX"] == "CONTACT"
    assert mapper.get_mapping("ORG", model="beta") is None

    assert mapper.accept(["URL"], "a false alarm", model="alpha") is mapper
    assert blocking(mapper) == set()
    assert mapper.undo("URL", model="alpha") is mapper
    assert blocking(mapper) == {("PREDICTION_ONLY", "URL")}

    assert mapper.gold_types_only() is mapper
    assert blocking(mapper) == set()
    assert blocking(mapper.gold_types_only(False)) == {("PREDICTION_ONLY", "URL")}
    assert mapper.auto() is mapper
    assert blocking(mapper) == set()

    assert mapper.forget("alpha") is mapper
    assert [model.model for model in mapper.score()] == ["beta"]


def test_a_decision_for_the_gold_alone(settled):
    settled.map({"EMAIL_ADDRESS": None}, in_gold=True)
    assert settled.get_mapping("EMAIL_ADDRESS", in_gold=True) is None
    settled.undo("EMAIL_ADDRESS", in_gold=True)
    assert settled.get_mapping("EMAIL_ADDRESS", in_gold=True) == "EMAIL_ADDRESS"


def test_nothing_is_written_until_save(project):
    lockfile = project / "mapping.yaml"
    lockfile.unlink()
    mapper = CanonicalMapper().analyze("plain.csv")
    assert not lockfile.exists()
    mapper.save()
    assert CanonicalMapper.load(lockfile).score()["plain"].tp == 2


def test_remarks_go_to_the_logger(project, caplog):
    with caplog.at_level(logging.INFO, logger="presidio_map"):
        CanonicalMapper().analyze("plain.csv")
    assert "presidio_map" in {record.name.split(".")[0] for record in caplog.records}


def test_render_html(settled):
    page = settled.render_html()
    assert isinstance(page, str)
    assert "<html" in page
    assert "alpha" in page._repr_html_()


def test_an_issue_and_its_options(unsettled):
    issues = unsettled.get_issues("beta")
    assert isinstance(issues, list)
    issue = issues[0]
    assert issue.type == issue.type.value == issue.type.name == "UNRESOLVED"
    assert issue.severity == issue.severity.value == "error"
    assert issue.model == "beta"
    assert issue.labels == ["ZZQX"]
    assert issue.tokens == 4
    assert issue.entity is None
    assert issue.is_gold is False
    assert issue.blocks is True
    assert isinstance(issue.message, str)
    assert all(isinstance(option.description, str) for option in issue.resolution_options)
    commands = [option.command for option in issue.resolution_options if option.command]
    assert commands
    assert all(line.startswith("presidio-map ") and "open.yaml" in line for line in commands)


def test_the_issue_types_and_severities(unsettled):
    issue = unsettled.get_issues()[0]
    severities = {it.name: it.value for it in type(issue.severity)}
    assert severities.items() >= {"ERROR": "error", "WARNING": "warning", "INFO": "info"}.items()
    assert {it.name for it in type(issue.type) if it.value == it.name} >= {
        "UNRESOLVED",
        "SUPPRESSED_GOLD",
        "GOLD_MISMATCH",
        "COLLISION_AMBIGUOUS",
        "COLLISION_CROSS_BRANCH",
        "COLLISION_SIBLING",
        "PREDICTION_ONLY",
        "GUESSED",
        "UNMAPPED",
        "COLLISION_TRIVIAL",
        "DATASET_ONLY",
    }


def test_scores(settled):
    scores = settled.score()
    assert [model.model for model in scores.models] == ["alpha", "beta"]
    assert list(scores) == scores.models
    assert scores["beta"] == scores.models[1]
    assert scores.signature == scores.to_dict()["signature"]
    assert scores.failed is None
    assert scores.gates == []
    assert scores.baseline is None
    assert "alpha" in repr(scores)
    assert "alpha" in scores._repr_html_()
    with pytest.raises(KeyError):
        scores["absent"]


def test_what_was_not_asked_for_is_none(settled):
    model = settled.score("alpha")["alpha"]
    for name in ("intervals", "stray_spans", "labels", "slices", "documents", "against_best"):
        assert getattr(model, name) is None, name


def test_a_model_s_attributes_are_its_json(settled):
    scores = settled.score(match="exact", by=["label", "document", "channel"], intervals=True, samples=100, seed=3)
    model = scores["beta"]
    plain = scores.to_dict()["models"][1]
    assert_attributes(model, plain, FIGURES)
    assert_attributes(model, plain, ["model", "level", "macro_f", "covered", "ignored", "detection_recall"])
    assert_attributes(model, plain, ["f_by_level", "stray_spans"])
    assert model.level.value == "detailed"
    assert_attributes(model.entities["NAME"], plain["entities"]["NAME"], FIGURES)
    assert_attributes(model.slices["channel"]["web"], plain["slices"]["channel"]["web"], FIGURES)
    assert_attributes(model.labels["CITY"], plain["labels"]["CITY"], ["entity", "tp", "fn", "recall"])
    assert_attributes(model.documents, plain["documents"], ["total", "with_gold", "leaking", "share"])
    assert_attributes(model.against_best, plain["against_best"], ["model", "difference", "p_value", "significant"])
    for interval, pair in [
        (model.intervals["f"], plain["intervals"]["f"]),
        (model.entities["NAME"].intervals["recall"], plain["entities"]["NAME"]["intervals"]["recall"]),
        (model.against_best.interval, plain["against_best"]["interval"]),
    ]:
        assert [interval.low, interval.high] == list(interval) == pair


def test_score_s_keywords_become_its_settings(unsettled, holds):
    settings = {
        "match": "overlap",
        "level": "branch",
        "beta": 2,
        "min_overlap": 0.6,
        "strict_tags": True,
        "merge_adjacent": True,
        "min_score": 0.5,
        "samples": 100,
        "seed": 3,
    }
    scores = unsettled.score(["alpha"], auto=True, intervals=True, **settings)
    holds(scores.to_dict()["settings"], settings)


@pytest.mark.parametrize("floor", [{"NAME.recall": 0.99}, ["NAME.recall=0.99"], "NAME.recall=0.99"])
def test_a_failed_gate_raises_nothing(floor, settled):
    scores = settled.score("alpha", fail_under=floor)
    assert isinstance(scores.failed, str)
    assert [(gate.figure, gate.bound, gate.passed) for gate in scores.gates] == [("NAME.recall", 0.99, False)]


def test_a_gate_against_a_baseline(settled):
    scores = settled.score("beta", baseline="alpha", max_drop={"recall": 0.9})
    (gate,) = scores.gates
    assert scores.baseline.model == "alpha"
    assert gate.baseline == scores.baseline.recall
    assert gate.value == scores["beta"].recall
    assert gate.passed is True
    assert_attributes(gate, scores.to_dict()["gates"][0], ["model", "option", "figure", "bound", "message"])


@pytest.mark.parametrize("method", ["score", "get_mapping", "get_mapped_results_dataframe"])
def test_open_issues_raise_incomplete_mapping(method, unsettled):
    with pytest.raises(IncompleteMapping) as caught:
        getattr(unsettled, method)(model="beta")
    assert ["ZZQX"] in [issue.labels for issue in caught.value.issues]
    assert IncompleteMapping(issues=caught.value.issues).issues == caught.value.issues


def test_a_wrong_call_raises_and_changes_nothing(settled):
    before = settled.get_mapping()
    with pytest.raises(InputError):
        settled.map({"PER": None, "URL": "ZZQX_QQ"})
    with pytest.raises(InputError):
        settled.score(level="nonsense")
    assert settled.get_mapping() == before


def test_an_input_error_has_its_place(project):
    Path("wrong.yaml").write_text("version: 1\nnonsense: 1\n")
    with pytest.raises(InputError) as caught:
        CanonicalMapper.load("wrong.yaml")
    assert caught.value.file.endswith("wrong.yaml")
    assert caught.value.line == 2
    assert isinstance(caught.value.cause, str)
    assert isinstance(caught.value.fix, str)


def test_the_error_classes():
    assert issubclass(PresidioMapError, Exception)
    assert issubclass(IncompleteMapping, PresidioMapError)
    assert issubclass(InputError, PresidioMapError)
    assert issubclass(InputError, ValueError)
    assert_takes_the_same_calls(InputError, lambda cause, fix="", *, file=None, line=None: None)
    assert_takes_the_same_calls(IncompleteMapping, lambda issues: None)
    error = InputError("why", "how", file=Path("a.csv"), line=3)
    assert (error.cause, error.fix, error.file, error.line) == ("why", "how", "a.csv", 3)
