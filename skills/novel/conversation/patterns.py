"""Tells the writer's commands from story text, and both from what is meant for another skill."""

import re
from collections.abc import Collection
from typing import NamedTuple

from dialogue.skill import Fit
from skills.novel.engine.prose import QUOTED, plain_words

_STORY = r"(?:story|novel|tale|book|manuscript|draft|fiction|fanfic|thriller|mystery|romance|adventure)"
_OURS = rf"(?:(?:the|my|our|this) {_STORY}|it)"
_SHOW = r"(?:(?:show|list|see|view)(?: me)? )?(?:(?:the|my|our) )?"
_REST = r"\s*:\s*(?P<text>.+)"
_NUMBER = r"(?: (?:passage |number |version |story |#)?(?P<number>\d{1,6}))"
_POLITE = r"(?:(?:ok(?:ay)?|yes|great|nice|good|now|please|can you|could you|can we|let['’]?s)[,.!]? )*"

_PATTERNS = {
    "continue": rf"(?:continue|go on|keep (?:going|writing)|carry on|resume|(?:write |tell me )?more|next|"
    rf"write the next \w+|(?:and )?then(?: what)?|"
    rf"what happen(?:s|ed) (?:next|then|now))(?: writing)?(?: (?:with )?{_OURS})?",
    "retry": r"(?:(?:no|nah|nope|meh|hmm+|i don['’]?t like (?:it|that|this))\W+)?"
    r"(?:retry|(?:try )?again|redo|regenerate|rewrite(?: it| that)?|another(?: one| version)?"
    r"|that['’]?s (?:wrong|not right|not what i (?:said|meant)))"
    r"|i don['’]?t like (?:it|that|this)",
    "instead": r"(?:no|nope|actually|instead),\s*(?P<text>(?:\S+ ){1,40}?\S+?)(?: instead)?",
    "alternatives": rf"(?:give me )?{_SHOW}(?:some |other )?(?:alternatives|options|versions)",
    "pick": rf"(?:pick|choose|use|take|keep){_NUMBER}",
    "undo": r"undo(?: that| it)?|go back|take (?:that|it) back|(?:delete|remove|scratch) that",
    "rewrite": rf"rewrite(?: it| that| this)?{_NUMBER}?(?:\s*:\s*|,? so(?: that)? |,? )(?P<text>.+)",
    "restyle": r"make (?:it|that|this) (?P<text>(?:a (?:bit|little) )?(?:(?:more|less) \w+|\w+er))",
    "edit": rf"(?:edit|replace){_NUMBER}?{_REST}",
    "add": rf"(?:add|prose|verbatim|add (?:this|my (?:own )?(?:prose|text|words)))(?:{_REST})?",
    "enter": r"(?:add|introduce|bring in) (?P<text>an? [^:\n]{1,120}?)(?: (?:in)?to the (?:story|scene))?",
    "direct": rf"(?P<text>(?:describe|write (?:more )?about|tell me more about) [^\n]{{1,200}}"
    rf"|(?:end|finish) {_OURS})",
    "roles": rf"{_SHOW}(?:roles|corrections)|why|what (?:did you|was) (?:change|correct|fix)(?:ed|d)?",
    "cast": rf"{_SHOW}(?:cast|characters)|who(?:['’]s| is) in {_OURS}|"
    rf"(?:add (?:a )?)?(?:cast|character){_REST}",
    "uncast": r"(?:remove|drop|delete) (?P<text>.{1,100}?) from the cast",
    "lore": rf"{_SHOW}lore|(?:(?:add )?(?:lore|fact)\s*:|remember(?: that|\s*:))\s*(?P<text>.+)",
    "unlore": rf"(?:remove|drop|delete) (?:lore|fact){_NUMBER}",
    "note": rf"{_SHOW}(?:author['’]?s )?note(?:{_REST})?",
    "unnote": r"(?:remove|clear|delete) (?:the |my )?(?:author['’]?s )?note",
    "chapter": rf"(?:(?:start|begin) )?(?:(?:a|the) )?(?:(?:new|next) )?chapter(?: \d+)?(?:{_REST})?",
    "title": rf"(?:title\s*:|(?:call|rename) {_OURS}(?: to)?)\s*(?P<text>.+)",
    "genre": rf"{_SHOW}genres?(?:{_REST})?",
    "stories": rf"{_SHOW}stories",
    "open": rf"(?:open|switch to){_NUMBER}|(?:open\s*:|(?:open|switch to) story )\s*(?P<text>.+)",
    "delete": rf"delete (?:(?:the|my|this) )?{_STORY}",
    "read": rf"(?:read|show)(?: me)?(?: {_OURS})?(?: so far| back)?{_NUMBER}?|(?:the )?story so far"
    r"|what(?:['’]s| has)? happened so far|recap",
    "export": rf"(?:export|download|save)(?: {_OURS})?(?: (?:as|to|in))?(?: an?)?"
    r"(?: (?P<text>epub|markdown|md|pdf|docx|word|text|txt))?|(?:give|send) me (?:the|an) (?:epub|file)",
    "help": r"help|commands|story help|what can i (?:do|say)(?: here)?",
    "done": r"(?:i['’]?m |i am |we['’]?re )?(?:done|finished)(?: for (?:now|today))?|stop(?: writing)?|"
    r"the end|that['’]?s (?:all|enough)(?: for (?:now|today))?|quit|exit",
}
_COMMANDS = {
    name: re.compile(rf"{_POLITE}(?:{pattern})(?:,? please)?[.!?]*", re.IGNORECASE | re.DOTALL)
    for name, pattern in _PATTERNS.items()
}

_NEW = re.compile(
    rf"^(?:new|another) (?:[\w-]+ ){{0,2}}{_STORY}\b|^once upon a time\b|^premise\s*:"
    r"|^start (?:over|afresh)\W*$"
    rf"|^[^.:\n]{{0,40}}?\b(?:write|writing|co-?write|start|begin|tell|create|make up|draft|continue|finish)"
    rf"(?: (?:me|us|with me|on))? (?:an?|some|another|this|my new) (?:[\w-]+ ){{0,3}}{_STORY}\b",
    re.IGNORECASE,
)
_PREMISE = re.compile(r"(?P<given>:)|\b(?P<event>where|in which)\b|\b(?:about|featuring)\b", re.IGNORECASE)
_SETTING = re.compile(r"\bset (?:in|on|during) .+", re.IGNORECASE)
_WRITING = re.compile(
    rf"\b(?:{_STORY}(?<!book)|stories|write|writing|writer|chapter|plot|storytime)\b", re.IGNORECASE
)
_ASKS = re.compile(
    r"(?:(?:hey|hi|no|ok|okay|wait|btw|by the way|quick question|sorry|also|actually|please|pls)\W+)*(?:"
    r"(?:how|what|which|why|where|who)(?:['’]?s| (?:do|does|is|are|can|should|would|to|many|much))\b"
    r"|(?:is|are|does|do|can|could|would|should) (?!not\b)"
    r"|(?:check|spell|spellcheck|proofread|solve|simplify|calculate|quiz|translate|define|grade|diagnose)\b"
    r"|(?:book|order|play|remind|give|tell|show|help|test|find|teach) me\b"
    r"|(?:correct|fix|mark) (?:my|this|the spell)|.{0,40}맞춤법"
    r"|(?:thanks(?! to)|thank you|thx|ty|cheers|hello|hi|hey|bye|goodbye|good (?:morning|evening|night))\b"
    r"|(?:(?:that|this|it)['’]?s|(?:that|this) (?:is|was)|you['’]?re|i (?:love|like) (?:it|this|that))"
    r"(?: \w+){0,3}\W*$"
    r"|(?:wow|nice|cool|great|good|awesome|perfect|lol|haha|yes|no|ok|okay|love|sounds)(?:\W+\w+)?\W*$)",
    re.IGNORECASE,
)
_OWN_PRESENT = re.compile(
    r"\b(?:i (?:have|feel|am|keep|think|need|want|got|can['’]?t)|i['’]?(?:m|ve))\b"
    r"|\bmy (?:\w+ ){1,3}(?:is|are|has|have|hurts?|aches?|feels?|keeps?)\b",
    re.IGNORECASE,
)


class Command(NamedTuple):
    name: str
    text: str = ""
    number: int | None = None


class Request(NamedTuple):
    """A wish for a new story. At most one field is filled."""

    premise: str = ""
    event: str = ""
    prose: str = ""


def parse(text: str) -> Command | None:
    for name, pattern in _COMMANDS.items():
        if match := pattern.fullmatch(text.strip()):
            parts = match.groupdict()
            if name == "instead" and (_ASKS.match(parts["text"]) or _OWN_PRESENT.search(parts["text"])):
                return None  # "Actually, how do you spell it?"
            return Command(
                name, (parts.get("text") or "").strip(), int(parts["number"]) if parts.get("number") else None
            )
    return None


def new_story(text: str, *, asked: bool = False) -> Request | None:
    """With `asked`, the text is already known to be such a wish."""
    match = _NEW.search(text)
    if match and match[0].lower().startswith("once"):
        return Request(prose=text)
    # "Mara starts to write a novel" is an event, and not a wish.
    if not asked and not (match and _is_wish(text[: match.end()])):
        return None
    if not (marker := _PREMISE.search(text)):
        return Request(premise=setting[0]) if (setting := _SETTING.search(text)) else Request()
    rest = text[marker.end() :].strip()
    if marker["given"] and re.search(r"\b(?:continue|finish)\b", text[: marker.start()], re.IGNORECASE):
        return Request(prose=rest)
    return Request(event=rest) if marker["event"] else Request(premise=rest)


def _is_wish(words: str) -> bool:
    first = plain_words(words)[0]
    openers = (
        "new another premise write co cowrite start begin tell create make draft continue finish let lets"
    )
    wishing = re.match(
        r"(?:i|we)(?:['’]?d| would| want| wanna| need| should| could| can)\b", words, re.IGNORECASE
    )
    return bool(wishing) or first in f"{openers} can could would please help ok okay now hey hi shall".split()


def fit(text: str, cast: Collection[str]) -> Fit:
    """Narrative of any subject is the story's. A question, a request or thanks is not."""
    if parse(text) or new_story(text):
        return Fit.YES
    narration = QUOTED.sub("", text[:2000]).strip()
    words = plain_words(narration)
    if text.lstrip().startswith(('"', "“")) or re.match(
        r"what if\b|(?:can|could) you (?:have|make|let) ", text, re.I
    ):
        return Fit.YES
    named = any(word in cast for word in words)
    spoken = re.search(r", (?:says|said|asks|asked|\w+ (?:says|said|asks|asked))\b", narration)
    if _ASKS.match(narration) and not spoken and not (words and words[0] in cast):
        return Fit.NO
    if named or len(words) > 60:
        return Fit.YES
    if narration.endswith("?"):
        return Fit.NO
    if len(words) < 3 or _OWN_PRESENT.search(narration) or sum(map(str.isalpha, words)) < len(words) / 2:
        return Fit.MAYBE
    return Fit.YES


def names_a_thing(text: str) -> bool:
    """Such as "the maid", which doesn't say whose place she takes, as opposed to "a bit darker"."""
    return bool(re.match(r"(?:not )?(?:the|his|her|their) ", text, re.IGNORECASE))


def is_about_writing(text: str) -> bool:
    """Whether the person speaks of making a story, as opposed to telling one."""
    words = plain_words(text)
    speaks = len(words) <= 4 or bool({"i", "me", "my", "we", "our", "you", "let", "lets"} & set(words))
    return bool(_WRITING.search(text)) and (speaks or _is_wish(text) or bool(_PREMISE.search(text)))


def is_about_ours(text: str) -> bool:
    return bool(
        re.search(rf"\b(?:my|our|the|that) (?:\w+ )?(?:{_STORY}|chapter)|\b(?:back to|resume)\b", text, re.I)
    )


def agrees(text: str) -> bool:
    return plain_words(text) in (["yes"], ["y"], ["yes", "please"], ["yes", "delete", "it"], ["delete", "it"])


def declines(text: str) -> bool:
    return plain_words(text)[:1] in (["no"], ["n"], ["nope"], ["keep"], ["don"])
