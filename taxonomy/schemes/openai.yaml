scheme: openai
title: OpenAI privacy-filter
source: A copy of the model's id2label, in software-mansion/react-native-executorch (privacyFilterLabels.ts).
complete: Yes.

labels:
  account_number: FINANCIAL  # mostly bank and card numbers, but passports and national ids too
  private_address: ADDRESS
  private_date: DATE  # dates of birth too
  private_email: EMAIL_ADDRESS
  private_phone: PHONE_NUMBER
  private_person: PERSON  # usernames and honorifics too
  private_url: URL  # IP addresses too
  secret: AUTHENTICATION  # passwords, keys and PINs
