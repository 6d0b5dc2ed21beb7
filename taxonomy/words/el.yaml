# Greek.
head_first: true
endings: ς υ

words:
  filler: του της και πλήρες
  mobile: κινητό
  code: κωδικός
  number: αριθμός
  name: όνομα
  thing: προϊόν προϊόντος παραγγελίας αρχείου σελίδας τιμή
  customer: πελάτη
  patient: ασθενή ασθενούς
  user: χρήστη
  account: λογαριασμό
  card: κάρτα δελτίο
  birth: γέννηση
  address: διεύθυνση
  place: τόπος τοποθεσία
  postal: ταχυδρομικός
  date: ημερομηνία
  time: ώρα
  credit: πιστωτική
  access: πρόσβασης

  NAME: ονοματεπώνυμο
  MIDDLE_NAME: πατρώνυμο
  LAST_NAME: επώνυμο επίθετο
  EMAIL_ADDRESS: ηλεκτρονικό_ταχυδρομείο
  PHONE_NUMBER: τηλέφωνο
  STREET_ADDRESS: οδός
  CITY: πόλη
  COUNTRY: χώρα
  POSTAL_CODE: τκ ταχυδρομικός_κώδικας
  ORGANIZATION: οργανισμός
  COMPANY: εταιρεία
  BANK: τράπεζα τραπεζικό
  SSN: αμκα
  PASSPORT: διαβατήριο
  DRIVER_LICENSE: δίπλωμα_οδήγησης άδεια_οδήγησης
  TAX_ID: αφμ
  NATIONAL_ID: ταυτότητα αδτ
  INCOME: μισθός
  HEALTH_CONDITION: διάγνωση
  AGE: ηλικία
  GENDER: φύλο
  NATIONALITY: υπηκοότητα ιθαγένεια εθνικότητα
  RELIGION: θρήσκευμα θρησκεία
  MARITAL_STATUS: οικογενειακή_κατάσταση
  JOB_TITLE: επάγγελμα
  LICENSE_PLATE: πινακίδα κυκλοφορίας
