"""Features that a language model is asked for: three ratings, and whether it solves the item."""

import re
import unicodedata
from pathlib import Path

from dialogue.artefacts import content_hash, write_file
from dialogue.models import ModelSpec
from dialogue.phrases import Phrases
from skills.common.language import Prompt, Sampling, open_model
from skills.difficulty.engine.counting import Counts
from skills.difficulty.engine.items import Item

RATINGS = ("reasoning_level", "cognitive_load", "distractor_design")
TOP_RATING = 5

_SHORT = Sampling(max_tokens=6)
_NUMBER = re.compile(r"\d+")


class Rater:
    """A reply that holds no usable number gives no feature, and the bank's mean stands in for it."""

    def __init__(self, spec: ModelSpec, phrases: Phrases) -> None:
        self.name = spec.model
        self.model = open_model(spec)
        self._phrases = phrases

    def rate(self, item: Item, cache: Path | None = None) -> Counts:
        """`cache` keeps a bank's replies, so that a second run doesn't pay for them again."""
        options = [f"{number}. {option}" for number, option in enumerate(item.options, 1)]
        text = "\n".join(filter(None, [item.passage, item.question, *options]))
        counts: Counts = {}
        for name in RATINGS if options else RATINGS[:-1]:
            if (rating := self._ask(text, name, cache)) is not None and 1 <= rating <= TOP_RATING:
                counts[name] = rating
        if item.key is not None:
            counts["model_solves"] = self._ask(text, "model_solves", cache) == item.key + 1
        return counts

    def _ask(self, text: str, name: str, cache: Path | None) -> int | None:
        request = f"{text}\n\n{self._phrases(f'prompt_{name}')}"
        prompt = Prompt(self._phrases("prompt_instruction"), request, opening=self._phrases("prompt_opening"))
        saved = cache / content_hash(self.name, prompt) if cache else None
        if saved and saved.exists():
            reply = saved.read_text("utf-8")
        else:
            reply = self.model.generate_blocking(prompt, _SHORT)[0].text
            if saved:
                write_file(saved, reply.encode())
        number = _NUMBER.search(unicodedata.normalize("NFKC", reply))
        return int(number[0]) if number else None
