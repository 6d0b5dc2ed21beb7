"""What a job has to say beside its result."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Remark:
    """One line for the user. A warning bears on how far the result can be trusted; any other remark only informs.

    A detail says how a file was read. It is shown only to a user who has asked for that.
    """

    text: str
    is_warning: bool = False
    is_detail: bool = False


class Listener:
    """Follows a job while it runs, so that a long one, or one that fails, is not silent. This one does nothing."""

    def hear(self, said: Remark) -> None:
        """Called once for each remark, as it is made."""

    @contextmanager
    def working(self, doing: str) -> Iterator[None]:
        """Wraps a step that may take long."""
        yield

    def writing(self, output: Path | None) -> AbstractContextManager[None]:
        """Wraps the writing of a file, or of standard output, where a bar would get among the rows."""
        return nullcontext() if output is None and sys.stdout.isatty() else self.working("Writing")
