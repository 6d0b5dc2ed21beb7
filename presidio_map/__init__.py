"""Compare PII detectors fairly: map every model's labels and the gold's onto one taxonomy.

Only the names in `__all__` are public. Every submodule is private and may change in any release.
"""

from presidio_map._util.version import __version__ as __version__
from presidio_map.api import CanonicalMapper
from presidio_map.app.perturb import Perturbed
from presidio_map.app.redact import Redacted
from presidio_map.app.results import DatasetScores, Diff, Scores, Tuning
from presidio_map.app.review import ReviewPage
from presidio_map.app.run import DetectorRun
from presidio_map.app.translate import UnmatchedLabels
from presidio_map.core.issues.issue import IncompleteMapping, Issue, IssueType, Option, Severity
from presidio_map.core.questions.question import Answer, Effect, Question
from presidio_map.core.setups import Setup
from presidio_map.errors import DetectorFailed, InputError, PresidioMapError
from presidio_map.scoring.checks import Check
from presidio_map.scoring.datasets import Standing
from presidio_map.scoring.results import Exposure, Figures, ModelScores, Redaction, Timing

__all__ = [
    "Answer",
    "CanonicalMapper",
    "Check",
    "DatasetScores",
    "DetectorFailed",
    "DetectorRun",
    "Diff",
    "Effect",
    "Exposure",
    "Figures",
    "IncompleteMapping",
    "InputError",
    "Issue",
    "IssueType",
    "ModelScores",
    "Option",
    "Perturbed",
    "PresidioMapError",
    "Question",
    "Redacted",
    "Redaction",
    "ReviewPage",
    "Scores",
    "Setup",
    "Severity",
    "Standing",
    "Timing",
    "Tuning",
    "UnmatchedLabels",
]
