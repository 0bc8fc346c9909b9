"""Long, repetitive texts, to every skill in every state: no work may grow faster than the text.

The states are those that each command's example leads to, and then their buttons. LONG_TEXTS=30 sends that
many texts in each state, and LONG_TEXTS_SEED=1 other ones.
"""

import os
import random
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from dialogue import dispatch
from dialogue.admission import tidied
from dialogue.messages import MAX_MESSAGE_CHARACTERS, Message
from dialogue.running import RunningTurn
from dialogue.store.records import Pending
from tests.skills.common.language.chat_server import ChatServer
from tests.support.assistants import PLUG_INS
from tests.support.steps import Steps

TEXTS = int(os.environ.get("LONG_TEXTS", 1))
SEED = int(os.environ.get("LONG_TEXTS_SEED", 0))
EXAMPLES = Path(__file__).parents[2] / "examples"
SKILLS = {
    "safety": {},
    "telemedicine": {},
    "math": {},
    "spelling": {},
    "novel": {"model": "quick"},
    "essay": {"fitted": EXAMPLES / "classroom/essay/model"},
    "difficulty": {"fitted": EXAMPLES / "classroom/difficulty/model"},
    "describe": {},
    "classify": {"sources": [EXAMPLES / "classroom/messages.csv"]},
    "faq": {"sources": [EXAMPLES / "clinic/questions.csv"]},
    "rasa": {"project": EXAMPLES / "clinic/appointments.yml"},
}
PIECES = (
    *"a1 \n.,-?!('\"=|\u0301가",
    *("1 ", "1.", "1,", "a.", "a-", "a'", "x+", "1/", "ab", ", a", ". A", " \n", "a\n", "A ", "a: ", "a=1 "),
    *(
        "no ",
        "and ",
        "I ",
        "not a ",
        "one ",
        "the ",
        "is ",
        "가 ",
        "a" + " " * 150,
        "a" + "\u0316\u0301" * 14,
    ),
)
RUNS = 2
GROWTH = 4
FIRST_SIZE = 400
NEGLIGIBLE_STEPS_A_CHARACTER = 20
PRESSES = 3


def stretcher(chance, prefix, sentence):
    """Gives a function from a size to the sentence with long runs in it, between its words or at an end."""
    words = sentence.split()
    runs = {
        chance.choice([0, len(words), chance.randint(0, len(words))]): chance.choice(
            [chance.choice(PIECES), chance.choice(PIECES), f"{chance.choice(words)} "]
        )
        for _ in range(RUNS)
    }

    def stretched(size):
        parts, each = list(words), (size - len(sentence) - 30) // len(runs)
        for place, piece in sorted(runs.items(), reverse=True):
            parts.insert(place, piece * (each // len(piece)))
        return prefix + " ".join(parts)

    return stretched


async def superlinear(work, size):
    """The places whose steps grow twice as fast as the text. `work` gives them for a size."""
    small, large = await work(size), await work(GROWTH * size)
    floor = NEGLIGIBLE_STEPS_A_CHARACTER * GROWTH * size
    return {place for place, steps in large.items() if steps > max(2 * GROWTH * small[place], floor)}


async def offenders(work):
    """What is quadratic only up to a limit of its own is let off at the longest message."""
    suspects = await superlinear(work, FIRST_SIZE)
    return suspects and suspects & await superlinear(work, MAX_MESSAGE_CHARACTERS // GROWTH)


@pytest.fixture
def steps(monkeypatch):
    with Steps() as counter, ThreadPoolExecutor(2) as readers:
        for pool in "_readers", "_long_readers":
            monkeypatch.setattr(dispatch, pool, readers)
        yield counter


async def states_of(chat, name, openings):
    """A chat for each different set of commands that the skill comes to expect."""
    skill, seen = chat.skills[name], set()
    for number, opening in enumerate(["", *openings]):
        other = chat.other(f"{name} {number}")
        replies = await other.send(f"/{name} {opening}")
        for _ in range(1 + PRESSES):
            expected = frozenset(skill.expects(other.state(name) or skill.state_model()()))
            if (key := (expected, bool(other.stack.waiting(name)))) in seen:
                break
            seen.add(key)
            yield other, expected
            if not (choices := [choice for reply in replies for choice in reply.choices]):
                break
            replies = await other.send(choices[0].payload)


async def turn_steps(steps, chat, state, stretched, size):
    """Nothing is committed, so every size meets the same state."""
    manager, where = chat.manager, {"conversation": chat.conversation, "person": chat.person}
    with steps.counting() as counts:
        turn = Pending(0, Message(channel="test", **where, text=tidied(stretched(size))), 0, state, 0)
        await RunningTurn(turn, manager.registry, manager.store.documents, lambda *_: None).run()
    return counts


async def faults_of(steps, chat, name, texts):
    """Each place whose work is superlinear, with a short form of the text that showed it."""
    chance, found = random.Random(f"{name} {SEED}"), {}
    entries = chat.manager.registry.interpreter.catalogue.entries.values()
    examples = {
        entry.kind: [each.text for each in entry.examples if len(each.text) < 150] for entry in entries
    }
    own = [kind for kind in chat.skills[name].commands if kind.opens and examples[kind]]
    openings = [examples[kind][0] for kind in own] or ["could I get an appointment"]
    async for other, expected in states_of(chat, name, openings):
        state = await chat.manager.store.state(other.conversation)
        usual = sorted(text for kind in {*own, *expected} for text in examples.get(kind, ())) or openings
        for _ in range(texts):
            stretched = stretcher(chance, chance.choice(["", f"/{name} "]), chance.choice(usual))
            work = partial(turn_steps, steps, other, state, stretched)
            found |= dict.fromkeys(await offenders(work), stretched(200))
    return found


@pytest.mark.parametrize("name", SKILLS)
async def test_no_work_grows_faster_than_the_text(steps, start_chat, name):
    with ChatServer(lambda _: "The wind rose over the hills.") as server:
        chat = await start_chat({name: SKILLS[name]}, models={"quick": server.spec()})
        assert await faults_of(steps, chat, name, TEXTS) == {}


async def test_a_skill_with_a_backtracking_pattern_is_caught(steps, start_chat, monkeypatch):
    monkeypatch.setitem(globals(), "MAX_MESSAGE_CHARACTERS", GROWTH * FIRST_SIZE)
    chat = await start_chat({"careless": {"type": f"{PLUG_INS}:Careless", "replies": {"more": "More?"}}})
    assert list(await faults_of(steps, chat, "careless", 2)) == ["the pattern '[^§]+§'"]


@pytest.mark.parametrize(
    ("code", "caught"),
    [
        (lambda text: re.search(r"\s*x", text), True),
        (lambda text: re.sub(r"\s+$", "", text + "y"), True),
        (lambda text: re.findall(r"(?<!\s)\s*x", text), False),
        (lambda text: [tidied(" ") for _ in text for _ in text[::20]], True),
        (lambda text: [tidied(" ") for _ in text], False),
    ],
)
async def test_the_count_tells_quadratic_work_from_linear(steps, code, caught):
    async def work(size):
        with steps.counting() as counts:
            code(" " * size)
        return counts

    assert bool(await superlinear(work, FIRST_SIZE)) == caught
