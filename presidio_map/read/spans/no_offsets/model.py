"""What the readers of output with no offsets return, and how they refuse."""

from typing import NamedTuple

from presidio_map.errors import InputError


class Found(NamedTuple):
    """A span in code points of the original text. One that has no place there has None for both ends."""

    start: int | None
    end: int | None
    label: str


def not_aligned(why: str) -> InputError:
    """The caller adds the file and the record."""
    cause = f"has an output that can't be aligned with its text: {why}"
    return InputError(cause, "Have the detector copy the rest of the text exactly, or return a list of findings.")
