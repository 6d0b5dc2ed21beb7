"""Every setting that moves a score."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from presidio_map._util.caller import option
from presidio_map._util.options import Options, Texts, as_texts, flag
from presidio_map._util.phrases import as_given
from presidio_map.core.view import Level
from presidio_map.errors import InputError

_WIDEST_BETA = 1000

COUNTING = "What to count"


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


def forgive_flag() -> Any:
    return flag(None, "The words that are no leak, in place of titles such as Mr.", "WORD,...|none", COUNTING)


def level_flag(group: str | None = None) -> Any:
    return flag(
        Level.DETAILED, "How fine the entities are. They are the surface, its branches, or PII alone.", None, group
    )


@dataclass(frozen=True)
class Method(Options):
    """How a model is scored. The signature names every one of these settings that is in force.

    The thresholds that are given for single labels are moved from `min_score` to `label_min_scores`. Under
    `skip_bad_records`, documents with bad gold were left out, and unusable results count as no findings.
    """

    match: Match = flag(
        Match.TOKEN, "What is counted. That is tokens, or spans that are exact, overlap, or are paired."
    )
    level: Level = level_flag(COUNTING)
    beta: float = flag(1.0, "How much more recall weighs in F than precision.", "N", COUNTING)
    min_overlap: float | None = flag(None, "The share of a gold span that an overlap must cover.", "0..1", COUNTING)
    strict_tags: bool = flag(False, "Discard a span that opens with a stray I- tag.", None, COUNTING)
    merge_adjacent: bool = flag(False, "Join neighbouring spans of one entity, on both sides.", None, COUNTING)
    min_score: float | None = flag(
        None, "Drop predictions below this confidence: all, or one label's.", "[LABEL=]N", COUNTING, given_as=Texts
    )
    label_min_scores: Mapping[str, float] = field(default_factory=dict, hash=False)
    min_iou: float | None = flag(None, "The least intersection over union of two paired spans.", "0..1", COUNTING)
    flatten: bool = flag(False, "Keep only the longest of overlapping spans, after mapping.", None, COUNTING)
    unmapped: bool = flag(False, "Compare the labels as they are written. This needs no lockfile.", None, COUNTING)
    redaction: bool = flag(False, "Mask every prediction, and see what leaks. This needs no lockfile.")
    forgive: Texts | None = forgive_flag()
    skip_bad_records: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        for_all_labels, by_label = _read_thresholds(as_texts(self.min_score))
        self._set("min_score", for_all_labels)
        self._set("label_min_scores", {**self.label_min_scores, **by_label})
        self._set("forgive", None if self.forgive is None else _read_forgiven(self.forgive))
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

    def check_forgiven(self) -> None:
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


def _read_thresholds(entries: Texts) -> tuple[float | None, dict[str, float]]:
    """The threshold of all labels, and those of single labels. Two for the same labels are refused."""
    for_all = None
    by_label = {}
    decided = set()
    for entry in entries:
        label, equals, number = entry.rpartition("=")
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


def _read_forgiven(texts: Texts) -> Texts:
    """From words, with commas between them or not, or from `none`."""
    words = [word.strip() for text in texts for word in text.split(",") if word.strip()]
    if [word.lower() for word in words] == ["none"]:
        return ()
    return tuple(words)
