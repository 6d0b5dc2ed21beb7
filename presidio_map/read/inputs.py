"""From the results files that a user names to models: their names, their remembered options and their counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map._util.files import STANDARD_STREAM, relative_path
from presidio_map.core.analysis import Run
from presidio_map.core.lock import Lock, Model, Source
from presidio_map.core.relabelling import Relabelling
from presidio_map.errors import InputError
from presidio_map.read.options import PATH_OPTIONS, ReadOptions

if TYPE_CHECKING:
    from presidio_map.read.dataset import Dataset
    from presidio_map.read.formats.engines import Remote


@dataclass(frozen=True)
class Input:
    """One model's results. `file` is None for standard input and for a frame."""

    name: str
    file: Path | None
    options: ReadOptions
    source: Source
    results: Dataset
    remote: Remote | None = None

    @property
    def run(self) -> Run:
        return Run(self.name, self.source, self.results.pairs, self.results.contests)

    @property
    def remarks(self) -> list[str]:
        return [f"{self.results.name}: {line}" for line in (self.results.summary, *self.results.remarks)]

    def mapped_frame(self, relabelling: Relabelling, keep_tags: bool) -> Any:
        from presidio_map.export.rows import mapped_frame

        return self.remote.mapped(relabelling) if self.remote else mapped_frame(self.results, relabelling, keep_tags)

    @property
    def files(self) -> list[Path]:
        """Every file that was read for it."""
        return [path for path in (self.file, *(getattr(self.options, key) for key in PATH_OPTIONS)) if path]


def open_inputs(
    files: Sequence[str], names: Sequence[str], options: ReadOptions, lock: Lock | None, folder: Path, known: bool
) -> list[Input]:
    """Open each file as a model. With `known`, a file that the lock knows keeps the name that it has there."""
    from presidio_map.read.open import read_results

    if names and len(names) != len(files):
        raise InputError("--model names one file", "Give it once for each file, in order, or not at all.")
    if len({*names}) < len(names) or not all(map(str.strip, names)):
        raise InputError("each model needs a name of its own", "Give --model different names.")
    files = files if names else list({Path(file).resolve(): file for file in files}.values())
    inputs = []
    for file, name in zip(files, names or model_names(files), strict=True):
        path = None if file == STANDARD_STREAM else Path(file)
        stored = relative_path(path, folder) if path and (path.is_file() or path.is_dir()) else None
        twins = [model for model in lock.models.values() if model.source.path == stored] if lock and stored else []
        twin = next((model for model in twins if model.name == name), twins[0] if len(twins) == 1 else None)
        if known and twins and not names:
            if twin is None:
                fix = f"Choose one with --model: {', '.join(model.name for model in twins)}."
                raise InputError("was analysed as several models", fix, file=file)
            name = twin.name
        merged = recalled_options(twin, folder, options) if twin else options
        source = Source(stored, stored_options(merged, folder) if stored else {})
        inputs.append(Input(name, path, merged, source, read_results(path or file, merged)))
    return inputs


def open_frame(frame: Any, name: str, options: ReadOptions) -> Input:
    from presidio_map.read.formats.engines import engine_of, read_remote
    from presidio_map.read.open import read_frame

    if engine := engine_of(frame):
        remote = read_remote(engine, frame, options)
        return Input(name, None, options, Source(), remote.results, remote)
    return Input(name, None, options, Source(), read_frame(frame, options))


def reopen(model: Model, folder: Path) -> Input:
    """The file that a model of the lockfile was analysed from."""
    if model.source.path is None:
        raise InputError(f"the lockfile has no file for the model {model.name}", "Name its results file.")
    file = str(folder / model.source.path)
    return open_inputs([file], [model.name], recalled_options(model, folder, ReadOptions()), None, folder, known=False)[
        0
    ]


def model_names(files: Sequence[str]) -> list[str]:
    """Each file's stem. Files with one stem are told apart by as many folders as it takes, then by extension."""
    paths = [Path("stdin") if file == STANDARD_STREAM else Path(file).absolute() for file in files]
    paths = [path.resolve() if path.name == ".." else path for path in paths]
    names = []
    for path in paths:
        folders = {other.parent.resolve() for other in paths if _stem(other) == _stem(path)}
        parts = path.parent.resolve().parts
        needed = 0
        while len(folders) > 1 and len({folder.parts[-needed:] if needed else () for folder in folders}) < len(folders):
            needed += 1
        names.append((parts[max(len(parts) - needed, 1) :], _stem(path)))
    repeats = Counter(names)
    return [
        "/".join([*folder, stem if repeats[folder, stem] == 1 else path.name])
        for (folder, stem), path in zip(names, paths, strict=True)
    ]


def _stem(path: Path) -> str:
    if path.is_dir():
        return path.name.removesuffix(".parquet") or path.name
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def stored_options(options: ReadOptions, folder: Path) -> dict[str, str]:
    given = ((key, value) for key, value in vars(options).items() if value is not None)
    return {key: relative_path(Path(value), folder) if key in PATH_OPTIONS else str(value) for key, value in given}


def recalled_options(model: Model, folder: Path, given: ReadOptions) -> ReadOptions:
    """The options that the model's file was analysed with, except where others are given."""
    if unknown := model.source.options.keys() - vars(ReadOptions()).keys():
        fix = "Upgrade presidio-map, or remove the option from the lockfile."
        raise InputError(f"the model {model.name} was read with the unknown option `{min(unknown)}`", fix)
    values: dict[str, Any] = {
        key: folder / value if key in PATH_OPTIONS else value for key, value in model.source.options.items()
    }
    return ReadOptions(**values | {key: value for key, value in vars(given).items() if value is not None})
