"""A proofread text with its writer's decisions, and which of its changes a few words refer to."""

import re
from collections.abc import Iterator, Sequence

from pydantic import BaseModel, Field
from rapidfuzz.distance import OSA

from dialogue.languages import shipped_languages
from dialogue.text.numbers import spelt_numbers, whole_number
from dialogue.text.words import words
from skills.spelling.engine.documents.prose import Edit, edited
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.korean.letters import HANGUL
from skills.spelling.engine.tokens import in_case_of
from skills.spelling.engine.wordlists import key

_EXCEPT = re.compile(r"\b(?:but|except|apart from|other than|besides)\b", re.IGNORECASE)
_EXCEPT_AFTER = re.compile(r"빼고|제외|말고(?=는| ?(?:다|전부|모두|나머지))")
"""Korean names the exceptions first."""
_EVERY = re.compile(
    r"\b(?:all|everything|anything|rest|others|remaining|them|both|changes)\b"
    r"|\b(?:다(?![른음시])|싹|전부|전체|모두|모든|나머지|아무것도|하나도|원문)",
    re.IGNORECASE,
)
_ORDINAL = re.compile(r"(?:첫|[두세네]|다섯|여섯|일곱|여덟|아홉|열) ?번 ?째|[첫둘셋넷]째|마지막")
_AGREEING = ("이/가", "을/를", "은/는", "과/와", "으로/로", "이랑/랑")
_PARTICLE = "(?:[은는이가을를도만에와과랑의]|에서|에게|이랑|하고|으?로|한테|부터|까지)?"
_DIGITS = re.compile(r"(?<!\d)(\d{1,7})(?:st|nd|rd|th)?(?: ?(?:번 ?)?(?:-|–|~|to|부터|에서) ?(\d{1,7}))?")
_FROM_AN_END = re.compile(r"\b(first|last)\b(?: (two|three|four|five|[2-9])\b)?", re.IGNORECASE)


def _is_in(said: str, phrase: str) -> bool:
    return bool(re.search(f" {re.escape(' '.join(words(phrase)))}{_PARTICLE} ", said))


class Decisions(BaseModel):
    chosen: dict[int, str] = Field(default_factory=dict)
    """What is to stand in the place of a change, by its number."""
    rest: bool | None = None
    """Whether all others are accepted. Until that is said, those that the proofreader was sure of are."""


class Review(BaseModel):
    """Changes are numbered from 1, in the order of the text. Those that the writer adds come after."""

    text: str
    findings: list[Finding]
    unknown: list[str] = Field(default_factory=list)

    @property
    def numbers(self) -> range:
        return range(1, len(self.findings) + 1)

    def __getitem__(self, number: int) -> Finding:
        return self.findings[number - 1]

    def standing(self, number: int, decisions: Decisions) -> str:
        """What the text now has in the place of a change."""
        finding = self[number]
        accepted = finding.applied if decisions.rest is None else decisions.rest
        return decisions.chosen.get(number, finding.suggestions[0] if accepted else finding.word)

    def edits(self, decisions: Decisions) -> list[Edit]:
        places = ((self[number], self.standing(number, decisions)) for number in self.numbers)
        return sorted(Edit(found.start, found.end, text) for found, text in places if text != found.word)

    def result(self, decisions: Decisions) -> str:
        return edited(self.text, self.edits(decisions))

    def named(self, text: str, marked: str = "") -> list[int]:
        """The changes that `text` gives by number, or else that its part `marked` gives by word."""
        if numbers := self.numbered(text):
            return numbers
        said, typed = f" {' '.join(words(marked))} ", set(words(text))
        for forms in (lambda found: [found.word], lambda found: found.suggestions[:1]):
            if numbers := [n for n in self.numbers if any(_is_in(said, w) for w in forms(self[n]))]:
                return numbers
        # A misspelling is never a word of the request itself, so it needs no marking.
        misspelt = (Reason.SPELLING, Reason.INFLECTION, Reason.DRUG, Reason.NAME)
        return [n for n in self.numbers if self[n].reason in misspelt and self[n].word.casefold() in typed]

    def holding(self, word: str, decisions: Decisions) -> list[int]:
        """The changes in whose place `word` stands now, or else those where it was written."""
        now = [n for n in self.numbers if key(self.standing(n, decisions)) == key(word)]
        return now or [n for n in self.numbers if key(self[n].word) == key(word)]

    def suggesting(self, word: str) -> list[int]:
        return [n for n in self.numbers if key(word) in map(key, self[n].suggestions)]

    def has(self, word: str) -> bool:
        return any(self._places(word))

    def _places(self, word: str) -> Iterator[re.Match[str]]:
        return re.finditer(
            rf"(?<![\w'’]){re.escape(word)}(?={_PARTICLE}(?![\w'’]))", self.text, re.IGNORECASE
        )

    def nearest(self, word: str) -> list[int]:
        """The changes whose written word could be a typo of `word`."""
        distances = {n: OSA.distance(self[n].word.lower(), word.lower()) for n in self.numbers}
        least = min([*distances.values(), len(word) // 2])
        return [number for number, distance in distances.items() if distance == least]

    def selection(self, text: str, which: str, but: str) -> tuple[Sequence[int] | None, Sequence[int]] | None:
        """The changes meant, or None for all, and the exceptions. None if it names one that there isn't."""
        head, *rest = _EXCEPT.split(text, maxsplit=1)
        if len(parts := _EXCEPT_AFTER.split(text, maxsplit=1)) > 1:
            head, rest, which, but = "all", parts[:1], "", ""
        elif HANGUL.search(text):
            which = text if self.named(text, text) else "" if _EVERY.search(text) else which
        tail = "".join(rest).strip()
        spared = self.named(tail, but or tail.removeprefix("the "))
        meant = self.named(head, which if which in head else "")
        if (tail and not spared) or any(number not in self.numbers for number in (*meant, *spared)):
            return None
        if not meant and _EVERY.search(head):
            return None, spared
        return None if not meant and which.strip() and not tail else (meant, spared)

    def numbered(self, text: str) -> list[int]:
        count, numbers = len(self.findings), set[int]()
        for end, several in _FROM_AN_END.findall(text.lower()):
            span = whole_number(several) or 1
            numbers.update(self.numbers[:span] if end == "first" else self.numbers[-span:])
        numbers.update(whole_number(word) or count for word in _ORDINAL.findall(text))
        text = _FROM_AN_END.sub("", text)
        for first, last in _DIGITS.findall(text):
            numbers.update([int(first), *range(int(first), min(int(last or first), count + 1) + 1)])
        for number in spelt_numbers(text):
            # In "the second one" and "that one", it is no number.
            if number.value != 1 or text[: number.start].lower().endswith("number "):
                numbers.add(int(number.value))
        return sorted(numbers)

    def _asked(self, place: re.Match[str], replacement: str) -> Finding:
        """A Korean particle changes with its word: 친구가, but 동생이."""
        korean, written, meant = shipped_languages()["ko"], place[0], in_case_of(place[0], replacement)
        rest = re.split(r"\W", self.text[place.end() : place.end() + 4])[0]
        if pair := next((pair for pair in _AGREEING if rest in pair.split("/")), None):
            written, meant = written + rest, meant + korean.particle(pair, meant)
        return Finding.at(place.start(), written, [meant], Reason.ASKED, applied=False)

    def add(self, word: str, replacement: str) -> list[int]:
        """Adds the writer's own change at each free place that has `word`, and gives their numbers."""
        taken = {at for found in self.findings for at in range(found.start, found.end)}
        added = [
            self._asked(place, replacement)
            for place in self._places(word)
            if taken.isdisjoint(range(*place.span()))
        ]
        self.findings += added
        return list(self.numbers[len(self.findings) - len(added) :])
