"""Of matches that share words, keeps those that were meant."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.korean.lexicon import Match
from skills.telemedicine.engine.korean.stance import Stance
from skills.telemedicine.engine.korean.vocabulary import Vocabulary
from skills.telemedicine.engine.korean.words import Pause, Word
from skills.telemedicine.engine.reading.lexicon import Sense


def meant(
    stances: Mapping[Match, Stance], words: Sequence[Word], knowledge: Knowledge, vocabulary: Vocabulary
) -> dict[Match, Stance]:
    def hides(longer: Match, match: Match) -> bool:
        if longer.sense is Sense.NOTHING:
            return True
        if len(longer.span) == len(match.span):
            return False
        if match.sense in (Sense.CONDITION, Sense.DENIAL):
            return True
        if not match.sense is longer.sense is Sense.FINDING or longer.phrase.doubtful:
            return False
        if stances[longer] is not Stance.PRESENT:
            # "배는 안 아파요" denies that one pain, and not the pain inside it.
            between = words[longer.span[0] : longer.span[-1]]
            return stances[longer] is stances[match] and all(w.pause < Pause.COORDINATE for w in between)
        kinds = {knowledge.findings[each.key].kind for each in (match, longer)}
        if len(longer.phrase.parts) == 1:
            return "detail" not in kinds
        # "열이 나고 추워요" is a fever as well as chills, but "눈이 가려워요" is only itchy eyes.
        return kinds == {"symptom"} and (len(match.phrase.parts) > 1 or match.key in vocabulary.general)

    covering: dict[int, list[Match]] = defaultdict(list)
    for match in stances:
        for position in match.span:
            covering[position].append(match)
    kept = {
        match: stance
        for match, stance in stances.items()
        if not any(
            {*match.span} <= {*other.span} and hides(other, match) for other in covering[match.span[0]]
        )
    }
    return _in_second_senses(kept, words, knowledge, vocabulary)


def _in_second_senses(
    stances: Mapping[Match, Stance], words: Sequence[Word], knowledge: Knowledge, vocabulary: Vocabulary
) -> dict[Match, Stance]:
    told = {m.key for m, stance in stances.items() if m.sense is Sense.FINDING and stance is Stance.PRESENT}
    told = told.union(*map(knowledge.broader, told))

    def sense_of(match: Match) -> Match:
        second = vocabulary.second_senses.get(match.key) if match.sense is Sense.FINDING else None
        if not second or told.isdisjoint(second.when) or not told.isdisjoint(second.unless):
            return match
        plain = all(words[position].text in second.words for position in match.span)
        return Match(replace(match.phrase, key=second.other), match.span) if plain else match

    return {sense_of(match): stance for match, stance in stances.items()}
