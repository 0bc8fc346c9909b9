"""What the novel benchmarks share: the skill, its cases, and a model whose samples are kept for reuse."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import yaml

from agent.assistant import Assistant
from agent.config import Config
from dialogue.artefacts import content_hash
from skills.common.language import Completion, LanguageModel, Prompt, Sampling
from skills.novel.engine.generation import Generator


def cases(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / "novel_cases" / f"{name}.yml").read_bytes())


def excerpt(data: Path, words: int, genre: str = "romance") -> str:
    """The opening paragraphs of a public novel, to at least this many words."""
    kept = []
    for paragraph in (data / "novels" / f"{genre}.txt").read_text("utf-8").split("\n\n"):
        if words > 0:
            kept.append(paragraph)
            words -= len(paragraph.split())
    return "\n\n".join(kept)


@contextmanager
def default_generator() -> Iterator[Generator]:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder) / "config.yml"
        config.write_text("data: .\nskills: {novel: {}}\n")
        with closing(Assistant(Config.load(config))) as assistant:
            yield assistant.skill("novel").generator


class Recorded(LanguageModel):
    """Gives the same samples to the same request, so that systems differ only in what they do with them."""

    def __init__(self, model: LanguageModel, file: Path) -> None:
        self.model, self.file = model, file
        self.first_is_enough = False
        """Spares the samples that a system would not look at."""
        self.known = dict(map(json.loads, file.read_text().splitlines())) if file.exists() else {}

    async def generate(self, prompt: Prompt, sampling: Sampling, **listeners: Any) -> list[Completion]:
        key = content_hash(asdict(prompt), asdict(replace(sampling, until=None)))
        if key not in self.known and self.first_is_enough and sampling.count > 1:
            return await self.generate(prompt, replace(sampling, count=1))
        if key not in self.known:
            self.known[key] = [asdict(each) for each in await self.model.generate(prompt, sampling)]
            with self.file.open("a") as lines:
                print(json.dumps([key, self.known[key]]), file=lines)
        return [Completion(**each) for each in self.known[key]]

    def fetch(self) -> None:
        self.model.fetch()

    def close(self) -> None:
        self.model.close()
