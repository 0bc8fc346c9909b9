"""A language model that turns formulas into vectors, and its tuning on labelled pairs."""

import random
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dialogue import extras
from dialogue.downloads import fetch_model
from dialogue.errors import ParlourError
from skills.math.training.options import LabelledAttempt, TrainOptions

MAX_TOKENS = 128
BATCH = 32
MARGIN = 0.5
"""Tuning pushes the cosine of a wrong answer down to this, and no further."""


class FormulaEncoder:
    """Mean-pooled token vectors of any BERT-like model, such as MathBERT."""

    def __init__(self, name: str) -> None:
        extras.require("train", "The two-stage model")
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils import logging

        logging.disable_progress_bar()
        folder = fetch_model(name)
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModel.from_pretrained(folder, use_safetensors=True).eval()
        except (OSError, ValueError) as error:
            raise ParlourError(
                f'The encoder "{name}" could not be loaded: {str(error).splitlines()[0]}'
            ) from None
        self._lock = threading.Lock()

    def cosines(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        import torch

        texts = sorted({text for pair in pairs for text in pair}, key=len)
        vectors: dict[str, Any] = {}
        with self._lock, torch.inference_mode():
            for start in range(0, len(texts), BATCH):
                batch = texts[start : start + BATCH]
                vectors.update(zip(batch, self._embed(batch), strict=True))
            return [float(vectors[reference] @ vectors[answer]) for reference, answer in pairs]

    def tune(self, pairs: Sequence[LabelledAttempt], options: TrainOptions) -> None:
        import torch

        from dialogue.training.loop import Descent

        torch.manual_seed(options.seed)
        generator = random.Random(options.seed)
        # Pairs of like length share a batch, so that little of it is padding.
        ordered = sorted(
            pairs, key=lambda pair: len(pair.reference) + len(pair.answer) + generator.gauss(0, 10)
        )
        batches = [ordered[at : at + options.batch_size] for at in range(0, len(ordered), options.batch_size)]
        schedule = [batch for _ in range(options.epochs) for batch in generator.sample(batches, len(batches))]

        def loss(batch: Sequence[LabelledAttempt]) -> torch.Tensor:
            return torch.nn.functional.cosine_embedding_loss(
                self._embed([pair.reference for pair in batch]),
                self._embed([pair.answer for pair in batch]),
                torch.tensor([1 if pair.correct else -1 for pair in batch]),
                margin=MARGIN,
            )

        self._model.train()
        descent = Descent([(self._model.parameters(), options.learning_rate)], bfloat16=False)
        descent.run(schedule, loss, "Tuning the encoder")
        self._model.eval()

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    def _embed(self, texts: list[str]) -> Any:
        import torch

        tokens = self._tokenizer(
            texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        states = self._model(**tokens).last_hidden_state * tokens["attention_mask"].unsqueeze(-1)
        return torch.nn.functional.normalize(states.sum(dim=1), dim=1)
