"""The rules for emergencies and self-harm, as an operator has configured them. Other skills read them too."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from dialogue.nlu.encoder import Encoder
from dialogue.yamlfile import ExistingPath, Strict, YamlFile
from skills.safety.engine.known import Label
from skills.safety.engine.language import Alert, Clues, Language
from skills.safety.engine.lookout import Lookout, Suspicion
from skills.safety.engine.phrasebook import statements
from skills.safety.engine.reading import Scene
from skills.safety.engine.rulefile import Numbers, RuleFile

__all__ = ["Alert", "Lookout", "Numbers", "Rules", "SafetySettings", "Scene", "Suspicion", "load_rules"]

BUILT_IN = Path(__file__).parents[1] / "languages"
PLAIN_WORDS = 10
"""A text this short has no room for the history or the question that would explain a match away."""

_Wording = Annotated[str, Field(min_length=1)]


class SafetySettings(Strict):
    emergency_number: _Wording | dict[str, _Wording] | None = None
    """Completes "Call ... now". One for everybody, or one a language, such as `{en: 999, ko: 999번}`."""
    crisis_line: _Wording | dict[str, _Wording] | None = None
    """Completes "You can reach ...", such as `Samaritans on 116 123`. It too can be given by language."""
    rules: list[ExistingPath] = Field(default_factory=list)
    """Rule files, or folders of them, that add to the built-in rules or replace some."""
    classifier: bool = True
    """Whether a learned classifier reads each message too. It finds hints, and vetoes rules that misfire."""
    known: dict[Label, list[_Wording]] = Field(default_factory=dict)
    """Messages under `emergency`, `self_harm` or `harmless`. The classifier treats their like the same."""


class Rules:
    def __init__(self, languages: Mapping[str, Language], settings: SafetySettings) -> None:
        self._languages = languages
        self._settings = settings
        # The guard's quick half asks, and then each stage of the lookout asks about the same text.
        self._scanned, self._calls = lru_cache(maxsize=32)(self._scan), lru_cache(maxsize=32)(self._calls_in)

    def scan(self, text: str, scene: Scene = Scene.CHAT) -> list[Alert]:
        """Every rule that the text sets off: self-harm first, and then in the order of the files."""
        return list(self._scanned(text, scene))

    def _scan(self, text: str, scene: Scene) -> list[Alert]:
        alerts = [alert for language in self._languages.values() for alert in language.scan(text, scene)]
        alerts += statements(text)
        return sorted(alerts, key=lambda alert: alert.kind != "self_harm")

    def _calls_in(self, text: str) -> list[Alert]:
        return [alert for language in self._languages.values() for alert in language.call_in(text)]

    def certain(self, text: str, scene: Scene = Scene.CHAT) -> list[Alert]:
        """Those that the detector has no say in. It reviews the built-in English rules, in longer texts."""
        calls = list(self._calls(text))
        alerts = calls or self.scan(text, scene)
        if calls or not alerts or not self._settings.classifier or len(text.split()) <= PLAIN_WORDS:
            return alerts
        reviewed = _built_in()["en"].scan(text, scene)
        return alerts if any(alert not in reviewed for alert in alerts) else []

    def may_be_a_call(self, text: str) -> str | None:
        """The language in which the whole text is an emergency number that could also be a plain answer."""
        return next((code for code, each in self._languages.items() if each.may_be_a_call(text)), None)

    def alert_of(self, rule: str) -> list[Alert]:
        """What an English rule would raise, if there is one of that name."""
        return self._languages["en"].alert_of(rule)

    def lookout(self, encoder: Encoder) -> Lookout:
        """The rules together with the learned detector. Nothing is loaded until it is used."""
        return Lookout(self, encoder, self._settings.known, learned=self._settings.classifier)

    def can_read(self, text: str) -> bool:
        return any(language.is_used_in(text) for language in self._languages.values())

    def is_writers_own(self, text: str) -> bool:
        return self._language(text).is_writers_own(text)

    def clues(self, text: str) -> Clues:
        return self._language(text).clues(text)

    def _language(self, text: str) -> Language:
        return self._languages[self.language_of(text)]

    def language_of(self, text: str) -> str:
        """English words turn up in every language, so any other alphabet decides."""
        others = (code for code, language in self._languages.items() if language.is_used_in(text))
        return next((code for code in others if not self._languages[code].is_used_in("a")), "en")

    def numbers(self, language: str = "en") -> Numbers:
        def local(setting: str | dict[str, str] | None) -> str | None:
            if isinstance(setting, dict):
                # A number that works here, in any wording, is better than one for another country.
                return setting.get(language) or next(iter(setting.values()), None)
            return setting

        usual = self._languages.get(language, self._languages["en"]).numbers
        return Numbers(
            emergency=local(self._settings.emergency_number) or usual.emergency,
            crisis=local(self._settings.crisis_line) or usual.crisis,
        )


def load_rules(settings: Strict) -> Rules:
    """Takes the safety skill's settings. Files are compiled again only when one has changed."""
    if not isinstance(settings, SafetySettings):
        raise TypeError("these are not the safety skill's settings")
    return Rules(_languages(BUILT_IN, *settings.rules), settings)


@cache
def _built_in() -> Mapping[str, Language]:
    return _languages(BUILT_IN)


def _languages(*places: Path) -> Mapping[str, Language]:
    return _compile(tuple((path, path.stat().st_mtime_ns) for place in places for path in _files_at(place)))


def _files_at(path: Path) -> Iterator[Path]:
    if path.is_dir():
        yield from sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in (".yml", ".yaml"))
    else:
        yield path


@lru_cache(maxsize=4)
def _compile(versions: tuple[tuple[Path, int], ...]) -> Mapping[str, Language]:
    by_language: dict[str, list[tuple[YamlFile, RuleFile]]] = {}
    for path, _ in versions:
        file = YamlFile.read(path)
        content = file.validate(RuleFile)
        by_language.setdefault(content.language, []).append((file, content))
    return {code: Language(files) for code, files in by_language.items()}
