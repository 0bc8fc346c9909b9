"""Proofreads Korean, with Kiwi's analyser. Kiwi takes 300 MB, so `find_mistakes` belongs in a worker."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from dialogue.text.korean import kiwi
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.sources import DATA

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
def _table(name: str) -> dict[str, str]:
    table: dict[str, str] = yaml.safe_load((DATA / f"{name}.yml").read_text("utf-8"))
    return table


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    """They are matched with the word before on a line above."""
    return [(re.compile(key.replace(" ", "\n"), re.M), meant) for key, meant in _table("korean").items()]


def find_mistakes(text: str) -> list[Finding]:
    return [finding for phrase in _PHRASE.finditer(text) for finding in _check(phrase)]


def _check(phrase: re.Match[str]) -> Iterator[Finding]:
    text = phrase[0]
    words = [word for word in _WORD.finditer(text) if len(word[0]) <= MAX_SYLLABLES]
    if not words:
        return
    plain, lenient = kiwi().tokenize(text), kiwi().tokenize(text, typos="basic")
    tenses = {token.end - 1 for token in plain if token.tag == "EP" and token.form in _MISSPELLED_TENSES}
    doubted = {token.start for token in lenient if token.typo_cost} | {t.start for t in plain if t.oov}
    names = {token.start for token in plain if token.tag == "NNP"}
    for previous, word in zip(["", *(word[0] for word in words)], words, strict=False):
        span = range(*word.span())
        meant = _by_rule(previous, word[0])
        if meant == word[0] and not tenses.isdisjoint(span):
            tensed = "".join(_with_double_s(text[at]) if at in tenses else text[at] for at in span)
            meant = _by_rule(previous, tensed)
        if meant == word[0]:
            meant = _by_morphemes(meant, [token for token in plain if token.start in span])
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


def _by_rule(previous: str, word: str) -> str:
    lines = f"{previous}\n{word}"
    for pattern, replacement in _rules():
        lines = pattern.sub(replacement, lines)
    return lines.partition("\n")[2]


def _by_morphemes(word: str, tokens: list[Any]) -> str:
    """The word built again from standard parts, if it has one that is not."""
    parts = [(token.form, token.tag) for token in tokens]
    standard = [
        _standard(*part, before) for part, (before, _) in zip(parts, [("", ""), *parts], strict=False)
    ]
    return word if standard == parts else str(kiwi().join([(*part, False) for part in standard]))


def _standard(form: str, tag: str, before: str) -> tuple[str, str]:
    if tag.startswith(("VV", "VA")) and form in _table("korean_stems"):
        return _table("korean_stems")[form], tag[:2]
    if tag == "XSN" and form in ("율", "률") and HANGUL.match(before[-1:]):
        return "율" if _parts(before[-1])[2] in " ㄴ" else "률", tag
    return form, tag


def _by_sound(text: str, word: re.Match[str]) -> tuple[float, str]:
    """The likeliest word that differs in one like-sounding letter, and how much likelier it is."""
    before, after = text[: word.start()][-20:], text[word.end() :][:20]

    def score(candidate: str) -> float:
        return float(kiwi().analyze(before + candidate + after)[0][1])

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
