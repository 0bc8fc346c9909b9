"""What the model is shown for each sentence. It is kept short: on a CPU every token costs time and memory."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.phrases import Phrases
from skills.common.language import Example, Prompt
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.settings import Genre, Wording

EXAMPLES_SHOWN = 3


@dataclass(frozen=True)
class Scene:
    """The part of a story that bears on its next passage."""

    genre: Genre
    recent: str = ""
    cast: Sequence[str] = ()
    """Those who are in view, each as "Name" or "Name (description)"."""
    names: frozenset[str] = frozenset()
    """The words of every name in the story, in lower case."""
    dead: frozenset[str] = frozenset()
    facts: Sequence[str] = ()
    """Lore and recalled sentences."""
    established: Sequence[str] = ()
    """The writer's latest notes, which the prose must go on agreeing with."""
    guidance: str = ""
    """The premise and the author's note."""


def retelling(wording: Wording, scene: Scene, note: Reading, dice: random.Random) -> Prompt:
    """The examples change from turn to turn, or every passage would open in the same way."""
    examples = dice.sample(scene.genre.examples, min(EXAMPLES_SHOWN, len(scene.genre.examples)))
    if any(event.negated for event in note.events):
        examples[-1] = wording.denial
    instruction = Phrases({"retell": wording.retell})("retell", style=scene.genre.style)
    return Prompt(instruction, note.text, [Example(each.note, each.prose) for each in examples])


def continuing(wording: Wording, scene: Scene, text: str) -> Prompt:
    """The story so far is the start of the model's own reply, which leaves it no room for chatter."""
    say = Phrases(wording.model_dump(exclude={"denial"}))
    request = [
        say("cast", cast="; ".join(scene.cast)) if scene.cast else "",
        say("facts", facts=" ".join(scene.facts)) if scene.facts else "",
        scene.guidance,
        say("carry_on"),
    ]
    return Prompt(say("novelist", style=scene.genre.style), "\n".join(filter(None, request)), opening=text)
