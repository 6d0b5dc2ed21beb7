"""The sample as tasks for Label Studio, with the configuration that shows them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

from presidio_map._util.caller import option
from presidio_map._util.files import atomic_write
from presidio_map.errors import InputError
from presidio_map.read.spans.reviews import SAMPLE_OF, SAMPLE_PLACE
from presidio_map.review.sample import Sample


def write_tasks(sample: Sample, path: Path) -> Path:
    """Gives the configuration's path. Neither file replaces another, unless that is the same."""
    tasks = [_task(sample, number) for number in range(len(sample.documents))]
    files = {
        path: json.dumps(tasks, ensure_ascii=False, indent=1) + "\n",
        path.with_suffix(".xml"): _configuration(sample),
    }
    if len(files) < 2:
        raise InputError("is the name that the configuration gets", "Name the tasks' file as in tasks.json.", file=path)
    for file, content in files.items():
        if file.exists() and not (file.is_file() and file.read_bytes() == content.encode()):
            raise InputError("is there already", f"Delete it, or give {option('output')} another path.", file=file)
    for file, content in files.items():
        with atomic_write(file, is_private=True) as stream:
            stream.write(content.encode())
    return path.with_suffix(".xml")


def _task(sample: Sample, number: int) -> dict[str, Any]:
    document = sample.documents[number]
    results = [
        {
            "id": f"s{place}",
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            "value": {"start": start, "end": end, "text": document.text[start:end], "labels": [label]},
        }
        for place, (start, end, label) in enumerate(document.suggestions)
    ]
    data: dict[str, Any] = {"text": document.text, SAMPLE_OF: sample.total, SAMPLE_PLACE: number + 1}
    if document.id is not None:
        data["sampled_id"] = document.id
    return {"data": data, "predictions": [{"model_version": "presidio-map", "score": 1.0, "result": results}]}


def _configuration(sample: Sample) -> str:
    labels = "".join(f"    <Label value={quoteattr(entity)}/>\n" for entity in sample.entities)
    control = f'  <Labels name="label" toName="text">\n{labels}  </Labels>\n'
    return f'<View>\n{control}  <Text name="text" value="$text"/>\n</View>\n'
