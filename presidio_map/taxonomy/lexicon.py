"""The words that labels are made of."""


class Lexicon:
    pass
