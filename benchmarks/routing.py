"""How often the default assistant sends an opening to the right skill."""

import argparse
from contextlib import closing
from pathlib import Path

from agent.assistant import Assistant
from agent.config import Config, packaged_config
from benchmarks.harness import report
from dialogue.yamlfile import load

OPENINGS = Path(__file__).with_name("openings.yml")


def routed(assistant, text):
    """Asking which of two skills was meant counts as a miss."""
    route = assistant.router.route(text)
    if route.skill:
        return "unsure" if route.rival else route.skill
    return "small_talk" if route.taken else "out_of_scope"


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--split", choices=["dev", "test"], default="test")
    split = options.parse_args().split
    results = []
    with closing(Assistant(Config.load(packaged_config()))) as assistant:
        for expected, texts in load(OPENINGS, dict[str, dict[str, list[str]]])[split].items():
            misses = [(text, got) for text in texts if (got := routed(assistant, text)) != expected]
            results.append({"for": expected, "openings": len(texts), "right": len(texts) - len(misses)})
            for text, got in misses if split == "dev" else ():
                print(f"{expected} -> {got}: {text}")
    total, right = (sum(result[column] for result in results) for column in ("openings", "right"))
    report(
        f"Openings, {split}", [*results, {"for": "all", "openings": total, "right": f"{right / total:.1%}"}]
    )


if __name__ == "__main__":
    main()
