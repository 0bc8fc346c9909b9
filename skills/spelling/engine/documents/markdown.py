"""The prose of Markdown, by pulldown-cmark's parser."""

import re
from collections.abc import Iterator
from typing import Any

from pyromark import Options, events_with_range

from skills.spelling.engine.documents.prose import BREAK, BULLET, OPAQUE, Prose

_OPTIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
_INLINE = ("Emphasis", "Strong", "Strikethrough", "Link", "Image")
_NOT_PROSE = ("CodeBlock", "MetadataBlock", "HtmlBlock")
_LINKS_WITH_TEXT = ("Inline", "Reference")
"""The text of any other link is also its address or its label."""
_STAND_INS = {
    "Code": OPAQUE,
    "InlineMath": OPAQUE,
    "DisplayMath": OPAQUE,
    "SoftBreak": "\n",
    "HardBreak": "\n",
}
_CODE_TAG = re.compile(r"<(/?)(?:code|kbd|samp|tt|var)\b", re.IGNORECASE)


def prose_of(text: str) -> Prose[int]:
    prose, encoded = Prose[int](), text.encode()
    byte = character = 0
    for kind, value, start, end in _events(text):
        if kind == "Text" and start >= byte:
            character, byte = character + len(encoded[byte:start].decode()), start
            if encoded[start - 1 : start] == b"\\" and value[:1] in "()[]":
                prose.add("\\")  # It may open or close a formula.
            prose.add(value, character if encoded[start:end] == value.encode() else None)
        elif kind in ("Start", "End") and value not in _INLINE:
            prose.add(BREAK + BULLET * (kind == "Start" and value == "Item"))
        else:
            prose.add(_STAND_INS.get(kind, ""))
    return prose


def _events(text: str) -> Iterator[tuple[str, Any, int, int]]:
    """Each with its span in bytes. Whatever holds no prose comes as one piece of code."""
    skipping, in_code_tag = 0, False
    for event, span in events_with_range(text, options=_OPTIONS):
        kind, value = _named(event)
        if kind in ("Start", "End"):
            value, details = _named(value)
            bare_link = kind == "Start" and value == "Link" and details["link_type"] not in _LINKS_WITH_TEXT
            in_code_tag = in_code_tag and value in _INLINE
            if skipping or bare_link or value in _NOT_PROSE:
                skipping += 1 if kind == "Start" else -1
                kind = "" if skipping else "Code"
        elif kind == "InlineHtml" and (tag := _CODE_TAG.match(value)):
            in_code_tag, kind = not tag[1], "Code"
        if not (skipping or in_code_tag):
            yield kind, value, span["start"], span["end"]


def _named(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))
