"""`score --redaction` on real results."""

from support import SHARED, needs_shared

TAB = SHARED / "corpora/tab"
pytestmark = needs_shared


def test_the_larger_spacy_passes_on_totals_and_fails_on_direct_identifiers(cli):
    def upgrade(*gates):
        files = [TAB / "spacy-sm.jsonl", TAB / "spacy-lg.jsonl", "--gold", TAB / "gold.json"]
        return cli("score", *files, "--redaction", "--baseline", "spacy-sm", "--format", "json", *gates)

    assert upgrade("--max-drop", "hidden_share=0", "--max-drop", "char_f2=0").code == 0

    result = upgrade("--max-drop", "identifier_type:DIRECT.protected=0", "--no-new-leaks")
    assert result.code == 1
    direct, leaks = result.json["gates"]
    assert (direct["baseline"], direct["value"], direct["passed"], leaks["passed"]) == (88, 80, False, False)
    assert set(result.json["new_leaks"]["spacy-lg"][0]) == {"id", "start", "end", "label", "unit"}


def test_on_sentences_dense_with_personal_data_no_model_beats_masking_everything(cli):
    files = [SHARED / f"results/synth.{name}.parquet" for name in ("presidio", "spacy-lg", "bert-ner")]
    scored = cli("score", *files, "--redaction", "--format", "json").json
    assert scored["whole_text"]["char_f2"] > scored["models"][0]["redaction"]["char_f2"]
    assert any("no model beats" in warning for warning in scored["warnings"])
