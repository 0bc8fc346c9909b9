"""Finds the connectors that a config names, and validates their settings."""

from pkgutil import resolve_name

from agent.config import Config
from connectors.connector import Connector
from dialogue.errors import did_you_mean
from dialogue.yamlfile import Strict

# By name, so that one that is not configured is never imported.
CONNECTORS = {
    "rest": "connectors.rest:Rest",
    "web": "connectors.web.connector:Web",
    "telegram": "connectors.telegram.connector:Telegram",
}


def configured_connectors(config: Config) -> list[tuple[type[Connector], Strict]]:
    found = []
    for name, values in config.settings.connectors.items():
        place = ["connectors", name]
        if name not in CONNECTORS:
            raise config.file.error(place, f'there is no connector "{name}"{did_you_mean(name, CONNECTORS)}')
        kind: type[Connector] = resolve_name(CONNECTORS[name])
        found.append((kind, config.file.validate_part(kind.settings_model(), values, place)))
    return found
