"""What the assistant says for itself: small talk, help, "which did you mean?" and forgetting."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from dialogue.blocks import File
from dialogue.messages import Choice, Reply
from dialogue.skill import Context, Fit, Skill
from dialogue.store.people import People
from dialogue.turn import Turn
from dialogue.yamlfile import Strict

NAME = "dialogue"
WORDING = Path(__file__).with_name("builtin_replies.yml")
EXPORT_NAME = "my-data.zip"

_YES = re.compile(r"(y|yes|yeah|yep|네|예|응)(,? (please|delete( it| everything)?))?[.!]*", re.IGNORECASE)
_NO = re.compile(r"(n|no|nope|아니요|아니오|아니)(,? thanks)?[.!]*", re.IGNORECASE)


class Wording(Strict):
    examples: dict[str, list[str]] = Field(default_factory=dict)
    """Routing examples by kind of small talk. A new kind needs a reply of the same name."""
    replies: dict[str, str] = Field(default_factory=dict)
    """The assistant's own sentences."""


class Undecided(BaseModel):
    forgetting: bool = False
    """The person has been asked whether to delete everything."""
    text: str = ""
    """With `files`, a request that waits for the person to say which skill it is for."""
    files: list[File] = Field(default_factory=list)


class BuiltinReplies(Skill[Undecided]):
    """It sits on the stack as a skill does, so its questions and buttons need no code of their own."""

    never_blocks = True

    def __init__(self, context: Context, skills: Mapping[str, Skill[Any]], people: People) -> None:
        super().__init__(context)
        self._people = people
        self._skills = skills

    @property
    def offered(self) -> dict[str, Context]:
        """The skills that `/help` lists: those with a description."""
        return {name: skill.context for name, skill in self._skills.items() if skill.context.description}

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
        choices = [Choice(title=self._skills[name].context.title, value=f"/{name}") for name in names]
        if turn.files:
            return turn.offer("which_for_file", choices=choices, file=turn.files[0].name)
        return turn.offer("which", choices=choices)

    async def offer_to_forget(self, turn: Turn, state: Undecided, blocks: Sequence[File] = ()) -> Reply:
        state.forgetting = True
        held = await self._people.inventory(turn.message.person)
        choices = ["forget_yes", *([] if blocks else ["forget_export"]), "forget_no"]
        key = "forget_exported" if blocks else "forget_confirm"
        return turn.offer(key, choices=choices, blocks=blocks, **vars(held))

    def accepts(self, text: str, state: Undecided) -> Fit:
        answers = _YES.fullmatch(text) or _NO.fullmatch(text) or text.lower() == "export"
        return Fit.YES if state.forgetting and answers else Fit.NO

    async def respond(self, turn: Turn, state: Undecided) -> Reply:
        """Takes the answer to `offer_to_forget`."""
        if not state.forgetting:  # The button of a skill that has since left the config.
            return turn.say("stale_button")
        if turn.text.lower() in ("forget_export", "export"):
            belongings = await self._people.belongings(turn.message.person, EXPORT_NAME)
            archive = await asyncio.to_thread(belongings.zipped)
            return await self.offer_to_forget(turn, state, [turn.attach(EXPORT_NAME, archive)])
        turn.holdings.erase = turn.text == "forget_yes" or bool(_YES.fullmatch(turn.text))
        return turn.say("forgotten" if turn.holdings.erase else "forget_kept")
