"""Says whom a pronoun stands for, where the story has shown who is "he" and who is "she"."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from dialogue.text.words import plain_words
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import Participant, Reading, Role

Keys = frozenset[str]
_OTHER = {"he": "she", "she": "he"}


class Referents:
    """A wrong guess would reverse a role, so a pronoun that could be either of two is left alone."""

    def __init__(self, people: Iterable[tuple[Keys, str]], narrator: Keys = frozenset()) -> None:
        """`people` are those in the scene: the words of each name, and what the cast says of them."""
        self._narrator = narrator
        self._votes: dict[Keys, Counter[str]] = defaultdict(Counter)
        self._used: set[str] = set()
        self._subject: Keys | None = None
        for keys, description in people:
            votes = self._votes[keys]
            words = plain_words(description.partition(" who ")[0].partition(" of ")[0])
            if telling := [word for word in words if word in lexicon.FEMALE | lexicon.MALE]:
                votes["she" if telling[-1] in lexicon.FEMALE else "he"] += 5

    def observe(self, sentence: Reading) -> None:
        """Learns from "Nessa raised her hand", and from "Nessa turned. She…"."""
        words = sentence.narrated
        self._used.update(lexicon.PRONOUNS.get(word.lemma, "") for word in words)
        named = [keys for keys in self._votes if any(word.lemma in keys for word in words)]
        doer = next(filter(None, (event.get(Role.WHO) for event in sentence.happenings)), None)
        subject = next((keys for keys in named if doer and keys & doer.keys), None)
        if subject and not (doer and doer.is_pronoun):
            for word, following in pairwise(words):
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
        sexes = {person: self._sex(person) for person in self._votes if person != self._narrator}
        known = {*sexes.values()} - {None}
        if len(sexes) == 2 and len(known) == 1 and self._used >= _OTHER.keys():  # Then they are one of each.
            sexes = {person: sex or _OTHER[str(*known)] for person, sex in sexes.items()}
        fitting = [person for person, sex in sexes.items() if sex != _OTHER[pronoun]]
        if len(fitting) == 1 and (sexes[fitting[0]] or len(sexes) > 1):
            return fitting[0] | {pronoun}
        return keys

    def _sex(self, person: Keys) -> str | None:
        lead = self._votes[person]["she"] - self._votes[person]["he"]
        return "she" if lead > 0 else "he" if lead < 0 else None
