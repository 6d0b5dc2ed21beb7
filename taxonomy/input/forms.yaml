# Forms that are recognised and not read. A refusal says "FILE is <name>, which is not read. <fix>"
#   start     a regular expression for the file's first bytes, in any letter case
#   suffixes  extensions that tell the form by themselves
CoNLL-2012, the form of OntoNotes:
  start: '\s*#begin document'
  fix: >-
    Write a token a line, from its 4th field, with the brackets of its 11th field as B- and I- tags.
    The manual's page on input has a command for that.
WebAnno TSV:
  start: '\s*#FORMAT=WebAnno TSV'
  fix: Export the project from INCEpTION or WebAnno as CoNLL 2002.
UIMA XMI:
  start: '\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<xmi:XMI\b'
  suffixes: [.xmi]
  fix: >-
    Export the project from INCEpTION as CoNLL 2002, or load it with dkpro-cassis and write each document
    as a line of JSON with its `text`, and `spans` that have `start`, `end` and `label`.
UIMA CAS JSON:
  start: '\s*\{\s*"%(TYPES|HEADER|FEATURE_STRUCTURES)"'
  fix: Export the project from INCEpTION as CoNLL 2002.
a spaCy DocBin:
  start: '[\x80-\x8f](\xa7version.{0,8})?\xa5attrs'
  suffixes: [.spacy]
  fix: Write json.dumps(doc.to_json()) on a line for each doc in DocBin().from_disk(path).get_docs(nlp.vocab).
an Arrow file:
  start: 'ARROW1\x00|\xff\xff\xff\xff'
  fix: Save it as Parquet, as the to_parquet() of a Hugging Face dataset does.
an Excel 97 workbook, or one with a password:
  start: '\xd0\xcf\x11\xe0'
  fix: Save it as CSV, or as .xlsx with no password.
