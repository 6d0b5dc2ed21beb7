import re

import pycountry
import pytest
from hypothesis import given
from hypothesis import strategies as st

from presidio_map.core.identify.tiers import detect_scheme, identify, nearest
from presidio_map.taxonomy.load import load_taxonomy

TAXONOMY = load_taxonomy()

# For each tier, the entity that it must give to each of these labels.
ANSWERS = {
    "exact": {
        "EMAIL_ADDRESS": "EMAIL, email_address, EMAILADDRESS, E-MAIL",
        "BUILDING_NUMBER": "STREET_NUMBER",
        "NATIONAL_ID": "ID_CARD_NUMBER",
        "CREDIT_CARD": "CC_NUMBER, CREDITCARD",
        "CRYPTO_WALLET": "ETH_ADDRESS",
        "FACILITY": "FAC",
        "AUTHENTICATION": "secret",
        "LAST_NAME": "L_NAME",
        "TRAVEL_TICKET": "E-TICKET",
        "IMMIGRATION_ID": "I-94",
    },
    "country": {
        "PASSPORT": "GERMANY_PASSPORT_NUMBER, German passport, PASSPORT_SOUTH_KOREA, CÔTE_D'IVOIRE_PASSPORT",
        "TAX_ID": "TaxNumberBrazilian, BRAZIL_CPF_NUMBER, CPF_NO_BRAZIL",
        "NATIONAL_ID": "INDIA_AADHAAR_NUMBER, FRANCE_CNI, Polish PESEL number",
        "IMMIGRATION_ID": "SPAIN_NIE_NUMBER",
    },
    "country_fallback": {
        "CITY": "MY_CITY",
        "PASSPORT": "DEU_PASSPORT, PASSPORT_DE, IS_PASSPORT",
        "RELIGION": "UK_RELIGION",
        "NATIONAL_ID": "NIGERIA_XYZ_NUMBER",
    },
    "words": {
        "PHONE_NUMBER": "patient_home_phone, PHI_PHONE, custMobileNo2, telephone_numbers, 携帯電話番号, cep_telefonu",
        "PERSON": "private_person, contact_person, hospital_staff, vehicle_driver, birth_mother, user_spouse",
        "NAME": "NOME, account_holder_name, company_contact_name, Name des Patienten, 客户姓名, Müşteri Adı",
        "FIRST_NAME": "user_name_first, person.name.first, CONTACT_FIRST, {{first_name}}",
        "PROVIDER": "referring_doctor_name",
        "COMPANY": "customer_company_name, company_full_name, Firmenname, nom de l'entreprise",
        "ADDRESS": "住所, Fatura Adresi, Rechnungsadresse, dirección de facturación, city_state_zip, 배송지 주소",
        "CITY": "address/city, Stadt der Firma, BANKMUNICIP",
        "BIRTH_DATE": "dt_of_birth, Geburtsdatum, date de naissance, data_urodzenia, DOĞUM_TARİHİ, 出生日期",
        "DATE": "passport_issue_date",
        "CONTACT": "phone_fax, customer_contact",
        "STATE": "drivers_license_state",
        "SSN": "U.S. Social Security Number (SSN), numéro de sécurité sociale, ssn_spouse",
        "PASSPORT": "Pass-Nr., pii.documents.passport",
        "DRIVER_LICENSE": "Führerscheinnummer, FUEHRERSCHEIN_NR",
        "NATIONAL_ID": "ESDNI, SENationalIDV2, T.C. Kimlik No, 주민등록번호",
        "HEALTH_INSURANCE_ID": "UK_NATIONAL_HEALTH_SERVICE_NUMBER, health_card_number",
        "CUSTOMER_ID": "loyalty_card_number",
        "CARD_EXPIRY": "cardExpMonth",
        "PASSWORD": "database_password, acme_password",
        "ALLERGY": "drug_allergy",
        "IBAN": "owner_iban",
        "VEHICLE_DESCRIPTION": "marque du véhicule, 车辆品牌",
        "GENDER": "gndr_cd",
        "POSTAL_CODE": "pstl_cd",
        "API_KEY": "Microsoft Acme Maps Key",
        "CONNECTION_STRING": "database_url, mongodb_uri",
        "DISABILITY": "disability_certificate, disabil",
        "HEALTH_CONDITION": "cause of injury, reason for sick leave, smoking habits",
        "GENERIC_ID": "ID, IDNUM, unique_id, other identifying number",
        "LICENSE_NUMBER": "professional certificate, licencia profesional",
        "IMMIGRATION_ID": "work permit no, permiso de trabajo",
        "LAST_NAME": "user_name_last, nama keluarga",
        "WORK_HISTORY": "career history, job_history",
        "EMPLOYMENT_STATUS": "work_status, employment situation",
        "MEDICAL_RECORD_NUMBER": "chart_no, chart_nbr, patient_uuid",
        "JOB_TITLE": "occptn, what they do for a living, nghề nghiệp, ds_cargo",
        "NATIONALITY": "الجنسية, สัญชาติ, राष्ट्रीयता, אזרחות",
        "TAX_ID": "AL_NIPT, US_TIN_NO",
    },
    "fuzzy": {
        "EMAIL_ADDRESS": "EMAIL_ADRESS, EMAILADRESS, EMIAL_ADDRESS",
        "PHONE_NUMBER": "PHONE_NUMBR, patient_phnoe",
        "BIRTH_DATE": "BRITH_DATE",
        "FIRST_NAME": "FRIST_NAME",
        "RELIGION": "RELIGON",
        "PASSPORT": "GERMANY_PASPORT_NUMBER",
    },
}
UNRESOLVED = {
    "nonsense": "MY_CUSTOM_LABEL, JUNK_LABEL, NO_LABEL, BY_WHOM, MISC, EVENT, OTHER",
    "class ids and tags": "LABEL_3, 3, 007, B-O, I-O, B",
    "other words, one letter off": "PAGE, CONTRACT, CONTRCT, LAYER_NAME, TRANSLATION, FAME, USAGE, MANDATE",
    "real words that are close to a known one": "NOTHING, COMPLETION, WRITE, STREAM, SPINACH, MOMENT",
    "English words that are personal data elsewhere": "DIR, home_dir, RUN, run_code, EMBARGO",
    "what a person pays or books, with the person last": "payment_recipient, travel_consultant",
    "an organisation after what it gave": "salary_bank, surgery_hospital, degree_school",
    "a fact that is not the kind": "credit_card_status, vehicle_history, family_note, social_score",
    "a count or a phone": "guardian_number",
    "things": "PRODUCT_NAME, FILE_NAME, ORDER_STATUS, PAGE_NUMBER, column_name, memory_address, tls_fingerprint",
    "the state of a thing": "ORDER_STATE, payment_state",
    "facts about a field": "email_count, email_verified, is_email, phone_type, password_policy, number_of_emails",
    "things in other languages": "Produktname, numéro de commande, nombre_producto, dosya_adi, 订单号, 商品名, 파일명",
    "a country and no id": "TURKEY_RECIPE, JERSEY_NUMBER, GERMANY_ORDER_NUMBER, CAN_ADDRESS, VM_NAME, PERSON_ID",
    "two meanings": "firma, PAN, party, IMAGE, TRAIN, OPERATION, username_ssn, Política de privacidad",
    "when something clinical happened": "TIME_SINCE_SURGERY, TIME_TO_DX_NAME, date_diagnosed, age at diagnosis",
    "a view on anything": "Opinion, view, Meinung",
    "the id of a thing": "order_id, parent_id, billing_id, uuid",
    "real words that begin a known one": "research, water, spirit, governor",
    "hostile": "[/bold], <b>x</b>, a'b; c, =1+1, ___",
}


@pytest.mark.parametrize(
    ("tier", "entity", "label"),
    [
        (tier, entity, label)
        for tier, answers in ANSWERS.items()
        for entity, labels in answers.items()
        for label in labels.split(", ")
    ],
)
def test_the_first_tier_that_knows_a_label_answers(tier, entity, label):
    found = identify(label, TAXONOMY)
    assert (found.entity, found.tier) == (entity, tier)
    assert bool(found.reason) == found.tier.is_guess


@pytest.mark.parametrize("label", [label for labels in UNRESOLVED.values() for label in labels.split(", ")])
def test_what_is_not_surely_personal_data_stays_unresolved(label):
    found = identify(label, TAXONOMY)
    assert (found.entity, found.tier) == (None, "unresolved")


def test_every_iso_country_is_known_by_name_and_code():
    for country in pycountry.countries:
        name = re.sub(r"\W+", "_", country.name).strip("_")
        for label in (f"{name}_PASSPORT", f"PASSPORT_{name}", f"{country.alpha_2}_SSN", f"{country.alpha_3}_SSN"):
            assert identify(label, TAXONOMY).entity == ("SSN" if label.endswith("SSN") else "PASSPORT"), label


def test_no_guess_gives_a_special_category_an_ordinary_entity():
    special = [name.label for name in TAXONOMY.names.values() if TAXONOMY.entities[name.entity].article9]
    forms = ["patient_{}", "{}_name", "{}_id", "{}_date", "{}_age", "DE_{}", "FRANCE_{}_NUMBER", "user.{}.email"]
    special.remove("PRESCRIPTION")  # its number is administrative
    found = {form.format(label): identify(form.format(label), TAXONOMY) for label in special for form in forms}
    ordinary = {label for label, pin in found.items() if pin.entity and not TAXONOMY.entities[pin.entity].article9}
    assert ordinary == set()


@pytest.mark.parametrize("label", ["staff_name", "patient_name", "org_legal_name", "agency", "机构名称"])
def test_no_guess_gives_a_general_label_a_refinement(label):
    assert identify(label, TAXONOMY).entity in ("NAME", "ORGANIZATION")


@pytest.mark.parametrize(
    ("labels", "entity"),
    [
        ("passport_holder, holder of passport, Kontoinhaber, titulaire du compte", "NAME"),
        ("owner_passport, passport of owner, Reisepass des Inhabers", "PASSPORT"),
        ("Anschrift des Arbeitgebers, address of employer", "ADDRESS"),
    ],
)
def test_the_head_of_a_label_decides_between_an_owner_and_what_is_owned(labels, entity):
    assert {identify(label, TAXONOMY).entity for label in labels.split(", ")} == {entity}


def test_a_higher_threshold_mends_less():
    assert identify("EMAIL_ADRESS", TAXONOMY, threshold=0.9).entity == "EMAIL_ADDRESS"
    assert identify("EMAIL_ADRESS", TAXONOMY, threshold=0.95).entity is None
    assert [identify("NMAE", TAXONOMY, threshold=least).entity for least in (0.8, 0.7)] == [None, "NAME"]


def test_a_label_outside_the_scheme_falls_through_to_the_next_tiers():
    assert [identify("EMAIL", TAXONOMY, scheme).tier for scheme in ("conll", "none")] == ["exact", "exact"]


@given(st.text(max_size=300) | st.lists(st.sampled_from(sorted(TAXONOMY.names)), max_size=6).map("_".join))
def test_any_text_gets_an_entity_of_the_taxonomy_or_none(label):
    assert {identify(label, TAXONOMY).entity, *nearest(label, TAXONOMY)} <= {None, *TAXONOMY.entities}


@pytest.mark.parametrize(
    ("labels", "scheme"),
    [
        ("PER ORG LOC MISC", "conll"),
        ("NORP FAC CARDINAL GPE own", "ontonotes"),
        ("NORP FAC CARDINAL own", None),  # under 80%
        ("NORP FAC norp", None),  # under three
        ("PERSON ORG LOC", None),  # OntoNotes and TAB read LOC differently
        ("PERSON ORG LOC DATE", None),  # any tagger's labels, whose LOC is any place
        ("PERSON ORG LOC DATE TIME MONEY PERCENT", None),
        ("PERSON ORG LOC DATE GPE", "ontonotes"),
        ("PERSON ORG DATE PRODUCT", "ontonotes"),
        ("private_person private_url secret", "openai"),
        ("email phone url", None),  # anyone's labels
        ("PERSON ADDRESS EMAIL PHONE", None),
        ("NAME EMAIL PHONE ID", None),
        ("email phone url twitter", "scrubadub"),
        ("PERSON LOCATION US_SSN US_PASSPORT", "presidio"),  # Tonic Textual has these too
        ("PERSON US_SSN NAME_GIVEN", "tonic-textual"),
        ("", None),
    ],
)
def test_a_scheme_is_detected_only_on_enough_and_unambiguous_evidence(labels, scheme):
    assert detect_scheme(labels.split(), TAXONOMY) == scheme


@pytest.mark.parametrize("scheme", TAXONOMY.schemes)
def test_each_scheme_is_detected_from_its_own_labels(scheme):
    assert detect_scheme([row.label for row in TAXONOMY.crosswalk(scheme).rows], TAXONOMY) == scheme
