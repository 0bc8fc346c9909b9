"""Assembles an assistant from its config."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from typing import Any

from agent.config import Config
from agent.loading import Blueprint, blueprint, entries, reworded
from agent.uploads import Uploads
from dialogue import reception
from dialogue.cast import Cast
from dialogue.downloads import cache_folder
from dialogue.manager import Manager
from dialogue.nlu.encoder import Encoder, OnnxEncoder
from dialogue.phrases import Phrases
from dialogue.reception import Reception, Wording
from dialogue.router import Router
from dialogue.skill import Context, Skill
from dialogue.store.store import Store
from dialogue.yamlfile import Strict, load


class Assistant:
    """Builds each part when it is first asked for, so that `parlour batch` loads one skill and no router."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self._blueprints: dict[str, Blueprint] = {}
        self._skills: dict[str, Skill[Any]] = {}

    @cached_property
    def encoder(self) -> Encoder:
        return OnnxEncoder(self.config.model(self.config.settings.router.encoder).model)

    def blueprint(self, name: str) -> Blueprint:
        if name not in self._blueprints:
            self._blueprints[name] = blueprint(self.config, name)
        return self._blueprints[name]

    def skill(self, name: str) -> Skill[Any]:
        if name not in self._skills:
            plan = self.blueprint(name)
            self._skills[name] = plan.kind(self._context(name, plan.replies, plan))
        return self._skills[name]

    @cached_property
    def skills(self) -> dict[str, Skill[Any]]:
        return {name: self.skill(name) for name in entries(self.config)}

    @cached_property
    def wording(self) -> Wording:
        own, changes, file = load(reception.WORDING, Wording), self.config.settings.dialogue, self.config.file
        for kind in changes.examples.keys() - own.examples.keys():
            if kind not in changes.replies:
                raise file.error(["dialogue", "examples", kind], f'"{kind}" needs a reply of the same name')
            own.replies[kind] = "{skills}"
        replies = reworded(own.replies, changes.replies, file, ["dialogue", "replies"])
        return Wording(examples={**own.examples, **changes.examples}, replies=replies)

    @cached_property
    def router(self) -> Router:
        skills, examples = self.skills, self.wording.examples
        return Router(skills, examples, self.encoder, self.config.settings.router, cache_folder("routing"))

    def cast(self, store: Store) -> Cast:
        replies = self.wording.replies
        return Cast(
            self.skills,
            self.router,
            Reception(self._context(reception.NAME, replies), self.skills, store.people),
            Uploads(self._context("uploads", replies), self.skills, self.config.file.path.resolve()),
        )

    @contextmanager
    def manager(self) -> Iterator[Manager]:
        """Opens the store, and yields a manager that is ready to run. The skills stay open until `close`."""
        self.config.data_folder()
        with closing(Store(self.config.database_url)) as store:
            manager = Manager(self.cast(store), store, self.config.settings.keep_days)
            try:
                yield manager
            finally:
                manager.cast.clerk.close()

    def close(self) -> None:
        for skill in self._skills.values():
            skill.close()

    def _context(self, name: str, replies: dict[str, str], plan: Blueprint | None = None) -> Context:
        return Context(
            name=name,
            title=plan.title if plan else name,
            description=plan.description if plan else "",
            examples=plan.examples if plan else [],
            phrases=Phrases(replies),
            settings=plan.settings if plan else Strict(),
            folder=self.config.settings.data / "skills" / name,
            encoder=self.encoder,
            model=self.config.model,
            settings_of=lambda other: self.blueprint(other).settings,
        )
