scheme: gliner-multi-pii
title: GLiNER multi-PII
source: The labels of urchade/gliner_multi_pii-v1, as public scripts list them.
complete: No. The model takes any label, and these are the usual ones.

labels:
  person: PERSON
  username: USERNAME
  organization: ORGANIZATION
  insurance company: COMPANY
  phone number: PHONE_NUMBER
  email: EMAIL_ADDRESS
  mobile phone number: PHONE_NUMBER
  email address: EMAIL_ADDRESS
  landline phone number: PHONE_NUMBER
  social media handle: SOCIAL_HANDLE
  fax number: FAX
  address: ADDRESS
  postal code: POSTAL_CODE
  passport number: PASSPORT
  social security number: SSN
  cpf: TAX_ID
  driver's license number: DRIVER_LICENSE
  tax identification number: TAX_ID
  identity card number: NATIONAL_ID
  national id number: NATIONAL_ID
  cnpj: BUSINESS_ID
  passport_number: PASSPORT
  identity document number: GOVERNMENT_ID
  birth certificate number: GOVERNMENT_ID
  social_security_number: SSN
  credit card number: CREDIT_CARD
  bank account number: BANK_ACCOUNT
  iban: IBAN
  credit card expiration date: CARD_EXPIRY
  cvv: CARD_SECURITY_CODE
  credit card brand: CARD_ISSUER
  transaction number: TRANSACTION_ID
  cvc: CARD_SECURITY_CODE
  health insurance id number: HEALTH_INSURANCE_ID
  medication: MEDICATION
  medical condition: HEALTH_CONDITION
  health insurance number: HEALTH_INSURANCE_ID
  blood type: BLOOD_TYPE
  national health insurance number: HEALTH_INSURANCE_ID
  date of birth: BIRTH_DATE
  ip address: IP_ADDRESS
  registration number: GENERIC_ID
  student id number: STUDENT_ID
  insurance number: INSURANCE_POLICY
  flight number: ITINERARY
  reservation number: BOOKING_REFERENCE
  train ticket number: TRAVEL_TICKET
  digital signature: SIGNATURE
  license plate number: LICENSE_PLATE
  vehicle registration number: LICENSE_PLATE
  serial number: SERIAL_NUMBER
  visa number: IMMIGRATION_ID
  passport expiration date: DATE

common: [insurance company, landline phone number, cnpj, driver's license number, student id number, insurance number]

narrower:
  insurance company: []
  mobile phone number: []
  landline phone number: []
  birth certificate number: []
  registration number: []
  flight number: []
  train ticket number: []
  visa number: []
  passport expiration date: []
  digital signature: []
  national health insurance number: []

countries:
  BR: [cpf, cnpj]

prefer: [national id number, health insurance number]
