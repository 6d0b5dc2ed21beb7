# Swedish.
compounds: true
endings: s en et er

words:
  filler: fullständigt för och
  home: hem bostad
  work: arbets
  mobile: mobil
  number: nummer
  data: uppgift
  name: namn
  kind: typ tillhörighet medlemskap
  belief: övertygelse
  origin: ursprung
  amount: belopp
  count: antal
  thing: produkt artikel faktura sida fil pris beställning
  customer: kund
  employee: anställd anställning medarbetar
  user: användar användare
  member: medlem
  contact: kontakt
  account: konto
  card: kort
  vehicle: fordon
  device: enhet
  birth: födelse
  booking: bokning
  education: utbildning
  address: postadress hemadress bostadsadress leveransadress fakturaadress folkbokföringsadress
  place: plats
  date: datum
  time: tid klockslag
  title: titel
  health: hälsa hälso medicinsk
  insurance: försäkring försäkrings
  tax: skatt skatte
  credit: kredit
  person: vårdnadshavare

  FIRST_NAME: förnamn tilltalsnamn
  MIDDLE_NAME: mellannamn
  LAST_NAME: efternamn
  EMAIL_ADDRESS: e_post e_postadress mejl mejladress mailadress
  PHONE_NUMBER: telefon
  STREET_ADDRESS: gata gatuadress
  CITY: stad ort postort kommun
  STATE: län
  COUNTRY: land
  POSTAL_CODE: postnummer postnr
  COMPANY: företag arbetsgivare arbetsplats
  MEDICAL_FACILITY: sjukhus vårdenhet vårdcentral
  PASSPORT: passnummer
  DRIVER_LICENSE: körkort
  NATIONAL_ID: samordningsnummer personnr
  BUSINESS_ID: organisationsnummer orgnr
  ROUTING_NUMBER: clearingnummer
  INCOME: lön inkomst
  MEDICAL_RECORD_NUMBER: journalnummer
  HEALTH_CONDITION: diagnos sjukdom sjukskrivning
  MEDICATION: läkemedel
  BLOOD_TYPE: blodgrupp
  BIRTH_DATE: födelsedag födelseår
  AGE: ålder
  GENDER: kön
  NATIONALITY: nationalitet medborgarskap
  ETHNICITY: etnicitet etnisk etniskt
  RELIGION: religiös
  POLITICAL_AFFILIATION: politisk politiska
  SEXUAL_ORIENTATION: sexuell_läggning
  TRADE_UNION: facklig fackligt fackförening
  MARITAL_STATUS: civilstånd
  JOB_TITLE: yrke befattning
  PASSWORD: lösenord
  FINGERPRINT: fingeravtryck
  LICENSE_PLATE: registreringsnummer regnr
  CASE_NUMBER: målnummer ärendenummer diarienummer
  relative: anhörig make maka förälder barn
  student: elev
  holder: ägare innehavare
  death: döds
  ALIAS: smeknamn
  PROVIDER: läkare
  SCHOOL: skola universitet
  COURT: domstol
  ALLERGY: allergi
  DISABILITY: funktionsnedsättning
  MEDICAL_PROCEDURE: behandling
  LANGUAGE: modersmål
  SIGNATURE: underskrift namnteckning
  CRIMINAL_RECORD: belastningsregister
  PROPERTY_RECORD: fastighetsbeteckning
  opinion: åsikt
