from pathlib import Path

import pytest

from presidio_map._util.yaml import nodes as yaml_nodes
from presidio_map.core.identify.tiers import detect_scheme, identify
from presidio_map.errors import InputError
from presidio_map.taxonomy.load import load_taxonomy
from presidio_map.taxonomy.words import read_lexicon

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "our-entities.yaml"
SHARED_FILES = ("grammar", "countries", "hints")


@pytest.fixture
def extend(tmp_path):
    def load(*texts):
        paths = [tmp_path / f"team{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return load_taxonomy(paths)

    return load


def test_own_entities_and_aliases_work_in_every_tier():
    taxonomy = load_taxonomy([EXAMPLE])
    labels = ["cubby", "FRANCE_LOCKER", "staff_locker_no", "LOCKER_NUMBR"]
    found = [identify(label, taxonomy) for label in labels]
    assert {identity.entity for identity in found} == {"LOCKER_NUMBER"}
    assert [identity.tier for identity in found] == ["exact", "country", "words", "fuzzy"]
    assert taxonomy.find("crew code").name == "EMPLOYEE_ID"
    assert load_taxonomy().find("cubby") is None


def test_an_own_entity_takes_its_place_in_tree_order():
    names = list(load_taxonomy([EXAMPLE]).entities)
    assert names[names.index("LOCKER_NUMBER") + 1] == "NETWORK_IDENTIFIER"


def test_an_own_scheme_is_detected_and_applied():
    taxonomy = load_taxonomy([EXAMPLE, EXAMPLE])
    assert detect_scheme(["N1", "N2", "SHIFT"], taxonomy) == "our-hr"
    assert identify("lkr", taxonomy, "our-hr").entity == "LOCKER_NUMBER"
    assert identify("SHIFT", taxonomy, "our-hr").reason == "a shift pattern is not personal data"


def test_an_own_entity_inherits_marks_and_cannot_shed_article_9(extend):
    taxonomy = extend("entities:\n  SECT: {parent: faith, description: A sect., article9: false}\n")
    assert taxonomy.entities["SECT"].article9 == taxonomy.entities["RELIGION"].article9
    assert taxonomy.entities["SECT"].needs_evidence


def test_an_own_alias_may_cover_special_categories(extend):
    taxonomy = extend("aliases: {DEMOGRAPHIC: [GROUP]}\ncovers: {GROUP: [race]}\n")
    assert identify("group", taxonomy).covers == ("ETHNICITY",)


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("entities: {GENERIC_ID: {parent: GOVERNMENT_ID, description: Any id.}}", "GENERIC_ID"),
        ("aliases: {EMPLOYEE_ID: [generic-id]}", "EMPLOYEE_ID"),
        ("entities: {X1: {parent: PII, description: X., aliases: [GENERIC_ID, GENERAL_IDENTIFIER]}}", "X1"),
    ],
)
def test_a_file_that_is_older_than_a_built_in_entity_keeps_the_name(extend, text, entity):
    taxonomy = extend(text)
    assert taxonomy.find("GENERIC_ID").name == entity
    assert "GENERAL_IDENTIFIER" not in taxonomy.entities[entity].path
    assert taxonomy.general_identifier is None
    assert identify("patient_home_phone", taxonomy).entity == "PHONE_NUMBER"


def test_a_file_may_take_the_name_of_the_newer_branch_alone(extend):
    taxonomy = extend("aliases: {GOVERNMENT_ID: [GENERAL_IDENTIFIER]}")
    assert taxonomy.general_identifier.path == ("PII", "GENERIC_ID")
    assert identify("unique_id", taxonomy).entity == "GENERIC_ID"


def test_an_own_scheme_replaces_a_newer_built_in_one(extend):
    taxonomy = extend("scheme: Scrubadub\nlabels: {twitter: USERNAME}")
    assert identify("twitter", taxonomy, "scrubadub").entity == "USERNAME"
    assert "scrubadub" not in taxonomy.schemes


def test_an_own_scheme_needs_no_distinctive_label(extend):
    taxonomy = extend("scheme: crm\nlabels: {TITLE: JOB_TITLE, NAME: NAME, HOMEPAGE: URL}")
    assert detect_scheme(["TITLE", "NAME", "HOMEPAGE"], taxonomy) == "crm"


def test_a_file_may_relate_entities_and_widen_a_label(extend):
    taxonomy = extend("stand_for: {FAX: [phone]}", "scheme: crm\nlabels: {WEB: URL}\nalso: {WEB: [ip]}")
    assert taxonomy.stand_ins("PHONE_NUMBER", taxonomy.version) == ("FAX",)
    assert identify("WEB", taxonomy, "crm").also == ("IP_ADDRESS",)


def test_a_file_carries_span_shapes_for_the_reader(extend):
    taxonomy = extend("aliases: {URL: [PORTAL]}", "record: {text: [body]}\nshapes: {tool: {label: kind}}")
    [form] = taxonomy.span_forms
    assert {key: node.line for key, node in form.items()} == {"record": 1, "shapes": 2}


def test_labels_that_yaml_would_retype_stay_as_typed(extend):
    taxonomy = extend("\ufeffscheme: ids\r\nlabels: {NO: NAME, 007: CITY}\r\n", "# nothing yet\n")
    assert [identify(label, taxonomy, "ids").entity for label in ("NO", "007")] == ["NAME", "CITY"]


def test_a_clash_names_both_claimants_with_their_files_and_lines(extend):
    with pytest.raises(InputError) as caught:
        extend("aliases:\n  CITY: [spot]\n", "\naliases:\n  URL:\n    - S-P-O-T\n")
    assert (Path(caught.value.file).name, caught.value.line) == ("team1.yaml", 4)
    assert all(part in caught.value.cause for part in ("URL", "CITY", "team0.yaml, line 2"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("aliases: {URL: [e-mail]}", r"claimed by URL here, .* by EMAIL_ADDRESS in taxonomy/aliases.yaml, line \d+"),
        ("aliases: {NOWHERE: [x]}", "no entity `NOWHERE`"),
        ("aliases: {URL: [O]}", "means that there is no entity"),
        ("aliases: {URL: ['']}", "label is empty"),
        ("entities: {CITY: {parent: PII, description: Again.}}", r"CITY is defined here, .* taxonomy/entities.yaml"),
        ("entities: {MRN: {parent: PHI, description: An alias.}}", "by MEDICAL_RECORD_NUMBER"),
        ("entities: {customer: {parent: PII, description: Lower case.}}", "Use capitals"),
        ("entities: {X1: {parent: X1, description: A loop.}}", "no entity `X1`"),
        ("entities: {X1: {parent: PII}}", "no `description`"),
        ("entities: {X1: {description: An orphan.}}", "no `parent`"),
        ("entites: {}", "unknown key `entites`"),
        ("scheme: crm\nlabels: {a-b: CITY, A_B: URL}", "claimed by URL here, .* by CITY"),
        ("scheme: crm\nlabels: {A: CITY}\nunmapped: {a: noise}", "claimed by unmapped here"),
        ("scheme: crm\nlabels: {A: NOWHERE}", "no entity `NOWHERE`"),
        ("scheme: crm\nlabels: {A: null}", "under `unmapped`"),
        ("scheme: crm\nunmapped: {A: }", "no reason"),
        ("scheme: crm\ncovers: {A: [RELIGION]}", "has no entity"),
        ("scheme: crm\nlabels: {A: CITY}\ndetect_with: {A: [B]}", "`B`, which the scheme lacks"),
        ("scheme: crm\nunmapped: {A: noise}\nalso: {A: [URL]}", "has no entity"),
        ("scheme: crm\nlabels: {A: CITY}\nprefer: [B]", "`B`, which the scheme lacks"),
        ("stand_for: {GPE: [NOWHERE]}", "no entity `NOWHERE`"),
        ("scheme: CoNLL", "taxonomy/schemes/conll.yaml"),
        ("scheme: none", "can't be named"),
        ("labels: {A: CITY}", "Add `scheme: NAME`"),
        ("- a list", "key: value"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(extend, text, message):
    with pytest.raises(InputError, match=rf"team0.yaml, line \d: .*{message}"):
        extend(text)


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: can't be read"):
        load_taxonomy([tmp_path / "gone.yaml"])


@pytest.mark.parametrize(
    ("words", "message"),
    [("{CITY: urbo, URL: ligilo Urbo}", "`urbo` is claimed by URL here, and by CITY"), ("{town: urbo}", "neither")],
)
def test_a_word_list_is_checked_like_the_aliases(words, message):
    texts = {stem: (ROOT / f"taxonomy/words/{stem}.yaml").read_text("utf-8") for stem in SHARED_FILES}
    files = {stem: yaml_nodes.parse(text, stem) for stem, text in {**texts, "eo": f"words: {words}"}.items()}
    with pytest.raises(InputError, match=message):
        read_lexicon(files, load_taxonomy().entities, load_taxonomy().names)
