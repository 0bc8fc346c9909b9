"""Slips that need no model: a lone i, a doubled word, a for an, and a sentence with no capital."""

import re

from skills.spelling.engine.context import Surroundings
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.inflections import Form
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.sounds import opens_with_a_vowel
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, Token
from skills.spelling.engine.wordlists import word_set

GRAMMATICAL_ZIPF = 5.5
"""Words as common as this hold a sentence together, and are hardly ever repeated for effect."""

_RIGHT_TWICE = word_set(
    "another had that her you it do can there no so very now well yes oh here many more far long go come "
    "never really please too what who this on out up off down over back again me one two"
)
_RIGHT_TWICE_AT_TIMES = word_set("in by about all")
_ABBREVIATIONS = word_set(
    "etc vs al approx no fig figs inc ltd co corp dept est min max vol ch sec ref viz cf ca resp sp spp "
    "var lb lbs oz ft in pp ed eds temp incl esp govt misc ave apt tab cap sat sun mar jan feb aug sept "
    "oct nov dec"
)
_NOT_AFTER_AN_ARTICLE = word_set("and or is are in of on as at if it an a the to for with by was")
_EITHER_ARTICLE = re.compile(r"herb|histor|hotel|hero|habitu|horr|hyster|humb|homage|hyp|hospit")
_PLAIN_VOWEL = re.compile(r"[ai]|e(?![uw])|o(?!n[ce]|ui)|un(?!i|an)")
_PLAIN_CONSONANT = re.compile(r"[bcdgjkptvwz]|[flmnrs].*[aeiou].*[aeiouy]")
_SENTENCE_END = re.compile(r"[\"”’')]*[.!?](?!\.)")
_FULL_STOP = re.compile(r"[\"”’')]*\.\s+")
_NEW_PARAGRAPH = re.compile(r"[\"”’')]*[.!?][\"”’')]*[ \t\r]*\n\s*\n\s*")


def lone_i(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    """The pronoun, and not a variable, a numeral or the letter."""
    token, after = sentence.tokens[at], sentence.gap_after(at)
    if token.key not in ("i", "i'm", "i've", "i'll", "i'd"):
        return None
    if token.key == "i":
        around = sentence.around(at, at)
        previous, following = "".join(around.before[-1:]), "".join(around.after[:1])
        if token.gap[-1:] in ("-", "/") or previous in ("the", "an", "letter"):
            return None
        forms = speller.inflections.forms_of(following) if after.isspace() else set()
        subject = Form.PAST in forms or (Form.BASE in forms and Form.SINGULAR not in forms)
        expected = after.isspace() and speller.trigrams.fit(["i"], Surroundings((), around.after[:1])) > 0
        paired = (
            previous in ("and", "am", "than") and len(sentence.tokens[at - 2].key) > 1 and following != "is"
        )
        if not (subject or expected or paired):
            return None
    return Finding.at(token.start, token.text, ["I" + token.text[1:]], Reason.PRONOUN, applied=True)


def doubled_word(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    """The token at `at` and the next, if they are the same."""
    first, second = sentence.tokens[at : at + 2]
    word, after = first.key, sentence.gap_after(at + 1)
    if not second.gap.isspace() or {"-", "'", "’"} & {first.gap[-1:], after[:1]}:
        return None
    if word in _RIGHT_TWICE or not (second.text.islower() or word == "i"):
        return None
    forms = speller.inflections.forms_of(word)
    grammatical = speller.lexicon.zipf(word) > GRAMMATICAL_ZIPF and (len(word) > 1 or word in "ai")
    if not grammatical and (not forms or Form.POSITIVE in forms or len(word) < 4):
        return None
    cleft = word in ("is", "was") and any(token.key == "what" for token in sentence.tokens[:at])
    sure = (
        grammatical
        and word not in _RIGHT_TWICE_AT_TIMES
        and not cleft
        and ("\n" not in second.gap or second.text == first.text)
    )
    written, kept = first.text + second.gap + second.text, first.text
    if "\n" in second.gap:  # The line break stays.
        written, kept = written + " " * after.startswith(" "), kept + second.gap
    return Finding.at(first.start, written, [kept], Reason.DOUBLED, applied=sure)


def wrong_article(speller: Speller, sentence: Sentence, at: int) -> Finding | None:
    token, following = sentence.tokens[at : at + 2]
    word = following.key
    if (at and not token.text.islower()) or not following.gap.isspace() or token.gap[-1:] in ("-", "'", "’"):
        return None
    if len(word) < 3 or word in _NOT_AFTER_AN_ARTICLE or following.text[1:] != following.text[1:].lower():
        return None
    vowel = opens_with_a_vowel(speller.sounds(word.partition("'")[0]))
    if vowel is None and speller.kind(word) & Kind.LISTED:
        vowel = True if _PLAIN_VOWEL.match(word) else False if _PLAIN_CONSONANT.match(word) else None
    if vowel is None or vowel == (token.key == "an") or _EITHER_ARTICLE.match(word):
        return None
    if not vowel and (word[0] in "aeiou" and not speller.kind(word) & Kind.ENGLISH):
        return None
    meant = [token.text[0] + "n" * vowel]
    around = sentence.around(at, at)
    fits = {other: speller.trigrams.fit([other], around) for other in ("and", "an" if vowel else "a")}
    if not vowel and at and fits["and"] > fits["a"]:
        return Finding.at(token.start, token.text, ["and", *meant], Reason.CONFUSED, applied=False)
    # With a poor fit it may be no article, as in "a equals b".
    return Finding.at(
        token.start, token.text, meant, Reason.ARTICLE, applied=fits["an" if vowel else "a"] > -1
    )


def lacks_a_capital(speller: Speller, sentence: Sentence, last: Token | None) -> bool:
    """`last` ends the sentence before. A fragment, an item of a list and what follows "etc." need none."""
    first = sentence.tokens[0]
    if not (first.key and first.text.islower() and speller.kind(first.key) & Kind.WORD):
        return False
    if len(sentence.tokens) < 2 or (len(first.key) == 1 and first.key != "a"):
        return False
    whole = bool(_SENTENCE_END.match(sentence.tail))
    if last is None:
        return whole and not first.gap.strip() and (len(sentence.tokens) > 2 or sentence.tail[-1:] == " ")
    if _NEW_PARAGRAPH.fullmatch(first.gap):
        return whole
    ended = len(last.key) > 1 and last.key not in _ABBREVIATIONS and speller.lexicon.zipf(last.key) > 3
    return ended and bool(_FULL_STOP.fullmatch(first.gap))
