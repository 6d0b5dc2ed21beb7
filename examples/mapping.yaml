version: 3

# The decisions that make presidio.csv and spacy.csv comparable. Everything above `locked` is ours to edit.

# Both sides, every model.
overrides:
  MONEY: null  # a price identifies nobody

# The gold only. We have no need of it here.
gold_overrides: {}

# One model's predictions only.
model_overrides:
  spacy:
    FAC: STREET_ADDRESS  # in support tickets, spaCy's "facilities" are streets

# The gold has LOCATION beside STREET_ADDRESS, so places are scored as one entity.
broaden: [LOCATION]

# The gold has no nationalities, so NRP and NORP are dropped for both models alike.
gold_types_only: true

# Except for this one, which we want to count against the model.
accepted:
  - {label: URL, model: presidio, reason: redacting a help link makes a ticket useless}

# Rewritten by the tool.
locked:
  surface:
    depth: 3
    entities:
      - COMPANY
      - DATE
      - EMAIL_ADDRESS
      - FINANCIAL
      - LOCATION
      - NAME
      - PHONE_NUMBER
  depth_from: vote
  taxonomy: "1.0.0"
  gold:
    source: presidio.csv
    digests:
      sentences: {gold: "189568c69a889429"}
    scheme: null
    labels:
      COMPANY: {entity: COMPANY, tier: exact}
      CREDIT_CARD_NUMBER: {entity: CREDIT_CARD, tier: exact, surface: FINANCIAL}
      DATE: {entity: DATE, tier: exact}
      EMAIL: {entity: EMAIL_ADDRESS, tier: exact}
      FULL_NAME: {entity: NAME, tier: exact}
      IBAN: {entity: IBAN, tier: exact, surface: FINANCIAL}
      LOCATION: {entity: LOCATION, tier: exact}
      PHONE: {entity: PHONE_NUMBER, tier: exact}
      STREET_ADDRESS: {entity: STREET_ADDRESS, tier: exact, surface: LOCATION}
    counts: |
      "COMPANY": 16
      "CREDIT_CARD_NUMBER": 12
      "DATE": 25
      "EMAIL": 5
      "FULL_NAME": 23
      "IBAN": 3
      "LOCATION": 10
      "O": 269
      "PHONE": 26
      "STREET_ADDRESS": 21
  models:
    presidio:
      source: presidio.csv
      digests: {form: sentences, predictions: "817a559267114842", gold: "189568c69a889429"}
      scheme: presidio
      labels:
        CREDIT_CARD: {entity: CREDIT_CARD, tier: scheme, surface: FINANCIAL}
        DATE_TIME: {entity: DATE_TIME, tier: scheme, surface: DATE}
        EMAIL_ADDRESS: {entity: EMAIL_ADDRESS, tier: scheme}
        IBAN_CODE: {entity: IBAN, tier: scheme, surface: FINANCIAL}
        LOCATION: {entity: LOCATION, tier: scheme}
        NRP: {entity: DEMOGRAPHIC, tier: scheme, surface: null, covers: [RELIGION, POLITICAL_AFFILIATION]}
        ORGANIZATION: {entity: ORGANIZATION, tier: scheme, surface: COMPANY}
        PERSON: {entity: PERSON, tier: scheme, surface: NAME}
        PHONE_NUMBER: {entity: PHONE_NUMBER, tier: scheme}
        URL: {entity: URL, tier: scheme}
      counts: |
        "CREDIT_CARD": {"CREDIT_CARD_NUMBER": 12}
        "DATE_TIME": {"DATE": 25}
        "EMAIL_ADDRESS": {"EMAIL": 5}
        "IBAN_CODE": {"IBAN": 3}
        "LOCATION": {"FULL_NAME": 2, "LOCATION": 10, "STREET_ADDRESS": 3}
        "NRP": {"O": 1}
        "O": {"O": 265, "STREET_ADDRESS": 15}
        "ORGANIZATION": {"COMPANY": 14, "FULL_NAME": 5, "STREET_ADDRESS": 3}
        "PERSON": {"COMPANY": 2, "FULL_NAME": 16}
        "PHONE_NUMBER": {"PHONE": 26}
        "URL": {"O": 3}
    spacy:
      source: spacy.csv
      digests: {form: sentences, predictions: "71ab73434918d3b2", gold: "189568c69a889429"}
      scheme: ontonotes
      labels:
        CARDINAL: {entity: null, tier: scheme, why: a bare number is not personal data}
        DATE: {entity: DATE, tier: scheme}
        FAC: {entity: STREET_ADDRESS, tier: override, surface: LOCATION, pinned: {entity: FACILITY, tier: scheme}}
        GPE: {entity: GPE, tier: scheme, surface: LOCATION}
        LOC: {entity: NATURAL_FEATURE, tier: scheme, surface: LOCATION}
        MONEY: {entity: null, tier: override, pinned: {entity: MONEY, tier: scheme}}
        NORP: {entity: DEMOGRAPHIC, tier: scheme, surface: null, covers: [RELIGION, POLITICAL_AFFILIATION]}
        ORDINAL: {entity: null, tier: scheme, why: "a rank such as \"first\" is not personal data"}
        ORG: {entity: ORGANIZATION, tier: scheme, surface: COMPANY}
        PERSON: {entity: PERSON, tier: scheme, surface: NAME}
      counts: |
        "CARDINAL": {"IBAN": 1, "O": 4, "PHONE": 5, "STREET_ADDRESS": 5}
        "DATE": {"CREDIT_CARD_NUMBER": 5, "DATE": 25}
        "FAC": {"STREET_ADDRESS": 5}
        "GPE": {"FULL_NAME": 2, "LOCATION": 10}
        "LOC": {"STREET_ADDRESS": 3}
        "MONEY": {"O": 1}
        "NORP": {"O": 1}
        "O": {"CREDIT_CARD_NUMBER": 7, "EMAIL": 3, "IBAN": 2, "O": 262, "PHONE": 21, "STREET_ADDRESS": 5}
        "ORDINAL": {"O": 1}
        "ORG": {"COMPANY": 14, "EMAIL": 2, "FULL_NAME": 5, "STREET_ADDRESS": 3}
        "PERSON": {"COMPANY": 2, "FULL_NAME": 16}
