import html
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from render.report.pages import TEXT_WORDS, section, span, text_of, write_lines, write_spans
from support import REPO, SHARED, needs_shared, write_pairs

from presidio_map import CanonicalMapper
from presidio_map.scoring import figure_table
from presidio_map.scoring.figure_table import Better, Figure, FigureGroup
from presidio_map.scoring.results import ModelScores

SETTLED = {("EMAIL_ADDRESS", "EMAIL"): 6, ("EMAIL_ADDRESS", "O"): 2, ("SSN", "O"): 2, ("O", "O"): 5}
BLOCKED = SETTLED | {("SSN", "XQZ"): 1}
LOCKFILE = Path("mapping.yaml")


def commands(page):
    return [html.unescape(line) for line in re.findall('<span class="command"><code>(.*?)</code>', page)]


def report_of(cli, *runs):
    cli("analyze", *(write_pairs(f"m{number}.csv", pairs) for number, pairs in enumerate(runs, 1)))
    return cli("report -o -")


@pytest.fixture
def tuned(cli):
    write_spans()
    cli("tune names.jsonl digits.jsonl --gold gold.jsonl --save both")
    return cli("report -o -").out


# The answer and the scorecard


def test_the_page_opens_with_the_answer_that_score_gives(cli):
    page = report_of(cli, SETTLED).out
    assert section(page, "answer").startswith(" ".join(cli("score --redaction --format json").json["answer"]))
    assert re.search(r'</h1>\s*<section id="answer"', page)
    assert "it never hides SSN" in section(page, "answer")
    assert "m1 6 0 4 0.600 10 6 0.600" in section(page, "redaction")
    assert re.search("SSN A social security .*? 0.000 0 of 2", section(page, "redaction"))


def test_open_decisions_hold_up_the_leaderboard_and_not_the_scorecard(cli):
    result = report_of(cli, BLOCKED)
    assert result.code == 1
    assert "m1 finds leaves 4 of 11 pieces of personal data exposed" in section(result.out, "answer")
    assert "wait for 1 open decision" in section(result.out, "answer")
    assert [section(result.out, name) for name in ("scores", "entities", "confusion")] == [None] * 3
    assert cli("report -o a.html --fail-on never").code == 0
    assert Path("a.html").read_text(encoding="utf-8") == result.out


def test_a_file_that_is_gone_is_named_and_its_stored_scores_are_called_so(cli):
    assert "from the last analysis" not in report_of(cli, SETTLED, SETTLED).out
    Path("m2.csv").unlink()
    result = cli("report", "-m", LOCKFILE.absolute(), "-o", "-")
    assert result.code == 0
    assert "The scorecard leaves out m2: m2.csv was not found." in section(result.out, "redaction")
    assert "This answer leaves out m2" in section(result.out, "answer")
    assert "m2 1.000 0.600 0.750" in section(result.out, "scores")
    for name in ("answer", "scores"):
        assert "figures for m2 are from the last analysis" in section(result.out, name)
    assert str(Path.cwd()) not in result.out


@pytest.mark.parametrize(
    ("harm", "why"),
    [
        (lambda: Path("m2.csv").write_text("no,labels\nat,all\n"), "m2.csv can't be read"),
        (lambda: write_pairs("m2.csv", BLOCKED), "m2.csv has changed since it was analysed"),
    ],
)
def test_a_file_that_has_changed_gets_no_score_from_its_old_counts(cli, harm, why):
    report_of(cli, SETTLED, {("EMAIL_ADDRESS", "EMAIL"): 8, ("SSN", "SSN"): 2, ("O", "O"): 5})
    harm()
    result = cli("report", "-m", LOCKFILE.absolute(), "-o", "-")
    assert f"The page has no scores for m2: {why}." in result.err
    for page in (result.out, CanonicalMapper.load().render_html()):
        assert f"This page has no scores for m2: {why}." in section(page, "redaction")
        assert "This answer leaves out m2" in section(page, "answer")
        assert "m2 is best" not in page
        assert [name for name in ("scores", "entities", "confusion") if "m2" in section(page, name)] == []
    assert str(Path.cwd()) not in result.out


def test_if_every_file_has_changed_there_is_no_answer(cli):
    Path("c.csv").write_text("annotation,prediction,count\nSSN,SSN,3\nO,O,9\n")
    cli("analyze c.csv --count-column count")
    Path("c.csv").write_text("annotation,prediction,count\nSSN,O,3\nO,O,9\n")
    page = cli("report -o -").out
    assert section(page, "answer").startswith("There is no answer, because the results are no longer")
    assert section(page, "scores") is None


def test_from_the_lockfile_alone_the_answer_goes_by_tokens_and_says_so(cli):
    report_of(cli, SETTLED)
    unread = cli("report --no-scorecard -o -").out
    assert unread == CanonicalMapper.load().render_html(scorecard=False)
    assert "asked not to read them" in section(unread, "redaction")
    assert "figures for m1 are from the last analysis" in section(unread, "answer")
    Path("m1.csv").unlink()
    page = cli("report -o -").out
    assert section(page, "answer").startswith(" ".join(cli("score --format json").json["answer"]))
    assert "There is no scorecard" in section(page, "redaction")


def test_a_table_of_counts_has_no_scorecard(cli):
    Path("c.csv").write_text("annotation,prediction,count\nSSN,SSN,3\nO,O,9\n")
    cli("analyze c.csv --count-column count")
    assert "c: its results hold counts alone" in section(cli("report -o -").out, "redaction")


def test_nor_has_a_table_without_tokens(cli):
    Path("c.csv").write_text("annotation,prediction\nSSN,SSN\nO,O\n")
    cli("analyze c.csv")
    result = cli("report -o -")
    assert result.code == 0
    assert "no column of tokens" in section(result.out, "redaction")


def test_an_identifier_type_that_quotes_the_text_is_not_shown(cli):
    records = []
    for word in TEXT_WORDS:
        spans = [span((0, len(word)), "PERSON", identifier_type=word)]
        records.append({"text": f"{word} rang", "spans": spans, "predicted": []})
    cli("analyze", write_lines("m.jsonl", records))
    page = cli("report -o -").out
    assert "The gold has 5 spans to hide" in section(page, "redaction")
    assert [word for word in TEXT_WORDS if word in page] == []


def test_an_identifier_type_that_is_no_known_word_is_not_shown(cli):
    kinds = ("direct", "oda.brandt@example.org")
    spans = [[span((0, 3), "PERSON", identifier_type=kind)] for kind in kinds]
    cli("analyze", write_lines("m.jsonl", [{"text": "Ann rang", "spans": gold, "predicted": []} for gold in spans]))
    page = cli("report -o -").out
    assert "direct 0.000 0 of 1" in section(page, "redaction")
    assert "brandt" not in page


def test_mix_ups_and_what_leaks_count_the_same_spans_as_exposed(cli):
    gold = [span((0, 8), "PERSON")]
    masks = [[span((3, 8), "PERSON")]] * 3 + [[]]
    records = [{"text": f"Mr Novak rang {n} times", "spans": gold, "predicted": found} for n, found in enumerate(masks)]
    cli("analyze", write_lines("m.jsonl", records))
    page = cli("report -o -").out
    assert "0.750 3 of 4" in section(page, "redaction")
    assert re.findall('title="(PERSON(?: as not marked)?: [^"]*)', page) == [
        "PERSON as not marked: 5 tokens",
        "PERSON: 1 span exposed",
    ]
    assert "“Mr” before a masked name" in section(page, "redaction")
    assert "“Mr” before a masked name" in section(page, "confusion")


def test_clean_documents_are_the_golds_and_are_named_only_if_it_has_some(cli):
    name = [span((0, 3), "PERSON")]
    records = [{"text": "Ann rang", "spans": name, "predicted": []}]
    cli("analyze", write_lines("m.jsonl", records))
    assert "clean" not in section(cli("report -o -").out, "redaction")
    records += [{"text": "Tea time", "spans": [], "predicted": name}, {"text": "Hello", "spans": [], "predicted": []}]
    LOCKFILE.unlink()
    cli("analyze", write_lines("m.jsonl", records))
    leaks = section(cli("report -o -").out, "redaction")
    assert (
        "A clean document is one in which the gold has nothing to hide, so it can't leak: that is 2 of the 3" in leaks
    )
    assert leaks.endswith("m 1 of 1 1 of 2")


def test_models_on_different_gold_are_not_ranked(cli):
    page = report_of(cli, SETTLED, SETTLED | {("SSN", "O"): 9}).out
    assert "can't be ranked" in section(page, "answer")
    assert "no scorecard of what would stay readable, because the gold of m2 differs" in section(page, "redaction")
    assert "This is no ranking" in section(page, "scores")
    assert " 1 m1" not in section(page, "scores")


def test_no_page_holds_token_text(cli, tuned):
    assert [word for word in TEXT_WORDS if word in tuned] == []
    LOCKFILE.unlink()
    assert "secret" not in report_of(cli, BLOCKED).out


@pytest.mark.parametrize("flags", ["", "--no-scorecard"])
def test_no_term_comes_before_its_explanation(cli, tuned, flags):
    page = cli(f"report {flags} -o -").out
    body = re.sub("<nav.*?</nav>", "", page[page.index("<main") : page.index("<script>")], flags=re.S)
    explanations = list(re.finditer("<(?:dfn|dt class=[^>]*)>(.*?)</", body))
    terms = [found[1] for found in explanations]
    assert {"gold", "token", "span", "entity", "surface", "crosswalk", "lockfile", "F1", "recall"} <= set(terms)
    # The answer says what these two measure, and what a setup runs. The others are parts of terms, or plain words.
    exempt = {"F1", "char F2", "recall", "precision", "hidden", "masks", "values", "not marked"}
    exempt |= {"right entity", "wrong entity", "setup", "fitted"}
    for found in explanations:
        before = text_of(body[: found.start()])
        if found[1] not in exempt and found.start() == explanations[terms.index(found[1])].start():
            assert not re.search(rf"\b{found[1]}\b", before), found[1]
    first_figure = re.search(r".{9}\bF[12]\b", text_of(body).replace("char ", ""))
    assert re.fullmatch(r".*of 1 \(F[12]", first_figure[0])


# Setups, thresholds and times


def test_a_setup_is_one_more_model_with_its_fair_figures(cli, tuned):
    held_out = cli("tune --format json").json["held_out"]
    answer = section(tuned, "answer")
    assert answer.startswith("The one to deploy is the setup both, which runs digits and names.")
    assert "that lead is more than chance" not in answer
    assert (
        f"On the 6 held-out documents, which it was not fitted on, the setup both scores {held_out['char_f2']:.3f}"
        in answer
    )
    assert "is scored on the 6 documents that it was fitted on" in answer
    assert "Of the 24 in the gold, both fully hides 24." in answer
    assert "1 both setup 1.000" in section(tuned, "scores")
    assert "digits PHONE_NUMBER ≥ 0.9" in section(tuned, "setups")
    assert "DIRECT 1.000 24 of 24 0.500 12 of 24 0.500 12 of 24" in section(tuned, "redaction")


def test_the_curve_has_each_threshold_and_each_setup(tuned):
    thresholds = section(tuned, "thresholds")
    assert "digits, with no threshold: char recall 0.295, char precision 0.650" in thresholds
    assert "digits, at 0.9 or more: char recall 0.295, char precision 1.000" in thresholds
    assert "both: char recall 1.000, char precision 1.000" in thresholds
    assert "names has no threshold to move" in thresholds
    assert "digits has its best char F2, 0.344, at ≥0.9" in thresholds
    assert re.findall("<b>([0-9.]+)</b>", tuned[tuned.index('id="thresholds"') : tuned.index('id="setups"')]) == [
        "0.344"
    ]


def test_times_are_shown_and_a_setups_are_added_up(tuned):
    assert "both setup 0.75 0.75 98.7 names 0.5 0.5 148" in section(tuned, "speed")


def test_a_setup_without_its_results_is_named(cli, tuned):
    Path("digits.jsonl").unlink()
    assert "the setup both: it needs the results of digits" in section(cli("report -o -").out, "redaction")


# The scores that depend on the mapping


def test_a_settled_page_has_the_scores(cli):
    result = report_of(cli, SETTLED)
    assert (result.code, section(result.out, "issues")) == (0, None)
    assert "1 m1 1.000 0.600 0.750 0.429 0.750 0.750" in section(result.out, "scores")
    assert "m1 0.600 1.000 0 1 of 2 0" in section(result.out, "scores")
    assert "0.857 P=1.00 R=0.75 SSN 2 annotated tokens never predicted" in section(result.out, "entities")
    assert "EMAIL → EMAIL_ADDRESS: 6 tokens" in section(result.out, "flow")


def test_the_heat_map_leaves_as_much_unmarked_as_detection_recall_does(cli):
    report_of(cli, SETTLED | {("EMAIL_ADDRESS", "MONEY"): 10, ("O", "MONEY"): 48})
    cli("resolve --auto")
    page = cli("report -o -").out
    assert "m1 0.800 0.250" in section(page, "scores")
    assert "m1 30% 6 tokens 0% 0 tokens 50% 10 tokens 20% 4 tokens" in section(page, "scores")
    assert re.findall('title="(\\w+) as not marked: (\\d+)', page) == [("EMAIL_ADDRESS", "2"), ("SSN", "2")]
    assert "so the automatic decision gold_types_only drops it" in section(page, "labels")


def test_a_new_figure_shows_with_no_edit_here(cli, monkeypatch):
    report_of(cli, SETTLED)
    figure = Figure("luck", "luck", "how lucky it was", FigureGroup.MODEL, Better.MORE, lambda sums: 77)
    monkeypatch.setattr(
        "presidio_map.render.report.tables.figures_of",
        lambda *groups: [*figure_table.figures_of(*groups), *[figure] * (figure.group in groups)],
    )
    monkeypatch.setitem(figure_table.FIGURES, "luck", figure)
    monkeypatch.setattr(ModelScores, "luck", 77, raising=False)
    scores = section(cli("report -o -").out, "scores")
    assert "luck how lucky it was" in scores
    assert "1 of 2 0 77" in scores


def test_the_sensitivity_names_the_option_that_changes_the_leader(cli):
    ordinary = {("O", "O"): 9}
    report_of(
        cli,
        ordinary | {("SSN", "SSN"): 9, ("SSN", "O"): 1, ("O", "MONEY"): 9, ("O", "O"): 0},
        ordinary | {("SSN", "SSN"): 8, ("SSN", "O"): 2},
    )
    cli("resolve --auto")
    page = cli("report -o -").out
    assert "m2 would lead under this option" in section(page, "sensitivity")
    assert "m1 0.947 0.643 0.947" in section(page, "sensitivity")
    assert "Another reading gives another leader" in section(page, "answer")


def test_a_binary_model_is_set_apart(cli):
    page = report_of(cli, SETTLED, {("EMAIL_ADDRESS", "PII"): 8, ("SSN", "PII"): 2, ("O", "O"): 5}).out
    assert "m2 names no entity - - - - - 1.000" in section(page, "scores")
    assert "m2" not in section(page, "entities")


@pytest.mark.parametrize("pairs", [{("O", "O"): 3}, {("SSN", "O"): 3}, {("PII", "EMAIL"): 3}, {("SSN", "PII"): 3}])
def test_bare_results_make_a_page_too(cli, pairs):
    result = report_of(cli, pairs)
    assert result.code == 0
    assert "m1" in section(result.out, "scores")
    assert cli("report --no-scorecard -o -").code == 0
    cli("resolve --forget m1")
    assert "No results have been analysed yet" in cli("report -o -").out


# Decisions


def test_open_decisions_are_grouped_as_in_the_terminal(cli):
    page = report_of(cli, *[SETTLED | {("O", "MONEY"): 2}] * 2).out
    (decision,) = cli("issues --format json").json["decisions"]
    assert section(page, "issues").count("Should such predictions count against a model? 2 warnings") == 1
    assert "False alarms: m1 -2, m2 -2." in section(page, "issues")
    assert commands(page)[1:-1] == [option["command"] for option in decision["options"]]


def test_reasons_come_from_acceptances_and_comments(cli):
    decisions = section(cli("report", "-m", REPO / "examples/mapping.yaml", "-o", "-").out, "decisions")
    assert "MONEY suppressed the gold and all models a person a price identifies nobody" in decisions
    assert "a person The gold has LOCATION beside" in decisions
    assert "URL its warning is accepted presidio a person redacting a help link" in decisions


def test_an_automatic_decision_has_its_own_reason_and_the_template_gives_none(cli):
    report_of(cli, SETTLED)
    cli("resolve --broaden CONTACT")
    cli("resolve --auto")
    decisions = section(cli("report -o -").out, "decisions")
    assert "CONTACT scored as one entity the gold and all models a person none given" in decisions
    assert "an automatic rule The gold can't say whether a type" in decisions


def test_an_older_lockfile_does_not_credit_its_automatic_decisions_to_a_person(cli):
    report_of(cli, SETTLED)
    LOCKFILE.write_text(LOCKFILE.read_text().replace("automatic: {}\n", "").replace("only: false", "only: true"))
    assert "not recorded none given" in section(cli("report -o -").out, "decisions")


@pytest.mark.parametrize(
    ("above", "reason"),
    [
        ("# NICK: ALIAS", "none given"),
        ("#NICK: null  # nobody has one", "none given"),
        ("# 'my label': first name", "none given"),
        ("# - LOCATION", "none given"),
        ("# spacy:", "none given"),
        ("# broaden: [PERSON, LOCATION]", "none given"),
        ("# nicknames are aliases\n  # NICK: ALIAS", "none given"),
        ("# NICK: ALIAS\n  # these are mail", "these are mail"),
        ("# Note: these are mail,\n  # by and large", "Note: these are mail, by and large"),
        ("# as agreed with legal:", "as agreed with legal:"),
    ],
)
def test_a_commented_out_line_is_no_reason_for_the_next(cli, above, reason):
    report_of(cli, BLOCKED)
    LOCKFILE.write_text(LOCKFILE.read_text().replace("\noverrides: {}", f"\noverrides:\n  {above}\n  XQZ: SSN"))
    assert section(cli("report --no-scorecard -o -").out, "decisions").endswith(f"a person {reason}")


def test_an_item_of_a_list_has_its_own_comment_however_it_is_spelled(cli):
    report_of(cli, SETTLED)
    LOCKFILE.write_text(LOCKFILE.read_text().replace("broaden: []", "broaden:\n  - contact  # all alike to us"))
    assert section(cli("report -o -").out, "decisions").endswith("a person all alike to us")


# Commands


def check_commands(cli, monkeypatch, page, folder):
    """Each option works, in a fresh copy of the folder, after the commands that the page says to run first."""
    first = [line for line in commands(page) if line.startswith("presidio-map analyze")]
    options = [line for line in commands(page) if line.startswith("presidio-map resolve")]
    assert options
    for number, line in enumerate(options):
        monkeypatch.chdir(shutil.copytree(folder, folder.with_name(f"copy{number}")))
        for step in first:
            assert cli(step).code in (0, 1)
        assert cli(line).code == 0, line


def test_commands_work_in_the_lockfiles_folder_for_a_page_made_elsewhere(cli, monkeypatch):
    cli("analyze", write_pairs("work/m1.csv", SETTLED), "-m", "work/our labels.yaml")
    Path("link.yaml").symlink_to("work/our labels.yaml")
    Path("work/-new.csv").write_text(Path(write_pairs("x.csv", BLOCKED)).read_text().replace("prediction", "guess"))
    page = cli("report work/-new.csv --prediction-column guess -m link.yaml -o -").out
    folder = Path("work").absolute()
    monkeypatch.chdir(folder)
    assert cli(commands(page)[-1]).code == 1
    assert Path("report.html").read_text(encoding="utf-8") == page
    first = "presidio-map analyze -m 'our labels.yaml' ./-new.csv --model=-new --prediction-column guess"
    assert commands(page)[0] == first


def test_a_decision_about_a_model_that_the_lockfile_lacks_works_after_its_analysis(cli, monkeypatch):
    cli("analyze", write_pairs("work/m1.csv", SETTLED | {("SSN", "O"): 3}), "-m", "work/our.yaml")
    before = Path("work/our.yaml").read_bytes()
    result = cli("report", write_pairs("work/new.csv", BLOCKED), "-m", "work/our.yaml", "-o", "-")
    assert "mapped in memory" in result.err
    assert Path("work/our.yaml").read_bytes() == before
    check_commands(cli, monkeypatch, result.out, Path("work").absolute())


def test_a_page_from_python_says_to_save_and_then_its_commands_work(cli, monkeypatch):
    mapper = CanonicalMapper().analyze(write_pairs("work/m1.csv", BLOCKED))
    assert "not saved yet" in section(mapper.render_html(), "issues")
    mapper.save("work/our.yaml")
    page = mapper.render_html()
    assert "not saved yet" not in page
    assert page == cli("report -m work/our.yaml -o -").out
    check_commands(cli, monkeypatch, page, Path("work").absolute())


def test_a_piped_lockfile_gives_commands_for_a_saved_one(cli):
    report_of(cli, BLOCKED)
    page = cli("report -m - -o -", stdin=LOCKFILE.read_bytes()).out
    assert "Save it as mapping.yaml first" in section(page, "remake")
    assert commands(page)[-1] == "presidio-map report -o report.html"


def test_a_command_within_a_sentence_names_the_lockfile_too(cli):
    counts = {("URL", "private_url"): 30, ("IP_ADDRESS", "private_url"): 20}
    cli("analyze", write_pairs("m.csv", counts), "--scheme", "openai", "-m", "our.yaml")
    page = cli("report -m our.yaml -o -").out
    assert "presidio-map resolve -m our.yaml --credit private_url" in section(page, "scores")
    assert page == CanonicalMapper.load("our.yaml").render_html()


# Files


@pytest.mark.parametrize("output", ["mapping.yaml", "m1.csv", "absent/a.html"])
def test_a_wrong_output_is_refused_and_nothing_is_lost(cli, output):
    page = report_of(cli, SETTLED).out
    assert cli("report", "-o", output).code == 2
    assert cli("report -o -").out == page


def test_the_golds_file_is_not_overwritten_either(cli, tuned):
    assert cli("report -o gold.jsonl").code == 2
    assert cli("report -o -").out == tuned


def test_with_nothing_analysed_it_says_so(cli):
    LOCKFILE.write_text("version: 1\n")
    result = cli("report -o a.html")
    assert (result.code, "analyze" in result.err, Path("a.html").exists()) == (2, True, False)


@pytest.mark.parametrize("command", ["report -o -", "diff mapping.yaml mapping.yaml", "export --table", "schema"])
def test_the_lockfile_is_enough_and_polars_stays_unloaded(cli, command):
    report_of(cli, SETTLED)
    Path("m1.csv").unlink()
    code = "import sys; from presidio_map.cli.main import run; sys.exit(run(sys.argv[1:]) or 'polars' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, *command.split()], capture_output=True).returncode == 0


@needs_shared
def test_the_court_cases_page_says_that_the_leader_hides_fewer_direct_identifiers(cli):
    tab = SHARED / "corpora" / "tab"
    cli("analyze", tab / "spacy-sm.jsonl", tab / "spacy-lg.jsonl", "--gold", tab / "gold.json")
    page = cli("report -o -").out
    assert "its lead over spacy-sm is within chance" in section(page, "answer")
    assert "Of the 106 in the gold, spacy-lg fully hides 80, but spacy-sm fully hides 88." in section(page, "answer")
    assert "759 spans marked NO_MASK" in section(page, "redaction")


@needs_shared
def test_four_real_models_fit_in_a_megabyte(cli):
    cli("analyze", *sorted((SHARED / "results").glob("*.parquet")))
    cli("resolve --auto")
    assert cli("report -o a.html").code == 0
    assert Path("a.html").stat().st_size < 1_000_000
