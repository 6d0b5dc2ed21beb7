"""Spells values as YAML that any reader takes back as the same text."""

import re
from collections.abc import Mapping, Sequence

Value = str | bool | int | float | None | Sequence["Value"] | Mapping[str, "Value"]

_PLAIN = re.compile(r"(?:[^\W\d]|\.\./)[\w./()-]*(?: [\w./()-]+)*")
_RESERVED = {"null", "none", "true", "false", "yes", "no", "on", "off", "y", "n"}


def spell(value: Value) -> str:
    """On one line, in flow style."""
    if isinstance(value, str):
        is_plain = _PLAIN.fullmatch(value) and value.lower() not in _RESERVED
        if is_plain:
            return value
        escaped = "".join(map(_escape, value))
        return f'"{escaped}"'
    if isinstance(value, Mapping):
        entries = [f"{spell(key)}: {spell(item)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, Sequence):
        return f"[{', '.join(map(spell, value))}]"
    return "null" if value is None else str(value).lower()


def _escape(character: str) -> str:
    if character.isprintable():
        return f"\\{character}" if character in '"\\' else character
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"


def block(value: Mapping[str, Value] | Sequence[Value]) -> list[str]:
    """An entry a line. Nested maps, and lists of maps, open blocks of their own."""
    if not isinstance(value, Mapping):
        return [f"- {spell(item)}" for item in value]
    lines = []
    for key, item in value.items():
        if wants_block(item) and isinstance(item, Mapping | list):
            lines += [f"{spell(key)}:", *indented(block(item))]
        else:
            lines.append(f"{spell(key)}: {spell(item)}")
    return lines


def wants_block(value: Value) -> bool:
    """Whether this is a map with entries, or a list of maps."""
    if isinstance(value, list):
        return any(isinstance(item, Mapping) for item in value)
    return isinstance(value, Mapping) and bool(value)


def indented(lines: Sequence[str], width: int = 2) -> list[str]:
    return [" " * width + line for line in lines]
