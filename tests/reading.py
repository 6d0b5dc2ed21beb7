"""What the tests of the readers share."""

import json
from pathlib import Path

import pytest

from presidio_map._util.caller import spelled_by
from presidio_map.core.view import Relabelling
from presidio_map.errors import InputError
from presidio_map.read.corpus import open_corpus, texts_to_run_on
from presidio_map.read.known_labels import ReadContext
from presidio_map.read.open import read_results
from presidio_map.read.options import ReadOptions
from presidio_map.render.commands import Flags

TEXT = "Zelda left Oslo."


def jsonl(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def save(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def read(name, content=None, **options):
    return read_results(Path(name) if content is None else save(name, content), ReadOptions(**options))


def refusal(name, content=None, **options):
    """The message as the command line spells it, which must never hold the token text `Zelda`."""
    with pytest.raises(InputError) as caught, spelled_by(Flags()):
        read(name, content, **options)
    assert "Zelda" not in str(caught.value)
    assert caught.value.fix
    return str(caught.value)


def column(results, name):
    return results.collect(results.rows())[name].to_list()


def spans_of(results):
    """The gold's and the model's (start, end, label), in the order of the text."""
    gold, predicted = [], []
    for batch in results.span_batches():
        for found, spans in ((gold, batch.gold), (predicted, batch.predicted)):
            found += spans.drop_nulls("start").sort("document", "start", "end").select("start", "end", "label").rows()
    return [gold, predicted]


def relabel(results, excluded=(), **names):
    """Each label to `names`' entry for it, or to itself in lower case."""
    gold, predicted = (
        {cell: names.get(cell, "O" if cell in ("", "O") else cell.lower()) for cell in side}
        for side in zip(*results.pairs, strict=True)
    )
    return Relabelling(gold, predicted, frozenset(excluded))


def span(start, end, label="PER", **more):
    return {"start": start, "end": end, "label": label, **more}


def document(text, gold=(), predicted=(), **more):
    return {"text": text, "gold": list(gold), "predicted": list(predicted), **more}


def read_one(*parts, **options):
    return read("a.jsonl", jsonl(document(*parts)), **options)


def texts_of(path):
    """What `run` would give to a detector."""
    return texts_to_run_on(open_corpus(path, ReadOptions(), ReadContext()), ReadOptions())
