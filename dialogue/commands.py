"""Commands: what a message asks for, as typed records. Those that mean the same everywhere are here."""

import re
from typing import ClassVar

from pydantic import BaseModel, ConfigDict


class Command(BaseModel):
    """One thing that a person asks or tells. Its docstring's first line describes it to a chat model.

    A field that a subclass adds is a slot, and needs a default. It is filled from a form, such as
    `pick {number}`, or from the words that examples mark, as in `how do you spell [rythm](word)`.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)

    text: str = ""
    """The words that it was read from."""

    name: ClassVar[str] = ""
    """Its key in skill.yml and in tests: the class's name, in snake case."""
    opens: ClassVar[bool] = False
    """It can begin an exchange, so it is open in every state. Others are open while they are expected."""
    lasting: ClassVar[bool] = False
    """It changes a manuscript, a chart or a mark, so it needs more confidence than one that only answers."""
    any_language: ClassVar[bool] = False
    """A message that is only material for it, such as a text to proofread, leaves the language as it is."""
    includes: ClassVar[tuple[type["Command"], ...]] = ()
    """While it is expected, these and their subclasses count as it: in a quiz, `Unsure` asks for a hint."""

    def __init_subclass__(cls) -> None:
        cls.name = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class FreeText(Command):
    """A command whose words are its content: a complaint, a line of a story, a text to proofread."""


class Shared(Command):
    """It goes to the skill that expects it. If none does, the assistant answers it."""


class LooksBack(Shared):
    """It is about what was said last, which may not be the open question."""


class Yes(Shared):
    """Says yes, or agrees."""


class No(Shared):
    """Says no, or declines."""


class Unsure(Shared):
    """Doesn't know the answer to the question."""


class Skip(Shared):
    """Wants to leave this question out and go on."""


class Stop(Shared):
    """Wants to stop or drop what is going on."""


class Value(Shared):
    """Gives a bare answer, such as a name, an age, a date or a colour."""

    any_language = True


class Why(LooksBack):
    """Asks for the reason behind the last answer or question."""


class Explain(LooksBack):
    """Doesn't understand the last question or answer, and asks what it means."""


class Repeat(LooksBack):
    """Asks to hear the last reply again."""


class Undo(LooksBack):
    """Takes back the last step."""


class Correct(LooksBack):
    """Corrects something that they said, or says that they were misunderstood."""

    meant: str = ""


class GoBack(Shared):
    """Wants to return to an earlier activity, such as the story or the quiz."""


class Help(Shared):
    """Asks what the assistant can do, or how to use it."""


class Person(Shared):
    """Wants to talk to a human being."""


class SmallTalk(Shared):
    """It asks for nothing, and gets the built-in reply of its name."""


class Thanks(SmallTalk):
    """Thanks or praises the assistant."""


class Greeting(SmallTalk):
    """Says hello, and nothing else."""


class Goodbye(SmallTalk):
    """Says goodbye."""


class HowAreYou(SmallTalk):
    """Asks how the assistant is."""


class Identity(SmallTalk):
    """Asks who or what the assistant is."""


class Acknowledgement(SmallTalk):
    """Only acknowledges or reacts, as with "ok" or "haha", or asks for a moment."""


class Complaint(SmallTalk):
    """Complains about the assistant."""


class Feelings(SmallTalk):
    """Shares everyday sadness, stress or worry, with no symptom and no request."""


class OutOfScope(Shared):
    """Asks for or talks of something that none of the other commands covers."""


class OtherLanguage(Shared):
    """Writes in a language other than English."""


SHARED: tuple[type[Shared], ...] = (
    *(Yes, No, Unsure, Skip, Stop, Value, Why, Explain, Repeat, Undo, Correct, GoBack, Help, Person),
    *(Thanks, Greeting, Goodbye, HowAreYou, Identity, Acknowledgement, Complaint, Feelings),
    *(OutOfScope, OtherLanguage),
)
