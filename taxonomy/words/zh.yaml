# Chinese, simplified and traditional.

words:
  filler: >-
    的 和 或 与 及 详细 詳細 完整 真实 真實 当前 常用 紧急 緊急 备用 收货 收貨 收件 通讯 通訊 邮寄 郵寄 账单 所在
    电子 電子 其他 唯一 固定 中文 英文 现 具体 敏感 拼音 精准 精确 主要 第二 原 曾用 私人 相关 所属 默认 其它 有效
    寄送 配送 送货 送貨 送达 永久 临时 目前 前 新 旧
  nation: 中国 中國 大陆 香港 台湾 台灣 澳门 美国 日本
  home: 家庭 居住 住宅 户籍 戶籍 常住
  work: 办公 辦公
  personal: 个人 個人
  mobile: 移动 移動 行動
  code: 代码 代碼 编码 編碼 码 碼 编号 編號
  id: 标识 标识符 識別碼 识别码 识别号
  number: 号 號 号码 號碼 字號
  data: 信息 資訊 资料 資料 数据 數據 特征
  name: 名 名称 名稱
  kind: 类型 類型 类别 類別 等级 程度 水平 种类 段 级别 級別
  status: 状态 狀態 状况 狀況 情况
  history: 记录 記錄 紀錄 历史 史 经历 經歷 背景 档案 列表 明细 清单
  result: 结果 結果
  note: 描述 备注 報告 报告
  belief: 倾向 傾向 立场
  photo: 照片 图像 图片 相片
  amount: 金额 金額
  period: 年度 每月
  meta: 主题 内容 长度 格式 版本
  count: 数量 數量 次数 数 數
  thing: >-
    产品 產品 商品 页 頁 页面 文件 檔案 项目 項目 价格 價格 颜色 库存 合同 活动 创建 更新 物流 书 電影 电影 游戏 课程
    任务 错误 生产 标题 標題 表 字段 菜单 部件 零件 物料 批次 优惠券 文章 视频 歌曲 模板 规格 单价
  system: 服务器 伺服器 数据库 系统 应用
  person: >-
    人 人员 人物 收件人 收货人 发件人 申请人 申請人 法人 法定代表人 负责人 作者 当事人 被告 被告人 原告 律师 受益人 本人
    联系人 聯絡人 法人代表 投保人 被保险人 被保險人 经办人 經辦人 借款人 担保人 擔保人 承租人 出租人 代理人 委托人 证人 證人
    嫌疑人 被害人 受害人 法官 教师 老师 股东 业主 寄件人 收款人 付款人 填表人 审核人 户主 负责人员 車主 车主
  customer: 客户 客戶 顾客 顧客
  employee: 员工 員工 职工 雇员
  patient: 患者 病人 病患
  student: 学生 學生
  user: 用户 用戶 使用者
  member: 会员 會員
  relative: 配偶 父亲 母亲 父母 子女 亲属 家属 监护人
  traveler: 乘客 旅客
  citizen: 居民 公民 國民
  contact: 联系 聯絡 聯繫 联络
  holder: 持有人
  account: 账户 帐户 帳戶 賬戶
  account number: 账号 帐号 帳號 賬號
  card: 卡 卡片
  card holder: 持卡人
  document: 文档
  policy: 保单 保單
  vehicle: 车辆 車輛 汽车 机动车
  device: 设备 設備 裝置 硬件 终端 安卓
  loan: 贷款 貸款 借款 借贷 房贷 欠款 债务
  event: 入职 离职 出院 开始 结束 结婚 結婚 离婚 退休 到职 到職 離職 参加工作
  birth: 出生
  death: 死亡
  visit: 住院 入院 门诊 就诊
  expiry: 有效期 到期
  issue: 签发
  login: 登录 登入
  payment: 支付 交易 付款 还款 转账 轉帳 汇款 缴费 繳費
  booking: 预订 訂位
  registration: 注册 登记
  job: 工作 在职 就业 就業
  education: 教育 入学 入學 毕业 畢業 培训 培訓 学习 學習 考试
  address: 地址
  place: 地 地点 地點 位置 场所 地理位置 地区 地區
  date: 日期 年月日 年月 年 月 日 年份
  time: 时间 時間
  health: 健康 医疗 醫療
  insurance: 保险 保險
  security: 安全
  tax: 税 稅 税务 稅務 纳税人 納稅人
  identity: 身份 身分
  credit: 信用
  financial: 金融 财务 財務 财产 证券 證券 基金 股票 理财 投资
  key: 钥
  token: 令牌
  access: 访问
  platform: 微信 微博 抖音 钉钉 即时通信 即时通讯 快手 小红书 臉書
  serial number: 序列号 序號
  case: 案件 案
  licence: 证明 證明 许可证
  driver: 司机 驾驶员 駕駛人
  claim: 理赔 理賠
  travel: 出行 旅行 旅遊 住宿
  legal: 司法 诉讼 訴訟
  body: 身体 身體
  sale: 订单 訂單 发票 發票 快递 店铺 仓库
  model: 品牌 型号

  NAME: 姓名 名字 人名 全名
  LAST_NAME: 姓氏
  LAST_NAME?: 姓
  PROVIDER: 医生 醫生 医师 醫師 主治医生
  TITLE: 称谓 稱謂 头衔
  USERNAME: 用户账号 登录账号 使用者帳號 账户名 帐户名 账号名 网名
  ALIAS: 昵称 暱稱 别名 曾用名 笔名 艺名 绰号 化名
  CONTACT: 联系方式 聯絡方式 通讯录 好友列表 联系人列表
  EMAIL_ADDRESS: 邮箱 郵箱 邮件 郵件 电邮 電郵 信箱
  PHONE_NUMBER: 电话 電話 手机 手機 座机 分机 区号
  FAX: 传真 傳真
  SOCIAL_HANDLE: 社交账号 社交媒体 社交媒体账号
  LOCATION: 地名 行踪轨迹
  ADDRESS: 省市区 省市 住址 住所 居住地 所在地
  STREET_ADDRESS: 街道 道路
  BUILDING_NUMBER: 门牌 門牌
  SECONDARY_ADDRESS: 房间号 楼层 单元号 室号 樓層
  DISTRICT: 区县 乡镇 街道办 社区 行政区划 行政區 村
  CITY: 城市 縣市
  CITY?: 市
  COUNTY?: 县 縣
  STATE: 省份
  STATE?: 省 州
  COUNTRY: 国家 國家
  POSTAL_CODE: 邮编 郵編 邮政编码 郵政編碼 郵遞區號
  BIRTH_PLACE: 籍贯 籍貫
  FACILITY: 景点 建筑 小区 大厦 大樓 楼栋
  GEO_COORDINATES: 经纬度 經緯度 经度 纬度 坐标 座標 定位
  ORGANIZATION: 组织 組織 机构 機構
  ORGANIZATION?: 单位 單位
  COMPANY: 公司 企业 企業 雇主 工作单位
  BANK: 银行 銀行 开户行 开户银行
  GOVERNMENT_AGENCY: 政府 机关
  COURT: 法院
  SCHOOL: 学校 學校 大学 大學 院校 毕业院校
  MEDICAL_FACILITY: 医院 醫院 诊所
  GOVERNMENT_ID: >-
    证件 證件 户口 户口本 户口簿 身份证件 身分證件 出生医学证明 出生证 警官证 残疾人证 残疾证 结婚证 离婚证 戶口名簿 戶籍謄本
    退伍证
  SSN: 社保 社会保障 社会保险 社会安全 社會安全
  PASSPORT: 护照 護照
  DRIVER_LICENSE: 驾驶证 驾照 駕照 驾驶执照 駕駛執照 驾驶证档案
  NATIONAL_ID: 身份证 身份證 身分證 身分證統一編號
  IMMIGRATION_ID: 签证 簽證 居留证 居留證 居住证 通行证 港澳通行证 台胞证 回乡证
  MILITARY_ID: 军官证 士兵证
  BUSINESS_ID: 统一社会信用代码 社会信用代码 营业执照 统一编号 統一編號 组织机构代码 工商注册号
  LICENSE_NUMBER: 执业证 资格证 律师证 职业资格证书
  FINANCIAL_PII: >-
    消费记录 房产信息 财产信息 消费 负债 信贷 流水记录 银行流水 資產 負債 財產 纳税记录 股权 虚拟财产
  FINANCIAL: 支付宝 公积金
  CREDIT_CARD: 借记卡 储蓄卡
  CARD_SECURITY_CODE: 安全码 安全碼 卡片验证码 卡验证码
  CRYPTO_WALLET: 钱包地址 錢包地址
  MONEY: 存款 资产 额度 額度 租金
  INCOME: 工资 薪资 薪資 薪水 收入 薪酬 年薪 月薪 年收入 月收入
  BALANCE: 余额 餘額
  CURRENCY: 货币 币种
  CREDIT_SCORE: 征信 信用评分
  TRANSACTION_ID: 流水号
  MEDICAL_RECORD_NUMBER: 病历号 病歷號 病歷號碼 病案号 病历编号
  HEALTH_INSURANCE_ID: 医保 健保
  HEALTH_CONDITION: >-
    疾病 诊断 診斷 症状 症狀 病情 病症 怀孕 生育 传染病 精神疾病 慢性病 艾滋病 主诉 诊治 病因 病种 病名 肿瘤 癌症 糖尿病
    高血压 乙肝 抑郁 孕产 吸烟 饮酒 伤情 心理健康 体征
  ALLERGY: 过敏 過敏
  DISABILITY: 残疾 殘疾 身心障礙
  MEDICATION: 药物 藥物 药品 藥品 用药 用藥 处方 處方
  MEDICAL_PROCEDURE: 手术 手術 治疗 治療 疫苗 诊疗 護理 护理 医嘱 麻醉 接种 接種 化疗 输血 康复
  CLINICAL_FINDING: >-
    检验 检查 体检 化验 血压 解剖部位 身体部位 肺活量 心率 血糖 体温 影像 檢查 檢驗 健檢 病理 视力 核酸
  BLOOD_TYPE: 血型
  MEDICAL_HISTORY: 病史 病历 病歷 既往史 既往病史 家族病史 住院志 出院小结 病程
  DATE_TIME: 时间戳
  BIRTH_DATE: 生日
  DEMOGRAPHIC: 兵役 星座
  AGE: 年龄 年齡
  GENDER: 性别 性別
  NATIONALITY: 国籍 國籍
  ETHNICITY: 民族 种族 種族 族裔
  RELIGION: 宗教 信仰
  POLITICAL_AFFILIATION: 政治 政治面貌 党派 政党 政黨
  SEXUAL_ORIENTATION: 性取向 性傾向 性倾向 性生活
  TRADE_UNION: 工会 工會
  MARITAL_STATUS: 婚姻 婚史 婚否
  FAMILY_RELATION: 家庭关系 亲属关系 家庭成员
  LANGUAGE: 母语
  LANGUAGE?: 语言 語言
  PHYSICAL_TRAIT: 身高 体重 體重 体貌特征
  JOB_TITLE: 职业 職業 职位 職位 职务 職務 职称 職稱 岗位 职级 工种
  EMPLOYEE_ID: 工号 工號 工作证 工牌
  DEPARTMENT: 部门 部門
  WORK_HISTORY: 简历 履历 履歷 工作年限 工龄 绩效 绩效考核 考核 考勤 奖惩 年資 任职
  NETWORK_IDENTIFIER: 浏览记录 上网记录 网页浏览记录 搜索记录 搜索历史 瀏覽紀錄 浏览历史
  URL: 网址 網址 网站 網站 链接
  DOMAIN: 域名 網域
  AUTHENTICATION: 凭证 憑證
  PASSWORD: 密码 密碼 口令
  API_KEY: 密钥 金鑰 秘钥
  PRIVATE_KEY: 私钥 私鑰 数字证书
  ONE_TIME_CODE: 验证码 驗證碼
  SECURITY_ANSWER: 密保 密保答案 密保问题 安全问题 口令保护答案 密码保护答案
  BIOMETRIC: 生物识别 生物識別 生物特征 生物特徵 耳廓 步态 步態 眼纹 静脉 笔迹
  FINGERPRINT: 指纹 指紋 掌纹
  FACE: 人脸 人臉 面部 人脸识别 面部识别
  IRIS: 虹膜 视网膜
  VOICEPRINT: 声纹 聲紋
  SIGNATURE: 签名 簽名
  GENETIC_DATA: 基因
  VEHICLE_PII: 行驶证
  LICENSE_PLATE: 车牌 車牌 牌照
  VIN: 车架号 车辆识别代号 车辆识别码 车辆识别号 发动机号 车辆识别代码
  CASE_NUMBER: 案号 案號
  CRIMINAL_RECORD: 犯罪 前科 违法 罪名 刑期 判刑 拘留 逮捕 处罚 案底 违章
  PROPERTY_RECORD: 房产证 不动产权证
  TRAVEL_PII: 住宿信息 出行记录
  TRAVEL_TICKET: 机票 车票
  ITINERARY: 航班 行程 座位号 车次 班機 舱位
  STUDENT_ID: 学号 學號 学生证 准考证 準考證 考生号 学籍 學籍
  DEGREE: 学历 學歷 学位 學位 专业 毕业证 毕业证书 畢業證書 文化程度 科系 主修
  ACADEMIC_RECORD: 成绩 成績 成绩单 成績單 绩点 学分
  LEGAL_PII: 判决 判決 裁定 失信
  PHI: 医疗费用 醫療費用
  certificate: 证书 證書
  opinion: 观点 觀點
