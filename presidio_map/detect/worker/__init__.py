"""What runs in a detector's own environment, where presidio-map need not be installed. So nothing here imports it.

`serve.py` is the program. Each other module loads one kind of detector: its `load(argument, language)` returns a
function from a list of texts to a result for each.
"""
