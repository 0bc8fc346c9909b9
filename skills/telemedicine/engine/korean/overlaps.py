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
    def hides(other: Match, match: Match) -> bool:
        inside, around = {*match.span} <= {*other.span}, {*match.span} > {*other.span}
        if other.sense is Sense.NOTHING:
            return not around
        if not inside or other is match:
            return False
        longer = len(other.span) > len(match.span)
        if (
            match.phrase.doubtful
            and len(match.span) == 1
            and words[match.span[0]].text in vocabulary.topic_words
        ):
            return longer or not other.phrase.doubtful
        if match.sense in (Sense.CONDITION, Sense.DENIAL):
            return longer
        if not match.sense is other.sense is Sense.FINDING or other.phrase.doubtful:
            return False
        if stances[other] is not Stance.PRESENT:
            # "배는 안 아파요" denies that one pain, and not the pain inside it.
            together = all(word.pause < Pause.COORDINATE for word in words[other.span[0] : other.span[-1]])
            # In "해외는 안 갔어요", only the longer phrase reaches the denial.
            fuller = (
                other.key == match.key and len(other.phrase.parts) == 1 and stances[other] is Stance.ABSENT
            )
            return longer and together and (fuller or stances[other] is stances[match])
        own, its = (knowledge.findings[each.key].kind for each in (match, other))
        if len(other.phrase.parts) == 1 and "detail" not in (own, its):
            return longer or len(match.phrase.parts) > 1
        # "열이 나고 추워요" is a fever as well as chills, but "눈이 가려워요" is only itchy eyes.
        yields = match.key in vocabulary.general or (own == "symptom" and len(match.phrase.parts) > 1)
        return longer and its == "symptom" and yields

    covering: dict[int, list[Match]] = defaultdict(list)
    for match in stances:
        for position in match.span:
            covering[position].append(match)
    kept = {
        match: stance
        for match, stance in stances.items()
        if not _is_in_passing(match, words, vocabulary)
        if not any(hides(other, match) for position in match.span for other in covering[position])
    }
    return _in_second_senses(kept, words, knowledge, vocabulary)


def _is_in_passing(match: Match, words: Sequence[Word], vocabulary: Vocabulary) -> bool:
    """A bare part of the body is worth asking about only as the subject of something not understood."""
    word = words[match.span[0]]
    bare = match.phrase.doubtful and len(match.span) == 1 and word.text in vocabulary.topic_words
    return bare and word.particle not in ("이", "가", "도", "")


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
