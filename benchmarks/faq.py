"""The faq skill's ranking, declining and speed. `fit` prints the weights of its confidence.

Even-numbered questions are `dev`, on which everything was chosen. Odd-numbered ones are `test`.
"""

import re
import statistics
import time
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from benchmarks.harness import parser, report, rows
from dialogue.nlu.encoder import OnnxEncoder
from dialogue.nlu.index import Index as ExactIndex
from dialogue.yamlfile import load
from skills.faq.engine.confidence import Evidence, Kind
from skills.faq.engine.index import Found, Index
from skills.faq.engine.library import Library
from skills.faq.engine.sections import Section
from skills.faq.engine.terms import is_latin
from skills.faq.skill import FaqSettings

LICENSED = "covid_faq", "xquad"
COLLECTIONS = *LICENSED, "korean"
FALSE_ANSWERS = 0.025
"""What fitting allows in its worst collection. New questions do worse, and should stay under 5%."""
MARGIN = {Kind.ANSWER: 0.3}
"""Log odds, for the kind with the fewest distinct questions. It leaves covid_faq's `dev` at 0.5%."""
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


class Trial(NamedTuple):
    found: Found
    right: set[str]
    """The ids of the sections that answer the question. There may be none."""

    @property
    def first_is_right(self):
        return self.found.hits[0].section.id in self.right

    @property
    def answered(self):
        return self.found.confidence >= THRESHOLD

    @property
    def helped(self):
        shown = self.found.hits[:1] if self.answered else self.found.offers
        return any(hit.section.id in self.right for hit in shown)


def halved(data, name, split, **search):
    """Each question, with each half of the documents. An entry's twin answers its questions as well."""
    sections, questions = collection(data, name)
    groups = load(HANDBOOKS / "covid_twins.yml", list[list[int]]) if name == "covid_faq" else []
    twins = {str(each): set(map(str, group)) for group in groups for each in group}
    for seed in range(HALVINGS):
        order = np.random.default_rng(seed).permutation(len(sections))
        for half in order[::2], order[1::2]:
            index, kept = indexed([sections[at] for at in half]), {sections[at].id for at in half}
            for question in questions[split]:
                right = kept & set(question["rel"]).union(*(twins.get(id, ()) for id in question["rel"]))
                yield Trial(index.search(question["text"], **search), right)


def in_handbooks(split, *, korean):
    for name, numbered in load(HANDBOOKS / "questions.yml", dict[str, dict[int, list[str]]]).items():
        if is_latin(numbered[0][0]) != korean:
            index = indexed(sections_in(HANDBOOKS / name))
            for number, questions in numbered.items():
                right = {f"{name}#{number}"} if number else set()
                yield from (Trial(index.search(question), right) for question in questions[split])


def trials(data, split, collections):
    return {
        **{name: list(halved(data, name, split)) for name in collections},
        "English handbooks": list(in_handbooks(split, korean=False)),
        "Korean handbooks": list(in_handbooks(split, korean=True)),
    }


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
    results = []
    for name, outcomes in trials(data, split, COLLECTIONS).items():
        without, rest = ([each for each in outcomes if bool(each.right) == has] for has in (False, True))
        results.append(
            {
                "set": name,
                "without an answer": len(without),
                "given one as fact": np.mean([each.answered for each in without]),
                "the rest": len(rest),
                "answered or offered": np.mean([each.helped for each in rest]),
                "answered outright": np.mean([each.answered and each.helped for each in rest]),
                "answered wrongly": np.mean([each.answered and not each.helped for each in rest]),
            }
        )
    report("Questions that the documents can't answer, and the rest", results)


def fit(data, _):
    """Each collection counts the same. The Korean benchmark has no licence, so it is only measured."""
    everything = trials(data, SPLITS["dev"], LICENSED)
    # By its words alone, English prose stands in for long documents in a script that the encoder can't read.
    everything["xquad by words"] = list(halved(data, "xquad", SPLITS["dev"], by_meaning=False))
    for kind in Kind:
        sets = [
            [each for each in outcomes if each.found.evidence.kind is kind and each.found.evidence.terms]
            for outcomes in everything.values()
        ]
        sets = [outcomes for outcomes in sets if len(outcomes) >= 20]
        relevance = _weights(sets, Evidence.features, lambda trial: bool(trial.right), 1.25)
        confidence = _weights(sets, Evidence.finer_features, lambda trial: trial.first_is_right, 1)
        confidence[0] -= max(_odds_that_few_reach(outcomes, confidence) for outcomes in sets)
        confidence[0] -= MARGIN.get(kind, 0)
        for name, weights in ("RELEVANCE", relevance), ("CONFIDENCE", confidence):
            print(f"{name} Kind.{kind.name}: {tuple(weights.round(2).tolist())},")


def _weights(sets, features_of, label_of, favour):
    from sklearn.linear_model import LogisticRegression

    features, labels, weights = [], [], []
    for outcomes, label in product(sets, (False, True)):
        alike = [features_of(each.found.evidence) for each in outcomes if label_of(each) == label]
        features += alike
        labels += [label] * len(alike)
        weights += [(favour if label else 1) * 100 / max(len(alike), 1)] * len(alike)
    model = LogisticRegression(C=10, max_iter=1000).fit(features, labels, weights)
    return np.r_[model.intercept_, model.coef_[0]]


def _odds_that_few_reach(outcomes, weights):
    """Of the questions without an answer. The bias is moved so that these odds are even."""
    odds = [weights @ (1, *each.found.evidence.finer_features()) for each in outcomes if not each.right]
    return np.quantile(odds, 1 - FALSE_ANSWERS)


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
