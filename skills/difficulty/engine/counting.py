"""Counted features of an item. Each has a label in skill.yml, as `feature_NAME`."""

import math
import re
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean, pstdev

from wordfreq import get_frequency_dict

from skills.difficulty.engine.items import Item, Language

Counts = dict[str, float]

RARE_ZIPF = 4
"""Less often than ten times in a million words."""

_WORD = re.compile(r"[^\W_]+(?:['’][a-z]+)?")
_MARKUP = re.compile(r"</?[a-z]+/?>")
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”’)]*\s+")
_PRONOUNS = {
    "i",
    "you",
    "he",
    "she",
    "we",
    "they",
    "my",
    "his",
    "her",
    "나는",
    "내가",
    "그는",
    "그녀는",
    "우리는",
}
_NEGATIVE = re.compile(r"\b(?:not|except|least|incorrect|false)\b|않[은는]|아닌|없는|틀린", re.IGNORECASE)
_INFERENCE = re.compile(r"infer|impl[yi]|suggest|conclu|most likely|추론|미루어|짐작|이끌어", re.IGNORECASE)
_APPLICATION = re.compile(r"suppose|scenario|apply|analog|보\s?기|적용|사례", re.IGNORECASE)
_VOCABULARY = re.compile(r"\bmean(?:s|ing)\b|synonym|문맥상|바꾸어|바꿔|사전적", re.IGNORECASE)


def count(item: Item) -> Counts:
    """A feature of a part that the item lacks is left out."""
    return _passage(item) | _question(item) | _options(item)


def _words(text: str) -> list[str]:
    return _WORD.findall(_MARKUP.sub("", text).lower().replace("’", "'"))


def _zipf(word: str, language: Language) -> float:
    """A Korean word is looked up by its longest known stem, since particles are written on to it."""
    frequencies = get_frequency_dict(language, "small")
    stems = (
        [word[:end] for end in range(min(len(word), 8), 0, -1)]
        if language == "ko"
        else [word, word.split("'")[0]]
    )
    return next((math.log10(frequencies[stem]) + 9 for stem in stems if stem in frequencies), 2.5)


def _passage(item: Item) -> Counts:
    words, language = _words(item.passage), item.language
    if not words:
        return {}
    lengths = [len(_words(sentence)) for sentence in _SENTENCE_END.split(item.passage)]
    zipfs = {word: _zipf(word, language) for word in set(words)}
    opening = words[:150]  # Variety falls as any text goes on.
    return {
        "passage_length": math.log(len(words)),
        "sentence_length": math.log1p(fmean(lengths)),
        "sentence_spread": math.log1p(pstdev(lengths)),
        "word_length": fmean(map(len, words)),
        "word_frequency": fmean(zipfs.values()),
        "rare_words": fmean(zipfs[word] < RARE_ZIPF for word in words),
        "very_rare_words": fmean(zipfs[word] < RARE_ZIPF - 1 for word in words),
        "word_variety": len(set(opening)) / len(opening),
        "pronouns": fmean(word in _PRONOUNS for word in words),
        "numbers": fmean(word[0].isdigit() for word in words),
        "commas": len(re.findall("[,;:]", item.passage)) / len(words),
        "dialogue": len(re.findall('["“”]', item.passage)) / len(words),
    }


def _question(item: Item) -> Counts:
    if not item.question:
        return {}
    return {
        "question_length": math.log1p(len(_words(item.question))),
        "negative_question": bool(_NEGATIVE.search(item.question)),
        "inference_question": bool(_INFERENCE.search(item.question)),
        "application_question": bool(_APPLICATION.search(item.question)),
        "vocabulary_question": bool(_VOCABULARY.search(item.question)),
    }


def _options(item: Item) -> Counts:
    if len(item.options) < 2:
        return {}
    lengths = [math.log1p(len(_words(option))) for option in item.options]
    grams = [_grams(option, item.language) for option in item.options]
    passage = _grams(item.passage, item.language)
    echoes = [len(option & passage) / max(len(option), 1) for option in grams]
    counts = {
        "option_count": len(item.options),
        "option_length": fmean(lengths),
        "option_likeness": fmean(len(a & b) / max(len(a | b), 1) for a, b in combinations(grams, 2)),
        "option_echo": fmean(echoes),
    }
    if (key := item.key) is not None:
        counts |= {
            "key_position": key / (len(item.options) - 1),
            "key_length": _lead(lengths, key),
            "key_echo": _lead(echoes, key),
        }
    return counts


def _grams(text: str, language: Language) -> set[str]:
    size = 2 if language == "ko" else 5
    return {word[at : at + size] for word in _words(text) for at in range(max(len(word) - size + 1, 1))}


def _lead(values: Sequence[float], key: int) -> float:
    return values[key] - fmean(value for at, value in enumerate(values) if at != key)
