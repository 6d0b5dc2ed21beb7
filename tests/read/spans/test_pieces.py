import random

import pytest
from reading import document, jsonl, read, read_one, spans_of


@pytest.mark.parametrize(
    ("key", "pieces", "expected"),
    [
        ("entity", [("B-PER", 4, 8, "Love"), ("B-PER", 8, 12, "##lace")], [(4, 12, "PER")]),
        ("entity", [("B-PER", 3, 8, "▁Love"), ("B-ORG", 8, 12, "lace")], [(4, 12, "PER")]),
        ("entity", [("B-PER", 4, 6, "Lo"), ("I-PER", 8, 12, "##lace")], [(4, 6, "PER"), (8, 12, "PER")]),
        ("entity", [("B-PER", 0, 3, "Ada"), ("I-PER", 4, 12, "Lovelace")], [(0, 12, "PER")]),
        ("entity", [("B-PER", 0, 3, "Ada"), ("B-PER", 4, 12, "Lovelace")], [(0, 3, "PER"), (4, 12, "PER")]),
        (
            "entity",
            [("I-PER", 0, 3, "Ada"), ("O", 4, 12, "x"), ("I-PER", 13, 15, "Bo")],
            [(0, 3, "PER"), (13, 15, "PER")],
        ),
        ("entity_group", [("PER", 4, 8, "Love"), ("PER", 8, 12, "##lace")], [(4, 12, "PER")]),
        ("entity_group", [("PER", 0, 3, "Ada"), ("PER", 4, 12, "Lovelace")], [(0, 3, "PER"), (4, 12, "PER")]),
    ],
)
def test_a_word_s_pieces_and_tagged_tokens_are_one_prediction(key, pieces, expected):
    predicted = [dict(zip((key, "start", "end", "word"), piece, strict=True)) for piece in pieces]
    assert spans_of(read_one("Ada Lovelace Bo", [], predicted))[1] == expected


def pieces_of(text, key, *pieces):
    predicted = [{key: label, "start": start, "end": end, "word": text[start:end]} for label, start, end in pieces]
    return read_one(text, [], predicted)


def test_a_group_that_the_pipeline_split_at_an_end_tag_is_joined_again():
    results = pieces_of("a@b.org 東京", "entity_group", ("MAIL", 0, 4), ("MAIL", 4, 7), ("LOC", 8, 9), ("LOC", 9, 10))
    assert spans_of(results)[1] == [(0, 7, "MAIL"), (8, 9, "LOC"), (9, 10, "LOC")]


def test_many_neighbouring_groups_of_one_label_get_a_warning():
    results = pieces_of("ab " * 8, "entity_group", *(("PER", 3 * n, 3 * n + 2) for n in range(8)))
    assert "aggregation_strategy" in results.warnings[0]


def test_a_piece_that_is_only_a_space_may_open_a_span():
    pieces = [("B-DATE", 0, 4), ("B-DATE", 4, 5), ("I-DATE", 5, 8), ("I-DATE", 8, 9)]
    assert spans_of(pieces_of("1997 1998", "entity", *pieces))[1] == [(0, 4, "DATE"), (5, 9, "DATE")]


@pytest.mark.parametrize("key", ["entity", "entity_group", "label"])
def test_joining_covers_the_very_letters_that_the_pieces_did(key):
    chance = random.Random(key)
    records = []
    for _ in range(200):
        text = "".join(chance.choices("ab1 .東", k=20))
        starts = sorted(chance.sample(range(18), 6))
        labels = chance.choices(["B-PER", "I-PER", "E-PER", "B-LOC", "I-LOC"], k=6)
        pieces = [
            {key: label, "start": start, "end": start + chance.randint(1, 2), "word": chance.choice(["x", "##x"])}
            for label, start in zip(labels, starts, strict=True)
        ]
        records.append(document(text, [], pieces))

    def covered(spans):
        return {
            (number, at)
            for number, start, end in spans
            for at in range(start, end)
            if records[number]["text"][at] != " "
        }

    (batch,) = read("a.jsonl", jsonl(*records)).span_batches()
    written = [
        (number, piece["start"], piece["end"]) for number, record in enumerate(records) for piece in record["predicted"]
    ]
    assert batch.predicted.height < len(written)
    assert covered(batch.predicted.select("document", "start", "end").rows()) == covered(written)
