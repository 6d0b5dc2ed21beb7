"""The jobs that deploy a setup: `redact`, and its configuration for Presidio."""

from __future__ import annotations

import io
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ruamel.yaml import YAML

from presidio_map._util.caller import job, option
from presidio_map._util.files import refuse_overwrite
from presidio_map._util.options import Texts, flag
from presidio_map._util.phrases import listed, plural
from presidio_map._util.records import Record
from presidio_map.app.inputs import read_context
from presidio_map.app.run import DetectorOptions
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.setups import Setup, find_setup
from presidio_map.detect.deployed import Recorded, deployed_detectors, jobs_that_fit, presidio_configuration
from presidio_map.errors import InputError
from presidio_map.read import progress
from presidio_map.read.columns import named, shown_id
from presidio_map.read.inputs import recalled_options
from presidio_map.read.options import InMemory, ReadOptions, files_of
from presidio_map.scoring.models import as_models_spell

if TYPE_CHECKING:
    from presidio_map.app.redactor import Chunk, Deployment
    from presidio_map.read.corpus import Corpus, Entry

_CHUNK_CHARACTERS = 100_000
_MOST_NAMED = 10
_CONFIGURATION_HEADING = """\
# For presidio-analyzer: AnalyzerEngineProvider(analyzer_engine_conf_file=THIS_FILE).create_engine()
# Give no `score_threshold` in a request: it would switch off the thresholds below.
"""


class Style(StrEnum):
    ENTITY = "entity"
    NUMBERED = "numbered"
    BLOCKS = "blocks"


@dataclass(frozen=True)
class RedactorOptions(DetectorOptions):
    setup: str | None = flag(None, "The setup to run. The default is the lockfile's only one.", "NAME")
    style: Style = flag(
        Style.ENTITY, "What a mask becomes. That is <PERSON>, <PERSON_1> or a block for each character."
    )


@dataclass(frozen=True)
class RedactOptions(RedactorOptions):
    text_columns: Texts = flag((), "A field to redact, if not the usual one.", "NAME", spellings=["--text-column"])
    keep: Texts = flag((), "Another field to write. It is not redacted.", "NAME")
    jobs: int | None = flag(None, "How many copies of the detectors run. The default is what the machine allows.", "N")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"{option('jobs')} can't be {self.jobs}", "Use 1 or more.")


@dataclass
class Redacted(Record):
    """What `redact` did.

    Attributes:
        documents: How many documents were written.
        failures: How many were left out, by the cause of their detector's failure. It is empty if all went well.
        left_out: The fields that were not written.
    """

    documents: int = 0
    failures: dict[str, int] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def _setup_to_deploy(workspace: Workspace, name: str | None) -> tuple[Setup, dict[str, Recorded]]:
    """The setup, and what the lockfile says of each of its detectors."""
    mapping, setups = workspace.mapping, workspace.decisions.setups
    if name is None and len(setups) != 1:
        fix = f"Name one with {option('setup')}." if setups else f"Make one with {job('tune')} and {option('save')}."
        raise InputError(f"the lockfile has {plural(len(setups), 'setup')}", fix)
    setup = setups[0] if name is None else find_setup(setups, name)
    for model in setup.models:
        if model not in mapping.model_names:
            cause = f"the setup {setup.name} needs the model `{model}`, which was never scored"
            raise InputError(
                cause, f"Run {job('analyze')} on its results.", file=workspace.lockfile_name, line=setup.line
            )
    return as_models_spell(setup, mapping), {
        model: mapping.model(model).model.source.detector for model in setup.models
    }


def deployment(workspace: Workspace, detectors: Sequence[Any], options: RedactorOptions) -> Deployment:
    from presidio_map.app.redactor import Deployment, Member

    setup, recorded = _setup_to_deploy(workspace, options.setup)
    members = []
    for detector in deployed_detectors(recorded, detectors, options.python):
        options.check_timeout(detector)
        model = workspace.mapping.model(detector.name)
        scored_with = recalled_options(model.model, workspace.lockfile.folder, ReadOptions())
        offsets = scored_with.offsets or recorded[detector.name].get("offsets")
        if detector.kind in ("presidio", "spacy", "hf"):
            offsets = "codepoints"
        read = ReadOptions(offsets=offsets, label_key=scored_with.label_key, prediction_ids=scored_with.prediction_ids)
        entities = {label: own.shown_entity for label, own in model.predicted.items()}
        members.append(Member(detector, recorded[detector.name], read, entities))
    context = read_context(workspace)
    mapped = context.is_label.mapped if context.is_label else frozenset()
    return Deployment(setup, members, options.style.value, options.timeout, context.span_forms, mapped)


@as_job
def redact(
    workspace: Workspace,
    source: Path | str | InMemory,
    detectors: Sequence[Any],
    output: Path | None,
    options: RedactOptions,
    read: ReadOptions,
) -> Redacted:
    """A document on which any detector fails is left out. No `output` means standard output."""
    from presidio_map.read.corpus import open_corpus
    from presidio_map.write.redacted import write_corpus

    deployed = deployment(workspace, detectors, options)
    if output:
        refuse_overwrite(output, *files_of(source), *workspace.lockfile.files(with_results=True))
    read = replace(read, text_column=next(iter(options.text_columns), None))
    corpus = open_corpus(source, read, read_context(workspace))
    done = Redacted()
    with workspace.listener.writing(output), closing(_rows(workspace, corpus, deployed, options, done)) as rows:
        write_corpus(rows, corpus, output)
    return done


def _rows(
    workspace: Workspace, corpus: Corpus, deployed: Deployment, options: RedactOptions, done: Redacted
) -> Generator[dict[str, Any], None, None]:
    """The records to write. `done` is filled in as they go."""
    failures, unknown, failed_places = Counter[str](), Counter[str](), list[str]()
    seen: dict[str, None] = {}
    written: set[str] = set()
    for entries, chunk in _redacted_chunks(corpus.entries(options.text_columns), deployed, options.jobs):
        seen |= {key: None for entry in entries for key in entry.record}
        kept = [_kept_key(name, seen, corpus) for name in options.keep]
        unknown += chunk.unknown
        failures.update(chunk.failed.values())
        failed_places += [_name_of(entries[number], corpus) for number in sorted(chunk.failed)]
        del failed_places[_MOST_NAMED:]
        for number, texts in chunk.texts.items():
            entry = entries[number]
            row = {entry.id_key: entry.id} if entry.id_key else {}
            row |= {key: entry.record.get(key) for key in kept}
            row |= {key: entry.texts[key] and text for key, text in zip(entry.texts, texts, strict=True)}
            written.update(row)
            done.documents += 1
            yield row
        progress.advance(len(entries), len(getattr(corpus.records, "files", ())))
    if not done.documents and not failures:
        raise corpus.records.no_records()
    done.failures = dict(failures)
    done.left_out = [str(key) for key in seen if key not in written] if done.documents else []
    for cause, count in failures.most_common(_MOST_NAMED):
        workspace.warn(f"{plural(count, 'document')} failed: {cause}.")
    if failures:
        workspace.warn(f"The first of those: {', '.join(failed_places)}.")
    for model, count in unknown.items():
        workspace.warn(
            f"{model} made {plural(count, 'finding')} with labels that it never gave on the gold. The setup keeps only "
            "the labels that it lists, so those are not masked."
        )


def _kept_key(name: str, keys: Mapping[str, None], corpus: Corpus) -> str:
    found = named(name, {key: key for key in keys if isinstance(key, str)})
    if len(found) != 1:
        raise corpus.records.error(
            f"has no field `{name}` to keep", f"Its first records have: {listed(map(str, keys))}."
        )
    return found[0]


def _name_of(entry: Entry, corpus: Corpus) -> str:
    own_id = shown_id(entry.id)
    return corpus.records.place(entry.place) if own_id is None else f"id {own_id}"


def _redacted_chunks(
    entries: Iterable[Entry], deployed: Deployment, jobs: int | None
) -> Iterator[tuple[list[Entry], Chunk]]:
    """In order. Each job has detectors of its own, and only a few chunks are ever in memory."""
    from presidio_map.app.redactor import Redactor, on_one_thread

    detectors = [member.detector for member in deployed.members]
    jobs = 1 if any(detector.function for detector in detectors) else jobs or jobs_that_fit(detectors)
    redactors = [Redactor(on_one_thread(deployed) if jobs > 1 else deployed) for _ in range(jobs)]
    pools = [ThreadPoolExecutor(1) for _ in redactors]
    waiting: deque[tuple[list[Entry], Future[Chunk]]] = deque()
    try:
        for some, (redactor, pool) in zip(_chunks(entries), cycle(zip(redactors, pools, strict=True))):
            documents = [[text or "" for text in entry.texts.values()] for entry in some]
            waiting.append((some, pool.submit(redactor._chunk, documents)))
            if len(waiting) > 2 * jobs:
                some, future = waiting.popleft()
                yield some, future.result()
        for some, future in waiting:
            yield some, future.result()
    finally:
        for pool in pools:
            pool.shutdown(wait=False, cancel_futures=True)
        for redactor, pool in zip(redactors, pools, strict=True):
            pool.shutdown()
            redactor.close()


def _chunks(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    from presidio_map.app.redactor import CHUNK_DOCUMENTS

    chunk, characters = [], 0
    for entry in entries:
        chunk.append(entry)
        characters += len(entry.text)
        if len(chunk) == CHUNK_DOCUMENTS or characters >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def for_presidio(workspace: Workspace, name: str | None, pythons: Sequence[str]) -> str:
    """The YAML under which Presidio finds just the setup's masks."""
    configuration = presidio_configuration(*_setup_to_deploy(workspace, name), pythons)
    stream = io.StringIO()
    YAML().dump(configuration, stream)
    return _CONFIGURATION_HEADING + stream.getvalue()
