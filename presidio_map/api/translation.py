"""The mapper's method for a file with one side only."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from presidio_map.api.base import FilePath, MapperBase, as_read_options
from presidio_map.app import translate


class TranslationMethods(MapperBase):
    def translate(
        self,
        file: FilePath,
        output: FilePath,
        *,
        into: str | None = None,
        level: str = "detailed",
        scheme: str | None = None,
        drop_unmatched: bool = False,
        model: str | None = None,
        in_gold: bool = False,
        **read_options: Any,
    ) -> dict[str, str | None]:
        """Write a dataset or a detector's output again with other labels, in its own form and with its tags.

        Raises UnmatchedLabels, and writes nothing, if a label has no entity or no place in the scheme.

        Args:
            file: A file or a folder with one side only. It needn't have been analysed.
            output: The new file or folder, which is written whole or not at all.
            into: The scheme whose labels to write. The default is canonical entities.
            level: "detailed", "branch" or "binary": how fine the entities are.
            scheme: The scheme of the file's own labels, or "none", instead of detecting it.
            drop_unmatched: Drop the labels that have no entity or no place, instead of raising.
            model: Apply this model's overrides, beside those for both sides.
            in_gold: Apply the gold's overrides, beside those for both sides.
            **read_options: How to read the file, as `analyze` takes them.

        Returns:
            Each label of the file, less its tag, with what it became. That is None for one that was dropped.
        """
        return translate.translate(
            self._workspace,
            Path(file),
            Path(output),
            as_read_options("translate", read_options),
            into=into,
            level=level,
            scheme=scheme,
            drop_unmatched=drop_unmatched,
            model=model,
            in_gold=in_gold,
        ).value
