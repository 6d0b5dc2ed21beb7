"""Every setting that moves a score."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from presidio_map._util.caller import option
from presidio_map.core.view import Level
from presidio_map.errors import InputError
from presidio_map.scoring.numbers import as_given

_WIDEST_BETA = 1000

# One number for every label, numbers by label, or a list of numbers and of texts such as "PERSON=0.6".
GivenThresholds = float | str | Mapping[str, float] | Sequence[float | str] | None


class Match(StrEnum):
    """What counts as a hit."""

    TOKEN = "token"
    EXACT = "exact"
    OVERLAP = "overlap"
    PAIRED = "paired"


class MistakeKind(StrEnum):
    """Of a mistake."""

    MISS = "miss"
    FALSE_ALARM = "false-alarm"
    CONFUSION = "confusion"


@dataclass(frozen=True)
class Method:
    """How a model is scored. The signature names every one of these settings that is in force.

    Attributes:
        match: What counts as a hit: a token, or a span that is exact, overlaps, or is paired with one gold span.
        level: How finely entities are told apart.
        beta: The weight of recall in F.
        min_overlap: Under `overlap`, the least share of a span that must be covered.
        strict_tags: Discard spans with stray tags, such as an I- that follows no B-, rather than repair them.
        merge_adjacent: Join neighbouring spans of one entity.
        min_score: The confidence below which a prediction is discarded, unless its label has a threshold of its own.
        label_min_scores: Those thresholds, by the model's raw, untagged label.
        min_iou: Under `paired`, the least intersection over union of a pair.
        flatten: Keep only the longest of overlapping spans, after mapping.
        unmapped: Compare the labels as they are written, position tags aside.
        redaction: Treat every prediction as a mask, and score what is left to see.
        forgive: The words that are no leak under `redaction`. None means the built-in titles, and () means no word.
        skip_bad_records: Documents with bad gold were left out, and unusable results count as no findings.
    """

    match: Match = Match.TOKEN
    level: Level = Level.DETAILED
    beta: float = 1.0
    min_overlap: float | None = None
    strict_tags: bool = False
    merge_adjacent: bool = False
    min_score: float | None = None
    _: KW_ONLY
    label_min_scores: Mapping[str, float] = field(default_factory=dict, hash=False)
    min_iou: float | None = None
    flatten: bool = False
    unmapped: bool = False
    redaction: bool = False
    forgive: tuple[str, ...] | None = None
    skip_bad_records: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.beta <= _WIDEST_BETA:
            cause = f"{option('beta')} can't be {self.beta:g}"
            raise InputError(cause, "Use a number above 0: 2 weights recall double.")
        self._check_share("min_overlap", self.min_overlap, Match.OVERLAP)
        self._check_share("min_iou", self.min_iou, Match.PAIRED)
        for threshold in (self.min_score, *self.label_min_scores.values()):
            if threshold is not None and not math.isfinite(threshold):
                raise InputError(f"{option('min_score')} can't be {threshold:g}", "Use a number, such as 0.5.")
        if self.match is Match.TOKEN:
            self._refuse_span_settings()
        if self.unmapped and self.level is Level.BRANCH:
            cause = f"labels as they are written have no branches, so {option('unmapped', True)} has no such level"
            raise InputError(cause, f"Leave out {option('level', 'branch')}, or use {option('level', 'binary')}.")
        if self.forgive is not None and not self.redaction:
            cause = f"{option('forgive')} is a setting of the redaction scores"
            raise InputError(cause, f"Add {option('redaction', True)}.")

    def _check_share(self, name: str, share: float | None, match: Match) -> None:
        if share is None:
            return
        if not 0 <= share <= 1:
            raise InputError(f"{option(name)} can't be {share:g}", "Use a share from 0 to 1, such as 0.5.")
        if self.match is not match:
            cause = f"{option(name)} is a setting of {match} matching"
            raise InputError(cause, f"Add {option('match', match.value)}.")

    def _refuse_span_settings(self) -> None:
        switches = {"strict_tags": self.strict_tags, "merge_adjacent": self.merge_adjacent, "flatten": self.flatten}
        for name, is_on in switches.items():
            if is_on:
                fix = f"Add {option('match', 'exact')} or {option('match', 'overlap')}."
                raise InputError(f"{option(name)} is about spans, and tokens are scored", fix)

    @property
    def has_thresholds(self) -> bool:
        return self.min_score is not None or bool(self.label_min_scores)

    @property
    def refinements(self) -> list[str]:
        """The settings beyond match, level and beta that are in force, as the signature spells them."""
        numbers = {
            "min-overlap": self.min_overlap or None,
            "min-iou": self.min_iou or None,
            "min-score": self.min_score,
        }
        switches = {
            "strict-tags": self.strict_tags,
            "merge-adjacent": self.merge_adjacent,
            "flatten": self.flatten,
            "unmapped": self.unmapped,
            "redaction": self.redaction,
            "skip-bad-records": self.skip_bad_records,
        }
        parts = [f"{name}:{as_given(number)}" for name, number in numbers.items() if number is not None]
        for label, threshold in sorted(self.label_min_scores.items()):
            parts.append(f"min-score:{label}={as_given(threshold)}")
        parts += [name for name, is_on in switches.items() if is_on]
        return parts


def read_thresholds(given: GivenThresholds) -> tuple[float | None, dict[str, float]]:
    """A Method's `min_score` and `label_min_scores`. Two thresholds for the same labels are refused."""
    entries: Sequence[float | str]
    if given is None:
        entries = []
    elif isinstance(given, Mapping):
        entries = [f"{label}={threshold}" for label, threshold in given.items()]
    elif isinstance(given, Sequence) and not isinstance(given, str):
        entries = given
    else:
        entries = [given]

    for_all = None
    by_label = {}
    decided = set()
    for entry in entries:
        label, equals, number = str(entry).rpartition("=")
        mistake = InputError(f"{option('min_score')} can't be `{entry}`", "Write N or LABEL=N, such as PERSON=0.5.")
        try:
            threshold = float(number)
        except ValueError:
            raise mistake from None
        if label.strip().casefold() in decided:
            cause = f"{option('min_score')} is given twice for {label.strip() or 'all labels'}"
            raise InputError(cause, "Keep one of the two.")
        decided.add(label.strip().casefold())
        if not equals:
            for_all = threshold
        elif label.strip():
            by_label[label.strip()] = threshold
        else:
            raise mistake
    return for_all, by_label


def read_forgiven(given: str | Sequence[str] | None) -> tuple[str, ...] | None:
    """A Method's `forgive`, from words with commas between them, from a list of words, or from `none`."""
    if given is None:
        return None
    texts = [given] if isinstance(given, str) else given
    words = [word.strip() for text in texts for word in text.split(",") if word.strip()]
    if [word.lower() for word in words] == ["none"]:
        return ()
    return tuple(words)
