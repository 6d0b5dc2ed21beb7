from itertools import pairwise

import pytest
from support import mapping_of

from presidio_map.core.lock import Slot
from presidio_map.render.report.flow import MOST_NAMED, flow
from presidio_map.render.report.heatmap import MOST_ENTITIES, heatmap
from presidio_map.taxonomy.load import load_taxonomy


def ribbons(chart):
    return [(target.name, it) for target in chart.targets for it in target.ribbons]


def test_ribbons_are_as_wide_as_their_tokens_and_say_how_a_label_got_there():
    mapping = mapping_of({("CITY", "CITY"): 60, ("CITY", "ADDRESS"): 30, ("CITY", "XQZ"): 10})
    chart = flow(mapping.model("m").predicted.values(), ["ADDRESS"], 100, ())
    assert [(name, it.name, it.kind, it.height) for name, it in ribbons(chart)] == [
        ("unresolved", "XQZ", "open", 24),
        ("ADDRESS", "CITY", "moved", 144),
        ("ADDRESS", "ADDRESS", "same", 72),
    ]


def test_a_hundred_labels_fold_without_losing_a_token_or_hiding_an_open_one():
    names = [entity.name for entity in load_taxonomy().entities.values() if entity.depth == 3][:100]
    projection = mapping_of({(name, "O"): size for size, name in enumerate(names, 1)}).projection
    drawn = ribbons(flow(projection.gold.values(), projection.surface.entities, 100, {Slot(None, True, names[0])}))
    assert len(drawn) == MOST_NAMED + 1
    assert sum(it.tokens for _, it in drawn) == sum(range(len(names) + 1))
    assert [it.name for _, it in drawn if it.kind == "open"] == [names[0]]
    assert all(above.top + above.height < below.top for (_, above), (_, below) in pairwise(drawn))


def test_the_heat_map_shades_by_row_and_leaves_plain_text_out():
    chart = heatmap({("A", "A"): 3, ("A", "O"): 1, ("O", "B"): 2, ("O", "O"): 900}, ["A"])
    assert chart.names == ["A", "B", "no entity"]
    cells = [(it.row, it.column, it.tokens, it.share, it.kind) for it in chart.cells]
    assert cells == [(0, 0, 3, 0.75, "hit"), (0, 2, 1, 0.25, "error"), (2, 1, 2, 1, "error")]


def test_a_large_heat_map_keeps_the_entities_with_most_errors():
    names = [f"E{number}" for number in range(1, 31)]
    chart = heatmap({(name, "O"): int(name[1:]) for name in names} | {("E1", "E1"): 45}, names)
    assert chart.names == [*names[-MOST_ENTITIES:], "the rest", "no entity"]
    assert (chart.cells[-1].tokens, chart.cells[-1].share) == (55, pytest.approx(0.55))
