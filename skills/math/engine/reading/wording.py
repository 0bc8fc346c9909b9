"""Takes the mathematics out of an answer in words.

Words that carry meaning become signs. Others are dropped only if that cannot change the answer: "not 5" and
"5 more than x" are refused, never read as 5.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from skills.math.engine.reading.lexicon import SHORT_WORDS
from skills.math.engine.reading.restating import is_of_kind
from skills.math.engine.reading.tokens import is_word
from skills.math.engine.verdict import UndecidableError

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_DENOMINATORS = {word: n for n, word in enumerate(_PARTS.split(), 2)} | {"halve": 2, "fourth": 4}


def _spelled_number(match: re.Match[str]) -> str:
    total = group = 0
    for word in re.findall("[a-z]+", match[0].lower()):
        if word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        elif word != "and":
            value = _NUMBERS[word]
            if group % (10 if value < 10 else 100) or 10 <= group % 100 < 20:
                raise UndecidableError("unclear_words", word=match[0])
            group += value
    return str(total + group)


_NUMBER = f"(?:{'|'.join(_NUMBERS)})"
_SCALE = f"(?:{'|'.join(_SCALES)})"
_IS = r"(?:\b(?:is|be|are)\s+)?"
_PHRASES: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"\b(?:there (?:is|are) )?no (?:real )?(?:solutions?|roots?)\b|\b(?:the )?(?:empty|null) set\b": "∅",
    r"\b(?:all|any|every) real(?: numbers?| values?|s)?\b": r"\\reals ",
    r"(?<=reals )\s*(?:except(?: for)?|but)\s+(?:[a-z]\s*=\s*)?([^,]+?)\.?$": lambda m: (
        rf"∖\{{{m[1].replace(' and ', ',')}\}}"
    ),
    rf"\b{_NUMBER}(?:[ -]{_NUMBER}\b| {_SCALE}(?: and(?= {_NUMBER}))?)*\b": _spelled_number,
    r"(?<=[\d)]) an? (?=(?:valid |correct )?(?:solution|root|factor|answer)\b)": " the ",
    r"(?<![\w+*/^=-])(?<![+*/^=-] )i (?=(?:go|[gp][eou]t|think|wrote|ha[dv]e?|said|am|guess|\w+ed)\b)": "we ",
    r"(?<=\d) point (?=\d)": ".",
    rf"(?<=\d) and(?= (?:\d+|an?)[ -](?:{'|'.join(_DENOMINATORS)}))": "",
    rf"\b(\d+|an?)[ -]({'|'.join(_DENOMINATORS)})s?\b": lambda m: (
        f"{m[1] if m[1].isdigit() else 1}/{_DENOMINATORS[m[2].lower()]}"
    ),
    r"^half$": "1/2",
    r"^none$": "∅",
    r"^(?:dne|(?:it )?does(?: not|n't) exist|not defined)$": "undefined",
    r"(?<=[a-z]) an? (?=(?:hour|minute|second)$)": " per ",
    rf"(?<=\d) ({_SCALE})\b": lambda m: f"*{_SCALES[m[1].lower()]}",
    rf"{_IS}\b(?:(?:greater|more|bigger|larger) than or equal to|at least|no less than)\b": ">=",
    rf"{_IS}\b(?:(?:less|smaller) than or equal to|at most|no more than)\b": "<=",
    r"(?:\b(?:is|be|are)\s+|^)(?:greater|more|bigger|larger) than\b|(?<=\b[a-z] )greater than\b": ">",
    r"(?:\b(?:is|be|are)\s+|^)(?:less|smaller|fewer) than\b|(?<=\b[a-z] )less than\b(?= -?[\d.]+$)": "<",
    rf"{_IS}\b(?:not equal to|does not equal|cannot equal)\b": "!=",
    rf"{_IS}\b(?:equal to|equals?)\b": "=",
    r"(?<![\w'^])([a-z])\s+(?:is|must be|can be)\b": r"\1 =",
    r"= strictly between (\S+) and (\S+)$": r"∈ (\1, \2)",
    r"= between (\S+) and (\S+) inclusive$": r"∈ [\1, \2]",
    r"(?:(?<=hour)|(?<=hours)|(?<=minute)|(?<=minutes)|(?<=feet)|(?<=foot)) and(?= \d+ (?:min|sec|inch))": "",
    r"= (non-?)?(positive|negative)$": lambda m: (
        "<>"[(m[2] == "positive") != bool(m[1])] + ("= 0" if m[1] else " 0")
    ),
    r"(?<=\+ )(?:a )?constant$": "C",
    r"\bplus or minus\b": "±",
    r"\bplus\b": "+",
    r"\b(?:minus|negative)\b(?=\s*[^\s.])": "-",
    r"\b(?:times|multiplied by)\b(?=\s*-?[\d(]|\s+[a-z]\b|\s+pi)": "*",
    r"\bdivided by (-?\d+/\d+)(?![\d.^])": r"/ (\1)",
    r"\bdivided by\b|(?<=\S )(?<![a-z]{3} )(?:over|out of)\b": "/",
    r"\b(?:the )?square root of\b": " sqrt ",
    r"\b(?:the )?cube root of\b": " cbrt ",
    r"\bto the power(?: of)? (-?\d+/\d+)": r"^(\1)",
    r"\bto the power(?: of)?\b": "^",
    r"(?:(?<=[\d)])|(?<=\b[a-z])|(?<=\d[a-z]))\s+(squared|cubed)\b": lambda m: (
        "^2" if len(m[1]) > 5 else "^3"
    ),
    r"\b(?:the )?derivative of (.+?)(?= =| is\b| and\b|[?,]|\. |\.?$)": r"d/dx(\1)",
    r"\b(?:the )?(?:integral|antiderivative) of (.+?)(?: dx)?(?= =| is\b| and\b|[?,]|\. |\.?$)": r"∫ \1 dx",
    r"(?<=%) of\b": "*",
    r"\bper ?cent\b": "%",
    r"(?<![a-z])(?:degrees?|deg)\s+(?=[CF]\b|celsius|fahrenheit)(\w)\w*": lambda m: "°" + m[1].upper(),
    r"(?<![a-z])(?:degrees?|degs?)\b": "°",
    r"(?<![a-z])(?:radians?|rads?)\b(?!\s*(?:/|per|s\b))": r"\\radian ",
    r"(?<=[\d)] )(?:oder|ou|oppure)(?= )": "or",
    r"(?<=[\d)] )(?:und|et)(?= )": "and",
    r"(?<=[a-z] )in(?=\s*[\[({\\])": "∈",
    r"(?<=&)\s*(?:if|for|when)\b": "",
    r"(?<=[\d)])\s*&\s*(?=[a-z]\s*=)": " and ",
}
_REWRITES = [(re.compile(pattern, re.IGNORECASE), plain) for pattern, plain in _PHRASES.items()]

_KEYWORDS = frozenset({"and", "or", "Or", "otherwise"})
_NEGATES = re.compile(r"(?i)not|no|never|neither|nor|none|cannot|\w+n't|isnt|wrong|incorrect|false|unless|if")
_CHANGES_MEANING = re.compile(
    rf"or|except|but|than|more|less|fewer|least|most|fourth|{_PARTS.replace(' ', '|')}"
    r"|between|over|under|above|below|beyond|nearly|almost|twice|double|triple|thrice|half"
    r"|halved|doubled|tripled|dozens?|tens|lakhs?|crores?|hundreds?|thousands?"
    r"|squared|cubed|factorial|inverse|reciprocal|opposite|negative|minus|power"
    r"|millions?|billions?|\w+ths|other|anything|multiples?|mod|modulo|up|per|recurring"
    r"|repeating|remainder|am|pm|off|without|greater|smaller|larger|bigger|higher|lower|sine|cosine|tangent",
    re.IGNORECASE,
)
_CONCLUDES = re.compile(r"answers?|ans|so|therefore|thus|hence", re.IGNORECASE)
_MEASURE_OF = re.compile(r"(?:total|value|answer|length|area|volume|mass|speed|angle|cost|probability) of")
_LINKS = re.compile(r"is|are|was|were", re.IGNORECASE)
_RUN = re.compile(
    r"(?<![\\A-Za-z_⟦])(?<!_\{)(?<!_\{ )(?<!n\{)(?<!d\{)[A-Za-z]+(?:'[a-z]{1,2}\b)?|[가-힣]+|⟦.*?⟧"
)
_MAY_HOLD_WORDS = re.compile(r"(?<![\\A-Za-z])[A-Za-z]{2,}|[가-힣]")
_CLOSING = re.compile(r"(?:[\s:,;?=(]|(?<!\.\.)\.(?!\.)|\band|\bor){1,12}$")
_JOINS_BEFORE = re.compile(r"[+*/^(]\s*$|\S-$|\s-\s+$")
_JOINS_AFTER = re.compile(r"\s*[+*/^)]|[(_]|\s*-\s|\s*=(?=.*[A-Za-z]{4})")


def has_words(text: str) -> bool:
    return any(map(_may_be_prose, _MAY_HOLD_WORDS.findall(text)))


@lru_cache(maxsize=4096)
def _may_be_prose(run: str) -> bool:
    lower = run.lower()
    return (
        not run.isascii()
        or is_word(run)
        or lower in SHORT_WORDS
        or lower in _NUMBERS
        or lower in ("deg", "rad", "dne", "ou", "und", "et")
    )


def words_to_signs(text: str) -> str:
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return text


def _split_prose(text: str) -> list[tuple[list[str], str]]:
    """Each stretch of mathematics, with the words before it. The last may be words alone."""
    stretches: list[tuple[list[str], str]] = []
    words: list[str] = []
    position = 0

    def close(end: int) -> None:
        nonlocal words
        formula = re.sub(r"^(?:[\s:,;?.!]|and\b|or\b|=|≈)+(?<!\.(?=\d))", "", text[position:end])
        formula = _CLOSING.sub("", formula)
        is_article = formula in ("a", "A", "I", "i") and end < len(text)
        if re.search(r"[^\s.,!)\"'-]", formula) and not is_article:
            stretches.append((words, re.sub(r"[.,]\s+[AI]$", "", formula)))
            words = ["or"] if re.search(r"\bor\s*$", text[max(position, end - 5) : end]) else []

    for run in _RUN.finditer(text):
        if _is_prose(text, run):
            close(run.start())
            words.append(run[0])
            position = run.end()
    close(len(text))
    return [*stretches, (words, "")] if words else stretches


def the_mathematics(text: str) -> str | None:
    """The one formula that a text gives as its answer. `None` if it is all words."""
    stretches = _split_prose(text)
    formulas = [at for at, (_, formula) in enumerate(stretches) if formula]
    if not formulas:
        return None
    chosen = formulas[-1]
    lead, formula = stretches[chosen]
    if len(formulas) > 1:
        lead = _concluding([words for words, _ in stretches[: chosen + 1]])
    trail = [word for words, _ in stretches[chosen + 1 :] for word in words]
    # What comes before "is" only names the answer, as in "the larger root is 3".
    named = max((at for at, word in enumerate(lead) if _links(word)), default=0)
    unclear = [
        *filter(_NEGATES.fullmatch, lead + trail),
        *filter(_changes_meaning, lead[named:] + trail),
    ]
    if lead[-1:] == ["of"] and not _MEASURE_OF.fullmatch(last_words := " ".join(lead[-2:])):
        unclear.append(last_words)  # Such as "the square of 5".
    if unclear:
        raise UndecidableError("unclear_words", word=unclear[0])
    return formula


def _links(word: str) -> bool:
    return bool(_LINKS.fullmatch(word)) or is_of_kind(word, "linking")


def _changes_meaning(word: str) -> bool:
    return bool(_CHANGES_MEANING.fullmatch(word)) or is_of_kind(word, "meaningful", "doubtful")


def _concluding(leads: list[list[str]]) -> list[str]:
    """The words that make the last of several formulas the answer: "..., so" or "the value of x is"."""
    *earlier, lead = leads
    conclusions = [
        at for at, word in enumerate(lead) if _CONCLUDES.fullmatch(word) or is_of_kind(word, "concluding")
    ]
    answered_before = any(
        word.lower() == "answer" or is_of_kind(word, "answer") for words in earlier for word in words
    )
    if conclusions and not answered_before and "or" not in lead:
        return lead[conclusions[-1] :]
    if len(earlier) == 1 and "of" in earlier[0] and any(map(_links, lead)):
        return earlier[0] + lead
    raise UndecidableError("several_answers")


def _is_prose(text: str, run: re.Match[str]) -> bool:
    word = run[0]
    if word[0] == "⟦" or word in _KEYWORDS:
        return False
    if not word.isascii() or ("'" in word and word[0] not in "fgy"):
        return True
    if not (is_word(word) or (word.lower() in SHORT_WORDS and word[1:].islower())):
        return False
    before = text[max(0, run.start() - 4) : run.start()]
    if len(word) < 4 and re.search(r"[\d=]$|=\s$", before):
        return False
    if before[-1:].isdigit() and not word.endswith("s"):
        return False
    opens_remark = before.endswith(" (") and text[run.end() : run.end() + 1] in " )"
    return opens_remark or not (_JOINS_BEFORE.search(before) or _JOINS_AFTER.match(text, run.end()))
