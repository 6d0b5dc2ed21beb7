"""The classes that hold scores. Their attributes are the keys of the JSON. A ratio with a zero denominator is None."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from presidio_map._util.records import INTERNAL, Record
from presidio_map.core.view import Level, View
from presidio_map.scoring.figure_table import BOUND_OF, FIGURES, REDACTION, TYPED, FigureGroup, figures_of, values_of
from presidio_map.scoring.sums import ALL, DIRECT, LABEL, OWN_FIELDS, Masking, Sums, Tally, total

if TYPE_CHECKING:
    from presidio_map.scoring.table import SumTable


class Interval(NamedTuple):
    """A 95% interval.

    Attributes:
        low: Its lower end.
        high: Its upper end.
    """

    low: float
    high: float


@dataclass(frozen=True)
class Figures(Record):
    """The scores of one entity, of one slice, or of a whole model. They count tokens or spans, as `match` says.

    Attributes:
        tp: Hits.
        fp: False alarms. A prediction of the wrong entity is one false alarm and one miss. It is None for a
            slice by a field of the gold's spans, which a false alarm doesn't have.
        fn: Misses.
        precision: The share of the predictions that are right.
        recall: The share of the gold that was found.
        f: The F score, with the `beta` that was asked for.
        intervals: A 95% interval for each share, by its name, if those were asked for.
        tally: The sums behind the figures.
    """

    tp: int
    fp: int | None
    fn: int
    precision: float | None
    recall: float | None
    f: float | None
    intervals: Mapping[str, Interval | None] | None = field(default=None, kw_only=True)
    tally: Tally = field(default=Tally(), kw_only=True, repr=False, compare=False, metadata=INTERNAL)


@dataclass(frozen=True)
class LabelRecall:
    """How much of one raw gold label was found.

    Attributes:
        entity: The entity that the label is scored as.
        tp: Its tokens or spans that were found.
        fn: Those that were missed.
        recall: The share that was found.
        intervals: A 95% interval for `recall`, by that name, if those were asked for.
    """

    entity: str
    tp: int
    fn: int
    recall: float | None
    intervals: Mapping[str, Interval | None] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Leaks:
    """How many documents leak.

    Attributes:
        total: All the documents.
        with_gold: Those that hold personal data.
        leaking: Those with a gold span that is not hidden, as under `redaction`.
        share: `leaking` as a share of `total`.
        intervals: A 95% interval for `share`, by that name, if those were asked for.
    """

    total: int
    with_gold: int
    leaking: int
    share: float | None
    intervals: Mapping[str, Interval | None] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Comparison:
    """A paired test of a model against the best.

    Attributes:
        model: The best model's name.
        difference: This model's figure less the best one's.
        interval: The 95% interval of that difference.
        p_value: How often a gap this wide arises when the two models' results are swapped in random documents.
        significant: Whether `p_value` is under 0.05.
        figure: The figure that was compared, which is the one that ranks the models.
    """

    model: str
    difference: float
    interval: Interval
    p_value: float
    significant: bool
    figure: str = "f"


@dataclass(frozen=True)
class Exposure(Record):
    """What stays readable of one gold label, of one slice, or of all the gold, once every prediction is masked.

    Attributes:
        hidden: Gold spans with all of their letters and digits masked, and in a secret the symbols too.
        partly_hidden: Those with some of them masked.
        missed: Those with none of them masked.
        hidden_share: `hidden` as a share of all three.
        values: Things to hide. The mentions of one thing in one document are one value.
        protected: Values of which every mention is hidden.
        protected_share: `protected` as a share of `values`.
        hidden_at_least: The least `hidden_share` to expect on new documents of the same kind, with 95% confidence.
        protected_at_least: The same for `protected_share`.
        intervals: A 95% interval for each share, by its name, if those were asked for.
    """

    hidden: int
    partly_hidden: int
    missed: int
    hidden_share: float | None
    values: int
    protected: int
    protected_share: float | None
    hidden_at_least: float | None
    protected_at_least: float | None
    intervals: Mapping[str, Interval | None] | None = field(default=None, kw_only=True)

    @property
    def spans(self) -> int:
        """All the gold spans."""
        return self.hidden + self.partly_hidden + self.missed


@dataclass(frozen=True)
class TextExposure(Exposure):
    """What stays readable of some whole documents. It has the attributes of `Exposure`, and these.

    Attributes:
        char_recall: The share of the gold's characters that are masked.
        char_precision: The share of the masked characters that are gold.
        char_f2: The F score of those two, in which recall weighs more.
    """

    char_recall: float | None
    char_precision: float | None
    char_f2: float | None


@dataclass(frozen=True)
class VariantChange:
    """What one variant does to the share hidden, on the spans that it changed.

    Attributes:
        spans: How many those are.
        original: The share of them that is hidden in the original documents.
        hidden_share: The share that is hidden in the variant.
        difference: The second less the first.
        interval: The 95% interval of that difference.
        p_value: How often a gap this wide arises when the two results are swapped in random documents.
        significant: Whether `p_value` is under 0.05, divided by the number of variants.
    """

    spans: int
    original: float
    hidden_share: float
    difference: float
    interval: Interval
    p_value: float
    significant: bool


@dataclass(frozen=True)
class Redaction(TextExposure):
    """A model's scorecard for redaction. It has the attributes of `TextExposure`, for all the gold, and these.

    Attributes:
        leaking_documents: Documents with a gold span that is not hidden.
        clean_documents: Documents with no gold.
        flagged_documents: Clean documents in which something was masked.
        leaking_at_most: The largest share of new documents to expect a leak in, with 95% confidence.
        labels: The span and value figures of each raw gold label.
        slices: The same for each field of `by`, and then for each of its values. Where the field is the
            document's, each is a `TextExposure`.
        variants: On a file of variants, what each does to the spans that it changed.
        direct: As `labels`, for the direct identifiers alone.
        masking: The sums behind the figures.
        table: Those sums by document.
    """

    leaking_documents: int
    clean_documents: int
    flagged_documents: int
    leaking_at_most: float | None
    labels: Mapping[str, Exposure]
    slices: Mapping[str, Mapping[str, Exposure]]
    variants: Mapping[str, VariantChange] | None = field(default=None, kw_only=True)
    direct: Mapping[str, Exposure] = field(default_factory=dict, kw_only=True, repr=False, metadata=INTERNAL)
    masking: Masking = field(repr=False, metadata=INTERNAL)
    table: SumTable = field(repr=False, compare=False, metadata=INTERNAL)


@dataclass(frozen=True)
class Timing(Record):
    """How fast the detector ran, apart from its loading.

    Attributes:
        median_seconds: The median of its time on a document.
        p95_seconds: The 95th percentile of that time.
        characters_per_second: The length of the documents over the time that they took.
        documents: How many documents have a time.
    """

    median_seconds: float
    p95_seconds: float
    characters_per_second: float | None
    documents: int


@dataclass(frozen=True)
class ModelScores(Figures):
    """One model's scores. It has the attributes of `Figures`, as the micro average over its entities, and these.

    Under `redaction`, open issues block nothing. While there are any, the figures that depend on the mapping are
    None, and `entities` is empty.

    Attributes:
        model: The model's name.
        level: The level that it is scored at. For a model that predicts only PII, that is always binary.
        macro_f: The mean F of the surface's entities.
        covered: How many of those entities the model ever predicts.
        ignored: Predicted tokens whose label the mapping drops.
        detection_recall: The share of the gold tokens that are under any prediction, dropped ones included.
        detection_precision: The share of the tokens under any prediction, dropped ones included, that are gold.
        entities: The scores of the surface's entities, and then of any accepted ones that are off it.
        f_by_level: F at each level. It is None where issues block, or where the model can't be scored.
        stray_spans: With a span `match`, how many `gold` and `predicted` spans have stray tags.
        labels: With `by="label"`, the recall of each raw gold label.
        slices: With `by=COLUMN`, the scores for each column, and then for each of its values.
        documents: With `by="document"`, how many documents leak.
        against_best: With `intervals`, the paired test against the best model. The best has none.
        redaction: With `redaction`, the scorecard.
        timing: The detector's speed, if its results were read and hold the time of each document.
        warnings: Sentences on what may make this model's scores misleading.
        sums: The sums behind the figures that depend on the mapping.
        table: With `intervals`, those sums by sentence or record.
    """

    model: str
    level: Level
    macro_f: float | None
    covered: int
    ignored: int
    detection_recall: float | None
    detection_precision: float | None
    entities: Mapping[str, Figures]
    f_by_level: Mapping[Level, float | None] = field(default_factory=dict)
    stray_spans: Mapping[str, int] | None = None
    labels: Mapping[str, LabelRecall] | None = None
    slices: Mapping[str, Mapping[str, Figures]] | None = None
    documents: Leaks | None = None
    against_best: Comparison | None = None
    redaction: Redaction | None = None
    timing: Timing | None = None
    warnings: tuple[str, ...] = field(default=(), metadata=INTERNAL)
    sums: Sums = field(default_factory=Sums, repr=False, metadata=INTERNAL)
    table: SumTable | None = field(default=None, repr=False, compare=False, metadata=INTERNAL)

    @property
    def is_typed(self) -> bool:
        """Whether the figures that depend on the mapping are there."""
        return self.tp is not None

    def value(self, figure: str) -> float | None:
        """One figure of the whole model, be it here, under `redaction` or under `timing`.

        Args:
            figure: Its name, such as `recall`, `char_f2` or `p95_seconds`.

        Returns:
            Its value, or None if it wasn't computed.

        Raises:
            KeyError: No figure has that name.
        """
        group = FIGURES[figure].group
        if group in TYPED:
            return getattr(self, figure, None)
        holder = self.timing if group is FigureGroup.TIMING else self.redaction
        return getattr(holder, figure, None)


def figures(tally: Tally, beta: float) -> Figures:
    return Figures(**values_of(Sums(beta, tally), FigureGroup.MATCHES), tally=tally)


def label_recalls(view: View, tallies: Mapping[str, Tally]) -> dict[str, LabelRecall]:
    """In order of entity, so that the labels which a surface joins stand together."""
    entities = {label: view.gold[label] or "" for label, tally in tallies.items() if tally.gold}
    recalls = {}
    for label in sorted(entities, key=lambda label: (entities[label], label)):
        scores = figures(tallies[label], beta=1)
        recalls[label] = LabelRecall(entities[label], scores.tp, scores.fn, scores.recall)
    return recalls


def typed_scores(view: View, tallies: Mapping[str, Tally], beta: float, ignored: int, detection: Tally) -> ModelScores:
    """`tallies` is by entity. `ignored` and `detection` count tokens, whatever the tallies count."""
    surface = [tallies.get(name, Tally()) for name in view.entities]
    sums = Sums(beta, total(tallies.values()), tallies, surface, detection, ignored)
    seen = sorted(name for name, tally in tallies.items() if any(tally))
    entities = {name: figures(tallies.get(name, Tally()), beta) for name in [*view.entities, *seen]}
    values = values_of(sums, *TYPED)
    return ModelScores(**values, tally=sums.matches, model=view.model, level=view.level, entities=entities, sums=sums)


def untyped_scores(model: str, level: Level) -> ModelScores:
    """The scores of a model whose mapping isn't settled, to which a scorecard can be added."""
    unknown: dict[str, Any] = {figure.name: None for figure in figures_of(*TYPED)}
    return ModelScores(**unknown, model=model, level=level, entities={})


def redaction_scores(table: SumTable) -> Redaction:
    """A label or a slice that has neither gold nor a mask is left out."""
    by_field: dict[str, dict[str, Exposure]] = {}
    for name, value in table.parts:
        sums = table.sums_of((name, value))
        exposures = by_field.setdefault(name, {})
        if sums.masking.spans or sums.masking.masked_characters:
            exposures[value] = _exposure(sums)
    slices = {name: exposures for name, exposures in by_field.items() if name not in (ALL[0], LABEL, *OWN_FIELDS)}
    return Redaction(
        **values_of(table.sums_of(ALL), *REDACTION),
        labels=by_field.get(LABEL, {}),
        slices=slices,
        direct=by_field.get(DIRECT, {}),
        masking=table.total(),
        table=table,
    )


def _exposure(sums: Sums) -> Exposure:
    values = values_of(sums, FigureGroup.EXPOSURE)
    values |= {bound.name: bound.value(sums) for bound in BOUND_OF.values()}
    if sums.masking.characters:
        return TextExposure(**values, **values_of(sums, FigureGroup.CHARACTERS))
    return Exposure(**values)


def whole_text_scores(card: Redaction) -> Redaction:
    """What masking every character would score on the same gold."""
    masking = card.masking
    everything = masking._replace(
        hidden=masking.spans,
        partly_hidden=0,
        missed=0,
        protected=masking.values,
        masked_characters=masking.characters,
        masked_gold_characters=masking.gold_characters,
        leaking_documents=0,
        flagged_documents=masking.clean_documents,
    )
    figures = values_of(Sums(masking=everything), *REDACTION)
    return Redaction(**figures, labels={}, slices={}, masking=everything, table=card.table)


def timing_scores(seconds: Sequence[float], characters: int) -> Timing:
    sums = Sums(seconds=sorted(seconds), timed_characters=characters)
    return Timing(**values_of(sums, FigureGroup.TIMING), documents=len(seconds))
