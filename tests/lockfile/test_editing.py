"""Hand edits are read as typed, and survive every write."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML
from support import write_pairs

from presidio_map.core.decisions.apply import resolve
from presidio_map.core.decisions.change import Change
from presidio_map.core.mapping import build_mapping
from presidio_map.lockfile.document import parse_lockfile
from presidio_map.taxonomy.load import load_taxonomy

LOCKFILE = Path("mapping.yaml")
BY_HAND = """\
# top
version: 1
broaden:   # on broaden
- PERSON  # on person
overrides:  # on overrides
    # above a
    A: SSN    # beside a
    # above b
    'B':   ~
model_overrides:
    m: {C: PIN, D: URL}  # beside m
accepted:
  - label: URL   # on url
    reason: >
      a long # not a comment
      reason

# last
"""


def rewrite(text, change):
    document = parse_lockfile(text, "mapping.yaml")
    mapping = resolve(build_mapping(document.decisions, None, load_taxonomy()), change).mapping
    written = document.rewritten(mapping)
    decisions = parse_lockfile(written, "mapping.yaml").decisions
    assert {*decisions.overrides} == {*mapping.decisions.overrides}
    assert (decisions.broaden, {*decisions.accepted}) == (mapping.decisions.broaden, {*mapping.decisions.accepted})
    YAML().load(written)
    return written


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (Change((("Z", "email"),)), "'B':   ~\n", "'B':   ~\n    Z: EMAIL_ADDRESS\n"),
        (Change((("a", "PIN"),)), "A: SSN ", "A: PIN "),
        (Change(undo=("A",)), "A: SSN    # beside a", "# beside a"),
        (Change(undo=("C",)), "{C: PIN, D: URL}", "{D: URL}"),
        (Change(undo=("D",)), "{C: PIN, D: URL}", "{C: PIN}"),
        (Change((("E", None),), models=("m",)), "D: URL}", "D: URL, E: null}"),
        (Change((("E", "O"),), models=("n",)), "# beside m\n", '# beside m\n    "n":\n      E: O\n'),
        (Change(broaden=("LOC",)), "# on person\n", "# on person\n- LOCATION\n"),
        (Change(undo=("PERSON",)), ":   # on broaden\n- PERSON  # on", ": []   # on broaden\n# on"),
        (Change(accept=("X",), reason="a: b"), "  reason\n", '  reason\n  - {label: X, reason: "a: b"}\n'),
        (Change(gold_types_only=True), "  reason\n", "  reason\ngold_types_only: true\n"),
    ],
)
def test_a_decision_changes_only_its_own_text(change, old, new):
    assert rewrite(BY_HAND, change) == BY_HAND.replace(old, new)


LAYOUTS = [
    BY_HAND,
    "version: 1",
    "---\nversion: 1  # one\noverrides:\naccepted:\nbroaden: PERSON  # lone\n...\n",
    '{"version": 1, "overrides": {"A": "SSN"}}  # flow',
    "version: 1\noverrides: &same  # anchor\n  A: SSN\ngold_overrides: *same  # alias\n",
    "version: 1\noverrides: {\n  A: SSN,  # first\n  B: PIN  # second\n}\nmodel_overrides:\n  m:\n  k: {}\n",
    # The URL in a flow value is more than the C parser takes, and the pure one places an empty value otherwise.
    "version: 1\nmodel_overrides:\n  m:  # empty\n  k: {}\nbroaden:\naccepted: [{label: U, reason: see http://u}]\n",
    "  version: 1  # indented\n  overrides:\n    A:\n",
]
TEXT = st.sampled_from(["A", "B", "C", "D", "URL", "NULL", "007", "a: b", "# c", "é\u2028\x85", "'", '"', "*x", "- y"])
SCOPE = st.sampled_from([{}, {"in_gold": True}, {"models": ("m",)}, {"models": ("no",)}])
CHANGES = st.one_of(
    st.builds(lambda label, to, scope: Change(((label, to),), **scope), TEXT, st.sampled_from(["PIN", None]), SCOPE),
    st.builds(lambda label: Change(undo=(label,)), TEXT | st.just("PERSON")),
    st.builds(lambda label, reason: Change(accept=(label,), reason=reason), TEXT, TEXT),
    st.sampled_from([Change(broaden=("LOC",)), Change(gold_types_only=True), Change(freeze_gold=True)]),
    st.sampled_from([Change(split=("FINANCIAL",)), Change(undo=("FINANCIAL",))]),
)


@pytest.mark.parametrize("text", LAYOUTS)
@given(changes=st.lists(CHANGES, min_size=1, max_size=6))
def test_any_decisions_keep_every_comment(text, changes):
    comments = [line[line.index("#") :] for line in text.splitlines() if "#" in line and "not a" not in line]
    for change in changes:
        text = rewrite(text, change)
    assert [comment for comment in comments if comment not in text] == []


@pytest.mark.parametrize("text", LAYOUTS)
def test_any_layout_takes_a_lock_and_then_stays_as_it_is(cli, text):
    LOCKFILE.write_text(text)
    assert cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1})).code == 0
    written = LOCKFILE.read_text()
    assert cli("analyze m.csv").code == 0
    assert LOCKFILE.read_text() == written
    assert YAML().load(written)["locked"]["surface"] == {"depth": 3, "entities": ["SSN"]}


def test_comments_in_and_after_the_locked_section_survive(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1, ("O", "URL"): 1}))
    text = LOCKFILE.read_text().replace("depth: 3", "depth: 3  # agreed").replace("URL: {", "# gone\n        URL: {")
    LOCKFILE.write_text(text.replace("extend: []\n", "") + "# the end\nextend: []  # moved\n")
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 2}))
    text = LOCKFILE.read_text()
    assert "    # agreed\n    depth: 3\n" in text and "# gone" in text
    assert text.endswith('"SSN": {"SSN": 2}\n# the end\nextend: []  # moved\n')


@pytest.mark.parametrize("key", ["NULL", "NO", "ON", "007", "3", "TRUE", "2020-13-45", "1e3"])
def test_keys_are_the_labels_as_typed(cli, key):
    LOCKFILE.write_text(f"version: 1\noverrides:\n  {key}: SSN\n")
    assert cli("analyze", write_pairs("m.csv", {("SSN", key): 1})).code == 0
    assert cli("resolve --auto --format json").json["labels"][1] | {"tokens": 0} == {
        **{"label": key, "model": "m", "entity": "SSN", "surface": "SSN", "tier": "override", "tokens": 0}
    }
    assert f"  {key}: SSN\n" in LOCKFILE.read_text()


@pytest.mark.parametrize("value", ["None", "none", "~", "null", "", "NULL", "'None'"])
def test_every_spelling_of_nothing_suppresses(cli, value):
    LOCKFILE.write_text(f"version: 1\noverrides:\n  JUNK_LABEL: {value}\n")
    result = cli("analyze", write_pairs("m.csv", {("SSN", "JUNK_LABEL"): 1}), "--format", "json")
    assert (result.code, result.json["labels"][1]["tier"], result.json["labels"][1]["entity"]) == (0, "override", None)


def test_a_file_saved_on_windows_reads_the_same(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "JUNK_LABEL"): 1}))
    LOCKFILE.write_bytes(b"\xef\xbb\xbf" + LOCKFILE.read_bytes().replace(b"\n", b"\r\n"))
    assert cli("resolve JUNK_LABEL=SSN").code == 0
    assert b"\r" not in LOCKFILE.read_bytes()


def test_a_comment_after_a_block_scalars_header_survives(cli):
    LOCKFILE.write_text("version: 1\naccepted:\n  - label: URL\n    reason: >  # ask legal\n      not # this\n")
    cli("analyze", write_pairs("m.csv", {("NAME", "NAME"): 3, ("O", "URL"): 1}))
    LOCKFILE.write_text(LOCKFILE.read_text().replace("counts: |", "counts: |  # from May", 1))
    cli("resolve --undo URL")
    text = LOCKFILE.read_text()
    assert (text.count("# ask legal"), text.count("# from May"), text.count("# this")) == (1, 1, 0)


def test_a_tagged_null_is_nothing(cli):
    cli("analyze", write_pairs("m.csv", {("NAME", "NAME"): 3}))
    LOCKFILE.write_text(LOCKFILE.read_text().replace("scheme: null", 'scheme: !!null "null"'))
    assert cli("analyze m.csv --locked").code == 0


def test_decisions_for_a_model_that_is_not_there_get_a_remark(cli):
    LOCKFILE.write_text("version: 1\nmodel_overrides:\n  typo: {URL: null}\n  m: {NAME: NAME}\n")
    remarks = cli("analyze", write_pairs("m.csv", {("NAME", "NAME"): 3})).err
    assert "No model is named typo" in remarks and "No model is named m " not in remarks


@pytest.mark.parametrize("reason", ["fine", "see https://example.org/why"])
def test_a_decision_goes_under_its_own_empty_key_whichever_parser_reads_the_file(cli, reason):
    text = "version: 3\nmodel_overrides:\n  m:\n{}  k: {{}}\naccepted: [{{label: URL, reason: {}}}]\n"
    LOCKFILE.write_text(text.format("", reason))
    cli("analyze", write_pairs("m.csv", {("PERSON", "ZQX"): 1}))
    assert cli("resolve ZQX=PERSON --model m").code == 0
    assert LOCKFILE.read_text().startswith(text.format("    ZQX: PERSON\n", reason))
