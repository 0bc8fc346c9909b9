"""Whether passages do what the writer said, and keep to the story: raw, reranked, and with the full layer.

All three systems are given the same samples. The judges, BART and DistilGPT-2, never pick a candidate.
"""

import argparse
import asyncio
import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean

from benchmarks.harness import report
from benchmarks.novel_bench import Recorded, cases, default_studio
from dialogue.downloads import cache_folder
from dialogue.training.progress import track
from skills.novel import job
from skills.novel.engine import prose
from skills.novel.engine.author import Author
from skills.novel.engine.checks.editor import Editor, Pick, Repair
from skills.novel.engine.generation import Studio

PARTY = re.compile(r"\{(.*?)\}")
COMMON_OPENERS = (
    "the a an he she it they we you i his her its their our my your this that these those as at in on of "
    "to by for from with without into upon and but or yet if when while although though because despite "
    "what who why how where which oh ah someone something nobody nothing everyone everything each every "
    "no until during"
)


class Unchecked(Editor):
    """Keeps the first sample, as a tool with no role layer would."""

    def choose(self, samples, judge, *, edit=True):
        return Pick(replace(judge(prose.first_sentence(samples[0].text), 0), faults=[]), Repair.NONE)


class Reranking(Editor):
    """Keeps the best sample, whatever is wrong with it."""

    def choose(self, samples, judge, *, edit=True):
        pick = super().choose(samples, judge, edit=False)
        return replace(pick, best=replace(pick.best, faults=[]))


SYSTEMS = {"full layer": Editor, "reranking alone": Reranking, "raw model": Unchecked}


def twin(marked: str) -> str:
    parties = [
        re.sub(r"^(The|A) ", lambda article: article[0].lower(), each) for each in PARTY.findall(marked)
    ]
    return prose.capitalised(PARTY.sub(lambda _: parties.pop(), marked))


def tasks(split: str) -> list[dict]:
    events = [
        {"genre": genre, "note": PARTY.sub(r"\1", marked), "twin": twin(marked), "story": ""}
        for genre, notes in cases("events")[split].items()
        for marked in notes
    ]
    return events + [
        {"genre": "", "note": "", "story": story} for story in cases("stories")["openings"][split]
    ]


async def write(studio: Studio, model: Recorded, kind: type[Editor], task: dict, seed: int) -> dict:
    full, model.first_is_enough = studio.editor.get(), kind is Unchecked
    manuscript = await job.loose_manuscript(studio, task["story"], task["genre"])
    scene = await studio.scene(manuscript, task["note"], len(manuscript))
    draft = await Author(model, kind(full.reader, full.entailment), studio.settings, scene, seed).write(
        task["note"]
    )
    return task | {
        "text": draft.text,
        "repair": draft.repair,
        "past": " ".join(each.text for each in draft.notes),
    }


class Judges:
    def __init__(self) -> None:
        import transformers

        from skills.novel.training.precision import fast_precision

        name, small = "facebook/bart-large-mnli", "distilbert/distilgpt2"
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        self.bart = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, dtype=fast_precision()
        )
        self.gpt_tokenizer = transformers.AutoTokenizer.from_pretrained(small)
        self.gpt = transformers.AutoModelForCausalLM.from_pretrained(small)
        self.infer, self.loss = cache(self._infer), cache(self._loss)

    def _infer(self, premise: str, hypothesis: str) -> dict[str, float]:
        logits = self.bart(**self.tokenizer(premise, hypothesis, return_tensors="pt")).logits[0]
        return dict(zip(self.bart.config.id2label.values(), logits.float().softmax(0).tolist(), strict=True))

    def _loss(self, text: str) -> float:
        ids = self.gpt_tokenizer(f"<|endoftext|>{text or '.'}", return_tensors="pt").input_ids
        return self.gpt(ids, labels=ids).loss.item()

    def verdict(self, premise: str, hypothesis: str) -> str:
        scores = self.infer(premise, hypothesis)
        return max(scores, key=scores.get)


def outsiders(text: str, given: str) -> set[str]:
    """Capitalised words that the writer never used. It asks a dictionary, and not the labeller under test."""
    from lemminflect import getAllLemmas

    ordinary = set(prose.plain_words(f"{given} {COMMON_OPENERS}"))
    inside = re.findall(r"(?<=[a-z,;] )[A-Z][a-z]+", text)
    unlisted = [
        word for word in re.findall(r"\b[A-Z][a-z]+\b(?!['’]t)", text) if not getAllLemmas(word.lower())
    ]
    return {word for word in (*inside, *unlisted) if word.lower() not in ordinary}


def well_formed(text: str) -> bool:
    sentences = list(prose.sentences(text))
    sound = all(
        prose.is_whole(each) and not prose.is_chatter(each) and not prose.repeats(each) for each in sentences
    )
    return sound and 2 <= len(sentences) <= 5


def figures(judges: Judges, rows: Sequence[dict], system: str) -> dict:
    counts, losses = Counter(), []
    for row in track(rows, f"Judging the {system}"):
        text, note = row["text"], row["note"]
        if note:
            told, swapped = (judges.infer(text, each)["entailment"] for each in (note, row["twin"]))
            counts["entail, above twin"] += judges.verdict(text, note) == "entailment" and told > swapped
            counts["copy 80%"] += prose.copies(text, note)
            counts["copy 80%, any tense or voice"] += any(prose.copies(text, n) for n in (note, row["past"]))
        else:
            counts["contradict"] += judges.verdict(row["story"], text) == "contradiction"
        counts["outside names"] += bool(outsiders(text, f"{note} {row['story']}"))
        counts["well formed"] += well_formed(text)
        losses.append(judges.loss(text))
    return {"system": system, "of": len(rows), **counts, "perplexity": math.exp(mean(losses))}


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--data", help="not needed: the cases are in benchmarks/novel_cases")
    options.add_argument("--split", choices=["dev", "test"], default="test")
    options.add_argument("--work", type=Path, help="keeps samples and passages, so that a run can resume")
    arguments = options.parse_args()
    work, passages = arguments.work or cache_folder("benchmarks", "novel"), {}
    with default_studio() as studio:
        model = Recorded(studio.model, work / "samples.jsonl")
        for system, kind in SYSTEMS.items():
            passages[system] = []
            with (work / f"{arguments.split} {system}.jsonl").open("w") as lines:
                for seed, task in enumerate(track(tasks(arguments.split), f"Writing with the {system}"), 1):
                    passages[system].append(asyncio.run(write(studio, model, kind, task, seed)))
                    print(json.dumps(passages[system][-1]), file=lines, flush=True)
    judge(passages)


def judge(passages: dict[str, list[dict]]) -> None:
    import torch

    judges = Judges()
    for title, steered in (("Told what happens", True), ("Told to continue", False)):
        chosen = {
            system: [row for row in rows if bool(row["note"]) == steered] for system, rows in passages.items()
        }
        with torch.no_grad():
            report(title, [figures(judges, rows, system) for system, rows in chosen.items()])
        print("Repairs:", dict(Counter(str(row["repair"]) for row in chosen["full layer"])))


if __name__ == "__main__":
    main()
