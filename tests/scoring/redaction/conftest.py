import csv
import json

import pytest

from presidio_map.core.analysis import Settings, analyze
from presidio_map.lockfile.document import parse_lockfile
from presidio_map.read.inputs import open_inputs
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.options import ReadOptions
from presidio_map.scoring.models import ModelToScore
from presidio_map.taxonomy.load import load_taxonomy


@pytest.fixture
def model_of(tmp_path):
    """A model to score, from span records, from a token table's rows with the header first, or from a path."""

    def open_model(content, decisions="", name="m", **options):
        path = content
        if isinstance(content, list) and isinstance(content[0], dict):
            path = tmp_path / f"{name}.jsonl"
            path.write_text("".join(json.dumps(record) + "\n" for record in content))
        elif isinstance(content, list):
            path = tmp_path / f"{name}.csv"
            with path.open("w", newline="", encoding="utf-8") as stream:
                csv.writer(stream).writerows(content)
        (opened,) = open_inputs([str(path)], [name], ReadOptions(**options), None, tmp_path, False, ReadContext())
        decided = parse_lockfile(f"version: 1\n{decisions}", "mapping.yaml").decisions
        analysis = analyze(decided, None, load_taxonomy(), [opened.run], Settings())
        return ModelToScore(name, analysis.mapping, (opened, analysis.cells[name]))

    return open_model
