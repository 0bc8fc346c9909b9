"""The commands that only look at a story: its text, its roles, a summary, a count, an answer, a file."""

import asyncio
from collections.abc import Sequence
from itertools import takewhile

from dialogue.blocks import Block, Document, Mark, MarkedText, Part
from dialogue.skill import Choice, Reply, Turn
from dialogue.text.words import WORD
from skills.novel.conversation.session import Session
from skills.novel.engine import digest, prose
from skills.novel.engine.checks.events import Reading
from skills.novel.engine.export import FORMATS, LACKING
from skills.novel.engine.korean.search import spoken_words
from skills.novel.engine.story import Correction

PASSAGES_READ = 6
PANE_PASSAGES, PANE_WORDS = 40, 3000
PANE_CHANNEL = "web"
SENTENCES_MARKED = 5


async def read(session: Session, number: int | None) -> Reply:
    turn, manuscript = session.turn, session.manuscript
    session.shown = min(number or len(manuscript), len(manuscript)) - 1
    start = max(min(session.shown, len(manuscript) - PASSAGES_READ), 0)
    if not (passages := await manuscript.passages(start, start + PASSAGES_READ)):
        return turn.say("blank")
    lines = [turn.phrases("numbered", number=n, text=p.text) for n, p in enumerate(passages, start + 1)]
    if len(passages) < len(manuscript):
        lines.append(turn.phrases("read_more", count=len(manuscript)))
    size = f"{manuscript.story.words:,}"
    return turn.say("reading", title=manuscript.bible.title, words=size, text="\n\n".join(lines))


async def pane(session: Session, position: int) -> list[Block]:
    """The passages around `position`, for the widget to show beside the chat."""
    turn, manuscript = session.turn, session.manuscript
    if turn.message.channel != PANE_CHANNEL:
        return []
    first = max(position - PANE_PASSAGES, 0)
    nearby = enumerate(await manuscript.passages(first, position + PANE_PASSAGES), first)
    kept, left = [], PANE_WORDS
    for at, passage in sorted(nearby, key=lambda pair: abs(pair[0] - position))[:PANE_PASSAGES]:
        if left > 0:
            edit = "" if passage.heading else f"/{turn.skill} edit {at + 1}: "
            kept.append(Part(number=at + 1, text=passage.text, heading=passage.heading, edit=edit))
            left -= passage.words
    kept.sort(key=lambda part: part.number)
    before, after = (kept[0].number - 1, kept[-1].number + 1) if kept else (0, 1)
    document = Document(
        title=manuscript.bible.title,
        note=turn.phrases("pane_note", words=f"{manuscript.story.words:,}"),
        parts=kept,
        current=position + 1,
        earlier=f"/{turn.skill} read {before}" if before else "",
        later=f"/{turn.skill} read {after}" if after <= len(manuscript) else "",
    )
    return [document]


def no_pane(turn: Turn) -> list[Block]:
    return [Document(title="", parts=[])] if turn.message.channel == PANE_CHANNEL else []


async def summary(session: Session) -> Reply:
    text = await digest.summary(session.generator, session.manuscript)
    return session.turn.say(f"summary_{session.generator.settings.summaries}" if text else "blank", text=text)


async def word_count(session: Session) -> Reply:
    turn, manuscript = session.turn, session.manuscript
    story = manuscript.story
    chapter = [
        *takewhile(lambda each: not each.heading, reversed(await manuscript.passages(len(manuscript) - 2000)))
    ]
    reply = turn.say(
        "word_count_chapter" if story.chapters else "word_count",
        title=story.bible.title,
        words=f"{story.words:,}",
        passages=len(manuscript) - story.chapters,
        chapter=f"{sum(each.words for each in chapter):,}",
        number=story.chapters + (not (await manuscript.passages(0, 1))[0].heading) if story.chapters else 1,
        last=chapter[0].words if chapter else 0,
    )
    if "characters" in turn.phrases:  # Korean writers measure in characters.
        text = "".join(each.text for each in await manuscript.passages() if not each.heading)
        sizes = {"all": f"{len(text):,}", "letters": f"{len(''.join(text.split())):,}"}
        reply.text += f" {turn.phrases('characters', **sizes)}"
    return reply


async def answer(session: Session, question: str) -> Reply:
    turn = session.turn
    found = await digest.evidence(session.generator, session.manuscript, question)
    lines = [
        *(
            turn.phrases("from_cast", name=e.name, description=e.description)
            for e in found.cast
            if e.description
        ),
        *(
            turn.phrases("from_cast", name=e.name, description=turn.phrases("dead"))
            for e in found.cast
            if e.dead
        ),
        *(turn.phrases("from_lore", fact=fact) for fact in found.lore),
        *(turn.phrases("numbered", number=number, text=text) for number, text in found.sentences),
    ]
    key = "answer_exact" if found.answer else "answer_nearest" if lines else "answer_none"
    return turn.say(key, answer=found.answer, text="\n".join(lines))


async def export(session: Session, request: str) -> Reply:
    turn, title, spoken = session.turn, session.manuscript.bible.title, spoken_words(request)
    if not (passages := await session.manuscript.passages()):
        return turn.say("blank")
    wanted = [each for each in FORMATS if each.names.intersection(spoken)]
    if lacking := next((word for word in spoken if word in LACKING and not wanted), None):
        choices = [Choice(title=each.suffix.upper(), value=f"export {each.suffix}") for each in FORMATS]
        session.state.awaiting = "format"
        return turn.ask("no_format", format=lacking.upper(), choices=choices)
    stem = "-".join(WORD.findall(title))[:80] or "story"
    files = [
        turn.attach(f"{stem}.{each.suffix}", await asyncio.to_thread(each.write, title, passages))
        for each in wanted or [each for each in FORMATS if each.suffix != "txt"]
    ]
    return turn.say("exported", title=title, blocks=files)


async def roles(session: Session) -> list[Reply]:
    turn, generator = session.turn, session.generator
    position, passage = await session.passage()
    if passage is None:
        return [turn.say("no_passage")]
    manuscript, names = session.manuscript, session.manuscript.bible.names
    beats = (await generator.brief(passage.note, await generator.voice(manuscript, position), names)).beats
    replies = [turn.say("roles_of_note", blocks=_marked(session, beats))] if beats else []
    before = "".join(each.text for each in await manuscript.passages(position - 1, position))
    sentences = await generator.read(passage.text, names, prose.last_words(before, 30))
    tellings = [max(sentences, key=lambda each: len(each.content & beat.content)) for beat in beats]
    shown = sentences if len(sentences) <= SENTENCES_MARKED else [*dict.fromkeys(tellings)] or sentences
    replies.append(turn.say("roles_of_passage", blocks=_marked(session, shown)))
    if passage.repair:
        lines = (_explained(session, each) for each in passage.corrections)
        replies.append(Reply(text="\n".join([turn.phrases(f"repair_{passage.repair}"), *lines])))
    return replies


def _explained(session: Session, correction: Correction) -> str:
    say = session.turn.phrases
    why = say(f"flaw_{correction.flaw}", about=correction.about)
    line = say("correction" if correction.draft else "omission", draft=correction.draft, why=why)
    return f"{line}\n{say('correction_now', fixed=correction.fixed)}" if correction.fixed else line


def _marked(session: Session, readings: Sequence[Reading]) -> list[Block]:
    """One line for each event, since the roles of two events in a sentence overlap."""
    say, blocks = session.turn.phrases, list[Block]()
    for reading in readings[:SENTENCES_MARKED]:
        for event in reading.events[:3]:
            verb = say("role_did_not" if event.negated else "role_did")
            marks = [Mark(start=event.verb.start, end=event.verb.end, label=verb)] + [
                Mark(start=each.words[0].start, end=each.words[-1].end, label=say(f"role_{each.role}"))
                for each in event.participants
            ]
            blocks.append(MarkedText(text=reading.text, marks=sorted(marks, key=lambda mark: mark.start)))
    return blocks or [MarkedText(text=each.text, marks=[]) for each in readings[:SENTENCES_MARKED]]
