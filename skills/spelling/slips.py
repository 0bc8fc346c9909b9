"""Finds right words in the wrong place, such as their for there, and words broken by a space."""

from skills.spelling.context import Surroundings
from skills.spelling.findings import Finding, Reason
from skills.spelling.lexicon import Kind
from skills.spelling.speller import Speller
from skills.spelling.tokens import Sentence, in_case_of

# How many nats likelier the sentence must become.
SUGGEST_FROM = 5.0
APPLY_FROM = 7.5
APPLY_HOMOPHONE_FROM = 5.5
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

_MODALS = frozenset(["could", "should", "would", "must", "might", "couldn't", "shouldn't", "wouldn't"])
_PARTICIPLES = frozenset(
    ["been", "done", "gone", "had", "known", "seen", "made", "said", "taken", "got", "told"]
)


def confused_word(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    token = sentence.tokens[at]
    if not token.text.islower() and (at > 0 or token.text.isupper()):
        return None
    around = sentence.around(at, at)
    if token.key == "of" and _stands_for_have(around):
        return _finding(token.start, token.text, "have", Reason.CONFUSED, applied=True)
    gain, best = max(
        (speller.trigrams.gain([token.key], other, around), other) for other in CONFUSED[token.key]
    )
    if gain < SUGGEST_FROM:
        return None
    # One neighbour is thin evidence: the words that would settle it lie beyond the punctuation.
    seen = [word for word in (*around.before[-1:], *around.after[:1]) if speller.trigrams.knows(word)]
    sure = len(seen) == 2 and gain >= (APPLY_HOMOPHONE_FROM if token.key in HOMOPHONES else APPLY_FROM)
    return _finding(token.start, token.text, best.replace("i'm", "I'm"), Reason.CONFUSED, applied=sure)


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


def _stands_for_have(around: Surroundings) -> bool:
    following = around.after[0] if around.after else ""
    participle = following in _PARTICIPLES or following.endswith("ed")
    return participle and not _MODALS.isdisjoint(around.before[-1:]) and "the" not in around.before


def _finding(start: int, written: str, meant: str, reason: Reason, *, applied: bool) -> Finding:
    return Finding.at(start, written, [in_case_of(written, meant)], reason, applied=applied)
