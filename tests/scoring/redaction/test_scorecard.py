import random
import re
from collections import Counter, defaultdict

import pytest
from support import SHARED, needs_shared

from presidio_map.errors import InputError
from presidio_map.scoring.redaction.judge import judged_batches
from presidio_map.scoring.redaction.new_leaks import NewLeak, new_leaks
from presidio_map.scoring.redaction.rules import forgiven_words
from presidio_map.scoring.redaction.scorecard import masking_table
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import redaction_scores
from presidio_map.scoring.settings import Method
from presidio_map.scoring.sums import Masking

HEADER = ["sentence_id", "token", "annotation", "prediction"]


def span(text, quote, label="PERSON", **fields):
    start = text.index(quote)
    return {"start": start, "end": start + len(quote), "label": label, **fields}


def record(text, gold, predicted, **fields):
    """Each side lists quotes, or spans."""
    sides = [[span(text, item) if isinstance(item, str) else item for item in side] for side in (gold, predicted)]
    return {"text": text, "gold": sides[0], "predicted": sides[1], **fields}


def card(model, by=(), **settings):
    return redaction_scores(masking_table(model, Method(redaction=True, **settings), by))


def states(masking):
    return masking.hidden, masking.partly_hidden, masking.missed


@pytest.mark.parametrize(
    ("gold", "masks", "expected"),
    [
        ("Kowalczyk", ["K"], (0, 1, 0)),
        ("Ada Novak", ["Ada", "Novak"], (1, 0, 0)),
        ("555-0100", ["555", "0100"], (1, 0, 0)),
        ("555-0100", ["-"], (0, 0, 1)),
        ("MR. Novak", ["Novak"], (1, 0, 0)),
        ("Mr Novak", ["Mr"], (0, 0, 1)),
        ("Mrozek Novak", ["ozek Novak"], (0, 1, 0)),
        ("No\u0301 Novak", ["Novak"], (0, 1, 0)),
        ("Mr No", ["No"], (0, 1, 0)),
        ("Mr/Mrs Novak", ["Novak"], (1, 0, 0)),
        ("case no. 4711", ["case", "4711"], (1, 0, 0)),
        ("About 40 euros", ["40 euros"], (1, 0, 0)),
        ("Jackson, MS", ["Jackson"], (0, 1, 0)),
        ("Jackson, Ms", ["Jackson"], (0, 1, 0)),
        ("Jackson, Ms 39201", ["Jackson", "39201"], (0, 1, 0)),
        ("MS Raghavan", ["Raghavan"], (0, 1, 0)),
        ("Kim No", ["Kim"], (0, 1, 0)),
        ("No Min-su", ["Min-su"], (0, 1, 0)),
        ("NR 12 34 56 C", ["12 34 56 C"], (0, 1, 0)),
        ("Mr No", ["Mr", "No"], (1, 0, 0)),
        ("Mr", ["here"], (0, 0, 1)),
        ("+++", ["++"], (0, 1, 0)),
        ("+++", ["+++"], (1, 0, 0)),
        ("山田太郎", ["山田"], (0, 1, 0)),
    ],
)
def test_when_a_span_is_hidden(model_of, gold, masks, expected):
    assert states(card(model_of([record(f"here is {gold} again", [gold], masks)])).masking) == expected


def test_the_forgiven_words_can_be_replaced_or_emptied(model_of):
    model = model_of([record("Mr Novak and Dr Holt", ["Mr Novak", "Dr Holt"], ["Novak", "Holt"])])
    assert states(card(model).masking) == (1, 1, 0)
    assert states(card(model, forgive=()).masking) == (0, 2, 0)
    assert states(card(model, forgive=("Dr.", "mr")).masking) == (2, 0, 0)
    assert card(model).masking.masked_gold_characters == 9  # no word is forgiven in the character figures
    assert forgiven_words(Method(redaction=True, forgive=("Ms.", "dr", "MS"))) == ("dr", "ms")
    with pytest.raises(InputError, match="single words"):
        forgiven_words(Method(redaction=True, forgive=("van der",)))


def test_a_title_is_not_forgiven_for_a_word_of_the_next_span(model_of):
    model = model_of([record("Jackson, Ms Novak", ["Jackson, Ms", "Novak"], ["Jackson", "Novak"])])
    assert states(card(model).masking) == (1, 1, 0)


def test_a_users_own_words_are_forgiven_anywhere(model_of):
    model = model_of([record("Eli Roth JR", ["Eli Roth JR"], ["Eli Roth"])])
    assert states(card(model, forgive=("jr",)).masking) == (1, 0, 0)


def test_a_value_is_protected_only_if_every_mention_is_hidden(model_of):
    text = "Ada met ADA, Eli and Roth"
    gold = [
        span(text, "Ada", kind="first"),
        span(text, "ADA", kind="second"),
        span(text, "Eli", entity_id="e", kind="second"),
        span(text, "Roth", entity_id="e", kind="first"),
    ]
    scored = card(model_of([record(text, gold[::-1], ["Ada", "Eli", "Roth"]), record("Ada", ["Ada"], [])]), by=["kind"])
    assert scored.masking[:5] == (3, 0, 2, 3, 1)
    assert {value: sums[:5] for value, sums in scored.table.totals("kind").items()} == {
        "": (0, 0, 1, 1, 0),
        "first": (2, 0, 0, 2, 1),
        "second": (1, 0, 1, 2, 1),
    }


def test_records_with_one_document_id_are_one_document(model_of):
    records = [
        record("Ada rang", ["Ada"], ["Ada"], doc_id="a"),
        record("Ada left", ["Ada"], ["Ada"]),
        record("then Ada wrote", ["Ada"], [], doc_id="a"),
        record("it rained", [], ["rained"]),
    ]
    total = card(model_of(records)).masking
    assert (total.values, total.protected) == (2, 1)
    assert total[-4:] == (3, 1, 1, 1)


def test_only_the_user_can_excuse_gold(model_of):
    text = "Ada paid 40 in Oslo"
    gold = [span(text, "Ada"), span(text, "40", "CARDINAL"), span(text, "Oslo", "GPE")]
    records = [record(text, gold, ["Ada", span(text, "40", "NUMBER"), "Oslo"])]
    assert card(model_of(records)).masking.spans == 3

    decisions = "gold_overrides: {CARDINAL: null, GPE: O}\nmodel_overrides: {m: {PERSON: null}}"
    total = card(model_of(records, decisions)).masking
    assert states(total) == (1, 0, 0)
    assert (total.characters, total.gold_characters, total.masked_characters) == (len(text) - 2, 3, 7)


def test_thresholds_go_by_raw_label(model_of):
    text = "Ada Oslo Eli"
    predicted = [span(text, "Ada", score=0.4), span(text, "Oslo", "CITY", score=0.4), span(text, "Eli")]
    model = model_of([record(text, ["Ada", "Oslo", "Eli"], predicted)])
    assert card(model, min_score=0.5).masking.hidden == 1
    assert card(model, min_score=0.5, label_min_scores={"CITY": 0.4}).masking.hidden == 2
    assert card(model, label_min_scores={"city": 0.5}).masking.hidden == 2


def test_a_token_table_counts_its_tokens_characters(model_of):
    rows = [
        [1, "Mr", "B-PER", "O"],
        [1, "Ada", "I-PER", "B-PER"],
        [1, "Novak", "I-PER", "B-LOC"],
        [1, "rang", "O", "I-LOC"],
        [2, "Eli", "B-PER", "B-PER"],
        [2, "Roth", "I-PER", "O"],
        [3, "", "B-PER", "O"],
    ]
    total = card(model_of([HEADER, *rows])).masking
    assert states(total) == (1, 1, 1)
    assert total[5:9] == (22, 18, 15, 11)


def test_a_token_table_is_sliced_and_grouped_by_its_columns(model_of):
    rows = [
        ["a", 1, "Ada", "PER", "PER", "en"],
        ["a", 2, "ada", "PER", "O", "de"],
        ["b", 1, "Ada", "PER", "PER", "de"],
    ]
    scored = card(model_of([["doc_id", *HEADER, "language"], *rows]), by=["Language"])
    assert scored.table.documents["id"].to_list() == ["a", "b"]
    assert {value: sums[:5] for value, sums in scored.table.totals("Language").items()} == {
        "de": (1, 0, 1, 2, 1),
        "en": (1, 0, 0, 1, 0),
    }


def test_a_field_that_holds_the_text_is_no_slice(model_of):
    records = [record(name, [span(name, name, who=f"the {name}")], []) for name in ("Ada", "Eli")]
    records[0]["predicted"] = [span("Ada", "Ada")]
    with pytest.raises(InputError, match="holds the text"):
        card(model_of(records), by=["who"])


def random_records(seed):
    chance = random.Random(seed)
    words = ["Mr", "no", "Ada", "ADA", "Novak", "é", "山田", "42", "-", "...", "about", "😀", "x_y"]

    def spans(text, most):
        for _ in range(chance.randint(0, most)):
            start = chance.randrange(len(text))
            end = min(start + chance.randint(1, 12), len(text))
            if text[start] != " " and text[end - 1] != " ":
                yield {"start": start, "end": end, "label": chance.choice(["PERSON", "CITY"])}

    for _ in range(150):
        text = " ".join(chance.choices(words, k=chance.randint(1, 9)))
        gold = [
            {**item, "entity_id": chance.choice([None, "a", "b"]), "kind": chance.choice("pq")}
            for item in {tuple(item.values()): item for item in spans(text, 6)}.values()
        ]
        yield {"text": text, "gold": gold, "predicted": list(spans(text, 6))}


def plain_count(records, forgiven):
    """The figures' definitions, with sets of offsets."""
    sums = defaultdict(Counter)
    for item in records:
        text = item["text"]
        masked = {offset for mask in item["predicted"] for offset in range(mask["start"], mask["end"])}
        annotated = {offset for gold in item["gold"] for offset in range(gold["start"], gold["end"])}
        words = [word for word in re.finditer(r"[^\W_]+", text) if word[0].lower() in forgiven]
        titles = {offset for word in words for offset in range(*word.span())}
        values = defaultdict(list)
        for gold in sorted(item["gold"], key=lambda gold: (gold["start"], gold["end"], gold["label"])):
            offsets = set(range(gold["start"], gold["end"]))
            letters = {offset for offset in offsets if text[offset].isalnum()}
            needed = (letters - titles) or letters or offsets
            state = "partly_hidden" if needed & masked else "missed"
            if needed <= masked:
                state = "hidden"
            groups = ["all", gold["label"], gold["kind"]]
            for group in groups:
                sums[group][state] += 1
            quote = text[gold["start"] : gold["end"]].casefold()
            values[gold["label"], gold["entity_id"] or (quote,)].append((groups, state == "hidden"))
        for mentions in values.values():
            for group in {group for groups, _ in mentions for group in groups}:
                sums[group].update(values=1, protected=all(is_hidden for _, is_hidden in mentions))
        sums["all"].update(
            characters=len(text),
            gold_characters=len(annotated),
            masked_characters=len(masked),
            masked_gold_characters=len(masked & annotated),
            documents=1,
            leaking_documents=any(not is_hidden for mentions in values.values() for _, is_hidden in mentions),
            clean_documents=not annotated,
            flagged_documents=bool(masked and not annotated),
        )
    return {group: Masking(**counts) for group, counts in sums.items()}


@pytest.mark.parametrize("seed", range(4))
def test_the_sums_equal_a_count_with_plain_sets(model_of, seed):
    records = list(random_records(seed))
    forgiven = ("mr", "no", "about")
    scored = card(model_of(records, offsets="codepoints"), by=["kind"], forgive=forgiven)
    expected = plain_count(records, forgiven)
    assert {"all": scored.masking, **scored.table.totals("label"), **scored.table.totals("kind")} == expected


def test_judged_spans_masks_and_needless_masks(model_of):
    records = [record("nothing", [], []), record("Hi Ada Novak, Eli", ["Ada Novak", "Eli"], ["Hi", "Ada", "da N"])]
    (judged,) = judged_batches(model_of(records), Method())
    assert (judged.is_hidden.tolist(), judged.is_missed.tolist()) == ([False, False], [False, True])
    assert judged.masks.rows() == [(1, 0, 2), (1, 3, 8)]
    assert judged.needless_masks.select("start", "end").rows() == [(0, 2)]


def test_new_leaks_are_found_by_id_though_the_totals_are_equal(model_of):
    def records(masks):
        return [record("Ada met Eli", ["Ada", "Eli"], masks, id="x"), record("Roth", ["Roth"], ["Roth"], id="y")]

    request = Request(Method(redaction=True))
    old = model_of(records(["Eli"]), name="old")
    new = model_of(records(["Ada", "El"])[::-1], name="new")
    assert new_leaks(new, old, request) == [NewLeak("x", 8, 11, "PERSON")]
    assert new_leaks(old, old, request) == []
    with pytest.raises(InputError, match="differ in 1 span"):
        new_leaks(model_of([*records([]), record("Jon", ["Jon"], ["Jon"], id="z")]), old, request)


def test_new_leaks_of_a_token_table_count_tokens(model_of):
    def rows(prediction):
        return [HEADER, [7, "to", "O", "PER"], [7, "New York", "O", "O"], [7, "Ada", "PER", prediction]]

    leaks = new_leaks(model_of(rows("O")), model_of(rows("PER"), name="old"), Request(Method(redaction=True)))
    assert leaks == [NewLeak("7", 2, 3, "PER", "tokens")]


@needs_shared
@pytest.mark.parametrize(
    ("name", "shares", "counts", "direct"),
    [
        ("presidio", (0.780, 0.469, 0.689), (1165, 54, 267, 1263, 975), 51),
        ("spacy-lg", (0.858, 0.388, 0.691), (1294, 78, 114, 1263, 1100), 80),
        ("spacy-sm", (0.851, 0.385, 0.685), (1280, 91, 115, 1263, 1089), 88),
        ("bert", (0.294, 0.232, 0.279), (419, 85, 982, 1263, 263), 51),
    ],
)
def test_court_cases(model_of, name, shares, counts, direct):
    folder = SHARED / "corpora/tab"
    scored = card(model_of(folder / f"{name}.jsonl", gold=folder / "gold.json"), by=["identifier_type"])
    figures = scored
    assert (figures.char_recall, figures.char_precision, figures.char_f2) == pytest.approx(shares, abs=0.0005)
    assert scored.masking[:5] == counts
    assert scored.table.total(("identifier_type", "DIRECT"))[3:5] == (106, direct)


def test_a_slice_of_whole_documents_has_the_character_figures(model_of):
    records = [
        record("Ada met Eli", [span("Ada met Eli", "Ada", kind="a"), "Eli"], ["Ada", "met"], language="en"),
        record("Roth", ["Roth"], ["Roth"], language="de"),
        record("rien", [], ["rien"], language="fr"),
    ]
    slices = card(model_of(records), by=["language", "kind"]).slices
    figures = {value: (own.char_recall, own.char_precision, own.char_f2) for value, own in slices["language"].items()}
    assert figures == {"de": (1, 1, 1), "en": (0.5, 0.5, 0.5), "fr": (None, 0, 0)}
    assert not hasattr(slices["kind"]["a"], "char_recall")
