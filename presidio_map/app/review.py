"""The job `review`: a person labels a random sample of their own texts, and that is then the gold."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from presidio_map._util.caller import option
from presidio_map._util.files import refuse_overwrite
from presidio_map._util.options import Options, Texts, flag
from presidio_map._util.phrases import plural
from presidio_map.app.inputs import map_in_memory, open_results, read_context
from presidio_map.app.workspace import Workspace, as_job
from presidio_map.errors import InputError
from presidio_map.read.columns import texts
from presidio_map.read.options import InMemory, ReadOptions, files_of
from presidio_map.scoring.redaction.rules import redaction_data

if TYPE_CHECKING:
    from presidio_map.review.sample import Sample
    from presidio_map.review.server import Server

USUAL_SIZE = 100
LABEL_STUDIO = "label-studio"


@dataclass(frozen=True)
class ReviewOptions(Options):
    n: int | None = flag(
        None, "How many documents to review. A larger number later goes on from there.", "N", spellings=["-n"]
    )
    seed: int | None = flag(None, "The seed of the documents' random order. The default is 0.", "N")
    entities: Texts = flag((), "The labels to offer, in place of the detectors' entities.", "NAME,...")
    to: str | None = flag(
        None, "Write tasks for a labelling tool, and open no page.", LABEL_STUDIO, choices=[LABEL_STUDIO]
    )
    port: int = flag(0, "The port of the page. The default is any free one.", "N", "The page")

    def __post_init__(self) -> None:
        super().__post_init__()
        names = (name.strip() for given in self.entities for name in given.split(","))
        self._set("entities", tuple(dict.fromkeys(filter(None, names))))
        if self.n is not None and self.n < 1:
            raise InputError(f"a sample can't have {self.n} documents", "Use 1 or more.")
        if self.seed is not None and not 0 <= self.seed < 2**63:
            raise InputError(f"{option('seed')} can't be {self.seed}", "Use a whole number of 0 or more.")


class ReviewPage:
    """A review whose page is open. It can be given wherever a gold file is taken.

    Attributes:
        url: The link to the page, with its secret. It is None for a labelling tool's tasks.
        path: The gold file, or the tasks.
    """

    def __init__(self, path: Path, server: Server | None = None) -> None:
        self.path = path
        self.url = server.url if server else None
        self._server = server

    def wait(self) -> None:
        """Wait until the reviewer ends the review on the page, and then stop the server."""
        try:
            while self._server and not self._server.has_ended.wait(0.2):
                pass
        finally:
            self.close()

    def close(self) -> None:
        """Stop the server. Every finished document is on disk already."""
        if self._server:
            self._server.close()

    def to_dict(self) -> dict[str, Any]:
        """Say how far it has come.

        Returns:
            Its `path`, and for a page how many documents are `done`, of its `size`.
        """
        view = self._server.gold.view() if self._server else {}
        return {"path": str(self.path), "done": view.get("done"), "size": view.get("size")}

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"<Review of {self.path}: open {self.url}>" if self.url else f"<Review tasks in {self.path}>"


@as_job
def review(
    workspace: Workspace,
    source: Path | InMemory,
    results: Sequence[Any],
    output: Path,
    options: ReviewOptions,
    read: ReadOptions,
) -> ReviewPage:
    """A gold that a review wrote gives the seed and the least size, so that the same command goes on with it."""
    from presidio_map.read.corpus import open_corpus
    from presidio_map.review.gold_file import GoldFile, read_records
    from presidio_map.review.label_studio import write_tasks
    from presidio_map.review.sample import draw
    from presidio_map.review.server import Server

    refuse_overwrite(output, *files_of(source))
    earlier = [] if options.to else [record["review"] for record in read_records(output)]
    size = max(options.n or max((state.size for state in earlier), default=USUAL_SIZE), len(earlier))
    seed = options.seed if options.seed is not None else next((state.seed for state in earlier), 0)
    with workspace.listener.working("Drawing"):
        sample = draw(open_corpus(source, read, read_context(workspace)), size, seed)
    sample = _with_findings(workspace, replace(sample, entities=options.entities), results, read)
    if options.n is None and not earlier:
        workspace.note(_proposal(sample))
    if options.to:
        configuration, tasks = write_tasks(sample, output), plural(len(sample.documents), "task")
        workspace.note(f"Wrote {tasks} to {output}, and their labelling configuration to {configuration}.")
        return ReviewPage(output)
    return ReviewPage(output, Server(GoldFile(output, sample), options.port))


def _with_findings(workspace: Workspace, sample: Sample, results: Sequence[Any], read: ReadOptions) -> Sample:
    """A document on which a detector failed merely lacks its suggestions."""
    import polars as pl

    from presidio_map.review.sample import under_own_names, with_suggestions
    from presidio_map.spans.batch import PREDICTED_SCHEMA

    of_results = {name: getattr(read, name) for name in ("prediction_column", "prediction_ids", "label_key", "offsets")}
    joined = ReadOptions(gold_frame=InMemory(sample.as_gold()), skip_bad_records=True, **of_results)
    inputs = open_results(workspace, results, [], joined)
    mapping = map_in_memory(workspace.mapping, inputs).mapping if inputs else workspace.mapping
    found = [pl.DataFrame(schema={**PREDICTED_SCHEMA, "model": pl.String, "entity": pl.String})]
    for opened in inputs:
        opened.results.check_masks()
        placements = mapping.model(opened.name).predicted
        entities = {label: own.shown_entity for label, own in placements.items() if not own.is_silenced}
        if sample.entities:
            names = under_own_names(entities.values(), sample.entities, mapping.taxonomy)
            entities = {label: names[entity] for label, entity in entities.items() if entity in names}
        entity = pl.col("label").replace_strict({"": None, **entities}, default=None, return_dtype=pl.String)
        for batch in opened.results.span_batches():
            found.append(batch.predicted.with_columns(model=pl.lit(opened.name), entity=entity))
    offered = texts(redaction_data()["offered"])
    return with_suggestions(sample, pl.concat(found).drop_nulls(["start", "entity"]), len(inputs), offered)


def _proposal(sample: Sample) -> str:
    from presidio_map.scoring.bounds import at_most, documents_to_show

    size = len(sample.documents)
    leaking = math.ceil(100 * (at_most(0, size) or 1))
    return (
        f"The sample has {size:,} of the {plural(sample.total, 'document')}. With no leak seen, that shows that under "
        f"{leaking}% of them leak. It takes {documents_to_show(0.05)} documents to show under 5%, and "
        f"{documents_to_show(0.01)} to show under 1%, or twice as many if a setup is tuned on them. "
        f"Choose the size with {option('n')}."
    )
