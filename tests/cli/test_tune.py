import json
import random
import re
from pathlib import Path

import jsonschema
import polars as pl
import pytest
from ruamel.yaml import YAML
from support import SHARED, needs_shared, quoted

from presidio_map import CanonicalMapper

FILES = "names.jsonl places.jsonl noise.jsonl --gold gold.jsonl"


def write(name, records):
    Path(f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


def read(name):
    return [json.loads(line) for line in Path(f"{name}.jsonl").read_text().splitlines()]


@pytest.fixture
def tune(cli):
    """`names` finds names, surely, and an ordinary word, unsurely. `places` finds places, and a long ordinary word.

    Nobody finds the code in every fourth document. `noise` adds nothing.
    """
    chance = random.Random(0)
    files = {"gold": [], "names": [], "places": [], "noise": []}
    for number in range(40):
        text = f"Novak{number:02} wrote from Bergen regarding X{number:03}"

        def span(quote, label, text=text, **fields):
            return {"start": text.index(quote), "end": text.index(quote) + len(quote), "label": label, **fields}

        name = text[:7]
        gold = [span(name, "PERSON", kind="DIRECT"), span("Bergen", "LOCATION", kind="QUASI")]
        if number % 4 == 0:
            gold.append(span(text[-4:], "CODE", kind="QUASI"))
        files["gold"].append({"id": number, "text": text, "gold": gold})
        found = {
            "names": [span(name, "PERSON", score=0.9), span("wrote", "PERSON", score=chance.choice([0.2, 0.4]))],
            "places": [span("Bergen", "GPE"), span("regarding", "ORG")],
            "noise": [span("from", "PERSON"), span(name[:3], "PERSON")],
        }
        for model, predicted in found.items():
            files[model].append({"id": number, "predicted": predicted, "seconds": 0.25})
    for name, records in files.items():
        write(name, records)
    return lambda options="": cli(f"tune {FILES} --format json {options}")


def test_it_keeps_what_helps_and_says_what_each_model_adds(tune):
    result = tune()
    found = result.json
    assert result.code == 0
    assert found["setup"]["models"] == {"names": {"PERSON": 0.9}, "places": {"GPE": None}}
    assert found["unused_models"] == ["noise"]
    assert (found["fit"]["documents"], found["held_out"]["documents"], len(found["held_out_ids"])) == (20, 20, 20)
    assert found["held_out"]["char_precision"] == 1
    assert found["best_single"]["model"] == "names"
    assert found["gain"]["significant"]
    assert found["gain"]["difference"] == found["held_out"]["char_f2"] - found["best_single"]["char_f2"]
    places = found["contributions"][1]
    assert (places["adds"]["hidden"], places["adds"]["ordinary_characters"]) == (20, 0)
    assert (places["dropped_labels"], places["timing"]["median_seconds"]) == (["ORG"], 0.25)
    assert "never hides CODE" in " ".join(found["answer"])
    assert not Path("mapping.yaml").exists()


def test_with_no_goal_the_held_out_gold_does_not_change_the_setup(tune):
    before = tune().json
    records = read("gold")
    for record in records:
        if str(record["id"]) in before["held_out_ids"]:  # here, only the words that were false alarms are personal
            start = record["text"].index("regarding")
            record["gold"] = [{"start": start, "end": start + 9, "label": "ORG", "kind": "QUASI"}]
    write("gold", records)
    after = tune().json
    assert (after["setup"], after["fit"]) == (before["setup"], before["fit"])
    assert after["held_out"]["hidden"] == 0 < before["held_out"]["hidden"]


def test_the_halves_go_by_the_seed_and_not_by_the_order(tune):
    held_out = set(tune().json["held_out_ids"])
    assert set(tune("--seed 1").json["held_out_ids"]) != held_out
    write("gold", read("gold")[::-1])
    assert set(tune().json["held_out_ids"]) == held_out


def test_copies_of_one_text_stay_in_one_half(tune):
    for name in ("gold", "names", "places", "noise"):
        write(name, [{**record, "id": record["id"] + offset} for record in read(name) for offset in (0, 100)])
    held_out = set(map(int, tune().json["held_out_ids"]))
    assert all((number in held_out) == (number + 100 in held_out) for number in range(40))


def test_a_goal_takes_no_more_models_than_it_needs(tune):
    assert tune("--goal person.hidden_share=0.8").json["setup"]["models"] == {"names": {"PERSON": 0.9}}
    assert tune("--goal kind:QUASI.protected_share=0.5").json["setup"]["models"] == {"places": {"GPE": None}}
    assert len(tune("--goal hidden_share=0.7").json["setup"]["models"]) == 2
    assert len(tune("--goal char_precision=0.99").json["setup"]["models"]) == 2


def test_a_goal_out_of_reach_exits_1_and_saves_nothing(tune):
    result = tune("--goal hidden_share=1 --save strict")
    assert result.code == 1
    assert "out of reach for lack of detectors" in result.json["failed"]
    assert "none of them hides CODE" in result.json["failed"]
    assert result.json["fit"]["hidden"] == 40
    assert not Path("mapping.yaml").exists()


def test_models_that_hide_nothing_give_no_setup(tune, cli):
    write("noise", [{**record, "predicted": record["predicted"][:1]} for record in read("noise")])
    result = cli("tune noise.jsonl --gold gold.jsonl --save strict --format json")
    assert (result.code, result.json["setup"]["models"]) == (1, {})
    assert not Path("mapping.yaml").exists()


def test_a_label_that_the_fitted_half_never_shows_is_kept(tune):
    held_out = tune().json["held_out_ids"]
    records = read("names")
    records[int(held_out[0])]["predicted"].append({"start": 0, "end": 2, "label": "US_SSN", "score": 0.1})
    write("names", records)
    assert tune().json["setup"]["models"]["names"] == {"PERSON": 0.9, "US_SSN": None}


def test_a_gain_on_few_documents_is_within_chance(tune, cli):
    for name in ("gold", "names", "places", "noise"):
        write(name, read(name)[:6])
    assert "within chance" in " ".join(cli(f"tune {FILES}").out.split())


def test_a_saved_setup_is_scored_as_it_was_tuned(tune, cli):
    found = tune("--save strict").json
    scored = cli("score --setup strict --redaction --format json").json
    assert scored["models"][0]["model"] == "strict"
    assert scored["models"][0]["redaction"]["hidden"] == found["fit"]["hidden"] + found["held_out"]["hidden"]
    assert any("on the 20 documents that it was fitted on" in warning for warning in scored["warnings"])

    text = Path("mapping.yaml").read_text()
    assert "Novak" not in text
    jsonschema.validate(YAML(typ="safe").load(text), cli("schema").json)

    assert cli("tune --model names --save strict --seed 2").code == 0
    assert list(YAML(typ="safe").load(Path("mapping.yaml"))["setups"]["strict"]["models"]) == ["names"]


def test_saving_takes_in_a_new_run_of_a_model_so_that_the_report_has_the_setup(tune, cli):
    tune("--save strict")
    write("names", [record | {"predicted": record["predicted"][:1]} for record in read("names")])
    assert "Analysed names." in tune("--save strict").err
    page = cli("report -o -").out
    assert "What the setup strict runs" in page
    assert "is left out" not in page


def test_no_warning_on_documents_that_it_has_not_seen(tune, cli):
    held_out = tune("--save strict").json["held_out_ids"]
    for name in ("gold", "names", "places", "noise"):
        write(name, [record for record in read(name) if str(record["id"]) in held_out])
    assert not any("fitted" in line for line in cli("score --setup strict --redaction --format json").json["warnings"])


def test_token_tables(cli):
    rows = [
        (number, token, gold, "PERSON", score)
        for number in range(12)
        for token, gold, score in [(f"Ada{number}", "PERSON", 0.7), ("rang", "O", 0.3)]
    ]
    names = ["sentence_id", "token", "annotation", "prediction", "score"]
    pl.DataFrame(rows, names, orient="row").cast({"score": pl.Float32}).write_parquet("m.parquet")
    assert cli("tune m.parquet --save t --format json").json["setup"]["models"] == {"m": {"PERSON": 0.7}}
    assert cli("score --setup t --format json").json["models"][0]["f"] == 1


def test_the_api(tune):
    mapper = CanonicalMapper().analyze("names.jsonl", gold="gold.jsonl").analyze("places.jsonl", gold="gold.jsonl")
    found = mapper.tune(goal={"hidden_share": 0.7}, save="strict")
    assert (found.failed, found.held_out.char_precision) == (None, 1)
    mapper.save()
    assert CanonicalMapper.load().score(setup="strict", redaction=True)["strict"].redaction.hidden == 80


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--goal recall=0.9", "--goal can't be about recall"),
        ("--goal hidden=5", "--goal can't be about hidden"),
        ("--goal hidden_share=85", "--goal can't bound"),
        ("--goal hidden_share", "--goal can't be"),
        ("--goal SSN.hidden_share=1", "not a label of the gold"),
        ("--goal kind:OTHER.hidden_share=1", "not a value of `kind`"),
        ("--save names", "a name that no model has"),
        ("--seed -1", "--seed can't be"),
    ],
)
def test_wrong_calls(tune, options, message):
    result = tune(options)
    assert (result.code, message in " ".join(result.err.split())) == (2, True), result.err


def test_one_document_is_too_few(tune):
    for name in ("gold", "names", "places", "noise"):
        write(name, read(name)[:1])
    assert "only one document" in " ".join(tune().err.split())


@needs_shared
def test_court_cases(cli):
    folder = SHARED / "corpora/tab"
    files = [folder / f"{name}.jsonl" for name in ("presidio", "spacy-lg", "bert", "privacy-filter")]
    found = cli("tune", *files, "--gold", folder / "gold.json", "--format", "json").json
    assert found["held_out"]["char_f2"] > found["best_single"]["char_f2"]
    assert not any("alone hides more" in sentence for sentence in found["answer"])


def test_no_goal_is_met_and_nothing_is_saved_on_frozen_gold_that_has_changed(cli, tune):
    cli(f"analyze {FILES}")
    cli("resolve --freeze-gold")
    write("gold", [record | {"gold": record["gold"][:2]} for record in read("gold")])
    plain = tune()
    assert plain.code == 0 and "The gold is frozen" in plain.err
    result = tune("--goal hidden_share=0.5 --save best")
    assert result.code == 1 and "frozen gold has changed" in result.json["failed"]
    assert "best:" not in Path("mapping.yaml").read_text()


def test_copies_of_one_text_cannot_be_split(cli):
    write("same", [{"text": "Ada", "gold": [{"start": 0, "end": 3, "label": "PERSON"}], "predicted": []}] * 3)
    result = cli("tune same.jsonl")
    assert result.code == 2 and "only documents that share a text" in " ".join(result.err.split())


def test_a_goal_is_met_only_by_the_bound_of_the_held_out_half(tune):
    """All 20 held-out names are hidden, which proves 0.05 ** (1 / 20), or 0.861."""
    (goal,) = tune("--goal PERSON.hidden_share=0.86").json["goals"]
    assert goal["at_least"] == pytest.approx(0.05 ** (1 / 20))
    result = tune("--goal PERSON.hidden_share=0.95 --save strict")
    assert (result.code, result.json["goals"][0]["held_out"], Path("mapping.yaml").exists()) == (1, 1, False)
    assert "for lack of documents: about 120 are needed" in result.json["failed"]
    assert "The highest goal that can be proven is PERSON.hidden_share=0.86" in result.json["failed"]
    assert "no number of documents" in tune("--goal PERSON.hidden_share=1").json["failed"]


def test_the_highest_goal_that_it_names_can_be_proven(tune):
    highest = re.search(r"can be proven is (\S+\d)", tune("--goal hidden_share=0.99").json["failed"])[1]
    assert tune(f"--goal {highest}").code == 0


def test_a_goal_on_characters_is_no_promise(tune):
    result = tune("--goal char_recall=0.8")
    assert (result.code, result.json["goals"][0]["at_least"]) == (0, None)
    assert "no promise" in " ".join(result.json["answer"])
    assert tune("--goal char_recall=0.99").code == 1


def test_a_label_that_is_mostly_right_stays_though_another_model_covers_for_it(tune):
    records = read("places")
    for record in records:
        record["predicted"].append({"start": 0, "end": 7 if record["id"] % 3 else 13, "label": "PERSON"})
    write("places", records)
    for record in (records := read("names")):
        record["predicted"].append({"start": 8, "end": 13, "label": "VERB", "score": 1})
    write("names", records)
    for record in (records := read("gold")):
        record["gold"].append({"start": 8, "end": 13, "label": "VERB"})
    write("gold", records)
    models = tune().json["setup"]["models"]
    assert ("PERSON" in models["places"], "PERSON" in models["names"]) == (True, True)


def test_a_model_that_helps_in_one_document_goes(tune):
    held_out = tune().json["held_out_ids"]
    lucky = next(number for number in range(0, 40, 4) if str(number) not in held_out)
    write(
        "noise",
        [
            {"id": number, "predicted": [{"start": 35, "end": 39, "label": "ID"}] * (number == lucky)}
            for number in range(40)
        ],
    )
    assert tune().json["unused_models"] == ["noise"]


def test_repeats_are_tried_and_allowed_words_outlast_tuning(cli):
    texts = [f"Novak{number} rang Acme. Novak{number} said so." for number in range(30)]
    names = [{"start": 0, "end": text.index(" "), "label": "PERSON"} for text in texts]
    again = [{"start": text.rindex("Novak"), "end": text.index(" said"), "label": "PERSON"} for text in texts]
    write(
        "m",
        [
            {"text": text, "gold": [one, two], "predicted": [one, quoted(text, "Acme")]}
            for text, one, two in zip(texts, names, again, strict=True)
        ],
    )
    assert cli("tune m.jsonl --no-repeats --format json").json["held_out"]["hidden_share"] == 0.5
    found = cli("tune m.jsonl --save prod --format json").json
    assert (found["setup"]["repeats"], found["held_out"]["hidden_share"]) == (True, 1)
    lockfile = Path("mapping.yaml")
    lockfile.write_text(lockfile.read_text().replace("    repeats: true\n", "    repeats: true\n    allow: [Acme]\n"))
    jsonschema.validate(YAML(typ="safe").load(lockfile), cli("schema").json)
    assert cli("score --model prod --redaction --format json").json["models"][0]["redaction"]["char_precision"] == 1
    assert cli("tune --save prod --format json").json["held_out"]["char_precision"] == 1
    assert "Acme" in lockfile.read_text()


def test_a_setup_s_gates_and_answer_rest_on_the_documents_that_it_has_not_seen(tune, cli):
    found = tune("--save prod").json
    result = cli("score --setup prod --redaction --fail-under hidden_at_least=0.7 --format json")
    assert (result.code, [gate["model"] for gate in result.json["gates"]]) == (0, ["prod"])
    assert result.json["gates"][0]["value"] == found["held_out"]["hidden_at_least"]
    assert result.json["answer"][0] == "The one to deploy is the setup prod, which runs names and places."
    assert "Its worst leak is CODE: 10 of 10 can be read." in result.json["answer"]
    assert cli("score --setup prod --model noise --redaction --fail-under hidden_share=0.7").code == 1


def test_a_report_of_redaction_needs_no_lockfile_and_asks_nothing(tune, cli):
    result = cli(f"report {FILES} --redaction -o -")
    assert (result.code, "expect at least" in result.out, "Open decisions" in result.out) == (0, True, False)
    assert not Path("mapping.yaml").exists()


def test_goals_hold_on_new_text(cli):
    """The names' scores are even from 0 to 1, so a threshold's true share hidden is 1 less the threshold."""
    broken = passed = 0
    for seed in range(12):
        chance = random.Random(seed)
        records = []
        for number in range(240):
            text = f"Ada{number} rang {seed} about nothing at all"
            score = chance.random()
            found = [quoted(text, f"Ada{number}", score=score), quoted(text, "nothing", score=chance.random() / 2)]
            records.append({"text": text, "gold": [quoted(text, f"Ada{number}")], "predicted": found})
        write("m", records)
        result = cli("tune m.jsonl --goal hidden_share=0.8 --format json")
        passed += result.code == 0
        broken += result.code == 0 and 1 - (result.json["setup"]["models"]["m"]["PERSON"] or 0) < 0.8
    assert (passed, broken <= 1) == (12, True)
