"""Reads a message: exact readers first, then the classifier. Where that is unsure, it says so."""

from dataclasses import replace
from typing import Any, NamedTuple

from dialogue import commands as shared
from dialogue.commands import Command
from dialogue.errors import log_failure
from dialogue.interpreter.catalogue import BUILT_IN, Label
from dialogue.interpreter.choosing import LIKELY_CUT, POSSIBLE_CUT, as_two, choose, offers
from dialogue.interpreter.classifier import Classifier, Scores
from dialogue.interpreter.options import Option, Options
from dialogue.interpreter.requests import Doubt, Request
from dialogue.interpreter.router import script_of
from dialogue.languages import LATIN, current_language
from dialogue.skill import Fit, Skill

WORDS_OF_TWO_REQUESTS = 3


class Claim(NamedTuple):
    strength: float = 0
    skill: str = ""
    command: Command | None = None


class Interpreter:
    """Its methods block, and may be called from several threads."""

    def __init__(self, classifier: Classifier) -> None:
        self.classifier, self.catalogue = classifier, classifier.catalogue
        self._claimants = [skill for skill in self.catalogue.speakers.values() if skill.has("claims")]
        self._openings = [label for label, entry in self.catalogue.entries.items() if entry.kind.opens]

    def read(self, text: str, options: Options) -> list[Request | Doubt]:
        """One for each request in the text."""
        if request := self._for_an_exchange(text, options):
            return [request]
        claim = self._claim(text)
        whole = self._decide(text, options, claim)
        if isinstance(whole, Request) and (
            whole.reason == "keyword"
            or whole.option == options.listener
            or (claim.strength and not whole.command)
        ):
            return [whole]
        return self._apart(text, options, whole) or [whole]

    def read_for(self, skill: str, text: str, options: Options, reason: str) -> Request:
        """For a text that is known to be this skill's."""
        own = [Label(skill, kind.name) for kind in self.catalogue.speakers[skill].commands]
        expected = [label for label, (option, _) in options.open.items() if option.skill == skill]
        if found := self.catalogue.by_form(text, expected) or self.catalogue.by_form(text, own):
            return self._exactly(*found, options, reason)
        scores = self.classifier.best_of(skill, text, options)
        return self._request(scores.ranked[0][0], text, reason, scores)

    def read_alone(self, skill: str, text: str, *, resumes: bool, routed: bool = True) -> Request:
        """For the only skill, which is given every text. It is routed just to be explained."""
        route = self.classifier.router.route(text) if self.classifier.router and routed else None
        option = Option(
            skill, resumes=resumes, intent=route.topic.name if route and route.topic.skill == skill else None
        )
        return Request(option, text, None, "examples", Scores([(option, route.score if route else 1)], route))

    def claimant(self, text: str, first: str) -> str | None:
        """The skill that is certain that the text is its own. `first` is asked first."""
        claim = self._claim(text, first)
        return claim.skill if claim.strength >= 1 else None

    def pressed(self, skill: Skill[Any], value: str) -> Command | None:
        """The command that a button's value names, or is a form of."""
        kinds = (*skill.commands, *self.catalogue.speakers[BUILT_IN].commands) if skill.commands else ()
        if kind := next((kind for kind in kinds if kind.name == value), None):
            return kind(text=value)
        found = self.catalogue.by_form(value, (Label(skill.name, kind.name) for kind in skill.commands))
        return found[1] if found else None

    def title(self, option: Option) -> str:
        """What to call it on a button."""
        label = self.catalogue.label(
            option.skill, option.kind or (shared.Value if option.resumes else Command)
        )
        entry = self.catalogue.localised(current_language()).get(label)
        return entry.title if entry else self.catalogue.speakers[option.skill].context.spoken.title

    def _request(self, option: Option, text: str, reason: str, scores: Scores) -> Request:
        kind, known = option.kind, (scores.exact or {}).values()
        command = next((each for each in known if type(each) is kind), None)
        if kind and not command:
            command = self._with_slots(option.skill, kind, text)
        return Request(option, text, command, reason, scores)

    def _with_slots(self, skill: str, kind: type[Command], text: str) -> Command:
        label = self.catalogue.label(skill, kind)
        if len(kind.model_fields) > 1 and label in self.catalogue.entries:
            if local := self.classifier.localised(text):
                return local.command(label, text)
            if script_of(text) == LATIN:
                return self.classifier.model.read(text).command(kind)
        return kind(text=text)

    def _for_an_exchange(self, text: str, options: Options) -> Request | None:
        """The keywords and exact readers of the exchanges at hand."""
        for frame in options.at_hand:
            expected = options.expected(frame)
            if found := self.catalogue.by_form(text, expected):
                return _as(expected[found[0]], found[1], "keyword")
            if frame in options.askers:
                verdict: Any = options.ask(frame, lambda skill, state: skill.accepts(text, state))
                options.note(frame, verdict)
            elif self.catalogue.speakers[frame.skill].has("follows_up"):
                verdict = options.ask(frame, lambda skill, state: skill.follows_up(text, state))
            else:
                continue
            reason = "answer" if frame in options.askers else "follow-up"
            if isinstance(verdict, Command):
                return _as(Option(frame.skill, type(verdict), resumes=True), _whole(verdict, text), reason)
            if verdict is Fit.YES or verdict is True:
                if not self.catalogue.speakers[frame.skill].commands:
                    return Request(Option(frame.skill, resumes=True), text, None, reason)
                request = self.read_for(frame.skill, text, options, reason)
                return replace(request, option=replace(request.option, resumes=True))
        return None

    def _exactly(self, label: Label, command: Command, options: Options, reason: str) -> Request:
        option = options.open[label][0] if label in options.open else None
        if option is None or label.skill not in (option.skill, BUILT_IN):
            option = Option(label.skill, type(command))
        return _as(option, command, reason)

    def _claim(self, text: str, first: str = "") -> Claim:
        claims = [Claim()]
        for skill in sorted(self._claimants, key=lambda skill: skill.name != first):
            try:
                claim = skill.claims(text)
            except Exception as error:
                log_failure(f"{skill.name}.claims", error)
                continue
            if isinstance(claim, Command):
                claims.append(Claim(1, skill.name, _whole(claim, text)))
            else:
                claims.append(Claim(float(claim), skill.name))
        return max(claims, key=lambda claim: claim.strength)

    def _decide(self, text: str, options: Options, claim: Claim) -> Request | Doubt:
        if found := self.catalogue.by_form(text, self._openings):
            return self._exactly(*found, options, "keyword")
        if claim.command:
            label = self.catalogue.label(claim.skill, type(claim.command))
            return self._exactly(label, claim.command, options, "claim")
        if claim.strength >= 1:
            return self.read_for(claim.skill, text, options, "claim")
        scores = self.classifier.score(text, options, claim[:2])
        if chosen := choose(text, scores, options.listener):
            return self._resolved(chosen, text, options, scores)
        return Doubt(text, [self._resolved(each, text, options, scores) for each in offers(scores)], scores)

    def _resolved(self, option: Option, text: str, options: Options, scores: Scores) -> Request:
        reason = "answer" if option.resumes else "examples"
        if option.kind is None and self.catalogue.speakers[option.skill].commands:
            return replace(self.read_for(option.skill, text, options, reason), scores=scores)
        return self._request(option, text, reason, scores)

    def _apart(self, text: str, options: Options, whole: Request | Doubt) -> list[Request | Doubt]:
        """The two requests of a text, if it has two."""
        known = whole.scores and whole.scores.exact
        if known or len(text.split(maxsplit=9)) < WORDS_OF_TWO_REQUESTS:
            return []
        if local := self.classifier.localised(text):
            parts, odds = local.parts(text), LIKELY_CUT
        elif script_of(text) == LATIN:
            parts, odds = self.classifier.model.read(text).parts()
        else:
            return []
        if not parts or odds < (POSSIBLE_CUT if isinstance(whole, Doubt) else LIKELY_CUT):
            return []
        first, second = (
            self._for_an_exchange(p, options) or self._decide(p, options, self._claim(p)) for p in parts
        )
        # A joining word says less than the tuned model does, so both halves must be sure.
        return as_two(first, second, POSSIBLE_CUT if local else odds)


def _as(option: Option, command: Command, reason: str) -> Request:
    """The command, or the one that includes it."""
    if type(command) is option.kind:
        return Request(option, command.text, command, reason)
    return Request(option, command.text, option.kind(text=command.text) if option.kind else None, reason)


def _whole(command: Command, text: str) -> Command:
    return command if command.text else command.model_copy(update={"text": text})
