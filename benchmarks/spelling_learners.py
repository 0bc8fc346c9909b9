"""Counts right and other edits on learners' sentences (JFLEG), beside Harper."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from benchmarks.harness import parser, report, rows
from skills.spelling.engine.checker import Checker

Suggestion = tuple[int, int, str]
Edit = tuple[int, int, tuple[str, ...]]

_WORD = re.compile(r"[\w']+")


def word_edits(text: str, corrected: str) -> set[Edit]:
    """A stretch replaced by as many words counts word by word. Case matters, and punctuation doesn't."""
    old, new = _WORD.findall(text), _WORD.findall(corrected)
    edits: set[Edit] = set()
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        words = tuple(new[new_start:new_end])
        if tag != "equal" and end - start == len(words):
            edits.update((at, at + 1, (word,)) for at, word in enumerate(words, start))
        elif tag != "equal":
            edits.add((start, end, words))
    return edits


def judged(case: Mapping[str, Any], suggestion: Suggestion) -> Iterator[str]:
    """Each word edit is right if a reference makes it. Of the others, some are part of a longer edit."""
    text, (start, end, replacement) = case["text"], suggestion
    wanted = {edit for reference in case["references"] for edit in word_edits(text, reference)}
    for edit in word_edits(text, text[:start] + replacement + text[end:]):
        yield "right" if edit in wanted else "other"
        first, last, words = edit
        if edit not in wanted and any(
            a <= first and last <= b and set(words) <= set(new) for a, b, new in wanted
        ):
            yield "of those, part of a longer edit"


def by_harper(folder: Path, texts: Sequence[str]) -> list[list[Suggestion]]:
    script = Path(__file__).with_name("spelling_harper.mjs").read_text("utf-8")
    command = ["node", "--input-type=module", "--eval", script]
    done = subprocess.run(
        command, cwd=folder, input=json.dumps(texts).encode(), capture_output=True, check=True
    )
    return json.loads(done.stdout)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--harper", type=Path, required=True, help="where `npm install harper.js` was run")
    arguments = options.parse_args()
    cases = rows(arguments.data / "spelling/jfleg_dev.jsonl")
    texts = [case["text"] for case in cases]
    checker = Checker()
    ours = [[(f.start, f.end, f.suggestions[0]) for f in checker.proofread(text).findings] for text in texts]
    checkers = {"Parlour": ours, "Harper": by_harper(arguments.harper, texts)}
    results = []
    for half, part in {"even": slice(0, None, 2), "odd": slice(1, None, 2), "all": slice(None)}.items():
        for name, answers in checkers.items():
            pairs = zip(cases[part], answers[part], strict=True)
            verdicts = Counter(
                verdict for case, found in pairs for each in found for verdict in judged(case, each)
            )
            results.append({"sentences": half, "checker": name, **verdicts})
    report("Word edits", results)


if __name__ == "__main__":
    main()
