# What ISO 3166 lacks: its names and codes come from pycountry. An entry may give its ISO code, as holland=nl does.
codes: uk=gb eu=eu el=gr xk=xk uae=ae ksa=sa

names: >-
  usa=us america=us united_states_of_america=us britain=gb great_britain=gb england scotland wales northern_ireland
  holland=nl russia=ru turkey=tr czech_republic=cz south_korea=kr north_korea=kp vietnam laos syria iran brunei burma
  cape_verde ivory_coast swaziland macedonia macau kosovo vatican east_timor bosnia drc dr_congo emirates saudi trinidad
  antigua st_lucia st_kitts st_vincent europe european_union quebec ontario british_columbia alberta california texas
  new_york florida korea=kr

adjectives: >-
  afghan albanian algerian american=us andorran angolan anguillan antiguan argentine argentinian argentinean armenian
  aruban australian=au austrian=at azerbaijani azeri bahamian bahraini bangladeshi barbadian belarusian belgian=be
  belizean beninese bermudian bhutanese bolivian bosnian botswanan motswana brazilian=br british=gb bruneian bulgarian
  burkinabe burmese burundian cabo_verdean cape_verdean cambodian cameroonian canadian=ca caymanian central_african
  chadian chilean chinese=cn colombian comoran comorian congolese costa_rican croatian cuban curacaoan cypriot czech
  danish=dk djiboutian dominican dutch=nl ecuadorian ecuadorean egyptian emirati english equatorial_guinean
  equatoguinean eritrean estonian ethiopian european faroese fijian filipino philippine=ph finnish=fi french=fr gabonese
  gambian georgian german=de ghanaian gibraltarian greek=gr greenlandic grenadian guamanian guatemalan guinean
  bissau_guinean guyanese haitian honduran hong_konger hungarian icelandic indian=in indonesian iranian iraqi irish=ie
  israeli italian=it ivorian jamaican japanese=jp jordanian kazakh kazakhstani kenyan i_kiribati kittitian korean=kr
  south_korean=kr north_korean kosovar kuwaiti kyrgyz lao laotian latvian lebanese basotho mosotho liberian libyan
  liechtensteiner lithuanian luxembourgish luxembourger macanese macedonian north_macedonian malagasy malawian malaysian
  maldivian malian maltese manx marshallese mauritanian mauritian mexican=mx micronesian moldovan monegasque monacan
  mongolian montenegrin moroccan mozambican namibian nauruan nepali nepalese new_zealander nicaraguan nigerian=ng
  nigerien norwegian=no omani pakistani palauan palestinian panamanian papuan papua_new_guinean paraguayan peruvian
  polish=pl portuguese=pt puerto_rican qatari romanian russian rwandan saint_lucian salvadoran salvadorean sammarinese
  samoan sao_tomean saudi_arabian scottish senegalese serbian seychellois sierra_leonean singaporean=sg slovak slovakian
  slovene slovenian solomon_islander somali somalian south_african=za south_sudanese spanish=es sri_lankan sudanese
  surinamese swazi swedish=se swiss=ch syrian taiwanese tajik tanzanian thai=th timorese togolese tongan trinidadian
  tunisian turkish=tr turkmen tuvaluan ugandan ukrainian uruguayan uzbek ni_vanuatu vanuatuan venezuelan vietnamese
  vincentian welsh yemeni zambian zimbabwean
