"""The report in a real browser."""

import csv
from pathlib import Path

import pytest
from render.report.pages import write_spans
from support import write_pairs

from presidio_map import CanonicalMapper
from presidio_map.taxonomy.load import load_taxonomy

MEASURES = (Path(__file__).parent / "measures.js").read_text(encoding="utf-8")
MARKUP = "<img src=x onerror=alert(1)>"
MODEL = "</script><b>" + "long" * 30
PAIRS = {("EMAIL_ADDRESS", "EMAIL"): 1200, ("SSN", "SSN"): 30, ("SSN", MARKUP): 4, ("O", "O"): 5}
A4_TEXT_WIDTH = 703  # pixels, within margins of 12 mm


def crowded_report(folder):
    """Eight models with long names, on 22 entities with long names."""
    entities = load_taxonomy().entities.values()
    leaves = [entity.name for entity in entities if entity.depth == 3 and not load_taxonomy().children(entity.name)]
    labels = sorted(leaves, key=len)[-22:]
    mapper = CanonicalMapper()
    for number in range(8):
        with (folder / f"{number}.csv").open("w", newline="") as stream:
            rows = [("sentence_id", "token", "annotation", "prediction")]
            for place, label in enumerate(labels):
                found = [label] * (4 + number) + ["O"] * (8 - number) + [labels[place - 1]]
                rows += [(f"{place}-{row}", "word", label, predicted) for row, predicted in enumerate(found)]
            csv.writer(stream).writerows(rows)
        mapper.analyze(folder / f"{number}.csv", f"acme_research/deberta_v3_large_finetuned_pii_2026_run{number}")
    return mapper.render_html()


def tuned_report(folder):
    gold, *models = write_spans(folder)
    mapper = CanonicalMapper()
    for path in models:
        mapper.analyze(path, gold=gold)
    mapper.tune(save="both")
    return mapper.render_html()


def large_report(folder):
    """Counts of ten digits, as long as the time of a fast detector."""
    rows = [("SSN", "SSN", 1_234_567_890), ("SSN", "O", 339), ("SSN", "MONEY", 2_345_678), ("O", "SSN", 3_456_789_012)]
    (folder / "counts.csv").write_text(
        "annotation,prediction,count\n" + "".join("{},{},{}\n".format(*row) for row in rows)
    )
    mapper = CanonicalMapper().analyze(folder / "counts.csv", count_column="count")
    return mapper.map({"MONEY": None}).render_html()


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    mapper = CanonicalMapper().analyze(write_pairs(folder / "m.csv", PAIRS), MODEL)
    return {
        "blocked": mapper.render_html(),
        "settled": mapper.map({MARKUP: "SSN"}).render_html(),
        "crowded": crowded_report(folder),
        "tuned": tuned_report(folder),
        "large": large_report(folder),
    }


@pytest.fixture(params=["blocked", "settled"])
def report(request, reports):
    return reports[request.param]


@pytest.fixture(params=["blocked", "crowded", "tuned", "large"])
def any_report(request, reports):
    return reports[request.param]


@pytest.fixture
def visit(browser, tmp_path):
    """Opens HTML, and fails the test on any console message, error, dialog or request."""
    file, events, pages = tmp_path / "page.html", [], []

    def open_page(html, **options):
        file.write_text(html, encoding="utf-8")
        page = browser.new_page(**options)
        pages.append(page)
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


def measure(page, name):
    """What one function of measures.js finds wrong."""
    return page.evaluate(f"() => {{ {MEASURES}; return {name}(); }}")


def printed_pages(page):
    import pypdfium2

    margins = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    document = pypdfium2.PdfDocument(page.pdf(format="A4", margin=margins))
    return [" ".join(sheet.get_textpage().get_text_bounded().split()) for sheet in document]


def test_the_crowded_page_is_crowded(reports):
    assert "the entities with the fewest errors are grouped" in reports["crowded"]
    assert "Share hidden by gold label" in reports["crowded"]


def test_nothing_is_out_of_sight_or_tiny_at_any_width(visit, any_report):
    page = visit(any_report)
    for width in (320, 375, 511, 512, 767, 768, 1070, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert (width, measure(page, "outOfSight")) == (width, [])
        assert (width, measure(page, "smallText")) == (width, [])
        assert (width, measure(page, "cellsWithoutHeadings")) == (width, [])
        assert (width, measure(page, "brokenFigures")) == (width, [])


@pytest.mark.parametrize("name", ["blocked", "tuned"])
def test_the_menu_covers_neither_the_focus_nor_a_heading_that_it_leads_to(visit, reports, name):
    page = visit(reports[name])
    for width in (768, 1280):
        page.set_viewport_size({"width": width, "height": 600})
        assert (width, measure(page, "coveredByMenu")) == (width, [])
        page.get_by_role("link", name="Decisions taken").click()
        menu = page.locator("nav").bounding_box()
        assert page.locator("#decisions h2").bounding_box()["y"] >= menu["y"] + menu["height"]


def test_the_chart_names_a_threshold_without_a_pointer(visit, reports):
    page = visit(reports["tuned"], viewport={"width": 320, "height": 800})
    assert page.locator("svg .threshold:visible").all_text_contents() == ["≥0.9"]
    assert measure(page, "overlappingCaptions") == []


def test_nor_on_paper(visit, any_report):
    page = visit(any_report, viewport={"width": A4_TEXT_WIDTH, "height": 1000})
    page.get_by_label("Print every detail").check()
    page.emulate_media(media="print")
    assert measure(page, "outOfSight") == []
    assert measure(page, "brokenFigures") == []
    assert measure(page, "smallText") == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_a_contrast_of_four_and_a_half(visit, any_report, scheme):
    page = visit(any_report, color_scheme=scheme)
    for width in (390, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        assert measure(page, "faintText") == []


def test_the_measures_notice_a_fault(visit, reports):
    faults = "<style>.intro { font-size: 10px !important; color: #999 !important } td { min-width: 40rem !important }"
    page = visit(reports["settled"] + faults + "thead { display: none }</style>")
    for name in ("outOfSight", "smallText", "faintText", "cellsWithoutHeadings"):
        assert measure(page, name), name
    faults = "<style>* { scroll-margin: 0 !important } td { max-width: 0; word-break: break-all }"
    page = visit(reports["large"] + faults + "td { padding-right: 90px !important }</style>")
    for name in ("brokenFigures", "coveredByMenu"):
        assert measure(page, name), name


def test_paper_is_short_and_has_what_a_decision_needs(visit, reports):
    pages = printed_pages(visit(reports["tuned"]))
    assert len(pages) <= 5
    text = " ".join(pages)
    needed = [
        "The one to deploy is the setup both",
        "Which kinds of data stay readable?",
        "PHONE_NUMBER ≥ 0.9",
        "held-out documents",
    ]
    needed += ["Leaderboard", "Scores by entity", "Decisions taken", "→ PERSON", "On paper, this page leaves out"]
    assert [words for words in needed if words not in text] == []
    assert text.count("gold ↓ model →") == 1
    assert "presidio-map resolve" in " ".join(printed_pages(visit(reports["blocked"])))


def test_a_printed_table_repeats_its_headings_and_a_search_does_not_cut_it(visit, reports):
    page = visit(reports["crowded"])
    page.get_by_role("searchbox").fill("nothing has these words")
    assert column(page, 1) == []
    page.get_by_label("Print every detail").check()
    pages = printed_pages(page)
    assert not any("On paper, this page leaves out" in text for text in pages)
    of_labels = [text for text in pages if "It was identified as" in text]
    assert len(of_labels) > 2
    assert all("label in tokens scored as why" in text for text in of_labels)
    assert sum(text.count("It was identified as") for text in of_labels) == 9 * 22
    assert sum(text.count("gold ↓ model →") for text in pages) >= 8  # the folded heat maps too


def test_the_keyboard_reaches_a_copy_button_for_every_command(visit, reports):
    page = visit(reports["blocked"], permissions=["clipboard-read", "clipboard-write"])
    commands = [text for text in page.locator("code").all_text_contents() if text.startswith("presidio-map ")]
    assert len(commands) > 2
    copied = []
    for _ in range(page.locator("a, button, summary, input").count()):
        page.keyboard.press("Tab")
        if page.locator(".command button:focus").count():
            page.keyboard.press("Enter")
            page.locator("button:focus", has_text="Copied").wait_for()
            copied.append(page.evaluate("navigator.clipboard.readText()"))
    assert copied == commands


def test_search_and_sort_work(visit, report):
    page = visit(report)
    page.get_by_role("button", name="tokens").click()
    assert column(page, 3) == ["1,200", "1,200", "34", "30", "4"]
    page.get_by_role("button", name="tokens").press("Enter")
    assert column(page, 3) == ["4", "30", "34", "1,200", "1,200"]
    page.get_by_role("searchbox").fill("GOLD email")
    assert column(page, 1) == ["EMAIL_ADDRESS"]
    assert page.locator("output").inner_text() == "1 of 5"


def test_search_finds_what_a_label_means(visit, reports):
    page = visit(reports["blocked"])
    page.get_by_role("searchbox").fill("social security")
    assert column(page, 1) == ["SSN", "SSN"]


def test_markup_in_a_label_or_a_model_name_shows_as_text(visit, report):
    page = visit(report)
    assert MARKUP in column(page, 1)
    assert MODEL in column(page, 2)
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_with_scripts_off_all_shows_but_the_dead_controls(visit, report):
    page = visit(report, java_script_enabled=False)
    assert len(column(page, 1)) == 5
    assert page.locator("svg.flow:visible").count() == 2
    assert page.locator(".search input:visible, button").count() == 0


def test_dark_follows_the_reader_and_print_is_light(visit, reports):
    page = visit(reports["settled"], color_scheme="dark")
    assert style(page, "main", "backgroundColor") == "rgb(15, 18, 24)"
    page.emulate_media(media="print")
    assert style(page, "main", "backgroundColor") == "rgb(255, 255, 255)"
    assert measure(page, "faintText") == []


def test_in_a_notebook_it_works_and_restyles_nothing(visit, reports):
    report = reports["blocked"]
    own = "<!doctype html><h1 id=own>Notebook</h1>"
    alone = visit(own)
    before = [style(alone, "#own", name) for name in ("font", "color", "margin")]
    for shown in (report, report._repr_html_()):
        page = visit(own + f"<div>{shown}</div>".replace("<meta http-equiv", "<meta name"))
        assert [style(page, "#own", name) for name in ("font", "color", "margin")] == before
        assert style(page, "body", "margin") == "8px"
    frame = visit(own + report._repr_html_()).frame_locator("iframe")
    frame.get_by_role("link", name="Labels", exact=True).click()
    frame.get_by_role("searchbox").fill("onerror")
    assert column(frame, 1) == [MARKUP]
    frame.locator("footer button").click()
    frame.locator("footer button", has_text="Copied").wait_for()
