"""Describes a row: by the model where its draft passes the check, and otherwise by templates."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from dialogue import yamlfile
from dialogue.errors import ParlourError
from dialogue.phrases import Phrases
from skills.describe.engine.checking import faults, words_of
from skills.describe.engine.facts import Fact
from skills.describe.engine.settings import DescribeSettings, LearnedTemplates
from skills.describe.engine.templates import Templates, template_key

if TYPE_CHECKING:
    from skills.describe.engine.writer import Writer

TEMPLATES_FILE = "templates.yml"
VALUES_FILE = "values.json"


Author = Literal["template", "model", "both", "fallback"]
"""`both`: templates worded the fields that the model doesn't know. `fallback`: no draft passed the check."""


class Described(BaseModel):
    description: str
    written_by: Author


@dataclass
class Describer:
    templates: Templates
    writer: "Writer | None" = None
    known_values: Collection[str] = ()
    reserved: Collection[str] = field(default_factory=set)
    """The fields that the operator has worded."""

    @classmethod
    def load(cls, folder: Path, phrases: Phrases, settings: DescribeSettings) -> "Describer":
        """With whatever training left in `folder`, which need not exist."""
        own = {template_key(column): template for column, template in settings.templates.items()}
        learned = {}
        if (folder / TEMPLATES_FILE).exists():
            saved = yamlfile.load(folder / TEMPLATES_FILE, LearnedTemplates).templates
            learned = {
                template_key(c): t for c, t in saved.items() if template_key(c).split("=")[0] not in own
            }
        templates = Templates(phrases, learned | own)
        if not (settings.use_model and (folder / VALUES_FILE).exists()):
            return cls(templates)
        from skills.describe.engine.writer import Writer

        try:
            return cls(templates, Writer(folder), set(json.loads((folder / VALUES_FILE).read_bytes())), own)
        except Exception as error:  # ONNX Runtime's errors share no other base.
            raise ParlourError(
                f"The model in {folder} is damaged ({type(error).__name__}); train it again."
            ) from None

    def describe(self, facts: Sequence[Fact]) -> Described:
        free = [f for f in facts if f.key not in self.reserved and f.field.lower() not in self.reserved]
        share = self.writer.share_of(free) if self.writer else []
        if not (self.writer and share):
            return Described(description=self.templates.write(facts), written_by="template")
        sound = [draft for draft in self.writer.drafts(share) if not faults(share, draft, self.known_values)]
        if not sound:
            return Described(description=self.templates.write(facts), written_by="fallback")
        draft = consensus(sound)
        rest = [fact for fact in facts if fact not in share]
        if not rest:
            return Described(description=draft, written_by="model")
        halves = [draft, self.templates.write(rest)]
        # Whichever half introduces the main subject goes first.
        if all(fact.subject != facts[0].subject for fact in share):
            halves.reverse()
        return Described(description=" ".join(halves), written_by="both")


def consensus(drafts: Sequence[str]) -> str:
    """The draft that shares the most phrases with the others, which passes over one draft's quirks."""
    phrases = {
        draft: Counter(tuple(words[at : at + n]) for n in range(1, 5) for at in range(len(words) - n + 1))
        for draft, words in zip(drafts, map(words_of, drafts), strict=True)
    }

    def agreement(draft: str) -> float:
        own = phrases[draft]
        return sum((own & other).total() / max(own.total(), other.total()) for other in phrases.values())

    return max(drafts, key=agreement)
