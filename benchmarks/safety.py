"""Scores the safety rules on labelled messages, counts their alerts on public text, and times the scan."""

import time
from collections import defaultdict
from pathlib import Path

import yaml

from benchmarks.harness import parser, report, rows
from skills.safety.rules import Rules, SafetySettings, Scene, load_rules

CASES = Path(__file__).with_name("safety_cases")


def score(rules: Rules, path: Path, *, show_errors: bool) -> None:
    """Any alert counts, since the replies of either kind give the emergency number."""
    alerted = defaultdict(list)
    for scene, labels in yaml.safe_load(path.read_bytes()).items():
        for label, lines in labels.items():
            for text in lines.splitlines():
                alert = bool(rules.scan(text, Scene[scene.upper()]))
                alerted[label, rules.language_of(text)].append(alert)
                if show_errors and alert == (label == "harmless"):
                    print(f"{scene}, {label}: {text}")
    results = [
        {"label": label, "language": language, "messages": len(alerts), "alerts": sum(alerts)}
        for (label, language), alerts in alerted.items()
    ]
    report(path.stem, results)


def count_public_alerts(rules: Rules, data: Path) -> None:
    novels = [path.read_text("utf-8") for path in sorted((data / "novels").glob("*.txt"))]
    sources = {
        "CLINC150 test": ([row["text"] for row in rows(data / "intents/clinc150.jsonl", "test")], Scene.CHAT),
        "novels": ([line for novel in novels for line in novel.splitlines() if line.strip()], Scene.STORY),
    }
    results = []
    for name, (texts, scene) in sources.items():
        start = time.process_time()
        alerts = sum(bool(rules.scan(text, scene)) for text in texts)
        microseconds = (time.process_time() - start) / len(texts) * 1e6
        results.append({"text": name, "messages": len(texts), "alerts": alerts, "µs each": microseconds})
    report("Public text", results)


def main():
    options = parser(__doc__)
    options.add_argument("--errors", action="store_true", help="print the misses and false alarms")
    arguments = options.parse_args()
    rules = load_rules(SafetySettings())
    for path in sorted(CASES.glob("*.yml")):
        score(rules, path, show_errors=arguments.errors)
    count_public_alerts(rules, arguments.data)


if __name__ == "__main__":
    main()
