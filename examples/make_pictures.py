"""Makes the README's pictures in docs/images/ from the examples. It needs the `test` extra, and chromium on PATH."""

import base64
import io
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.text import Text

from presidio_map import CanonicalMapper

REPO = Path(__file__).parent.parent
IMAGES = REPO / "docs" / "images"
COMMAND = "score --auto examples/presidio.csv examples/spacy.csv"
COLUMNS = 84
OFFLINE = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
# Rich's own frame would fetch a font.
FRAME = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">
<style>text {{ font: {char_height}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace }}
{styles}</style>
<defs>{lines}</defs>{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}{matrix}</g>
</svg>
"""


def capture_terminal() -> None:
    settings = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": str(COLUMNS), "PYTHONUNBUFFERED": "1"}
    call = [sys.executable, "-m", "presidio_map", *COMMAND.split()]
    output = subprocess.check_output(call, stderr=subprocess.STDOUT, cwd=REPO, env=os.environ | settings, text=True)
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.assemble(("$ ", "green"), (f"presidio-map {COMMAND}", "bold")))
    console.print(Text.from_ansi(output.rstrip()))
    console.save_svg(str(IMAGES / "terminal.svg"), title="", code_format=FRAME, unique_id="t")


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
    capture_terminal()
    photograph_report()
