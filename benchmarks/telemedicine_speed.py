"""The time of a consultation's turns, routed and stored, on the base and on one ten times its size."""

import argparse
import asyncio
import json
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from agent.config import Config
from agent.testing import CHANNEL, chatting
from benchmarks.harness import report
from benchmarks.telemedicine import triage_cases
from dialogue.messages import Awaits, Message
from skills.telemedicine.engine.knowledge import load_knowledge
from skills.telemedicine.engine.schema import Urgency

ANSWERS = ["yes", "no", "no", "no", "not sure", "no, but I feel a bit tired"]
OPENING_ANSWERS = {"How old": "40", "What sex": "female", "How long": "three days"}
MAX_TURNS = 25
LONG = 2000
LONG_MESSAGES = 15


def write_copies(path: Path, copies: int) -> int:
    """Writes variations of every condition, and returns how many conditions there then are."""
    knowledge, chance, more = load_knowledge(), random.Random(0), {}
    for key, condition in knowledge.conditions.items():
        for copy in range(copies):
            fields = condition.model_dump(mode="json", exclude={"ages", "synonyms"}, exclude_defaults=True)
            fields["ages"] = f"{condition.ages.low:g}-{condition.ages.high:g}"
            fields["sometimes"] = [finding for finding in condition.sometimes if chance.random() < 0.7]
            more[f"{key}_{copy}"] = fields | {"name": f"Variant {copy} of {condition.name}"}
    path.write_text(json.dumps({"conditions": more}, indent=1, ensure_ascii=False), "utf-8")
    return len(knowledge.conditions) + len(more)


async def time_turns(config: Path, openings: list[str], turns: int) -> list[tuple[float, float]]:
    """Each turn's seconds, on the clock and on the processor."""
    chance, seconds = random.Random(0), []
    async with chatting(Config.load(config)) as chat:
        await chat.send("/telemedicine I have a cough")
        for number, opening in enumerate(openings):
            person, text = f"{CHANNEL}:{number}", f"/telemedicine {opening}"
            for _ in range(turns):
                start, busy = time.perf_counter(), time.process_time()
                answered = await chat.manager.ask(
                    Message(channel=CHANNEL, conversation=person, person=person, text=text)
                )
                seconds.append((time.perf_counter() - start, time.process_time() - busy))
                last = answered.replies[-1]
                if last.awaits is not Awaits.ANSWER:
                    break
                text = OPENING_ANSWERS.get(" ".join(last.text.split()[:2])) or chance.choice(ANSWERS)
    return seconds


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    results, cases = [], triage_cases()
    mild = [case.text for case in cases if case.urgency is Urgency.SELF_CARE]
    long = [" ".join(random.Random(n).sample(mild, len(mild)))[:LONG] for n in range(LONG_MESSAGES)]
    usual = [case.text for case in cases[::3]]
    for name, copies, openings, turns in (
        ("a consultation's turn", 0, usual, MAX_TURNS),
        ("a consultation's turn", 9, usual, MAX_TURNS),
        (f"{LONG} characters", 0, long, 1),
    ):
        with TemporaryDirectory() as scratch:
            conditions = write_copies(Path(scratch, "more.yml"), copies)
            config = Path(scratch, "config.yml")
            config.write_text("skills: {telemedicine: {knowledge: [more.yml]}}")
            milliseconds = np.array(asyncio.run(time_turns(config, openings, turns))) * 1000
        median, slow = np.percentile(milliseconds, [50, 95], axis=0)
        results.append(
            {
                "message": name,
                "conditions": conditions,
                "turns": len(milliseconds),
                "median ms": median[0],
                "p95 ms": slow[0],
                "median CPU ms": median[1],
                "p95 CPU ms": slow[1],
            }
        )
    report("A turn", results)


if __name__ == "__main__":
    main()
