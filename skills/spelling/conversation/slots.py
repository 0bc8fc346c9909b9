"""Tidies the words that were marked in a request, since a tagger can be a little off at their edges."""

import re

from dialogue.skill import Command
from dialogue.text.words import WORD
from skills.spelling.commands import AnotherText, Proofread

LONGEST_REQUEST = 120

_AROUND = " \t\n\"'“”‘’`*?!.,:;"
_INTRODUCED = re.compile(rf"[^:\n\"“]{{1,{LONGEST_REQUEST}}}(?::\s|\n)\s*")
_QUOTED = re.compile(r"[\"“][^\"“”]* [^\"“”]*[\"”]")
_OPTION = r"""(["“][^"“”]{1,40}["”]|(?<![\w'’])[\w'’]+)"""
_ALTERNATIVES = re.compile(rf"{_OPTION},? or {_OPTION}")
_FORM_OF = re.compile(r"(?:plural|singular|tense|participle) (?:of|for) (?:the word )?\W?(\w+)", re.I)
_BETWEEN_ITEMS = re.compile(r"[,;\n]| and ")
_PRONOUNS = (
    "it",
    "that",
    "this",
    "them",
    "that one",
    "this one",
    "that word",
    "this word",
    "the word",
    "a word",
)
_QUESTION = re.compile(r"\s(?:which|what|is|are|did|have|can|any)\b[^.\n]{0,60}", re.IGNORECASE)
_SENTENCE_REST = re.compile(r"[^\s.!?]*[.!?…\"”’')]*")


def bare(word: str) -> str:
    return word.strip(_AROUND)


def word_in(marked: str) -> str:
    """Nothing for a pronoun, which stands for the last word."""
    return "" if bare(marked).lower() in _PRONOUNS else bare(marked)


def corrected_word(meant: str) -> str:
    """The one word of "I meant …", or nothing if it was more than a word."""
    word = word_in(meant.removeprefix("the word "))
    return word if WORD.fullmatch(word) else ""


def listed_words(text: str) -> list[str]:
    """The words of a list such as "wen, thay and sed". There are none if it is anything else."""
    items = [bare(item) for item in _BETWEEN_ITEMS.split(text[: 10 * LONGEST_REQUEST + 1]) if bare(item)]
    plain = len(text) <= 10 * LONGEST_REQUEST and all(map(WORD.fullmatch, items))
    return items if plain and len(items) > 1 else []


def inflected_word_in(text: str) -> str:
    """The word of "plural of knife"."""
    return match[1] if (match := _FORM_OF.search(text)) else ""


def is_only_a_request(command: Proofread) -> bool:
    """What was marked as the text speaks of spelling itself, and nothing sets it apart from the request."""
    apart = _INTRODUCED.match(command.text) or _QUOTED.search(command.text)
    return not apart and len(command.text) < 2 * LONGEST_REQUEST and "spelling" in command.passage.lower()


def without_a_question(text: str) -> str:
    head, _, last = text.rpartition(".")
    return head if _QUESTION.fullmatch(last) else text


def alternatives_in(text: str) -> tuple[list[str], str]:
    """What stands on each side of "or", and the sentence in quotation marks after them."""
    match = _ALTERNATIVES.search(text[: 4 * LONGEST_REQUEST])
    sentence = match and _QUOTED.search(text, match.end())
    return ([bare(match[1]), bare(match[2])] if match else []), (bare(sentence[0]) if sentence else "")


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
    # After a colon only a closing question is dropped: to lose a line is worse than to check a "thanks".
    runs_on = introduced is not None and start == introduced.end() and not _QUESTION.fullmatch(text, end)
    return text[start:] if runs_on else text[start:end]
