"""What ships is what was scored."""

import datetime
import gzip
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import polars as pl
import pytest
from support import in_one_line, quoted, read_jsonl, write_jsonl

from presidio_map import CanonicalMapper, DetectorFailed, InputError

DETECTORS = r"""
import os, re, sys, time

def names(text):
    if "BOOM" in text:
        raise ValueError(text)
    if "CRASH" in text:
        os._exit(9)
    if "HANG" in text:
        open("started", "w").close()
        time.sleep(60)
    print(text)
    names = re.finditer(r"Mr (\w+)", text)
    return [{"start": m.start(1), "end": m.end(1), "label": "PER", "score": 0.9} for m in names]

def mail(text):
    if "NONSENSE" in text:
        return [{"start": 5, "end": 9999, "label": "EMAIL"}]
    cards = [{"start": m.start(), "end": m.end(), "label": "CARD"} for m in re.finditer(r"\d{16}", text)]
    return cards + [{"start": m.start(), "end": m.end(), "label": "EMAIL"} for m in re.finditer(r"\S+@\S+", text)]
"""
GIVEN = "--detector python:found.py:names --detector python:found.py:mail"
TEXT = "Mr Quist wrote from q@x.org about Mr Roth. Quist is late."
REDACTED = "Mr <PERSON> wrote from <EMAIL_ADDRESS> about Mr <PERSON>. <PERSON> is late."


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned")
    (folder / "found.py").write_text(DETECTORS)
    records = []
    for number in range(24):
        text = f"😀 Mr Novak{number} at n{number}@x.org met Eli. Later Novak{number} left."
        again = {"start": text.rindex("Novak"), "end": text.index(" left"), "label": "PERSON"}
        gold = [
            quoted(text, f"Novak{number}"),
            quoted(text, f"n{number}@x.org", "EMAIL_ADDRESS"),
            quoted(text, "Eli"),
            again,
        ]
        records.append({"id": number, "text": text, "gold": gold})
    write_jsonl(folder / "gold.jsonl", records)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        mapper = CanonicalMapper()
        mapper.tune(mapper.run("gold.jsonl", GIVEN.split()[1::2], "results"), save="prod")
        mapper.save()
    return folder


@pytest.fixture
def redact(cli, tuned):
    shutil.copytree(tuned, ".", dirs_exist_ok=True)
    return lambda arguments, **more: cli(f"redact {arguments} --setup prod {GIVEN}", **more)


@pytest.mark.parametrize("style", ["entity", "numbered", "blocks"])
def test_it_hides_exactly_the_spans_that_were_scored(redact, cli, style):
    assert redact(f"gold.jsonl -o out.jsonl --style {style}").code == 0
    write_jsonl("shipped.jsonl", [{"id": row["id"], "redacted": row["text"]} for row in read_jsonl("out.jsonl")])

    def leaks(arguments):
        rows = cli(f"errors {arguments} --redaction --kind miss --format csv").out.splitlines()
        return sorted(rows)

    assert leaks("shipped.jsonl --gold gold.jsonl") == leaks("--setup prod")
    assert len(leaks("--setup prod")) == 1 + 24


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("entity", REDACTED),
        ("numbered", "Mr <PERSON_1> wrote from <EMAIL_ADDRESS_1> about Mr <PERSON_2>. <PERSON_1> is late."),
        ("blocks", "Mr █████ wrote from ███████ about Mr ████. █████ is late."),
    ],
)
def test_standard_input(redact, style, expected):
    assert redact(f"- --style {style}", stdin=f"{TEXT}\r\n").out == f"{expected}\r\n"


def test_a_label_that_tune_never_met_is_masked_and_scored_so(redact, cli):
    text = "Paid with 4111111111111111 by q@x.org"
    result = redact("-", stdin=text)
    assert (result.out, "not masked" in result.err) == ("Paid with <PII> by <EMAIL_ADDRESS>", False)

    lockfile = Path("mapping.yaml")
    lockfile.write_text(lockfile.read_text().replace("EMAIL: all", "OTHER: all"))  # by hand, a label that it did meet
    assert redact("-", stdin=text).out == "Paid with <PII> by q@x.org"

    gold = [quoted(text, "4111111111111111", "CREDIT_CARD"), quoted(text, "q@x.org", "EMAIL_ADDRESS")]
    write_jsonl("new.jsonl", [{"id": 1, "text": text, "gold": gold}])
    cli(f"run new.jsonl {GIVEN} -o new")
    scores = cli("score new/names.jsonl new/mail.jsonl --gold new.jsonl --redaction --setup prod --format json").json
    (labels,) = [model["redaction"]["labels"] for model in scores["models"] if model["model"] == "prod"]
    assert {label: own["hidden"] for label, own in labels.items()} == {"CREDIT_CARD": 1, "EMAIL_ADDRESS": 0}


def test_a_folder_that_can_not_be_written_is_named_as_it_was_given(redact):
    Path("texts").mkdir()
    Path("texts/a.txt").write_text(TEXT)
    refused = redact("texts -o nowhere/out")
    assert (refused.code, "nowhere/out: can't be written" in refused.err) == (2, True)


def test_a_title_above_the_header_is_passed_over_and_a_row_is_not(redact):
    Path("titled.csv").write_text(f"Tickets of May,\n\nid,text\n7,{TEXT}\n")
    assert redact("titled.csv").out.splitlines() == ["id,text", f"7,{REDACTED}"]
    Path("sorted.csv").write_text(f"7,{TEXT}\nid,text\n")
    assert "Put the header first" in redact("sorted.csv").err


def test_a_table_keeps_its_form_and_only_the_fields_that_are_named(redact):
    Path("in.csv").write_text(f'id;subject;body;customer;team\n7;Quist again;"{TEXT}";Quist;a\n8;;;Roth;b\n')
    result = redact("in.csv -o out.csv --text-column subject --text-column body --keep team")
    assert Path("out.csv").read_text().splitlines() == [
        "id;team;subject;body",
        f"7;a;<PERSON> again;{REDACTED}",
        "8;b;;",
    ]
    assert result.err.splitlines()[-1] == "Wrote 2 documents to out.csv. Left out: the field `customer`."
    assert "no field `teem`" in redact("in.csv -o other.csv --text-column body --keep teem").err
    assert not Path("other.csv").exists()


def test_other_forms(redact):
    frame = pl.DataFrame({"id": [1], "text": [TEXT], "day": [datetime.date(2026, 1, 2)]})
    frame.write_parquet("in.parquet")
    redact("in.parquet -o out.parquet --keep day")
    assert pl.read_parquet("out.parquet").equals(frame.select("id", "day", text=pl.lit(REDACTED)))
    Path("in.json").write_text(json.dumps([{"doc_id": "a", "text": TEXT}] * 2))
    redact("in.json -o out.json.gz")
    assert json.loads(gzip.decompress(Path("out.json.gz").read_bytes())) == [{"doc_id": "a", "text": REDACTED}] * 2
    Path("texts").mkdir()
    Path("texts/a.txt").write_text(TEXT)
    Path("texts/empty.txt").write_text("")
    redact("texts -o clean")
    assert {file.name: file.read_text() for file in Path("clean").iterdir()} == {"a.txt": REDACTED, "empty.txt": ""}
    assert (
        redact("texts -o clean").code == redact("texts -o texts/clean").code == redact("in.json -o in.json").code == 2
    )


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_document_on_which_a_detector_fails_is_left_out(redact, jobs, tmp_path):
    texts = [TEXT] * 450
    texts[3], texts[210], texts[440] = "Mr Zelda BOOM", "Mr Zelda CRASH", "Mr Zelda NONSENSE"
    write_jsonl("in.jsonl", [{"id": number, "text": text} for number, text in enumerate(texts)])
    before = set(tmp_path.rglob("*"))
    result = redact(f"in.jsonl -o out.jsonl --jobs {jobs}")
    assert (result.code, "Zelda" in result.err, "3 documents that failed" in result.err) == (1, False, True)
    assert read_jsonl("out.jsonl") == [{"id": n, "text": REDACTED} for n in range(450) if n not in (3, 210, 440)]
    assert {path.name for path in set(tmp_path.rglob("*")) - before if "pycache" not in str(path)} == {"out.jsonl"}


def test_a_killed_run_leaves_nothing(redact, tmp_path):
    write_jsonl("in.jsonl", [{"text": TEXT}] * 1000 + [{"text": "HANG"}])
    (tmp_path / "temporary").mkdir()
    words = [sys.executable, "-m", "presidio_map", "redact", "in.jsonl", "-o", "temporary/out.jsonl", *GIVEN.split()]
    process = subprocess.Popen(words, env=os.environ | {"TMPDIR": str(tmp_path / "temporary")}, start_new_session=True)
    while not Path("started").exists():
        assert process.poll() is None
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    assert list(Path("temporary").iterdir()) == []


@pytest.mark.parametrize("spec", ["python:found.py:names", "command:touch pwned", "presidio:found.py", "spacy:a b"])
def test_a_lockfile_alone_starts_no_code(redact, cli, spec):
    lockfile = Path("mapping.yaml")
    lockfile.write_text(lockfile.read_text().replace("python:found.py:names", spec))
    result = cli("redact - --detector python:found.py:mail", stdin=TEXT)
    assert (result.code, result.out, "--detector names=SPEC" in result.err) == (2, "", True), result.err


def test_a_detector_that_differs_is_refused_but_not_one_that_has_moved(redact, cli):
    Path("elsewhere").mkdir()
    shutil.copy("found.py", "elsewhere")
    assert cli(f"redact - {GIVEN.replace('found.py', 'elsewhere/found.py')}", stdin=TEXT).out == REDACTED
    swapped = cli("redact - --detector names=python:found.py:mail --detector python:found.py:mail", stdin=TEXT)
    Path("found.py").write_text(DETECTORS.replace("Mr ", "Dr "))
    for result in (swapped, redact("-", stdin=TEXT)):
        assert (result.code, result.out) == (2, "")
        assert "differs from the one that was scored" in result.err and "Score it again" in result.err


def test_a_command_whose_offsets_count_bytes_is_read_as_it_was_scored(cli):
    """One short text can't show what the offsets count."""
    Path("bytes.py").write_text(
        "import json, re, sys\nfor line in sys.stdin:\n    asked = json.loads(line)\n"
        "    names = re.finditer(b'Ada', asked['text'].encode())\n"
        "    found = [{'start': m.start(), 'end': m.end(), 'label': 'PERSON'} for m in names]\n"
        "    print(json.dumps({'id': asked['id'], 'predicted': found}), flush=True)\n"
    )
    texts = [f"{'é' * (number + 2)} rang Ada" for number in range(12)]
    write_jsonl("gold.jsonl", [{"text": text, "gold": [quoted(text, "Ada")]} for text in texts])
    command = ("--detector", f"m=command:{sys.executable} bytes.py")
    cli("run", "gold.jsonl", *command, "-o", "results", "--offsets", "utf8", "--gold-offsets", "codepoints")
    assert cli("tune results/m.jsonl --gold gold.jsonl --offsets utf8 --gold-offsets codepoints --save prod").code == 0
    assert cli("redact", "-", *command, stdin="éééé Ada and so on").out == "éééé <PERSON> and so on"


def test_the_redactor_is_a_function_that_can_be_pickled(redact):
    mapper = CanonicalMapper.load()
    redactor = mapper.redactor("prod", detector=GIVEN.split()[1::2])
    assert redactor(TEXT) == pickle.loads(pickle.dumps(redactor))(TEXT) == REDACTED
    assert redactor.many([None, "", " ", TEXT]) == [None, "", " ", REDACTED]
    with pytest.raises(DetectorFailed) as caught:
        redactor("Mr Zelda BOOM")
    assert "Zelda" not in str(caught.value) and redactor(TEXT) == REDACTED
    with pytest.raises(InputError):
        redactor(7)
    redactor.close()


def test_a_notebook_goes_from_a_function_and_a_frame_to_redacted_text(cli):
    def names(text):
        return [quoted(text, "Ada")] if "Ada" in text else []

    texts = [f"Ada rang {number} times" for number in range(8)]
    gold = pl.DataFrame({"text": texts, "gold": [names(text) for text in texts]})
    mapper = CanonicalMapper()
    tuned = mapper.tune(mapper.run(gold, names, "results"), save="prod")
    done = mapper.redact(gold, "out.csv", tuned, detector=names)
    assert done.to_dict() == {"documents": 8, "failures": {}, "left_out": ["gold"]}
    assert pl.read_csv("out.csv")["text"][0] == "<PERSON> rang 0 times"
    assert "<table" in tuned._repr_html_() and tuned.to_frame().height == 4


def test_presidio_cannot_express_a_function(redact, cli):
    result = cli("export --setup prod --to presidio -o analyzer.yaml")
    assert (result.code, Path("analyzer.yaml").exists()) == (2, False)
    assert all(part in in_one_line(result.err) for part in ("names is a function", "`repeats`", "presidio-map redact"))
