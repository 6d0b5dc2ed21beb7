"""A Hugging Face model for token classification.

The library's own pipeline stops at the model's length limit, and knows only B- and I- tags. So this one reads a long
text in windows that overlap, and returns the tagged pieces as they are: the reader of spans joins them.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
import transformers

_LONGEST_WINDOW = 2048  # pieces; attention's memory grows with the square of this
_BATCH_PIECES = 4096


class _Piece(NamedTuple):
    context: int  # the pieces between it and the nearer edge of its window
    label: str
    score: float
    spelling: str


def load(argument: str, language: str) -> Callable[[list[str]], list[Any]]:
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(argument)
        model, loading = transformers.AutoModelForTokenClassification.from_pretrained(
            argument, output_loading_info=True
        )
    except OSError as error:
        download = f"{sys.executable} -m huggingface_hub.cli.hf download {argument}"
        raise LookupError(
            f"the model {argument} is no folder, and can't be fetched. Check its name, and run: {download}"
        ) from error
    if not tokenizer.is_fast:
        raise LookupError(f"the model {argument} has no fast tokenizer, and only those give offsets")
    if any("classifier" in name for name in loading["missing_keys"]):
        raise LookupError(f"the model {argument} was not trained to classify tokens, so its labels would be random")
    model.to("cuda" if torch.cuda.is_available() else "cpu").eval()
    return _Tagger(tokenizer, model).findings


class _Tagger:
    def __init__(self, tokenizer: Any, model: Any) -> None:
        self._tokenizer = tokenizer
        self._model = model
        positions = getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW) - 2  # RoBERTa keeps two
        self._window = min(tokenizer.model_max_length, positions, _LONGEST_WINDOW)

    def findings(self, texts: list[str]) -> list[list[dict[str, Any]]]:
        windows = self._tokenizer(
            texts,
            max_length=self._window,
            stride=self._window // 4,
            truncation=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            return_special_tokens_mask=True,
        )
        best: list[dict[tuple[int, int], _Piece]] = [{} for _ in texts]  # for each text, by offsets
        lengths = [len(ids) for ids in windows["input_ids"]]
        step = max(_BATCH_PIECES // max(*lengths, 1), 1)
        for first in range(0, len(lengths), step):
            numbers = [number for number in range(first, min(first + step, len(lengths))) if lengths[number]]
            if numbers:
                self._tag(windows, numbers, best)
        return [_as_spans(pieces) for pieces in best]

    def _tag(self, windows: Any, numbers: list[int], best: list[dict[tuple[int, int], _Piece]]) -> None:
        """Where windows overlap, the one that gives a piece more context decides its label."""
        unpadded = {"input_ids": [windows["input_ids"][number] for number in numbers]}
        inputs = self._tokenizer.pad(unpadded, padding_side="right", return_tensors="pt").to(self._model.device)
        with torch.inference_mode():
            scores, classes = self._model(**inputs).logits.float().softmax(-1).max(-1)
        for row, number in enumerate(numbers):
            pieces = best[windows["overflow_to_sample_mapping"][number]]
            spellings = windows.tokens(number)
            row_classes = classes[row].tolist()
            row_scores = scores[row].tolist()
            for index, (start, end) in enumerate(windows["offset_mapping"][number]):
                if windows["special_tokens_mask"][number][index]:
                    continue
                context = min(index, len(spellings) - 1 - index)
                if (start, end) not in pieces or pieces[start, end].context < context:
                    label = self._model.config.id2label[row_classes[index]]
                    pieces[start, end] = _Piece(context, label, row_scores[index], spellings[index])


def _as_spans(pieces: dict[tuple[int, int], _Piece]) -> list[dict[str, Any]]:
    """In the shape that the library's pipeline gives when it joins nothing."""
    return [
        {"entity": piece.label, "score": round(piece.score, 4), "word": piece.spelling, "start": start, "end": end}
        for (start, end), piece in sorted(pieces.items())
        if piece.label != "O"
    ]
