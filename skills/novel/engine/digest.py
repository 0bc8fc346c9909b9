"""What can be said of a story from its own sentences: a summary, an answer, the passage that is meant.

Small models invent events when they summarise or answer, so these select and never write.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dialogue.nlu.encoder import Encoder, Vectors
from dialogue.text.words import plain_words
from skills.common.language import Prompt, Sampling
from skills.novel.engine import prose, recall
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.agreement import same
from skills.novel.engine.checks.events import Reading, Role
from skills.novel.engine.generation import Generator
from skills.novel.engine.korean import search
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.story import Bible, Character, Passage

FEWEST_SENTENCES, MOST_SENTENCES = 3, 12
CANDIDATES = 200
QUOTED_SENTENCES = 3
# Added to a sentence's likeness to the story as a whole.
AS_PLANNED, NAMED_SUBJECT, SPOKEN, FRAGMENT = 0.8, 0.15, -0.3, -1
SAID_ALREADY = -0.4

_ASKED = {"who": (Role.WHO, Role.WHAT, Role.WHOM), "what": (Role.WHAT,), "where": (Role.WHERE, Role.WHOM)}
_ASKED |= {"when": (Role.WHEN,)}


@dataclass(frozen=True)
class Evidence:
    answer: str
    """Given only where a sentence has the very event that was asked about."""
    cast: Sequence[Character]
    lore: Sequence[str]
    sentences: Sequence[tuple[int, str]]
    """Each with the number of its passage."""


def importance(encoder: Encoder, sentences: Sequence[tuple[str, str]]) -> tuple[Vectors, Vectors]:
    """For sentences that each come with their passage's note: how much each matters, and its vector."""
    texts = [text for text, _ in sentences]
    vectors = search.vectors(texts) if is_korean(" ".join(texts)) else encoder.encode_all(texts)
    scores = vectors @ vectors.mean(axis=0)
    for row, (text, note) in enumerate(sentences):
        terms, first = recall.terms(text), plain_words(text)[:1]
        scores[row] += AS_PLANNED * len(terms & recall.terms(note)) / (len(terms) + 2)
        scores[row] += NAMED_SUBJECT * (-1 if set(first) & lexicon.PRONOUNS.keys() - {"i"} else 0)
        scores[row] += SPOKEN * (prose.narration(text) != text) + FRAGMENT * (not prose.is_whole(text))
    return scores, vectors


async def summary(generator: Generator, manuscript: Manuscript) -> str:
    passages = await manuscript.passages()
    text = " ".join(await asyncio.to_thread(_selected, generator.encoder, passages))
    model = generator.korean.model if is_korean(text) else generator.model
    if not (text and model) or generator.settings.summaries == "selected":
        return text
    sampling = Sampling(max_tokens=(4 if is_korean(text) else 2) * len(text.split()) + 40)
    [reply] = await model.generate(Prompt(generator.wording(text).summarise, text), sampling)
    return reply.text.strip()


def _selected(encoder: Encoder, passages: Sequence[Passage]) -> list[str]:
    """The sentence that matters most in each stretch of the story, unless another has said as much."""
    sentences = [(s, each.note) for each in passages if not each.heading for s in prose.sentences(each.text)]
    if len(sentences) > CANDIDATES:
        told = [
            pair
            for pair in sentences
            if 8 <= len(pair[0].split()) <= 35 and prose.narration(pair[0]) == pair[0]
        ]
        sentences = (told or sentences)[:: len(told or sentences) // CANDIDATES + 1]
    if not sentences:
        return []
    scores, vectors = importance(encoder, sentences)
    count = min(max(round(len(sentences) ** 0.5), FEWEST_SENTENCES), MOST_SENTENCES, len(sentences))
    chosen: list[int] = []
    for stretch in np.array_split(np.arange(len(sentences)), count):
        said = (vectors[stretch] @ vectors[chosen].T).max(axis=1, initial=0)
        chosen.append(int(stretch[np.argmax(scores[stretch] + SAID_ALREADY * said)]))
    return [sentences[row][0] for row in chosen]


async def evidence(generator: Generator, manuscript: Manuscript, question: str) -> Evidence:
    bible, question = manuscript.bible, question[:300]
    if await generator.is_korean(manuscript, question):
        return await asyncio.to_thread(_korean_evidence, bible, await manuscript.passages(), question)
    for character in bible.cast:
        question = character.spelt_in(question)
    asked = recall.terms(question)
    found = await manuscript.search(question, 2 * QUOTED_SENTENCES) if len(manuscript) else []
    names = {key for each in bible.cast for key in each.keys}
    topic = asked - names - {"say", "happen", "know", "story", "again", "did", "doe", "how", "why", "where"}
    on_topic = [each for each in found if recall.terms(each.text) & topic or each.score > recall.CLOSE]
    found = on_topic or [each for each in found if recall.terms(each.text) & asked]
    [reading, *_] = await generator.read(prose.capitalised(question))
    answers = [(each, _answer(reading, await generator.read(each.text))) for each in found]
    exact = sorted((pair for pair in answers if pair[1]), key=lambda pair: pair[0].position)
    quoted = [each for each, _ in exact] or sorted(found[:QUOTED_SENTENCES], key=lambda each: each.position)
    lore = await asyncio.to_thread(recall.best, generator.encoder, bible.lore, question, 2)
    return Evidence(
        answer=prose.as_sentence(exact[0][1]) if len({answer for _, answer in exact}) == 1 else "",
        cast=[] if exact else [each for each in bible.cast if each.keys & asked][:2],
        lore=[fact for _, fact in lore if recall.terms(fact) & (topic or asked)],
        sentences=[(each.position + 1, each.text) for each in quoted[-QUOTED_SENTENCES:]],
    )


def _korean_evidence(bible: Bible, passages: Sequence[Passage], question: str) -> Evidence:
    asked = search.terms(question, bible.names)
    found = search.nearest(asked, passages, search.SHORTLIST)
    answers = [
        (each, search.answer(question, each[1], passages[each[0]].text, bible.names)) for each in found
    ]
    exact = [pair for pair in answers if pair[1]]
    topic = asked - {key for each in bible.cast for key in each.keys} or asked
    quoted = [each for each, _ in exact] or [each for each in found if search.shared(topic, each[1])]
    return Evidence(
        answer=exact[0][1] if len({answer for _, answer in exact}) == 1 else "",
        cast=[] if exact else [each for each in bible.cast if each.keys & asked][:2],
        lore=[fact for fact in bible.lore if search.shared(topic, fact)][:2],
        sentences=sorted((position + 1, text) for position, text in quoted[:QUOTED_SENTENCES]),
    )


def _answer(question: Reading, sentences: Sequence[Reading]) -> str:
    """The party that the question leaves open, in an event whose other parties are those that it names."""
    roles = _ASKED.get(question.words[0].lemma, ())
    for wanted in (each for each in question.events if each.verb.part == "VERB" and not each.negated):
        given = [each for each in wanted.participants if question.words[0] not in each.words]
        for sentence, told in ((s, event) for s in sentences for event in s.happenings):
            if told.negated or told.hedged or not lexicon.same_action(wanted.verb.lemma, told.verb.lemma):
                continue
            if given and all((party := told.get(each.role)) and same(each, party) for each in given):
                left = (told.get(role) for role in roles if role not in {each.role for each in given})
                if (party := next(filter(None, left), None)) and not party.is_pronoun:
                    return sentence.quote(party.phrase if party.role is Role.WHO else party.words)
    return ""


async def find_passage(manuscript: Manuscript, about: str, opening_words: str) -> int | None:
    """The number of the passage that is plainly about this."""
    wanted = recall.terms(about)
    if wanted & recall.terms(opening_words) or about in opening_words.split():
        return 1 + sum(each.heading for each in await manuscript.passages(0, 1))
    if is_korean(about):
        place = await asyncio.to_thread(search.passage_about, about, await manuscript.passages())
        return None if place is None else place + 1
    found = await manuscript.search(about, 4) if wanted and len(manuscript) else []
    shared: dict[int, int] = {}
    for position in {each.position for each in found}:
        [passage] = await manuscript.passages(position, position + 1)
        noted = len(wanted & recall.terms(passage.note))
        shared[position] = noted + len(wanted & recall.terms(f"{passage.text} {passage.note}"))
    best = [position for position, count in shared.items() if count == max(shared.values()) > 0]
    return best[0] + 1 if len(best) == 1 else None
