# Where span records keep things. An `extend` file may add to `record` and `shapes`: docs/spans.md explains each key.
# Keys are compared with case and delimiters folded away. A dot steps into an object, and * stands for each of its keys.
record:
  # Keys of an object that only wraps a list of records.
  wrappers: [results.documents, tasks.items.*.results.documents, documents, ResultList, data, records, rows, examples,
             results]
  id: [id, doc_id, document_id, uid, uuid, record_id, example_id, sample_id, text_id, sentence_id]
  # Tells apart the records that have one id.
  variant: [locale]
  # A place in the file, which serves as an id only if both files have one.
  position: [index, idx, line]
  # The place in the gold of the document that a result is for.
  line: [line]
  text: [text, full_text, source_text, generated_text, data.text, fields.text]
  text_otherwise: [content, unmasked_text, original_text, input_text, document, sentence, input]
  # A digest of the text that a result is for, as `run` writes it.
  digest: [text_sha256]
  tokens: [tokens, tokenized_text, words]
  # Objects whose own keys count as the record's fields.
  fields: [data, meta, metadata]
  # Besides these, the names of the `annotation` and `prediction` columns in columns.yaml hold spans of their side.
  gold: [gold_spans, gold_entities, gold_ents, true_spans, true_entities]
  predicted: [predicted_spans, pred_spans, predicted_entities, pred_entities, predicted_ents, pred_ents]
  either: [spans, ents, entities, findings, privacy_mask, pii_spans, pii, pii_entities, result, results,
           analyzer_results, recognizer_results, detections, response, detected_spans, extractions]
  # Spans may be grouped under their labels, if they have no keys but these. Of `either`, only one may be such a label.
  grouped: [start, end, text, score, confidence]
  either_or_label: [pii]
  # The text again, tagged or redacted. These count only in a file of predictions alone that has no other spans.
  rewritten: [redacted, redacted_text, anonymized, anonymized_text, anonymised, anonymised_text, masked, masked_text,
              tagged, tagged_text, output_text, completion]
  # Their producers leave these out when nothing was found.
  left_out_if_empty: [findings, result, ents]
  # Where one of these is set, the call failed, or its findings are only some of those that there were.
  failed: [error, errorCode, isError]
  truncated: [findingsTruncated, result.findingsTruncated]

# Tools whose records say more than their spans do. A record is from the first tool whose `has` keys it has.
# With `as_spelled`, only that very spelling counts, since other records have keys of those names too.
producers:
  doccano: {has: [Comments], as_spelled: true, units: [utf16, codepoints]}
  GLiNER training data: {has: [tokenized_text, ner], units: tokens}
  Amazon Comprehend job: {has: [Entities, File], unless: [Line], as_spelled: true, file: File}
  Label Studio JSON-MIN: {has: [annotation_id, annotator], annotator: annotator, omits_empty: true}
  Argilla: {has: [fields, responses], gold: responses.*, predicted: suggestions.*.value}
  # Each annotator's copy is a document of its own.
  TAB: {has: [annotations, text], copies: annotations.*.entity_mentions}
  # One record holds a list of texts, and a list of spans for each.
  Presidio analyze_dict: {has: [key, value, recognizer_results], texts: value, span_lists: recognizer_results}

# A span has the first shape whose `label`, `start` and `end` or `length` it has; two that give other labels are a refusal.
# A shape with no `start` is a finding, whose quote is searched for in the text.
shapes:
  # First, because beside these keys `start` and `end` count tokens.
  start_char/end_char/label: {label: label, start: start_char, end: end_char, score: score, quote: text}
  Stanza:
    {label: type, start: start_char, end: end_char, quote: text, unless: [label, labels, entity_type, entity_group]}
  Presidio: {label: entity_type, start: start, end: end, score: score, quote: [text, entity_value]}
  presidio-research:
    {label: entity_type, start: start_position, end: end_position, score: score, quote: entity_value}
  Hugging Face groups: {label: entity_group, start: start, end: end, score: score, pieces: word}
  Hugging Face tokens:
    # In other files `entity` holds the personal data itself.
    {label: entity, start: start, end: end, score: score, pieces: word, per_token: true,
     unless: [label, labels, type, types, entity_type, entity_group, category, tag, class]}
  # spaCy, Prodigy, GLiNER, opf, Argilla, AI4Privacy, Gretel finance and Nemotron-PII
  start/end/label: {label: label, start: start, end: end, score: [score, confidence], quote: [text, value]}
  Amazon Comprehend: {label: Type, start: BeginOffset, end: EndOffset, score: Score, quote: Text}
  Azure Language:
    {label: category, start: offset, length: length, score: confidenceScore, quote: text,
     units: [graphemes, codepoints]}
  Google DLP:
    {label: infoType.name, start: location.codepointRange.start, end: location.codepointRange.end, quote: quote,
     zero_omitted: true, score: likelihood,
     levels: {VERY_UNLIKELY: 0.1, UNLIKELY: 0.3, POSSIBLE: 0.5, LIKELY: 0.7, VERY_LIKELY: 0.9,
              "1": 0.1, "2": 0.3, "3": 0.5, "4": 0.7, "5": 0.9}}
  # Its newer versions count code points, and its older ones UTF-16.
  Label Studio:
    {label: value.labels, start: value.start, end: value.end, score: score, quote: value.text,
     units: [codepoints, utf16]}
  Label Studio JSON-MIN: {label: labels, start: start, end: end, score: score, quote: text, units: [codepoints, utf16]}
  doccano: {label: label, start: start_offset, end: end_offset}
  TAB:
    {label: entity_type, start: start_offset, end: end_offset, quote: span_text, unless: [label],
     ordinary: {identifier_type: NO_MASK}}
  scrubadub: {label: type, start: beg, end: end, score: prob, quote: text}
  LangExtract:
    {label: extraction_class, start: char_interval.start_pos, end: char_interval.end_pos}
  # [start, end, label], as doccano and spaCy's training data have it
  triples: {label: "2", start: "0", end: "1"}
  LangExtract, not aligned:
    {label: extraction_class, quote: extraction_text, ignores: [extraction_index, group_index, attributes]}
  findings:
    {label: [type, types, label, labels, entity_type, category, class], score: [score, confidence],
     quote: [text, quote, value, entity, entity_text, entity_value, span, span_text, mention]}
