# What the columns of a results table are called. Names are compared with case, spaces and delimiters folded away.
# Two `names` of one role in a file is a refusal. `otherwise` counts only where the file has none of `names`.
annotation:
  names: [annotation, annotations, gold, gold_label, gold_labels, gold_tag, gold_tags, gold_ner, gold_entity,
          gold_standard, label, labels, label_id, label_ids, y_true, true, truth, true_label, true_labels, true_tag,
          true_tags, ground_truth, gt, actual, actual_label, expected, expected_label, reference, references,
          ner, ner_tag, ner_tags, ner_label, ner_labels, bio_tag, bio_tags, bio_label, bio_labels]
  otherwise: [tag, tags, target, targets, mbert_token_classes]
prediction:
  names: [prediction, predictions, predicted, pred, preds, y_pred, y_hat, predicted_label, predicted_labels,
          predicted_tag, predicted_tags, predicted_ner, predicted_ner_tags, predicted_entity, predicted_ids,
          prediction_label, prediction_labels, prediction_ids, pred_label, pred_labels, pred_tag, pred_tags, pred_ner,
          pred_ner_tags, pred_id, pred_ids, model_label, model_labels, model_tag, model_tags, model_prediction,
          model_predictions, model_output]
  otherwise: [hypothesis, guess, system, output]
sentence:
  names: [sentence_id, sent_id, sentence_idx, sent_idx, sentence_index, sentence_no, sentence_num, sentence_number]
  otherwise: [sentence, sent, doc_id, document_id, doc, document, example_id, sample_id, record_id, text_id, seq_id]
token:
  names: [token, tokens, word, words, token_text]
  otherwise: [form, text, mbert_tokens]
score:
  names: [score, scores, confidence, confidences, prediction_score, prediction_scores, pred_score, confidence_score]
  otherwise: [probability, probabilities, prob, probs, conf]
# Never taken unasked: a table of labels with one of these needs --count-column.
count:
  names: [count, counts, count_star, count_1, cnt, n, len, size, freq, frequency, total, num, n_tokens, num_tokens,
          token_count, n_rows, num_rows, row_count, f0]
# What cells say about their column, for files with no header. Letter case is ignored.
cells:
  # Phrases, which CoNLL-2003 tags as it does entities.
  chunks: [NP, VP, PP, ADVP, ADJP, SBAR, PRT, INTJ, CONJP, LST, UCP, NC, VC, PC]
  # The nouns of the Penn Treebank and of Universal Dependencies, and what often stands beside one in a name.
  parts_of_speech: [NN, NNS, NNP, NNPS, NE, CD, JJ, IN, DT, CC, FW, PROPN, NOUN, NUM, ADJ, ADP, DET, PUNCT]
  # Whether a space follows the token, and what stands in an empty field.
  marks: ["", "+", "-", _, "yes", "no", "y", "n", "true", "false", space, nospace, SpaceAfter=No, SpaceAfter=Yes]
  # Words that stand for "no entity".
  outside: [O, "0", none, other, out, outside, non-pii, non_pii, not_pii, no_entity]
  # The names of columns that hold no predictions, whatever their cells are.
  other_columns: [id, row_id, row, index, idx, token_id, token_idx, token_index, position, start, end, offset, offsets,
                  start_indices, start_char, end_char, offset_mapping, input_ids, attention_mask, token_type_ids, word_ids,
                  pos, upos, xpos, pos_tag, pos_tags, chunk, chunk_tag, chunk_tags, lemma, lemmas, feats, head, dep, deprel,
                  misc, whitespace, trailing_whitespace, space_after, spaces, full_text, source_text, lang, langs, language,
                  locale, split, source, file, filename, domain, genre, note, notes, comment, comments, annotator, seconds]
  # The keys of an entity's tag in the last field of CoNLL-U.
  conllu_keys: [name, NE, NER]
