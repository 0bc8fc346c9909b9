"""The faq skill's ranking, declining and speed. `fit` prints the weights of its confidence.

Even-numbered questions are `dev`, on which everything was chosen. Odd-numbered ones are `test`.
"""

import re
import statistics
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.nlu.index import Index as ExactIndex
from dialogue.yamlfile import load
from skills.faq.confidence import Kind
from skills.faq.index import Index
from skills.faq.library import Library
from skills.faq.sections import Section
from skills.faq.skill import FaqSettings

COLLECTIONS = "covid_faq", "xquad", "korean"
HANDBOOKS = Path(__file__).with_name("handbooks")
SPLITS = {"dev": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}
HALVINGS = 5
THRESHOLD = FaqSettings().threshold


class Remembering(OnnxEncoder):
    """Encodes each text once, however many halves it is in."""

    def __init__(self):
        super().__init__()
        self.encode = cache(self.encode)

    def encode_all(self, texts):
        return np.stack([self.encode(text) for text in texts])


ENCODER = Remembering()


def sections_in(path):
    with TemporaryDirectory() as folder:
        return Library.read([path], Path(folder)).sections


def indexed(sections, encoder=ENCODER):
    with TemporaryDirectory() as folder:
        return Index(sections, encoder, Path(folder), multilingual=False)


def collection(data, name):
    folder = data / "retrieval"
    return sections_in(folder / f"{name}_docs.jsonl"), rows(folder / f"{name}_queries.jsonl")


def ndcg(ids, relevant):
    gain = sum(relevant.get(id, 0) / np.log2(rank + 2) for rank, id in enumerate(ids[:10]))
    return gain / sum(g / np.log2(rank + 2) for rank, g in enumerate(sorted(relevant.values())[::-1][:10]))


def halved(data, name, split, twins=()):
    """What was found for each question, and whether its answer was kept, with each half of the documents."""
    sections, questions = collection(data, name)
    for seed in range(HALVINGS):
        order = np.random.default_rng(seed).permutation(len(sections))
        for half in order[::2], order[1::2]:
            index, kept = indexed([sections[at] for at in half]), {sections[at].id for at in half}
            kept = kept.union(*(group for group in twins if group & kept))
            yield from ((index.search(q["text"]), not kept.isdisjoint(q["rel"])) for q in questions[split])


def in_handbook(name, split):
    index = indexed(sections_in(HANDBOOKS / name))
    for number, questions in load(HANDBOOKS / "questions.yml", dict[str, dict[int, list[str]]])[name].items():
        yield from ((index.search(question), number > 0) for question in questions[split])


def trials(data, split):
    public = {name: list(halved(data, name, split)) for name in COLLECTIONS}
    return public | {name: list(in_handbook(name, split)) for name in ("shop.csv", "gym.md", "library.csv")}


def ranking(data, split):
    """The peer is a plain vector store: the same encoder on whole documents, with exact search."""
    results = []
    for name in COLLECTIONS:
        sections, questions = collection(data, name)
        index = indexed(sections)
        peer = ExactIndex(ENCODER.encode_all([f"{each.title}\n{each.text}".strip() for each in sections]))
        ours, theirs = [], []
        for question in questions[split]:
            ours.append(
                ndcg([hit.section.id for hit in index.search(question["text"]).hits], question["rel"])
            )
            nearest = peer.nearest(ENCODER.encode(question["text"]), 10)
            theirs.append(ndcg([sections[each.row].id for each in nearest], question["rel"]))
        ours, theirs = np.mean(ours), np.mean(theirs)
        results.append(
            {"set": name, "ours": ours, "vectors": theirs, "loss ratio": (1 - theirs) / (1 - ours)}
        )
    report("nDCG@10", results)


def declining(data, split):
    results, everything = [], trials(data, split)
    twins = [set(map(str, group)) for group in load(HANDBOOKS / "covid_twins.yml", list[list[int]])]
    everything["covid_faq, where a twin is an answer"] = list(halved(data, "covid_faq", split, twins))
    for name, outcomes in everything.items():
        confidence = np.array([found.confidence for found, _ in outcomes])
        kept = np.array([kept for _, kept in outcomes])
        results.append(
            {
                "set": name,
                "trials": len(kept),
                "without an answer": (~kept).sum(),
                "declined": (confidence[~kept] < THRESHOLD).mean(),
                "answered": (confidence[kept] >= THRESHOLD).mean(),
                "declined if 85% are answered": (
                    confidence[~kept] < np.quantile(confidence[kept], 0.15, method="lower")
                ).mean(),
            }
        )
    report("Declined, of questions without an answer; answered, of the rest", results)


def fit(data, _):
    """Each collection counts the same, and so do questions with and without an answer."""
    from sklearn.linear_model import LogisticRegression

    everything = trials(data, SPLITS["dev"])
    for kind in Kind:
        features, labels, weights = [], [], []
        for outcomes in everything.values():
            for label in False, True:
                alike = [found.evidence for found, kept in outcomes if kept == label]
                own = [evidence.features() for evidence in alike if evidence.kind is kind and evidence.terms]
                features += own
                labels += [label] * len(own)
                weights += [(1.25 if label else 1) * 100 / len(alike)] * len(own)
        model = LogisticRegression(C=10, max_iter=1000).fit(features, labels, weights)
        print(f"Kind.{kind.name}: {tuple(np.r_[model.intercept_, model.coef_[0]].round(2).tolist())},")


class Pairing(OnnxEncoder):
    """Gives a pair of sentences the sum of their vectors, so that a huge index takes seconds to build."""

    def encode_all(self, texts):
        sums = np.stack([sum(map(ENCODER.encode, text.split("\n"))) for text in texts])
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def speed(data, _, size=100_000):
    sections, questions = collection(data, "xquad")
    sentences = [s for each in sections for s in re.split(r"(?<=\.) ", each.text) if 40 < len(s) < 148]
    pairs = np.random.default_rng(0).integers(len(sentences), size=(size, 2))
    passages = [Section(str(n), f"{sentences[a]}\n{sentences[b]}", "") for n, (a, b) in enumerate(pairs)]
    encoder, peer_encoder, times = Pairing(), OnnxEncoder(), {"ours": [], "exact vector search": []}
    with TemporaryDirectory() as folder:
        Index(passages, encoder, Path(folder), multilingual=False)
        started = time.process_time()
        index = Index(passages, encoder, Path(folder), multilingual=False)
        reopening = time.process_time() - started
    peer = ExactIndex(encoder.encode_all([passage.text for passage in passages]))
    searches = index.search, lambda text: peer.nearest(peer_encoder.encode(text), 10)
    for question in questions[::4]:
        for name, search in zip(times, searches, strict=True):
            started = time.perf_counter(), time.process_time()
            search(question["text"])
            times[name].append((time.perf_counter() - started[0], time.process_time() - started[1]))
    results = [
        {
            "search": name,
            "median ms": 1000 * statistics.median(wall for wall, _ in each),
            "95th percentile ms": 1000 * np.quantile([wall for wall, _ in each], 0.95),
            "median CPU ms": 1000 * statistics.median(cpu for _, cpu in each),
        }
        for name, each in times.items()
    ]
    report(f"A query, with its encoding, at {size:,} passages (reopened in {reopening:.1f} CPU s)", results)


def main():
    parts = {part.__name__: part for part in (ranking, declining, speed, fit)}
    options = parser(__doc__)
    options.add_argument("parts", nargs="+", choices=parts)
    options.add_argument("--split", choices=SPLITS, default="test")
    arguments = options.parse_args()
    for part in arguments.parts:
        parts[part](arguments.data, SPLITS[arguments.split])


if __name__ == "__main__":
    main()
