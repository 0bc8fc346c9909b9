"""Cuts text into the terms that BM25 counts: English stems, and character pairs for Korean and its like."""

import re
import threading
import unicodedata
from functools import lru_cache
from itertools import chain, pairwise

from Stemmer import Stemmer

_SIGNS = "가-힣\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[{_SIGNS}]+|[^\W_{_SIGNS}]+")
_SIGN = re.compile(rf"[{_SIGNS}]")
_LATIN = re.compile("[a-zà-ÿ]", re.IGNORECASE)

# fmt: off
_EMPTY_WORDS = frozenset({
    "a", "about", "am", "an", "and", "any", "are", "as", "at", "be", "been", "being", "but", "by", "can",
    "could", "d", "did", "do", "does", "doing", "for", "from", "get", "had", "has", "have", "he", "her",
    "hey", "hi", "his", "how", "i", "if", "in", "into", "is", "it", "its", "just", "ll", "m", "many", "me",
    "much", "my", "of", "on", "or", "our", "please", "pls", "re", "s", "she", "should", "so", "some", "t",
    "tell", "than", "that", "the", "their", "them", "then", "there", "these", "they", "this", "those", "to",
    "u", "ur", "us", "ve", "was", "we", "were", "what", "whats", "when", "where", "which", "who", "whom",
    "whose", "why", "will", "with", "would", "you", "your",
})
# fmt: on
# Korean words that only ask or connect, and the particles and endings that follow a stem.
_EMPTY_KOREAN = re.compile(
    r"(무엇|무슨|어떻|어떤|어떠|언제|어디|얼마|누구|알려|궁금|주세|주십|뭐|몇|있)\w*|(설명|말)[해하할]\w*"
    r"|[되하][는고며어여면]\w?|[되하]\w?[나까]요|[돼해]요|[합됩입]니[다까]|것들?[은이을]?|것으로"
    r"|(대|통|위|관)(해서?|한|하여)|따[른라]|그리고|[이그][를와에들]|각각|경우|혹시|에서|으로"
    r"|[왜수및좀그이은는을를에의과와중때할될]"
)
_KOREAN_ENDING = re.compile(
    r"(?<=\w)([하되]?(나요|었나요|였나요|려면)|[인한]가요|[입합됩습]니[다까]|[이에]?[에예]요|[하되]는"
    r"|에서[는도]?|으로[는도]?|에[는도]|까지|부터|[은는을를에])\Z|(?<=\w\w)[이가의와과로]\Z"
)

_stemmer, _stemmer_in_use = Stemmer("english", 0), threading.Lock()


def terms(text: str) -> list[str]:
    return [term for word in words(text) for term in _terms_of_word(word)]


def searched_terms(text: str) -> list[str]:
    """With the character pair across each gap too, since Korean spaces its compounds as it likes."""
    parts = [each for word in words(text) if (each := _terms_of_word(word))]
    gaps = [] if text.isascii() else [left[-1][-1] + right[0][0] for left, right in pairwise(parts)]
    return [*chain.from_iterable(parts), *filter(_SIGN.search, gaps)]


def words_missing(question: str, text: str) -> list[str]:
    """The words of `question` that have a term which `text` lacks."""
    present = set(terms(text))
    return [word for word in dict.fromkeys(words(question)) if not present.issuperset(_terms_of_word(word))]


def is_latin(text: str) -> bool:
    """Whether most words are in the Latin script, which is all that an English encoder reads."""
    if text.isascii():
        return True
    found = [word for word in _WORD.findall(text) if not word.isdigit()]
    return 2 * sum(bool(_LATIN.match(word)) for word in found) > len(found)


def words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold())


@lru_cache(maxsize=1 << 16)
def _terms_of_word(word: str) -> tuple[str, ...]:
    if word in _EMPTY_WORDS or _EMPTY_KOREAN.fullmatch(word):
        return ()
    if _SIGN.match(word):
        stem = _KOREAN_ENDING.sub("", word, count=1)
        return tuple(stem[at : at + 2] for at in range(max(len(stem) - 1, 1)))
    with _stemmer_in_use:
        return (_stemmer.stemWord(word),)
