"""Shows with one pattern that a block of JSON Lines has no key and no type of value but those of a schema."""

import json
from collections.abc import Mapping

import polars as pl

_MOST_KEYS = 50  # with more, the pattern is no faster than parsing
_SPACE = r"[ \t\r]*"
_HEX = "[0-9a-fA-F]"
_SURROGATE_PAIR = rf"u[dD][89abAB]{_HEX}{{2}}\\u[dD][c-fC-F]{_HEX}{{2}}"
_NO_SURROGATE = rf"u(?:[0-9a-cefA-CEF]{_HEX}|[dD][0-7]){_HEX}{{2}}"
_STRING = rf'"(?:[^"\\\x00-\x1f]|\\(?:["\\/bfnrt]|{_NO_SURROGATE}|{_SURROGATE_PAIR}))*"'
_INTEGER = r"-?(?:0|[1-9][0-9]{0,17})"
_NUMBER = rf"{_INTEGER}(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{{1,2}})?"
_SCALARS = {pl.String(): _STRING, pl.Int64(): _INTEGER, pl.Float64(): _NUMBER, pl.Boolean(): "true|false"}


def are_all_lines_plain(block: bytes, schema: Mapping[str, pl.DataType]) -> bool:
    """Whether each line is empty, or an object whose values are scalars or flat lists of the schema's types."""
    pairs = [f"{_key(name)}{_SPACE}:{_SPACE}{_value(kind)}" for name, kind in schema.items()]
    if not 0 < len(pairs) <= _MOST_KEYS or not block.lstrip().startswith(b"{"):
        return False
    record = _listed(r"\{", f"(?:{'|'.join(pairs)})", r"\}")
    is_plain = pl.col("line").str.contains(f"^{_SPACE}(?:{record}{_SPACE})?$")
    return bool(pl.scan_lines(block).select(is_plain.all()).collect(engine="streaming").item())


def _key(name: str) -> str:
    spellings = {json.dumps(name), json.dumps(name, ensure_ascii=False)}
    return f"(?:{'|'.join(map(pl.escape_regex, sorted(spellings)))})"


def _value(kind: pl.DataType) -> str:
    """Of a type that has no pattern, only null passes."""
    if isinstance(kind, pl.List) and not kind.inner.is_nested():
        items = _listed(r"\[", _value(kind.inner), r"\]")  # type: ignore[arg-type]
        return rf"(?:null|\[{_SPACE}\]|{items})"
    return f"(?:null|{_SCALARS.get(kind, 'null')})"


def _listed(opening: str, item: str, closing: str) -> str:
    return f"{opening}{_SPACE}{item}(?:{_SPACE},{_SPACE}{item})*{_SPACE}{closing}"
