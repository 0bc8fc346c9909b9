"""Trains templates and a model on described rows, and compares designs of the model."""

import json
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

import yaml

from dialogue.artefacts import replacing
from dialogue.errors import ParlourError
from dialogue.skill import Row
from dialogue.training.progress import track
from skills.describe.engine import prose
from skills.describe.engine.checking import SENTENCE_ENDS, Span, faults
from skills.describe.engine.describer import TEMPLATES_FILE, VALUES_FILE, Describer
from skills.describe.engine.facts import Fact
from skills.describe.engine.linearising import Design, distinct
from skills.describe.training import corpus
from skills.describe.training.corpus import Aligned, Example
from skills.describe.training.options import BEST_VARIANT, VARIANTS, EvalOptions, TrainOptions

MIN_DESCRIPTIONS = 50
"""With fewer, only templates are learned."""
MAX_PARTS = 300

_LEANING_ON_CONTEXT = {"it", "its", "also", "however", "but", "this", "they", "their"}


class Trainer:
    """Trains on those descriptions that are fit to learn from."""

    def __init__(self, examples: Sequence[Example], options: TrainOptions) -> None:
        self.options = options
        self.known = corpus.known_values(examples)
        self.pairs = corpus.align(examples, self.known)
        if not self.pairs:
            raise ParlourError(
                "No description states every value of its row and nothing else, so there is nothing to "
                "learn. Write the values as the table does, and list the columns that the descriptions leave "
                'out under "ignore" in the config.'
            )
        self.teachable = [
            p for p in self.pairs if len(p.parts) <= MAX_PARTS and distinct(p.facts) == list(p.facts)
        ]

    @cached_property
    def templates(self) -> dict[str, str]:
        """For each field, the commonest sentence that states it alone."""
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for pair in self.pairs:
            for key, template in _templates_in(pair):
                seen[key][template] += 1
        commonest = {key: seen[key].most_common(1)[0] for key in sorted(seen)}
        return {key: template for key, (template, count) in commonest.items() if count > 1}

    def teach(self, folder: Path, variant: str | None) -> None:
        """Saves the templates in a new folder, and a model if a `variant` is named."""
        folder.mkdir()
        saved = yaml.safe_dump({"templates": self.templates}, allow_unicode=True, width=1000)
        (folder / TEMPLATES_FILE).write_text(saved, "utf-8")
        if variant:
            from skills.describe.training.seq2seq import fit

            fit(self.teachable, Design(name=variant), self.options.epochs, self.options.seed, folder)
            (folder / VALUES_FILE).write_text(json.dumps(sorted(self.known)), "utf-8")

    @property
    def enough(self) -> bool:
        return len(self.teachable) >= MIN_DESCRIPTIONS

    def report(self, examples: Sequence[Example]) -> Row:
        report: Row = {
            "descriptions": sum(len(example.references) for example in examples),
            "faithful_descriptions": len(self.pairs),
            "learned_templates": len(self.templates),
        }
        if not self.enough:
            report["note"] = (
                f"A model needs {MIN_DESCRIPTIONS} faithful descriptions; only templates were learned."
            )
        return report


def train(examples: Sequence[Example], options: TrainOptions, folder: Path) -> Row:
    examples = [example for example in examples if example.split != "test"]
    trainer = Trainer(examples, options)
    if not (trainer.enough or trainer.templates):
        raise ParlourError(
            f"{len(trainer.pairs)} descriptions state every value of their row, and a model needs "
            f'{MIN_DESCRIPTIONS}. Add more, or word the columns yourself under "templates" in the config.'
        )
    with replacing(folder) as fresh:
        trainer.teach(fresh, BEST_VARIANT if trainer.enough else None)
    return {**trainer.report(examples), "templates_file": str(folder / TEMPLATES_FILE)}


def evaluate(examples: Sequence[Example], options: EvalOptions, load: Callable[[Path], Describer]) -> Row:
    """Trains each variant afresh. The saved model is neither used nor changed."""
    taught, held = corpus.divide(examples, options.split)
    held = random.Random(0).sample(held, min(options.rows or len(held), len(held)))
    names = options.variants.split(",")
    with tempfile.TemporaryDirectory() as scratch:
        systems = {"untrained": score(load(Path(scratch)), held)}
        if not taught:
            return {"scored_rows": len(held), "systems": systems, "note": "No rows are left to train on."}
        trainer = Trainer(taught, options)
        variants = [name for name in VARIANTS if trainer.enough and (name in names or "all" in names)]
        for variant in [None, *variants]:
            folder = Path(scratch, variant or "learned templates")
            trainer.teach(folder, variant)
            systems[folder.name] = score(load(folder), held)
    return {"scored_rows": len(held), **trainer.report(taught), "systems": systems}


def score(describer: Describer, examples: Sequence[Example]) -> Row:
    """BLEU as served, and for a model also with the columns shuffled and with no check or fallback."""
    described = [describer.describe(example.facts) for example in track(examples, "Describing")]
    texts = [each.description for each in described]
    figures: Row = {"bleu": bleu(texts, examples), "rows_with_a_wrong_value": _wrong(texts, examples)}
    if not (writer := describer.writer):
        return figures
    chance = random.Random(0)
    shuffled = [replace(e, facts=chance.sample(e.facts, len(e.facts))) for e in examples]
    reordered = [describer.describe(example.facts).description for example in track(shuffled, "Reordered")]
    unchecked = [writer.unchecked(example.facts) for example in track(examples, "Unchecked")]
    authors = Counter(each.written_by for each in described)
    return figures | {
        "bleu_reordered": bleu(reordered, examples),
        "fallback": authors["fallback"] / len(examples),
        "partly_or_wholly_template": (authors["both"] + authors["template"]) / len(examples),
        "bleu_unchecked": bleu(unchecked, examples),
        "unchecked_rows_with_a_wrong_value": _wrong(unchecked, examples),
    }


def bleu(texts: Sequence[str], examples: Sequence[Example]) -> float:
    """Corpus BLEU in lower case, against all of each row's references."""
    from sacrebleu.metrics.bleu import BLEU

    references = list(zip_longest(*(example.references for example in examples)))
    return float(BLEU(lowercase=True).corpus_score(texts, references).score)


def _wrong(texts: Sequence[str], examples: Sequence[Example]) -> int:
    return sum(bool(faults(example.facts, text)) for text, example in zip(texts, examples, strict=True))


def _templates_in(pair: Aligned) -> Iterator[tuple[str, str]]:
    sentence: list[str | Span] = []
    for part in pair.parts:
        if part not in SENTENCE_ENDS:
            sentence.append(part)
            continue
        mentioned = {span.text for span in sentence if isinstance(span, Span)}
        stated = [fact for fact in pair.facts if fact.mention in mentioned <= {fact.subject, fact.mention}]
        if len(stated) == 1 and (template := _template(sentence, stated[0])):
            yield stated[0].key, template
        sentence = []


def _template(sentence: Sequence[str | Span], fact: Fact) -> str | None:
    slots = {fact.subject: "{subject}", fact.mention: "{value}" if fact.flag is None else fact.mention}
    parts = [part if isinstance(part, str) else prose.Value(slots[part.text]) for part in sentence]
    if parts[0] in ("it", "its"):
        parts[:1] = [prose.Value("{subject}"), *["'s"] * (parts[0] == "its")]
    if "{subject}" not in parts or _LEANING_ON_CONTEXT.intersection(parts) or "{" in parts:
        return None
    return prose.join(parts)
