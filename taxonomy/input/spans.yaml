# Where span records keep things. An `extend` file may add to `record` and `shapes`: docs/input.md explains each key.
# Keys are compared with case and delimiters folded away. A dot steps into an object, and * stands for each of its keys.
record:
  # Keys of an object that only wraps a list of records.
  wrappers: [results.documents, tasks.items.*.results.documents, documents, ResultList, data, records, rows, examples,
             results]
  # Lists beside those, with a record for each document that failed.
  failure_wrappers: [results.errors, tasks.items.*.results.errors, errors, ErrorList]
  # The first is where `review` keeps a document's own id in a labelling tool's task, which gets a new one.
  id: [data.sampled_id, id, doc_id, document_id, uid, uuid, record_id, example_id, sample_id, text_id, sentence_id]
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
  gold: [gold_spans, gold_entities, gold_ents, true_spans, true_entities, completions]
  predicted: [predicted_spans, pred_spans, predicted_entities, pred_entities, predicted_ents, pred_ents]
  either: [spans, ents, entities, findings, privacy_mask, pii_spans, pii, pii_entities, result, results,
           analyzer_results, recognizer_results, detections, response, detected_spans, extractions]
  # Spans may be grouped under their labels, if they have no keys but these. Of `either`, only one may be such a label.
  grouped: [start, end, text, score, confidence]
  either_or_label: [pii]
  # The text again, tagged or redacted. These count only in a file of predictions alone that has no other spans.
  # Tags in a text that is said to be redacted hide nothing.
  redacted: [redacted, redacted_text, anonymized, anonymized_text, anonymised, anonymised_text, masked, masked_text]
  tagged: [tagged, tagged_text]
  rewritten: [output_text, completion]
  # What known tools write beside their spans, and which can't be another model's.
  no_predictions: [warnings, sents, sentences, cats, relations, statistics, usage, ResponseMetadata, UnmappedAttributes,
                   summary, prompt]
  # Their producers leave these out when nothing was found.
  left_out_if_empty: [findings, result, ents]
  # Where one of these is set, at any depth, the call failed, or its reply is only a part of the answer.
  failed: [error, errors, errorCode, errorMessage, ErrorList, isError, exception, blockReason, refusal]
  truncated: [findingsTruncated, PaginationToken, incomplete_details, truncated, is_truncated]
  # A reply with an empty list under one of these has no answer in it.
  never_empty: [choices, candidates, documents, content, output]

# Keys whose values say the same, at any depth. They are from the SDKs of Amazon Comprehend, Comprehend Medical and
# Bedrock, Azure Language, Google DLP and Gemini, OpenAI, Anthropic and Ollama.
replies:
  failed_if:
    status: [failed, failure, error, timeout, timed_out, RESOURCE_EXHAUSTED, DEADLINE_EXCEEDED, INVALID_ARGUMENT,
             PERMISSION_DENIED, UNAUTHENTICATED, UNAVAILABLE, INTERNAL]
    success: ["false"]
    ok: ["false"]
  # HTTP's statuses from 400 to 599
  failed_if_starts: {status: ["4", "5"], status_code: ["4", "5"], http_status: ["4", "5"], HTTPStatusCode: ["4", "5"]}
  truncated_if:
    code: [DocumentTruncated]
    status: [incomplete, partiallyCompleted]
    stop_reason: [max_tokens, length, pause_turn, refusal, model_context_window_exceeded, guardrail_intervened,
                  content_filtered, malformed_model_output, malformed_tool_use]
  truncated_unless:
    finish_reason: [stop, "1", tool_calls, function_call, eos, eos_token, stop_sequence, end_turn, complete]
    done_reason: [stop]

# The views in which Prodigy's `accept` vouches for the whole text. In any other it judges one suggestion.
complete_views: [ner_manual, spans_manual, blocks, review, relations]

# Tools whose records say more than their spans do. A record is from the first tool whose `has` keys it has.
# With `as_spelled`, only that very spelling counts, since other records have keys of those names too.
producers:
  doccano: {has: [Comments], as_spelled: true, units: [utf16, codepoints]}
  GLiNER training data: {has: [tokenized_text, ner], units: tokens}
  Amazon Comprehend job: {has: [Entities, File], unless: [Line], as_spelled: true, file: File}
  Label Studio JSON-MIN: {has: [annotation_id, annotator], annotator: annotator, omits_empty: true,
                          tags: [labels, taxonomy]}
  Argilla: {has: [fields, responses], gold: responses.*, predicted: suggestions.*.value}
  # Each annotator's copy is a document of its own.
  TAB: {has: [annotations, text], copies: annotations.*.entity_mentions}
  # Its `text` is the redacted one, and the offsets of its `items` count in that.
  Presidio anonymizer: {has: [text, items], as_spelled: true, output: text}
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
  Label Studio taxonomy:
    {label: value.taxonomy, start: value.start, end: value.end, score: score, quote: value.text,
     units: [codepoints, utf16]}
  Label Studio JSON-MIN:
    {label: [labels, taxonomy], start: start, end: end, score: score, quote: text, units: [codepoints, utf16]}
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
