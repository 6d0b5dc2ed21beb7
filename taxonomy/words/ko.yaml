# Korean.

words:
  filler: >-
    의 및 상세 기본 비상 긴급 배송 도로명 지번 영문 한글 기타 유선 전자 고유 현재 최종 뒷자리 앞자리 주요 이전 실제
    본인 영어 한자 중인
  slot: 값 항목
  nation: 한국 대한민국
  home: 자택 집 거주
  work: 사무실
  personal: 개인
  mobile: 휴대 모바일
  code: 코드 부호
  id: 식별 식별자
  number: 번호
  data: 정보 데이터
  name: 명 명칭
  kind: 유형 종류 구분 등급 여부 분류
  status: 상태 사항
  history: 기록 이력 내역 경력
  result: 결과
  note: 설명 비고
  score: 점수
  belief: 성향 신념
  photo: 사진 이미지
  amount: 금액
  meta: 제목 내용 형식 버전
  count: 수 수량 횟수 개수
  thing: >-
    상품 제품 송장 운송장 페이지 파일 프로젝트 가격 색상 재고 계약 이벤트 생성 수정 오류 게시글 메뉴 부품 제조 도서 쿠폰
    캠페인 카테고리 단가 테이블
  system: 서버 시스템
  person: >-
    사람 인물 담당자 대표자 수취인 수령인 신청자 작성자 보호자 저자 피고 원고 변호사 수신자 발신자 구매자 판매자 주문자
    가입자 명의자 받는사람 받는분 보내는사람 보내는분 세대주 대리인 보증인 계약자 피보험자 수익자 피해자 피의자 증인 임차인
    임대인 채무자 채권자 지원자 신청인 예약자 입금자
  customer: 고객
  employee: 직원 사원 임직원
  patient: 환자
  student: 학생
  user: 사용자 이용자
  user account: 계정
  member: 회원
  relative: 배우자 자녀 부모
  foreigner: 외국인
  holder: 소유자
  account: 계좌
  card: 카드
  policy: 증권
  vehicle: 차량 자동차
  device: 기기 단말기 디바이스
  event: 입사 퇴사 퇴원 시작 종료 가입 졸업 방문
  birth: 출생 생년
  death: 사망
  visit: 입원
  expiry: 유효기간 만료
  issue: 발급
  login: 로그인
  payment: 거래 결제 송금 이체 납부 입금 출금
  booking: 예약
  registration: 등록
  job: 근무 직무
  education: 교육
  address: 주소
  place: 장소 위치 지역
  date: 날짜 일자 일 연도
  time: 시간 시각
  family: 가족
  health: 건강 의료
  insurance: 보험
  security: 보안
  tax: 납세자 세금
  credit: 신용 체크
  financial: 금융
  key: 키
  token: 토큰
  access: 액세스 접근
  platform: 카카오톡 카톡 인스타그램
  serial number: 일련번호 시리얼번호
  case: 사건
  traveler: 탑승자 승객 투숙객
  driver: 운전자
  loan: 대출 부채 채무
  licence: 자격증
  travel: 여행 출입국 숙박
  sale: 주문 매장
  model: 브랜드 모델

  NAME: 이름 성명 인명 실명 성함 예금주
  LAST_NAME?: 성
  PROVIDER: 의사 주치의 담당의
  USERNAME: 아이디
  ALIAS: 별명 닉네임 별칭
  CONTACT: 연락처
  EMAIL_ADDRESS: 이메일 메일 전자우편
  PHONE_NUMBER: 전화 휴대폰 핸드폰
  FAX: 팩스
  LOCATION: 지명
  ADDRESS: 등록기준지 본적 거주지 주소지 거주지역 배송지 소재지
  CITY: 도시 시군구
  STATE: 시도
  COUNTRY: 국가 나라
  POSTAL_CODE: 우편번호
  BIRTH_PLACE: 출생지 고향
  FACILITY: 건물
  GEO_COORDINATES: 좌표 위도 경도
  ORGANIZATION: 기관 조직 단체 소속
  COMPANY: 회사 기업 직장 근무처 상호
  BANK: 은행
  COURT: 법원
  SCHOOL: 학교 대학교 대학 출신학교
  MEDICAL_FACILITY: 병원 의료기관
  GOVERNMENT_ID: 신분증 고유식별정보 고유식별번호 개인통관고유부호 통관고유부호
  SSN: 사회보장 국민연금
  PASSPORT: 여권
  DRIVER_LICENSE: 운전면허 운전면허증 면허증
  NATIONAL_ID: 주민등록 주민등록증 주민번호 연계정보
  IMMIGRATION_ID: 외국인등록증 비자 국내거소신고 거소신고
  BUSINESS_ID: 사업자 법인등록번호 법인번호
  FINANCIAL_PII: 구매내역 재산 자산
  INCOME: 급여 연봉 소득 월급 상여금 임금 수당 원천징수
  BALANCE: 잔액 잔고
  CREDIT_SCORE: 신용등급 신용점수
  MEDICAL_RECORD_NUMBER: 의무기록번호 차트번호 진료기록번호 병록번호
  HEALTH_INSURANCE_ID: 건강보험증
  HEALTH_CONDITION: 진단 질병 병명 질환 증상 임신 흡연 음주 상병 감염 정신질환 부상
  ALLERGY: 알레르기
  DISABILITY: 장애
  MEDICATION: 약물 약품 의약품 처방 처방전 복용약 투약 복용 복용중인약
  MEDICAL_PROCEDURE: 수술 치료 예방접종 시술 백신 접종 재활
  CLINICAL_FINDING: 검사 혈압 검진 혈당 체온 시력 소견
  BLOOD_TYPE: 혈액형
  MEDICAL_HISTORY: 병력 진료 의무기록 가족력
  DATE_TIME: 일시
  BIRTH_DATE: 생년월일 생일
  DURATION: 기간
  DEMOGRAPHIC: 병역
  AGE: 나이 연령 연령대
  GENDER: 성별
  NATIONALITY: 국적 내외국인
  ETHNICITY: 인종 민족
  RELIGION: 종교 사상
  POLITICAL_AFFILIATION: 정치 정치적 정당
  SEXUAL_ORIENTATION: 성적지향 성적취향 성생활
  TRADE_UNION: 노동조합 노조 노동조합가입
  MARITAL_STATUS: 결혼 혼인
  FAMILY_RELATION: 가족관계 가족사항 가족정보 부양가족
  LANGUAGE?: 언어
  PHYSICAL_TRAIT: 신장 몸무게 체중
  JOB_TITLE: 직업 직위 직책 직급 직함 담당업무
  EMPLOYEE_ID: 사번
  DEPARTMENT: 부서
  EMPLOYMENT_STATUS: 고용형태
  WORK_HISTORY: 경력사항 근무경력 인사고과 이력서 근태 징계 인사평가 근속연수 재직
  IP_ADDRESS: 아이피
  URL: 웹사이트 홈페이지
  DOMAIN: 도메인
  COOKIE: 쿠키
  PASSWORD: 비밀번호 암호 패스워드
  PRIVATE_KEY: 공인인증서 공동인증서
  ONE_TIME_CODE: 인증번호
  BIOMETRIC: 생체 바이오 생체인식 정맥 필적 걸음걸이
  FINGERPRINT: 지문
  FACE: 얼굴 안면
  IRIS: 홍채
  VOICEPRINT: 음성
  SIGNATURE: 서명
  GENETIC_DATA: 유전 유전자
  LICENSE_PLATE: 번호판
  VIN: 차대번호
  CRIMINAL_RECORD: 범죄 전과 수사경력 죄명 체포 형량
  ITINERARY: 항공편 좌석
  STUDENT_ID: 학번 수험번호 학생증
  DEGREE: 학력 학위 전공 학과 학년
  ACADEMIC_RECORD: 성적 학점 생활기록부 석차
  DISTRICT: 읍면동 행정동 법정동
  SECONDARY_ADDRESS: 동호수 호실
  MILITARY_ID: 군번
  IMMIGRATION_STATUS: 체류자격
  INMATE_ID: 수형번호 수용번호
  LEGAL_PII: 소송 판결
  MONEY: 예금
  TRAVEL_TICKET: 항공권 탑승권 승차권
  TRANSACTION_ID: 카드승인번호
  NETWORK_IDENTIFIER: 접속로그 접속기록 검색기록
  VEHICLE_DESCRIPTION: 차종
  certificate: 증명서
  opinion: 견해
