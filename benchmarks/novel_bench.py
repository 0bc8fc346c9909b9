"""What the novel benchmarks share: the skill, its cases, and the model with no role layer."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from agent.assistant import Assistant
from agent.config import Config
from skills.common.language import Sampling
from skills.novel.engine import prose
from skills.novel.engine.author import Author
from skills.novel.engine.drafting import REPETITION_PENALTY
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


async def raw_draft(author: Author, *, may_end: bool = True) -> str:
    """The author's prompt, seed and sampling, unchecked. It stops at the first full stop past the length."""
    drafter = author.drafter
    sampling = Sampling(
        max_tokens=2 * author.words,
        temperature=drafter.temperature,
        seed=drafter.seed,
        until=partial(_is_long_enough, author.words),
        repetition_penalty=REPETITION_PENALTY,
        may_end=may_end,
    )
    [reply] = await drafter.model.generate(drafter.prompt, sampling, on_draft=drafter.on_draft)
    *sentences, last = prose.spaced_sentences(reply.text) or [""]
    return "".join([*sentences, last] if prose.is_whole(last.strip()) or not sentences else sentences).strip()


def _is_long_enough(words: int, text: str) -> bool:
    return len(text.split()) > words and len("".join(prose.spaced_sentences(text)[:-1]).split()) >= words
