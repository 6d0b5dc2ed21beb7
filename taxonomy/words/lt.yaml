# Lithuanian and Latvian.
endings: o=as io=is ies=is os=a es=e s a=s

words:
  code: kodas kods
  number: numeris numurs
  name: pavadinimas nosaukums
  person: asmuo
  customer: klientas klients
  employee: darbuotojas darbinieks
  patient: pacientas pacients
  user: vartotojas naudotojas lietotājs
  account: sąskaita konts
  card: kortelė karte
  birth: gimimo dzimšanas
  address: adresas adrese dzīvesvieta
  place: vieta
  date: datums
  thing: produktas prekė kaina
  NAME: vardas_pavardė vārds_uzvārds
  FIRST_NAME: vardas vārds
  LAST_NAME: pavardė uzvārds
  USERNAME: vartotojo_vardas lietotājvārds
  EMAIL_ADDRESS: el_paštas el_pašto e_pasts
  PHONE_NUMBER: telefonas tālrunis tālruņa
  STREET_ADDRESS: gatvė iela
  CITY: miestas pilsēta
  COUNTRY: šalis valstybė valsts
  POSTAL_CODE: pašto_kodas pasta_indekss
  ORGANIZATION: organizācija
  COMPANY: įmonė uzņēmums
  BANK: bankas
  PASSPORT: pasas pase
  DRIVER_LICENSE: vairuotojo_pažymėjimas vadītāja_apliecība
  INCOME: atlyginimas
  BIRTH_DATE: gimimo_data
  AGE: amžius vecums
  GENDER: lytis dzimums
  NATIONALITY: pilietybė pilsonība
  ETHNICITY: tautybė tautība
  JOB_TITLE: profesija pareigos amats
  PASSWORD: slaptažodis
  SIGNATURE: parašas paraksts
