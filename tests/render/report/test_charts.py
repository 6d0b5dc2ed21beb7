from itertools import combinations, pairwise

import pytest
from support import mapping_of

from presidio_map.core.lock import Slot
from presidio_map.render.report.charts import MOST_ENTITIES, MOST_NAMED, curve_chart, flow, heatmap
from presidio_map.render.report.page import compact
from presidio_map.render.table import MOST_COLUMNS, Column, Table, compared
from presidio_map.scoring.counts import UNSCORED
from presidio_map.scoring.figure_table import FIGURES
from presidio_map.scoring.redaction.curve import CurvePoint
from presidio_map.taxonomy.load import load_taxonomy


def ribbons(chart):
    return [(target.name, ribbon) for target in chart.targets for ribbon in target.ribbons]


def test_ribbons_are_as_wide_as_their_tokens_and_say_how_a_label_got_there():
    mapping = mapping_of({("CITY", "CITY"): 60, ("CITY", "ADDRESS"): 30, ("CITY", "XQZ"): 10})
    chart = flow(mapping.model("m").predicted.values(), ["ADDRESS"], 100, ())
    assert [(name, ribbon.name, ribbon.kind, ribbon.height) for name, ribbon in ribbons(chart)] == [
        ("unknown", "XQZ", "open", 24),
        ("ADDRESS", "CITY", "moved", 144),
        ("ADDRESS", "ADDRESS", "same", 72),
    ]


def test_a_hundred_labels_fold_without_losing_a_token_or_hiding_an_open_one():
    names = [entity.name for entity in load_taxonomy().entities.values() if entity.depth == 3][:100]
    projection = mapping_of({(name, "O"): size for size, name in enumerate(names, 1)}).projection
    chart = flow(projection.gold.values(), projection.surface.entities, 100, {Slot(None, True, names[0])})
    drawn = [ribbon for _, ribbon in ribbons(chart)]
    assert len(drawn) == MOST_NAMED + 1
    assert sum(ribbon.tokens for ribbon in drawn) == sum(range(len(names) + 1))
    assert [ribbon.name for ribbon in drawn if ribbon.kind == "open"] == [names[0]]
    assert all(above.top + above.height < below.top for above, below in pairwise(drawn))


def test_the_heat_map_shades_by_row_and_leaves_unmarked_ordinary_text_out():
    chart = heatmap({("A", "A"): 80, ("A", "O"): 19, ("A", UNSCORED): 1, ("O", "B"): 2, ("O", "O"): 900}, ["A"], {})
    assert chart.rows == ["A", "ordinary text"]
    assert chart.columns == ["A", "B", "marked but unscored", "not marked"]
    assert {place: (cell.tokens, cell.shade, cell.tone) for place, cell in chart.cells.items()} == {
        ("A", "A"): (80, 4, "good"),
        ("A", "not marked"): (19, 2, "bad"),
        ("A", "marked but unscored"): (1, 1, "partial"),
        ("ordinary text", "B"): (2, 4, "other"),
    }


def test_a_large_heat_map_keeps_the_entities_with_most_errors():
    names = [f"E{number}" for number in range(1, 31)]
    chart = heatmap({(name, "O"): int(name[1:]) for name in names} | {("E1", "E1"): 45}, names, {"E1": 2, "E2": 3})
    assert chart.exposed == {"other entities": 5}
    assert chart.rows == [*names[-MOST_ENTITIES:], "other entities"]
    assert chart.cells["other entities", "not marked"].tokens == 55
    assert chart.cells["other entities", "other entities"].tone == "neutral"


def test_models_with_the_same_figures_get_numbers_that_stand_apart():
    point = CurvePoint(None, char_recall=1.0, char_precision=0.25, char_f2=0.6, hidden_share=1.0)
    nothing_masked = CurvePoint(None, char_recall=0.0, char_precision=None, char_f2=0.0, hidden_share=0.0)
    curves = {f"m{number}": [point] for number in range(8)} | {"idle": [nothing_masked]}
    chart = curve_chart(dict.fromkeys(curves), curves)
    assert [series.dots[0].place for series in chart] == [(25, 0)] * 8
    places = [series.number.place for series in chart]
    assert all(abs(one.x - other.x) > 3.3 or abs(one.y - other.y) > 4 for one, other in combinations(places, 2))
    assert all(0 <= place.y <= 100 for place in places)


def test_the_best_the_highest_and_the_middle_threshold_are_named():
    f2_scores = {None: 0.5, 0.2: 0.7, 0.4: 0.6, 0.6: 0.4, 0.8: 0.1}
    points = [CurvePoint(least, 0.9 - (least or 0), 0.1 + (least or 0), f2, 0.5) for least, f2 in f2_scores.items()]
    (series,) = curve_chart({"m": None}, {"m": points})
    assert series.best.threshold == 0.2
    places = {dot.threshold: dot.place for dot in series.dots}
    assert [(caption.text, caption.mark) for caption in series.thresholds] == [
        (f"≥{least}", places[least]) for least in (0.2, 0.8, 0.4)
    ]


@pytest.mark.parametrize(
    ("figure", "values", "bold"),
    [
        ("char_f2", [0.5884, 0.5881, 0.2], [True, True, False]),
        ("char_f2", [0.5884, 0.5881, None], [False] * 3),
        ("missed", [3, 0], [False, True]),
        *((name, [1, 0], [False, False]) for name in ("partly_hidden", "fp", "ignored", "flagged_documents")),
        *((name, [1.0, 0.5], [False, False]) for name in ("precision", "char_precision", "detection_precision")),
    ],
)
def test_bold_marks_only_a_best_that_means_something(figure, values, bold):
    assert [cell.is_best for cell in compared(FIGURES[figure], values)] == bold


@pytest.mark.parametrize(("count", "sizes"), [(MOST_COLUMNS, [7]), (8, [4, 4]), (15, [5, 5, 5]), (0, [])])
def test_a_wide_table_is_cut_into_even_blocks(count, sizes):
    table = Table("entity", [], [Column(str(number), []) for number in range(count)])
    assert [len(block) for block in table.blocks] == sizes


def test_a_compact_number_has_four_characters_at_most():
    numbers = [0, 999, 1000, 9949, 9950, 999_499, 999_500]
    assert list(map(compact, numbers)) == ["0", "999", "1.0k", "9.9k", "10k", "999k", "1.0M"]
