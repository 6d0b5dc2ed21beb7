"""Token text never reaches the lockfile."""

import csv
import io
import random
from pathlib import Path

import duckdb
import polars as pl
import pytest
from reading import jsonl, read, refusal, save

from presidio_map import CanonicalMapper, InputError
from presidio_map.read.tokens import stray_text

HEADER = "sentence_id,token,annotation,prediction,note\n"
CLEAN = "0,Ivo,PERSON,PERSON,\n0,rang,O,O,\n"
TAGGED = "0,Ivo,B-PER,B-PER,\n0,rang,O,O,\n"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (CLEAN + "1,Zelda,PERSON,Zelda,\n", "line 4: `prediction` has the row's own token"),
        (CLEAN + "1,Zelda,PERSON, ZELDA ,\n", "line 4: `prediction` has the row's own token"),
        (CLEAN + "1,Zeldastraße,ZELDASTRASSE,O,\n", "line 4: `annotation` has the row's own token"),
        (CLEAN + "1,Zelda@email.example,O,Zelda@email.example,\n", "line 4: `prediction` has the row's own token"),
        (CLEAN + "1,078051120,SSN,078051120,\n", "line 4: `prediction` has the row's own token"),
        (TAGGED + "1,Zelda,B-PER,B-Zelda,\n1,Ruiz,I-PER,I-Ruiz,\n", "line 4: `prediction` has the row's own token"),
        (TAGGED + "1,Zelda,B-PER,B-Zelda,\n", "line 4: `prediction` has the row's own token"),
        (TAGGED + "1,Ruiz,Zelda,O,\n", "line 4: `annotation` has a word with no position tag"),
        (CLEAN + "1,Ruiz,Zelda,PERSON,PERSON\n", "line 4: `annotation` seems to have text"),
        (CLEAN + "1,Ruiz,Zelda,Mae,O\n", "line 4: `annotation` seems to have text"),
        (CLEAN + "1,PERSON,Zelda,PERSON,\n", "line 4: `annotation` seems to have text"),
        (CLEAN + "Ruiz,PERSON,PERSON,ask Zelda\n", "line 4: `prediction` seems to have text"),
    ],
)
def test_text_among_the_labels_is_refused_with_its_line(rows, message):
    assert message in refusal("a.csv", HEADER + rows)


def test_every_reader_refuses_it():
    assert "line 3: column 2 has a word" in refusal("a.conll", "Ivo B-PER B-PER\nrang O O\nRuiz Zelda B-PER\n")
    sentence = {"tokens": ["Zelda", "left"], "labels": ["PERSON", "O"], "predictions": ["zelda", "O"]}
    assert "line 1: `predictions` has the row's own token" in refusal("a.jsonl", jsonl(sentence))
    assert "line 3: `gold` has a word" in refusal("a.csv", "gold,pred,n\nB-PER,O,9\nZelda,O,1\n", count_column="n")
    assert "line 3: `pred` seems to have text" in refusal("a.csv", "gold,pred,token\nO,O,a\nPERSON,Zelda\n")
    gold = save("gold.csv", "token,gold\nZelda,PERSON\n")
    assert "a.csv, line 2: `pred` has the row's own" in refusal("a.csv", "token,pred\nZelda,Zelda\n", gold=gold)
    assert "a.csv, line 2: `pred` has the row's own" in refusal("a.csv", "pred\nZelda\n", gold=gold)


@pytest.mark.parametrize("row", ["1,Zelda,PERSON,zelda,x\n", "1,Ruiz,Zelda,PERSON,PERSON\n"])
@pytest.mark.parametrize("kind", [pl.read_csv, pl.scan_csv, lambda path: duckdb.read_csv(path, header=True)])
def test_frames_and_engines_refuse_it(kind, row):
    save("a.csv", HEADER + CLEAN + row)
    with pytest.raises(InputError, match="in place of a label") as caught:
        CanonicalMapper().analyze(kind("a.csv"))
    assert "zelda" not in str(caught.value).lower()


@pytest.mark.parametrize(
    "rows",
    [
        CLEAN + "1,x7,ZQX,Widget id,\n",
        CLEAN + "1,person,person,Email,\n1,email,O,Email,\n",
        TAGGED + "1,zqx,B-ZQX,B-ZQX,\n2,y,ZQX,PERSON,\n",
        TAGGED + "1,zqx,B-ZQX,B-zqx,\n2,y,B-ZQX,B-zqx,\n",
        TAGGED + "1,x,-100,[CLS],\n1,y,O,NONE,\n1,z,O,-,\n",
        TAGGED + "1,x,B-PER,B-O,\n1,y,I-PER,I-O,\n",
        "0,a,ZQX,B_CELL,\n0,b,ZQY,ZQX,\n0,c,ZQY,ZQX,\n",
        "0,a,ZQX,ZQX,ZQX\n0,b,ZQX,O,ZQX\n0,c,O,O,\n",
        "0,a,ZQX,PERSON,PERSON\n0,b,O,O,O\n",
        CLEAN + "1,zqx,zqx,O,\n" + "2,pill,zqx,O,\n" * 9,
    ],
)
def test_a_team_s_own_labels_pass(rows):
    assert sum(read("a.csv", HEADER + rows).pairs.values()) >= 2


def test_a_file_of_known_labels_is_not_read_again(monkeypatch):
    monkeypatch.delattr(stray_text, "collect")
    assert len(read("a.csv", HEADER + TAGGED + "1,x,B-NORP,I-first_name,\n1,y,B-DE_TAX_ID,LABEL_3,\n").pairs) == 4


@pytest.mark.parametrize(
    "lockfile",
    [
        "overrides: {zqx: PERSON}",
        "gold_overrides: {B-ZQX: PERSON}",
        "extend: [own.yaml]",
    ],
)
def test_a_label_that_the_team_has_named_passes(cli, lockfile):
    save("a.csv", HEADER + TAGGED + "1,zqx,ZQX,O,\n")
    assert cli("analyze a.csv").code == 2
    assert not Path("mapping.yaml").exists()
    save("own.yaml", "aliases: {PERSON: [ZQX]}\n")
    save("mapping.yaml", f"version: 1\n{lockfile}\n")
    assert cli("analyze a.csv").code in (0, 1)


MARK = "qzmark"


def damaged_rows(chance):
    """Rows of a sentence, a token, two labels and a note. Every token and note is marked, and one row is damaged."""
    is_tagged = chance.random() < 0.5
    labels = [f"{'B-' if is_tagged else ''}{name}" for name in ("PERSON", "EMAIL", "ZQX_CODE")]

    def text():
        return chance.choice([str.lower, str.upper, str.title])(f"{MARK}{chance.randrange(10**6)}")

    def label():
        return chance.choice(["O", "O", *labels])

    rows = [[str(number // 5), text(), label(), label(), text()] for number in range(chance.randint(4, 30))]
    rows[0][2:4] = rows[1][2:4] = [labels[0], labels[0]]
    rows[2][2:4] = rows[3][2:4] = [labels[2], labels[2]]
    rows.append(["9", text(), label(), label(), text()])
    row = rows[-1]
    damages = [
        lambda: [*row[:2], text(), *row[2:4]],  # a separator inside the token
        lambda: [*row[:2], text(), text(), row[2]],
        lambda: row[1:],  # a lost cell
        lambda: [*row[:3], row[1].swapcase(), row[4]],  # an echo
        lambda: [*row[:2], row[1], *row[3:]],
        lambda: [row[0], row[2], row[1], *row[3:]],  # two cells swapped
        lambda: [*row[:3], row[4], row[3]],
    ]
    rows[-1] = chance.choice(damages)()
    chance.shuffle(rows)
    return rows


def write_in_some_form(rows, chance):
    names = HEADER.strip().split(",")
    padded = [[*row, None][: len(names)] for row in rows]
    form = chance.choice(["csv", "tsv", "conll", "jsonl", "parquet"])
    if form == "parquet":
        pl.DataFrame(padded, names, orient="row").write_parquet("a.parquet")
    elif form == "jsonl":
        save("a.jsonl", jsonl(*(dict(zip(names, row, strict=True)) for row in padded)))
    else:
        text = io.StringIO()
        csv.writer(text, delimiter={"csv": ",", "tsv": "\t", "conll": " "}[form]).writerows([names, *rows])
        save(f"a.{form}", text.getvalue())
    return f"a.{form}"


@pytest.mark.parametrize("seed", range(60))
def test_marked_text_in_damaged_rows_reaches_nothing_that_is_written(cli, seed):
    chance = random.Random(seed)
    result = cli("analyze", write_in_some_form(damaged_rows(chance), chance))
    lockfile = Path("mapping.yaml")
    written = lockfile.read_text(encoding="utf-8") if lockfile.exists() else ""
    assert MARK not in (written + result.out + result.err).lower()
    assert result.code == 2 and not written
