# Turkish.
endings: i u si su in un nin nun ler lar leri lari gi=k gu=k

words:
  filler: >-
    ve tam açık acil acil_durum teslimat sabit diğer kullanılan kullandığı kayıtlı olduğu nüfusa çalıştığı ile eski yeni
    önceki mevcut güncel tebligat yazışma geçici
  home: ev ikamet yerleşim
  work: iş
  middle: ikinci göbek
  personal: kişisel
  national: ulusal
  mobile: cep mobil
  code: kod
  number: numara nosu
  data: bilgi veri
  name: ad adı isim ismi
  kind: tür tip kategori grup grubu seviye düzey üyelik
  status: durum
  history: geçmiş kayıt kaydı
  result: sonuç
  note: açıklama rapor
  belief: inanç
  origin: köken
  photo: fotoğraf resim
  amount: tutar
  period: aylık yıllık brüt
  meta: konu
  rate: oran
  count: sayı adet miktar
  thing: ürün sayfa proje fiyat renk stok sözleşme kampanya oluşturma
  person: >-
    kişi şahıs gönderen alıcı yetkili aday avukat veli vasi vekil kefil tanık sanık şüpheli mağdur davacı davalı kiracı
    borçlu alacaklı sigortalı başvuran ziyaretçi mirasçı hakim öğretmen
  customer: müşteri
  employee: çalışan personel sicil
  patient: hasta
  student: öğrenci
  user: kullanıcı
  member: üye abone
  relative: anne baba eş çocuk yakını
  traveler: yolcu
  contact: iletişim irtibat
  holder: sahibi yetkilisi
  account: hesap hesabı
  card: kart
  document: belge
  policy: poliçe
  vehicle: araç
  device: cihaz
  event: işe_giriş işe_başlama başlangıç bitiş randevu
  birth: doğum
  death: ölüm
  expiry: son_kullanma geçerlilik
  payment: ödeme işlem
  booking: rezervasyon
  education: eğitim öğrenim mezuniyet
  address: adres ikametgah
  place: yer konum lokasyon
  date: tarih yıl
  time: saat zaman
  title: unvan
  health: sağlık tıbbi
  insurance: sigorta
  social: sosyal
  security: güvenlik
  tax: vergi
  identity: kimlik kimliği
  credit: kredi
  financial: finansal mali finans
  key: anahtar
  access: erişim
  serial: seri
  case: dava esas
  file: dosya
  ticket: bilet
  driver: sürücü
  family: aile
  loan: borç
  legal: hukuki adli
  travel: seyahat konaklama
  licence: lisans
  score: puan notu
  sale: fatura sipariş kargo mağaza
  model: marka
  job: çalışma

  NAME: ad_soyad adı_soyadı ad_soyadı isim_soyisim ad_ve_soyad
  LAST_NAME: soyad soyisim soyismi
  MAIDEN_NAME: kızlık_soyadı
  PROVIDER: doktor hekim
  ALIAS: takma_ad lakap rumuz
  EMAIL_ADDRESS: e_posta elektronik_posta kep
  PHONE_NUMBER: telefon gsm dahili
  FAX: faks
  SOCIAL_HANDLE: sosyal_medya
  STREET_ADDRESS: sokak cadde
  BUILDING_NUMBER: kapı_no bina_no kapı_numarası
  SECONDARY_ADDRESS: daire
  DISTRICT: mahalle ilçe semt
  CITY: şehir şehri
  STATE: il ili
  COUNTRY: ülke
  POSTAL_CODE: posta_kodu
  GEO_COORDINATES: koordinat enlem boylam
  ORGANIZATION: kurum kuruluş organizasyon
  COMPANY: şirket firma işveren işyeri
  BANK: banka
  COURT: mahkeme
  SCHOOL: okul üniversite
  MEDICAL_FACILITY: hastane
  SSN: sgk ssk sgk_sicil
  PASSPORT: pasaport
  DRIVER_LICENSE: ehliyet sürücü_belgesi
  TAX_ID: vergi_dairesi vergi_levhası
  NATIONAL_ID: tc tc_kimlik nüfus_cüzdanı
  IMMIGRATION_ID: yabancı_kimlik ikamet_izni oturma_izni çalışma_izni
  BUSINESS_ID: mersis ticaret_sicil
  MONEY: para kredi_limiti kira
  INCOME: maaş gelir ücret bordro kazanç ikramiye
  BALANCE: bakiye
  CURRENCY: para_birimi
  CREDIT_SCORE: kredi_notu kredi_puanı findeks
  MEDICAL_RECORD_NUMBER: protokol_no protokol_numarası
  HEALTH_CONDITION: tanı teşhis hastalık rahatsızlık hamilelik gebelik semptom şikayeti kronik bağımlılık yaralanma
  ALLERGY: alerji
  DISABILITY: engel engellilik engelli
  MEDICATION: ilaç reçete
  MEDICAL_PROCEDURE: tedavi ameliyat aşı
  CLINICAL_FINDING: tahlil tetkik muayene laboratuvar tansiyon röntgen
  BLOOD_TYPE: kan_grubu
  BIRTH_DATE: doğum_günü
  DEMOGRAPHIC: askerlik kılık_kıyafet kılık_ve_kıyafet dernek_üyeliği vakıf_üyeliği
  AGE: yaş
  GENDER: cinsiyet
  NATIONALITY: uyruk vatandaşlık milliyet tabiiyet uyruğu
  ETHNICITY: etnik ırk
  RELIGION: din mezhep felsefi
  POLITICAL_AFFILIATION: siyasi siyasi_parti
  SEXUAL_ORIENTATION: cinsel_yönelim cinsel_hayat cinsel_tercih
  TRADE_UNION: sendika
  MARITAL_STATUS: medeni medeni_hal
  FAMILY_RELATION: yakınlık
  LANGUAGE: ana_dil
  PHYSICAL_TRAIT: göz_rengi
  PHYSICAL_TRAIT?: boy kilo
  JOB_TITLE: meslek görev pozisyon iş_unvanı
  DEPARTMENT: departman
  DEPARTMENT?: birim bölüm
  IP_ADDRESS: ip_adresi
  URL: web_sitesi internet_sitesi
  PASSWORD: şifre parola
  BIOMETRIC: biyometrik avuç_içi
  FINGERPRINT: parmak_izi
  FACE: yüz_tanıma
  VOICEPRINT: ses_kaydı
  SIGNATURE: imza
  GENETIC_DATA: genetik
  LICENSE_PLATE: plaka
  VIN: şasi
  CRIMINAL_RECORD: adli_sicil sabıka ceza_mahkumiyeti suç mahkumiyet tutukluluk gözaltı trafik_cezası
  ITINERARY: uçuş
  GOVERNMENT_ID: aile_sıra_no cilt_no birey_sıra_no nüfus_kayıt
  FINANCIAL_PII: malvarlığı bilanço haciz harcama
  MEDICAL_HISTORY: epikriz anamnez
  EMPLOYMENT: özlük
  WORK_HISTORY: deneyim tecrübe özgeçmiş performans_değerlendirme disiplin kıdem
  LEGAL_PII: hukuki_işlem icra vekaletname
  PROPERTY_RECORD: tapu parsel
  ACADEMIC_RECORD: diploma_notu transkript not_ortalaması karne
  ONE_TIME_CODE: doğrulama_kodu
  COOKIE: çerez
  TRAVEL_TICKET: biniş_kartı
  SECURITY_ANSWER: güvenlik_sorusu gizli_soru
  NETWORK_IDENTIFIER: gezinme_geçmişi arama_geçmişi
  VEHICLE_PII?: ruhsat
  professional: mesleki
  certificate: sertifika
  opinion: görüş düşünce
