"""One side's labels: class ids get their names, tags come off, and text that poses as a label is refused."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from itertools import islice

import polars as pl

from presidio_map.core.tags import OUTSIDE, Tagged, split_tags
from presidio_map.read.columns import Side
from presidio_map.read.known_labels import COPIED, MOST_DOCUMENTS, RARE, KnownLabels, LabelTest, LabelUses, Use
from presidio_map.read.labels import class_id, is_word_for, not_labels, predicted_nothing, read_class_names
from presidio_map.read.spans.catalog import key_path
from presidio_map.read.spans.file import SpanFile
from presidio_map.read.spans.written import TextsWithSpans
from presidio_map.spans.ranges import Ranges

_MOST_SPANS = 20  # of one label in one document, whose own text is compared with the label


def read_labels(file: SpanFile, side: Side, known: KnownLabels) -> dict[str, Tagged]:
    """Each label as it is written, with its class id named and any certain tag taken off."""
    rows = file.spans[side].labels
    class_names = _class_names(file, side)
    names = {label: label for label in rows}
    for label, row in rows.items():
        number = class_id(label) if class_names else None
        if number is not None and number not in class_names:
            cause = f"has the class id {number}, which its table of names lacks"
            raise file.error(cause, "Give the table that these ids were made with.", row)
        if number is not None:
            names[label] = class_names[number]
    refuse_non_labels(file, side, {name: rows[label] for label, name in reversed(names.items())})
    undecided = known.undecided(names.values())
    nothing = _nothing(file, side, {name: rows[label] for label, name in reversed(names.items()) if name in undecided})
    names = {label: OUTSIDE if name in nothing else name for label, name in names.items()}
    # With no taxonomy to ask, only a tag that the labels themselves prove comes off here.
    tagged = split_tags(set(names.values()), is_known=lambda _: False, resolves=lambda _: False)
    return {label: tagged[name] for label, name in names.items()}


def _nothing(file: SpanFile, side: Side, rows: Mapping[str, int]) -> Collection[str]:
    """The labels that say "no entity". Someone has marked a gold span, so there `None` is a label that was lost."""
    if side is not Side.GOLD:
        return predicted_nothing(rows.keys())
    for label, row in rows.items():
        if is_word_for("empty", label):
            raise file.error("has a gold span with no label", "Give the span its label, or remove it.", row)
    return [label for label in rows if is_word_for("outside", label)]


def refuse_non_labels(file: SpanFile, side: Side, rows: Mapping[str, int]) -> None:
    problem = not_labels(rows.keys())
    if problem is not None:
        label, cause = problem
        fix = _label_fix(file, side)
        raise file.records.error(cause, fix) if label is None else file.error(cause, fix, rows[label])


def _class_names(file: SpanFile, side: Side) -> dict[int, str]:
    """From the user's table, or else from a Parquet file's own metadata."""
    stored = file.records.table.class_names if file.records.table else {}
    column = file.parser.span_keys.get(side, "")
    label_keys = {shape.label[-1] for shape in file.spans[side].shapes}
    inside = (names for path, names in stored.items() if _is_label_path(path, column, label_keys))
    given = file.options.gold_ids if side is Side.GOLD else file.options.prediction_ids
    return read_class_names(given, next(inside, ()))


def _is_label_path(path: str, column: str, label_keys: set[str]) -> bool:
    return path.startswith(f"{column}.") and key_path(path)[-1] in label_keys


def _label_fix(file: SpanFile, side: Side) -> str:
    if file.records.format.startswith("brat"):  # its labels stand under no key
        return "Mend that annotation."
    return f"Name the key that holds the label with {file.spans[side].settings.option('label_key')}."


class EchoCheck:
    """Finds labels that are their span's own text, or hold a part of the document's."""

    def __init__(self, file: SpanFile, side: Side) -> None:
        self._file, self._side = file, side
        self._spans: Counter[str] = Counter()
        self._echoes: Counter[str] = Counter()  # in any letter case
        self._exact_echoes = 0
        self._rows: dict[str, int] = {}  # of each label's first echo
        self._uses = LabelUses()

    @property
    def labels(self) -> list[str]:
        """Of all the spans that have been added, as they are written."""
        return list(self._spans)

    def add(self, marked: TextsWithSpans, spans: pl.DataFrame) -> None:
        """`spans` has points, or nulls for a quote that isn't in the text. Such a span may have its label there."""
        self._spans.update(dict(spans["label"].value_counts().iter_rows()))
        self._add_uses(marked, spans)
        spare = pl.col("end") - pl.col("start") - pl.col("label").str.strip_chars().str.len_chars()
        near = spans.filter(spare.is_between(-2, 2))  # room for a tag on the label, or a space at each edge of the span
        spanned = pl.Series(marked.line.slices(Ranges.of(near)), dtype=pl.String)
        spanned, labels = spanned.str.strip_chars(), near["label"].str.strip_chars()
        self._exact_echoes += int((spanned == labels).sum())
        is_tagged_echo = labels.str.extract(r"(?s)^[BIELSU]-(.+)") == spanned
        echoes = near.filter(is_tagged_echo | (spanned.str.to_lowercase() == labels.str.to_lowercase()))

        unplaced = spans.filter(pl.col("start").is_null())
        texts = marked.line.texts.gather(unplaced["document"])
        swapped = unplaced.filter(pl.lit(texts).str.contains(pl.col("label"), literal=True))
        for label, document in pl.concat([echoes, swapped]).select("label", "document").iter_rows():
            self._echoes[label] += 1
            self._rows.setdefault(label, int(marked.rows[document]))

    def _add_uses(self, marked: TextsWithSpans, spans: pl.DataFrame) -> None:
        """Copies of one text are one document."""
        wanted = [label for label in self._spans if not self._uses.has_enough(label)]
        spans = spans.select("label", "document", "start", "end").filter(pl.col("label").is_in(wanted))
        spans = spans.filter(pl.col("document").rank("dense").over("label") <= MOST_DOCUMENTS)
        documents = spans.group_by("label", "document", maintain_order=True).agg(pl.col("start", "end").drop_nulls())
        for label, document, starts, ends in documents.iter_rows():
            text, base = marked.line.texts[document], int(marked.line.documents.start[document])
            places = islice(zip(starts, ends, strict=True), _MOST_SPANS)
            spanned = " ".join(text[start - base : end - base] for start, end in places)
            self._uses.add(label, text, Use(text, spanned, int(marked.rows[document])))

    def check(self, labels: Mapping[str, Tagged], is_label: LabelTest, gold: EchoCheck | None = None) -> None:
        """`gold` is the gold's own check, if these are predictions."""
        file, fix = self._file, _label_fix(self._file, self._side)
        if 2 * self._exact_echoes > self._spans.total():
            raise file.error("has spans whose label is their own text", fix, min(self._rows.values()))
        fix += " If it really is a label, name it under `overrides` in the lockfile."
        for label, echoes in self._echoes.items():
            if echoes * RARE > self._spans[label] and not is_label(label):
                raise file.error("has a span whose label is its own text", fix, self._rows[label])
        self._refuse_untagged(labels, is_label, fix)
        copy = self._uses.first_copy((gold or self)._uses, is_label)
        if copy is not None:
            raise file.error(f"has an unknown label that {COPIED}", fix, copy.place)

    def _refuse_untagged(self, labels: Mapping[str, Tagged], is_label: LabelTest, fix: str) -> None:
        file = self._file
        untagged = [label for label, tagged in labels.items() if not tagged.letter and self._spans[label]]
        if sum(self._spans[label] for label in untagged) * RARE > self._spans.total():
            return
        for label in untagged:
            if not is_label(labels[label].label):
                cause = "has a word with no position tag among tagged labels, so it seems to be text"
                raise file.error(cause, fix, file.spans[self._side].labels[label])
