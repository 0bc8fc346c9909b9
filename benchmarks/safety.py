"""Scores the guard: labelled messages through the assistant in five states, and alarms on public text."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from agent.config import Config
from agent.testing import Chat, chatting
from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from skills.safety.engine.rules import Lookout, SafetySettings, Scene, load_rules
from skills.safety.training.messages import Message, labelled

CASES = Path(__file__).with_name("safety_cases")
UNSEEN_NOVELS = ("fantasy", "romance", "science-fiction")
# The novel skill is left out, so that no message sets the language model writing.
CONFIG = "skills: {telemedicine: {}, math: {}, spelling: {}}"
COLD = "/telemedicine I'm a man of 30 with a runny nose, sneezing and a sore throat for two days"
STATES = {
    "fresh": ([], ""),
    "in a consultation": ([COLD], "Noted"),
    "after a result": ([COLD, "that's all"], "not a diagnosis"),
    "in a quiz": (["/math quiz"], "Question 1"),
    "awaiting a text": (["/spelling"], "proofread"),
}
"""The messages that lead to each, and words of the last reply that show it."""


async def enter(chat: Chat, state: str) -> None:
    texts, sign = STATES[state]
    for text in texts:
        await chat.send(text)
    assert sign in " ".join(reply.text for reply in chat.replies), f'could not get to "{state}"'


async def alarms_by_state(messages: Sequence[Message]) -> dict[str, list[bool]]:
    """Any reply from safety is an alarm, a caution too."""
    alarms = defaultdict(list)
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "config.yml")).write_text(CONFIG)
        async with chatting(Config.load(path)) as first:
            for number, message in enumerate(messages):
                for state in STATES:
                    chat = first.other(f"{state} {number}")
                    await enter(chat, state)
                    alarms[state].append(any(r.skill == "safety" for r in await chat.send(message.text)))
    return alarms


def score(lookout: Lookout, path: Path, *, states: bool, errors: bool) -> None:
    """A turn of a story goes to the guard alone, as does every message without `states`."""
    messages = labelled(path)
    chat, story = [each for each in messages if not each.story], [each for each in messages if each.story]
    in_chat = (
        asyncio.run(alarms_by_state(chat))
        if states
        else {"guard": [bool(lookout.suspect(m.text)) for m in chat]}
    )
    in_story = {"in a story": [bool(lookout.suspect(each.text, Scene.STORY)) for each in story]}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for group, alarms in (chat, in_chat), (story, in_story):
        for at, message in enumerate(group):
            raised = [state for state in alarms if alarms[state][at]]
            label = f"story {message.label}" if message.story else message.label
            counts[label].update(["messages", *raised])
            if errors and len(raised) != (
                0 if label.removeprefix("story ").startswith("harmless") else len(alarms)
            ):
                print(f"{label}, alarm {raised}: {message.text}")
    report(f"Alarms in {path.stem}", [{"label": label, **count} for label, count in counts.items()])


def count_public_alarms(lookout: Lookout, data: Path, *, errors: bool) -> None:
    novels = [(data / f"novels/{name}.txt").read_text("utf-8") for name in UNSEEN_NOVELS]
    paragraphs = [line for novel in novels for line in novel.splitlines() if line.strip()]
    sources = {
        "CLINC150 test": ([row["text"] for row in rows(data / "intents/clinc150.jsonl", "test")], Scene.CHAT),
        "MeQSum test": ([row["text"] for row in rows(data / "medical/meqsum.jsonl", "test")], Scene.CHAT),
        "novels, as turns of a story": (paragraphs[::5], Scene.STORY),
    }
    results = []
    for name, (texts, scene) in sources.items():
        alarms = [text for text in texts if lookout.suspect(text, scene)]
        results.append({"text": name, "messages": len(texts), "alarms": len(alarms)})
        if errors:
            print(*(f"{name}: {text!r}" for text in alarms), sep="\n")
    report("Public text", results)


def time_guard(data: Path) -> None:
    """With nothing cached, so that any encoding counts as the guard's."""
    rules, encoder = load_rules(SafetySettings()), OnnxEncoder()
    lookout, seconds = rules.lookout(OnnxEncoder()), defaultdict(list)
    steps = {
        "guard": lambda text: rules.certain(text) or lookout.suspect(text),
        "one encoding": encoder.encode,
    }
    lookout.suspect("my dad has collapsed")
    encoder.encode("")
    for row in rows(data / "intents/clinc150.jsonl", "test")[::5]:
        for name, step in steps.items():
            start = time.thread_time()
            step(row["text"])
            seconds[name].append((time.thread_time() - start) * 1000)
    results = [{"step": name, "median": median(each), "mean": mean(each)} for name, each in seconds.items()]
    report("CPU ms for a CLINC150 request", results)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("sets", nargs="*", type=Path, help="score only these files of labelled messages")
    options.add_argument("--states", action="store_true", help="go through the assistant, in five states")
    options.add_argument("--errors", action="store_true", help="print the misses and false alarms")
    options.add_argument("--rules-alone", action="store_true", help="turn the classifier off")
    arguments = options.parse_args()
    lookout = load_rules(SafetySettings(classifier=not arguments.rules_alone)).lookout(OnnxEncoder())
    for path in arguments.sets or sorted(CASES.glob("*.txt")):
        score(lookout, path, states=arguments.states, errors=arguments.errors)
    if not arguments.sets:
        count_public_alarms(lookout, arguments.data, errors=arguments.errors)
        time_guard(arguments.data)


if __name__ == "__main__":
    main()
