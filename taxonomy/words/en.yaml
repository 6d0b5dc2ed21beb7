# English, which every other language may borrow from, and the names of identifiers around the world.
# Every entity name and alias is a word too, unless it is given another meaning here.
#
# The keys of a word list:
#   words       a meaning (an entity, or concepts of grammar.yaml), then its words; _ joins a phrase. A meaning that
#               ends in ? holds only if no word of the label is unknown, as does any foreign word of up to four letters.
#   endings     what a word may end in; ies=y says that ies replaces y
#   respell     letters that are also typed another way, as ü=ue
#   head_first  true if the head comes before its qualifiers, as in French
#   compounds   true if a known word may be glued to the end of an unknown one, as in German
endings: s es ies=y

words:
  modifier driver: driving
  modifier financial: fin
  modifier foreigner: immigration asylum
  modifier inmate: prison
  modifier soldier: military army dod
  modifier voter: electoral election voting
  unknown: >-
    academia accent accuse accuser acids addition addressed adds administration advise advised aides alas alderman
    anomalies antarctic anytime approve approved arena asserts asses authenticity authorship backing baking bandage
    banging banning barbarian barking baseman benign berth blank blow bodybuilding bonfire booing booming borrowed
    botany bother boyfriend bread bride broth brothel browse businessman cadre canon carefree cartel carve cast castle
    cease centerpiece char chase chat childcare chin cider clam clarity clubhouse coldest collage commendation
    commonplace commonwealth commuter compensating compete complain compliant compute computed condensation confiscation
    consume consumed contains contexts contingent convection coordinated coordinators cord correspondent courtroom
    courtship crop crust crypt curt cusp cuts decadent declare decreased defected describes detained diced dined discard
    distract diver diving dodge does door dried drier drive dunes earning earrings ejection electron emailed emergence
    empress erection estimate eternal expand exporter express extent fame farce farther fatherland feather felon fiend
    fight finer finish fist float flour forage force foreman forested foreword forge forgiven formed forte forward
    founded franc freeman fried friendship geek genera genie geopolitical give gnome governmental grenade guild gust
    harsh heath herein herself hind homeland homework homie hops hose hostel housewife housework hungry identified
    identifies identify imagine impatient impotent infernal injection injured insufficient intel interception
    intersection interviewed investor keystone know lame landowner latent latest layer leading leaking leaping learned
    learning leasing least leaving legalization licensee lien lieutenant lined lineman longtime mainland mainline maker
    malt manage managed mandate manger manufacture manufactured maple marred marries martial masterpiece matte medial
    mediation meditation midday middleweight midlands midterm midtown midwife monkey moor moth motherland naive
    nationalists networked nigger nomination normalize oath offended overall overdose overland overrun overtime overview
    overweight ownership pace pain palace palate papal paramedic parasite parity parsons partly partnership patent pears
    peel peers performed performer perks pertinent petitioned photographed photographer photographing picnic piers plead
    plugs poison policeman postcard postman prayer precious pres prevent primate procession processor proclaim projected
    promise proposition prostate protested provocation pubic purchased raider railroad reacted reds referee referred
    refine refuge refused regal regeneration renal repent represent representation requested resent resorted restrain
    reverence reviewed ride robot roost rooting rotting rousing routine sack sage said salesman saving sayings scales
    schoolteacher send sending serve sever shalt shelf shipbuilding shipper shopped shopping shortage shortfall
    shortlist shot sift singer sipping sire skipping slender slipping smoke snails sneaker solder span speeding spin
    spite spoke sponsorship sportsman sportsmanship staffed stag staring statesman stature stead stepfather stepmother
    sting stockholders stopper storing strand straws streetcar stringent strip stud sturdy sturgeon suit supplied
    suspension sweat taxi teaches teamwork teas tile timelines tong torn townhouse township trademark traveled travelled
    tread trial truce trusted tuck twister underage underestimated underline understated unfit usher vacation vale venom
    vials vibe vice vista vital vote weigh whales wight witch workmanship world yourself zipper
  filler: >-
    the a an and or for to in with my our your their his her primary secondary main alternate alternative alt additional
    extra other others misc miscellaneous unresolved current previous prior former old new original preferred permanent
    temporary temp present complete partial short long raw plain clear plaintext cleartext masked hashed hash encrypted
    redacted anonymized tokenized normalized formatted standard generic general common basic pii spi sensitive
    confidential protected unique official real actual true valid exact precise approximate approx estimated nearby
    local international intl global universal foreign domestic external internal public regional individual indiv own
    self known declared stated assigned provided detected extracted optional backup emergency daytime evening billing
    shipping delivery mailing correspondence forwarding ship_to bill_to sold_to dst remote from reply_to mention
    last_four four v1 v2 unstructured numeric alphanumeric toll_free like only all any by technical v3 natural numerical
    master unified uniform kana kanji romaji pinyin latin native nonbinary over under above below plus kg cm lbs yrs
    outstanding highest attended free digital electronic symmetric e164 v4 v6 ship bill deliver return visiting recovery
    spoken absolute direct nearest administrative third_party used mm yy yyyy dd mmyy handwritten wet nam lawful claimed
    reported maternal paternal phi default res perm adj adjective digest kyc
  slot: >-
    field col column label entity ent line part component term expression value val text txt string str source src
    destination dest custom option marker abbr abbrev abbreviation iso salt digit party barcode c word list
  vague GENETIC_DATA?: gene
  vague PHONE_NUMBER?: ext extension
  vague amount: sum
  vague booking: confirmation
  vague device: machine computer hardware ios android tablet
  vague education: study exam
  vague expiry: exp validity
  vague grade: mark
  vague health: care med
  vague holder: assistant
  vague home: home house
  vague mobile: cell
  vague org: center centre foundation
  vague payment: transfer wire
  vague person: operator editor minor
  vague photo: image img scan copy
  vague procedure: operation intervention
  vague travel: train rail hotel
  vague vehicle: auto motor
  vague web: web online internet
  affix: prefix suffix
  full: full
  full name: full_name legal_name
  moment: at on
  of: of
  nation: u_s
  home: residential residence residency domicile household dwelling
  work: work office professional
  first: first given fore fst 1st
  middle: middle mid second 2nd
  last: last lst
  personal: personal
  personal number: my_number
  private: private priv
  national: national natl nat federal civil civic population_register population_registry population_identification
  business: business corporate commercial trade trading biz sales
  mobile: mobile mob cellular
  code: code cd reference ref
  id: id ident identifier identification identifying uid uuid guid
  id card: id_card
  id number: id_no id_num id_nr
  number: >-
    number num no nr nbr nmbr nro #
  data: data info information detail dtl attribute characteristic
  name: name nm nme names
  kind: >-
    type category class classification group level band bracket tier affiliation membership preference background
    segment grp typ cat pref
  flag: is has flag indicator ind yn
  status: status standing stat sts
  history: history hist record rec
  result: result outcome finding reading measurement
  note: note description desc descriptor summary comment remark narrative report
  score: score rating
  belief: belief opinion view leaning philosophy philosophical creed worldview
  origin: origin cause
  photo: photo photograph photographic picture pic
  pattern: pattern template print geometry recognition embedding sample recording
  amount: amount amt
  period: annual annually yearly monthly weekly daily hourly gross net base expected period range
  meta: >-
    length len format version ver enabled verified validated confirmed required allowed visible consent opt_in opt_out
    subscribed setting config configuration mode method attempt retry error err warning limit max maximum min minimum
    avg average mean median ratio percent percentage pct index idx rank order_by sort threshold timeout latency quality
    confidence accuracy probability priority severity reason purpose action change changed reset sent opened clicked
    bounce bounced subject content header footer placeholder regex rule validation check checksum encoding usage
    capacity width depth volume speed offset unknown total invalid privacy confidentiality
  plan: plan
  rate: rate frequency strength route
  count: count cnt number_of no_of quantity qty size tokens
  negation: not non none null missing without
  thing: >-
    product item article sku order invoice receipt page filename folder directory path table row sheet project task
    campaign event catalog catalogue inventory stock warehouse store shop shipment package parcel tracking batch lot
    price cost fee discount coupon promo promotion offer subscription contract quote feature release build module
    library function class_name variable parameter param object resource widget button menu tab form screen window theme
    style font icon logo banner color colour shape material ingredient recipe food dish book movie film song album track
    video audio media game sport tv show episode chapter section paragraph post blog news story topic tag keyword
    question answer survey message notification alert log request response query search step stage phase process
    workflow pipeline queue thread run_id job_id job_name job_status job_queue cron dataset schema metric chart graph
    dashboard course lesson asset tool equipment part_number plant animal pet species planet weather temperature
    chemical element created creation updated update modified deleted published launch sale purchase cart market
    unit_price unit sequence seq revision commit branch_name repo repository bug issue_number issue_id issue_type
    error_code meeting holiday channel attachment link_text memory disk cpu bucket container cluster vm os tz timezone
    locale currency_rate exchange face_value ad_name ad_title work_of_art artwork art music award prize license_type
    software_license primary_key foreign_key sort_key zip_file domain_model role_id test_case use_case test_name supply
    goods work_order work_item purchase_order manufacturing production display ui layout menu_item pull_request pr
    role_name page_token line_height cell_line token_id case_study unit_of_measure age_rating age_limit age_restriction
    time_signature runtime uptime downtime lifetime trade_secret
  system: >-
    server host database db system sys app application software program proxy gateway router vpn smtp ftp ssh ldap admin
    root http https node instance site portal browser cloud storage sql cache webhook bot oauth sso endpoint
  vendor: >-
    aws amazon azure gcp google github gitlab bitbucket slack stripe twilio sendgrid mailgun mailchimp heroku npm pypi
    openai anthropic gemini huggingface shopify square dropbox digitalocean cloudflare datadog okta atlassian jira
    firebase mysql postgres postgresql mongodb redis docker kubernetes vault artifactory alibaba ibm microsoft apple
    salesforce hubspot databricks snowflake grafana sentry cosmos azure_ad active_directory entra
  other: genre revenue studio mess tide salute syndicate burger labor labour trouble affection depot
  person: >-
    person pers people human data_subject author sender recipient receiver addressee applicant candidate beneficiary
    payee payer buyer seller purchaser tenant landlord borrower lender guarantor cosigner signer signatory witness
    victim suspect defendant plaintiff claimant complainant respondent appellant petitioner accused judge lawyer
    attorney counsel solicitor notary teacher instructor professor tutor advisor coach participant attendee visitor
    caller speaker reviewer approver assignee requester requestor reporter creator donor volunteer partner friend
    colleague nominee trustee caregiver carer man woman male female adult actor artist athlete politician player
    consignee created_by updated_by modified_by approved_by signed_by assigned_to per adviser magistrate homeowner
    celebrity public_figure decedent testator heir interviewer interviewee sponsor emergency_contact_person inventor
    founder shareholder stakeholder co_applicant co_borrower rider prospect
  person name: person_name
  customer: customer cust client consumer shopper guest
  employee: employee emp empl staff personnel worker contractor
  patient: patient pt inpatient outpatient pat
  student: student pupil learner alumni
  user: user usr
  member: member subscriber insured enrollee
  relative: >-
    relative spouse husband wife mother father parent child children kid son daughter sibling brother sister guardian
    dependent dependant kin next_of_kin nok
  driver: driver
  traveler: traveler traveller passenger pax
  citizen: citizen resident citizen_service citizens_service
  foreigner: foreigner alien immigrant migrant refugee
  voter: voter elector
  inmate: inmate prisoner offender detainee
  soldier: soldier
  contact: contact
  holder: >-
    holder owner manager mgr supervisor director executive ceo secretary officer agent representative rep administrator
  provider: provider
  org: >-
    firm enterprise vendor supplier merchant manufacturer agency institute association charity ngo nonprofit club team
    legal_entity
  account: account acct acc acnt accnt
  account number: account_number
  card: card crd
  card holder: cardholder
  card kind: card_type
  card number: card_number
  document: document doc
  licence: licence license lic permit certificate cert
  licence number: license_number licence_number certificate_number
  policy: policy
  policy number: policy_number
  vehicle: vehicle veh car automobile motorcycle truck automotive
  vehicle id: vehicle_id vehicle_identifier
  device: device handset laptop smartphone implant pacemaker
  loan: loan mortgage debt
  property: property real_estate land_title deed
  event: >-
    start end begin hire hired hiring joining join termination resignation retirement graduation marriage wedding
    divorce appointment discharge arrival departure pickup dropoff check_in check_out effective due incident accident
    signing signup opening closing onset collection seen joined signed graduated admitted discharged terminated started
    ended received occurred recorded acquisition applied enrolled left filed filing hearing interview exit entry leave
    separation
  birth: birth born brth natal
  death: death deceased died
  visit: visit encounter admission admit accession specimen
  expiry: expiry expiration expire valid_until valid_thru
  issue: issue issued issuing issuance
  login: login logon sign_in
  payment: payment pmt transaction txn trx remittance deposit withdrawal payout refund
  booking: booking reservation
  travel: travel trip journey
  registration: registration reg register registry registered enrollment enrolment
  claim: claim
  job: job employment career occupational
  education: education educational edu academic schooling
  address: address addr addrs adr
  place: place location loc geo geographic geographical area whereabouts venue
  state: state
  postal: postal
  date: date dt year yr month day weekday day_of_week dates season
  time: time hour
  title: title
  role: role position
  family: family
  health: health medical healthcare clinical medic biological ministry_of_health
  health history: medical_record
  health insurance: health_insurance
  condition: condition problem complaint
  procedure: procedure
  prescription: prescription rx prescribed
  prescription number: prescription_number
  test: test assessment screening examination
  insurance: insurance ins coverage pension
  social: social soc
  security: security sec verification
  tax: tax taxpayer taxation fiscal revenue_service income_tax inland_revenue
  identity: identity
  credit: credit debit cred
  credit card: cc creditcard debit_card credit_debit credit_or_debit
  financial: financial finance banking investment brokerage
  crypto: >-
    crypto cryptocurrency bitcoin btc ethereum eth litecoin ltc xmr dogecoin solana ripple xrp usdt blockchain doge tron
    bch cardano erc20 web3 monero
  wallet: wallet
  key: key
  token: token
  access: access auth session bearer refresh csrf xsrf api
  web: www
  network: network wifi wlan lan ethernet bluetooth
  service: service
  platform: >-
    twitter facebook instagram linkedin tiktok snapchat youtube reddit telegram discord skype wechat weibo qq kakao
    kakaotalk mastodon pinterest viber messenger social_media
  profile: profile
  serial: serial
  serial number: serial_number
  plate: plate
  model: model make brand
  legal: legal judicial litigation
  case: case docket proceeding matter
  file: file dossier
  ticket: ticket
  grade: grade
  body: body physical

  NAME: subject_name
  MAIDEN_NAME: maiden nee
  INITIALS?: initial
  PROVIDER: >-
    nurse surgeon dentist therapist psychiatrist psychologist pharmacist practitioner prescriber gp pcp radiologist
    pathologist attending referring_physician attending_physician referring_provider dr medical_professional
    healthcare_professional health_professional healthcare_worker medical_staff hcp
  TITLE?: courtesy_title
  USERNAME: uname user_handle sam_account_name upn user_principal_name gamer_tag profile_name
  ALIAS: nick also_known_as known_as other_names
  ALIAS?: alias
  CONTACT: contact_point telecom
  EMAIL_ADDRESS: eml electronic_mail gmail mailbox
  EMAIL_ADDRESS?: mail bcc
  PHONE_NUMBER: >-
    ph_no ph_number tele telno whatsapp sms area_code dialing_code calling_code caller_id home_ph work_ph cell_ph
    country_calling_code voip toll_free_number home_number home_no caller_number phone_country_code
  PHONE_NUMBER?: phn
  SOCIAL_HANDLE: line_id messaging_handle gamer_handle
  SOCIAL_HANDLE?: handle
  LOCATION: toponym cell_tower
  ADDRESS: invoice_address post_address
  STREET_ADDRESS: addr_line
  STREET_ADDRESS?: road avenue st
  BUILDING_NUMBER: house_no house_num house_nr door_number door_no
  SECONDARY_ADDRESS: unit_number floor_number sec_address
  SECONDARY_ADDRESS?: suite flat floor room
  PO_BOX: post_box
  DISTRICT: taluka tehsil barangay subdistrict
  DISTRICT?: ward
  CITY: hometown cty municip municipal post_town
  COUNTY: parish census_tract
  STATE: canton oblast administrative_area administrative_unit administrative_division admin_area
  STATE?: region territory prov subdivision
  COUNTRY: ctry cntry country_of_origin
  POSTAL_CODE: eircode zip4 postal_index india_pin_code indian_pin_code in_pin_code postal_index_number
  POSTAL_CODE?: zip
  FACILITY: airport bridge stadium
  FACILITY?: facility building bldg fac premise premises
  NATURAL_FEATURE?: mountain river lake island continent body_of_water bodies_of_water
  GEO_COORDINATES: coord geocode geo_point geoposition geotag plus_code what3words global_positioning_system
  GEO_COORDINATES?: lat lon lng
  ORGANIZATION?: sports_team
  COMPANY: insurer airline workplace dba law_firm subsidiary insurance_carrier
  BANK?: bank
  GOVERNMENT_AGENCY: government gov govt authority ministry police
  COURT?: court
  SCHOOL: alma_mater academy kindergarten high_school
  MEDICAL_FACILITY: hosp nursing_home hospice care_home care_unit health_care_unit
  GOVERNMENT_ID: nrega photo_id tribal_id ration_card
  SSN: >-
    ss_number ss_no ni_number pps pps_number ahv avs ahv_number niss inss insee nss imss sss nuss amka svnr snils pis
    pasep uan sozialversicherungsnummer public_service_number social_welfare
  SSN?: sin nir ni
  PASSPORT: mrz machine_readable_zone ppt_no
  DRIVER_LICENSE: dln dl_no dl_num dl_id dvla cnh cdl
  DRIVER_LICENSE?: dl
  TAX_ID: >-
    utr ptin atin fein rfc cuit cuil ruc npwp afm nip ntn kra_pin sat_id steuer_id codice_fiscale pan_card
    permanent_account_number employer_identification_number spi_number rnokpp vkn in_pan india_pan indian_pan
    permanent_account
  TAX_ID?: tin ein nit inn rut tan ird
  VAT_NUMBER: value_added_tax partita_iva ust_id value_added
  VAT_NUMBER?: vat gst hst
  NATIONAL_ID: >-
    aadhar adhaar uidai nid cni cnie cnic nicop nik ktp mykad myinfo hkid rrn tckn cpr hetu cnp egn jmbg emso oib
    rodne_cislo kennitala isikukood cedula cccd cmnd philsys umid emirates_id qid teudat_zehut iin idnp fodselsnummer
    personalausweis ghana_card huduma hukou individual_number resident_registration_number nric_fin tnin
  NATIONAL_ID?: nic run cic cdi ine rg dui dpi nin eid
  IMMIGRATION_ID: >-
    nie brp iqama uscis a_number ead sevis visa_no visa_id naturalization_number frn resident_certificate
    resident_permit work_authorization employment_authorization permanent_resident_card
  IMMIGRATION_ID?: visa
  VOTER_ID: epic_number
  BUSINESS_ID: abn acn uen brn cnpj siren siret cif kvk krs regon cvr duns nzbn ogrn crn companies_house eori
  BUSINESS_ID?: lei cin ico
  LICENSE_NUMBER: bar_number
  FINANCIAL_PII: >-
    bankruptcy tax_return bank_statement cusip isin purchase_history billing_information billing_info billing_details
    billing_data spending_habits financial_assets
  FINANCIAL: upi paypal venmo bvn cheque_number check_number pix_key account_name 401k ira_account gift_card
  CREDIT_CARD: >-
    amex mastercard visa_card american_express diners_club primary_account_number magstripe magnetic_stripe track_data
    card_track pci ccnum card_pan masked_pan masked_number pan_masked card_bin credit_card_bin
  CARD_SECURITY_CODE: csc card_verification_value card_verification_code
  BANK_ACCOUNT: checking_account savings_account current_account clabe rib nib cbu bankgiro direct_debit sepa ach
  ROUTING_NUMBER: aba micr rtn transit_number branch_code blz routing_transit_number sort_cd
  ROUTING_NUMBER?: routing
  SWIFT_CODE: bank_identifier_code
  MONEY: net_worth wealth credit_limit savings
  MONEY?: money monetary premium rent spend spending assets liabilities
  INCOME: earnings compensation remuneration payslip paycheck pay_rate hourly_rate pay_grade ctc
  INCOME?: pay bonus payroll
  BALANCE?: balance
  CURRENCY: currency_symbol
  CREDIT_SCORE: fico schufa cibil creditworthiness credit_report credit_file
  CUSTOMER_ID?: loyalty reward
  MEDICAL_RECORD_NUMBER: ehr emr chart_number chart_id uhid medical_record_no hospital_number clinical_trial_id
  HEALTH_INSURANCE_ID: >-
    mbi hicn ohip ehic ramq nhi chi_number ihi abha carte_vitale health_index health_plan_beneficiary
    national_health_service tricare hpbn health_plan_member hin personal_health_number
  HEALTH_CLAIM_ID: referral_number prior_authorization
  PROVIDER_ID: dea gmc_number drug_enforcement_agency drug_enforcement_administration lanr bsnr
  HEALTH_CONDITION: >-
    diagnosed diagnostic dx syndrome infection comorbidity pathology sickness hiv aids cancer tumor tumour diabetes
    hepatitis hepatitis_b hepatitis_c covid mental_health mental_illness psychiatric depression addiction
    substance_abuse substance_use pregnancy pregnant chronic chief_complaint adverse_event adverse_reaction side_effect
    smoking smoker alcohol_use prognosis sick_leave std_status reproductive_health infectious alcoholism psychiatry
    depressive diag ade sexual_health mental_state mental_status mental_condition medical_alert medical_issue
    health_problem medical_problem medical_leave autism dementia asthma obesity anxiety fertility menstrual_cycle
    preexisting_condition
  ALLERGY: allergen allergic
  DISABILITY: handicap impairment
  DIAGNOSIS_CODE: icd snomed icd_10_cm icd_9_cm international_classification_of_diseases
  MEDICATION: dose meds ndc rxnorm pharmaceutical fda
  MEDICAL_PROCEDURE: >-
    vaccine immunization immunisation surgical therapeutic cpt hcpcs chemotherapy transplant abortion hospitalization
    medical_process medical_event clinical_event
  CLINICAL_FINDING: >-
    laboratory lab_test blood_pressure heart_rate vitals bmi glucose cholesterol loinc x_ray mri ecg radiology anatomy
    anatomical body_part body_temperature systolic diastolic bp hba1c hemoglobin oxygen_saturation imaging fitness_data
    sleep_data biopsy urinalysis blood_test lab_value lab_result blood_sugar body_mass_index medical_exam physical_exam
  CLINICAL_FINDING?: blood pulse lab
  MEDICAL_HISTORY: anamnesis discharge_summary
  DATE_TIME: timex unix_time epoch iso8601
  DATE_TIME?: timestamp temporal
  DATE: anniversary event_date
  BIRTH_DATE: yob bdate
  DURATION?: duration interval
  DEMOGRAPHIC: veteran socioeconomic social_class zodiac zodiac_sign
  AGE: years_old aged
  AGE?: age
  GENDER: pronoun transgender
  ETHNICITY: ethnic racial ancestry indigenous tribe tribal hispanic skin_color skin_colour
  ETHNICITY?: race heritage
  RELIGION: >-
    religious church muslim jewish catholic hindu buddhist buddhism islam christianity judaism hinduism
    philosophical_belief
  RELIGION?: denomination christian
  POLITICAL_AFFILIATION: political party_affiliation party_membership voting_preference voting_history ideology
  SEXUAL_ORIENTATION: >-
    lgbt lgbtq gay lesbian bisexual sexual_history sexual_activity sexual_behavior sexual_behaviour sexual_identity
    sexual_life sexual_partner sex_orientation same_sex gender_sexuality
  SEXUAL_ORIENTATION?: sexual
  TRADE_UNION: labor_union labour_union union_member union_affiliation union_status union_dues
  MARITAL_STATUS: marital married marriage_status
  FAMILY_RELATION: household_size family_size
  FAMILY_RELATION?: relationship relation
  LANGUAGE: spoken_language language_spoken native_tongue
  LANGUAGE?: language lang
  PHYSICAL_TRAIT: tattoo scar body_weight physical_characteristic physical_appearance shoe_size
  PHYSICAL_TRAIT?: height weight appearance
  JOB_TITLE: designation vocation seniority job_function military_rank line_of_work
  EMPLOYEE_ID: payroll_id payroll_no
  EMPLOYEE_ID?: badge
  DEPARTMENT: job_area business_unit
  DEPARTMENT?: department dept division
  EMPLOYMENT_STATUS: unemployed unemployment employed
  WORK_HISTORY: >-
    resume cv curriculum_vitae performance_review performance_rating appraisal disciplinary years_of_experience
    years_experience tenure years_of_service performance_evaluation reason_for_leaving employment_contract timesheet
    work_schedule job_application
  WORK_HISTORY?: experience
  NETWORK_IDENTIFIER: browsing_history search_history clickstream
  IP_ADDRESS: internet_protocol cidr ip_v4 ip_v6 remote_addr x_forwarded_for subnet
  URL: webpage href permalink referrer referer
  URL?: link
  DOMAIN: subdomain dns host_name
  DOMAIN?: domain
  COOKIE: session_cookie
  AUTHENTICATION: authn creds basic_auth auth_header authorization_header basic_auth_header
  PASSWORD: pw pswd passw pword ntlm passkey bcrypt
  PASSWORD?: pass
  PIN: atm_pin
  PIN?: pin
  API_KEY: shared_access_signature sas_token account_sid
  API_KEY?: sas
  ACCESS_TOKEN: github_pat gitlab_pat kerberos_ticket kerberos saml_assertion
  PRIVATE_KEY: >-
    rsa pgp gpg openssh pem keyset keystore x509 ssl_certificate tls_certificate signing_key public_key seed_phrase
    recovery_phrase mnemonic pkcs symmetric_key master_key
  ONE_TIME_CODE: >-
    totp mfa 2fa two_factor recovery_code backup_code auth_code authentication_code one_time_code recovery_key
  SECURITY_ANSWER: secret_question secret_answer password_hint
  CONNECTION_STRING: conn_str conn_string jdbc dsn
  DEVICE_IDENTIFIER: device_fingerprint browser_fingerprint idfv udi rfid push_token asset_tag
  MAC_ADDRESS: hardware_address bluetooth_address
  MAC_ADDRESS?: mac
  IMEI: international_mobile_equipment_identity
  SIM_ID: international_mobile_subscriber_identity
  SIM_ID?: sim
  ADVERTISING_ID: adid advertising_identifier maid_id
  BIOMETRIC: gait keystroke hand_geometry vein bio_id
  FINGERPRINT?: fingerprint finger
  FACE: facial selfie headshot portrait mugshot
  FACE?: face
  IRIS: retinal
  IRIS?: iris
  VOICEPRINT?: voice
  SIGNATURE?: signature
  GENETIC_DATA: genetics genomic dna_sequence
  LICENSE_PLATE: vrn rego numberplate registration_mark
  VIN: chassis engine_number
  VEHICLE_DESCRIPTION: vehicle_year car_year vehicle_color vehicle_colour car_color car_colour
  LEGAL_PII: verdict judgment judgement court_order subpoena
  CASE_NUMBER: lawsuit citation_number fir_number
  CRIMINAL_RECORD: >-
    criminal offence offense arrest felony misdemeanor parole probation background_check police_report police_record
    warrant sex_offender sexual_offence sexual_offense
  LEGAL_REFERENCE: legislation case_law precedent
  PROPERTY_RECORD: cadastral cadastre parcel_number
  TRAVELER_ID: frequent_flyer frequent_flier ktn known_traveler redress_number tsa_precheck global_entry airline_loyalty
  ITINERARY: flight baggage_tag
  ITINERARY?: seat
  STUDENT_ID: matriculation matric roll_number roll_no enrollment_number enrolment_number
  DEGREE: qualification educational_attainment highest_education
  DEGREE?: degree major
  ACADEMIC_RECORD: grade_point_average sat_score report_card attendance_record course_grade
  ACADEMIC_RECORD?: transcript
