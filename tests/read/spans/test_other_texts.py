"""Results that carry a digest of their text, and ids that may be personal."""

import hashlib
import json
from pathlib import Path

import pytest

from presidio_map import CanonicalMapper, InputError

TEXT = "Ring Nadia Ferro at noon."
SPANS = [{"start": 5, "end": 16, "label": "PERSON"}]
DIGEST = hashlib.sha256(TEXT.encode()).hexdigest()


def write(name, *records):
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize("digest", [DIGEST[:16], DIGEST, DIGEST.upper()])
def test_results_for_an_edited_text_are_refused(cli, digest):
    write("r.jsonl", {"id": 1, "text_sha256": digest, "predicted": SPANS})
    write("gold.jsonl", {"id": 1, "text": TEXT, "spans": SPANS})
    assert cli("score r.jsonl --gold gold.jsonl --redaction --fail-under hidden_share=1").code == 0
    assert cli("score r.jsonl --gold gold.jsonl --redaction --by text_sha256").code == 2

    write("gold.jsonl", {"id": 1, "text": TEXT.replace("Nadia", "Livia"), "spans": SPANS})
    refused = cli("score r.jsonl --gold gold.jsonl --redaction")
    assert (refused.code, "another text" in refused.err) == (2, True)
    with pytest.raises(InputError, match="another text"):
        CanonicalMapper().analyze("r.jsonl", gold="gold.jsonl")
    assert cli("score r.jsonl --gold gold.jsonl --redaction --skip-bad-records --fail-under hidden_share=1").code == 1


def test_a_warning_names_a_document_by_its_place_if_its_id_may_be_personal(cli):
    ids = ["nadia@example.org", "t17"]
    write("gold.jsonl", *({"id": each, "text": TEXT, "spans": SPANS} for each in ids))
    write("r.jsonl", *({"id": each, "error": "busy"} for each in ids))
    result = cli("score r.jsonl --gold gold.jsonl --redaction --skip-bad-records")
    assert "line 1, id t17" in " ".join(result.err.split())
    assert "nadia" not in result.out + result.err
