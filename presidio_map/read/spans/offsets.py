"""What one side's offsets count. One unit must explain the whole file.

Quotes are the best evidence. Failing those, a unit is likelier if it puts fewer spans in the middle of a word.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np
import polars as pl
from msgspec import Struct

from presidio_map._util.phrases import plural
from presidio_map._util.structs import replace
from presidio_map.errors import InputError
from presidio_map.read.columns import Side
from presidio_map.read.options import TOKEN_OFFSETS
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.line import JoinedLine
from presidio_map.read.spans.marked import SpanPoints, TextsWithSpans, place
from presidio_map.read.spans.units import CODE_POINTS, TOKEN_UNITS, UNIT_NAMES
from presidio_map.read.spans.written import PER_TOKEN

_SAMPLE_DOCUMENTS = 2_000
_FEWEST_TO_DOUBT_THE_END = 10  # spans
_FEWEST_TO_DOUBT_THE_TEXT = 3  # spans that cut words


class _Fit(Struct, frozen=True):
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
        """A warning, if offsets that no quote vouches for would make more sense in another unit."""
        sample = None if self._written.has_quotes else self._sample()
        if sample is None:
            return None
        chosen = place(sample, unit)
        if chosen.misfits:
            return None
        if unit in TOKEN_UNITS:
            return self._doubt_about_the_end(sample, unit)
        is_ragged = sample.line.is_ragged(chosen.starts, chosen.ends)
        for other in self._may_mend(sample, unit, int(is_ragged.sum()), len(is_ragged)):
            placing = place(sample, other)
            is_moved = _differ([chosen, placing])
            ragged_now = int(is_ragged[is_moved].sum())
            ragged_then = int(sample.line.is_ragged(placing.starts, placing.ends)[is_moved].sum())
            if not placing.misfits and 2 * ragged_now > is_moved.sum() and 4 * ragged_then <= ragged_now:
                return self._warning(sample, other, ragged_now)
        return self._doubt_about_the_text(sample, unit, int(is_ragged.sum()))

    def _doubt_about_the_text(self, sample: TextsWithSpans, unit: str, ragged: int) -> str | None:
        """Opening a file as text may change its line ends and drop its byte-order mark, and that moves the offsets."""
        if ragged < _FEWEST_TO_DOUBT_THE_TEXT:
            return None
        for difference, texts in _as_opened_elsewhere(sample.line.texts):
            other = replace(sample, line=JoinedLine(texts))
            placing = place(other, unit)
            if placing.misfits:
                continue
            ragged_then = int(other.line.is_ragged(placing.starts, placing.ends).sum())
            if 4 * ragged_then <= ragged:
                seen = f"{plural(ragged - ragged_then, f'{self._side.value} span')} would no longer cut words"
                return f"The offsets may count in a text {difference}: {seen}. Use the very same text for both."
        return None

    def _rounds(self) -> list[list[str]]:
        """The units to try, the likeliest first. Quotes overrule even the option."""
        if self._given is None:
            rounds = [self._expected]
        elif self._settings.is_for_this_side_alone("offsets"):
            rounds = [[self._given]]
        else:
            rounds = [[self._given, *(unit for unit in self._expected if unit != self._given)]]
        if self._written.has_quotes:
            by_character = [unit for unit in UNIT_NAMES if unit not in TOKEN_UNITS]
            for units in (self._expected, by_character, TOKEN_UNITS):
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
                ragged[unit] += int(marked.line.is_ragged(placing.starts[differs], placing.ends[differs]).sum())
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

    def _sample(self) -> TextsWithSpans | None:
        """Pieces of words cut words by their nature, so they show nothing."""
        with_offsets = (marked for marked in self._batches() if marked.with_offsets.height)
        for marked in islice(with_offsets, 1):
            sample = marked.head(_SAMPLE_DOCUMENTS)
            if sample.with_offsets.height and not sample.spans[PER_TOKEN].count():
                return sample
        return None

    @staticmethod
    def _may_mend(sample: TextsWithSpans, unit: str, ragged: int, spans: int) -> list[str]:
        units = [CODE_POINTS, "utf16", "utf8"] if ragged and not sample.line.string.isascii() else []
        if 2 * ragged > spans:
            units += ["graphemes", *TOKEN_UNITS]
        return [other for other in units if other != unit]

    def _warning(self, sample: TextsWithSpans, unit: str, ragged: int) -> str:
        advice = self._settings.option("offsets", unit)
        if unit in TOKEN_UNITS and sample.tokens.count() and self._given is None:
            cause = f"has {self._side.value} offsets that seem to count its tokens, and not characters"
            both = f"{self._settings.option('offsets', unit)} for {UNIT_NAMES[unit]}"
            characters = self._settings.option("offsets", CODE_POINTS)
            raise self._file.records.error(cause, f"Give {both}, or {characters} for characters.")
        seen = f"{plural(ragged, f'{self._side.value} span')} among the first documents would no longer cut words"
        return f"The offsets may count {UNIT_NAMES[unit]}: {seen}. If so, give {advice}."

    def _doubt_about_the_end(self, sample: TextsWithSpans, unit: str) -> str | None:
        spans = sample.with_offsets
        has_one_token_span = (spans["start"] == spans["end"]).any()
        if unit != TOKEN_OFFSETS or has_one_token_span or spans.height < _FEWEST_TO_DOUBT_THE_END:
            return None
        advice = self._settings.option("offsets", TOKEN_UNITS[1])
        return f"No {self._side.value} span is one token long. If an end is the token after its span, give {advice}."


def _as_opened_elsewhere(texts: pl.Series) -> Iterator[tuple[str, pl.Series]]:
    unix = texts.str.replace_all("\r\n", "\n", literal=True)
    yield "without its byte-order mark", texts.str.strip_prefix("\ufeff")
    yield "with LF for each CRLF", unix
    yield "with LF for each CRLF, and no byte-order mark", unix.str.strip_prefix("\ufeff")
    yield "with CRLF for each LF", unix.str.replace_all("\n", "\r\n", literal=True)


def _differ(placings: Sequence[SpanPoints]) -> np.ndarray:
    """For each span, whether any two placings put it in different places."""
    first = placings[0]
    differences = [(other.starts != first.starts) | (other.ends != first.ends) for other in placings[1:]]
    return np.asarray(np.logical_or.reduce(differences))
