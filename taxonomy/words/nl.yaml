# Dutch.
compounds: true
endings: en n e ers=er ings=ing heids=heid teits=teit eels=eel ons=on angs=ang ijks=ijk

words:
  filler: de het en of volledig volledige huidig factuur_adres aflever bezorg nood
  slot: gebruik
  of: van
  home: woon thuis huis privé verblijf
  work: werk zakelijk kantoor
  personal: persoonlijk
  national: nationaal nationale
  mobile: mobiel
  code: kenmerk
  id: identificatie
  number: nummer
  data: gegevens informatie
  name: naam namen
  kind: soort categorie groep niveau lidmaatschap
  history: geschiedenis voorgeschiedenis
  note: omschrijving opmerking
  belief: overtuiging voorkeur opvatting
  origin: afkomst herkomst
  photo: foto
  amount: bedrag
  period: jaar maand bruto netto
  meta: onderwerp
  count: aantal
  thing: product artikel bestel pagina bestand prijs voorraad kleur
  person: >-
    persoon afzender ontvanger aanvrager huurder sollicitant contactpersoon gemachtigde voogd erfgenaam verdachte
    getuige slachtoffer eiser gedaagde advocaat rechter verhuurder koper verkoper begunstigde verzekerde ondertekenaar
  customer: klant cliënt
  employee: medewerker werknemer personeel
  student: leerling
  user: gebruiker
  member: lid
  relative: moeder vader ouder echtgenoot
  holder: houder eigenaar
  account: rekening
  card: kaart pas
  policy: polis
  vehicle: voertuig
  device: apparaat
  event: indiensttreding afspraak
  birth: geboorte geb
  death: overlijden
  expiry: verval
  login: inlog
  payment: betaling betaal transactie
  booking: boeking reservering
  education: opleiding onderwijs
  address: adres
  place: locatie plaats
  postal: post
  date: datum
  time: tijd tijdstip
  title: titel
  health: gezondheid medisch zorg
  insurance: verzekering
  tax: belasting fiscaal
  identity: identiteit
  credit: krediet
  key: sleutel
  access: toegang
  serial: serie
  case: zaak
  loan: lening hypotheek schuld
  financial: financieel financiële
  travel: reis
  job: arbeid
  licence: vergunning
  sale: factuur bestelling
  model: merk

  FIRST_NAME: voornaam voornamen roepnaam
  MIDDLE_NAME: tussenvoegsel
  LAST_NAME: achternaam familienaam
  MAIDEN_NAME: meisjesnaam
  INITIALS: voorletters initialen voorletter
  PROVIDER: huisarts zorgverlener behandelaar
  TITLE: aanhef
  ALIAS: bijnaam
  PHONE_NUMBER: telefoon gsm
  STREET_ADDRESS: straat straat_en_huisnummer
  BUILDING_NUMBER: huisnummer huisnr
  SECONDARY_ADDRESS: toevoeging huisnummer_toevoeging
  PO_BOX: postbus
  DISTRICT: wijk
  CITY: stad woonplaats gemeente
  STATE: provincie
  COUNTRY: land
  GEO_COORDINATES: coördinaten breedtegraad lengtegraad
  ORGANIZATION: organisatie instelling
  COMPANY: bedrijf bedrijfs werkgever onderneming
  COURT: rechtbank
  MEDICAL_FACILITY: ziekenhuis zorginstelling
  PASSPORT: paspoort
  DRIVER_LICENSE: rijbewijs
  VAT_NUMBER: btw
  NATIONAL_ID: burgerservicenummer sofinummer rijksregisternummer identiteitsbewijs
  IMMIGRATION_ID: verblijfsvergunning v_nummer
  INCOME: salaris inkomen loon uitkering loonstrook pensioen
  BALANCE: saldo
  HEALTH_INSURANCE_ID: zorgverzekeraar
  PROVIDER_ID: agb_code big_nummer
  HEALTH_CONDITION: >-
    diagnose ziekte aandoening ziekteverzuim zwangerschap klachten letsel verslaving arbeidsongeschiktheid symptoom
  ALLERGY: allergie
  MEDICATION: medicatie medicijn geneesmiddel
  MEDICAL_PROCEDURE: behandeling vaccinatie operatie therapie
  BLOOD_TYPE: bloedgroep
  BIRTH_DATE: verjaardag geboortejaar
  AGE: leeftijd
  GENDER: geslacht
  NATIONALITY: nationaliteit
  ETHNICITY: etniciteit etnisch ras
  RELIGION: religie geloof godsdienst levensovertuiging geloofsovertuiging
  POLITICAL_AFFILIATION: politiek
  SEXUAL_ORIENTATION: geaardheid seksuele_geaardheid seksuele_voorkeur seksuele_gerichtheid seksuele_oriëntatie
  TRADE_UNION: vakbond
  MARITAL_STATUS: burgerlijke_staat
  LANGUAGE: moedertaal taal
  JOB_TITLE: beroep functie
  DEPARTMENT: afdeling
  PASSWORD: wachtwoord
  BIOMETRIC: biometrisch
  FINGERPRINT: vingerafdruk
  FACE: pasfoto
  SIGNATURE: handtekening
  LICENSE_PLATE: nummerplaat kenteken
  CRIMINAL_RECORD: strafblad strafrechtelijk veroordeling strafbaar_feit delict vog
  ITINERARY: vlucht
  DISABILITY: beperking
  CLINICAL_FINDING: bloeddruk labuitslag
  MONEY: vermogen
  CREDIT_SCORE: bkr kredietwaardigheid
  EMPLOYMENT_STATUS: dienstverband
  WORK_HISTORY: werkervaring arbeidsverleden functioneringsgesprek arbeidsovereenkomst
  CASE_NUMBER: parketnummer
  PROPERTY_RECORD: kadaster kadastraal kadastrale
  ACADEMIC_RECORD: cijferlijst studieresultaten
  FAMILY_RELATION: gezinssamenstelling
  GENETIC_DATA: genetisch
  VIN: chassisnummer
  SECURITY_ANSWER: beveiligingsvraag
  ONE_TIME_CODE: verificatiecode
  NETWORK_IDENTIFIER: surfgedrag browsegeschiedenis
  STUDENT_ID: onderwijsnummer
