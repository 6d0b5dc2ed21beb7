# The hierarchy. docs/extending.md describes each key.
# Every command loads this file, so an alias belongs here only if it is a common English label that can mean nothing
# else. Other languages, rarer spellings and parts of labels are in words/.
version: 1.1.0

# A team's file that was written for the first version may use a name that is built in now. That file keeps the name.
history:
  newer_entities: [GENERAL_IDENTIFIER, GENERIC_ID]
  first_schemes: [ai4privacy, aws-comprehend, azure, conll, europriv, google-dlp, gretel, hipaa, i2b2, mapa, nemotron,
    ontonotes, openai, openmed, presidio, presidio-synth, tab, tabularisai, wnut17]

entities:
  PII:
    description: Personal data of any kind.
    covers: [PII]
    aliases: [PERSONAL_DATA, PERSONAL_INFORMATION, PERSONALLY_IDENTIFIABLE_INFORMATION]

  PERSON:
    parent: PII
    description: A person, by any name or handle.
    hipaa: names
    aliases: [PER, PERS, PEOPLE, PERSONS]
    children:
      NAME:
        description: A person's name, whole or in part.
        aliases: [NAMES, FULL_NAME, PERSON_NAME, PERSONAL_NAME, LEGAL_NAME, HUMAN_NAME]
        children:
          FIRST_NAME:
            description: A given name.
            aliases: [GIVEN_NAME, FORENAME, F_NAME, CHRISTIAN_NAME]
          MIDDLE_NAME:
            description: A middle name or patronymic.
            aliases: [M_NAME, MIDDLE_INITIAL, PATRONYMIC, PATRONYM]
          LAST_NAME:
            description: A family name.
            aliases: [SURNAME, FAMILY_NAME, L_NAME]
            children:
              MAIDEN_NAME:
                description: A family name held before marriage.
                aliases: [BIRTH_NAME, MOTHERS_MAIDEN_NAME]
          INITIALS:
            description: The initials of a name.
          PROVIDER:
            description: The name of a doctor, nurse or other clinician.
            refinement: true
            aliases: [DOCTOR, DOCTOR_NAME, PHYSICIAN, PHYSICIAN_NAME, CLINICIAN, HEALTHCARE_PROVIDER, HCW]
      TITLE:
        description: An honorific before or after a name, such as Dr or Jr.
        hipaa: null
        aliases: [HONORIFIC, SALUTATION, PREFIX, SUFFIX, NAME_PREFIX, NAME_SUFFIX]
      USERNAME:
        description: The name under which a person signs in or appears online.
        aliases: [USER_ID, LOGIN, LOGIN_NAME, LOGIN_ID, SCREEN_NAME, DISPLAY_NAME, GAMERTAG]
      ALIAS:
        description: A nickname or pseudonym.
        aliases: [NICKNAME, PSEUDONYM, AKA, PEN_NAME]

  CONTACT:
    parent: PII
    description: A way to reach a person.
    aliases: [CONTACT_INFO, CONTACT_INFORMATION, CONTACT_DETAILS]
    children:
      EMAIL_ADDRESS:
        description: An email address.
        hipaa: email_addresses
        aliases: [EMAIL, EMAIL_ID, EMAIL_ADDR, MAIL_ID]
      PHONE_NUMBER:
        description: A telephone number, fixed or mobile.
        hipaa: telephone_numbers
        aliases: [PHONE, TELEPHONE, TELEPHONE_NUMBER, TEL, PHONE_NO, PHONE_NUM, MOBILE, MOBILE_NUMBER, MOBILE_PHONE,
          MOBILE_PHONE_NUMBER, CELL_PHONE, LANDLINE, MSISDN, CONTACT_NUMBER, PAGER]
      FAX:
        description: A fax number.
        hipaa: fax_numbers
        aliases: [FAX_NUMBER, FACSIMILE, TELEFAX]
      SOCIAL_HANDLE:
        description: A handle or profile on a social or messaging service.
        hipaa: other_unique_identifying_numbers
        aliases: [HANDLE, SOCIAL_MEDIA, SOCIAL_MEDIA_HANDLE, SOCIAL_PROFILE]

  LOCATION:
    parent: PII
    description: A place of any kind.
    hipaa: geographic_subdivisions
    hipaa_note: only a place smaller than a state
    aliases: [LOC, PLACE, GEO]
    children:
      ADDRESS:
        description: A postal address, whole or in part.
        aliases: [ADDR, POSTAL_ADDRESS, MAILING_ADDRESS, HOME_ADDRESS, PHYSICAL_ADDRESS, FULL_ADDRESS]
        children:
          STREET_ADDRESS:
            description: A street, with or without a house number.
            aliases: [STREET, STREET_NAME, ADDRESS_LINE]
          BUILDING_NUMBER:
            description: The number of a house or building.
            aliases: [HOUSE_NUMBER, STREET_NUMBER]
          SECONDARY_ADDRESS:
            description: A flat, suite, floor or room.
            aliases: [APARTMENT, APARTMENT_NUMBER, APT, FLAT_NUMBER, ROOM_NUMBER]
          PO_BOX:
            description: A post office box.
            aliases: [POST_OFFICE_BOX]
          DISTRICT:
            description: A part of a town.
            aliases: [NEIGHBORHOOD, NEIGHBOURHOOD, BOROUGH, SUBURB]
          CITY:
            description: A city, town or village.
            aliases: [TOWN, VILLAGE, MUNICIPALITY, LOCALITY]
          COUNTY:
            description: A county, or a like division of a state.
          STATE:
            description: A state, province or region.
            hipaa: null
            aliases: [PROVINCE, REGION, PREFECTURE, TERRITORY]
          COUNTRY:
            description: A country.
            hipaa: null
            aliases: [COUNTRY_CODE, NATION]
          POSTAL_CODE:
            description: A postal code.
            hipaa_note: except the first three digits of a ZIP code, where over 20,000 people share them
            aliases: [ZIP, ZIP_CODE, POSTCODE]
      GPE:
        description: A country, state or city, named for itself rather than in an address.
        aliases: [GEOPOLITICAL_ENTITY]
        children:
          BIRTH_PLACE:
            description: Where a person was born.
            refinement: true
            aliases: [PLACE_OF_BIRTH]
      FACILITY:
        description: A building, airport, bridge or other built place.
        aliases: [FAC, BUILDING, LANDMARK, POINT_OF_INTEREST, POI]
      NATURAL_FEATURE:
        description: A mountain, river, sea or other natural place.
        hipaa: null
      GEO_COORDINATES:
        description: A latitude, a longitude or both.
        aliases: [COORDINATES, COORDINATE, GPS, GPS_COORDINATES, LATITUDE, LONGITUDE, LAT_LONG, LAT_LON, LAT_LNG,
          GEOLOCATION, GEOHASH]

  ORGANIZATION:
    parent: PII
    description: An organisation of any kind.
    aliases: [ORG, ORGANISATION, ORGANIZATION_NAME, ORGANISATION_NAME, ORG_NAME, INSTITUTION]
    children:
      COMPANY:
        description: A business.
        aliases: [COMPANY_NAME, CORPORATION, CORP, BUSINESS_NAME, EMPLOYER, EMPLOYER_NAME]
        children:
          BANK:
            description: A bank or card issuer, by name.
            refinement: true
            aliases: [BANK_NAME, FINANCIAL_INSTITUTION]
      GOVERNMENT_AGENCY:
        description: A public authority.
        aliases: [GOVERNMENT_BODY, PUBLIC_AUTHORITY]
        children:
          COURT:
            description: A court or tribunal.
            refinement: true
            aliases: [COURT_NAME, TRIBUNAL]
      SCHOOL:
        description: A school, college or university.
        aliases: [SCHOOL_NAME, UNIVERSITY, COLLEGE, EDUCATIONAL_INSTITUTION]
      MEDICAL_FACILITY:
        description: A hospital, clinic, practice or pharmacy.
        refinement: true
        aliases: [HOSPITAL, HOSPITAL_NAME, CLINIC, HEALTHCARE_FACILITY, PHARMACY]

  GOVERNMENT_ID:
    parent: PII
    description: A number or document issued by a state.
    identifier: true
    hipaa: other_unique_identifying_numbers
    aliases: [GOV_ID, GOVT_ID, GOVERNMENT_ISSUED_ID, IDENTITY_DOCUMENT, ID_DOCUMENT]
    children:
      SSN:
        description: A social security or social insurance number.
        hipaa: ssn
        aliases: [SOCIAL_SECURITY_NUMBER, SOCIAL_SECURITY, SOCIAL_INSURANCE_NUMBER, NATIONAL_INSURANCE_NUMBER, SIN,
          NINO, NIR, PPSN]
      PASSPORT:
        description: A passport number.
        aliases: [PASSPORT_NUMBER, PASSPORT_NO, PASSPORT_ID]
      DRIVER_LICENSE:
        description: A driving licence number.
        hipaa: certificate_license_numbers
        aliases: [DRIVERS_LICENSE, DRIVER_LICENCE, DRIVERS_LICENCE, DRIVING_LICENSE, DRIVING_LICENCE,
          DRIVER_LICENSE_NUMBER, DRIVERS_LICENSE_NUMBER, DRIVING_LICENSE_NUMBER, DRIVING_LICENCE_NUMBER, DL_NUMBER]
      TAX_ID:
        description: A taxpayer's number.
        aliases: [TAX_NUMBER, TAX_IDENTIFICATION_NUMBER, TAXPAYER_ID, TAXPAYER_IDENTIFICATION_NUMBER, TAX_FILE_NUMBER,
          FISCAL_CODE, TIN, ITIN, EIN, TFN, NIF, CPF]
        children:
          VAT_NUMBER:
            description: A number for value-added or sales tax.
            aliases: [VAT, VAT_ID, VAT_CODE, GSTIN]
      NATIONAL_ID:
        description: A national identity card or personal number.
        aliases: [NATIONAL_ID_NUMBER, NATIONAL_IDENTITY_NUMBER, NATIONAL_IDENTIFICATION_NUMBER, ID_CARD, ID_CARD_NUMBER,
          IDENTITY_CARD, IDENTITY_CARD_NUMBER, PERSONAL_ID_NUMBER, AADHAAR, PESEL, DNI, BSN, NRIC, CURP, PERSONNUMMER,
          MY_NUMBER]
      IMMIGRATION_ID:
        description: A visa, residence permit or foreigner's number.
        aliases: [VISA_NUMBER, RESIDENCE_PERMIT, WORK_PERMIT, GREEN_CARD, ALIEN_REGISTRATION_NUMBER, I-94]
      VOTER_ID:
        description: A number on an electoral roll.
        aliases: [VOTER_REGISTRATION_NUMBER, ELECTORAL_ROLL_NUMBER]
      MILITARY_ID:
        description: A service member's number.
        aliases: [MILITARY_SERVICE_NUMBER]
      BUSINESS_ID:
        description: The number under which a business is registered.
        hipaa: null
        aliases: [COMPANY_ID, COMPANY_NUMBER, COMPANY_REGISTRATION_NUMBER, BUSINESS_NUMBER,
          BUSINESS_REGISTRATION_NUMBER]
      LICENSE_NUMBER:
        description: A professional or other licence, permit or certificate.
        hipaa: certificate_license_numbers
        aliases: [LICENCE_NUMBER, PROFESSIONAL_LICENSE, CERTIFICATE_NUMBER]

  FINANCIAL_PII:
    parent: PII
    description: A person's money, accounts and dealings.
    aliases: [FINANCIAL_DATA, FINANCIAL_INFORMATION, FINANCIAL_INFO]
    children:
      FINANCIAL:
        description: An account or a means of payment.
        identifier: true
        hipaa: account_numbers
        aliases: [ACCOUNT_NUMBER, FINANCIAL_ACCOUNT, FINANCIAL_ACCOUNT_NUMBER]
        children:
          CREDIT_CARD:
            description: A payment card's number, or another detail of the card.
            aliases: [CREDIT_CARD_NUMBER, CC_NUMBER, CCN, CARD_NUMBER, DEBIT_CARD, DEBIT_CARD_NUMBER, PAYMENT_CARD,
              BANK_CARD]
            children:
              CARD_SECURITY_CODE:
                description: The code that verifies a card.
                identifier: false
                aliases: [CVV, CVC, CVV2, CVC2]
              CARD_EXPIRY:
                description: When a card expires.
                identifier: false
                aliases: [CARD_EXPIRATION, CARD_EXPIRY_DATE, CARD_EXPIRATION_DATE]
              CARD_ISSUER:
                description: A card's brand or network.
                identifier: false
                aliases: [CARD_BRAND, CARD_TYPE, CARD_NETWORK]
          BANK_ACCOUNT:
            description: A bank account's number, or a code that leads to it.
            aliases: [BANK_ACCOUNT_NUMBER, BANK_NUMBER, BBAN]
            children:
              IBAN:
                description: An international bank account number.
                aliases: [IBAN_CODE, IBAN_NUMBER, INTERNATIONAL_BANK_ACCOUNT_NUMBER]
              ROUTING_NUMBER:
                description: A domestic code for a bank or branch.
                aliases: [BANK_ROUTING_NUMBER, ABA_ROUTING_NUMBER, SORT_CODE, BANK_CODE, IFSC, BSB]
              SWIFT_CODE:
                description: A bank's international code.
                aliases: [SWIFT, BIC, SWIFT_BIC, BIC_CODE]
          CRYPTO_WALLET:
            description: A cryptocurrency address.
            aliases: [CRYPTO, CRYPTO_ADDRESS, WALLET_ADDRESS, BITCOIN_ADDRESS, BTC_ADDRESS, ETHEREUM_ADDRESS,
              ETH_ADDRESS]
      MONEY:
        description: A sum of money.
        aliases: [MONETARY_AMOUNT, MONETARY_VALUE]
        children:
          INCOME:
            description: A salary, wage or other income.
            refinement: true
            aliases: [SALARY, WAGE]
          BALANCE:
            description: What an account holds or owes.
            refinement: true
            aliases: [ACCOUNT_BALANCE]
          CURRENCY:
            description: The currency of a sum.
      CREDIT_SCORE:
        description: A credit rating, or a credit bureau's record.
        aliases: [CREDIT_RATING, FICO_SCORE]
      TRANSACTION_ID:
        description: The reference of a payment or trade.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [TRANSACTION_NUMBER, PAYMENT_REFERENCE]
      INSURANCE_POLICY:
        description: The number of an insurance policy or claim, other than for health.
        identifier: true
        hipaa: account_numbers
        aliases: [POLICY_NUMBER, INSURANCE_POLICY_NUMBER]
      CUSTOMER_ID:
        description: The number that a business gives to a customer or member.
        identifier: true
        hipaa: account_numbers
        aliases: [CUSTOMER_NUMBER, LOYALTY_NUMBER]

  PHI:
    parent: PII
    description: Health information, and the numbers that lead to it.
    covers: [PHI]
    aliases: [PROTECTED_HEALTH_INFORMATION, HEALTH, HEALTH_DATA, HEALTH_INFORMATION, MEDICAL, MEDICAL_DATA,
      MEDICAL_INFORMATION]
    children:
      MEDICAL_RECORD_NUMBER:
        description: The number of a patient, record or stay.
        identifier: true
        hipaa: medical_record_numbers
        aliases: [MRN, MEDICAL_RECORD, PATIENT_ID, PATIENT_NUMBER]
      HEALTH_INSURANCE_ID:
        description: A number with a health insurer or public health service.
        identifier: true
        hipaa: health_plan_beneficiary_numbers
        aliases: [HEALTH_INSURANCE, HEALTH_INSURANCE_NUMBER, HEALTH_PLAN, HEALTH_PLAN_ID,
          HEALTH_PLAN_BENEFICIARY_NUMBER, NHS_NUMBER, NHS, MEDICARE, MEDICARE_NUMBER, MEDICAID]
      HEALTH_CLAIM_ID:
        description: The number of a health claim, referral, prescription or approval.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [PRESCRIPTION_NUMBER, PRIOR_AUTHORIZATION_NUMBER]
      PROVIDER_ID:
        description: The number of a clinician or practice.
        identifier: true
        aliases: [NPI, DEA_NUMBER, MEDICAL_LICENSE, NATIONAL_PROVIDER_IDENTIFIER]
      HEALTH_CONDITION:
        description: A disease, injury, symptom or diagnosis.
        article9: health
        aliases: [MEDICAL_CONDITION, DIAGNOSIS, DIAGNOSES, DISEASE, DISORDER, ILLNESS, SYMPTOM, INJURY]
        children:
          ALLERGY:
            description: An allergy or intolerance.
          DISABILITY:
            description: A disability.
          DIAGNOSIS_CODE:
            description: A diagnosis as a code, such as ICD-10.
            aliases: [ICD_CODE, ICD9, ICD10]
      MEDICATION:
        description: A drug, or its dose.
        article9: health
        aliases: [DRUG, MEDICINE, PRESCRIPTION, DOSAGE]
      MEDICAL_PROCEDURE:
        description: An operation, therapy or other care.
        article9: health
        aliases: [TREATMENT, SURGERY, THERAPY, VACCINATION]
      CLINICAL_FINDING:
        description: A test result, vital sign or other observation of the body.
        article9: health
        aliases: [LAB_RESULT, VITAL_SIGN]
        children:
          BLOOD_TYPE:
            description: A blood group.
            aliases: [BLOOD_GROUP]
      MEDICAL_HISTORY:
        description: The past health of a person or their family.
        article9: health
        aliases: [FAMILY_HISTORY]

  DATE_TIME:
    parent: PII
    description: A point or stretch of time.
    aliases: [TIMESTAMP, TEMPORAL]
    children:
      DATE:
        description: A date, or a part of one.
        hipaa: dates
        hipaa_note: except a bare year, unless it shows an age over 89
        aliases: [DATES, YEAR, MONTH, DAY]
        children:
          BIRTH_DATE:
            description: A date of birth.
            aliases: [DATE_OF_BIRTH, DOB, BIRTHDAY, B_DATE, B_DAY, BIRTH_YEAR, YEAR_OF_BIRTH]
          DEATH_DATE:
            description: A date of death.
            aliases: [DATE_OF_DEATH]
      TIME:
        description: A time of day.
        aliases: [TIME_OF_DAY]
      DURATION:
        description: A length of time.
        aliases: [TIME_PERIOD]

  DEMOGRAPHIC:
    parent: PII
    description: A trait or a group that describes a person.
    children_need_evidence: true
    aliases: [DEMOGRAPHICS, NRP, NORP]
    children:
      AGE:
        description: An age or age group.
        hipaa: dates
        hipaa_note: only an age over 89
        aliases: [AGE_GROUP, AGE_RANGE]
      GENDER:
        description: A sex or gender.
        aliases: [SEX, GENDER_IDENTITY, PRONOUNS]
      NATIONALITY:
        description: A nationality or citizenship.
        aliases: [CITIZENSHIP]
      ETHNICITY:
        description: A racial or ethnic origin.
        article9: racial_or_ethnic_origin
        aliases: [RACE, ETHNIC_GROUP, ETHNIC_ORIGIN, RACE_ETHNICITY, CASTE]
      RELIGION:
        description: A religious or philosophical belief.
        article9: religious_or_philosophical_beliefs
        aliases: [RELIGIOUS_BELIEF, RELIGIOUS_AFFILIATION, FAITH]
      POLITICAL_AFFILIATION:
        description: A political opinion or party.
        article9: political_opinions
        aliases: [POLITICAL_OPINION, POLITICAL_VIEW, POLITICAL_PARTY, POLITICS]
      SEXUAL_ORIENTATION:
        description: A sexual orientation, or facts of a sex life.
        article9: sex_life_or_orientation
        aliases: [SEXUALITY, SEX_LIFE, SEXUAL_PREFERENCE]
      TRADE_UNION:
        description: Membership of a trade union.
        article9: trade_union_membership
        aliases: [TRADE_UNION_MEMBERSHIP, UNION_MEMBERSHIP]
      MARITAL_STATUS:
        description: Whether a person is single, married or the like.
        aliases: [CIVIL_STATUS, RELATIONSHIP_STATUS]
      FAMILY_RELATION:
        description: A family tie, such as mother or son.
        aliases: [KINSHIP, FAMILY_RELATIONSHIP]
      IMMIGRATION_STATUS:
        description: A person's right to stay in a country.
        aliases: [RESIDENCY_STATUS, VISA_STATUS]
      LANGUAGE:
        description: A language that a person speaks.
        aliases: [NATIVE_LANGUAGE, MOTHER_TONGUE]
      PHYSICAL_TRAIT:
        description: Height, weight, eye colour or another outward trait.
        aliases: [PHYSICAL_ATTRIBUTE, PHYSICAL_DESCRIPTION, HEIGHT, EYE_COLOR, EYE_COLOUR, HAIR_COLOR, HAIR_COLOUR]

  EMPLOYMENT:
    parent: PII
    description: A person's work.
    aliases: [EMPLOYMENT_INFORMATION]
    children:
      JOB_TITLE:
        description: A job or profession.
        aliases: [OCCUPATION, PROFESSION, JOB, JOB_POSITION, JOB_ROLE]
      EMPLOYEE_ID:
        description: The number that an employer gives to a worker.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [EMPLOYEE_NUMBER, STAFF_ID, PERSONNEL_NUMBER, PAYROLL_NUMBER]
      DEPARTMENT:
        description: The unit or field in which a person works.
        aliases: [JOB_DEPARTMENT]
      EMPLOYMENT_STATUS:
        description: Whether and on what terms a person is employed.
        aliases: [EMPLOYMENT_TYPE]
      WORK_HISTORY:
        description: Past jobs and appraisals.
        aliases: [EMPLOYMENT_HISTORY, WORK_EXPERIENCE]

  NETWORK_IDENTIFIER:
    parent: PII
    description: An address or trace on a network.
    aliases: [NETWORK_ID, NETWORK_ADDRESS, ONLINE_IDENTIFIER]
    children:
      IP_ADDRESS:
        description: An IP address.
        hipaa: ip_addresses
        aliases: [IP, IP_ADDR]
        children:
          IPV4:
            description: An IP address of version 4.
            aliases: [IPV4_ADDRESS]
          IPV6:
            description: An IP address of version 6.
            aliases: [IPV6_ADDRESS]
      URL:
        description: A web address.
        hipaa: web_urls
        aliases: [URI, WEBSITE, WEB_ADDRESS, WEB_URL, HYPERLINK, HOMEPAGE]
      DOMAIN:
        description: A domain or host name.
        hipaa: web_urls
        aliases: [DOMAIN_NAME, HOSTNAME, FQDN]
      COOKIE:
        description: A cookie or session identifier.
        hipaa: other_unique_identifying_numbers
        aliases: [HTTP_COOKIE, COOKIE_ID, SESSION_ID]
      USER_AGENT:
        description: The string by which a browser describes itself.
      NETWORK_NAME:
        description: The name of a wireless network.
        aliases: [SSID]

  AUTHENTICATION:
    parent: PII
    description: A secret that grants access.
    aliases: [SECRET, SECRETS, CREDENTIAL, CREDENTIALS]
    children:
      PASSWORD:
        description: A password or passphrase, plain or hashed.
        aliases: [PASSPHRASE, PASSWD, PWD, PASSCODE, PASSWORD_HASH]
      PIN:
        description: A personal identification number.
        aliases: [PIN_NUMBER]
      API_KEY:
        description: A key by which a program signs in.
        aliases: [ACCESS_KEY, SECRET_KEY, CLIENT_SECRET, API_SECRET, API_TOKEN]
      ACCESS_TOKEN:
        description: A token that stands for a sign-in.
        aliases: [AUTH_TOKEN, BEARER_TOKEN, SESSION_TOKEN, REFRESH_TOKEN, OAUTH_TOKEN, JWT, JSON_WEB_TOKEN]
      PRIVATE_KEY:
        description: A cryptographic key or certificate.
        aliases: [ENCRYPTION_KEY, SSH_KEY, CRYPTOGRAPHIC_KEY]
      ONE_TIME_CODE:
        description: A code that is good for one sign-in.
        aliases: [OTP, ONE_TIME_PASSWORD, VERIFICATION_CODE]
      SECURITY_ANSWER:
        description: A security question or its answer.
        aliases: [SECURITY_QUESTION]
      CONNECTION_STRING:
        description: A database or service address with its credentials.

  DEVICE_IDENTIFIER:
    parent: PII
    description: A number that singles out a device.
    identifier: true
    hipaa: device_identifiers
    aliases: [DEVICE, DEVICE_ID, HARDWARE_ID, UDID]
    children:
      MAC_ADDRESS:
        description: A network card's hardware address.
        aliases: [MAC, BSSID]
      IMEI:
        description: A mobile handset's number.
        aliases: [IMEI_NUMBER, MEID]
      SIM_ID:
        description: The number of a SIM card or its subscription.
        aliases: [IMSI, ICCID]
      SERIAL_NUMBER:
        description: A device's serial number.
        aliases: [DEVICE_SERIAL_NUMBER]
      ADVERTISING_ID:
        description: A device's identifier for advertising.
        aliases: [IDFA, GAID, AAID]

  BIOMETRIC:
    parent: PII
    description: A measure of the body that identifies a person.
    article9: biometric_data
    article9_note: only when it is processed to identify someone
    hipaa: biometric_identifiers
    covers: [BIOMETRIC]
    aliases: [BIOMETRICS, BIOMETRIC_DATA, BIOMETRIC_ID, BIOMETRIC_IDENTIFIER]
    children:
      FINGERPRINT:
        description: A finger or palm print.
        aliases: [PALM_PRINT, THUMBPRINT]
      FACE:
        description: An image or template of a face.
        hipaa: full_face_photos
        hipaa_note: only a full-face photograph or a comparable image
        aliases: [FACE_IMAGE, FACIAL_IMAGE, FACE_PHOTO, FACEPRINT]
      IRIS:
        description: A scan of an iris or retina.
        aliases: [IRIS_SCAN, RETINA, RETINA_SCAN]
      VOICEPRINT:
        description: A recording or template of a voice.
        aliases: [VOICE_RECORDING]
      SIGNATURE:
        description: A handwritten signature.
        aliases: [HANDWRITING, E-SIGNATURE]
      GENETIC_DATA:
        description: A DNA profile or other genetic information.
        article9: genetic_data
        aliases: [DNA, DNA_PROFILE, GENETIC, GENOME, GENOTYPE]

  VEHICLE_PII:
    parent: PII
    description: What identifies or describes a vehicle.
    identifier: true
    hipaa: vehicle_identifiers
    aliases: [VEHICLE, VEHICLE_ID, VEHICLE_IDENTIFIER]
    children:
      LICENSE_PLATE:
        description: A number plate.
        aliases: [LICENCE_PLATE, NUMBER_PLATE, PLATE_NUMBER, LICENSE_PLATE_NUMBER, VEHICLE_REGISTRATION,
          VEHICLE_REGISTRATION_NUMBER, VRM]
      VIN:
        description: A vehicle identification number.
        aliases: [VEHICLE_IDENTIFICATION_NUMBER, CHASSIS_NUMBER]
      VEHICLE_DESCRIPTION:
        description: A vehicle's make, model, colour or year.
        identifier: false
        hipaa: null
        aliases: [VEHICLE_MAKE, VEHICLE_MODEL]

  LEGAL_PII:
    parent: PII
    description: A person's dealings with the law.
    aliases: [LEGAL]
    children:
      CASE_NUMBER:
        description: The number of a court or police case.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [CASE_ID, DOCKET_NUMBER, COURT_CASE_NUMBER]
      CRIMINAL_RECORD:
        description: An offence, charge, arrest or conviction.
        aliases: [CRIMINAL_HISTORY, CONVICTION, CRIME]
      INMATE_ID:
        description: A prisoner's or offender's number.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [PRISONER_NUMBER]
      LEGAL_REFERENCE:
        description: A citation of a statute or ruling.
        aliases: [STATUTE, LEGAL_CITATION]
      PROPERTY_RECORD:
        description: A land register's number for a plot or deed.
        identifier: true
        aliases: [LAND_REGISTRY_NUMBER, CADASTRAL_NUMBER]

  TRAVEL_PII:
    parent: PII
    description: A person's journeys.
    aliases: [TRAVEL]
    children:
      BOOKING_REFERENCE:
        description: The code of a reservation.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [PNR, BOOKING_NUMBER, RESERVATION_NUMBER, RECORD_LOCATOR, PASSENGER_NAME_RECORD]
      TRAVEL_TICKET:
        description: A ticket or boarding pass.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [E-TICKET, E-TICKET_NUMBER, BOARDING_PASS]
      TRAVELER_ID:
        description: A frequent-flyer or trusted-traveller number.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [FREQUENT_FLYER_NUMBER, KNOWN_TRAVELER_NUMBER]
      ITINERARY:
        description: A flight, seat or route.
        aliases: [FLIGHT_NUMBER, SEAT_NUMBER]

  EDUCATION:
    parent: PII
    description: A person's schooling.
    aliases: [EDUCATION_HISTORY]
    children:
      STUDENT_ID:
        description: The number that a school gives to a student.
        identifier: true
        hipaa: other_unique_identifying_numbers
        aliases: [STUDENT_NUMBER, MATRICULATION_NUMBER]
      DEGREE:
        description: A degree, level of education or field of study.
        aliases: [EDUCATION_LEVEL, ACADEMIC_DEGREE, DIPLOMA, FIELD_OF_STUDY]
      ACADEMIC_RECORD:
        description: Grades and transcripts.
        aliases: [GPA, ACADEMIC_TRANSCRIPT]

  GENERAL_IDENTIFIER:
    parent: PII
    description: An identifier whose kind the label doesn't say.
    hipaa: other_unique_identifying_numbers
    children:
      GENERIC_ID:
        description: An identifying number or code of any kind.

# Entities that schemes use for the same thing. Each pair stands for each other where the gold has only one of the two.
stand_for:
  GPE: [CITY, STATE, COUNTRY]
  API_KEY: [ACCESS_TOKEN]
  USERNAME: [SOCIAL_HANDLE]

# Aliases that are wider than their entity shows: gold with such a label has annotated these special categories too.
covers:
  NRP: [RELIGION, POLITICAL_AFFILIATION]
  NORP: [RELIGION, POLITICAL_AFFILIATION]
