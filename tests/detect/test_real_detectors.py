"""The adapters with the real libraries, in the Python that PRESIDIO_MAP_DETECTORS names, or else in this one."""

import json
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from support import quoted, read_jsonl, write_jsonl

from presidio_map.detect import worker
from presidio_map.detect.results_file import detector_of

PYTHON = os.environ.get("PRESIDIO_MAP_DETECTORS", sys.executable)
BUILD_PIPELINE = """
import spacy
pipeline = spacy.blank("en")
pipeline.add_pipe("entity_ruler").add_patterns([{"label": "PERSON", "pattern": "Zelda Quist"}])
pipeline.to_disk("pipeline")
pipeline.add_pipe("span_ruler").add_patterns([{"label": "PERSON", "pattern": "Bob"}])
pipeline.to_disk("with_groups")
"""
# A tiny model whose weights are set so that it tags `zelda` as S-NAME, `ada` as B-NAME, `byron` as E-NAME, and no more.
BUILD_MODEL = """
import torch, transformers
words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "zelda", "ada", "byron"]
transformers.BertTokenizer(vocab={word: n for n, word in enumerate(words)}, model_max_length=16).save_pretrained("tiny")
config = transformers.BertConfig(vocab_size=8, hidden_size=4, num_hidden_layers=0, num_attention_heads=1,
                                 id2label=dict(enumerate(["O", "S-NAME", "B-NAME", "E-NAME"])))
model = transformers.BertForTokenClassification(config)
with torch.no_grad():
    embeddings = model.bert.embeddings
    embeddings.word_embeddings.weight.copy_(torch.eye(4)[[0, 0, 0, 0, 0, 1, 2, 3]])
    embeddings.position_embeddings.weight.zero_()
    embeddings.token_type_embeddings.weight.zero_()
    model.classifier.weight.copy_(torch.eye(4))
model.save_pretrained("tiny")
"""
# Loads models of other builds as the worker does, in one process, since importing transformers is slow.
OTHER_MODELS = """
import json, runpy, sys, tokenizers, torch, transformers as T
load = runpy.run_path(sys.argv[1])["load"]
# It has no piece to pad with, and cuts the text's first character into two pieces with the same offsets.
pieces = tokenizers.Tokenizer(tokenizers.models.BPE({"?": 0, "\u2581": 1, "Z": 2}, [], unk_token="?"))
pieces.pre_tokenizer = tokenizers.pre_tokenizers.Metaspace()
tokenizer = T.PreTrainedTokenizerFast(tokenizer_object=pieces)
sizes = dict(vocab_size=3, hidden_size=4, num_attention_heads=1, id2label={0: "O", 1: "B-NAME"})
bert = T.BertForTokenClassification(T.BertConfig(num_hidden_layers=0, **sizes))
xlnet = T.XLNetForTokenClassification(T.XLNetConfig(vocab_size=3, d_model=4, n_layer=1, n_head=1, d_inner=4))
with torch.no_grad():
    embeddings = bert.bert.embeddings
    embeddings.word_embeddings.weight.copy_(torch.eye(4)[[0, 0, 1]])
    embeddings.position_embeddings.weight.zero_()
    embeddings.token_type_embeddings.weight.zero_()
    bert.classifier.weight.copy_(torch.eye(2, 4))
models = {
    "bert": bert,
    "xlnet": xlnet,
    "decoder": T.Qwen2ForCausalLM(T.Qwen2Config(num_hidden_layers=1, num_key_value_heads=1, **sizes)),
    "sentiment": T.BertForSequenceClassification(T.BertConfig(num_hidden_layers=0, **sizes)),
}
found = {}
for name, model in models.items():
    model.save_pretrained(name)
    tokenizer.save_pretrained(name)
    try:
        found[name] = [[[piece["start"], piece["end"]] for piece in text] for text in load(name, "en")[0](["Z", "a Z"])]
    except LookupError as error:
        found[name] = str(error)
print(json.dumps(found))
"""
LOAD_BLOCK = """
import json, sys, spacy
from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer.nlp_engine import NlpEngineProvider
from presidio_analyzer.predefined_recognizers import SpacyRecognizer
text, found = sys.argv[1], json.loads(sys.argv[2])
pipeline = spacy.blank("en")
pipeline.add_pipe("entity_ruler").add_patterns([{"pattern": word, "label": label} for word, label in found.items()])
pipeline.to_disk("model")
engine = NlpEngineProvider(conf_file="nlp.yaml").create_engine()
# Only the recognizer of the model's own findings: the one for emails would fetch a list of domain suffixes.
registry = RecognizerRegistry([SpacyRecognizer(supported_entities=engine.get_supported_entities())])
results = AnalyzerEngine(registry, engine).analyze(text, language="en")
print(json.dumps({text[result.start : result.end]: result.entity_type for result in results}))
"""


def need(module):
    found = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({module!r}))"
    if subprocess.run([PYTHON, "-c", found]).returncode and not os.environ.get("PRESIDIO_MAP_TEST_ALL"):
        pytest.skip(f"{module} is not installed")


def run(cli, spec):
    result = cli("run", "gold.jsonl", "--detector", f"m={spec}", "--python", PYTHON, "-o", "out")
    assert result.code == 0, result.err


def exact_counts(cli):
    (model,) = cli("score --auto --match exact out/m.jsonl --gold gold.jsonl --format json").json["models"]
    return model["tp"], model["fp"], model["fn"]


def test_spacy(cli, gold_of):
    need("spacy")
    subprocess.run([PYTHON, "-c", BUILD_PIPELINE], check=True)
    gold_of("😀 Ring {Zelda Quist} now", "Ring {Bob}")
    run(cli, "spacy:with_groups")
    assert exact_counts(cli) == (2, 0, 0)
    missing = cli("run", "gold.jsonl", "--detector", "spacy:xx_none_sm", "--python", PYTHON, "-o", "out")
    assert (missing.code, "-m spacy download xx_none_sm" in missing.err) == (2, True)


@pytest.mark.parametrize("is_whole_analyzer", [False, True])
def test_presidio(cli, gold_of, records, is_whole_analyzer):
    need("presidio_analyzer")
    subprocess.run([PYTHON, "-c", BUILD_PIPELINE], check=True)
    nlp = {"nlp_engine_name": "spacy", "models": [{"lang_code": "en", "model_name": "pipeline"}]}
    Path("config.yaml").write_text(json.dumps({"nlp_configuration": nlp} if is_whole_analyzer else nlp))
    gold_of("Write to {Zelda Quist} at zq@example.org")
    run(cli, "presidio:config.yaml")
    found = {(span["entity_type"], span["start"], span["end"]) for span in records("m")[0]["predicted"]}
    assert {("PERSON", 9, 20), ("EMAIL_ADDRESS", 24, 38)} <= found


def test_a_pattern_that_presidio_gives_up_on_fails_its_document(cli, gold_of, records, monkeypatch):
    need("presidio_analyzer")
    monkeypatch.setenv("REGEX_TIMEOUT_SECONDS", "1")
    pattern = {"name": "slow", "regex": "(x|xx)+$|Zelda", "score": 0.9}
    names = {"name": "Names", "type": "custom", "supported_entity": "PERSON", "supported_language": "en"}
    settings = {
        "nlp_configuration": {"nlp_engine_name": "no_op", "models": [{"lang_code": "en", "model_name": "no_op"}]},
        "recognizer_registry": {"recognizers": [names | {"patterns": [pattern]}]},
    }
    Path("config.yaml").write_text(json.dumps(settings))
    gold_of("x" * 80 + "! {Zelda}", "{Zelda}")
    result = cli("run", "gold.jsonl", "--detector", "m=presidio:config.yaml", "--python", PYTHON, "-o", "out")
    assert (result.code, "ran out of time" in result.err) == (1, True)
    assert [len(record["predicted"]) if "error" not in record else None for record in records("m")] == [None, 1]
    assert "presidio_analyzer 2." in detector_of(Path("out/m.jsonl"))["packages"].replace("-", "_")


def test_settings_that_presidio_would_ignore_are_refused(cli, gold_of):
    need("presidio_analyzer")
    nlp = {"nlp_engine_name": "no_op", "models": [{"lang_code": "en", "model_name": "no_op"}]}
    Path("config.yaml").write_text(json.dumps(nlp | {"default_score_threshold": 0.9}))
    gold_of("{Zelda}")
    result = cli("run", "gold.jsonl", "--detector", "presidio:config.yaml", "--python", PYTHON, "-o", "out")
    assert (result.code, "would ignore default_score_threshold" in result.err) == (2, True)


def test_presidio_names_a_missing_pipeline_and_does_not_download_it(cli, gold_of):
    need("presidio_analyzer")
    gold_of("{Zelda}")
    result = cli("run", "gold.jsonl", "--detector", "presidio", "--language", "nb", "--python", PYTHON, "-o", "out")
    assert (result.code, "-m spacy download nb_core_news_lg" in result.err) == (2, True)


def test_hugging_face_joins_bioes_tags_at_every_edge_of_a_window(cli, gold_of):
    need("transformers")
    subprocess.run([PYTHON, "-c", BUILD_MODEL], check=True)
    gold_of(*["so " * words + "{Ada Byron} rang" for words in range(40)], "{Zelda}", "")
    run(cli, "hf:tiny")
    assert exact_counts(cli) == (41, 0, 0)


def test_hugging_face_models_of_other_builds(cli):
    need("transformers")
    adapter = Path(worker.__file__).with_name("hf_detector.py")
    found = json.loads(subprocess.run([PYTHON, "-c", OTHER_MODELS, adapter], stdout=subprocess.PIPE, check=True).stdout)
    assert found["bert"] == [[[0, 1]], [[2, 3]]]
    assert [text[-1] for text in found["xlnet"]] == [[0, 1], [2, 3]]
    assert "not trained to classify tokens" in found["decoder"]
    assert "not trained to classify tokens" in found["sentiment"]


def test_bert_reads_far_past_its_512_pieces(cli, gold_of, records):
    need("transformers")
    filler = " ".join(f"On day {day} the committee met again, and talked about the budget." for day in range(110))
    gold_of(filler + " In the end {John Smith} signed it.", "{John Smith} left.")
    run(cli, "hf:dslim/bert-base-NER")
    john = len(filler + " In the end ")
    pieces = [[(piece["entity"][2:], piece["start"]) for piece in record["predicted"]] for record in records("m")]
    assert pieces == [[("PER", john), ("PER", john + 5)], [("PER", 0), ("PER", 5)]]
    assert re.search(r"dslim/bert-base-NER [0-9a-f]{40}", detector_of(Path("out/m.jsonl"))["packages"])


def test_presidio_loads_the_block_that_lookup_prints_and_maps_by_it(cli, tmp_path):
    need("presidio_analyzer")
    found = {"Orla": "GIVENNAME", "Cork": "CITY", "female": "SEX", "P123": "PASSPORTNUM"}
    labels = ["O", *(f"B-{label}" for label in found.values())]
    Path("config.json").write_text(json.dumps({"id2label": dict(enumerate(labels))}))
    block = cli("lookup --from config.json --into presidio --format presidio --drop-unmatched").out
    models = json.dumps([{"lang_code": "en", "model_name": str(tmp_path / "model")}])
    head = f"nlp_engine_name: spacy\nmodels: {models}\nner_model_configuration:\n"
    Path("nlp.yaml").write_text(head + textwrap.indent(block, "  "))

    text = "Orla of Cork is female and holds P123"
    done = subprocess.run([PYTHON, "-c", LOAD_BLOCK, text, json.dumps(found)], stdout=subprocess.PIPE, check=True)

    assert json.loads(done.stdout) == {"Orla": "PERSON", "Cork": "LOCATION", "P123": "ID"}


@pytest.fixture
def installed_pipeline(cli, monkeypatch):
    """A small pipeline, installed under the name that plain Presidio looks for."""
    need("presidio_analyzer")
    patterns = {"Zelda Quist": "PERSON", "Oslo": "GPE", "Acme": "ORG", "Monday": "DATE"}
    rules = [{"label": label, "pattern": words} for words, label in patterns.items()]
    Path("site-packages/en_core_web_lg-1.0.dist-info").mkdir(parents=True)
    Path("site-packages/en_core_web_lg-1.0.dist-info/METADATA").write_text(
        "Metadata-Version: 2.1\nName: en_core_web_lg\nVersion: 1.0\n"
    )
    Path("site-packages/en_core_web_lg-1.0.dist-info/entry_points.txt").write_text(
        "[spacy_models]\nen_core_web_lg = en_core_web_lg\n"
    )
    Path("site-packages/en_core_web_lg.py").write_text(
        "import pathlib, spacy\ndef load(**_):\n    pipeline = spacy.blank('en')\n"
        f"    pipeline.add_pipe('entity_ruler').add_patterns({rules})\n"
        "    pipeline._path = pathlib.Path(__file__).parent\n    return pipeline\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(Path("site-packages").absolute()))


NEVER_MET_ORG = "{documents: 1, seed: 0, sample: a, labels: {m: [PERSON, GPE, DATE]}}"


@pytest.mark.parametrize(
    ("spec", "labels"),
    [
        ("presidio", "{PERSON: 0.5, DATE_TIME: 0.7, EMAIL_ADDRESS: all, US_BANK_NUMBER: 0.3}"),
        ("spacy:en_core_web_lg", "[PERSON]\n    fitted_on: " + NEVER_MET_ORG),
    ],
)
def test_a_setup_is_deployed_as_it_was_scored(cli, gold_of, installed_pipeline, spec, labels):
    """By `redact`, from the lockfile alone, and by the real Presidio under the configuration that is written."""
    gold_of("{Zelda Quist} of Acme in Oslo, zq@example.org", "On Monday 12/03/2021 {Bob} paid 945456787654 at x.org")
    run(cli, spec)
    cli("analyze out/m.jsonl --gold gold.jsonl")
    lockfile = Path("mapping.yaml")
    lockfile.write_text(lockfile.read_text() + f"setups:\n  prod:\n    models:\n      m: {labels}\n")
    Path("spacy.py").write_text("raise SystemExit('a lockfile alone must import nothing from the working folder')")
    assert cli("redact", "gold.jsonl", "--style", "blocks", "--python", PYTHON, "-o", "shipped.jsonl").code == 0
    assert cli("export", "--setup", "prod", "--to", "presidio", "--python", PYTHON, "-o", "analyzer.yaml").code == 0
    Path("spacy.py").unlink()
    assert cli("run", "gold.jsonl", "--detector", "presidio:analyzer.yaml", "--python", PYTHON, "-o", "again").code == 0

    found = [record["predicted"] for record in read_jsonl("again/analyzer.jsonl")]
    texts = [list(record["text"]) for record in read_jsonl("gold.jsonl")]
    for letters, spans in zip(texts, found, strict=True):
        for span in spans:
            letters[span["start"] : span["end"]] = "█" * (span["end"] - span["start"])
    expected = ["███████████ of ████ in Oslo, zq@example.org", "On Monday 12/03/2021 Bob paid 945456787654 at x.org"]
    if spec == "presidio":
        expected = [
            "███████████ of Acme in Oslo, ██████████████",
            "On ██████ 12/03/2021 Bob paid 945456787654 at x.org",
        ]
    assert ["".join(letters) for letters in texts] == [row["text"] for row in read_jsonl("shipped.jsonl")] == expected


def test_label_studio_s_own_sdk_takes_the_tasks_and_their_configuration(cli):
    need("label_studio_sdk")
    text = "😀 Zelda rang"
    write_jsonl("texts.jsonl", [{"id": 1, "text": text}])
    write_jsonl("m.jsonl", [{"id": 1, "predicted": [quoted(text, "Zelda", "PER")]}])
    cli("review texts.jsonl m.jsonl --to label-studio --entities 'PERSON,R&D <x>' -o tasks.json")
    check = """
        import json
        from label_studio_sdk.label_interface import LabelInterface
        interface = LabelInterface(open("tasks.xml").read())
        interface.validate()
        (task,) = json.load(open("tasks.json"))
        assert interface.validate_task({"data": task["data"]}) and interface.validate_prediction(task["predictions"][0])
        task["predictions"][0]["result"][0]["value"]["labels"] = ["OTHER"]
        assert not interface.validate_prediction(task["predictions"][0])
    """
    subprocess.run([PYTHON, "-c", textwrap.dedent(check)], check=True)
