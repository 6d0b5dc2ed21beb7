"""The mapper's method that lists a model's mistakes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from presidio_map.api.base import FilePath, MapperBase, Names, all_names, as_number_or_none, as_whole_number
from presidio_map.app import errors
from presidio_map.app.read_options import ReadOptions
from presidio_map.errors import IncompleteMapping

if TYPE_CHECKING:
    import polars as pl


class ErrorMethods(MapperBase):
    def errors(
        self,
        model: str | None = None,
        *,
        setup: str | None = None,
        against: FilePath | None = None,
        auto: bool = False,
        entity: Names = (),
        kind: Names = (),
        context: int = errors.CONTEXT,
        match: str = "token",
        level: str = "detailed",
        min_overlap: float | None = None,
        min_iou: float | None = None,
        flatten: bool = False,
        strict_tags: bool = False,
        merge_adjacent: bool = False,
        min_score: float | Mapping[str, float] | None = None,
        unmapped: bool = False,
        redaction: bool = False,
        forgive: Names | None = None,
    ) -> pl.DataFrame:
        """List one model's mistakes with the words around them. Raises IncompleteMapping while issues block.

        Args:
            model: The model. The default is the one analysed last.
            setup: A setup of the lockfile, in place of a model.
            against: An older model's name, or its results file. Only mistakes that it doesn't make are listed.
            auto: Take the decisions of `auto` for this call alone.
            entity: Keep only mistakes with these entities on either side.
            kind: Keep only these of "miss", "false-alarm" and "confusion".
            context: How many tokens to give on either side.
            match: What is counted, as in `score`.
            level: "detailed", "branch" or "binary": how fine the entities are.
            min_overlap: As in `score`.
            min_iou: As in `score`.
            flatten: As in `score`.
            strict_tags: As in `score`.
            merge_adjacent: As in `score`.
            min_score: As in `score`.
            unmapped: Compare the labels as they are written.
            redaction: List the leaks, with the masks drawn in, as misses, and the needless masks as false alarms.
            forgive: As in `score`.

        Returns:
            A Polars frame with a row for each mistake, commonest first, and the columns `kind`, `gold`, `predicted`,
            `text`, `count`, `tokens`, `sentence_id`, `before` and `after`. It holds your data's text.
        """
        found = errors.errors(
            self._workspace,
            [],
            ReadOptions(),
            model=model if setup else self._or_last(model),
            setup=setup,
            against=against,
            auto=auto,
            entities=all_names(entity),
            kinds=all_names(kind),
            context=as_whole_number("context", context),
            match=match,
            level=level,
            min_overlap=as_number_or_none("min_overlap", min_overlap),
            min_iou=as_number_or_none("min_iou", min_iou),
            flatten=flatten,
            strict_tags=strict_tags,
            merge_adjacent=merge_adjacent,
            min_score=min_score,
            unmapped=unmapped,
            redaction=redaction,
            forgive=None if forgive is None else all_names(forgive),
        ).value
        if found.blocked:
            raise IncompleteMapping(found.blocked.issues)
        assert found.mistakes is not None
        return found.mistakes.to_frame()
