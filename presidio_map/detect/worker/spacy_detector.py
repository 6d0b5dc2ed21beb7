"""A spaCy pipeline, by its name or its folder."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import spacy


def load(argument: str, language: str) -> Callable[[list[str]], list[Any]]:
    if not (spacy.util.is_package(argument) or Path(argument).is_dir()):
        install = f"{sys.executable} -m spacy download {argument}"
        raise LookupError(f"the spaCy pipeline {argument} is no folder, and is not installed. Run: {install}")
    pipeline = spacy.load(argument)

    def findings(text: str) -> list[dict[str, Any]]:
        return [{"start": span.start_char, "end": span.end_char, "label": span.label_} for span in pipeline(text).ents]

    return lambda texts: [findings(text) for text in texts]
