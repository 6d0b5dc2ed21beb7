# Romanian.
head_first: true
endings: ul ului a ii lui

words:
  filler: de al și complet curent livrare facturare
  mobile: mobil
  code: cod
  number: număr numeric
  name: nume denumire
  kind: tip
  thing: produs comandă comenzii factură pagină fișier preț
  person: persoană
  employee: angajat
  patient: pacient
  user: utilizator
  driver: conducere
  account: cont
  card: carte
  licence: permis
  birth: naștere nașterii
  expiry: expirare expirării
  address: adresă domiciliu
  place: locație locul
  postal: poștal
  date: data
  time: oră
  family: familie
  health: sănătate
  insurance: asigurare
  identity: identitate identificare
  serial: serie seria

  FIRST_NAME: prenume
  PHONE_NUMBER: telefon
  STREET_ADDRESS: stradă
  CITY: oraș localitate comună
  COUNTY: județ
  COUNTRY: țară
  ORGANIZATION: organizație instituție
  COMPANY: companie firmă angajator societate loc_de_muncă
  BANK: bancă bancar
  MEDICAL_FACILITY: spital
  PASSPORT: pașaport
  TAX_ID: cui
  NATIONAL_ID: buletin ci
  INCOME: salariu venit
  HEALTH_CONDITION: boală afecțiune
  MEDICATION: medicament medicație
  AGE: vârstă
  GENDER: gen
  NATIONALITY: cetățenie naționalitate
  ETHNICITY: etnie
  RELIGION: religie
  MARITAL_STATUS: stare_civilă starea_civilă
  JOB_TITLE: ocupație profesie funcție
  PASSWORD: parolă
  SIGNATURE: semnătură
  LICENSE_PLATE: înmatriculare
  CASE_NUMBER: dosar număr_dosar
  relative: mamei tatălui soț soție copil
  student: elev
  holder: titular proprietar
  vehicle: vehicul autovehicul
  death: deces decesului
  photo: fotografie
  ALIAS: poreclă
  PROVIDER: medic
  SCHOOL: școală universitate
  COURT: instanță
  ALLERGY: alergie alergii
  MEDICAL_PROCEDURE: tratament
  BLOOD_TYPE: grupa_sanguină
  DEGREE: studii
  FINGERPRINT: amprentă
  CRIMINAL_RECORD: cazier cazier_judiciar
