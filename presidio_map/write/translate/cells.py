"""The new cells of a token table's label column, in the order of the file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import polars as pl

from presidio_map.core.tags import OUTSIDE
from presidio_map.read.columns import Side, label_candidates
from presidio_map.read.failures import reading
from presidio_map.read.known_labels import KnownLabels
from presidio_map.read.labels import as_text
from presidio_map.read.options import ReadOptions
from presidio_map.read.table import PLACE, Table
from presidio_map.read.tokens.counting import count
from presidio_map.read.tokens.read import find_tokens
from presidio_map.read.tokens.token_table import Tokens, with_lists
from presidio_map.write.translate.plan import Joins, Plan

NEW = "\0new"  # a row's new cell, or null where the cell stays as it is


@dataclass(frozen=True)
class TokenLabels:
    """A table's one column of labels. `names` has the cells that stand for another label, as class ids do."""

    table: Table
    with_lists: Table
    column: str
    other_side: str | None
    sentence: str | None
    names: Mapping[str, str]
    counts: Mapping[str, int]  # tokens, by cell with its class id named; masked positions aren't among them

    @classmethod
    def read(cls, table: Table, options: ReadOptions, is_label: KnownLabels) -> TokenLabels:
        """The column is counted as if it were both sides, which gives it the reader's checks of each."""
        tokens = find_tokens(table, options, Side.PREDICTED)
        column = tokens.roles.prediction
        assert column is not None
        dataset = count(Tokens(tokens.table, replace(tokens.roles, annotation=column)), options, is_label)
        return cls(
            table=table,
            with_lists=with_lists(table, label_candidates(table.schema, options)),
            column=column,
            other_side=tokens.roles.annotation,
            sentence=tokens.roles.sentence,
            names=dataset.gold.names,
            counts={cell: number for (cell, _), number in dataset.pairs.items()},
        )

    @property
    def are_lists(self) -> bool:
        return isinstance(self.with_lists.schema[self.column], pl.List)

    def new_cells(self, plan: Plan, joins: Joins) -> Iterator[pl.DataFrame]:
        """`PLACE` and `NEW` for each of the file's rows. A list that the file spells out as text is text again."""
        old = pl.selectors.by_name(self.column).as_expr()
        if self.are_lists:
            kernel = _Kernel(plan, self.names, pl.element(), sentence=None)
            new = self._as_stored(old.list.eval(kernel.new))
            retagged, merged = (old.list.eval(sign).list.sum() for sign in (kernel.is_retagged, kernel.is_merged))
        else:
            sentence = None if self.sentence is None else pl.selectors.by_name(self.sentence).as_expr()
            kernel = _Kernel(plan, self.names, old, sentence)
            new, retagged, merged = kernel.new, kernel.is_retagged, kernel.is_merged
            if self.table.schema[self.column] == pl.String:
                new = pl.when(new != old).then(new)
        query = self.with_lists.frame.select(PLACE, new.alias(NEW), retagged=retagged, merged=merged)
        with reading(self.table.name):
            for batch in query.collect_batches(engine="streaming"):
                joins.retagged += int(batch["retagged"].sum())
                joins.merged += int(batch["merged"].sum())
                yield batch.select(pl.col(PLACE).cast(pl.Int64), NEW)

    def _as_stored(self, lists: pl.Expr) -> pl.Expr:
        """With the quotation marks of the first row: JSON's, or else Python's."""
        if self.table.schema[self.column] != pl.String:
            return lists
        mark = '"' if '"' in (self.table.sample[self.column][0] or "") else "'"
        escaped = pl.element().fill_null("").str.replace_all(rf"([\\{mark}])", r"\$1")
        return "[" + lists.list.eval(mark + escaped + mark).list.join(", ") + "]"


def json_text(cells: pl.Expr) -> pl.Expr:
    """Each cell as JSON spells it. A null stays a null."""
    text = pl.struct(v=cells).struct.json_encode().str.strip_prefix('{"v":').str.strip_suffix("}")
    return pl.when(cells.is_not_null()).then(text)


class _Kernel:
    """Relabels a run of cells, and keeps two spans apart where their labels have become one.

    old     I-CITY     -100  I-COUNTRY  I-COUNTRY
    joins   no         no    yes        no
    new     I-ADDRESS  -100  B-ADDRESS  I-ADDRESS
    """

    def __init__(self, plan: Plan, names: Mapping[str, str], old: pl.Expr, sentence: pl.Expr | None) -> None:
        self._plan = plan
        self._cells = as_text(old).replace(dict(names)) if names else as_text(old)
        relabelled = pl.coalesce(self._each(plan.spelled), self._cells)
        if plan.merges_labels:
            joins = self._joins(sentence)
            parted = self._each(plan.closing if plan.marks_ends_only else plan.opening)
            self.is_retagged = joins & parted.is_not_null()
            self.is_merged = joins & parted.is_null()
            relabelled = pl.when(self.is_retagged).then(parted).otherwise(relabelled)
        else:
            self.is_retagged = self.is_merged = self._cells.is_null()  # never
        self.new = pl.when(old.is_not_null()).then(relabelled)

    def _each(self, text_of: Callable[[str], str | None]) -> pl.Expr:
        """A text for each cell, and null at a masked position."""
        texts = {cell: text_of(cell) for cell in self._plan.cells}
        return self._cells.replace_strict(texts, default=None, return_dtype=pl.String)

    def _joins(self, sentence: pl.Expr | None) -> pl.Expr:
        """Whether a cell would join its neighbour's span: the one before it, or under IOE the one after."""
        plan = self._plan
        reaches_out, is_reachable = plan.may_follow, plan.may_precede
        if plan.marks_ends_only:
            reaches_out, is_reachable = is_reachable, reaches_out
        label = self._each(lambda cell: plan.cells[cell].label)
        target = self._each(lambda cell: plan.target(cell) if reaches_out(cell) else OUTSIDE)
        open_target = self._each(lambda cell: plan.target(cell) if is_reachable(cell) else OUTSIDE)
        joins = (target != OUTSIDE) & (target == self._neighbour(open_target)) & (label != self._neighbour(label))
        if sentence is not None:
            # Some tables name a sentence on its first row alone.
            ids = as_text(sentence).replace("", None).forward_fill().fill_null("")
            joins &= ids == self._neighbour(pl.when(label.is_not_null()).then(ids))
        return joins.fill_null(False)

    def _neighbour(self, values: pl.Expr) -> pl.Expr:
        """The nearest value that isn't masked."""
        if self._plan.marks_ends_only:
            return values.shift(-1).backward_fill()
        return values.shift(1).forward_fill()


class CellQueue:
    """Hands out the rows of `new_cells` in the portions that a writer comes to them."""

    def __init__(self, batches: Iterator[pl.DataFrame]) -> None:
        self._batches = batches
        self._held = next(batches)

    def take(self, rows: int) -> pl.DataFrame:
        self._fill(lambda: self._held.height >= rows)
        taken, self._held = self._held.head(rows), self._held.slice(rows)
        return taken

    def before(self, place: int) -> pl.DataFrame:
        self._fill(lambda: self._held.height > 0 and self._held[PLACE][-1] >= place)
        return self.take(int((self._held[PLACE] < place).sum()))

    def _fill(self, is_enough: Callable[[], bool]) -> None:
        while not is_enough():
            batch = next(self._batches, None)
            if batch is None:
                return
            self._held = pl.concat([self._held, batch])
