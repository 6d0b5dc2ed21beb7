concepts: {}
words: {}
