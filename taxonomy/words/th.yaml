# Thai.
head_first: true

words:
  filler: ปัจจุบัน
  mobile: มือถือ
  code: รหัส
  number: เลข เลขที่ หมายเลข เบอร์
  data: ข้อมูล
  name: ชื่อ
  person: บุคคล
  customer: ลูกค้า
  employee: พนักงาน
  patient: ผู้ป่วย
  user: ผู้ใช้
  account: บัญชี
  address: ที่อยู่
  place: สถานที่
  date: วันที่
  time: เวลา
  thing: สินค้า ราคา
  NAME: ชื่อนามสกุล ชื่อสกุล
  FIRST_NAME: ชื่อจริง
  LAST_NAME: นามสกุล
  TITLE: คำนำหน้า คำนำหน้าชื่อ
  ALIAS: ชื่อเล่น
  EMAIL_ADDRESS: อีเมล อีเมล์
  PHONE_NUMBER: โทรศัพท์ เบอร์โทร
  STREET_ADDRESS: ถนน
  DISTRICT: ตำบล อำเภอ
  STATE: จังหวัด
  COUNTRY: ประเทศ
  POSTAL_CODE: รหัสไปรษณีย์
  ORGANIZATION: องค์กร
  COMPANY: บริษัท
  BANK: ธนาคาร
  MEDICAL_FACILITY: โรงพยาบาล
  PASSPORT: หนังสือเดินทาง
  DRIVER_LICENSE: ใบขับขี่
  TAX_ID: เลขประจำตัวผู้เสียภาษี
  NATIONAL_ID: บัตรประชาชน เลขประจำตัวประชาชน
  CREDIT_CARD: บัตรเครดิต
  INCOME: เงินเดือน รายได้
  HEALTH_CONDITION: โรคประจำตัว
  BLOOD_TYPE: กรุ๊ปเลือด หมู่เลือด
  BIRTH_DATE: วันเกิด วันเดือนปีเกิด
  AGE: อายุ
  GENDER: เพศ
  NATIONALITY: สัญชาติ
  ETHNICITY: เชื้อชาติ
  RELIGION: ศาสนา
  JOB_TITLE: อาชีพ
  PASSWORD: รหัสผ่าน
  LICENSE_PLATE: ทะเบียนรถ
