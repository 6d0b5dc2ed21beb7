# What ISO 3166 lacks: its names and codes come from pycountry.
codes: uk eu el xk uae ksa

names: >-
  usa america united_states_of_america britain great_britain england scotland wales northern_ireland holland russia
  turkey czech_republic south_korea north_korea vietnam laos syria iran brunei burma cape_verde ivory_coast swaziland
  macedonia macau kosovo vatican east_timor bosnia drc dr_congo emirates saudi trinidad antigua st_lucia st_kitts
  st_vincent europe european_union quebec ontario british_columbia alberta california texas new_york florida

adjectives: >-
  afghan albanian algerian american andorran angolan anguillan antiguan argentine argentinian argentinean armenian
  aruban australian austrian azerbaijani azeri bahamian bahraini bangladeshi barbadian belarusian belgian belizean
  beninese bermudian bhutanese bolivian bosnian botswanan motswana brazilian british bruneian bulgarian burkinabe
  burmese burundian cabo_verdean cape_verdean cambodian cameroonian canadian caymanian central_african chadian chilean
  chinese colombian comoran comorian congolese costa_rican croatian cuban curacaoan cypriot czech danish djiboutian
  dominican dutch ecuadorian ecuadorean egyptian emirati english equatorial_guinean equatoguinean eritrean estonian
  ethiopian european faroese fijian filipino philippine finnish french gabonese gambian georgian german ghanaian
  gibraltarian greek greenlandic grenadian guamanian guatemalan guinean bissau_guinean guyanese haitian honduran
  hong_konger hungarian icelandic indian indonesian iranian iraqi irish israeli italian ivorian jamaican japanese
  jordanian kazakh kazakhstani kenyan i_kiribati kittitian korean south_korean north_korean kosovar kuwaiti kyrgyz lao
  laotian latvian lebanese basotho mosotho liberian libyan liechtensteiner lithuanian luxembourgish luxembourger
  macanese macedonian north_macedonian malagasy malawian malaysian maldivian malian maltese manx marshallese mauritanian
  mauritian mexican micronesian moldovan monegasque monacan mongolian montenegrin moroccan mozambican namibian nauruan
  nepali nepalese new_zealander nicaraguan nigerian nigerien norwegian omani pakistani palauan palestinian panamanian
  papuan papua_new_guinean paraguayan peruvian polish portuguese puerto_rican qatari romanian russian rwandan
  saint_lucian salvadoran salvadorean sammarinese samoan sao_tomean saudi_arabian scottish senegalese serbian
  seychellois sierra_leonean singaporean slovak slovakian slovene slovenian solomon_islander somali somalian
  south_african south_sudanese spanish sri_lankan sudanese surinamese swazi swedish swiss syrian taiwanese tajik
  tanzanian thai timorese togolese tongan trinidadian tunisian turkish turkmen tuvaluan ugandan ukrainian uruguayan
  uzbek ni_vanuatu vanuatuan venezuelan vietnamese vincentian welsh yemeni zambian zimbabwean
