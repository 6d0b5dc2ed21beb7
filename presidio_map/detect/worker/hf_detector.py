"""A Hugging Face model for token classification.

The library's own pipeline stops at the model's length limit, and knows only B- and I- tags. So this one reads a long
text in windows that overlap, and returns the tagged pieces as they are: the reader of spans joins them.
"""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import torch
import transformers

_LONGEST_WINDOW = 2048  # pieces; attention's memory grows with the square of this
_BATCH_PIECES = 4096
_HEADS_FOR_WHOLE_TEXTS = ("ForSequenceClassification", "ForMultipleChoice")

# A piece's start and end, and its turn among the pieces that have those: one character may be cut into several.
_Place = tuple[int, int, int]


class _Piece(NamedTuple):
    context: int  # the pieces between it and the nearer edge of its window
    label: str
    score: float
    spelling: str


def load(argument: str, language: str) -> tuple[Callable[[list[str]], list[Any]], dict[str, Any]]:
    limits = {}
    if os.environ.get("PRESIDIO_MAP_INSTALLED_ONLY"):
        limits = {"local_files_only": True, "trust_remote_code": False, "use_safetensors": True}
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(argument, **limits)
        model, loading = transformers.AutoModelForTokenClassification.from_pretrained(
            argument, output_loading_info=True, **limits
        )
    except OSError as error:
        if limits:
            cause = f"{argument} is not installed with safetensors weights, and a lockfile alone starts no other"
            raise LookupError(cause) from error
        download = f"{sys.executable} -m huggingface_hub.cli.hf download {argument}"
        raise LookupError(
            f"the model {argument} is no folder, and can't be fetched. Check its name, and run: {download}"
        ) from error
    if not tokenizer.is_fast:
        raise LookupError(f"the model {argument} has no fast tokenizer, and only those give offsets")
    if not _is_trained_for_tokens(model, loading["missing_keys"]):
        raise LookupError(f"the model {argument} was not trained to classify tokens, so its labels would be random")
    model.to("cuda" if torch.cuda.is_available() else "cpu").eval()
    models = sorted({argument, model.name_or_path})  # they differ for an adapter, which is laid over a base model
    makeup = {"packages": ["transformers", "tokenizers", "torch"], "hub_models": models, "is_whole": True}
    return _Tagger(tokenizer, model).findings, makeup


def _is_trained_for_tokens(model: Any, missing_weights: Iterable[str]) -> bool:
    """Missing weights are made up at random. A head for whole texts has the same shape, so none is missing."""
    if any("pooler" not in name for name in missing_weights):  # no token's label depends on the pooler
        return False
    return not any(name.endswith(_HEADS_FOR_WHOLE_TEXTS) for name in model.config.architectures or [])


class _Tagger:
    def __init__(self, tokenizer: Any, model: Any) -> None:
        self._tokenizer = tokenizer
        self._model = model
        self._window = min(tokenizer.model_max_length, _LONGEST_WINDOW)
        positions = getattr(model.config, "max_position_embeddings", None) or 0
        if positions > 0:  # XLNet has no limit, and says -1
            self._window = min(self._window, positions - 2)  # RoBERTa keeps two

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
        best: list[dict[_Place, _Piece]] = [{} for _ in texts]
        lengths = [len(ids) for ids in windows["input_ids"]]
        step = max(_BATCH_PIECES // max(*lengths, 1), 1)
        for first in range(0, len(lengths), step):
            numbers = [number for number in range(first, min(first + step, len(lengths))) if lengths[number]]
            if numbers:
                self._tag(windows, numbers, best)
        return [_as_spans(pieces) for pieces in best]

    def _tag(self, windows: Any, numbers: list[int], best: list[dict[_Place, _Piece]]) -> None:
        """Where windows overlap, the one that gives a piece more context decides its label."""
        inputs = self._padded(windows, numbers)
        with torch.inference_mode():
            scores, classes = self._model(**inputs).logits.float().softmax(-1).max(-1)
        for row, number in enumerate(numbers):
            pieces = best[windows["overflow_to_sample_mapping"][number]]
            spellings = windows.tokens(number)
            row_classes = classes[row].tolist()
            row_scores = scores[row].tolist()
            turns: Counter[tuple[int, int]] = Counter()
            for index, (start, end) in enumerate(windows["offset_mapping"][number]):
                if windows["special_tokens_mask"][number][index]:
                    continue
                context = min(index, len(spellings) - 1 - index)
                place = (start, end, turns[start, end])
                turns[start, end] += 1
                if place not in pieces or pieces[place].context < context:
                    label = self._model.config.id2label[row_classes[index]]
                    pieces[place] = _Piece(context, label, row_scores[index], spellings[index])

    def _padded(self, windows: Any, numbers: list[int]) -> dict[str, Any]:
        """GPT-2's tokenizer has no piece to pad with. Any will do, since the mask hides it."""
        rows = {"input_ids": [windows["input_ids"][number] for number in numbers]}
        rows["attention_mask"] = [[1] * len(ids) for ids in rows["input_ids"]]
        longest = max(map(len, rows["input_ids"]))
        padding = {"input_ids": self._tokenizer.pad_token_id or 0, "attention_mask": 0}
        return {
            name: torch.tensor(
                [row + [padding[name]] * (longest - len(row)) for row in rows[name]], device=self._model.device
            )
            for name in rows
        }


def _as_spans(pieces: dict[_Place, _Piece]) -> list[dict[str, Any]]:
    """In the shape that the library's pipeline gives when it joins nothing."""
    return [
        {"entity": piece.label, "score": round(piece.score, 4), "word": piece.spelling, "start": start, "end": end}
        for (start, end, _), piece in sorted(pieces.items())
        if piece.label != "O"
    ]
