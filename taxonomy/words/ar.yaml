# Arabic, Persian and Urdu.
head_first: true
article: ال
respell: أ=ا إ=ا
endings: ة ی ي

words:
  filler: و كامل کامل حالي رئيسي طوارئ
  home: منزل سكن
  work: عمل
  first: أول
  middle: أوسط
  last: أخير
  personal: شخصي شخصی
  national: وطني قومي مدني ملی
  mobile: جوال محمول موبايل همراه موبایل
  code: رمز کد
  number: رقم شماره نمبر
  data: بيانات معلومات اطلاعات
  name: اسم نام
  kind: نوع
  status: حالة وضعیت
  history: سجل سوابق
  photo: صورة عکس
  amount: مبلغ
  thing: منتج طلب ملف سعر محصول
  person: شخص
  customer: عميل مشتری
  employee: موظف کارمند
  patient: مريض بیمار
  student: طالب دانشجو
  user: مستخدم کاربر کاربری
  relative: أب أم زوج پدر مادر
  account: حساب
  card: بطاقة کارت
  vehicle: سيارة مركبة خودرو
  birth: ميلاد ولادة تولد پیدائش
  death: وفاة
  expiry: انتهاء انقضا
  address: عنوان آدرس نشانی پتہ
  place: مكان موقع محل
  date: تاريخ تاریخ
  time: وقت زمان
  health: صحي طبي پزشکی
  insurance: تأمين بیمه
  tax: ضريبي ضريبة مالیاتی
  identity: هوية
  credit: ائتمان ائتماني
  plate: لوحة پلاک
  postal: بريدي پستی
  LAST_NAME: اسم_العائلة لقب نام_خانوادگی
  PROVIDER: طبيب پزشک
  EMAIL_ADDRESS: بريد_إلكتروني بريد_الإلكتروني إيميل ایمیل
  PHONE_NUMBER: هاتف تلفن فون
  FAX: فاكس
  STREET_ADDRESS: شارع خیابان
  CITY: مدينة شهر
  STATE: محافظة ولاية استان
  COUNTRY: دولة بلد کشور
  ORGANIZATION: منظمة مؤسسة سازمان
  COMPANY: شركة شرکت جهة_العمل
  BANK: بنك بنكي مصرفي بانک بانکی
  SCHOOL: مدرسة جامعة دانشگاه
  MEDICAL_FACILITY: مستشفى بیمارستان
  SSN: ضمان_الاجتماعي
  PASSPORT: جواز جواز_السفر جواز_سفر گذرنامه پاسپورٹ
  DRIVER_LICENSE: رخصة_القيادة رخصة_قيادة گواهینامه
  NATIONAL_ID: شناسنامه شناختی_کارڈ
  IMMIGRATION_ID: إقامة تأشيرة
  IBAN: آيبان شبا
  INCOME: راتب دخل درآمد
  HEALTH_CONDITION: مرض تشخيص بیماری
  MEDICATION: دواء أدوية دارو
  BLOOD_TYPE: فصيلة_الدم گروه_خونی
  AGE: عمر سن
  GENDER: جنس جنسیت
  NATIONALITY: جنسية ملیت تابعیت
  ETHNICITY: عرق قومیت
  RELIGION: دين ديانة دین مذهب
  MARITAL_STATUS: حالة_الاجتماعية تاهل
  JOB_TITLE: مهنة وظيفة مسمى_الوظيفي شغل
  DEGREE: مؤهل تحصیلات
  PASSWORD: كلمة_المرور كلمة_السر رمز_عبور
  FINGERPRINT: بصمة
  SIGNATURE: توقيع امضا
