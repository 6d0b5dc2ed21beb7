"""Makes the README's picture in docs/images/ from the examples. It needs the `test` extra, and chromium on PATH."""

import base64
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from presidio_map import CanonicalMapper

REPO = Path(__file__).parent.parent
IMAGES = REPO / "docs" / "images"
OFFLINE = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


def photograph_report() -> None:
    """The top of the page in light, beside its leaderboard in dark."""
    report = CanonicalMapper.load(REPO / "examples" / "mapping.yaml").render_html()
    with sync_playwright() as playwright:
        flags = [*OFFLINE.split(), "--disable-sync"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        shots = []
        for scheme, anchor in (("light", "main"), ("dark", "#scores")):
            page = browser.new_page(viewport={"width": 1000, "height": 1060}, color_scheme=scheme)
            page.set_content(report)
            page.locator(anchor).evaluate("node => scrollTo(0, node.offsetTop - 12)")
            shots.append(base64.b64encode(page.screenshot()).decode())
        page = browser.new_page(viewport={"width": 2016, "height": 1060})
        images = "".join(f'<img style="border-radius:12px" src="data:image/png;base64,{shot}">' for shot in shots)
        page.set_content(f'<body style="margin:0;display:flex;gap:16px">{images}')
        page.screenshot(path=IMAGES / "report.png", omit_background=True)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    photograph_report()
