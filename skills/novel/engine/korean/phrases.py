"""Joins a sentence's words into noun phrases and predicates."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from skills.novel.engine.checks.lexicon import word_set
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.particles import Case
from skills.novel.engine.korean.words import VERBS, Chunk, Morpheme

_POSTPOSITIONS = {
    **dict.fromkeys(("의해", "의해서", "의하여"), Case.BY),
    **dict.fromkeys(("하여금", "향해", "향해서", "향하여"), Case.DATIVE),
    **dict.fromkeys(("위해", "위해서", "위하여", "대해", "대해서", "통해", "인해", "대신해"), Case.OTHER),
    **dict.fromkeys(("함께", "같이"), Case.WITH),
}
_SAME_SUBJECT = word_set("고 어 어서 며 으며 면서 으면서 고서 어다 어다가 다가 려고 으려고 러 으러")
_QUOTING = word_set("다고 ᆫ다고 는다고 라고 으라고 냐고 느냐고 자고 ᆫ지 는지 다며 라며")
_INTENDING = word_set("려고 으려고 려 으려 고자 러 으러 려다 려다가 면 으면 려는 려던 으려는 으려던")
_CAUSING = ("하", "만들", "시키")
_MODAL_NOUNS = ("수", "뻔", "척", "듯", "것", "거")


class Link(Enum):
    """How a predicate joins what follows it."""

    FINAL = auto()
    CHAINED = auto()
    """The next verb has the same subject, unless it is given another."""
    LOOSE = auto()
    QUOTED = auto()
    RELATIVE = auto()


@dataclass(eq=False)
class Phrase:
    words: list[Chunk]
    case: Case
    heads: list[Chunk]
    """The nouns that say who it is: both of 김 형사, and of 철수와 영희."""
    owners: list[Chunk] = field(default_factory=list)

    @property
    def key(self) -> str:
        return self.heads[-1].key

    @property
    def is_time(self) -> bool:
        return self.key in lexicon().times and not self.heads[-1].is_name and self.case not in _CORE

    @property
    def can_act(self) -> bool:
        known = lexicon()
        return self.heads[-1].is_name or self.key not in known.inert | known.body


_CORE = (Case.SUBJECT, Case.OBJECT, Case.DATIVE, Case.SOURCE, Case.BY)


@dataclass(eq=False)
class Predicate:
    """A verb with its auxiliaries."""

    words: list[Chunk]
    stem: str
    link: Link
    is_adjective: bool = False
    negated: bool = False
    hedged: bool = False
    causative: bool = False
    """Made with 게 하다."""
    becomes: bool = False
    """Made with 어지다."""
    benefits: bool = False
    """Made with 어 주다, so that it can take a dative."""
    complement: Phrase | None = None
    """The noun of a copula."""


def phrases(words: Sequence[Chunk]) -> list[Phrase | Predicate]:
    found: list[Phrase | Predicate] = []
    lead: list[Chunk] = []  # What waits for a noun.
    at = 0
    while at < len(words):
        word, last = words[at], found[-1] if found else None
        following = words[at + 1] if at + 1 < len(words) else None
        at += 1
        if word.text in _POSTPOSITIONS and isinstance(last, Phrase) and last.words[-1] is words[at - 2]:
            last.case = _POSTPOSITIONS[word.text]
        elif word.tags == ["MM"] or (following and _leads(word, following, last)):
            lead.append(word)
        elif word.noun:
            phrase = _phrase([*lead, word])
            if isinstance(last, Phrase) and _is_feature(last, phrase, found[-2:-1]):
                phrase.words[:0] = last.words
                found.pop()
            found.append(phrase)
            lead = []
        elif word.is_verb and word.morphemes[0].form != "그러":
            start = at - 1
            while at < len(words) and (size := _auxiliaries(words[at - 1], words[at : at + 2])):
                at += size
            denied = start > 0 and words[start - 1].text in ("안", "못")
            found.append(_predicate(words[start:at], lead, denied=denied, is_last=at == len(words)))
            lead = []
    return _verb_last(found)


def _verb_last(found: list[Phrase | Predicate]) -> list[Phrase | Predicate]:
    """In 사랑했다, 그는 그녀를, the phrases follow a verb that has ended."""
    last = next((each for each in reversed(found) if isinstance(each, Predicate)), None)
    if last is None or last is found[-1] or not last.words[-1].paused or last.link is Link.RELATIVE:
        return found
    last.link = Link.FINAL
    return [*(each for each in found if each is not last), last]


def _leads(word: Chunk, following: Chunk, last: Phrase | Predicate | None) -> bool:
    """Whether the word belongs to the noun phrase that goes on after it."""
    is_nominal = bool(following.noun) or "VCP" in following.tags
    if word.is_verb:
        is_adjective = {"VA", "XSA"} & {*word.tags} and word.morphemes[0].form not in ("있", "없")
        return bool(is_adjective) and word.tags[-1] == "ETM"
    if word.noun and word.case is Case.BARE:
        ends_a_clause = isinstance(last, Predicate) and last.link is Link.RELATIVE
        stands_alone = word.key in lexicon().times or (ends_a_clause and word.key in lexicon().clause_nouns)
        is_with_a_time = following.key in lexicon().times and word.key in lexicon().times
        return is_nominal and not word.paused and (is_with_a_time or word.is_name or not stands_alone)
    is_listed = word.tags[-1] == "JC" and (is_nominal or following.tags[-1] in ("MM", "ETM"))
    return bool(word.noun) and (word.case is Case.OF or is_listed)


def _is_feature(before: Phrase, phrase: Phrase, earlier: Sequence[Phrase | Predicate]) -> bool:
    """Whether `before` is only the subject of the phrase's adjective, as in 키가 큰 남자."""
    if before.case is not Case.SUBJECT or not phrase.words[0].is_verb or before.heads[-1].is_name:
        return False
    has_subject = any(isinstance(each, Phrase) and each.case is Case.SUBJECT for each in earlier)
    return has_subject or not before.can_act or phrase.case in (Case.SUBJECT, Case.TOPIC)


def _phrase(words: list[Chunk]) -> Phrase:
    nouns = [each for each in words if each.noun]
    owned = max((at for at, each in enumerate(nouns[:-1], 1) if each.case is Case.OF), default=0)
    if not owned and len(nouns) > 1 and nouns[-1].key in lexicon().body and nouns[-2].case is Case.BARE:
        owned = len(nouns) - 1
    heads = [each for each in nouns[owned:] if each.key not in ("씨", "님")] or nouns[owned:]
    phrase = Phrase(words, words[-1].case, heads, nouns[:owned])
    if phrase.case is Case.FOCUS and (words[-1].tags[0] == "NNB" or words[0].text.startswith("아무")):
        phrase.case = Case.OTHER  # 한 번도 and 아무 말도 only strengthen a denial.
    elif words[-1].particle.startswith("까지") and phrase.key in lexicon().places:
        phrase.case = Case.TOWARDS
    return phrase


def _auxiliaries(verb: Chunk, following: Sequence[Chunk]) -> int:
    """How many of the next words only finish this verb."""
    ending, first = _ending(verb.morphemes), following[0].morphemes[0]
    if verb.paused or ending.tag == "EF":
        return 0
    if ending.tag == "ETM" and first.form in _MODAL_NOUNS:
        if following[0].is_verb:
            return 1
        return 2 * (following[-1].morphemes[0].form in ("있", "없", "같", "하") and len(following) > 1)
    if ending.form in ("게", "도록"):
        return int(first.form in (*_CAUSING, "되") and following[0].is_verb)
    if ending.tag == "ETN":
        return int(first.form in ("시작", "하") and following[0].is_verb)
    return int(first.tag == "VX" or (first.form in ("하", "못") and ending.form in (*_INTENDING, "지")))


def _ending(morphemes: Sequence[Morpheme]) -> Morpheme:
    return next((each for each in reversed(morphemes) if each.tag.startswith("E")), morphemes[-1])


def _predicate(words: Sequence[Chunk], lead: list[Chunk], *, denied: bool, is_last: bool) -> Predicate:
    first = words[0]
    every = [each for word in words for each in word.morphemes]
    main = [each for each in first.morphemes if each.tag in VERBS and each.tag != "VX"]
    verb = main[-1] if main else next(each for each in first.morphemes if each.tag in VERBS)
    before = first.text[: verb.start - first.start]
    rest = every[every.index(verb) + 1 :]
    helpers = {each.form for each in rest if each.tag in (*VERBS, "NNB", "MAG")}
    endings = {each.form for each in rest if each.tag.startswith("E")}
    found = Predicate(
        [*words],
        before + verb.form,
        Link.FINAL if is_last else _link(_ending(every)),
        is_adjective=verb.tag in ("VA", "XSA", "VCP", "VCN"),
        negated=denied or bool(helpers & {"않", "못하", "못", "없", "아니하"}),
        hedged=bool(endings & {*_INTENDING, "겠"} or helpers & {"싶", "뻔", "척"}),
        causative=bool(endings & {"게", "도록"} and helpers & {*_CAUSING}),
        becomes="지" in helpers,
        benefits=bool(helpers & {"주", "드리"}),
    )
    if verb.tag == "VCP" and before:
        noun = Chunk(before, tuple(every[: every.index(verb)]) or (verb,), before)
        found.stem, found.complement = "이", _phrase([*lead, noun])
    return found


def _link(ending: Morpheme) -> Link:
    if ending.tag == "ETM":
        return Link.RELATIVE
    if ending.form in _QUOTING or ending.tag == "ETN":
        return Link.QUOTED
    if ending.tag == "EF":
        return Link.FINAL
    return Link.CHAINED if ending.form in _SAME_SUBJECT else Link.LOOSE
