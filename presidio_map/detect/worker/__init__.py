"""What runs in a detector's own environment, where presidio-map need not be installed. So nothing here imports it.

`serve.py` is the program. Each `*_detector.py` loads one kind of detector. Its `load(argument, language)` returns a
function from a list of texts to a result for each, and the arguments for `makeup.describe`.
"""
