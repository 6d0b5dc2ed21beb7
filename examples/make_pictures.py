"""Makes the manual's pictures in docs/images/ from the examples. It needs the `test` extra, and chromium on PATH."""

import base64
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from presidio_map import CanonicalMapper

REPO = Path(__file__).parent.parent
IMAGES = REPO / "docs" / "images"
OFFLINE = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


def photograph_report(browser: Browser) -> None:
    """The top of the page in light, beside its leaderboard in dark."""
    report = CanonicalMapper.load(REPO / "examples" / "mapping.yaml").render_html()
    shots = []
    for scheme, anchor in (("light", "main"), ("dark", "#scores")):
        page = browser.new_page(viewport={"width": 1000, "height": 1060}, color_scheme=scheme)
        page.set_content(report)
        page.locator(anchor).evaluate("node => scrollTo(0, node.offsetTop - 12)")
        shots.append(page.screenshot())
    side_by_side(browser, shots, IMAGES / "report.png")


def photograph_review(browser: Browser) -> None:
    tickets = REPO / "examples" / "tickets"
    results = sorted(tickets.glob("results/*.jsonl"))
    shots = []
    with tempfile.TemporaryDirectory() as folder:
        review = CanonicalMapper().review(tickets / "gold.jsonl", results, Path(folder, "gold.jsonl"), seed=3)
        for scheme in ("light", "dark"):
            page = browser.new_page(viewport={"width": 800, "height": 620}, color_scheme=scheme)
            page.goto(review.url)
            page.wait_for_selector("#text mark")
            page.keyboard.press("j")
            shots.append(page.screenshot())
        review.close()
    side_by_side(browser, shots, IMAGES / "review.png")


def side_by_side(browser: Browser, shots: list[bytes], path: Path) -> None:
    sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img style="border-radius:12px" src="{source}">' for source in sources)
    page = browser.new_page()
    page.set_content(f'<body style="margin:0;display:flex;gap:16px;width:max-content">{images}')
    page.locator("body").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        flags = [*OFFLINE.split(), "--disable-sync"]
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        photograph_report(chromium)
        photograph_review(chromium)
