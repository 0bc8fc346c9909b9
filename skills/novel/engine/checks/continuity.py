"""Whether a sentence keeps to the cast and the events that the story has established."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dialogue.text.words import plain_words
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import (
    SETTING,
    Fault,
    Flaw,
    about_another_thing,
    exchanged,
    reverses,
    same,
)
from skills.novel.engine.checks.events import Event, Participant, Reading, Role
from skills.novel.engine.prose import QUOTED, narration
from skills.novel.engine.voice import NARRATORS, Voice, tense_of

# Capitals that name nobody.
_COMMONPLACE = frozenset(
    plain_words(
        "God Earth Sun Moon Heaven Monday Tuesday Wednesday Thursday Friday Saturday Sunday North South"
    )
)


@dataclass(frozen=True)
class Canon:
    """What a new sentence is held to."""

    known: frozenset[str]
    """Every word of the cast and of the text in view, in lower case."""
    facts: Sequence[Reading] = ()
    """The lore, the cast's descriptions, and what the writer said would happen in earlier passages."""
    beats: Sequence[Reading] = ()
    """What is to happen in this one."""
    names: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    things: frozenset[str] = frozenset()
    """Names of boats, towns and the like."""
    voice: Voice = field(default_factory=Voice)
    open_cast: bool = False
    """New people may appear."""


def strangers(sentence: Reading, canon: Canon) -> list[Fault]:
    if canon.open_cast:
        return []
    allowed = canon.known | _COMMONPLACE | lexicon.TITLES
    unknown = (name for name in sentence.names if any(word.lemma not in allowed for word in name))
    return [Fault(Flaw.STRANGER, sentence.quote(name)) for name in unknown]


def breaches(sentence: Reading, canon: Canon) -> Iterator[Fault]:
    """The gravest come first."""
    for told in sentence.happenings:
        for beat in canon.beats:
            asked = [event for event in beat.events if lexicon.same_action(event.verb.lemma, told.verb.lemma)]
            if asked and all(reverses(event, told) for event in asked):
                yield Fault(Flaw.REVERSED, beat.text, told)
        for fact in (*canon.beats, *canon.facts):
            for event in fact.events:
                if (flaw := _clash(event, told)) and not _is_asked_for(told, canon):
                    yield Fault(flaw, fact.text, told)
        yield from _miscast(sentence, told, canon)
    yield from _personified(sentence, canon)
    yield from strangers(sentence, canon)
    yield from slips(sentence, canon)


def _is_asked_for(told: Event, canon: Canon) -> bool:
    """The writer may overrule the story; the model may not."""
    return any(
        lexicon.same_action(event.verb.lemma, told.verb.lemma) and not _clash(event, told)
        for beat in canon.beats
        for event in beat.events
    )


def _miscast(sentence: Reading, told: Event, canon: Canon) -> Iterator[Fault]:
    if (doer := told.get(Role.WHO)) is None:
        return
    name, verb = sentence.quote(doer.phrase), told.verb.lemma
    if doer.keys & canon.dead and not doer.is_pronoun and not told.negated and verb not in lexicon.REPOSE:
        yield Fault(Flaw.DEAD, name)
    if _arrives(doer, canon) and not canon.open_cast:
        yield Fault(Flaw.STRANGER, name)
    own = {word.lemma for word in doer.phrase if word.part == "PROPN"} & doer.keys
    others = [each for each in told.participants if each.role in (Role.WHAT, Role.WHOM)]
    if any(
        len(each.phrase) == 1 and each.phrase[0].lemma in own and len(each.words) < 3 for each in others
    ) or (verb in lexicon.SPEAKING and doer.keys & _addressed(sentence)):
        yield Fault(Flaw.SELF, name)


def _addressed(sentence: Reading) -> set[str]:
    """The names that stand alone in speech, as in "Nessa, wait"."""
    words = sentence.words
    return {
        word.lemma
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
        if word.part == "PROPN" and before.text in "\"“'‘," and after.text in ",.!?"
        if word not in sentence.narrated
    }


def _personified(sentence: Reading, canon: Canon) -> Iterator[Fault]:
    words, addressed = sentence.words, _addressed(sentence)
    parties = [(event, each) for event in sentence.events for each in event.participants]
    for at, word in enumerate(words):
        if word.lemma not in canon.things or not word.text[0].isupper():
            continue
        after = [each.lemma for each in words[at + 1 : at + 5]]
        acts = any(
            word in each.phrase
            and word.lemma in each.keys
            and event.verb.lemma in (lexicon.PERSONAL if each.role is Role.WHO else lexicon.SPEAKING)
            for event, each in parties
        )
        has_features = after[:1] in (["'s"], ["’s"]) and lexicon.FEATURES.intersection(after[:3])
        is_called = after[:2] in ([",", "a"], ["be", "a"]) and (lexicon.FEMALE | lexicon.MALE) & {*after}
        if acts or has_features or is_called or word.lemma in addressed:
            yield Fault(Flaw.THING, word.text)


def _arrives(doer: Participant, canon: Canon) -> bool:
    """Whether somebody nameless walks in. "The man" may be one of the cast, but "a man" is not."""
    if any(word.part == "PROPN" or word.text.lower() in canon.known for word in doer.phrase[-1:]):
        return False
    indefinite = doer.phrase[0].lemma in ("a", "an")
    return bool(doer.keys & (lexicon.ANYBODY | lexicon.EXTRAS if indefinite else lexicon.EXTRAS))


def slips(sentence: Reading, canon: Canon) -> Iterator[Fault]:
    """Changes of narrator or of tense."""
    voice, told = canon.voice, narration(sentence.text)
    planned = narration(" ".join(beat.text for beat in canon.beats))
    for person, mark in NARRATORS.items():
        if person != voice.person and (found := mark.search(told)) and not mark.search(planned):
            yield Fault(Flaw.VIEWPOINT, found[0])
    if voice.person == "first":
        narrator = plain_words(voice.narrator)
        yield from (Fault(Flaw.VIEWPOINT, w.text) for w in sentence.narrated if w.lemma in narrator)
    if (tense := tense_of(sentence)) and tense != (voice.tense or "past"):
        yield Fault(Flaw.TENSE, tense)


def _clash(established: Event, told: Event) -> Flaw | None:
    verb = established.verb
    if verb.part != "VERB" or established.hedged or not lexicon.same_action(verb.lemma, told.verb.lemma):
        return None
    if exchanged(established, told) and not about_another_thing(established, told):
        # To return a look or a kiss is no contradiction.
        return None if verb.lemma in lexicon.MUTUAL or established.negated else Flaw.REVERSED
    parties = [each for each in established.participants if each.role not in SETTING]
    again = [each for each in parties if (other := told.get(each.role)) and _may_be(each, other)]
    if len(again) < min(2, len(parties)) or not again or told.hedged:
        return None
    return Flaw.CONTRADICTS if established.negated != told.negated else None


def _may_be(established: Participant, found: Participant) -> bool:
    return same(established, found) or (found.role is Role.WHO and found.is_pronoun)


def deaths(sentence: Reading) -> Iterator[frozenset[str]]:
    """Those who die in the sentence."""
    for event in sentence.events:
        killed = event.get(Role.WHAT) if event.verb.lemma in lexicon.KILLINGS else None
        victim = killed or (event.get(Role.WHO) if event.verb.lemma in lexicon.DEATHS else None)
        if victim and not (event.negated or event.hedged or QUOTED.search(sentence.text)):
            yield victim.keys - lexicon.PRONOUNS.keys()
