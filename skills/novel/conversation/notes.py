"""The commands for what is kept beside the text: the cast, the lore, the note, the voice and the title."""

import re

from dialogue.blocks import Table
from dialogue.skill import Command, Reply
from dialogue.text.words import words
from skills.novel import commands as c
from skills.novel.conversation.session import Session
from skills.novel.engine import casting, prose
from skills.novel.engine.prose import as_sentence
from skills.novel.engine.story import Character
from skills.novel.engine.voice import Voice, named_voice

LONGEST_ENTRY = 400
MOST_LORE = 1000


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
            return turn.say("genre_set", genre=genre)
        case c.Genre():
            return turn.say("genres", genre=bible.genre, genres=", ".join(settings.genres))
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
    name, description, *_ = *re.split(r"[,:=]| (?:is|[-–—]) ", command.entry, maxsplit=1), ""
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
        character.dead = bool(re.match(r"(?:now )?(?:dead|deceased)\b|.*, dead$", character.description))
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
    asked.narrator = next((each.name for each in bible.cast if each.keys.intersection(spoken)), "")
    bible.voice = asked.over(bible.voice)
    voice = (await session.generator.voice(session.manuscript)).over(Voice(tense="past", person="third"))
    narrator = session.turn.phrases("voice_of", narrator=voice.narrator) if voice.narrator else ""
    key = "voice_is" if asked == Voice() else "voice_set"
    return session.turn.say(key, person=voice.person, tense=voice.tense, narrator=narrator)
