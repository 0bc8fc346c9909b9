"""Reads a wish to put one word in place of another, and says whether it is plain enough to carry out."""

import re
from dataclasses import dataclass

from skills.spelling.commands import SwapChange
from skills.spelling.conversation.slots import bare, listed_words, word_in
from skills.spelling.engine.review import Decisions, Review

MAX_REPLACEMENT = 200

_OLD_THEN_NEW = (
    r"(?:one )?(?:to|into|with|by|for|->|=>|→|=|말고|대신|"
    r"(?:should|must|needs to|has to|ought to|(?:is |was )?(?:meant|supposed) to) (?:be|say|read))"
)
_NEW_THEN_OLD = r"(?:instead of|rather than|in place of|not|for)(?: the| number)?"
_MARKS = re.compile(r"[\"“”‘`*,]|(?<!\w)['’]|['’](?!\w)|\bthe word\b", re.IGNORECASE)
_COURTESY = re.compile(r",? (?:please|pls|plz|thanks|thank you|instead)$", re.IGNORECASE)
_IN_KOREAN = re.compile(
    r"(?:그럼 |그리고 |아 )?(\S+(?: \S+)??)(?:[을를은는]| 말고| 대신에?) ((?:\S+ ){0,2}?\S+?)(?:으로|로)"
    r"(?= ?(?:바[꿔꾸]|고[쳐치]|수정|변경|해|써|[.!]*$))"
)
_SECOND_SWAP = re.compile(r"(?:,| and) (?:change )?\S+ to \S", re.IGNORECASE)


@dataclass(frozen=True)
class Swap:
    old: str
    new: str
    numbers: list[int]
    """The changes that it is about. With none, `old` is to be looked for in the rest of the text."""
    plain: bool
    """Otherwise it is only our best reading, and the writer must be asked."""


def suggestions_named(command: SwapChange, review: Review) -> dict[int, str]:
    """For "change to off and your": each word by the change that suggests it, if that is beyond doubt."""
    head, _, tail = _COURTESY.sub("", bare(command.text)).rpartition(" to ")
    named = listed_words(tail) or [bare(tail)]
    if head.lower().split()[-1:] not in (["change"], ["them"]):
        return {}
    found = [review.suggesting(word) for word in named]
    chosen = {numbers[0]: word for numbers, word in zip(found, named, strict=True) if len(numbers) == 1}
    return chosen if len(chosen) == len(named) else {}


def read_swap(command: SwapChange, review: Review, decisions: Decisions, asked: int) -> Swap | None:
    """None if there is no reading worth offering."""
    old = word_in(command.which.removeprefix("the word "))
    new = bare(_COURTESY.sub("", bare(command.replacement)))
    if stated := _IN_KOREAN.match(command.text[: 2 * MAX_REPLACEMENT]):
        old, new = bare(stated[1]), bare(stated[2])
    if len(new) > MAX_REPLACEMENT or _SECOND_SWAP.search(new):
        return None
    if not old:
        rest = command.text.replace(new, "", 1)
        numbers = review.named(rest) or ([asked] if asked else review.suggesting(new))
        plain = numbers == [asked]
        numbers = numbers or [1] * (len(review.findings) == 1)
        if len(numbers) != 1:
            return None
    else:
        plain = bool(stated) or _is_stated(command.text, old, new)
        numbers = review.holding(old, decisions)
        is_a_word = review.has(old) and not _is_counted(command.text, old)
        numbers = numbers or ([] if is_a_word else review.numbered(old))
        core_old, core_new = _differing(old, new)
        if not numbers and (numbers := review.holding(core_old, decisions)):
            new, plain = core_new, plain and len(numbers) == 1
        if not (numbers or review.has(old)) and (numbers := review.named(old, old)):
            plain = False
    if any(number not in review.numbers for number in numbers):
        return None
    if suggested := [number for number in numbers if number in review.suggesting(new)]:
        return Swap(old, new, suggested, plain=True)
    word = review[numbers[0]].word if numbers else old
    # "Friday needs a big F" speaks of the word's first letter.
    if not plain and len(new) == 1 and word.lower().startswith(new.lower()):
        new = new.upper() + word[1:]
    return Swap(old, new, numbers, plain)


def _is_stated(text: str, old: str, new: str) -> bool:
    """Whether the sentence itself says that one is to replace the other."""
    text, old, new = (" ".join(_MARKS.sub(" ", part).lower().split()) for part in (text, old, new))
    old, new = re.escape(old), re.escape(new)
    return bool(
        re.search(
            rf"(?<!\w)(?:{old} ?{_OLD_THEN_NEW} ?{new}|{new} {_NEW_THEN_OLD} {old})(?:으?로)?(?!\w)", text
        )
    )


def _is_counted(text: str, word: str) -> bool:
    """Whether `word` gives a change by its number, even if the proofread text has that word too."""
    word = re.escape(word)
    return bool(re.search(rf"(?:\bthe|number) {word}\b|\b{word} one\b|\b(?=\d){word}\b", text, re.IGNORECASE))


def _differing(old: str, new: str) -> tuple[str, str]:
    """Without the words that both begin or end with: "day of" and "day off" give "of" and "off"."""
    olds, news = old.split(), new.split()
    for end in (0, -1):
        while min(len(olds), len(news)) > 1 and olds[end] == news[end]:
            del olds[end], news[end]
    return " ".join(olds), " ".join(news)
