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

# A number that is written out in these words can still be read.
number_words: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
               fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty,
               ninety, hundred, thousand]

# A quote or an output may have the typed mark where the text has one of the typeset ones, or the reverse.
typeset:
  "'": "\u2018\u2019\u02bc"
  '"': "\u201c\u201d\u201e"
  "-": "\u2010\u2011\u2012\u2013\u2014\u2212"

# Small words that are written as one with the next word, such as "to" and "and". A quote is also found behind them.
attached_prefixes:
  Hebrew: [ב, ה, ו, כ, ל, מ, ש, וב, וה, וכ, ול, ומ, וש, שב, שה, שכ, של, שמ, מה, כש, ומה, וכש, ושב, ושה, ושל, ושמ, שמה,
           כשב, כשה, כשל, כשמ]
  Arabic: [و, ف, ب, ك, ل, ال, وب, وك, ول, فب, فك, فل, وال, فال, بال, كال, لل, وبال, ولل, فبال, فلل]
