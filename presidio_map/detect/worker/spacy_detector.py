"""A spaCy pipeline, by its name or its folder."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import spacy


def load(argument: str, language: str) -> tuple[Callable[[list[str]], list[Any]], dict[str, Any]]:
    if os.environ.get("PRESIDIO_MAP_INSTALLED_ONLY") and argument not in spacy.util.get_installed_models():
        raise LookupError(f"{argument} is no installed spaCy pipeline, and a lockfile alone starts no other")
    if not (spacy.util.is_package(argument) or Path(argument).is_dir()):
        install = f"{sys.executable} -m spacy download {argument}"
        raise LookupError(f"the spaCy pipeline {argument} is no folder, and is not installed. Run: {install}")
    pipeline = spacy.load(argument)
    group_names = groups_of_findings(pipeline)

    def findings(document: Any) -> list[dict[str, Any]]:
        found = {(span.start_char, span.end_char, span.label_): None for span in document.ents}
        for name, group in document.spans.items():
            if group_names is None or name in group_names:
                scores = group.attrs.get("scores", [])
                for index, span in enumerate(group):
                    score = scores[index] if len(scores) == len(group) else None
                    found.setdefault((span.start_char, span.end_char, span.label_), score)
        return [
            {"start": start, "end": end, "label": label} | ({} if score is None else {"score": float(score)})
            for (start, end, label), score in found.items()
            if label  # a span finder's candidates have none
        ]

    makeup = {"packages": ["spacy", argument], "folders": [pipeline.path], "is_whole": True}
    return lambda texts: [findings(document) for document in pipeline.pipe(texts)], makeup


def groups_of_findings(pipeline: Any) -> set[str] | None:
    """Span rulers and span categorizers write to `doc.spans`. None means every group: no component says what it sets.

    A ruler that also sets `doc.ents` has chosen its findings there. Any other group may hold sentences or sections.
    """
    names = set()
    sets_entities = False
    for name, component in pipeline.pipeline:
        assigns = pipeline.get_pipe_meta(name).assigns
        if "doc.ents" in assigns or getattr(component, "annotate_ents", False):
            sets_entities = True
        elif "doc.spans" in assigns and hasattr(component, "key"):
            names.add(component.key)
    return names if names or sets_entities else None
