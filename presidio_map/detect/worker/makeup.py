"""What a detector that has just been loaded is made of: packages, models and files."""

from __future__ import annotations

import ast
import importlib.metadata
import platform
import re
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any


def describe(
    packages: Sequence[str] = (),
    imports: Sequence[str] = (),
    folders: Sequence[Path] = (),
    hub_models: Sequence[str] = (),
    is_whole: bool = False,
) -> dict[str, Any]:
    """The arguments are what a loader says of its detector.

    `packages` and `imports` name the packages whose versions are shown, as pip and as Python know them.
    `folders` hold its models. `hub_models` are Hugging Face's, by name or by folder.
    `is_whole` says that its findings depend on nothing else, such as a service or a file that we don't know of.
    """
    installed = list(importlib.metadata.distributions())
    versions = [(str(package.metadata["Name"]), package.version) for package in installed]
    code = _uninstalled_code()
    shown = {_folded(name) for name in packages}
    if imports:
        imported = {name.partition(".")[0] for name in imports}.union(*map(_imported_by, code))
        shown |= {_folded(package.metadata["Name"]) for package in installed if imported & _modules_of(package)}
    # Of two copies of a package, Python imports the first.
    shown_versions = dict(sorted({name: version for name, version in versions[::-1] if _folded(name) in shown}.items()))

    files = [*code, *sorted(Path(__file__).parent.glob("*.py"))]
    for folder in folders:
        files += sorted(path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    for model in hub_models:
        if Path(model).is_dir():
            files += sorted(Path(model).iterdir())  # its folders hold checkpoints, which aren't loaded
        else:
            shown_versions[model] = _revision(model)
    return {
        "packages": {**shown_versions, "Python": platform.python_version()},
        "environment": sorted({f"{name} {version}" for name, version in versions}),
        "files": [str(file.absolute()) for file in files if file.is_file()],
        "is_whole": is_whole,
    }


def _uninstalled_code() -> list[Path]:
    """The loaded modules that can change with no change of version: the user's own, and editable packages."""
    standard_library = Path(sysconfig.get_path("stdlib"))
    files = []
    for name, module in sorted(sys.modules.copy().items()):
        if not isinstance(module, ModuleType):
            continue
        file = Path(str(vars(module).get("__file__")))  # a lazy module would take getattr as a call to load
        is_installed = standard_library in file.parents or {"site-packages", "dist-packages"} & set(file.parts)
        if name != "__main__" and file.suffix == ".py" and not is_installed and file.is_file():
            files.append(file)
    return files


def _imported_by(file: Path) -> set[str]:
    """Read from its source, since a function may import a package only when it is called."""
    names = []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return {name.partition(".")[0] for name in names}


def _modules_of(package: importlib.metadata.Distribution) -> set[str]:
    listing = package.read_text("top_level.txt") or package.read_text("RECORD") or ""
    return set(re.findall(r"^\w+", listing, re.MULTILINE))


def _folded(name: str) -> str:
    return re.sub(r"[-_.]+", "-", str(name)).lower()


def _revision(model: str) -> str:
    """The commit that was loaded. The library keeps each in a folder of that name."""
    import transformers

    for name in ("config.json", "adapter_config.json"):
        with suppress(OSError):
            return Path(transformers.utils.cached_file(model, name, local_files_only=True)).parent.name
    raise LookupError(f"the revision of the model {model} can't be told. Save it to a folder, and name that")
