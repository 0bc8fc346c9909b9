"""What the assistant says for itself: small talk, help, "which did you mean?" and forgetting."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field

from dialogue.blocks import File
from dialogue.commands import SHARED, Command, No, Yes
from dialogue.documents import EXPORT_NAME
from dialogue.interpreter.options import Option
from dialogue.interpreter.requests import Request
from dialogue.messages import Choice, Reply
from dialogue.phrasing import Phrasing
from dialogue.skill import Context, Skill
from dialogue.store.people import People
from dialogue.turn import Turn
from dialogue.yamlfile import Strict

WORDING = Path(__file__).with_name("builtin_replies.yml")


class Wording(Strict):
    examples: dict[str, list[str]] = Field(default_factory=dict)
    """More examples, by shared command or kind of small talk. A new kind needs a reply of the same name."""
    commands: dict[str, Phrasing] = Field(default_factory=dict)
    """A new title, or more forms and examples, for a shared command."""
    replies: dict[str, str] = Field(default_factory=dict)
    """The assistant's own sentences."""


class First(Command):
    """Picks the first of what was offered."""

    includes = (Yes,)


class Second(Command):
    """Picks the second of what was offered."""


class Neither(Command):
    """Meant nothing that was offered."""

    includes = (No,)


class ForgetYes(Command):
    """Confirms that everything is to be deleted. It has only forms, so it is never guessed."""


class ForgetExport(Command):
    """Asks for a copy before everything is deleted."""


class ForgetNo(Command):
    """Wants nothing deleted."""

    includes = (No,)


class ShareYes(Command):
    """Lets staff read the conversation so far. It has only forms, so it is never guessed."""


class ShareNo(Command):
    """Keeps the conversation so far from staff."""

    includes = (No,)


class Offer(BaseModel):
    """A request, as it is stored while the person decides."""

    title: str
    skill: str
    command: str | None
    slots: dict[str, Any]
    resumes: bool
    intent: str | None

    @classmethod
    def of(cls, request: Request, title: str) -> Self:
        option, command = request.option, request.command
        name, slots = (command.name, command.model_dump()) if command else (None, {})
        return cls(
            title=title,
            skill=option.skill,
            command=name,
            slots=slots,
            resumes=option.resumes,
            intent=option.intent,
        )

    def request(self, speakers: Mapping[str, Skill[Any]], text: str) -> Request | None:
        """`None` if the config no longer has it."""
        if self.skill not in speakers:
            return None
        kind = next((k for k in (*speakers[self.skill].commands, *SHARED) if k.name == self.command), None)
        command = kind.model_validate(self.slots) if kind else None
        return Request(Option(self.skill, kind, self.resumes, self.intent), text, command, "picked")


class Undecided(BaseModel):
    forgetting: bool = False
    """The person has been asked whether to delete everything."""
    sharing: bool = False
    """The person has been asked whether staff may read the conversation."""
    text: str = ""
    """With `files` or `offers`, a message that waits for the person to say what it is for."""
    files: list[File] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)


class BuiltinReplies(Skill[Undecided]):
    """It sits on the stack as a skill does, so its questions and buttons need no code of their own."""

    never_blocks = True
    commands = (*SHARED, First, Second, Neither, ForgetYes, ForgetExport, ForgetNo, ShareYes, ShareNo)

    def __init__(
        self,
        context: Context,
        skills: Mapping[str, Skill[Any]],
        small_talk: Mapping[str, Sequence[str]],
        people: People,
    ) -> None:
        super().__init__(context)
        self._skills, self._small_talk, self._people = skills, small_talk, people

    @property
    def offered(self) -> dict[str, Context]:
        """The skills that `/help` lists: those with a description."""
        return {
            name: skill.context.spoken for name, skill in self._skills.items() if skill.context.description
        }

    def intents(self) -> Mapping[str, Sequence[str]]:
        return self._small_talk

    def menu(self, turn: Turn, key: str, *, buttons: bool = True) -> Reply:
        """Says the sentence `key`, whose `{skills}` lists what is on offer."""
        offered = self.offered.values()
        lines = [
            self.phrases("menu_line", name=c.name, title=c.title, description=c.description) for c in offered
        ]
        choices = [Choice(title=c.title, value=f"/{c.name}") for c in offered] if buttons else []
        return (turn.offer if choices else turn.say)(key, choices=choices, skills="\n".join(lines))

    def which(self, turn: Turn, state: Undecided, names: Sequence[str]) -> Reply:
        state.text, state.files = turn.text, turn.files
        choices = [Choice(title=self._skills[name].context.spoken.title, value=f"/{name}") for name in names]
        return turn.offer("which_for_file", choices=choices, file=turn.files[0].name)

    def clarify(self, turn: Turn, state: Undecided) -> Reply:
        picks = zip(state.offers, (First, Second), strict=False)
        choices = [Choice(title=offer.title, value=kind.name) for offer, kind in picks]
        return turn.offer("which" if len(choices) > 1 else "is_it_this", choices=[*choices, Neither.name])

    async def offer_to_forget(self, turn: Turn, state: Undecided, blocks: Sequence[File] = ()) -> Reply:
        state.forgetting = True
        held = await self._people.inventory(turn.message.person)
        choices = ["forget_yes", *([] if blocks else ["forget_export"]), "forget_no"]
        key = "forget_exported" if blocks else "forget_confirm"
        return turn.offer(key, choices=choices, blocks=blocks, **vars(held))

    async def export(self, turn: Turn, state: Undecided) -> Reply:
        return turn.say("exported", blocks=[await self._copy(turn)])

    async def _copy(self, turn: Turn) -> File:
        belongings = await self._people.belongings(turn.message.person, EXPORT_NAME)
        return turn.attach(EXPORT_NAME, await asyncio.to_thread(belongings.zipped))

    async def ask_to_share(self, turn: Turn, state: Undecided) -> Reply:
        state.sharing = True
        return turn.offer("share_question", choices=[ShareYes.name, ShareNo.name])

    def expects(self, state: Undecided) -> Collection[type[Command]]:
        if state.forgetting:
            return ForgetYes, ForgetExport, ForgetNo, Yes
        if state.sharing:
            return ShareYes, ShareNo, Yes
        if len(state.offers) > 1:
            return First, Second, Neither, Yes
        return (First, Neither) if state.offers else ()

    async def respond(self, turn: Turn, state: Undecided) -> Reply:
        """The dispatcher carries out a pick, and an answer about sharing: they reach beyond this state."""
        match turn.command:
            case Neither():
                return turn.say("what_was_meant")
            case Yes() if state.forgetting:
                return await self.offer_to_forget(turn, state)
            case Yes() if state.sharing:
                return await self.ask_to_share(turn, state)
            case Yes():
                return self.clarify(turn, state)
            case ForgetExport():
                return await self.offer_to_forget(turn, state, [await self._copy(turn)])
            case ForgetYes() | ForgetNo():
                turn.holdings.erase = isinstance(turn.command, ForgetYes)
                return turn.say("forgotten" if turn.holdings.erase else "forget_kept")
        return turn.say("stale_button")  # That of a skill which has since left the config.
