# Where span records keep things. Keys are compared with case and delimiters folded away; a dot steps into an object.
record:
  # Keys of an object that only wraps a list of records.
  wrappers: [results.documents, documents, ResultList, data, records, rows, examples, results]
  id: [id, doc_id, document_id, uid, uuid, record_id, example_id, sample_id, text_id, sentence_id]
  # A place in the file, which serves as an id only if both files have one.
  position: [index, idx, line]
  text: [text, full_text, source_text, generated_text, data.text]
  text_otherwise: [content, unmasked_text, original_text, input_text, document, sentence, input]
  # Besides these, the names of the `annotation` and `prediction` columns in columns.yaml hold spans of their side.
  gold: [gold_spans, gold_entities, gold_ents, true_spans, true_entities]
  predicted: [predicted_spans, pred_spans, predicted_entities, pred_entities, predicted_ents, pred_ents]
  either: [spans, ents, entities, findings, privacy_mask, pii_spans, pii, pii_entities, result, results,
           analyzer_results, recognizer_results, detections, response]
  # Their producers leave these out when nothing was found.
  left_out_if_empty: [findings, result, ents]

# A span has the first shape whose `label`, `start` and `end` or `length` it has; two that give other labels are a refusal.
#   quote      keys that may repeat the spanned text
#   units      what the offsets may count (default: codepoints); the quotes choose among several
#   zero_omitted   a start of 0 is left out
#   pieces     the key whose ## marks a word's later piece; a word's pieces are one prediction
#   per_token  a record is a token, so neighbours of one label are one span
#   unless     keys that rule the shape out
shapes:
  # First, because beside these keys `start` and `end` count tokens.
  start_char/end_char/label: {label: label, start: start_char, end: end_char, score: score, quote: text}
  Presidio: {label: entity_type, start: start, end: end, score: score, quote: [text, entity_value]}
  presidio-research:
    {label: entity_type, start: start_position, end: end_position, score: score, quote: entity_value}
  Hugging Face groups: {label: entity_group, start: start, end: end, score: score, pieces: word}
  Hugging Face tokens:
    # In other files `entity` holds the personal data itself.
    {label: entity, start: start, end: end, score: score, pieces: word, per_token: true,
     unless: [label, labels, type, types, entity_type, entity_group, category, tag, class]}
  # spaCy, Prodigy, GLiNER, AI4Privacy, Gretel finance and Nemotron-PII
  start/end/label: {label: label, start: start, end: end, score: [score, confidence], quote: [text, value]}
  Amazon Comprehend: {label: Type, start: BeginOffset, end: EndOffset, score: Score, quote: Text}
  Azure Language:
    {label: category, start: offset, length: length, score: confidenceScore, quote: text,
     units: [graphemes, codepoints]}
  Google DLP:
    {label: infoType.name, start: location.codepointRange.start, end: location.codepointRange.end, quote: quote,
     zero_omitted: true}
  Label Studio: {label: value.labels, start: value.start, end: value.end, score: score, quote: value.text, units: utf16}
  Label Studio JSON-MIN: {label: labels, start: start, end: end, score: score, quote: text, units: utf16}
  doccano: {label: label, start: start_offset, end: end_offset}
  # [start, end, label], as doccano and spaCy's training data have it
  triples: {label: "2", start: "0", end: "1"}
