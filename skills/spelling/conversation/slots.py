"""Tidies the words that were marked in a request, since a tagger can be a little off at their edges."""

import re

from dialogue.skill import Command
from skills.spelling.commands import AnotherText, Proofread

LONGEST_REQUEST = 120

_AROUND = " \t\n\"'“”‘’`*?!.,:;"
_INTRODUCED = re.compile(rf"[^:\n\"“]{{1,{LONGEST_REQUEST}}}(?::\s|\n)\s*")
_QUOTED = re.compile(r"[\"“][^\"“”]* [^\"“”]*[\"”]")
_SENTENCE_REST = re.compile(r"[^\s.!?]*[.!?…\"”’')]*")


def bare(word: str) -> str:
    return word.strip(_AROUND)


def passage_of(command: Command) -> str:
    """The text to proofread, with its quotation marks. It is empty if the message only asks."""
    text = command.text
    marked = command.passage if isinstance(command, Proofread | AnotherText) else ""
    introduced = _INTRODUCED.match(text)
    if not marked.strip(_AROUND):
        quoted = _QUOTED.search(text)
        return text[introduced.end() :] if introduced else quoted[0] if quoted else ""
    start = max(text.rfind(marked), 0)
    end = start + len(marked)
    if introduced and start > 0 and end > introduced.end():
        start = introduced.end()
    else:
        before = text[:start].split(" ")
        # A word with a capital, after the request's first, opens the text: "proofread The report".
        if (
            len(before) > 2
            and not before[-1]
            and before[-2].lstrip('"“').istitle()
            and before[-2][-1].isalpha()
        ):
            start -= len(before[-2]) + 1
        else:
            start -= len(before[-1].rpartition(":")[2])
    rest = _SENTENCE_REST.match(text, end)
    end = rest.end() if rest else end
    # Whatever follows a colon is kept, since to drop a line is worse than to proofread a "thanks".
    runs_on = introduced is not None and start == introduced.end()
    return text[start:] if runs_on else text[start:end]
