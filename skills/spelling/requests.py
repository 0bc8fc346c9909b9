"""Reads what a person asks of the speller."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import OSA


@dataclass(frozen=True)
class Spell:
    """An empty `phrase` means the word that was last talked of."""

    phrase: str
    by_letter: bool = False
    sentence: str = ""


@dataclass(frozen=True)
class Choose:
    options: list[str]
    sentence: str = ""


@dataclass(frozen=True)
class Proofread:
    text: str


@dataclass(frozen=True)
class Accept:
    """Adds a word to the person's own list, or takes it off. An empty one means the last that was doubted."""

    word: str
    wanted: bool = True


Request = Spell | Choose | Proofread | Accept

MAX_QUESTION_CHARACTERS = 400
QUOTES = "\"'“”‘’`*"

_PIECES = {
    "POLITE": r"(?:(?:hi|hey|hello|ok|okay|so|and|also|um+|wait|btw|sorry|please|pls|plz|now"
    r"|quick question|by the way"
    r"|(?:can|could|would|will) (?:you|u)|help me|tell me|remind me|do you know|i (?:need|want) "
    r"(?:you )?to(?: know)?"
    r"|i (?:always |never |can'?t |don'?t )?(?:forget|forgot|remember|know))\b[\s,:.!-]*)*",
    "SPELL": r"(?:spell?|sepll|spll|speel)",
    "SPELT": r"(?:spell?ed|spell?t|written)",
    "RIGHT": r"(?:right|correct(?:ly)?|wrong|properly|ok(?:ay)?)",
    "WORD": r"[\"'“‘]?[^\W\d_][\w'’-]*[\"”’]?",
    "ITEM": r"(?:the (?:word|name|drug|term) )?(?P<item>.+?)",
    "MISTAKES": r"(?:spell?ings?(?: (?:mistakes|errors))?|typos?|misspellings|mistakes|errors)",
    "THIS": r"(?:(?:this|these|it|my|the following|the|some|an?|something)\b(?: (?:short |cover |lab )?"
    r"(?:text|sentence"
    r"|paragraph|email|e-mail|message|essay|note|report|letter|line|post|one|word|writing|draft)s?\b)?)",
}


def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(
        re.sub("|".join(_PIECES), lambda name: _PIECES[name[0]], template), re.IGNORECASE | re.DOTALL
    )


_SPELL = [
    _pattern(f"POLITE{form}")
    for form in [
        r"(?:how|hw) ?(?:(?:do|would|should|can|does|d) ?(?:you|u|ya|i|we|one) |to |'?d you |you "
        r"|u )?SPELL(?: out)?(?:[ :,]+ITEM)?",
        r"(?:what(?:'?s| is) |give me |check )?(?:the (?:\w+ )?|correct )?spel+ing (?:of|for):? ITEM",
        r"(?:how(?:'?s| is| are)|is|are) ITEM SPELT(?: RIGHT| like (?:this|that))?",
        r"(?:did|do|have|am) i (?:SPELL|SPELT|spelling) ITEM RIGHT",
        r"is (?:this|that|it) (?:SPELT RIGHT|the RIGHT spelling|how (?:you|to) SPELL(?: it)?)[?:,]? ITEM",
        r"is ITEM (?:the RIGHT spelling|a (?:real |proper )?word|misspell?ed|misspelt|a typo)",
        r"how many [a-z]'?s(?: and [a-z]'?s)?(?: are(?: there)?)? in ITEM",
        r"does ITEM have (?:one|two|1|2|a|an|a double) (?:or \w+ )?[a-z](?:'?s)?(?: or \w+)?(?: in it)?",
        r"SPELL(?: out)?:? (?!check)(?P<item>\S+(?: \S+){0,5})",
        r"(?P<item>\S+) (?:spelling|how do (?:you|i) spell (?:it|that))",
        r"(?P<item>\S+?)(?:[이가은는의])? (?:맞춤법|철자|스펠링)[이가]?"
        r"(?: (?:맞아|맞나|뭐|어떻게|알려|확인|검사).{0,8})?",
    ]
]
_CHOOSE = _pattern(
    r"POLITE(?P<lead>(?:is|was) (?:it|that|the word)(?: SPELT)?|should (?:it be|i (?:use|write))|do "
    r"(?:you|i) (?:SPELL it|write)"
    r"|(?:which|what)(?:'?s| one| spelling| word)?(?: is)?(?: the)? RIGHT(?: spelling| one)?)?[ ,:?-]*"
    r"(?P<options>(?:WORD, ){0,3}WORD(?: WORD)?,? (?:or|vs\.?|versus) WORD(?: (?!in\b)WORD)?)"
    r"(?:[ ,?-]+(?:which|what)(?:'?s| one)?(?: is)? RIGHT)?(?:(?:,? (?:as )?in|[:?]) (?P<sentence>.+))?"
)
_PROOFREAD = _pattern(
    r"POLITE(?:(?:proof[ -]?rea?d|spell?[ -]?check)(?: THIS)?"
    r"|(?:check|fix|correct|find|spot|(?:are there |is there )?any)(?: (?:the|my|any|for))? "
    r"(?:spell?ing|typo|misspelling)s?"
    r"(?: (?:mistakes|errors))?(?: (?:in|of|on))?(?: THIS| here)?"
    r"|(?:check|scan|look over|read|fix|correct) THIS for (?:any )?MISTAKES"
    r"|(?:fix|correct) THIS(?=:)|is (?:this|everything) (?:\w+ )?SPELT RIGHT(?=[?:]\s*\S+\s+\S)"
    r"|맞춤법(?: 좀)? ?(?:검사|확인|고쳐|봐)(?: ?해)?(?: ?줘요?| ?주세요)?)"
    r"(?P<manners>(?:,? (?:for me|please|pls|for (?:any )?MISTAKES))*)(?P<mark>\s*(?:[:?!.,]|-\s)|\s|$)"
)
_PROOFREAD_LAST = _pattern(
    r"[\n.!?\"”]\s*(?=\w)POLITE(?:proof[ -]?read|spell[ -]?check)(?: THIS| that)?(?: please| for me)?[.?!]?$"
)
_ACCEPT = [
    _pattern(form)
    for form in [
        r"(?:no|but|actually)?[, ]*(?:that|it|this)(?:'?s| is) (?:actually )?(?:a (?:real )?word|(?:my"
        r"|a) name|not a typo|SPELT (?:right|correctly))",
        r"(?:no|but|actually)?[, ]*(?P<item>WORD) is (?:actually )?(?:a (?:real )?word|not a typo)",
        r"POLITEadd (?P<item>WORD) to (?:my|the|your) (?:dictionary|word ?list|words)",
    ]
]
_REJECT = _pattern(
    r"POLITE(?:remove|delete|take) (?P<item>WORD) (?:from|off|out of) (?:my|the|your) (?:dictionary"
    r"|word ?list|words)"
)
_ANOTHER = _pattern(r"(?:and|(?:and )?(?:what|how) about) (?P<item>WORD)")
_MORE_TEXT = _pattern(r"(?:(?:here['’]?s )?another|(?:and|now|what about) this|next)(?: one)?:\s*(?=\S)")
_BY_LETTER = _pattern(r",? (?:out(?: loud)?|letter by letter|one letter at a time|slowly)\b")
_MANNERS = _pattern(r"(?:,? (?:please|pls|plz|for me|again|correctly|properly|thanks|lol|in english))+$")
_EXAMPLE = _pattern(r",? (?:as in|like in|like|in the sentence|in(?= [\"“']))\b:? ")
_CUE = _pattern(
    r"spel|sepll|spll|speel|proof|typo|word|dictionary|written| or | vs|how many|맞춤법|철자|스펠링"
)
_TOPIC = _pattern(r"spel|proof|typo|\bwords?\b|dictionary|letter|\bwrit|correct|mistake|double|맞춤법|오타")
_QUOTED = _pattern(r"(?:spel|proof|typo|word|check|right|correct)[^\"“]{0,60}[\"“]([^\"“”]+)[\"”][\s?.!]*$")
_AFTER_COLON = _pattern(
    r"(?=[^:\n]{0,80}(?:spel|proof|typo|check|right|correct|fix|mistake|맞춤법|오타))[^:\n]{1,120}[:\n](?!//)(.+)"
)
_PRONOUNS = ("it", "that", "this", "that word", "this word", "a word", "something", "word", "the word")


def parse(text: str) -> Request | None:
    """`None` when the text asks nothing, and so can only be something to check."""
    text = text.strip()
    if match := _PROOFREAD.match(text[:MAX_QUESTION_CHARACTERS].replace("’", "'")):
        return Proofread(_unquoted(text[_start_of_text(match) :].strip()))
    if match := _PROOFREAD_LAST.search(text, max(0, len(text) - 60)):
        return Proofread(_unquoted(text[: match.start() + 1].strip()))
    if len(text) > MAX_QUESTION_CHARACTERS:
        return None
    question = _MANNERS.sub("", _bare(text))
    return _own_word(question, asked=text.endswith("?")) or _choice(question) or _spelling(question)


def is_unmistakable(text: str) -> bool:
    """Whether the text asks about spelling, whatever its topic: "how do you spell diarhea" is no symptom."""
    if not (_CUE.search(text, 0, 120) or _CUE.search(text[-40:])):
        return False
    request = parse(text)
    if isinstance(request, Spell) and not re.search("how|spel[lt]?(ed|ing|t)", text, re.IGNORECASE):
        return len(request.phrase.split()) <= 2  # "Spell books lined the walls" tells a story.
    return request is not None and (not isinstance(request, Accept) or "word" in text or "dictionary" in text)


def loosely(text: str) -> Request | None:
    """Makes the best of a request in no known form. `None` if it only talks about spelling."""
    if match := _QUOTED.search(text) or _AFTER_COLON.match(text):
        return Proofread(match[1].strip()) if " " in match[1].strip() else Spell(match[1].strip(" ?.!"))
    if len(text) > MAX_QUESTION_CHARACTERS or not _TOPIC.search(text):
        return Proofread(text) if text else None
    return None


def follow_up(text: str) -> Request | None:
    """What makes sense only after an answer: "spell it out", "that's a word", "and rythm?"."""
    if more := _MORE_TEXT.match(text):
        return Proofread(text[more.end() :])
    if len(text) > MAX_QUESTION_CHARACTERS:
        return None
    if (match := _ANOTHER.fullmatch(_bare(text))) and match["item"].lower() not in ("you", "then", "now"):
        return Spell(match["item"].strip(QUOTES))
    request = parse(text)
    return (
        request
        if isinstance(request, Accept) or (isinstance(request, Spell) and not request.phrase)
        else None
    )


def _bare(text: str) -> str:
    return " ".join(text.replace("’", "'").split()).rstrip("?!. ")


def _start_of_text(match: re.Match[str]) -> int:
    """In "proofread the cat sat", the article belongs to the text. In "proofread the text: …" it doesn't."""
    article = re.search(
        r" (?:it|my|the|some|an?|these)$", match.string[: match.start("manners")], re.IGNORECASE
    )
    runs_on = not match["manners"] and match["mark"] == " "
    return article.start() if article and runs_on else match.end()


def _unquoted(text: str) -> str:
    wrapped = len(text) > 2 and text[0] + text[-1] in ('""', "“”", "''") and text[0] not in text[1:-1]
    return text[1:-1] if wrapped else text


def _own_word(question: str, *, asked: bool) -> Accept | None:
    if match := _REJECT.fullmatch(question):
        return Accept(match["item"].strip(QUOTES), wanted=False)
    for pattern in _ACCEPT:
        if (match := pattern.fullmatch(question)) and (not asked or pattern is _ACCEPT[-1]):
            word = match.groupdict().get("item", "").strip(QUOTES)
            return Accept("" if word.lower() in _PRONOUNS else word)
    return None


def _choice(question: str) -> Choose | None:
    match = _CHOOSE.fullmatch(question)
    if not match:
        return None
    options = [
        part.strip(QUOTES) for part in re.split(r",? (?:or|vs\.?|versus) |, ", match["options"], flags=re.I)
    ]
    first, last = options[0].lower(), options[-1].lower()
    # "Is it flu or covid?" is no question of spelling.
    alike = OSA.normalized_similarity(first, last) >= 0.55 or sorted(first) == sorted(last)
    if (alike and min(len(first), len(last)) > 1) or re.search("spel", match["lead"] or "", re.IGNORECASE):
        return Choose(options, _unquoted(match["sentence"] or ""))
    return None


def _spelling(question: str) -> Spell | None:
    for pattern in _SPELL:
        if match := pattern.fullmatch(question):
            item, by_letter = _BY_LETTER.subn("", match["item"] or "")
            item, *example = _EXAMPLE.split(_MANNERS.sub("", item), maxsplit=1)
            # The word comes before an aside, or after a description: "the word for big, enormus".
            parts = [part for part in re.split(r"[,(?:] ?", item) if part] or [""]
            item = (parts[-1] if len(parts[0].split()) > 2 else parts[0]).strip(QUOTES + " ")
            lettered = bool(by_letter or re.search(r"spell out|how many|^does ", question, re.IGNORECASE))
            return Spell("" if item.lower() in _PRONOUNS else item, lettered, "".join(example).strip(QUOTES))
    return None
