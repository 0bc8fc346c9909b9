"""Finds right words in the wrong place, such as their for there, and words broken by a space."""

import re
from functools import cache

from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, Token, in_case_of

# How many nats likelier the sentence must become.
SUGGEST_FROM = 4.5
APPLY_FROM = 8.5
APPLY_HOMOPHONE_FROM = 6.5
RARE_ZIPF = 3.3
JOIN_FROM = 8.5

# Slips that everybody makes, and that short contexts settle.
_HOMOPHONES = "their/there/they're your/you're its/it's whose/who's then/than to/too lose/loose"
_OTHERS = """
    accept/except advice/advise affect/effect affects/effects aloud/allowed bare/bear brake/break
    breath/breathe buy/by cant/can't choose/chose cloths/clothes desert/dessert form/from hear/here
    hole/whole im/i'm knew/new know/no lead/led lets/let's loosing/losing meat/meet of/off
    passed/past patience/patients peace/piece principal/principle quiet/quite right/write sight/site
    soar/sore stationary/stationery threw/through waist/waste weak/week weather/whether were/where/we're
    wear/where which/witch wont/won't wood/would
"""
HOMOPHONES = frozenset(_HOMOPHONES.replace("/", " ").split())
CONFUSED: dict[str, list[str]] = {}
for _group in f"{_HOMOPHONES} {_OTHERS}".split():
    for _word in _group.split("/"):
        CONFUSED.setdefault(_word, []).extend(other for other in _group.split("/") if other != _word)

# Grammar settles these, and a trigram model of speech is unsure of them. Each matches the word between
# brackets among its neighbours, where <s> and </s> are the edges of the sentence.
_PRONOUN = "(i|you|we|they|he|she|it)"
_COMPARATIVE = "(more|less|better|worse|rather|fewer|(bigg|small|old|young|tall|fast|high|low|larg|easi)er)"
_PARTICIPLE = r"(been|done|gone|had|known|seen|said|told|\w{3,}ed)"
_BY_GRAMMAR = [
    (re.compile(pattern), meant)
    for pattern, meant in [
        (r"\[its\] (an?|the|not|been|gonna|ok|okay|because|my|your|our|raining|going to|time to) ", "it's"),
        (r"\[it's\] own ", "its"),
        (r" (of|on|in|with|from|by|into) \[it's\] \w+(?<!ing)(?<!ed) </s>", "its"),
        (r"\[your\] (an?|the|not|gonna|my) |<s> \[your\] (welcome </s>|welcome $|going )", "you're"),
        (r"\[their\] (is|are|was|were|isn't|aren't|wasn't|has been|have been|will be|</s>) ", "there"),
        (r"\[their\] (gonna|an?|the) |<s> \[(their|there)\] (going|coming|not) ", "they're"),
        (r"\[(there|they're)\] own ", "their"),
        (rf" {_COMPARATIVE} \[then\] (me|him|her|us|them|ever|usual|expected|before|mine|yours) ", "than"),
        (rf" {_PRONOUN} \[cant\] ", "can't"),
        (rf" {_PRONOUN} \[wont\] (?!to )", "won't"),
        (r"(<s>|and|but|so|because|think|that) \[im\] (an?|not|so|sorry|sure|here|fine|\w+ing) ", "I'm"),
        (r"(don't|didn't|doesn't) \[no\] (wh\w+|how|if|that|</s>) ", "know"),
        (rf"(?<!the) (could|should|would|must)(n't)? \[of\] {_PARTICIPLE} ", "have"),
        (r"(going|want|hate) to \[loose\] |(to|will|might) \[loose\] (weight|money|my|your) ", "lose"),
    ]
]
# The model has heard it's for its so often that it can only raise a doubt.
_NEVER_SURE = frozenset(["its"])


@cache
def _grammar_of(word: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (pattern, meant)
        for pattern, meant in _BY_GRAMMAR
        if re.search(rf"[\[(|]{word}[\\)|]", pattern.pattern)
    ]


def confused_word(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    token = sentence.tokens[at]
    if not token.text.islower() and (at > 0 or token.text.isupper()):
        return None
    if "-" in (token.gap[-1:], sentence.gap_after(at)[:1]):
        return None
    around = sentence.around(at, at)
    window = " ".join(["", *around.before, f"[{token.key}]", *around.after, ""])
    for pattern, meant in _grammar_of(token.key):
        if pattern.search(window):
            return _finding(token.start, token.text, meant, Reason.CONFUSED, applied=True)
    gain, best = max(
        (speller.trigrams.gain([token.key], other, around), other) for other in CONFUSED[token.key]
    )
    if gain < SUGGEST_FROM:
        return None
    # One neighbour is thin evidence: the words that would settle it lie beyond the punctuation.
    seen = [word for word in (*around.before[-1:], *around.after[:1]) if speller.trigrams.knows(word)]
    needed = APPLY_HOMOPHONE_FROM if token.key in HOMOPHONES else APPLY_FROM
    sure = len(seen) == 2 and gain >= needed and token.key not in _NEVER_SURE
    return _finding(token.start, token.text, best.replace("i'm", "I'm"), Reason.CONFUSED, applied=sure)


def overshadowed_word(speller: Speller, token: Token) -> Finding | None:
    """A rare word, with no neighbours to go by, that is more often a typo of a common one: calender."""
    zipf = speller.lexicon.zipf
    if not token.text.islower() or zipf(token.key) >= RARE_ZIPF or speller.kind(token.key) & Kind.DRUG:
        return None
    lookup = speller.look_up(token.key)
    words = [suggestion.word for suggestion in lookup.suggestions]
    if not words or lookup.typo_odds < -1 or zipf(words[0].lower()) < zipf(token.key) + 1:
        return None
    return Finding.at(token.start, token.text, words, Reason.CONFUSED, applied=False)


def broken_word(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    """The token at `at` and the next, if they are one word with a space in it."""
    first, second = sentence.tokens[at : at + 2]
    joined = first.key + second.key
    kind = speller.kind(joined)
    if not kind & Kind.WORD or not (first.key and second.key and second.text.islower()):
        return None
    if at > 0 and (not first.text.islower() or first.gap[-1:] == "-"):
        return None
    if sentence.gap_after(at + 1)[:1] in ("-", "'", "’"):
        return None
    kinds = [speller.kind(token.key) for token in (first, second)]
    if all(part & Kind.LISTED for part in kinds):
        gain = speller.trigrams.gain([first.key, second.key], joined, sentence.around(at, at + 1))
        if gain < JOIN_FROM:
            return None
        sure = gain >= JOIN_FROM + 1
    else:
        sure = speller.lexicon.zipf(joined) > min(speller.lexicon.zipf(t.key) for t in (first, second))
    reason = Reason.DRUG if any(part & Kind.DRUG for part in (kind, *kinds)) else Reason.SPACING
    written = f"{first.text} {second.text}"
    return _finding(first.start, written, joined, reason, applied=sure and reason != Reason.DRUG)


def _finding(start: int, written: str, meant: str, reason: Reason, *, applied: bool) -> Finding:
    return Finding.at(start, written, [in_case_of(written, meant)], reason, applied=applied)
