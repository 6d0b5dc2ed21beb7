"""The sample, the server and the gold, with a reviewer that is simulated."""

import http.client
import json
import random
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from support import in_one_line, quoted, read_jsonl, write_jsonl

from presidio_map import CanonicalMapper, InputError


def ask(url, route, body=None, **headers):
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.netloc)
    headers = {"Origin": f"http://{address.netloc}"} | headers
    connection.request("POST" if body else "GET", address.path + route, body and json.dumps(body), headers)
    reply = connection.getresponse()
    content = reply.read()
    return json.loads(content) if reply.status == 200 and route else reply.status


def work(page, marks, documents=10**6):
    """`marks` gives the spans that the reviewer ends with, from what the page shows, or None to skip."""
    view = ask(page.url, "documents/next")
    while "text" in view and view["number"] < documents:
        spans = marks(view)
        answer = {"revision": view["revision"], "spans": spans or [], "is_skipped": spans is None, "seconds": 3}
        view = ask(page.url, f"documents/{view['number']}", answer)
    return view


def accepts_all(view):
    return view["spans"]


def is_careful(view):
    return [[word.start(), word.end(), "PERSON"] for word in re.finditer(r"(Ada|Eli)\w+", view["text"])]


@pytest.fixture
def folder(cli):
    """Both models find the Adas, and a false alarm. Nobody finds the Elis. Gives the true share that they hide."""
    chance = random.Random(1)
    texts = [
        " ".join([f"Note {number}:", *(f"{chance.choice(['Ada'] * 5 + ['Eli'])}{name}" for name in "vwxyz"), "Monday"])
        for number in range(1500)
    ]
    write_jsonl("texts.jsonl", [{"id": number, "text": text} for number, text in enumerate(texts)])
    for model, label in (("a", "PER"), ("b", "PERSON")):
        found = [[quoted(text, word, label) for word in text.split() if word[:3] in ("Ada", "Mon")] for text in texts]
        write_jsonl(f"results/{model}.jsonl", [{"id": number, "predicted": own} for number, own in enumerate(found)])
    return sum(text.count("Ada") for text in texts) / (5 * len(texts))


def scored(cli, options=""):
    return cli(f"score results/a.jsonl --gold gold.jsonl --redaction --format json {options}")


def test_a_careful_review_gives_a_bound_that_holds_for_the_whole_folder(cli, folder, start):
    bounds = []
    for seed in range(8):
        Path("gold.jsonl").unlink(missing_ok=True)
        work(start(n=40, seed=seed), is_careful)
        result = scored(cli).json
        bounds.append(result["models"][0]["redaction"]["hidden_at_least"])
    assert sum(bound <= folder for bound in bounds) >= 7 and min(bounds) > folder - 0.15
    assert "In all the 1,500 documents that this sample was drawn from" in " ".join(result["answer"])
    assert re.search(r"caught (\d+) of \1 \(100%\) unaided", " ".join(result["answer"]))
    assert cli("tune results/a.jsonl results/b.jsonl --gold gold.jsonl --goal hidden_share=0.6").code == 0


def test_a_reviewer_who_accepts_everything_proves_nothing(cli, folder, start):
    work(start(n=40), accepts_all)
    result = scored(cli, "--fail-under hidden_at_least=0.1")
    card = result.json["models"][0]["redaction"]
    assert (result.code, card["hidden_share"], card["hidden_at_least"], card["leaking_at_most"]) == (1, 1, None, None)
    assert "too hasty to prove anything" in " ".join(result.json["answer"])
    tuned = cli("tune results/a.jsonl --gold gold.jsonl --goal hidden_share=0.1 --save prod")
    assert (tuned.code, "too hasty" in in_one_line(tuned.out), Path("mapping.yaml").exists()) == (1, True, False)


def test_a_skipped_or_deleted_document_is_named_and_counts_as_leaking(cli, corpus, start):
    corpus([f"Ada rang {number}" for number in range(30)], "Ada")
    work(start(n=20), lambda view: None if view["number"] == 4 else view["spans"])
    records = read_jsonl("gold.jsonl")
    write_jsonl("gold.jsonl", records[:7] + records[8:])
    result = scored(cli).json
    assert f"skipped 2 documents (id {records[4]['id']} and no. 8 of the sample)" in " ".join(result["answer"])
    assert "reviewer was not measured" in " ".join(result["answer"])
    assert result["models"][0]["redaction"]["leaking_at_most"] == pytest.approx(0.2826, abs=1e-4)  # 2 of 20


def test_a_larger_sample_goes_on_from_a_smaller_one(corpus, start):
    corpus([f"Ada rang {number}" for number in range(50)], "Ada")
    assert work(start(n=5, seed=3), accepts_all, documents=3)["seconds_left"] > 0
    assert (ask(start().url, "documents/next")["number"], Path("gold.jsonl").stat().st_mode & 0o777) == (3, 0o600)
    work(start(n=10), accepts_all)
    longer = [record["id"] for record in read_jsonl("gold.jsonl")]
    with pytest.raises(InputError, match="another seed"):
        start(seed=4)
    Path("gold.jsonl").unlink()
    work(start(n=10, seed=3), accepts_all)
    assert [record["id"] for record in read_jsonl("gold.jsonl")] == longer != sorted(longer)


@pytest.mark.parametrize("content", ["", "notes", '{"text": "Ada", "gold": []}\n', '{"review": 1}\n', "[]"])
def test_another_file_is_never_overwritten(cli, corpus, content):
    corpus(["Ada rang"], "Ada")
    Path("gold.jsonl").write_text(content)
    for options in ("", "--to label-studio"):
        assert cli(f"review texts.jsonl -o gold.jsonl {options}").code == 2
    assert Path("gold.jsonl").read_text() == content


def test_two_tabs_and_two_servers_never_overwrite_each_other(corpus, start):
    corpus(["Eli rang", "Eli left"])
    one, other = start(), start()
    assert ask(one.url, "documents/0", {"revision": 0, "spans": [[0, 3, "PERSON"]]})["number"] == 1
    for page in (one, other):
        assert ask(page.url, "documents/0", {"revision": 0, "spans": []}) == 409
    assert len(read_jsonl("gold.jsonl")[0]["gold"]) == 1


def test_only_the_page_gets_an_answer(corpus, start):
    corpus(["Eli rang"])
    url = start().url
    address = urlsplit(url)
    assert (address.hostname, ask(url, "")) == ("127.0.0.1", 200)
    assert (
        ask(f"http://{address.netloc}/", "documents/0")
        == ask(url[:-2] + "é/".encode().hex() + "/", "documents/0")
        == 403
    )
    assert ask(url, "documents/0", Host="evil.example:80", Origin="http://evil.example:80") == 403
    assert ask(url, "documents/0", {"revision": 0, "spans": []}, Origin="http://evil.example") == 403
    for spans in ([[0, 99, "PERSON"]], [[3, 4, "PERSON"]], [[0, 3, ""]], [[0]], "x"):
        assert ask(url, "documents/0", {"revision": 0, "spans": spans}) == 400
    assert not Path("gold.jsonl").exists()


def test_a_killed_server_loses_nothing(corpus):
    corpus([f"Eli rang {number}" for number in range(5)])
    for number, ending in enumerate([signal.SIGKILL, signal.SIGINT]):
        words = [sys.executable, "-m", "presidio_map", "review", "texts.jsonl", "-o", "gold.jsonl"]
        process = subprocess.Popen(
            words, stdout=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)
        )
        url = next(line.strip() for line in process.stdout if "http://" in line)
        assert ask(url, "documents/next")["number"] == number
        ask(url, f"documents/{number}", {"revision": 0, "spans": []})
        process.send_signal(ending)
        process.wait()
    assert (process.returncode, "has 2 of the sample's 5" in process.stdout.read()) == (0, True)


def test_label_studio_s_export_comes_back_as_gold(cli, corpus):
    corpus([f"😀 Ada rang {number}" for number in range(70)], "Ada")
    result = cli(
        "review texts.jsonl results/a.jsonl results/b.jsonl --to label-studio -o tasks.json --entities NAME,MONEY"
    )
    assert "It takes 59 documents to show under 5%, and 299" in result.err
    tasks = json.loads(Path("tasks.json").read_text())[:10]
    for number, task in enumerate(tasks):
        result = task["predictions"][0]["result"]
        assert [span["value"]["labels"] for span in result] == [["NAME"]]
        task |= {"id": 900 + number, "annotations": [{"id": number, "result": result, "was_cancelled": number == 2}]}
    Path("export.json").write_text(json.dumps(tasks))
    found = cli("score results/a.jsonl --gold export.json --redaction --format json").json
    assert found["models"][0]["redaction"]["hidden"] == 9
    assert all(
        words in " ".join(found["answer"]) for words in ("all the 70 documents", "skipped 1 document", "not measured")
    )


def test_partial_gold_from_elsewhere_and_no_gold(cli, corpus):
    corpus(["Ada rang", "Ada left", "Eli left"], "Ada")
    write_jsonl("gold.jsonl", [{"id": 2, "text": "Eli left", "gold": [quoted("Eli left", "Eli")]}])
    assert "--subset" in scored(cli).err
    assert scored(cli, "--subset").json["models"][0]["redaction"]["missed"] == 1
    write_jsonl("with_texts.jsonl", [{"text": "Ada left", "predicted": [quoted("Ada", "Ada")]}])
    for results in ("results/a.jsonl", "with_texts.jsonl"):
        assert "presidio-map review" in cli(f"score {results} --redaction").err


def test_texts_with_no_ids_are_joined_by_their_texts(cli, start):
    write_jsonl("texts.jsonl", [{"text": f"Adam rang {number % 7}"} for number in range(20)])
    CanonicalMapper().run("texts.jsonl", {"a": lambda text: [quoted(text, "Adam")]}, "results")
    work(start(n=12), is_careful)
    assert scored(cli).json["models"][0]["redaction"]["hidden"] == 12
