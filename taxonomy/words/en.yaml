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
    academia accent accuse accuser achieve achieves acids addition addressed adds adjusted administration advise advised
    aides alas alderman anomalies antarctic anytime apprenticeship approve approved aptitude arena asserts asses
    associate associates attitude authenticity authorize authorship autopilot backing baking ballast bandage banging
    banning baptist barbarian barking baseman basil been benign berth blank blow boast bodybuilding bonfire booing
    booming borrowed botany bother bread broke broth brothel browse businessman cadre canon carefree cartel carve cast
    castle cease centerpiece char chase chat chief childcare chin cider clam clarity cleaner cleared clubhouse coldest
    collage commendation commented commonplace commonwealth commuter compensating compete competed complain completion
    compliant compose composed compute computed condensation confiscation consume consumed contains contexts contingent
    contribution convection coordinated coordinators cord correspondent courtroom courtship crop crust crypt curt cusp
    custodial cuts decadent declare decreased defected deprived derive describes designate dessert detained diced dined
    discard distract diver divided diving dodge does door dried drier drive dunes earning earrings easing eating
    ejection electron emailed emergence empress encourage encouraged erection estimate eternal expand expanse exporter
    express extent fame farce farther fatherland feather felon fiend fight finer finish fist flake float flour forage
    force foreman forested foreword forge forgiven formed forte forward founded franc freeman fried friendship frost
    geek genera genie geopolitical give gnome governmental granted grenade guild gust harsh heath herbal herein herself
    hind holding homeland homework homie honor hopeless hops hose hostel housewife housework hungry identified
    identifies identify imagine impatient impotent infernal injection injured installation insufficient intel inter
    interception interdisciplinary internship interpreted intersection interviewed investigated investigates
    investigation invite invited invites journalism keystone kits know lame landing landowner latent latte layer leading
    leaking leaping learned learning leasing least leaving lecture lectured lectures legalization licensed lieutenant
    liked lined lineman linen longtime mainland mainline maintained maker malt manage managed mandate mandated manger
    manufacture manufactured maple marred marries martial masterpiece matte medial mediation meditation mesa midday
    middleweight midlands midterm midtown moment monkey moor moth motherland naive nationalists networked nice nine
    nominate nomination normalize nothing oath offended overall overland overrun overseas overview overweight owed
    ownership pace palace palate papal parasite parity parsons partly partnership patent pears peel peers performed
    performer perks perseverance pertinent petitioned photographed photographing picnic piers plead plot plugs poison
    policeman postcard prayer precious pres prevent primate prism procession processor proclaim projected promise
    proposition prostate protested provocation pubic purchased raider railroad reacted recruited reds referred refine
    refuge refused regal regeneration relate relates relaxed relayed renal repent represent representation requested
    researched researches resent resorted restrain retainer reverence reviewed ride robot roost rooting rotting rounder
    rousing routine sack sage said salesman saving sayings scales schoolteacher seaman send sending serve settler sever
    shalt shelf shelled shipbuilding shipper shooter shopped shopping shortage shortfall shortlist shot sift sipping
    sire skipping slender slipping smelled smoke snails sneaker solder span speeding spilled spin spinach spite spoke
    sponsorship sportsman sportsmanship staffed stag stagnation staring statesman stature stead sting stockholders
    stopper storing strand straws streetcar stringent strip stud sturdy sturgeon submitted suit summon supplemental
    supplied suspension sweat swelled taxi teaches teamwork teas tile timeline timelines tong torn townhouse trademark
    trailed trained traveled travelled tread trial truce trusted tuck twister underage underestimated underline
    understated unfit uploaded usher vacation vale venom vials vibe vice vista vital vote weigh whales wight witch
    workmanship workstation world write yourself zipper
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
    reported maternal paternal phi default res perm adj adjective digest kyc ex prim curr prev orig imprecise coarse
    rounded enc lower lowercase uppercase cleaned trimmed yyyymmdd mmddyyyy ddmmyyyy yomi phonetic transliterated
    equivalent virtual late earned held owned sha256 sha1 md5 base64 b64 fine_grained long_lived short_lived
    multi_purpose joint authorised authorized designated nominated ultimate beneficial obtained achieved completed
    pending randomized randomised synthetic fake surrogate pseudonymized pseudonymised obfuscated truncated spelled
    written treating referring past recent latest earliest usual regular dual inferred derived self_reported specific
    ambiguous relevant associated related linked supplementary
  slot: >-
    field col column label entity ent line part component term expression value val text txt string str source src
    destination dest custom option marker abbr abbrev abbreviation iso salt digit party barcode c word list ln detector
    recognizer recogniser annotation deg display_value deriv no_keyword pair concept_id
  vague GENETIC_DATA?: gene
  vague PHONE_NUMBER?: ext extension
  vague amount: sum
  vague booking: confirmation
  vague device: machine computer hardware ios android tablet
  vague education: study exam
  vague expiry: exp validity
  vague grade: mark
  vague health: care med dental
  vague holder: assistant
  vague home: home house
  vague mobile: cell
  vague org: center centre foundation
  vague payment: transfer wire
  vague person: operator editor minor writer interpreter executor
  vague photo: image img scan copy
  vague procedure: operation intervention
  vague travel: train rail hotel
  vague vehicle: auto motor trailer
  vague web: web online internet
  affix: prefix suffix sfx pfx
  full: full
  full name: full_name legal_name
  moment: at on ts
  of: of
  nation: u_s
  home: residential residence residency domicile household dwelling hm
  work: work office professional wrk
  first: first given fore fst 1st frst
  middle: middle mid second 2nd mddl
  last: last lst
  personal: personal
  personal number: my_number
  private: private priv
  national: national natl nat federal civil civic population_register population_registry population_identification
  business: business corporate commercial trade trading biz sales
  mobile: mobile mob cellular
  code: code cd reference ref
  id: id ident identifier identification identifying uid uuid guid idn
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
  note: note description desc descriptor summary comment remark narrative report feedback
  score: score rating scr
  belief: belief opinion view leaning philosophy philosophical creed worldview stance
  origin: origin cause
  photo: photo photograph photographic picture pic
  pattern: pattern template print geometry recognition embedding sample recording
  amount: amount amt amnt
  period: >-
    annual annually yearly monthly weekly daily hourly gross net base expected period range ann mthly qtrly quarterly
    ytd
  meta: >-
    length len format version ver enabled verified validated confirmed required allowed visible consent opt_in opt_out
    subscribed setting config configuration mode method attempt retry error err warning limit max maximum min minimum
    avg average mean median ratio percent percentage pct index idx rank order_by sort threshold timeout latency quality
    confidence accuracy probability priority severity reason purpose action change changed reset sent opened clicked
    bounce bounced subject content header footer placeholder regex rule validation check checksum encoding usage
    capacity width depth volume speed offset unknown total invalid privacy confidentiality algorithm diagnostics
    availability
  plan: plan
  rate: rate frequency strength route
  count: count cnt number_of no_of quantity qty size tokens
  negation: not non none null missing without
  thing: >-
    product item article sku page filename folder directory path table row sheet project task campaign event catalog
    catalogue inventory stock package tracking batch lot price cost fee discount coupon promo promotion offer
    subscription contract quote feature release build module library function class_name variable parameter param object
    resource widget button menu tab form screen window theme style font icon logo banner color colour shape material
    ingredient recipe food dish book movie film song album track video audio media game sport tv show episode chapter
    section paragraph post blog news story topic tag keyword question answer survey message notification alert log
    request response query search step stage phase process workflow pipeline queue thread run_id job_id job_name
    job_status job_queue cron dataset schema metric chart graph dashboard course lesson asset tool equipment part_number
    plant animal pet species planet weather temperature chemical element created creation updated update modified
    deleted published launch sale purchase cart market unit_price unit sequence seq revision commit branch_name repo
    repository bug issue_number issue_id issue_type error_code meeting holiday channel attachment link_text memory disk
    cpu bucket container cluster vm os tz timezone locale currency_rate exchange face_value ad_name ad_title work_of_art
    artwork art music award prize license_type software_license primary_key foreign_key sort_key zip_file domain_model
    role_id test_case use_case test_name supply goods work_order work_item purchase_order manufacturing production
    display ui layout menu_item pull_request pr role_name page_token line_height cell_line token_id case_study
    unit_of_measure age_rating age_limit age_restriction time_signature runtime uptime downtime lifetime trade_secret
    design shipping_weight cell_value race_id race_name checkout_state check_in_state payment_state booking_state
    login_state registration_state claim_state job_state account_state device_state card_state relation_type car_part
    vehicle_part spare_part machine_state local_state global_state initial_state final_state default_state exit_code
    start_position end_position start_address end_address base_address shipping_height payment_terms credit_terms
    loan_terms
  system: >-
    server host system sys app application software program proxy gateway router vpn smtp ftp ssh ldap admin root http
    https node instance site portal browser cloud storage sql cache webhook bot oauth sso endpoint imap pop3 sftp rdp
    snmp
  vendor: >-
    aws amazon azure gcp google github gitlab bitbucket slack stripe twilio sendgrid mailgun mailchimp heroku npm pypi
    openai anthropic gemini huggingface shopify square dropbox digitalocean cloudflare datadog okta atlassian jira
    firebase docker kubernetes vault artifactory alibaba ibm microsoft apple salesforce hubspot databricks snowflake
    grafana sentry cosmos azure_ad active_directory entra adobe airtable algolia asana auth0 bitlocker braintree
    circleci cloudant codecov coinbase confluent contentful doppler dynatrace fastly figma flickr gitea hashicorp
    intercom jenkins jfrog launchdarkly mapbox netlify newrelic notion nuget pagerduty plaid planetscale postman pulumi
    rubygems sendinblue snyk softlayer sonar sonarqube splunk supabase tailscale terraform travis typeform vercel
    zendesk zoom yandex tencent cohere deepseek groq mistral
  vendor database: >-
    mysql postgres postgresql mongodb redis mongo mariadb mssql sqlserver cassandra elasticsearch amqp rabbitmq
  other: >-
    genre revenue studio mess tide salute syndicate burger labor labour trouble affection depot design_token dir spec
    regexp run embargo poster procure finesse dice lander loner
  person: >-
    person pers people human data_subject author sender recipient receiver addressee applicant candidate beneficiary
    payee payer buyer seller purchaser tenant landlord borrower lender guarantor cosigner signer signatory witness
    victim suspect defendant plaintiff claimant complainant respondent appellant petitioner accused judge lawyer
    attorney counsel solicitor notary teacher instructor professor tutor advisor coach participant attendee visitor
    caller speaker reviewer approver assignee requester requestor reporter creator donor volunteer partner friend
    colleague nominee trustee caregiver carer man woman male female adult actor artist athlete politician player
    consignee created_by updated_by modified_by approved_by signed_by assigned_to per adviser magistrate homeowner
    celebrity public_figure decedent testator heir interviewer interviewee sponsor emergency_contact_person inventor
    founder shareholder stakeholder co_applicant co_borrower rider prospect babysitter roommate landlady fiance fiancee
    bride groom referee pilot boyfriend girlfriend neighbor neighbour coworker classmate nanny caretaker custodian
    grantor grantee lessor lessee licensee debtor creditor mortgagor settlor assignor investor underwriter adjuster
    broker auditor inspector investigator prosecutor juror barrister arbitrator mediator bailiff paralegal translator
    counselor counsellor mentor trainer trainee intern apprentice recruiter lecturer researcher scientist journalist
    musician singer composer photographer chef courier cashier clerk technician engineer accountant consultant informant
    whistleblower perpetrator deponent declarant appellee litigant occupant renter proprietor submitter uploader
    commenter invitee reports_to proxy_holder bene bnfcry rcpt contributor maintainer committer scholar cleric
    hiring_manager line_manager beneficial_owner politically_exposed_person prs fictional_character named_driver
    named_insured job_candidate job_applicant job_seeker
  person name: person_name
  customer: customer cust client consumer shopper guest cstmr
  employee: employee emp empl staff personnel worker contractor ee
  patient: patient pt inpatient outpatient pat
  student: student pupil learner alumni
  user: user usr
  member: member subscriber insured enrollee mbr
  relative: >-
    relative spouse husband wife mother father parent child children kid son daughter sibling brother sister guardian
    dependent dependant kin next_of_kin nok grandparent grandmother grandfather grandchild grandson granddaughter
    stepfather stepmother stepchild uncle aunt cousin niece nephew widow widower baby infant newborn mom dad
  driver: driver
  traveler: traveler traveller passenger pax
  citizen: citizen resident citizen_service citizens_service ctzn
  foreigner: foreigner alien immigrant migrant refugee
  voter: voter elector
  inmate: inmate prisoner offender detainee
  soldier: soldier servicemember
  contact: contact
  holder: >-
    holder owner manager mgr supervisor director executive ceo secretary officer agent representative rep administrator
    hldr
  provider: provider prvdr
  org: >-
    firm enterprise vendor supplier merchant manufacturer agency institute association charity ngo nonprofit club team
    legal_entity newspaper publisher retailer broadcaster bureau committee council federation consortium cooperative
    care_site
  account: account acct acc acnt accnt
  account number: account_number
  card: card crd
  card holder: cardholder
  card kind: card_type
  card number: card_number
  document: document doc
  licence: licence license lic permit certificate cert certification
  licence number: license_number licence_number certificate_number
  policy: policy
  policy number: policy_number
  vehicle: vehicle veh car automobile motorcycle truck automotive boat vessel aircraft motorbike scooter lorry vhcl
  vehicle id: vehicle_id vehicle_identifier
  device: device handset laptop smartphone implant pacemaker wearable smartwatch
  loan: loan mortgage debt overdraft lending borrowing
  property: property real_estate land_title deed
  event: >-
    start end begin hire hired hiring joining join termination resignation retirement graduation marriage wedding
    divorce appointment discharge arrival departure pickup dropoff check_in check_out effective due incident accident
    signing signup opening closing onset collection seen joined signed graduated admitted discharged terminated started
    ended received occurred recorded acquisition applied enrolled left filed filing hearing interview exit entry leave
    separation svc_from svc_thru dschrg eff rented authored
  birth: birth born brth natal
  death: death deceased died dth
  visit: visit encounter admission admit accession specimen admsn
  expiry: expiry expiration expire valid_until valid_thru
  issue: issue issued issuing issuance
  login: login logon sign_in lgn
  payment: >-
    payment pmt transaction txn trx remittance deposit withdrawal payout refund repayment reimbursement pymt pmnt
    expense
  booking: booking reservation
  travel: travel trip journey
  registration: registration reg register registry registered enrollment enrolment
  claim: claim
  job: job employment career occupational
  education: education educational edu academic schooling
  address: address addr addrs adr
  place: place location loc geo geographic geographical area whereabouts venue locn geog
  state: state
  postal: postal
  date: date dt year yr month day weekday day_of_week dates season mth dte
  time: time hour
  title: title ttl
  role: role position
  family: family
  health: health medical healthcare clinical medic biological ministry_of_health
  health history: medical_record
  health insurance: health_insurance
  condition: condition problem complaint
  procedure: procedure prcdr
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
  access: access auth session bearer refresh csrf xsrf api sess
  web: www
  network: network wifi wlan lan ethernet bluetooth
  service: service svc
  platform: >-
    twitter facebook instagram linkedin tiktok snapchat youtube reddit telegram discord skype wechat weibo qq kakao
    kakaotalk mastodon pinterest viber messenger social_media twitch dingtalk xing bluesky vk xbox psn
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
  database: database db
  sale: invoice order store shop shipment parcel warehouse receipt

  NAME: subject_name name_on_account character_name
  MAIDEN_NAME: maiden nee
  INITIALS?: initial
  PROVIDER: >-
    nurse surgeon dentist therapist psychiatrist psychologist pharmacist practitioner prescriber gp pcp radiologist
    pathologist attending referring_physician attending_physician referring_provider dr medical_professional
    healthcare_professional health_professional healthcare_worker medical_staff hcp midwife paramedic physiotherapist
    optometrist oncologist cardiologist pediatrician anesthesiologist chiropractor
  TITLE?: courtesy_title
  TITLE: post_nominal post_nominal_letters
  USERNAME: uname user_handle sam_account_name upn user_principal_name gamer_tag profile_name avatar_name
  ALIAS: nick also_known_as known_as other_names
  ALIAS?: alias
  CONTACT: contact_point telecom address_book contact_list
  EMAIL_ADDRESS: eml electronic_mail gmail mailbox smtp_address smtp_addr proxy_addresses email_local_part
  EMAIL_ADDRESS?: mail bcc
  PHONE_NUMBER: >-
    ph_no ph_number tele telno whatsapp sms area_code dialing_code calling_code caller_id home_ph work_ph cell_ph
    country_calling_code voip toll_free_number home_number home_no caller_number phone_country_code ph_ext ph_nbr ph_num
    wrk_ph hm_ph voicemail_number
  PHONE_NUMBER?: phn
  SOCIAL_HANDLE: line_id messaging_handle gamer_handle instant_messaging im_address im_handle
  SOCIAL_HANDLE?: handle
  LOCATION: toponym cell_tower geofence metro_area metropolitan_area gps_trace gps_track human_settlement
  ADDRESS: invoice_address post_address mailstop
  STREET_ADDRESS: addr_line
  STREET_ADDRESS?: road avenue st
  BUILDING_NUMBER: house_no house_num house_nr door_number door_no
  SECONDARY_ADDRESS: unit_number floor_number sec_address dorm_room staircase apartment_unit
  SECONDARY_ADDRESS?: suite flat floor room
  PO_BOX: post_box
  DISTRICT: taluka tehsil barangay subdistrict
  DISTRICT?: ward
  CITY: hometown cty municip municipal post_town township hamlet twn
  COUNTY: parish census_tract fips_code county_fips cbsa census_block
  STATE: >-
    canton oblast administrative_area administrative_unit administrative_division admin_area state_or_province st_cd
  STATE?: region territory prov subdivision
  COUNTRY: ctry cntry country_of_origin
  POSTAL_CODE: eircode zip4 postal_index india_pin_code indian_pin_code in_pin_code postal_index_number
  POSTAL_CODE?: zip
  FACILITY: >-
    airport bridge stadium apartment_complex dormitory place_of_worship transport_stop bus_stop train_station
    railway_station subway_station metro_station shopping_mall
  FACILITY?: >-
    facility building bldg fac premise premises station park museum restaurant theater theatre monument harbor harbour
  NATURAL_FEATURE?: mountain river lake island continent body_of_water bodies_of_water ocean sea valley desert landform
  GEO_COORDINATES: >-
    coord geocode geo_point geoposition geotag plus_code what3words global_positioning_system utm_coordinates easting
    northing mgrs altitude
  GEO_COORDINATES?: lat lon lng
  ORGANIZATION?: sports_team
  ORGANIZATION: musical_group musical_grp sports_grp sports_group
  COMPANY: >-
    insurer airline workplace dba law_firm subsidiary insurance_carrier car_manufacturer public_corp private_corp
    trading_name
  BANK?: bank
  GOVERNMENT_AGENCY: government gov govt authority ministry police
  COURT?: court
  SCHOOL: alma_mater academy kindergarten high_school
  MEDICAL_FACILITY: hosp nursing_home hospice care_home care_unit health_care_unit
  GOVERNMENT_ID: >-
    nrega photo_id tribal_id ration_card official_id consular_id consular_card matricula_consular border_crossing_card
    welfare_id welfare_number benefits_number benefit_number snap_case_number seaman_book seafarer_id
    certificate_of_citizenship citizenship_certificate marriage_certificate unemployment_claim proof_of_identity
    tribal_identification tribal_card tribal_enrollment
  SSN: >-
    ss_number ss_no ni_number pps pps_number ahv avs ahv_number niss inss insee nss imss sss nuss amka svnr snils pis
    pasep uan sozialversicherungsnummer public_service_number social_welfare ssnit nssf esic uif_number gsis socso bpjs
    nusp
  SSN?: sin nir ni
  PASSPORT: mrz machine_readable_zone ppt_no
  DRIVER_LICENSE: dln dl_no dl_num dl_id dvla cnh cdl
  DRIVER_LICENSE?: dl
  TAX_ID: >-
    utr ptin atin fein rfc cuit cuil ruc npwp afm nip ntn kra_pin sat_id steuer_id codice_fiscale pan_card
    permanent_account_number employer_identification_number spi_number rnokpp vkn in_pan india_pan indian_pan
    permanent_account nuit ifu ninea rnc rif trn edrpou
  TAX_ID?: tin ein nit inn rut tan ird
  VAT_NUMBER: value_added_tax partita_iva ust_id value_added
  VAT_NUMBER?: vat gst hst
  NATIONAL_ID: >-
    aadhar adhaar uidai nid cni cnie cnic nicop nik ktp mykad myinfo hkid rrn tckn cpr hetu cnp egn jmbg emso oib
    rodne_cislo kennitala isikukood cedula cccd cmnd philsys umid emirates_id qid teudat_zehut iin idnp fodselsnummer
    personalausweis ghana_card huduma hukou individual_number resident_registration_number nric_fin tnin asmens_kodas
    personas_kods huduma_namba nida nuip fayda nadra civil_id mykid tazkira umcn ssin matricule_national cl_run
    chile_run chilean_run rol_unico_nacional unique_population_registry
  NATIONAL_ID?: nic cic cdi ine rg dpi nin eid
  IMMIGRATION_ID: >-
    nie brp iqama uscis a_number ead sevis visa_no visa_id naturalization_number frn resident_certificate
    resident_permit work_authorization employment_authorization permanent_resident_card work_pass employment_pass
    dependant_pass travel_permit kitas foreign_identification_number
  IMMIGRATION_ID?: visa
  VOTER_ID: epic_number electoral_roll electoral_register
  BUSINESS_ID: abn acn uen brn cnpj siren siret cif kvk krs regon cvr duns nzbn ogrn crn companies_house eori
  BUSINESS_ID?: lei cin ico
  LICENSE_NUMBER: >-
    bar_number firearm_permit firearm_license firearm_licence gun_license concealed_carry fishing_license
    hunting_license pilot_license pilot_licence
  FINANCIAL_PII: >-
    bankruptcy tax_return bank_statement cusip isin purchase_history billing_information billing_info billing_details
    billing_data spending_habits financial_assets tax_bracket alimony child_support inheritance foreclosure garnishment
    w2 1099 1099_form w9 w4 p60 p45 trust_fund portfolio stock_holdings shareholding stock_options holdings annuity
    debt_to_income debt_to_income_ratio insolvency arrears delinquency collateral lien dividend capital_gains
    source_of_funds source_of_wealth wire_instructions spending_history order_history tax_filing_status equity_grant
    tax_withholding withholding credit_utilization credit_utilisation standing_order assets_under_management
    financial_statement loan_application expense_claim remittance_advice sedol transaction_description tax_refund
    tax_liability net_assets purchasing_tendencies purchasing_history purchasing_habits property_ownership
    billing_history card_statement credit_card_statement account_statement
  FINANCIAL: >-
    upi paypal venmo bvn cheque_number check_number pix_key account_name 401k ira_account gift_card zelle cash_app
    cashtag alipay mpesa vpa escrow superannuation ebt retirement_account pension_account pension_fund hsa
  CREDIT_CARD: >-
    amex mastercard visa_card american_express diners_club primary_account_number magstripe magnetic_stripe track_data
    card_track pci ccnum card_pan masked_pan masked_number pan_masked card_bin credit_card_bin
    bank_identification_number issuer_identification_number discover_card jcb unionpay maestro card_service_code
    card_fingerprint
  CARD_SECURITY_CODE: csc card_verification_value card_verification_code
  BANK_ACCOUNT: >-
    checking_account savings_account current_account clabe rib nib cbu bankgiro direct_debit sepa ach
    direct_debit_mandate sepa_mandate mandate_reference direct_deposit mandate_id
  ROUTING_NUMBER: aba micr rtn transit_number branch_code blz routing_transit_number sort_cd rtng_nbr fedwire chips_uid
  ROUTING_NUMBER?: routing
  SWIFT_CODE: bank_identifier_code
  MONEY: net_worth wealth credit_limit savings invoice_amount deductible copay annual_revenue claim_payout
  MONEY?: money monetary premium rent spend spending assets liabilities
  INCOME: >-
    earnings compensation remuneration payslip paycheck pay_rate hourly_rate ctc pay_stub severance commission_earned
    stipend incm salary_expectation payroll_deduction allowance pension_contribution overtime_pay
  INCOME?: pay bonus payroll sal
  BALANCE?: balance bal
  BALANCE: closing_balance opening_balance available_balance
  CURRENCY: currency_symbol
  CREDIT_SCORE: fico schufa cibil creditworthiness credit_report credit_file credit_inquiry credit_check credit_bureau
  CUSTOMER_ID?: loyalty reward
  MEDICAL_RECORD_NUMBER: >-
    ehr emr chart_number chart_id uhid medical_record_no hospital_number clinical_trial_id bed_number hadm_id icustay_id
    patient_portal_id
  HEALTH_INSURANCE_ID: >-
    mbi hicn ohip ehic ramq nhi chi_number ihi abha carte_vitale health_index health_plan_beneficiary
    national_health_service tricare hpbn health_plan_member hin personal_health_number hic_num hic_number
  HEALTH_CLAIM_ID: referral_number prior_authorization
  PROVIDER_ID: dea gmc_number drug_enforcement_agency drug_enforcement_administration lanr bsnr
  HEALTH_CONDITION: >-
    diagnosed diagnostic dx syndrome infection comorbidity pathology sickness hiv aids cancer tumor tumour diabetes
    hepatitis hepatitis_b hepatitis_c covid mental_health mental_illness psychiatric depression addiction
    substance_abuse substance_use pregnancy pregnant chronic chief_complaint adverse_event adverse_reaction side_effect
    smoking smoker alcohol_use prognosis sick_leave std_status reproductive_health infectious alcoholism psychiatry
    depressive diag ade sexual_health mental_state mental_status mental_condition medical_alert medical_issue
    health_problem medical_problem medical_leave autism dementia asthma obesity anxiety fertility menstrual_cycle
    preexisting_condition miscarriage gestational gestation ovulation menstruation menstrual menopause infertility
    hearing_loss vision_loss suicidal suicide self_harm overdose sti epilepsy schizophrenia bipolar ptsd adhd
    hypertension arthritis tuberculosis leukemia neoplasm lesion fracture wound pain morbidity eating_disorder
    tobacco_use alcohol_consumption nicotine dgns cause_of_death sick_note medical_certificate fit_note triage maternity
    maternity_leave mental_wellbeing fitness_for_duty substance_use_amount intolerance schizophrenic
  ALLERGY: allergen allergic
  DISABILITY: >-
    handicap impairment wheelchair blindness deafness special_needs mobility_aid reasonable_accommodation
    reasonable_adjustment
  DIAGNOSIS_CODE: icd snomed icd_10_cm icd_9_cm international_classification_of_diseases drg dsm
  MEDICATION: >-
    dose meds ndc rxnorm pharmaceutical fda contraception contraceptive antibiotic insulin opioid antidepressant
    pharmacotherapy medication_request medication_order
  MEDICAL_PROCEDURE: >-
    vaccine immunization immunisation surgical therapeutic cpt hcpcs chemotherapy transplant abortion hospitalization
    medical_process medical_event clinical_event psychotherapy physiotherapy radiotherapy rehab rehabilitation dialysis
    transfusion anesthesia anaesthesia counseling counselling care_plan organ_donor organ_donation ivf hospitalisation
    implantation prosthesis healthcare_common_procedure_coding_system childbirth physician_order
  CLINICAL_FINDING: >-
    laboratory lab_test blood_pressure heart_rate vitals bmi glucose cholesterol loinc x_ray mri ecg radiology anatomy
    anatomical body_part body_temperature systolic diastolic bp hba1c hemoglobin oxygen_saturation imaging fitness_data
    sleep_data biopsy urinalysis blood_test lab_value lab_result blood_sugar body_mass_index medical_exam physical_exam
    viral_load step_count sleep_pattern respiratory_rate spo2 ekg eeg ultrasound ct_scan mammogram toxicology serology
    histology biomarker creatinine eyesight visual_acuity drug_screen body_structure biological_structure organ_site
    system_organ_site examination_name lab_order health_risk health_risk_assessment patient_position
  CLINICAL_FINDING?: blood pulse lab
  MEDICAL_HISTORY: anamnesis discharge_summary dental_record progress_note soap_note operative_report
  DATE_TIME: timex unix_time epoch iso8601
  DATE_TIME?: timestamp temporal
  DATE: anniversary event_date member_since customer_since
  BIRTH_DATE: yob bdate
  DURATION?: duration interval
  DEMOGRAPHIC: >-
    veteran socioeconomic social_class zodiac zodiac_sign minority_status astrological_sign star_sign
    dietary_restriction dietary_requirement dietary_preference social_grade living_situation living_arrangement
    housing_status homeless homelessness home_ownership
  AGE: years_old aged age_bucket age_bin
  AGE?: age
  GENDER: pronoun transgender gender_reassignment
  ETHNICITY: ethnic racial ancestry indigenous tribe tribal hispanic skin_color skin_colour skin_tone ethnc aboriginal
  ETHNICITY?: race heritage
  RELIGION: >-
    religious church muslim jewish catholic hindu buddhist buddhism islam christianity judaism hinduism
    philosophical_belief relig baptism
  RELIGION?: denomination christian
  POLITICAL_AFFILIATION: >-
    political party_affiliation party_membership voting_preference voting_history ideology party_registration
    political_donation political_contribution
  SEXUAL_ORIENTATION: >-
    lgbt lgbtq gay lesbian bisexual sexual_history sexual_activity sexual_behavior sexual_behaviour sexual_identity
    sexual_life sexual_partner sex_orientation same_sex gender_sexuality
  SEXUAL_ORIENTATION?: sexual
  TRADE_UNION: labor_union labour_union union_member union_affiliation union_status union_dues union_local
  MARITAL_STATUS: marital married marriage_status widowed divorced
  FAMILY_RELATION: household_size family_size parental_status family_structure family_composition household_composition
  FAMILY_RELATION?: relationship relation
  LANGUAGE: spoken_language language_spoken native_tongue dialect language_preference language_proficiency
  LANGUAGE?: language lang
  PHYSICAL_TRAIT: >-
    tattoo scar body_weight physical_characteristic physical_appearance shoe_size birthmark piercing
    distinguishing_marks distinguishing_features complexion clothing_size
  PHYSICAL_TRAIT?: height weight appearance
  JOB_TITLE: designation vocation seniority job_function military_rank line_of_work occ_cd occ_code pos_title job_family
  EMPLOYEE_ID: payroll_id payroll_no emplid pernr staff_pass employee_pass
  EMPLOYEE_ID?: badge
  DEPARTMENT: job_area business_unit org_unit organizational_unit organisational_unit supervisory_organization
  DEPARTMENT?: department dept division
  EMPLOYMENT_STATUS: unemployed unemployment employed fte_status full_time part_time
  WORK_HISTORY: >-
    resume cv curriculum_vitae performance_review performance_rating appraisal disciplinary years_of_experience
    years_experience tenure years_of_service performance_evaluation reason_for_leaving employment_contract timesheet
    work_schedule job_application disciplinary_action grievance professional_evaluation professional_reference
    employer_feedback reason_for_termination termination_reason promotion_history clock_in absence_record
    reference_letter letter_of_recommendation cover_letter offer_letter exit_interview performance_improvement_plan
    performance_score performance_appraisal talent_rating reference_check interview_feedback interview_notes
    years_in_role length_of_service misconduct dismissal
  WORK_HISTORY?: experience
  NETWORK_IDENTIFIER: >-
    browsing_history search_history clickstream pixel_tag web_beacon tracking_pixel internet_activity online_activity
    browsing_activity browsing_data
  IP_ADDRESS: internet_protocol cidr ip_v4 ip_v6 remote_addr x_forwarded_for subnet
  URL: webpage href permalink referrer referer
  URL?: link
  DOMAIN: subdomain dns host_name
  DOMAIN?: domain
  COOKIE: session_cookie gclid fbclid jsessionid phpsessid sess_id
  AUTHENTICATION: >-
    authn creds basic_auth auth_header authorization_header basic_auth_header high_entropy_string kubeconfig htpasswd
    netrc keychain keytab challenge_response magic_link service_account_json gcp_service_account
  PASSWORD: >-
    pw pswd passw pword ntlm passkey bcrypt unlock_pattern unlock_code door_code alarm_code gate_code pre_shared_key psk
    wifi_key wpa_key wep_key
  PASSWORD?: pass
  PIN: atm_pin pin_block
  PIN?: pin
  API_KEY: shared_access_signature sas_token account_sid oauth_client_id consumer_key subscription_key
  API_KEY?: sas
  ACCESS_TOKEN: github_pat gitlab_pat kerberos_ticket kerberos saml_assertion
  PRIVATE_KEY: >-
    rsa pgp gpg openssh pem keyset keystore x509 ssl_certificate tls_certificate signing_key public_key seed_phrase
    recovery_phrase mnemonic pkcs symmetric_key master_key hmac aes ecdsa ed25519 machine_key age_secret_key session_key
    wallet_seed decryption_key dsa_key digital_certificate
  ONE_TIME_CODE: >-
    totp mfa 2fa two_factor recovery_code backup_code auth_code authentication_code one_time_code recovery_key
    activation_code totp_seed otp_seed reset_code sms_code
  SECURITY_ANSWER: >-
    secret_question secret_answer password_hint memorable_word memorable_information challenge_question
    security_questions_and_answers security_question_and_answer
  CONNECTION_STRING: conn_str conn_string jdbc dsn
  DEVICE_IDENTIFIER: >-
    device_fingerprint browser_fingerprint idfv udi rfid push_token asset_tag smart_meter beacon_id meter_serial mpan
    installation_id
  MAC_ADDRESS: hardware_address bluetooth_address
  MAC_ADDRESS?: mac
  IMEI: international_mobile_equipment_identity
  SIM_ID: international_mobile_subscriber_identity
  SIM_ID?: sim
  ADVERTISING_ID: adid advertising_identifier maid_id mobile_ad_id mobile_ad_identifier
  BIOMETRIC: >-
    gait keystroke hand_geometry vein bio_id ear_shape typing_rhythm typing_pattern neural_data brainwave palm_scan
  FINGERPRINT?: fingerprint finger
  FINGERPRINT: thumb_impression
  FACE: facial selfie headshot portrait mugshot
  FACE?: face
  IRIS: retinal
  IRIS?: iris
  VOICEPRINT?: voice
  SIGNATURE?: signature
  GENETIC_DATA: genetics genomic dna_sequence karyotype saliva_sample chromosome haplotype exome
  LICENSE_PLATE: vrn rego numberplate registration_mark license_tag
  VIN: chassis engine_number hull_id hull_number hull_identification_number
  VEHICLE_DESCRIPTION: vehicle_year car_year vehicle_color vehicle_colour car_color car_colour
  LEGAL_PII: >-
    verdict judgment judgement court_order subpoena restraining_order protective_order custody power_of_attorney
    last_will will_and_testament divorce_decree court_filing sanctions_list guardianship affidavit testimony summons
    eviction probate injunction sanctions_screening
  CASE_NUMBER: lawsuit citation_number fir_number police_case
  CRIMINAL_RECORD: >-
    criminal offence offense arrest felony misdemeanor parole probation background_check police_report police_record
    warrant sex_offender sexual_offence sexual_offense plea indictment sentencing incarceration imprisonment
    traffic_violation dui_record dui_history dwi juvenile_record bail acquittal prosecution rap_sheet penalty_points
    demerit_points bail_amount dbs_check pending_charges
  LEGAL_REFERENCE: legislation case_law precedent ecli
  PROPERTY_RECORD: cadastral cadastre parcel_number
  TRAVELER_ID: >-
    frequent_flyer frequent_flier ktn known_traveler redress_number tsa_precheck global_entry airline_loyalty ffp
    mileage_account miles_account airmiles
  ITINERARY: flight baggage_tag layover stopover cabin_number baggage_claim
  ITINERARY?: seat
  STUDENT_ID: matriculation matric roll_number roll_no enrollment_number enrolment_number candidate_number
  DEGREE: qualification educational_attainment highest_education
  DEGREE?: degree major
  ACADEMIC_RECORD: >-
    grade_point_average sat_score report_card attendance_record course_grade class_rank honors honours lsat gmat gre
    toefl ielts mcat act_score cgpa marksheet gcse
  ACADEMIC_RECORD?: transcript
  MIDDLE_NAME: mid_init middle_init
  MILITARY_ID: selective_service edipi
  EMPLOYMENT: >-
    security_clearance shift_schedule leave_balance pto_balance pay_grade notice_period probation_period time_off
    time_off_balance overtime hours_worked working_hours work_hours annual_leave vacation_days rehire rehire_eligibility
  USER_AGENT: ua_string
  VEHICLE_PII: >-
    toll_tag ezpass odometer tail_number vehicle_title annual_mileage telematics mot_certificate parking_permit
    vehicle_ownership
  TRAVEL_PII: visa_stamp hotel_stay
  TRAVEL_TICKET: oyster_card transit_pass transit_card rail_pass bus_pass metro_card
  EDUCATION: >-
    iep class_schedule coursework thesis dissertation scholarship graduation_status enrollment_status enrolment_status
    courses_taken ferpa training_record training_history tuition tuition_fee financial_aid
  NATIONALITY: ctzn_cntry citizen_country demonym
  IMMIGRATION_STATUS: right_to_work asylum_status
  PHI: >-
    workers_compensation workers_comp workers_compensation_claim medical_expense medical_bill medical_specialty
    hospital_stay length_of_stay medical_appointment
  TRANSACTION_ID: end_to_end_id
