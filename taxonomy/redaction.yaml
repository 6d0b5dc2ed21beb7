# Words that identify nobody, and that annotators often include in a span. A span counts as hidden even if these stay
# readable. Letter case is ignored, so each is forgiven only where it can't be a name or a part of a code.
forgiven:
  # In front of another word of its span: "Mr Novak", but not "Jackson, Ms".
  before_words: [mr, mrs, ms]
  # In front of a number of its span: "no. 4711" and "about 40", but not "Kim No" or "No Min-su".
  before_numbers: [about, "no", nr]
  # Spelled just so, these are a state, a country, initials or the start of a national insurance number.
  never: [MS, "NO", NR]

# Entities, each with all that is below it, whose symbols are a part of the value. No word of theirs is forgiven.
secrets: [AUTHENTICATION]

# Entities, each with all that is below it, that give a person away by themselves. The answer names their leaks first.
# A gold that says so of each span, under `identifier_type`, is believed instead.
direct: [PERSON, CONTACT, GOVERNMENT_ID, FINANCIAL, AUTHENTICATION, STREET_ADDRESS, MEDICAL_RECORD_NUMBER, HEALTH_INSURANCE_ID]

# What the page of `review` offers, beside the entities that the detectors suggest.
offered: [PERSON, EMAIL_ADDRESS, PHONE_NUMBER, STREET_ADDRESS, LOCATION, ORGANIZATION, DATE_TIME, GOVERNMENT_ID, GENERIC_ID]
