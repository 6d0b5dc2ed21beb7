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
  work: professionnel pro bureau
  first: premier première
  middle: deuxième second
  personal: personnel perso
  national: nationale nationaux
  mobile: portable
  code: référence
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
    produit commande facture fichier prix couleur contrat marque événement création colis magasin lot catalogue livre
    stock campagne tâche projet fabrication
  system: serveur logiciel système
  person: >-
    personne expéditeur destinataire demandeur candidat locataire bénéficiaire témoin avocat juge magistrat auteur
    responsable signataire personne_physique allocataire tuteur représentant gérant dirigeant partie demandeuse
    défendeur greffier notaire victime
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
  birth: naissance naiss
  death: décès
  visit: séjour hospitalisation consultation
  expiry: validité
  issue: délivrance émission
  login: connexion
  payment: paiement virement
  travel: voyage
  job: emploi travail
  education: étude formation scolarité
  address: adresse
  place: lieu localisation emplacement
  postal: postale
  date: année mois jour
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
  model: modèle
  legal: judiciaire juridique
  case: affaire
  ticket: billet

  NAME: nom_et_prénom nom_prénom
  FIRST_NAME: prénom
  LAST_NAME: patronyme nom_marital nom_d_épouse nom_d_usage nom_usage
  MAIDEN_NAME: nom_de_jeune_fille
  INITIALS: initiales
  PROVIDER: médecin médecin_traitant praticien docteur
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
  MEDICAL_FACILITY: hôpital clinique
  SSN: sécu assurance_sociale nas n_ss numéro_ss
  PASSPORT: passeport
  VAT_NUMBER: tva tva_intracommunautaire
  NATIONAL_ID: registre_national
  IMMIGRATION_ID: titre_de_séjour carte_de_séjour permis_de_séjour
  BUSINESS_ID: rcs
  CREDIT_CARD: carte_bleue cb
  CARD_SECURITY_CODE: cryptogramme cryptogramme_visuel
  BANK_ACCOUNT: coordonnées_bancaires relevé_d_identité_bancaire
  MONEY: patrimoine
  INCOME: salaire revenu rémunération
  BALANCE: solde
  CURRENCY: devise
  MEDICAL_RECORD_NUMBER: ipp
  HEALTH_INSURANCE_ID: assurance_maladie mutuelle
  PROVIDER_ID: rpps adeli finess
  HEALTH_CONDITION: maladie pathologie symptôme grossesse affection trouble
  ALLERGY: allergie
  DISABILITY: invalidité
  MEDICATION: médicament ordonnance posologie
  MEDICAL_PROCEDURE: traitement vaccin chirurgie
  CLINICAL_FINDING: analyses résultats_d_analyses examen_médical biologie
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
  FAMILY_RELATION: lien_de_parenté filiation
  LANGUAGE: langue langue_maternelle
  PHYSICAL_TRAIT: couleur_des_yeux couleur_des_cheveux
  PHYSICAL_TRAIT?: taille poids
  JOB_TITLE: métier fonction socioprofessionnelle csp
  EMPLOYEE_ID: matricule
  WORK_HISTORY: expérience_professionnelle ancienneté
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
  CRIMINAL_RECORD: casier_judiciaire condamnation infraction
  ITINERARY: vol
  DEGREE: diplôme
