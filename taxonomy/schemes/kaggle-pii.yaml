scheme: kaggle-pii
title: Kaggle's PII Data Detection competition, on students' essays
source: The competition's labels, as public scripts list them.
complete: Yes.

labels:
  NAME_STUDENT: NAME
  EMAIL: EMAIL_ADDRESS
  USERNAME: USERNAME
  ID_NUM: GENERIC_ID  # any number that identifies a student
  PHONE_NUM: PHONE_NUMBER
  URL_PERSONAL: URL
  STREET_ADDRESS: STREET_ADDRESS

common: [ID_NUM]
