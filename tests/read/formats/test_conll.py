"""CoNLL columns and CoNLL-U."""

import unicodedata

import pytest
from reading import column, read, refusal, save
from support import SHARED, needs_shared

from presidio_map.read import stream

TOKENS = ["Zelda", "Ruiz", "left", "Tromsø", ".", "She", "rang", "."]
GOLD = ["B-PER", "I-PER", "O", "B-LOC", "O", "O", "O", "O"]
PREDICTED = ["B-PER", "O", "O", "B-LOC", "O", "B-PER", "O", "O"]
COLUMNS = {
    "token": TOKENS,
    "gold": GOLD,
    "predicted": PREDICTED,
    "index": [1, 2, 3, 4, 5, 1, 2, 3],
    "offset": [0, 6, 11, 16, 22, 24, 28, 32],
    "file": ["doc7"] * 8,
    "lemma": [token.lower() for token in TOKENS],
    "pos": ["NNP", "NNP", "VBD", "NNP", "PUNCT", "PRP", "VBD", "PUNCT"],
    "chunk": ["B-NP", "I-NP", "B-VP", "B-NP", "O", "B-NP", "B-VP", "O"],
    "space": ["+", "+", "+", "-", "+", "+", "-", "+"],
    "bit": [1, 1, 1, 0, 1, 1, 0, 1],
    "confidence": [0.9, 0.51, 1, 0.8, 1, 0.3, 1, 1],
    "annotator": ["kim", "kim", "-", "kim", "-", "-", "-", "-"],
    "ANNOTATOR": ["AB"] * 5 + ["CD"] * 3,
    "number": [7] * 5 + [0] * 3,
    "nested": ["O", "B-LOC", "O", "O", "O", "O", "O", "O"],
    "ids": [1, 0, 0, 3, 0, 1, 0, 0],
    "words": ["person", "none", "none", "place", "none", "person", "none", "none"],
    "sparse": ["PER", "_", "_", "LOC", "_", "PER", "_", "_"],
    "plain": ["PER", "NONE", "NONE", "LOC", "NONE", "PER", "NONE", "NONE"],
}


def conll(layout, separator="\t"):
    lines = [separator.join(str(COLUMNS[name][row]) for name in layout.split()) + "\n" for row in range(len(TOKENS))]
    return "".join([*lines[:5], "\n", *lines[5:]])


def sides(results):
    return [column(results, name) for name in ("token", "annotation", "prediction")]


@pytest.mark.parametrize(
    "layout",
    [
        "token gold space",
        "token gold bit",
        "token gold confidence",
        "token gold number",
        "token gold ANNOTATOR",
        "index token gold space annotator",
        "file index token lemma gold",
        "token offset gold",
        "token pos chunk gold",
        "token gold pos chunk",
        "gold token",
    ],
)
def test_labels_are_found_by_what_they_hold(layout):
    gold = save("gold.txt", conll(layout))
    predicted = conll(layout.replace("gold", "predicted"), " ")
    assert sides(read("model.txt", predicted, gold=gold)) == [TOKENS, GOLD, PREDICTED]
    assert "one side only" in refusal("gold.txt") or "only the gold" in refusal("gold.txt")


def test_both_sides_may_stand_among_other_columns():
    results = read("a.txt", conll("index token pos chunk gold space predicted confidence annotator"))
    assert sides(results) == [TOKENS, GOLD, PREDICTED]
    assert "gold column 5, predictions column 7" in results.summary


@pytest.mark.parametrize("name", ["ids", "plain", "words", "sparse"])
def test_labels_with_no_tags_may_stand_beside_tagged_ones(name):
    expected = ["" if cell in ("none", "NONE", "_") else str(cell) for cell in COLUMNS[name]]
    assert column(read("a.txt", conll(f"token gold {name}")), "prediction") == expected


@pytest.mark.parametrize("number", ["3", 3, "column_3"])
def test_a_number_chooses_among_columns_of_labels(number):
    gold = save("gold.txt", conll("index token gold nested"))
    assert "columns 3 and 4 could each hold the gold" in refusal("a.txt", conll("token predicted"), gold=gold)
    assert sides(read("a.txt", gold=gold, annotation_column=number)) == [TOKENS, GOLD, PREDICTED]


def test_numbers_count_the_columns_of_files_with_a_header_too():
    content = "word\tgold\tpred\n" + conll("token gold predicted")
    for name in ("a.conll", "a.tsv"):
        assert sides(read(name, content, annotation_column=3, prediction_column=2)) == [TOKENS, PREDICTED, GOLD]


def test_a_column_of_labels_that_is_not_read_is_refused_or_mentioned():
    assert "columns 2 and 3 could each hold the gold" in refusal("a.txt", conll("token nested gold predicted"))
    assert sides(read("a.txt", annotation_column=3)) == [TOKENS, GOLD, PREDICTED]
    gold = save("gold.txt", conll("token gold"))
    assert "Column 2 holds labels too" in read("a.txt", conll("token gold predicted"), gold=gold).remarks[0]
    assert "Column 3 was not taken for labels" in read("a.txt", conll("token predicted bit"), gold=gold).remarks[0]
    assert read("a.txt", conll("token predicted confidence"), gold=gold).remarks == []


@pytest.mark.parametrize(
    ("number", "message"),
    [(1, "holds an index"), (2, "seems to hold the text"), (4, "marks, and no labels"), (5, "has no column 5")],
)
def test_a_miscounted_column_is_refused(number, message):
    gold = save("gold.txt", conll("index token gold space"))
    assert message in refusal("a.txt", conll("token predicted"), gold=gold, annotation_column=number)


def test_the_token_column_s_number_is_not_forced_on_the_other_file():
    gold = save("gold.txt", conll("lemma token gold"))
    assert sides(read("a.txt", conll("token predicted"), gold=gold, token_column=2)) == [TOKENS, GOLD, PREDICTED]
    assert sides(read("a.txt", gold=gold, gold_token_column=2)) == [TOKENS, GOLD, PREDICTED]


@pytest.mark.parametrize("marker", ["-DOCSTART- O O\n\n", "-DOCSTART-\n", "-docstart- -X- O\n\n", "# newdoc id = 7\n"])
@pytest.mark.parametrize("first_is_marked", [True, False])
def test_a_marker_starts_a_document(marker, first_is_marked):
    content = "a O O\n\nb O O\n\n" + marker + marker + "c O O\n" + marker + "d O O\n\ne O O\n"
    results = read("a.conll", marker + content if first_is_marked else content)
    assert column(results, "document_id") == [0, 0, 1, 2, 2]
    assert column(results, "sentence_id") == [0, 1, 2, 3, 4]


def test_documents_are_numbered_across_blocks_and_taken_from_the_gold(monkeypatch):
    monkeypatch.setattr(stream, "BLOCK_BYTES", 999)
    gold = save("gold.conll", "a O\n\n" * 30_000 + "-DOCSTART- O\n\nb O\n\nc O\n\n" * 200)
    results = read("a.conll", "-DOCSTART- O\n" + "a O\n\n" * 30_000 + "b O\nc O\n" * 200, gold=gold)
    assert column(results, "document_id")[29_999:] == [0, *(number // 2 for number in range(2, 402))]
    assert "document_id" not in read("b.conll", "a O O\n").table.schema


def test_leaks_are_counted_by_document(cli):
    first = "Ivo B-PER B-PER\n\nUna B-PER O\n\nLev B-PER O\n"
    save("a.conll", f"-DOCSTART- O O\n\n{first}\n-DOCSTART- O O\n\nEve B-PER B-PER\n")
    (model,) = cli("score --auto a.conll --by document --format json").json["models"]
    assert (model["documents"]["total"], model["documents"]["leaking"]) == (2, 1)


def word(number, form, misc):
    return "\t".join([str(number), form, form.lower(), "X", "_", "_", "0", "dep", "_", misc]) + "\n"


def conllu(key="name", outside=True):
    lines = []
    for number, token, tag in zip(COLUMNS["index"], TOKENS, GOLD, strict=True):
        if number == 1:
            lines.append("\n# sent_id = 1\n# text = word, label, tag\n")
        pairs = ["SpaceAfter=No", f"{key}={tag}"] if outside or tag != "O" else ["_"]
        lines.append(word(number, token, "|".join(pairs)))
    return "# newdoc\n" + "".join(lines)


AS_SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "utf-16": lambda text: text.encode("utf-16"),
    "no last line end": str.rstrip,
    "joined": lambda text: text.replace("# sent_id", "\ufeff# sent_id"),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("content", [conllu(), conll("index token gold space annotator")], ids=["CoNLL-U", "columns"])
def test_gold_as_it_is_saved_is_the_same(content, saved):
    gold = save("GOLD.TXT", saved(content))
    assert sides(read("a.conll", conll("token predicted"), gold=gold)) == [TOKENS, GOLD, PREDICTED]


def test_tags_in_lower_case_and_loose_accents_are_found():
    content = unicodedata.normalize("NFD", conll("index token gold predicted space").lower() + "4\té\to\to\t+\n")
    assert column(read("a.txt", content), "annotation") == [*map(str.lower, GOLD), "o"]


@pytest.mark.parametrize("key", ["name", "NE", "NER", "ner"])
@pytest.mark.parametrize("outside", [True, False])
def test_conllu_has_its_tag_in_the_last_field(key, outside):
    results = read("a.conll", conll("token predicted"), gold=save("gold", conllu(key, outside)))
    assert sides(results) == [TOKENS, GOLD, PREDICTED]
    assert column(results, "sentence_id") == [0] * 5 + [1] * 3


def test_conllu_has_words_unless_only_their_token_has_the_tag(monkeypatch):
    monkeypatch.setattr(stream, "BLOCK_BYTES", 3001)
    tag_on_token = word("1-2", "del", "ner=B-LOC") + word(1, "de", "_") + word(2, "el", "_")
    tags_on_words = word("3-4", "al", "_") + word(3, "a", "ner=O") + word(4, "el", "ner=B-ORG") + word("4.1", "va", "_")
    content = (tag_on_token + tags_on_words + "\n" + word(1, "y", "_") + "\n") * 700
    results = read("a.conllu", content, gold=save("gold.conllu", content))
    assert sides(results)[:2] == [["del", "a", "el", "y"] * 700, ["B-LOC", "O", "B-ORG", "O"] * 700]


def test_conllu_with_no_known_key_or_two_is_refused():
    predicted = conll("token predicted")
    gold = save("gold.conllu", conllu("Pii"))
    assert "no entity tags" in refusal("a.conll", predicted, gold=gold)
    assert column(read("a.conll", gold=gold, gold_label_key="pii"), "annotation") == GOLD
    save("gold.conllu", conllu("NE=O|NER"))
    assert "Choose one with --gold-label-key" in refusal("a.conll", gold=gold)
    assert "is CoNLL-U, which holds only the gold" in refusal("gold.conllu")


@needs_shared
def test_universal_ner_has_no_labels_in_its_last_column():
    path = SHARED / "corpora/uner/first-document.iob2"
    pairs = read(path, gold=path).pairs
    assert {gold for gold, _ in pairs} == {"O", "B-LOC", "I-LOC", "B-ORG", "B-PER", "I-PER"}
    assert sum(rows for (gold, predicted), rows in pairs.items() if gold == predicted and gold.startswith("B-")) == 4
