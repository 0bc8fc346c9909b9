"""Shows the changes of a review: as a marked text to tap, as a numbered list, and one at a time."""

from dataclasses import dataclass
from typing import Literal

from dialogue.blocks import Change, Mark, MarkedText, Wording
from dialogue.phrases import Phrases
from dialogue.skill import Choice
from skills.spelling.conversation.explaining import MAX_RULES, korean_rules
from skills.spelling.engine.documents.prose import OPAQUE
from skills.spelling.engine.review import Review
from skills.spelling.job import why_left
from skills.spelling.state import Proofread

PAGE = 25
WHOLE_CHARACTERS = 4000
CONTEXT_CHARACTERS = 36
MAX_OPTIONS = 3
MAX_UNKNOWN = 15


def _one_line(text: str) -> str:
    return " ".join(text.replace(OPAQUE, "▫").split())


@dataclass(frozen=True)
class Card:
    say: Phrases
    review: Review
    proofread: Proofread

    @property
    def is_whole(self) -> bool:
        """Otherwise it shows a page of changes, each with a few words around it."""
        short = len(self.review.text) <= WHOLE_CHARACTERS and len(self.review.findings) <= PAGE
        return short and self.proofread.source is None

    @property
    def page(self) -> range:
        return self.review.numbers[self.proofread.first_shown - 1 :][:PAGE]

    def block(self) -> MarkedText:
        text, starts = self._excerpts() if not self.is_whole else (self.review.text, {})
        marks = []
        for number in self.page:
            finding, start = self.review[number], starts.get(number, self.review[number].start)
            change = Change(
                number=number,
                standing=self.standing(number),
                note=self.note(number),
                line=self.line(number),
                wordings=self.wordings(number),
            )
            marks.append(
                Mark(start=start, end=start + len(finding.word), label=finding.suggestions[0], change=change)
            )
        return MarkedText(text=text, marks=marks, review=self.proofread.id, excerpts=not self.is_whole)

    def _excerpts(self) -> tuple[str, dict[int, int]]:
        """A line for each run of changes that are close together, and where each change is in it."""
        text, starts, position, closing = "", {}, None, ""
        for number in sorted(self.page, key=lambda number: self.review[number].start):
            finding, (before, after) = self.review[number], self._around(number)
            close = position is not None and finding.start - position < 3 * CONTEXT_CHARACTERS
            if close and "\n\n" not in (between := self.review.text[position : finding.start]):
                text += _one_line(f"|{between}|")[1:-1]
            else:
                text += f"{closing}\n{before}" if text else before
            starts[number], text = len(text), text + finding.word
            position, closing = finding.end, after
        return text + closing, starts

    def wordings(self, number: int) -> list[Wording]:
        """The suggestions, what the person asked for, and last what they wrote, which is option 0."""
        finding, now = self.review[number], self.review.standing(number, self.proofread.decisions)
        options = [*enumerate(finding.suggestions[:MAX_OPTIONS], 1), (0, finding.word)]
        wordings = [
            Wording(
                text=text,
                title=self.say("use" if option else "keep", word=_one_line(text)),
                message=f"change {number} option {option}",
                chosen=text == now,
            )
            for option, text in options
        ]
        if not any(wording.chosen for wording in wordings):
            wordings.insert(0, Wording(text=now, title=self.say("use", word=now), message="", chosen=True))
        return wordings

    def options(self, number: int) -> list[Choice]:
        return [
            Choice(title=each.title, value=each.message) for each in self.wordings(number) if each.message
        ]

    def buttons(self) -> list[Choice]:
        count = len(self.review.findings)
        values = {"accept_all": "accept all", "reject_all": "reject all", "one_by_one": "one_by_one"}
        values |= {"more_changes": "list_changes"} if len(self.page) < count else {}
        several = [Choice(title=self.say(key), value=value) for key, value in values.items()]
        download = Choice(title=self.say("download_text"), value="download_text")
        return [*(self.options(1) if count == 1 else several), download]

    def note(self, number: int) -> str:
        finding = self.review[number]
        rules = korean_rules(self.say, finding.rules[:MAX_RULES], finding.suggestions[0])
        return rules.removesuffix(".") or self.say(f"because_{finding.reason}")

    def standing(self, number: int) -> Literal["changed", "kept", "doubted"]:
        decisions = self.proofread.decisions
        if self.review.standing(number, decisions) != self.review[number].word:
            return "changed"
        return "kept" if number in decisions.chosen or decisions.rest is not None else "doubted"

    def line(self, number: int) -> str:
        finding, standing = self.review[number], self.standing(number)
        now = self.review.standing(number, self.proofread.decisions)
        return self.say(
            {"changed": "line_changed", "kept": "line_kept", "doubted": "note"}[standing]
            if now in (finding.word, *finding.suggestions)
            else "line_swapped",
            number=number,
            word=_one_line(finding.word),
            suggestion=_one_line(now if standing == "changed" else finding.suggestions[0]),
            why=why_left(self.say, finding.reason)
            if standing == "doubted" and not finding.rules
            else self.note(number),
        )

    def question(self, number: int) -> str:
        before, after = self._around(number)
        excerpt = _one_line(f"{before}[{self.review[number].word}]{after}")
        return self.say(
            "one_change",
            number=number,
            count=len(self.review.findings),
            excerpt=excerpt,
            why=self.note(number),
        )

    def unknown_words(self) -> str:
        words = self.review.unknown
        listed = ", ".join(self.say("quoted", word=word) for word in words[:MAX_UNKNOWN])
        return self.say("unknown_words", words=listed + " …" * (len(words) > MAX_UNKNOWN)) if words else ""

    def _around(self, number: int) -> tuple[str, str]:
        """Whole words of the same paragraph."""
        text, finding = self.review.text, self.review[number]
        before = text[max(finding.start - CONTEXT_CHARACTERS, 0) : finding.start].rpartition("\n\n")[2]
        after = text[finding.end : finding.end + CONTEXT_CHARACTERS].partition("\n\n")[0]
        if len(before) == CONTEXT_CHARACTERS:
            before = "… " + before.partition(" ")[2]
        if len(after) == CONTEXT_CHARACTERS:
            after = after.rpartition(" ")[0] + " …"
        return _one_line(f"{before}|")[:-1], _one_line(f"|{after}")[1:]
