scheme: nemotron
title: NVIDIA Nemotron-PII
source: >-
  The labels of OpenMed/privacy-filter-nemotron, as software-mansion/react-native-executorch copies them
  (privacyFilterLabels.ts).
complete: Yes, going by a model trained on it.

labels:
  account_number: FINANCIAL
  age: AGE
  api_key: API_KEY
  bank_routing_number: ROUTING_NUMBER
  biometric_identifier: BIOMETRIC
  blood_type: BLOOD_TYPE
  certificate_license_number: LICENSE_NUMBER
  city: CITY
  company_name: COMPANY
  coordinate: GEO_COORDINATES
  country: COUNTRY
  county: COUNTY
  credit_debit_card: CREDIT_CARD
  customer_id: CUSTOMER_ID
  cvv: CARD_SECURITY_CODE
  date: DATE
  date_of_birth: BIRTH_DATE
  date_time: DATE_TIME
  device_identifier: DEVICE_IDENTIFIER
  education_level: DEGREE
  email: EMAIL_ADDRESS
  employee_id: EMPLOYEE_ID
  employment_status: EMPLOYMENT_STATUS
  fax_number: FAX
  first_name: FIRST_NAME
  gender: GENDER
  health_plan_beneficiary_number: HEALTH_INSURANCE_ID
  http_cookie: COOKIE
  ipv4: IPV4
  ipv6: IPV6
  language: LANGUAGE
  last_name: LAST_NAME
  license_plate: LICENSE_PLATE
  mac_address: MAC_ADDRESS
  medical_record_number: MEDICAL_RECORD_NUMBER
  national_id: NATIONAL_ID
  occupation: JOB_TITLE
  password: PASSWORD
  phone_number: PHONE_NUMBER
  pin: PIN
  political_view: POLITICAL_AFFILIATION
  postcode: POSTAL_CODE
  race_ethnicity: ETHNICITY
  religious_belief: RELIGION
  sexuality: SEXUAL_ORIENTATION
  ssn: SSN
  state: STATE
  street_address: STREET_ADDRESS
  swift_bic: SWIFT_CODE
  tax_id: TAX_ID
  time: TIME
  url: URL
  user_name: USERNAME
  vehicle_identifier: VEHICLE_PII
  unique_id: GENERIC_ID

common: [unique_id]
