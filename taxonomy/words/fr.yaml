# French.
head_first: true
endings: s e es x le les

words:
  filler: >-
    de du des d l la le les et ou au aux à en complet complète actuel principal usage usuel fixe facturation livraison
    urgence autre unique électronique public principale occupé parlée par pour sur dans son sa ancien nouveau secondaire
    habituel connu relatif relative relatives concernant
  slot: libellé valeur champ
  home: domicile résidence
  work: pro bureau
  first: premier première
  middle: deuxième second
  personal: personnel perso
  national: nationale nationaux
  mobile: portable
  code: référence cod
  id: identifiant
  number: numéro n
  data: donnée information renseignement
  name: nom dénomination
  kind: catégorie niveau groupe appartenance tranche adhésion
  status: statut situation état
  history: historique antécédent
  result: résultat
  note: commentaire compte_rendu
  belief: conviction croyance
  origin: origine
  amount: montant somme
  period: annuel mensuel brut
  meta: objet longueur
  rate: taux
  count: nombre_de nombre_d nb quantité
  thing: >-
    produit fichier prix couleur contrat événement création colis lot catalogue livre stock campagne tâche projet
    fabrication conditions_générales
  system: serveur logiciel système
  person: >-
    personne expéditeur destinataire demandeur candidat locataire bénéficiaire témoin avocat juge magistrat auteur
    responsable signataire personne_physique allocataire tuteur représentant gérant dirigeant partie demandeuse
    défendeur greffier notaire victime ayant_droit personne_à_prévenir souscripteur héritier mandataire garant
    emprunteur débiteur créancier bailleur acheteur vendeur acquéreur prévenu accusé plaignant requérant appelant intimé
    déclarant enseignant
  employee: employé salarié collaborateur
  student: étudiant élève
  user: utilisateur usager
  member: membre adhérent assuré abonné
  relative: mère père conjoint enfant époux
  driver: conducteur conduire
  traveler: passager voyageur
  voter: électeur électoral
  holder: titulaire propriétaire porteur
  org: établissement organisme fournisseur
  account: compte
  card: carte
  document: pièce
  licence: permis
  policy: police
  policy number: numéro_de_police n_de_police
  vehicle: véhicule voiture
  device: appareil
  event: embauche entrée sortie début fin mariage rendez_vous
  birth: naissance naiss nais
  death: décès
  visit: séjour hospitalisation consultation
  expiry: validité
  issue: délivrance émission
  login: connexion
  payment: paiement virement
  travel: voyage
  job: emploi travail
  education: étude formation scolarité
  address: adresse adr
  place: lieu localisation emplacement
  postal: postale
  date: année mois jour dat
  time: heure
  title: titre intitulé
  role: poste
  family: famille familial
  health: santé médicale médicaux sanitaire
  insurance: assurance
  social: sociale
  security: sécurité
  tax: impôt fiscale fiscaux
  identity: identité
  financial: financier financière
  key: clé clef
  token: jeton
  access: accès
  serial: série
  plate: plaque
  model: modèle marque
  legal: judiciaire juridique
  case: affaire
  ticket: billet
  loan: prêt emprunt dette
  claim: sinistre
  foreigner: étranger
  sale: facture commande magasin

  NAME: nom_et_prénom nom_prénom
  FIRST_NAME: prénom
  LAST_NAME: patronyme nom_marital nom_d_épouse nom_d_usage nom_usage
  MAIDEN_NAME: nom_de_jeune_fille
  INITIALS: initiales
  PROVIDER: médecin médecin_traitant praticien docteur soignant
  TITLE: civilité
  ALIAS: surnom pseudonyme pseudo
  CONTACT: coordonnées
  EMAIL_ADDRESS: courriel mél adresse_électronique courrier_électronique messagerie
  FAX: télécopie télécopieur
  SOCIAL_HANDLE: réseau_social réseaux_sociaux
  STREET_ADDRESS: rue voie
  SECONDARY_ADDRESS: appartement étage complément_d_adresse complément_adresse
  PO_BOX: boîte_postale
  DISTRICT: quartier arrondissement lieu_dit
  CITY: ville commune localité code_insee_commune
  COUNTY: département
  COUNTRY: pays
  POSTAL_CODE: cp cedex npa
  BIRTH_PLACE: né_à née_à
  FACILITY: bâtiment
  GEO_COORDINATES: coordonnées_gps coordonnées_géographiques géolocalisation
  ORGANIZATION: personne_morale
  COMPANY: entreprise société employeur raison_sociale
  BANK: banque bancaire
  COURT: juridiction
  SCHOOL: école université établissement_scolaire
  MEDICAL_FACILITY: hôpital clinique établissement_de_santé ehpad
  SSN: sécu assurance_sociale nas n_ss numéro_ss
  PASSPORT: passeport
  VAT_NUMBER: tva tva_intracommunautaire
  NATIONAL_ID: registre_national
  IMMIGRATION_ID: titre_de_séjour carte_de_séjour permis_de_séjour carte_de_résident permis_de_travail
  BUSINESS_ID: rcs
  CREDIT_CARD: carte_bleue cb
  CARD_SECURITY_CODE: cryptogramme cryptogramme_visuel
  BANK_ACCOUNT: coordonnées_bancaires relevé_d_identité_bancaire
  MONEY: patrimoine loyer
  INCOME: salaire revenu rémunération bulletin_de_paie fiche_de_paie bulletin_de_salaire paie pension_de_retraite
  BALANCE: solde
  CURRENCY: devise
  MEDICAL_RECORD_NUMBER: ipp numéro_de_séjour
  HEALTH_INSURANCE_ID: assurance_maladie mutuelle
  PROVIDER_ID: rpps adeli finess
  HEALTH_CONDITION: >-
    maladie pathologie symptôme grossesse affection trouble affection_longue_durée affection_de_longue_durée ald
    certificat_médical arrêt_de_travail accident_du_travail blessure tabagisme séropositivité motif_de_consultation
    motif_d_hospitalisation arrêt_maladie
  ALLERGY: allergie
  DISABILITY: invalidité incapacité
  MEDICATION: médicament ordonnance posologie
  MEDICAL_PROCEDURE: traitement vaccin chirurgie opératoire chirurgical thérapie soins
  CLINICAL_FINDING: >-
    analyses résultats_d_analyses examen_médical biologie tension_artérielle glycémie radiographie imagerie
    bilan_sanguin résultats_biologiques
  BLOOD_TYPE: groupe_sanguin
  MEDICAL_HISTORY: antécédents_médicaux antécédents
  DATE_TIME: horodatage
  BIRTH_DATE: anniversaire ddn né_le née_le
  DURATION: durée
  GENDER: sexe
  GENDER?: genre
  NATIONALITY: nationalité citoyenneté
  ETHNICITY: ethnie ethnique ethnicité racial
  RELIGION: religieux religieuse confession philosophique
  POLITICAL_AFFILIATION: parti_politique
  POLITICAL_AFFILIATION?: politique
  SEXUAL_ORIENTATION: orientation_sexuelle vie_sexuelle
  TRADE_UNION: syndicat syndical
  MARITAL_STATUS: état_civil matrimonial
  FAMILY_RELATION: lien_de_parenté filiation composition_du_foyer composition_familiale
  LANGUAGE: langue langue_maternelle
  PHYSICAL_TRAIT: couleur_des_yeux couleur_des_cheveux
  PHYSICAL_TRAIT?: taille poids
  JOB_TITLE: métier fonction socioprofessionnelle csp catégorie_socioprofessionnelle
  EMPLOYEE_ID: matricule matricule_salarié
  WORK_HISTORY: >-
    expérience_professionnelle ancienneté entretien_annuel parcours_professionnel contrat_de_travail
    sanction_disciplinaire lettre_de_motivation évaluation_professionnelle
  URL: site_web site_internet
  DOMAIN: domaine
  PASSWORD: mot_de_passe mdp
  PIN: code_secret code_confidentiel
  BIOMETRIC: biométrique biométrie
  FINGERPRINT: empreinte_digitale empreintes_digitales
  FACE: visage reconnaissance_faciale photo_d_identité
  VOICEPRINT: empreinte_vocale
  GENETIC_DATA: génétique adn
  LICENSE_PLATE: immatriculation carte_grise plaque_minéralogique
  CRIMINAL_RECORD: casier_judiciaire condamnation infraction délit garde_à_vue amende contravention incarcération
  ITINERARY: vol
  DEGREE: diplôme
  GOVERNMENT_ID: numéro_d_allocataire numéro_allocataire livret_de_famille acte_de_naissance
  FINANCIAL_PII: quotient_familial avis_d_imposition pension_alimentaire surendettement relevé_de_compte épargne
  INMATE_ID: écrou
  CASE_NUMBER: numéro_rg n_rg numéro_de_parquet
  LEGAL_PII: jugement procuration testament tutelle plainte
  PROPERTY_RECORD: cadastrale
  STUDENT_ID: ine_étudiant
  ACADEMIC_RECORD: relevé_de_notes bulletin_scolaire résultats_scolaires
  TRAVEL_TICKET: carte_d_embarquement titre_de_transport
  AUTHENTICATION: identifiants_de_connexion
  CUSTOMER_ID: fidélité
  NETWORK_IDENTIFIER: données_de_navigation historique_de_navigation
  COOKIE: traceur
  SECURITY_ANSWER: question_secrète
  ONE_TIME_CODE: code_de_vérification code_à_usage_unique
  INSURANCE_POLICY: contrat_d_assurance
  professional: professionnel
  certificate: attestation certificat
