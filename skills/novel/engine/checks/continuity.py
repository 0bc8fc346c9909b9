"""Whether a sentence keeps to the cast and the events that the story has established."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import SETTING, Fault, Flaw, exchanged, same
from skills.novel.engine.checks.events import Event, Participant, Reading, Role
from skills.novel.engine.prose import QUOTED, plain_words

_NARRATORS = {"I": re.compile(r"\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur|us)\b"), "you": re.compile(r"\b[Yy]our?\b")}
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
    facts: Sequence[Reading]
    dead: frozenset[str] = frozenset()
    open_cast: bool = False
    """Nobody has appeared yet, so somebody has to."""


def strangers(sentence: Reading, canon: Canon) -> list[Fault]:
    if canon.open_cast:
        return []
    allowed = canon.known | _COMMONPLACE | lexicon.TITLES
    unknown = (name for name in sentence.names if any(word.lemma not in allowed for word in name))
    return [Fault(Flaw.STRANGER, sentence.quote(name)) for name in unknown]


def breaches(sentence: Reading, canon: Canon) -> Iterator[tuple[Fault, Reading]]:
    """Each fault, with the established sentence that it offends against, or else the sentence itself."""
    for fault in (*strangers(sentence, canon), *_viewpoint(sentence, canon)):
        yield fault, sentence
    for told in sentence.events:
        if doer := told.get(Role.WHO):
            name = sentence.quote(doer.phrase)
            if doer.keys & canon.dead and not told.negated and told.verb.lemma not in lexicon.REPOSE:
                yield Fault(Flaw.DEAD, name), sentence
            if _arrives(doer, canon) and not canon.open_cast:
                yield Fault(Flaw.STRANGER, name), sentence
        for fact in canon.facts:
            for event in fact.events:
                if flaw := _clash(event, told):
                    yield Fault(flaw, fact.text, told), fact


def _arrives(doer: Participant, canon: Canon) -> bool:
    """Whether somebody nameless walks in. "The man" may be one of the cast, but "a man" is not."""
    if any(word.part == "PROPN" or word.text.lower() in canon.known for word in doer.phrase[-1:]):
        return False
    indefinite = doer.phrase[0].lemma in ("a", "an")
    return bool(doer.keys & (lexicon.ANYBODY | lexicon.EXTRAS if indefinite else lexicon.EXTRAS))


def _viewpoint(sentence: Reading, canon: Canon) -> Iterator[Fault]:
    established = [QUOTED.sub("", fact.text) for fact in canon.facts]
    for narrator, pattern in _NARRATORS.items():
        if pattern.search(QUOTED.sub("", sentence.text)) and not any(map(pattern.search, established)):
            yield Fault(Flaw.VIEWPOINT, narrator)
    if canon.facts and _is_present(sentence) and not _is_present(canon.facts[-1]):
        yield Fault(Flaw.TENSE)


def _is_present(sentence: Reading) -> bool:
    narration = set(plain_words(QUOTED.sub("", sentence.text)))
    verbs = (word for word in sentence.words if word.part in ("VERB", "AUX") and word.text in narration)
    return any(verb.text == "are" or verb.text in lexicon.verb_forms(verb.lemma, "VBZ") for verb in verbs)


def _clash(established: Event, told: Event) -> Flaw | None:
    verb = established.verb
    if verb.part != "VERB" or established.hedged or not lexicon.same_action(verb.lemma, told.verb.lemma):
        return None
    if exchanged(established, told):
        # To return a look or a kiss is no contradiction.
        return None if verb.lemma in lexicon.MUTUAL or established.negated else Flaw.REVERSED
    parties = [each for each in established.participants if each.role not in SETTING]
    again = [each for each in parties if (other := told.get(each.role)) and _may_be(each, other)]
    if len(again) < min(2, len(parties)) or not again or told.hedged:
        return None
    if established.negated != told.negated:
        return Flaw.CONTRADICTS
    return Flaw.REPEATS if len(parties) > 1 else None


def _may_be(established: Participant, found: Participant) -> bool:
    return same(established, found) or (found.role is Role.WHO and found.is_pronoun)


def deaths(sentence: Reading) -> Iterator[frozenset[str]]:
    """Those who die in the sentence."""
    for event in sentence.events:
        killed = event.get(Role.WHAT) if event.verb.lemma in lexicon.KILLINGS else None
        victim = killed or (event.get(Role.WHO) if event.verb.lemma in lexicon.DEATHS else None)
        if victim and not (event.negated or event.hedged or QUOTED.search(sentence.text)):
            yield victim.keys - lexicon.PRONOUNS.keys()
