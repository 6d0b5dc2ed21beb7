"""The page of `review`, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import quoted, read_jsonl

from presidio_map import CanonicalMapper
from presidio_map.review import sample


@pytest.fixture
def open_page(browser, start, monkeypatch):
    """Nothing is held back unless a test says so. No test may see a script fail, or a request go elsewhere."""
    monkeypatch.setattr(sample, "_HELD_BACK_SHARE", 0)
    context, faults = browser.new_context(), []

    def opened(url=None, **options):
        url = url or start(**options).url
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
        page.goto(url)
        expect(page.locator("#place")).to_contain_text("Document")
        return page

    yield opened
    assert (faults, context.storage_state()) == ([], {"cookies": [], "origins": []})
    context.close()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def marks(page):
    return page.eval_on_selector_all("mark", "marks => marks.map(mark => `${mark.textContent}:${mark.dataset.label}`)")


def finish(page, then="Finished"):
    press(page, "Enter")
    expect(page.locator("#place")).to_contain_text(then)
    return [
        [record["text"][span["start"] : span["end"]] for span in record["gold"]] for record in read_jsonl("gold.jsonl")
    ]


def test_from_an_unlabelled_folder_to_a_figure(cli, open_page):
    Path("texts").mkdir()
    for number in range(9):
        Path(f"texts/{number}.txt").write_text(f"Ada rang Eli on day {number}")
    CanonicalMapper().run("texts", {"a": lambda text: [quoted(text, "Ada", "B-PER")]}, "results")
    page = open_page(texts="texts", n=3)
    press(page, "j ArrowRight ArrowRight 1")
    finish(page, "Document 2")
    expect(page.locator("#left")).to_have_text(re.compile("about|^$"))
    finish(page, "Document 3")
    assert finish(page) == [["Ada", "Eli"], ["Ada"], ["Ada"]]
    answer = cli("score results/a.jsonl --gold gold.jsonl --redaction --format json").json["answer"]
    assert "leaves 1 of 4 pieces" in answer[1] and "In all the 9 documents" in answer[2]


def test_every_action_by_keyboard(corpus, open_page):
    corpus(["Ada Novak met Monday. Ada Novak, Adam and Oslo. Oslo!"], "Ada", "Monday")
    page = open_page(entities="PERSON,CITY")
    assert marks(page) == ["Ada:PERSON", "Monday:PERSON"]
    press(page, "j Shift+ArrowRight")
    assert marks(page) == ["Ada Novak:PERSON", "Monday:PERSON", "Ada Novak:PERSON"]
    press(page, "j x / o s l o Enter 2")
    assert marks(page) == ["Ada Novak:PERSON", "Ada Novak:PERSON", "Oslo:CITY", "Oslo:CITY"]
    press(page, "r 1 , [")
    assert marks(page)[2:] == ["and Osl:PERSON", "Oslo:CITY"]
    press(page, "u u Control+z")
    assert finish(page) == [["Ada Novak", "Ada Novak", "Oslo", "Oslo"]]
    press(page, "b")
    expect(page.locator("mark")).to_have_count(4)
    press(page, "k x")
    assert finish(page) == [["Ada Novak", "Ada Novak", "Oslo"]]


def select_by_mouse(page, words):
    """Drags from the first character to the last, wherever each is drawn."""
    first, last = page.evaluate(
        """words => {
          const nodes = [...document.querySelectorAll("#text > *")].map(piece => piece.firstChild);
          const node = nodes.find(n => n.data.includes(words));
          return [node.data.indexOf(words), node.data.indexOf(words) + words.length].map(offset => {
            const range = new Range(); range.setStart(node, offset); range.collapse(true);
            const box = range.getClientRects()[0]; return [box.x, box.y + box.height / 2];
          });
        }""",
        words,
    )
    page.mouse.move(*first)
    page.mouse.down()
    page.mouse.move(*last, steps=3)
    page.mouse.up()


def test_offsets_by_mouse_in_any_script_and_a_text_that_stays_text(corpus, open_page):
    text = "👩‍👩‍👧 <img src=x onerror=alert(1)>\r\nAda 😀 and Zoe\u0308 wrote\r\nשלום דוד כהן היום\r\n𠮷 Monday ends"
    corpus([text], "Ada", "Monday")
    page = open_page()
    for words in ("Zoe\u0308", "דוד כהן"):
        select_by_mouse(page, words)
        page.click("#entities button >> nth=0")
    page.click("mark >> text=Monday")
    page.click("[data-do=endLater]")
    page.click("mark >> text=Ada")
    page.click("[data-do=reject]")
    assert (page.locator("img").count(), page.eval_on_selector("#text", "text => text.textContent")) == (0, text)
    assert finish(page) == [["Zoe\u0308", "דוד כהן", "Monday ends"]]


def test_a_value_that_was_held_back_gets_a_second_look(corpus, open_page, monkeypatch):
    monkeypatch.setattr(sample, "_HELD_BACK_SHARE", 1)
    corpus(["Ada met Eli on Monday"], "Ada", "Eli", "Monday")
    page = open_page()
    assert marks(page) == []
    press(page, "ArrowRight 1 Enter")
    expect(page.locator("mark.passed-by")).to_have_text(["Eli", "Monday"])
    page.reload()
    expect(page.locator("mark.passed-by")).to_have_count(2)
    press(page, "j x")
    assert finish(page) == [["Ada", "Eli"]]
    assert [(record["held_back"], record["caught"]) for record in read_jsonl("gold.jsonl")] == [(2, 1)]


def test_a_tab_that_is_behind_is_told(corpus, open_page):
    corpus(["Ada rang"], "Ada")
    page = open_page()
    other = open_page(page.url)
    finish(page)
    press(other, "j x Enter")
    expect(other.locator("#notice")).to_contain_text("saved from another tab")
    assert len(read_jsonl("gold.jsonl")[0]["gold"]) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_long_judgment_on_a_narrow_screen(corpus, open_page, scheme):
    names = [f"Name{number}x" for number in range(500)]
    corpus([" ".join(f"{name} {'word ' * 39}" for name in names)], *names)
    page = open_page()
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 375, "height": 700})
    press(page, "k")
    expect(page.locator("mark.current")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    press(page, "x")
    assert finish(page) == [names[:-1]]
