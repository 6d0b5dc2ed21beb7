scheme: gretel
title: Gretel PII masking and finance datasets
source: The label lists in liranzxc/shield-net and h-albert-lee/kiii-kiii-workspace.
complete: >-
  Yes: pii-masking-en-v1 and the finance set together.

labels:
  medical_record_number: MEDICAL_RECORD_NUMBER
  date_of_birth: BIRTH_DATE
  ssn: SSN
  date: DATE
  first_name: FIRST_NAME
  email: EMAIL_ADDRESS
  last_name: LAST_NAME
  customer_id: CUSTOMER_ID
  employee_id: EMPLOYEE_ID
  name: NAME
  street_address: STREET_ADDRESS
  phone_number: PHONE_NUMBER
  ipv4: IPV4
  credit_card_number: CREDIT_CARD
  license_plate: LICENSE_PLATE
  address: ADDRESS
  user_name: USERNAME
  device_identifier: DEVICE_IDENTIFIER
  bank_routing_number: ROUTING_NUMBER
  date_time: DATE_TIME
  company_name: COMPANY
  biometric_identifier: BIOMETRIC
  account_number: FINANCIAL
  city: CITY
  certificate_license_number: LICENSE_NUMBER
  time: TIME
  postcode: POSTAL_CODE
  vehicle_identifier: VEHICLE_PII
  coordinate: GEO_COORDINATES
  country: COUNTRY
  api_key: API_KEY
  ipv6: IPV6
  password: PASSWORD
  health_plan_beneficiary_number: HEALTH_INSURANCE_ID
  national_id: NATIONAL_ID
  tax_id: TAX_ID
  url: URL
  state: STATE
  swift_bic: SWIFT_CODE
  cvv: CARD_SECURITY_CODE
  pin: PIN
  account_pin: PIN
  bban: BANK_ACCOUNT
  company: COMPANY
  credit_card_security_code: CARD_SECURITY_CODE
  driver_license_number: DRIVER_LICENSE
  iban: IBAN
  local_latlng: GEO_COORDINATES
  passport_number: PASSPORT
  swift_bic_code: SWIFT_CODE
  unique_identifier: GENERIC_ID

narrower:
  bban: []
  account_pin: []

prefer: [coordinate, cvv, swift_bic]
