"""The real engines against `export`, row for row."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import duckdb
import polars as pl
import pytest

from presidio_map import CanonicalMapper, InputError

HOSTILE = ["a'b; c", "back\\slash\\", 'say "x"', "${env:HOME}", "{x} %s ?", "é\n😀\x1b", "--", "`"]
ROWS = [
    ("B-FIRST_NAME", "B-PER"),
    ("I-FIRST_NAME", " I-PER "),
    ("I- FIRST_NAME", "\tI-PER\r\xa0"),
    ("E-MAIL", "B-MAIL"),
    ("B-PIN", "B-PER"),
    ("-100", "B-SEEN_ONLY_UNDER_A_MASK"),
    ("O", "B-URL"),
    ("O", None),
    ("o", ""),
    ("B-PIN", "None"),
    ("O", "NaN"),
    *(("B-SSN", f"B-{label}") for label in HOSTILE),
]
DECISIONS = dict.fromkeys(HOSTILE, "SSN") | {"MAIL": "EMAIL"}
NAMES = ["row", "annotation", "prediction", "token"]


class DuckDB:
    name = "duckdb"

    def __init__(self):
        self.connection = duckdb.connect(config={"autoinstall_known_extensions": False})
        self.sql = self.connection.sql

    def load(self, path):
        frame = self.connection.read_parquet(str(path))
        frame.create_view("my results")
        return frame

    def rows(self, frame):
        return [dict(zip(frame.columns, row, strict=True)) for row in frame.order("row").fetchall()]


class Spark:
    name = "spark"

    def __init__(self, folder):
        from pyspark.sql import SparkSession

        os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost", PYSPARK_PYTHON=sys.executable)
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.sql.shuffle.partitions": "2",
            "spark.sql.warehouse.dir": str(folder),
        }
        self.connection = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
        self.sql = self.connection.sql

    def load(self, path):
        frame = self.connection.read.parquet(str(Path(path).resolve()))
        frame.createOrReplaceTempView("`my results`")
        return frame

    def rows(self, frame):
        return [row.asDict() for row in frame.orderBy("row").collect()]


@pytest.fixture(scope="module", params=["duckdb", pytest.param("spark", marks=pytest.mark.xdist_group("spark"))])
def engine(request, tmp_path_factory):
    if request.param == "spark" and not (importlib.util.find_spec("pyspark") and shutil.which("java")):
        assert not os.environ.get("PRESIDIO_MAP_TEST_ALL"), "Spark or Java is missing"
        pytest.skip("Spark is absent: it needs the `spark` extra and Java 17")
    made = DuckDB() if request.param == "duckdb" else Spark(tmp_path_factory.mktemp("spark"))
    yield made
    if request.param == "duckdb":
        made.connection.close()
    else:
        made.connection.stop()


def write(path, rows, names=NAMES):
    pl.DataFrame([(number, *row, "secret") for number, row in enumerate(rows)], names, orient="row").write_parquet(path)
    return path


@pytest.fixture
def exported(cli):
    mapper = CanonicalMapper().analyze(write("m.parquet", ROWS)).map(DECISIONS).map({"PIN": None}, in_gold=True)
    mapper.analyze("m.parquet")  # `--` means "nothing" until a decision makes it a label
    mapper.auto().save()
    assert cli("export m.parquet -o out.parquet").code == 0
    return pl.read_parquet("out.parquet")


def query(cli, engine, *more):
    return cli("export", "--table", "--to", "sql", "--dialect", engine.name, "--from", "my results", *more).out


def test_a_frame_stays_in_its_engine_and_maps_as_export_does(engine, exported):
    frame = engine.load("m.parquet")
    mapped = CanonicalMapper.load().analyze(frame, "m").get_mapped_results_dataframe()
    assert (type(mapped), list(mapped.columns)) == (type(frame), exported.columns)
    assert engine.rows(mapped) == exported.to_dicts()


def test_a_lazy_frame_stays_lazy(exported):
    mapped = CanonicalMapper.load().analyze(pl.scan_parquet("m.parquet"), "m").get_mapped_results_dataframe()
    assert isinstance(mapped, pl.LazyFrame) and mapped.collect().equals(exported)


def test_the_query_gives_what_export_gives(cli, engine, exported):
    engine.load("m.parquet")
    assert engine.rows(engine.sql(query(cli, engine, "--model", "m"))) == exported.to_dicts()


@pytest.mark.parametrize("row", [("O", "B-NEW"), ("NEW", "O"), ("O", "E-MAIL"), ("B-O", "O"), ("X", "O")])
def test_an_unknown_label_fails_the_query(cli, engine, exported, row):
    engine.load(write("new.parquet", [*ROWS, row]))
    with pytest.raises(Exception, match="has an unknown label"):
        engine.rows(engine.sql(query(cli, engine)))


def test_class_ids_other_column_names_and_levels(cli, engine):
    Path("ids.txt").write_text("O\nB-EMAIL\nB-SSN\n")
    write("ids.parquet", [(1, "EMAIL_B"), (2, "EMAIL_I"), (-100, "O"), (0, "O")], ["row", "my.gold", "guess", "token"])
    options = {"annotation_column": "my.gold", "prediction_column": "guess", "gold_ids": "ids.txt"}
    CanonicalMapper().analyze("ids.parquet", **options).save()
    cli("export ids.parquet -o out.parquet --level branch")
    expected = pl.read_parquet("out.parquet").to_dicts()
    assert [row["annotation"] for row in expected] == ["CONTACT", "GOVERNMENT_ID", "O", "O"]
    mapper = CanonicalMapper().analyze(engine.load("ids.parquet"), **options)
    assert engine.rows(engine.sql(query(cli, engine, "--level", "branch"))) == expected
    assert engine.rows(mapper.get_mapped_results_dataframe(level="branch")) == expected


def test_a_credited_label_becomes_the_gold_s_entity_on_its_rows(cli, engine):
    gold = ["B-IBAN", "B-SSN", "B-EMAIL", "O", "-100"]
    write("m.parquet", [(label, "B-account_number") for label in gold])
    CanonicalMapper().analyze("m.parquet", scheme="openai").credit("account_number").auto().save()
    cli("export m.parquet -o out.parquet")
    exported = pl.read_parquet("out.parquet")
    assert exported["prediction"].to_list() == ["FINANCIAL", "SSN", "FINANCIAL", "FINANCIAL", "O"]
    cli("export m.parquet -o tagged.parquet --keep-tags")
    assert pl.read_parquet("tagged.parquet")["prediction"][1] == "B-SSN"
    mapped = CanonicalMapper.load().analyze(engine.load("m.parquet"), "m").get_mapped_results_dataframe()
    assert engine.rows(mapped) == engine.rows(engine.sql(query(cli, engine))) == exported.to_dicts()


@pytest.mark.parametrize("row", [("PERSON", "Secret1", "secret1"), ("Secret1", "PERSON", "PERSON")])
def test_text_among_the_labels_is_refused_in_an_engine(cli, engine, row):
    rows = [(0, "PERSON", "PERSON", "Ivo"), (1, "O", "O", "rang"), (2, *row)]
    pl.DataFrame(rows, NAMES, orient="row").write_parquet("stray.parquet")
    with pytest.raises(InputError, match="in place of a label"):
        CanonicalMapper().analyze(engine.load("stray.parquet"))


def test_lists_are_refused_in_an_engine(cli, engine):
    with pytest.raises(InputError, match="a token a row"):
        CanonicalMapper().analyze(engine.load(write("lists.parquet", [(["O"], ["O"])])))


def test_no_query_while_issues_block_or_without_a_table(cli):
    cli("analyze", write("m.parquet", ROWS))
    blocked = cli("export --table --to sql --dialect spark --from t")
    assert (blocked.code, blocked.out, cli("export --table --to sql --dialect spark").code) == (1, "", 2)


@pytest.mark.parametrize("engine", [pytest.param("spark", marks=pytest.mark.xdist_group("spark"))], indirect=True)
def test_a_redactor_runs_in_spark(engine, cli):
    def names(text):
        return [{"start": 0, "end": 3, "label": "PERSON"}] if text.startswith("Ada") else []

    texts = [f"Ada rang {number} times" for number in range(4)]
    mapper = CanonicalMapper()
    mapper.tune(
        mapper.run(pl.DataFrame({"text": texts, "gold": list(map(names, texts))}), names, "results"), save="prod"
    )
    redactor = mapper.redactor("prod", detector=names)

    def redact(frames):
        for frame in frames:
            yield frame.assign(text=redactor.many(frame["text"]))

    engine.connection.sparkContext.pythonExec = sys.executable
    frame = engine.connection.sql("SELECT * FROM VALUES ('Ada left'), ('Nobody did') AS t(text)").coalesce(1)
    assert [row.text for row in frame.mapInPandas(redact, frame.schema).collect()] == ["<PERSON> left", "Nobody did"]
