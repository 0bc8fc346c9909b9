"""Makes up texts from single wordings, so that the encoder knows findings that messages seldom mention."""

import random
from collections.abc import Iterator, Sequence

from skills.telemedicine.engine.knowledge import Knowledge
from skills.telemedicine.engine.reading.lexicon import Lexicon
from skills.telemedicine.engine.reading.tagger import Status
from skills.telemedicine.training.corpus import Example, Mark

PHRASES_A_FINDING = 12
CLAUSES_A_TEXT = 5
JOINERS = (". ", ". ", ", ", " and ", " and ", " also ", ". Also ", " ")
CARRIERS = {
    Status.PRESENT: ("{}", "{}", "I have {}", "she has {}", "{} since yesterday", "he's got {}"),
    Status.ABSENT: ("no {}", "I don't have {}", "denies {}", "the {} has gone"),
    Status.ASIDE: ("could I get {}?", "what if there is {}?", "I read about {}"),
}
STATUS_SHARES = (8, 1, 1)


def phrased(knowledge: Knowledge, lexicon: Lexicon, chance: random.Random) -> Iterator[Example]:
    """Clauses with each finding's name and some of its phrases, but never its hints."""
    for key, finding in knowledge.findings.items():
        phrases = chance.sample(finding.phrases, min(PHRASES_A_FINDING, len(finding.phrases)))
        for phrase in (finding.name, *(lexicon.example(each, chance.choice) for each in phrases)):
            [status] = chance.choices(list(Status), STATUS_SHARES)
            before, _, after = chance.choice(CARRIERS[status]).partition("{}")
            yield Example(before + phrase + after, [Mark(key, status, len(before), len(before + phrase))])


def joined(clauses: Sequence[Example], chance: random.Random) -> Iterator[Example]:
    """Texts of a few clauses each. Only clauses that affirm run on, since a denial would reach the next."""
    clauses = chance.sample(clauses, len(clauses))
    for first in range(0, len(clauses), CLAUSES_A_TEXT):
        text, marks = "", list[Mark]()
        for clause in clauses[first : first + CLAUSES_A_TEXT]:
            [mark] = clause.marks
            if marks:
                text += chance.choice(JOINERS) if marks[-1].status is mark.status is Status.PRESENT else ". "
            marks.append(mark._replace(start=mark.start + len(text), end=mark.end + len(text)))
            text += clause.text
        yield Example(text, marks)
