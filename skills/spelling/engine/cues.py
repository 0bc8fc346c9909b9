"""Whether grammar, and not just the meaning, could call for another form of a word: "many reason"."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise, takewhile

from skills.spelling.engine.inflections import Form, Inflections
from skills.spelling.engine.tokens import Sentence
from skills.spelling.engine.wordlists import word_set

REACH = 4


_ONE = word_set("he she it someone somebody everyone everybody nobody everything something nothing this")
_SEVERAL = word_set("i you we they people these those")
_COUNTS_ONE = word_set("a an every each another one this much")
_NUMBERS = word_set("many several two three four five six seven eight nine ten")
_COUNTS_SEVERAL = _NUMBERS | word_set("few these those both various")
_OF_SEVERAL = word_set("one each number lot lots some most all many few couple")
_DETERMINERS = word_set("the my your his her its our their")
_MODALS = word_set(
    "can could will would shall should may might must cannot can't couldn't won't wouldn't shouldn't "
    "did didn't does doesn't don't"
)
_HAVE = word_set("have has had having haven't hasn't hadn't i've you've we've they've")
_BE = word_set("be been being is are was were am isn't aren't wasn't weren't i'm you're we're they're")
_CONJUNCTIONS = word_set("but because so when then yesterday today now")
_RELATIVES = word_set("who which that")
_ADVERBS = word_set("not also always never often just even still sometimes already all only ever")
_JOINING = _MODALS | word_set("and or of in on with for to from")
EITHER_NUMBER = word_set(
    "team family staff government committee police crew audience public company class majority rest data "
    "media enemy youth poor rich young old others following latter former sheep fish deer news series species"
)
_SUPPOSING = word_set("if though wish wished unless suppose whether lest would")
_SINGULAR_VERBS = word_set("is was doesn't isn't wasn't hasn't")


class Cue(IntEnum):
    NONE = 0
    WEAK = 1
    """Such as a noun before a verb, which need not be its subject."""
    HABIT = 2
    """None in the sentence, but it is a slip that everybody makes: your for you're."""
    STRONG = 3
    CERTAIN = 4
    """Such as a pronoun that can only be the verb's subject."""


@dataclass(frozen=True)
class Place:
    inflections: Inflections
    sentence: Sentence
    at: int

    def cue(self, written: Form, meant: Form) -> Cue:
        before = self._before()
        if meant == Form.PLURAL:
            return self._counted(before, _COUNTS_SEVERAL, _OF_SEVERAL)
        if meant == Form.SINGULAR:
            return self._counted(before, _COUNTS_ONE, frozenset())
        before = [word for word in before if word not in _ADVERBS and not word.endswith("ly")] or [""]
        if meant == Form.THIRD:
            return self._subject(before, _ONE, Form.SINGULAR)
        if meant == Form.BASE and written == Form.THIRD and before[0] not in {*_MODALS, "to"}:
            return self._subject(before, _SEVERAL, Form.PLURAL)
        if (written, meant) == (Form.PAST, Form.PARTICIPLE) and before[0] in _HAVE - {"had"}:
            return Cue.CERTAIN
        strong, weak = {
            Form.BASE: (_MODALS, ["to"] if written != Form.ING else []),
            Form.PARTICIPLE: (_HAVE, _BE) if written == Form.BASE else (_HAVE | _BE, []),
            Form.ING: ([], _BE),
            Form.PAST: (["i", "he", "she", "we", "they"] if _HAVE.isdisjoint(before) else [], []),
        }[meant]
        return Cue.STRONG if before[0] in strong else Cue.WEAK if before[0] in weak else Cue.NONE

    def cue_for(self, word: str) -> Cue:
        """For a word whose forms are its own: is and are, this and these."""
        tokens, before = self.sentence.tokens, self._before()
        if word in ("this", "these"):
            number = Form.PLURAL if word == "these" else Form.SINGULAR
            verbs = {Form.PLURAL: ("are", "were"), Form.SINGULAR: ("is", "was")}[number]
            return (
                Cue.WEAK
                if self._number(self._following()) == number or self._following() in verbs
                else Cue.NONE
            )
        if before[:1] == ["there"]:
            return Cue.WEAK
        if before[:1] == ["i"]:
            pronoun = tokens[self.at - 1].text == "I"
            return (
                Cue.STRONG
                if word in ("am", "don't", "haven't") and pronoun and before[1:2] != ["and"]
                else Cue.NONE
            )
        if word == "am" or (
            tokens[self.at].key.startswith("were") and any(t.key in _SUPPOSING for t in tokens[: self.at])
        ):
            return Cue.NONE
        if word in _SINGULAR_VERBS:
            return self.cue(Form.BASE, Form.THIRD)
        return self.cue(Form.THIRD, Form.BASE)

    def opens_a_clause_with_no_verb(self) -> bool:
        """As in "Its raining", where the verb must be in the first word."""
        before, sentence = self._before(), self.sentence
        if (before and before[0] not in {*_CONJUNCTIONS, "and"}) or not self._following():
            return False
        clause = takewhile(lambda token: token.gap.isspace(), sentence.tokens[self.at + 1 :])
        words = ["", *(token.key for token in clause)]
        finite = {Form.BASE, Form.THIRD, Form.PAST}
        return len(words) < 8 and not any(
            word in _BE | _HAVE | _MODALS
            or (last not in ("", "to") and self.inflections.forms_of(word) & finite)
            for last, word in pairwise(words)
        )

    def cue_for_an_owner(self) -> Cue:
        """A plural before another noun."""
        following = self._following()
        named = self._number(following) or Form.POSITIVE in self.inflections.forms_of(following)
        named = named and following not in _BE | _HAVE | _MODALS | _ADVERBS
        return Cue.WEAK if named and following not in _ONE | _SEVERAL | _COUNTS_ONE else Cue.NONE

    def _following(self) -> str:
        tokens, at = self.sentence.tokens, self.at + 1
        return tokens[at].key if at < len(tokens) and tokens[at].gap.isspace() else ""

    def _before(self) -> list[str]:
        """The nearest first, as far as any punctuation."""
        tokens, found = self.sentence.tokens, []
        for at in range(self.at, max(self.at - REACH, 0), -1):
            if not tokens[at].gap.isspace():
                break
            found.append(tokens[at - 1].key)
        return found

    def _number(self, word: str) -> Form | None:
        forms = self.inflections.forms_of(word)
        return Form.SINGULAR if Form.SINGULAR in forms else Form.PLURAL if Form.PLURAL in forms else None

    def _subject(self, before: list[str], pronouns: frozenset[str], number: Form) -> Cue:
        if before[0] in _ONE | _SEVERAL:
            governed = len(before) > 1 and before[1] in _MODALS | {"do", "let", "of", "to", "for", "with"}
            governed = governed or (
                before[1:2] == ["and"] and len(before) > 2 and before[2] in _ONE | _SEVERAL
            )
            if governed or before[0] not in pronouns:
                return Cue.NONE
            opens = len(before) == 1 or before[1] in _CONJUNCTIONS
            # The others can be objects too, as in "make it work".
            if before[0] in ("he", "she", "we", "they"):
                return Cue.CERTAIN if opens else Cue.STRONG
            return Cue.STRONG if opens or before[0] == "i" else Cue.WEAK
        nouns = before[1:] if before[0] in _RELATIVES else before
        if not nouns or nouns[0] in _ONE | _SEVERAL - pronouns or not _JOINING.isdisjoint(nouns):
            return Cue.NONE
        if nouns[0] not in pronouns and self._number(nouns[0]) != number:
            return Cue.NONE
        # In "The dogs barks", nothing else can be the subject.
        alone = self.at == len(before) == 2 and before[1] in _DETERMINERS | _COUNTS_SEVERAL
        return Cue.STRONG if alone and nouns[0] not in EITHER_NUMBER else Cue.WEAK

    def _counted(self, before: list[str], counting: frozenset[str], partitives: frozenset[str]) -> Cue:
        """By the word that opens the noun's phrase."""
        for at, word in enumerate(before):
            if word in counting & _NUMBERS and not at and self.sentence.gap_after(self.at)[:1] == ".":
                return Cue.CERTAIN
            if word in counting:
                return (
                    Cue.WEAK if at or word in ("one", "this", "each", "much", "both", "those") else Cue.STRONG
                )
            if word == "of":
                return Cue.WEAK if partitives.intersection(before[at + 1 : at + 2]) else Cue.NONE
            if word in _COUNTS_SEVERAL or not (
                word in _DETERMINERS or Form.POSITIVE in self.inflections.forms_of(word)
            ):
                break
        return Cue.NONE
