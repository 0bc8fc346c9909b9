"""Tells an essay from a request about one."""

import re

from skills.essay.advice import ROLES, role_of

MIN_WORDS = 25
MIN_UNASKED_WORDS = 70

_PREAMBLE = re.compile(
    r"\s*(?:(?:hi|hey|hello)\W+)?(?=[^:\n.?!]{0,100}\b(?:essay|draft|argument|feedback)\b)"
    r"(?:(?:please|pls|can you|could you|would you|check|review|mark|grade|read|look|analy[sz]e|give|feedback"
    r"|here(?:['’]?s| is)|this is my|what do you think|how is|i (?:need|want|wrote))\b"
    r"[^:\n.?!]{0,120}[:\n.?!]"
    r"|(?:my )?essay(?: feedback)?\s*:)\s*",
    re.I,
)
_PROOFREADING = re.compile(r"spell|typo|proofread|grammar", re.I)
_ARGUING = re.compile(
    r"\b(?:should|because|i (?:think|believe)|in my opinion|in conclusion|for (?:example|instance)|however"
    r"|reasons?|argue|therefore|some (?:people|may|might|say)|first(?:ly)?|finally|according to)\b"
)
_GRADE = re.compile(
    r"\b(?:(?:what(?:['’]?s| is)?|which|give (?:me|it)) (?:an? |the |my )?(?:grade|score|mark|rating)\b"
    r"|(?:grade|score|rate) (?:it|this|that|(?:my|this) essay)(?: please| out of \w+)?\W*$"
    r"|(?:would|will) (?:i|it) (?:pass|get an? [a-f])\b)",
    re.I,
)
_TERM = re.compile(
    r"(?:what(?:['’]?s| is| are| does| do you mean by| counts as)|explain|define) (?:an? |the )?"
    r"([a-z -]+?)s?(?: mean)?(?: in (?:an|my) essay)?\W*",
    re.I,
)
_WHY = re.compile(r"(?:why|how sure are you|are you sure|explain(?: that| the (?:labels|marks))?)\W*", re.I)


def essay_in(text: str) -> str:
    """The text without an opening such as "Please check my essay:"."""
    preamble = _PREAMBLE.match(text)
    return text[preamble.end() :] if preamble else text


def likelihood(text: str) -> float:
    """How surely this is an essay sent for feedback. With no request, it gives way to any sure route."""
    if text.count(" ", 0, 2000) < MIN_WORDS or _PROOFREADING.search(text, 0, 80):
        return 0
    if (preamble := _PREAMBLE.match(text)) and "essay" in preamble[0].lower():
        return 1
    if text.count(" ", 0, 2000) < MIN_UNASKED_WORDS:
        return 0
    return 0.49 if len(set(_ARGUING.findall(text[:2000].lower()))) >= 2 else 0.2


def asks_for_grade(text: str) -> bool:
    return len(text) < 80 and bool(_GRADE.search(text))


def asks_why(text: str) -> bool:
    return bool(_WHY.fullmatch(text[:80]))


def term_in(text: str) -> str | None:
    """The role that "what is a rebuttal?" asks about."""
    match = _TERM.fullmatch(text[:80])
    return role if match and (role := role_of(match[1])) in ROLES else None
