"""The sentences that a skill says, as operators word them, in each language."""

import re
from collections.abc import Mapping

from dialogue.languages import Language, current_language
from dialogue.phrasing import PLACEHOLDER
from dialogue.translation import Translation

__all__ = ["PARTICLE", "PLACEHOLDER", "Phrases", "fill"]

PARTICLE = re.compile(r"\{(\w+/\w*)\}")
LONGEST_ERROR = 2000
_BLANK = re.compile(f"{PLACEHOLDER.pattern}|{PARTICLE.pattern}")


class Phrases:
    """Speaks the language of the running turn or job, and says in English what that language lacks."""

    def __init__(
        self,
        templates: Mapping[str, str],
        translations: Mapping[str, Translation] | None = None,
        language: str | None = None,
    ) -> None:
        self._english, self._translations, self._language = templates, translations or {}, language

    @property
    def language(self) -> str:
        return self._language or current_language()

    @property
    def templates(self) -> Mapping[str, str]:
        translation = self._translations.get(self.language)
        return translation.replies if translation else self._english

    def into(self, language: str) -> "Phrases":
        """The same sentences, in one language whatever the turn's is."""
        return Phrases(self._english, self._translations, language)

    def translates(self, language: str, key: str) -> bool:
        return language in self._translations and key in self._translations[language].locale.replies

    def fill(self, template: str, /, **values: object) -> str:
        """For a template from elsewhere, such as a knowledge base."""
        translation = self._translations.get(self.language)
        return fill(template, values, translation.language if translation else None)

    def error(self, english: str) -> str:
        """An error's message, translated if the language's `errors` has it."""
        translation = self._translations.get(self.language)
        known = translation.locale.errors if translation and len(english) <= LONGEST_ERROR else {}
        for source, template in known.items():
            if (values := _values_in(english, source)) is not None:
                return self.fill(template, **values)
        return english

    def __call__(self, key: str, /, **values: object) -> str:
        return self.fill(self.templates[key], **values)

    def __contains__(self, key: str) -> bool:
        return key in self.templates


def _values_in(text: str, template: str) -> dict[str, str] | None:
    """What `template` was filled with to give `text`, if it does."""
    first, *rest = PLACEHOLDER.split(template)
    if not text.startswith(first):
        return None
    values, at = {}, len(first)
    for place, (name, after) in enumerate(zip(rest[::2], rest[1::2], strict=True), 1):
        end = len(text) - len(after) if 2 * place == len(rest) else text.find(after, at)
        if end < at or not text.startswith(after, end):
            return None
        values[name], at = text[at:end], end + len(after)
    return values if at == len(text) else None


def fill(template: str, values: Mapping[str, object], language: Language | None = None) -> str:
    """Fills `{placeholders}` and `{particle/pairs}` in one pass, so that braces in a value stay text."""
    text, done = "", 0
    for blank in _BLANK.finditer(template):
        text += template[done : blank.start()]
        if language and blank[2] in language.particles:
            text += language.particle(blank[2], text)
        else:
            text += str(values.get(blank[1], blank[0]))
        done = blank.end()
    return text + template[done:]
