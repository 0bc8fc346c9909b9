"""Cuts a Korean sentence into words, each a noun with its particle or a verb with its endings.

Kiwi splits many names into other words (하은이 as 하-은-이). Such a word is marked as a name, and read again.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dialogue.text.korean import kiwi
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.particles import Case, agreeing, case_of, is_closed

LONGEST_SENTENCE = 600
"""In characters. The rest is not labelled."""
LONGEST_NAME = 4
VERBS = ("VV", "VA", "VX", "XSV", "XSA", "VCP", "VCN")
SPEECH = re.compile(r'"[^"]*"?|“[^”]*”?|「[^」]*」?')

_WORD = re.compile(r"\w+")
_PARTICLE = (
    r"(?:에게서|한테서|에게|한테|께서|께)[는도만]?|만큼은|만[은이을]|마저도?|조차도?|까지도?|이?야말로"
    r"|이랑|[이가은는을를와과의도만랑]"
)
_NAMED = re.compile(rf"(?P<noun>[가-힣]{{2,{LONGEST_NAME}}}?)(?P<particle>{_PARTICLE})")
_AFTER_A_NAME = re.compile(rf"이??(?P<particle>{_PARTICLE})|[아야]?|[이였].*|[에처보마조까으로].{{0,3}}")
_PARTICLE_TAGS = {Case.SUBJECT: "JKS", Case.OBJECT: "JKO", Case.TOPIC: "JX", Case.FOCUS: "JX", Case.OF: "JKG"}
_FOREIGN = frozenset("카엘렌린룬론킨켄벨델셀젤넬")
"""They spell foreign names, and Kiwi takes each for a noun: 카엘."""
_TITLES = ("씨", "님", "양", "군", "선생", "선배", "언니", "누나", "오빠", "형")
_NOUN = r"(?:(?:XPN|MM) )?(?:(?:N\w+|S[LNH]|XSN|XR) )+"
_VERB = rf"(?:MAG )?(?:{_NOUN})?(?:(?:V\w+|XS[VA]) (?:EP )*(?:E[CF]|ET[MN]) )+"
_WELL_FORMED = re.compile(
    rf"(?:{_NOUN}|{_VERB}|(?:MA[GJ] )+|XR XSM |V\w+ XSM )(?:JKB )*(?:JX )*(?:J\w+ )?|MM |IC "
)
_CONTRACTED = {"내": "나", "네": "너", "제": "저", "니": "너", "누": "누구"}

Span = tuple[int, int, str]
"""Where a morpheme stands, and its tag."""


class Morpheme(NamedTuple):
    form: str
    tag: str
    start: int
    end: int
    is_guessed: bool = False
    """It is not in Kiwi's dictionary."""


@dataclass(frozen=True)
class Chunk:
    """What stands between two spaces, or would if the writer had put them in."""

    text: str
    morphemes: tuple[Morpheme, ...]
    noun: str = ""
    """As it is written, if the word is a noun: 서연이 in 서연이를, and 나 in 내가."""
    particle: str = ""
    paused: bool = False
    """A comma follows it."""

    @property
    def start(self) -> int:
        return self.morphemes[0].start

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def tags(self) -> list[str]:
        return [each.tag for each in self.morphemes]

    @property
    def case(self) -> Case:
        is_possessive = self.text in ("내", "네", "제") and self.noun
        return Case.OF if is_possessive else case_of(self.particle)

    @property
    def is_verb(self) -> bool:
        return not self.noun and any(tag in VERBS for tag in self.tags)

    @property
    def is_name(self) -> bool:
        return bool(self.noun) and "NNP" in self.tags

    @property
    def key(self) -> str:
        """The noun, without what is added to it for affection, respect or number."""
        noun = self.noun
        if self.is_name and len(noun) > 2 and noun[-1] == "이" and is_closed(noun[:-1]):
            return noun[:-1]
        return noun if noun in lexicon().pronouns else re.sub("(?<=..)님$|(?<=.)들$", "", noun)


def morphemes(text: str, settled: Sequence[Span] = ()) -> list[Morpheme]:
    tokens = kiwi().tokenize(text, pretokenized=list(settled) or None)
    return [
        Morpheme(each.form, each.tag.partition("-")[0], each.start, each.end, each.oov) for each in tokens
    ]


def chunks(sentence: str, names: Collection[str] = ()) -> list[Chunk]:
    """The words of the narration, or of the speech if there is nothing else. `names` are the cast's."""
    text = sentence[:LONGEST_SENTENCE]
    if not is_all_speech(text):
        text = SPEECH.sub(lambda speech: " " * len(speech[0]), text)
    text = re.sub(r"[^\w\s.,!?]", " ", re.sub(r"(?<=\w)['’」』)](?=\w)", "_", text))
    found, settled = morphemes(text), dict[int, list[Span]]()
    for _ in range(2):  # To settle one word can unsettle its neighbour.
        unsettled = (word for word in _WORD.finditer(text) if word.start() not in settled)
        if not (
            more := {word.start(): spans for word in unsettled if (spans := _name_in(word, found, names))}
        ):
            break
        settled |= more
        found = morphemes(text, sorted(span for spans in settled.values() for span in spans))
    return [_chunk(text, group) for group in _grouped(text, found)]


def is_all_speech(sentence: str) -> bool:
    return not _WORD.search(SPEECH.sub("", sentence))


def _name_in(word: re.Match[str], found: list[Morpheme], names: Collection[str]) -> list[Span]:
    """The name and the particle, if the word is a known name or Kiwi has made nonsense of it."""
    text, (start, end) = word[0], word.span()
    named = _NAMED.fullmatch(text)
    if named and text[-1] == "이" and _owns(word, found):
        return []
    sizes = [size for size in range(min(len(text), 2 * LONGEST_NAME), 1, -1) if text[:size] in names]
    if known := next(filter(None, (_AFTER_A_NAME.fullmatch(text, size) for size in sizes)), None):
        size, particle = (
            (known.start("particle"), known["particle"]) if known["particle"] else (known.pos, "")
        )
    elif named and agreeing(named["noun"], named["particle"]) == named["particle"]:
        size, particle = named.end("noun"), named["particle"]
        if not _is_misread([each for each in found if start <= each.start < end], particle, found):
            return []
    else:
        return []
    tag = _PARTICLE_TAGS.get(case_of(particle))
    return [(start, start + size, "NNP"), *([(start + size, end, tag)] if tag else [])]


def _owns(word: re.Match[str], found: list[Morpheme]) -> bool:
    """In 민수가 서연이 손을 잡았다, the 이 only makes the name friendly."""
    after = [each for each in found if each.start > word.end()][:2]
    is_part = [each.tag for each in after] == ["NNG", "JKO"] and after[0].form in lexicon().body
    own = [each.tag for each in found if word.start() <= each.start < word.end()]
    return is_part and own == ["NNP"] and any(e.tag in ("JKS", "JX") and e.end < word.start() for e in found)


def _is_misread(own: list[Morpheme], particle: str, sentence: list[Morpheme]) -> bool:
    """For a word that looks like a noun and its particle."""
    tags = [each.tag for each in own]
    if particle.startswith("께서") or (tags[0] == "VV" and [each.form for each in own[-2:]] == ["다", "가"]):
        return False
    if not _WELL_FORMED.fullmatch("".join(f"{tag} " for tag in tags)) or tags[-2:] == ["JX", "JKB"]:
        return True
    if own[0].form in lexicon().also_names and tags[0] == "MAG":
        return True
    if any(each.is_guessed and each.start < own[-1].end - len(particle) < each.end for each in own):
        return True  # An unknown name has run on into the particle.
    if tags[-1] == "XSN" and own[-1].form == particle:
        return True
    is_nominal = "ETN" in tags or not any(tag in VERBS or tag == "MAG" for tag in tags)
    if (
        tags[:-1] == ["NNG", "NNG"]
        and own[1].end - own[0].start == 2
        and _FOREIGN & {own[0].form, own[1].form}
    ):
        return True
    if tags[-1].startswith("JK"):
        return not is_nominal or tags[0] == "MM" or tags[:2] == ["NP", "NNG"]
    if tags[-1] == "NNP" or (
        tags[0] == "NNP" and tags[-1] in ("XSN", "NNB", "NNG") and len(own[-1].form) == 1
    ):
        # It has swallowed the particle, unless it is the first half of a longer name.
        following = next((each.form for each in sentence if each.start > own[-1].end), "")
        return following not in _TITLES
    opens = not any(each.tag.startswith(("J", "E")) and each.end <= own[0].start for each in sentence)
    if tags[1:] == ["JKB", "JX"] and opens and own[1].form == "로" and len(own[0].form) == 1:  # 포로는
        return not any(each.tag in ("JKS", "JX") and each.start > own[-1].end for each in sentence)
    if tags[-1] == "ETM" and opens:  # 보라는 is also "that says: look".
        return own[-1].form in ("라는", "다는", "자는") or (particle in "은는" and not _has_subject(sentence))
    return False


def _has_subject(sentence: list[Morpheme]) -> bool:
    """Or else begins with a verb that can't be part of a name."""
    is_plain = sentence[0].tag in ("VV", "VA", "NNG", "XR") and len(sentence[0].form) > 1
    return is_plain or sentence[1].tag == "ETM" or any(each.tag in ("JKS", "JX") for each in sentence)


def _grouped(text: str, found: list[Morpheme]) -> Iterator[list[Morpheme]]:
    group: list[Morpheme] = []
    for each in found:
        if not any(map(str.isalnum, each.form)):
            continue
        is_content = each.tag.startswith(("N", "M", "VV", "VA"))
        follows_an_end = group and (group[-1].tag[0] == "J" or group[-1].tag in ("ETM", "EF", "MAG", "MAJ"))
        if group and (text[group[-1].end : each.start].strip("_") or (is_content and follows_an_end)):
            yield group
            group = []
        group.append(each)
    if group:
        yield group


def _chunk(text: str, group: list[Morpheme]) -> Chunk:
    start, end = group[0].start, max(each.end for each in group)
    word, paused = text[start:end], text.startswith(",", end)
    stem = [*group]
    while stem and stem[-1].tag.startswith("J"):
        stem.pop()
    is_noun = stem and stem[-1].tag.startswith(("N", "XSN", "SL", "SN", "SH"))
    if not (is_noun or (stem and group[-1].form.startswith(("에게", "한테")))):
        return Chunk(word, tuple(group), paused=paused)
    noun, particle = text[start : stem[-1].end], text[stem[-1].end : end].lstrip("_")
    if len(stem) < len(group) and (not particle or stem[-1].tag == "NP"):  # 난, 그녈, 내가, 내게
        noun = text[start : stem[-1].start] + stem[-1].form
        particle = "".join(each.form for each in group[len(stem) :])
    noun = _CONTRACTED.get(noun, noun) if stem[-1].tag == "NP" else noun
    return Chunk(word, tuple(group), noun, particle, paused)
