"""Where our own data is, and writes that happen whole or not at all, one writer at a time."""

from __future__ import annotations

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO

from presidio_map._util.caller import option
from presidio_map._util.terminal import standard_output
from presidio_map.errors import InputError

STANDARD_STREAM = "-"


@contextmanager
def atomic_write(path: Path, is_private: bool = False) -> Iterator[BinaryIO]:
    """Yield a file that replaces `path` when the block ends well, and leaves no trace otherwise.

    A private file can be read by its owner only, and has reached the disk when the block ends.
    """
    try:
        if path.exists() and not path.is_file():  # a device or a named pipe can't be replaced
            with path.open("wb") as stream:
                yield stream
        else:
            with _replacing(path.resolve(), is_private) as stream:
                yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _unwritable(path, error) from None


@contextmanager
def written_to(output: Path | None) -> Iterator[IO[bytes]]:
    """A file that is written whole or not at all. None is standard output."""
    if output is not None:
        with atomic_write(output) as stream:
            yield stream
        return
    try:
        yield standard_output()
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"can't be written: {error.strerror}", file="standard output") from None


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a folder that takes the name `path` when the block ends well, and leaves no trace otherwise."""
    target = path.resolve()
    draft = _draft_of(target)
    try:
        draft.mkdir()
        yield draft
        if target.exists():
            target.rmdir()
        draft.rename(target)
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _draft_of(target: Path) -> Path:
    return target.with_name(f".{target.name[:100]}.{os.urandom(6).hex()}.tmp")


def _unwritable(path: Path, error: OSError) -> InputError:
    fix = "Check that its folder exists, is writable and has room."
    return InputError(f"can't be written: {error.strerror or error}", fix, file=path)


@contextmanager
def _replacing(target: Path, is_private: bool) -> Iterator[BinaryIO]:
    draft = _draft_of(target)
    nameless = _open_nameless(target.parent)
    try:
        stream = draft.open("xb") if nameless is None else os.fdopen(nameless, "wb")
        with stream:
            if is_private and hasattr(os, "fchmod"):
                os.fchmod(stream.fileno(), 0o600)
            yield stream
            stream.flush()
            if is_private:
                os.fsync(stream.fileno())
            if nameless is not None:
                # Any src_dir_fd makes Python call linkat, which follows the link; the fd itself goes unused.
                os.link(f"/proc/self/fd/{nameless}", draft, src_dir_fd=nameless)
        if not is_private:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _open_nameless(folder: Path) -> int | None:
    """A file with no name yet, where the system has them: not even SIGKILL leaves one behind."""
    if hasattr(os, "O_TMPFILE") and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None


def refuse_overwrite(output: Path, *inputs: Path | None) -> None:
    """Refuse an output that is one of the inputs under any name or link, or that lies in an input folder."""
    for source in inputs:
        if source is None or not source.exists():
            continue
        is_same_file = output.exists() and output.samefile(source)
        is_inside = source.resolve() in output.resolve().parents
        if is_same_file or is_inside:
            fix = f"Give {option('output')} another path."
            raise InputError(f"the output would overwrite the input {source}", fix, file=output)


def relative_path(path: Path, folder: Path) -> str:
    """`path` as seen from `folder`, with forward slashes. A link keeps its own name."""
    absolute = path.parent.resolve() / path.name
    return Path(os.path.relpath(absolute, folder.resolve())).as_posix()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep every other process that calls this for the same file waiting until the block ends.

    The file itself can't hold the lock, since each write replaces the file. filelock leaves its lock file behind on
    Unix, so there the folder is locked instead. Windows can't lock a folder, and there filelock cleans up.
    """
    real = Path(os.path.realpath(path))
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(f"{real}.lock"):
            yield
    else:
        import fcntl

        try:
            folder = os.open(real.parent, os.O_RDONLY)
        except OSError as error:
            raise InputError(f"its folder can't be opened: {error.strerror}", "Check the path.", file=real) from None
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)


_PACKAGE = Path(__file__).parent.parent
_IN_A_WHEEL = _PACKAGE / "_taxonomy"
_IN_A_CLONE = _PACKAGE.parent / "taxonomy"

DATA = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CLONE
