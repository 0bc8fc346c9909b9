"""Finds words broken by a space, and rare words that are likelier typos of common ones."""

from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.inflections import Form
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, Token, in_case_of

RARE_ZIPF = 3.3
JOIN_FROM = 8.5
"""How many nats likelier the sentence must become."""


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


def is_right_apart(speller: Speller, first: str, second: str) -> bool:
    """An uncommon compound of two nouns is written both ways: hair spray."""
    nouns = all(len(w) > 3 and Form.SINGULAR in speller.inflections.forms_of(w) for w in (first, second))
    return (first, second) == ("can", "not") or (nouns and speller.lexicon.zipf(first + second) < RARE_ZIPF)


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
        if gain < JOIN_FROM or (gain < 2 * JOIN_FROM and is_right_apart(speller, first.key, second.key)):
            return None
        sure = gain >= JOIN_FROM + 1
    else:
        sure = speller.lexicon.zipf(joined) > min(speller.lexicon.zipf(t.key) for t in (first, second))
    reason = Reason.DRUG if any(part & Kind.DRUG for part in (kind, *kinds)) else Reason.SPACING
    written = f"{first.text} {second.text}"
    return _finding(first.start, written, joined, reason, applied=sure and reason != Reason.DRUG)


def _finding(start: int, written: str, meant: str, reason: Reason, *, applied: bool) -> Finding:
    return Finding.at(start, written, [in_case_of(written, meant)], reason, applied=applied)
