"""Prints each dependency that pyproject.toml gives a lower bound, pinned to that bound."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
for requirement in project["dependencies"] + project["optional-dependencies"]["xlsx"]:
    if ">=" not in requirement:
        raise SystemExit(f"{requirement} has no lower bound")
    print(requirement.replace(">=", "=="))
