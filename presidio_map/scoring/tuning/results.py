"""What `tune` found. The attributes are the keys of its JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from presidio_map._util.records import INTERNAL
from presidio_map.core.setups import Setup
from presidio_map.scoring.results import Interval, Redaction, Timing


@dataclass(frozen=True)
class Contribution:
    """What one model of a setup is worth, on the held-out documents.

    Attributes:
        model: The model's name.
        adds: The setup's figures less those that it would have without this model: `char_f2`, `hidden`, `protected`,
            and `ordinary_characters`, the masked characters that are not gold.
        dropped_labels: The model's labels that the setup doesn't keep.
        timing: Its speed, if its results hold the time of each document.
    """

    model: str
    adds: Mapping[str, float]
    dropped_labels: Sequence[str]
    timing: Timing | None


@dataclass(frozen=True)
class Gain:
    """A paired test of the setup against the best single model, on the held-out documents.

    Attributes:
        figure: What is compared: `char_f2`, or with goals the first that the single model misses. If it meets them
            all, `char_precision`.
        difference: The setup's figure less the single model's.
        interval: The 95% interval of that difference.
        p_value: How often a gap this wide arises when the two results are swapped in random documents.
        significant: Whether `p_value` is under 0.05. If not, the difference is within chance.
    """

    figure: str
    difference: float
    interval: Interval
    p_value: float
    significant: bool


@dataclass(frozen=True)
class GoalResult:
    """One goal, and what the setup scores on it.

    Attributes:
        figure: What the goal is about, such as `hidden_share` or `US_SSN.hidden_share`.
        bound: The least that was asked for.
        fit: The figure on the fitted documents.
        held_out: The figure on the others.
        best_single: The best single model's figure on those others.
        met: Whether the fitted documents meet the goal.
        met_held_out: Whether the others do.
        at_least: The bound that those others prove, which must reach the goal. A figure of characters has none.
    """

    figure: str
    bound: float
    fit: float | None
    held_out: float | None
    best_single: float | None
    met: bool
    met_held_out: bool
    at_least: float | None


@dataclass(frozen=True)
class Tuned:
    """A setup, with a fair estimate of how well it redacts.

    Attributes:
        setup: The models to run, each with its kept labels and their thresholds.
        fit: Its scorecard on the half of the documents that it was fitted on, which flatters it.
        held_out: Its scorecard on the other half. Expect these figures on new text of the same kind.
        best_single: The scorecard of the best model by itself, with all its predictions, on that other half.
        best_single_model: That model's name.
        gain: The test of `held_out` against `best_single`. None if the figure doesn't exist.
        whole_text: What masking every character would score on that half.
        contributions: What each of the setup's models adds, and its time.
        unused_models: The models that the setup does without.
        goals: Each goal's result.
        held_out_ids: The ids of the held-out documents.
        failed: Why the command exits 1: a goal isn't proven, or no model is of any use. The setup is then the
            closest that was found.
        excused: The gold labels that need no hiding, since a decision for the gold says so.
        detectors: The setup's models in words, with the detectors behind them.
        worst_leak: A sentence on the label that leaks most, in all the documents.
        most_hidden: The most spans that a single model hides in the held-out half, and that model.
    """

    setup: Setup
    fit: Redaction
    held_out: Redaction
    best_single: Redaction
    best_single_model: str
    gain: Gain | None
    whole_text: Redaction
    contributions: Sequence[Contribution]
    unused_models: Sequence[str]
    goals: Sequence[GoalResult]
    held_out_ids: Sequence[str]
    failed: str | None
    excused: Sequence[str]
    detectors: str = field(metadata=INTERNAL)
    worst_leak: str | None = field(metadata=INTERNAL)
    most_hidden: tuple[int, str] = field(metadata=INTERNAL)
