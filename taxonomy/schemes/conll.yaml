scheme: conll
title: CoNLL-2003
source: The four tags as spaCy 3.8.21 defines them in spacy/glossary.py.
complete: Yes.

labels:
  PER: PERSON
  ORG: ORGANIZATION
  LOC: LOCATION

unmapped:
  MISC: a mix of nationalities, events and products
