"""The job `perturb`: a gold again in several variants, to see where a detector breaks."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from presidio_map._util.caller import job
from presidio_map._util.files import refuse_overwrite, written_to
from presidio_map._util.options import Options, Texts, flag
from presidio_map._util.phrases import in_words, listed, plural
from presidio_map._util.records import Record
from presidio_map.app.inputs import read_context
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.core.analysis import Run, Settings, analyze
from presidio_map.core.lock import Source
from presidio_map.core.placement import Placement, Status
from presidio_map.core.tags import OUTSIDE
from presidio_map.read.options import InMemory, ReadOptions, files_of


@dataclass(frozen=True)
class PerturbOptions(Options):
    variant: Texts = flag(
        (),
        "A variant to write, in place of all. It is lower, upper, no-accents, separators, line-breaks, names or "
        "names:LOCALE.",
        "NAME",
    )
    seed: int = flag(0, "The seed of the new names, separators and line breaks.", "N")


@dataclass(frozen=True)
class Perturbed(Record):
    """What `perturb` wrote. It can be given wherever a gold file is taken.

    Attributes:
        path: The file.
        documents: How many documents the gold has. Each is written unchanged, and then in each variant.
        changed: For each variant, how many gold spans it changed.
    """

    path: Path | None
    documents: int
    changed: dict[str, int]

    def __fspath__(self) -> str:
        return str(self.path)


@as_job
def perturb(
    workspace: Workspace, source: Path | str | InMemory, output: Path | None, options: PerturbOptions, read: ReadOptions
) -> Perturbed:
    """No `output` means standard output."""
    from presidio_map.perturb.records import NAMES, chosen_variants, kinds_of, varied_records
    from presidio_map.read.corpus import open_corpus
    from presidio_map.read.spans.read import read_gold
    from presidio_map.spans.batch import ORIGINAL, SOURCE_SPAN, VARIANT

    if output:
        refuse_overwrite(output, *files_of(source), *workspace.lockfile.files(with_results=True))
    corpus = open_corpus(source, read, read_context(workspace))
    if corpus.labels is None:
        raise corpus.records.error("has no labels to move", f"{job('review')} labels a sample of it.")
    labels, spellings = Counter[str](), dict[str, list[str]]()
    for batch in read_gold(corpus.records, corpus.options, corpus.context):
        if SOURCE_SPAN in batch.gold.columns:
            raise corpus.records.error("holds variants already", "Give the gold that it was made from.")
        labels.update(batch.gold["label"])
        if batch.first == 0 or not spellings:  # enough to tell their script
            for label, value in zip(batch.gold["label"], batch.line.slices(batch.line.ranges(batch.gold)), strict=True):
                spellings.setdefault(label, []).append(value)
    placements = _placements(workspace, labels)
    kinds = {label: kinds_of(placements[label]) if label in placements else frozenset() for label in labels}
    names = [value for label, own in spellings.items() if NAMES in kinds[label] for value in own]
    variants = chosen_variants(options.variant, names)

    changed, documents = dict.fromkeys([ORIGINAL, *variants], 0), 0
    with workspace.listener.writing(output), written_to(output) as stream:
        for batch in read_gold(corpus.records, corpus.options, corpus.context):
            documents += batch.documents.height
            for record, spans in varied_records(batch, kinds, variants, options.seed):
                changed[record[VARIANT]] += spans
                stream.write(json.dumps(record, ensure_ascii=False, default=str).encode() + b"\n")
    del changed[ORIGINAL]
    done = Perturbed(output, documents, changed)
    _tell_of(workspace, done, placements, has_names=bool(names))
    return done


def _placements(workspace: Workspace, labels: Counter[str]) -> Mapping[str, Placement]:
    """Of the gold's labels, under the lockfile's decisions."""
    stored = workspace.mapping
    run = Run(
        "the gold", Source(), {(label, OUTSIDE): count for label, count in labels.items()} | {(OUTSIDE, OUTSIDE): 1}
    )
    return (
        analyze(stored.decisions, stored.lock, stored.taxonomy, [run], Settings(is_trial=True))
        .mapping.model(run.name)
        .gold
    )


def _tell_of(workspace: Workspace, done: Perturbed, placements: Mapping[str, Placement], has_names: bool) -> None:
    unresolved = [label for label, placement in placements.items() if placement.status is Status.UNRESOLVED]
    if unresolved:
        workspace.warn(
            f"Nothing tells whether {listed(unresolved)} are names or numbers, so they keep their values. "
            f"Map them with {job('resolve')}."
        )
    if not has_names:
        workspace.warn("No label of the gold is a person's name, so no name is changed.")
    idle = [name for name, spans in done.changed.items() if not spans]
    if idle:
        workspace.warn(f"No span is changed by {in_words(idle, 'or')}.")
    if done.path:
        variants = plural(len(done.changed), "variant")
        workspace.note(f"Wrote {done.path}: {plural(done.documents, 'document')}, each unchanged and in {variants}.")
