# English, which every other language may borrow from, and the names of identifiers around the world.
# Every entity name and alias is a word too, unless it is given another meaning here.
#
# The words under `unknown` are real English words that would otherwise pass for a slip or a clipping of a known one.
#
# The keys of a word list:
#   words       a meaning (an entity, or concepts of grammar.yaml), then its words; _ joins a phrase. A meaning that
#               ends in ? holds only if no word of the label is unknown, as does any foreign word of up to four letters.
#   endings     what a word may end in; ies=y says that ies replaces y
#   article     what is glued to the front of a word to make it definite, as in Arabic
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
    academia accuse accuser achieve achieves acids addition addressed adds adjusted administration advise advised aides
    alas alderman anomalies antarctic anytime approve approved aptitude asserts asses associate associates authenticity
    authorize authorship autopilot backing baking ballast bandage banging banning baptist barbarian barking baseman
    basil benign berth blank blow boast bodybuilding bonfire booing booming borrowed botany bother bread broke broth
    brothel browse businessman cadre canon carefree cartel carve cast castle cease centerpiece char chase chat chief
    childcare chin cider clam clarity cleaner cleared clubhouse coldest collage commendation commented commonplace
    commonwealth commuter compensating compete competed complain completion compliant compose composed compute computed
    condensation confiscation consume consumed contains contexts contingent contribution convection coordinated
    coordinators cord courtroom courtship crop crust crypt curt cusp custodial cuts decadent declare decreased defected
    deprived derive describes designate dessert detained diced dined discard distract diver divided diving dodge door
    dried drier drive dunes earrings easing eating ejection electron emailed emergence empress encourage encouraged
    erection estimate eternal expand expanse exporter express extent fame farce farther fatherland feather felon fiend
    fight finer finish fist flake float flour forage force foreman forested foreword forge forgiven formed forte forward
    founded franc freeman fried friendship frost geek genera genie geopolitical give gnome governmental granted grenade
    guild gust harsh heath herbal herein herself hind holding homeland homework homie honor hopeless hops hose hostel
    housewife housework hungry identified identifies identify imagine impatient impotent infernal injection injured
    installation insufficient intel inter interception interdisciplinary interpreted intersection interviewed
    investigated investigates investigation invite invited invites journalism keystone kits know lame landing landowner
    latent latte layer leading leaking leaping learned learning leasing least leaving lecture lectured lectures
    legalization licensed lieutenant liked lined lineman linen longtime mainland mainline maintained maker malt manage
    managed mandate mandated manger manufacture manufactured maple marred marries martial masterpiece matte medial
    mediation meditation mesa midday middleweight midlands midterm midtown moment monkey moor moth motherland naive
    nationalists networked nice nine nominate nomination normalize nothing oath offended overall overland overrun
    overseas overview ownership pace palace palate papal parasite parity parsons partly partnership patent pears peel
    peers performed performer perks perseverance pertinent petitioned photographed photographing picnic piers plead plot
    plugs poison policeman postcard prayer precious pres prevent primate prism procession processor proclaim projected
    promise proposition prostate protested provocation pubic purchased raider railroad reacted recruited reds referred
    refine refuge refused regal regeneration relate relates relaxed relayed renal repent represent representation
    requested researched researches resent resorted restrain retainer reverence reviewed ride robot roost rooting
    rotting rounder rousing routine sack sage salesman saving sayings scales schoolteacher seaman send sending serve
    settler sever shalt shelf shelled shipbuilding shipper shooter shopped shopping shortage shortfall shortlist shot
    sift sipping sire skipping slender slipping smelled smoke snails sneaker solder span speeding spilled spin spinach
    spite spoke sponsorship sportsman sportsmanship staffed stag stagnation staring statesman stead sting stockholders
    stopper storing strand straws streetcar stringent strip sturdy sturgeon suit summon supplemental supplied suspension
    sweat swelled taxi teaches teamwork teas tile timeline timelines tong torn townhouse trademark trailed trained
    traveled travelled tread trial truce trusted tuck twister underage underestimated underline understated unfit
    uploaded usher vacation vale venom vials vibe vice vista vital weigh whales wight witch workmanship workstation
    world write yourself zipper abacus abort accosted acts adel adjust adopt affect afterward afterwards agar alban
    alpha amps anorexic anywhere apart appear appoint aren argent arson asher assist atlas attach attain attn audit
    authentic avail babysit backcountry backroom backstreet backward backwards baird bangla barca bari barnabas barnard
    bead bear beef benefactor benefactors benefits biome bissau blanc bleach blind blink block blues bolivar borne braid
    breach breast breastfeed broad broadcast brows burkina byrne cabin caesar calif camps camus cancel candida caps
    cayman celeb celia cello central cesar cesare chara character chem christmas cilia circle clicks codec colin colon
    commence companionship complicating consort const consult contain cooper corresponded corresponding costa counter
    cover cream deduct defend deft democrat democratic demon depend deport depress derailment desi detain detection
    devotion disable dismiss divide domes drummer dumber dwell dyslexic earring ears easter eastern effect elastic embed
    emeralds emerge emerson emigrate empires encrypt engage engine enid equator equatorial equip ethan evict exist
    expect extract faced facto factor factors falkland faroe fast federated filip finite fitness forrest fortran garnish
    geelong georg governor grands grant great green hairline handed hands headdress heads heard heart hellenic hetero
    hirsch histoire homesick hugging impair imprison incubation independent independents indica indict infarction infect
    infra inhale inhaled inherit init inset inspect install installs instead instill instruct intersect intersects
    involve ipad iphone ivory jenni journal jumpin keepin kingdom kiwis laid lance learn liber libra lied lies
    likelihood lipid livers livin loyal lynch mace machined maintain malaga malay malays malice march mari maria marist
    maritime marsh marsha marshal marshall mart marti martin martini matron maxim measure mech medal medalist memphis
    merc mice micron mile miles miner mini minster mint monet mongol monte morbid moron mort mount nach nagar napa naps
    nasa nato natty navies nightclub nightclubs nitric noire norfolk norma normal northern notified notifies nutrition
    obtain occur offend onboard ontological ontology opens organ ortho overdo overt paediatric paint pales paramount
    parkin partisans parton passer paton patreon patronage pediatric pertain petal petit petition pharmacology philip
    philipp philo picard pollard posit prawn precede prefect pregame preside prima primed principality priori proceed
    profits proof proper protect protest provision puerto quart quarter quest rabbi rabbit raid random recruit regan
    regard regime regimes regroup regulate reign reimburse remit renew repay replace republic research resided residue
    residues resign resin respond retail reveal review richer roman round royal saint salam salvador same schuster scoot
    scott senior sequel sequels shemale shiva sierra slick slut smart socialist socialists solicit solomon sonic south
    spasms spell spirit sprays stabilisation stabilization stair stake stars steamed stetson stick still stipe stoke
    straps straus strays strut stumbles sultan summa supp supple supplement synth tails teach tempe temper terra terri
    testified testifies thin thorough tillman timor touched toxic trail transact transformation transformations
    transformer transformers translate translates translocation transnational trust tunis turks twain tywin ultima ultra
    ultras unison unite united upload urinal vaccinate vain vantage verdi verne villa vince vincent virgin voiced wafers
    wags wallis wasteland water waters wears weeding welding western westerns wheel whenever wherefore whistle withdraw
    withhold worshippers blockade watertown archer archers arran arrange browning chimed chino hypoglycemia lifeblood
    lymph pals studded
  filler: >-
    the a an and or to in with my our your their his her primary secondary main alternate alternative alt additional
    extra current previous prior former old new original preferred permanent temporary temp present complete partial
    short long raw plain clear plaintext cleartext masked hashed hash encrypted redacted anonymized tokenized normalized
    formatted standard common basic spi confidential protected official real actual true valid exact precise approximate
    approx estimated nearby local international intl global universal foreign domestic external internal public regional
    individual indiv own self known declared stated assigned provided detected extracted optional backup emergency
    daytime evening billing shipping delivery mailing correspondence forwarding ship_to bill_to sold_to dst remote from
    reply_to mention last_four four v1 v2 unstructured toll_free like only all any by technical v3 natural master
    unified uniform kana kanji romaji pinyin latin native nonbinary over under above below plus kg cm lbs yrs
    outstanding highest attended free digital electronic symmetric e164 v4 v6 ship bill deliver return visiting recovery
    spoken absolute direct nearest administrative third_party used mm yy yyyy dd mmyy handwritten wet nam lawful claimed
    reported maternal paternal default res perm adj adjective digest kyc ex prim curr prev orig imprecise coarse rounded
    enc lower lowercase uppercase cleaned trimmed yyyymmdd mmddyyyy ddmmyyyy yomi phonetic transliterated equivalent
    virtual late earned held owned sha256 sha1 md5 base64 b64 fine_grained long_lived short_lived multi_purpose joint
    authorised authorized designated nominated ultimate beneficial obtained achieved completed pending randomized
    randomised synthetic fake surrogate pseudonymized pseudonymised obfuscated truncated spelled written treating
    referring past recent latest earliest usual regular dual inferred derived self_reported specific ambiguous relevant
    associated related linked supplementary addl addtl altn emerg emrg emer emgcy pri prmry scndry secd permnt tmp crnt
    frmr intnl natv dflt bkp bak oth othr mstr shp shpg dlvry dlv blng mlg corr corresp night nighttime weekend habitual
    ordinary customary chosen most_recent tertiary fourth third 3rd whole entire lifelong existing pre_existing ongoing
    underlying suspected perceived presumed alleged close immediate extended realtime historical historic detailed sworn
    lawfully legacy interim provisional replacement duplicate machine_readable scanned stored saved captured collected
    submitted entered ascii unicode utf8 upper norm clean localized localised about concerning revealing including
    relating pertaining such_as e_g etc you they he she someone somebody anyone who whom whose which what whether that
    this these those are was were be been being do does did have had having ever currently previously formerly usually
    also its him them we ones long_term short_term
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
  of: of for since until till after before during regarding
  nation: u_s
  home: residential residence residency domicile dwelling hm live lives lived living reside resides residing
  work: work office wrk works worked working
  first: first given fore fst 1st frst frs
  middle: middle mid second 2nd mddl mdl midl
  last: last lst
  personal: personal
  personal number: my_number
  private: private priv
  national: >-
    national nat federal civil civic population_register population_registry population_identification ntl ntnl natl
  business: business corporate commercial trade trading biz sales bus busn
  mobile: mobile mob cellular mbl mobl mbile
  code: code cd reference ref cde kod refno
  id: id ident identifier identification identifying idn
  id card: id_card
  id number: id_no id_nr id_num
  number: >-
    number num no nr nbr nmbr nro # numb nmb nbrs
  data: data info information detail dtl attribute characteristic details particulars facts specifics
  name: name nm nme names
  kind: >-
    type category class classification group band bracket tier affiliation membership preference background segment grp
    typ cat pref ctg ctgy categ cls
  flag: is has flag indicator ind yn
  status: status standing stat sts stts sttus stus situation circumstances
  history: history hist record rec hstry hx
  result: result outcome finding reading measurement
  note: note description desc descriptor summary comment remark narrative report feedback descr dscr dsc cmnt rmk
  score: score rating scr
  belief: belief philosophy philosophical creed worldview
  origin: origin cause
  photo: photo photograph photographic picture pic thumbnail avatar_image
  pattern: pattern template print geometry recognition embedding sample recording
  amount: amount amt amnt how_much
  period: >-
    annual annually yearly monthly weekly daily hourly gross net base expected period range ann mthly qtrly quarterly
    ytd
  meta: >-
    length len format version ver enabled verified validated confirmed required allowed visible consent opt_in opt_out
    subscribed setting config configuration mode method attempt retry error err warning limit max maximum min minimum
    avg average mean median ratio percent percentage pct index idx rank order_by sort threshold timeout latency quality
    confidence accuracy probability priority severity purpose action change changed reset sent opened clicked bounce
    bounced subject content header footer placeholder regex rule validation check checksum encoding usage capacity width
    depth volume speed offset unknown invalid privacy confidentiality algorithm diagnostics availability flagged
    visibility permission permissions complexity lockout tooltip prompt relative_size relative_position relative_path
  plan: plan
  rate: rate frequency strength route
  count: count cnt number_of no_of quantity qty size tokens how_many
  negation: not non none null missing without
  thing: >-
    product item article sku page filename folder directory path table row sheet project task campaign event catalog
    catalogue inventory stock package tracking batch lot price cost fee discount coupon promo promotion offer
    subscription contract quote feature release build module library function class_name variable parameter param object
    resource widget button menu tab form screen window theme style font icon logo banner shape material ingredient
    recipe food dish book movie film song album track video audio media game sport tv show episode chapter section
    paragraph post blog news story topic tag keyword question answer survey message notification alert log request
    response query search step stage phase process workflow pipeline queue thread run_id job_id job_name job_status
    job_queue cron dataset schema metric chart graph dashboard course lesson asset tool equipment part_number plant
    animal pet species planet weather temperature chemical element created creation updated update modified deleted
    published launch sale purchase cart market unit_price unit sequence seq revision commit branch_name repo repository
    bug issue_number issue_id issue_type error_code meeting holiday channel attachment link_text memory disk cpu bucket
    container cluster vm os tz timezone locale currency_rate exchange face_value ad_name ad_title work_of_art artwork
    art music award prize license_type software_license primary_key foreign_key sort_key zip_file domain_model role_id
    test_case use_case test_name supply goods work_order work_item purchase_order manufacturing production display ui
    layout menu_item pull_request pr role_name page_token line_height cell_line token_id case_study unit_of_measure
    age_rating age_limit age_restriction time_signature runtime uptime downtime lifetime trade_secret design
    shipping_weight cell_value race_id race_name checkout_state check_in_state payment_state booking_state login_state
    registration_state claim_state job_state account_state device_state card_state relation_type car_part vehicle_part
    spare_part machine_state local_state global_state initial_state final_state default_state exit_code start_position
    end_position start_address end_address base_address shipping_height payment_terms credit_terms loan_terms artifact
    artefact weapon gadget painting novel newsletter magazine podcast playlist sample_size enzyme protein molecule
    compound mineral disaster battle war festival tournament constellation galaxy animal_breed breed cuisine hobby
    pet_name printer sensor font_family font_weight line_weight net_weight gross_weight item_weight package_weight
    image_height image_width screen_height row_height window_height ceiling_height bounce_rate living_room home_team
    away_team office_hours opening_hours stored_procedure device_driver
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
    zendesk zoom yandex tencent cohere deepseek groq mistral windows linux unix
  vendor database: >-
    mysql postgres postgresql mongodb redis mongo mariadb mssql sqlserver cassandra elasticsearch amqp rabbitmq
  other: >-
    genre revenue studio mess tide salute syndicate burger labor labour affection depot design_token dir spec regexp run
    embargo poster procure finesse dice lander loner fin_number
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
    named_insured job_candidate job_applicant job_seeker prsn indv indvl indivl applcnt cand benef benf bnf recip rcvr
    sndr guar grntr borr brwr tnnt atty defdt pltf acquaintance companion cohabitant housemate attorney_in_fact notifier
    declarer testifier signee undersigned bidder pensioner retiree civil_servant diplomat president senator minister
    monarch coauthor teammate passerby bystander pedestrian guardian_ad_litem interlocutor correspondent persons
  person name: person_name
  customer: customer cust consumer shopper guest cstmr custmr cus clnt patron client
  employee: employee emp empl staff personnel worker contractor ee emple emply emplye empe employe wrkr stf crew_member
  patient: patient pt inpatient outpatient pat ptnt patnt ptn
  student: student pupil learner alumni stu stud stdnt stdt undergraduate graduate_student alumnus
  user: user usr
  member: member subscriber insured enrollee mbr mem memb mbrs membr subscr sbscr sbscrbr insd
  relative: >-
    relative spouse husband wife mother father parent child children kid son daughter sibling brother sister guardian
    dependent dependant kin next_of_kin nok grandparent grandmother grandfather grandchild grandson granddaughter
    stepfather stepmother stepchild uncle aunt cousin niece nephew widow widower baby infant newborn mom dad sps spse
    dpnd dpndnt depnd mthr fthr grdn prnt in_law mother_in_law father_in_law stepson stepdaughter half_brother
    half_sister offspring descendant ancestor twin godparent ex_wife ex_husband domestic_partner life_partner
    civil_partner foster_parent foster_child adoptive_parent mum grandma grandpa relatives
  driver: driver drv drvr drivers
  traveler: traveler traveller passenger pax
  citizen: citizen resident citizen_service citizens_service ctzn
  foreigner: foreigner alien immigrant migrant refugee
  voter: voter elector
  inmate: inmate prisoner offender detainee
  soldier: soldier servicemember
  contact: cntct cntc contct contact
  holder: >-
    holder owner manager mgr supervisor director executive ceo secretary officer agent representative rep administrator
    hldr ownr supv supvr spvr suprv mngr agt
  provider: provider prvdr prvd provdr rendering_provider billing_provider
  org: >-
    firm enterprise vendor supplier merchant manufacturer agency institute association charity ngo nonprofit club team
    legal_entity newspaper publisher retailer broadcaster bureau committee council federation consortium cooperative
    care_site orgn orgz vend vndr suppl splr merch mrch agcy agncy assn assoc inst instn league society
    nonprofit_organization think_tank media_outlet news_agency orchestra sports_club business_entity
  account: account acct acc acnt accnt acco accts
  account number: account_number
  card: card crd
  card holder: cardholder
  card kind: card_type
  card number: card_number
  document: document doc
  licence: licence license lic licn lcns licns lisc
  licence number: license_number licence_number certificate_number
  policy: policy pol plcy polcy
  policy number: policy_number
  vehicle: >-
    vehicle veh car automobile motorcycle truck automotive boat vessel aircraft motorbike scooter lorry vhcl vehic vehl
    vehical van
  vehicle id: vehicle_id vehicle_identifier
  device: handset laptop smartphone implant pacemaker wearable smartwatch dvc device
  loan: loan mortgage debt overdraft lending borrowing mtg mortg
  property: property real_estate land_title deed
  event: >-
    start end begin hire hired hiring joining join termination resignation retirement graduation appointment discharge
    arrival departure pickup dropoff check_in check_out effective due incident accident signing signup opening closing
    onset collection seen joined signed graduated admitted discharged terminated started ended received occurred
    recorded acquisition applied enrolled left filed filing hearing interview exit entry leave separation svc_from
    svc_thru dschrg eff rented authored hir trmn termn retire resigned promoted adoption relocation move_in move_out
    moved naturalisation engagement funeral renewal cancellation onboarding offboarding commencement probation_end disch
    dsch appt enrol enroll grad rehire
  birth: birth born brth natal bth brt nativity
  death: death deceased died dth
  visit: visit encounter admission admit accession specimen admsn
  expiry: expiry expiration expire valid_until valid_thru expr expir expn xpry expdt
  issue: issue issued issuing issuance iss issd
  login: login logon sign_in lgn
  payment: >-
    payment pmt transaction txn trx remittance deposit withdrawal payout refund repayment reimbursement pymt pmnt
    expense paymt pmts tran trans trxn trnx txns
  booking: booking reservation
  travel: travel trip journey
  registration: registration reg register registry registered enrollment enrolment regn_no regis regist rgstn enrl
  claim: claim clm clms
  job: job employment career occupational employmt emplmt empmt
  education: education educational edu academic schooling educ edctn studied studying
  address: address addrs adr adrs adrss addrss addy addr
  place: place location loc geo geographic geographical area whereabouts venue locn geog lctn plc
  state: state
  postal: postal
  date: dt year yr month day weekday day_of_week dates season mth dte date
  time: time hour tm tme
  title: title ttl
  role: role position
  family: family familial
  health: health medical healthcare clinical medic biological ministry_of_health hlth medl clin wellness
  health history: medical_record
  health insurance: health_insurance
  condition: condition problem complaint
  procedure: procedure prcdr
  prescription: prescription rx prescribed
  prescription number: prescription_number
  test: test assessment screening examination
  insurance: insurance ins coverage pension insur insr insrnc assurance cvrg
  social: social soc socl
  security: security sec verification scrty secur
  tax: tax taxpayer taxation fiscal revenue_service income_tax inland_revenue txpyr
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
  access: access auth bearer refresh csrf xsrf api sess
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

  NAME: subject_name name_on_account character_name name_of_person proper_name birth_certificate_name
  MAIDEN_NAME: maiden nee
  INITIALS?: initial
  PROVIDER: >-
    nurse surgeon dentist therapist psychiatrist psychologist pharmacist practitioner prescriber gp pcp radiologist
    pathologist attending referring_physician attending_physician referring_provider dr medical_professional
    healthcare_professional health_professional healthcare_worker medical_staff hcp midwife paramedic physiotherapist
    optometrist oncologist cardiologist pediatrician anesthesiologist chiropractor phys physn physcn dietitian dietician
    nutritionist dermatologist neurologist gynecologist gynaecologist obstetrician urologist paediatrician anaesthetist
    psychotherapist ophthalmologist orthodontist podiatrist medical_doctor general_practitioner ordering_provider
    attending_provider attending_md
  TITLE?: courtesy_title
  TITLE: >-
    post_nominal post_nominal_letters salut saltn honorific_prefix honorific_suffix form_of_address academic_title
    nobility_title generational_suffix generation_qualifier generational_qualifier
  USERNAME: >-
    uname user_handle sam_account_name upn user_principal_name gamer_tag profile_name avatar_name usrnm usernm usrname
    logname logon_name net_id sign_in_name account_login login_handle oprid
  ALIAS: nick also_known_as known_as other_names stage_name assumed_name moniker nom_de_plume nick_nm nknm goes_by
  ALIAS?: alias
  CONTACT: >-
    contact_point telecom address_book contact_list call_log call_history call_records call_detail_record
    ways_to_contact how_to_reach
  EMAIL_ADDRESS: >-
    eml electronic_mail gmail mailbox smtp_address smtp_addr proxy_addresses email_local_part emailadd emaddr e_addr
  EMAIL_ADDRESS?: mail bcc
  PHONE_NUMBER: >-
    ph_no ph_number tele telno whatsapp sms area_code dialing_code calling_code caller_id home_ph work_ph cell_ph
    country_calling_code voip toll_free_number home_number home_no caller_number phone_country_code ph_ext ph_nbr ph_num
    wrk_ph hm_ph voicemail_number phon phne fone telnum telnr telnbr tlf tlph telph telf mobno cellno cell_num handphone
    hp_no dial_code direct_dial direct_line hotline home_tel callback_number phone_extension calling_number
    called_number dialed_number dialled_number ip_phone sip_address sip_uri ph1 ph2 day_phone day_telephone
  PHONE_NUMBER?: phn
  SOCIAL_HANDLE: >-
    line_id messaging_handle gamer_handle instant_messaging im_address im_handle jabber_id xmpp icq im_id chat_handle
    chat_id steam_id gamer_id
  SOCIAL_HANDLE?: handle
  LOCATION: >-
    toponym cell_tower geofence metro_area metropolitan_area gps_trace gps_track human_settlement location_history
    places_visited movement_history location_trail
  ADDRESS: invoice_address post_address mailstop res_add perm_add home_add mail_add
  STREET_ADDRESS: addr_line strt addr1 addr2 adr_line addr_ln adrs_ln boulevard thoroughfare highway motorway stras
  STREET_ADDRESS?: road avenue st rd ave lane
  BUILDING_NUMBER: >-
    house_no house_num house_nr door_number door_no hse_no hse_num hsnm bldg_no bldg_num premise_number civic_number
    plot_number
  SECONDARY_ADDRESS: >-
    unit_number floor_number sec_address dorm_room staircase apartment_unit apt_no apt_num subpremise sub_building
    ste_no
  SECONDARY_ADDRESS?: suite flat floor room
  PO_BOX: post_box
  DISTRICT: taluka tehsil barangay subdistrict sublocality arrondissement precinct dist_name
  DISTRICT?: ward
  CITY: hometown cty municip municipal post_town township hamlet twn commune ort01
  COUNTY: parish census_tract fips_code county_fips cbsa census_block cnty shire
  STATE: >-
    canton oblast administrative_area administrative_unit administrative_division admin_area state_or_province st_cd
    prvnc provnc stprov rgn regn emirate governorate voivodeship autonomous_community federal_state
  STATE?: region territory prov subdivision
  COUNTRY: country_of_origin countr ctry_cd land1 ctry cntry
  POSTAL_CODE: >-
    eircode zip4 postal_index india_pin_code indian_pin_code in_pin_code postal_index_number pcode pstcd postcd pstlz
    zipcd zip5 zip9 zp_cd zip_plus_4 zcta
  POSTAL_CODE?: zip
  FACILITY: >-
    airport bridge stadium apartment_complex dormitory place_of_worship transport_stop bus_stop train_station
    railway_station subway_station metro_station shopping_mall sports_facility sports_venue arena church_building
    cathedral mosque synagogue seaport tunnel skyscraper
  FACILITY?: >-
    facility building bldg fac premise premises station park museum restaurant theater theatre monument harbor harbour
    prison_name factory campus
  NATURAL_FEATURE?: >-
    mountain river lake island continent body_of_water bodies_of_water ocean sea valley desert landform forest glacier
    volcano peninsula waterfall beach canyon bay gulf
  GEO_COORDINATES: >-
    coord geocode geo_point geoposition geotag plus_code what3words global_positioning_system utm_coordinates easting
    northing mgrs altitude latitud longitud geo_lat geo_long geo_lon gps_lat gps_long gps_position gps_location gnss
    grid_reference wgs84 lat_coord long_coord
  GEO_COORDINATES?: lat lon lng
  ORGANIZATION?: sports_team
  ORGANIZATION: musical_group musical_grp sports_grp sports_group employee_of member_of
  COMPANY: >-
    insurer airline workplace dba law_firm subsidiary insurance_carrier car_manufacturer public_corp private_corp
    trading_name cmpny compny cmpy coy emplr empr emplyr employr co_name co_nm bus_name startup conglomerate
    utility_provider mobile_carrier mobile_operator internet_service_provider place_of_employment place_of_work
    trading_as doing_business_as where_they_work where_you_work
  BANK?: bank
  GOVERNMENT_AGENCY: >-
    government gov govt authority ministry police embassy consulate parliament legislature regulator
    law_enforcement_agency city_council town_hall public_body law_enforcement public_agency state_body
  COURT?: court
  SCHOOL: >-
    alma_mater academy kindergarten high_school univ uni sch schl polytechnic preschool daycare nursery_school
    conservatory
  MEDICAL_FACILITY: >-
    hosp nursing_home hospice care_home care_unit health_care_unit infirmary sanatorium polyclinic dispensary
    health_center health_centre medical_center medical_centre gp_practice gp_surgery medical_practice urgent_care
  GOVERNMENT_ID: >-
    nrega photo_id tribal_id ration_card official_id consular_id consular_card matricula_consular border_crossing_card
    welfare_id welfare_number benefits_number benefit_number snap_case_number seaman_book seafarer_id
    certificate_of_citizenship citizenship_certificate marriage_certificate unemployment_claim proof_of_identity
    tribal_identification tribal_card tribal_enrollment centrelink centrelink_number concession_card pension_card
    blue_badge indian_status_card status_card seamans_book ctps carteira_de_trabalho family_book livret_de_famille
    koseki household_register household_registration postal_id
  SSN: >-
    ss_number ss_no ni_number pps pps_number ahv avs ahv_number niss inss insee nss imss sss nuss amka svnr snils pis
    pasep sozialversicherungsnummer public_service_number social_welfare ssnit nssf esic uif_number gsis socso bpjs nusp
    socsec soc_sec_no ssnum ss_nbr nssa napsa gosi_number sgk ssk emekli_sicil cnss cnas_number inps naf_number
    numero_secu rvnr vsnr ssnr epfo epf_number pf_number pran nenkin kwsp perkeso zus_number ahvn13 navs13
    labor_insurance labour_insurance at_vnr vnr
  SSN?: sin nir ni
  PASSPORT: mrz machine_readable_zone ppt_no pspt passpt psprt pasprt pp_no pp_num ppt_num laissez_passer
  DRIVER_LICENSE: >-
    dln dl_no dl_num dl_id dvla cnh cdl drv_lic learner_permit learners_permit provisional_licence operator_license
    motorcycle_license dri_lic licence_to_drive license_to_drive
  DRIVER_LICENSE?: dl
  TAX_ID: >-
    ptin atin fein rfc cuit cuil ruc npwp afm ntn kra_pin sat_id steuer_id codice_fiscale pan_card
    permanent_account_number employer_identification_number spi_number rnokpp vkn permanent_account nuit ifu ninea rnc
    rif edrpou taxno stcd1 steuernummer steuer_idnr steueridentifikationsnummer numero_fiscal codigo_fiscal cf_number
    dic_number adoszam adoazonosito davcna ipn_number unp_number voen hvhh nipt nuis pib_number edb_number jib_number
    vergi_no mst_number ma_so_thue ird_number ird_no bir_tin zra_tpin kra sars_number rnc_number ruc_number nite
    cuit_cuil tax_reference paye_reference paye_ref federal_tax_id federal_employer_id withholding_number
    matricule_fiscal identifiant_fiscal ad_nrt dz_nif eg_tn tn_mf gn_nifp sm_coe ua_rntrc rntrc ro_cf ke_pin ug_tin nrt
    cr_nite mz_nuit at_tin de_stnr stnr de_idnr fr_spi nl_rsin us_tin mk_edb fo_vn vinnutal
  TAX_ID?: tin ein inn rut ird dic pib unp mst
  VAT_NUMBER: >-
    value_added_tax partita_iva ust_id value_added vatin vat_reg vat_no ustidnr mwst btw btw_nummer tva momsnummer mva
    alv_number kmkr pvm_kodas pvn_number ddv dph ic_dph pdv_number iva piva qst qst_number pst_number sst_number
    gst_number gstn gst_hst sales_tax_number vies at_uid hu_anum pvn pvm vsk is_vsk fi_alv alv eu_oss oss_number ioss
    se_moms dk_moms pdv ch_mwst
  VAT_NUMBER?: vat gst hst
  NATIONAL_ID: >-
    aadhar adhaar uidai nid cni cnie cnic nicop nik ktp mykad myinfo hkid rrn tckn cpr hetu cnp egn jmbg emso oib
    rodne_cislo kennitala isikukood cedula cccd cmnd philsys umid emirates_id qid teudat_zehut idnp fodselsnummer
    personalausweis ghana_card huduma hukou individual_number resident_registration_number nric_fin tnin asmens_kodas
    personas_kods huduma_namba nida nuip fayda nadra civil_id mykid tazkira umcn ssin matricule_national cl_run
    chile_run chilean_run rol_unico_nacional unique_population_registry nicn nidn natid nric_number nni nnin nuic cnib
    cin_card dui_number dpi_number dimex cedula_de_ciudadania cedula_identidad carne_de_identidad ci_number
    registro_geral cartao_cidadao cartao_de_cidadao bilhete_de_identidade bi_number rijksregisternummer rrn_number insz
    nrn_number burgerservicenummer personnr henkilotunnus samordningsnummer coordination_number d_number d_nummer embg
    jmb idnp_number pinfl jshshir tc_kimlik kimlik mispar_zehut zehut tz_number melli melli_code code_melli kart_melli
    shenasnameh cpr_number civil_number civil_registration_number hawiya absher smart_nic snic b_form nid_number
    nagarikta citizenship_number e_ktp kartu_keluarga no_kk nomor_induk_kependudukan mypr mytentera ic_number ic_no
    philid can_cuoc shenfenzheng ric_number resident_identity_card jumin juki_code juminhyo kojin_bango myna_card
    maisha_namba maisha_number omang ndaga_muntu nimc rsa_id sa_id said_number smart_id_card unzr szemelyi_szam cr_cpf
    cu_ni ec_ci sv_dui hn_dni uy_ci ve_ci bo_ci cl_ci co_cc co_nuip do_cedula ee_ik lt_asmens lt_ak lv_pk be_nn be_bis
    is_kt cn_ric th_pin ge_pn am_psn mo_bir macau_bir al_nid mk_embg fo_ptal p_tal ir_melli il_idnr jp_in my_ic tw_nid
    aadhaar_vid virtual_aadhaar no_fnr ghana_card_pin unique_identification_number pt_cc in_vid is_kennitala
  NATIONAL_ID?: cic rg dpi nrn ric nnn
  IMMIGRATION_ID: >-
    nie brp iqama uscis a_number ead sevis visa_no visa_id naturalization_number resident_certificate resident_permit
    work_authorization employment_authorization permanent_resident_card work_pass employment_pass dependant_pass
    travel_permit kitas foreign_identification_number alien_number alien_card arc_number arc_card aprc zairyu
    zairyu_card residence_card residency_card residence_certificate residence_visa work_visa student_visa entry_permit
    exit_permit reentry_permit titre_de_sejour carte_de_sejour aufenthaltstitel permesso_di_soggiorno karta_pobytu
    tie_number rnm crnm kitap oci_card pio_card uci_number immi_card home_office_reference share_code i_551 i_766 i_797
    i_20 ds_2019 ds_160 esta_number eta_number evisa s_pass foreigner_id acr_i_card agdref azr_nummer lnch pnf_number
    yabanci_kimlik unhcr_number refugee_id migration_card home_return_permit mainland_travel_permit h1b schengen_visa
    tourist_visa bg_pnf cedula_de_residencia pr_card
  IMMIGRATION_ID?: visa
  VOTER_ID: >-
    epic_number electoral_roll electoral_register clave_de_elector clave_elector titulo_de_eleitor titulo_eleitor
    ife_number credencial_para_votar pvc_number elector_photo_identity_card epic_no poll_card poll_number voter_number
    in_epic india_epic
  BUSINESS_ID: >-
    abn acn uen cnpj siren siret kvk krs regon cvr duns nzbn ogrn companies_house eori orgnr organisationsnummer
    organisasjonsnummer y_tunnus registrikood handelsregister handelsregisternummer hrb hra_number firmenbuchnummer
    firmenbuch kbo bce_number rcs rcs_number nipc rea_number onrc bulstat eik_number cegjegyzekszam mersis uscc usci
    unified_social_credit_code social_credit_code ubn gui_number houjin_bango corporate_number ssm_number cac_number
    cipc llpin udyam msme_number arbn arsn cro_number charity_number cage_code uei legal_entity_identifier nire rccm
    ice_number okpo ogrnip kpp_number rsin trade_license trade_licence commercial_register commercial_registration
    trade_register chamber_of_commerce enterprise_number cr_number dun_and_bradstreet cik ca_bn jp_cn il_hp li_peid
    ma_ice md_idno ch_uid ch_ide cr_cpj at_fn fr_rcs ie_cro ng_cac us_duns tw_ubn hk_br gr_gemi pt_nipc si_maticna
    swiss_uid
  BUSINESS_ID?: lei ico
  LICENSE_NUMBER: >-
    bar_number firearm_permit firearm_license firearm_licence gun_license concealed_carry fishing_license
    hunting_license pilot_license pilot_licence bar_id bar_card nmls crd_number npn_number oab crea_number
    teaching_license teaching_certificate nursing_license weapon_permit weapons_permit gun_permit firearms_certificate
    sia_licence practising_certificate practicing_certificate teaching_credential professional_credential
  FINANCIAL_PII: >-
    bankruptcy tax_return bank_statement cusip isin purchase_history billing_information billing_info billing_details
    billing_data spending_habits financial_assets tax_bracket alimony child_support inheritance foreclosure garnishment
    w2 1099 1099_form w9 w4 p60 p45 trust_fund portfolio stock_holdings shareholding stock_options holdings annuity
    debt_to_income debt_to_income_ratio insolvency arrears delinquency collateral lien dividend capital_gains
    source_of_funds source_of_wealth wire_instructions spending_history order_history tax_filing_status equity_grant
    tax_withholding withholding credit_utilization credit_utilisation standing_order assets_under_management
    financial_statement loan_application expense_claim remittance_advice sedol transaction_description tax_refund
    tax_liability net_assets purchasing_tendencies purchasing_history purchasing_habits property_ownership
    billing_history card_statement credit_card_statement account_statement purchases buying_habits shopping_habits
    shopping_history purchase_record spending_pattern financial_situation financial_hardship financial_difficulty
    economic_situation investments shares_held welfare_benefits social_benefits state_benefits government_benefits
    public_assistance food_stamps unemployment_benefits charitable_donations donation_history debt_collection
    repossession payment_default tax_record tax_information benefits_received bankruptcy_filing bankrupt spending_habit
    ownership_of_assets asset_ownership unpaid_bills
  FINANCIAL: >-
    upi paypal venmo bvn cheque_number check_number pix_key account_name 401k ira_account gift_card zelle cash_app
    cashtag alipay mpesa vpa escrow superannuation ebt retirement_account pension_account pension_fund hsa demat
    demat_account brokerage_account kiwisaver provident_fund epf_account paytm payid interac blik mobile_money e_wallet
    securities_account payment_method payment_instrument cheque_details
  CREDIT_CARD: >-
    amex mastercard visa_card american_express diners_club primary_account_number magstripe magnetic_stripe track_data
    card_track pci ccnum card_pan masked_pan masked_number pan_masked card_bin credit_card_bin
    bank_identification_number issuer_identification_number discover_card jcb unionpay maestro card_service_code
    card_fingerprint rupay mir_card elo_card cc_no pan_token track1 track2 prepaid_card charge_card atm_card
    cardholder_pan
  CARD_SECURITY_CODE: csc card_verification_value card_verification_code cav2 cvn card_cid
  BANK_ACCOUNT: >-
    checking_account savings_account current_account clabe rib cbu bankgiro direct_debit sepa ach direct_debit_mandate
    sepa_mandate mandate_reference direct_deposit mandate_id bankn nuban cci cvu plusgiro postgiro giro giro_account
    ccc_number kontonummer bank_acct bnk_acct dda savings_acct checking_acct es_ccc
  ROUTING_NUMBER: >-
    aba micr transit_number branch_code blz routing_transit_number sort_cd rtng_nbr fedwire chips_uid bankl
    institution_number clearing_number clearing_code bank_key zengin cnaps bank_transit bank_branch_code bank_sort_code
  ROUTING_NUMBER?: routing
  SWIFT_CODE: bank_identifier_code
  MONEY: >-
    net_worth wealth credit_limit savings invoice_amount deductible copay annual_revenue claim_payout debt_amount
    amount_owed amount_due amount_paid purchase_price loan_principal mortgage_amount property_value home_value
    fine_amount damages_awarded settlement_amount money_owed house_price
  MONEY?: money monetary premium rent spend spending assets liabilities
  INCOME: >-
    earnings compensation remuneration payslip paycheck pay_rate hourly_rate ctc pay_stub severance commission_earned
    stipend incm salary_expectation payroll_deduction allowance pension_contribution overtime_pay slry salry sal_amt
    ann_sal wages take_home_pay annual_rt comp_rate earned_income earning agi adjusted_gross_income pension_amount
    pension_income benefit_amount royalties pay_amount earn earns annual_inc monthly_inc year_income month_income
    month_salary
  INCOME?: pay bonus payroll sal
  BALANCE?: balance bal
  BALANCE: closing_balance opening_balance available_balance blnc
  CURRENCY: currency_symbol ccy crncy waers
  CREDIT_SCORE: >-
    fico schufa cibil creditworthiness credit_report credit_file credit_inquiry credit_check credit_bureau
    credit_capacity credit_standing credit_risk risk_grade vantagescore experian equifax transunion bureau_score
  CUSTOMER_ID?: loyalty reward
  MEDICAL_RECORD_NUMBER: >-
    ehr emr chart_number chart_id uhid medical_record_no hospital_number clinical_trial_id bed_number hadm_id icustay_id
    patient_portal_id empi mpi_number master_patient_index csn_number nhc ur_number urn_number episode_number episode_id
    inpatient_number medrec med_rec_no enc_id enc_no enc_num enc_nbr study_subject_id trial_subject_id
  HEALTH_INSURANCE_ID: >-
    mbi hicn ohip ehic ramq nhi chi_number ihi abha carte_vitale health_index health_plan_beneficiary
    national_health_service tricare hpbn health_plan_member hin personal_health_number hic_num hic_number kvnr
    krankenversichertennummer egk ghic ceam tessera_sanitaria tarjeta_sanitaria cip_sns sip_card cartao_sus cns_number
    sus_card numero_utente taj_szam oms_policy polis_oms philhealth nhif nhis nhia msp_number ahcip mcp_number hcn
    health_card_no hsc_number medical_card medical_aid medical_aid_number medisave ayushman pmjay cghs dva_number
    champva bcbs rx_bin rx_group rx_pcn kela kela_card zzzs mbo_number nhs_no hicno medicaid_id payer_member_id
    bpjs_kesehatan bc_phn phin
  HEALTH_CLAIM_ID: referral_number prior_authorization
  PROVIDER_ID: >-
    dea gmc_number drug_enforcement_agency drug_enforcement_administration lanr bsnr rpps adeli finess agb_code riziv
    inami ahpra hpi_i hpi_o nmc_number nmc_pin gdc_number hcpc_number upin ptan clia ncpdp nabp pwz cpso ods_code iknr
    institutionskennzeichen medicare_provider_number prescriber_number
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
    maternity_leave mental_wellbeing fitness_for_duty substance_use_amount intolerance schizophrenic ailment malady sick
    ill_health disease_name heart_attack heart_disease cardiac cardiovascular migraine insomnia alzheimer alzheimers
    parkinson parkinsons sclerosis copd anemia anaemia anorexia bulimia dyslexia neurodiversity neurodivergent
    psychological psychosis trauma phobia venereal herpes syphilis influenza carcinoma metastasis oncology oncological
    comorbid complication sequela relapse drug_abuse drug_use alcohol_abuse drinking_habits smoking_habits tobacco
    vaping gambling_addiction sobriety sleep_disorder burnout breastfeeding lactation postpartum prenatal antenatal
    stillbirth gravida trimester terminal_illness emotional_health wellbeing long_covid sign_or_symptom
    signs_and_symptoms presenting_complaint problem_list reason_for_visit reason_for_admission diagn dgn sympt symp
    hiv_status substance_dependence drug_dependence alcohol_dependence sleep_problem health_concern alcohol_dependency
    drug_dependency overweight underweight obese hyperlipidemia hyperglycemia hypotension arrhythmia pneumonia
    bronchitis dermatitis osteoporosis lymphoma melanoma sarcoma neuropathy sepsis thrombosis cirrhosis malaria measles
    palsy paralysis seizure poisoning sick_days care_needs
  ALLERGY: allergen allergic allrgy alrgy allerg anaphylaxis hypersensitivity
  DISABILITY: >-
    handicap impairment wheelchair blindness deafness special_needs mobility_aid reasonable_accommodation
    reasonable_adjustment disab dsbl dsblty disabled handicapped impaired learning_difficulty learning_disability
    special_educational_needs accessibility_needs incapacity invalidity guide_dog hearing_aid
  DIAGNOSIS_CODE: icd snomed icd_10_cm icd_9_cm international_classification_of_diseases drg dsm
  MEDICATION: >-
    dose meds ndc rxnorm pharmaceutical fda contraception contraceptive antibiotic insulin opioid antidepressant
    pharmacotherapy medication_request medication_order generic_name generic_drug active_ingredient active_substance
    medicament medicinal_product pharmacologic pharmacological pills painkiller analgesic antiretroviral birth_control
    hormone_therapy posology atc_code medn mdctn rxcui chemo_regimen regimen inhaler med_list med_name drug_ingredient
  MEDICAL_PROCEDURE: >-
    vaccine immunization immunisation surgical therapeutic cpt hcpcs chemotherapy transplant abortion hospitalization
    medical_process medical_event clinical_event psychotherapy physiotherapy radiotherapy rehab rehabilitation dialysis
    transfusion anesthesia anaesthesia counseling counselling care_plan organ_donor organ_donation ivf hospitalisation
    implantation prosthesis healthcare_common_procedure_coding_system childbirth physician_order vacc vax vaccinated
    immunized inoculation endoscopy colonoscopy amputation cesarean caesarean sterilization sterilisation vasectomy
    hysterectomy mastectomy appendectomy intubation resuscitation radiation_therapy immunotherapy palliative_care
    intensive_care home_care dental_work blood_donation trtmt treatmt surg opcs icd_10_pcs proc_cd proc_code chemo
  CLINICAL_FINDING: >-
    laboratory lab_test blood_pressure heart_rate vitals bmi glucose cholesterol loinc x_ray mri ecg radiology anatomy
    anatomical body_part body_temperature systolic diastolic bp hba1c hemoglobin oxygen_saturation imaging fitness_data
    sleep_data biopsy urinalysis blood_test lab_value lab_result blood_sugar body_mass_index medical_exam physical_exam
    viral_load step_count sleep_pattern respiratory_rate spo2 ekg eeg ultrasound ct_scan mammogram toxicology serology
    histology biomarker creatinine eyesight visual_acuity drug_screen body_structure biological_structure organ_site
    system_organ_site examination_name lab_order health_risk health_risk_assessment patient_position test_value
    lab_finding lab_report pathology_report blood_count blood_work blood_alcohol platelet hematocrit triglyceride ldl
    hdl egfr cd4 psa_level apgar ejection_fraction heartbeat pulse_rate oxygen_level body_fat birth_weight
    head_circumference echocardiogram electrocardiogram sonogram pet_scan dicom tumor_size tumour_size cancer_stage tnm
    glasgow_coma_scale pregnancy_test covid_test hearing_test eye_test o2_saturation vs_finding clinical_observation
  CLINICAL_FINDING?: blood pulse lab bld
  MEDICAL_HISTORY: >-
    anamnesis discharge_summary dental_record progress_note soap_note operative_report pmh pmhx hpi
    history_of_present_illness surgical_history social_history clinical_course case_history nursing_notes
  DATE_TIME: >-
    timex unix_time epoch iso8601 time_expression temporal_expression date_expression dttm dtm dtime tstamp tmstmp
    datetime_utc relative_date relative_time
  DATE_TIME?: timestamp temporal
  DATE: >-
    anniversary event_date member_since customer_since doj valid_to valid_from effective_from effective_to
    contract_end_date contract_start_date last_seen date_of_event
  BIRTH_DATE: yob bdate dtob birthdt bdt gbdat day_of_birth month_of_birth when_born
  DURATION?: duration interval
  DEMOGRAPHIC: >-
    veteran socioeconomic social_class zodiac zodiac_sign minority_status astrological_sign star_sign
    dietary_restriction dietary_requirement dietary_preference social_grade living_situation living_arrangement
    housing_status homeless homelessness home_ownership military_status veteran_status socio_economic_status
    protected_characteristic protected_class housing_situation housing_tenure living_conditions
  AGE: years_old aged age_bucket age_bin how_old age_yrs age_in_years years_of_age life_stage
  AGE?: age
  GENDER: >-
    pronoun transgender gender_reassignment gndr gend gendr sx_cd gesch sex_at_birth sex_assigned_at_birth assigned_sex
    biological_sex gender_expression intersex
  ETHNICITY: >-
    ethnic racial ancestry indigenous tribe tribal hispanic skin_color skin_colour skin_tone ethnc aboriginal ethn
    ethnic_grp ethncty latino latinx ethnic_minority first_nations roma_origin tribal_affiliation
    national_or_ethnic_origin eth_grp eth_group eth_cd eth_code cultural_background cultural_identity cultural_origin
  ETHNICITY?: race heritage
  RELIGION: >-
    religious church muslim jewish catholic hindu buddhist buddhism islam christianity judaism hinduism
    philosophical_belief relig baptism rlgn relgn spiritual spirituality sect atheist atheism agnostic sikh mormon
    protestant religiosity worship islamic
  RELIGION?: denomination christian
  POLITICAL_AFFILIATION: >-
    political party_affiliation party_membership voting_preference voting_history ideology party_registration
    political_donation political_contribution party_preference party_support voting_intention vote_choice
    voting_behavior voting_behaviour voting_record partisanship activism political_activity campaign_donation activist
  SEXUAL_ORIENTATION: >-
    lgbt lgbtq gay lesbian bisexual sexual_history sexual_activity sexual_behavior sexual_behaviour sexual_identity
    sexual_life sexual_partner sex_orientation same_sex gender_sexuality homosexual homosexuality heterosexual asexual
    queer lgbtqia fetish sexual_proclivity sexual_practice intimate_life dating_preference
  SEXUAL_ORIENTATION?: sexual
  TRADE_UNION: >-
    labor_union labour_union union_member union_affiliation union_status union_dues union_local union_activity
    union_representative shop_steward works_council collective_bargaining bargaining_unit union_code union_name
    union_number trade_union_dues
  MARITAL_STATUS: >-
    marital married marriage_status widowed divorced mar_stat mar_status marit mrtl mstatus famst civil_partnership
    civil_union cohabitation spouse_status partnership_status unmarried married_or_single
  FAMILY_RELATION: >-
    household_size family_size parental_status family_structure family_composition household_composition
    number_of_children number_of_dependents number_of_dependants num_children num_dependents paternity parentage
    parenthood genealogy family_tree lineage adoption_status birth_order family_life family_situation
    family_circumstances family_ties relationship_to rltnshp reltn relshp
  FAMILY_RELATION?: relationship relation
  LANGUAGE: >-
    spoken_language language_spoken native_tongue dialect language_preference language_proficiency first_language
    second_language home_language languages_known language_skills language_fluency fluency lng_cd langu spras
  LANGUAGE?: language lang accent speak speaks
  PHYSICAL_TRAIT: >-
    tattoo scar body_weight physical_characteristic physical_appearance shoe_size birthmark piercing
    distinguishing_marks distinguishing_features complexion clothing_size hair_style hair_type facial_hair beard
    body_shape body_build physique stature waist_size waist_circumference chest_size bra_size dress_size shirt_size
    t_shirt_size uniform_size handedness dominant_hand freckles eye_clr hair_clr hgt wgt identifying_marks
    body_measurements physical_feature facial_feature
  PHYSICAL_TRAIT?: height weight appearance hair ht wt
  JOB_TITLE: >-
    designation vocation seniority job_function military_rank line_of_work occ_cd occ_code pos_title job_family occup
    occ occpn occptn desig desg desgn posn job_ttl trade_or_profession position_held career_field livelihood
    for_a_living
  EMPLOYEE_ID: >-
    payroll_id payroll_no emplid pernr staff_pass employee_pass badge_number badge_id badge_no clock_number works_number
    empno persnr payroll_reference payroll_ref payroll_code
  EMPLOYEE_ID?: badge
  DEPARTMENT: >-
    job_area business_unit org_unit organizational_unit organisational_unit supervisory_organization dpt deptno dept_id
    cost_center cost_centre team_name work_unit orgeh kostl
  DEPARTMENT?: department dept division
  EMPLOYMENT_STATUS: >-
    unemployed unemployment employed fte_status full_time part_time self_employed self_employment contract_type
    labor_force_status labour_force_status economic_activity furlough laid_off layoff redundancy retirement_status
    jobless flsa_status exempt_status work_arrangement working_arrangement working_pattern type_of_contract
  WORK_HISTORY: >-
    resume cv curriculum_vitae performance_review performance_rating appraisal disciplinary years_of_experience
    years_experience tenure years_of_service performance_evaluation reason_for_leaving employment_contract timesheet
    work_schedule job_application disciplinary_action grievance professional_evaluation professional_reference
    employer_feedback reason_for_termination termination_reason promotion_history clock_in absence_record
    reference_letter letter_of_recommendation cover_letter offer_letter exit_interview performance_improvement_plan
    performance_score performance_appraisal talent_rating reference_check interview_feedback interview_notes
    years_in_role length_of_service misconduct dismissal career_path previous_jobs past_jobs job_performance
    work_performance annual_review written_warning disciplinary_record demotion internship apprenticeship
    military_service service_record employment_gap job_interview job_reference job_references past_positions
    previous_positions years_employed length_of_employment employer_history performance_at_work leave_record
  NETWORK_IDENTIFIER: >-
    browsing_history search_history clickstream pixel_tag web_beacon tracking_pixel internet_activity online_activity
    browsing_activity browsing_data browser_history browsing_behavior browsing_behaviour web_activity sites_visited
    websites_visited pages_visited search_queries browsing
  IP_ADDRESS: internet_protocol cidr ip_v4 ip_v6 remote_addr x_forwarded_for subnet ipadr ipnum inet_addr src_ip dst_ip
  URL: webpage href permalink referrer referer web_link webaddr blog_address
  URL?: link
  DOMAIN: subdomain dns host_name
  DOMAIN?: domain
  COOKIE: session_cookie gclid fbclid jsessionid phpsessid sess_id tracking_cookie ga_client_id
  AUTHENTICATION: >-
    authn creds basic_auth auth_header authorization_header basic_auth_header high_entropy_string kubeconfig htpasswd
    netrc keychain keytab challenge_response magic_link service_account_json gcp_service_account
  PASSWORD: >-
    pw pswd passw pword ntlm passkey bcrypt unlock_pattern unlock_code door_code alarm_code gate_code pre_shared_key psk
    wifi_key wpa_key wep_key pwdhash pass_hash pswrd psswd pword_hash userpass secret_phrase
  PASSWORD?: pass
  PIN: atm_pin pin_block mpin tpin puk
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
    security_questions_and_answers security_question_and_answer sec_question sec_answer recovery_question
    recovery_answer
  CONNECTION_STRING: conn_str conn_string jdbc dsn
  DEVICE_IDENTIFIER: >-
    device_fingerprint browser_fingerprint idfv udi rfid push_token asset_tag smart_meter beacon_id meter_serial mpan
    installation_id android_id esn device_uuid machine_id hwid
  MAC_ADDRESS: hardware_address bluetooth_address hw_addr hw_address ethernet_address
  MAC_ADDRESS?: mac
  IMEI: international_mobile_equipment_identity
  SIM_ID: international_mobile_subscriber_identity
  SIM_ID?: sim
  ADVERTISING_ID: adid advertising_identifier maid_id mobile_ad_id mobile_ad_identifier oaid rida
  BIOMETRIC: >-
    gait keystroke hand_geometry vein bio_id ear_shape typing_rhythm typing_pattern neural_data brainwave palm_scan
  FINGERPRINT?: fingerprint finger
  FINGERPRINT: thumb_impression finger_scan fingermark finger_vein touch_id dactyloscopic dactyloscopy minutiae
  FACE: facial selfie headshot portrait mugshot facial_print face_id face_scan avatar_photo likeness
  FACE?: face
  IRIS: retinal eye_scan iris_code
  IRIS?: iris
  VOICEPRINT?: voice
  SIGNATURE?: signature
  GENETIC_DATA: >-
    genetics genomic dna_sequence karyotype saliva_sample chromosome haplotype exome genetic_marker gene_variant
    gene_mutation allele snp brca hla genetic_ancestry paternity_test
  LICENSE_PLATE: >-
    rego numberplate registration_mark license_tag reg_plate car_tag vehicle_tag tag_number plate_no anpr kenteken
    vehicle_mark reg_mark
  VIN: chassis engine_number hull_id hull_number hull_identification_number frame_number chassis_no motor_number
  VEHICLE_DESCRIPTION: vehicle_year car_year vehicle_color vehicle_colour car_color car_colour
  LEGAL_PII: >-
    verdict judgment judgement court_order subpoena restraining_order protective_order custody power_of_attorney
    last_will will_and_testament divorce_decree court_filing sanctions_list guardianship affidavit testimony summons
    eviction probate injunction sanctions_screening legal_dispute litigation_history child_custody custody_arrangement
    conservatorship plea_bargain settlement_agreement prenuptial_agreement non_disclosure_agreement
  CASE_NUMBER: >-
    lawsuit citation_number fir_number police_case cause_number crime_reference crime_reference_number
    police_report_number incident_report_number warrant_number indictment_number appeal_number petition_number
  CRIMINAL_RECORD: >-
    criminal offence offense arrest felony misdemeanor parole probation background_check police_report police_record
    warrant sex_offender sexual_offence sexual_offense plea indictment sentencing incarceration imprisonment
    traffic_violation dui_record dui_history dwi juvenile_record bail acquittal prosecution rap_sheet penalty_points
    demerit_points bail_amount dbs_check pending_charges convicted arrested charges_filed criminal_charge criminal_past
    jail jail_time prison_sentence prison_term time_served pardon expungement spent_conviction police_caution
    police_clearance police_check extradition wanted_status speeding_ticket traffic_ticket traffic_offence
    driving_record driving_offence infraction delinquent_act recidivism detention in_prison in_jail
    sex_offender_registry sex_offender_register convict police_involvement fines_and_penalties
  LEGAL_REFERENCE: legislation case_law precedent ecli
  PROPERTY_RECORD: >-
    cadastral cadastre parcel_number assessor_parcel_number title_deed deed_number folio_number uprn land_parcel
    land_registry title_number khasra
  TRAVELER_ID: >-
    frequent_flyer frequent_flier ktn known_traveler redress_number tsa_precheck global_entry airline_loyalty ffp
    mileage_account miles_account airmiles nexus_card sentri skymiles
  ITINERARY: >-
    flight baggage_tag layover stopover cabin_number baggage_claim travel_plans travel_itinerary trip_details
    travel_route flight_details
  ITINERARY?: seat
  STUDENT_ID: >-
    matriculation matric roll_number roll_no enrollment_number enrolment_number candidate_number unique_pupil_number
    unique_learner_number uln usi_number ucas_id ucas_number hesa_id husid sasid lasid nisn apaar oen_number
    hall_ticket_number gb_upn uk_upn
  DEGREE: >-
    qualification educational_attainment highest_education bachelor bachelors masters_degree doctorate phd mba
    educational_background academic_background area_of_study course_of_study subject_of_study program_of_study
    programme_of_study years_of_schooling years_of_education school_leaving_certificate degr dgr qualif
    training_certificate
  DEGREE?: degree major
  ACADEMIC_RECORD: >-
    grade_point_average sat_score report_card attendance_record course_grade class_rank honors honours lsat gmat gre
    toefl ielts mcat act_score cgpa marksheet gcse exam_results exam_score exam_marks school_report school_attendance
    academic_performance academic_standing academic_probation credits_earned a_level a_levels expulsion truancy
  ACADEMIC_RECORD?: transcript
  MIDDLE_NAME: mid_init middle_init mnm minit matronymic
  MILITARY_ID: >-
    selective_service edipi cac_card common_access_card dod_number army_number regimental_number dog_tag dd214
    draft_number conscription_number military_service_card
  EMPLOYMENT: >-
    security_clearance shift_schedule leave_balance pto_balance pay_grade notice_period probation_period time_off
    time_off_balance overtime hours_worked working_hours work_hours annual_leave vacation_days rehire_eligibility
    shift_pattern work_shift
  USER_AGENT: ua_string browser_agent browser_string
  VEHICLE_PII: >-
    toll_tag ezpass odometer tail_number vehicle_title annual_mileage telematics mot_certificate parking_permit
    vehicle_ownership
  TRAVEL_PII: visa_stamp hotel_stay border_crossing countries_visited vacation_plans holiday_plans commute
  TRAVEL_TICKET: oyster_card transit_pass transit_card rail_pass bus_pass metro_card
  EDUCATION: >-
    iep class_schedule coursework thesis dissertation scholarship graduation_status enrollment_status enrolment_status
    courses_taken ferpa training_record training_history tuition tuition_fee financial_aid courses_attended
  NATIONALITY: >-
    ctzn_cntry citizen_country demonym natio natlty ntnlty citiz citz citzn ctznshp ctzshp citizen_of national_of
  IMMIGRATION_STATUS: >-
    right_to_work asylum_status refugee_status asylum_seeker undocumented naturalization_status work_eligibility
    deportation leave_to_remain settled_status migration_status migration_background visa_type visa_category visa_class
    permanent_residency
  PHI: >-
    workers_compensation workers_comp workers_compensation_claim medical_expense medical_bill medical_specialty
    hospital_stay medical_appointment
  TRANSACTION_ID: end_to_end_id uetr wire_reference payment_intent charge_id
  professional: professional prof profl
  permit: permit
  certificate: certificate cert certification certif
  opinion: opinion view leaning stance attitude
  marriage: marriage wedding divorce matrimony matrimonial
  experience: experience exper
  colour: color colour clr colr
  household: household hh hhld hshld
  DURATION: >-
    time_since time_to time_until time_after time_before time_between days_since years_since months_since weeks_since
    hours_since days_until elapsed elapsed_time time_span time_frame length_of_time length_of_stay
  GENERIC_ID: >-
    unique_number unique_code unique_identifying_number unique_identification_code identifying_number identifying_code
    alphanumeric_code
  FIRST_NAME: fnm firstn fstnm gname given_nm forenames baptismal_name prename frst_nm vorna
  FIRST_NAME?: fn
  LAST_NAME: lnm lstnm sname surnm surn fam_name nachn married_name married_surname clan_name
  MIDDLE_NAME?: mi
  INITIALS: inits
  BANK: bnk credit_union building_society
  FAX: fx_no fx_num telfx facsimile_telephone facsimile_telephone_number fax_phone fax_phone_number
  BIRTH_PLACE: pob gbort born_in where_born native_place
  DEATH_DATE: yod
  CARD_EXPIRY: exp_month exp_year exp_mm exp_yy valid_thru_date ccexp
  CRYPTO_WALLET: xpub bech32 ens_name
  CUSTOMER_ID: kunnr loyalty_card rewards_number rewards_card clubcard membership_number membership_id library_card
  BLOOD_TYPE: bld_grp bld_typ abo rh_factor rhesus bld_type
  VOICEPRINT: >-
    speech_sample speech_recording call_recording voice_communication voice_id voicemail_recording speaker_embedding
  SIGNATURE: autograph wet_signature signature_specimen sgntr
  INMATE_ID: bop_number pnc_number fbi_number
  BOOKING_REFERENCE: confirmation_number confirmation_code locator_code pnr_locator
  PROPERTY_RECORD?: apn
  HEALTH_CONDITION?: stroke alcohol addict
  any: >-
    generic general unique other others misc miscellaneous numeric numerical alphanumeric unresolved pii sensitive phi
    unspecified
  POLITICAL_AFFILIATION?: vote votes voted
  EMPLOYMENT_STATUS?: retired
  level: level lvl
  reason: reason rsn grounds
  aspect: >-
    habit activity behavior behaviour practice participation involvement attendance needs concerns intake use allegation
    inclination tendency commitment milestone skills environment goal aspiration difficulty difficulties hardship
    affairs matters life arrangement obligation outlook trouble
  aspect access: session
  side: front back
  PASSPORT?: pass_number
  owing: paid owed owing owes payable unpaid spent total overdue owe
  issuer: issuer
  vague place: where
  vague date: when
  MEDICATION?: pill
  column_prefix: d p r t v ds vl tp fl tbl fld
  vague id: uuid guid uid
  vague IMMIGRATION_ID?: arc
  vague HEALTH_INSURANCE_ID?: chi
