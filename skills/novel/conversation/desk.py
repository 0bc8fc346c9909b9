"""The commands that need no language model: the cast, the lore, the shelf, reading back and export."""

import asyncio
import re
from dataclasses import dataclass

from dialogue.blocks import Block, Table
from dialogue.messages import Reply
from dialogue.turn import Turn
from skills.novel.conversation.patterns import Command
from skills.novel.engine import casting, export
from skills.novel.engine.manuscript import Manuscript
from skills.novel.engine.prose import as_sentence
from skills.novel.engine.settings import Settings
from skills.novel.engine.story import Character, Passage

LONGEST_ENTRY = 400
MOST_LORE = 1000
PASSAGES_READ = 6


@dataclass
class Desk:
    """Each method takes the command of its name."""

    turn: Turn
    manuscript: Manuscript
    settings: Settings

    def _table(self, columns: str, rows: list[list[str]]) -> list[Block]:
        return [Table(columns=self.turn.phrases(columns).split(" | "), rows=rows)]

    async def cast(self, command: Command) -> Reply:
        turn, bible = self.turn, self.manuscript.bible
        if command.text:
            name, description = [*re.split(r"\s*[,:=]\s*|\s+(?:is|[-–—])\s+", command.text, maxsplit=1), ""][
                :2
            ]
            character = casting.find(bible, name) if name else None
            if not name or (character is None and len(bible.cast) >= casting.MOST_CHARACTERS):
                return turn.say("cast_full" if name else "no_cast", most=casting.MOST_CHARACTERS)
            if character is None:
                bible.cast.append(character := Character(name=name.title() if name.islower() else name))
            character.description = description.rstrip(".")
            character.dead = bool(re.match(r"(?:now )?(?:dead|deceased)\b|.*, dead$", character.description))
        rows = [
            [each.name, each.description, turn.phrases("dead") if each.dead else ""] for each in bible.cast
        ]
        return turn.say("cast", blocks=self._table("cast_columns", rows)) if rows else turn.say("no_cast")

    async def uncast(self, command: Command) -> Reply:
        bible = self.manuscript.bible
        if character := casting.find(bible, command.text):
            bible.cast.remove(character)
        return self.turn.say("uncast" if character else "not_in_cast", name=command.text)

    async def lore(self, command: Command) -> Reply:
        turn, lore = self.turn, self.manuscript.bible.lore
        if command.text and len(lore) >= MOST_LORE:
            return turn.say("lore_full", most=MOST_LORE)
        if command.text:
            lore.append(as_sentence(command.text))
            return turn.say("lore_added", number=len(lore), fact=lore[-1])
        rows = [[str(number), fact] for number, fact in enumerate(lore, 1)]
        return turn.say("lore", blocks=self._table("lore_columns", rows)) if rows else turn.say("no_lore")

    async def unlore(self, command: Command) -> Reply:
        lore, number = self.manuscript.bible.lore, command.number or 0
        if not 1 <= number <= len(lore):
            return self.turn.say("not_in_lore", number=number)
        return self.turn.say("lore_removed", fact=lore.pop(number - 1))

    async def note(self, command: Command) -> Reply:
        bible = self.manuscript.bible
        bible.note = as_sentence(command.text) if command.text else bible.note
        return self.turn.say("note" if bible.note else "no_note", note=bible.note)

    async def unnote(self, command: Command) -> Reply:
        self.manuscript.bible.note = ""
        return self.turn.say("no_note")

    async def title(self, command: Command) -> Reply:
        self.manuscript.bible.title = (
            " ".join(command.text.strip('"“”').split()) or self.manuscript.bible.title
        )
        return self.turn.say("titled", title=self.manuscript.bible.title)

    async def genre(self, command: Command) -> Reply:
        if genre := self.settings.genre_in(command.text):
            self.manuscript.bible.genre = genre
            return self.turn.say("genre_set", genre=genre)
        return self.turn.say(
            "genres", genre=self.manuscript.bible.genre, genres=", ".join(self.settings.genres)
        )

    async def chapter(self, command: Command) -> Reply:
        manuscript, phrases = self.manuscript, self.turn.phrases
        opening = await manuscript.passages(0, 1)
        # What came before the first heading is chapter 1.
        number = manuscript.story.chapters + 1 + (bool(opening) and not opening[0].heading)
        title = " ".join(command.text.split())
        heading = phrases("chapter_titled" if title else "chapter_untitled", number=number, title=title)
        await manuscript.append(Passage(text=heading, heading=True))
        return self.turn.say("chapter", heading=heading)

    async def undo(self, command: Command) -> Reply:
        removed = await self.manuscript.undo()
        if removed is None:
            return self.turn.say("nothing_to_undo")
        return self.turn.say("removed" if removed else "undone", passage="\n\n".join(p.text for p in removed))

    async def read(self, command: Command) -> Reply:
        turn, manuscript = self.turn, self.manuscript
        latest = max(len(manuscript) - PASSAGES_READ, 0)
        start = min(max((command.number or len(manuscript)) - 1, 0), latest)
        passages = await manuscript.passages(start, start + PASSAGES_READ)
        if not passages:
            return turn.say("blank")
        lines = (turn.phrases("numbered", number=n, text=p.text) for n, p in enumerate(passages, start + 1))
        words = f"{manuscript.story.words:,}"
        return turn.say("reading", title=manuscript.bible.title, words=words, text="\n\n".join(lines))

    async def export(self, command: Command) -> Reply:
        turn, title = self.turn, self.manuscript.bible.title
        if not (passages := await self.manuscript.passages()):
            return turn.say("blank")
        stem = "-".join(re.findall(r"\w+", title))[:80] or "story"
        wanted = command.text.lower()
        formats = {"md": export.markdown} if wanted != "epub" else {}
        formats |= {"epub": export.epub} if wanted not in ("md", "markdown") else {}
        files = [
            turn.attach(f"{stem}.{suffix}", await asyncio.to_thread(write, title, passages))
            for suffix, write in formats.items()
        ]
        return turn.say("exported", title=title, blocks=files)

    async def help(self, command: Command) -> Reply:
        return self.turn.say("commands")
