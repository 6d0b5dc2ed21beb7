"""A setup at work: its detectors, its masks and its placeholders, as a function from text to text."""

from __future__ import annotations

import os
import threading
import weakref
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import polars as pl

from presidio_map._util.yaml.nodes import Node
from presidio_map.core.setups import Setup, judged_labels
from presidio_map.detect.deployed import Recorded, check_same
from presidio_map.detect.replies import findings_in, reports_failure
from presidio_map.detect.runner import Runner, TextRequest
from presidio_map.detect.spec import Detector
from presidio_map.errors import DetectorFailed, InputError
from presidio_map.read.known_labels import KnownLabels, ReadContext
from presidio_map.read.options import ReadOptions
from presidio_map.read.records import storable
from presidio_map.spans.line import Line
from presidio_map.spans.masks import joined_masks, masks_of
from presidio_map.taxonomy.hierarchy import ROOT
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.write.redacted import masked_texts

CHUNK_DOCUMENTS = 200


class Member(NamedTuple):
    """One model of a setup: its detector, as it was `recorded`, how to `read` it, and its labels' `entities`."""

    detector: Detector
    recorded: Recorded
    read: ReadOptions
    entities: Mapping[str, str]


@dataclass(frozen=True)
class Deployment:
    """All that a redactor needs, on any machine. The last two are what the reader needs of the lockfile."""

    setup: Setup
    members: Sequence[Member]
    style: str
    timeout: float | None
    span_forms: tuple[Mapping[str, Node], ...]
    mapped_labels: frozenset[str]


class Chunk(NamedTuple):
    """Some documents' redacted `texts`. One that `failed` has none. `unknown` counts new labels that are dropped."""

    texts: dict[int, list[str]]
    failed: dict[int, str]
    unknown: Counter[str]


class Redactor:
    """A function from a text to that text redacted. It can be pickled, and starts its detectors on its first call."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._runners: list[Runner] = []
        self._lock = threading.Lock()
        self._running = ExitStack()
        weakref.finalize(self, self._running.close)

    def __reduce__(self) -> tuple[Any, ...]:
        return Redactor, (self._deployment,)

    def __call__(self, text: str) -> str:
        redacted: str = self.many([text])[0]
        return redacted

    def many(self, texts: Iterable[Any]) -> list[Any]:
        """Redact several texts, which is much quicker than one by one. Raises DetectorFailed if any can't be.

        Args:
            texts: The texts. None stays None.

        Returns:
            The redacted texts, in the same order.
        """
        remaining, redacted = iter(texts), list[str | None]()
        while some := list(islice(remaining, CHUNK_DOCUMENTS)):
            if not all(isinstance(text, str | None) for text in some):
                raise InputError("a redactor takes texts", "Give each as a str, or as None.")
            chunk = self._chunk([[storable(text or "")] for text in some])
            if chunk.failed:
                raise DetectorFailed(
                    f"text {len(redacted) + min(chunk.failed)} failed: {chunk.failed[min(chunk.failed)]}"
                )
            redacted += [text and chunk.texts[number][0] for number, text in enumerate(some)]
        return redacted

    def close(self) -> None:
        """Stop the detectors. The next call starts them again."""
        self._runners = []
        self._running.close()

    def _start(self) -> None:
        """What a detector prints may quote the texts, so it goes nowhere."""
        deployment = self._deployment
        labels = KnownLabels(load_taxonomy(), mapped=deployment.mapped_labels, knows_all=True)
        self._context = ReadContext(deployment.span_forms, labels)
        runners = []
        with ExitStack() as stack:
            nowhere = stack.enter_context(Path(os.devnull).open("wb"))
            for member in deployment.members:
                runner = Runner(
                    member.detector, nowhere, deployment.timeout, partial(reports_failure, context=self._context)
                )
                check_same(member.detector, stack.enter_context(runner.loading()), member.recorded)
                runners.append(runner)
            self._running.push(stack.pop_all())
        self._runners = runners

    def _chunk(self, documents: Sequence[Sequence[str]]) -> Chunk:
        """A document may have several texts. The detectors see each by itself, and a repeat is found in all of them."""
        setup, members = self._deployment.setup, self._deployment.members
        texts = [text for document in documents for text in document]
        owners = [number for number, document in enumerate(documents) for _ in document]
        line = Line(pl.Series(["\n".join(document) for document in documents], dtype=pl.String))
        parts = Line(pl.Series(texts, dtype=pl.String))  # which is the same line, cut at other places
        requests = {number: TextRequest(number, text) for number, text in enumerate(texts) if text.strip()}
        predictions, failed, unknown = {}, dict[int, str](), Counter[str]()
        with self._lock:
            if not self._runners:
                self._start()
            replies = [list(runner.answers(requests)) for runner in self._runners]
        for member, own_replies in zip(members, replies, strict=True):
            name = member.detector.name
            found, failures = findings_in(own_replies, texts, member.read, self._context)
            found = found.drop_nulls("start")
            predictions[name] = found.with_columns(line.spans(parts.ranges(found)))
            failed |= {owners[number]: f"{name}: {cause}" for number, cause in failures.items()}
            if setup.models[name] is not None and judged_labels(setup, name) is None:
                unknown[name] += found.filter(
                    ~pl.col("label").is_in([*member.entities, *(setup.models[name] or ())])
                ).height

        entities = {(each.detector.name, label): entity for each in members for label, entity in each.entities.items()}
        masks = masks_of(setup, predictions, line)
        names = [entities.get(source, ROOT) for source in masks.select("model", "label").iter_rows()]
        by_document = joined_masks(masks.with_columns(entity=pl.Series(names, dtype=pl.String)), line)
        redacted = {
            number: masked_texts(document, by_document[number], self._deployment.style)
            for number, document in enumerate(documents)
            if number not in failed
        }
        return Chunk(redacted, failed, +unknown)


def on_one_thread(deployment: Deployment) -> Deployment:
    """For several copies at once, each of which would otherwise start a thread for every core."""
    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    members = []
    for member in deployment.members:
        detector = replace(member.detector, environment={**member.detector.environment, **threads})
        members.append(member._replace(detector=detector))
    return replace(deployment, members=members)
