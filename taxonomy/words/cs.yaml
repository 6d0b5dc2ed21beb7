# Czech and Slovak.
head_first: true
endings: a u e y i ho y=a

words:
  filler: celé trvalé trvalého trvalý a do na pro doručovací fakturační korespondenční hlavní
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
  COMPANY: firma společnost zaměstnavatel spoločnosť
  BANK: banka bankovní
  PASSPORT: pas cestovní_pas cestovního_pasu
  DRIVER_LICENSE: řidičský řidičského vodičský vodičského
  TAX_ID: dič
  NATIONAL_ID: občanský občanského občiansky občianskeho
  INCOME: mzda plat příjem
  HEALTH_INSURANCE_ID: pojištěnce
  HEALTH_CONDITION: diagnóza nemoc onemocnění choroba ochorenie
  MEDICATION: lék léky liek medikace
  BLOOD_TYPE: krevní_skupina
  AGE: věk
  GENDER: pohlaví pohlavie
  NATIONALITY: národnost občanství státní_příslušnost státní_občanství štátna_príslušnosť občianstvo
  RELIGION: náboženství vyznání
  MARITAL_STATUS: rodinný_stav
  JOB_TITLE: povolání zaměstnání profese pozice pracovní_pozice povolanie
  PASSWORD: heslo
  SIGNATURE: podpis
  LICENSE_PLATE: spz registrační_značka ečv evidenčné_číslo
  CASE_NUMBER: spisová_značka
  DEGREE: vzdělání
  home: domácí domů
  work: pracovní pracovný
  history: historie záznam
  photo: fotografie fotka
  relative: matka matky otec otce manžel manželka dítě
  student: student žák
  holder: majitel držitel vlastník
  death: úmrtí
  expiry: platnost platnosti
  tax: daňové daňový
  MAIDEN_NAME: rodné_příjmení rodné_priezvisko
  ALIAS: přezdívka prezývka
  PROVIDER: lékař
  STATE: kraj
  SCHOOL: škola univerzita
  MEDICAL_FACILITY: nemocnice nemocnica
  COURT: soud
  BUSINESS_ID: ičo
  ALLERGY: alergie alergia
  MEDICAL_PROCEDURE: léčba operace očkování
  MEDICAL_HISTORY: anamnéza
  ETHNICITY: rasa etnicita etnický_původ
  POLITICAL_AFFILIATION: politické_názory politická_příslušnost
  SEXUAL_ORIENTATION: sexuální_orientace
  FINGERPRINT: otisk_prstu
  CRIMINAL_RECORD: trestní_rejstřík rejstřík_trestů
  CONTACT: datová_schránka
