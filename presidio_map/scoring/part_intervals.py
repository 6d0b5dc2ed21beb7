"""95% intervals for the parts that `by` adds to the scores that depend on the mapping."""

from __future__ import annotations

from dataclasses import replace

from presidio_map.scoring.bootstrap import Sentences, in_units, resample
from presidio_map.scoring.figure_table import FigureGroup
from presidio_map.scoring.intervals import Sampled, sampled_parts, wilson_interval
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import Figures, ModelScores
from presidio_map.scoring.spans.tallies import Tallies


def with_part_intervals(scores: ModelScores, tallies: Tallies, sentences: Sentences, request: Request) -> ModelScores:
    """For one model's gold labels, slices and leaking documents, whichever it has."""
    if scores.labels:
        sampled = _sampled_parts(sentences.with_events(tallies.labels.names, tallies.label_events), request)
        labels = {}
        for name, label in scores.labels.items():
            recall = sampled[name].intervals(FigureGroup.MATCHES)["recall"]
            labels[name] = replace(label, intervals={"recall": recall})
        scores = replace(scores, labels=labels)
    if scores.slices:
        slices = {}
        for column, sums, events in zip(scores.slices, tallies.slices, tallies.slice_events, strict=True):
            sampled = _sampled_parts(sentences.with_events(sums.names, events), request)
            slices[column] = {value: _with_own(part, sampled[value]) for value, part in scores.slices[column].items()}
        scores = replace(scores, slices=slices)
    leaks = scores.documents
    if leaks and leaks.share is not None:
        (units,) = in_units([sentences])  # a document with its copies is one trial
        intervals = {"share": wilson_interval(leaks.share, len(units.ids))}
        scores = replace(scores, documents=replace(leaks, intervals=intervals))
    return scores


def _sampled_parts(sentences: Sentences, request: Request) -> dict[str, Sampled]:
    (units,) = in_units([sentences])
    (samples,) = resample([units], request.samples, request.seed)
    return sampled_parts(units, samples, request.method.beta)


def _with_own(part: Figures, sampled: Sampled) -> Figures:
    """A figure that the part lacks has no interval."""
    intervals = sampled.intervals(FigureGroup.MATCHES)
    for name in intervals:
        if getattr(part, name) is None:
            intervals[name] = None
    return replace(part, intervals=intervals)
