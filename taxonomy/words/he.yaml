# Hebrew.
head_first: true
article: ה

words:
  filler: מלא של
  mobile: נייד
  code: קוד
  number: מספר
  name: שם
  customer: לקוח
  employee: עובד
  patient: מטופל
  user: משתמש
  account: חשבון
  card: כרטיס
  vehicle: רכב
  birth: לידה
  address: כתובת
  place: מקום מיקום
  date: תאריך
  time: שעה
  health: רפואי בריאות
  credit: אשראי
  thing: מוצר הזמנה קובץ מחיר
  person: אדם
  FIRST_NAME: שם_פרטי
  LAST_NAME: שם_משפחה
  EMAIL_ADDRESS: אימייל דואל דואר_אלקטרוני
  PHONE_NUMBER: טלפון
  STREET_ADDRESS: רחוב
  CITY: עיר יישוב
  COUNTRY: מדינה ארץ
  POSTAL_CODE: מיקוד
  ORGANIZATION: ארגון
  COMPANY: חברה מעסיק
  BANK: בנק
  PASSPORT: דרכון
  DRIVER_LICENSE: רישיון_נהיגה
  NATIONAL_ID: תעודת_זהות מספר_זהות תז
  INCOME: שכר משכורת
  HEALTH_CONDITION: מחלה אבחנה
  MEDICATION: תרופה תרופות
  AGE: גיל
  GENDER: מין מגדר
  NATIONALITY: אזרחות לאום
  RELIGION: דת
  MARITAL_STATUS: מצב_משפחתי
  JOB_TITLE: מקצוע תפקיד
  PASSWORD: סיסמה סיסמא
  SIGNATURE: חתימה
