"""Answers questions about one word or a short phrase: how is it spelled, and which of these is right?"""

import math
import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import permutations

from rapidfuzz.distance import OSA

from skills.spelling.engine.candidates import sounds_like
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.context import Surroundings
from skills.spelling.engine.korean import HANGUL
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.rivals import CONFUSED
from skills.spelling.engine.slips import RARE_ZIPF, overshadowed_word
from skills.spelling.engine.sources import british_form
from skills.spelling.engine.speller import Speller
from skills.spelling.engine.tokens import Sentence, Token, in_case_of, sentences
from skills.spelling.engine.typos import is_plain_slip, possessor
from skills.spelling.engine.wordlists import key

CLOSE_RATIO = 0.25
"""An alternative is worth naming when it has this much of the best word's probability."""
SURE_FROM = 0.9
"""A correction with less of the probability than this is never given without its nearest rivals."""
GUESS_BELOW = -2.0
CLEAR_GAIN = 2.25
"""How many nats likelier a sentence must be with one word than with another, to settle which is meant."""
WORD_NATS = 6.0
NOUN_AND_VERB = (("practice", "practise"), ("licence", "license"))
"""British English tells these apart and American doesn't, so models of American text can't choose."""


class Standing(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNLISTED = auto()
    """Not in the lexicon, and not much like a typo of anything that is."""
    UNREADABLE = auto()


@dataclass(frozen=True)
class Answer:
    standing: Standing
    spelling: str
    alternatives: list[str] = field(default_factory=list)
    drug: bool = False


def spell(checker: Checker, phrase: str, sentence: str = "", accepted: Container[str] = ()) -> Answer:
    if HANGUL.search(phrase):
        spelling = phrase
        for finding in reversed(checker.proofread(phrase, accepted).findings):
            spelling = spelling[: finding.start] + finding.suggestions[0] + spelling[finding.end :]
        return Answer(Standing.RIGHT if spelling == phrase else Standing.WRONG, spelling)
    answers, pieces = [], []
    for part in sentences(phrase):
        for at, token in enumerate(part.tokens):
            around = part.around(at, at) if len(part.tokens) > 1 else _place_of([token.key], sentence)
            answers.append(_spell_word(checker.speller, token.text, around, accepted))
            pieces += [token.gap, answers[-1].spelling]
    if len(answers) == 1:
        return answers[0]
    standings = {answer.standing for answer in answers}
    worst = next((s for s in (Standing.WRONG, Standing.UNLISTED, Standing.RIGHT) if s in standings), None)
    spelling = "".join(pieces) if worst == Standing.WRONG else phrase
    return Answer(worst or Standing.UNREADABLE, spelling, drug=any(answer.drug for answer in answers))


def worth_choosing(speller: Speller, answers: Sequence[Answer]) -> list[str]:
    """The right words, less any that is an obscure neighbour of another: calender beside calendar."""
    right = list(dict.fromkeys(answer.spelling for answer in answers if answer.standing == Standing.RIGHT))
    if (
        american_and_british(right)
        or tuple(sorted(right)) in NOUN_AND_VERB
        or any(speller.kind(key(word)) & Kind.DRUG for word in right)
    ):
        return right
    zipfs = [speller.lexicon.zipf(key(word)) if word.isalpha() else RARE_ZIPF for word in right]
    return [w for w, zipf in zip(right, zipfs, strict=True) if zipf >= RARE_ZIPF or zipf > max(zipfs) - 1.7]


def american_and_british(words: Sequence[str]) -> tuple[str, str] | None:
    pairs = permutations(words, 2) if len(words) == 2 else ()
    return next(((us, uk) for us, uk in pairs if british_form(key(us)) == key(uk) != key(us)), None)


def are_alike(first: str, second: str) -> bool:
    """Whether one could be written for the other."""
    first, second = key(first), key(second)
    return (
        OSA.normalized_similarity(first, second) > 0.3
        or sounds_like(first, second)
        or second in CONFUSED.get(first, ())
    )


def regional_forms(speller: Speller, word: str) -> tuple[str, str]:
    """The American and the British spelling, which are the same for most words."""
    word = key(word)
    for other in (british_form(word), *(found.word for found in speller.look_up(word).suggestions)):
        if speller.kind(other) & Kind.WORD and (variants := american_and_british([word, other])):
            return variants
    return word, word


def likeliest(speller: Speller, options: Sequence[str], sentence: str) -> tuple[str, bool]:
    """Which of several right words or phrases is called for, if any is, and whether that is plain.

    In the sentence, one of them or a blank stands in its place.
    """
    keys = [key(option) for option in options]
    place = _place_in(keys, sentence)
    phrases = any(" " in option for option in keys)
    if (place is None and not phrases) or any(set(pair) == set(keys) for pair in NOUN_AND_VERB):
        return "", False
    around = place[0].around(place[1], place[1]) if place else Surroundings()
    scores = [speller.trigrams.log_probability(option.split(), around) or -math.inf for option in keys]
    if place and not phrases:
        vector = speller.cloze.places(place[0])[place[1]]
        scores = [
            (s + float(speller.cloze.vector(w) @ vector)) / 2 for s, w in zip(scores, keys, strict=True)
        ]
    (second, other), (first, best) = sorted(zip(scores, options, strict=True))[-2:]
    # A shorter phrase is likelier just for being short.
    lead = first - second - WORD_NATS * max(len(other.split()) - len(best.split()), 0)
    return (best, lead > CLEAR_GAIN and not phrases) if CLEAR_GAIN / 2 < lead < math.inf else ("", False)


def _place_in(words: Sequence[str], sentence: str) -> tuple[Sentence, int] | None:
    for part in sentences(re.sub(r"_+|\.{3}|…", f" {words[0]} ", sentence)):
        for at, token in enumerate(part.tokens):
            if token.key in words:
                return part, at
    return None


def _place_of(words: Sequence[str], sentence: str) -> Surroundings | None:
    return place[0].around(place[1], place[1]) if (place := _place_in(words, sentence)) else None


def _spell_word(
    speller: Speller, written: str, around: Surroundings | None, accepted: Container[str]
) -> Answer:
    word = "".join(c for c in unicodedata.normalize("NFKD", key(written)) if not unicodedata.combining(c))
    kind = speller.kind(word) or speller.kind(possessor(word))
    if key(written) in accepted or key(written) in speller.added.written:
        return Answer(Standing.RIGHT, written)
    lookup = speller.look_up(word, around)
    suggestions = lookup.suggestions
    if not suggestions:
        return Answer(Standing.RIGHT if kind & Kind.LISTED else Standing.UNREADABLE, written)
    close = [s for s in suggestions[:3] if s.probability >= CLOSE_RATIO * suggestions[0].probability]
    words = [in_case_of(written, suggestion.word) for suggestion in close]
    if kind & Kind.LISTED:
        doubt = overshadowed_word(speller, Token(written, word, 0, ""))
        others = CONFUSED.get(word, doubt.suggestions[:1] if doubt else [])
        if around and word in CONFUSED:
            gain, other = max((speller.trigrams.gain([word], other, around), other) for other in others)
            if gain > CLEAR_GAIN:
                return Answer(Standing.WRONG, in_case_of(written, other))
        return Answer(Standing.RIGHT, written if kind & Kind.WORD else in_case_of("Name", written), others)
    drug = any(suggestion.kind & Kind.DRUG for suggestion in close)
    # Whoever asks is in doubt, so a typo is likelier here than in running text.
    best = key(words[0])
    same_word = sounds_like(word, best) or word == re.sub("[' ]", "", best)
    if written.istitle():
        unlisted = lookup.typo_odds < 1 or (
            len(word) < 7 and not same_word and speller.lexicon.zipf(best) < 5
        )
    else:
        plain = same_word or is_plain_slip(speller, word, best)
        unlisted = lookup.typo_odds < GUESS_BELOW and not plain and not drug
    if unlisted:
        return Answer(Standing.UNLISTED, written, words)
    rivals = words[1:]
    if not rivals and suggestions[0].probability < SURE_FROM:
        near = dict.fromkeys([*speller.homophones(word), *(suggestion.word for suggestion in suggestions)])
        others = [other for other in near if not _is_a_variant(key(other), best)]
        rivals = [in_case_of(written, other) for other in others[:2]]
    return Answer(Standing.WRONG, words[0], rivals, drug)


def _is_a_variant(word: str, of: str) -> bool:
    """The same word with an ending, or as the other side of the Atlantic spells it."""
    return word.startswith(of) or american_and_british([word, of]) is not None
