"""Prints, as JSON, the configuration under which Presidio keeps just some labels, each above its threshold.

Usage: presidio_configuration.py PIPELINE LANGUAGE LABELS. PIPELINE names a spaCy pipeline that ran by itself, or is
empty for plain Presidio. LABELS is a JSON pair. The first has each kept label's threshold, or is null for all of
them. If the second is a list, every label outside it is kept too.
"""

from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import makeup
import presidio_analyzer
import presidio_detector
import spacy
import spacy_detector
import yaml

_NER = "SpacyRecognizer"


def configuration(
    pipeline: str, language: str, labels: dict[str, float | None] | None, judged: list[str] | None
) -> dict[str, Any]:
    """With the `makeup` of the detector that it stands for."""
    defaults = Path(presidio_analyzer.__file__).parent / "conf" / "default_recognizers.yaml"
    registry = yaml.safe_load(defaults.read_text(encoding="utf-8"))
    if pipeline:
        _, parts = spacy_detector.load(pipeline, language)
        nlp, entities = _of_pipeline(pipeline, language)
        recognizers = []
    else:
        nlp = presidio_detector.default_nlp(language)
        analyzer = presidio_detector.analyzer_with(nlp, language)
        parts = presidio_detector.makeup_of(analyzer)
        if not hasattr(analyzer.registry.recognizers[0], "score_thresholds"):
            raise LookupError("this release of Presidio has no thresholds for its recognisers")
        entities = {type(each).__name__: each.supported_entities for each in analyzer.registry.recognizers}
        recognizers = [each for each in registry["recognizers"] if each.get("enabled", True) and each["name"] != _NER]

    def is_kept(label: str) -> bool:
        return labels is None or label in labels or (judged is not None and label not in judged)

    def kept(name: str) -> dict[str, float]:
        own = filter(is_kept, sorted(entities.get(name, ())))
        thresholds = {label: max((labels or {}).get(label) or 0, 0) for label in own}
        return {label: least for label, least in thresholds.items() if least <= 1}

    recognizers = [each | {"score_thresholds": kept(each["name"])} for each in recognizers if kept(each["name"])]
    ner: dict[str, Any] = {"name": _NER, "type": "predefined", "enabled": bool(kept(_NER))}
    if kept(_NER):
        ner |= {"supported_entities": list(kept(_NER)), "score_thresholds": kept(_NER)}
    settings = {
        "supported_languages": [language],
        "default_score_threshold": 0,
        "nlp_configuration": nlp,
        "recognizer_registry": {
            "global_regex_flags": registry["global_regex_flags"],
            "recognizers": [*recognizers, ner],
        },
    }
    return {"makeup": makeup.describe(**parts), "configuration": settings}


def _of_pipeline(name: str, language: str) -> tuple[dict[str, Any], dict[str, list[str]]]:
    """The NLP settings under which each label stays as it is, and those labels."""
    pipeline = spacy.load(name)
    if spacy_detector.groups_of_findings(pipeline) != set():
        raise LookupError(f"{name} may put findings in `doc.spans`, and Presidio reads only `doc.ents`")
    finders = [part for part in pipeline.pipe_labels if "doc.ents" in pipeline.get_pipe_meta(part).assigns]
    labels = sorted({label for part in finders for label in pipeline.pipe_labels[part]})
    ner = {"model_to_presidio_entity_mapping": dict(zip(labels, labels, strict=True)), "labels_to_ignore": []}
    models = [{"lang_code": language, "model_name": name}]
    return {"nlp_engine_name": "spacy", "models": models, "ner_model_configuration": ner}, {_NER: labels}


if __name__ == "__main__":
    try:
        with redirect_stdout(sys.stderr):
            answer = configuration(sys.argv[1], sys.argv[2], *json.loads(sys.argv[3]))
    except LookupError as error:
        answer = {"why": str(error)}
    print(json.dumps(answer))
