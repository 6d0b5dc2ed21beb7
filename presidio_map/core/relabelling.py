"""The finished mapping for one file, in the form that a writer or a query needs."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Relabelling:
    """What each raw cell becomes, tags and all. The keys are the file's own cells, with "" for an empty one.

    A row whose raw gold is in `excluded` has left the evaluation, and is `O` on both sides.
    """

    gold: Mapping[str, str]
    predicted: Mapping[str, str]
    excluded: frozenset[str]
