# What `presidio-map perturb` needs to know. An entity stands for all that is below it, but for those under `except`.
names:
  entities: [PERSON]
  except: [TITLE, USERNAME, INITIALS]
first_names: {entities: [FIRST_NAME, MIDDLE_NAME]}
last_names: {entities: [LAST_NAME]}
numbers:
  entities: [PHONE_NUMBER, FAX, CREDIT_CARD, BANK_ACCOUNT]
  except: [CARD_SECURITY_CODE, CARD_EXPIRY, CARD_ISSUER, SWIFT_CODE]

# Words within a name that stay as they are, in any letter case. A title also tells the new name's gender.
titles:
  female: [mrs, ms, miss, madam, dame, lady, mme, mlle, madame, frau, sra, srta, señora, doña, dña, dra, signora, pani]
  male: [mr, sir, lord, monsieur, herr, sr, señor, don, signor]
  any: [mx, dr, doctor, prof, professor, judge, justice, rev, hon, capt, sgt, jr, ii, iii, iv, qc, kc, phd, md, esq]
# These stay only in lower case, since Van and Al are also names.
particles: [al, and, bin, da, de, del, della, den, der, di, dos, du, el, la, las, le, los, of, ten, ter, the, van, von]

# The locales whose lists tell a first name from a surname, where nothing else in the document does.
known_names: [en_US, es_ES]

# By the script of the gold's names, the locales of Faker that are tried by default.
locales:
  Latin: [en_US, es_ES, pl_PL, tr_TR, en_IN, vi_VN, yo_NG, zh_CN]
  Cyrillic: [ru_RU, uk_UA, bg_BG, mk_MK]
  Arabic: [ar_SA, ar_DZ, ar_PS, fa_IR]
  Devanagari: [hi_IN, mr_IN, ne_NP]
  Han: [zh_CN, zh_TW, ja_JP]
  Greek: [el_GR]
  Hebrew: [he_IL]
  Hangul: [ko_KR]
  Thai: [th_TH]
