# German.
compounds: true
respell: ä=ae ö=oe ü=ue
endings: s n e en er es in innen

words:
  filler: >-
    die das dem den und oder für zur zum im am voll vollständig aktuell haupt amtlich elektronisch zeile rechnungs
    liefer versand notfall sonstige zweit erst neu alt bisherig früher ehemalig gesetzlich ständig abweichend zustell
    dauerhaft derzeitig letzte weitere neben bekannt monatlich jährlich gewöhnlich behandelnd
  slot: wert feld
  of: des der von vom
  home: wohn heim heimat privat haus
  work: dienst dienstlich büro
  personal: persönlich personenbezogen
  national: bundes staatlich
  business: geschäft geschäftlich handel gewerbe
  mobile: mobil
  code: kennung kennziffer kennzahl kode
  id: identifikation identifizierung
  number: nummer zahl
  data: daten angabe information merkmal
  name: bezeichnung
  kind: art typ kategorie klasse gruppe grad zugehörigkeit mitgliedschaft stufe
  status: stand zustand
  history: historie verlauf geschichte
  result: ergebnis
  note: beschreibung bemerkung notiz bericht brief schreiben
  belief: überzeugung einstellung ansicht gesinnung anschauung bekenntnis
  origin: herkunft ursache
  photo: foto bild lichtbild
  amount: betrag summe höhe
  period: jahres monats brutto netto
  meta: länge betreff inhalt einwilligung
  count: anzahl menge
  thing: >-
    produkt artikel auftrag seite datei projekt preis lager farbe waren veranstaltung vertrag ordner tabelle fehler
    erstellung änderung chargen beleg material teile modul bestand kosten rabatt gutschein kampagne buch film speicher
    maschine anlage raum produktion herstellung aufgabe vorgang nachricht lieferschein drucker rechnungsposition
    bestellposition
  person: >-
    absender empfänger antragsteller bewerber mieter vermieter käufer verkäufer zeuge kläger beklagte richter anwalt
    rechtsanwalt autor teilnehmer vorgesetzte sachbearbeiter geschäftsführer ansprechpartner versicherungsnehmer
    erziehungsberechtigte betreuer bevollmächtigte betroffene versicherte ersteller bearbeiter leiter lehrer zahler
    begünstigte kontaktperson notar angeklagte erblasser erbe vormund bürge schuldner gläubiger beschuldigte geschädigte
    opfer gutachter unterzeichner auftraggeber vertreter dolmetscher besucher bewohner zahlungsempfänger
  customer: kunde mandant gast
  employee: mitarbeiter arbeitnehmer angestellte
  employee number: personalnummer personalnr
  patient: patient
  student: student schüler studierende
  user: benutzer nutzer anwender
  member: mitglied
  relative: mutter vater eltern ehepartner ehegatte kinder angehörige kindes
  driver: fahrer
  traveler: passagier reisende
  citizen: bürger
  contact: kontakt
  holder: inhaber halter eigentümer besitzer nehmer
  org: verein verband einrichtung lieferant hersteller
  account: konto konten
  card: karte
  document: dokument
  licence: lizenz urkunde nachweis erlaubnis
  policy: police
  vehicle: fahrzeug kfz kraftfahrzeug pkw
  device: gerät
  loan: darlehen
  event: eintritt austritt entlassung termin beginn ende heirat hochzeit kündigung unfall einzug auszug abreise anreise
  birth: geburt geboren geb
  birth place: geburtsort
  death: tod sterbe
  visit: aufnahme
  expiry: ablauf gültigkeit gültig_bis verfall
  issue: ausstellung
  login: anmelde anmeldung
  payment: zahlung überweisung transaktion
  booking: buchung reservierung
  travel: reise
  registration: zulassung registrierung
  claim: schaden
  job: arbeit beschäftigung stelle
  education: bildung ausbildung studium studien
  address: adresse
  place: standort aufenthaltsort aufenthalt
  postal: post
  date: datum jahr monat
  time: zeit
  title: titel
  role: rolle funktion
  family: familie
  health: gesundheit medizinisch kranken
  insurance: versicherung
  social: sozial
  security: sicherheit
  tax: steuer steuerlich
  identity: identität
  credit: kredit
  financial: finanz finanziell
  key: schlüssel
  access: zugang zugriff
  serial: serien
  plate: kennzeichen
  model: modell marke
  case: fall verfahren
  file: akte
  legal: rechts gerichtlich
  sale: rechnung bestell bestellung sendung

  FIRST_NAME: vorname rufname
  MIDDLE_NAME: zweitname zweiter_vorname
  LAST_NAME: nachname zuname
  MAIDEN_NAME: mädchenname
  INITIALS: initialen
  PROVIDER: arzt ärztin hausarzt therapeut behandler
  TITLE: anrede namenszusatz akademischer_titel akademischer_grad
  ALIAS: spitzname künstlername
  CONTACT: erreichbarkeit
  PHONE_NUMBER: telefon rufnummer handy festnetz mobilfunk durchwahl vorwahl
  ADDRESS: wohnsitz anschrift meldeadresse postadresse
  STREET_ADDRESS: straße strasse_und_hausnummer
  STREET_ADDRESS?: str
  BUILDING_NUMBER: hausnummer hausnr hnr
  SECONDARY_ADDRESS: adresszusatz wohnung etage stockwerk
  PO_BOX: postfach
  DISTRICT: stadtteil ortsteil bezirk
  CITY: stadt ort wohnort gemeinde ortschaft
  COUNTY: landkreis
  COUNTY?: kreis
  STATE: bundesland kanton
  COUNTRY: land staat länder
  POSTAL_CODE: plz postleitzahl
  FACILITY: gebäude
  GEO_COORDINATES: koordinaten breitengrad längengrad
  COMPANY: firma firmen unternehmen arbeitgeber
  BANK: kreditinstitut geldinstitut
  GOVERNMENT_AGENCY: behörde finanzamt
  COURT: gericht
  SCHOOL: schule hochschule universität
  MEDICAL_FACILITY: krankenhaus klinik praxis spital apotheke pflegeheim klinikum
  SSN: rentenversicherung sv_nummer sv_nr rv_nummer sozialversicherung
  PASSPORT: reisepass passnummer pass_nr
  DRIVER_LICENSE: führerschein fahrerlaubnis führerausweis
  VAT_NUMBER: umsatzsteuer ust mehrwertsteuer mwst ust_idnr
  NATIONAL_ID: personalausweis identitätskarte
  NATIONAL_ID?: ausweis
  IMMIGRATION_ID: aufenthaltstitel aufenthaltserlaubnis visum duldung fiktionsbescheinigung arbeitserlaubnis
  BUSINESS_ID: handelsregister firmenbuch wirtschafts_id betriebsnummer
  FINANCIAL: depot vertragskonto
  CARD_SECURITY_CODE: prüfnummer kartenprüfnummer
  BANK_ACCOUNT: bankverbindung girokonto mandatsreferenz lastschrift sepa_mandat kontoverbindung
  ROUTING_NUMBER: bankleitzahl
  MONEY: geld vermögen schulden miete kreditrate kreditlimit
  INCOME: >-
    gehalt lohn einkommen vergütung entgelt bezüge einkünfte rente gehaltsabrechnung lohnabrechnung abfindung
    arbeitslosengeld kindergeld verdienst
  BALANCE: kontostand saldo guthaben
  CURRENCY: währung
  CREDIT_SCORE: bonität kreditwürdigkeit
  INSURANCE_POLICY: versicherungsschein
  HEALTH_INSURANCE_ID: >-
    krankenkasse versichertennummer krankenversichertennummer kvnr versicherten_nr gesundheitskarte krankenversicherung
  HEALTH_CONDITION: >-
    diagnose krankheit erkrankung vorerkrankung symptom schwangerschaft verletzung krankschreibung arbeitsunfähigkeit
    pflegegrad pflegestufe beschwerden infektion unfallfolgen attest sucht krebs raucher psychisch störung leiden
    fehlgeburt
  ALLERGY: allergie unverträglichkeit
  DISABILITY: behinderung schwerbehinderung
  MEDICATION: medikament medikation arzneimittel dosierung dosis rezept wirkstoff verordnung dauermedikation
  MEDICAL_PROCEDURE: behandlung therapie impfung eingriff impf operation reha
  CLINICAL_FINDING: befund laborwert blutdruck labor untersuchung vitalwerte röntgen blutwerte blutbild blutzucker
  BLOOD_TYPE: blutgruppe
  MEDICAL_HISTORY: anamnese entlassungsbrief arztbrief epikrise entlassbericht
  DATE_TIME: zeitstempel zeitpunkt zeitangabe
  DATE: einstellungsdatum hochzeitstag
  BIRTH_DATE: geburtstag geb_datum gebdat
  TIME: uhrzeit
  DURATION: dauer zeitraum
  AGE: alter lebensalter
  GENDER: geschlecht
  NATIONALITY: staatsangehörigkeit staatsbürgerschaft nationalität
  ETHNICITY: ethnie ethnisch ethnizität rasse rassisch hautfarbe migrationshintergrund abstammung volkszugehörigkeit
  RELIGION: konfession glaube religiös weltanschauung kirche
  POLITICAL_AFFILIATION: politisch partei
  SEXUAL_ORIENTATION: sexuelle_orientierung sexualität sexualleben
  TRADE_UNION: gewerkschaft
  MARITAL_STATUS: zivilstand personenstand
  FAMILY_RELATION: verwandtschaft verwandtschaftsverhältnis
  IMMIGRATION_STATUS: aufenthaltsstatus
  LANGUAGE: muttersprache
  LANGUAGE?: sprache
  PHYSICAL_TRAIT: körpergröße körpergewicht augenfarbe haarfarbe
  PHYSICAL_TRAIT?: größe gewicht
  JOB_TITLE: beruf tätigkeit
  EMPLOYEE_ID: mitarbeiterausweis dienstausweis
  DEPARTMENT: abteilung
  EMPLOYMENT_STATUS: beschäftigungsverhältnis arbeitsverhältnis erwerbsstatus
  WORK_HISTORY: >-
    lebenslauf berufserfahrung arbeitszeugnis abmahnung personalakte leistungsbeurteilung arbeitsvertrag fehlzeiten
    werdegang betriebszugehörigkeit zeiterfassung bewerbungsunterlagen
  URL: webseite internetseite
  AUTHENTICATION: geheimnis
  PASSWORD: passwort kennwort
  PIN: geheimzahl
  SECURITY_ANSWER: sicherheitsfrage
  BIOMETRIC: biometrisch biometrie
  FINGERPRINT: fingerabdruck
  FACE: gesicht passfoto passbild gesichtserkennung
  SIGNATURE: unterschrift
  GENETIC_DATA: genetisch
  LICENSE_PLATE: nummernschild kontrollschild
  LICENSE_PLATE?: kfz_kennzeichen
  VIN: fahrgestell fahrzeug_identifizierungsnummer
  CASE_NUMBER: aktenzeichen geschäftszeichen
  CRIMINAL_RECORD: >-
    vorstrafe straftat strafregister führungszeugnis verurteilung ermittlungsverfahren ordnungswidrigkeit strafverfahren
    bußgeld haftbefehl freiheitsstrafe strafanzeige bewährung delikt tatvorwurf
  LEGAL_REFERENCE: gesetz rechtsnorm
  PROPERTY_RECORD: grundbuch flurstück
  TRAVELER_ID: vielflieger
  ITINERARY: flug
  STUDENT_ID: matrikel
  DEGREE: abschluss schulabschluss studiengang schulbildung qualifikation studienfach schulklasse
  ACADEMIC_RECORD: >-
    zeugnis abiturnote schulnote abschlussnote notendurchschnitt prüfungsergebnis prüfungsnote notenspiegel
  FINANCIAL_PII: >-
    pfändung insolvenz unterhalt erbschaft steuerbescheid steuererklärung kontoauszug wertpapier steuerklasse
    verbindlichkeiten sozialleistungen verwendungszweck dauerauftrag
  LEGAL_PII: vollmacht testament sorgerecht urteil rechtsstreit
  TRAVEL_TICKET: bordkarte fahrkarte fahrschein flugticket
  VOICEPRINT: stimmprofil sprachaufnahme
  PHI: krankenhausaufenthalt klinikaufenthalt
  ONE_TIME_CODE: einmalpasswort tan_liste bestätigungscode
  NETWORK_IDENTIFIER: surfverhalten browserverlauf suchverlauf
  NATURAL_FEATURE: landschaft
  DIAGNOSIS_CODE: diagnoseschlüssel
  EMPLOYMENT: arbeitszeit eingruppierung entgeltgruppe
  VEHICLE_PII: fahrzeugschein fahrzeugbrief
  MEDICAL_RECORD_NUMBER: fallnummer aufnahmenummer
  professional: beruflich
  certificate: bescheinigung
  opinion: meinung
