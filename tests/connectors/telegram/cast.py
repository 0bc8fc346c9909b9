"""The skills that the Telegram tests talk to, and ways to wait for the bot."""

import asyncio
import time

from dialogue.messages import Reply
from dialogue.skill import Skill, Stateless
from tests.support.assistants import GREET, TALLY

LONG_TEXT = " ".join(f"Sentence {number} has a 😀 in it." for number in range(400))


class Echo(Skill[Stateless]):
    """Says it back."""

    never_blocks = True

    async def respond(self, turn, state):
        match turn.text:
            case "long":
                return turn.ask("echo", text=LONG_TEXT, choices=["again"])
            case "picture":
                return Reply(text="A picture", image="https://example.org/cat.png")
            case "local picture":
                return Reply(text="A picture", image=__file__)
            case "file":
                return turn.say("echo", text="Here", blocks=[turn.attach("story.md", b"# Title")])
        return turn.say("echo", text=turn.text)


class Consult(Echo):
    """Talks in private."""

    private_only = True


SKILLS = {
    "greet": GREET,
    "tally": TALLY,
    "echo": {"type": f"{__file__}:Echo", "replies": {"echo": "{text}", "again": "Again"}},
    "see-doctor": {"type": f"{__file__}:Consult", "replies": {"echo": "What is wrong?"}},
}


async def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        await asyncio.sleep(0.01)
    return result


async def answer(api, update, count=1):
    """The bot's next messages in the chat of an update that has just been pushed."""
    message = update.get("message") or update["callback_query"]["message"]
    sent = api.sent[message["chat"]["id"]]
    after = message["message_id"] if "message" in update else int(update["callback_query"]["id"][1:])
    await until(lambda: sum(each["message_id"] > after for each in sent) >= count)
    return [each for each in sent if each["message_id"] > after]


async def said(api, update):
    return (await answer(api, update))[0]["text"]
