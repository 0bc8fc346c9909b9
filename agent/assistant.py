"""Assembles an assistant from its config, reusing what an earlier one built where nothing has changed."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from agent.adviser import open_adviser
from agent.config import Config, Presentation
from agent.languages import Languages
from agent.loading import Blueprint, blueprint, check_changes, entries, rephrased, reworded
from agent.stamps import Stamp, paths_in, stamp
from agent.uploads import Uploads
from dialogue import builtin_replies
from dialogue.builtin_replies import BuiltinReplies, Wording
from dialogue.downloads import cache_folder
from dialogue.interpreter.catalogue import BUILT_IN, Catalogue
from dialogue.interpreter.classifier import Classifier
from dialogue.interpreter.interpreter import Interpreter
from dialogue.interpreter.model import shipped_model
from dialogue.manager import Manager
from dialogue.models import ModelSpec
from dialogue.nlu.encoder import Encoder
from dialogue.nlu.intents import IntentClassifier
from dialogue.nlu.remote import open_encoder
from dialogue.notifications import Receivers
from dialogue.phrases import Phrases
from dialogue.registry import Registry
from dialogue.skill import Context, Skill, Trains
from dialogue.staff import Staff
from dialogue.store.store import Store
from dialogue.translation import Translation
from dialogue.yamlfile import Strict, load


@dataclass
class _Inputs:
    """Answers a skill's questions about the config, and notes them: it is rebuilt if an answer changes."""

    assistant: "Assistant"
    versions: dict[str, tuple[Blueprint, Stamp]] = field(default_factory=dict)
    models: dict[str, ModelSpec] = field(default_factory=dict)

    def settings_of(self, name: str) -> Strict:
        self.versions[name] = self.assistant.version(name)
        return self.versions[name][0].settings

    def model(self, name: str) -> ModelSpec:
        self.models[name] = self.assistant.config.model(name)
        return self.models[name]

    def hold_in(self, other: "Assistant") -> bool:
        known = entries(other.config)
        return (
            other.encoder is self.assistant.encoder
            and other.config.settings.language == self.assistant.config.settings.language
            and all(name in known and other.version(name) == was for name, was in list(self.versions.items()))
            and all(other.config.model(name) == was for name, was in list(self.models.items()))
        )


class Assistant:
    """Builds each part when it is first asked for, so that `parlour batch` loads one skill and no router."""

    def __init__(self, config: Config, previous: "Assistant | None" = None) -> None:
        self.config = config
        self.stamps: dict[Path, Stamp] = {config.file.path: config.stamp}
        """Every file and folder that was read, as it was just before."""
        self.built: dict[str, Skill[Any]] = {}
        self._previous = previous
        self._blueprints: dict[str, Blueprint] = {}
        self._inputs: dict[str, _Inputs] = {}
        self._fitted: IntentClassifier | None = None

    @cached_property
    def encoder(self) -> Encoder:
        if self._previous and self._previous._encoder_model == self._encoder_model:
            return self._previous.encoder
        return open_encoder(self._encoder_model)

    @cached_property
    def languages(self) -> Languages:
        return Languages(self.config, self._stamp)

    def blueprint(self, name: str) -> Blueprint:
        if name not in self._blueprints:
            self._blueprints[name] = blueprint(self.config, name, self._stamp, self.languages)
        return self._blueprints[name]

    def version(self, name: str) -> tuple[Blueprint, Stamp]:
        """All that a skill is made from: its blueprint, the files that it names, and what it has learned."""
        plan = self.blueprint(name)
        paths = [*paths_in(plan.settings), *([self._folder(name)] if issubclass(plan.kind, Trains) else [])]
        paths += [each.path for each in plan.translations.values() if each.path]
        return plan, tuple(entry for path in paths for entry in self._stamp(path))

    def skill(self, name: str) -> Skill[Any]:
        if name not in self.built:
            previous = self._previous
            if previous and name in previous.built and previous._inputs[name].hold_in(self):
                self.built[name], self._inputs[name] = previous.built[name], previous._inputs[name]
            else:
                plan, inputs = self.blueprint(name), _Inputs(self)
                inputs.settings_of(name)
                self.built[name] = plan.kind(
                    self._context(name, plan.replies, plan.translations, inputs, plan)
                )
                self._inputs[name] = inputs
        return self.built[name]

    @cached_property
    def skills(self) -> dict[str, Skill[Any]]:
        return {name: self.skill(name) for name in entries(self.config)}

    @cached_property
    def wording(self) -> Wording:
        own, changes, file = (
            load(builtin_replies.WORDING, Wording),
            self.config.settings.dialogue,
            self.config.file,
        )
        for kind in changes.examples.keys() - own.commands.keys():
            if kind not in changes.replies:
                raise file.error(["dialogue", "examples", kind], f'"{kind}" needs a reply of the same name')
            own.replies[kind] = "{skills}"
        replies = reworded(own.replies, changes.replies, file, ["dialogue", "replies"])
        commands = rephrased(own.commands, changes.commands, BuiltinReplies, file, ["dialogue", "commands"])
        check_changes(self.languages, BUILT_IN, BuiltinReplies, own.replies)
        return Wording(examples=changes.examples, commands=commands, replies=replies)

    @cached_property
    def own_context(self) -> Context:
        """That in which the assistant speaks for itself."""
        replies, changes = self.wording.replies, Presentation(replies=self.config.settings.dialogue.replies)
        translations = self.languages.translations(BUILT_IN, builtin_replies.WORDING, replies, changes)
        context = self._context(BUILT_IN, replies, translations, _Inputs(self))
        return replace(context, phrasings=self.wording.commands)

    def registry(self, store: Store) -> Registry:
        own, settings = self.own_context, self.config.settings
        builtin = BuiltinReplies(own, self.skills, self.wording.examples, store.people)
        file_jobs = Uploads(
            replace(own, name="uploads", title="uploads", phrasings={}, translations={}),
            self.skills,
            self.config.file,
        )
        classifier = Classifier(
            Catalogue({**self.skills, builtin.name: builtin, file_jobs.name: file_jobs}),
            shipped_model(),
            self.encoder,
            settings.router,
            cache_folder("routing"),
            self._previous._fitted if self._previous else None,
        )
        self._fitted = classifier.router.classifier if classifier.router else None
        model = settings.interpreter.model
        adviser = open_adviser(self.config.model(model), settings.interpreter) if model else None
        staff, receivers = Staff(settings.handoff, store), Receivers(settings.notify, self.config.rehearsal)
        interpreter, detector = Interpreter(classifier), self.languages.detector
        return Registry(self.skills, interpreter, builtin, file_jobs, staff, receivers, detector, adviser)

    @contextmanager
    def warming_up(self) -> Iterator[None]:
        """While the block runs, loads the encoders that every turn needs, downloading them if need be."""
        # An assistant with one skill may leave all the reading to it.
        alone = len(entries(self.config)) <= 2 and any(
            self.blueprint(name).kind.stands_alone for name in entries(self.config)
        )
        with ThreadPoolExecutor() as threads:
            reads: list[Callable[[str], object]] = [
                self.encoder.encode,
                *([] if alone else [shipped_model().read]),
            ]
            loadings = [threads.submit(read, "ready") for read in reads]
            yield
            for loading in loadings:
                loading.result()

    def take_over(self) -> None:
        """Lets go of the previous assistant, once this one is whole."""
        self._previous = None
        for inputs in self._inputs.values():
            inputs.assistant = self

    @contextmanager
    def manager(self) -> Iterator[Manager]:
        """Opens the store, and yields a manager that is ready to run. The skills stay open until `close`."""
        self.config.data_folder()
        with closing(Store(self.config.database_url)) as store:
            store.documents.quotas = self.config.settings.quotas
            manager = Manager(self.registry(store), store, self.config.settings.keep_days)
            try:
                yield manager
            finally:
                manager.registry.close()

    def close(self) -> None:
        """Closes the skills, but for those that are only borrowed from the previous assistant."""
        borrowed = self._previous.built.values() if self._previous else ()
        while self.built:
            if (skill := self.built.popitem()[1]) not in borrowed:
                skill.close()

    @cached_property
    def _encoder_model(self) -> ModelSpec:
        return self.config.model(self.config.settings.router.encoder)

    def _folder(self, name: str) -> Path:
        return self.config.settings.data / "skills" / name

    def _stamp(self, path: Path) -> Stamp:
        if path not in self.stamps:
            self.stamps[path] = stamp(path, self.config.settings.data)
        return self.stamps[path]

    def _context(
        self,
        name: str,
        replies: dict[str, str],
        translations: dict[str, Translation],
        inputs: _Inputs,
        plan: Blueprint | None = None,
    ) -> Context:
        return Context(
            name=name,
            title=plan.title if plan else name,
            description=plan.description if plan else "",
            examples=plan.examples if plan else [],
            phrases=Phrases(replies, translations),
            translations=translations,
            detector=self.languages.detector,
            settings=plan.settings if plan else Strict(),
            folder=self._folder(name),
            encoder=self.encoder,
            model=inputs.model,
            settings_of=inputs.settings_of,
            phrasings=plan.phrasings if plan else {},
            names=plan.names if plan else (),
            examples_replaced=bool(plan and plan.examples_replaced),
        )
