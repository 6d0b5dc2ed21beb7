"""Compare PII detectors fairly: map every model's labels and the gold's onto one taxonomy.

Only the names in `__all__` are public. Every submodule is private and may change in any release.
"""

import importlib
from typing import TYPE_CHECKING, Any

from presidio_map.errors import IncompleteMapping, InputError, PresidioMapError

if TYPE_CHECKING:
    from presidio_map.api.mapper import CanonicalMapper
    from presidio_map.app.diff import Diff
    from presidio_map.app.run import DetectorRun
    from presidio_map.app.scores import Scores
    from presidio_map.app.translate import UnmatchedLabels
    from presidio_map.core.effects import Effect
    from presidio_map.core.issues.model import Issue, IssueType, Option, Severity
    from presidio_map.core.questions.model import Answer, Question
    from presidio_map.core.setups import Setup
    from presidio_map.scoring.checks import Check
    from presidio_map.scoring.results import Exposure, Figures, ModelScores, Redaction, Timing
    from presidio_map.scoring.tuning.results import Tuning

__all__ = [
    "Answer",
    "CanonicalMapper",
    "Check",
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
    "PresidioMapError",
    "Question",
    "Redaction",
    "Scores",
    "Setup",
    "Severity",
    "Timing",
    "Tuning",
    "UnmatchedLabels",
]
__version__ = "0.2.0"

# Each is imported when it is first asked for, so that a command pays only for what it uses.
_MODULES = {
    "Answer": "core.questions.model",
    "CanonicalMapper": "api.mapper",
    "Check": "scoring.checks",
    "DetectorRun": "app.run",
    "Diff": "app.diff",
    "Effect": "core.effects",
    "Exposure": "scoring.results",
    "Figures": "scoring.results",
    "Issue": "core.issues.model",
    "IssueType": "core.issues.model",
    "ModelScores": "scoring.results",
    "Option": "core.issues.model",
    "Question": "core.questions.model",
    "Redaction": "scoring.results",
    "Scores": "app.scores",
    "Setup": "core.setups",
    "Severity": "core.issues.model",
    "Timing": "scoring.results",
    "Tuning": "scoring.tuning.results",
    "UnmatchedLabels": "app.translate",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = importlib.import_module(f"{__name__}.{_MODULES[name]}")
    return getattr(module, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
