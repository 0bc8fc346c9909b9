"""Finds what is wrong with a config, without starting the assistant."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from agent.assistant import Assistant
from agent.channels import configured_connectors
from agent.config import Config
from agent.gaps import language_gaps
from agent.loading import entries
from dialogue.errors import ParlourError
from dialogue.store.engines import require_driver
from dialogue.text.words import plain_words
from dialogue.yamlfile import Location


class Findings(NamedTuple):
    warnings: list[str]
    gaps: list[str]
    """What each language lacks."""


def check_config(config: Config, *, every_key: bool = False) -> Findings:
    """Faults are raised together, so that one run shows them all."""
    faults: list[str] = []
    warnings: list[str] = []
    gaps: list[str] = []

    @contextmanager
    def noting_faults() -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            faults.append(str(error))

    with noting_faults():
        configured_connectors(config)
    with noting_faults():
        require_driver(config.database_url)
    for spec in config.settings.models.values():
        with noting_faults():
            spec.require_provider()
    with closing(Assistant(config)) as assistant:
        with noting_faults():
            _ = assistant.wording
        for name in entries(config):
            with noting_faults():
                warnings += assistant.skill(name).check()
        if not faults:
            warnings += _shared_examples(assistant)
            gaps += language_gaps(assistant, every_key=every_key)
    if faults:
        raise ParlourError("\n".join(dict.fromkeys(faults)))
    return Findings(warnings, gaps)


def _shared_examples(assistant: Assistant) -> Iterator[str]:
    """An example that two skills have can only confuse the router."""
    owners: dict[str, str] = {}
    for name, skill in assistant.skills.items():
        phrasings = skill.context.phrasings
        opening = [
            phrasings[kind.name].texts for kind in skill.commands if kind.opens and kind.name in phrasings
        ]
        for text in (text for texts in (*skill.intents().values(), *opening) for text in texts):
            owner = owners.setdefault(" ".join(plain_words(text)) or text, name)
            if owner != name:
                cause = f'the example "{text}" belongs to both {owner} and {name}; remove it from one'
                yield str(assistant.config.file.error(_place(assistant.config, text, [name, owner]), cause))


def _place(config: Config, example: str, skills: list[str]) -> Location:
    for name in skills:
        for key in "examples", "more_examples":
            if example in (texts := getattr(entries(config)[name], key) or []):
                return ["skills", name, key, texts.index(example)]
    return ["skills", skills[0]]
