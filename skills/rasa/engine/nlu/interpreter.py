"""Understands a message as the project's pipeline would, with our own parts in place of Rasa's."""

from collections.abc import Callable
from pathlib import Path

from dialogue.nlu.encoder import Encoder
from dialogue.nlu.intents import IntentClassifier
from dialogue.nlu.stock_phrases import StockPhrases
from skills.rasa.engine.core.domain import Domain
from skills.rasa.engine.nlu.examples import TrainingData
from skills.rasa.engine.nlu.parse import FALLBACK_INTENT, Entity, Parse, read_payload
from skills.rasa.engine.project import Project, named
from skills.rasa.engine.schema import Component

DIMENSIONS = ("number", "ordinal", "amount-of-money", "time", "duration", "email", "phone-number", "url")
"""Those of Duckling's that we extract."""
MAX_ENTITY_CHARACTERS = 2000
RANKING_LENGTH = 10
BOLDNESS = 1.4
"""Thresholds were set for DIET, which is surer of itself. This power was chosen on helpdesk-assistant."""

Extractor = Callable[[str], list[Entity]]


class Interpreter:
    def __init__(
        self, project: Project, domain: Domain, data: TrainingData, encoder: Encoder, cache: Path | None
    ) -> None:
        self._domain, self._synonyms = domain, data.synonyms
        examples = data.texts_by_intent()
        self._classifier = IntentClassifier(examples, encoder, cache) if examples else None
        self._phrases = StockPhrases(examples, cache) if examples else None
        self._fallback = named(project.pipeline, "FallbackClassifier")
        self._extractors = _rule_based_extractors(project, domain, data)
        self._tagger = None
        if data.annotated_types() and learns_entities(project):
            from skills.rasa.engine.nlu.tagger import Tagger

            self._tagger = Tagger(data, encoder, cache)

    @property
    def finds_entities(self) -> bool:
        return bool(self._tagger or self._extractors)

    def recognises(self, text: str) -> bool:
        """Whether its intent is plain from its words, so that it needs no encoding."""
        return bool(self._phrases and self._phrases.predict(text))

    def names_a_value(self, text: str) -> bool:
        return bool(self._tagger and self._tagger.familiar(text))

    def parse(self, text: str, *, free_text: bool = False) -> Parse:
        """In an answer that is `free_text`, such as a name, new words are not guessed to be entities."""
        if payload := read_payload(text, self._domain.intents, self._domain.entities):
            return payload
        parse = self.classify(text)
        parse.entities = self.entities(text, parse.intent, guesses=not free_text)
        if self._fallback and _is_unsure(parse, self._fallback):
            parse.intent, parse.confidence = FALLBACK_INTENT, self._fallback.threshold
            parse.ranking.insert(0, (parse.intent, parse.confidence))
        return parse

    def classify(self, text: str) -> Parse:
        """The likeliest intent, however unlikely. A retrieval intent is as likely as its own together."""
        if not (self._classifier and self._phrases):
            return Parse(text=text, confidence=0)
        shares: dict[str, float] = {}
        best: dict[str, tuple[str, float]] = {}
        prediction = self._phrases.predict(text) or self._classifier.predict(text)
        modest = prediction.ranking(len(prediction.intents))
        total = sum(share**BOLDNESS for _, share in modest)
        for intent, share in ((intent, share**BOLDNESS / total) for intent, share in modest):
            base = intent.partition("/")[0]
            shares[base] = shares.get(base, 0) + share
            if base != intent:
                best.setdefault(base, (intent, share))
        ranking = sorted(shares.items(), key=lambda pair: -pair[1])[:RANKING_LENGTH]
        retrieved = {base: (intent, share / shares[base]) for base, (intent, share) in best.items()}
        intent, confidence = ranking[0]
        return Parse(text=text, intent=intent, confidence=confidence, ranking=ranking, retrieved=retrieved)

    def entities(self, text: str, intent: str, *, guesses: bool = True) -> list[Entity]:
        text = text[:MAX_ENTITY_CHARACTERS]
        certain = [entity for extract in self._extractors for entity in extract(text)]
        found = []
        for guess in self._tagger.find(text, intent) if self._tagger else ():
            twin = next((e for e in certain if e.entity == guess.entity and e.overlaps(guess)), None)
            if twin:
                twin.role, twin.group = guess.role, guess.group
            elif guesses or self.names_a_value(guess.value):
                found.append(guess)
        found += certain
        for entity in found:
            if isinstance(entity.value, str):
                entity.value = self._synonyms.get(entity.value.lower(), entity.value)
        return found


def learns_entities(project: Project) -> bool:
    diet = named(project.pipeline, "DIETClassifier")
    others = named(project.pipeline, "CRFEntityExtractor", "MitieEntityExtractor")
    return bool(others or (diet and diet.entity_recognition))


def dimensions(project: Project, domain: Domain) -> list[str]:
    """Without a pipeline, an entity that has a dimension's name and no annotations is that dimension."""
    if duckling := named(project.pipeline, "DucklingEntityExtractor"):
        return [name for name in duckling.dimensions or DIMENSIONS if name in DIMENSIONS]
    wanted = set() if project.merged.pipeline else domain.entities - project.training.annotated_types()
    return [name for name in DIMENSIONS if name in wanted]


def matched_types(project: Project, domain: Domain) -> set[str]:
    """The entities that their regexes and lookup tables extract outright, and don't merely hint at."""
    data = project.training
    patterned = domain.entities & {*data.regexes, *data.lookups}
    if named(project.pipeline, "RegexEntityExtractor"):
        return patterned
    return set() if project.merged.pipeline else patterned - data.annotated_types()


def _rule_based_extractors(project: Project, domain: Domain, data: TrainingData) -> list[Extractor]:
    extractors: list[Extractor] = []
    if names := matched_types(project, domain):
        from skills.rasa.engine.nlu.patterns import Patterns

        options = named(project.pipeline, "RegexEntityExtractor") or Component(name="")
        regexes = {name: each for name, each in data.regexes.items() if name in names and options.use_regexes}
        lookups = {n: each for n, each in data.lookups.items() if n in names and options.use_lookup_tables}
        extractors.append(Patterns(regexes, lookups, case_sensitive=options.case_sensitive).find)
    if wanted := dimensions(project, domain):
        from skills.rasa.engine.nlu.quantities import Quantities

        options = named(project.pipeline, "DucklingEntityExtractor") or Component(name="")
        extractors.append(
            Quantities(wanted, options.locale or project.merged.language, options.timezone).find
        )
    return extractors


def _is_unsure(parse: Parse, options: Component) -> bool:
    second = parse.ranking[1][1] if len(parse.ranking) > 1 else 0
    return parse.confidence < options.threshold or parse.confidence - second < options.ambiguity_threshold
