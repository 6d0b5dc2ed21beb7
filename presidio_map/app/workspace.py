"""The state that jobs work on: a lockfile, the mapping that has grown from it, and the results that are open."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from presidio_map._util.files import relative_path
from presidio_map.app.remarks import Listener, Remark
from presidio_map.core.decisions.model import Decisions
from presidio_map.core.issues.model import IncompleteMapping
from presidio_map.core.lock import Lock
from presidio_map.core.mapping import LabelMapping, build_mapping
from presidio_map.core.snapshot import Snapshot
from presidio_map.lockfile.store import DEFAULT_LOCKFILE, Lockfile, blank_lockfile, editing, read_lockfile
from presidio_map.render.commands import with_commands
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.taxonomy.model import Taxonomy

if TYPE_CHECKING:
    from presidio_map.app.kept import KeptInput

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
        from presidio_map.lockfile import merge  # no command needs it, since each saves at once

        self._mapping, self.lockfile = merge.save(self.mapping, self.lockfile, path or self.lockfile.path)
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
