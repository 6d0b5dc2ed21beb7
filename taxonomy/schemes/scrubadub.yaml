scheme: scrubadub
title: scrubadub
source: The `type` of each class in scrubadub/filth/, in scrubadub 2.0.1.
complete: Yes.

labels:
  name: NAME
  email: EMAIL_ADDRESS
  phone: PHONE_NUMBER
  url: URL
  address: ADDRESS
  postalcode: POSTAL_CODE
  location: LOCATION
  organization: ORGANIZATION
  date_of_birth: BIRTH_DATE
  credential: AUTHENTICATION  # a username and its password
  credit_card: CREDIT_CARD
  twitter: SOCIAL_HANDLE
  skype: SOCIAL_HANDLE
  social_security_number: SSN
  national_insurance_number: SSN
  tax_reference_number: TAX_ID
  drivers_licence: DRIVER_LICENSE
  vehicle_licence_plate: LICENSE_PLATE

unmapped:
  unknown: what a detector of no stated kind finds
  tagged: text that the user has tagged, to compare detectors with

also:
  credential: [USERNAME]

common: [unknown]

narrower:
  twitter: []
  skype: []

countries:
  GB: [national_insurance_number, tax_reference_number]
