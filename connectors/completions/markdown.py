"""Writes replies as the Markdown that chat clients draw, in a way that also reads well as plain text."""

import re
from collections.abc import Callable, Iterator, Sequence

from dialogue.blocks import Block, File, Table
from dialogue.messages import Choice, Reply

_WORD = re.compile(r"\S+")


def buttons_of(replies: Sequence[Reply]) -> dict[str, Choice]:
    """By what to type for each. A bare number could be an age or an answer."""
    choices = (choice for reply in replies for choice in reply.choices)
    return {f"/{number}": choice for number, choice in enumerate(choices, 1)}


def written(replies: Sequence[Reply], buttons: dict[str, Choice], address_of: Callable[[File], str]) -> str:
    def paragraphs() -> Iterator[str]:
        for reply in replies:
            yield _literal(reply.text)
            yield from (_block(block, address_of) for block in reply.blocks)
            yield f"![]({reply.image})" if reply.image else ""
        yield " · ".join(f"`{key}` {_literal(choice.title)}" for key, choice in buttons.items())

    return "\n\n".join(filter(None, paragraphs()))


def _block(block: Block, address_of: Callable[[File], str]) -> str:
    match block:
        case File():
            name = re.sub(r"[\\\[\]*<`]", r"\\\g<0>", block.name)
            return f"📎 [{name}]({address_of(block)})"
        case Table():
            rows = [block.columns, ["---"] * len(block.columns), *block.rows]
            return "\n".join(f"| {' | '.join(map(_cell, row))} |" for row in rows)
        case _:
            return _literal(block.plain())


def _cell(text: str) -> str:
    return _literal(" ".join(text.split())).replace("|", "\\|")


def _literal(text: str) -> str:
    """Keeps `2*x*y` from turning italic, and a quoted tag or picture from being drawn."""

    def guarded(word: re.Match[str]) -> str:
        if not re.search(r"\*.|.\*|<[A-Za-z/!]|!\[|\]\(", word[0]):
            return word[0]
        fence = "`" * (1 + max(map(len, re.findall("`+", word[0])), default=0))
        return f"`{word[0]}`" if len(fence) == 1 else f"{fence} {word[0]} {fence}"

    return _WORD.sub(guarded, text)
