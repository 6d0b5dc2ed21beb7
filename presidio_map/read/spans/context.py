"""What the files of one job share."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from presidio_map._util.yaml.nodes import Node
    from presidio_map.read.known_labels import KnownLabels


@dataclass(frozen=True)
class ReadContext:
    """Make one for each job, and give it to every file that the job reads.

    `span_forms` has the `record` and `shapes` of a team's `extend` files.
    `is_label` says whether a spelling identifies as anything, or is named by the lockfile or an `extend` file.
    `kept` has what is read once for any number of models, such as a gold file.
    """

    span_forms: tuple[Mapping[str, Node], ...] = ()
    is_label: KnownLabels | None = None
    kept: dict[Hashable, Any] = field(default_factory=dict, compare=False, repr=False)
