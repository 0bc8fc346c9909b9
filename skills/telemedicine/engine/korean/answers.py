"""Reads an answer that has no plain yes or no in it, and leans on the question for what it is about."""

from collections.abc import Callable

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.korean.parser import Parsed
from skills.telemedicine.engine.korean.stance import FEARS, WONDERS, Stance
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Pause
from skills.telemedicine.engine.reading.lexicon import Sense

_THAT = ("그거", "그것", "그렇다")


class Answers:
    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary, parse: Callable[[str], Parsed]) -> None:
        self._findings, self._vocabulary, self._parse = knowledge.findings, vocabulary, parse

    def to(self, finding: str, text: str) -> bool | None:
        """Only the first clause answers: by waving the question away, or of its one part of the body."""
        whole = self._parse(text)
        following = (word for word, clause in zip(whole.words, whole.clauses, strict=False) if clause)
        clause = self._parse(whole.text[: next((word.start for word in following), None)])
        if not clause.words or "?" in clause.words[-1].mark or clause.patient is not None:
            return None
        if self._waves_away(clause):
            return False
        topics = self._topics(self._parse(self._findings[finding].ask or ""))
        if len(topics) != 1:
            return None
        if named := self._topics(clause):
            return False if named == topics and self._is_fine(clause) else None
        return None if self._tells_another(clause) else self._said_of(topics.pop(), clause, finding)

    def _topics(self, parsed: Parsed) -> set[str]:
        return {word.text for word in parsed.words if word.text in self._vocabulary.topic_words}

    def _waves_away(self, clause: Parsed) -> bool:
        """As "그건 아님" and "그런 건 없고" do. "그게 아니고" corrects, and "그것만 아니고" adds."""
        *before, last = clause.words
        idle = {*_THAT, *self._vocabulary.fillers}
        return (
            last.text in self._vocabulary.denying
            and not last.ending.startswith((*WONDERS, *FEARS))
            and any(word.text in (*_THAT, "그런") for word in before)
            and all(word.text in idle and word.particle in ("", "ᆫ", "은", "는", "도") for word in before)
        )

    def _is_fine(self, clause: Parsed) -> bool:
        """As in "귀는 괜찮아요". Any word more, such as 안 or 왼쪽, may change that."""
        words = [word for word in clause.words if word.text not in self._vocabulary.fillers]
        fine = [word.text in self._vocabulary.fine for word in words if word.text not in ("이다", "하다")]
        return fine == [False, True] and not words[-1].past and words[-1].pause is not Pause.SUBORDINATE

    def _tells_another(self, clause: Parsed) -> bool:
        keys = {match.key for match in clause.matches(Sense.FINDING)} - self._vocabulary.general
        return any(self._findings[key].kind == "symptom" for key in keys)

    def _said_of(self, topic: str, clause: Parsed, finding: str) -> bool | None:
        """Puts back the subject that "한쪽만 아파요" leaves out."""
        whole = self._parse(f"{topic} {clause.text}")
        stances = {whole.stances[match] for match in whole.matches(Sense.FINDING) if match.key == finding}
        return True if stances == {Stance.PRESENT} else False if stances == {Stance.ABSENT} else None
