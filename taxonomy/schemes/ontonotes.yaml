scheme: ontonotes
title: OntoNotes 5, as in spaCy's English models
source: spaCy 3.8.21, spacy/glossary.py.
complete: Yes.

labels:
  PERSON: PERSON
  NORP: DEMOGRAPHIC  # a nationality, religious or political group
  FAC: FACILITY
  ORG: ORGANIZATION
  GPE: GPE
  LOC: NATURAL_FEATURE  # places that are neither GPE nor FAC
  DATE: DATE
  TIME: TIME
  MONEY: MONEY

unmapped:
  PRODUCT: a product is not personal data
  EVENT: a named event is not personal data
  WORK_OF_ART: the title of a work is not personal data
  PERCENT: a percentage is not personal data
  ORDINAL: a rank such as "first" is not personal data
  CARDINAL: a bare number is not personal data
  QUANTITY: a measurement is not personal data
  LAW: the name of a statute is not personal data
  LANGUAGE: any named language, not one that a person speaks

# Most taggers mean any place by LOC. It is this scheme's only beside a label that they lack.
detect_with:
  LOC: [GPE, FAC, NORP, WORK_OF_ART, CARDINAL, ORDINAL, QUANTITY, LAW, LANGUAGE]

covers:
  NORP: [RELIGION, POLITICAL_AFFILIATION]

distinctive: [GPE, FAC, NORP]

narrower:
  NORP: [NATIONALITY, RELIGION, POLITICAL_AFFILIATION]
