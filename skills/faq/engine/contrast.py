"""Sets a question beside a section's own, word for word.

An encoder puts "How do I cancel a prescription?" nearer to "How do I renew a prescription?" than a true
rewording. What gives a neighbour away is that it keeps the sentence, and swaps in a new word.
"""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from skills.faq.engine.sections import is_question
from skills.faq.engine.terms import terms, words

MAX_WORDS = 40

# The words that say what sort of answer is wanted. Search leaves them out.
_WANTED = {
    "time": r"when|what (time|day|date)|언제\w*",
    "place": r"where|어디\w*",
    "person": r"who|누구\w*|누가",
    "reason": r"why|왜",
    "amount": r"how (much|many)|얼마[예에인]\w*",
    "duration": r"how long",
    "distance": r"how far",
    "way": r"how (do|can|to)|어떻게",
}
_SORT = re.compile(r"\b(?:" + "|".join(f"(?P<{sort}>{forms})" for sort, forms in _WANTED.items()) + r")\b")
# What a passage must hold to tell a price, unless its own question asks for one.
_ASKS_A_PRICE = re.compile(r"\bhow much (is|are|does|do|will|would|for|to)\b|얼마[예에인야죠]")
_PRICE = re.compile(
    r"[$£€¥₩₹]|\d ?(p|[천만억] ?원?|원|usd|gbp|eur|krw)(?![a-z])|[십백천만] ?원|무료|공짜"
    r"|\b(dollars?|pounds?|euros?|cents?|pence|won|free|nothing|no (charge|cost|fee))\b",
    re.IGNORECASE,
)
# Search leaves most of these out, and an encoder finds each pair alike.
_OPPOSITES = [{"on", "off"}, {"in", "out"}, {"up", "down"}, {"before", "after"}, {"with", "without"}]


@dataclass(frozen=True, slots=True)
class Contrast:
    same: bool = False
    """It has the title's terms and no others, and wants the same sort of answer."""
    adds: bool = False
    """It has a term that the section lacks."""
    frame: float = 0
    """How much of the title's wording it keeps, in order, small words included."""
    drops: float = 0
    """The share of the title's terms that it lacks."""
    other_sort: bool = False
    """One asks "where", say, and the other "how much"."""
    misses: bool = False
    """It asks for a price that the section doesn't give, or for the opposite of what its title does."""

    @classmethod
    def of(cls, question: str, title: str, above: str, wording: str, known: set[str]) -> "Contrast":
        """`above` is the heading over the title. `wording` is the whole section, and `known` its terms."""
        asked, titled = set(terms(question)), set(terms(title))
        ours, theirs = words(question)[:MAX_WORDS], words(title)[:MAX_WORDS]
        wanted, given = _sorts(ours), _sorts(theirs)
        same_terms = bool(titled) and titled <= asked <= titled.union(terms(above))
        # A heading such as "Parking" covers every sort of question about it.
        same_sort = wanted <= given or not (given or is_question(title))
        matcher = SequenceMatcher(None, ours, theirs)
        edits = [{*ours[a:b], *theirs[c:d]} for _, a, b, c, d in matcher.get_opcodes() if b - a == d - c == 1]
        no_price = (
            _ASKS_A_PRICE.search(" ".join(ours)) and "amount" not in given and not _PRICE.search(wording)
        )
        return cls(
            same=bool(ours) and (ours == theirs or (same_terms and same_sort)),
            adds=not asked <= known,
            frame=matcher.ratio(),
            drops=len(titled - asked) / max(len(titled), 1),
            other_sort=bool(wanted and given and wanted.isdisjoint(given)),
            misses=bool(no_price) or any(edit in _OPPOSITES for edit in edits),
        )

    def features(self) -> tuple[float, ...]:
        swaps = self.adds and self.drops > 0
        return self.adds, self.adds * self.frame, swaps * self.frame, self.drops, self.other_sort


NO_CONTRAST = Contrast()


def _sorts(said: list[str]) -> set[str | None]:
    return {match.lastgroup for match in _SORT.finditer(" ".join(said))}
