"""What a particle says of its noun, and the form that it takes after another noun."""

import re
from enum import Enum, auto

from dialogue.languages import shipped_languages
from skills.novel.engine.checks.lexicon import word_set

KOREAN = "ko"
_HANGUL = re.compile("[가-힣]")
_LATIN_WORD = re.compile("[A-Za-z]+")


class Case(Enum):
    SUBJECT = auto()
    TOPIC = auto()
    FOCUS = auto()
    """도 or 만, which hide whether it is the subject or the object."""
    OBJECT = auto()
    DATIVE = auto()
    SOURCE = auto()
    BY = auto()
    WITH = auto()
    OF = auto()
    AT = auto()
    IN = auto()
    TOWARDS = auto()
    BARE = auto()
    OTHER = auto()


_BEGINNINGS = {
    Case.SOURCE: ("에게서", "한테서", "로부터", "으로부터", "에게로부터"),
    Case.SUBJECT: ("께서",),
    Case.DATIVE: ("에게", "한테", "께", "더러", "보고", "게"),
    Case.IN: ("에서",),
    Case.AT: ("에",),
    Case.TOWARDS: ("로", "으로"),
    Case.WITH: ("와", "과", "랑", "이랑", "하고"),
    Case.OTHER: ("처럼", "보다", "같이", "만큼", "부터"),
}
_ENDS = {
    Case.OBJECT: ("을", "를", "ᆯ"),
    Case.SUBJECT: ("이", "가"),
    Case.TOPIC: ("은", "는", "ᆫ", "야말로"),
    Case.FOCUS: ("도", "만", "까지", "마저", "조차"),
    Case.OF: ("의",),
}
_BEFORE_GA = {"나": "내", "너": "네", "저": "제", "누구": "누"}
_PAIRS = word_set("이에요/예요 이었/였 이라/라 이랑/랑 이야/야 이나/나 으로/로 과/와 을/를 은/는 이/가")
_PLAIN = {"ᆯ": "를", "ᆫ": "는", "게": "에게", "께서는": "는", "께서도": "도", "께서": "가", "께": "에게"}


def is_korean(text: str) -> bool:
    """Whether it has more Hangul syllables than words in Latin letters."""
    return len(_HANGUL.findall(text[:2000])) > len(_LATIN_WORD.findall(text[:2000]))


def case_of(particle: str) -> Case:
    if not particle:
        return Case.BARE
    if particle in ("께서는", "만큼은"):
        return Case.TOPIC
    begun = (case for case, forms in _BEGINNINGS.items() if particle.startswith(forms))
    ended = (case for case, forms in _ENDS.items() if particle.endswith(forms))
    return next(begun, None) or next(ended, Case.OTHER)


def is_closed(noun: str) -> bool:
    """Whether it ends in a consonant."""
    return agreeing(noun, "가") == "이"


def agreeing(noun: str, particle: str) -> str:
    """`particle`, in the form that follows `noun`."""
    for pair in _PAIRS:
        for form in pair.split("/"):
            if particle == form or (particle.startswith(form) and pair != "이/가"):
                return shipped_languages()[KOREAN].particle(pair, noun) + particle[len(form) :]
    return particle


def attached(noun: str, particle: str) -> str:
    """The noun with a particle that another noun had. An honorific one belonged to that other."""
    particle = agreeing(noun, _PLAIN.get(particle, particle))
    return (_BEFORE_GA.get(noun, noun) if particle == "가" else noun) + particle


def renamed(text: str, old: str, new: str) -> tuple[str, int]:
    """The text with one noun in place of another and its particles mended, and the number of places."""
    friendly = "(?:이(?=가|는|를|도|의|랑|와|에게|한테))?" if is_closed(old) else ""
    forms = "|".join(form for pair in _PAIRS for form in pair.split("/"))
    fixed = "에|한테|께|의|도|만|까지|마저|조차|처럼|보다|부터|들|하고|이다|입니|뿐|씨|님"
    changing = rf"(?:{forms})(?![가-힣])|이었|였|이라|으로|로(?=[는도서부])|[과와](?=[는의도])"
    after = rf"(?:(?P<agrees>{changing})|(?={fixed}|\W|$))"
    pattern = rf"(?<!\w){re.escape(old)}{friendly}{after}"
    return re.subn(pattern, lambda match: attached(new, match["agrees"] or ""), text)
