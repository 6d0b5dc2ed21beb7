"""Results that stay open after `analyze`, and whether their files are still what was counted."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from presidio_map.read.inputs import Input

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
