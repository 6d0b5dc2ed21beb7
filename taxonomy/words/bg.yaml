# Bulgarian, Macedonian, and Serbian in Cyrillic letters.
head_first: true
endings: а та ът

words:
  filler: на пълно постоянен настоящ
  mobile: мобилен
  number: номер број
  name: име имена
  person: лице
  customer: клиент
  employee: служител
  patient: пациент
  user: потребител потребителско
  account: сметка
  card: карта
  birth: раждане рођења раѓање
  address: адрес адреса
  place: място место
  date: дата датум
  credit: кредитна
  thing: продукт поръчка цена файл
  MIDDLE_NAME: презиме
  LAST_NAME: фамилия
  EMAIL_ADDRESS: имейл електронна_поща
  PHONE_NUMBER: телефон телефонен
  STREET_ADDRESS: улица
  CITY: град населено_място
  COUNTRY: държава држава
  POSTAL_CODE: пощенски_код
  COMPANY: фирма работодател
  BANK: банка банкова
  PASSPORT: паспорт пасош
  DRIVER_LICENSE: шофьорска_книжка
  NATIONAL_ID: егн лична_карта јмбг
  BUSINESS_ID: еик булстат
  INCOME: заплата доход
  HEALTH_CONDITION: диагноза заболяване
  AGE: възраст
  GENDER: пол
  NATIONALITY: гражданство националност
  RELIGION: религия вероизповедание
  MARITAL_STATUS: семейно_положение
  JOB_TITLE: професия длъжност
  PASSWORD: парола лозинка
