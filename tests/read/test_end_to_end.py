"""Every form through the command line."""

import csv
import gzip
import io
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
import xlsxwriter
from reading import column, jsonl, read, save, spans_of
from support import REPO, SHARED, needs_shared, read_rows

from presidio_map.read.open import read_frame
from presidio_map.read.options import ReadOptions

WORDS = ["NA", "null", "007", '"', ",", "#", ";", "|", "'", "\\", "Zelda", "Tromsø", "東", "😀", "label", "O", "[", "{"]
LABELS = ["O", "O", "O", "PERSON", "EMAIL", "LOCATION"]
HEADER = ["sentence_id", "token", "annotation", "prediction"]


def random_sentences(seed):
    chance = random.Random(seed)
    return [
        [tuple(map(chance.choice, (WORDS, LABELS, LABELS))) for _ in range(chance.randint(1, 6))]
        for _ in range(chance.randint(1, 12))
    ]


def write_forms(sentences):
    """The same results in every form: each file's name, and the options that it needs."""
    rows = [(number, *token) for number, sentence in enumerate(sentences) for token in sentence]
    frame = pl.DataFrame(rows, HEADER, orient="row")
    lists = [dict(zip(("tokens", "labels", "predictions"), zip(*s, strict=True), strict=True)) for s in sentences]
    ids = save("ids.json", json.dumps(LABELS[2:]))
    numbered = [
        {key: cells if key == "tokens" else list(map(LABELS[2:].index, cells)) for key, cells in s.items()}
        for s in lists
    ]

    def delimited(separator):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows([HEADER, *rows])
        return text.getvalue()

    def conll(*columns):
        return "\n".join("".join(" ".join(token[c] for c in columns) + "\n" for token in s) for s in sentences)

    def spans(sentence, side, key):
        starts = [sum(len(token[0]) + 1 for token in sentence[:n]) for n in range(len(sentence))]
        marked = zip(sentence, starts, strict=True)
        return [{"start": at, "end": at + len(t[0]), key: t[side]} for t, at in marked if t[side] != "O"]

    documents = [
        {
            "id": n,
            "text": " ".join(t[0] for t in s),
            "gold": spans(s, 1, "label"),
            "predicted": spans(s, 2, "entity_type"),
        }
        for n, s in enumerate(sentences)
    ]
    texts = {
        "a.csv": delimited(","),
        "excel.csv": "\ufeffsep=;\r\n" + delimited(";"),
        "quoted.tsv": delimited("\t").encode("utf-16"),
        "bare.tsv": "".join("\t".join(map(str, row)) + "\n" for row in [HEADER, *rows]),
        "a.csv.gz": gzip.compress(delimited("|").encode(), mtime=0),
        "a.conll": conll(0, 1, 2),
        "tokens.jsonl": jsonl(*frame.to_dicts()),
        "lists.jsonl": jsonl(*lists),
        "lists.csv": pd.DataFrame([{key: list(cells) for key, cells in s.items()} for s in lists]).to_csv(),
        "ids.jsonl": jsonl(*numbered),
        "counts.csv": frame.group_by(HEADER[2:], maintain_order=True).len("count").write_csv(),
        "model.conll": conll(0, 2),
        "spans.jsonl": jsonl(*documents),
        "spans.json": json.dumps(documents, indent=1),
        "model.jsonl": jsonl(*({"id": d["id"], "entities": d["predicted"]} for d in reversed(documents))),
    }
    for name, content in texts.items():
        save(name, content)
    frame.write_parquet("a.parquet")
    pl.DataFrame(lists).write_parquet("lists.parquet")
    pl.DataFrame(documents, infer_schema_length=None).write_parquet("spans.parquet")
    Path("parts").mkdir()
    for number, part in enumerate(frame.iter_slices(3)):
        part.write_parquet(f"parts/part-{number}.parquet")
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([HEADER, *rows]):
            sheet.write_row(number, 0, row)
    return {name: {} for name in [*texts, "a.parquet", "lists.parquet", "spans.parquet", "parts", "a.xlsx"]} | {
        "ids.jsonl": {"gold_ids": ids, "prediction_ids": ids},
        "counts.csv": {"count_column": "count"},
        "model.conll": {"gold": save("gold.conll", conll(0, 1))},
        "model.jsonl": {"gold": Path("spans.jsonl")},
    }


def flags(options):
    return [word for key, value in options.items() for word in (f"--{key.replace('_', '-')}", value)]


@pytest.mark.parametrize("seed", range(8))
def test_every_form_gives_the_same_counts_and_tokens(seed):
    tokens = [token for sentence in random_sentences(seed) for token in sentence]
    expected = Counter(token[1:] for token in tokens)
    for name, options in write_forms(random_sentences(seed)).items():
        results = read(name, **options)
        assert results.pairs == expected, name
        assert results.is_counts or column(results, "token") == [token[0] for token in tokens], name
    for kind in (pd, pl):
        for name in ("a.parquet", "lists.parquet", "spans.parquet"):
            assert read_frame(kind.read_parquet(name), ReadOptions()).pairs == expected, name


def mangled(data, chance):
    at, other = chance.randrange(len(data)), chance.randrange(len(data))
    junk = chance.choice([b'"', b"\n", b"\r", b",", b"\t", b"\0", b"\xff", b"[", b"}", b"-1", b"null", b"1e999", b" "])
    cuts = [data[:at], data[at:], data[:at] + data[other:], data[:at] + junk + data[at:]]
    return chance.choice([*cuts, data[:at] + junk + data[at + len(junk) :]])


@pytest.mark.parametrize("seed", range(4))
def test_a_cut_or_mangled_file_never_crashes(cli, seed):
    chance = random.Random(seed)
    for name, options in write_forms(random_sentences(seed)).items():
        if Path(name).is_file():
            broken = save(f"broken-{name}", mangled(Path(name).read_bytes(), chance))
            Path("mapping.yaml").unlink(missing_ok=True)
            assert cli("analyze", broken, *flags(options)).code in (0, 1, 2)
            assert cli("export", broken, "-o", "out.csv", *flags(options)).code in (0, 1, 2)


def test_every_form_comes_through_a_pipe_and_leaves_no_copy(cli, monkeypatch):
    Path("temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", "temporary")
    forms = write_forms(random_sentences(1))
    cli("analyze a.csv")
    cli("resolve --auto")
    for name in forms.keys() - {"parts"}:
        from_file = cli("export", name, "--to", "csv", *flags(forms[name]))
        piped = cli("export", "-", "--to", "csv", *flags(forms[name]), stdin=Path(name).read_bytes())
        assert (piped.code, piped.out) == (0, from_file.out), name
    assert not list(Path("temporary").iterdir())


LIMITS = {
    "5,000 distinct labels": lambda: "gold,pred\n" + "".join(f"Zelda {n},O\n" for n in range(60_000)),
    "200 characters": lambda: "gold,pred\nO,O\nO," + "Zelda" * 41,
    "64 MB": lambda: '{"text": "' + "Zelda " * 12_000_000 + '", "gold": [], "predicted": []}',
    "limit of 64 MB": lambda: "token,gold,pred\n" + "Zelda " * 12_000_000 + ",O,O",
    "100 levels": lambda: '{"gold": "O", "pred": "O", "x": ' + "[" * 101 + "]" * 101 + "}",
    "limit of 100 levels": lambda: '{"gold": "O", "pred": "O"}\n' * 200 + '{"x": ' + "[" * 10**5 + "]" * 10**5 + "}",
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("limit", LIMITS)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(limit):
    save("a.gz", gzip.compress(LIMITS[limit]().encode(), 1))
    capped = f"ulimit -d 1500000 -t 20; POLARS_MAX_THREADS=2 exec '{sys.executable}' -m presidio_map analyze a.gz"
    done = subprocess.run(["bash", "-c", capped], capture_output=True, text=True)
    assert done.returncode == 2 and limit in " ".join(done.stderr.split())
    assert "Zelda" not in done.stderr and not Path("mapping.yaml").exists()


@needs_shared
def test_a_csv_from_pandas_is_its_parquet_file(cli):
    saved, clean = SHARED / "results/synth.presidio.pandas.csv", SHARED / "results/synth.presidio.parquet"
    assert read(saved).pairs == read(clean).pairs
    cli("analyze", saved)
    assert cli("resolve --auto").code == cli("export", saved, "-o", "out.csv").code == 0
    tokens = [row["token"] for row in read_rows("out.csv")]
    assert len(tokens) == 26_335 and tokens == pl.read_parquet(clean)["token"].to_list()


@needs_shared
def test_every_gold_span_of_a_real_file_survives(cli):
    spans = SHARED / "results/synth.presidio.spans.jsonl"
    assert "2,863 gold spans" in " ".join(cli("analyze", spans).err.split())
    assert cli("resolve --auto").code == cli("export", spans, "-o", "out.csv", "--keep-tags").code == 0
    assert sum(row["annotation"].startswith("B-") for row in read_rows("out.csv")) == 2863
    assert cli("export", spans, "-o", "out.jsonl", "--to", "spans").code == 0
    exported, original = spans_of(read("out.jsonl"))[0], spans_of(read(spans))[0]
    assert [span[:2] for span in exported] == [span[:2] for span in original]


def test_every_example_that_the_manual_lists_is_read(cli, monkeypatch):
    lockfile = Path("mapping.yaml").absolute()
    monkeypatch.chdir(REPO / "examples/inputs")
    page = (REPO / "docs/input.md").read_text(encoding="utf-8")
    calls = re.findall(r"\| `analyze ([^`]*)` \|", page)
    examples = [call.split() for call in calls if "RESULTS" not in call and "GOLD" not in call]
    assert len(examples) > 10
    for words in examples:
        lockfile.unlink(missing_ok=True)
        assert cli("analyze", *words, "-m", lockfile, "--fail-on", "error").code == 0, words
    assert [path.name for path in Path().iterdir() if path.name not in page] == []
