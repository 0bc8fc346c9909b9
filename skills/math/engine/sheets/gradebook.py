"""Marks every response of a class, and sums up by learner, by question and by mistake."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from dialogue.errors import ParlourError, log_failure
from dialogue.skill import Row
from skills.common import tables
from skills.math.engine.grader import Grader
from skills.math.engine.marking import Judgement, as_meant
from skills.math.engine.reading.restating import restated
from skills.math.engine.sheets.frames import text_of
from skills.math.engine.sheets.reading import ClassSheet
from skills.math.engine.sheets.records import Item, Learner, Response, identity
from skills.math.engine.sheets.separators import with_decimal_commas, with_points
from skills.math.engine.verdict import undecided
from skills.math.job import Attempt, Marked

MAX_MARKS = 1000
MAX_KEYS_CHECKED = 200
MAX_REMARKS = 2
OUTCOMES = ("correct", "wrong", "undecided")

_TEXTS = frozenset({"question", "reference", "answer"})


@dataclass(slots=True)
class Entry:
    """One response, marked."""

    response: Response
    marks: float
    marked: Marked | None = None
    group: Hashable = None
    error: str | None = None

    @property
    def outcome(self) -> str:
        return self.marked.verdict if self.marked else "undecided"

    @property
    def score(self) -> float:
        return self.marks * self.marked.credit if self.marked else 0


@dataclass
class Mistake:
    answers: Counter[str]
    marked: Marked


@dataclass
class Tally:
    entries: list[Entry] = field(default_factory=list)

    @property
    def percent(self) -> float:
        available = sum(entry.marks for entry in self.entries)
        return round(100 * sum(entry.score for entry in self.entries) / available, 1) if available else 0.0

    def figures(self) -> Row:
        outcomes = Counter(entry.outcome for entry in self.entries)
        counts = {outcome: outcomes[outcome] for outcome in OUTCOMES} | {"answers": len(self.entries)}
        score, available = (
            tidy(sum(each)) for each in zip(*((e.score, e.marks) for e in self.entries), strict=True)
        )
        return counts | {"percent": self.percent, "score": score, "out_of": available}

    def mistakes(self) -> list[Mistake]:
        """Wrong answers that are equivalent count as one. The commonest come first."""
        groups: dict[Hashable, Mistake] = {}
        for entry in self.entries:
            if entry.marked and entry.outcome == "wrong" and entry.marked.cause != "blank":
                answer = text_of(entry.response.answer)
                key = entry.group or answer, entry.marked.reference_read_as
                groups.setdefault(key, Mistake(Counter(), entry.marked)).answers[answer] += 1
        return sorted(groups.values(), key=lambda mistake: -mistake.answers.total())


def tidy(value: float) -> float:
    return int(value) if value == int(value) else round(value, 2)


class Gradebook:
    def __init__(self, sheet: ClassSheet, grader: Grader, progress: Callable[[float], None]) -> None:
        self.sheet, self.grader = sheet, grader
        self._commas = with_decimal_commas(sheet.responses)
        if self._commas:
            sheet.note("note_decimal_commas")
        self._graded = lru_cache(maxsize=1 << 16)(self._grade)
        self.entries: list[Entry] = []
        self.learners: dict[Learner, Tally] = {}
        self.questions: dict[Item, Tally] = defaultdict(Tally)
        spellings: dict[tuple[str, ...], Learner] = {}
        for done, response in enumerate(sheet.responses):
            if done % 2000 == 1999:
                progress(done / len(sheet.responses))
            self.entries.append(entry := self._entry(response))
            same = identity(response.learner)
            self.learners.setdefault(spellings.setdefault(same, response.learner), Tally()).entries.append(
                entry
            )
            self.questions[response.item].entries.append(entry)
        self._check_key()

    def feedback(self, tally: Tally) -> str:
        """A line for the learner."""
        say, figures = self.grader.phrases, tally.figures()
        wrong = [entry for entry in tally.entries if entry.outcome == "wrong"]
        parts = [say("feedback_score", score=figures["score"], out_of=figures["out_of"])]
        if wrong:
            parts.append(say("feedback_revisit", questions=_labels(wrong)))
        elif not figures["undecided"]:
            parts.append(say("feedback_all_right"))
        explained = {
            remark: entry
            for entry in sorted(wrong, key=lambda entry: not (entry.marked and entry.marked.misconception))
            if entry.marked and (remark := self.grader.advice(entry.marked))
        }
        for remark, entry in list(explained.items())[:MAX_REMARKS]:
            parts.append(say("feedback_remark", question=entry.response.item.label[:60], remark=remark))
        if figures["undecided"]:
            waiting = [entry for entry in tally.entries if entry.outcome == "undecided"]
            parts.append(say("feedback_undecided", questions=_labels(waiting)))
        return " ".join(parts)

    def _entry(self, response: Response) -> Entry:
        values = dict(response.values)
        try:
            marks = _marks(values.pop("marks", 1))
        except ParlourError as error:
            return Entry(response, 1, error=str(error))
        if response.error:
            return Entry(response, marks, error=response.error)
        if response.answer is not None:
            values["answer"] = response.answer
        commas = response.item in self._commas
        try:
            is_plain = all(isinstance(value, str) for value in values.values())
            typed = tuple((name, type(value), value) for name, value in values.items())
            return Entry(
                response,
                marks,
                *(self._graded if is_plain else self._grade)(typed, commas, bool(response.learner)),
            )
        except ParlourError as error:
            return Entry(response, marks, error=str(error))
        except Exception as error:
            log_failure("The math job", error)
            return Entry(response, marks, error=f"the math job failed on this row ({type(error).__name__})")

    def _grade(
        self, typed: tuple[tuple[str, type, object], ...], commas: bool, by_learner: bool
    ) -> tuple[Marked, Hashable]:
        given: Row = {name: value for name, _, value in typed}
        values = given | {name: with_points(given[name]) for name in given.keys() & _TEXTS if commas}
        attempt = tables.validate(Attempt, values)
        judgement = self.grader.judge(attempt)
        if by_learner and not judgement.verdict.correct:
            meant = as_meant(attempt.answer, attempt.reference)
            judgement = judgement if meant == attempt.answer else self._judge(attempt, meant)
        if judgement.verdict.outcome == "wrong" and values.get("answer") != given.get("answer"):
            other = self._judge(attempt, given["answer"])
            if other.verdict.correct:
                judgement = other._replace(verdict=undecided("separator").instead_of(other.verdict))
        return self.grader.marked(
            judgement
        ), judgement.group if judgement.verdict.outcome == "wrong" else None

    def _judge(self, attempt: Attempt, answer: str) -> Judgement:
        return self.grader.judge(attempt.model_copy(update={"answer": answer}))

    def _check_key(self) -> None:
        """A slip in the key costs the whole class a mark."""
        for item, tally in list(self.questions.items())[:MAX_KEYS_CHECKED]:
            first = tally.entries[0]
            reference, question = (
                text_of(first.response.values.get(name)) for name in ("reference", "question")
            )
            if first.marked and item not in self.sheet.worked_out and item not in self._commas:
                own = self.grader.marker.reference_for(question)
                if own and self.grader.disagrees(own, reference):
                    self.sheet.note("note_key_differs", question=item.label, reference=reference, own=own)
                    continue
            common = next(iter(tally.mistakes()), None)
            if common and not tally.percent and common.answers.total() > max(3, len(tally.entries) / 2):
                answer = common.answers.most_common(1)[0][0]
                self.sheet.note("note_nobody_right", question=item.label, reference=reference, answer=answer)


def _marks(cell: object) -> float:
    number = re.fullmatch(
        r"(?i)[/(\[]?\s*(\d{1,4}(?:[.,]\d+)?)\s*(?:marks?|points?|pts?)?[)\]]?", restated(text_of(cell)[:40])
    )
    if not number or (marks := float(number[1].replace(",", "."))) > MAX_MARKS:
        raise ParlourError(f"marks: should be a number from 0 to {MAX_MARKS:,}")
    return marks


def _labels(entries: Sequence[Entry]) -> str:
    labels = list(dict.fromkeys(entry.response.item.label[:40] for entry in entries))
    return ("; " if any(" " in label for label in labels) else ", ").join(
        labels[:8] + ["…"] * (len(labels) > 8)
    )
