# Japanese.

words:
  filler: >-
    の ご お 緊急 現 配送先 請求先 送付先 届け先 カナ かな 漢字 ローマ字 英字 その他 固定 電子 先 等 本人 基礎 被 旧
    新 第 主 副 表記 英語 カタカナ ひらがな お届け 最寄り 最寄
  slot: 表現 項目 値 欄
  nation: 日本
  home: 自宅 居住
  work: 勤務
  personal: 個人
  mobile: 携帯 モバイル
  code: コード 符号 記号
  id: 識別子 識別
  number: 番号 ナンバー
  data: 情報 データ
  name: 名 名称 ネーム
  kind: 種別 種類 区分 タイプ カテゴリ カテゴリー 有無
  status: 状態 状況 ステータス
  history: 履歴 記録 歴 録 明細 経歴
  result: 結果
  note: 説明 備考 内容
  photo: 写真 画像
  amount: 金額 額
  meta: 件名 本文 形式 バージョン
  count: 数 数量 件数 回数
  thing: >-
    商品 製品 ページ ファイル プロジェクト 価格 単価 色 在庫 契約 イベント 作成 更新 伝票 エラー 固有物 部品 製造 品 書籍
    記事 タスク テーブル メニュー クーポン キャンペーン 見積
  system: サーバー サーバ システム データベース
  person: >-
    人 者 人物 担当者 代表者 申込者 契約者 受取人 差出人 申請者 保証人 世帯主 相続人 代理人 被告 被告人 原告 弁護士 被害者
    容疑者 著者 応募者 宛先人 届出人 請求者 受給者
  customer: 顧客 客 客様
  employee: 社員 従業員 職員
  patient: 患者
  student: 学生 生徒
  user: ユーザー ユーザ 利用者
  user account: アカウント
  member: 会員
  relative: 配偶者 保護者 父 母 親 子供 扶養者 親族
  contact: 連絡
  holder: 所有者
  holder name: 名義 名義人
  account: 口座
  card: カード
  document: 手帳 証 証明書
  policy: 証券
  vehicle: 車両 自動車
  device: 端末 デバイス
  event: 入社 退職 退院 開始 終了
  birth: 出生 生年 誕生
  death: 死亡
  visit: 入院 受診 通院
  expiry: 有効期限
  issue: 発行 交付
  login: ログイン
  payment: 取引 決済 支払 振込 引落
  booking: 予約
  registration: 登録
  job: 雇用 職務 就業 業務
  education: 教育 卒業 入学
  address: アドレス
  place: 場所 位置 地
  date: 日付 年月日 月日 日 年 月
  time: 時刻 時間
  health: 健康 医療
  insurance: 保険
  security: セキュリティ
  tax: 税 納税者
  credit: クレジット 信用 デビット
  key: キー 鍵
  token: トークン
  access: アクセス
  serial: シリアル
  case: 事件
  traveler: 搭乗者 乗客 宿泊者
  driver: 運転者
  family: 家族
  loan: ローン 借金 負債
  travel: 旅行 渡航 宿泊 出張
  financial: 金融 財務 投資
  sale: 注文 請求書 店舗 納品
  model: ブランド 型番

  NAME: 氏名 名前 姓名 人名 フルネーム フリガナ ふりがな 宛名
  FIRST_NAME: ファーストネーム 下の名前
  FIRST_NAME?: メイ
  MIDDLE_NAME: ミドルネーム
  LAST_NAME: 名字 苗字 ラストネーム
  LAST_NAME?: 姓 セイ
  MAIDEN_NAME: 旧姓
  PROVIDER: 医師 主治医 担当医
  TITLE: 敬称
  ALIAS: ニックネーム 通称 ハンドルネーム
  CONTACT: 連絡先
  EMAIL_ADDRESS: メール eメール メアド
  PHONE_NUMBER: 電話 内線
  FAX: ファックス ファクス
  LOCATION: 地名
  ADDRESS: 本籍 本籍地 住所 所在地 居住地 お届け先 住居 転居先
  STREET_ADDRESS: 町名 丁目
  BUILDING_NUMBER: 番地
  SECONDARY_ADDRESS: 部屋番号 号室
  CITY: 市区町村 市町村 都市
  STATE: 都道府県
  COUNTRY?: 国
  POSTAL_CODE: 郵便番号
  BIRTH_PLACE: 出身地
  FACILITY: 施設 建物 マンション ビル 駅
  GEO_COORDINATES: 緯度 経度 座標
  ORGANIZATION: 組織 団体 法人 機関 政治的組織
  COMPANY: 会社 企業 勤務先 社名
  BANK: 銀行 金融機関 支店
  COURT: 裁判所
  SCHOOL: 学校 大学 出身校
  MEDICAL_FACILITY: 病院 医療機関
  GOVERNMENT_ID: 身分証 身分証明書 本人確認書類 戸籍 印鑑登録
  SSN: 年金 社会保障 社会保険 雇用保険 雇用保険被保険者
  PASSPORT: パスポート 旅券
  DRIVER_LICENSE: 運転免許 運転免許証 免許証 運転経歴証明書
  NATIONAL_ID: マイナンバー 個人番号 住民票
  IMMIGRATION_ID: 在留カード ビザ 査証 特別永住者証明書 外国人登録
  BUSINESS_ID: 法人番号
  FINANCIAL_PII: 購入履歴 購買履歴 資産 借入 納税額 確定申告 財産
  CARD_SECURITY_CODE: セキュリティコード
  ROUTING_NUMBER: 支店番号 支店コード 銀行コード 金融機関コード
  INCOME: 年収 給与 給料 収入 所得 月収 源泉徴収票 賞与 賃金 報酬 手当
  BALANCE: 残高
  CURRENCY: 通貨
  MEDICAL_RECORD_NUMBER: カルテ番号 診察券
  HEALTH_INSURANCE_ID: 保険証 保険者番号 保険者証
  HEALTH_CONDITION: >-
    病名 傷病 疾患 疾病 診断 症状 病気 妊娠 要介護 持病 感染症 病状 疾病名 既往 喫煙 飲酒 がん 精神疾患 怪我 主訴
  ALLERGY: アレルギー
  DISABILITY: 障害 障がい 障害者手帳
  MEDICATION: 薬 薬剤 医薬品 処方 処方箋 処方薬 服薬 投薬
  MEDICAL_PROCEDURE: 手術 治療 ワクチン 予防接種 処置 リハビリ 調剤
  CLINICAL_FINDING: 検査 健康診断 血圧 健診 検診 所見 血糖 体温 視力 ストレスチェック
  BLOOD_TYPE: 血液型
  MEDICAL_HISTORY: 病歴 既往歴 既往症 カルテ 診療 通院歴 入院歴
  DATE_TIME: 日時 タイムスタンプ
  BIRTH_DATE: 生年月日
  DURATION: 期間
  DEMOGRAPHIC: 社会的身分 門地
  AGE: 年齢 年代 年齢層
  GENDER: 性別
  NATIONALITY: 国籍
  ETHNICITY: 人種 民族
  RELIGION: 宗教 信条 信仰
  POLITICAL_AFFILIATION: 政治的見解 支持政党 政党 政治
  SEXUAL_ORIENTATION: 性的指向 性生活
  TRADE_UNION: 労働組合
  MARITAL_STATUS: 婚姻 配偶者の有無 既婚 配偶者有無
  FAMILY_RELATION: 続柄 家族構成 扶養家族 世帯構成
  IMMIGRATION_STATUS: 在留資格
  LANGUAGE?: 言語
  PHYSICAL_TRAIT: 身長 体重
  JOB_TITLE: 職業 役職 職種 肩書 肩書き
  DEPARTMENT: 部署 所属 部門
  EMPLOYMENT_STATUS: 雇用形態 就業状況 勤務形態
  WORK_HISTORY: 職歴 人事評価 職務経歴 履歴書 勤怠 勤続年数 懲戒 人事考課
  NETWORK_IDENTIFIER: 閲覧履歴 検索履歴 アクセスログ
  URL: ウェブサイト ホームページ
  DOMAIN: ドメイン
  COOKIE: クッキー
  AUTHENTICATION: 認証情報
  PASSWORD: パスワード
  PIN: 暗証番号
  PRIVATE_KEY: 秘密鍵
  ONE_TIME_CODE: 認証コード ワンタイムパスワード
  SECURITY_ANSWER: 秘密の質問 合言葉
  BIOMETRIC: 生体 生体認証 静脈 掌紋 歩容 筆跡
  FINGERPRINT: 指紋
  FACE: 顔 顔認証
  IRIS: 虹彩
  VOICEPRINT: 声紋
  SIGNATURE: 署名
  GENETIC_DATA: 遺伝子 遺伝 ゲノム
  LICENSE_PLATE: ナンバープレート
  VIN: 車台番号
  CRIMINAL_RECORD: 犯罪 前科 犯歴 逮捕 前歴 罪名 刑罰 違反歴 非行
  ITINERARY: 便名 フライト 座席 旅程
  STUDENT_ID: 学籍 受験番号 学生証 出席番号
  DEGREE: 学歴 最終学歴 学位 学部 学科 専攻 卒業証明書 学年
  ACADEMIC_RECORD: 成績 成績証明書 内申
  VAT_NUMBER: 適格請求書発行事業者登録番号 インボイス登録番号
  MONEY: 預金 貯金 家賃 限度額
  LEGAL_PII: 訴訟 判決 裁判
  TRAVEL_TICKET: 航空券 搭乗券 乗車券
  TRAVELER_ID: マイレージ
  VEHICLE_DESCRIPTION: 車種
