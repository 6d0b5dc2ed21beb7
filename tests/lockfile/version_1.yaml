version: 1

# Decisions: yours to edit.
overrides:
  MY_CUSTOM_LABEL: EMAIL_ADDRESS
  JUNK_LABEL: null
  OLD_ID: SSN
  "é: 7": null
gold_overrides:
  TITLE: O
model_overrides:
  spacy: {FAC: ADDRESS}
broaden: [LOCATION]
gold_types_only: false
accepted:
  - {label: URL, model: spacy, reason: stray URLs are false alarms}
extend: []

# Rewritten by the tool.
locked:
  surface:
    depth: 3
    entities:
      - DEMOGRAPHIC
      - EMAIL_ADDRESS
      - LOCATION
  depth_from: vote
  taxonomy: "1.0.0"
  fuzzy_threshold: 0.85
  gold:
    source: spacy.csv
    scheme: null
    labels:
      CITY: {entity: CITY, tier: exact, surface: LOCATION}
      MY_CUSTOM_LABEL: {entity: EMAIL_ADDRESS, tier: override, pinned: {entity: null, tier: unresolved}}
      NRP: {entity: DEMOGRAPHIC, tier: exact, covers: [RELIGION, POLITICAL_AFFILIATION]}
      TITLE: {entity: O, tier: override, surface: null, pinned: {entity: TITLE, tier: exact}}
    counts: |
      "CITY": 1
      "MY_CUSTOM_LABEL": 1
      "NRP": 1
      "O": 2
      "TITLE": 1
  models:
    later:
      source: later.csv
      scheme: null
      labels:
        "é: 7": {entity: null, tier: override, pinned: {entity: null, tier: unresolved}}
      later_gold:
        scheme: null
        labels:
          OLD_ID: {entity: SSN, tier: override, pinned: {entity: null, tier: unresolved, nearest: [NATIONAL_ID]}, inherited: SSN}
      counts: |
        "O": {"OLD_ID": 1}
        "\u00e9: 7": {"CITY": 1}
    spacy:
      source: spacy.csv
      options: {annotation_column: a, prediction_column: b}
      scheme: ontonotes
      scheme_named: true
      labels:
        CARDINAL: {entity: null, tier: scheme, why: a bare number is not personal data}
        EMAIL_ADRESS: {entity: EMAIL_ADDRESS, tier: fuzzy, why: a misspelling of address}
        FAC: {entity: ADDRESS, tier: override, surface: LOCATION, pinned: {entity: FACILITY, tier: scheme}}
        JUNK_LABEL: {entity: null, tier: override, pinned: {entity: null, tier: unresolved}}
        NORP: {entity: DEMOGRAPHIC, tier: scheme, covers: [RELIGION, POLITICAL_AFFILIATION]}
        URL: {entity: URL, tier: exact}
      counts: |
        "CARDINAL": {"O": 1}
        "EMAIL_ADRESS": {"MY_CUSTOM_LABEL": 1}
        "FAC": {"CITY": 1}
        "JUNK_LABEL": {"TITLE": 1}
        "NORP": {"NRP": 1}
        "URL": {"O": 1}
