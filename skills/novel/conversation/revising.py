"""The commands that change what is already written. A passage that is replaced is kept as a version."""

import re

from dialogue.skill import Reply
from dialogue.text.words import plain_words
from skills.novel import commands as c
from skills.novel.conversation import korean, notes, readers
from skills.novel.conversation.session import Session, picks
from skills.novel.conversation.writing import own_words
from skills.novel.engine import casting, digest, prose, revision
from skills.novel.engine.korean.particles import is_korean, renamed
from skills.novel.engine.korean.search import spoken_words
from skills.novel.engine.orders import Order
from skills.novel.engine.plan import LONGEST_INSTRUCTION
from skills.novel.engine.story import Passage
from skills.novel.engine.voice import Voice, person_named

REPLACE_OR_ADD = ("replace_it", "add_it")
ALTERNATIVES = 3
MOST_VERSIONS = 8
PASSAGES_SEARCHED = 200
MOST_CHANGED = 500
"""Passages in which a word is changed at once. Each is kept for undoing."""


async def revise(session: Session, command: c.Revision) -> list[Reply]:
    turn, generator, manuscript = session.turn, session.generator, session.manuscript
    words = None if isinstance(command, c.Edit) else (await generator.brief(command.text, Voice())).words
    number = command.number if command.number != words else None
    if isinstance(command, c.Remove | c.Shorten) and (cut := await _cut_sentence(session, command)):
        return [cut]
    if number is None and command.about:
        number = await digest.find_passage(manuscript, command.about, turn.phrases("opening_words"))
        if number is None:
            return [turn.say("which_passage")]
    position, old = await session.passage(number)
    if old is None:
        return [turn.say("no_passage")]
    session.shown = position
    if isinstance(command, c.Edit):
        return await _edit(session, position, old, own_words(command.text, command.prose))
    if isinstance(command, c.Remove):
        await _retract(session, old)
        await manuscript.remove(position)
        return [turn.say("removed", passage=old.text)]
    if isinstance(command, c.Rewrite) and await korean.must_stand(session, command.wish):
        return await _edit(session, position, old, command.wish)
    if old.words > revision.LONGEST_REVISED or len(command.text) > LONGEST_INSTRUCTION:
        return [turn.say("rewrite_too_long")]
    return await _write_again(session, command, position, old, words)


async def _write_again(
    session: Session, command: c.Revision, position: int, old: Passage, words: int | None
) -> list[Reply]:
    turn, generator = session.turn, session.generator
    reviser = revision.Reviser(generator, session.manuscript, position, old, session.listeners)
    match command:
        case c.Expand():
            new = await reviser.expand(words)
        case c.Describe():
            new = await reviser.describe(words)
        case c.Shorten():
            new = await reviser.shorten(words)
        case c.Rewrite(wish=wish) if wish and (await generator.brief(wish, Voice())).beats:
            await _retract(session, old)
            new = await session.compose(Order(wish, words=reviser.length, position=position))
        case c.Rewrite(wish=wish) if wish and (await generator.read(wish))[0].names_a_thing:
            return [turn.say("whole_event")]
        case c.Rewrite(wish=wish) if wish or len(command.text.split()) > 2:
            new = await reviser.restyle(turn.phrases("manner", manner=wish) if wish else command.text, words)
        case _:
            new = await reviser.retry()
    if new.text == old.text:
        return [turn.say("no_shorter" if isinstance(command, c.Shorten) else "kept")]
    await _supersede(session, position, old, new)
    return [*session.told(new, person_named(command.text)), turn.say("revised", number=position + 1)]


async def _cut_sentence(session: Session, command: c.Revision) -> Reply | None:
    """If the request quotes a sentence, or names one by its place in the last passage."""
    turn, manuscript, spoken = session.turn, session.manuscript, spoken_words(command.text)
    quoted = next(
        (each[1:-1].strip(".,!") for each in prose.QUOTED.findall(command.text) if len(each) > 4), ""
    )
    if not quoted and not {*spoken} & {*plain_words(turn.phrases("sentence_words"))}:
        return None
    first = max(len(manuscript) - (PASSAGES_SEARCHED if quoted or command.about else 1), 0)
    wanted = (quoted or command.about).casefold()
    for position, old in reversed([*enumerate(await manuscript.passages(first), first)]):
        sentences = prose.spaced_sentences(old.text) if wanted in old.text.casefold() else []
        places = [at for at, each in enumerate(sentences) if wanted in each.casefold()]
        place = places[-1] if places and (wanted or not command.number) else (command.number or 0) - 1
        if places and place < len(sentences) and not old.heading:
            cut, session.shown = sentences.pop(place), position
            if sentences:
                await _supersede(
                    session, position, old, old.model_copy(update={"text": "".join(sentences).strip()})
                )
            else:
                await manuscript.remove(position)
            return turn.say("removed", passage=cut.strip())
    return turn.say("words_not_found", old=wanted[:200]) if wanted else turn.say("which_passage")


async def _edit(session: Session, position: int, old: Passage, text: str) -> list[Reply]:
    if not text:
        session.state.awaiting, session.state.passage = "prose", position + 1
        return [session.turn.ask("your_passage", number=position + 1)]
    await _retract(session, old)
    await session.generator.adopt(session.manuscript, [Passage(text=text)], session.turn.progress)
    await _supersede(session, position, old, Passage(text=text))
    return [session.turn.say("edited", number=position + 1)]


async def query(session: Session, meant: str) -> list[Reply]:
    """A correction may be of the last passage, or a turn in the story, so the writer is asked which."""
    turn, (_, last) = session.turn, await session.passage()
    described = casting.described(await session.generator.read(prose.capitalised(meant)))
    if any(what.startswith(("a ", "an ")) for _, what in described):  # It says who somebody is.
        return [await notes.keep(session, c.Cast(text=meant)), turn.say("noted_for_later")]
    if last is None or not (await session.generator.brief(meant, Voice())).beats:
        return [turn.say("whole_event")]
    session.state.awaiting, session.state.pending = "replace_or_add", meant
    return [turn.ask("replace_or_add", choices=picks([*map(turn.phrases, REPLACE_OR_ADD)]))]


async def alternatives(session: Session, number: int | None) -> list[Reply]:
    turn, (position, current) = session.turn, await session.passage(number)
    if current is None or (current.repair is None and not current.versions):
        return [turn.say("no_alternatives")]
    others = list(current.versions)
    reviser = revision.Reviser(session.generator, session.manuscript, position, current, session.listeners)
    while len(others) < ALTERNATIVES - 1 and not (number and others) and current.repair:
        others.append(await reviser.retry())
    if others != current.versions:
        await session.manuscript.replace(position, current.model_copy(update={"versions": others}))
    session.state.passage, session.shown = position + 1, position
    numbered = list(enumerate([current, *others], 1))
    lines = (turn.phrases("numbered", number=number, text=each.text) for number, each in numbered)
    choices = picks([str(number) for number, _ in numbered])
    return [turn.say("versions", text="\n\n".join(lines)), turn.ask("which_version", choices=choices)]


async def pick(session: Session, passage: int | None, number: int | None) -> list[Reply]:
    position, current = await session.passage(passage)
    if current is None or not number or number > len(current.versions) + 1:
        return [session.turn.say("no_version", number=number or "like that")]
    chosen, session.shown = [current, *current.versions][number - 1], position
    if chosen is not current:
        await _supersede(session, position, current, chosen)
    return [session.turn.say("passage", passage=chosen.text)]


async def change_words(session: Session, command: c.ChangeWords) -> Reply:
    """Everywhere, except that "make Bayo 45, not 50" is about one entry, and a passage may be named."""
    turn, manuscript, bible = session.turn, session.manuscript, session.manuscript.bible
    old, new = (each.strip("\"“”'. ") for each in (command.old, command.new))
    contrast = readers.contrast_in(command.text)
    if contrast and (old != contrast[0] or not new):
        old, new = contrast
    if not (old and new) or len(old + new) > 100:
        return turn.say("which_words")
    pattern = re.compile(rf"\b(?:{re.escape(old)}|{re.escape(prose.capitalised(old))})\b")

    def places(text: str) -> int:
        return renamed(text, old, new)[1] if is_korean(old) else len(pattern.findall(text))

    def changed(text: str) -> str:
        if is_korean(old):
            return renamed(text, old, new)[0]
        return pattern.sub(lambda match: prose.capitalised(new) if match[0][0].isupper() else new, text)

    if contrast and not casting.find(bible, old):  # "Call her Nora, not Mara" renames her everywhere.
        spoken = plain_words(command.text)
        meant = [e for e in bible.cast if e.keys.intersection(spoken) and pattern.search(e.description)]
        if len(meant) != 1:
            return turn.say("not_in_entry", old=old, new=new)
        meant[0].description = description = changed(meant[0].description)
        return turn.say("entry_changed", name=meant[0].name, description=description, old=old, new=new)
    found = [(at, each) for at, each in enumerate(await manuscript.passages()) if places(each.text)]
    entries = [*bible.lore, *(f"{each.name}: {each.description}" for each in bible.cast)]
    if (only := readers.korean_place(command.text, len(manuscript))) is not None:
        found = [(at, each) for at, each in found if at == only - 1]
        if not found:
            return turn.say("words_not_there", old=old)
    count = sum(places(text) for text in [each.text for _, each in found] or entries)
    if not count or len(found) > MOST_CHANGED:
        return turn.say("too_many_changes" if found else "words_not_found", old=old, most=MOST_CHANGED)
    for position, each in found:
        update = {"text": changed(each.text), "note": changed(each.note)}
        await manuscript.replace(position, each.model_copy(update=update))
    if only is None:
        bible.lore, bible.voice.narrator = [*map(changed, bible.lore)], changed(bible.voice.narrator)
        for character in bible.cast:
            character.name, character.description = changed(character.name), changed(character.description)
    return turn.say("words_changed", old=old, new=new, count=count)


async def undo(session: Session) -> Reply:
    removed = await session.manuscript.undo()
    if removed is None:
        return session.turn.say("nothing_to_undo")
    session.shown = len(session.manuscript) - 1
    return session.turn.say("removed" if removed else "undone", passage="\n\n".join(p.text for p in removed))


async def _retract(session: Session, passage: Passage) -> None:
    generator = session.generator
    for sentence in (await generator.brief(passage.note, Voice())).beats or await generator.read(
        passage.text
    ):
        casting.retract(session.manuscript.bible, sentence)


async def _supersede(session: Session, position: int, old: Passage, new: Passage) -> None:
    kept = [each for each in old.versions if each is not new] + [old.model_copy(update={"versions": []})]
    await session.manuscript.replace(position, new.model_copy(update={"versions": kept[-MOST_VERSIONS:]}))
