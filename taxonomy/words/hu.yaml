# Hungarian.
compounds: true
endings: a e i ja je

words:
  filler: teljes állandó ideiglenes levelezési számlázási szállítási
  personal: személyes
  mobile: mobil
  code: kód
  id: azonosító
  number: szám
  data: adat adatok
  name: név
  amount: összeg
  thing: termék rendelés oldal fájl ár
  person: személy
  customer: ügyfél
  patient: beteg
  user: felhasználó
  relative: anyja apja házastárs gyermek
  card: kártya igazolvány
  birth: születés
  address: cím lakcím
  place: hely
  date: dátum idő
  health: egészségügyi
  tax: adó
  credit: hitel

  FIRST_NAME: keresztnév utónév
  LAST_NAME: vezetéknév családnév
  PHONE_NUMBER: telefon
  STREET_ADDRESS: utca
  BUILDING_NUMBER: házszám
  CITY: város település
  COUNTY: megye
  COUNTRY: ország
  POSTAL_CODE: irányítószám
  ORGANIZATION: szervezet intézmény
  COMPANY: cég munkáltató munkahely
  SSN: taj
  PASSPORT: útlevél
  DRIVER_LICENSE: jogosítvány vezetői_engedély
  TAX_ID: adóazonosító_jel adószám
  NATIONAL_ID: személyi személyazonosító
  BUSINESS_ID: cégjegyzékszám
  BANK_ACCOUNT: bankszámla számlaszám
  INCOME: fizetés jövedelem munkabér
  HEALTH_CONDITION: diagnózis betegség
  MEDICATION: gyógyszer
  AGE: életkor
  GENDER: nem
  NATIONALITY: állampolgárság nemzetiség
  RELIGION: vallás
  MARITAL_STATUS: családi_állapot
  JOB_TITLE: foglalkozás beosztás munkakör
  PASSWORD: jelszó
  LICENSE_PLATE: rendszám
  student: diák hallgató tanuló
  holder: tulajdonos
  vehicle: jármű gépjármű
  insurance: biztosítás biztosítási
  photo: fénykép
  MAIDEN_NAME: leánykori_név
  ALIAS: becenév
  PROVIDER: orvos
  ADDRESS: tartózkodási_hely lakhely
  SCHOOL: iskola egyetem
  MEDICAL_FACILITY: kórház
  ALLERGY: allergia
  BLOOD_TYPE: vércsoport
  LANGUAGE: anyanyelv
  DEGREE: végzettség iskolai_végzettség
  SIGNATURE: aláírás
  FINGERPRINT: ujjlenyomat
