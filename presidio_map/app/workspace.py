"""The state that jobs work on: a lockfile, its mapping, the results that stay open, and who hears the remarks."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from presidio_map._util.files import relative_path
from presidio_map.core.decisions.recorded import Decisions
from presidio_map.core.issues.issue import IncompleteMapping
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.snapshot import Snapshot
from presidio_map.lockfile import store
from presidio_map.lockfile.store import DEFAULT_LOCKFILE, Lockfile, blank_lockfile, editing, read_lockfile
from presidio_map.read.inputs import Input
from presidio_map.render.commands import with_commands
from presidio_map.taxonomy.hierarchy import Taxonomy
from presidio_map.taxonomy.load import load_taxonomy


@dataclass(frozen=True)
class Remark:
    """One line for the user. A warning bears on how far the result can be trusted; any other remark only informs.

    A detail says how a file was read. It is shown only to a user who has asked for that.
    """

    text: str
    is_warning: bool = False
    is_detail: bool = False


class Listener:
    """Follows a job while it runs, so that a long one, or one that fails, is not silent. This one does nothing."""

    def hear(self, said: Remark) -> None:
        """Called once for each remark, as it is made."""

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        """Wraps a step that may take long."""
        yield

    def writing(self, output: Path | None) -> AbstractContextManager[None]:
        """Wraps the writing of a file, or of standard output, where a bar would get among the rows."""
        return nullcontext() if output is None and sys.stdout.isatty() else self.working("Writing")


_Stamp = tuple[int, int, int]  # a file's size, and when its content and its entry last changed


class KeptInput:
    def __init__(self, opened: Input) -> None:
        self.input = opened
        self._paths = [path.absolute() for path in opened.files]
        self._stamps = _stamps(self._paths)

    @property
    def has_changed(self) -> bool:
        """Whether a file was written since it was counted. If all are gone, there is nothing newer to read."""
        now = _stamps(self._paths)
        if not now:
            return False
        return now != self._stamps


def _stamps(paths: Iterable[Path]) -> dict[Path, _Stamp]:
    stamps = {}
    for path in paths:
        files = path.rglob("*") if path.is_dir() else [path]
        for file in filter(Path.is_file, files):
            with suppress(OSError):
                status = file.stat()
                stamps[file] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return stamps


_Parameters = ParamSpec("_Parameters")
_Value = TypeVar("_Value")


class Workspace:
    """The command line opens one for each command, and a CanonicalMapper keeps one for its life.

    They differ in one thing. With `saves_at_once`, each change is written as it is made. Without it, changes stay in
    memory until `save`.
    """

    def __init__(self, lockfile: Lockfile, listener: Listener, saves_at_once: bool) -> None:
        self.listener = listener
        self.saves_at_once = saves_at_once
        self.remarks: list[Remark] = []  # of the job that is running
        self.kept: dict[str, KeptInput] = {}  # by model, with the one analysed last at the end
        self._start_from(lockfile)

    @classmethod
    def on_disk(cls, path: Path, listener: Listener, missing_ok: bool = False) -> Workspace:
        """One that saves at once."""
        return cls(read_lockfile(path, missing_ok), listener, saves_at_once=True)

    @classmethod
    def load(cls, path: Path, listener: Listener) -> Workspace:
        """One in memory that starts from a lockfile. A mistake in the file shows now, and not in some later job."""
        workspace = cls(read_lockfile(path), listener, saves_at_once=False)
        workspace._mapping = workspace.lockfile.mapping()
        return workspace

    @classmethod
    def empty(cls, extend: Iterable[Path], listener: Listener) -> Workspace:
        """One in memory that starts from no lockfile, with a team's own taxonomy files."""
        lockfile = blank_lockfile(Path(DEFAULT_LOCKFILE).absolute())
        paths = list(extend)
        decisions = Decisions(extend=tuple(relative_path(path, lockfile.folder) for path in paths))
        workspace = cls(lockfile, listener, saves_at_once=False)
        workspace._mapping = build_mapping(decisions, None, load_taxonomy(paths))
        return workspace

    def _start_from(self, lockfile: Lockfile) -> None:
        self.lockfile = lockfile
        self._mapping: LabelMapping | None = None
        # The mapping as it was last recorded. A hand edit of the decisions leaves this behind `mapping`.
        self.snapshot: Snapshot | None = lockfile.document.snapshot

    @property
    def mapping(self) -> LabelMapping:
        if self._mapping is None:
            self._mapping = self.lockfile.mapping()
        return self._mapping

    # The next three don't build the mapping, since an upgrade must be able to mend a lock from which none can be built.

    @property
    def decisions(self) -> Decisions:
        return self._mapping.decisions if self._mapping else self.lockfile.document.decisions

    @property
    def lock(self) -> Lock | None:
        return self._mapping.lock if self._mapping else self.lockfile.document.lock

    @property
    def taxonomy(self) -> Taxonomy:
        return self._mapping.taxonomy if self._mapping else self.lockfile.taxonomy()

    @property
    def last_model(self) -> str | None:
        """The model that was analysed last in this workspace."""
        return next(reversed(self.kept), None)

    @property
    def lockfile_name(self) -> str:
        """The lockfile as a command should name it."""
        path = self.lockfile.path
        if path.is_relative_to(Path.cwd()):
            path = path.relative_to(Path.cwd())
        return path.as_posix()

    def note(self, *texts: str) -> None:
        for text in texts:
            self._say(Remark(text))

    def detail(self, *texts: str) -> None:
        for text in texts:
            self._say(Remark(text, is_detail=True))

    def warn(self, *texts: str) -> None:
        """Each warning is said once in a job, however many of its steps come upon it."""
        for text in texts:
            warning = Remark(text, is_warning=True)
            if warning not in self.remarks:
                self._say(warning)

    def _say(self, remark: Remark) -> None:
        self.remarks.append(remark)
        self.listener.hear(remark)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Where changes are saved at once, keep other writers out, and start from what they have written."""
        if not self.saves_at_once:
            yield
            return
        is_new = not self.lockfile.exists
        with editing(self.lockfile.path, missing_ok=is_new, seen=self.lockfile) as current:
            self._start_from(current)
            yield

    def adopt(self, mapping: LabelMapping) -> None:
        """Make this the mapping. Call it inside `changing`."""
        if self.saves_at_once:
            self.lockfile = self.lockfile.write(mapping)
        self._mapping = mapping
        self.snapshot = mapping.snapshot

    def save(self, path: Path | None) -> None:
        """Write the lockfile: by default where it came from."""
        self._mapping, self.lockfile = store.save(self.mapping, self.lockfile, path or self.lockfile.path)
        self.snapshot = self._mapping.snapshot


def as_job(
    work: Callable[Concatenate[Workspace, _Parameters], _Value],
) -> Callable[Concatenate[Workspace, _Parameters], _Value]:
    """A job says each warning afresh, and the issues that stop it come with their commands."""

    @functools.wraps(work)
    def run(workspace: Workspace, /, *args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Value:
        workspace.remarks = []
        try:
            return work(workspace, *args, **kwargs)
        except IncompleteMapping as error:
            issues = [with_commands(issue, workspace.lockfile_name) for issue in error.issues]
            raise IncompleteMapping(issues) from None

    return run
