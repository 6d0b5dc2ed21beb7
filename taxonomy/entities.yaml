# The hierarchy. docs/taxonomy.md describes each key. The other names of these entities are in aliases.yaml.
version: 1.2.0

# A team's file that was written for the first version may use a name that is built in now. That file keeps the name.
history:
  newer_entities: [GENERAL_IDENTIFIER, GENERIC_ID]
  first_schemes: [ai4privacy, aws-comprehend, azure, conll, europriv, google-dlp, gretel, hipaa, i2b2, mapa, nemotron,
    ontonotes, openai, openmed, presidio, presidio-synth, tab, tabularisai, wnut17]

entities:
  PII:
    description: Personal data of any kind.
    covers: [PII]

  PERSON:
    parent: PII
    description: A person, by any name or handle.
    hipaa: names
    children:
      NAME:
        description: A person's name, whole or in part.
        children:
          FIRST_NAME:
            description: A given name.
          MIDDLE_NAME:
            description: A middle name or patronymic.
          LAST_NAME:
            description: A family name.
            children:
              MAIDEN_NAME:
                description: A family name held before marriage.
          INITIALS:
            description: The initials of a name.
          PROVIDER:
            description: The name of a doctor, nurse or other clinician.
            refinement: true
      TITLE:
        description: An honorific before or after a name, such as Dr or Jr.
        hipaa: null
      USERNAME:
        description: The name under which a person signs in or appears online.
      ALIAS:
        description: A nickname or pseudonym.

  CONTACT:
    parent: PII
    description: A way to reach a person.
    children:
      EMAIL_ADDRESS:
        description: An email address.
        hipaa: email_addresses
      PHONE_NUMBER:
        description: A telephone number, fixed or mobile.
        hipaa: telephone_numbers
      FAX:
        description: A fax number.
        hipaa: fax_numbers
      SOCIAL_HANDLE:
        description: A handle or profile on a social or messaging service.
        hipaa: other_unique_identifying_numbers

  LOCATION:
    parent: PII
    description: A place of any kind.
    hipaa: geographic_subdivisions
    hipaa_note: only a place smaller than a state
    children:
      ADDRESS:
        description: A postal address, whole or in part.
        children:
          STREET_ADDRESS:
            description: A street, with or without a house number.
          BUILDING_NUMBER:
            description: The number of a house or building.
          SECONDARY_ADDRESS:
            description: A flat, suite, floor or room.
          PO_BOX:
            description: A post office box.
          DISTRICT:
            description: A part of a town.
          CITY:
            description: A city, town or village.
          COUNTY:
            description: A county, or a like division of a state.
          STATE:
            description: A state, province or region.
            hipaa: null
          COUNTRY:
            description: A country.
            hipaa: null
          POSTAL_CODE:
            description: A postal code.
            hipaa_note: except the first three digits of a ZIP code, where over 20,000 people share them
      GPE:
        description: A country, state or city, named for itself rather than in an address.
        children:
          BIRTH_PLACE:
            description: Where a person was born.
            refinement: true
      FACILITY:
        description: A building, airport, bridge or other built place.
      NATURAL_FEATURE:
        description: A mountain, river, sea or other natural place.
        hipaa: null
      GEO_COORDINATES:
        description: A latitude, a longitude or both.

  ORGANIZATION:
    parent: PII
    description: An organisation of any kind.
    children:
      COMPANY:
        description: A business.
        children:
          BANK:
            description: A bank or card issuer, by name.
            refinement: true
      GOVERNMENT_AGENCY:
        description: A public authority.
        children:
          COURT:
            description: A court or tribunal.
            refinement: true
      SCHOOL:
        description: A school, college or university.
      MEDICAL_FACILITY:
        description: A hospital, clinic, practice or pharmacy.
        refinement: true

  GOVERNMENT_ID:
    parent: PII
    description: A number or document issued by a state.
    identifier: true
    hipaa: other_unique_identifying_numbers
    children:
      SSN:
        description: A social security or social insurance number.
        hipaa: ssn
      PASSPORT:
        description: A passport number.
      DRIVER_LICENSE:
        description: A driving licence number.
        hipaa: certificate_license_numbers
      TAX_ID:
        description: A taxpayer's number.
        children:
          VAT_NUMBER:
            description: A number for value-added or sales tax.
      NATIONAL_ID:
        description: A national identity card or personal number.
      IMMIGRATION_ID:
        description: A visa, residence permit or foreigner's number.
      VOTER_ID:
        description: A number on an electoral roll.
      MILITARY_ID:
        description: A service member's number.
      BUSINESS_ID:
        description: The number under which a business is registered.
        hipaa: null
      LICENSE_NUMBER:
        description: A professional or other licence, permit or certificate.
        hipaa: certificate_license_numbers

  FINANCIAL_PII:
    parent: PII
    description: A person's money, accounts and dealings.
    children:
      FINANCIAL:
        description: An account or a means of payment.
        identifier: true
        hipaa: account_numbers
        children:
          CREDIT_CARD:
            description: A payment card's number, or another detail of the card.
            children:
              CARD_SECURITY_CODE:
                description: The code that verifies a card.
                identifier: false
              CARD_EXPIRY:
                description: When a card expires.
                identifier: false
              CARD_ISSUER:
                description: A card's brand or network.
                identifier: false
          BANK_ACCOUNT:
            description: A bank account's number, or a code that leads to it.
            children:
              IBAN:
                description: An international bank account number.
              ROUTING_NUMBER:
                description: A domestic code for a bank or branch.
              SWIFT_CODE:
                description: A bank's international code.
          CRYPTO_WALLET:
            description: A cryptocurrency address.
      MONEY:
        description: A sum of money.
        children:
          INCOME:
            description: A salary, wage or other income.
            refinement: true
          BALANCE:
            description: What an account holds or owes.
            refinement: true
          CURRENCY:
            description: The currency of a sum.
      CREDIT_SCORE:
        description: A credit rating, or a credit bureau's record.
      TRANSACTION_ID:
        description: The reference of a payment or trade.
        identifier: true
        hipaa: other_unique_identifying_numbers
      INSURANCE_POLICY:
        description: The number of an insurance policy or claim, other than for health.
        identifier: true
        hipaa: account_numbers
      CUSTOMER_ID:
        description: The number that a business gives to a customer or member.
        identifier: true
        hipaa: account_numbers

  PHI:
    parent: PII
    description: Health information, and the numbers that lead to it.
    covers: [PHI]
    children:
      MEDICAL_RECORD_NUMBER:
        description: The number of a patient, record or stay.
        identifier: true
        hipaa: medical_record_numbers
      HEALTH_INSURANCE_ID:
        description: A number with a health insurer or public health service.
        identifier: true
        hipaa: health_plan_beneficiary_numbers
      HEALTH_CLAIM_ID:
        description: The number of a health claim, referral, prescription or approval.
        identifier: true
        hipaa: other_unique_identifying_numbers
      PROVIDER_ID:
        description: The number of a clinician or practice.
        identifier: true
      HEALTH_CONDITION:
        description: A disease, injury, symptom or diagnosis.
        article9: health
        children:
          ALLERGY:
            description: An allergy or intolerance.
          DISABILITY:
            description: A disability.
          DIAGNOSIS_CODE:
            description: A diagnosis as a code, such as ICD-10.
      MEDICATION:
        description: A drug, or its dose.
        article9: health
      MEDICAL_PROCEDURE:
        description: An operation, therapy or other care.
        article9: health
      CLINICAL_FINDING:
        description: A test result, vital sign or other observation of the body.
        article9: health
        children:
          BLOOD_TYPE:
            description: A blood group.
      MEDICAL_HISTORY:
        description: The past health of a person or their family.
        article9: health

  DATE_TIME:
    parent: PII
    description: A point or stretch of time.
    children:
      DATE:
        description: A date, or a part of one.
        hipaa: dates
        hipaa_note: except a bare year, unless it shows an age over 89
        children:
          BIRTH_DATE:
            description: A date of birth.
          DEATH_DATE:
            description: A date of death.
      TIME:
        description: A time of day.
      DURATION:
        description: A length of time.

  DEMOGRAPHIC:
    parent: PII
    description: A trait or a group that describes a person.
    children_need_evidence: true
    children:
      AGE:
        description: An age or age group.
        hipaa: dates
        hipaa_note: only an age over 89
      GENDER:
        description: A sex or gender.
      NATIONALITY:
        description: A nationality or citizenship.
      ETHNICITY:
        description: A racial or ethnic origin.
        article9: racial_or_ethnic_origin
      RELIGION:
        description: A religious or philosophical belief.
        article9: religious_or_philosophical_beliefs
      POLITICAL_AFFILIATION:
        description: A political opinion or party.
        article9: political_opinions
      SEXUAL_ORIENTATION:
        description: A sexual orientation, or facts of a sex life.
        article9: sex_life_or_orientation
      TRADE_UNION:
        description: Membership of a trade union.
        article9: trade_union_membership
      MARITAL_STATUS:
        description: Whether a person is single, married or the like.
      FAMILY_RELATION:
        description: A family tie, such as mother or son.
      IMMIGRATION_STATUS:
        description: A person's right to stay in a country.
      LANGUAGE:
        description: A language that a person speaks.
      PHYSICAL_TRAIT:
        description: Height, weight, eye colour or another outward trait.

  EMPLOYMENT:
    parent: PII
    description: A person's work.
    children:
      JOB_TITLE:
        description: A job or profession.
      EMPLOYEE_ID:
        description: The number that an employer gives to a worker.
        identifier: true
        hipaa: other_unique_identifying_numbers
      DEPARTMENT:
        description: The unit or field in which a person works.
      EMPLOYMENT_STATUS:
        description: Whether and on what terms a person is employed.
      WORK_HISTORY:
        description: Past jobs and appraisals.

  NETWORK_IDENTIFIER:
    parent: PII
    description: An address or trace on a network.
    children:
      IP_ADDRESS:
        description: An IP address.
        hipaa: ip_addresses
        children:
          IPV4:
            description: An IP address of version 4.
          IPV6:
            description: An IP address of version 6.
      URL:
        description: A web address.
        hipaa: web_urls
      DOMAIN:
        description: A domain or host name.
        hipaa: web_urls
      COOKIE:
        description: A cookie or session identifier.
        hipaa: other_unique_identifying_numbers
      USER_AGENT:
        description: The string by which a browser describes itself.
      NETWORK_NAME:
        description: The name of a wireless network.

  AUTHENTICATION:
    parent: PII
    description: A secret that grants access.
    children:
      PASSWORD:
        description: A password or passphrase, plain or hashed.
      PIN:
        description: A personal identification number.
      API_KEY:
        description: A key by which a program signs in.
      ACCESS_TOKEN:
        description: A token that stands for a sign-in.
      PRIVATE_KEY:
        description: A cryptographic key or certificate.
      ONE_TIME_CODE:
        description: A code that is good for one sign-in.
      SECURITY_ANSWER:
        description: A security question or its answer.
      CONNECTION_STRING:
        description: A database or service address with its credentials.

  DEVICE_IDENTIFIER:
    parent: PII
    description: A number that singles out a device.
    identifier: true
    hipaa: device_identifiers
    children:
      MAC_ADDRESS:
        description: A network card's hardware address.
      IMEI:
        description: A mobile handset's number.
      SIM_ID:
        description: The number of a SIM card or its subscription.
      SERIAL_NUMBER:
        description: A device's serial number.
      ADVERTISING_ID:
        description: A device's identifier for advertising.

  BIOMETRIC:
    parent: PII
    description: A measure of the body that identifies a person.
    article9: biometric_data
    article9_note: only when it is processed to identify someone
    hipaa: biometric_identifiers
    covers: [BIOMETRIC]
    children:
      FINGERPRINT:
        description: A finger or palm print.
      FACE:
        description: An image or template of a face.
        hipaa: full_face_photos
        hipaa_note: only a full-face photograph or a comparable image
      IRIS:
        description: A scan of an iris or retina.
      VOICEPRINT:
        description: A recording or template of a voice.
      SIGNATURE:
        description: A handwritten signature.
      GENETIC_DATA:
        description: A DNA profile or other genetic information.
        article9: genetic_data

  VEHICLE_PII:
    parent: PII
    description: What identifies or describes a vehicle.
    identifier: true
    hipaa: vehicle_identifiers
    children:
      LICENSE_PLATE:
        description: A number plate.
      VIN:
        description: A vehicle identification number.
      VEHICLE_DESCRIPTION:
        description: A vehicle's make, model, colour or year.
        identifier: false
        hipaa: null

  LEGAL_PII:
    parent: PII
    description: A person's dealings with the law.
    children:
      CASE_NUMBER:
        description: The number of a court or police case.
        identifier: true
        hipaa: other_unique_identifying_numbers
      CRIMINAL_RECORD:
        description: An offence, charge, arrest or conviction.
      INMATE_ID:
        description: A prisoner's or offender's number.
        identifier: true
        hipaa: other_unique_identifying_numbers
      LEGAL_REFERENCE:
        description: A citation of a statute or ruling.
      PROPERTY_RECORD:
        description: A land register's number for a plot or deed.
        identifier: true

  TRAVEL_PII:
    parent: PII
    description: A person's journeys.
    children:
      BOOKING_REFERENCE:
        description: The code of a reservation.
        identifier: true
        hipaa: other_unique_identifying_numbers
      TRAVEL_TICKET:
        description: A ticket or boarding pass.
        identifier: true
        hipaa: other_unique_identifying_numbers
      TRAVELER_ID:
        description: A frequent-flyer or trusted-traveller number.
        identifier: true
        hipaa: other_unique_identifying_numbers
      ITINERARY:
        description: A flight, seat or route.

  EDUCATION:
    parent: PII
    description: A person's schooling.
    children:
      STUDENT_ID:
        description: The number that a school gives to a student.
        identifier: true
        hipaa: other_unique_identifying_numbers
      DEGREE:
        description: A degree, level of education or field of study.
      ACADEMIC_RECORD:
        description: Grades and transcripts.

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
