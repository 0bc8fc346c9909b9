"""Works out which words a local model may write in its next sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from dialogue.text.words import plain_words
from skills.novel.engine import prose
from skills.novel.engine.checks import lexicon, scenery
from skills.novel.engine.checks.events import Reader, Reading
from skills.novel.engine.checks.guard import Guard, Rules, guard_words
from skills.novel.engine.checks.repair import TIC_CHARACTERS, TICS
from skills.novel.engine.prompts import Scene
from skills.novel.engine.staging import WORDS_IN_VIEW, Stage
from skills.novel.engine.story import Character

VERBS_REMEMBERED = 9
"""In sentences."""
SPOKEN_WORDS = {False: 1, True: 10}
"""More, in a scene that is to be a conversation."""
_AFTER_A_HEAD = re.compile(r",|\b(?:of|in|at|for|from|near|with|who)\b")

Words = frozenset[str]


def other_voices(scene: Scene, beats: Sequence[Reading]) -> Words:
    """The words with which the narration would change its narrator."""
    voice = scene.voice
    others = (words for person, words in lexicon.NARRATORS_WORDS.items() if person != voice.person)
    planned = plain_words(prose.narration(" ".join(beat.text for beat in beats)))
    own_name = Character(name=voice.narrator).keys if voice.person == "first" else frozenset()
    return own_name.union(*(words for words in others if words.isdisjoint(planned)))


@dataclass
class Bounds:
    """In a staged scene nothing new is brought in, and nothing happens that the writer didn't ask for."""

    scene: Scene
    stage: Stage
    beats: Sequence[Reading]
    reader: Reader

    def guard(self, written: Sequence[Reading], untold: Sequence[Reading], earlier: str) -> Guard:
        stage, text = self.stage, " ".join(each.text for each in written)
        absent = self._denied | (_nouns(untold) - self._familiar.union(plain_words(text)))
        done = _verbs([*self.beats, *written[-VERBS_REMEMBERED:]]) - scenery.listed().everyday_verbs
        barred = absent.union(
            other_voices(self.scene, self.beats),
            scenery.inflected(done),
            scenery.never_narrated(),
            () if stage.may_speak else scenery.inflected(lexicon.SPEAKING),
            self._strangers(),
            self._descriptions(),
            _worn(text, written[-3:]),
        )
        # In somebody's own paragraph, "He glanced at Grukk" is about nobody.
        own_name = frozenset(
            plain_words(stage.holder.called)[:1] if stage.holder and not stage.holder.narrates else ()
        )
        narration = Rules(self._vocabulary, barred, self._other_subjects(), own_name)
        speech = self._speech(text, absent) if stage.may_speak else None
        return Guard(earlier, narration, speech, self._undeniable, SPOKEN_WORDS[stage.is_talk])

    def _speech(self, text: str, absent: Words) -> Rules:
        """A conversation needs its own words, and so does the line with which somebody begs or accuses."""
        stage = self.stage
        lines = [
            guard_words(line) for quote in prose.QUOTED.findall(text) for line in re.split(r"[.!?] ", quote)
        ]
        own_name = (stage.holder.keys | stage.holder.titles) - {"i", "you"} if stage.holder else frozenset()
        barred = absent.union(own_name, (" ".join(line[:3]) for line in lines))
        if stage.is_talk or stage.first_words:
            deeds = _verbs([beat for beat in self.beats if stage.doer_of(beat) != stage.holder])
            barred |= {f"i {form}" for form in deeds | scenery.inflected(deeds)}
            return Rules(
                barred=barred.union(
                    scenery.listed().upheavals.difference(self._vocabulary),
                    () if stage.is_talk else scenery.listed().denials | scenery.listed().turns,
                )
            )
        said = {word for line in lines for word in line} - scenery.listed().grammar - self.scene.names
        return Rules(self._vocabulary, barred.union(said, scenery.listed().denials, scenery.listed().claims))

    @cached_property
    def _familiar(self) -> Words:
        """The lore's words are left out: what the model can't mention, it can't get wrong."""
        scene = self.scene
        text = f"{scene.guidance}\n{prose.last_words(scene.recent, WORDS_IN_VIEW)}"
        return _things([*map(self.reader.read, prose.sentences(text))])

    @cached_property
    def _vocabulary(self) -> list[str]:
        in_view = self._familiar | _things(self.beats)
        names = (plain_words(each.called) for each in self.stage.players)
        return sorted(scenery.sayable(in_view).union(self.scene.names, *names))

    @cached_property
    def _undeniable(self) -> Words:
        deeds = {e.verb.lemma for beat in self.beats for e in beat.events if not (e.negated or e.hedged)}
        return _nouns(self.beats) | (deeds - lexicon.LIGHT)

    @cached_property
    def _denied(self) -> Words:
        """What the lore names only to say that there is none."""
        nouns = {word.lower() for word in scenery.listed().there_is_no.findall(" ".join(self.scene.lore))}
        return frozenset(nouns.union(word.removesuffix("s") for word in nouns)) - _nouns(self.beats)

    def _strangers(self) -> Words:
        """The names and pronouns of nobody who is there, and "the vicar", who would seem a third person."""
        scene, stage = self.scene, self.stage
        others = [each for each in stage.players if not each.narrates]
        present = (each.keys for each in others if each in stage.present)
        names = scene.names.union(*(each.keys for each in others))
        sexes = {stage.referents.sex(each.keys) for each in others if each in stage.present}
        unused = (forms for sex, forms in lexicon.SEXES.items() if sexes and sexes.isdisjoint((sex, None)))
        callings = (plain_words(_AFTER_A_HEAD.split(each.description)[0])[-1:] for each in scene.cast)
        absent = names.difference(scene.things, lexicon.TITLES, scenery.listed().grammar, *present)
        titles = (f"the {title}" for title in (stage.holder.titles if stage.holder else ()))
        return absent.union(titles, *unused, *callings, lexicon.ANYBODY - {"voice"})

    def _descriptions(self) -> Words:
        """After "Pell was", a small model makes up who somebody is."""
        subjects = lexicon.THIRD_PERSONS.union(["i"], *(each.keys for each in self.stage.players))
        return frozenset(f"{subject} {verb}" for subject in subjects for verb in scenery.listed().copulas)

    def _other_subjects(self) -> Words:
        stage, holder = self.stage, self.stage.holder
        own = holder and not holder.narrates and (stage.referents.sex(holder.keys) or "either")
        pronouns = (forms for sex, forms in lexicon.SEXES.items() if own not in (sex, "either"))
        others = (each.keys for each in stage.players if each != holder)
        return scenery.listed().turns.union(*pronouns, *others)


def _nouns(sentences: Sequence[Reading]) -> Words:
    return frozenset(word.text.lower() for each in sentences for word in each.words if word.part == "NOUN")


def _things(sentences: Sequence[Reading]) -> Words:
    """No verbs, or their deeds would recur."""
    words = (word for each in sentences for word in each.words if word.part in ("NOUN", "PROPN", "ADJ"))
    return frozenset(form for word in words for form in (word.text.lower(), word.lemma))


def _verbs(sentences: Sequence[Reading]) -> Words:
    return frozenset(word.lemma for each in sentences for word in each.narrated if word.part == "VERB")


def _worn(text: str, latest: Sequence[Reading]) -> Words:
    """A small model would open every paragraph with "Nessa's eyes"."""
    used = set(TICS).intersection(plain_words(text[-TIC_CHARACTERS:]))
    tics = frozenset(f"{owner} {tic}" for owner in scenery.listed().owners for tic in used)
    openings = (guard_words(each.text)[:3] for each in latest)
    return tics.union(" ".join(words[: words.index("'s") + 1][-2:]) for words in openings if "'s" in words)
