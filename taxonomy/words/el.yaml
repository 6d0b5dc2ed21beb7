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
  MIDDLE_NAME: πατρώνυμο μητρώνυμο
  LAST_NAME: επώνυμο επίθετο
  EMAIL_ADDRESS: ηλεκτρονικό_ταχυδρομείο
  PHONE_NUMBER: τηλέφωνο
  STREET_ADDRESS: οδός
  CITY: πόλη δήμος
  COUNTRY: χώρα
  POSTAL_CODE: τκ ταχυδρομικός_κώδικας
  ORGANIZATION: οργανισμός
  COMPANY: εταιρεία εργοδότης επωνυμία
  BANK: τράπεζα τραπεζικό
  SSN: αμκα
  PASSPORT: διαβατήριο
  DRIVER_LICENSE: δίπλωμα_οδήγησης άδεια_οδήγησης
  TAX_ID: αφμ
  NATIONAL_ID: ταυτότητα αδτ
  INCOME: μισθός εισόδημα
  HEALTH_CONDITION: διάγνωση ασθένεια πάθηση
  AGE: ηλικία
  GENDER: φύλο
  NATIONALITY: υπηκοότητα ιθαγένεια εθνικότητα
  RELIGION: θρήσκευμα θρησκεία
  MARITAL_STATUS: οικογενειακή_κατάσταση
  JOB_TITLE: επάγγελμα
  LICENSE_PLATE: πινακίδα κυκλοφορίας αριθμός_κυκλοφορίας
  relative: πατέρα πατρός μητέρα μητρός σύζυγος
  employee: υπάλληλος εργαζόμενος
  student: φοιτητής μαθητής
  insurance: ασφάλιση ασφάλισης
  death: θανάτου
  PROVIDER: ιατρός γιατρός
  STATE: νομός περιφέρεια
  SCHOOL: σχολείο πανεπιστήμιο
  MEDICAL_FACILITY: νοσοκομείο
  COURT: δικαστήριο
  ALLERGY: αλλεργία αλλεργίες
  MEDICATION: φάρμακο φάρμακα
  BLOOD_TYPE: ομάδα_αίματος
  SIGNATURE: υπογραφή
  CRIMINAL_RECORD: ποινικό_μητρώο
