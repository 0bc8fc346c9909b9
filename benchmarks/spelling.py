"""Measures the speller's errors and the harm that it does, beside symspellpy, aspell and hunspell."""

import random
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from benchmarks import spelling_peers as peers
from benchmarks.harness import parser, report, rows
from dialogue.text.words import sentences
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.finder import write_index
from skills.spelling.engine.findings import Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.proofreader import find_mistakes
from skills.spelling.engine.review import Decisions, Review
from skills.spelling.engine.sources import gather
from skills.spelling.engine.speller import Speller

Result = dict[str, object]

LEFT_OUT = 500
SEEN_CHARACTERS = 100_000


def first_suggestion(checker: Checker, before: str, typo: str, after: str) -> str:
    """What the job offers first for the typo. A typo that it passes over counts as an error."""
    findings = checker.proofread(before + typo + after).findings
    return next((f.suggestions[0] for f in findings if f.start == len(before) and f.word == typo), typo)


def compare(
    name: str, right: Sequence[str], answers: Mapping[str, Sequence[str]], kept: Sequence[int]
) -> Result:
    errors = {
        speller: sum(given[at].lower() != right[at].lower() for at in kept) / len(kept)
        for speller, given in answers.items()
    }
    best_peer = min(error for speller, error in errors.items() if speller != "Parlour")
    percentages = {speller: f"{error:.1%}" for speller, error in errors.items()}
    return {"set": name, "typos": len(kept), **percentages, "ratio": f"{errors['Parlour'] / best_peer:.2f}"}


def top_errors(checker: Checker, data: Path, split: str, limit: int) -> list[Result]:
    results = []
    for name in ("toefl", "wikipedia", "birkbeck", "holbrook"):
        cases = rows(data / f"spelling/{name}.jsonl", split)
        cases = random.Random(0).sample(cases, min(limit, len(cases)))
        typos, right = [case["typo"] for case in cases], [case["correct"] for case in cases]
        sides = [case.get("context", "<>").split("<>", 1) for case in cases]
        places = [(before, typo, after) for typo, (before, after) in zip(typos, sides, strict=True)]
        answers = {
            "Parlour": [first_suggestion(checker, *place) for place in places],
            "symspellpy": peers.by_symspell(typos),
            "aspell": peers.by_pipe(peers.ASPELL, typos),
            "hunspell": peers.by_pipe(peers.HUNSPELL, typos),
        }
        if name == "holbrook":
            answers["lookup_compound"] = [peers.by_symspell_in_context(*place) for place in places]
        flagged = [at for at, typo in enumerate(typos) if answers["aspell"][at] != typo]
        results.append(compare(name, right, answers, range(len(cases))))
        results.append(compare(f"{name}, non-words", right, answers, flagged))
    return results


def doubted_right_words(checker: Checker, data: Path, split: str) -> list[Result]:
    """What finding real-word errors costs: each typo of Holbrook is put right, among the pupil's others."""
    cases = rows(data / "spelling/holbrook.jsonl", split)
    places = [(*case["context"].split("<>", 1), case["correct"]) for case in cases]
    doubted = sum(first_suggestion(checker, before, word, after) != word for before, after, word in places)
    return [{"right words": len(cases), "doubted": doubted}]


def medical_typos(checker: Checker, data: Path, split: str) -> list[Result]:
    """One letter is dropped from a long word of a sentence of MedlinePlus, on pages not fitted on."""
    chance, cases = random.Random(0), []
    for row in rows(data / "medical/medlineplus.jsonl")[3 if split == "test" else 1 :: 4]:
        for sentence in sentences(row["summary"])[:4]:
            if found := list(re.finditer(r"\b[a-z]{7,}\b", sentence)):
                word = min(found, key=lambda word: checker.speller.lexicon.zipf(word[0]))
                cut = chance.randrange(1, len(word[0]))
                typo = word[0][:cut] + word[0][cut + 1 :]
                cases += [(sentence[: word.start()], typo, sentence[word.end() :], word[0])] * (
                    not checker.reads(typo)
                )
    answers = {
        "Parlour": [first_suggestion(checker, *case[:3]) for case in cases],
        "symspellpy": peers.by_symspell([case[1] for case in cases]),
        "aspell": peers.by_pipe(peers.ASPELL, [case[1] for case in cases]),
    }
    return [compare("medical", [case[3] for case in cases], answers, range(len(cases)))]


def correct_texts(data: Path) -> dict[str, str]:
    novels = "\n\n".join(path.read_text("utf-8") for path in sorted((data / "novels").glob("*.txt")))
    summaries = "\n\n".join(row["summary"] for row in rows(data / "medical/medlineplus.jsonl"))
    return {"novels": novels, "medlineplus": summaries}


def harm(checker: Checker, texts: Mapping[str, str]) -> list[Result]:
    results: list[Result] = []
    for name, text in texts.items():
        proof, words = checker.proofread(text), len(text.split())
        changed = sum(finding.applied for finding in proof.findings)
        results.append(
            {
                "text": name,
                "words": words,
                "changed in 1,000": 1000 * changed / words,
                "only reported in 1,000": 1000 * (len(proof.findings) + len(proof.unknown) - changed) / words,
            }
        )
    return results


def unknown_terms() -> list[Result]:
    """Proofreads real drug names and medical terms with a lexicon that lacks them."""
    entries = gather()
    left_out = {}
    for kind in (Kind.DRUG, Kind.MEDICAL):
        names = sorted(
            w for w, entry in entries.items() if entry.kind & Kind.LISTED == kind and entry.zipf > 1
        )
        left_out[kind] = random.Random(0).sample(names, LEFT_OUT)
        for name in left_out[kind]:
            del entries[name]
    results: list[Result] = []
    with tempfile.TemporaryDirectory() as folder:
        write_index(Path(folder), entries)
        speller = Speller(Path(folder))
        for kind, form in [
            (Kind.DRUG, "{}"),
            (Kind.DRUG, "She was started on {} last week."),
            (Kind.DRUG, "Give {} 20 mg daily."),
            (Kind.MEDICAL, "The report mentions {} again."),
        ]:
            texts = map(form.format, left_out[kind])
            changes = [f for text in texts for f in find_mistakes(speller, text) if f.applied]
            drugs = sum(bool(speller.kind(f.suggestions[0].lower()) & Kind.DRUG) for f in changes)
            results.append(
                {
                    "text": form.format("DRUG" if kind == Kind.DRUG else "TERM"),
                    "changed": len(changes),
                    "into a drug": drugs,
                    "such as": ", ".join(f"{f.word} → {f.suggestions[0]}" for f in changes[:3]),
                }
            )
    return results


def korean(checker: Checker, cases: Sequence[Mapping[str, str]]) -> list[Result]:
    typos, right = [case["typo"] for case in cases], [case["correct"] for case in cases]
    proofs = {text: checker.proofread(text) for text in typos + right}
    reviews = [Review(text=text, findings=proofs[text].findings) for text in typos + right]
    spellers = {
        "Parlour, changes made": [proofs[text].corrected for text in typos + right],
        "Parlour, first suggestion": [review.result(Decisions(rest=True)) for review in reviews],
        "hunspell-ko, first suggestion": peers.by_pipe(peers.HUNSPELL_KO, typos + right),
    }
    return [
        {
            "speller": name,
            "phrases": len(cases),
            "errors": sum(a != b for a, b in zip(answers[: len(cases)], right, strict=True)),
            "right ones changed": sum(a != b for a, b in zip(answers[len(cases) :], right, strict=True)),
        }
        for name, answers in spellers.items()
    ]


def report_korean(checker: Checker, data: Path) -> None:
    phrases = rows(data / "spelling/korean.jsonl")
    report("Korean, the half that the rules were written with", korean(checker, phrases[::2]))
    report("Korean, the other half", korean(checker, phrases[1::2]))
    passages = "\n".join(dict.fromkeys(row["passage"] or "" for row in rows(data / "difficulty/csat.jsonl")))
    texts = {
        "exam passages, seen": passages[:SEEN_CHARACTERS],
        "exam passages, unseen": passages[SEEN_CHARACTERS:],
        "search questions, unseen": "\n".join(
            q["text"] for q in rows(data / "retrieval/korean_queries.jsonl")
        ),
    }
    results = harm(checker, texts)
    for result, text in zip(results, texts.values(), strict=True):
        made = [finding for finding in checker.proofread(text).findings if finding.applied]
        result["changes of spacing"] = sum(finding.reason == Reason.SPACING for finding in made)
        result["other changes"] = sum(finding.reason != Reason.SPACING for finding in made)
    report("Korean text", results)


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--split", default="test")
    options.add_argument("--limit", type=int, default=1000, help="typos from each set; hunspell is slow")
    options.add_argument("--korean", action="store_true", help="measure Korean alone")
    arguments = options.parse_args()
    checker = Checker()
    report_korean(checker, arguments.data)
    if arguments.korean:
        return
    report("Top-1 errors", top_errors(checker, arguments.data, arguments.split, arguments.limit))
    report("Medical text", medical_typos(checker, arguments.data, arguments.split))
    report("Beside typos", doubted_right_words(checker, arguments.data, arguments.split))
    unseen = "\n\n".join(row["text"] for row in rows(arguments.data / "difficulty/clear.jsonl")[5::12])
    texts = {**correct_texts(arguments.data), "CLEAR": unseen}
    report("Correct text", harm(checker, texts))
    report(f"{LEFT_OUT} words left out of the lexicon", unknown_terms())


if __name__ == "__main__":
    main()
