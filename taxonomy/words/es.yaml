# Spanish.
head_first: true
endings: s es

words:
  filler: >-
    de del la el los las y o en al completo completa actual principal fijo único única facturación envío entrega
    emergencia otro paterno materno electrónico electrónica a para por con su conocido conocida anterior nuevo
    secundario habitual interbancaria relativo relativos sensible notificaciones correspondencia corporativo alternativo
    vigente institucional
  slot: valor campo
  home: casa particular residencia
  work: trabajo oficina
  first: primer
  middle: segundo
  national: nacional
  mobile: móvil celular
  code: código referencia cod
  id: identificador identif
  number: número nro núm
  data: dato información
  name: nombre denominación nom nomb
  kind: tipo categoría nivel grupo afiliación rango
  status: situación estatus sit
  history: historial historia antecedente registro
  result: resultado
  note: descripción comentario informe observaciones
  belief: creencia convicción
  origin: origen
  photo: foto fotografía imagen
  amount: importe monto
  period: anual mensual bruto neto
  meta: asunto tamaño privacidad
  count: cantidad
  thing: >-
    producto artículo orden página archivo proyecto precio contrato evento creación almacén lote libro tabla catálogo
    campaña tarea inventario paquete fabricación método forma estado_del_envío estado_envío
  system: servidor sistema aplicación
  person: >-
    persona remitente destinatario solicitante candidato beneficiario testigo abogado juez autor demandante demandado
    responsable tutor firmante arrendatario inquilino deudor denunciante víctima imputado acusado comprador vendedor
    persona_física interesado heredero avalista fiador acreedor arrendador tomador cotitular procurador notario
    investigado querellante profesor docente declarante cuidador
  customer: cliente
  employee: empleado trabajador
  patient: paciente sujeto_asistencia
  student: estudiante alumno
  user: usuario
  member: miembro socio afiliado asegurado
  relative: madre padre cónyuge hijo familiar
  driver: conductor conducir conducción manejo
  traveler: pasajero viajero
  citizen: ciudadano
  foreigner: extranjero extranjería
  contact: contacto
  holder: titular propietario representante apoderado gerente
  org: entidad proveedor
  account: cuenta cta
  card: tarjeta carné carnet credencial
  document: documento doc dcto
  licence: licencia permiso
  policy: póliza
  vehicle: vehículo coche
  device: dispositivo
  loan: préstamo hipoteca deuda
  event: alta baja inicio contratación cita ingreso
  birth: nacimiento nac
  death: fallecimiento defunción muerte
  visit: episodio consulta
  expiry: vencimiento caducidad expiración
  issue: expedición emisión
  payment: pago transacción transferencia
  booking: reserva
  travel: viaje
  job: empleo laboral
  education: educación educativo estudios académico formación universitario universitaria escolar
  address: dirección direc dir
  place: lugar ubicación localización
  state: estado
  date: fecha año mes día fec fech fch fcha
  time: hora
  title: título
  health: salud médica sanitario sanitaria clínico clínica
  condition: condición
  insurance: seguro aseguramiento
  security: seguridad
  tax: tributario tributaria impuesto contribuyente
  identity: identidad identificación
  credit: crédito débito crediticio crediticia
  financial: financiero financiera económico económica
  key: llave
  access: acceso
  serial: serie
  serial number: nrserie
  plate: placa patente
  model: modelo marca
  case: caso expediente procedimiento
  ticket: billete boleto
  claim: siniestro
  legal: judicial jurídico
  test: prueba examen
  sale: factura pedido tienda

  NAME: nombre_y_apellidos nombre_y_apellido nombres_y_apellidos
  FIRST_NAME: nombre_de_pila
  LAST_NAME: apellido primer_apellido segundo_apellido ape apell
  INITIALS: iniciales
  PROVIDER: médico personal_sanitario
  TITLE: tratamiento_de_cortesía
  ALIAS: apodo seudónimo
  EMAIL_ADDRESS: correo
  PHONE_NUMBER: teléfono tfno telf tlfno tlf
  SOCIAL_HANDLE: red_social redes_sociales
  ADDRESS: domicilio domic
  STREET_ADDRESS: calle vía avenida
  BUILDING_NUMBER: número_exterior número_de_casa número_de_portal
  SECONDARY_ADDRESS: piso apartamento número_interior puerta escalera
  PO_BOX: apartado_postal apartado_de_correos
  DISTRICT: barrio colonia distrito delegación alcaldía
  CITY: ciudad municipio localidad población comuna pedanía mpio
  STATE: provincia comunidad_autónoma territorio entidad_federativa región
  COUNTRY: país país_de_origen
  POSTAL_CODE: cp
  FACILITY: edificio
  GEO_COORDINATES: coordenadas latitud longitud geolocalización
  ORGANIZATION: organización institución persona_jurídica
  COMPANY: empresa compañía empleador razón_social lugar_de_trabajo centro_de_trabajo aseguradora
  BANK: banco bancario bancaria
  COURT: juzgado
  SCHOOL: escuela colegio universidad centro_educativo
  MEDICAL_FACILITY: centro_de_salud centro_salud centro_médico
  SSN: número_de_afiliación naf
  PASSPORT: pasaporte
  VAT_NUMBER: iva
  NATIONAL_ID: >-
    cédula_de_ciudadanía libreta_cívica documento_de_identidad documento_identidad documento_nacional_de_identidad
  VOTER_ID: clave_de_elector
  LICENSE_NUMBER: cédula_profesional
  BANK_ACCOUNT: cuenta_corriente
  MONEY: dinero cuota_hipotecaria límite_de_crédito alquiler
  INCOME: salario sueldo ingresos nómina renta
  BALANCE: saldo
  CURRENCY: moneda divisa
  MEDICAL_RECORD_NUMBER: nhc contacto_asistencial
  HEALTH_INSURANCE_ID: seguro_médico obra_social id_aseguramiento cip plan_salud plan_de_salud
  PROVIDER_ID: colegiado
  HEALTH_CONDITION: >-
    diagnóstico enfermedad síntoma patología embarazo estado_de_salud estado_salud crónica padecimiento trastorno lesión
    baja_médica incapacidad adicción tabaquismo neoplasia dolencia certificado_médico motivo_de_ingreso
    motivo_de_consulta hábitos_tóxicos diagnóstica
  ALLERGY: alergia
  DISABILITY: discapacidad minusvalía
  MEDICATION: medicamento medicación fármaco receta dosis
  MEDICAL_PROCEDURE: >-
    tratamiento vacuna cirugía intervención_quirúrgica intervenciones_quirúrgicas quirúrgico quirúrgica terapia
    vacunación
  CLINICAL_FINDING: >-
    laboratorio análisis_clínicos analítica radiografía presión_arterial signos_vitales constantes_vitales
  BLOOD_TYPE: grupo_sanguíneo tipo_de_sangre tipo_sangre
  MEDICAL_HISTORY: historial_médico antecedentes_médicos expediente_médico antecedentes_familiares
  BIRTH_DATE: cumpleaños f_nacimiento f_nac
  DURATION: duración
  AGE: edad
  GENDER: sexo sexo_biológico
  GENDER?: género
  NATIONALITY: nacionalidad ciudadanía
  ETHNICITY: etnia raza étnico étnica etnicidad racial
  RELIGION: religioso religiosa filosófica
  POLITICAL_AFFILIATION: partido_político ideología
  POLITICAL_AFFILIATION?: político política
  SEXUAL_ORIENTATION: orientación_sexual vida_sexual
  TRADE_UNION: sindicato sindical
  MARITAL_STATUS: estado_civil est_civil edo_civil
  FAMILY_RELATION: parentesco unidad_familiar carga_familiar cargas_familiares
  LANGUAGE: idioma lengua_materna
  LANGUAGE?: lengua
  PHYSICAL_TRAIT: estatura color_de_ojos
  PHYSICAL_TRAIT?: altura peso
  JOB_TITLE: profesión ocupación cargo puesto
  DEPARTMENT?: departamento
  URL: sitio_web página_web
  DOMAIN: dominio
  PASSWORD: contraseña
  PASSWORD?: clave
  API_KEY: clave_api clave_de_api
  BIOMETRIC: biométrico biometría
  FINGERPRINT: huella huella_dactilar huella_digital huellas_dactilares
  FACE: rostro reconocimiento_facial
  SIGNATURE: firma
  GENETIC_DATA: genético genética adn
  LICENSE_PLATE: matrícula
  VIN: bastidor
  CRIMINAL_RECORD: antecedentes_penales delito condena multa detención infracción antecedentes_policiales
  PROPERTY_RECORD: catastral
  ITINERARY: vuelo
  DEGREE: titulación
  ACADEMIC_RECORD: calificación calificaciones nota_media promedio_académico boletín_de_notas
  BUSINESS_ID: cif
  GOVERNMENT_ID: número_de_soporte libro_de_familia acta_de_nacimiento partida_de_nacimiento
  MILITARY_ID: cartilla_militar libreta_militar
  FINANCIAL_PII: patrimonio embargo declaración_de_la_renta pensión_alimenticia extracto_bancario morosidad
  WORK_HISTORY: >-
    vida_laboral experiencia_laboral currículum antigüedad evaluación_de_desempeño evaluación_del_desempeño
    contrato_de_trabajo contrato_laboral
  LEGAL_PII: sentencia denuncia testamento poder_notarial
  TRAVEL_TICKET: tarjeta_de_embarque
  AUTHENTICATION: credenciales
  SECURITY_ANSWER: pregunta_de_seguridad pregunta_secreta
  ONE_TIME_CODE: código_de_verificación
  NETWORK_IDENTIFIER: historial_de_navegación datos_de_navegación
  VOICEPRINT: reconocimiento_de_voz
  professional: profesional
  certificate: certificado
  opinion: opinión opiniones
