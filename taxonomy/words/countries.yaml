# What ISO 3166 lacks: its names and codes come from pycountry. An entry may give its ISO code, as holland=nl does.
codes: uk=gb eu=eu el=gr xk=xk uae=ae ksa=sa

names: >-
  usa=us america=us united_states_of_america=us britain=gb great_britain=gb england scotland wales northern_ireland
  holland=nl russia=ru turkey=tr czech_republic=cz south_korea=kr north_korea=kp vietnam laos syria iran brunei burma
  cape_verde ivory_coast swaziland macedonia macau kosovo vatican east_timor bosnia drc dr_congo emirates saudi trinidad
  antigua st_lucia st_kitts st_vincent europe european_union quebec ontario british_columbia alberta california texas
  new_york florida korea=kr

adjectives: >-
  afghan albanian algerian=dz american=us andorran angolan anguillan antiguan argentine=ar argentinian=ar argentinean=ar
  armenian aruban australian=au austrian=at azerbaijani=az azeri bahamian=bs bahraini bangladeshi=bd barbadian=bb
  belarusian belgian=be belizean beninese bermudian bhutanese bolivian=bo bosnian botswanan motswana brazilian=br
  british=gb bruneian bulgarian burkinabe burmese=mm burundian cabo_verdean cape_verdean cambodian cameroonian
  canadian=ca caymanian central_african chadian chilean=cl chinese=cn colombian=co comoran comorian congolese
  costa_rican=cr croatian cuban curacaoan cypriot czech=cz danish=dk djiboutian dominican dutch=nl ecuadorian ecuadorean
  egyptian=eg emirati=ae english equatorial_guinean equatoguinean eritrean estonian=ee ethiopian=et european faroese
  fijian filipino philippine=ph finnish=fi french=fr gabonese gambian georgian german=de ghanaian gibraltarian greek=gr
  greenlandic grenadian guamanian guatemalan=gt guinean bissau_guinean guyanese haitian honduran=hn hong_konger
  hungarian icelandic indian=in indonesian=id iranian iraqi irish=ie israeli italian=it ivorian jamaican=jm japanese=jp
  jordanian kazakh=kz kazakhstani kenyan i_kiribati kittitian korean=kr south_korean=kr north_korean kosovar kuwaiti
  kyrgyz lao laotian latvian lebanese basotho mosotho liberian libyan liechtensteiner lithuanian luxembourgish
  luxembourger macanese macedonian north_macedonian malagasy malawian malaysian=my maldivian malian maltese manx
  marshallese mauritanian mauritian=mu mexican=mx micronesian moldovan monegasque monacan mongolian montenegrin
  moroccan=ma mozambican=mz namibian nauruan nepali=np nepalese new_zealander nicaraguan nigerian=ng nigerien
  norwegian=no omani pakistani=pk palauan palestinian panamanian=pa papuan papua_new_guinean paraguayan peruvian=pe
  polish=pl portuguese=pt puerto_rican qatari romanian=ro russian rwandan saint_lucian salvadoran=sv salvadorean
  sammarinese samoan sao_tomean saudi_arabian scottish senegalese serbian seychellois sierra_leonean singaporean=sg
  slovak=sk slovakian slovene slovenian solomon_islander somali somalian south_african=za south_sudanese spanish=es
  sri_lankan=lk sudanese surinamese swazi swedish=se swiss=ch syrian taiwanese tajik tanzanian=tz thai=th timorese
  togolese tongan trinidadian tunisian=tn turkish=tr turkmen tuvaluan ugandan=ug ukrainian uruguayan=uy uzbek ni_vanuatu
  vanuatuan venezuelan=ve vietnamese vincentian welsh yemeni zambian=zm zimbabwean

# Abbreviations that mean different things in different countries, each with the countries of each meaning. With one of
# those countries an abbreviation is that entity. With none it stays unresolved, and its meanings are suggested in this
# order. One that is also an alias keeps the alias's meaning where no country is named.
abbreviations:
  bin: {CREDIT_CARD: "", BUSINESS_ID: kz}
  brn: {BUSINESS_ID: kr hk my mu lk, GOVERNMENT_ID: bd}
  cdi: {NATIONAL_ID: cl uy ve, TAX_ID: ar}
  cie: {NATIONAL_ID: it, IMMIGRATION_ID: br}
  cif: {BUSINESS_ID: es, TAX_ID: ro, CUSTOMER_ID: in}
  cin: {NATIONAL_ID: ma tn br ht mg, BUSINESS_ID: in}
  cip: {HEALTH_INSURANCE_ID: es, NATIONAL_ID: pa}
  cpf: {TAX_ID: br, SSN: sg, NATIONAL_ID: cr}
  crn: {BUSINESS_ID: gb ie sa, GOVERNMENT_ID: au, NATIONAL_ID: ph}
  cui: {TAX_ID: ro, NATIONAL_ID: gt pe}
  eid: {NATIONAL_ID: ae be de ee, EMPLOYEE_ID: us, SIM_ID: ""}
  fin: {IMMIGRATION_ID: sg, NATIONAL_ID: az et, VIN: de}
  frn: {IMMIGRATION_ID: kr, BUSINESS_ID: gb}
  iin: {NATIONAL_ID: kz, CREDIT_CARD: us}
  ine: {VOTER_ID: mx, STUDENT_ID: fr}
  nib: {BANK_ACCOUNT: pt mz, BUSINESS_ID: id, SSN: bs}
  nic: {NATIONAL_ID: lk pk mu pt, SSN: gb lc, BUSINESS_ID: fr}
  nin: {NATIONAL_ID: ng ug dz tz sl sc, SSN: gb}
  nip: {TAX_ID: pl, EMPLOYEE_ID: id, PIN: ca mx}
  nis: {SSN: br jm bb tt gy, STUDENT_ID: id, BUSINESS_ID: dz}
  nit: {TAX_ID: co bo gt sv, SSN: br}
  nrc: {NATIONAL_ID: zm mm, VAT_NUMBER: sv}
  pan: {CREDIT_CARD: us, TAX_ID: in np}
  pnr: {BOOKING_REFERENCE: "", NATIONAL_ID: se}
  ppn: {PASSPORT: us, VAT_NUMBER: id}
  rc: {BUSINESS_ID: ng ma dz, NATIONAL_ID: cz sk, LICENSE_PLATE: in}
  rne: {IMMIGRATION_ID: br, BUSINESS_ID: fr tn}
  rtn: {ROUTING_NUMBER: us, TAX_ID: hn}
  tan: {TAX_ID: in mu, ONE_TIME_CODE: de at}
  trn: {TAX_ID: jm ae eg, LICENSE_NUMBER: gb}
  uan: {SSN: in, IMMIGRATION_ID: gb}
  utr: {TAX_ID: gb, TRANSACTION_ID: in}
  vrn: {LICENSE_PLATE: gb sg, VAT_NUMBER: tz}
