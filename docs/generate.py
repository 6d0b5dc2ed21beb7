"""Keeps the manual true to the code: `python docs/generate.py` rewrites the parts below, and a test compares them.

- Between `<!-- generated: NAME -->` and `<!-- end -->` goes a part of the reference.
- In a `console` block, each `$ command` is run, and what it prints goes below it. A first line `...` stands for
  the remarks on stderr, and a last one cuts the output short there. A command that must exit 1 ends in `# exits 1`.
"""

import inspect
import os
import re
import shutil
import subprocess
import sys
import tempfile
from enum import Enum
from pathlib import Path

import presidio_map
from presidio_map.cli.main import build_command
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.figure_table import FIGURES, Better

REPO = Path(__file__).parent.parent
PAGES = [
    REPO / "README.md",
    REPO / "CONTRIBUTING.md",
    REPO / "benchmarks/README.md",
    *sorted(REPO.glob("docs/*.md")),
    *sorted(REPO.glob("examples/*.md")),
]
READ_OPTIONS = set(inspect.signature(ReadOptions).parameters)
COLUMNS = 100


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)


def parameter_row(parameter) -> list[str]:
    spellings = [*parameter.opts, *parameter.secondary_opts]
    if not spellings[0].startswith("-"):
        return [f"`{parameter.metavar}`", parameter.help]
    usage = ", ".join(spellings)
    default = parameter.default
    if isinstance(default, Enum):
        usage += " " + "|".join(type(default))
    elif not parameter.is_flag:
        usage += " " + (parameter.metavar or "FORM")
    meaning = " ".join(parameter.help.split())
    if default is not None and default is not False:
        meaning += f" Default: `{default}`."
    if parameter.multiple:
        meaning += " It can be repeated."
    return [f"`{usage}`", meaning]


def is_for_reading(parameter) -> bool:
    return parameter.name in READ_OPTIONS and parameter.opts[0].startswith("-")


def commands() -> str:
    parts = []
    for name, command in build_command().commands.items():
        about, _, example = inspect.cleandoc(command.help).partition("Example: ")
        own = [parameter for parameter in command.params if not is_for_reading(parameter)]
        parts += [f"## {name}", about.strip(), f"```shell\n{example}\n```"]
        parts.append(table(["argument", "meaning"], [parameter_row(parameter) for parameter in own]))
        if len(own) < len(command.params):
            parts.append("It also takes those [options for reading](#options-for-reading) that apply to it.")
    return "\n\n".join(parts)


def read_options() -> str:
    parameters = build_command().commands["analyze"].params
    return table(["option", "meaning"], [parameter_row(each) for each in parameters if each.name in READ_OPTIONS])


def figures() -> str:
    better = {Better.MORE: "more", Better.LESS: "less", Better.NEITHER: ""}
    rows = [[f"`{name}`", figure.heading(1), figure.meaning, better[figure.better]] for name, figure in FIGURES.items()]
    return table(["name", "heading", "meaning", "better"], rows)


def docstring(thing) -> str:
    """Its sections as Markdown: `Args` and `Attributes` become lists, and `Example` becomes code."""
    blocks = []
    for block in inspect.getdoc(thing).split("\n\n"):
        title, _, body = block.partition(":\n")
        if title in ("Args", "Attributes"):
            entries = re.findall(r"^    (\*{0,2}\w+): (.*(?:\n        .*)*)", body, re.MULTILINE)
            blocks.append("\n".join(f"- `{name}`: {' '.join(text.split())}" for name, text in entries))
        elif title == "Example":
            blocks.append(f"```py\n{inspect.cleandoc(chr(10) + body)}\n```")
        elif title in ("Returns", "Raises"):
            blocks.append(f"**{title}:** {' '.join(body.split())}")
        else:
            blocks.append(block)
    return "\n\n".join(blocks)


def call(name: str, method) -> str:
    parameters = inspect.signature(method).parameters.values()
    bare = [
        parameter.replace(annotation=inspect.Parameter.empty) for parameter in parameters if parameter.name != "self"
    ]
    return f"```text\n{name}{inspect.Signature(bare)}\n```"


def public_methods(kind: type) -> list[str]:
    own = [base for base in kind.__mro__ if base.__module__.startswith("presidio_map")]
    names = dict.fromkeys(name for base in own for name in vars(base) if not name.startswith("_"))
    return [name for name in names if inspect.isroutine(getattr(kind, name))]


def api() -> str:
    parts = []
    for name in sorted(presidio_map.__all__, key=lambda name: name != "CanonicalMapper"):
        kind = getattr(presidio_map, name)
        parts += [f"## {name}", docstring(kind)]
        if issubclass(kind, Enum):
            parts.append(", ".join(f"`{member.name}`" for member in kind))
            continue
        if kind is presidio_map.CanonicalMapper:
            parts += [call(name, kind.__init__), docstring(kind.__init__)]
        for method in public_methods(kind):
            parts += [f"### {method}", call(method, getattr(kind, method)), docstring(getattr(kind, method))]
    return "\n\n".join(parts)


PARTS = {"commands": commands, "read options": read_options, "figures": figures, "api": api}


def copy_of_examples(folder: Path) -> Path:
    """A folder in which the manual's commands work as they do in a clone."""
    shutil.copytree(REPO / "examples", folder / "examples", ignore=shutil.ignore_patterns("__pycache__"))
    return folder


def shell(script: str, folder: Path, as_job: bool = True) -> subprocess.CompletedProcess:
    settings = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "COLUMNS": str(COLUMNS),
        "PYTHONUNBUFFERED": "1",
    }
    return subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | settings,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if as_job else subprocess.PIPE,
        encoding="utf-8",
    )


def transcript(block: str, folder: Path) -> str:
    lines = []
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        as_job = not shown.startswith("...\n")
        done = shell(command, folder, as_job)
        if done.returncode != (1 if command.endswith("# exits 1") else 0):
            raise SystemExit(f"`{command}` exited {done.returncode}:\n{done.stderr or ''}{done.stdout}")
        printed = done.stdout.splitlines() if as_job else ["...", *done.stdout.splitlines()]
        if shown.endswith("\n...\n"):
            printed = [*printed[: shown.count("\n") - 1], "..."]
        lines += [f"$ {command}", *printed]
    return "".join(f"{line}\n" for line in lines)


def regenerated(text: str) -> str:
    def part(match: re.Match) -> str:
        return f"<!-- generated: {match[1]} -->\n{PARTS[match[1]]()}\n<!-- end -->"

    text = re.sub(r"<!-- generated: ([\w ]+) -->\n.*?<!-- end -->", part, text, flags=re.DOTALL)
    with tempfile.TemporaryDirectory() as name:
        folder = copy_of_examples(Path(name))
        blocks = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.DOTALL | re.MULTILINE)
        return blocks.sub(lambda match: transcript(match[0], folder), text)


if __name__ == "__main__":
    for page in [Path(name) for name in sys.argv[1:]] or PAGES:
        page.write_text(regenerated(page.read_text(encoding="utf-8")), encoding="utf-8")
