"""The words that run through a whole collection, such as a product's name."""

from collections.abc import Iterable

from skills.faq.engine.terms import terms

COMMON_SHARE = 0.2
MIN_SECTIONS = 20
MIN_SHORT_FORM = 4
MIN_LETTERS_CUT = 3


class Theme:
    """Such words fill much of a question's vector, yet don't tell one section from another."""

    def __init__(self, sections_with: Iterable[tuple[str, int]], sections: int) -> None:
        least = max(COMMON_SHARE * sections, MIN_SECTIONS)
        common = {term for term, count in sections_with if count >= least}
        # As "corona" is of "coronavirus".
        short_forms = {
            term[:end] for term in common for end in range(MIN_SHORT_FORM, len(term) - MIN_LETTERS_CUT + 1)
        }
        self._terms = common | short_forms

    def removed_from(self, question: str) -> str:
        """A question that asks about nothing else stays whole."""
        rest = " ".join(word for word in question.split() if self._terms.isdisjoint(terms(word)))
        return rest if terms(rest) else question
