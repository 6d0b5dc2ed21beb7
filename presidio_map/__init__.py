"""Compare PII detectors fairly: map every model's labels and the gold's onto one taxonomy.

Only the names in `__all__` are public. Every submodule is private and may change in any release.
"""

from typing import TYPE_CHECKING, Any

from presidio_map.errors import IncompleteMapping, InputError, PresidioMapError

if TYPE_CHECKING:
    from presidio_map.api import CanonicalMapper

__all__ = ["CanonicalMapper", "IncompleteMapping", "InputError", "PresidioMapError"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    if name != "CanonicalMapper":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from presidio_map.api import CanonicalMapper  # only now, so that the command line doesn't pay for it

    return CanonicalMapper
