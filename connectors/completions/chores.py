"""What a chat client asks of its model for its own sake: a title, tags, follow-up questions or a summary.

Such a request quotes the conversation. Taken as a turn, it would raise an alert again or join a story.
"""

import json
import re
from collections.abc import Sequence

from connectors.completions.bookmarks import Bookmark, unmarked
from connectors.completions.records import ChatMessage
from dialogue.emergencies import glance
from dialogue.guard import Guard

INSTRUCTION_CHARACTERS = 400
TITLE_WORDS, TITLE_CHARACTERS = 6, 60
UNTITLED = "Parlour"

_OPEN_WEBUI = "### Task:"
_ASKS = re.compile(
    r"\b(?:title|tags|summary|summari[sz]e|summari[sz]ing|follow-up questions)\b[^\n]{0,120}?"
    r"\b(?:the|this|our|following|above) (?:\w+ )?(?:conversation|chat|discussion)\b"
    r"|\b(?:conversation|chat)\b[^\n]{0,120}?\b(?:title|give this conversation a name)\b",
    re.IGNORECASE,
)
_FOR_A_PROGRAM = re.compile(
    r"\b(?:\w+[ -]words?|concise|punctuation|quotation marks|only the|json|characters)\b", re.IGNORECASE
)
_FIRST_QUOTED = re.compile(r"^[ \t]{0,8}(?:user|human): {0,4}(\S.*)", re.IGNORECASE | re.MULTILINE)


def answer_to_chore(messages: Sequence[ChatMessage], guard: Guard) -> str | None:
    """`None` if the last message is a person's own."""
    text = messages[-1].text
    start, quotes_a_reply = text[:INSTRUCTION_CHARACTERS], Bookmark.last_in(text) is not None
    if start.startswith(_OPEN_WEBUI) and ("<chat_history>" in text or quotes_a_reply):
        found = _title(text.rpartition("<chat_history>")[2], messages)
        return json.dumps({"title": found, "tags": [], "follow_ups": [], "queries": []}, ensure_ascii=False)
    if quotes_a_reply and _FIRST_QUOTED.search(text):
        orders = [m.text[:INSTRUCTION_CHARACTERS] for m in messages if m.role in ("system", "developer")]
        asked = any(map(_ASKS.search, [start, text[-INSTRUCTION_CHARACTERS:], *orders]))
        return _title(text, messages) if asked else None
    # Without a quoted reply it could be a person's, so it must read like a program's, and be harmless.
    asked = bool(_ASKS.search(start) and _FOR_A_PROGRAM.search(start))
    has_a_chat = _FIRST_QUOTED.search(text) or (len(messages) > 2 and start == text)
    if asked and has_a_chat and not guard.may_be_urgent(glance(text), fiction=False):
        return _title(text, messages)
    return None


def _title(quoted: str, messages: Sequence[ChatMessage]) -> str:
    """The start of what the person first said."""
    line = _FIRST_QUOTED.search(quoted)
    first = line[1] if line else next((m.text for m in messages[:-1] if m.role == "user"), "")
    return " ".join(unmarked(first).split(maxsplit=TITLE_WORDS)[:TITLE_WORDS])[:TITLE_CHARACTERS] or UNTITLED
