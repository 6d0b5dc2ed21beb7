# Croatian, Bosnian, Serbian in Latin letters, and Slovene.
head_first: true
endings: a e u i og ega e=a a=e a=o

words:
  filler: puno polno stalno stalnega
  home: kućni prebivališta bivališča
  personal: osobni osobna osobne lični lična lične osebni osebna osebne
  mobile: mobitel mobilni
  code: šifra oznaka
  number: broj številka
  data: podaci podatki
  name: ime naziv
  thing: proizvod izdelek narudžba cijena datoteka
  person: osoba oseba
  customer: kupac klijent stranka
  employee: zaposlenik zaposleni
  patient: pacijent bolnik
  user: korisnik korisničko uporabnik uporabniško
  account: račun
  card: kartica iskaznica izkaznica
  vehicle: vozilo
  birth: rođenje rojstvo
  address: adresa naslov prebivalište
  place: mjesto mesto lokacija
  date: datum
  time: vrijeme
  health: zdravstveno zdravstveni
  insurance: osiguranje zavarovanje
  tax: porezni poreski davčna
  credit: kreditna kreditne
  NAME: ime_i_prezime ime_in_priimek
  LAST_NAME: prezime priimek
  EMAIL_ADDRESS: e_pošta
  PHONE_NUMBER: telefon telefonska telefonski
  STREET_ADDRESS: ulica
  BUILDING_NUMBER: kućni_broj hišna_številka
  COUNTY: županija
  COUNTRY: država
  POSTAL_CODE: poštanski_broj poštna_številka
  ORGANIZATION: organizacija
  COMPANY: tvrtka poduzeće preduzeće podjetje poslodavac
  BANK: banka bankovni
  MEDICAL_FACILITY: bolnica bolnišnica
  PASSPORT: putovnica pasoš potni_list potnega_lista
  DRIVER_LICENSE: vozačka_dozvola vozačke_dozvole vozniško_dovoljenje
  NATIONAL_ID: lična_karta lične_karte osobna_iskaznica osobne_iskaznice osebna_izkaznica
  INCOME: plaća
  HEALTH_CONDITION: dijagnoza bolest bolezen
  MEDICATION: lijek zdravilo
  AGE: starost
  GENDER: spol
  NATIONALITY: državljanstvo nacionalnost narodnost
  RELIGION: vjera vjeroispovijest veroizpoved
  MARITAL_STATUS: bračno_stanje zakonski_stan
  JOB_TITLE: zanimanje poklic
  PASSWORD: lozinka zaporka geslo
  SIGNATURE: potpis
  LICENSE_PLATE: registarska_oznaka registrska_številka
