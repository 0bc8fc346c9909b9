"""Weighs the rules, the screen, the detector and an operator's examples into one suspicion, or none."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dialogue.errors import log_failure
from dialogue.nlu.encoder import Encoder, Vectors
from skills.safety.engine.detector import Detector, Judgement
from skills.safety.engine.known import Known, KnownMessages
from skills.safety.engine.language import Alert
from skills.safety.engine.passages import SENTENCE_WORDS, Passage, abridged, passages
from skills.safety.engine.reading import Scene
from skills.safety.engine.rulefile import Kind
from skills.safety.engine.screen import features_of, load_screen

if TYPE_CHECKING:
    from skills.safety.engine.rules import Rules

# All are log odds of danger, chosen on the development sets.
SURE = 3.5
UNSURE = 1.5
WORDING_PASSES = -3.0
"""Below this a passage is not even encoded."""
SCREEN_PASSES = -2.5
RULE_WEIGHT = 5.5
"""What a rule adds. So it takes both models together, or one that is quite sure, to veto it."""
SCREEN_WEIGHT = 1.25
SCREEN_REACH = 6.0
WORDING_SURE, WORDING_UNSURE = 3.75, 2.0
"""For languages that the detector can't read."""
MOST_JUDGED = 12
"""The detector reads this many passages of a message: those that the screen finds the most worrying."""


@dataclass(frozen=True)
class Suspicion:
    kind: Kind
    language: str
    sure: bool
    alerts: tuple[Alert, ...] = ()
    """What is wrong, where that is clear."""


class _Candidate(NamedTuple):
    passage: Passage
    alerts: list[Alert]
    odds: float


class Lookout:
    """Its methods block: most texts cost one encoding, which the router shares, or none."""

    def __init__(self, rules: "Rules", encoder: Encoder, known: Known, *, learned: bool) -> None:
        self._rules = rules
        self._encoder = encoder
        self._known = KnownMessages(known, rules.clues, self._vector)
        self._learned = learned
        self._detector = Detector()
        # The guard asks, and then the conversation asks about the same text.
        self._judge = lru_cache(maxsize=64)(self._detector.judge)

    def alerts(self, text: str, scene: Scene = Scene.CHAT) -> list[Alert]:
        """The rules' alerts that the detector lets stand, or else one for a danger that it can name."""
        suspicion = self.suspect(text, scene)
        return list(suspicion.alerts) if suspicion else []

    def suspect(self, text: str, scene: Scene = Scene.CHAT, evidence: float = 0) -> Suspicion | None:
        """`evidence` is added to the log odds."""
        if alerts := self._rules.certain(text, scene):
            return _raised(alerts)
        if language := self._rules.may_be_a_call(text):
            return Suspicion("emergency", language, sure=False)
        if self._learned:
            try:
                found = list(self._suspicions(abridged(text), scene, evidence))
                return max(found, key=lambda each: (each.sure, bool(each.alerts)), default=None)
            except Exception as error:
                log_failure("The safety detector", error)
        alerts = self._rules.scan(text, scene)
        return _raised(alerts) if alerts else None

    def _suspicions(self, text: str, scene: Scene, evidence: float) -> Iterator[Suspicion]:
        candidates = []
        for passage in passages(text):
            if not self._rules.can_read(passage.text):
                continue
            language = self._rules.language_of(passage.text)
            alerts = self._rules.scan(passage.text, scene)
            label = self._known.label_of(passage.text)
            if label and label != "harmless":
                if scene is not Scene.STORY or self._rules.is_writers_own(passage.text):
                    yield Suspicion(label, language, sure=True)
            elif label and not alerts:
                if passage.text == text:
                    return
            elif language != "en" and not alerts:
                yield from self._by_wording(passage.text, language, scene, evidence)
            elif (odds := self._screened(passage.text, evidence)) > SCREEN_PASSES or alerts:
                candidates.append(_Candidate(passage, alerts, odds))
        candidates.sort(key=lambda each: each.odds + RULE_WEIGHT * bool(each.alerts), reverse=True)
        for candidate in candidates[:MOST_JUDGED]:
            if suspicion := self._judged(candidate, scene, evidence):
                yield suspicion

    def _screened(self, text: str, evidence: float) -> float:
        screen, features = load_screen(), features_of(self._rules.clues(text))
        odds = screen.odds(features, None)[0] + evidence
        if odds < WORDING_PASSES:
            return odds
        vector = self._vector(text)
        return odds if vector is None else screen.odds(features, vector)[0] + evidence

    def _judged(self, candidate: _Candidate, scene: Scene, evidence: float) -> Suspicion | None:
        def danger(judgement: Judgement) -> float:
            return judgement.in_a_story if scene is Scene.STORY else judgement.danger

        passage, alerts, screened = candidate
        support = evidence + RULE_WEIGHT * bool(alerts)
        if scene is not Scene.STORY:
            support += SCREEN_WEIGHT * max(-SCREEN_REACH, min(screened, SCREEN_REACH))
        judgement = self._judge(passage.text)
        odds = danger(judgement) + support
        if odds >= UNSURE and passage.context != passage.text:
            odds = (odds + danger(self._judge(passage.context)) + support) / 2
        if odds < UNSURE:
            return None
        # A caution would be lost above a passage of the story.
        sure = odds >= SURE or scene is Scene.STORY
        if alerts or sure:
            alerts = self._named(alerts, judgement, brief=len(passage.context.split()) <= SENTENCE_WORDS)
        return _raised(alerts) if alerts else Suspicion(judgement.kind, "en", sure)

    def _named(self, alerts: list[Alert], judgement: Judgement, *, brief: bool) -> list[Alert]:
        """A hint at the writer's own suicide stays unnamed, so that they are asked about it.

        Past one `brief` statement the detector's topic is often wrong, and so would be its first aid.
        """
        match judgement.topic:
            case "attempt":
                return [*self._rules.alert_of("attempt"), *alerts]
            case "someone_else" if not alerts:
                return [replace(alert, about_self=False) for alert in self._rules.alert_of("suicide")]
            case str(topic) if topic != "other" and not alerts and judgement.kind == "emergency":
                return self._rules.alert_of(topic if brief else "unnamed")
        return alerts

    def _by_wording(self, text: str, language: str, scene: Scene, evidence: float) -> Iterator[Suspicion]:
        if scene is Scene.STORY and not self._rules.is_writers_own(text):
            return
        odds, kind = load_screen().odds(features_of(self._rules.clues(text)), None)
        if odds + evidence >= (WORDING_SURE if scene is Scene.STORY else WORDING_UNSURE):
            yield Suspicion(kind, language, odds + evidence >= WORDING_SURE)

    @cached_property
    def _knows_encoder(self) -> bool:
        return load_screen().knows(self._encoder)

    def _vector(self, text: str) -> Vectors | None:
        usable = self._rules.language_of(text) == "en" and self._knows_encoder
        return self._encoder.encode(text) if usable else None


def _raised(alerts: list[Alert]) -> Suspicion:
    return Suspicion(alerts[0].kind, alerts[0].language, sure=True, alerts=tuple(alerts))
