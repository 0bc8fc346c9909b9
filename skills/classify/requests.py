"""Reads what a person asks of the classifier."""

import re
from collections.abc import Sequence
from enum import Enum, auto


class Command(Enum):
    WHY = auto()
    WRONG = auto()
    CATEGORIES = auto()
    EXPORT = auto()
    CLEAR = auto()


_POLITE = r"(?:(?:please|pls|hey|hi|ok|okay|and|but|now|can you|could you|tell me)\W+){0,3}"
_COMMANDS = {
    Command.WHY: r"why(?: (?:is )?(?:that|this|so|it)(?: one| category| label)?)?"
    r"|why do you (?:think|say) (?:so|that)"
    r"|how come|how do you know|explain(?: that| why)?|(?:which|what) words(?: decided)?(?: it| that)?",
    Command.WRONG: r"(?:no\W+)?(?:(?:that|this|it)(?:'s| is|s) )?(?:wrong|incorrect|not right)"
    r"(?: category| label)?|no|nope",
    Command.CATEGORIES: r"(?:(?:what|which) (?:are )?|list |show (?:me )?)?(?:the |your |all )?"
    r"(?:categories|labels)(?: are there| do you (?:have|know|use))?",
    Command.EXPORT: r"(?:export|download|show|send)(?: me)? (?:my |the )?corrections",
    Command.CLEAR: r"(?:clear|delete|forget|reset) (?:all )?(?:my |the )?corrections",
}
_PATTERNS = {
    name: re.compile(rf"{_POLITE}(?:{pattern})(?: please)?\W*") for name, pattern in _COMMANDS.items()
}

_VERB = r"(?:classify|categori[sz]e)"
_THING = (
    r"(?:this|that|it|the following)(?: one| message| text| sms| e-?mail| ticket| note| comment| review)?"
)
_PLAIN = re.compile(rf"{_POLITE}(?:{_VERB}\b|(?:what|which) category(?: is| does| for|\s*:))", re.I)
_ASKS = re.compile(
    rf"\b(?:{_VERB}|category|label|tag|sort|spam|junk|(?:kind|type) of)\b|^\W*is (?:this|it)\b", re.I
)
_COLON = re.compile(r"(.{1,120}?)(?::(?!//|\d)|\?\s|\n)\s*(\S.*)", re.S)
_QUOTED = re.compile(r"([^\"“]{0,120}?)(?:[\"“]|(?<!\w)['‘])(.+)(?:[\"”]|['’](?!\w))([^\"”]{0,60})", re.S)
_BARE = re.compile(
    rf"{_POLITE}(?:{_VERB}|(?:what|which) category (?:is|for))\s+"
    rf"(?!(?:{_THING}|something|(?:an?|some|my|these) \w+(?: \w+)?)(?: in| for me| please| pls)*\W*$)(.+)",
    re.I | re.S,
)
_CORRECTION = re.compile(
    r"(?:(?:no|nope|wrong|actually|sorry|(?:that|it)(?:'s| is|s) wrong)\W+){0,3}"
    r"(?P<verb>(?:(?:that|this|it)(?: one)?(?:'s| is|s| was| belongs (?:in|to|under))"
    r"|(?:(?:that|this|it) )?should (?:be|have been)"
    r"|(?:mark|label|file|correct|change) (?:that|this|it) (?:as|to|under)) )?"
    r"(?:actually |really )?(?P<negated>not )?(?P<label>.+?)(?:,? not .+)?"
)
_REQUEST = re.compile(
    r"(?:how|what|is|does|can|could|please|check|spell|solve|quiz|tell|give|help|describe|thanks?"
    r"|i (?:have|want|need))\b",
    re.I,
)


def command_in(text: str) -> Command | None:
    plain = _plain(text)
    return next((name for name, pattern in _PATTERNS.items() if pattern.fullmatch(plain)), None)


def plainly_asks(text: str) -> bool:
    return bool(_PLAIN.match(text[:200]))


def may_interrupt(text: str) -> bool:
    """Whether this could be small talk or a request. Anything else is classified, whatever its topic."""
    words = len(text.split())
    return words <= 3 or (words <= 12 and bool(_REQUEST.match(text)))


def text_in(request: str) -> str | None:
    """The text in "which category is this: …", or in "is '…' spam?"."""
    colon, quoted = _COLON.fullmatch(request), _QUOTED.fullmatch(request)
    if colon and _ASKS.search(colon[1]) and not (quoted and len(quoted[1]) < len(colon[1])):
        return colon[2]
    if quoted and _ASKS.search(f"{quoted[1]} {quoted[3]}"):
        return quoted[2]
    bare = _BARE.fullmatch(request)
    return bare[1] if bare else None


def label_in(text: str, labels: Sequence[str]) -> str | None:
    """The category that "no, that's billing" or just "billing" names. Of two, "not spam" is the other."""
    names = {_plain(label): label for label in labels}
    if (plain := _plain(text)) in names:
        return names[plain]
    if not (match := _CORRECTION.fullmatch(plain)):
        return None
    named = names.get(match["label"]) or names.get(
        re.sub(r"^(?:an?|the) | (?:one|message)$", "", match["label"])
    )
    if not (named and match["negated"]):
        return named
    others = [label for label in labels if label != named]
    return names.get(f"not {match['label']}") or (others[0] if len(others) == 1 else None)


def corrects(text: str) -> bool:
    """Whether the text has the form of a correction, even if it names no known category."""
    match = _CORRECTION.fullmatch(_plain(text))
    if not match or len(match["label"].split()) > 2:
        return False
    return bool(match["verb"] and (match.start("verb") or "should" in match["verb"] or match["negated"]))


def _plain(text: str) -> str:
    return " ".join(re.sub(r'[_"“”]', " ", text[:200]).replace("’", "'").casefold().split()).rstrip(".!")
