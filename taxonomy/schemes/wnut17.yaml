scheme: wnut17
title: WNUT 2017 emerging entities
source: wnut17train.conll in leondz/emerging_entities_17.
complete: Yes.

labels:
  person: PERSON
  location: LOCATION
  corporation: COMPANY
  group: ORGANIZATION  # a band, team or party

unmapped:
  creative-work: the title of a work is not personal data
  product: a product is not personal data

narrower:
  group: []
