"""The mapper's method that runs detectors."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from presidio_map.api.base import FilePath, MapperBase, Names, all_names, as_number_or_none, as_read_options
from presidio_map.app import run
from presidio_map.app.run import DetectorRun


class DetectorMethods(MapperBase):
    def run(
        self,
        gold: FilePath,
        detector: Names,
        output: FilePath,
        *,
        python: FilePath | Iterable[FilePath] = (),
        language: str = "en",
        timeout: float | None = None,
        **read_options: Any,
    ) -> list[DetectorRun]:
        """Run detectors on the gold's texts, each in a process of its own. An unfinished run is resumed.

        Args:
            gold: The file of labelled texts.
            detector: One or more, each as "SPEC" or "NAME=SPEC", such as "presidio" or "bert=hf:dslim/bert-base-NER".
            output: The folder for the results, which gets NAME.jsonl for each detector.
            python: The Python that has the detectors' packages. As "NAME=PATH", it is one detector's.
            language: The texts' language, for Presidio.
            timeout: Fail a document that takes longer than this many seconds.
            **read_options: How to read the gold, as `analyze` takes them.

        Returns:
            What each detector did. A document that fails raises nothing: see `failures`. Give each `path` to `analyze`.
        """
        pythons = [python] if isinstance(python, str | os.PathLike) else python
        return run.run(
            self._workspace,
            Path(gold),
            as_read_options("run", read_options),
            all_names(detector),
            Path(output),
            pythons=[os.fspath(path) for path in pythons],
            language=language,
            timeout=as_number_or_none("timeout", timeout),
        ).value
