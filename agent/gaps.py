"""Lists what each language lacks, and so would say in English or fail to understand."""

from collections.abc import Iterable, Iterator
from typing import Any

from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.loading import rephrased
from dialogue.builtin_replies import BuiltinReplies
from dialogue.commands import OtherLanguage
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.languages import Language
from dialogue.phrases import PARTICLE, PLACEHOLDER, Phrases
from dialogue.phrasing import Phrasing
from dialogue.skill import Context, Skill
from dialogue.yamlfile import YamlFile

NAMED = 6
"""Of a longer list, only the count is given for the rest."""


def language_gaps(assistant: Assistant, *, every_key: bool = False) -> Iterator[str]:
    """A line for each language and each skill or connector. A faulty locale file raises `ParlourError`."""
    languages = assistant.languages.detector.languages
    speakers: dict[str, tuple[Context, type[Skill[Any]], bool]] = {
        name: (skill.context, type(skill), bool(skill.commands)) for name, skill in assistant.skills.items()
    }
    speakers[BUILT_IN] = assistant.own_context, BuiltinReplies, True
    for code, language in languages.items():
        found = {name: _of_skill(*each, code) for name, each in speakers.items()}
        for kind, settings in configured_connectors(assistant.config):
            name, phrases = kind.__name__.lower(), kind.phrases(settings, languages)
            unknown = language.connectors.get(name, {}).keys() - phrases.templates.keys()
            found[name] = _of_sentences(phrases, code, language) | {"has unknown keys": sorted(unknown)}
        for name, gaps in found.items():
            if said := [f"{what}: {_listed(keys, every_key)}" for what, keys in gaps.items() if keys]:
                yield f"{language.name} ({code}), {name}: {'; '.join(said)}"


def _of_skill(context: Context, kind: type[Skill[Any]], commanded: bool, code: str) -> dict[str, list[str]]:
    translation = context.translations[code]
    locale, language = translation.locale, translation.language
    if translation.path:
        rephrased({}, locale.commands, kind, YamlFile.read(translation.path), ["commands"])
    shown = {"title": locale.title, "description": locale.description} if context.description else {}
    english = {
        name: said for name, said in context.phrasings.items() if commanded and name != OtherLanguage.name
    }
    local = {name: locale.commands.get(name, Phrasing()) for name in english}
    mute = (
        not commanded and context.examples and not (locale.examples or _written(context.examples, language))
    )
    return {
        "lacks": [key for key, text in shown.items() if not _written([text or ""], language)]
        + ["examples"] * bool(mute),
        "lacks titles for": [name for name, said in english.items() if said.title and not local[name].title],
        "lacks examples or forms for": [
            name
            for name, said in english.items()
            if not (local[name].texts or local[name].forms or said.examples.get(code))
        ],
        **_of_sentences(context.phrases, code, language),
    }


def _of_sentences(phrases: Phrases, code: str, language: Language) -> dict[str, list[str]]:
    english, local = phrases.templates, phrases.into(code).templates
    # Safety has two sentences in each of many languages, under keys such as `carry_on_es`.
    foreign = tuple(key.removeprefix("carry_on") for key in english if key.startswith("carry_on_"))
    wanted = [key for key in english if not key.endswith(foreign)]
    return {
        "lacks replies": [
            key
            for key in wanted
            if not phrases.translates(code, key) and any(map(str.isalpha, PLACEHOLDER.sub("", english[key])))
        ],
        "has other placeholders than English in": [
            key
            for key in wanted
            if set(PLACEHOLDER.findall(local[key])) != set(PLACEHOLDER.findall(english[key]))
        ],
        "has unknown particles in": [
            key for key, text in local.items() if not set(PARTICLE.findall(text)) <= language.particles.keys()
        ],
    }


def _written(texts: Iterable[str], language: Language) -> bool:
    return any(map(language.is_in, texts))


def _listed(keys: list[str], every_key: bool) -> str:
    more = 0 if every_key else max(len(keys) - NAMED, 0)
    return ", ".join(keys[: len(keys) - more]) + (f" and {more} more" if more else "")
