"""Fine-tunes a language model's top layers on novels, each under the prompt of its genre."""

import json
import math
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import torch
import transformers
from safetensors.torch import load_file, save_file

from dialogue.artefacts import content_hash, replacing
from dialogue.conversion.checkpoint import MODEL_FILES
from dialogue.downloads import fetch_model
from dialogue.errors import ParlourError
from dialogue.skill import Row
from dialogue.training.loop import Descent
from dialogue.training.progress import track
from skills.common.language.chat_format import ChatFormat
from skills.novel.engine import importing, prompts
from skills.novel.engine.settings import Settings

if TYPE_CHECKING:
    from skills.novel.training.sources import Training

HELD_OUT_SHARE = 0.1


class Excerpt(NamedTuple):
    prompt: list[int]
    text: list[int]


def novels(source: Path) -> list[tuple[str, str]]:
    """Each novel's genre and text. The genre is the name of its subfolder, or else of its file."""
    files = [source] if source.is_file() else sorted(source.rglob("*"))
    found = []
    for file in files:
        if file.suffix.lower() in importing.FILE_TYPES and not file.name.startswith((".", "~")):
            genre = file.stem if source in (file, file.parent) else file.relative_to(source).parts[0]
            passages = importing.read_manuscript(file.name, file.read_bytes()).passages
            found.append((genre, "\n\n".join(each.text for each in passages if not each.heading)))
    if not found:
        raise ParlourError(
            f"{source}: holds no novels; give GENRE.txt or GENRE/TITLE.txt files, or a .jsonl of roles"
        )
    return found


class Trainer:
    def __init__(self, name: str, source: Path, settings: Settings, options: "Training") -> None:
        self.options = options
        texts, folder = novels(source), fetch_model(name, MODEL_FILES)
        transformers.logging.disable_progress_bar()
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(folder, model_max_length=sys.maxsize)
        self.lessons, self.held_out = self._excerpts(texts, settings)
        if not self.lessons or not self.held_out:
            raise ParlourError(f"{source}: is too short; each novel needs some {3 * options.tokens:,} words")
        self.genres = sorted({genre for genre, _ in texts})
        self.model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype="float32")
        self.key = content_hash(name, self.lessons, options.model_dump(exclude={"out", "save_every"}))

    def _excerpts(
        self, texts: list[tuple[str, str]], settings: Settings
    ) -> tuple[list[Excerpt], list[Excerpt]]:
        with tempfile.TemporaryDirectory() as scratch:
            self.tokenizer.save_pretrained(scratch)
            lay_out = ChatFormat(Path(scratch))
        lessons, held_out, size = list[Excerpt](), list[Excerpt](), self.options.tokens
        for tag, text in texts:
            known = settings.genres.get(settings.genre_in(tag) or "")
            genre = known or settings.genres[settings.genre].model_copy(update={"style": tag})
            heading = lay_out(
                prompts.asking(settings.wording, prompts.Scene(genre), settings.wording.carry_on)
            )
            prompt, ids = self.tokenizer([heading, text], add_special_tokens=False)["input_ids"]
            excerpts = [Excerpt(prompt, ids[at : at + size]) for at in range(0, len(ids) - size + 1, size)]
            kept = len(excerpts) - math.ceil(HELD_OUT_SHARE * len(excerpts))
            lessons, held_out = lessons + excerpts[:kept], held_out + excerpts[kept:]
        dice = random.Random(0)
        dice.shuffle(lessons)
        return lessons, dice.sample(held_out, min(self.options.held_out, len(held_out)))

    def _loss(self, excerpt: Excerpt) -> torch.Tensor:
        ids = torch.tensor([excerpt.prompt + excerpt.text])
        labels = torch.tensor([[-100] * len(excerpt.prompt) + excerpt.text])
        loss: torch.Tensor = self.model(input_ids=ids, labels=labels, use_cache=False).loss
        return loss

    def _losses(self, step: int) -> Iterator[torch.Tensor]:
        size = self.options.batch
        for number in range(step * size, (step + 1) * size):
            yield self._loss(self.lessons[number % len(self.lessons)]) / size

    def perplexity(self) -> float:
        with torch.no_grad():
            losses = [self._loss(excerpt).item() for excerpt in track(self.held_out, "Measuring")]
        return round(math.exp(sum(losses) / len(losses)), 2)

    def run(self, folder: Path) -> Row:
        options, checkpoint = self.options, folder.with_name(f"{folder.name}.{self.key}.checkpoint")
        lists = (each for each in self.model.modules() if isinstance(each, torch.nn.ModuleList))
        self.model.requires_grad_(False)
        weights = list[torch.Tensor](max(lists, key=len)[-options.layers :].requires_grad_(True).parameters())
        descent = Descent([(weights, options.learning_rate)])
        optimiser = descent.optimiser
        start, before = (
            _restore(checkpoint, weights, optimiser) if checkpoint.exists() else (0, self.perplexity())
        )
        if start:
            print(f"Resuming from step {start:,}.", file=sys.stderr)
        for done, _ in enumerate(descent.steps(range(options.steps), self._losses, start=start), start + 1):
            if done % options.save_every == 0:
                _save(checkpoint, weights, optimiser, done, before)
        report = {"genres": self.genres, "steps": options.steps, "resumed_from": start}
        report |= {"perplexity_before": before, "perplexity_after": self.perplexity()}
        with replacing(folder) as fresh:
            self.model.save_pretrained(fresh)
            self.tokenizer.save_pretrained(fresh)
            (fresh / "tuning.json").write_text(json.dumps(report), "utf-8")
        checkpoint.unlink(missing_ok=True)
        return report


def _save(
    file: Path, weights: list[torch.Tensor], optimiser: torch.optim.Optimizer, step: int, before: float
) -> None:
    tensors = {"progress": torch.tensor([step, before], dtype=torch.float64)}
    for number, weight in enumerate(weights):
        state = {"weight": weight.detach(), **optimiser.state[weight]}
        tensors |= {f"{number}.{name}": value for name, value in state.items()}
    with replacing(file) as fresh:
        save_file(tensors, fresh)


def _restore(file: Path, weights: list[torch.Tensor], optimiser: torch.optim.Optimizer) -> tuple[int, float]:
    """The step that was reached, and the perplexity before the first."""
    tensors = load_file(file)
    step, before = tensors.pop("progress").tolist()
    for key, value in tensors.items():
        number, name = key.split(".")
        if name == "weight":
            weights[int(number)].data.copy_(value)
        else:
            optimiser.state[weights[int(number)]][name] = value.clone()
    return int(step), before
