"""Reads Korean questions about spelling exactly, since a tagger can't find the edges of a misspelt word."""

import re

from rapidfuzz.distance import OSA

from dialogue.skill import Command
from skills.spelling import commands as own
from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean import HANGUL, confusables, find_mistakes, tables
from skills.spelling.engine.korean.draft import morphemes
from skills.spelling.engine.korean.letters import OPEN, final_of, letters
from skills.spelling.korean_passages import (
    AROUND,
    COMMANDS,
    LONGEST_QUESTION,
    TOPIC,
    insists,
    next_passage,
    passage_in,
    widened,
)

WORDS_OF_A_LOOKUP = 3
SYLLABLES_OF_A_WORD = 5
ALIKE = 0.5
PARTS_OF_WORDS = {
    **dict.fromkeys(["돼 되", "돼다 되다"], "dwae"),
    **dict.fromkeys(["던 든", "던지 든지"], "deun"),
    **dict.fromkeys(["대 데", "대요 데요"], "dae"),
    **dict.fromkeys(["에요 예요", "예요 이에요"], "yeyo"),
    **{
        "안 않": "an",
        "왠 웬": "waen",
        "률 율": "ryul",
        "이 히": "i_hi",
        "게 께": "lge",
        "장이 쟁이": "jangi",
    },
}
"""Pairs, in order, that are no words by themselves, and the rule that chooses between them."""

_OPENING = re.compile(
    r"(?:(?:혹시|근데|그럼|그러면|그리고|글고|저기요?|쌤|선생님|야|아|음"
    r"|질문|맞춤법|영어로|또|하나 더)[,:]? )*"
)
_RIGHT = r"(?:맞(?![히힌혀혔추춘춰췄])|마[자즘]|옳|올바[른르]|바른 |표준어|틀[린려렸림])"
_WHICH = r"(?:둘 ?)?(?:중에?서? ?)?(?:뭐|머|뭘|어느|어떤|어떻게|무엇)"
_CHOOSING = re.compile(
    rf"(?: (?:둘 ?)?중에?서?(?= |$)| ?{_WHICH}.{{0,6}}(?:{_RIGHT}|[써쓰])| ?{_RIGHT}(?!다 )"
    rf"|(?P<apart>의? ?(?:뜻 |어떻게 )?(?:차이|구[분별])| ?{_WHICH}.{{0,3}}(?:달라|다[른르])| 언제 [써쓰])"
    rf"| (?:맨날 |너무 |항상 )?헷갈| {TOPIC}| (?:아닌가요?|아냐|아니야|아니에요|아닙니까)$)"
)
_BETWEEN = re.compile(
    rf"\s*(?:{_RIGHT}\S*(?: [거건](?:예요|에요|야|가요?))?)?(?:\s*[,/?]\s*|\s+)"
    r"(?:(?:아니면|아니라|아님|또는|vs\.?|or) )?",
    re.IGNORECASE,
)
_JOINING = re.compile(r"(?:이랑|랑|하고|[와과])$")
_ASKING = re.compile(r"(?:인가요?|인지|이에요|예요|이야|야|임|이냐|냐|이?라고 ?[써쓰]\S*)$")
_ONE_WORD = re.compile(
    rf"(?: 이거| 이게| 이렇게 (?:쓰는 ?[거게]|써도 [돼되됨])| ?이?라고 (?:쓰는 ?[거게]|쓰면|써도 [돼되]\S*$)"
    rf"| ?(?P<topic>{TOPIC})| ?{_RIGHT}| 어떻게 (?:[써쓰적]|띄))"
)
_ASKS = re.compile(rf"[이가은는]? ?(?:좀 ?)?(?:$|{_RIGHT}|알려|어떻게|뭐)")
_NEXT_WORD = re.compile(r"((?:\S+ )??\S+?)(?:[은는]요?|도)?(?: 어때요?)?")


def claimed(text: str) -> Command | None:
    """The request, if it can be about nothing but spelling."""
    command, passage = _question(text), passage_in(text)
    lone_word = " " not in passage and (passage.isascii() or len(passage) <= SYLLABLES_OF_A_WORD)
    # A bare "고쳐 줘" may be for a story, and "검사해 줘" for a sum.
    named = re.search(f"{TOPIC}|교정|문법", text.replace(passage, "", 1))
    if passage and named and not (command and lone_word):
        return own.Proofread(text=text, passage=passage)
    if insists(text):
        return own.Proofread(text=text)
    match command:
        case own.ChooseSpelling(first=first, second=second) | own.CompareWords(first=first, second=second):
            known = part_rule(first, second) or tables.are_both_standard(first, second)
            spaced = first.replace(" ", "") == second.replace(" ", "")
            misspelt = any(map(_is_misspelt, (first, second))) or (first + second).isascii()
            return command if known or spaced or misspelt or confusables.rivals([first, second]) else None
        case own.Spell(word=word):
            asked = named and not COMMANDS.search(word)
            return command if asked or _is_misspelt(word) or tables.rule_of(word) else None
    return None


def reread(command: Command) -> Command:
    """The same request with its slots read exactly, where they can be."""
    match command:
        case own.Spell() | own.ChooseSpelling() | own.CompareWords() | own.AnotherWord():
            return claimed(command.text) or _question(command.text) or _in_its_sentence(command)
        case own.Proofread() | own.AnotherText() if passage := passage_in(command.text):
            return command.model_copy(update={"passage": passage})
        case own.Proofread() | own.AnotherText():
            return command.model_copy(update={"passage": widened(command.passage, command.text)})
    return command


def _in_its_sentence(command: Command) -> Command:
    """A word is judged with the sentence that is given for it, and a faulty sentence as a whole."""
    if not isinstance(command, own.Spell | own.AnotherWord):
        return command
    if passage := next_passage(command.text):
        return own.Proofread(text=command.text, passage=passage)
    asked, _, sentence = command.text[:LONGEST_QUESTION].partition("? ")
    word = command.word.strip(AROUND)
    given = word and word in asked and word in sentence and " " in sentence and "?" not in sentence
    return command.model_copy(update={"word": sentence}) if given and _is_misspelt(sentence) else command


def follow_up(text: str, *, after_a_word: bool) -> Command | None:
    """The next word or text, while spelling is the subject."""
    if after_a_word and (word := _next_word(text)):
        return word
    passage = next_passage(text)
    return own.AnotherText(passage=passage) if passage and not claimed(text) else None


def _next_word(text: str) -> Command | None:
    """After a lookup, "그럼 금새는?" is another, if it names a word that is known to be misspelt."""
    found = _NEXT_WORD.fullmatch(_core(text)) if len(text) < 30 and not _question(text) else None
    asks = found and (found[1] != found[0] or text.endswith("?") or " " not in text)
    if (
        found
        and asks
        and found[1] not in ("됐어", "고마워")
        and (_is_misspelt(found[1]) or tables.rule_of(found[1]))
    ):
        return own.AnotherWord(word=found[1])
    return None


def is_material(text: str) -> bool:
    """After a text was asked for, a message with a mistake or of some length is one, whatever it is about."""
    if COMMANDS.search(text[:LONGEST_QUESTION]) and len(text) < LONGEST_QUESTION // 3:
        return False
    long = len(text.split(maxsplit=9)) > 8
    return long or (not claimed(text) and any(found.applied for found in find_mistakes(text[:300])))


def part_rule(first: str, second: str) -> str:
    return PARTS_OF_WORDS.get(" ".join(sorted([first, second])), "")


def _is_misspelt(word: str) -> bool:
    return any(
        found.applied and (found.reason != Reason.SPACING or " " not in word) for found in find_mistakes(word)
    )


def _core(text: str) -> str:
    opening = _OPENING.match(text := " ".join(text.split()))
    return text[opening.end() if opening else 0 :].strip(AROUND)


def _question(text: str) -> Command | None:
    if len(text) > LONGEST_QUESTION or any(map(str.isdigit, text)):
        return None
    core = re.sub("[\"“”‘’]|(?<![a-z])'|'(?![a-z])", "", _core(text))
    ends = [(found.start(), bool(found["apart"]), True) for found in _CHOOSING.finditer(core)]
    pairs = [
        (*pair, apart)
        for end, apart, framed in [*ends, (len(core), False, False)]
        for pair in _pairs(core[:end], framed=framed)
    ]
    if pairs:
        _, first, second, sentence, apart = max(pairs, key=lambda pair: pair[0])
        if apart:
            return own.CompareWords(text=text, first=first, second=second)
        if sentence and _likeness(third := sentence.split()[-1].strip(AROUND), first) >= ALIKE:
            return own.ChooseSpelling(text=text, first=third, second=first, third=second)
        return own.ChooseSpelling(text=text, first=first, second=second, sentence=sentence)
    frame = _ONE_WORD.search(core, 1)
    if frame and len(core) - frame.end() < 16 and (not frame["topic"] or _ASKS.match(core, frame.end())):
        word = _without_a_particle(core[: frame.start()].strip(AROUND))
        if len(word.split()) <= WORDS_OF_A_LOOKUP and word not in (
            "이",
            "그",
            "이거",
            "그거",
            "이게",
            "그게",
            "이 단어",
        ):
            return own.Spell(text=text, word=word)
    return None


def _pairs(text: str, *, framed: bool) -> list[tuple[float, str, str, str]]:
    """Each way to cut it into two that are alike, with how alike they are and the words before them."""
    found = []
    for gap in _BETWEEN.finditer(text):
        before, second = text[: gap.start()].split(), text[gap.end() :].strip(AROUND)
        for count in range(1, min(len(before), WORDS_OF_A_LOOKUP + 1) + 1):
            first, rest = " ".join(before[-count:]).strip(AROUND), " ".join(before[:-count])
            readings = [(first, second)] if framed or gap[0].strip() or text.count(" ") == 1 else []
            if _ASKING.search(first) and _ASKING.search(second):
                readings.insert(0, (_ASKING.sub("", first), _ASKING.sub("", second)))
            if framed and (bare := _without_a_particle(second, "은는")):
                readings.append((_JOINING.sub("", first), bare))
                readings.append((first.removesuffix("랑"), bare))
                readings.append((_JOINING.sub("", first), second.rstrip("은는을를")))
                if len(first) == len(second) + 1:
                    readings.append((_without_a_particle(first), second))
                if first[-1:] in "이가" and second[-1:] in "이가":
                    readings.insert(0, (_without_a_particle(first), _without_a_particle(second)))
            for rank, (one, other) in enumerate(readings):
                if one and other and one != other and (likeness := _likeness(one, other)) >= ALIKE:
                    # A particle or an ending that both share makes them no more alike.
                    found.append(
                        (likeness + 0.2 * (not rank and (one, other) != (first, second)), one, other, rest)
                    )
    return found


def _likeness(first: str, second: str) -> float:
    if part_rule(first, second) or tables.are_both_standard(first, second):
        return 1
    if first.isascii() != second.isascii() or (first.isascii() and min(len(first), len(second)) < 2):
        return 0
    likeness = OSA.normalized_similarity(
        *("".join(letters(w.replace(" ", "").lower())) for w in (first, second))
    )
    entry = confusables.entries().get(first)
    return 1 if entry and second in entry.group else likeness


def _without_a_particle(word: str, particles: str = "이가은는") -> str:
    """설겆이 and 깨끗이 keep their last syllable, since each is one word to Kiwi."""
    if len(word) < 2 or word[-1] not in particles:
        return word
    if not HANGUL.match(word[-2]):
        return word[:-1].strip()
    last = morphemes(word)[-1]
    whole = (
        last.start < len(word) - 1
        and not last.unknown
        and last.tag[0] in "NM"
        and last.start == word.rfind(" ") + 1
    )
    agrees = (final_of(word[:-1]) == OPEN) == (word[-1] in "가는")
    listed = any(found.suggestions[0][-1] != word[-1] for found in find_mistakes(word))
    return word if whole or listed or not agrees or last.tag == "ETM" else word[:-1]
