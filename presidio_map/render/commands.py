"""Commands that a user can paste into a shell, with each word quoted as that shell needs."""

from __future__ import annotations

import posixpath
import re
import shlex
import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from presidio_map.core.decisions.change import Change
from presidio_map.core.issues.issue import Issue, Option, Relock
from presidio_map.core.questions.question import Answer, Question
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.read.options import SWITCH_OPTIONS

_BARE = re.compile(r"(?:--|[\w+./])[\w+=:./-]*|-[A-Za-z]?", re.ASCII)
_SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b"  # PowerShell takes the curly ones for quotes too
_LIVE_IN_DOUBLE_QUOTES = '"$`\\!\u201c\u201d\u201e'


def quote(word: str) -> str:
    """Nearly every word has a spelling that POSIX shells and PowerShell both read, so a command can be shared."""
    if _BARE.fullmatch(word):
        return word
    if word.isprintable() and set(word).isdisjoint(_SINGLE_QUOTES):
        return f"'{word}'"
    if word.isprintable() and set(word).isdisjoint(_LIVE_IN_DOUBLE_QUOTES):
        return f'"{word}"'
    return for_powershell(word) if is_powershell() else for_posix(word)


@cache
def is_powershell() -> bool:
    """On Windows, a shell that is not known to be a POSIX one is taken for PowerShell."""
    import shellingham  # type: ignore[import-untyped]

    try:
        shell = shellingham.detect_shell()[0]
    except (shellingham.ShellDetectionFailure, RuntimeError):
        return sys.platform == "win32"
    return shell in ("powershell", "pwsh", "cmd")


def for_posix(word: str) -> str:
    """Shown raw, a control character could redraw the terminal. Bash, zsh and POSIX shells all read $'...'."""
    if word.isprintable():
        return shlex.quote(word)
    characters = []
    for byte in word.encode(errors="surrogateescape"):
        is_plain = 32 <= byte < 127 and byte not in b"'\\"
        characters.append(chr(byte) if is_plain else f"\\x{byte:02x}")
    return "$'" + "".join(characters) + "'"


def for_powershell(word: str) -> str:
    """In double quotes, with a backtick before each live character. Windows PowerShell 5.1 has no `u{...} escape."""
    characters = []
    for character in word:
        if character in '"$`\u201c\u201d\u201e':
            characters.append(f"`{character}")
        elif character.isprintable():
            characters.append(character)
        elif ord(character) <= 0xFFFF:
            characters.append(f"$([char]0x{ord(character):x})")
        else:
            characters.append(f"$([char]::ConvertFromUtf32(0x{ord(character):x}))")
    return '"' + "".join(characters) + '"'


class Flags:
    """How messages name options and jobs on the command line."""

    def option(self, name: str, value: object | None) -> str:
        flag = "--" + name.replace("_", "-")
        if value is False:
            return f"--no-{flag[2:]}"
        if value is None or value is True:
            return flag
        return f"{flag} {quote(str(value))}"

    def job(self, name: str) -> str:
        return f"`presidio-map {name}`"

    def decision(self, name: str, subject: str) -> str:
        return _in_prose(_repeated(self.option(name, None), [subject]))

    def override(self, label: str, in_gold: bool) -> str:
        change = Change(targets=((label, "ENTITY"),), in_gold=in_gold)
        return _in_prose(_resolve_arguments(change))


def _in_prose(arguments: Iterable[str]) -> str:
    """A message doesn't know the lockfile's path, so it gives no whole command that could be pasted on another."""
    return f"`resolve {' '.join(map(quote, arguments))}`"


def command_line(command: str, arguments: Iterable[str], lockfile: str = DEFAULT_LOCKFILE) -> str:
    """A line that a shell reads back as exactly these words."""
    words = ["presidio-map", command]
    if lockfile != DEFAULT_LOCKFILE:
        words += ["-m", lockfile]
    words += arguments
    return " ".join(quote(word) for word in words)


def command_for(option: Option | Answer, lockfile: str) -> str | None:
    """The command that takes an option, unless only a person can."""
    if option.action is None:
        return None
    if isinstance(option.action, Relock):
        return command_line("analyze", _relock_arguments(option.action, lockfile), lockfile)
    return command_line("resolve", _resolve_arguments(option.action), lockfile)


def with_commands(issue: Issue, lockfile: str) -> Issue:
    """The issue as a Python caller gets it: each option holds its command."""
    options = [replace(option, command=command_for(option, lockfile)) for option in issue.resolution_options]
    return replace(issue, resolution_options=options)


def question_with_commands(question: Question, lockfile: str) -> Question:
    options = [replace(option, command=command_for(option, lockfile)) for option in question.options]
    return replace(question, options=options, issues=[with_commands(issue, lockfile) for issue in question.issues])


def _relock_arguments(relock: Relock, lockfile: str) -> list[str]:
    folder = posixpath.dirname(lockfile)
    path = posixpath.normpath(posixpath.join(folder, relock.path))
    if path.startswith("-"):
        path = f"./{path}"
    return [path, *_repeated("--model", [relock.model]), "--relock"]


def _resolve_arguments(change: Change) -> list[str]:
    suppressed = [label for label, target in change.targets if target is None]
    words = _repeated("--undo", change.undo)
    words += _repeated("--suppress", suppressed)
    words += _repeated("--broaden", change.broaden)
    words += _repeated("--accept", change.accept)
    words += _repeated("--split", change.split)
    words += _repeated("--credit", change.credit)
    words += _switch("gold-types-only", change.gold_types_only)
    words += _switch("freeze-gold", change.freeze_gold)
    if change.in_gold:
        words.append("--in-gold")
    words += _repeated("--model", change.models)
    if change.reason:
        words += _repeated("--reason", [change.reason])

    pairs = [f"{label}={target}" for label, target in change.targets if target is not None]
    if any(pair.startswith("-") for pair in pairs):
        return [*words, "--", *pairs]
    return [*pairs, *words]


def _switch(name: str, enabled: bool | None) -> list[str]:
    if enabled is None:
        return []
    return [f"--{name}" if enabled else f"--no-{name}"]


def _repeated(flag: str, values: Iterable[str]) -> list[str]:
    words = []
    for value in values:
        if value.startswith("-"):  # or it would be taken for a flag
            words.append(f"{flag}={value}")
        else:
            words += [flag, value]
    return words


def as_argument(path: str) -> str:
    return f"./{path}" if path.startswith("-") else path


def as_flags(options: Mapping[str, str]) -> list[str]:
    """`options` are as a lockfile stores them, where a switch that is on has the value `True`."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if name in SWITCH_OPTIONS:
            words += [flag] if value == str(True) else []
        elif value.startswith("-"):  # or it would be taken for a flag
            words.append(f"{flag}={value}")
        else:
            words += [flag, value]
    return words
