"""Says whom a pronoun stands for, where the story has shown who is "he" and who is "she"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, product, zip_longest

from dialogue.text.words import plain_words
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import Participant, Reading, Role

Keys = frozenset[str]
SURE = 5
"""The votes that a plain statement has. A pronoun that follows a name has one or two."""
_SOMEBODY = lexicon.FEMALE | lexicon.MALE | lexicon.EXTRAS | (lexicon.ANYBODY - {"voice"})
_OTHER = {"he": "she", "she": "he"}


class Referents:
    """A wrong guess would reverse a role, so a pronoun that could be either of two is left alone."""

    def __init__(self, people: Iterable[tuple[Keys, str]], narrator: Keys = frozenset()) -> None:
        """`people` are those in the scene: the words of each name, and what the cast says of them."""
        self._narrator = narrator
        self._votes: dict[Keys, Counter[str]] = defaultdict(Counter)
        self._used: set[str] = set()
        self._subject: Keys | None = None
        entries = [*people]
        for keys, description in entries:
            votes = self._votes[keys]
            words = plain_words(description.partition(" who ")[0].partition(" of ")[0])
            if telling := [word for word in words if word in lexicon.FEMALE | lexicon.MALE]:
                votes["she" if telling[-1] in lexicon.FEMALE else "he"] += SURE
            owner = next((word for word in words if word in ("his", "her")), None)
            others = [other for other, _ in entries if other != keys]
            if owner and {"a", "an"}.intersection(words[: words.index(owner)]):  # A cop near her pension.
                votes[lexicon.PRONOUNS[owner]] += SURE
            elif owner and len(others) == 1:  # Brooks, her client.
                self._votes[others[0]][lexicon.PRONOUNS[owner]] += SURE

    def expect(self, beats: Sequence[Reading], note: str) -> None:
        """Learns who the other of two people is from "Bram begs her", and from "Ann hits Jo and he falls"."""
        for beat, following in zip_longest(beats, beats[1:]):
            event = next(iter(beat.events), None)
            if not event or not (doer := event.get(Role.WHO)) or (doer.is_pronoun and "i" not in doer.keys):
                continue
            others = [keys for keys in self._votes if not keys & doer.keys and keys != self._narrator]
            if len(others) != 1:
                continue
            parties = [each for each in event.participants if each.role in (Role.WHAT, Role.WHOM)]
            for word in (each.phrase[0].lemma for each in parties if each.is_pronoun):
                if word in ("him", "her") and len(beat.names) <= 1:
                    self._votes[others[0]][lexicon.PRONOUNS[word]] += SURE
            subject = following.words[0].lemma if following else ""
            # With the same subject, the writer would have said "and falls".
            is_joined = subject in _OTHER and re.search(rf"(?:,| and| but) {subject} ", note)
            if is_joined and any(word.lemma in others[0] for word in beat.words):
                self._votes[others[0]][subject] += SURE - 2

    def suppose(self, person: Keys, pronoun: str) -> None:
        if (sex := lexicon.PRONOUNS.get(pronoun)) in _OTHER:
            self._votes[person][sex] += SURE - 2

    def miscalled(self, sentence: Reading) -> str | None:
        """The name in "Nim shook his head", if Nim is surely "she" and the sentence has nobody else."""
        words = sentence.narrated
        named = [word for word in words if word.part == "PROPN"]
        person = next((keys for keys in self._votes if named and all(w.lemma in keys for w in named)), None)
        if person is None or (sex := self.sex(person)) is None or self._votes[person][sex] < SURE:
            return None
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            is_own = before.lemma in lexicon.GESTURES and after.lemma in lexicon.BODY | lexicon.FEATURES
            if is_own and lexicon.PRONOUNS.get(word.lemma) == _OTHER[sex] and words[0] in named:
                return sentence.quote(named[:1])
        return None

    def skim(self, text: str) -> None:
        """Learns from "her uncle Pascoe", in a text that may be too long to label."""
        for (noun, name), keys in product(pairwise(text.lower().split()), self._votes):
            if name.rstrip(".,;!?") in keys and noun in lexicon.FEMALE | lexicon.MALE:
                self._votes[keys]["she" if noun in lexicon.FEMALE else "he"] += SURE

    def observe(self, sentence: Reading) -> None:
        """Learns from "Nessa raised her hand", and from "Nessa turned. She…"."""
        words = sentence.narrated
        self._used.update(lexicon.PRONOUNS.get(word.lemma, "") for word in words)
        named = [keys for keys in self._votes if any(word.lemma in keys for word in words)]
        self.skim(" ".join(word.text for word in words))
        doer = next(filter(None, (event.get(Role.WHO) for event in sentence.happenings)), None)
        subject = next((keys for keys in named if doer and keys & doer.keys), None)
        if subject and not (doer and doer.is_pronoun):
            for word, following in pairwise(words):
                if word.lemma in _SOMEBODY and word not in (doer.words if doer else ()):
                    break  # From here on, a pronoun may be theirs.
                if word.lemma in ("his", "her") and following.lemma in lexicon.BODY | lexicon.FEATURES:
                    self._votes[subject][lexicon.PRONOUNS[word.lemma]] += 2 if len(named) == 1 else 1
        elif self._subject and doer and doer.phrase[0].lemma in _OTHER and self._subject not in named:
            self._votes[self._subject][doer.phrase[0].lemma] += 1
        self._subject = subject if len(named) == 1 else None

    def resolved(self, sentence: Reading) -> Reading:
        self._used.update(lexicon.PRONOUNS.get(word.lemma, "") for word in sentence.narrated)
        events = (
            replace(event, participants=tuple(map(self._participant, event.participants)))
            for event in sentence.events
        )
        return replace(sentence, events=tuple(events))

    def _participant(self, party: Participant) -> Participant:
        return replace(party, keys=self._widened(party.keys), owners=self._widened(party.owners))

    def _widened(self, keys: Keys) -> Keys:
        if "i" in keys:
            return keys | self._narrator
        pronoun = next((each for each in _OTHER if each in keys), None)
        if pronoun is None:
            return keys
        sexes = {person: self.sex(person) for person in self._votes if person != self._narrator}
        known = {*sexes.values()} - {None}
        if len(sexes) == 2 and len(known) == 1 and self._used >= _OTHER.keys():  # Then they are one of each.
            sexes = {person: sex or _OTHER[str(*known)] for person, sex in sexes.items()}
        fitting = [person for person, sex in sexes.items() if sex != _OTHER[pronoun]]
        if len(fitting) == 1 and (sexes[fitting[0]] or len(sexes) > 1):
            return fitting[0] | {pronoun}
        return keys

    def sex(self, person: Keys) -> str | None:
        votes = self._votes.get(person, Counter())
        lead = votes["she"] - votes["he"]
        return "she" if lead > 0 else "he" if lead < 0 else None
