"""Gives each open command a probability, from the tuned model and from examples that it has never seen."""

import threading
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from dialogue import commands as shared
from dialogue.commands import Command
from dialogue.interpreter.catalogue import BUILT_IN, Catalogue, Label, fingerprint, key_of
from dialogue.interpreter.model import CommandModel
from dialogue.interpreter.options import Option, Options
from dialogue.interpreter.router import (
    SURE_SCORE,
    Route,
    Router,
    RouterSettings,
    Topic,
    is_multilingual,
    script_of,
)
from dialogue.languages import ENGLISH, LATIN, current_language
from dialogue.nlu.encoder import Encoder
from dialogue.nlu.intents import IntentClassifier
from dialogue.text.words import reads_as_question

if TYPE_CHECKING:
    from dialogue.interpreter.localised import LocalisedModel

OTHER_LANGUAGE = Label(BUILT_IN, shared.OtherLanguage.name)
OUT_OF_SCOPE = Label(BUILT_IN, shared.OutOfScope.name)
ANSWERS = (shared.Yes, shared.No, shared.Unsure, shared.Skip, shared.Value, shared.LooksBack, shared.Stop)
"""While a skill expects one of these, no other skill's examples can take it away."""
ABSENT = -1.5
"""A request for a built-in skill that the config leaves out counts as out of scope, with this bias."""
LEAVING = -0.8
"""The bias of another skill's opening during an exchange, for a classifier that was not trained on states."""
WEAK_ANSWER = 0.15
"""A question is seldom the answer to a question, so a skill that scores this may answer it."""
WEAK_ROUTE = 0.7
"""The most that a route below `SURE_SCORE` is trusted: enough to answer, and not to change anything."""


@dataclass(frozen=True)
class Scores:
    ranked: list[tuple[Option, float]]
    """The likeliest first."""
    route: Route | None = None
    exact: Mapping[Label, Command] | None = None
    """The commands that have the text as an example."""
    diffuse: bool = False
    """They are from a classifier that spreads its doubt thinly over many commands."""


class Classifier:
    def __init__(
        self,
        catalogue: Catalogue,
        model: CommandModel,
        encoder: Encoder,
        settings: RouterSettings,
        cache: Path | None = None,
        earlier: IntentClassifier | None = None,
    ) -> None:
        self.catalogue, self.model = catalogue, model
        self._columns = {
            label: model.columns[key_of(entry.kind)]
            for label, entry in catalogue.entries.items()
            if key_of(entry.kind) in model.columns
        }
        absent = {model.columns[key] for key in model.card.openings} - set(self._columns.values())
        self._absent = sorted(absent)
        self._threshold, self._cache = settings.threshold, cache
        self.fitted: dict[str, LocalisedModel] = {}
        self._fitting = threading.Lock()
        examples = self._examples(is_multilingual(settings, encoder))
        needed = is_multilingual(settings, encoder) or any(topic.taught for topic in examples)
        plain = any(skill.has("claims") and not skill.commands for skill in catalogue.speakers.values())
        self.router = Router(examples, encoder, settings, cache, earlier) if needed or plain else None
        """`None` where the tuned model knows all that there is."""

    def fit(self, code: str) -> "LocalisedModel":
        """It blocks, the first time."""
        if code not in self.fitted:
            with self._fitting:
                from dialogue.interpreter.localised import LocalisedModel

                if code not in self.fitted:
                    self.fitted[code] = LocalisedModel(
                        self.catalogue, code, self._columns, self._threshold, self._cache
                    )
        return self.fitted[code]

    def language_for(self, text: str) -> str:
        """Whose examples score the text: those of the turn's language, if it has any letters of that."""
        language = self.catalogue.languages.get(current_language())
        return current_language() if language and language.is_in(text) else ENGLISH

    def localised(self, text: str) -> "LocalisedModel | None":
        return None if (code := self.language_for(text)) == ENGLISH else self.fit(code)

    def score(self, text: str, options: Options, claim: tuple[float, str] = (0, "")) -> Scores:
        """`claim` is the best that a skill has made, if it was less than certain."""
        table = options.competing
        exact = {k: command for k, command in self.catalogue.by_example(text).items() if k in options.open}
        if (local := self.localised(text)) and (at_hand := {frame.skill for frame in options.askers}):
            table = {
                k: (option, bias + LEAVING * (option.skill not in {*at_hand, BUILT_IN}))
                for k, (option, bias) in table.items()
            }
        odds = self._odds(text, table, exact)
        route = lead = None
        if local:
            heard = {k for k, (option, _) in options.open.items() if self._is_heard(k, option)}
            route, lead = self._localised_routes(local, text, self.catalogue.entries.keys() - heard)
        elif self.router:
            foreign = max(odds, key=odds.__getitem__) == OTHER_LANGUAGE and self.router.reads_foreign(text)
            heard = {k for k, (option, _) in options.open.items() if foreign or self._is_heard(k, option)}
            route = self.router.route(text, self.catalogue.entries.keys() - heard)
            odds = {OUT_OF_SCOPE: 1} if foreign else odds
            lead = route if route.taken and (route.topic.taught or foreign) else None
        strength, claimant = claim
        if strength > (route.score if route and route.taken else 0):
            lead = (
                replace(lead, score=strength)
                if lead and lead.topic.skill == claimant
                else Route(Topic(claimant, ""), strength)
            )
        masses = (
            self._with_lead(lead, odds, options, asks=reads_as_question(text))
            if lead
            else _masses(odds, table)
        )
        return Scores(_ranked(masses), route, exact, diffuse=local is not None)

    def best_of(self, skill: str, text: str, options: Options) -> Scores:
        """For a text that is known to be for this skill."""
        table = {k: pair for k, pair in options.open.items() if pair[0].skill == skill and pair[0].kind}
        if not table:
            return Scores([(Option(skill), 1)])
        exact = {k: command for k, command in self.catalogue.by_example(text).items() if k in table}
        odds = self._odds(text, table, exact, chosen=True)
        if self.router and not exact and not (self.localised(text) and odds.keys() & table):
            route = self.router.route(text, {topic[:2] for topic in self.router.topics} - table.keys())
            if (label := Label(*route.topic[:2])) in table and (
                route.topic.taught or not odds.keys() & table
            ):
                odds = {label: 1}
        masses = _masses(odds, {OTHER_LANGUAGE: (Option(skill), 0.0)} | table)
        return Scores(_ranked(masses), exact=exact)

    def _odds(
        self,
        text: str,
        table: Mapping[Label, tuple[Option, float]],
        exact: Mapping[Label, Command],
        *,
        chosen: bool = False,
    ) -> dict[Label, float]:
        """The view of the language's model. `chosen` says that the skill is settled."""
        if exact:
            first = max(exact, key=lambda label: (table[label][0].resumes, table[label][1]))
            return {first: 1}
        known = self._logits(text)
        labels = [k for k in table if k in known and (chosen or self._is_heard(k, table[k][0]))]
        if not labels:
            return {OTHER_LANGUAGE: 1}
        logits = np.array([known[label] + table[label][1] for label in labels])
        weights = np.exp(logits - logits.max())
        return dict(zip(labels, (weights / weights.sum()).tolist(), strict=True))

    def _logits(self, text: str) -> dict[Label, float]:
        if local := self.localised(text):
            return local.logits(text)
        if script_of(text) != LATIN:
            return {}
        of_text = self.model.read(text).logits.text.copy()
        refusal = self._columns[OUT_OF_SCOPE]
        of_text[refusal] = np.logaddexp.reduce([of_text[refusal], *(of_text[self._absent] + ABSENT)])
        logits = of_text.tolist()
        return {label: logits[column] for label, column in self._columns.items()}

    def _localised_routes(
        self, local: "LocalisedModel", text: str, closed: Container[tuple[str, str]]
    ) -> tuple[Route, Route | None]:
        """The route, and the same if it leads. A multilingual encoder may place what the examples can't."""
        route = local.route(text, closed)
        if not route.taken and self.router and self.router.multilingual:
            other = self.router.route(text, closed)
            if other.taken and not local.knows(other.topic.skill):
                return other, other
        return route, route if route.taken and route.topic.taught else None

    def _with_lead(
        self, lead: Route, odds: Mapping[Label, float], options: Options, *, asks: bool
    ) -> dict[Option, float]:
        """A route takes all that the assistant would have had, and from skills as much as it is sure."""
        topics = [lead.topic, *([lead.rival] if lead.rival and lead.rival.taught else [])]
        takers = [self._option(topic, options) for topic in topics]
        sure, table = lead.score >= SURE_SCORE, options.competing
        mixed = defaultdict[Option, float](float)
        for label, probability in odds.items():
            option, kind = table[label][0], self.catalogue.entries[label].kind
            if option.skill == BUILT_IN and not option.resumes:
                share = 1.0
            elif option == options.listener != takers[0] and asks and lead.score >= WEAK_ANSWER:
                share = 1
            elif option.resumes and option.skill != takers[0].skill:
                share = float(sure and not issubclass(kind, ANSWERS))
            elif option.resumes and takers[0] == options.listener:
                share = 0
            else:
                share = 1 if sure else lead.score
            mixed[option] += probability * (1 - share)
            for taker in takers:
                mixed[taker] += probability * share / len(takers)
        for taker in () if sure else takers:
            mixed[taker] = max(min(mixed[taker], WEAK_ROUTE), _masses(odds, table)[taker])
        return mixed

    def _option(self, topic: Topic, options: Options) -> Option:
        if (label := Label(*topic[:2])) in options.open:
            return options.open[label][0]
        if topic.skill == BUILT_IN:
            return Option(BUILT_IN, shared.SmallTalk, intent=topic.name)
        if options.listener and options.listener.skill == topic.skill:
            return options.listener
        if self.catalogue.speakers[topic.skill].commands:
            return Option(topic.skill)
        return Option(topic.skill, intent=topic.name or None)

    def _is_heard(self, label: Label, option: Option) -> bool:
        """An operator who replaces a skill's examples wants no other opening to reach it."""
        return option.resumes or not self.catalogue.speakers[label.skill].context.examples_replaced

    def _examples(self, multilingual: bool) -> dict[Topic, list[str]]:
        examples: dict[Topic, list[str]] = {}
        for label, entry in self.catalogue.entries.items():
            for example in entry.examples:
                taught = fingerprint(entry.kind, example.text) not in self.model.card.examples
                examples.setdefault(Topic(*label, taught), []).append(example.text)
        for name, skill in self.catalogue.speakers.items():
            for intent, texts in skill.intents().items():
                if read := [t for t in texts if multilingual or self.catalogue.language_of(t) == ENGLISH]:
                    examples.setdefault(Topic(name, intent), []).extend(read)
        return examples


def _masses(odds: Mapping[Label, float], table: Mapping[Label, tuple[Option, float]]) -> dict[Option, float]:
    masses = defaultdict[Option, float](float)
    for label, probability in odds.items():
        masses[table[label][0]] += probability
    return masses


def _ranked(masses: Mapping[Option, float]) -> list[tuple[Option, float]]:
    return sorted(masses.items(), key=lambda pair: -pair[1])
