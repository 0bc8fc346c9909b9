"""Decides what becomes of a word that the lexicon lacks: corrected, only reported, or passed over."""

import math
import re
from collections.abc import Container
from dataclasses import dataclass

from rapidfuzz.distance import OSA, Prefix

from skills.spelling.engine.candidates import sounds_like
from skills.spelling.engine.context import START
from skills.spelling.engine.endings import wrong_ending
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.sources import british_form
from skills.spelling.engine.speller import Lookup, Setting, Speller, Suggestion
from skills.spelling.engine.tokens import TITLES, Sentence, in_case_of

# Log odds of a typo.
REPORT_FROM = -2.0
APPLY_FROM = 0.0
CAPITAL_COST = 2.0
DERIVED_COST = 3.5
DISTANCE_COST = 3.5
ABBREVIATION_COST = 2.0
HABIT_BONUS = 2.0
"""A popular misspelling is met often enough to pass for a rare word: noticable."""
SWAP_BONUS = 3.5
"""Two swapped letters of a long or a very common word seldom make another word."""

SURE_SHARE = 0.65
"""How much of the probability the best correction needs, to be applied."""
SHARES_TO_OFFER = (0, 0.65, 0.8, 0.99)
"""For one edit, two and so on."""
DRUG_SHARE = 0.1
GOOD_FIT = 1.5
SHOUTED_FIT = 1.5
"""What a short word in capitals needs, since it may be an abbreviation."""
RARE_ZIPF = 3.0

# Stems that the WHO gives to classes of drugs.
DRUG_STEM = re.compile(
    r"\w{3}(mab|nib|pril|sartan|olol|statin|azole|[cz]illin|m[iy]cin|cycline|oxacin|vir|dipine|[az]epam|zolam"
    r"|oxetine|triptan|gliptin|flozin|glutide|parin|xaban|caine|barbital|profen|coxib|olone|asone|tidine"
    r"|semide|thiazide|lukast|setron|platin|taxel|rubicin|afil|prost|terol|dronate|azine|apine|idone)e?$"
)
_DOSE = re.compile(r"\d[\d.,/]*(m?c?g|ml|[uµμ]g|iu|units?)?$", re.IGNORECASE)
_TAKEN = re.compile(
    r"\b((started|start|is|was|now|continue) on|takes|taking|prescribed|dose of|allergic to)$"
)
_UNITS = frozenset(["mg", "mcg", "g", "ml", "iu", "unit", "units", "tablets", "tablet"])
_PREFIX = re.compile(
    r"un|non|re|mis|bio|pre|post|anti|hyper|hypo|sub|intra|inter|peri|over|under|semi|multi|micro|extra"
)
_SUFFIXES = ("s", "ed", "er", "ing", "ings", "ly", "al", "ful", "less", "like", "ness", "ish", "wise", "ward")
OPPOSITE = re.compile(r"hyper|hypo|intra|inter|micro|macro|brady|tachy|endo|exo|ante|anti|non|un|ab|ad")
_CALENDAR = re.compile(r"\w+day|january|february|april|august|september|october|november|december")


_OPERATOR = re.compile(r"[+=^/]| [*×÷<>−] ")
_CLITIC = re.compile(r"'(s|ll|d|ve|re)$")


def possessor(word: str) -> str:
    """The word without its 's, or a shortened verb such as 'll."""
    return _CLITIC.sub("", word) if "'" in word else word


def is_plain_slip(speller: Speller, word: str, meant: str) -> bool:
    """One edit from a much commoner word, as popular misspellings are: rythm."""
    zipf = speller.lexicon.zipf
    return len(word) > 4 and zipf(meant) > zipf(word) + 1.2 and OSA.distance(word, meant) == 1


def follows_a_genus(speller: Speller, sentence: Sentence, at: int) -> bool:
    """In full, or as an initial with its point."""
    previous = sentence.tokens[at - 1]
    initial = len(previous.text) == 1 and previous.text.isupper() and sentence.tokens[at].gap[:1] == "."
    return at > 0 and (initial or bool(speller.kind(previous.key) & Kind.GENUS))


def _is_far_fetched(word: str, best: Suggestion) -> bool:
    """The further a correction is from what was written, the surer it must be to be worth offering."""
    distance = OSA.distance(word, best.word.lower()) - sounds_like(word, best.word.lower())
    return best.probability < SHARES_TO_OFFER[min(max(distance - 1, 0), len(SHARES_TO_OFFER) - 1)]


@dataclass(frozen=True)
class Suspect:
    """An unlisted word in its sentence."""

    speller: Speller
    sentence: Sentence
    at: int
    setting: Setting | None = None
    in_dialect: bool = False
    """Words near it are written as they sound, so an odd spelling is likely to be meant."""

    def judge(self, names: Container[str]) -> Finding | None:
        """`names` are the words that have a capital in the middle of some sentence."""
        token = self.sentence.tokens[self.at]
        word = possessor(token.key)
        written = token.text[: len(word)]
        capital = not written.islower()
        if not self._is_plain(written) or self._is_elided(word) or self._is_part_of_a_word():
            return None
        if self._is_in_a_formula() or (
            capital and self.at and self.sentence.tokens[self.at - 1].key in TITLES
        ):
            return None
        around = self.sentence.around(self.at, self.at) if len(self.sentence.tokens) > 1 else None
        if not (capital and self.at) and (
            misformed := wrong_ending(self.speller, self.sentence, self.at, self.setting)
        ):
            return misformed
        lookup = self.speller.look_up(word, around, self.setting)
        if not lookup.suggestions:
            return None
        best = lookup.suggestions[0]
        odds = self._odds(word, lookup) - (CAPITAL_COST if capital else 0)
        drug = self._may_be_a_drug(word, lookup)
        name = capital and self._may_be_a_name(written, best, names)
        if not self._is_worth_reporting(word, best, odds, name=name and not drug):
            return None
        sure = odds >= self._odds_needed(word, best) and self._is_safe(word, lookup) and not self.in_dialect
        reason = Reason.SPACING if " " in best.word else Reason.SPELLING
        reason = Reason.APOSTROPHE if best.word.lower().replace("'", "") == word else reason
        reason = Reason.DRUG if drug else Reason.NAME if name else reason
        suggestions = [in_case_of(written, suggestion.word) for suggestion in lookup.suggestions]
        if around and not (sure or drug) and _is_far_fetched(word, best):
            suggestions = []
        return Finding.at(token.start, written, suggestions, reason, applied=sure and not drug and not name)

    def _is_worth_reporting(self, word: str, best: Suggestion, odds: float, *, name: bool) -> bool:
        if self.speller.kind(word) & Kind.WORD:
            return self._is_organism(best) and OSA.distance(word, best.word.lower()) == 1
        if " " in best.word and _PREFIX.fullmatch(best.word.partition(" ")[0]):
            return False  # A prefix and a word make a word: antiseizure.
        close = OSA.distance(word, best.word.lower()) <= 2
        if len(self.sentence.tokens) == 1:
            return self.sentence.tokens[0].text.islower() or odds >= REPORT_FROM or (close and len(word) > 6)
        if name:
            return close and odds >= APPLY_FROM
        # Likelier another drug than a typo, perhaps, but still worth a look.
        near_drug = bool(best.kind & Kind.DRUG) and len(word) > 6 and close
        unheard_of = len(word) > 3 and self.speller.lexicon.zipf(word) < 1.5
        called_for = close and best.fit > 0 and self.speller.lexicon.zipf(best.word) > 4
        lower = self.sentence.tokens[self.at].text.islower()
        slip = is_plain_slip(self.speller, word, best.word.lower())
        return odds >= REPORT_FROM or near_drug or (lower and (unheard_of or called_for or slip))

    def _odds_needed(self, word: str, best: Suggestion) -> float:
        """Bolder changes need more evidence, and so do words that could be made of known parts."""
        meant = best.word.lower()
        if " " in meant:
            return APPLY_FROM if self._is_phrase(word, meant) else math.inf
        shuffled = len(word) > 7 and sorted(word) == sorted(meant)
        sounds_alike, slip = sounds_like(word, meant), OSA.distance(word, meant) == 1 or shuffled
        if self._is_organism(best) and slip:
            return -math.inf
        rare = self.speller.lexicon.zipf(meant) < RARE_ZIPF
        if rare and (len(word) < 7 or Prefix.similarity(word, meant) >= len(word) - 2):
            return math.inf  # As likely another rare word, or another ending of this one.
        if british_form(word) == meant or british_form(meant) == word:
            return math.inf
        if self._is_made_of_words(word):
            return APPLY_FROM + (
                0 if sounds_alike and slip else DERIVED_COST if sounds_alike or slip else math.inf
            )
        return APPLY_FROM + (0 if slip else DISTANCE_COST / 2 if sounds_alike else DISTANCE_COST)

    def _is_phrase(self, word: str, phrase: str) -> bool:
        """Two nouns may be a compound, but "inthe" and "alot" are not."""
        parts = phrase.split()
        zipf = self.speller.lexicon.zipf
        grammatical = max(map(zipf, parts)) > 5.9 and not _PREFIX.fullmatch(parts[0])
        return (self.speller.trigrams.zipf(parts) or 0) > max(zipf(word) + 1, 2.5 if grammatical else 4)

    def _is_made_of_words(self, word: str) -> bool:
        stems = [word[match.end() :]] if (match := _PREFIX.match(word)) else []
        for suffix in filter(word.endswith, _SUFFIXES):
            stems += [word.removesuffix(suffix), word.removesuffix(suffix) + "e"]

        def known(part: str) -> bool:
            return len(part) > 3 and bool(self.speller.kind(part) & (Kind.ENGLISH | Kind.MEDICAL))

        return any(map(known, stems)) or any(known(word[:at]) and known(word[at:]) for at in range(len(word)))

    def _is_plain(self, written: str) -> bool:
        """Capitals inside a word mark a brand or code. A word in capitals is often an abbreviation."""
        if written.isupper():
            shortest = 7 if not self.sentence.is_shouted() else 3 if len(self.sentence.tokens) > 1 else 5
            return len(written) >= shortest
        return len(written) > 1 and written[1:].islower()

    def _is_in_a_formula(self) -> bool:
        """Letters beside an operator: x + xy."""
        tokens = self.sentence.tokens
        beside = [token.text for token in tokens[max(self.at - 1, 0) : self.at + 2]]
        gaps = [tokens[self.at].gap, self.sentence.gap_after(self.at)]
        return any(_OPERATOR.fullmatch(text) for text in [*beside, *gaps]) and len(tokens[self.at].text) < 4

    def _is_elided(self, word: str) -> bool:
        """Speech written as it sounds: goin', 'ouse."""
        before, after = self.sentence.tokens[self.at].gap[-1:], self.sentence.gap_after(self.at)[:1]
        if after in ("'", "’") and any(self.speller.kind(word + lost) & Kind.ENGLISH for lost in "gdft"):
            return True
        return before == "’" or (before in ("'", "‘") and bool(self.speller.kind("h" + word) & Kind.ENGLISH))

    def _is_part_of_a_word(self) -> bool:
        """A combining form, as in cardio-thoracic, or half of a word that a hyphen or a line break cuts."""
        tokens, at = self.sentence.tokens, self.at
        if tokens[at].gap.rstrip() == "-" and at and self.speller.kind(tokens[at - 1].key + tokens[at].key):
            return True
        if self.sentence.gap_after(at).rstrip() != "-":
            return False
        joined = tokens[at].key + (tokens[at + 1].key if at + 1 < len(tokens) else "")
        return len(tokens[at].key) < 4 or tokens[at].key.endswith("o") or bool(self.speller.kind(joined))

    def _odds(self, word: str, lookup: Lookup) -> float:
        best = lookup.suggestions[0]
        if "'" in best.word and best.word.lower().replace("'", "") == word.replace("'", ""):
            return 9
        if " " in best.word and self._is_phrase(word, best.word.lower()):
            return 9
        odds = lookup.typo_odds + 0.5 * max(-4, min(best.fit, 7))
        zipf, meant = self.speller.lexicon.zipf, best.word.lower()
        slip = OSA.distance(word, meant) == 1
        if slip and sorted(word) == sorted(meant) and (len(word) > 6 or zipf(meant) > 6):
            odds += SWAP_BONUS
        if len(word) > 6 and is_plain_slip(self.speller, word, meant) and sounds_like(word, meant):
            odds += HABIT_BONUS
        # Where nothing else is near and the place suits it, a slip of a common word is no rare word.
        near = sum(s.probability for s in lookup.suggestions[1:] if OSA.distance(word, s.word.lower()) < 3)
        alone = (
            best.probability > 0.9 and near < 0.02 and best.fit > -1 and zipf(meant) > 4 and "'" not in word
        )
        if alone and is_plain_slip(self.speller, word, meant):
            odds = max(odds, APPLY_FROM + CAPITAL_COST)
        if len(word) < 3 or "'" in word or not re.search("[aeiouy]", word):
            odds -= ABBREVIATION_COST
        return odds

    def _is_safe(self, word: str, lookup: Lookup) -> bool:
        best = lookup.suggestions[0]
        meant = best.word.lower()
        if best.probability < SURE_SHARE or OSA.distance(word, meant) > 1 + len(word) // 3:
            return False
        if "'" in word and ("'" not in meant or word.startswith(meant) or OSA.distance(word, meant) > 1):
            return False
        if not best.kind & Kind.WORD:
            return bool(_CALENDAR.fullmatch(meant)) or (
                len(word) > 5 and self.speller.lexicon.zipf(meant) > 4
            )
        if not best.kind & (Kind.ENGLISH | Kind.MEDICAL):
            return self._is_organism(best) or (
                bool(best.kind & Kind.GENUS) and OSA.distance(word, meant) == 1
            )
        if (
            follows_a_genus(self.speller, self.sentence, self.at)
            and not self._is_organism(best)
            and self.speller.lexicon.zipf(meant) < 3.5
        ):
            return False
        # Hyper- for hypo- reverses the meaning, and a typo between the two could be either.
        prefixes = {match[0] for form in (word, meant) if (match := OPPOSITE.match(form))}
        rivals = [
            s.word
            for s in lookup.suggestions[1:]
            if OSA.distance(word, s.word) <= OSA.distance(word, meant) + 1
        ]
        if best.kind & Kind.MEDICAL:
            prefixes |= {match[0] for form in rivals if (match := OPPOSITE.match(form))}
        return len(prefixes) < 2

    def _is_organism(self, best: Suggestion) -> bool:
        return self.speller.completes_a_species(best.word.lower(), self.sentence.around(self.at, self.at))

    def _may_be_a_name(self, written: str, best: Suggestion, names: Container[str]) -> bool:
        if self._is_organism(best) or _CALENDAR.fullmatch(best.word.lower()):
            return False
        if not best.kind & Kind.WORD:
            return True
        if written.isupper():
            called_for = best.fit > SHOUTED_FIT and self.speller.lexicon.zipf(best.word.lower()) > 4.3
            slip = OSA.distance(written.lower(), best.word.lower()) == 1 and re.search("[AEIOU]", written)
            return len(written) < 7 and not (called_for and slip)
        tokens, at = self.sentence.tokens, self.at
        opens = at == 0 or "\n" in tokens[at].gap or tokens[at].gap[-1:] in ('"', "“")
        following = tokens[at + 1] if self.sentence.gap_after(at) == " " and at + 1 < len(tokens) else None
        if not opens or written in names or (following and following.text.istitle() and following.key != "i"):
            return True
        # A capital that opens a sentence says nothing, so the correction must be common and fit well.
        fits = best.fit > 0 if self.sentence.around(at, at).before == [START] and following else False
        common = self.speller.lexicon.zipf(best.word.lower())
        return not (len(written) > 6 or common > 5.3 or (fits and common > 4.3))

    def _may_be_a_drug(self, word: str, lookup: Lookup) -> bool:
        if any(s.kind & Kind.DRUG and s.probability >= DRUG_SHARE for s in lookup.suggestions):
            return True
        best = lookup.suggestions[0]
        if best.fit > GOOD_FIT and self.speller.lexicon.zipf(best.word.lower()) > 4:
            return False
        tokens = self.sentence.tokens
        following = tokens[self.at + 1 : self.at + 3]
        dose = _DOSE.match(following[0].text) if following else None
        dosed = dose and (dose[1] or following[-1].key in _UNITS)
        taken = _TAKEN.search(" ".join(token.key for token in tokens[max(self.at - 2, 0) : self.at]))
        return bool(dosed or taken or DRUG_STEM.search(word))
