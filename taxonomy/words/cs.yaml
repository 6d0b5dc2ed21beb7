# Czech and Slovak.
head_first: true
endings: a u e y i ho y=a

words:
  filler: celé trvalé trvalého trvalý
  first: křestní krstné
  personal: osobní osobné
  mobile: mobil mobilní
  code: kód
  id: identifikační identifikátor
  number: číslo
  data: údaje
  name: jméno meno název názov
  kind: typ druh
  status: stav
  amount: částka
  count: počet
  thing: produkt objednávka faktura stránka soubor cena zboží výrobek
  person: osoba
  customer: zákazník klient
  employee: zaměstnanec zaměstnance
  patient: pacient
  user: uživatel uživatelské používateľ používateľské
  contact: kontakt
  account: účet účtu
  card: karta průkaz preukaz
  vehicle: vozidlo vozidla
  birth: narození narodenia
  payment: platební
  address: adresa bydliště bydlisko
  place: místo miesto
  date: datum
  time: čas
  title: titul
  health: zdravotní zdravotné
  insurance: pojištění pojišťovna poistenie
  credit: kreditní

  NAME: jméno_a_příjmení meno_a_priezvisko
  LAST_NAME: příjmení priezvisko
  EMAIL_ADDRESS: e_mailová
  PHONE_NUMBER: telefon telefonní telefónne
  STREET_ADDRESS: ulice ulica
  BUILDING_NUMBER: číslo_popisné číslo_domu
  CITY: město obec
  COUNTY: okres
  COUNTRY: země krajina
  POSTAL_CODE: psč poštovní_směrovací_číslo
  ORGANIZATION: organizace
  COMPANY: firma společnost zaměstnavatel
  BANK: banka bankovní
  PASSPORT: pas cestovní_pas cestovního_pasu
  DRIVER_LICENSE: řidičský řidičského vodičský vodičského
  TAX_ID: dič
  NATIONAL_ID: občanský občanského občiansky občianskeho
  INCOME: mzda plat příjem
  HEALTH_INSURANCE_ID: pojištěnce
  HEALTH_CONDITION: diagnóza nemoc
  MEDICATION: lék
  BLOOD_TYPE: krevní_skupina
  AGE: věk
  GENDER: pohlaví pohlavie
  NATIONALITY: národnost občanství státní_příslušnost státní_občanství
  RELIGION: náboženství vyznání
  MARITAL_STATUS: rodinný_stav
  JOB_TITLE: povolání zaměstnání
  PASSWORD: heslo
  SIGNATURE: podpis
  LICENSE_PLATE: spz registrační_značka
  CASE_NUMBER: spisová_značka
  DEGREE: vzdělání
