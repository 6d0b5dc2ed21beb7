"""Quotes a word so that the user's shell reads it back as one argument."""

from __future__ import annotations

import re
import shlex
import sys
from functools import cache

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
