"""Finds the events in a Korean instruction, and states each as a plain sentence in the story's tense."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from skills.novel.engine import prose
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.korean import labeller, telling
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.words import morphemes
from skills.novel.engine.plan import LONGEST_INSTRUCTION, MOST_BEATS, Brief
from skills.novel.engine.voice import Tense, Voice

CHARACTERS_A_WORD = 4
"""With its space."""

_LENGTH = re.compile(
    r"(?:약 |한 )?(?<![\d,])(\d[\d,]{0,6}) ?(천 ?)?(자|글자|단어)"
    r"(?: ?(?:정도|내외|분량|쯤|이내|안팎))?(?:으?로)?(?![가-힣])"
)
_LEAD_IN = re.compile(
    r"(?:(?:그리고|그럼|이제|이번엔|이번에는|그 ?다음[엔에]|다음엔"
    r"|(?:다음|이번|첫) 장면에서는?|아니[야요]?|아 |좋아요?|음)[,.]? +){0,4}"
)
# What follows an event that is asked for: 훔치는 장면을, 훔치는 걸로, 훔치게 해 줘, 훔치면 어떨까.
_FRAME = re.compile(
    r" (?:장면|씬|내용|이야기|얘기|소설|동화|대화|부분|전개|결말|걸로|것으로|거로|거 )"
    r"|(?<=[게록]) ?(?:해|하자|만들어|써)|(?<=면) ?(?:어떨|어때|좋겠)"
)
_CRAFT = ("장면", "씬", "묘사", "문단", "분량", "문체", "소설", "결말", "챕터")


@dataclass(frozen=True)
class KoreanBrief(Brief):
    @property
    def speaks_of_writing(self) -> bool:
        return bool(self.requests)


def read_brief(text: str, voice: Voice, names: Iterable[str] = ()) -> Brief:
    text, words = text[:LONGEST_INSTRUCTION], None
    if length := _LENGTH.search(text):
        count = int(length[1].replace(",", "")) * (1000 if length[2] else 1)
        words = max(count if length[3] == "단어" else count // CHARACTERS_A_WORD, 1)
        text = text[: length.start()] + text[length.end() :]
    sentences = [*prose.sentences(text)]
    requests = [each for each in sentences if _is_request(each)]
    asked = telling.named_voice(" ".join(re.findall(r"\S ?인칭|\S\S ?(?:시제|형)", " ".join(requests))))
    tense = asked.over(voice).tense
    clauses = [_clause(each, tense, is_request=each in requests) for each in sentences]
    beats = [each for each in labeller.read("\n".join(clauses), names) if _is_event(each)]
    return KoreanBrief(beats[:MOST_BEATS], requests, words, asked)


def _is_request(sentence: str) -> bool:
    return not telling.is_prose(sentence) and (
        telling.is_order(sentence) or telling.speaks_of_writing(sentence)
    )


def _clause(sentence: str, tense: Tense | None, *, is_request: bool) -> str:
    """The event that the sentence tells or asks for, if any."""
    text = _LEAD_IN.sub("", sentence, count=1)
    if not text.rstrip(".!~ ㅋㅎ")[-1:].isalpha() and not is_request:
        return text if telling.is_prose(text) else ""
    text = text.rstrip(".!?~ ㅋㅎ")
    if not telling.is_prose(sentence):
        ends = {each.end for each in morphemes(text) if each.tag in ("ETM", "EC")}
        cuts = [
            at for frame in _FRAME.finditer(text) if (at := frame.start()) in ends or text[at - 1] == "는"
        ]
        text = text[: cuts[0]] if cuts else "" if telling.is_order(sentence) else text
    return "" if any(word in text for word in _CRAFT) else telling.stated(text, tense)


def _is_event(sentence: Reading) -> bool:
    """긴장감이 있었다 is a wish about the manner, and so is whatever has nobody in it."""
    known = lexicon()
    return any(
        party.role.value in ("who", "what") and not party.keys <= known.inert | known.writing - {"주인공"}
        for event in sentence.events
        if event.verb.lemma not in ("있", "넘치") or event.participants[1:]
        for party in event.participants
    )
