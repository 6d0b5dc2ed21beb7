"""What the files of one run share."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from presidio_map._util.yaml.nodes import Node


@dataclass(frozen=True)
class ReadContext:
    """Make one for each job, and give it to every file that the job reads.

    `span_forms` has the `record` and `shapes` of a team's `extend` files.
    `is_label` says whether a spelling identifies as anything, or is named by the lockfile or an `extend` file.
    `golds` keeps each gold file that has been read, so that it is read once for any number of models.
    """

    span_forms: tuple[Mapping[str, Node], ...] = ()
    is_label: Callable[[str], bool] | None = None
    golds: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
