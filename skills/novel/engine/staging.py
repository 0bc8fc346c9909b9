"""Says who is in a small model's scene, and gives each of them paragraphs of their own."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks import lexicon, scenery
from skills.novel.engine.checks.events import Event, Participant, Reading, Role, Word
from skills.novel.engine.checks.referents import Keys, Referents
from skills.novel.engine.prompts import Scene
from skills.novel.engine.story import Character
from skills.novel.engine.voice import finite_verbs

WORDS_IN_VIEW = 120
LINES_AN_EVENT = 2
"""Of speech, outside a conversation. It is in speech that a small model contradicts itself most."""
BREAK = "\n\n"
PARAGRAPH_SENTENCES = (2, 2, 3)
SCENERY_EVERY = 4
"""In paragraphs."""
OPENS_WITH_SPEECH, OPENS_WITH_PRONOUN = 0.55, 0.4
"""Chances, where either would be clear."""


@dataclass(frozen=True)
class Player:
    called: str
    keys: Keys
    speaks: bool = True
    titles: Keys = frozenset()
    """Those that nobody else has, as in "the Major"."""

    def is_among(self, words: Iterable[str]) -> bool:
        return not (self.keys | self.titles).isdisjoint(words)

    @property
    def narrates(self) -> bool:
        return self.called in lexicon.NARRATING.values()


class Stage:
    """A paragraph opens with the one who acts and speaks in it, so that the model knows who that is."""

    def __init__(
        self, scene: Scene, referents: Referents, beats: Sequence[Reading], wishes: str, dice: random.Random
    ) -> None:
        """`wishes` is what the writer said of the writing."""
        self.referents, self._dice = referents, dice
        self.players = _players(scene, beats)
        self.holder: Player | None = None
        """Whose paragraph it is. Nobody's, while the place is described."""
        self._is_silent = bool(scenery.listed().no_talk.search(wishes))
        self.is_talk = not self._is_silent and bool(scenery.listed().talk.search(wishes))
        self._away = {each for each in self.players if _comes_later(each, beats)}
        self._turns: list[Player] = []
        self._paragraph: list[Reading] = []
        self._paragraphs, self._length = 0, 2
        self._lines, self.first_words = 0, ""
        self._answers: Player | None = None
        self._gestures, self._tense = _shuffled(scenery.listed().gestures, dice), scene.voice.tense
        seen = plain_words(
            " ".join([prose.last_words(scene.recent, WORDS_IN_VIEW), *(b.text for b in beats)])
        )
        self._ambience = _shuffled(scenery.listed().anywhere.difference(seen), dice)
        self._ambience += dict.fromkeys(word for word in seen if word in scenery.listed().ambience)

    @property
    def present(self) -> list[Player]:
        return [each for each in self.players if each not in self._away]

    @property
    def may_speak(self) -> bool:
        has_a_line = self.is_talk or (self._lines > 0 and not self._is_silent)
        return bool(self.holder and self.holder.speaks and has_a_line and len(self.present) > 1)

    @property
    def is_between_paragraphs(self) -> bool:
        return (
            not self._paragraph
            or self._has_spoken
            or not (self._must_speak or len(self._paragraph) < self._length)
        )

    @property
    def _has_spoken(self) -> bool:
        return any(len(each.narrated) < len(each.words) for each in self._paragraph)

    @property
    def _must_speak(self) -> bool:
        return self.may_speak and (self.is_talk or bool(self.first_words))

    def cue(self, *, afresh: bool = False) -> str | None:
        """How the next sentence must begin, if that isn't left to the model."""
        if self._paragraph and self.holder is None and len(self._paragraph) == 1 and self.present:
            return f" {self._next_player().called}"
        if not (afresh or self.is_between_paragraphs):
            return f' "{self.first_words}' if self._must_speak else None
        before, is_answer = self.holder, self._has_spoken and len(self.present) == 2 and not afresh
        is_lull = self._paragraphs % SCENERY_EVERY == 2 or self.present == [before]
        if not self.present or (before and is_lull and self._ambience and not (is_answer and self._is_asked)):
            self.holder = None
            return (
                f"{BREAK}{scenery.listed().article} {self._ambience.pop() if self._ambience else ''}".rstrip(
                    " "
                )
            )
        player = self._next_player()
        is_called_for = is_answer and (self.is_talk or self._is_asked) and player != before
        if is_called_for and self.may_speak and self._dice.random() < OPENS_WITH_SPEECH:
            return f'{BREAK}"'
        pronoun = self._paragraphs > 1 and self._dice.random() < OPENS_WITH_PRONOUN and self.pronoun(player)
        return BREAK + (pronoun or player.called)

    def surer(self, cue: str) -> str:
        """For a second try at a sentence."""
        if '"' in cue or self.holder is None:
            return cue
        verb = self._gestures[len(self._turns) % len(self._gestures)]
        tag = "VBD" if self._tense != "present" else "VBP" if self.holder.narrates else "VBZ"
        sex = not self.holder.narrates and self.referents.sex(self.holder.keys)
        subject = cue or f" {sex.title() if sex else self.holder.called}"
        return f"{subject} {lexicon.verb_forms(verb, tag)[0]}"

    @property
    def _is_asked(self) -> bool:
        return "?" in self._paragraph[-1].text

    def _next_player(self) -> Player:
        """The one to whom something has just been done, or else whoever has waited longest."""
        latest = {each: turn for turn, each in enumerate(self._turns)}
        self.holder = min(self.present, key=lambda each: (each != self._answers, latest.get(each, -1)))
        self._answers = None
        return self.holder

    def pronoun(self, player: Player) -> str | None:
        """The word "He" or "She", if it can mean nobody else."""
        sexes = {each: self.referents.sex(each.keys) for each in self.players if not each.narrates}
        own = sexes.pop(player, None)
        is_clear = len(sexes) < 2 and all(other not in (own, None) for other in sexes.values())
        return own.title() if own and is_clear else None

    def doer_of(self, beat: Reading) -> Player | None:
        doers = (event.get(Role.WHO) for event in self.referents.resolved(beat).events)
        doer = next(filter(None, doers), None)
        return next((each for each in self.players if doer and each.is_among(doer.keys)), None)

    def give_way(self, beat: Reading) -> str:
        """One of the writer's events, with the gap before it. It belongs in its doer's paragraph."""
        before, doer = self.holder, self.doer_of(beat)
        self.holder = doer
        if not self._paragraph or (before and before != doer) or len(self._paragraph) > self._length:
            return BREAK + beat.text
        pronoun = before and doer and beat.text.startswith(f"{doer.called} ") and self.pronoun(doer)
        return f" {pronoun}{beat.text.removeprefix(doer.called)}" if pronoun and doer else f" {beat.text}"

    def observe(self, sentence: Reading, gap: str, told: Sequence[Reading]) -> None:
        """`told` are the writer's events that the sentence tells."""
        if "\n" in gap or not self._paragraph:
            self._paragraph, self._length = [], self._dice.choice(PARAGRAPH_SENTENCES)
            self._paragraphs += 1
        self._paragraph.append(sentence)
        self._turns += [self.holder] if self.holder else []
        events = [event for beat in told for event in self.referents.resolved(beat).events]
        self.first_words = ""
        self._lines -= len(sentence.narrated) < len(sentence.words)
        if events:
            self.first_words = _first_words(told[-1])
            self._lines = LINES_AN_EVENT if self.first_words else LINES_AN_EVENT - 1
            others = (each for each in self.players if each != self.holder)
            parties = {key for party in events[0].participants for key in party.keys}
            self._answers = next((each for each in others if each.is_among(parties)), None)
        for event in events:
            for party in event.participants:
                goes = _sends_away(event, party)
                meant = {each for each in self.players if each.is_among(party.keys)}
                if goes and party.is_pronoun and not meant:  # Better that nobody acts than the wrong one.
                    meant = set(self.players).difference(self._turns[-1:])
                self._away = self._away | meant if goes else self._away - meant
        if self.holder in self._away:
            self.holder, self._length = None, 0


def _shuffled(words: frozenset[str], dice: random.Random) -> list[str]:
    return dice.sample(sorted(words), len(words))


def _players(scene: Scene, beats: Sequence[Reading]) -> list[Player]:
    """The narrator, and those of the cast and of the events who are there: not one who is only spoken of."""
    narrator: Keys = frozenset()
    players = []
    if subject := lexicon.NARRATING.get(scene.voice.person or ""):
        narrator = Character(name=scene.voice.narrator).keys
        players.append(Player(subject, narrator | {subject.lower()}))
    spoken = set(plain_words(" ".join(beat.text for beat in beats)))
    parties = [each for beat in beats for each in _parties(beat)]
    there = {word.lemma for each in parties for word in _naming(each)}
    owners = {key for each in parties for key in each.owners}
    there |= owners.intersection(plain_words(scene.recent[-400:])) if scene.recent else owners
    named = (Character(name=beat.quote(name)) for beat in beats for name in beat.names)
    newcomers = {each.keys: each for each in named if each.keys & there and not each.keys & scene.names}
    people = [*scene.cast, *newcomers.values()]
    for each in people:
        words = plain_words(each.name)
        shared = {word for other in people if other is not each for word in plain_words(other.name)}
        facts = " ".join(fact for fact in scene.lore if each.keys.intersection(plain_words(fact)))
        is_mute = scenery.listed().speechless.search(
            each.description
        ) or scenery.listed().cannot_speak.search(facts)
        called = [word for word in each.name.split() if any(word in beat.text for beat in beats)]
        name = " ".join(called) if each.keys.intersection(plain_words(" ".join(called))) else each.name
        player = Player(
            prose.capitalised(name), each.keys, not is_mute, lexicon.TITLES.intersection(words) - shared
        )
        is_there = player.is_among(there) or not player.is_among(spoken)
        if is_there and not (each.dead or each.keys & (narrator | scene.things)):
            players.append(player)
    return players


def _parties(beat: Reading) -> list[Participant]:
    """Those who are there when it happens: not one who is written to, nor a place."""
    found: list[Participant] = []
    for event in beat.events:
        reported = (each.words for each in found if each.words[0].lemma == "that")
        if not any(event.verb in words for words in reported):
            is_remote = event.verb.lemma in scenery.listed().from_afar
            roles = (Role.WHO,) if is_remote else (Role.WHO, Role.WHAT, Role.WHOM)
            found += [each for each in event.participants if each.role in roles]
    return [each for each in found if each.words[0].lemma not in ("that", "about", "in", "into")]


def _naming(party: Participant) -> list[Word]:
    """The noun phrase, and the name in "her son, Benny" or "a girl named Tamsin"."""
    after = [word for before, word in pairwise(party.words) if before.text in (",", "named", "called")]
    return [word for word in (*party.phrase, *after) if word.lemma not in party.owners]


def _first_words(beat: Reading) -> str:
    """How its doer goes on in speech, if the last thing that they do is to beg, accuse or the like."""
    verbs = [*finite_verbs(beat)]
    own = [verb for verb, subject in verbs if subject == verbs[0][1]]
    is_done = own and not any(e.verb == own[-1] and (e.negated or e.hedged) for e in beat.events)
    return scenery.first_words(own[-1].lemma) if is_done else ""


def _sends_away(event: Event, party: Participant) -> bool:
    """To hide is to go, and so is to leave the room. To hide a letter is not."""
    words, what = scenery.listed(), event.get(Role.WHAT)
    if event.hedged or event.negated:
        return False
    if party.role is not Role.WHO:
        return event.verb.lemma in words.removals
    return event.verb.lemma in words.exits and (not what or any(what.keys & p.signs for p in words.places))


def _comes_later(player: Player, beats: Sequence[Reading]) -> bool:
    for event in (event for beat in beats for event in beat.events):
        for party in event.participants:
            if player.is_among(party.keys):
                verbs = scenery.listed().entrances if party.role is Role.WHO else scenery.listed().findings
                return event.verb.lemma in verbs and not player.narrates
    return False
