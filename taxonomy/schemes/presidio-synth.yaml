scheme: presidio-synth
title: The synthetic dataset of presidio-research
source: data/synth_dataset_v2.json in data-privacy-stack/presidio-research.
complete: Yes.

labels:
  STREET_ADDRESS: STREET_ADDRESS
  ZIP_CODE: POSTAL_CODE
  GPE: GPE
  ORGANIZATION: ORGANIZATION
  PERSON: PERSON
  DATE_TIME: DATE_TIME
  CREDIT_CARD: CREDIT_CARD
  IBAN_CODE: IBAN
  US_SSN: SSN
  US_DRIVER_LICENSE: DRIVER_LICENSE
  AGE: AGE
  NRP: DEMOGRAPHIC  # a nationality, religious or political group
  TITLE: TITLE  # honorifics, and job titles too
  DOMAIN_NAME: URL  # the values are whole URLs
  EMAIL_ADDRESS: EMAIL_ADDRESS
  PHONE_NUMBER: PHONE_NUMBER
  IP_ADDRESS: IP_ADDRESS

covers:
  NRP: [RELIGION, POLITICAL_AFFILIATION]

also:
  TITLE: [JOB_TITLE]

distinctive: [NRP, IBAN_CODE]

narrower:
  NRP: [NATIONALITY, RELIGION, POLITICAL_AFFILIATION]

countries:
  US: [US_SSN, US_DRIVER_LICENSE]
