# Vietnamese. Without their accents most syllables have several meanings, so nearly every entry is a phrase.
head_first: true

words:
  filler: của đầy_đủ hiện_tại thường_trú tạm_trú liên_hệ liên_lạc khẩn_cấp giao_hàng
  personal: cá_nhân
  mobile: di_động
  code: mã mã_số
  number: số
  data: thông_tin dữ_liệu
  status: tình_trạng
  history: lịch_sử hồ_sơ tiền_sử
  photo: hình_ảnh
  thing: sản_phẩm đơn_hàng hàng_hóa dự_án
  person: người
  customer: khách_hàng
  employee: nhân_viên
  patient: bệnh_nhân
  student: sinh_viên học_sinh
  user: người_dùng
  account: tài_khoản
  birth: sinh
  expiry: hết_hạn
  payment: giao_dịch thanh_toán
  address: địa_chỉ nơi_ở chỗ_ở
  place: nơi địa_điểm vị_trí
  date: ngày ngày_tháng ngày_tháng_năm
  time: thời_gian
  health: sức_khỏe y_tế
  insurance: bảo_hiểm
  NAME: họ_tên họ_và_tên tên_khách_hàng tên_nhân_viên tên_bệnh_nhân tên_đầy_đủ
  MIDDLE_NAME: tên_đệm
  USERNAME: tên_đăng_nhập
  PHONE_NUMBER: điện_thoại sđt
  EMAIL_ADDRESS: thư_điện_tử
  STREET_ADDRESS: đường_phố tên_đường
  BUILDING_NUMBER: số_nhà
  DISTRICT: phường quận_huyện phường_xã
  CITY: thành_phố
  STATE: tỉnh_thành
  COUNTRY: quốc_gia
  BIRTH_PLACE: quê_quán
  POSTAL_CODE: mã_bưu_điện mã_bưu_chính
  ORGANIZATION: tổ_chức cơ_quan
  COMPANY: công_ty doanh_nghiệp nơi_làm_việc
  BANK: ngân_hàng
  SCHOOL: trường_học
  MEDICAL_FACILITY: bệnh_viện
  SSN: bảo_hiểm_xã_hội bhxh
  PASSPORT: hộ_chiếu
  DRIVER_LICENSE: giấy_phép_lái_xe bằng_lái bằng_lái_xe gplx
  NATIONAL_ID: căn_cước căn_cước_công_dân chứng_minh_nhân_dân chứng_minh_thư số_định_danh
  CREDIT_CARD: thẻ_tín_dụng số_thẻ thẻ_ngân_hàng
  MONEY: số_tiền
  INCOME: thu_nhập tiền_lương mức_lương
  HEALTH_INSURANCE_ID: bhyt
  HEALTH_CONDITION: chẩn_đoán triệu_chứng bệnh_lý
  BLOOD_TYPE: nhóm_máu
  BIRTH_DATE: năm_sinh
  AGE: tuổi
  GENDER: giới_tính
  NATIONALITY: quốc_tịch
  ETHNICITY: dân_tộc chủng_tộc
  RELIGION: tôn_giáo
  POLITICAL_AFFILIATION: quan_điểm_chính_trị
  MARITAL_STATUS: hôn_nhân
  JOB_TITLE: nghề_nghiệp chức_vụ chức_danh
  DEGREE: học_vấn trình_độ_học_vấn
  PASSWORD: mật_khẩu
  FINGERPRINT: vân_tay
  SIGNATURE: chữ_ký
  LICENSE_PLATE: biển_số biển_số_xe
