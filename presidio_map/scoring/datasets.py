"""Several datasets in one table. Each weighs the same, whatever its size."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from presidio_map._util.phrases import in_words, plural
from presidio_map._util.records import INTERNAL, Record
from presidio_map.scoring.checks import Check
from presidio_map.scoring.figure_table import Figure
from presidio_map.taxonomy.hierarchy import ROOT, Taxonomy

ByDataset = Mapping[str, float | None]


@dataclass(frozen=True)
class Standing(Record):
    """One model or setup, across the datasets.

    Attributes:
        model: Its name.
        by_dataset: For each dataset, the figure that ranks the models. It is None where the model has none.
        mean: The mean of those. None if one is lacking.
        worst: The worst of them. None if one is lacking, since that might be it.
        entities: With `by="entity"`, the recall of each entity in each dataset. None where it isn't annotated.
    """

    model: str
    by_dataset: ByDataset
    mean: float | None
    worst: float | None
    entities: Mapping[str, ByDataset] | None = None


@dataclass(frozen=True)
class Compared:
    """Models on several datasets.

    Attributes:
        datasets: Their names.
        models: Each model's `Standing`, best mean first. Those that lack a dataset come last.
        rank_by: The figure in the table.
        answer: Whether one model wins everywhere, in a sentence or two.
        warnings: Sentences on what may make the table misleading.
        gates: By dataset, a `Check` for each gate on each model.
        blocked: By dataset, why some of its figures are lacking.
        signatures: By dataset, the line that names all that moves its scores.
        failed: Why the command exits 1, or None.
        heading: The figure's name for a reader.
    """

    datasets: Sequence[str]
    models: Sequence[Standing]
    rank_by: str
    answer: Sequence[str]
    warnings: Sequence[str]
    gates: Mapping[str, Sequence[Check]]
    blocked: Mapping[str, str]
    signatures: Mapping[str, str]
    failed: str | None
    heading: str = field(metadata=INTERNAL)


def standings(values: Mapping[str, ByDataset], figure: Figure) -> list[Standing]:
    """`values` are by model, and then by every dataset."""
    rows = []
    for model, by_dataset in values.items():
        known = [value for value in by_dataset.values() if value is not None]
        is_whole = len(known) == len(by_dataset)
        row = Standing(model, by_dataset, *((fmean(known), min(known, key=figure.merit)) if is_whole else (None, None)))
        rows.append(((not is_whole, -len(known), -figure.merit(fmean(known or [0])), model), row))
    return [row for _, row in sorted(rows, key=lambda ranked: ranked[0])]


def shared_entities(surfaces: Iterable[Iterable[str]], taxonomy: Taxonomy) -> frozenset[str]:
    """Those that some dataset scores, and that lie under none that another does."""
    scored = {name for surface in surfaces for name in surface if name != ROOT and name in taxonomy.entities}
    return frozenset(name for name in scored if scored.isdisjoint(taxonomy.entities[name].path[:-1]))


def verdict_across(rows: Sequence[Standing], datasets: Sequence[str], figure: Figure, heading: str) -> list[str]:
    winners: dict[str, list[str]] = {}
    for dataset in datasets:
        merits = {row.model: figure.merit(value) for row in rows if (value := row.by_dataset[dataset]) is not None}
        if merits:
            winners[dataset] = [model for model, merit in merits.items() if merit == max(merits.values())]
    if not winners:
        return [f"No model has a {heading} on any of these datasets."]
    leader = rows[0]
    everywhere = [row.model for row in rows if all(row.model in winners.get(dataset, ()) for dataset in datasets)]
    if everywhere:
        verb = "wins" if len(everywhere) == 1 else "tie for first"
        wins = f"{in_words(everywhere)} {verb} on every dataset, by {heading}."
    else:
        bests = [f"{in_words(models)} on {dataset}" for dataset, models in winners.items()]
        known = "No model wins" if len(winners) == len(datasets) else "It can't be told whether one model wins"
        wins = f"{known} on every dataset: the best by {heading} is {in_words(bests)}."
    if leader.mean is None:
        return [wins, f"No model has a figure on all {plural(len(datasets), 'dataset')}, so none has a mean."]
    worst_on = next(dataset for dataset, value in leader.by_dataset.items() if value == leader.worst)
    worst = f"its worst is {figure.text(leader.worst)}, on {worst_on}"
    return [wins, f"{leader.model} has the best mean, {figure.text(leader.mean)}, and {worst}."]
