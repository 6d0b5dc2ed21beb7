"""Where the files of the top-level taxonomy/ folder are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_IN_A_WHEEL = _PACKAGE / "_taxonomy"
_IN_A_CLONE = _PACKAGE.parent / "taxonomy"

DATA = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _IN_A_CLONE
