# What to suggest for a label that stays unresolved. A hint never gives a label an entity, so a loose link is enough.
# Entities are listed best first. The rules of grammar.yaml make suggestions too, and need no hint.

# By a concept of grammar.yaml, in any language.
concepts:
  nation: NATIONAL_ID TAX_ID BUSINESS_ID
  nation_code: NATIONAL_ID TAX_ID BUSINESS_ID
  national: NATIONAL_ID
  number: GENERIC_ID
  id: GENERIC_ID
  account: FINANCIAL USERNAME
  address: ADDRESS
  asset: FINANCIAL
  belief: RELIGION POLITICAL_AFFILIATION
  birth: BIRTH_DATE BIRTH_PLACE
  body: PHYSICAL_TRAIT CLINICAL_FINDING
  booking: BOOKING_REFERENCE
  business: BUSINESS_ID COMPANY
  card: CREDIT_CARD NATIONAL_ID
  case: CASE_NUMBER
  certificate: LICENSE_NUMBER DEGREE
  citizen: NATIONAL_ID NATIONALITY
  claim: INSURANCE_POLICY HEALTH_CLAIM_ID
  credit: CREDIT_SCORE CREDIT_CARD
  customer: CUSTOMER_ID
  death: DEATH_DATE
  device: DEVICE_IDENTIFIER
  driver: DRIVER_LICENSE
  education: EDUCATION DEGREE ACADEMIC_RECORD
  employee: EMPLOYMENT EMPLOYEE_ID
  event: DATE
  experience: WORK_HISTORY
  family: FAMILY_RELATION
  financial: FINANCIAL_PII FINANCIAL MONEY
  foreigner: IMMIGRATION_ID IMMIGRATION_STATUS
  grade: ACADEMIC_RECORD
  health: HEALTH_CONDITION PHI HEALTH_INSURANCE_ID
  household: FAMILY_RELATION
  identity: NATIONAL_ID GOVERNMENT_ID
  inmate: INMATE_ID CRIMINAL_RECORD
  insurance: INSURANCE_POLICY HEALTH_INSURANCE_ID
  job: JOB_TITLE WORK_HISTORY EMPLOYMENT_STATUS
  key: API_KEY PRIVATE_KEY
  legal: LEGAL_PII CASE_NUMBER
  licence: LICENSE_NUMBER DRIVER_LICENSE
  loan: FINANCIAL_PII MONEY
  login: USERNAME PASSWORD
  marriage: MARITAL_STATUS
  member: CUSTOMER_ID
  mobile: PHONE_NUMBER
  network: NETWORK_IDENTIFIER IP_ADDRESS
  patient: MEDICAL_RECORD_NUMBER PHI
  payment: FINANCIAL_PII MONEY TRANSACTION_ID
  permit: LICENSE_NUMBER IMMIGRATION_ID
  policy: INSURANCE_POLICY
  property: PROPERTY_RECORD FINANCIAL_PII
  registration: BUSINESS_ID GOVERNMENT_ID
  relative: FAMILY_RELATION NAME
  security: AUTHENTICATION
  social: SSN SOCIAL_HANDLE DEMOGRAPHIC
  soldier: MILITARY_ID WORK_HISTORY
  student: STUDENT_ID EDUCATION
  tax: TAX_ID FINANCIAL_PII
  test: CLINICAL_FINDING MEDICAL_PROCEDURE
  ticket: TRAVEL_TICKET
  time: TIME DATE DURATION
  travel: ITINERARY TRAVEL_PII
  vehicle: VEHICLE_DESCRIPTION LICENSE_PLATE
  vendor: API_KEY ACCESS_TOKEN
  visit: DATE MEDICAL_RECORD_NUMBER
  voter: VOTER_ID POLITICAL_AFFILIATION
  web: URL NETWORK_IDENTIFIER
  work: EMPLOYMENT WORK_HISTORY JOB_TITLE

# By an English word, or its plural.
words:
  PHYSICAL_TRAIT: eye skin nose teeth build bald glasses look mark limb waist hip tall
  HEALTH_CONDITION CLINICAL_FINDING: >-
    mental emotional mood sleep heart lung kidney liver brain bone breast vision hearing sight mobility cognitive
    reproductive alcohol drinking diet dietary nutrition exercise fitness stress fever cough virus viral sign acuity
  MEDICATION: pill tablet substance supplement pharma strength refill cannabis narcotic
  MEDICAL_PROCEDURE: care transplanted donor implant ward nursing
  RELIGION: prayer pray god temple kosher halal fasting pilgrimage congregation moral
  POLITICAL_AFFILIATION: party vote voted protest petition campaign activist
  SEXUAL_ORIENTATION GENDER: orientation dating intimate trans
  TRADE_UNION: union strike guild dues
  ETHNICITY NATIONALITY: origin cultural culture minority descent native clan
  MARITAL_STATUS FAMILY_RELATION: partner single engaged separated separation romantic
  FAMILY_RELATION: adopted adoption foster parenting childcare custody caring
  LANGUAGE: speak speaking tongue literacy interpreter
  AGE: young youth elderly senior minor teenager generation
  DEMOGRAPHIC: personality lifestyle class trait character housing
  MONEY: quantity
  MONEY FINANCIAL_PII: >-
    price cost fee fine bill cash budget fund owed owing worth asset donation benefit grant subsidy charge tip
    purchase sale stock share bond equity ownership possession bought
  INCOME: paid earn commission allowance benefit pension retirement
  JOB_TITLE: rank function post skill specialty speciality trade industry sector
  WORK_HISTORY EMPLOYMENT: >-
    performance promotion attendance absence leave shift review reference probation hired fired termination
    resignation contract training recruitment
  DEPARTMENT: unit team section branch
  DEGREE EDUCATION: study studied course major graduate graduation learning subject
  ACADEMIC_RECORD: exam semester
  CRIMINAL_RECORD: sentence charge guilty prison violation penalty fraud theft abuse caution investigation
  LEGAL_PII LEGAL_REFERENCE: law act article ruling trial appeal dispute will decree regulation
  ADDRESS: live lived living house block unit locale residing
  LOCATION GEO_COORDINATES: position site zone route movement tracking direction
  ITINERARY: destination departure arrival hotel holiday vacation
  ORGANIZATION: group entity brand band community
  DATE: when since until from created updated modified deadline week quarter
  DURATION: period length term frequency
  PHONE_NUMBER: call dial ext extension
  CONTACT: message chat communication correspondence
  SOCIAL_HANDLE: profile follower avatar channel
  NETWORK_IDENTIFIER: browser browsing search click port host
  DEVICE_IDENTIFIER: uuid guid hardware sensor meter tag
  VOICEPRINT: audio speech recording
  FACE: image video cctv footage
  ACCESS_TOKEN API_KEY: session oauth webhook
  TRANSACTION_ID: invoice order receipt
  GOVERNMENT_ID: document welfare
