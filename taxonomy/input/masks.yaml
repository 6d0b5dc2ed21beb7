# Gold cells that take a position out of the evaluation. Letter case is ignored.
always: ["-100", "-1", "[PAD]", "<pad>", "@@PADDING@@", "[CLS]", "[SEP]", "<s>", "</s>", "[IGNORE]", "<ignore>", IGN]
# These could be labels, or "no entity", so they mask only in a column that has O and position tags.
beside_tags: ["-", X]
