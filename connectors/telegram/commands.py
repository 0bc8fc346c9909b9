"""Telegram's forms of commands: the menu, `/name@bot`, and links that start a skill."""

import re

from telegram import BotCommand

from dialogue.languages import ENGLISH, speaking
from dialogue.registry import Registry
from dialogue.slash import COMMANDS

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

COMMAND = re.compile(r"/(?P<name>[\w-]+)(?:@(?P<bot>\w+))?(?P<rest>\s.*)?", re.DOTALL)


def menus(registry: Registry) -> dict[str | None, list[BotCommand]]:
    """By the language of the person's Telegram. `None` stands for any other."""
    detector, found = registry.detector, {}
    for code in (*detector.languages, None) if detector.default == ENGLISH else (None,):
        with speaking(code or detector.default):
            found[code] = menu(registry)
    return found


def menu(registry: Registry) -> list[BotCommand]:
    phrases = registry.builtin.phrases
    own = {name: phrases(key) for name in COMMANDS if (key := f"command_{name}") in phrases}
    skills = {name: context.description for name, context in registry.builtin.offered.items()}
    entries = [*list(skills.items())[: MAX_COMMANDS - len(own)], *own.items()]
    return [BotCommand(_in_menu(name), text[:MAX_DESCRIPTION]) for name, text in entries if text.strip()]


def known(name: str, registry: Registry) -> str | None:
    """The command or skill that `name` stands for."""
    names = [*COMMANDS, *registry.skills]
    return {**{_in_menu(each): each for each in names}, **{each: each for each in names}}.get(name.lower())


def as_typed(name: str, rest: str, registry: Registry) -> str:
    """A command as the manager knows it. A link to `?start=NAME` arrives as `/start NAME`."""
    if name == "start" and (linked := known(rest.strip(), registry)):
        return f"/{linked}"
    return f"/{known(name, registry) or name}{rest}"


def link(bot: str | None, name: str) -> str:
    return f"https://t.me/{bot}?start={name}"


def _in_menu(name: str) -> str:
    """A menu's commands can't hold a hyphen."""
    return name.replace("-", "_")
