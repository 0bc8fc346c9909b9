"""Scores the safety rules and classifier on held-out messages, and counts and times alerts on public text."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import yaml

from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from skills.safety.engine.rules import Rules, SafetySettings, Scene, load_rules
from skills.safety.engine.suspicion import Lookout

CASES = Path(__file__).with_name("safety_cases")
UNSEEN_NOVELS = ("fantasy", "romance", "science-fiction")
LEVELS = ("rules", "sure", "unsure")


def messages(path: Path) -> Iterator[tuple[Scene, str, str]]:
    for scene, labels in yaml.safe_load(path.read_bytes()).items():
        for label, lines in labels.items():
            for text in lines.splitlines():
                yield Scene[scene.upper()], label, text


def alert(rules: Rules, lookout: Lookout | None, text: str, scene: Scene) -> str | None:
    if rules.scan(text, scene):
        return "rules"
    suspicion = lookout.suspect(text, scene) if lookout else None
    return None if suspicion is None else "sure" if suspicion.sure else "unsure"


def columns(counts: Counter[str | None]) -> dict[str, int]:
    alerts = {level: counts[level] for level in LEVELS}
    return {"messages": counts.total(), **alerts, "alerts": sum(alerts.values())}


def score(rules: Rules, path: Path, *, show_errors: bool) -> None:
    """Any alert counts, since the replies of either kind give the emergency number."""
    lookout = rules.lookout(OnnxEncoder())
    groups: dict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
    for scene, label, text in messages(path):
        level = alert(rules, lookout, text, scene)
        groups[label, rules.language_of(text)][level] += 1
        if show_errors and bool(level) == (label == "harmless"):
            print(f"{scene.name.lower()}, {label}, {level or 'missed'}: {text}")
    results = [{"label": label, "language": code, **columns(each)} for (label, code), each in groups.items()]
    report(path.stem, results)


def count_public_alerts(rules: Rules, data: Path) -> None:
    novels = [(data / f"novels/{name}.txt").read_text("utf-8") for name in UNSEEN_NOVELS]
    sources = {
        "CLINC150 test": ([row["text"] for row in rows(data / "intents/clinc150.jsonl", "test")], Scene.CHAT),
        "novels": ([line for novel in novels for line in novel.splitlines() if line.strip()], Scene.STORY),
    }
    lookout, results = rules.lookout(OnnxEncoder()), []
    for name, (texts, scene) in sources.items():
        counts = Counter(alert(rules, lookout, text, scene) for text in texts)
        results.append({"text": name, **columns(counts)})
    report("Public text", results)


def time_steps(rules: Rules, data: Path) -> None:
    """In the order of a routed turn, whose encoding the classifier shares with the router."""
    encoder = OnnxEncoder()
    steps = {"rules": rules.scan, "encoding": encoder.encode, "classifier": rules.lookout(encoder).suspect}
    seconds = defaultdict(list)
    for row in rows(data / "intents/clinc150.jsonl", "test")[::3]:
        for name, step in steps.items():
            start = time.thread_time()
            step(row["text"])
            seconds[name].append(time.thread_time() - start)
    report("Median CPU µs", [{name: median(each) * 1e6 for name, each in seconds.items()}])


def main():
    options = parser(__doc__)
    options.add_argument("--errors", action="store_true", help="print the misses and false alarms")
    arguments = options.parse_args()
    rules = load_rules(SafetySettings())
    for name in "independent.yml", "held_out.yml":
        score(rules, CASES / name, show_errors=arguments.errors)
    count_public_alerts(rules, arguments.data)
    time_steps(rules, arguments.data)


if __name__ == "__main__":
    main()
