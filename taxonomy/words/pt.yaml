# Portuguese.
head_first: true
endings: s es

words:
  filler: >-
    de do da dos das e ou o em completo completa atual principal fixo único cobrança entrega emergência outro eletrônico
    a para por com no na anterior novo secundário relativos sensível sensíveis correspondência alternativo institucional
  slot: valor campo
  home: casa residencial residência
  work: trabalho comercial
  first: primeiro próprio
  last: último
  personal: pessoal pessoais
  national: nacional
  mobile: celular telemóvel móvel
  code: código referência cod
  id: identificador
  number: número nro
  data: dado informação informações
  name: nome
  kind: tipo categoria nível grupo filiação grau faixa
  status: situação sit
  history: histórico registro registo
  result: resultado
  note: descrição observação
  belief: crença convicção
  origin: origem
  photo: foto fotografia imagem
  amount: montante quantia
  period: anual mensal bruto líquido
  meta: assunto tamanho privacidade
  count: quantidade qtd
  thing: >-
    produto artigo nota_fiscal página arquivo ficheiro projeto preço contrato evento criação estoque lote livro tabela
    catálogo campanha tarefa pacote fabricação método forma código_de_barras
  system: servidor sistema aplicação aplicativo
  person: >-
    pessoa remetente destinatário requerente candidato beneficiário testemunha advogado juiz autor réu responsável
    representante procurador comprador vendedor vítima devedor pessoa_física herdeiro fiador avalista credor locatário
    locador inquilino tutor outorgante declarante professor arguido
  customer: cliente
  employee: funcionário empregado colaborador
  patient: paciente utente
  student: estudante aluno
  user: usuário utilizador
  member: membro sócio segurado
  relative: mãe pai cônjuge filho dependente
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
  licence: licença
  policy: apólice
  vehicle: veículo carro
  device: dispositivo
  event: admissão início demissão
  birth: nascimento nasc nascto
  death: óbito falecimento
  expiry: validade vencimento
  issue: emissão expedição emissor expedidor
  payment: pagamento transação
  booking: reserva
  job: emprego laboral
  education: educação formação escolar acadêmico instrução
  address: endereço end ender
  place: localização lugar
  state: estado
  date: data ano mês dia
  time: hora horário tempo
  title: título
  health: saúde médica clínico
  test: exame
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
  model: modelo marca
  case: processo
  loan: dívida empréstimo financiamento hipoteca
  claim: sinistro
  legal: judicial jurídico
  travel: viagem
  family: familiar família
  sale: fatura pedido encomenda loja

  NAME: nome_social
  LAST_NAME: sobrenome apelido
  PROVIDER: médico
  ALIAS: alcunha
  EMAIL_ADDRESS: correio_eletrónico endereço_eletrônico
  PHONE_NUMBER: telefone fone ddd
  ADDRESS: morada domicílio
  STREET_ADDRESS: rua logradouro
  BUILDING_NUMBER: número_da_casa número_da_porta número_de_porta
  SECONDARY_ADDRESS: complemento apartamento
  DISTRICT: bairro freguesia
  CITY: cidade município localidade concelho
  STATE: uf distrito
  COUNTRY: país
  POSTAL_CODE: cep
  BIRTH_PLACE: naturalidade local_de_nascimento local_nascimento
  GEO_COORDINATES: coordenadas geolocalização
  ORGANIZATION: organização instituição pessoa_jurídica
  COMPANY: empresa empregador razão_social nome_fantasia
  BANK: banco bancário bancária
  SCHOOL: escola universidade
  GOVERNMENT_ID: ctps carteira_de_trabalho
  PASSPORT: passaporte
  DRIVER_LICENSE: habilitação
  NATIONAL_ID: registro_geral
  BUSINESS_ID: inscrição_estadual nipc
  FINANCIAL: pix chave_pix
  BANK_ACCOUNT: conta_corrente
  ROUTING_NUMBER: agência
  INCOME: salário renda rendimento remuneração holerite contracheque aposentadoria
  BALANCE: saldo
  CURRENCY: moeda
  MEDICAL_RECORD_NUMBER: prontuário
  HEALTH_INSURANCE_ID: plano_de_saúde plano_saúde convênio cns sus sns
  HEALTH_CONDITION: >-
    diagnóstico doença sintoma gravidez estado_de_saúde condição_de_saúde condição_médica atestado_médico comorbidade
    transtorno lesão gestação queixa_principal diagnóstica
  ALLERGY: alergia
  DISABILITY: deficiência
  DIAGNOSIS_CODE: cid
  MEDICATION: medicamento medicação remédio receita_médica
  MEDICAL_PROCEDURE: tratamento vacina cirurgia terapia vacinação internação
  CLINICAL_FINDING: exame_médico exames_médicos laudo
  BLOOD_TYPE: tipo_sanguíneo grupo_sanguíneo
  MEDICAL_HISTORY: histórico_médico
  BIRTH_DATE: aniversário
  AGE: idade faixa_etária
  GENDER: sexo
  GENDER?: gênero
  NATIONALITY: nacionalidade cidadania
  ETHNICITY: etnia raça étnica raça_cor cor_raça racial
  RELIGION: religião religiosa filosófica
  POLITICAL_AFFILIATION: partidária partido_político
  POLITICAL_AFFILIATION?: político política
  SEXUAL_ORIENTATION: orientação_sexual vida_sexual
  TRADE_UNION: sindicato sindical
  MARITAL_STATUS: estado_civil estado_conjugal est_civil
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
  CRIMINAL_RECORD: antecedentes_criminais boletim_de_ocorrência condenação registo_criminal
  LEGAL_REFERENCE: legislação jurisprudência
  ITINERARY: voo
  STUDENT_ID: matrícula_do_aluno matrícula_aluno
  DEGREE: escolaridade habilitações graduação curso_de_graduação
  MILITARY_ID: reservista certificado_de_reservista
  FINANCIAL_PII: patrimônio imposto_de_renda extrato_bancário pensão_alimentícia
  CREDIT_SCORE: serasa
  EMPLOYMENT_STATUS: vínculo_empregatício
  WORK_HISTORY: currículo experiência_profissional contrato_de_trabalho avaliação_de_desempenho tempo_de_serviço
  LEGAL_PII: sentença procuração testamento
  FAMILY_RELATION: parentesco agregado_familiar
  ACADEMIC_RECORD: boletim_escolar
  TRAVEL_TICKET: cartão_de_embarque
  FACE: reconhecimento_facial
  AUTHENTICATION: credenciais
  IMMIGRATION_ID: autorização_de_residência título_de_residência
  LOCATION: ponto_de_referência
  MONEY: limite_do_cartão limite_de_crédito aluguel
  SECURITY_ANSWER: pergunta_secreta pergunta_de_segurança
  ONE_TIME_CODE: código_de_verificação
  NETWORK_IDENTIFIER: dados_de_navegação histórico_de_navegação
  professional: profissional
  certificate: certidão
  opinion: opinião
