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
  work: ufficio aziendale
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
  belief: convinzione credo orientamento
  origin: origine
  photo: foto immagine fotografia
  amount: importo somma
  period: annuo annuale mensile lordo netto
  meta: oggetto
  rate: aliquota tasso
  count: quantità
  thing: >-
    prodotto articolo pagina progetto prezzo colore contratto evento creazione magazzino lotto libro tabella catalogo
    campagna attività pacco produzione metodo modalità
  system: sistema applicazione
  person: >-
    persona mittente destinatario richiedente candidato beneficiario testimone avvocato giudice autore referente
    rappresentante acquirente venditore vittima imputato ricorrente firmatario persona_fisica interessato
    legale_rappresentante erede tutore garante debitore creditore locatore conduttore contraente delegato dichiarante
    indagato convenuto notaio docente genitore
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
  licence: licenza
  policy: polizza
  vehicle: veicolo
  device: dispositivo
  event: assunzione inizio dimissione
  birth: nascita nasc
  death: morte decesso
  visit: ricovero
  expiry: scadenza
  issue: rilascio emissione
  payment: pagamento transazione bonifico
  booking: prenotazione
  job: lavoro impiego lavorativo lavorativa
  education: istruzione studio
  address: indirizzo residenza indir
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
  model: modello marca
  case: causa pratica procedimento fascicolo
  ticket: biglietto
  loan: mutuo prestito finanziamento
  claim: sinistro
  legal: giudiziario legale
  travel: viaggio
  sale: fattura ordine

  NAME: nominativo nome_e_cognome nome_cognome
  LAST_NAME: cognome cogn
  PROVIDER: medico medico_curante dottore
  ALIAS: soprannome pseudonimo
  EMAIL_ADDRESS: posta_elettronica pec posta_certificata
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
  DRIVER_LICENSE: patente patente_di_guida patente_guida numero_patente
  TAX_ID: cf
  VAT_NUMBER: iva p_iva
  IMMIGRATION_ID: permesso_di_soggiorno permesso_soggiorno
  BANK_ACCOUNT: conto_corrente coordinate_bancarie
  INCOME: stipendio reddito retribuzione salario busta_paga cedolino pensione isee
  BALANCE: saldo
  CURRENCY: valuta
  MEDICAL_RECORD_NUMBER: cartella_clinica
  HEALTH_CLAIM_ID: codice_esenzione esenzione_ticket
  HEALTH_CONDITION: >-
    diagnosi malattia patologia sintomo gravidanza stato_di_salute stato_salute infortunio certificato_medico dipendenza
    disturbo
  ALLERGY: allergia
  DISABILITY: disabilità invalidità
  MEDICATION: farmaco medicinale ricetta
  MEDICAL_PROCEDURE: terapia trattamento vaccinazione intervento_chirurgico interventi_chirurgici vaccino
  CLINICAL_FINDING: referto analisi_del_sangue pressione_arteriosa radiografia laboratorio
  BLOOD_TYPE: gruppo_sanguigno
  MEDICAL_HISTORY: anamnesi lettera_di_dimissione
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
  JOB_TITLE: professione occupazione mansione qualifica inquadramento posizione_lavorativa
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
  CRIMINAL_RECORD: >-
    precedenti_penali casellario_giudiziale fedina_penale reato dati_giudiziari carichi_pendenti condanna
    condanne_penali
  PROPERTY_RECORD: catastale catastali
  ITINERARY: volo
  STUDENT_ID: matricola_studente
  SSN: inps matricola_inps
  BUSINESS_ID: rea registro_imprese
  FINANCIAL_PII: patrimonio pignoramento estratto_conto dichiarazione_dei_redditi debiti
  FAMILY_RELATION: nucleo_familiare parentela stato_di_famiglia
  WORK_HISTORY: esperienza_lavorativa esperienze_lavorative anzianità contratto_di_lavoro provvedimenti_disciplinari
  LEGAL_PII: sentenza testamento procura denuncia
  DEGREE: laurea corso_di_laurea corso_di_studi titolo_di_studio
  ACADEMIC_RECORD: voto_di_laurea pagella voto_di_diploma
  TRAVEL_TICKET: carta_d_imbarco
  FACE: riconoscimento_facciale
  AUTHENTICATION: credenziali
  CUSTOMER_ID: fedeltà
  MONEY: canone affitto
  SECURITY_ANSWER: domanda_segreta domanda_di_sicurezza
  ONE_TIME_CODE: codice_di_verifica
  NETWORK_IDENTIFIER: cronologia_di_navigazione dati_di_navigazione
  professional: professionale
  certificate: certificato
  opinion: opinione
