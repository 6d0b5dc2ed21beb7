# Catalan.
head_first: true
endings: s

words:
  filler: de del d i complet
  mobile: mòbil
  code: codi
  number: número
  name: nom
  person: persona
  patient: pacient
  user: usuari
  account: compte
  card: targeta
  birth: naixement
  address: adreça domicili
  place: lloc
  credit: crèdit
  health: sanitària salut
  NAME: nom_i_cognoms
  LAST_NAME: cognom
  EMAIL_ADDRESS: correu correu_electrònic
  PHONE_NUMBER: telèfon
  STREET_ADDRESS: carrer
  CITY: ciutat municipi població
  ORGANIZATION: organització
  PASSPORT: passaport
  SSN: seguretat_social
  HEALTH_CONDITION: malaltia
  BIRTH_DATE: data_de_naixement data_naixement
  AGE: edat
  NATIONALITY: nacionalitat
  MARITAL_STATUS: estat_civil
  JOB_TITLE: professió
  PASSWORD: contrasenya
