"""From the results files that a user names to models: their names, their remembered options and their counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import option
from presidio_map._util.files import STANDARD_STREAM, relative_path
from presidio_map._util.options import flags_of
from presidio_map.core.analysis import Run
from presidio_map.core.lock import Digests, Lock, Model, Source
from presidio_map.errors import InputError
from presidio_map.read.known_labels import ReadContext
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
        """Without the digests, which take another pass over the rows."""
        return Run(self.name, self.source, self.results.pairs, self.results.contests)

    @property
    def run_with_digests(self) -> Run:
        return replace(self.run, digests=self.digests)

    @cached_property
    def digests(self) -> Digests | None:
        from presidio_map.read.digests import digests_of

        return digests_of(self.results)

    @property
    def remarks(self) -> list[str]:
        return [f"{self.results.name}: {line}" for line in (self.results.summary, *self.results.remarks)]

    @property
    def warnings(self) -> list[str]:
        return [f"{self.results.name}: {line}" for line in self.results.warnings]

    @property
    def files(self) -> list[Path]:
        """Every file that was read for it."""
        in_options = [getattr(self.options, key) for key in PATH_OPTIONS]
        return [path for path in (self.file, *in_options) if path]


def open_inputs(
    files: Sequence[str],
    names: Sequence[str],
    options: ReadOptions,
    lock: Lock | None,
    folder: Path,
    known: bool,
    context: ReadContext,
    setups: Collection[str] = (),
) -> list[Input]:
    """Open each file as a model. With `known`, a file that the lock knows keeps the name that it has there.

    A file whose stem is among the names of `setups` keeps its extension.
    """
    from presidio_map.read.open import read_results

    check_names(names, files)
    if not names:
        files = list({Path(file).resolve(): file for file in files}.values())  # a file named twice is one model
    inputs = []
    for file, name in zip(files, names or model_names(files, setups), strict=True):
        path = None if file == STANDARD_STREAM else Path(file)
        can_be_reopened = path is not None and (path.is_file() or path.is_dir()) and not options.gold_frame
        stored_path = relative_path(path, folder) if path and can_be_reopened else None
        of_this_file = _models_from(stored_path, lock)
        earlier = _earlier_model(of_this_file, name)
        if known and of_this_file and not names:
            if earlier is None:
                fix = f"Choose one with {option('model')}: {', '.join(model.name for model in of_this_file)}."
                raise InputError("was analysed as several models", fix, file=file)
            name = earlier.name
        if name in setups:
            raise InputError("has the name of a setup", f"Rename it, or name it with {option('model')}.", file=file)
        merged = recalled_options(earlier, folder, options) if earlier else options
        source = Source(stored_path, stored_options(merged, folder) if stored_path else {})
        inputs.append(Input(name, path, merged, source, read_results(path or file, merged, context)))
    return inputs


def check_names(names: Sequence[str], files: Sequence[str]) -> None:
    if names and len(names) != len(files):
        raise InputError(f"{option('model')} names one file", "Give it once for each file, in order, or not at all.")
    if len(set(names)) < len(names) or not all(map(str.strip, names)):
        raise InputError("each model needs a name of its own", f"Give {option('model')} different names.")


def _models_from(stored_path: str | None, lock: Lock | None) -> list[Model]:
    if lock is None or stored_path is None:
        return []
    return [model for model in lock.models.values() if model.source.path == stored_path]


def _earlier_model(of_this_file: Sequence[Model], name: str) -> Model | None:
    """The one that the file was analysed as, or of several the one with this name."""
    if len(of_this_file) == 1:
        return of_this_file[0]
    return next((model for model in of_this_file if model.name == name), None)


def open_frame(frame: Any, name: str, options: ReadOptions, context: ReadContext) -> Input:
    from presidio_map.read.formats.engines import engine_of, read_remote
    from presidio_map.read.open import read_frame

    engine = engine_of(frame)
    if engine is None:
        return Input(name, None, options, Source(), read_frame(frame, options, context))
    remote = read_remote(engine, frame, options, context)
    return Input(name, None, options, Source(), remote.results, remote)


def reopen(model: Model, folder: Path, context: ReadContext) -> Input:
    """The file that a model of the lockfile was analysed from."""
    if model.source.path is None:
        raise InputError(f"the lockfile has no file for the model {model.name}", "Name its results file.")
    file = str(folder / model.source.path)
    options = recalled_options(model, folder, ReadOptions())
    (opened,) = open_inputs([file], [model.name], options, None, folder, known=False, context=context)
    return opened


def model_names(files: Sequence[str], taken: Collection[str] = ()) -> list[str]:
    """Each file's stem. Files with one stem are told apart by as many folders as it takes, then by extension."""
    paths = [Path("stdin") if file == STANDARD_STREAM else Path(file).absolute() for file in files]
    paths = [path.resolve() if path.name == ".." else path for path in paths]
    folders = [_telling_folders(path, paths) for path in paths]
    short_names = ["/".join([*folder, _stem(path)]) for folder, path in zip(folders, paths, strict=True)]
    repeats = Counter([*short_names, *taken])
    return [
        name if repeats[name] == 1 else "/".join([*folder, path.name])
        for name, folder, path in zip(short_names, folders, paths, strict=True)
    ]


def _telling_folders(path: Path, paths: Sequence[Path]) -> tuple[str, ...]:
    """The fewest of a file's innermost folders that tell apart all the files with its stem."""
    namesakes = {other.parent.resolve().parts for other in paths if _stem(other) == _stem(path)}
    if len(namesakes) == 1:
        return ()
    depth = 1
    while len({parts[-depth:] for parts in namesakes}) < len(namesakes):
        depth += 1
    without_root = path.parent.resolve().parts[1:]
    return without_root[-depth:]


def _stem(path: Path) -> str:
    if path.is_dir():
        return path.name.removesuffix(".parquet") or path.name
    return Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def stored_options(options: ReadOptions, folder: Path) -> dict[str, str]:
    given = options.given.items()
    return {key: relative_path(Path(value), folder) if key in PATH_OPTIONS else str(value) for key, value in given}


def recalled_options(model: Model, folder: Path, given: ReadOptions) -> ReadOptions:
    """The options that the model's file was analysed with, except where others are given."""
    unknown = model.source.options.keys() - {own.name for own in flags_of(ReadOptions)}
    if unknown:
        fix = "Upgrade presidio-map, or remove the option from the lockfile."
        raise InputError(f"the model {model.name} was read with the unknown option `{min(unknown)}`", fix)
    values: dict[str, Any] = {
        key: folder / value if key in PATH_OPTIONS else value for key, value in model.source.options.items()
    }
    return ReadOptions(**values | given.given, gold_frame=given.gold_frame)
