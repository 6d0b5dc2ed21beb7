# Finnish.
compounds: true
endings: n

words:
  filler: koko ja nykyinen vakituinen
  home: koti
  work: työ
  code: tunnus tunniste koodi
  number: numero
  data: tiedot tieto
  name: nimi
  count: määrä
  thing: tuote tuottee tilaus lasku sivu tiedosto hinta
  person: henkilö
  customer: asiakas asiakkaa
  employee: työntekijä
  patient: potilas potilaa
  student: opiskelija
  user: käyttäjä
  contact: yhteys
  account: tili
  card: kortti korti
  birth: syntymä
  education: koulutus
  address: osoite
  place: paikka sijainti
  date: päivä päivämäärä pvm
  time: aika
  health: terveys
  tax: vero
  credit: luotto

  FIRST_NAME: etunimi etunimet
  LAST_NAME: sukunimi
  EMAIL_ADDRESS: sähköposti
  PHONE_NUMBER: puhelin matkapuhelin
  STREET_ADDRESS: katu lähiosoite
  CITY: kaupunki kunta postitoimipaikka kotikunta paikkakunta
  COUNTRY: maa
  POSTAL_CODE: postinumero
  ORGANIZATION: organisaatio
  COMPANY: yritys yritykse työnantaja
  BANK: pankki
  SSN: sosiaaliturvatunnus
  PASSPORT: passi
  DRIVER_LICENSE: ajokortti ajokorti
  NATIONAL_ID: henkilötunnus henkilökortti
  BUSINESS_ID: y_tunnus
  INCOME: palkka tulot
  HEALTH_CONDITION: diagnoosi sairaus terveydentila oire
  MEDICATION: lääke lääkitys
  AGE: ikä
  GENDER: sukupuoli
  NATIONALITY: kansalaisuus
  RELIGION: uskonto
  MARITAL_STATUS: siviilisääty
  LANGUAGE: äidinkieli kieli
  JOB_TITLE: ammatti tehtävänimike
  PASSWORD: salasana
  LICENSE_PLATE: rekisterinumero rekisteritunnus
  relative: puoliso äiti isä lapsi huoltaja
  holder: omistaja haltija
  member: jäsen
  vehicle: ajoneuvo
  death: kuolin
  insurance: vakuutus
  photo: kuva valokuva
  ALIAS: lempinimi kutsumanimi
  PROVIDER: lääkäri
  STATE: maakunta
  SCHOOL: koulu yliopisto oppilaitos
  MEDICAL_FACILITY: sairaala terveysasema
  ALLERGY: allergia
  MEDICAL_PROCEDURE: toimenpide rokotus leikkaus
  BLOOD_TYPE: veriryhmä
  ETHNICITY: etninen_alkuperä
  TRADE_UNION: ammattiliitto
  DEGREE: tutkinto
  SIGNATURE: allekirjoitus
  FINGERPRINT: sormenjälki
  CRIMINAL_RECORD: rikosrekisteri
