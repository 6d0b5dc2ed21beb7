# What stands in a redacted text where something was taken out.

# A run of one of these characters is a mask, once it is at least this long.
masks:
  "█": 1
  "▇": 1
  "▓": 1
  "■": 1
  "*": 2
  "•": 2
  "#": 3
  "X": 3
  "x": 4

# Words in a placeholder that say only that something is gone. [REDACTED_EMAIL] is an EMAIL, and [REDACTED] has no type.
no_type: [redacted, masked, removed, hidden, deleted, anonymized, anonymised, withheld]

# The attributes that hold the label, in a tag such as <PII type="PERSON">.
label_attributes: [type, label, category, class]
