# Estonian.
compounds: true
endings: i u e

words:
  code: kood
  name: nimi
  person: isik
  customer: klient kliendi
  employee: töötaja
  patient: patsient patsiendi
  user: kasutaja
  account: konto
  card: kaart kaardi
  address: aadress elukoht
  place: koht asukoht
  date: kuupäev
  thing: toode toote hind tellimus
  FIRST_NAME: eesnimi
  LAST_NAME: perekonnanimi perenimi
  EMAIL_ADDRESS: e_post
  PHONE_NUMBER: telefon
  STREET_ADDRESS: tänav
  CITY: linn
  COUNTY: maakond
  COUNTRY: riik
  POSTAL_CODE: sihtnumber postiindeks
  ORGANIZATION: organisatsioon asutus
  COMPANY: ettevõte tööandja
  BANK: pank panga
  DRIVER_LICENSE: juhiluba juhiloa
  INCOME: palk
  BIRTH_DATE: sünniaeg sünnikuupäev
  AGE: vanus
  GENDER: sugu
  NATIONALITY: kodakondsus
  ETHNICITY: rahvus
  JOB_TITLE: ametikoht
  PASSWORD: parool salasõna
  SIGNATURE: allkiri
  BIRTH_PLACE: sünnikoht
