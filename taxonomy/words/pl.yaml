# Polish.
head_first: true
endings: a u y i e ego ej owy owa owe owego owej y=a i=a a=e a=o

words:
  filler: i w do na pełne pełna główny korespondencyjny dostawy o z od dla przyjmowane
  home: domowy zamieszkania zameldowania
  work: służbowy
  middle: drugie
  personal: osobisty osobiste osobistego osobowe
  mobile: komórkowy komórkowego komórka
  code: kod
  id: identyfikator identyfikacji identyfikacyjny
  number: numer
  data: dane
  name: nazwa
  kind: typ rodzaj kategoria przynależność poziom
  status: stan
  history: historia
  note: opis
  belief: przekonania
  origin: pochodzenie
  photo: zdjęcie
  amount: kwota wysokość
  count: liczba ilość
  thing: produkt strona plik projekt cena kolor umowa towar utworzenia
  person: >-
    osoba nadawca odbiorca pełnomocnik opiekun wnioskodawca świadek pozwany oskarżony dłużnik wierzyciel najemca
    spadkobierca ubezpieczony kandydat
  customer: klient
  employee: pracownik
  patient: pacjent
  user: użytkownik
  relative: matka ojciec ojca małżonek dziecko rodzic matki małżonka
  contact: kontakt
  holder: właściciel posiadacz
  account: konto rachunek rachunku
  card: karta
  document: dokument
  policy: polisa
  vehicle: pojazd samochód
  device: urządzenie
  event: zatrudnienia
  birth: urodzenia
  death: zgonu śmierci
  expiry: ważności
  issue: wydania
  payment: płatnicza płatniczej płatności transakcji
  booking: rezerwacja
  address: adres
  place: miejsce lokalizacja
  postal: pocztowy
  date: data rok
  time: godzina czas
  title: tytuł
  health: zdrowie zdrowotne zdrowotnego medyczne medyczna zdrowiu
  insurance: ubezpieczenie
  tax: podatkowy podatkowej podatnika
  identity: tożsamości
  credit: kredyt
  serial: seria seryjny
  case: sprawa
  student: uczeń ucznia
  driver: kierowca
  loan: pożyczka zadłużenie
  sale: faktura zamówienie
  financial: finansowe finansowa finansowy

  NAME: imię_i_nazwisko imię_nazwisko
  FIRST_NAME: imię imiona
  LAST_NAME: nazwisko
  MAIDEN_NAME: nazwisko_panieńskie nazwisko_rodowe
  PROVIDER: lekarz
  ALIAS: pseudonim
  PHONE_NUMBER: telefon
  STREET_ADDRESS: ulica
  BUILDING_NUMBER: numer_domu nr_domu numer_budynku
  SECONDARY_ADDRESS: mieszkania lokalu numer_mieszkania numer_lokalu
  CITY: miasto miejscowość gmina
  COUNTY: powiat
  STATE: województwo
  COUNTRY: kraj państwo
  GEO_COORDINATES: współrzędne
  ORGANIZATION: organizacja instytucja
  COMPANY: firma pracodawca
  BANK: bank
  SCHOOL: szkoła uczelnia
  MEDICAL_FACILITY: szpital przychodnia
  PASSPORT: paszport
  DRIVER_LICENSE: prawo_jazdy prawa_jazdy
  NATIONAL_ID: dowód
  TAX_ID: nip
  INCOME: wynagrodzenie dochód pensja zarobki
  HEALTH_CONDITION: diagnoza choroba rozpoznanie ciąża objawy zwolnienie_lekarskie uzależnienie
  ALLERGY: alergia alergie
  DISABILITY: niepełnosprawność
  MEDICATION: lek leki recepta
  BLOOD_TYPE: grupa_krwi
  AGE: wiek
  GENDER: płeć
  NATIONALITY: obywatelstwo narodowość
  ETHNICITY: etniczne rasowe rasa
  RELIGION: religia wyznanie religijne
  POLITICAL_AFFILIATION: polityczne polityczna
  SEXUAL_ORIENTATION: orientacja_seksualna
  TRADE_UNION: związkowa związek_zawodowy
  MARITAL_STATUS: stan_cywilny
  PHYSICAL_TRAIT?: wzrost waga
  JOB_TITLE: zawód stanowisko
  URL: strona_internetowa strona_www
  PASSWORD: hasło
  BIOMETRIC: biometryczne
  FINGERPRINT: odcisk_palca
  FACE: wizerunek
  SIGNATURE: podpis
  GENETIC_DATA: genetyczne
  LICENSE_PLATE: rejestracyjny tablica_rejestracyjna
  CASE_NUMBER: sygnatura sygnatura_akt
  CRIMINAL_RECORD: karalność wyrok skazanie niekaralność niekaralności przestępstwo wyrok_skazujący
  PROPERTY_RECORD: księga_wieczysta księgi_wieczystej numer_działki
  STUDENT_ID: numer_albumu numer_indeksu
  DEGREE: wykształcenie kierunek_studiów
  IMMIGRATION_ID: karta_pobytu karty_pobytu
  CREDIT_SCORE: zdolność_kredytowa
  FINANCIAL_PII: majątek
  BALANCE: saldo
  MEDICAL_PROCEDURE: leczenie szczepienie zabieg
  CLINICAL_FINDING: wyniki_badań
  WORK_HISTORY: staż_pracy doświadczenie_zawodowe świadectwo_pracy życiorys
  ACADEMIC_RECORD: oceny średnia_ocen
  EMPLOYMENT_STATUS: forma_zatrudnienia status_zatrudnienia
  COURT: sąd_rejonowy sąd_okręgowy nazwa_sądu
  PHYSICAL_TRAIT: kolor_oczu
  opinion: poglądy
