# A document's id may be a name, an address or an account, so messages show only one that is plainly a serial number:
# a single letter, or up to six digits. One of these words, or a single letter, may stand in front of the digits.
serial_words: [case, chat, doc, document, ex, example, file, id, item, line, message, msg, note, page, rec, record, row,
               sample, sent, sentence, task, test, text, ticket, train, dev]
