# Portuguese.
head_first: true
endings: s es

words:
  filler: >-
    de do da dos das e ou o em completo completa atual principal fixo único cobrança entrega emergência outro eletrônico
  slot: valor
  home: casa residencial residência
  work: trabalho comercial profissional
  first: primeiro próprio
  last: último
  personal: pessoal pessoais
  national: nacional
  mobile: celular telemóvel móvel
  code: código referência
  id: identificador
  number: número
  data: dado informação informações
  name: nome
  kind: tipo categoria nível grupo filiação grau faixa
  status: situação
  history: histórico registro registo
  result: resultado
  note: descrição observação
  belief: crença opinião convicção
  origin: origem
  photo: foto fotografia imagem
  amount: montante quantia
  period: anual mensal bruto líquido
  meta: assunto tamanho
  count: quantidade qtd
  thing: >-
    produto artigo pedido encomenda fatura nota_fiscal página arquivo ficheiro projeto preço contrato marca evento
    criação loja estoque
  person: pessoa remetente destinatário requerente candidato beneficiário testemunha advogado juiz autor réu responsável
  customer: cliente
  employee: funcionário empregado colaborador
  patient: paciente utente
  student: estudante aluno
  user: usuário utilizador
  member: membro sócio segurado
  relative: mãe pai cônjuge filho
  driver: motorista condução condutor
  traveler: passageiro
  citizen: cidadão
  voter: eleitor
  contact: contato contacto
  holder: titular proprietário
  org: entidade fornecedor
  account: conta
  card: cartão carteira carta bilhete
  document: documento
  licence: licença certidão
  policy: apólice
  vehicle: veículo carro
  device: dispositivo
  event: admissão início demissão
  birth: nascimento nasc
  death: óbito falecimento
  expiry: validade vencimento
  issue: emissão expedição
  payment: pagamento transação
  booking: reserva
  job: emprego
  education: educação formação
  address: endereço morada
  place: localização lugar
  state: estado
  date: data ano mês dia
  time: hora horário tempo
  title: título
  health: saúde médica clínico
  insurance: seguro
  social: sociais
  security: segurança seguridade
  tax: contribuinte imposto fiscais
  identity: identidade identificação
  credit: crédito débito
  financial: financeiro financeira
  key: chave
  access: acesso
  serial: série
  plate: placa
  model: modelo
  case: processo

  NAME: nome_social
  LAST_NAME: sobrenome apelido
  PROVIDER: médico
  ALIAS: alcunha
  EMAIL_ADDRESS: correio_eletrónico endereço_eletrônico
  PHONE_NUMBER: telefone fone
  STREET_ADDRESS: rua logradouro
  SECONDARY_ADDRESS: complemento apartamento
  DISTRICT: bairro freguesia
  CITY: cidade município localidade concelho
  STATE: uf distrito
  COUNTRY: país
  POSTAL_CODE: cep
  BIRTH_PLACE: naturalidade local_de_nascimento local_nascimento
  GEO_COORDINATES: coordenadas geolocalização
  ORGANIZATION: organização instituição
  COMPANY: empresa empregador razão_social nome_fantasia
  BANK: banco bancário bancária
  SCHOOL: escola universidade
  GOVERNMENT_ID: ctps carteira_de_trabalho
  PASSPORT: passaporte
  DRIVER_LICENSE: habilitação
  NATIONAL_ID: registro_geral
  BUSINESS_ID: inscrição_estadual nipc
  FINANCIAL: pix
  BANK_ACCOUNT: conta_corrente
  ROUTING_NUMBER: agência
  INCOME: salário renda rendimento remuneração
  BALANCE: saldo
  CURRENCY: moeda
  MEDICAL_RECORD_NUMBER: prontuário
  HEALTH_INSURANCE_ID: plano_de_saúde plano_saúde convênio cns sus sns
  HEALTH_CONDITION: diagnóstico doença sintoma gravidez estado_de_saúde condição_de_saúde condição_médica
  ALLERGY: alergia
  DISABILITY: deficiência
  MEDICATION: medicamento medicação remédio
  MEDICAL_PROCEDURE: tratamento vacina cirurgia
  BLOOD_TYPE: tipo_sanguíneo grupo_sanguíneo
  MEDICAL_HISTORY: histórico_médico
  BIRTH_DATE: aniversário
  AGE: idade faixa_etária
  GENDER: sexo gênero
  NATIONALITY: nacionalidade cidadania
  ETHNICITY: etnia raça étnica raça_cor cor_raça
  RELIGION: religião religiosa
  POLITICAL_AFFILIATION: política político partidária partido_político
  SEXUAL_ORIENTATION: orientação_sexual vida_sexual
  TRADE_UNION: sindicato sindical
  MARITAL_STATUS: estado_civil
  LANGUAGE: idioma
  PHYSICAL_TRAIT?: altura peso
  JOB_TITLE: profissão ocupação cargo função
  EMPLOYEE_ID: matrícula_do_funcionário matrícula_funcionário
  DEPARTMENT?: departamento
  PASSWORD: senha palavra_passe
  BIOMETRIC: biometria biométrico
  FINGERPRINT: impressão_digital
  SIGNATURE: assinatura
  GENETIC_DATA: genético
  VEHICLE_PII: renavam
  LICENSE_PLATE: matrícula
  VIN: chassi
  CRIMINAL_RECORD: antecedentes_criminais
  ITINERARY: voo
  STUDENT_ID: matrícula_do_aluno matrícula_aluno
  DEGREE: escolaridade habilitações
