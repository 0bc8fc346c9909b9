"""The guard reads every typed text, and what follows an alert belongs to it."""

import pytest

from dialogue.skill import Fit, Skill, Stateless, Worry
from tests.support.assistants import GREET, TALLY


class Lifeguard(Skill[Stateless]):
    """Watches for sharks."""

    def urgent(self, text, *, fiction):
        return "shark" in text

    def worry(self, text, *, fiction):
        return Worry(sure=False, caution="Mind the water.") if "ripple" in text else None

    def accepts(self, text, state):
        return Fit.YES if text == "it was a toy" else Fit.NO

    async def respond(self, turn, state):
        if turn.routed:
            return turn.offer("alert")
        turn.carry_on()
        return turn.say("relieved")


@pytest.fixture
async def chat(start_chat):
    replies = {"alert": "Get out!", "relieved": "Good."}
    lifeguard = {"type": f"{__file__}:Lifeguard", "replies": replies}
    return await start_chat({"lifeguard": lifeguard, "greet": GREET, "tally": TALLY})


def texts(replies):
    return [reply.text for reply in replies]


@pytest.mark.parametrize("text", ["6 shark", "/tally 6 shark", "/unknown shark"])
async def test_neither_a_plain_answer_nor_a_commands_argument_gets_past_it(chat, text):
    await chat.send("/tally 5")
    assert texts(await chat.send(text)) == ["Get out!"]
    assert chat.state("tally").numbers == [5]


async def test_a_false_alert_goes_on_with_the_text_that_raised_it(chat):
    await chat.send("/tally 5")
    await chat.send("6 shark")
    assert texts(await chat.send("it was a toy")) == ["Good.", "Total: 11"]


async def test_an_unsure_alert_cautions_an_answer_and_takes_what_nobody_wants(chat):
    await chat.send("/tally 5")
    assert texts(await chat.send("6 ripple")) == ["Mind the water.", "Total: 11"]
    assert texts(await chat.send("book me a flight over that ripple")) == ["Get out!"]


@pytest.mark.parametrize("text", ["Привет, что ты умеешь делать?", "pouvez-vous me dire où est la gare"])
@pytest.mark.parametrize("opening", ["hello", "/tally"])
async def test_a_refusal_to_read_a_language_carries_the_numbers(chat, opening, text):
    await chat.send(opening)
    refusal = (await chat.send(text))[0].text
    assert "can't read that language" in refusal and "911" in refusal
