"""How Korean messages are understood, beside logistic regression on character n-grams of its examples."""

import argparse
import asyncio
import statistics
import time
from collections import Counter
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from agent.config import Config, packaged_config
from agent.testing import chatting
from benchmarks.harness import report
from benchmarks.routing import STATES, changes, read
from dialogue.interpreter.options import Options
from dialogue.interpreter.requests import Doubt
from dialogue.languages import speaking
from dialogue.yamlfile import load

CASES = Path(__file__).with_suffix(".yml")


def names_of(option):
    return {f"{option.skill}.", option.kind.name if option.kind else ""}


def verdict(step, wanted):
    if isinstance(step, Doubt):
        return "asks, offering it" if any(wanted & names_of(each.option) for each in step.offers) else "asks"
    if wanted & names_of(step.option) or (step.option.idle and "out_of_scope" in wanted):
        return "right"
    return "refuses, or small talk" if step.option.idle else "wrong"


def fitted_peer(catalogue):
    entries = catalogue.localised("ko")
    pairs = [(each.text, "/".join(label)) for label, entry in entries.items() for each in entry.examples]
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 3), min_df=2)
    return make_pipeline(grams, LogisticRegression(C=30)).fit(*zip(*pairs, strict=True))


def peers_choice(peer, chat, text):
    """The likeliest of the same open commands."""
    registry, stack = chat.manager.registry, chat.stack

    def state_of(frame):
        return registry.speakers[frame.skill].state_model().model_validate(stack.state_of(frame))

    table = Options(registry.interpreter.catalogue, registry.guard, stack, state_of).open
    ranked = sorted(zip(peer.predict_proba([text])[0], peer.classes_, strict=True), reverse=True)
    return next(table[label][0] for _, name in ranked if (label := tuple(name.split("/"))) in table)


async def measure(arguments):
    ours, theirs, seconds = Counter(), Counter(), []
    async with chatting(Config.load(packaged_config())) as first:
        interpreter, started = first.manager.registry.interpreter, time.process_time()
        interpreter.classifier.fit("ko")
        print(f"Ready in {time.process_time() - started:.1f} CPU-seconds")
        peer = fitted_peer(interpreter.catalogue) if arguments.peer else None
        cases = load(CASES, dict[str, dict[str, str]])
        strays, changed = cases["a new conversation"]["out_of_scope"].split(" | "), []
        for state, groups in cases.items():
            chat = first.other(state)
            for opening in STATES[state]:
                await chat.send(opening)
            with speaking("ko"):
                changed += [f"{state}: {text}" for text in strays if changes(read(chat, chat.stack, text)[0])]
            for names, texts in groups.items():
                for text in texts.split(" | "):
                    wanted, started = set(names.split()), time.process_time()
                    with speaking("ko"):
                        step = read(chat, chat.stack, text)[0]
                    seconds.append(time.process_time() - started)
                    ours[found := verdict(step, wanted)] += 1
                    if peer:
                        option = peers_choice(peer, chat, text)
                        theirs[verdict(argparse.Namespace(option=option), wanted)] += 1
                    if arguments.misses and found != "right":
                        best = (
                            [f"{o} {p:.2f}" for o, p in step.scores.ranked[:3]]
                            if step.scores
                            else step.option
                        )
                        print(f"{state}: {text} ({names}): {found}: {best}")
    print(f"Of {len(strays) * len(cases)} out-of-scope texts and states, these change something: {changed}")
    rows = [{"reader": name, **counts} for name, counts in (("Parlour", ours), ("Peer", theirs)) if counts]
    report(f"Of {ours.total()} messages, at a median of {1000 * statistics.median(seconds):.1f} CPU-ms", rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", action="store_true")
    parser.add_argument("--misses", action="store_true")
    asyncio.run(measure(parser.parse_args()))
