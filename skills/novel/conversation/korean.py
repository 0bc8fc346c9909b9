"""Tells a writer's Korean prose from their requests: the first is kept, and the second never pasted."""

import asyncio

from dialogue.skill import Reply
from skills.novel.conversation.session import Session, picks
from skills.novel.engine import casting
from skills.novel.engine.checks.events import Role
from skills.novel.engine.korean import people, telling
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.story import Character
from skills.novel.engine.voice import Voice


async def prose_in(text: str) -> str:
    """Korean without the sentences that are said to us. Other text is left as it is."""
    return await asyncio.to_thread(telling.own_prose, text) if is_korean(text) else text


async def is_request(text: str) -> bool:
    return is_korean(text) and await asyncio.to_thread(telling.is_order, text)


async def must_stand(session: Session, text: str) -> bool:
    """Whether it is Korean prose that no model here can retell."""
    return is_korean(text) and not session.generator.korean.model and await prose_in(text) == text


async def introduce(session: Session, text: str) -> None:
    """Those whom a Korean wish for a story names join its cast."""
    bible = session.manuscript.bible
    sentences = await session.generator.read(text) if is_korean(text) else []
    for name, description in casting.described(sentences):
        bible.cast.append(Character(name=name, description=description))
    casting.enrol(bible, (name for each in sentences for name in people.named(each, [Role.WHO])))


async def unwritten(session: Session, text: str) -> list[Reply]:
    """For a direction that is not plainly the writer's prose. What might be is offered, and not assumed."""
    turn, own = session.turn, await prose_in(text)
    brief = await session.generator.brief(text, Voice())
    if not own and not brief.requests and brief.beats:
        own = text
    if not own:
        return [turn.say("no_korean_model")]
    session.state.awaiting, session.state.pending = "keep_or_write", own
    return [turn.ask("keep_unwritten", text=own, choices=[*picks([turn.phrases("keep_as_it_is")]), "no"])]
