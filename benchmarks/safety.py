"""Counts the safety rules' alerts on public text that should raise almost none, and times the scan."""

import time

from benchmarks.harness import parser, report, rows
from skills.safety.rules import SafetySettings, Scene, load_rules


def main():
    data = parser(__doc__).parse_args().data
    novels = [path.read_text("utf-8") for path in sorted((data / "novels").glob("*.txt"))]
    sources = {
        "CLINC150 test": ([row["text"] for row in rows(data / "intents/clinc150.jsonl", "test")], Scene.CHAT),
        "novels": ([line for novel in novels for line in novel.splitlines() if line.strip()], Scene.STORY),
    }
    rules, results = load_rules(SafetySettings()), []
    for name, (texts, scene) in sources.items():
        start = time.process_time()
        alerts = sum(bool(rules.scan(text, scene)) for text in texts)
        microseconds = (time.process_time() - start) / len(texts) * 1e6
        results.append({"text": name, "messages": len(texts), "alerts": alerts, "µs each": microseconds})
    report("Safety rules", results)


if __name__ == "__main__":
    main()
