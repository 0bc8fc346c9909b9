"""Finds the Korean text to proofread in a message, and tells it from the request around it."""

import re

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean import find_mistakes
from skills.spelling.engine.korean.draft import morphemes

LONGEST_QUESTION = 120
WORDS_OF_A_SENTENCE = 4

AROUND = " \n\"'“”‘’?!.,:~-ㅠㅜㅋㅎ"
TOPIC = r"(?:맞춤[법뻡]|띄어 ?쓰기|철자|스펠링?|표기|오타|오탈자)"
_CHECKING = rf"(?:{TOPIC}|교정|문법|검사|틀린 ?[거데곳])"
_PLEASE = r"(?:줘요?|주세요|줄래요?|주실래요|죠|부탁\S*|좀|있어요?|있나요|맞아요?|맞나요)"
_REQUEST_WORDS = (
    r"(?>이것도|이거|이랑|이나|이|다음|아래|문장|글|영어|좀|의|하고|랑|한번|확인|체크|수정|고쳐|봐|해|찾아"
    rf"|있는지|맞는지|{_CHECKING}|[ ,])"
)
_REQUEST = rf"(?=.{{0,15}}(?:{_CHECKING}|고쳐)){_REQUEST_WORDS}{{1,16}}"
_REQUEST_FIRST = re.compile(rf"{_REQUEST}{_PLEASE}[.?!:~]*\s+")
_REQUEST_LAST = re.compile(
    rf"(?<=[\s\"”'’])(?:<- ?)?(?=이 |이거|문장|영어|{_CHECKING}|고쳐){_REQUEST}{_PLEASE}?[.?!~ㅠㅜ]*$"
)
COMMANDS = re.compile(rf"{TOPIC}|그만|취소|됐어|잠깐|잠시|파일|교정|검사")
_POINTER = re.compile(
    r"(?:(?:아까|방금|그) ?\S{0,4} 말고 )?(?:이것도|이거|이건|이 (?:문장|글)[도은]?|하나 더|다음 문장)"
    r"(?:요|예요|이요|이에요|입니다)?[.:]\s+|(?:검토|첨삭) (?:좀 )?부탁\S{0,5}[.:]\s+"
)
_EARLIER = re.compile(r"(?:(?:방금|아까|앞에|위에)서? ?(?:보낸|쓴|그)?|(?<!\S)그) ?(?:문장|글|거)")
_INSISTING = re.compile(rf"(?:{TOPIC}|교정)\S? ?(?:좀 |검사 ?)?(?:봐|해|고쳐) ?달라[^.?!]{{0,10}}[.?!~]*$")
_TO_US = re.compile(
    r"\d|\?|->|→|(?:줘요?|주세요|줄래요?|둬요?|두세요|마|마세요)\W*$"
    r"|사전|단어|적용|그대로|고[쳐치칠]|바[꿔꾸]|말고|빼고|대신"
    r"|띄어|붙여|맞[아나는음냐]|틀[려린렸]|[이가] 아니라"
)
"""A question or an order, which may well quote several misspelt words."""


def passage_in(text: str) -> str:
    """What stands before or after a plain request to check it."""
    if first := _REQUEST_FIRST.match(text[:LONGEST_QUESTION]):
        passage = text[first.end() :]
    elif last := _REQUEST_LAST.search(text, max(len(text) - 40, 0)):
        passage = text[: last.start()].rstrip()
        # "자소서 맞춤법 봐 줘" names a text, and doesn't give one.
        ends_a_sentence = morphemes(passage[-40:])[-1:] and morphemes(passage[-40:])[-1].tag[0] in "ES"
        if not (ends_a_sentence or find_mistakes(passage[:300])) or passage.endswith(
            ("는데", "건데", "인데")
        ):
            return ""
    else:
        return ""
    return passage if len(passage.strip(AROUND)) > 1 and not _REQUEST_FIRST.match(passage[:40] + " ") else ""


def points_back(text: str) -> bool:
    """Whether a request is for a text that was sent before."""
    return len(text) < LONGEST_QUESTION and bool(_EARLIER.search(text))


def insists(text: str) -> bool:
    """As in "그 문장 맞춤법 봐 달라고요", after a text was taken for something else."""
    return points_back(text) and bool(_INSISTING.search(text))


def next_passage(text: str) -> str:
    """While spelling is the subject: what "이것도요." introduces, or a statement with several mistakes."""
    if pointer := _POINTER.match(text):
        passage = text[pointer.end() :]
        return passage_in(passage) or (passage if find_mistakes(passage[:300]) else "")
    opening = text[:300]
    if len(opening.split()) < WORDS_OF_A_SENTENCE or COMMANDS.search(opening) or _TO_US.search(opening):
        return ""
    # Chat leaves out spaces all the time, so those don't count.
    return text if sum(found.reason != Reason.SPACING for found in find_mistakes(opening)) > 1 else ""


def widened(passage: str, text: str) -> str:
    """With the misspelt words on either side, which a tagger leaves out since it has never seen them."""
    if not passage or len(text) > 300 or (start := text.find(passage)) < 0:
        return passage
    end = start + len(passage)
    typos = [f for f in find_mistakes(text) if f.reason != Reason.SPACING and not COMMANDS.search(f.word)]
    for typo in reversed(typos):
        start = typo.start if typo.start < start and not text[typo.end : start].strip() else start
    for typo in typos:
        end = typo.end if typo.end > end and not text[end : typo.start].strip() else end
    return text[start:end]
