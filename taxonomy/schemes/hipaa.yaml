scheme: hipaa
title: HIPAA Safe Harbor identifiers
source: >-
  The 18 categories of the Safe Harbor rule, as listed in openmed 3.1.0 (openmed/compliance/safe_harbor.py), in the
  spellings that klusai/europriv-bench and other projects use.
complete: Yes. The rule defines categories, not spellings.

labels:
  names: PERSON
  geographic_subdivisions: LOCATION  # anything smaller than a state
  dates: DATE  # ages over 89 too
  telephone_numbers: PHONE_NUMBER
  fax_numbers: FAX
  email_addresses: EMAIL_ADDRESS
  ssn: SSN
  medical_record_numbers: MEDICAL_RECORD_NUMBER
  health_plan_beneficiary_numbers: HEALTH_INSURANCE_ID
  account_numbers: FINANCIAL
  certificate_license_numbers: LICENSE_NUMBER
  vehicle_identifiers: VEHICLE_PII
  device_identifiers: DEVICE_IDENTIFIER
  web_urls: URL
  ip_addresses: IP_ADDRESS
  biometric_identifiers: BIOMETRIC
  full_face_photos: FACE
  other_unique_identifying_numbers: GENERIC_ID

also:
  dates: [AGE]
  certificate_license_numbers: [DRIVER_LICENSE]
