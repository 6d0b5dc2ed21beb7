"""What lockfiles of earlier versions need. All else in them reads as it does today.

Version 1 has no nested spans, and neither it nor version 2 has digests. Those are None until the next `analyze`.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from presidio_map._util.files import relative_path
from presidio_map.lockfile.document import LockfileText
from presidio_map.lockfile.paths import real_folder, with_paths


def with_current_paths(document: LockfileText, lockfile: Path) -> LockfileText:
    """In version 1, paths started from the link's folder. Those that lead to a file from there keep that meaning."""
    link_folder, folder = lockfile.parent, real_folder(lockfile)
    if document.version > 1 or link_folder.resolve() == folder.resolve():
        return document

    def respell(path: str) -> str:
        from_link = link_folder / path
        return relative_path(from_link, folder) if from_link.exists() else path

    decisions, lock = with_paths(document.decisions, document.lock, respell)
    has_moved_paths = (decisions, lock) != (document.decisions, document.lock)
    return replace(document, decisions=decisions, lock=lock, has_moved_paths=has_moved_paths)
