"""A connector's own sentences, in each of the assistant's languages."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from dialogue.languages import Language
from dialogue.phrases import Phrases
from dialogue.translation import Locale, Translation, sentences_for
from dialogue.yamlfile import load


def phrases_of(connector: str, sentences: Mapping[str, str], languages: Mapping[str, Language]) -> Phrases:
    """`sentences` are the English ones, with the operator's changes."""
    translations = {}
    for code, language in languages.items():
        own = _shipped(connector, code) | sentences_for(language, sentences)
        changes = Locale(replies=own | language.connectors.get(connector, {}))
        translations[code] = Translation(language, sentences, changes=(changes,))
    return Phrases(sentences, translations)


@cache
def _shipped(connector: str, code: str) -> dict[str, str]:
    path = Path(__file__).with_name(connector) / "locales" / f"{code}.yml"
    return load(path, dict[str, str]) if path.exists() else {}
