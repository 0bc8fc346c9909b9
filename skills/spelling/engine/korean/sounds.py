"""Finds a word in which one letter was written for another that sounds alike, by Kiwi's language model."""

import re
from collections.abc import Iterator
from functools import lru_cache

from dialogue.text.korean import kiwi
from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean.draft import Draft, Fix
from skills.spelling.engine.korean.letters import parts, syllable

# How many nats likelier the corrected phrase must be.
SUGGEST_FROM = 7.0
APPLY_FROM = 11.0
CONTEXT = 20

_WORD = re.compile(r"(?<!\w)[가-힣]{1,20}(?!\w)")
_LIKE_VOWELS = ("ㅐㅔ", "ㅒㅖ", "ㅔㅖ", "ㅙㅚㅞ", "ㅢㅣ")
_LIKE_FINALS = ("ㅅㅆㄷㅈㅊㅌ", "ㄱㄲㄺ", "ㄴㄶㄵ", "ㄹㅀㄼㄺ", "ㅂㅄㅍ", "ㅁㄻ", " ㅎ")


def mistakes(draft: Draft) -> Iterator[Fix]:
    return iter(_fixes(draft.text, tuple(m.start for m in draft.morphemes if m.tag == "NNP"), draft.unknown))


@lru_cache(maxsize=4)
def _fixes(text: str, names: tuple[int, ...], unknown: frozenset[int]) -> list[Fix]:
    lenient = kiwi().tokenize(text.encode(errors="replace").decode(), typos="basic")
    doubted, fixes = {token.start for token in lenient if token.typo_cost} | unknown, []
    for word in _WORD.finditer(text):
        span = range(*word.span())
        if doubted.isdisjoint(span):
            continue
        gain, meant = _likeliest(text, word)
        if gain >= SUGGEST_FROM:
            named = any(start in span for start in names)
            doubled_s = any(parts(new)[2] == "ㅆ" for new in set(meant) - set(word[0]))
            rule, reason = "tense" if doubled_s else "sound", Reason.NAME if named else Reason.SPELLING
            fixes.append(Fix(*word.span(), meant, rule, gain >= APPLY_FROM and not named, reason))
    return fixes


def likelihood(text: str) -> float:
    return float(kiwi().analyze(text.encode(errors="replace").decode())[0][1])


def _likeliest(text: str, word: re.Match[str]) -> tuple[float, str]:
    """The likeliest word that differs in one like-sounding letter, and how much likelier it is."""
    before, written, after = text[: word.start()][-CONTEXT:], word[0], text[word.end() :][:CONTEXT]
    others = [
        written[:at] + s + written[at + 1 :] for at, own in enumerate(written) for s in _sound_alikes(own)
    ]
    now = likelihood(before + written + after)
    return max(((likelihood(before + other + after) - now, other) for other in others), default=(0, written))


def _sound_alikes(own: str) -> set[str]:
    initial, vowel, final = parts(own)
    vowels = {syllable(initial, v, final) for group in _LIKE_VOWELS if vowel in group for v in group}
    finals = {syllable(initial, vowel, f) for group in _LIKE_FINALS if final in group for f in group}
    return (vowels | finals) - {own}
