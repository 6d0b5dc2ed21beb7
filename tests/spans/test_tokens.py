"""Token counts and rows of character spans, against a plain loop over characters."""

import random
import tracemalloc
import unicodedata
from collections import Counter
from itertools import pairwise

import polars as pl
import pytest
import regex

from presidio_map.core.counts import Contest, Targets, outcomes
from presidio_map.spans.batch import GOLD_SCHEMA, PREDICTED_SCHEMA, SpanBatch
from presidio_map.spans.tokens import TOKEN_SCHEMA, count_tokens, token_rows

TOKEN = regex.compile(r"(?:(?!\p{Ideographic})\w)+|\S[\p{M}\u200d]*")
PIECES = [
    "Ann",
    "Kowalczyk",
    "a_b",
    "__",
    "40",
    "e\u0301",
    "\u0301",
    "王",
    "♥\ufe0f",
    "👩\u200d💻",
    "-",
    ".",
    " ",
    " ",
    "\n",
]
GOLD_LABELS = ["G1", "G2", "G3"]
PREDICTED_LABELS = ["P1", "P2", "P3", "P4"]


def batch_of(*documents, first=0):
    """Each document is its text, its gold as (start, end, label), and its predictions with a score too."""
    numbered = list(enumerate(documents, first))
    texts = pl.DataFrame([(n, n, text) for n, (text, _, _) in numbered], ["document", "id", "text"], orient="row")
    gold = [(n, *span) for n, (_, spans, _) in numbered for span in spans]
    predicted = [(n, *span) for n, (_, _, spans) in numbered for span in spans]
    return SpanBatch(
        texts, pl.DataFrame(gold, GOLD_SCHEMA, orient="row"), pl.DataFrame(predicted, PREDICTED_SCHEMA, orient="row")
    )


def random_document(chance):
    text = "".join(chance.choices(PIECES, k=chance.randrange(12)))
    places = [place for place, character in enumerate(text) if not character.isspace()]

    def spans(labels, most):
        for _ in range(chance.randrange(most) if places else 0):
            first = chance.randrange(len(places))
            last = min(first + chance.choice([0, 1, 2, 2, 5, 20]), len(places) - 1)
            yield places[first], places[last] + 1, chance.choice(labels)

    predicted = [(*span, chance.choice([None, 0.4, 0.9])) for span in spans(PREDICTED_LABELS, 9)]
    return text, list(spans(GOLD_LABELS, 4)), predicted


def random_targets(chance):
    gold = {label: chance.choice(["X", "Y", "Y", "O", None]) for label in GOLD_LABELS}
    predicted = {label: chance.choice(["X", "Y", "Y", "O"]) for label in PREDICTED_LABELS}
    return Targets(gold | {"O": "O"}, predicted | {"O": "O"})


def plain_loop(text, gold, predicted, targets):
    """Each token with its gold entity, its predicted entity, and whether any prediction hides it."""
    cuts = sorted({0, len(text), *(edge for span in gold for edge in span[:2])})
    gold = [(start, end, targets.gold[label]) for start, end, label in gold]
    predicted = [(start, end, targets.predicted[label], score) for start, end, label, score in predicted]
    for low, high in pairwise(cuts):
        for match in TOKEN.finditer(text, low, high):
            characters = range(*match.span())
            over = [span for span in gold if span[0] in range(match.end()) and span[1] > match.start()]
            entities = sorted((start - end, entity) for start, end, entity in over if entity not in (None, "O"))
            gold_entity = "O"
            if entities:
                gold_entity = entities[0][1]
            elif any(entity is None for _, _, entity in over):
                gold_entity = None
            touching = [span for span in predicted if span[0] < match.end() and span[1] > match.start()]
            needed = [place for place in characters if unicodedata.category(text[place])[0] in "LNM"] or characters
            if gold_entity == "O":
                needed = []

            def covers(spans, needed=needed):
                return bool(spans) and all(any(span[0] <= place < span[1] for span in spans) for place in needed)

            candidates = [
                (start - end, -(score or -1), entity)
                for start, end, entity, score in touching
                if entity != "O" and covers([span for span in touching if span[2] == entity])
            ]
            yield match[0], *match.span(), gold_entity, min(candidates)[2] if candidates else "O", covers(touching)


@pytest.mark.parametrize("seed", range(25))
def test_counts_and_rows_agree_with_a_plain_loop_under_any_mapping(seed):
    chance = random.Random(seed)
    documents = [random_document(chance) for _ in range(30)]
    batches = [batch_of(*documents[:1]), batch_of(*documents[1:], first=1)]
    counts = count_tokens(batches)
    for _ in range(4):
        targets = random_targets(chance)
        expected = [(n, *token) for n, document in enumerate(documents) for token in plain_loop(*document, targets)]
        rows = pl.concat(token_rows(batch, targets) for batch in batches)
        columns = rows.select("document", "token", "start", "end", "annotation", "prediction", "is_detected")
        assert [
            (*place, targets.gold[gold], targets.predicted[predicted], is_detected)
            for *place, gold, predicted, is_detected in columns.rows()
        ] == expected
        assert outcomes(counts, targets) == Counter(row[-3:] for row in columns.rows())


def test_a_label_that_is_never_first_or_has_no_place_is_still_listed():
    predicted = [(0, 7, "LONG", None), (0, 3, "SHORT", 1.0), (None, None, "NOWHERE", None)]
    counts = count_tokens([batch_of(("Ann Lee ran", [(0, 7, "PER"), (4, 7, "LAST")], predicted))])
    lost = {("LAST", "O"): 0, ("O", "SHORT"): 0, ("O", "NOWHERE"): 0}
    assert counts.pairs == {("PER", "LONG"): 2, ("O", "O"): 1, **lost}
    assert counts.contests == {
        Contest((("PER",),), (("LONG",), ("SHORT",))): 1,
        Contest((("PER",), ("LAST",)), (("LONG",),)): 1,
    }


def test_pieces_of_one_label_that_cover_a_word_are_plain():
    predicted = [(0, 1, "P", 0.5), (2, 4, "P", 0.6)]  # the underscore between them is no letter
    assert count_tokens([batch_of(("a_bc", [(0, 4, "G")], predicted))]).contests == {}


def test_rows_have_the_chosen_spans_score_and_say_where_spans_open():
    predicted = [(0, 7, "DATE", 0.9), (0, 3, "PER", 0.4), (4, 7, "PER", None)]
    batch = batch_of(("", [], []), ("Ann Lee ran", [(0, 7, "PER")], predicted), first=5)
    targets = Targets({"PER": "PERSON"}, {"PER": "PERSON", "DATE": "O"})
    rows = token_rows(batch, targets)
    assert rows.schema == TOKEN_SCHEMA
    assert rows.rows() == [
        (6, 0, 3, "PER", "PER", 0.4, True, True, True, "Ann"),
        (6, 4, 7, "PER", "PER", None, True, False, True, "Lee"),
        (6, 8, 11, "O", "O", None, False, False, False, "ran"),
    ]
    assert token_rows(batch, targets, touched_only=True).equals(rows.head(2).drop("token"))
    assert token_rows(batch)["prediction"].to_list() == ["DATE", "DATE", "O"]


def test_a_batch_with_no_tokens_has_no_rows():
    batch = batch_of((" ", [], []))
    assert (token_rows(batch).schema, token_rows(batch).height, count_tokens([batch]).pairs) == (TOKEN_SCHEMA, 0, {})


def test_ten_thousand_overlapping_spans_take_little_memory():
    text = "word " * 10_000
    predicted = [(5 * n, len(text) - 1, f"P{n % 4}", None) for n in range(10_000)]
    batch = batch_of((text, [span[:3] for span in predicted], predicted))
    tracemalloc.start()
    counts = count_tokens([batch])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (counts.pairs["P0", "P0"], len(counts.contests)) == (10_000, 3)
    assert peak < 20_000_000
