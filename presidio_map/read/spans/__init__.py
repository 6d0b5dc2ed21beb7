"""Character spans: records of any known shape become batches of documents with their spans.

A file is parsed once, into a spool (`file`). The gold's spans are then checked and tidied (`gold`, `side`), and each
model's are joined to its documents (`join`). `read` puts these steps together.
"""
