"""The report in a real browser."""

import shutil

import pytest
from support import write_pairs

from presidio_map import CanonicalMapper

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH to open the report in")

OFFLINE = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
MARKUP = "<img src=x onerror=alert(1)>"
MODEL = "</script><b>" + "long" * 30
PAIRS = {("EMAIL_ADDRESS", "EMAIL"): 1200, ("SSN", "SSN"): 30, ("SSN", MARKUP): 4, ("O", "O"): 5}


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*OFFLINE.split(), "--disable-sync"])


@pytest.fixture(params=["blocked", "settled"])
def report(request, tmp_path):
    mapper = CanonicalMapper().analyze(write_pairs(tmp_path / "m.csv", PAIRS), MODEL)
    return (mapper if request.param == "blocked" else mapper.map({MARKUP: "SSN"})).render_html()


@pytest.fixture
def visit(browser, tmp_path):
    """Opens HTML, and fails the test on any console message, error, dialog or request."""
    file, events, pages = tmp_path / "page.html", [], []

    def open_page(html, **options):
        file.write_text(html, encoding="utf-8")
        pages.append(page := browser.new_page(**options))
        for kind in ("console", "pageerror"):
            page.on(kind, lambda event: events.append(event))
        page.on("dialog", lambda dialog: (events.append(dialog), dialog.dismiss()))
        page.on("request", lambda request: request.url == file.as_uri() or events.append(request))
        page.goto(file.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert events == []


def column(page, number):
    return page.locator(f".labels tbody tr:visible > :nth-child({number})").all_inner_texts()


def style(page, selector, name):
    return page.locator(selector).evaluate("(node, name) => getComputedStyle(node)[name]", name)


def test_search_and_sort_work(visit, report):
    page = visit(report)
    page.get_by_role("button", name="Tokens").click()
    assert column(page, 3) == ["1,200", "1,200", "34", "30", "4"]
    page.get_by_role("button", name="Tokens").press("Enter")
    assert column(page, 3) == ["4", "30", "34", "1,200", "1,200"]
    page.get_by_role("searchbox").fill("GOLD email")
    assert column(page, 1) == ["EMAIL_ADDRESS"]
    assert page.locator("output").inner_text() == "1 of 5"


def test_markup_in_a_label_or_a_model_name_shows_as_text(visit, report):
    page = visit(report)
    assert MARKUP in column(page, 1)
    assert MODEL in column(page, 2)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_with_scripts_off_all_shows_but_the_dead_controls(visit, report):
    page = visit(report, java_script_enabled=False)
    assert len(column(page, 1)) == 5
    assert page.locator("svg.flow:visible").count() == 2
    assert page.locator("input:visible, button").count() == 0


def test_a_phone_never_scrolls_the_page_sideways(visit, report):
    page = visit(report, viewport={"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_dark_follows_the_reader_and_print_is_light_and_whole(visit, report):
    page = visit(report, color_scheme="dark")
    assert style(page, "main", "backgroundColor") == "rgb(15, 18, 24)"
    page.emulate_media(media="print")
    assert style(page, "main", "backgroundColor") == "rgb(255, 255, 255)"
    assert style(page, "#labels .scroll", "maxHeight") == "none"


def test_in_a_notebook_it_works_and_restyles_nothing(visit, report):
    own = "<!doctype html><h1 id=own>Notebook</h1>"
    before = [style(visit(own), "#own", name) for name in ("font", "color", "margin")]
    for shown in (report, report._repr_html_()):
        page = visit(own + f"<div>{shown}</div>".replace("<meta http-equiv", "<meta name"))
        assert [style(page, "#own", name) for name in ("font", "color", "margin")] == before
        assert style(page, "body", "margin") == "8px"
    frame = visit(own + report._repr_html_()).frame_locator("iframe")
    frame.get_by_role("link", name="Labels").click()
    frame.get_by_role("searchbox").fill("onerror")
    assert column(frame, 1) == [MARKUP]
