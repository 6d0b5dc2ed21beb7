# Danish and Norwegian.
compounds: true
respell: å=aa ø=oe
endings: s e en et er

words:
  filler: fulde fuldt fullt og
  home: hjem hjemme bosted bopæl
  mobile: mobil
  number: nummer
  data: oplysninger opplysninger
  name: navn
  amount: beløb beløp
  count: antal antall
  thing: produkt vare ordre faktura side fil pris
  customer: kunde
  employee: medarbejder ansatt
  patient: pasient
  user: bruger bruker
  member: medlem
  contact: kontakt
  account: konto
  card: kort
  vehicle: køretøj kjøretøy
  birth: fødsel føde
  education: uddannelse utdanning
  address: adresse
  place: sted
  date: dato
  time: tid tidspunkt
  health: helbred helse sundhed
  insurance: forsikring forsikrings
  tax: skat skatt
  credit: kredit kreditt

  FIRST_NAME: fornavn
  MIDDLE_NAME: mellemnavn mellomnavn
  LAST_NAME: efternavn etternavn
  EMAIL_ADDRESS: e_post
  PHONE_NUMBER: telefon tlf
  STREET_ADDRESS: gade vej vejnavn gateadresse gatenavn
  BUILDING_NUMBER: husnummer
  CITY: kommune poststed bynavn
  STATE: fylke
  COUNTRY: land
  POSTAL_CODE: postnummer postnr
  ORGANIZATION: organisasjon
  COMPANY: virksomhed virksomhet arbejdsgiver arbeidsgiver selskap
  MEDICAL_FACILITY: sygehus sykehus
  PASSPORT: pasnummer passnummer
  DRIVER_LICENSE: kørekort førerkort
  BUSINESS_ID: organisasjonsnummer
  INCOME: løn lønn indkomst inntekt
  HEALTH_CONDITION: diagnose sygdom sykdom
  MEDICATION: medicin medisin legemiddel lægemiddel
  AGE: alder
  GENDER: køn kjønn
  NATIONALITY: nationalitet nasjonalitet statsborgerskab statsborgerskap
  ETHNICITY: etnicitet etnisitet
  POLITICAL_AFFILIATION: politisk
  SEXUAL_ORIENTATION: seksuel_orientering seksuell_orientering seksuell_legning
  TRADE_UNION: fagforening
  MARITAL_STATUS: civilstand sivilstand sivilstatus
  JOB_TITLE: stilling yrke erhverv
  PASSWORD: adgangskode kodeord passord
  LICENSE_PLATE: nummerplade registreringsnummer bilnummer
  CASE_NUMBER: sagsnummer saksnummer
  relative: pårørende ægtefælle ektefelle forælder forelder
  student: elev studerende
  holder: ejer eier indehaver
  ALIAS: kaldenavn kallenavn
  PROVIDER: læge lege fastlege
  SCHOOL: skole universitet
  ALLERGY: allergi
  BLOOD_TYPE: blodtype
  LANGUAGE: modersmål morsmål
  FINGERPRINT: fingeraftryk fingeravtrykk
  SIGNATURE: underskrift
  CRIMINAL_RECORD: straffeattest politiattest
