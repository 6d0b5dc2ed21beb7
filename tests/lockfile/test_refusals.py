from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import REPO, write_pairs

LOCKFILE = Path("mapping.yaml")
BOMB = "a: &a [" + "x, " * 50 + "]\n" + "".join(f"{b}: &{b} [{f'*{a}, ' * 50}]\n" for a, b in ["ab", "bc", "cd", "de"])
KEYS = ", ".join(f"K{number}: SSN" for number in range(1000))
ALIASED_KEYS = f"version: 2\nmodel_overrides:\n  m: &a {{{KEYS}}}\n" + "".join(f"  m{n}: *a\n" for n in range(1000))
ALIASED_TEXT = f"version: 2\nextend: &a {'x' * 30_000}\nbroaden: [{'*a, ' * 1000}]"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("version: 1\noverides: {}", 2, "unknown key `overides`"),
        ("version: 1\noverrides:\n  A: EMAIL_ADRESS", 3, "Did you mean EMAIL_ADDRESS"),
        ("version: 1\noverrides:\n  A: SSN\n  A: PIN", 4, "two targets"),
        ("version: 1\noverrides:\n  3: SSN\n  '3': PIN", 4, "two targets"),
        ("version: 1\noverrides:\n  B-X1: SSN\n  i-x_1: PIN", 4, "two targets"),
        ("version: 1\noverrides: {}\noverrides: {}", 3, "twice"),
        ("version: 1\noverrides: {}\n  A: SSN", 3, "remove the {}"),
        ("version: 1\noverrides: {A:SSN}", 2, "space after the colon"),
        ("version: 1\noverrides:\n  A:SSN", 3, "space after each colon"),
        ("version: 1\noverrides:\n  O: SSN", 3, "no entity"),
        ("version: 1\noverrides:\n\tA: SSN", 3, "Indent with spaces"),
        ("version: 1\noverrides:\n  A: [SSN, PIN]", 3, "single value"),
        ("version: 1\nmodel_overrides:\n  A: SSN", 3, "entries"),
        ("version: 1\n\nbroaden: [CITY]", 3, "Broaden LOCATION"),
        ("version: 2\n\nsplit: [PII]", 3, "always split"),
        ("version: 1\ngold_types_only: maybe", 2, "true or false"),
        ("version: 1\naccepted:\n  - {label: URL}", 3, "no `reason`"),
        ("version: 1\naccepted: [URL]", 2, "a label and a reason"),
        ("version: 1\n<<<<<<< HEAD\nbroaden: []\n=======\n>>>>>>> x", 2, "merge marker"),
        ("version: 4\nnovelty: 1", 1, "Upgrade presidio-map"),
        ("overrides: {}", 1, "version: 3"),
        ("version: 1\n---\nversion: 1", 3, "more than one"),
        ("version: 1\nbroaden: " + "[" * 5000, 2, "100 levels"),
        (BOMB, 3, "50,000 keys and values"),
        (ALIASED_KEYS, 28, "50,000 keys and values"),
        (ALIASED_TEXT, 3, "20 MB"),
        ("version: 1\nlocked: {surface: 3}", 2, "analyze again"),
        ("- a\n- b", 1, "not a lockfile"),
        ("", None, "empty"),
        ("version: 1\n# caf\udce9", 2, "UTF-8"),
    ],
    ids=range(30),
)
def test_a_broken_lockfile_is_refused_with_its_line_and_left_alone(cli, text, line, words):
    data = text.encode(errors="surrogateescape")
    LOCKFILE.write_bytes(data)
    write_pairs("m.csv", {("SSN", "SSN"): 1})
    for command in ("analyze m.csv", "issues", "resolve --auto", "export m.csv -o out.csv"):
        result = cli(command)
        assert (result.code, result.out) == (2, "")
        assert f"mapping.yaml{f', line {line}' if line else ''}: " in result.err and words in result.err
    assert LOCKFILE.read_bytes() == data


def test_an_oversized_lockfile_is_refused(cli):
    LOCKFILE.write_text("version: 1\n" + "#" * 20_000_000)
    assert "20 MB" in cli("issues").err


def test_a_lockfile_cut_within_its_counts_is_refused(cli):
    cli("analyze", write_pairs("m.csv", {("SSN", "SSN"): 1, ("SSN", "URL"): 1}))
    LOCKFILE.write_text("".join(LOCKFILE.read_text().splitlines(keepends=True)[:-1]))
    assert "cut or edited" in cli("issues").err


EXAMPLE = (REPO / "examples/mapping.yaml").read_bytes()
PLACES = st.integers(0, len(EXAMPLE))
JUNK = st.sampled_from(
    [*(bytes([byte]) for byte in b"\n :-[]{}\"'#&*!|>%@,?\t\0\xff09"), b"", b"null", b"\n  ", b"\xc2\x85"]
)


@settings(max_examples=300)
@given(st.lists(st.tuples(PLACES, st.sampled_from([0, 1, 5, 40, 9999]), JUNK), min_size=1, max_size=3))
def test_a_mangled_lockfile_never_crashes(cli, edits):
    data = EXAMPLE
    for start, length, junk in edits:
        data = data[:start] + junk + data[start + length :]
    LOCKFILE.write_bytes(data)
    result = cli("resolve", "NEW=SSN", "--undo", "FAC", "--format", "json")
    assert result.code in (0, 1, 2)
    assert (LOCKFILE.read_bytes() == data) == (result.code == 2)
