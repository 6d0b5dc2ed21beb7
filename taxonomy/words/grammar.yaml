# How words combine. A word list gives each word an entity (upper case) or concepts (lower case). A label resolves when
# an entity's own word or one rule uses some of its words, and each of the others can be set aside.
#
#   is       what the concept is a kind of. It fits the rules of those, and is set aside where they are.
#   beside   the entities, each with all below it, beside which the word is set aside; `except` takes some out again.
#   only     further conditions. leading: it stands before the head (`server_password` is a password, `password_server`
#            is not); trailing: it stands after it; inner: it stands between the words of a rule; firm: the entity was
#            named by a word or rule with no ?; accompanied: the label has another word.
#   needs    the only entities, besides identifiers, that a label with the word can be, unless a rule names the word.
concepts:
  brand: {beside: AUTHENTICATION, only: [inner, firm]} # a vendor's products are endless: `azure_maps_key`
  modifier: {is: brand, beside: PII, only: [leading, firm]}
  unknown: # as a meaning in a word list: a real word, which is never respelt or cut up
    is: modifier
    beside: [HEALTH_CONDITION, MEDICATION, MEDICAL_PROCEDURE, ETHNICITY, RELIGION, BIOMETRIC, CRIMINAL_RECORD]
    only: firm
  filler: {beside: PII, except: GENERAL_IDENTIFIER} # a billing id is no person's
  any: {is: filler, beside: PII}
  slot: {is: modifier, beside: PII, except: GENERAL_IDENTIFIER, only: trailing} # `name_field` is a name, `field_name` is not
  vague: {beside: PII, except: GENERAL_IDENTIFIER, only: accompanied} # `card_exp` is an expiry, `exp` is anything
  affix: {is: filler}
  full: {is: filler}
  moment: {is: of} # hired at, born on
  column_prefix: # it names a column's table or type: c_zip, ds_email
    is: modifier
    beside: [DEMOGRAPHIC, FIRST_NAME, MIDDLE_NAME, LAST_NAME, ADDRESS, CONTACT, MONEY, JOB_TITLE, PASSWORD]
    except: [LANGUAGE, STATE, PHYSICAL_TRAIT]
  digits: {is: filler}
  of: {is: filler} # it puts the head first: date of hire, reason for surgery
  nation: {is: filler}
  nation_code: {is: modifier, beside: [GOVERNMENT_ID, FINANCIAL, PHI, LICENSE_PLATE, POSTAL_CODE, PHONE_NUMBER]}
  home: {is: filler}
  work: {is: filler}
  professional: {is: work}
  first: {is: filler}
  middle: {is: filler}
  last: {is: filler}
  personal: {is: filler}
  private: {is: filler}
  national: {is: filler}
  business: {is: filler}
  mobile: {is: modifier, beside: [CONTACT, DEVICE_IDENTIFIER, FINANCIAL, AUTHENTICATION, NETWORK_IDENTIFIER]}

  # Words that only say what form the value takes.
  code:
    beside: [PII, USERNAME, POSTAL_CODE, BUILDING_NUMBER, SECONDARY_ADDRESS, PO_BOX, STATE, COUNTRY, COUNTY, CITY,
      CURRENCY]
    except: [PERSON, ORGANIZATION, LOCATION, DATE_TIME, MONEY, LANGUAGE]
  id: # also a person's sense of who they are, as in `ethnic identification`
    is: code
    needs: [USERNAME, CONTACT, ADDRESS, FINANCIAL_PII, DIAGNOSIS_CODE, DEMOGRAPHIC, NETWORK_IDENTIFIER,
      AUTHENTICATION, BIOMETRIC, ITINERARY, GENERAL_IDENTIFIER]
  number: # a race number is no ethnicity
    is: code
    needs: [USERNAME, PHONE_NUMBER, FAX, SOCIAL_HANDLE, BUILDING_NUMBER, SECONDARY_ADDRESS, PO_BOX, POSTAL_CODE,
      CREDIT_CARD, DIAGNOSIS_CODE, AGE, IP_ADDRESS, PIN, PASSWORD, ONE_TIME_CODE, ITINERARY, GENERAL_IDENTIFIER]
  data: {beside: PII, except: [NAME, USERNAME, ORGANIZATION, DATE_TIME, GENERAL_IDENTIFIER]}
  name:
    beside: [PERSON, LOCATION, ORGANIZATION, DEMOGRAPHIC, EMPLOYMENT, EDUCATION, HEALTH_CONDITION, MEDICATION,
      MEDICAL_PROCEDURE, CLINICAL_FINDING, CURRENCY, DOMAIN, NETWORK_NAME, SOCIAL_HANDLE, HEALTH_INSURANCE_ID,
      CARD_ISSUER, LEGAL_REFERENCE]
  facet: # a card's kind is its issuer, and its status is not
    is: modifier
    beside: [DEMOGRAPHIC, EMPLOYMENT, EDUCATION, HEALTH_CONDITION, MEDICATION, MEDICAL_PROCEDURE, CLINICAL_FINDING,
      MEDICAL_HISTORY, CRIMINAL_RECORD, INCOME, CREDIT_SCORE, VEHICLE_DESCRIPTION]
    except: [EMPLOYEE_ID, STUDENT_ID, LANGUAGE]
  kind: {is: facet}
  level: {is: facet, beside: [ADDRESS]}
  aspect: # what is said of a part of someone's life: therapy sessions, smoking habits
    beside: [HEALTH_CONDITION, MEDICATION, MEDICAL_PROCEDURE, CLINICAL_FINDING, MEDICAL_HISTORY, CRIMINAL_RECORD,
      WORK_HISTORY, EMPLOYMENT_STATUS, RELIGION, POLITICAL_AFFILIATION, SEXUAL_ORIENTATION, TRADE_UNION, ETHNICITY,
      FAMILY_RELATION, MARITAL_STATUS, DEGREE, ACADEMIC_RECORD, LANGUAGE, INCOME, ITINERARY, FINANCIAL_PII,
      PHYSICAL_TRAIT, IMMIGRATION_STATUS]
    except: [FINANCIAL, TRANSACTION_ID, CUSTOMER_ID]
  flag: {beside: [IMMIGRATION_STATUS, DEMOGRAPHIC, HEALTH_CONDITION, MEDICAL_PROCEDURE, CRIMINAL_RECORD, EMPLOYMENT_STATUS]}
  status: {is: facet}
  history: {is: facet, beside: [LOCATION, PHI, FINANCIAL_PII, TRAVEL_PII, LEGAL_PII, BIOMETRIC, GOVERNMENT_ID]}
  result: {is: facet, beside: GENETIC_DATA}
  note: {is: facet}
  score: {is: facet}
  opinion: {beside: DEMOGRAPHIC}
  belief: {is: opinion}
  origin: {is: modifier, beside: [DEMOGRAPHIC, LOCATION, IP_ADDRESS, HEALTH_CONDITION, INCOME]}
  photo: {beside: [CLINICAL_FINDING, BIOMETRIC, GOVERNMENT_ID, LICENSE_PLATE, CREDIT_CARD]}
  pattern: {beside: [BIOMETRIC]}
  amount: {beside: [MONEY, MEDICATION]}
  owing: {is: modifier, beside: [FINANCIAL_PII]} # paid, owed, total
  period: {is: modifier, beside: [MONEY, DATE_TIME, AGE, WORK_HISTORY, MEDICATION]}

  # Words that make a label about something other than personal data.
  meta: {is: modifier}
  plan: {is: thing, beside: [MEDICATION, MEDICAL_PROCEDURE, HEALTH_INSURANCE_ID, INSURANCE_POLICY, ITINERARY]}
  rate: {is: meta, beside: [DISABILITY, MEDICATION, INCOME]}
  reason: {is: meta, beside: [HEALTH_CONDITION, MEDICAL_PROCEDURE, MEDICATION, WORK_HISTORY, CRIMINAL_RECORD]}
  count: {}
  negation: {}
  thing:
    beside: [CONTACT, AUTHENTICATION, IP_ADDRESS, MAC_ADDRESS, NAME, SSN, PASSPORT, DRIVER_LICENSE, TAX_ID, CREDIT_CARD,
      BANK_ACCOUNT, MEDICATION, BIRTH_DATE, STREET_ADDRESS, CITY, POSTAL_CODE, GEO_COORDINATES, URL, COOKIE,
      ALLERGY]
    only: [leading, firm]
  sale: {is: thing, beside: ADDRESS, except: STATE, only: leading} # an invoice has an address, as memory has not
  system: {is: thing, beside: [USERNAME, NETWORK_IDENTIFIER], only: leading}
  database: {is: system}
  vendor: {is: system, beside: [AUTHENTICATION, SOCIAL_HANDLE, DEVICE_IDENTIFIER]}
  other: {} # an English word that is personal data only in another language

  # Whose data it is.
  owner: {beside: PII, except: GENERAL_IDENTIFIER, only: leading}
  person: # hospital staff are people, and so is a payment's recipient
    is: owner
    beside: [PII, FINANCIAL, MONEY, CREDIT_SCORE, CUSTOMER_ID, TRAVELER_ID, TRAVEL_TICKET]
    except: [ORGANIZATION, FINANCIAL_PII, TRAVEL_PII, GENERAL_IDENTIFIER]
  customer: {is: person}
  employee: {is: person}
  patient: {is: person}
  student: {is: person}
  user: {is: person}
  member: {is: person}
  relative: {is: person}
  driver: {is: person}
  traveler: {is: person}
  citizen: {is: person}
  foreigner: {is: person}
  voter: {is: person}
  inmate: {is: person}
  soldier: {is: person}
  contact: {is: person}
  holder: {is: owner}
  issuer: {beside: [GOVERNMENT_AGENCY]}
  provider: {is: owner}
  reachable: {beside: CONTACT}
  org:
    is: reachable
    beside: [CONTACT, LOCATION, PERSON, ORGANIZATION, GOVERNMENT_ID, FINANCIAL, NETWORK_IDENTIFIER, AUTHENTICATION,
      EMPLOYMENT, DEVICE_IDENTIFIER, VEHICLE_PII, DATE_TIME, EDUCATION, RELIGION, POLITICAL_AFFILIATION, TRADE_UNION]
    except: [FACILITY, TITLE, USERNAME]
    only: leading
  ORGANIZATION: {is: org}
  PROVIDER: {is: person}
  FACILITY: {beside: [ORGANIZATION], only: leading}
  BANK: {beside: [FINANCIAL_PII], only: leading} # `salary_bank` is no salary
  SCHOOL: {beside: [EDUCATION], only: leading}
  COURT: {beside: [LEGAL_PII], only: leading}
  MEDICAL_FACILITY: {beside: [PHI], only: leading}

  # What a person holds. It has dates, places and secrets of its own.
  asset:
    beside: [FIRST_NAME, MIDDLE_NAME, LAST_NAME, USERNAME, CONTACT, LOCATION, DATE_TIME, AUTHENTICATION, MONEY,
      NETWORK_IDENTIFIER, GENDER, NATIONALITY]
    except: [FACILITY]
    only: leading
  account: {is: asset, beside: [COMPANY, FINANCIAL_PII, CONTACT, USERNAME, TAX_ID, SSN, TRAVELER_ID, HEALTH_INSURANCE_ID]}
  card:
    is: asset
    beside: [FINANCIAL_PII, GOVERNMENT_ID, HEALTH_INSURANCE_ID, MEDICAL_RECORD_NUMBER, EMPLOYEE_ID, STUDENT_ID, SIM_ID,
      TRAVEL_PII, MEDICAL_PROCEDURE, DISABILITY]
    except: CREDIT_SCORE
  paper: # it stands for what it records: a certificate of disability
    beside: [GOVERNMENT_ID, VEHICLE_PII, HEALTH_CONDITION, MEDICAL_PROCEDURE, CLINICAL_FINDING, MEDICAL_HISTORY, INCOME,
      EDUCATION, WORK_HISTORY, EMPLOYMENT_STATUS, LEGAL_PII, MARITAL_STATUS, FAMILY_RELATION]
  document: {is: [thing, paper], beside: [HEALTH_INSURANCE_ID]}
  licence: {is: [asset, paper], beside: [PROVIDER_ID]}
  permit: {is: licence}
  certificate: {is: licence}
  policy: {is: modifier, beside: [INSURANCE_POLICY, HEALTH_INSURANCE_ID]}
  vehicle: {is: asset, beside: [VEHICLE_PII, INSURANCE_POLICY, DRIVER_LICENSE]}
  device: {is: asset, beside: [DEVICE_IDENTIFIER]}
  loan: {is: asset, beside: [FINANCIAL_PII]}
  property: {is: modifier, beside: [ADDRESS, PROPERTY_RECORD], only: leading}
  ADDRESS: {is: modifier}
  GOVERNMENT_ID: {is: asset}
  FINANCIAL: {is: asset}
  EMAIL_ADDRESS: {beside: [AUTHENTICATION, USERNAME, DOMAIN], only: leading}
  PHONE_NUMBER: {beside: [DEVICE_IDENTIFIER, AUTHENTICATION], only: leading}
  IP_ADDRESS: {beside: [LOCATION], only: leading}
  USERNAME: {beside: [PASSWORD, SOCIAL_HANDLE], only: leading}
  URL: {beside: [SOCIAL_HANDLE, AUTHENTICATION]}

  # Of two clinical terms the head wins, since what they share is no special category: a drug allergy is an allergy.
  clinical:
    beside: [HEALTH_CONDITION, MEDICATION, MEDICAL_PROCEDURE, CLINICAL_FINDING, MEDICAL_HISTORY]
    only: leading
  HEALTH_CONDITION: {is: clinical}
  MEDICATION: {is: clinical}
  MEDICAL_PROCEDURE: {is: clinical}
  CLINICAL_FINDING: {is: clinical}
  MEDICAL_HISTORY: {is: clinical}
  GENETIC_DATA: {is: clinical}

  # What happens to a person.
  event: {is: modifier, beside: [DATE_TIME, LOCATION, AGE]}
  birth: {is: event, beside: [DEMOGRAPHIC, NAME]}
  death: {is: event}
  marriage: {is: event, beside: MARITAL_STATUS}
  visit: {is: event, beside: [HEALTH_CONDITION, MEDICAL_PROCEDURE, MEDICAL_HISTORY]}
  expiry: {is: event}
  issue: {is: event, beside: GOVERNMENT_AGENCY}
  login: {is: event, beside: [AUTHENTICATION, USERNAME, EMAIL_ADDRESS, NETWORK_IDENTIFIER, DEVICE_IDENTIFIER]}
  payment: {is: event, beside: [FINANCIAL_PII, CONTACT, NAME]}
  booking: {is: event, beside: [TRAVEL_PII]}
  travel: {is: event, beside: [TRAVEL_PII, GOVERNMENT_ID]}
  registration: {is: event, beside: [GOVERNMENT_ID, VEHICLE_PII, STUDENT_ID, PROVIDER_ID, CONTACT, IP_ADDRESS]}
  claim: {is: event, beside: [INSURANCE_POLICY, HEALTH_CLAIM_ID, MONEY]}
  job: {is: event, beside: [EMPLOYMENT, INCOME, CONTACT]}
  education: {is: event, beside: [EDUCATION, SCHOOL]}

  # Fields, and words that name an entity only in company.
  address: {is: modifier, beside: [LOCATION, EMAIL_ADDRESS, NETWORK_IDENTIFIER, MAC_ADDRESS, CRYPTO_WALLET]}
  place: {is: modifier, beside: [LOCATION]}
  state: {is: modifier, beside: [HEALTH_CONDITION, ADDRESS]}
  postal: {is: modifier, beside: [ADDRESS]}
  date: {beside: [DATE_TIME, AGE, WORK_HISTORY, CARD_EXPIRY]}
  time: {beside: [DATE_TIME]}
  title: {is: modifier, beside: [EMPLOYMENT, DEGREE]}
  role: {is: modifier, beside: [EMPLOYMENT]}
  family: {is: modifier, beside: [PHI, DEMOGRAPHIC, INCOME, CONTACT, ADDRESS]}
  health: {is: modifier, beside: [PHI, MEDICAL_FACILITY, PROVIDER, GENETIC_DATA]}
  condition: {is: modifier, beside: [HEALTH_CONDITION]}
  procedure: {beside: [MEDICAL_PROCEDURE]}
  prescription: {beside: [MEDICATION]}
  test: {is: modifier, beside: [CLINICAL_FINDING, HEALTH_CONDITION, GENETIC_DATA, ACADEMIC_RECORD]}
  insurance: {is: modifier, beside: [INSURANCE_POLICY, HEALTH_INSURANCE_ID, HEALTH_CLAIM_ID, SSN, DATE]}
  social: {is: modifier, beside: [SSN, SOCIAL_HANDLE]}
  security: {is: modifier, beside: [AUTHENTICATION, SSN, CARD_SECURITY_CODE]}
  tax: {is: modifier, beside: [ADDRESS, GOVERNMENT_ID]}
  identity: {is: modifier, beside: [GOVERNMENT_ID, DEMOGRAPHIC, BIOMETRIC]}
  credit: {is: modifier, beside: [FINANCIAL_PII]}
  financial: {is: modifier, beside: [FINANCIAL_PII, AUTHENTICATION]}
  crypto: {is: modifier, beside: [CRYPTO_WALLET, AUTHENTICATION]}
  wallet: {is: modifier, beside: [CRYPTO_WALLET, AUTHENTICATION]}
  key: {is: modifier, beside: [AUTHENTICATION]}
  token: {beside: [AUTHENTICATION, CREDIT_CARD]}
  access: {is: modifier, beside: [AUTHENTICATION]}
  web: {is: modifier, beside: [ALIAS, NETWORK_IDENTIFIER, AUTHENTICATION, USERNAME, SOCIAL_HANDLE, EMAIL_ADDRESS]}
  network: {is: modifier, beside: [NETWORK_IDENTIFIER, AUTHENTICATION, MAC_ADDRESS, USERNAME, SOCIAL_HANDLE]}
  service: {is: modifier}
  platform: {is: vendor} # a social network, which has handles as well as keys
  profile: {beside: PII, except: [NAME, ORGANIZATION, GENERAL_IDENTIFIER]}
  serial: {beside: [GOVERNMENT_ID, DEVICE_IDENTIFIER, VIN]}
  side: {beside: [GOVERNMENT_ID, CREDIT_CARD, HEALTH_INSURANCE_ID, ADDRESS]} # the back of a card
  plate: {beside: [LICENSE_PLATE]}
  model: {is: thing, beside: [VEHICLE_DESCRIPTION, MEDICATION]}
  legal: {is: modifier, beside: [LEGAL_PII, PERSON, ORGANIZATION, ADDRESS, GENDER, GOVERNMENT_ID]}
  case: {is: modifier, beside: [LEGAL_PII]}
  file: {is: thing, beside: [LEGAL_PII, MEDICAL_RECORD_NUMBER, TAX_ID, EMPLOYMENT]}
  ticket: {is: thing, beside: [TRAVEL_PII]}
  grade: {beside: [EDUCATION, JOB_TITLE, INCOME]}
  body: {is: modifier, beside: [PHYSICAL_TRAIT, PHI]}
  experience: {beside: [EMPLOYMENT, EDUCATION]}
  colour: {is: thing, beside: [PHYSICAL_TRAIT, VEHICLE_DESCRIPTION]}
  household: {is: home}

# Each rule is a set of concepts or entities, in any order. One that ends in ? holds only if no word is unknown, and one
# with a > only in the order given: a passport's holder is a person, a holder's passport is not.
# A rule that names a word's own concept beats one that names a wider concept: `employee title` before `person title`.
# Where two fit equally well the first wins, so an entity may come again further down with its vaguer rules.
rules:
  - BIRTH_DATE: birth date, birth time, birth moment, birth?
  - DEATH_DATE: death date, death time, death moment
  - BIRTH_PLACE: birth place, birth CITY, birth COUNTRY, birth state, birth COUNTY
  - CARD_EXPIRY: CARD_EXPIRY date, card expiry, card expiry date, CREDIT_CARD expiry, CREDIT_CARD expiry date
  - CARD_SECURITY_CODE: card security code, CREDIT_CARD security code
  - CARD_ISSUER: CREDIT_CARD kind, CREDIT_CARD model, credit card kind, credit card model, CREDIT_CARD provider,
      credit card provider, CREDIT_CARD network, CREDIT_CARD issuer, credit card issuer, card model?, card network
  - MAIDEN_NAME: birth name, birth LAST_NAME
  - FIRST_NAME: first name?, person > first?, USERNAME > first?, legal > first?, NAME > first?
  - MIDDLE_NAME: middle name?, USERNAME > middle?, NAME > middle?
  - LAST_NAME: last name?, family name?, person > last?, USERNAME > last?, NAME > family?, legal > last?, NAME > last?,
      USERNAME > family?
  - USERNAME: user name, user code, login name, login id, user login, user account, user account name, user account id,
      service account name, system user, vendor login
  - PROVIDER: provider name?, health provider, health provider name, health employee, health employee name
  - PROVIDER_ID: PROVIDER code, PROVIDER licence, PROVIDER licence code, provider code?, health provider code,
      health licence, health licence code, MEDICAL_FACILITY code, provider licence code
  - LICENSE_NUMBER: professional certificate, professional certificate code, business certificate?
  - DEGREE: education certificate, SCHOOL certificate
  - WORK_HISTORY: work certificate
  - SSN: social security, social insurance, social insurance code, national insurance, national insurance code,
      social security code, social number, social security card, social id number
  - HEALTH_INSURANCE_ID: insurance person id, policy member code, health insurance, health insurance code, health card,
      health card code, health policy, health policy code, health member code, health insurance member code,
      insurance member code, insurance card, insurance card code, patient insurance, patient insurance code,
      national health code, nation health code, health number, personal health code, health account code,
      health service code, insurance kind number, health insurance policy code, health insurance card code,
      health insurance provider, health insurance name
  - HEALTH_CLAIM_ID: prescription code, health claim, health claim code, health insurance claim code
  - MEDICAL_RECORD_NUMBER: patient code, patient account, patient account code, patient card, patient card code,
      patient file, patient file code, health history code, patient history code, health file code, health case code,
      patient case code, visit code?, patient visit code, MEDICAL_FACILITY patient code, health id,
      MEDICAL_HISTORY number, MEDICAL_FACILITY history code, MEDICAL_FACILITY account code, patient registration code
  - MEDICAL_HISTORY: health history, health note, health file, health document, patient history, patient note,
      PROVIDER note, family history
  - HEALTH_CONDITION: body condition, visit reason, death reason, patient status, condition?, health condition,
      health status, patient condition, death origin, health issue
  - DIAGNOSIS_CODE: health code?
  - MEDICAL_PROCEDURE: health procedure, procedure code?, procedure?, patient procedure, HEALTH_CONDITION procedure
  - MEDICATION: prescription
  - GENETIC_DATA: GENETIC_DATA test, GENETIC_DATA test result
  - CLINICAL_FINDING: health photo, test name?, MEDICATION test, MEDICATION test result, health test, health result,
      test result?, health test result, patient result
  - MEDICAL_FACILITY: health org, health org name, health FACILITY, health FACILITY name
  - DRIVER_LICENSE: driver licence, driver licence code, driver id?, driver card, driver number?
  - LICENSE_PLATE: plate?, plate code?, vehicle plate, licence plate, registration plate, vehicle registration,
      vehicle registration code, vehicle licence, vehicle licence code, vehicle number, vehicle licence plate
  - VIN: vehicle serial, vehicle serial code, vehicle identity code, vehicle id number
  - VEHICLE_DESCRIPTION: vehicle model, vehicle kind, vehicle model date, vehicle name, vehicle note, vehicle colour
  - TAX_ID: tax code, tax identity, tax registration, tax file code, tax account code, tax card, tax identity code,
      org tax code, tax id number, tax registration code, tax payment code
  - VOTER_ID: voter code, voter card, voter registration, voter card code, voter key, voter title, voter?
  - MILITARY_ID: soldier code, soldier card, soldier service code, soldier document
  - IMMIGRATION_ID: foreigner code, foreigner card, foreigner registration code, foreigner identity code, home licence,
      home licence code, work licence, work licence code, job permit, student permit, education permit, home card,
      foreigner licence
  - BUSINESS_ID: business code?, business registration, business registration code, business permit,
      business permit code, business licence?, business licence code, org registration, org registration code,
      nation org code, org identity code, org id number
  - STUDENT_ID: student code, student card, student card code, student registration code, education registration code,
      SCHOOL id?, SCHOOL id number
  - EMPLOYEE_ID: employee code, employee card, employee card code, work id?, employee file code
  - CUSTOMER_ID: customer code, customer card, customer card code, member card, member card code, customer account,
      customer account id
  - INMATE_ID: inmate code, inmate registration code, inmate booking code
  - TRAVELER_ID: traveler code, travel customer code, travel member code
  - CASE_NUMBER: case code?, legal case, legal case code, COURT case, COURT case code, COURT file code, legal file code,
      CRIMINAL_RECORD case code
  - CRIMINAL_RECORD: inmate history, inmate status
  - PROPERTY_RECORD: property registration code, property title code
  - BOOKING_REFERENCE: booking code, ITINERARY BOOKING_REFERENCE, booking?, travel booking, vehicle booking, travel code
  - TRAVEL_TICKET: travel ticket, travel ticket code, traveler ticket code, ITINERARY ticket, ITINERARY ticket code
  - ITINERARY: travel history, travel note
  - INSURANCE_POLICY: insurance code, insurance policy, insurance policy code, policy number, insurance claim,
      claim code?, insurance claim code, claim history?, insurance?
  - CREDIT_SCORE: credit score, credit history, credit status, credit result
  - TRANSACTION_ID: payment code?
  - ROUTING_NUMBER: BANK id?
  - BANK_ACCOUNT: BANK account, BANK account code, BANK number, BANK data, BANK account name
  - CREDIT_CARD: credit card, credit card code, BANK card, BANK card code, payment card, payment card code,
      payment token, card token, card holder data, card number?, card data?, card?
  - CRYPTO_WALLET: crypto address, crypto wallet, crypto account, wallet address, wallet code?, wallet?, crypto?
  - MONEY: tax owing, loan owing, payment amount, loan amount, claim amount, credit amount, amount?, tax amount,
      insurance amount
  - FINANCIAL: financial account, financial code, account number, payment account, loan code, loan account,
      loan account code, payment data, credit account, account?, account code?
  - FINANCIAL_PII: financial?, financial data, financial history, financial status, loan?, payment history, tax data,
      loan history, loan data, payment?
  - NATIONAL_ID: national code, national identity, national identity code, identity card, identity card code, id card,
      id card code, citizen code, citizen card, citizen card code, citizen identity code, citizen registration code,
      personal code?, personal identity code, identity code?, national registration code, nation id?, nation identity,
      nation_code id number?, national card, national id number, personal id number, nation id number, birth number,
      NATIONALITY card, NATIONALITY card code, NATIONALITY number, home registration code
  - GOVERNMENT_ID: identity document, id document number, identity document code, state id?, state id number?,
      travel document, travel document code, GOVERNMENT_AGENCY id?, GOVERNMENT_AGENCY issue id, birth licence,
      birth licence code, death licence, birth document, document number?
  - LICENSE_NUMBER: licence number, professional licence, professional licence code, professional registration code,
      work certificate number, job licence, job licence code, professional card, JOB_TITLE licence,
      JOB_TITLE licence code, licence id?
  - PHONE_NUMBER: mobile?, mobile number, contact number, work number?, PHONE_NUMBER COUNTRY code
  - SOCIAL_HANDLE: platform?, platform id, platform name, platform account, platform USERNAME, platform user name,
      platform user id, platform profile, platform URL, platform number, social account, social profile, social network,
      social USERNAME, social URL
  - POSTAL_CODE: postal code, postal?
  - STREET_ADDRESS: STREET_ADDRESS address
  - BUILDING_NUMBER: STREET_ADDRESS number, FACILITY number, address number
  - CONNECTION_STRING: database URL
  - URL: web address, web?, web profile
  - NETWORK_NAME: network name?
  - NETWORK_IDENTIFIER: web history, network address, system address?, network id?, web id?
  - PRIVATE_KEY: private key, crypto key
  - API_KEY: access key, service key, vendor key, vendor system key, service account key, vendor account key,
      security key, AUTHENTICATION key, account key, licence key
  - ACCESS_TOKEN: token, access token, vendor token
  - PASSWORD: system PASSWORD, access code, login code?
  - AUTHENTICATION: login data, access data, security code?, security data?
  - SERIAL_NUMBER: device serial, device serial code, serial number?
  - DEVICE_IDENTIFIER: device identity, device code, device name?, device data, device token, mobile id, device?,
      device address, device model?
  - JOB_TITLE: job title, job role, job kind?, job level?, work title, work kind?, work role, employee title,
      employee role, business title, job?, role?, job note?
  - EMPLOYMENT_STATUS: job status, employee status, work status, employee kind?
  - WORK_HISTORY: work score, work result, job score, job experience, work experience, job history, work history,
      employee history, employee score, employee file, employee note?
  - EMPLOYMENT: job data, employee data, work data?
  - COMPANY: business name, business full name, COMPANY title, work org, insurance provider, insurance org,
      insurance org name, insurance provider name, service provider
  - GOVERNMENT_AGENCY: GOVERNMENT_AGENCY DEPARTMENT
  - SCHOOL: SCHOOL DISTRICT, education org, education org name, education place
  - DEGREE: education kind, education level, SCHOOL education, education title, education paper
  - ACADEMIC_RECORD: SCHOOL history, student grade, student score, student history, student result, SCHOOL grade,
      test score?, education history, education score, education result, education grade, education file,
      education case, grade?
  - EDUCATION: education, student data, student status
  - NATIONALITY: national origin, citizen status, COUNTRY NATIONALITY
  - RELIGION: belief?
  - FAMILY_RELATION: contact FAMILY_RELATION, relative status, relative count, number > relative?, family count,
      home count?, family member, family data, family kind
  - FAMILY_RELATION: household?, household member, household kind, household person
  - MARITAL_STATUS: family status
  - IMMIGRATION_STATUS: foreigner status, home status?
  - FACE: person photo, profile photo, personal photo, id photo, photo?
  - PHYSICAL_TRAIT: body data, body kind, body note, body result
  - PHI: health data, patient data, health?
  - LEGAL_PII: legal data, legal history, legal status, COURT history, COURT document, COURT result, legal file
  - TRAVEL_PII: travel data, travel?
  - PERSON: contact > person
  - DEMOGRAPHIC: social status, social origin, social kind, COUNTRY DEMOGRAPHIC, soldier status
  - CONTACT: contact data, person > contact?, contact?
  - GEO_COORDINATES: device place
  - ADDRESS: address?, person address, home address, work address, org address, postal address, home place, home?
  - STATE: state?
  - LOCATION: place?, home data, event place?
  - TITLE: title?, name title, name affix, affix?
  - BUSINESS_ID: org number?
  - VEHICLE_PII: vehicle?, vehicle code, vehicle data
  - ORGANIZATION: org name, org full name, org?
  - NAME: user full name, PASSPORT name, DRIVER_LICENSE name, full name, death name?, legal holder, person name,
      relative name, holder name, asset > holder, asset holder name, policy > holder, policy holder name,
      property > holder, property holder name, card name, CREDIT_CARD name, credit card name, credit card > holder,
      credit card holder name, BANK account > holder, BANK account holder name, name?
  - DATE_TIME: date time, last login, event moment?
  - DATE: date, expiry?
  - TIME: time?
  - PERSON: user > relative, birth > relative?, vehicle > person?, device > person?, job > person?
  - USERNAME: user?, login?
  - PERSON: person?, holder?
  - MARITAL_STATUS: marriage?, marriage status, marriage history
  - WORK_HISTORY: experience?, job period, job DURATION
  - EMPLOYMENT: work aspect?, job aspect?, employee aspect?
  - EDUCATION: education aspect?, student aspect?
  - PHI: health aspect?
  - LEGAL_PII: legal aspect?, COURT aspect?
  - FINANCIAL_PII: financial aspect?, loan aspect?, tax aspect?, tax status, tax history, credit aspect?
  - FAMILY_RELATION: family aspect?
  - TRAVEL_PII: travel aspect?
  - GENERIC_ID: id number?, id?
