# Gold cells that take a position out of the evaluation. Letter case is ignored.
always: ["-100", "-1", "[PAD]", "<pad>", "@@PADDING@@", "[CLS]", "[SEP]", "<s>", "</s>", "[IGNORE]", "<ignore>", IGN]
# Some files write "no entity" like this, so these mask only in a column that also has O.
beside_outside: ["-", X]
