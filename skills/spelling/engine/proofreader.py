"""Proofreads English text. It changes only what it is sure of, and reports the rest."""

import re
from bisect import bisect
from collections import deque
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field

from rapidfuzz.distance import OSA

from skills.spelling.engine.agreement import find_disagreements
from skills.spelling.engine.candidates import Floats
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.mechanics import doubled_word, lacks_a_capital, lone_i, wrong_article
from skills.spelling.engine.merges import Merge
from skills.spelling.engine.real_word_errors import RealWordErrors
from skills.spelling.engine.slips import broken_word, overshadowed_word
from skills.spelling.engine.speller import MAX_LETTERS, Setting, Speller
from skills.spelling.engine.tokens import Sentence, Token, in_case_of, sentences
from skills.spelling.engine.typos import Suspect, follows_a_genus, possessor
from skills.spelling.engine.wordlists import key

MEMORY = 0.8
"""How much of the count of words and mistakes is carried into the next sentence."""
FIRST_MISTAKES, FIRST_WORDS = 0.03, 10
"""What is assumed of a writer before they have written anything."""
TOPIC_WORDS = 60
NEAR = 5
DIALECT_REACH = 400

_TELLING = (Reason.SPELLING, Reason.INFLECTION, Reason.APOSTROPHE, Reason.PRONOUN, Reason.ARTICLE)
_MANNERS_OF_SPEECH = (Reason.AGREEMENT, Reason.VERB_FORM, Reason.INFLECTION, Reason.ARTICLE)
"""In quotation marks they may be how somebody talks, so they are never applied, and reported only if sure."""
_SPEECH = re.compile(r'["“](?:[^"“”\n]|\n(?![ \t\r]*\n))*+["”]?')
_ELISION = re.compile(r"(?:\Bin|\ban|\bo|\bwi)['’](?!\w)|\s’[a-z]")
_JOINERS = frozenset("-'’")
_INNER_CAPITAL = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def find_mistakes(speller: Speller, text: str, accepted: Container[str] = ()) -> Iterator[Finding]:
    """`accepted` holds the keys of one person's own words."""
    elisions = [match.start() for match in _ELISION.finditer(text)]
    reading, last = (
        _Reading(speller, accepted, set(_INNER_CAPITAL.findall(text)), elisions, RealWordErrors(speller)),
        None,
    )
    speeches = (match for match in _SPEECH.finditer(text) if len(match[0]) < len(text.strip()))
    speech = next(speeches, None)
    for sentence in sentences(text):
        for finding in sorted(reading.check(sentence, last), key=lambda finding: finding.start):
            while speech and speech.end() <= finding.start:
                speech = next(speeches, None)
            if finding.reason in _MANNERS_OF_SPEECH and speech and speech.start() < finding.start:
                yield from [finding.model_copy(update={"applied": False})] * finding.applied
            else:
                yield finding
        last = sentence.tokens[-1]


@dataclass
class _Reading:
    """Follows one text. The more mistakes its writer has just made, the sooner it doubts."""

    speller: Speller
    accepted: Container[str]
    names: set[str]
    elisions: list[int]
    """Where words are written as they sound, in order."""
    real_words: RealWordErrors
    mistakes: float = 0
    words: float = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=TOPIC_WORDS))

    def check(self, sentence: Sentence, last: Token | None) -> list[Finding]:
        speller, tokens = self.speller, sentence.tokens
        kinds = [speller.kind(token.key) for token in tokens]
        unlisted = {
            at
            for at, (token, kind) in enumerate(zip(tokens, kinds, strict=True))
            if not kind & Kind.ENGLISH
            and (_is_unlisted(speller, token, self.accepted) or _is_odd_species(speller, sentence, at))
        }
        if _is_foreign(kinds, unlisted):
            return []
        self.recent.extend(token.key for at, token in enumerate(tokens) if at not in unlisted)
        written = [token.key for token in tokens]
        places = speller.cloze.places(sentence) if len(tokens) > 1 else None
        found = list(self._word_by_word(sentence, unlisted, places))
        if _is_unreadable(sentence, unlisted, found):
            return []
        found += list(filter(None, self._short_words(sentence, found)))
        uncapitalised = lacks_a_capital(speller, sentence, last)
        self.mistakes = MEMORY * self.mistakes + uncapitalised + sum(f.reason in _TELLING for f in found)
        self.words = MEMORY * self.words + len(tokens)
        if places is not None:
            rate = (self.mistakes + FIRST_MISTAKES) / (self.words + FIRST_WORDS)
            if written != [token.key for token in tokens]:
                places = speller.cloze.places(sentence)
            found += list(find_disagreements(speller, sentence, places, self._open(sentence, found), rate))
            found += list(self.real_words.find(sentence, places, self._open(sentence, found), rate))
        return (
            _capitalised(tokens[0], found) if uncapitalised and tokens[0].key not in self.accepted else found
        )

    def _word_by_word(
        self, sentence: Sentence, unlisted: set[int], places: Floats | None
    ) -> Iterator[Finding]:
        speller, tokens, done = self.speller, sentence.tokens, 0
        setting = self._settings(sentence, places) if unlisted and places is not None else lambda at: None
        for at, token in enumerate(tokens):
            if token.start < done or not token.key or token.key in self.accepted:
                continue
            finding, following = None, tokens[at + 1] if at + 1 < len(tokens) else None
            if following and following.key == token.key:
                finding = doubled_word(speller, sentence, at)
            if not finding and following and following.gap == " " and following.key not in self.accepted:
                finding = broken_word(speller, sentence, at)
            if not finding and at in unlisted:
                finding = Suspect(speller, sentence, at, setting(at), self._in_dialect(token.start)).judge(
                    self.names
                )
            elif not finding and len(tokens) == 1:
                finding = overshadowed_word(speller, token)
            if finding:
                done = finding.end
                if (
                    finding.suggestions
                    and token.end <= finding.end <= token.end + 1
                    and (finding.applied or at in unlisted)
                ):
                    # The next word is judged beside this one's correction.
                    token.key = key(finding.suggestions[0]).rpartition(" ")[2]
                yield finding

    def _in_dialect(self, position: int) -> bool:
        near = (bisect(self.elisions, position + reach) for reach in (-DIALECT_REACH, DIALECT_REACH))
        return len(range(*near)) > 1

    def _settings(self, sentence: Sentence, places: Floats) -> Callable[[int], Setting | None]:
        share = self.speller.topic.share(self.recent)
        keys = [token.key for token in sentence.tokens]
        return lambda at: Setting(
            places[at], [w for w in keys[max(at - NEAR, 0) : at + NEAR + 1] if len(w) > 3], share
        )

    def _short_words(self, sentence: Sentence, found: list[Finding]) -> Iterator[Finding | None]:
        """They are judged by the next word as it was corrected. An article waits if that is in doubt."""
        tokens = sentence.tokens
        taken = {at for finding in found for at in range(finding.start, finding.end)}
        doubted = {f.start for f in found if not f.applied or " " in f.suggestions[0] + f.word}
        for at, token in enumerate(tokens):
            if token.start in taken or token.key in self.accepted or len(tokens) == 1:
                continue
            if token.text[0] == "i":
                yield lone_i(self.speller, sentence, at)
            elif token.key in ("a", "an") and at + 1 < len(tokens) and tokens[at + 1].start not in doubted:
                yield wrong_article(self.speller, sentence, at)

    def _open(self, sentence: Sentence, found: list[Finding]) -> list[int]:
        """The places of the words that have no finding, are no names, and that nobody has vouched for."""
        taken = {at for finding in found for at in range(finding.start, finding.end)}
        vouched, shouted = self.speller.added.written, sentence.is_shouted()
        return [
            at
            for at, token in enumerate(sentence.tokens)
            if token.key
            and (
                token.text.islower()
                or shouted
                or token.text in ("Im", "Ill")
                or (not at and not token.text[1:].isupper())
            )
            and not (token.start in taken or token.key in self.accepted or token.key in vouched)
            and _JOINERS.isdisjoint(token.gap[-1:] + sentence.gap_after(at)[:1])
        ]


def _capitalised(first: Token, found: list[Finding]) -> list[Finding]:
    """A word that is to be corrected anyway gets its capital in the same change."""
    for finding in found:
        if finding.start == first.start:
            finding.suggestions = [word[0].upper() + word[1:] for word in finding.suggestions]
            return found
    return [
        *found,
        Finding.at(first.start, first.text, [in_case_of("Aa", first.text)], Reason.CAPITAL, applied=True),
    ]


def find_merges(
    speller: Speller, merges: Mapping[str, Merge], text: str, accepted: Container[str]
) -> Iterator[Finding]:
    """Applies a reviewed table. Even so, a change to or from a drug name is only suggested."""
    for sentence in sentences(text):
        for token in sentence.tokens:
            if (merge := merges.get(token.key)) and token.key not in accepted:
                drug = (speller.kind(token.key) | speller.kind(key(merge.correction))) & Kind.DRUG
                reason = Reason.DRUG if drug else Reason.SPELLING
                meant = in_case_of(token.text, merge.correction)
                yield Finding.at(token.start, token.text, [meant], reason, applied=not drug)


def _is_unlisted(speller: Speller, token: Token, accepted: Container[str]) -> bool:
    word = possessor(token.key)
    if not 0 < len(word) <= MAX_LETTERS or not word.isascii() or word in accepted:
        return False
    kind = speller.kind(word)
    # A name in lower case is usually that name, but a rare short one is as often a typo.
    doubtful = token.text.islower() and len(word) < 6 and speller.lexicon.zipf(word) < 3.9
    return not (kind & Kind.WORD or (kind & Kind.NAME and not doubtful))


def _is_odd_species(speller: Speller, sentence: Sentence, at: int) -> bool:
    """A listed Latin word after a genus that has no such species, as in Escherichia colli."""
    word = sentence.tokens[at].key
    if not (speller.kind(word) & Kind.WORD and follows_a_genus(speller, sentence, at)):
        return False
    return not speller.completes_a_species(word, sentence.around(at, at))


def _is_foreign(kinds: list[int], unlisted: set[int]) -> bool:
    foreign = [at for at, kind in enumerate(kinds) if kind & Kind.FOREIGN]
    return len(foreign) >= 2 and len(unlisted.union(foreign)) >= 0.6 * len(kinds)


def _is_unreadable(sentence: Sentence, unlisted: set[int], findings: list[Finding]) -> bool:
    """Mostly unknown words, and few of them plain slips: another language, or no language."""
    if len(unlisted) < 3 or len(unlisted) < 0.6 * len(sentence.tokens):
        return False
    slips = sum(
        f.applied and (f.reason == Reason.INFLECTION or OSA.distance(f.word, f.suggestions[0]) == 1)
        for f in findings
    )
    return slips < 0.5 * len(unlisted)
