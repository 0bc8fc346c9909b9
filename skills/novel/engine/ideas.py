"""Suggests what could happen next, and what things could be called. An idea is held to the story."""

import asyncio
import random
from dataclasses import replace

from skills.common.language import Sampling
from skills.common.language.model import OnText
from skills.novel.engine import prompts, prose, recall
from skills.novel.engine.generation import Generator
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.orders import Listeners, Order
from skills.novel.engine.voice import voice_of

IDEAS = 3
MOST_TRIES = 9
IDEA_TOKENS = 40
NAME_TOKENS, LONGEST_NAME = 14, 50
TEMPERATURE = 0.95
ALIKE = 0.5
"""The share of its words that an idea may have in common with an earlier one."""


async def suggest(generator: Generator, manuscript: Manuscript, on_progress: OnText) -> list[str]:
    if await generator.is_korean(manuscript):
        return await generator.korean.ideas(manuscript, on_progress)
    author = await generator.author(manuscript, Order(), Listeners(on_progress=on_progress))
    wording, scene, resumes = generator.settings.wording, author.scene, author.drafter.traits.resumes
    prompt, say = prompts.asking(wording, scene, wording.idea), prompts.phrases(wording)
    subjects = [each.name for each in scene.cast if not each.dead]
    subjects = [*random.sample(subjects, len(subjects))[:2], *wording.idea_subjects]
    ideas: list[str] = []
    for attempt in range(MOST_TRIES if resumes else IDEAS + 2):
        # Each idea starts from somebody else, or a small model would give the same one thrice.
        opening = say("idea_opening", who=subjects[attempt % len(subjects)]) if resumes else ""
        sampling = Sampling(1, IDEA_TOKENS, TEMPERATURE, until=prose.is_over)
        [reply] = await generator.model.generate(replace(prompt, opening=opening), sampling)
        idea = next(prose.sentences(opening + reply.text), "").strip('"“”')
        if not prose.is_whole(idea) or prose.is_chatter(idea) or any(_alike(idea, each) for each in ideas):
            continue
        beats = (await generator.brief(idea, scene.voice)).beats
        canon = replace(author.canon, voice=voice_of(beats), open_cast=True)
        faults = (author.editor.fault(beat, canon, scene.recent) for beat in beats)
        if beats and not await asyncio.to_thread(any, faults):
            ideas.append(idea)
        if len(ideas) == IDEAS:
            break
    return ideas


def _alike(idea: str, other: str) -> bool:
    return len(recall.terms(idea) & recall.terms(other)) > ALIKE * len(recall.terms(idea))


async def names(generator: Generator, manuscript: Manuscript, request: str, on_progress: OnText) -> list[str]:
    """Titles or names, as `request` asks, that the story doesn't have yet."""
    if await generator.is_korean(manuscript, request):
        return await generator.korean.names(manuscript, request, on_progress)
    author = await generator.author(manuscript, Order(), Listeners(on_progress=on_progress))
    wording, resumes = generator.settings.wording, author.drafter.traits.resumes
    prompt = prompts.asking(wording, author.scene, prompts.phrases(wording)("name", request=request))
    prompt = replace(prompt, opening=wording.name_opening if resumes else "")
    taken, found = {each.name for each in manuscript.bible.cast} | {manuscript.bible.title}, list[str]()
    for _ in range(MOST_TRIES if resumes else IDEAS + 2):
        [reply] = await generator.model.generate(
            prompt, Sampling(1, NAME_TOKENS, TEMPERATURE, until=_is_closed)
        )
        quoted = prose.QUOTED.search(prompt.opening + reply.text)
        name = (quoted[0] if quoted else reply.text).strip('"“”*.,!? \n')
        if (
            reply.finished
            and name[:1].isupper()
            and len(name) <= LONGEST_NAME
            and name not in (*taken, *found)
        ):
            found.append(name)
        if len(found) == IDEAS:
            break
    return found


def _is_closed(text: str) -> bool:
    return text[1:].rstrip(".,?").endswith(('"', "”"))
