"""What one side's offsets count. One unit must explain the whole file.

Quotes are the best evidence. Failing those, a unit is likelier if it puts fewer spans in the middle of a word.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
import polars as pl

from presidio_map._util.phrases import plural
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.options import END_INCLUDED, TOKEN_OFFSETS, UNITS
from presidio_map.read.spans.catalog import CODE_POINTS, TOKEN_UNITS, UNIT_NAMES
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.written import PER_TOKEN, SpanPoints, TextsWithSpans, place
from presidio_map.spans.line import Line
from presidio_map.spans.ranges import Array, Ranges

_OUTLINE = 50  # characters
_SAMPLE_DOCUMENTS = 2_000
_FEWEST_TO_DOUBT_THE_END = 10  # spans


@dataclass(frozen=True)
class _Fit:
    """How well a unit explains the file. `row` is the first document that it doesn't."""

    unit: str
    misfits: int = 0
    row: int = 0
    fault: InputError | None = None


class UnitChooser:
    def __init__(self, file: SpanFile, side: Side, batches: Callable[[], Iterator[TextsWithSpans]]) -> None:
        self._file, self._side, self._batches = file, side, batches
        self._written = file.spans[side]
        self._settings = self._written.settings
        self._given = self._settings.value("offsets")
        of_shapes = {unit for shape in self._written.shapes if not shape.is_finding for unit in shape.units}
        self._expected = list(file.parser.units) or [unit for unit in UNIT_NAMES if unit in of_shapes]

    def obvious(self) -> str | None:
        """The unit, if one needs no choosing as long as every span fits it."""
        if not self._expected:
            return CODE_POINTS
        first_round = self._rounds()[0]
        return first_round[0] if len(first_round) == 1 else None

    def choose(self) -> str:
        rounds = self._rounds()
        tried: list[_Fit] = []
        for units in rounds:
            fits = [self._fit(unit) for unit in units]
            tried += fits
            fitting = [fit.unit for fit in fits if not fit.misfits]
            if fitting:
                return self._likeliest(fitting)
        if self._file.options.skip_bad_records:
            return min(tried, key=lambda fit: fit.misfits).unit
        furthest = max(tried, key=lambda fit: fit.row)
        assert furthest.fault is not None
        self._file.reject(self._side, furthest.row, self.with_advice(furthest.fault))
        return furthest.unit

    def with_advice(self, misfit: InputError) -> InputError:
        advice = f"If they count another unit, say so with {self._settings.option('offsets')}."
        if self._written.has_quotes:
            advice = "No other unit explains the file."
        return InputError(misfit.cause, f"{misfit.fix} {advice}")

    def doubt(self, unit: str) -> str | None:
        """A warning, if offsets that no quote vouches for would make more sense when read in another way.

        Misread gold could flatter a model, so the gold is refused unless the user has named its unit.
        """
        if self._written.has_quotes:
            return None
        if unit in TOKEN_UNITS:
            return self._doubt_about_the_end(unit)
        ragged = spans = 0
        has_tokens = False
        for marked in self._evidence():
            placing = place(marked, unit)
            ragged += int(marked.line.is_ragged(placing.ranges).sum())
            spans += len(placing.ranges)
            has_tokens |= marked.tokens.count() > 0
        for other in _other_readings(unit, ragged, spans, has_tokens or self._side is not Side.GOLD):
            mended = self._mended_by(other, unit, ragged)
            if mended >= other.fewest:
                return self._warn_or_refuse(other, unit, mended, has_tokens and other.unit in TOKEN_UNITS)
        return None

    def _evidence(self) -> Iterator[TextsWithSpans]:
        """All the gold, or the first results. Pieces of words cut words by their nature, so they show nothing."""
        batches = (marked for marked in self._batches() if marked.with_offsets.height)
        for marked in (
            batches if self._side is Side.GOLD else (first.head(_SAMPLE_DOCUMENTS) for first in islice(batches, 1))
        ):
            if not marked.spans[PER_TOKEN].count():
                yield marked

    def _mended_by(self, other: _Reading, unit: str, ragged: int) -> int:
        """How many spans would no longer cut words, if that is most of those that it moves. Otherwise 0."""
        moved = ragged_now = ragged_then = 0
        for marked in self._evidence():
            texts = other.respell(marked.line.texts)
            is_respelled = texts != marked.line.texts
            if not is_respelled.any() and (other.unit == unit or _count_alike(unit, other.unit, marked.line)):
                continue
            then = replace(marked, line=Line(texts)) if is_respelled.any() else marked
            old, new = place(marked, unit), place(then, other.unit)
            if new.misfits.keys() - old.misfits.keys():
                return 0
            is_moved = _outlines(marked.line, old.ranges) != _outlines(then.line, new.ranges)
            moved += int(is_moved.sum())
            ragged_now += int(marked.line.is_ragged(old.ranges, other.spares_caseless)[is_moved].sum())
            ragged_then += int(then.line.is_ragged(new.ranges, other.spares_caseless)[is_moved].sum())
            if 4 * ragged_then > ragged:
                return 0
        return ragged_now if 2 * ragged_now > moved and 4 * ragged_then <= ragged_now else 0

    def _warn_or_refuse(self, other: _Reading, unit: str, mended: int, counts_own_tokens: bool) -> str:
        seen = f"{plural(mended, f'{self._side.value} span')} would no longer cut words"
        advice = other.advice or f"If so, give {self._settings.option('offsets', other.unit)}."
        if self._given != unit and (self._side is Side.GOLD or counts_own_tokens):
            cause = f"has {self._side.value} offsets that seem to count {other.counts}: {seen}"
            as_they_are = f"If they are right as they are, give {self._settings.option('offsets', unit)}."
            raise self._file.records.error(cause, f"{advice} {as_they_are}")
        return f"The offsets may count {other.counts}: {seen}. {advice}"

    def _rounds(self) -> list[list[str]]:
        """The units to try, the likeliest first. Quotes overrule even the option."""
        if self._given is None:
            rounds = [self._expected]
        elif self._settings.is_for_this_side_alone("offsets"):
            rounds = [[self._given]]
        else:
            rounds = [[self._given, *(unit for unit in self._expected if unit != self._given)]]
        if self._written.has_quotes:
            # One span that is one character short may just be wrong.
            inclusive = [END_INCLUDED] if self._written.count > 1 else []
            for units in (self._expected, UNITS, inclusive, TOKEN_UNITS):
                tried = {unit for earlier in rounds for unit in earlier}
                rounds.append([unit for unit in units if unit not in tried])
        return [units for units in rounds if units]

    def _fit(self, unit: str) -> _Fit:
        fit = _Fit(unit)
        for marked in self._batches():
            misfits = place(marked, unit).misfits
            if misfits and not fit.misfits:
                first = min(misfits)
                fit = _Fit(unit, 0, int(marked.rows[first]), misfits[first])
            fit = _Fit(unit, fit.misfits + len(misfits), fit.row, fit.fault)
            if fit.misfits and not self._file.options.skip_bad_records:
                break
        return fit

    def _likeliest(self, units: Sequence[str]) -> str:
        """Of units that all fit, judged on the spans that they would put in different places."""
        if len(units) == 1:
            return units[0]
        ragged = dict.fromkeys(units, 0)
        in_dispute = 0
        for marked in self._batches():
            placings = [place(marked, unit, checks_quotes=False) for unit in units]
            differs = _differ(placings)
            in_dispute += int(differs.sum())
            for unit, placing in zip(units, placings, strict=True):
                ragged[unit] += int(marked.line.is_ragged(placing.ranges[differs]).sum())
        if not in_dispute:
            return units[0]
        best, second = sorted(units, key=lambda unit: (ragged[unit], unit in TOKEN_UNITS))[:2]
        if self._given is not None and self._given in units:
            # Whole tokens never look ragged, so there the other unit wins just by looking right.
            is_overruled = ragged[best] == 0 if self._given in TOKEN_UNITS else 2 * ragged[best] < ragged[self._given]
            return best if is_overruled else self._given
        if 2 * ragged[best] < ragged[second]:
            return best
        if len(units) > 2 and self._agree(best, second):
            return self._likeliest([unit for unit in units if unit != second])
        cause = f"has offsets that could count {' or '.join(units)}"
        raise self._file.records.error(cause, f"Say which with {self._settings.option('offsets')}.")

    def _agree(self, *units: str) -> bool:
        placings = ([place(marked, unit, checks_quotes=False) for unit in units] for marked in self._batches())
        return not any(_differ(each).any() for each in placings)

    def _doubt_about_the_end(self, unit: str) -> str | None:
        spans = next((marked.with_offsets for marked in self._evidence()), None)
        if unit != TOKEN_OFFSETS or spans is None or spans.height < _FEWEST_TO_DOUBT_THE_END:
            return None
        if (spans["start"] == spans["end"]).any():
            return None
        advice = self._settings.option("offsets", TOKEN_UNITS[1])
        return f"No {self._side.value} span is one token long. If an end is the token after its span, give {advice}."


@dataclass(frozen=True)
class _Reading:
    """Another way to read offsets: in this unit, and in the text as `respell` gives it.

    It is believed if it mends at least the `fewest` spans.
    """

    counts: str
    unit: str
    respell: Callable[[pl.Series], pl.Series] = lambda texts: texts
    advice: str = ""
    fewest: int = 1
    spares_caseless: bool = False


def _other_readings(unit: str, ragged: int, spans: int, is_token_likely: bool) -> Iterator[_Reading]:
    """Opening a file as text may change its line ends and drop its byte-order mark, and that moves the offsets."""
    if not ragged:
        return
    is_mostly_ragged = 2 * ragged > spans
    units = [CODE_POINTS, "utf16", "utf8", *(["graphemes"] if is_mostly_ragged else [])]
    yield from (_Reading(UNIT_NAMES[other], other) for other in units if other != unit)
    for other in TOKEN_UNITS if is_mostly_ragged else ():  # whole tokens never cut words, so that proves less
        yield _Reading(UNIT_NAMES[other], other, fewest=1 if is_token_likely else 3, spares_caseless=True)
    for difference, respell in _RESPELLINGS.items():
        yield _Reading(f"in a text {difference}", unit, respell, "Use the very same text for both.")
    if is_mostly_ragged and unit == CODE_POINTS:
        yield _Reading(UNIT_NAMES[END_INCLUDED], END_INCLUDED, spares_caseless=True)
        for other in (CODE_POINTS, END_INCLUDED):
            yield _Reading("from 1", other, lambda texts: " " + texts, "Count from 0.", fewest=3, spares_caseless=True)


def _count_alike(unit: str, other: str, line: Line) -> bool:
    return {unit, other} <= {CODE_POINTS, "utf16", "utf8"} and line.string.isascii()


def _unix(texts: pl.Series) -> pl.Series:
    return texts.str.replace_all("\r\n", "\n", literal=True)


_RESPELLINGS: dict[str, Callable[[pl.Series], pl.Series]] = {
    "without its byte-order mark": lambda texts: texts.str.strip_prefix("\ufeff"),
    "with LF for each CRLF": _unix,
    "with LF for each CRLF, and no byte-order mark": lambda texts: _unix(texts).str.strip_prefix("\ufeff"),
    "with CRLF for each LF": lambda texts: _unix(texts).str.replace_all("\n", "\r\n", literal=True),
    "with its accents composed": lambda texts: texts.str.normalize("NFC"),
}


def _differ(placings: Sequence[SpanPoints]) -> np.ndarray:
    """For each span, whether any two placings put it in different places."""
    first, *others = (placing.ranges for placing in placings)
    differences = [(other.start != first.start) | (other.end != first.end) for other in others]
    return np.asarray(np.logical_or.reduce(differences))


def _outlines(line: Line, ranges: Ranges) -> Array:
    """What each span covers. Of a long one only the two ends are taken, since thousands of those may overlap."""
    heads = Ranges(ranges.start, np.minimum(ranges.end, ranges.start + _OUTLINE))
    tails = Ranges(np.maximum(heads.end, ranges.end - _OUTLINE), ranges.end)
    outlines: Array = np.array(line.slices(heads), object) + np.array(line.slices(tails), object)
    return outlines
