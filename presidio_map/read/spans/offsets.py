"""What a side's offsets count. Quotes are the evidence, and one unit must explain the whole file."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from presidio_map.read.options import UNITS
from presidio_map.read.spans.shapes import Span
from presidio_map.read.table import Origin

_Offsets = list[tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Marked:
    """One side's spans on one text."""

    place: int
    text: str
    spans: list[Span]


@dataclass(frozen=True)
class _Misfit:
    place: int
    cause: str


def to_code_points(marked: Sequence[Marked], file: Origin, given: str | None) -> str | None:
    """Convert every span in place. The unit is returned if that moved any."""
    marked = [one for one in marked if one.spans]
    shapes = {span.shape for one in marked for span in one.spans}
    expected = [unit for unit in UNITS if any(unit in shape.units for shape in shapes)] or ["codepoints"]
    has_quotes = any(span.quote is not None for one in marked for span in one.spans)
    others = [unit for unit in UNITS if unit not in expected] if has_quotes else []
    # One option serves both sides, so quotes overrule it.
    rounds = [expected, others] if given is None else [[given], expected if has_quotes else [], others]
    misfits: list[_Misfit] = []
    for units in rounds:
        readings = {unit: _read(marked, unit) for unit in units}
        misfits += (reading for reading in readings.values() if isinstance(reading, _Misfit))
        fitting = {unit: reading for unit, reading in readings.items() if not isinstance(reading, _Misfit)}
        if not fitting:
            continue
        unit, offsets = next(iter(fitting.items()))
        if any(other != offsets for other in fitting.values()):
            raise file.error(f"has offsets that could count {' or '.join(fitting)}", "Say which with --offsets.")
        return unit if _apply(marked, offsets) else None
    worst = max(misfits, key=lambda misfit: misfit.place)  # the unit that got furthest is the likeliest
    fix = "Offsets count from 0 in the very same text, and the end is exclusive."
    fix += " No other unit explains the file." if has_quotes else " If they count another unit, say so with --offsets."
    raise file.error(worst.cause, fix, worst.place)


def _apply(marked: Sequence[Marked], offsets: _Offsets) -> bool:
    moved = False
    for span, place in zip((span for one in marked for span in one.spans), offsets, strict=True):
        moved |= place != (span.start, span.end)
        (span.start, span.end), span.quote = place, None
    return moved


def _read(marked: Sequence[Marked], unit: str) -> _Offsets | _Misfit:
    offsets = []
    for one in marked:
        index = _code_points(one.text, unit)
        for span in one.spans:
            start, end = (span.start, span.end) if index is None else (index.get(span.start), index.get(span.end))
            if start is None or end is None or end > len(one.text):
                return _Misfit(one.place, f"has a span from {span.start} to {span.end} that doesn't fit its text")
            if span.quote is not None and not _agrees(span.quote, one.text[start:end]):
                return _Misfit(one.place, f"has a span whose quote is not the text from {span.start} to {span.end}")
            offsets.append((start, end))
    return offsets


def _agrees(quote: str, text: str) -> bool:
    # Label Studio writes a quote's line break as a backslash and an n.
    return quote == text or text.strip().casefold() in (
        q.strip().casefold() for q in (quote, quote.replace("\\n", "\n"))
    )


def _code_points(text: str, unit: str) -> dict[int, int] | None:
    """The code point at each offset that lies between characters; None where the two are the same."""
    if unit == "codepoints" or (text.isascii() and (unit != "graphemes" or "\r\n" not in text)):
        return None
    if unit == "graphemes":
        import regex

        return dict(enumerate(accumulate(map(len, regex.findall(r"\X", text)), initial=0)))
    sizes = (len(char.encode()) if unit == "utf8" else 1 + (char > "\uffff") for char in text)
    return {offset: index for index, offset in enumerate(accumulate(sizes, initial=0))}
