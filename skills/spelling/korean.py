"""Proofreads Korean, with Kiwi's analyser. Kiwi takes 300 MB, so `find_mistakes` belongs in a worker."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from skills.spelling.findings import Finding, Reason

HANGUL = re.compile("[가-힣]")

# How many nats likelier Kiwi's language model must find the corrected phrase.
SUGGEST_FROM = 7.0
APPLY_FROM = 11.0
MAX_SYLLABLES = 20

_PHRASE = re.compile(r"(?<![^\s.!?])[^.!?\n]{1,300}(?![^\s.!?])")
_WORD = re.compile(r"(?<![\w@/\\_#.])[가-힣]+(?![\w@/\\_])")
_MISSPELLED_TENSES = ("엇", "앗", "겟", "엿")
_FIRST, _VOWELS, _FINALS = (
    0xAC00,
    "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ",
    " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ",
)
# Letters that sound alike, and so are written for each other.
_LIKE_VOWELS = ("ㅐㅔ", "ㅒㅖ", "ㅔㅖ", "ㅙㅚㅞ", "ㅢㅣ")
_LIKE_FINALS = ("ㅅㅆㄷㅈㅊㅌ", "ㄱㄲㄺ", "ㄴㄶㄵ", "ㄹㅀㄼㄺ", "ㅂㅄㅍ", "ㅁㄻ", " ㅎ")


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False)


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    rules = yaml.safe_load((Path(__file__).parent / "data/korean.yml").read_text("utf-8"))
    return [(re.compile(pattern), replacement) for pattern, replacement in rules.items()]


def find_mistakes(text: str) -> list[Finding]:
    return [finding for phrase in _PHRASE.finditer(text) for finding in _check(phrase)]


def _check(phrase: re.Match[str]) -> Iterator[Finding]:
    text = phrase[0]
    words = [word for word in _WORD.finditer(text) if len(word[0]) <= MAX_SYLLABLES]
    if not words:
        return
    plain, lenient = _kiwi().tokenize(text), _kiwi().tokenize(text, typos="basic")
    tenses = {token.end - 1 for token in plain if token.tag == "EP" and token.form in _MISSPELLED_TENSES}
    doubted = {token.start for token in lenient if token.typo_cost} | {t.start for t in plain if t.oov}
    names = {token.start for token in plain if token.tag == "NNP"}
    for word in words:
        span = range(*word.span())
        meant = _by_rule("".join(_with_double_s(text[at]) if at in tenses else text[at] for at in span))
        applied = True
        if meant == word[0] and not doubted.isdisjoint(span):
            gain, meant = _by_sound(text, word)
            if gain < SUGGEST_FROM:
                continue
            applied = gain >= APPLY_FROM and names.isdisjoint(span)
        if meant != word[0]:
            start = phrase.start() + word.start()
            reason = Reason.SPELLING if applied or names.isdisjoint(span) else Reason.NAME
            yield Finding.at(start, word[0], [meant], reason, applied=applied)


def _by_rule(word: str) -> str:
    for pattern, replacement in _rules():
        word = pattern.sub(replacement, word)
    return word


def _by_sound(text: str, word: re.Match[str]) -> tuple[float, str]:
    """The likeliest word that differs in one like-sounding letter, and how much likelier it is."""
    before, after = text[: word.start()][-20:], text[word.end() :][:20]

    def score(candidate: str) -> float:
        return float(_kiwi().analyze(before + candidate + after)[0][1])

    written = word[0]
    others = [
        written[:at] + s + written[at + 1 :] for at, own in enumerate(written) for s in _sound_alikes(own)
    ]
    now = score(written)
    return max(((score(other) - now, other) for other in others), default=(0, written))


def _parts(syllable: str) -> tuple[int, str, str]:
    rest, final = divmod(ord(syllable) - _FIRST, len(_FINALS))
    initial, vowel = divmod(rest, len(_VOWELS))
    return initial, _VOWELS[vowel], _FINALS[final]


def _syllable(initial: int, vowel: str, final: str) -> str:
    return chr(_FIRST + (initial * len(_VOWELS) + _VOWELS.index(vowel)) * len(_FINALS) + _FINALS.index(final))


def _with_double_s(syllable: str) -> str:
    initial, vowel, final = _parts(syllable)
    return _syllable(initial, vowel, "ㅆ" if final == "ㅅ" else final)


def _sound_alikes(syllable: str) -> set[str]:
    initial, vowel, final = _parts(syllable)
    vowels = {_syllable(initial, v, final) for group in _LIKE_VOWELS if vowel in group for v in group}
    finals = {_syllable(initial, vowel, f) for group in _LIKE_FINALS if final in group for f in group}
    return (vowels | finals) - {syllable}
