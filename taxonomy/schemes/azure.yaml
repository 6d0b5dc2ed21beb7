scheme: azure
title: Azure AI Language
source: The enum PiiCategory in azure-ai-textanalytics 6.0.0b3.
complete: Yes, less the request-only values All and Default.

labels:
  ABARoutingNumber: ROUTING_NUMBER
  ARNationalIdentityNumber: NATIONAL_ID
  AUBankAccountNumber: BANK_ACCOUNT
  AUDriversLicenseNumber: DRIVER_LICENSE
  AUMedicalAccountNumber: HEALTH_INSURANCE_ID  # a Medicare number
  AUPassportNumber: PASSPORT
  AUTaxFileNumber: TAX_ID
  AUBusinessNumber: BUSINESS_ID
  AUCompanyNumber: BUSINESS_ID
  ATIdentityCard: NATIONAL_ID
  ATTaxIdentificationNumber: TAX_ID
  ATValueAddedTaxNumber: VAT_NUMBER
  AzureDocumentDBAuthKey: API_KEY
  AzureIAASDatabaseConnectionAndSQLString: CONNECTION_STRING
  AzureIoTConnectionString: CONNECTION_STRING
  AzurePublishSettingPassword: PASSWORD
  AzureRedisCacheString: CONNECTION_STRING
  AzureSAS: ACCESS_TOKEN
  AzureServiceBusString: CONNECTION_STRING
  AzureStorageAccountKey: API_KEY
  AzureStorageAccountGeneric: API_KEY
  BENationalNumber: NATIONAL_ID
  BENationalNumberV2: NATIONAL_ID
  BEValueAddedTaxNumber: VAT_NUMBER
  BRCPFNumber: TAX_ID
  BRLegalEntityNumber: BUSINESS_ID
  BRNationalIDRG: NATIONAL_ID
  BGUniformCivilNumber: NATIONAL_ID
  CABankAccountNumber: BANK_ACCOUNT
  CADriversLicenseNumber: DRIVER_LICENSE
  CAHealthServiceNumber: HEALTH_INSURANCE_ID
  CAPassportNumber: PASSPORT
  CAPersonalHealthIdentification: HEALTH_INSURANCE_ID
  CASocialInsuranceNumber: SSN
  CLIdentityCardNumber: NATIONAL_ID
  CNResidentIdentityCardNumber: NATIONAL_ID
  CreditCardNumber: CREDIT_CARD
  HRIdentityCardNumber: NATIONAL_ID
  HRNationalIDNumber: NATIONAL_ID
  HRPersonalIdentificationNumber: NATIONAL_ID
  HRPersonalIdentificationOIBNumberV2: NATIONAL_ID
  CYIdentityCard: NATIONAL_ID
  CYTaxIdentificationNumber: TAX_ID
  CZPersonalIdentityNumber: NATIONAL_ID
  CZPersonalIdentityV2: NATIONAL_ID
  DKPersonalIdentificationNumber: NATIONAL_ID
  DKPersonalIdentificationV2: NATIONAL_ID
  DrugEnforcementAgencyNumber: PROVIDER_ID
  EEPersonalIdentificationCode: NATIONAL_ID
  EUDebitCardNumber: CREDIT_CARD
  EUDriversLicenseNumber: DRIVER_LICENSE
  EUGPSCoordinates: GEO_COORDINATES
  EUNationalIdentificationNumber: NATIONAL_ID
  EUPassportNumber: PASSPORT
  EUSocialSecurityNumber: SSN
  EUTaxIdentificationNumber: TAX_ID
  FIEuropeanHealthNumber: HEALTH_INSURANCE_ID
  FINationalID: NATIONAL_ID
  FINationalIDV2: NATIONAL_ID
  FIPassportNumber: PASSPORT
  FRDriversLicenseNumber: DRIVER_LICENSE
  FRHealthInsuranceNumber: HEALTH_INSURANCE_ID
  FRNationalID: NATIONAL_ID
  FRPassportNumber: PASSPORT
  FRSocialSecurityNumber: SSN
  FRTaxIdentificationNumber: TAX_ID
  FRValueAddedTaxNumber: VAT_NUMBER
  DEDriversLicenseNumber: DRIVER_LICENSE
  DEPassportNumber: PASSPORT
  DEIdentityCardNumber: NATIONAL_ID
  DETaxIdentificationNumber: TAX_ID
  DEValueAddedNumber: VAT_NUMBER
  GRNationalIDCard: NATIONAL_ID
  GRNationalIDV2: NATIONAL_ID
  GRTaxIdentificationNumber: TAX_ID
  HKIdentityCardNumber: NATIONAL_ID
  HUValueAddedNumber: VAT_NUMBER
  HUPersonalIdentificationNumber: NATIONAL_ID
  HUTaxIdentificationNumber: TAX_ID
  INPermanentAccount: TAX_ID  # a tax number, not a bank account
  INUniqueIdentificationNumber: NATIONAL_ID
  IDIdentityCardNumber: NATIONAL_ID
  InternationalBankingAccountNumber: IBAN
  IEPersonalPublicServiceNumber: SSN
  IEPersonalPublicServiceNumberV2: SSN
  ILBankAccountNumber: BANK_ACCOUNT
  ILNationalID: NATIONAL_ID
  ITDriversLicenseNumber: DRIVER_LICENSE
  ITFiscalCode: TAX_ID
  ITValueAddedTaxNumber: VAT_NUMBER
  JPBankAccountNumber: BANK_ACCOUNT
  JPDriversLicenseNumber: DRIVER_LICENSE
  JPPassportNumber: PASSPORT
  JPResidentRegistrationNumber: NATIONAL_ID
  JPSocialInsuranceNumber: SSN
  JPMyNumberCorporate: BUSINESS_ID
  JPMyNumberPersonal: NATIONAL_ID
  JPResidenceCardNumber: IMMIGRATION_ID
  LVPersonalCode: NATIONAL_ID
  LTPersonalCode: NATIONAL_ID
  LUNationalIdentificationNumberNatural: NATIONAL_ID
  LUNationalIdentificationNumberNonNatural: BUSINESS_ID
  MYIdentityCardNumber: NATIONAL_ID
  MTIdentityCardNumber: NATIONAL_ID
  MTTaxIDNumber: TAX_ID
  NLCitizensServiceNumber: NATIONAL_ID
  NLCitizensServiceNumberV2: NATIONAL_ID
  NLTaxIdentificationNumber: TAX_ID
  NLValueAddedTaxNumber: VAT_NUMBER
  NZBankAccountNumber: BANK_ACCOUNT
  NZDriversLicenseNumber: DRIVER_LICENSE
  NZInlandRevenueNumber: TAX_ID
  NZMinistryOfHealthNumber: HEALTH_INSURANCE_ID
  NZSocialWelfareNumber: SSN
  NOIdentityNumber: NATIONAL_ID
  PHUnifiedMultiPurposeIDNumber: NATIONAL_ID
  PLIdentityCard: NATIONAL_ID
  PLNationalID: NATIONAL_ID
  PLNationalIDV2: NATIONAL_ID
  PLPassportNumber: PASSPORT
  PLTaxIdentificationNumber: TAX_ID
  PLREGONNumber: BUSINESS_ID
  PTCitizenCardNumber: NATIONAL_ID
  PTCitizenCardNumberV2: NATIONAL_ID
  PTTaxIdentificationNumber: TAX_ID
  ROPersonalNumericalCode: NATIONAL_ID
  RUPassportNumberDomestic: PASSPORT
  RUPassportNumberInternational: PASSPORT
  SANationalID: NATIONAL_ID
  SGNationalRegistrationIdentityCardNumber: NATIONAL_ID
  SKPersonalNumber: NATIONAL_ID
  SITaxIdentificationNumber: TAX_ID
  SIUniqueMasterCitizenNumber: NATIONAL_ID
  ZAIdentificationNumber: NATIONAL_ID
  KRResidentRegistrationNumber: NATIONAL_ID
  ESDNI: NATIONAL_ID
  ESSocialSecurityNumber: SSN
  ESTaxIdentificationNumber: TAX_ID
  SQLServerConnectionString: CONNECTION_STRING
  SENationalID: NATIONAL_ID
  SENationalIDV2: NATIONAL_ID
  SEPassportNumber: PASSPORT
  SETaxIdentificationNumber: TAX_ID
  SWIFTCode: SWIFT_CODE
  CHSocialSecurityNumber: SSN
  TWNationalID: NATIONAL_ID
  TWPassportNumber: PASSPORT
  TWResidentCertificate: IMMIGRATION_ID
  THPopulationIdentificationCode: NATIONAL_ID
  TRNationalIdentificationNumber: NATIONAL_ID
  UKDriversLicenseNumber: DRIVER_LICENSE
  UKElectoralRollNumber: VOTER_ID
  UKNationalHealthNumber: HEALTH_INSURANCE_ID
  UKNationalInsuranceNumber: SSN
  UKUniqueTaxpayerNumber: TAX_ID
  USUKPassportNumber: PASSPORT
  USBankAccountNumber: BANK_ACCOUNT
  USDriversLicenseNumber: DRIVER_LICENSE
  USIndividualTaxpayerIdentification: TAX_ID
  USSocialSecurityNumber: SSN
  UAPassportNumberDomestic: PASSPORT
  UAPassportNumberInternational: PASSPORT
  Organization: ORGANIZATION
  Email: EMAIL_ADDRESS
  URL: URL
  Age: AGE
  PhoneNumber: PHONE_NUMBER
  IPAddress: IP_ADDRESS
  Date: DATE
  Person: PERSON
  Address: ADDRESS
  DateOfBirth: BIRTH_DATE
  BankAccountNumber: BANK_ACCOUNT
  PassportNumber: PASSPORT
  DriversLicenseNumber: DRIVER_LICENSE
  Neighborhood: DISTRICT
  SortCode: ROUTING_NUMBER
  PIN: PIN
  VIN: VIN
  VehicleIdentificationNumber: VIN
  LicensePlate: LICENSE_PLATE
  KRPassportNumber: PASSPORT
  KRDriversLicenseNumber: DRIVER_LICENSE
  KRSocialSecurityNumber: SSN
  GovernmentIssuedId: GOVERNMENT_ID
  Password: PASSWORD
  NationalId: NATIONAL_ID
  ZipCode: POSTAL_CODE
  CVV: CARD_SECURITY_CODE
  ExpirationDate: DATE
  CASocialIdentificationNumber: SSN
  USMedicareBeneficiaryId: HEALTH_INSURANCE_ID
  Location: LOCATION
  City: CITY
  State: STATE
  Airport: FACILITY
  GPE: GPE

narrower:
  AzureDocumentDBAuthKey: []
  AzureIAASDatabaseConnectionAndSQLString: []
  AzureIoTConnectionString: []
  AzurePublishSettingPassword: []
  AzureRedisCacheString: []
  AzureSAS: []
  AzureServiceBusString: []
  AzureStorageAccountKey: []
  AzureStorageAccountGeneric: []
  SQLServerConnectionString: []
  DrugEnforcementAgencyNumber: []
  USIndividualTaxpayerIdentification: []
  USMedicareBeneficiaryId: []
  USUKPassportNumber: []
  ExpirationDate: []
  Airport: []

countries:
  AR: [ARNationalIdentityNumber]
  AT: [ATIdentityCard, ATTaxIdentificationNumber, ATValueAddedTaxNumber]
  AU: [AUBankAccountNumber, AUDriversLicenseNumber, AUMedicalAccountNumber, AUPassportNumber, AUTaxFileNumber,
    AUBusinessNumber, AUCompanyNumber]
  BE: [BENationalNumber, BENationalNumberV2, BEValueAddedTaxNumber]
  BG: [BGUniformCivilNumber]
  BR: [BRCPFNumber, BRLegalEntityNumber, BRNationalIDRG]
  CA: [CABankAccountNumber, CADriversLicenseNumber, CAHealthServiceNumber, CAPassportNumber,
    CAPersonalHealthIdentification, CASocialInsuranceNumber, CASocialIdentificationNumber]
  CH: [CHSocialSecurityNumber]
  CL: [CLIdentityCardNumber]
  CN: [CNResidentIdentityCardNumber]
  CY: [CYIdentityCard, CYTaxIdentificationNumber]
  CZ: [CZPersonalIdentityNumber, CZPersonalIdentityV2]
  DE: [DEDriversLicenseNumber, DEPassportNumber, DEIdentityCardNumber, DETaxIdentificationNumber, DEValueAddedNumber]
  DK: [DKPersonalIdentificationNumber, DKPersonalIdentificationV2]
  EE: [EEPersonalIdentificationCode]
  ES: [ESDNI, ESSocialSecurityNumber, ESTaxIdentificationNumber]
  EU: [EUDebitCardNumber, EUDriversLicenseNumber, EUGPSCoordinates, EUNationalIdentificationNumber, EUPassportNumber,
    EUSocialSecurityNumber, EUTaxIdentificationNumber]
  FI: [FIEuropeanHealthNumber, FINationalID, FINationalIDV2, FIPassportNumber]
  FR: [FRDriversLicenseNumber, FRHealthInsuranceNumber, FRNationalID, FRPassportNumber, FRSocialSecurityNumber,
    FRTaxIdentificationNumber, FRValueAddedTaxNumber]
  GB: [UKDriversLicenseNumber, UKElectoralRollNumber, UKNationalHealthNumber, UKNationalInsuranceNumber,
    UKUniqueTaxpayerNumber, SortCode]
  GR: [GRNationalIDCard, GRNationalIDV2, GRTaxIdentificationNumber]
  HK: [HKIdentityCardNumber]
  HR: [HRIdentityCardNumber, HRNationalIDNumber, HRPersonalIdentificationNumber, HRPersonalIdentificationOIBNumberV2]
  HU: [HUValueAddedNumber, HUPersonalIdentificationNumber, HUTaxIdentificationNumber]
  ID: [IDIdentityCardNumber]
  IE: [IEPersonalPublicServiceNumber, IEPersonalPublicServiceNumberV2]
  IL: [ILBankAccountNumber, ILNationalID]
  IN: [INPermanentAccount, INUniqueIdentificationNumber]
  IT: [ITDriversLicenseNumber, ITFiscalCode, ITValueAddedTaxNumber]
  JP: [JPBankAccountNumber, JPDriversLicenseNumber, JPPassportNumber, JPResidentRegistrationNumber,
    JPSocialInsuranceNumber, JPMyNumberCorporate, JPMyNumberPersonal, JPResidenceCardNumber]
  KR: [KRResidentRegistrationNumber, KRPassportNumber, KRDriversLicenseNumber, KRSocialSecurityNumber]
  LT: [LTPersonalCode]
  LU: [LUNationalIdentificationNumberNatural, LUNationalIdentificationNumberNonNatural]
  LV: [LVPersonalCode]
  MT: [MTIdentityCardNumber, MTTaxIDNumber]
  MY: [MYIdentityCardNumber]
  NL: [NLCitizensServiceNumber, NLCitizensServiceNumberV2, NLTaxIdentificationNumber, NLValueAddedTaxNumber]
  NO: [NOIdentityNumber]
  NZ: [NZBankAccountNumber, NZDriversLicenseNumber, NZInlandRevenueNumber, NZMinistryOfHealthNumber,
    NZSocialWelfareNumber]
  PH: [PHUnifiedMultiPurposeIDNumber]
  PL: [PLIdentityCard, PLNationalID, PLNationalIDV2, PLPassportNumber, PLTaxIdentificationNumber, PLREGONNumber]
  PT: [PTCitizenCardNumber, PTCitizenCardNumberV2, PTTaxIdentificationNumber]
  RO: [ROPersonalNumericalCode]
  RU: [RUPassportNumberDomestic, RUPassportNumberInternational]
  SA: [SANationalID]
  SE: [SENationalID, SENationalIDV2, SEPassportNumber, SETaxIdentificationNumber]
  SG: [SGNationalRegistrationIdentityCardNumber]
  SI: [SITaxIdentificationNumber, SIUniqueMasterCitizenNumber]
  SK: [SKPersonalNumber]
  TH: [THPopulationIdentificationCode]
  TR: [TRNationalIdentificationNumber]
  TW: [TWNationalID, TWPassportNumber, TWResidentCertificate]
  UA: [UAPassportNumberDomestic, UAPassportNumberInternational]
  US: [ABARoutingNumber, USUKPassportNumber, USBankAccountNumber, USDriversLicenseNumber,
    USIndividualTaxpayerIdentification, USSocialSecurityNumber, USMedicareBeneficiaryId]
  ZA: [ZAIdentificationNumber]
