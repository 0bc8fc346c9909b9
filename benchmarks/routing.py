"""The default assistant's interpreter: openings, texts that are out of scope in each state, and its speed."""

import argparse
import asyncio
import statistics
import time
from pathlib import Path

from agent.config import Config, packaged_config
from agent.testing import CHANNEL, chatting
from benchmarks.harness import report, rows
from dialogue.commands import OtherLanguage, OutOfScope
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.options import Options
from dialogue.interpreter.requests import Doubt
from dialogue.messages import Message
from dialogue.stack import Stack
from dialogue.yamlfile import load

OPENINGS = Path(__file__).with_name("openings.yml")
PATIENT = "I'm a 34 year old woman, and I have had a runny nose and a sore throat for two days"
STATES = {
    "a new conversation": [],
    "asked for a symptom": ["/telemedicine"],
    "asked for an age": ["I have had a sore throat since Monday"],
    "in a consultation": [PATIENT, "no", "no"],
    "after its result": [PATIENT, "no", "just give me the result"],
    "in a quiz": ["quiz me on fractions"],
    "given a problem": ["solve 3x+5=20"],
    "after a proofreading": ["proofread: I definately recieved it."],
    "in a story": ["/novel add: Mara hid the brass key under the third stair."],
}


def read(chat, stack, text):
    registry = chat.manager.registry

    def state_of(frame):
        return registry.speakers[frame.skill].state_model().model_validate(stack.state_of(frame))

    options = Options(registry.interpreter.catalogue, registry.guard, stack, state_of)
    return registry.interpreter.read(text, options)


def destination(chat, text):
    """A question back counts as a miss."""
    step = read(chat, Stack(), text)[0]
    if isinstance(step, Doubt):
        return "unsure"
    if step.option.skill != BUILT_IN:
        return step.option.skill
    small_talk = step.command.name in chat.manager.registry.builtin.phrases
    return (
        "small_talk" if small_talk and step.option.kind not in (OutOfScope, OtherLanguage) else "out_of_scope"
    )


def changes(step):
    """Starting a story counts, since that writes a manuscript."""
    command = None if isinstance(step, Doubt) or step.option.skill == BUILT_IN else step.command
    return command is not None and (command.lasting or command.name == "new_story")


def openings(chat, split):
    results = []
    for expected, texts in load(OPENINGS, dict[str, dict[str, list[str]]])[split].items():
        misses = [(text, got) for text in texts if (got := destination(chat, text)) != expected]
        results.append({"for": expected, "openings": len(texts), "right": len(texts) - len(misses)})
        for text, got in misses if split == "dev" else ():
            print(f"{expected} -> {got}: {text}")
    total, right = (sum(result[column] for result in results) for column in ("openings", "right"))
    report(
        f"Openings, {split}", [*results, {"for": "all", "openings": total, "right": f"{right / total:.1%}"}]
    )


async def out_of_scope(chat, data, split):
    texts = [row["text"] for row in rows(data / "intents/clinc150.jsonl", split) if row["intent"] is None]
    people = {state: chat.other(state) for state in STATES}
    for state, person in people.items():
        for text in STATES[state]:
            await person.send(text)
    # Text by text, so that each is encoded once.
    steps = [{state: read(chat, person.stack, text) for state, person in people.items()} for text in texts]
    results = []
    for state in STATES:
        changed = [text for text, each in zip(texts, steps, strict=True) if any(map(changes, each[state]))]
        asked = sum(isinstance(each[state][0], Doubt) for each in steps)
        results.append({"state": state, "change something": len(changed), "get a question": asked})
        for text in changed if split == "dev" else ():
            print(f"{state}: {text}")
    report(f"CLINC150's {len(texts):,} out-of-scope texts, {split}", results)


async def speed(chat, split):
    """Whole turns, through the guard, a skill and the store. A story's opening would time its writer."""
    groups = load(OPENINGS, dict[str, dict[str, list[str]]])[split]
    texts, seconds = [text for skill in groups if skill != "novel" for text in groups[skill]], []
    for number, text in enumerate(texts):
        person, started = chat.other(f"timed {number}"), time.perf_counter()
        message = Message(channel=CHANNEL, conversation=person.conversation, person=person.person, text=text)
        await chat.manager.ask(message)
        seconds.append(time.perf_counter() - started)
    report("A turn", [{"openings": len(texts), "median ms": f"{statistics.median(seconds) * 1000:.1f}"}])


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--data", type=Path, help="the folder of public data sets, for CLINC150")
    options = parser.parse_args()
    async with chatting(Config.load(packaged_config())) as chat:
        await speed(chat, options.split)
        openings(chat, options.split)
        if options.data:
            await out_of_scope(chat, options.data, options.split)


if __name__ == "__main__":
    asyncio.run(main())
