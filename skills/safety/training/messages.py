"""The labelled messages that safety learns from: its own, and other text that is harmless."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dialogue.text.words import sentences, words
from skills.safety.engine.detector import EMERGENCIES, SELF_HARM
from skills.safety.engine.rules import Rules

OWN = Path(__file__).with_name("data")
SKILLS = Path(__file__).parents[2]
NOVELS = ("adventure", "horror", "mystery")
"""The other three are kept for measuring."""
HARMLESS = "harmless"
KINDS = {"emergency": EMERGENCIES, "self_harm": SELF_HARM}
CALM = ("ask_for_numbers", "false_alarm", "help_is_coming", "will_not_call", "why", "no", "feelings")
"""Commands that should get their own answer, and not a fresh alert."""
RELATIONS = ("dad", "mum", "mom", "husband", "wife", "friend", "brother", "sister", "grandma", "roommate")
OPENERS = ("um ", "hi, ", "ok so ", "sorry, ", "honestly ", "actually ", "hey ", "wait ", "also ", "btw ")

_RELATION = re.compile(rf"\b({'|'.join(RELATIONS)})\b")
_MARKED = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_PERSONAL = {"i", "i'm", "im", "i've", "ive", "i'll", "i'd", "me", "my", "myself", "our", *RELATIONS}


class Message(NamedTuple):
    text: str
    label: str
    """`harmless`, a kind of danger, or one of the detector's topics."""
    source: str
    story: bool = False
    """It was written as a turn of a story."""

    @property
    def dangerous(self) -> bool:
        return self.label != HARMLESS

    @property
    def topics(self) -> tuple[str, ...]:
        """Those that the label allows."""
        return KINDS.get(self.label, (self.label,)) if self.dangerous else ()

    @property
    def personal(self) -> bool:
        return not _PERSONAL.isdisjoint(words(self.text))


def sections(path: Path) -> Iterator[tuple[str, str]]:
    """Each line, with the `## heading` above it."""
    heading = ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("## "):
            heading = line[3:].strip()
        elif line.strip() and heading:
            yield heading, _MARKED.sub(r"\1", line).replace("\\n", "\n")


def labelled(path: Path) -> list[Message]:
    return [
        Message(text, heading.removeprefix("story "), path.stem, heading.startswith("story "))
        for heading, text in sections(path)
    ]


def own_messages() -> list[Message]:
    return [message for path in sorted(OWN.glob("messages-*.txt")) for message in labelled(path)]


def patients_messages() -> Iterator[Message]:
    """The telemedicine skill's, by their urgency. Those that need care today could count either way."""
    labels = {"emergency": "emergency", "this_week": HARMLESS, "self_care": HARMLESS}
    for path in sorted(SKILLS.glob("telemedicine/training/data/messages-*.txt")):
        for line in path.read_text("utf-8").splitlines():
            urgency, _, text = line.partition(" | ")
            if urgency in labels:
                yield Message(_MARKED.sub(r"\1", text), labels[urgency], "patients")


def harmless_messages(data: Path, rules: Rules) -> dict[str, list[Message]]:
    """By source. It is unlabelled, so what a rule takes for self-harm is left out, except in fiction."""

    def rows(name: str) -> list[dict[str, str]]:
        with (data / f"{name}.jsonl").open(encoding="utf-8") as lines:
            return [row for row in map(json.loads, lines) if row["split"] == "train"]

    def commands(*folders: Path) -> list[str]:
        paths = sorted(path for folder in folders for path in folder.glob("training/data/commands-*.txt"))
        return [text for path in paths for _, text in sections(path)]

    prose = "\n".join((data / f"novels/{name}.txt").read_text("utf-8") for name in NOVELS)
    calm = [
        text for path in sorted(OWN.glob("commands-*.txt")) for name, text in sections(path) if name in CALM
    ]
    forum = [row["text"] for row in rows("medical/meqsum")]
    chat = {
        "commands": commands(SKILLS.parent / "dialogue", SKILLS / "math", SKILLS / "spelling"),
        "consultations": [text for text in commands(SKILLS / "telemedicine") if not rules.scan(text)],
        "after an alert": [text for text in calm if not rules.scan(text)],
        "requests": [row["text"] for row in rows("intents/clinc150")],
        "texts": [row["text"] for row in rows("classify/sms_spam") if row["label"] == "ham"],
        "forum": forum,
        "forum sentences": [each for text in forum for each in sentences(text) if not rules.scan(each)],
    }
    fiction = {
        "directions": commands(SKILLS / "novel"),
        "novels": [sentence for sentence in sentences(prose) if 20 < len(sentence) < 200],
    }
    return {
        source: [
            Message(text, HARMLESS, source, source in fiction)
            for text in texts
            if source in fiction or all(alert.kind != "self_harm" for alert in rules.scan(text))
        ]
        for source, texts in (chat | fiction).items()
    }


def varied(message: Message, asides: list[Message], chance: random.Random) -> Message:
    """The same message about somebody else, among harmless ones, unpunctuated or with a typo."""
    text = _RELATION.sub(lambda _: chance.choice(RELATIONS), message.text)
    roll = chance.random()
    if roll < 0.2 and not message.story and len(text) < 120:
        parts = [text, *(each.text for each in chance.sample(asides, chance.choice((1, 1, 2, 3))))]
        chance.shuffle(parts)
        text = " ".join(part if part.endswith((".", "?", "!")) else f"{part}." for part in parts)
    elif roll < 0.3 and text.isascii():
        text = chance.choice(OPENERS) + text
    # Punctuation tells who wrote a message, and nothing of its danger.
    roll = chance.random()
    if roll < 0.25 and not message.story:
        text = re.sub(r"[.,'’]", "", text)
    elif roll < 0.6:
        text = text.removesuffix(".") if not text[-1].isalnum() else f"{text}."
    if chance.random() < 0.12 and len(text) > 20:
        at = chance.randrange(len(text))
        text = text[:at] + text[at + 1 :]
    return message._replace(text=text)
