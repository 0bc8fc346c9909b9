"""The commands for what is kept beside the text: the cast, the lore, the note, the voice and the title."""

import re

from dialogue.blocks import Table
from dialogue.skill import Command, Reply
from dialogue.text.words import words
from skills.novel import commands as c
from skills.novel.conversation.session import Session, worded
from skills.novel.engine import casting, prose
from skills.novel.engine.korean import people, telling
from skills.novel.engine.korean.particles import is_korean
from skills.novel.engine.prose import as_sentence
from skills.novel.engine.story import Character
from skills.novel.engine.voice import Voice, named_voice

LONGEST_ENTRY = 400
MOST_LORE = 1000
_AFTER_THE_NAME = re.compile(r"[,:=]| (?:is|[-–—]) |(?:이는|(?<=[가-힣]{2})[은는]) (?=[^,:]*$)")
_DEAD = re.compile(r"(?:now )?(?:dead|deceased)\b|.*, dead$|(?:.*, )?(?:사망|죽음|죽었)\w{0,3}$")


async def keep(session: Session, command: Command) -> Reply:
    """Sets what the command gives. With nothing given, it shows what is set."""
    turn, bible, settings = session.turn, session.manuscript.bible, session.generator.settings
    if any(len(value) > LONGEST_ENTRY for value in command.model_dump(exclude={"text"}).values()):
        return turn.say("entry_too_long", most=LONGEST_ENTRY)
    match command:
        case c.Cast():
            return await _cast(session, command)
        case c.Lore():
            return _lore(session, command.fact)
        case c.SetVoice():
            return await _voice(session, command.voice)
        case c.Title(title=title) if title := " ".join(title.strip('"“”').split()):
            bible.title = title
            return turn.say("titled", title=title)
        case c.Title():
            return turn.say("title_is", title=bible.title)
        case c.Genre() if genre := settings.genre_in(command.genre or command.text):
            bible.genre = genre
            return turn.say("genre_set", genre=worded(turn, genre))
        case c.Genre():
            genres = ", ".join(worded(turn, each) for each in settings.genres)
            return turn.say("genres", genre=worded(turn, bible.genre), genres=genres)
        case c.Note(note=note) if note:
            bible.note = as_sentence(note)
        case c.ClearNote():
            bible.note = ""
    return turn.say("note" if bible.note else "no_note", note=bible.note)


def remove(session: Session, command: c.Remove) -> Reply:
    turn, bible = session.turn, session.manuscript.bible
    if command.lore and command.lore <= len(bible.lore):
        return turn.say("lore_removed", fact=bible.lore.pop(command.lore - 1))
    if command.lore:
        return turn.say("not_in_lore", number=command.lore)
    if character := casting.find(bible, command.character):
        bible.cast.remove(character)
    return turn.say("uncast" if character else "not_in_cast", name=command.character[:LONGEST_ENTRY])


def _table(session: Session, key: str, rows: list[list[str]]) -> Reply:
    turn = session.turn
    table = Table(columns=turn.phrases(f"{key}_columns").split(" | "), rows=rows)
    return turn.say(key, blocks=[table]) if rows else turn.say(f"no_{key}")


async def _cast(session: Session, command: c.Cast) -> Reply:
    """`cast: NAME, DESCRIPTION` sets a description. A remark in the writer's own words adds to it."""
    turn, bible = session.turn, session.manuscript.bible
    is_form = command.text.partition(":")[2].strip() == command.entry != ""
    entries = (
        [] if is_form else casting.described(await session.generator.read(prose.capitalised(command.text)))
    )
    name, description, *_ = *_AFTER_THE_NAME.split(command.entry, maxsplit=1), ""
    first, _, rest = name.partition(" ")
    if is_korean(name) and not (is_form or description) and first in bible.names:  # 지우 나이 스물여덟
        name, description = first, rest
    description = people.COPULA.sub("", description)
    if is_form or (not entries and casting.could_be_a_name(name)):
        entries = [(name.strip(), description)] if name.strip() else []
    for name, description in entries:
        character = casting.find(bible, name)
        if character is None and len(bible.cast) >= casting.MOST_CHARACTERS:
            return turn.say("cast_full", most=casting.MOST_CHARACTERS)
        if character is None:
            bible.cast.append(character := Character(name=name.title() if name.islower() else name))
        parts = ["" if is_form else character.description, description.strip(". ")]
        character.description = ", ".join(filter(None, dict.fromkeys(parts)))[-LONGEST_ENTRY:]
        character.dead = bool(_DEAD.match(character.description))
    rows = [[each.name, each.description, turn.phrases("dead") * each.dead] for each in bible.cast]
    return _table(session, "cast", rows)


def _lore(session: Session, fact: str) -> Reply:
    turn, lore = session.turn, session.manuscript.bible.lore
    if not fact:
        return _table(session, "lore", [[str(number), each] for number, each in enumerate(lore, 1)])
    if len(lore) >= MOST_LORE:
        return turn.say("lore_full", most=MOST_LORE)
    lore.append(as_sentence(fact))
    return turn.say("lore_added", number=len(lore), fact=lore[-1])


async def _voice(session: Session, wish: str) -> Reply:
    bible, spoken = session.manuscript.bible, [word.removesuffix("'s") for word in words(wish)]
    asked = named_voice(spoken)
    if is_korean(wish):
        asked, spoken = telling.named_voice(wish), [name for name in bible.names if name in wish]
    asked.narrator = next((each.name for each in bible.cast if each.keys.intersection(spoken)), "")
    bible.voice = asked.over(bible.voice)
    voice = (await session.generator.voice(session.manuscript)).over(Voice(tense="past", person="third"))
    narrator = session.turn.phrases("voice_of", narrator=voice.narrator) if voice.narrator else ""
    key = "voice_is" if asked == Voice() else "voice_set"
    person, tense = (worded(session.turn, each) for each in (voice.person, voice.tense))
    return session.turn.say(key, person=person, tense=tense, narrator=narrator)
