import random
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import in_one_line, quoted, read_jsonl, write_jsonl

from presidio_map import CanonicalMapper
from presidio_map.perturb.edits import RESPELLINGS, Span, edited
from presidio_map.perturb.names import FIRST, LAST, Names, names_of

PIECES = ["ß", "İ", "ΟΣ", "ŉ", "e\u0301", "ł", "Æ", "😀", " ", "-", "Ada", "1234", "\r\n", "ﬁ", "कि"]


@st.composite
def labelled_texts(draw):
    """Spans that nest, overlap, and cut words."""
    pieces = draw(st.lists(st.sampled_from(PIECES), min_size=1, max_size=14))
    edges = [len("".join(pieces[:count])) for count in range(len(pieces) + 1)]
    pairs = draw(st.lists(st.lists(st.sampled_from(edges), min_size=2, max_size=2, unique=True), max_size=4))
    return "".join(pieces), [Span(*sorted(pair), frozenset(["numbers"])) for pair in pairs]


@pytest.mark.parametrize("name", RESPELLINGS)
@given(labelled_texts())
def test_every_moved_span_still_covers_its_value(name, labelled):
    def bare(value):
        if name == "no-accents":
            return edited(value, [], RESPELLINGS[name](value, [], None))[0]
        return re.sub(r"[\s-]", "", value).upper().casefold()

    text, spans = labelled
    new_text, moved = edited(text, spans, RESPELLINGS[name](text, spans, random.Random(0)))
    assert [bare(new_text[start:end]) for start, end, _ in moved] == [bare(text[start:end]) for start, end, _ in spans]
    assert bare(new_text) == bare(text)
    if name in ("lower", "upper"):
        assert new_text == getattr(text, name)()


@given(
    st.lists(st.sampled_from(["Ada Novak", "Novak", "ß😀", "O'Brien-Roth", "Mr J. Ruiz"]), max_size=6), st.integers()
)
def test_a_new_name_changes_nothing_around_it(values, seed):
    text = " | ".join(values)
    spans = [Span(*found.span(), frozenset(["names"])) for found in re.finditer(r"[^ |][^|]*[^ |]", text)]
    new_text, moved = edited(text, spans, Names("vi_VN", True)(text, spans, random.Random(seed)))
    assert " | ".join(new_text[start:end] for start, end, _ in moved) == new_text


def variants(cli, text, gold, options=""):
    write_jsonl("gold.jsonl", [{"id": 7, "text": text, "team": "a", "gold": gold}])
    assert cli(f"perturb gold.jsonl -o out.jsonl {options}").code == 0
    return {record["variant"]: record for record in read_jsonl("out.jsonl")}


def values(record):
    return [record["text"][span["start"] : span["end"]] for span in record["gold"]]


def test_each_variant_on_any_vocabulary(cli):
    text = "Straße: José Muñoz, 555 0100 200"
    gold = [quoted(text, "José Muñoz", "NOMBRE_SUJETO_ASISTENCIA"), quoted(text, "555 0100 200", "NUMERO_TELEFONO")]
    found = variants(cli, text, gold)
    assert {(record["source_id"], record["team"]) for record in found.values()} == {(7, "a")}
    assert (found["original"]["text"], values(found["upper"])) == (text, ["JOSÉ MUÑOZ", "555 0100 200"])
    assert found["no-accents"]["text"] == "Strasse: Jose Munoz, 555 0100 200"
    assert values(found["separators"])[1] in ("5550100200", "555-0100-200")
    assert values(found["line-breaks"])[0] == "José\nMuñoz"
    names = [values(record)[0] for name, record in found.items() if name.startswith("names:")]
    assert len(set(names) - {"José Muñoz"}) >= 6
    assert all("LATIN" in unicodedata.name(name[0]) for name in names)


def test_one_person_keeps_one_name_and_a_title_stays(cli):
    text = "Dr Ada Novak rang. NOVAK, ADA is Mrs Novak's name, not Eli van Roth."
    quotes = ["Dr Ada Novak", "NOVAK, ADA", "Mrs Novak's", "Eli van Roth"]
    full, listed, short, other = values(variants(cli, text, [quoted(text, quote) for quote in quotes])["names:pl_PL"])
    title, first, last = full.split()
    assert (title, listed, short) == ("Dr", f"{last}, {first}".upper(), f"Mrs {last}'s")
    assert first in names_of("pl_PL", FIRST) and last in names_of("pl_PL", LAST)
    assert other.split()[1] == "van" and not {first, last} & set(other.split())


def test_names_are_in_the_text_s_own_script(cli):
    found = variants(cli, "Иван Петров звонил", [quoted("Иван Петров", "Иван Петров")], "--variant names")
    assert len(found) > 3 and all(re.fullmatch(r"[\u0400-\u04ff' ʼ’-]+", record["text"]) for record in found.values())


def test_a_seed_gives_one_file_and_wrong_calls_are_refused(cli):
    first, same, other = (
        variants(cli, "Ada Novak", [quoted("Ada Novak", "Ada Novak")], f"--seed {seed}") for seed in "112"
    )
    assert first == same != other
    for arguments in ("gold.jsonl --variant sideways", "gold.jsonl --variant names:xx_XX", "out.jsonl"):
        assert cli(f"perturb {arguments} -o again.jsonl").code == 2
    assert (cli("perturb gold.jsonl -o gold.jsonl").code, Path("again.jsonl").exists()) == (2, False)


@pytest.fixture
def scored(cli):
    """`capitals` finds only names that have one. `places` finds a name by its place, and an ordinary word too."""
    texts = [f"Novak rang {number} times from 555 0100" for number in range(60)]
    gold = [[quoted(text, "Novak"), quoted(text, "555 0100", "PHONE")] for text in texts]
    write_jsonl("gold.jsonl", [{"doc_id": n, "text": text, "gold": gold[n]} for n, text in enumerate(texts)])
    detectors = {
        "capitals": lambda text: [quoted(text, "555 0100", "PHONE"), *[quoted(text, text[:5])] * text[0].isupper()],
        "places": lambda text: [
            quoted(text, text[:5], "ORG"),
            quoted(text, text[6:10], "ORG"),
            quoted(text, text[-13:-9], "ORG"),
        ],
    }
    mapper = CanonicalMapper()
    mapper.run(mapper.perturb("gold.jsonl", "v.jsonl", variant=["lower", "upper"]), detectors, "results")
    return lambda options="": cli(f"score results/capitals.jsonl --gold v.jsonl --redaction --format json {options}")


def test_the_figures_are_the_originals_and_each_variant_is_paired_with_them(scored):
    found = scored("--fail-under hidden_share=1 --fail-under PERSON.hidden_at_least=0.95 --intervals").json
    card = found["models"][0]["redaction"]
    assert (found["failed"], card["hidden"], card["char_recall"], card["leaking_documents"]) == (None, 120, 1, 0)
    assert card["hidden_at_least"] == pytest.approx(0.05 ** (1 / 60))
    lower, upper = card["variants"]["lower"], card["variants"]["upper"]
    assert (lower["spans"], lower["difference"], lower["significant"], upper["significant"]) == (60, -1, True, False)
    assert "largest drop beyond chance is with the variant lower" in " ".join(found["answer"])
    assert scored("--fail-under variant:upper.hidden_share=1").code == 0
    assert scored("--fail-under variant:lower.hidden_share=0.8").code == 1


def test_tune_finds_a_setup_that_holds_up_and_keeps_variants_together(scored, cli):
    files = "results/capitals.jsonl results/places.jsonl --gold v.jsonl"
    assert list(cli(f"tune {files} --format json").json["setup"]["models"]) == ["capitals"]
    found = cli(f"tune {files} --goal variant:lower.hidden_share=0.8 --format json").json
    assert (found["failed"], list(found["setup"]["models"])) == (None, ["capitals", "places"])
    assert len(found["held_out_ids"]) == 3 * len({name.split("/")[0] for name in found["held_out_ids"]}) == 90
    assert "Where does it break?" in cli(f"report {files} --redaction -o -").out
    assert "Share hidden by variant" in in_one_line(cli(f"score {files} --redaction").out)
