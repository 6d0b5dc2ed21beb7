# Indonesian and Malay.
head_first: true
endings: nya

words:
  filler: >-
    dan atau lengkap penuh utama darurat terakhir sekarang saat_ini kandung asal tetap resmi pokok induk pengiriman
    pengenalan_diri di
  home: rumah domisili tinggal kediaman
  work: kantor pejabat
  first: depan pertama
  middle: tengah
  last: belakang akhir
  personal: pribadi peribadi
  national: nasional negara_asal
  mobile: seluler bimbit
  code: kode kod
  id: pengenal
  number: nomor nombor nomer
  data: informasi maklumat
  name: nama
  kind: jenis golongan tingkat tahap
  history: riwayat sejarah catatan rekam rekod
  result: hasil
  photo: foto gambar
  amount: jumlah nominal
  thing: produk barang harga pesanan berkas halaman proyek acara
  person: orang pemohon penerima pengirim saksi terdakwa hakim pengacara penduduk_asli
  customer: pelanggan nasabah
  employee: karyawan pegawai pekerja kakitangan
  patient: pasien pesakit
  student: siswa mahasiswa pelajar murid
  user: pengguna
  member: anggota ahli peserta
  relative: ibu ayah bapa suami istri isteri anak orang_tua wali pasangan
  contact: kontak
  holder: pemilik pemegang
  account: akun akaun
  card: kartu kad
  vehicle: kendaraan kenderaan
  device: perangkat peranti
  birth: lahir kelahiran
  death: kematian meninggal
  expiry: kedaluwarsa kadaluarsa luput
  payment: pembayaran transaksi
  education: pendidikan
  address: alamat
  place: tempat lokasi
  date: tanggal tarikh tgl tahun
  time: waktu
  health: kesehatan kesihatan medis perubatan
  insurance: asuransi insurans
  tax: pajak cukai wajib_pajak
  identity: identitas pengenalan
  credit: kredit
  plate: plat pelat
  financial: keuangan kewangan
  LAST_NAME: nama_keluarga marga
  ALIAS: nama_panggilan
  TITLE: gelar gelaran
  PROVIDER: dokter doktor
  EMAIL_ADDRESS: surel emel
  PHONE_NUMBER: telepon telefon telp ponsel no_hp nomor_hp
  STREET_ADDRESS: jalan
  DISTRICT: kecamatan kelurahan
  CITY: kota bandar desa
  COUNTY: kabupaten daerah
  STATE: provinsi propinsi negeri
  COUNTRY: negara
  POSTAL_CODE: kode_pos poskod
  ORGANIZATION: organisasi lembaga instansi
  COMPANY: perusahaan syarikat majikan
  SCHOOL: sekolah universitas universiti
  MEDICAL_FACILITY: rumah_sakit klinik puskesmas
  PASSPORT: paspor
  DRIVER_LICENSE: surat_izin_mengemudi lesen_memandu
  NATIONAL_ID: kad_pengenalan kartu_tanda_penduduk
  BANK_ACCOUNT: rekening norek
  INCOME: gaji penghasilan pendapatan
  BALANCE: saldo
  MONEY: uang
  MEDICAL_RECORD_NUMBER: nomor_rekam_medis no_rekam_medis no_rm
  HEALTH_CONDITION: penyakit diagnosa gejala
  ALLERGY: alergi alahan
  MEDICATION: obat ubat
  BLOOD_TYPE: golongan_darah jenis_darah
  AGE: umur usia
  GENDER: jenis_kelamin kelamin jantina
  NATIONALITY: kewarganegaraan warganegara kebangsaan
  ETHNICITY: suku etnis suku_bangsa kaum bangsa
  RELIGION: agama
  MARITAL_STATUS: perkawinan pernikahan perkahwinan
  LANGUAGE: bahasa
  PHYSICAL_TRAIT: tinggi_badan berat_badan
  JOB_TITLE: pekerjaan jabatan jawatan profesi
  EMPLOYEE_ID: nomor_induk_pegawai
  STUDENT_ID: nim
  PASSWORD: kata_sandi kata_laluan sandi
  FINGERPRINT: sidik_jari cap_jari
  SIGNATURE: tanda_tangan
  LICENSE_PLATE: nomor_polisi nopol
  CRIMINAL_RECORD: catatan_kejahatan kriminal jenayah
