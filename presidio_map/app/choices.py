"""The values that the shells pass to jobs and get back, so that neither has to import from below this layer."""

from presidio_map.core.decisions.change import Change, read_target
from presidio_map.core.issues.model import Issue
from presidio_map.core.view import Level
from presidio_map.lockfile.store import DEFAULT_LOCKFILE
from presidio_map.lockfile.verdict import FailOn, Verdict

__all__ = [
    "DEFAULT_LOCKFILE",
    "Change",
    "FailOn",
    "Issue",
    "Level",
    "Verdict",
    "read_target",
]
