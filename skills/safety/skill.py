"""The guard's skill: it reads every typed text, and takes the turn when somebody may be in danger."""

import asyncio
from collections.abc import Collection

from dialogue.commands import Acknowledgement, Correct, Goodbye, No, Person, Thanks, Why, Yes
from dialogue.nlu.tuned import vocabulary
from dialogue.skill import Command, Context, Reply, Skill, Turn, Worry
from skills.safety.commands import COMMANDS, AskForNumbers
from skills.safety.conversation import CARRY_ON, Conversation, wording
from skills.safety.engine.rules import SafetySettings, Scene, load_rules
from skills.safety.state import Concern

AFTER_AN_ALERT = (*COMMANDS, Yes, No, Why, Correct, Person, Thanks, Goodbye, Acknowledgement)


class Safety(Skill[Concern]):
    """Interrupts any other skill for an emergency or a risk of self-harm."""

    settings: SafetySettings
    commands = COMMANDS
    never_blocks = True
    confidential = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.rules = load_rules(self.settings)
        self._lookout = self.rules.lookout(context.encoder)

    def urgent(self, text: str, *, fiction: bool) -> bool:
        return bool(self.rules.certain(text, Scene.STORY if fiction else Scene.CHAT))

    def may_be_urgent(self, text: str, *, fiction: bool) -> bool:
        return bool(self.rules.scan(text, Scene.STORY if fiction else Scene.CHAT))

    def worry(self, text: str, *, fiction: bool) -> Worry | None:
        found = self._lookout.suspect(text, Scene.STORY if fiction else Scene.CHAT)
        if not found:
            return None
        return Worry(found.sure, wording(self.phrases, self.rules, f"{found.kind}_caution", found.language))

    def numbers(self) -> str:
        return wording(self.phrases, self.rules, "numbers", "en")

    def fetch(self) -> None:
        vocabulary()

    def expects(self, state: Concern) -> Collection[type[Command]]:
        return AFTER_AN_ALERT if state.topic else ()

    async def respond(self, turn: Turn, state: Concern) -> Reply:
        conversation = Conversation(self.rules, turn, state)
        if turn.pressed and turn.text == CARRY_ON:
            return conversation.carry_on()
        if turn.command is None and (found := await asyncio.to_thread(self._lookout.suspect, turn.text)):
            return conversation.alert(found)
        if isinstance(turn.command, AskForNumbers) or not (state.topic and turn.text):
            return conversation.numbers()
        return conversation.follow_up()
