scheme: europriv
title: EuroPriv-Bench
source: Taxonomy 0.2.0 of klusai/europriv-bench, src/europriv_bench/conf/taxonomy.yaml.
complete: Yes.

labels:
  PERSON: PERSON
  ADDRESS: LOCATION  # any place
  EMAIL: EMAIL_ADDRESS
  PHONE: PHONE_NUMBER
  URL: URL
  DATE: DATE
  ACCOUNT_ID: FINANCIAL  # mostly accounts and cards, but also device ids and usernames
  SECRET: AUTHENTICATION
  NATIONAL_ID: NATIONAL_ID  # passports and driving licences too
  MRN: MEDICAL_RECORD_NUMBER
  HEALTH_CONDITION: HEALTH_CONDITION
  PROVIDER: PROVIDER
  FACILITY: MEDICAL_FACILITY  # a place of care
  CASE_NUMBER: CASE_NUMBER
  COURT: COURT
  STATUTE_REF: LEGAL_REFERENCE
  ORG_PARTY: ORGANIZATION  # any organisation
  COMPANY_ID: BUSINESS_ID

covers:
  HEALTH_CONDITION: [MEDICATION]
