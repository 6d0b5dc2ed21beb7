scheme: i2b2
title: i2b2 2014 de-identification
source: tags.py in kotfic/i2b2_evaluation_scripts.
complete: >-
  Yes: 31 types and 4 parent categories.

labels:
  PATIENT: NAME  # a patient's name, not a record number
  DOCTOR: PROVIDER
  USERNAME: USERNAME
  PROFESSION: JOB_TITLE
  ROOM: SECONDARY_ADDRESS  # a hospital room
  DEPARTMENT: ORGANIZATION  # a hospital's department
  HOSPITAL: MEDICAL_FACILITY
  ORGANIZATION: ORGANIZATION
  STREET: STREET_ADDRESS
  CITY: CITY
  STATE: STATE
  COUNTRY: COUNTRY
  ZIP: POSTAL_CODE
  LOCATION-OTHER: LOCATION
  AGE: AGE
  DATE: DATE
  PHONE: PHONE_NUMBER
  FAX: FAX
  EMAIL: EMAIL_ADDRESS
  URL: URL
  IPADDR: IP_ADDRESS
  SSN: SSN
  MEDICALRECORD: MEDICAL_RECORD_NUMBER
  HEALTHPLAN: HEALTH_INSURANCE_ID
  ACCOUNT: FINANCIAL
  LICENSE: LICENSE_NUMBER
  VEHICLE: VEHICLE_PII
  DEVICE: DEVICE_IDENTIFIER
  BIOID: BIOMETRIC
  NAME: NAME
  LOCATION: LOCATION
  CONTACT: CONTACT

unmapped:
  IDNUM: an identifier of any kind, too vague to place
  OTHER: anything else
  ID: an identifier of any kind, too vague to place
