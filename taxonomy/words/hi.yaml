# Hindi.

words:
  filler: का की के पूरा स्थायी वर्तमान
  first: पहला प्रथम
  last: अंतिम
  mobile: मोबाइल
  code: कोड
  id: आईडी
  number: संख्या नंबर क्रमांक
  name: नाम
  person: व्यक्ति
  customer: ग्राहक
  employee: कर्मचारी
  patient: रोगी मरीज मरीज़
  user: उपयोगकर्ता
  relative: पिता माता पति पत्नी
  account: खाता
  card: कार्ड
  vehicle: वाहन
  birth: जन्म
  address: पता
  place: स्थान
  date: तिथि तारीख दिनांक
  time: समय
  health: स्वास्थ्य चिकित्सा
  credit: क्रेडिट डेबिट
  thing: उत्पाद मूल्य
  LAST_NAME: उपनाम कुलनाम
  EMAIL_ADDRESS: ईमेल
  PHONE_NUMBER: फोन फ़ोन दूरभाष
  CITY: शहर गाँव गांव
  COUNTY: जिला ज़िला
  STATE: राज्य
  COUNTRY: देश
  POSTAL_CODE: पिन_कोड
  ORGANIZATION: संगठन संस्था
  COMPANY: कंपनी
  BANK: बैंक
  MEDICAL_FACILITY: अस्पताल
  PASSPORT: पासपोर्ट
  DRIVER_LICENSE: ड्राइविंग_लाइसेंस
  TAX_ID: पैन
  NATIONAL_ID: आधार
  VOTER_ID: मतदाता_पहचान_पत्र
  INCOME: वेतन आय
  HEALTH_CONDITION: रोग बीमारी
  MEDICATION: दवा
  BLOOD_TYPE: रक्त_समूह
  AGE: आयु उम्र
  GENDER: लिंग
  NATIONALITY: राष्ट्रीयता नागरिकता
  ETHNICITY: जाति
  RELIGION: धर्म
  MARITAL_STATUS: वैवाहिक_स्थिति
  JOB_TITLE: व्यवसाय पेशा
  PASSWORD: पासवर्ड
  SIGNATURE: हस्ताक्षर
