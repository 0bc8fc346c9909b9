"""Takes Hangul syllables apart and puts them together."""

import re

HANGUL = re.compile("[가-힣]")
OPEN = " "
"""The final of a syllable that has none."""

_FIRST = 0xAC00
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"


def parts(syllable: str) -> tuple[str, str, str]:
    rest, final = divmod(ord(syllable) - _FIRST, len(_FINALS))
    initial, vowel = divmod(rest, len(_VOWELS))
    return _INITIALS[initial], _VOWELS[vowel], _FINALS[final]


def syllable(initial: str, vowel: str, final: str) -> str:
    number = _INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)
    return chr(_FIRST + number * len(_FINALS) + _FINALS.index(final))


def final_of(text: str) -> str:
    """Of its last syllable. It is empty if the text doesn't end in one."""
    return parts(text[-1])[2] if HANGUL.match(text[-1:]) else ""


def with_final(text: str, final: str) -> str:
    return text[:-1] + syllable(*parts(text[-1])[:2], final)


def letters(text: str) -> list[str]:
    """The letters of each syllable."""
    return ["".join(parts(each)).strip() if HANGUL.match(each) else each for each in text]
