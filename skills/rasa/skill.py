"""The `rasa` skill: a Rasa project run here, or a Rasa server that is handed the turns."""

import asyncio
import os
import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field, HttpUrl, SecretStr, model_validator

from dialogue import extras
from dialogue.downloads import cache_folder
from dialogue.errors import ParlourError
from dialogue.messages import Reply
from dialogue.skill import Command, Context, Fit, Row, Skill, Tested
from dialogue.turn import Turn
from dialogue.yamlfile import ExistingPath, Strict
from skills.common.lazy import Lazy
from skills.rasa import conversation, forms
from skills.rasa.engine.bot import Bot
from skills.rasa.engine.core.domain import DEFAULT_INTENTS, Domain
from skills.rasa.engine.core.tracker import Conversation
from skills.rasa.engine.nlu.parse import payload_intent
from skills.rasa.engine.project import Project, is_project
from skills.rasa.engine.schema import Endpoint

if TYPE_CHECKING:
    from skills.rasa.engine.remote import RasaServer

FITTING_SECONDS = 120
_PLAIN_ANSWER = re.compile(r"[\W\d]+|[^\s@]+@[^\s@]+")


class Settings(Strict):
    project: ExistingPath | None = None
    """A Rasa 3.x project folder, or one YAML file with the same keys."""
    url: HttpUrl | None = None
    """A running Rasa server to hand the turns to. With it, `project` only supplies examples for routing."""
    token: SecretStr | None = None
    """The token of the Rasa server at `url`."""
    action_url: HttpUrl | None = None
    """The action server's webhook. By default, `action_endpoint` in the project's endpoints.yml."""
    wait_seconds: float = Field(20, gt=0, le=600)
    """How long an action, or the Rasa server, may take to answer."""
    check_answers: bool | None = None
    """Whether a form shows its answers before it ends. By default, only in a project of one file."""
    tests_check: Literal["actions", "intents", "entities"] = "intents"
    """How much of a test story must be right: its actions, its intents too, or its entities as well."""

    @model_validator(mode="after")
    def _has_a_bot(self) -> Self:
        if not self.project and not self.url:
            raise ValueError('needs "project", a folder or a YAML file, or "url", a running Rasa server')
        return self


class Scoring(Strict):
    folds: int = Field(5, ge=2, le=20)
    """Examples that the project itself has are scored by cross-validation, in this many parts."""
    picture: Path | None = None
    """Where the confusion matrix goes: an .svg, .png or .pdf. By default, the skill's folder under `data`."""


class Rasa(Skill[Conversation]):
    """Answers from its own intents, rules and stories."""

    settings: Settings
    never_blocks = True
    remembers = True
    stands_alone = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        extras.require("rasa", f'The skill "{context.name}"')
        self.timeout = FITTING_SECONDS + 3 * self.settings.wait_seconds
        self._bot, self._server = Lazy(self._build), Lazy(self._connect)

    @cached_property
    def project(self) -> Project:
        if not self.settings.project:
            raise ParlourError(f'The skill "{self.name}" has no `project`; ask its Rasa server instead.')
        return Project.read(self.settings.project)

    @cached_property
    def domain(self) -> Domain:
        return Domain(self.project)

    def intents(self) -> Mapping[str, Sequence[str]]:
        """What a project calls out of scope may well be another skill's business."""
        taught = self.project.training.texts_by_intent() if self.settings.project else {}
        own = {intent: texts for intent, texts in taught.items() if intent not in DEFAULT_INTENTS}
        return own | {self.name: [*own.get(self.name, ()), *self.context.examples]}

    def claims(self, text: str) -> float:
        if not text.startswith("/") or not (intent := payload_intent(text)):
            return 0
        return intent in self.domain.intents if self.settings.project else intent not in ("help", "start")

    def recognises(self, text: str) -> bool:
        return bool(self._bot.loaded and self._bot.loaded.interpreter.recognises(text))

    def expects(self, state: Conversation) -> Collection[type[Command]]:
        return forms.expected(state)

    def accepts(self, text: str, state: Conversation) -> Fit:
        if self.claims(text):
            return Fit.YES
        if not state.question:
            return Fit.NO
        bot, brief = self._bot.loaded, len(text) < 50 and len(text.split()) <= 2
        brief = brief and not state.checking
        plain = _PLAIN_ANSWER.fullmatch(text) or (bot and brief and bot.interpreter.names_a_value(text))
        return Fit.YES if plain else Fit.MAYBE

    async def respond(self, turn: Turn, state: Conversation) -> list[Reply]:
        if not turn.text:
            return [state.question or turn.offer("opening")]
        return await self._answer(turn, state, "not_understood")

    async def back(self, turn: Turn, state: Conversation) -> list[Reply]:
        turn.text, state.question = "/back", None
        return await self._answer(turn, state, "undone")

    async def _answer(self, turn: Turn, state: Conversation, if_undone: str) -> list[Reply]:
        if self.settings.url:
            return await conversation.relay(turn, state, await self._server.wait())
        return await conversation.answer(turn, state, await self._bot.wait(), if_undone)

    def parse(self, text: str) -> Row:
        return {} if self.settings.url else self._bot.get().interpreter.parse(text).in_rasa_shape()

    def check(self) -> Sequence[str]:
        from skills.rasa.engine.checking import check_project

        if self.settings.url:
            hint = f"{self.name}: has no `examples` or `project`, so other skills leave it only /{self.name}"
            return [] if any(self.intents().values()) else [hint]
        served, encoder = self._endpoint() is not None, self.context.encoder.name
        return check_project(self.project, self.domain, has_action_server=served, encoder=encoder)

    async def test(self, files: Sequence[Path] | None) -> Sequence[Tested]:
        from skills.rasa.engine.testing import run_stories

        if self.settings.url:
            return ()
        own = self.project.test_files() if files is None else [f for f in files if self._owns(f)]
        return await asyncio.to_thread(run_stories, await self._bot.wait(), own, self.settings.tests_check)

    def evaluate(self, source: Path, options: Scoring) -> Row:
        from skills.rasa.training.evaluation import evaluate

        picture = options.picture or self.context.folder / "confusion-matrix.svg"
        return evaluate(self.project, source, self.context.encoder, options.folds, picture)

    def fetch(self) -> None:
        if not self.settings.url:
            self._bot.get()

    def _owns(self, test: Path) -> bool:
        """A test file inside another project is that project's."""
        home = next((folder for folder in test.resolve().parents if is_project(folder)), None)
        return home in (None, self.project.path)

    def _endpoint(self) -> Endpoint | None:
        declared = self.project.merged.action_endpoint or Endpoint()
        url = str(self.settings.action_url or os.path.expandvars(declared.url or ""))
        if url and not re.fullmatch(r"https?://[^\s$]+", url):
            raise ParlourError(
                f"{self.project.path}: action_endpoint.url should start with http:// or https://, "
                "and each ${VARIABLE} in it should be set"
            )
        return declared.model_copy(update={"url": url}) if url else None

    def _build(self) -> Bot:
        encoder, seconds, cache = self.context.encoder, self.settings.wait_seconds, cache_folder("routing")
        checks = (
            self.project.path.is_file()
            if self.settings.check_answers is None
            else self.settings.check_answers
        )
        return Bot(self.project, self.domain, encoder, self.phrases, self._endpoint(), seconds, cache, checks)

    def _connect(self) -> "RasaServer":
        from skills.rasa.engine.remote import RasaServer

        settings = self.settings
        token = settings.token.get_secret_value() if settings.token else None
        return RasaServer(str(settings.url), token, settings.wait_seconds, self.phrases, self.context.title)
