"""Korean roles and swaps on a set of sentences, beside a reader that goes by the particles alone.

Each line of the set has `text`, `predicate`, `agent`, `patient`, `swapped` and `kind`.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from benchmarks.harness import report
from skills.novel.engine.checks.events import Role
from skills.novel.engine.korean import labeller, swaps
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.words import morphemes

CASES = Path(__file__).with_name("novel_cases") / "korean_roles.jsonl"


def event_of(readings, predicate):
    """The event whose verb is the predicate, which may be given as written or in its dictionary form."""
    events = [(reading, event) for reading in readings for event in reading.events]
    for reading, event in events:
        start = reading.text.find(predicate)
        if 0 <= start < event.verb.end and event.verb.start < start + len(predicate):
            return reading, event
    stem = predicate.removesuffix("다")
    if named := [pair for pair in events if pair[1].verb.lemma in (stem, lexicon().passives.get(stem))]:
        return named[-1]
    stem = morphemes(predicate)[0].form
    return next((pair for pair in events if morphemes(pair[1].verb.text)[0].form == stem), (None, None))


def head(noun):
    return re.sub("(?<=..)이$", "", noun.split()[-1]) if noun else None


def parties(readings, predicate, *roles):
    """The head nouns in these roles. The owner of a hand or a cheek counts as well."""
    _, event = event_of(readings, predicate)
    found = [each.phrase[-1].text for each in event.participants if each.role in roles] if event else []
    found += [e.text for e in swaps.mentions(event) if e.role in roles and not e.owners] if event else []
    return {*map(head, found)} or {None}


def by_particles(text, particles):
    found = re.search(rf"(\w+)(?:{particles})\b", text)
    return head(found[1]) if found else None


def marked(text, noun):
    """The particles that follow the noun in the text, found without the labeller."""
    found = re.findall(rf"(?<!\w){re.escape(head(noun))}(\w*)", text)
    plain = (re.sub("^이(?=[가는를도와랑에한의])", "", each) for each in found)
    same = {"가": "이", "께서": "이", "는": "은", "께서는": "은", "를": "을", "께": "에게"}
    return {same.get(each, each) for each in plain}


def is_mended(case, text):
    """It is the sentence again, or both parties have their own particles back."""
    nouns = [each for each in (case["agent"], case["patient"]) if each]
    is_back = all(marked(case["text"], each) <= marked(text, each) for each in nouns)
    return text == case["text"] or (text != case["swapped"] and len(nouns) == 2 and is_back)


def verdicts(case):
    plan, predicate, (agent, patient) = (
        labeller.read(case["text"]),
        case["predicate"],
        map(head, (case["agent"], case["patient"])),
    )
    found = {
        "agents": agent in parties(plan, predicate, Role.WHO),
        "patients, as the object or the recipient": patient in parties(plan, predicate, Role.WHAT, Role.WHOM)
        or (not patient and parties(plan, predicate, Role.WHAT) == {None}),
        "patients, as the object alone": patient in parties(plan, predicate, Role.WHAT),
        "agents by particles alone": agent == by_particles(case["text"], "이|가|은|는|께서"),
        "patients by particles alone": patient == by_particles(case["text"], "을|를"),
        "right sentences left alone": swaps.corrected(plan, case["text"]) == case["text"],
    }
    if case["swapped"]:
        mended = swaps.corrected(plan, case["swapped"])
        found["swaps caught and mended"] = is_mended(case, mended)
        found["swaps mended to the very sentence"] = mended == case["text"]
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=CASES)
    parser.add_argument("--faults", action="store_true", help="print each sentence that went wrong")
    options = parser.parse_args()
    right, total = Counter(), Counter()
    for case in map(json.loads, options.cases.read_text("utf-8").splitlines()):
        found = verdicts(case)
        total.update(found.keys())
        right.update(key for key, is_right in found.items() if is_right)
        wrong = [key for key, is_right in found.items() if not (is_right or re.search("alone$|very", key))]
        if options.faults and wrong:
            mended = swaps.corrected(labeller.read(case["text"]), case["swapped"] or "")
            print(wrong, *case.values(), mended, sep=" | ")
    rows = [{"figure": key, "right": right[key], "of": count} for key, count in total.items()]
    report("Korean roles", rows)


if __name__ == "__main__":
    main()
