version: 2

# Decisions: yours to edit. To add lines under a key, remove its empty brackets.

# Label to entity, or to null to suppress it, on both sides and for every model.
overrides: {}
# The same for the gold only, and for one model's predictions only. Both win over the above.
gold_overrides: {}
model_overrides: {}
# Branches to score as one entity.
broaden: []
# Entities whose children are scored apart.
split: []
# Predicted labels that count for every entity that their scheme means by them.
credit: []
# Whether to drop predicted types that the gold doesn't annotate.
gold_types_only: true
# Whether gold with other counts than the locked gold blocks.
freeze_gold: true
# Warnings that you can live with: a label, a reason and, optionally, a model.
accepted: []
# Which of these decisions were taken automatically, and why.
automatic:
  gold_types_only: "The gold can't say whether a type that it doesn't annotate is right or wrong."
# Files with your own entities, aliases and crosswalks.
extend: []
setups:
  prod:
    models:
      presidio:
        CREDIT_CARD: all
        DATE_TIME: 0.95
        EMAIL_ADDRESS: all
        IBAN_CODE: all
        LOCATION: all
        PERSON: all
        PHONE_NUMBER: all
        UK_NHS: all
        URL: all
        US_SSN: all
      spacy:
        CARDINAL: all
        FAC: all
        GPE: all
        ORG: all
        PERSON: all
        WORK_OF_ART: all
    fitted_on:
      documents: 30
      seed: 0
      sample: "9bc72914d2 5eabf0efb7 dabb652c5f 85e537530f a6af973d22 3a10f97c9b 9cfd348c7c 8a5e740664 2d47fc0e41 0f01b8a761 7b4c208f8a 5369ab03ef 8893fe387d 1b66e968d2 46845f0445 d2cb48f76c 0b93ef15e7 ee6587c7d3 997cc88aa0 16742ada4b 8dda6cd0f0 c206058268 aca65ac75e 35e8eb83d4 b7efab5286 10cf753933 c38c6db6c4 e60f738edb 4888e5f67a 791db888e0"

# Rewritten by the tool.
locked:
  surface:
    depth: 3
    entities:
      - ADDRESS
      - DATE
      - EMAIL_ADDRESS
      - FINANCIAL
      - IP_ADDRESS
      - ORGANIZATION
      - PERSON
      - PHONE_NUMBER
      - SSN
  depth_from: vote
  taxonomy: "1.1.0"
  gold:
    source: presidio.jsonl
    scheme: null
    labels:
      CITY: {entity: CITY, tier: exact, surface: ADDRESS}
      CREDIT_CARD: {entity: CREDIT_CARD, tier: exact, surface: FINANCIAL}
      DATE: {entity: DATE, tier: exact}
      EMAIL: {entity: EMAIL_ADDRESS, tier: exact}
      IBAN: {entity: IBAN, tier: exact, surface: FINANCIAL}
      IP_ADDRESS: {entity: IP_ADDRESS, tier: exact}
      ORGANIZATION: {entity: ORGANIZATION, tier: exact}
      PERSON: {entity: PERSON, tier: exact}
      PHONE: {entity: PHONE_NUMBER, tier: exact}
      SSN: {entity: SSN, tier: exact}
      STREET_ADDRESS: {entity: STREET_ADDRESS, tier: exact, surface: ADDRESS}
    nested: ""
    counts: |
      "CITY": 7
      "CREDIT_CARD": 38
      "DATE": 18
      "EMAIL": 49
      "IBAN": 1
      "IP_ADDRESS": 14
      "O": 2094
      "ORGANIZATION": 35
      "PERSON": 121
      "PHONE": 48
      "SSN": 35
      "STREET_ADDRESS": 21
  models:
    presidio:
      source: presidio.jsonl
      options: {gold: gold.jsonl}
      scheme: presidio
      labels:
        CREDIT_CARD: {entity: CREDIT_CARD, tier: scheme, surface: FINANCIAL}
        DATE_TIME: {entity: DATE_TIME, tier: scheme, surface: DATE}
        EMAIL_ADDRESS: {entity: EMAIL_ADDRESS, tier: scheme}
        IBAN_CODE: {entity: IBAN, tier: scheme, surface: FINANCIAL}
        IP_ADDRESS: {entity: IP_ADDRESS, tier: scheme}
        LOCATION: {entity: LOCATION, tier: scheme, surface: ADDRESS}
        PERSON: {entity: PERSON, tier: scheme}
        PHONE_NUMBER: {entity: PHONE_NUMBER, tier: scheme}
        UK_NHS: {entity: HEALTH_INSURANCE_ID, tier: scheme, surface: null}
        URL: {entity: URL, tier: scheme, surface: null}
        US_BANK_NUMBER: {entity: BANK_ACCOUNT, tier: scheme, surface: FINANCIAL}
        US_DRIVER_LICENSE: {entity: DRIVER_LICENSE, tier: scheme, surface: null}
        US_SSN: {entity: SSN, tier: scheme}
      rivals: |
        {"gold": [], "predicted": ["DATE_TIME", "IP_ADDRESS"], "tokens": 7}
        {"gold": [], "predicted": ["DATE_TIME", "US_BANK_NUMBER", "US_DRIVER_LICENSE"], "tokens": 4}
        {"gold": ["CREDIT_CARD"], "predicted": ["CREDIT_CARD", "DATE_TIME"], "tokens": 32}
        {"gold": ["CREDIT_CARD"], "predicted": ["CREDIT_CARD", "DATE_TIME", "US_BANK_NUMBER", "US_DRIVER_LICENSE"], "tokens": 1}
        {"gold": ["EMAIL"], "predicted": ["EMAIL_ADDRESS", "URL"], "tokens": 23}
        {"gold": ["EMAIL"], "predicted": ["EMAIL_ADDRESS", "URL"], "parts": [["EMAIL_ADDRESS"]], "tokens": 4}
        {"gold": ["EMAIL"], "predicted": ["URL"], "parts": [[]], "tokens": 1}
        {"gold": ["IBAN"], "predicted": ["IBAN_CODE", "LOCATION"], "tokens": 1}
        {"gold": ["PHONE"], "predicted": ["DATE_TIME", "PHONE_NUMBER"], "tokens": 4}
        {"gold": ["PHONE"], "predicted": ["DATE_TIME", "PHONE_NUMBER", "US_DRIVER_LICENSE"], "tokens": 4}
        {"gold": ["PHONE"], "predicted": ["PHONE_NUMBER", "DATE_TIME"], "tokens": 1}
        {"gold": ["PHONE"], "predicted": ["PHONE_NUMBER", "DATE_TIME", "US_DRIVER_LICENSE"], "tokens": 1}
        {"gold": ["PHONE"], "predicted": ["PHONE_NUMBER", "UK_NHS"], "tokens": 3}
      counts: |
        "CREDIT_CARD": {"CREDIT_CARD": 38}
        "DATE_TIME": {"DATE": 18, "O": 96, "PHONE": 11}
        "EMAIL_ADDRESS": {"EMAIL": 35}
        "IBAN_CODE": {"IBAN": 1}
        "IP_ADDRESS": {"IP_ADDRESS": 14, "O": 49}
        "LOCATION": {"CITY": 6, "O": 6, "PERSON": 3, "STREET_ADDRESS": 2}
        "O": {"CITY": 1, "EMAIL": 11, "O": 1882, "ORGANIZATION": 25, "PERSON": 45, "PHONE": 3, "STREET_ADDRESS": 8}
        "PERSON": {"O": 18, "ORGANIZATION": 10, "PERSON": 73, "STREET_ADDRESS": 11}
        "PHONE_NUMBER": {"O": 10, "PHONE": 34}
        "UK_NHS": {"O": 0}
        "URL": {"EMAIL": 3, "O": 33}
        "US_BANK_NUMBER": {"O": 0}
        "US_DRIVER_LICENSE": {"O": 0}
        "US_SSN": {"SSN": 35}
    spacy:
      source: spacy.jsonl
      options: {gold: gold.jsonl}
      scheme: ontonotes
      labels:
        CARDINAL: {entity: null, tier: scheme, why: a bare number is not personal data}
        DATE: {entity: DATE, tier: scheme}
        FAC: {entity: FACILITY, tier: scheme, surface: null}
        GPE: {entity: GPE, tier: scheme, surface: ADDRESS}
        ORG: {entity: ORGANIZATION, tier: scheme}
        PERSON: {entity: PERSON, tier: scheme}
        PRODUCT: {entity: null, tier: scheme, why: a product is not personal data}
        WORK_OF_ART: {entity: null, tier: scheme, why: the title of a work is not personal data}
      rivals: ""
      counts: |
        "CARDINAL": {"IP_ADDRESS": 14, "O": 18, "PHONE": 8, "SSN": 19, "STREET_ADDRESS": 6}
        "DATE": {"CREDIT_CARD": 33, "DATE": 13, "O": 96, "PHONE": 13}
        "FAC": {"STREET_ADDRESS": 2}
        "GPE": {"CITY": 6, "IBAN": 1, "O": 6, "PERSON": 3}
        "O": {"CITY": 1, "CREDIT_CARD": 5, "DATE": 5, "EMAIL": 49, "O": 1888, "ORGANIZATION": 5, "PERSON": 29, "PHONE": 27, "SSN": 16, "STREET_ADDRESS": 2}
        "ORG": {"O": 64, "ORGANIZATION": 20, "PERSON": 13}
        "PERSON": {"O": 18, "ORGANIZATION": 10, "PERSON": 73, "STREET_ADDRESS": 11}
        "PRODUCT": {"O": 2}
        "WORK_OF_ART": {"O": 2, "PERSON": 3}
