# Italian.
head_first: true
endings: i=o i=io i=e e=a

words:
  filler: >-
    di del della dello dei degli delle dell d il lo la l e o completo attuale principale fisso fatturazione spedizione
    consegna emergenza altro anagrafico elettronico a al alla allo ai alle per con da relativo precedente nuovo
    secondario sensibile corrente
  slot: valore campo
  home: casa abitazione
  work: ufficio aziendale professionale
  first: primo
  middle: secondo
  personal: personale
  national: nazionale
  mobile: cellulare
  code: codice cod riferimento
  id: identificativo identificazione
  number: numero n
  data: dati informazione estremi
  name: nome denominazione
  kind: tipo tipologia categoria livello gruppo appartenenza iscrizione fascia
  history: storia storico
  result: risultato esito
  note: descrizione
  belief: convinzione opinione credo orientamento
  origin: origine
  photo: foto immagine fotografia
  amount: importo somma
  period: annuo annuale mensile lordo netto
  meta: oggetto
  rate: aliquota tasso
  count: quantità
  thing: >-
    prodotto articolo ordine fattura pagina progetto prezzo colore contratto marca evento creazione magazzino lotto
    libro tabella catalogo campagna attività pacco produzione metodo modalità
  system: sistema applicazione
  person: >-
    persona mittente destinatario richiedente candidato beneficiario testimone avvocato giudice autore referente
    rappresentante acquirente venditore vittima imputato ricorrente firmatario persona_fisica interessato
  customer: cliente
  employee: dipendente impiegato lavoratore
  patient: paziente assistito
  student: studente alunno
  user: utente
  member: membro socio assicurato
  relative: madre padre coniuge figlio
  traveler: passeggero
  voter: elettorale
  contact: contatto recapito
  holder: titolare intestatario proprietario
  org: ente fornitore
  account: conto
  card: carta tessera
  document: documento
  licence: licenza certificato
  policy: polizza
  vehicle: veicolo
  device: dispositivo
  event: assunzione inizio dimissione
  birth: nascita
  death: morte decesso
  visit: ricovero
  expiry: scadenza
  issue: rilascio emissione
  payment: pagamento transazione bonifico
  booking: prenotazione
  job: lavoro impiego
  education: istruzione studio
  address: indirizzo residenza
  place: luogo posizione località
  state: stato
  postal: postale
  date: data anno mese giorno
  time: ora orario
  title: titolo
  role: ruolo
  health: salute sanitario sanitaria medica clinico clinica
  test: esame
  insurance: assicurazione assicurativo assicurativa previdenza
  social: sociale
  security: sicurezza
  tax: fiscale
  identity: identità
  credit: credito debito
  financial: finanziario
  key: chiave
  access: accesso
  serial: serie seriale
  model: modello
  case: causa pratica procedimento fascicolo
  ticket: biglietto

  NAME: nominativo nome_e_cognome nome_cognome
  LAST_NAME: cognome
  PROVIDER: medico medico_curante dottore
  ALIAS: soprannome pseudonimo
  EMAIL_ADDRESS: posta_elettronica pec
  PHONE_NUMBER: telefono telefonico
  ADDRESS: domicilio
  STREET_ADDRESS: via strada
  BUILDING_NUMBER: civico
  DISTRICT: quartiere frazione
  CITY: città comune comune_di_residenza comune_residenza
  STATE: provincia regione
  COUNTRY: paese nazione
  POSTAL_CODE: cap codice_di_avviamento_postale
  GEO_COORDINATES: latitudine longitudine geolocalizzazione
  ORGANIZATION: organizzazione persona_giuridica
  COMPANY: azienda società impresa ditta ragione_sociale datore_di_lavoro datore_lavoro
  BANK: banca bancario bancaria
  COURT: tribunale
  SCHOOL: scuola università
  MEDICAL_FACILITY: ospedale struttura_sanitaria
  PASSPORT: passaporto
  DRIVER_LICENSE: patente patente_di_guida patente_guida
  TAX_ID: cf
  VAT_NUMBER: iva p_iva
  IMMIGRATION_ID: permesso_di_soggiorno permesso_soggiorno
  BANK_ACCOUNT: conto_corrente coordinate_bancarie
  INCOME: stipendio reddito retribuzione salario
  BALANCE: saldo
  CURRENCY: valuta
  MEDICAL_RECORD_NUMBER: cartella_clinica
  HEALTH_CLAIM_ID: codice_esenzione
  HEALTH_CONDITION: diagnosi malattia patologia sintomo gravidanza stato_di_salute stato_salute
  ALLERGY: allergia
  DISABILITY: disabilità invalidità
  MEDICATION: farmaco medicinale ricetta
  MEDICAL_PROCEDURE: terapia trattamento vaccinazione
  CLINICAL_FINDING: referto
  BLOOD_TYPE: gruppo_sanguigno
  MEDICAL_HISTORY: anamnesi
  BIRTH_DATE: compleanno
  AGE: età
  GENDER: sesso
  GENDER?: genere
  NATIONALITY: nazionalità cittadinanza
  ETHNICITY: etnia etnica razza razziale
  RELIGION: religione religioso religiosa filosofica filosofiche
  POLITICAL_AFFILIATION: partito
  POLITICAL_AFFILIATION?: politico politica politiche
  SEXUAL_ORIENTATION: orientamento_sessuale vita_sessuale
  TRADE_UNION: sindacato sindacale
  MARITAL_STATUS: stato_civile
  LANGUAGE: lingua madrelingua
  PHYSICAL_TRAIT?: altezza peso
  JOB_TITLE: professione occupazione mansione qualifica
  EMPLOYEE_ID: matricola
  DEPARTMENT: reparto
  URL: sito_web sito_internet
  PASSWORD: parola_d_ordine
  BIOMETRIC: biometrico
  FINGERPRINT: impronta_digitale impronte_digitali
  SIGNATURE: firma
  GENETIC_DATA: genetico
  LICENSE_PLATE: targa
  VIN: telaio
  CRIMINAL_RECORD: precedenti_penali casellario_giudiziale fedina_penale reato dati_giudiziari
  PROPERTY_RECORD: catastale
  ITINERARY: volo
  STUDENT_ID: matricola_studente
