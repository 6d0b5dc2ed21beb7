"""presidio-analyzer, as it comes or as a configuration file sets it up."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import presidio_analyzer
import spacy
import tldextract
import yaml
from presidio_analyzer.nlp_engine import NlpEngineProvider
from presidio_analyzer.predefined_recognizers import PhoneRecognizer, SpacyRecognizer

_SIZES = ("lg", "md", "sm")  # of spaCy's pipelines, best first
_NLP_KEYS = {"nlp_engine_name", "models", "ner_model_configuration", "generic_tokenizer"}
_ENGINES_WITHOUT_SPACY_PIPELINES = ("stanza", "no_op")
# These have no model or service of their own.
_PLAIN_RECOGNIZERS = (presidio_analyzer.PatternRecognizer, PhoneRecognizer, SpacyRecognizer)


def load(argument: str, language: str) -> tuple[Callable[[list[str]], list[Any]], dict[str, Any]]:
    # The email recogniser would fetch the newest list of domain suffixes, and so score differently from day to day.
    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    analyzer = _configured(Path(argument), language) if argument else analyzer_with(default_nlp(language), language)
    if language not in analyzer.supported_languages:
        raise LookupError(
            f"its configuration has the languages {', '.join(analyzer.supported_languages)}, not {language}"
        )
    analyzer.analyze("Warm up.", language=language)  # recognisers load on their first call, which is no document's time

    batches = presidio_analyzer.BatchAnalyzerEngine(analyzer)

    def findings(texts: list[str]) -> list[list[dict[str, Any]]]:
        return [list(map(_as_span, found)) for found in batches.analyze_iterator(texts, language, len(texts))]

    return findings, makeup_of(analyzer)


def _as_span(found: Any) -> dict[str, Any]:
    return {"entity_type": found.entity_type, "start": found.start, "end": found.end, "score": found.score}


def makeup_of(analyzer: Any) -> dict[str, Any]:
    engine = analyzer.nlp_engine
    pipelines = _pipeline_names(engine.engine_name, engine.models)
    names = [model["model_name"] for model in engine.models]
    hub_models = [name["transformers"] for name in names if isinstance(name, dict)]
    is_plain = all(isinstance(recognizer, _PLAIN_RECOGNIZERS) for recognizer in analyzer.registry.recognizers)
    return {
        "packages": ["presidio-analyzer", "spacy", *pipelines, *(["transformers", "torch"] if hub_models else [])],
        "folders": [pipeline.path for pipeline in engine.nlp.values()] if pipelines else [],
        "hub_models": hub_models,
        "is_whole": is_plain and engine.engine_name != "stanza",
    }


def _configured(file: Path, language: str) -> Any:
    """The file may set up the whole analyzer, or only its NLP engine."""
    settings = yaml.safe_load(file.read_text(encoding="utf-8-sig"))
    if not isinstance(settings, dict):
        raise LookupError(f"{file} is not a configuration of Presidio")
    is_for_nlp = "nlp_engine_name" in settings
    nlp_settings = (
        settings if is_for_nlp else settings.get("nlp_configuration") or NlpEngineProvider().nlp_configuration
    )
    unused = sorted(map(str, set(nlp_settings) - _NLP_KEYS))
    if unused:
        raise LookupError(
            f"Presidio would ignore {', '.join(unused)} among the NLP engine's settings in {file}. "
            "Put the engine's settings under `nlp_configuration`, and the analyzer's beside that key"
        )
    if is_for_nlp:
        return analyzer_with(settings, language)
    _require_pipelines(nlp_settings)
    return presidio_analyzer.AnalyzerEngineProvider(analyzer_engine_conf_file=str(file)).create_engine()


def analyzer_with(nlp_settings: dict[str, Any], language: str) -> Any:
    _require_pipelines(nlp_settings)
    engine = NlpEngineProvider(nlp_configuration=nlp_settings).create_engine()
    languages = [model["lang_code"] for model in nlp_settings["models"]]
    return presidio_analyzer.AnalyzerEngine(nlp_engine=engine, supported_languages=languages)


def default_nlp(language: str) -> dict[str, Any]:
    """Presidio's own settings, with the largest of spaCy's pipelines for the language that is installed."""
    names = [f"{language}_core_{kind}_{size}" for size in _SIZES for kind in ("web", "news")]
    installed = [name for name in names if spacy.util.is_package(name)]
    usual = f"{language}_core_web_lg" if language in ("en", "zh") else f"{language}_core_news_lg"
    name = installed[0] if installed else usual
    print(f"Presidio's spaCy pipeline is {name}.")
    settings: dict[str, Any] = NlpEngineProvider().nlp_configuration
    return {**settings, "models": [{"lang_code": language, "model_name": name}]}


def _pipeline_names(engine_name: str | None, models: list[dict[str, Any]]) -> list[str]:
    if engine_name in _ENGINES_WITHOUT_SPACY_PIPELINES:
        return []
    names = [model["model_name"] for model in models]
    return [name["spacy"] if isinstance(name, dict) else name for name in names]


def _require_pipelines(nlp_settings: dict[str, Any]) -> None:
    """Presidio would download a pipeline that it doesn't find."""
    for name in _pipeline_names(nlp_settings.get("nlp_engine_name"), nlp_settings.get("models", [])):
        is_a_folder = Path(name).is_dir() and not os.environ.get("PRESIDIO_MAP_INSTALLED_ONLY")
        if not (spacy.util.is_package(name) or is_a_folder):
            raise LookupError(
                f"the spaCy pipeline {name} is not installed. Run: {sys.executable} -m spacy download {name}"
            )
