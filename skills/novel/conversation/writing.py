"""The commands that add to the end of a story, and ideas for what to add."""

from dialogue.skill import Choice, Reply
from dialogue.text.words import plain_words
from skills.novel.conversation import korean
from skills.novel.conversation.session import Session, picks
from skills.novel.engine import ideas, prose
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.korean.search import spoken_words
from skills.novel.engine.korean.telling import own_prose
from skills.novel.engine.orders import Order
from skills.novel.engine.plan import LONGEST_INSTRUCTION
from skills.novel.engine.settings import MOST_WORDS
from skills.novel.engine.story import Passage
from skills.novel.engine.voice import Voice, person_named, voice_of

KEEP_OR_WRITE = ("keep_as_it_is", "write_from_it")
DIRECTION_WORDS, DIRECTION_SENTENCES = 80, 4
"""A longer text may be the writer's own prose."""
TAGGED_CHARACTERS = 300


def own_words(message: str, marked: str) -> str:
    """The whole of the prose in a message, of which the interpreter may have marked only a part."""
    if not marked or marked not in message:
        return marked
    start = message.index(marked)
    if colon := message.rfind(":", 0, start) + 1:
        return message[colon:].strip()
    before, after = message[:start].rstrip(" "), message[start + len(marked) :]
    starts_cleanly = not before or before[-1] in '"“\n-' or not marked[0].islower()
    ends_cleanly = (
        not after.strip() or after[0] in '"”' or prose.is_whole(marked) or len(message) > TAGGED_CHARACTERS
    )
    if not (starts_cleanly and ends_cleanly):
        return ""  # It can't be told from the request.
    if is_korean(marked):  # Korean has no capitals to show where it starts, and its requests come last.
        return own_prose(message[start:] if len(message) > TAGGED_CHARACTERS else marked)
    return message[start:] if len(message) > TAGGED_CHARACTERS else marked


async def direct(session: Session, text: str) -> list[Reply]:
    """Dialogue and long narration are already prose: retelling them would lose the writer's words."""
    if not any(map(str.isalpha, text)):
        return [session.turn.say("no_words")]
    if is_korean(text):
        return await _direct_in_korean(session, text)
    speaks = bool(prose.QUOTED.match(text))
    is_long = len(text.split()) > DIRECTION_WORDS or len([*prose.sentences(text)]) > DIRECTION_SENTENCES
    ends = text if len(text) <= LONGEST_INSTRUCTION else f"{text[:300]}\n{prose.last_words(text, 30)}"
    if not (speaks or is_long) or (await session.generator.brief(ends, Voice())).speaks_of_writing:
        return await write(session, text)
    if (
        speaks
        or len(text) > LONGEST_INSTRUCTION
        or voice_of(await session.generator.read(text)).tense == "past"
    ):
        return await add(session, text)
    session.state.awaiting, session.state.pending = "keep_or_write", text
    turn = session.turn
    return [turn.ask("keep_or_write", choices=picks([*map(turn.phrases, KEEP_OR_WRITE)]))]


async def _direct_in_korean(session: Session, text: str) -> list[Reply]:
    is_prose = await korean.prose_in(text) == text.strip()
    is_long = len(text.split()) > DIRECTION_WORDS or len([*prose.sentences(text)]) > DIRECTION_SENTENCES
    if session.generator.korean.model:
        return await (add if is_prose and (is_long or prose.QUOTED.match(text)) else write)(session, text)
    if not is_prose:
        return await korean.unwritten(session, text)
    is_first = session.state.story != session.manuscript.story.number
    return await add(session, text) + [session.turn.say("no_korean_model")] * is_first


async def go_on(session: Session, text: str) -> list[Reply]:
    """Only the length is taken from the request, unless it has an event after all."""
    brief = await session.generator.brief(text, Voice())
    if any(beat.names for beat in brief.beats):
        return await write(session, text)
    return await write(session, "", await session.generator.length(brief))


async def write(session: Session, note: str, words: int | None = None) -> list[Reply]:
    turn = session.turn
    if len(note) > LONGEST_INSTRUCTION:
        return [turn.say("instruction_too_long", most=f"{LONGEST_INSTRUCTION:,}")]
    passage = await session.compose(Order(note, words=words))
    await session.manuscript.append(passage)
    asked = (await session.generator.brief(note, Voice())).words or words or 0
    told = session.told(passage, person_named(note))
    return told + [turn.say("most_at_once", most=f"{MOST_WORDS:,}")] * (asked > MOST_WORDS)


async def add(session: Session, text: str) -> list[Reply]:
    if not text:
        session.state.awaiting = "prose"
        return [session.turn.ask("your_prose")]
    passage = Passage(text=text)
    await session.generator.adopt(session.manuscript, [passage], session.turn.progress)
    await session.manuscript.append(passage)
    return [session.turn.say("added")]


async def chapter(session: Session, title: str) -> Reply:
    manuscript, turn = session.manuscript, session.turn
    opening = await manuscript.passages(0, 1)
    # What came before the first heading is chapter 1.
    number = manuscript.story.chapters + 1 + (bool(opening) and not opening[0].heading)
    title = " ".join(title.strip('"“”').split())[:200]
    heading = turn.phrases("chapter_titled" if title else "chapter_untitled", number=number, title=title)
    await manuscript.append(Passage(text=heading, heading=True))
    return turn.say("chapter", heading=heading)


async def suggest(session: Session) -> list[Reply]:
    turn = session.turn
    found = await ideas.suggest(session.generator, session.manuscript, turn.progress)
    if not found:
        return [turn.say("no_ideas")]
    session.state.ideas = found
    lines = (turn.phrases("numbered", number=number, text=idea) for number, idea in enumerate(found, 1))
    choices = picks([str(number) for number in range(1, len(found) + 1)])
    return [turn.say("versions", text="\n".join(lines)), turn.ask("which_idea", choices=[*choices, "ideas"])]


async def suggest_names(session: Session) -> list[Reply]:
    turn = session.turn
    found = await ideas.names(session.generator, session.manuscript, turn.text[:300], turn.progress)
    if not found:
        return [turn.say("no_names")]
    is_title = {*spoken_words(turn.text)} & {*plain_words(turn.phrases("title_words"))}
    choices = [Choice(title=name, value=f"{'title' if is_title else 'cast'}: {name}") for name in found]
    return [turn.ask("which_name", names=", ".join(found), choices=choices)]


async def take_up(session: Session, offered: list[str], number: int | None) -> list[Reply]:
    if idea := dict(enumerate(offered, 1)).get(number or 0):
        return await write(session, idea)
    return [session.turn.ask("which_idea", choices=picks([str(n) for n in range(1, len(offered) + 1)]))]
