"""95% intervals for the parts that `by` adds to the scores that depend on the mapping."""

from __future__ import annotations

from presidio_map._util.structs import replace
from presidio_map.scoring.bootstrap import Sentences, resample
from presidio_map.scoring.figure_table import FigureGroup
from presidio_map.scoring.intervals import Sampled, tally_of, wilson_interval
from presidio_map.scoring.request import Request
from presidio_map.scoring.results import Figures, ModelScores
from presidio_map.scoring.spans.tallies import Tallies
from presidio_map.scoring.sums import Sums, Tally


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
    if leaks and leaks.share is not None:  # each document is one trial, which is just what Wilson's interval takes
        intervals = {"share": wilson_interval(leaks.share, leaks.total)}
        scores = replace(scores, documents=replace(leaks, intervals=intervals))
    return scores


def _sampled_parts(sentences: Sentences, request: Request) -> dict[str, Sampled]:
    (samples,) = resample([sentences], request.samples, request.seed)
    totals = sentences.totals()
    beta = request.method.beta
    sampled = {}
    for place, name in enumerate(sentences.names):
        missed, found, wrong, right = totals[place].tolist()
        tally = Tally(gold=missed + found, found=found, predicted=wrong + right, correct=right)
        sampled[name] = Sampled(Sums(beta, tally), Sums(beta, tally_of(samples[:, place])), len(sentences.ids))
    return sampled


def _with_own(part: Figures, sampled: Sampled) -> Figures:
    """A figure that the part lacks has no interval."""
    intervals = sampled.intervals(FigureGroup.MATCHES)
    for name in intervals:
        if getattr(part, name) is None:
            intervals[name] = None
    return replace(part, intervals=intervals)
