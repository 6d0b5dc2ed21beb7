from pathlib import Path

import pytest
from support import write_pairs

from presidio_map import CanonicalMapper

PAIRS = {("NAME", "ZQX"): 2, ("NAME", "O"): 1, ("SSN", "SSN"): 1}


def test_two_extend_files_that_map_a_label_otherwise_sign_otherwise(tmp_path):
    results = write_pairs(tmp_path / "m.csv", PAIRS)
    scores = []
    for entity in ("NAME", "SSN"):
        Path(tmp_path / "own.yaml").write_text(f"aliases:\n  {entity}: [ZQX]\n")
        scores.append(CanonicalMapper(extend=[tmp_path / "own.yaml"]).analyze(results).score())
    assert [each["m"].recall for each in scores] == [0.75, 0.25]
    assert scores[0].signature != scores[1].signature


def test_each_setting_that_moves_a_score_moves_the_signature(mapper_of):
    mapper = mapper_of("NAME O", "NAME O", score=[0.9, None])
    settings = [
        {},
        {"match": "paired"},
        {"match": "paired", "min_iou": 0.5},
        {"match": "paired", "flatten": True},
        {"min_score": 0.5},
        {"min_score": {"NAME": 0.5}},
        {"min_score": {"NAME": 0.6}},
        {"unmapped": True},
        {"redaction": True},
        {"redaction": True, "forgive": "none"},
        {"redaction": True, "forgive": "mr,dr"},
    ]
    signatures = [mapper.score(**each).signature for each in settings]
    assert len(set(signatures)) == len(settings)
    assert "|forgive:dr,mr|" in signatures[-1]
    assert mapper.score(redaction=True, forgive=["Dr.", "MR"]).signature == signatures[-1]
    assert mapper.score(redaction=True, forgive=[]).signature == signatures[-2]


@pytest.mark.parametrize("settings", [{"rank_by": "recall"}, {"by": "label"}, {"fail_under": "f=1"}])
def test_what_moves_no_score_leaves_it(mapper_of, settings):
    mapper = mapper_of("NAME O", "NAME O")
    assert mapper.score(**settings).signature == mapper.score().signature
