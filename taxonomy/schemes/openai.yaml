scheme: openai
title: OpenAI privacy-filter
source: A copy of the model's id2label, in software-mansion/react-native-executorch (privacyFilterLabels.ts).
complete: Yes.

labels:
  account_number: FINANCIAL
  private_address: ADDRESS
  private_date: DATE  # dates of birth too
  private_email: EMAIL_ADDRESS
  private_phone: PHONE_NUMBER
  private_person: PERSON  # usernames and honorifics too
  private_url: URL
  secret: AUTHENTICATION  # passwords, keys and PINs

also:
  account_number: [GOVERNMENT_ID, GENERIC_ID]
  private_url: [IP_ADDRESS]
