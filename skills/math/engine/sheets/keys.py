"""Reads a key that was typed, and matches a key's entries with a sheet's questions."""

import re
from collections.abc import Sequence
from functools import partial

from dialogue.skill import Row
from dialogue.text.words import words
from skills.math.engine.questions.problems import read_problem
from skills.math.engine.questions.sentences import read_sentence, tree_of
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.characters import normalise
from skills.math.engine.reading.restating import is_of_kind, restated
from skills.math.engine.sheets.records import Item, KeyEntry
from skills.math.engine.tree import in_order

_LABEL = re.compile(
    r"(?i)(?<![\w.^/(])(?:q|qn|question|number|no\.|#) ?(\d{1,3}[a-h]?)(?:'s)?(?![\w/^]|\.\d)[.):]?"
    r"|(?:^|(?<=[\s,;]))(\d{1,3}[a-h]?)(?:\)|: |\. (?=\S))",
    re.MULTILINE,
)
_WORTH = re.compile(
    r"(?i)\(?\b(\d+(?:\.\d+)?) ?(?:marks?|points?|pts)\b\)?|\b(?:worth|out of) (\d+(?:\.\d+)?)\b"
)
_LEAD_IN = re.compile(r"^[^\d=:]{3,80}:\s")
_LINK = re.compile(r"(?i)^\W*?(?:answer )?(?:is|should be|to|=|:|-(?= ))\s*")


def typed_key(text: str) -> list[KeyEntry]:
    """From "Q1 12, Q2 5/6 (2 marks)". Entries have no numbers if the text is a bare list of answers."""
    typed, text = text, restated(text)
    stated = partial(_stated, as_typed=text == typed)
    labels = [
        label
        for label in _LABEL.finditer(text)
        if text.count("(", 0, label.start()) <= text.count(")", 0, label.start())
    ]
    if not labels:
        text = _LEAD_IN.sub("", text.strip())
        separator = next(
            (each for each in ("\n", ";") if each in text), r",\s+(?![^()]*\))|\s+and\s+(?=[^,]*$)"
        )
        pieces = [piece for piece in re.split(separator, text) if piece.strip()]
        return [KeyEntry(Item("", ""), stated(piece)) for piece in pieces]
    ends = [*(label.start() for label in labels[1:]), len(text)]
    return [
        KeyEntry(Item((label[1] or label[2]).lower(), ""), stated(text[label.end() : end]))
        for label, end in zip(labels, ends, strict=True)
    ]


def numbers_in(text: str) -> list[str]:
    """Of the questions that a text names."""
    return [label[1].lower() for label in _LABEL.finditer(restated(text)) if label[1]]


def _stated(text: str, *, as_typed: bool) -> Row:
    """Empty if it can't be told what the text gives. Words that were restated are not the teacher's own."""
    values: Row = {}
    if worth := _WORTH.search(text):
        values["marks"], text = worth[1] or worth[2], text[: worth.start()] + text[worth.end() :]
    bare = re.sub(r"(?:[\s,;]|\band\b){1,20}$", "", _LINK.sub("", text.strip()))
    sentence = read_sentence(text)
    if not as_typed and vocabulary().questioning.intersection(sentence.words):
        return {}
    if len(sentence.formulas) == 1 and tree_of(sentence.formulas[0]) and "not" not in sentence.words:
        values["reference"] = sentence.formulas[0]
    elif not sentence.formulas and not values and as_typed and 0 < len(words(bare)) <= 2:
        values["reference"] = bare
    elif not sentence.formulas and len(sentence.words) == 1 and is_of_kind(sentence.words[0], "yes", "no"):
        values["reference"] = sentence.words[0]
    return values if not sentence.formulas or "reference" in values else {}


def matched(
    entries: Sequence[KeyEntry], items: Sequence[Item], countable: Sequence[Item]
) -> list[Item | None]:
    """The question of each entry: by its words, by its number, or else by its place among `countable`."""
    by_text = [_by_text(entry.item.text, items) for entry in entries]
    numbers = {item.number: item for item in items if item.number}
    found = [same or numbers.get(entry.item.number) for entry, same in zip(entries, by_text, strict=True)]
    if any(found) or (numbers and any(entry.item.number for entry in entries)):
        return found
    has_own_words = any(entry.item.text for entry in entries) and any(item.text for item in items)
    for places in (countable, items):
        if len(places) == len(entries) and not has_own_words:
            in_order_given = not all(entry.item.number.isdigit() for entry in entries)
            order = range(len(entries)) if in_order_given else [int(each.item.number) - 1 for each in entries]
            return [places[at] if 0 <= at < len(places) else None for at in order]
    return found


def _by_text(text: str, items: Sequence[Item]) -> Item | None:
    if not text:
        return None
    for view in (_spelling, _meaning):
        same = [item for item in items if item.text and view(text) and view(item.text) == view(text)]
        if len(same) == 1:
            return same[0]
    # A key may give only the start of a long question.
    mine = _spelling(text)
    same = [item for item in items if len(mine) > 15 and _spelling(item.text).startswith(mine)]
    return same[0] if len(same) == 1 else None


def _spelling(text: str) -> str:
    return re.sub(r"[\s?:,'\"]|\.(?!\d)", "", normalise(text.replace("\\", "")).casefold())


def _meaning(text: str) -> object:
    problem = read_problem(text)
    return problem and (problem.task, in_order(problem.tree), problem.wanted)
