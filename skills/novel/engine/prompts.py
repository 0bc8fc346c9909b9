"""What the model is shown. The story comes first, so that a local model need not read it again each turn."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from dialogue.phrases import PLACEHOLDER, Phrases
from skills.common.language import Example, Prompt
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.settings import Genre, Wording
from skills.novel.engine.story import Character
from skills.novel.engine.voice import Voice

EXAMPLES_SHOWN = 3


@dataclass(frozen=True)
class Scene:
    """The part of a story that bears on its next passage."""

    genre: Genre
    recent: str = ""
    sequel: str = ""
    """Text that will follow the passage, and that it must not say first."""
    cast: Sequence[Character] = ()
    """The people who are in view."""
    names: frozenset[str] = frozenset()
    """The words of every name in the story, in lower case."""
    dead: frozenset[str] = frozenset()
    things: frozenset[str] = frozenset()
    lore: Sequence[str] = ()
    memories: Sequence[str] = ()
    """Sentences from before `recent`."""
    established: Sequence[Reading] = ()
    """The writer's latest events, which the prose must go on agreeing with."""
    guidance: str = ""
    """The premise and the author's note."""
    voice: Voice = field(default_factory=Voice)
    thread: str = ""


def phrases(wording: Wording) -> Phrases:
    return Phrases(wording.model_dump(exclude={"denial", "idea_subjects"}))


def own_words(wording: Wording) -> str:
    """What the prompts say, apart from what is filled into them. None of it belongs in a story."""
    said = (
        wording.novelist,
        wording.so_far,
        wording.carry_on,
        wording.length,
        wording.voice,
        wording.narrator,
    )
    return PLACEHOLDER.sub("", " ".join(said))


def beginning(wording: Wording, scene: Scene) -> Prompt:
    """How each prompt about this scene begins."""
    say = phrases(wording)
    story = say("so_far", story=scene.recent) if scene.recent else ""
    return Prompt(say("novelist", style=scene.genre.style), story, thread=scene.thread)


def asking(wording: Wording, scene: Scene, request: str) -> Prompt:
    say, start = phrases(wording), beginning(wording, scene)
    cast = "; ".join(f"{e.name} ({e.description})" if e.description else e.name for e in scene.cast)
    facts = " ".join([*scene.lore, *scene.memories])
    notes = [cast and say("cast", cast=cast), facts and say("facts", facts=facts), scene.guidance]
    parts = [start.request, "\n".join(filter(None, notes)), request]
    return Prompt(start.instruction, "\n\n".join(filter(None, parts)), thread=scene.thread)


def writing(wording: Wording, scene: Scene, instruction: str, words: int) -> Prompt:
    say, voice = phrases(wording), scene.voice
    person, tense = voice.person or "third", voice.tense or "past"
    request = [
        say("carry_on") if scene.recent or not instruction else "",
        say("voice", person=person, tense=tense) if (person, tense) != ("third", "past") else "",
        say("narrator", narrator=voice.narrator) if voice.narrator else "",
        say("length", words=words),
        instruction,
    ]
    return asking(wording, scene, " ".join(filter(None, request)))


def retelling(
    wording: Wording, scene: Scene, beat: Reading, dice: random.Random, in_tense: Callable[[str], str]
) -> Prompt:
    """The examples change from one event to the next, or every telling would open in the same way."""
    examples = dice.sample(scene.genre.examples, min(EXAMPLES_SHOWN, len(scene.genre.examples)))
    if any(event.negated for event in beat.events):
        examples[-1] = wording.denial
    return Prompt(
        phrases(wording)("retell", style=scene.genre.style),
        beat.text,
        [Example(in_tense(each.note), in_tense(each.prose)) for each in examples],
        thread=scene.thread and f"{scene.thread} retelling",
    )
