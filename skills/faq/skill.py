"""The faq skill: answers from the operator's documents, cites them, and says when they don't tell."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from pydantic import Field, field_validator

from dialogue.blocks import Link
from dialogue.commands import No, Yes
from dialogue.errors import ParlourError
from dialogue.messages import Choice, Reply
from dialogue.nlu.remote import open_encoder
from dialogue.skill import Command, Context, Fit, Skill, current_language
from dialogue.turn import Turn
from dialogue.yamlfile import ExistingPath, Strict
from skills.common.language import Completion, Prompt, open_model
from skills.common.lazy import Lazy
from skills.faq.commands import COMMANDS
from skills.faq.engine import writing
from skills.faq.engine.library import Library
from skills.faq.engine.sections import Section
from skills.faq.engine.sheets import read_sheet
from skills.faq.job import Answer, Question, Ranked
from skills.faq.state import Offered, Worded

if TYPE_CHECKING:
    from skills.faq.engine.index import Found, Hit, Index

ABOUT_PARLOUR = Path(__file__).with_name("about.csv")
MAX_CLAIM = 0.95
LAST_RESORT = 0.01
"""A claim that wins only what nobody else takes."""
SHARED_WORDS = 0.3
RELEVANT = 0.5
OPENING_CHARACTERS = 80

log = logging.getLogger("parlour")


class FaqSettings(Strict):
    sources: list[ExistingPath] | None = None
    """Files and folders to answer from. Without any, it answers questions about Parlour."""
    threshold: float = Field(0.5, ge=0, le=1)
    """The confidence that an answer needs. Below it, the entry is offered as a question."""
    encoder: str | None = None
    """An embedding model: a name under `models`, a Hugging Face id or a folder. By default, the router's."""
    multilingual: bool | None = None
    """Whether the encoder reads scripts other than Latin. By default, whether its name says so."""
    model: str | None = None
    """A chat model that words the answer from the passages. Without one, the passage is quoted."""

    @field_validator("sources", mode="before")
    @classmethod
    def _allow_one(cls, sources: object) -> object:
        return [sources] if isinstance(sources, str) else sources


class Faq(Skill[Offered]):
    settings: FaqSettings
    commands: Sequence[type[Command]] = COMMANDS
    never_blocks = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self.settings
        encoder = context.model(settings.encoder) if settings.encoder else None
        model = context.model(settings.model) if settings.model else None
        self._encoder = open_encoder(encoder) if encoder else context.encoder
        self._encodes_elsewhere = encoder is not None and encoder.provider != "local"
        self._model = open_model(model) if model else None
        self._writes_here = model is not None and model.provider == "local"
        self._library, self._index = Lazy(self._read), Lazy(self._build)
        self._translated = {
            code: Lazy(partial(self._about, path))
            for code in context.translations
            if not settings.sources
            and (path := ABOUT_PARLOUR.with_name("locales") / f"about.{code}.csv").exists()
        }
        self._checked = False
        self.commands = () if settings.sources else COMMANDS
        self.timeout = 1800 if self._writes_here else 240

    # Routing.

    def intents(self) -> Mapping[str, Sequence[str]]:
        """The router asks this as it is built, so the index is ready before the first question comes."""
        if self.settings.sources:
            self._index.get()
        return super().intents()

    def claims(self, text: str) -> float:
        """Every routed text comes here, so none is sent to a provider that only this skill was given."""
        if not self.settings.sources or text.startswith("/"):
            return 0
        found = self._index.get().search(text, by_meaning=not self._encodes_elsewhere)
        closeness = min(found.evidence.closeness, 1)
        if (relevance := max(found.relevance, found.confidence)) >= RELEVANT:
            return max(MAX_CLAIM * closeness * relevance, LAST_RESORT)
        if self._encodes_elsewhere and closeness >= SHARED_WORDS:
            return closeness / 2
        return LAST_RESORT if found.is_on_topic else 0

    # The conversation.

    def expects(self, state: Offered) -> Collection[type[Command]]:
        return (Yes, No) if len(state.answers) == 1 else (No,) if state.answers else ()

    def accepts(self, text: str, state: Offered) -> Fit:
        return Fit.NO if state.answers else Fit.MAYBE

    async def respond(self, turn: Turn, state: Offered) -> Reply:
        offered, state.answers = state.answers, {}
        match turn.command:
            case Yes() if offered:
                return self._reply(turn, next(iter(offered.values())))
            case No():
                return turn.say("unknown")
        if turn.pressed and turn.text in offered:
            return self._reply(turn, offered[turn.text])
        if not turn.text:
            return turn.offer("ask")
        index = await self._translated.get(turn.language, self._index).wait()
        found = await asyncio.to_thread(index.search, turn.text)
        prompt, written = self._prompt(turn.text, found), None
        if self._model and prompt:
            with suppress(ParlourError):  # The passage itself still answers.
                [written] = await self._model.generate(
                    prompt, writing.SAMPLING, on_draft=turn.draft, on_progress=turn.progress
                )
        if worded := self._worded(found, prompt, written):
            return self._reply(turn, worded)
        state.answers = self._offers(found)
        turn.unanswered = True
        choices = [Choice(title=title, value=title) for title in state.answers]
        if len(choices) == 1:
            return turn.offer("is_it_this", choices=choices, title=choices[0].title)
        return turn.offer("unsure", choices=choices) if choices else turn.say("unknown")

    def _reply(self, turn: Turn, worded: Worded) -> Reply:
        links = [Link(title=self.phrases("link"), url=url) for url in worded.urls]
        return turn.say("answer", answer=worded.text, source=worded.source, blocks=links)

    # The job.

    def run(self, record: Question) -> Answer:
        found = self._translated.get(current_language(), self._index).get().search(record.text)
        prompt, written = self._prompt(record.text, found), None
        if self._model and prompt:
            with suppress(ParlourError):  # As above.
                [written] = self._model.generate_blocking(prompt, writing.SAMPLING)
        worded = self._worded(found, prompt, written)
        return Answer(
            answer=worded.text if worded else None,
            source=worded.source if worded else None,
            confidence=round(found.confidence, 3),
            hits=[Ranked(id=hit.section.id, score=round(hit.score, 4)) for hit in found.hits],
            suggestions=[] if worded else list(self._offers(found)),
        )

    # What both share.

    def _is_sure(self, found: "Found") -> bool:
        # Words alone seldom give confidence, but the interpreter has already found this to be about Parlour.
        translated = current_language() in self._translated
        belief = max(found.confidence, found.relevance * translated)
        return bool(found.hits) and belief >= self.settings.threshold

    def _prompt(self, question: str, found: "Found") -> Prompt | None:
        if not self._is_sure(found):
            return None
        instruction = self.phrases("instruction", unknown=writing.DECLINED)
        return writing.prompt_for(question, writing.nearly_best(found.hits), instruction)

    def _worded(self, found: "Found", prompt: Prompt | None, written: Completion | None) -> Worded | None:
        if prompt is None or (written and writing.declines(written)):
            return None
        if written and writing.is_grounded(written, prompt, strictly=self._writes_here):
            return self._cited(written.text.strip(), writing.nearly_best(found.hits))
        return self._cited(found.hits[0].excerpt, found.hits[:1])

    def _offers(self, found: "Found") -> dict[str, Worded]:
        """A section with no title goes by the opening of its best passage."""
        offers: dict[str, Worded] = {}
        for hit in found.offers:
            opening = shorten(hit.section.text[slice(*hit.span)], OPENING_CHARACTERS, placeholder="…")
            offers.setdefault(hit.section.title or opening, self._cited(hit.excerpt, [hit]))
        return offers

    def _cited(self, text: str, hits: "Sequence[Hit]") -> Worded:
        source = "; ".join(dict.fromkeys(self._citation(hit.section) for hit in hits))
        urls = dict.fromkeys(hit.section.url for hit in hits)
        return Worded(text=text, source=source, urls=list(filter(None, urls)))

    def _citation(self, section: Section) -> str:
        file = section.source
        if section.page:
            file = self.phrases("cite_page", file=file, page=section.page)
        return self.phrases("cite_title", file=file, title=section.title) if section.title else file

    # Upkeep.

    def check(self) -> Sequence[str]:
        self._checked = True
        return self._library.get().warnings

    def fetch(self) -> None:
        self._index.get()
        if self._model:
            self._model.fetch()

    def close(self) -> None:
        if self._model:
            self._model.close()

    def _read(self) -> Library:
        if self.settings.sources:
            return Library.read(self.settings.sources, self.context.folder)
        return Library(list(read_sheet(ABOUT_PARLOUR.name, ABOUT_PARLOUR.read_bytes(), log.warning)))

    def _about(self, path: Path) -> "Index":
        return self._indexed(list(read_sheet(path.name, path.read_bytes(), log.warning)))

    def _build(self) -> "Index":
        library = self._library.get()
        for warning in () if self._checked else library.warnings:
            log.warning("%s", warning)
        return self._indexed(library.sections)

    def _indexed(self, sections: list[Section]) -> "Index":
        from skills.faq.engine.index import Index

        if (multilingual := self.settings.multilingual) is None:
            multilingual = "multilingual" in self._encoder.name
        return Index(sections, self._encoder, self.context.folder, multilingual=multilingual)
