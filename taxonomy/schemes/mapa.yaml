scheme: mapa
title: MAPA, the multilingual anonymisation toolkit
source: >-
  The upper-case EUR-Lex release as LEXTREME lists it (stanford-crfm/helm), and the lower-case hierarchy as third-party
  validators list it.
complete: >-
  No: the project's own guidelines were not opened.

labels:
  PERSON: PERSON
  given name: FIRST_NAME
  given name - male: FIRST_NAME
  given name - female: FIRST_NAME
  family name: LAST_NAME
  family name - male: LAST_NAME
  family name - female: LAST_NAME
  other:name: NAME
  unresolved:name: NAME
  initial name: INITIALS
  INITIAL NAME: INITIALS
  title: TITLE
  TITLE: TITLE
  FAMILY NAME: LAST_NAME
  ROLE: JOB_TITLE  # a function, such as judge
  PROFESSION: JOB_TITLE
  ADDRESS: LOCATION  # any place, countries included
  street: STREET_ADDRESS
  building: FACILITY
  city: CITY
  place: LOCATION
  postcode: POSTAL_CODE
  country: COUNTRY
  other:address: LOCATION
  unresolved:address: LOCATION
  BUILDING: FACILITY
  CITY: CITY
  COUNTRY: COUNTRY
  PLACE: LOCATION
  territory: STATE
  TERRITORY: STATE
  AGE: AGE
  ETHNIC CATEGORY: ETHNICITY
  MARITAL STATUS: MARITAL_STATUS
  NATIONALITY: NATIONALITY
  FINANCIAL: FINANCIAL
  ORGANISATION: ORGANIZATION
  DATE: DATE
  TIME: TIME
  day: DATE
  day of week: DATE
  month: DATE
  year: DATE
  other:date: DATE
  unresolved:date: DATE
  DAY: DATE
  MONTH: DATE
  YEAR: DATE
  standard abbreviation: DATE  # a date in figures
  STANDARD ABBREVIATION: DATE
  calendar event: DATE
  id document number: GOVERNMENT_ID
  social security number: SSN
  health insurance number: HEALTH_INSURANCE_ID
  medical record number: MEDICAL_RECORD_NUMBER
  other:id: GOVERNMENT_ID
  unresolved:id: GOVERNMENT_ID
  email: EMAIL_ADDRESS
  telephone number: PHONE_NUMBER
  other:contact: CONTACT
  unresolved:contact: CONTACT
  url: URL
  URL: URL
  licence plate number: LICENSE_PLATE
  other:vehicle: VEHICLE_PII
  unresolved:vehicle: VEHICLE_PII
  build year: VEHICLE_DESCRIPTION
  colour: VEHICLE_DESCRIPTION  # of a vehicle, like model and type
  model: VEHICLE_DESCRIPTION
  type: VEHICLE_DESCRIPTION
  TYPE: VEHICLE_DESCRIPTION
  ORGANIZATION: ORGANIZATION  # not native, but how some releases respell it

unmapped:
  AMOUNT: any number with a unit, not only money
  unit: the unit of any amount
  UNIT: the unit of any amount
  value: the figure of any amount
  VALUE: the figure of any amount
  other:amount: any number with a unit, not only money
  unresolved:amount: any number with a unit, not only money

narrower:
  given name - male: []
  given name - female: []
  family name - male: []
  family name - female: []
  day: []
  day of week: []
  month: []
  year: []
  standard abbreviation: []
  calendar event: []
  build year: []
  colour: []
  model: []
  type: []
  "other:name": []
  "other:address": []
  "other:date": []
  "other:id": []
  "other:contact": []
  "other:vehicle": []

prefer: [ADDRESS, PROFESSION]

common: [ROLE, type, model, colour, unit, value]
