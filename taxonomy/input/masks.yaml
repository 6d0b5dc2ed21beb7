# Cells of a label column that are no labels. Letter case is ignored, and so are spaces, - and _ between words.

# Gold cells that take a position out of the evaluation. Among the predictions they hide nothing.
always: ["-100", "-1", "[PAD]", "<pad>", "@@PADDING@@", "[CLS]", "[SEP]", "<s>", "</s>", "[IGNORE]", "<ignore>", IGN]
# These could be labels, or "no entity", so they mask only in a column that has O and position tags.
beside_tags: ["-", X]

# How programs write an empty cell. Each is read as one.
empty: [none, "null", nil, nan, na, n/a, "<NA>", "#N/A", '\N', undefined, "(null)", "<null>", "<none>", "[none]",
        "-", "--", _, "\u2013", "\u2014"]
# Other words for O.
outside: [outside, nothing, "false", non_pii, not_pii, no_pii, non_phi, not_phi, no_phi, no_entity, non_entity, not_entity,
          not_an_entity, no_label, no_tag, unlabeled, unlabelled, untagged, not_sensitive, non_sensitive, not_personal,
          non_personal]
# These could be labels, so they are O only in a table's column that has no other way to say "no entity".
# In the gold, they must also fill most of the rows.
outside_otherwise: [other, others, out, "no", negative, background, keep, safe]
