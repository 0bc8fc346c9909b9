"""The exact readers: what a writer's words say that the interpreter's slots can't hold."""

import re

from dialogue.commands import Command, Correct
from dialogue.text.numbers import spelt_numbers
from dialogue.text.words import words
from skills.novel.commands import ChangeWords, Direction

LONGEST_READ = 400

_ONE_AS_A_PRONOUN = re.compile(r"(?i)(?<!number )(?<!idea )(?<!option )(?<!version )(?<!or )(?<!^)\bone\b")
_OTHER_PLACES = frozenset({"last", "middle", "final", "other"})
_REFUSALS = frozenset({"not", "don't", "dont", "except", "hate", "dislike", "neither", "skip"})
_NUMBERS_CHANGED = re.compile(
    r"(?:(?:actually|no|oh|ok|sorry|wait|please|can you),? ){0,3}"
    r"(?:(?:change|replace|swap) (?P<old>\d+) (?:to|with|for) (?P<new>\d+)"
    r"|make (?:\w+ ){1,3}\d+,? (?:not|instead of|rather than) \d+)(?: please)?[.!?]?",
    re.IGNORECASE,
)
_CONTRAST = re.compile(r"(?i)\b(?P<new>\w+),? (?:not|instead of|rather than) (?P<old>\w+)(?: please)?[.!?]?$")
_UNDER_WAY = re.compile(
    r"\b(?:(?:i'm|im|i am|i've|ive|i have|we're|we are|we've) (?:\w+ ){0,2}"
    r"(?:working on|writing|written|started|halfway|stuck(?! in))|writer's block|help (?:me )?with)\b"
)
_ASKS_FOR_PROSE = re.compile(r"\b(?:write|draft|begin|start|continue)\b")
_PAST = "".join(chr(code) for code in range(0xAC00 + 20, 0xD7A4, 28) if chr(code) not in "겠있")
"""The syllables that end in ㅆ, as Korean's past tense does."""
_KOREAN_NARRATION = re.compile(
    rf"(?P<denial>아니[야요]?,? )?(?P<told>(?=\S+ \S+ )[^:]*[{_PAST}]다[.!…]*)"
    r"(?: (?:이어서|계속|다음|뒤)[^:.]{0,12}[줘요][.!]?)?"
)
_KOREAN_TITLE = re.compile(
    r"(?:제목|타이틀)[은을] (?:(?P<set>[^?]{1,60}?)(?:으?로|이?라고)"
    r" ?(?:해|하|할|정|바꿔|바꾸|변경|붙여|가자|갈)[^?]{0,8}"
    r"|(?P<bare>[^?.,]{1,40}?)(?:이에요|예요|입니다)?)[.!]?$"
)
_LEFT_TO_US = re.compile(r"(?<!\S)(?:뭐|뭘|무엇|아무|나중|알아서|없|그대$|[걸거것]$)|줘|주세요|[할줄]게요?$")
_KOREAN_PLACE = re.compile(
    r"(?:(?P<first>첫)(?: ?번째)?|(?P<number>\d{1,4})번(?:째)?|마지막|방금 쓴) ?문단(?:에서|의|에 있는) "
)
_KOREAN_CHANGE = re.compile(
    r"(?P<old>\S+(?: \S+)?)[을를] (?P<new>\S+?(?: \S+?)?)으?로"
    r" ?(?:고쳐|바꿔|수정해|변경해) ?(?:줘요?|주세요|줄래요?)?[.!?]?"
)


def numbers_in(pick: str) -> list[int]:
    text = _ONE_AS_A_PRONOUN.sub("", pick[:LONGEST_READ])
    found = {*map(int, re.findall(r"\d+", text)), *(int(each.value) for each in spelt_numbers(text))}
    return sorted(found)


def is_in_doubt(pick: str) -> bool:
    """Whether it names several of the things on offer, or names one to turn it down."""
    spoken, count = set(words(pick[:LONGEST_READ])), len(numbers_in(pick))
    return count > 1 or bool(count and spoken & (_OTHER_PLACES | _REFUSALS))


def number_changed(text: str) -> ChangeWords | None:
    """For "change 50 to 45" and "make Bayo 45, not 50", which look like arithmetic."""
    found = _NUMBERS_CHANGED.fullmatch(text[:LONGEST_READ])
    return ChangeWords(old=found["old"] or "", new=found["new"] or "") if found else None


def korean_narration(text: str) -> Command | None:
    """Nobody talks to us in the plain past tense, so it is the story's, whatever its subject."""
    found = _KOREAN_NARRATION.fullmatch(text if len(text) <= LONGEST_READ else text[:200] + text[-200:])
    if found and found["denial"]:
        return Correct(text=text, meant=text[found.end("denial") :])
    return Direction(text=text) if found else None


def korean_title(text: str, *, is_given: bool = False) -> str:
    """Of "제목은 ○○로 해 줘", or also of a bare "제목은 ○○" if the message can't be asking for one."""
    found = _KOREAN_TITLE.search(text[-LONGEST_READ:])
    title = (found["set"] or (found["bare"] if is_given else "")) if found else ""
    return "" if _LEFT_TO_US.search(title) else title.strip("'‘’")


def korean_change(text: str) -> ChangeWords | None:
    """For "마지막 문단에서 시집을 소설책으로 고쳐 줘"."""
    place = _KOREAN_PLACE.match(text)
    found = place and _KOREAN_CHANGE.fullmatch(text[place.end() : LONGEST_READ])
    return ChangeWords(old=found["old"], new=found["new"]) if found else None


def korean_place(text: str, last: int) -> int | None:
    """The number of the one passage that a change is limited to."""
    found = _KOREAN_PLACE.search(text[:LONGEST_READ])
    return (1 if found["first"] else int(found["number"] or last)) if found else None


def contrast_in(text: str) -> tuple[str, str] | None:
    """The old word and the new of "tall, not short"."""
    found = _CONTRAST.search(text[-LONGEST_READ:])
    return (found["old"], found["new"]) if found else None


def only_tells_of_a_work(wish: str) -> bool:
    """Whether it speaks of a story that is under way, and asks for none of it to be written."""
    spoken = " ".join(words(wish[:LONGEST_READ]))
    return bool(_UNDER_WAY.search(spoken)) and not _ASKS_FOR_PROSE.search(spoken)
