"""The one table of figures. The leaderboard, gates, intervals, JSON, CSV and the report all read it.

To add a figure, add its row here, and an attribute of the same name to its group's class in results.py.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from presidio_map._util.phrases import measured, shown
from presidio_map.scoring.sums import Quotient, Sums, f_score, mean, percentile, precision, ratio, recall


class FigureGroup(Enum):
    """What a figure is of, and so which result class has it."""

    MATCHES = auto()  # Figures: a model, an entity or a slice
    MODEL = auto()  # ModelScores
    DETECTION = auto()  # ModelScores too, and the same at every level
    CHARACTERS = auto()  # TextExposure: a model, or a slice of its documents
    EXPOSURE = auto()  # Exposure: a model, a gold label or a slice
    DOCUMENTS = auto()  # Redaction
    BOUNDS = auto()  # Exposure, but for that of the documents
    TIMING = auto()  # Timing


TYPED = (FigureGroup.MATCHES, FigureGroup.MODEL, FigureGroup.DETECTION)
REDACTION = (FigureGroup.CHARACTERS, FigureGroup.EXPOSURE, FigureGroup.DOCUMENTS, FigureGroup.BOUNDS)
_NEED_NO_GOLD = (
    *("fp", "precision", "detection_precision", "char_precision", "covered", "ignored"),
    *("values", "clean_documents", "flagged_documents"),
)


class Better(Enum):
    MORE = auto()
    LESS = auto()
    NEITHER = auto()  # the figure describes the gold


@dataclass(frozen=True)
class Figure:
    """One row of the table.

    Attributes:
        name: Its key in the JSON, its attribute in Python, and its name in a gate.
        title: Its heading. `{F}` stands for F1, F2 and so on.
        meaning: A phrase that explains it to a newcomer.
        formula: Its value, from the sums.
        trials: For a share from 0 to 1, how many things it rests on. Only such a figure gets an interval.
    """

    name: str
    title: str
    meaning: str
    group: FigureGroup
    better: Better
    formula: Callable[[Sums], Quotient | float | None]
    trials: Callable[[Sums], int] | None = None

    @property
    def is_share(self) -> bool:
        return self.trials is not None or self.group is FigureGroup.BOUNDS

    @property
    def has_a_best(self) -> bool:
        """A model that hides everything has no span partly hidden, and nor has one that hides nothing."""
        return self.better is not Better.NEITHER and self.name != "partly_hidden"

    @property
    def is_about_leaks(self) -> bool:
        """Whether it says how much of the gold was found, and so says nothing where there is none."""
        return self.name not in _NEED_NO_GOLD and self.group is not FigureGroup.TIMING

    def heading(self, beta: float) -> str:
        return self.title.format(F=f"F{beta:g}")

    def value(self, sums: Sums) -> float | None:
        result = self.formula(sums)
        return ratio(*result) if isinstance(result, Quotient) else result

    def text(self, value: float | None) -> str:
        return measured(value) if self.group is FigureGroup.TIMING else shown(value)

    def merit(self, value: float) -> float:
        """The value, signed so that more is better."""
        return -value if self.better is Better.LESS else value


def _gold_and_false_alarms(sums: Sums) -> int:
    return sums.matches.gold + sums.matches.predicted - sums.matches.correct


def _gold_spans(sums: Sums) -> int:
    """The characters of one span are mostly masked together, so they are not so many trials."""
    return sums.masking.spans


# fmt: off
_ROWS = (
    Figure("tp", "hits", "annotated data that the model marked as the right entity",
           FigureGroup.MATCHES, Better.MORE, lambda sums: sums.matches.found),
    Figure("fp", "false alarms", "marks on ordinary text, or with the wrong entity",
           FigureGroup.MATCHES, Better.LESS, lambda sums: sums.matches.predicted - sums.matches.correct),
    Figure("fn", "misses", "annotated data that the model didn't mark as the right entity",
           FigureGroup.MATCHES, Better.LESS, lambda sums: sums.matches.gold - sums.matches.found),
    Figure("precision", "precision", "the share of the model's marks that are right",
           FigureGroup.MATCHES, Better.MORE, lambda sums: precision(sums.matches),
           trials=lambda sums: sums.matches.predicted),
    Figure("recall", "recall", "the share of the annotated data that the model marked as the right entity",
           FigureGroup.MATCHES, Better.MORE, lambda sums: recall(sums.matches),
           trials=lambda sums: sums.matches.gold),
    Figure("f", "{F}", "precision and recall in one number, which is high only if both are",
           FigureGroup.MATCHES, Better.MORE, lambda sums: f_score(sums.matches, sums.beta),
           trials=_gold_and_false_alarms),

    Figure("macro_f", "macro {F}", "the mean of each entity's F, in which a rare entity weighs as much as a common one",
           FigureGroup.MODEL, Better.MORE, lambda sums: mean(f_score(tally, sums.beta) for tally in sums.surface),
           trials=_gold_and_false_alarms),
    Figure("covered", "entities predicted", "how many of the scored entities the model ever predicts, rightly or not",
           FigureGroup.MODEL, Better.MORE, lambda sums: sum(tally.predicted > 0 for tally in sums.surface)),
    Figure("ignored", "marked but unscored",
           "tokens marked with a label that the mapping drops: they cost no precision, and a redactor would mask them",
           FigureGroup.MODEL, Better.LESS, lambda sums: sums.ignored),
    Figure("detection_recall", "detection recall", "the share of the annotated tokens that are marked, with any label",
           FigureGroup.DETECTION, Better.MORE, lambda sums: recall(sums.detection),
           trials=lambda sums: sums.detection.gold),
    Figure("detection_precision", "detection precision",
           "the share of the tokens marked with any label, dropped ones too, that are annotated",
           FigureGroup.DETECTION, Better.MORE, lambda sums: precision(sums.detection),
           trials=lambda sums: sums.detection.predicted),

    Figure("char_recall", "char recall", "the share of the annotated characters that are masked",
           FigureGroup.CHARACTERS, Better.MORE, lambda sums: recall(sums.masking.character_tally),
           trials=_gold_spans),
    Figure("char_precision", "char precision", "the share of the masked characters that are annotated",
           FigureGroup.CHARACTERS, Better.MORE, lambda sums: precision(sums.masking.character_tally),
           trials=_gold_spans),
    Figure("char_f2", "char F2", "those two in one number, in which recall weighs more",
           FigureGroup.CHARACTERS, Better.MORE, lambda sums: f_score(sums.masking.character_tally, beta=2),
           trials=_gold_spans),

    Figure("hidden", "hidden", "annotated spans with all of their letters and digits masked",
           FigureGroup.EXPOSURE, Better.MORE, lambda sums: sums.masking.hidden),
    Figure("partly_hidden", "partly hidden", "annotated spans with only some of them masked",
           FigureGroup.EXPOSURE, Better.LESS, lambda sums: sums.masking.partly_hidden),
    Figure("missed", "missed", "annotated spans with none of them masked",
           FigureGroup.EXPOSURE, Better.LESS, lambda sums: sums.masking.missed),
    Figure("hidden_share", "share hidden", "the share of the annotated spans that are hidden",
           FigureGroup.EXPOSURE, Better.MORE, lambda sums: Quotient(sums.masking.hidden, sums.masking.spans),
           trials=_gold_spans),
    Figure("values", "values", "things to hide, such as one person's name, however often a document mentions each",
           FigureGroup.EXPOSURE, Better.NEITHER, lambda sums: sums.masking.values),
    Figure("protected", "protected", "values of which every mention is hidden",
           FigureGroup.EXPOSURE, Better.MORE, lambda sums: sums.masking.protected),
    Figure("protected_share", "share protected", "the share of the values that are protected",
           FigureGroup.EXPOSURE, Better.MORE, lambda sums: Quotient(sums.masking.protected, sums.masking.values),
           trials=lambda sums: sums.masking.values),

    Figure("leaking_documents", "leaking documents", "documents with an annotated span that is not hidden",
           FigureGroup.DOCUMENTS, Better.LESS, lambda sums: sums.masking.leaking_documents),
    Figure("clean_documents", "clean documents", "documents with nothing to hide",
           FigureGroup.DOCUMENTS, Better.NEITHER, lambda sums: sums.masking.clean_documents),
    Figure("flagged_documents", "clean but masked", "clean documents in which something was masked all the same",
           FigureGroup.DOCUMENTS, Better.LESS, lambda sums: sums.masking.flagged_documents),

    Figure("hidden_at_least", "hidden, at least", "the least share hidden to expect on new documents, 95% surely",
           FigureGroup.BOUNDS, Better.MORE, lambda sums: sums.bounds.hidden_share),
    Figure("protected_at_least", "protected, at least", "the same for the share protected",
           FigureGroup.BOUNDS, Better.MORE, lambda sums: sums.bounds.protected_share),
    Figure("leaking_at_most", "leaking, at most", "the largest share of new documents to expect a leak in, as surely",
           FigureGroup.BOUNDS, Better.LESS, lambda sums: sums.bounds.leaking),
    Figure("median_seconds", "median seconds", "the detector's time on a typical document",
           FigureGroup.TIMING, Better.LESS, lambda sums: percentile(sums.seconds, 0.5)),
    Figure("p95_seconds", "95th percentile", "the seconds within which it finishes 95% of the documents",
           FigureGroup.TIMING, Better.LESS, lambda sums: percentile(sums.seconds, 0.95)),
    Figure("characters_per_second", "characters a second", "the length of all the documents over the time they took",
           FigureGroup.TIMING, Better.MORE, lambda sums: Quotient(sums.timed_characters, sum(sums.seconds))),
)
# fmt: on

FIGURES = {figure.name: figure for figure in _ROWS}
# The shares that have a bound, for a label or a slice too.
BOUND_OF = {"hidden_share": FIGURES["hidden_at_least"], "protected_share": FIGURES["protected_at_least"]}


def figures_of(*groups: FigureGroup) -> list[Figure]:
    return [figure for figure in _ROWS if figure.group in groups]


def shares_of(*groups: FigureGroup) -> list[Figure]:
    """Those that were measured, and so no bounds."""
    return [figure for figure in figures_of(*groups) if figure.trials]


def values_of(sums: Sums, *groups: FigureGroup) -> dict[str, Any]:
    """These groups' figures by name, as keywords for a result class."""
    return {figure.name: figure.value(sums) for figure in figures_of(*groups)}
