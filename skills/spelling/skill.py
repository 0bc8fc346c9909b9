"""The spelling skill: its conversation, its job, and learning from a user's reports."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from pydantic import Field

from dialogue.commands import Correct, Explain, Why
from dialogue.skill import Command, Context, FileRequest, FileResult, Fit, Reply, Row, Skill, Strict, Turn
from dialogue.text.words import words
from dialogue.yamlfile import ExistingPath
from skills.common.lazy import Lazy
from skills.spelling import commands as own
from skills.spelling import job, korean_requests
from skills.spelling.engine.documents import SUFFIXES
from skills.spelling.engine.findings import Proof
from skills.spelling.engine.korean.letters import HANGUL
from skills.spelling.state import Lookups
from skills.spelling.training.options import Training

WORDS_OF_A_REQUEST, WORDS_OF_A_TEXT = 8, 30
"""After a text was asked for, a longer message is one: the first if it has a typo, the second anyway."""
LETTERS_OF_A_LONE_WORD = 6
_CHAT = re.compile(r"than[kx]|good(?:by|ni)|okay|okey|hello|haha|.{0,40}(.)\1\1", re.IGNORECASE)
"""Chat has unlisted words of its own. Most are short, and the rest are courtesies or drawn out: "yesssss"."""


class Settings(Strict):
    word_lists: list[ExistingPath] = Field(default_factory=list)
    """Text files of words to accept and to suggest."""
    drug_lists: list[ExistingPath] = Field(default_factory=list)
    """The same for drug names, which are suggested but never applied."""
    merges: ExistingPath | None = None
    """A table from `parlour train spelling`, once reviewed. Rows whose `apply` is yes are applied."""


class Spelling(Skill[Lookups]):
    settings: Settings

    commands = own.COMMANDS
    never_blocks = True
    timeout = job.SECONDS
    file_types = SUFFIXES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lists = tuple(self.settings.word_lists), tuple(self.settings.drug_lists), self.settings.merges
        self._documents = Lazy(lambda: job.Documents(job.new_checker(lists), lists))

    def expects(self, state: Lookups) -> Collection[type[Command]]:
        expected: list[type[Command]] = [kind for kind in own.COMMANDS if kind.opens]
        if state.wanted:
            expected.append(own.TextToCheck)
        if state.spelling:
            expected += [own.AnotherWord, own.LanguageQuestion]
        if state.proofread:
            expected += [*own.OF_A_REVIEW, own.AnotherText, own.Reword]
            expected += own.OF_ONE_CHANGE if state.proofread.asked and state.reviewing else ()
        expected += [Explain] if state.wanted or state.reviewing else []
        return (
            [*expected, Why, Correct]
            if (state.spelling or state.reviewing) and not state.wanted
            else expected
        )

    def accepts(self, text: str, state: Lookups) -> Fit | Command:
        """What is sent for checking may well be about a fever or a dragon, and is still meant for us."""
        loaded, said = self._documents.loaded, words(text[:400])
        if not (state.wanted and loaded) or ":" in text[:60]:
            return Fit.MAYBE
        if HANGUL.search(text):
            return own.TextToCheck() if korean_requests.is_material(text) else Fit.MAYBE
        misspelt = any(len(word) > 3 and word.isalpha() and not loaded.checker.reads(word) for word in said)
        statement = state.wanted == "text" and len(said) > WORDS_OF_A_REQUEST and not text.endswith("?")
        listed = len(said) == text.count(",") + 1
        plain = (listed and misspelt) or (statement and (misspelt or len(said) > WORDS_OF_A_TEXT))
        return own.TextToCheck() if plain else Fit.MAYBE

    def follows_up(self, text: str, state: Lookups) -> bool | Command:
        """Right after a lookup, a lone word that no dictionary has is the next one to look up."""
        loaded, word = self._documents.loaded, text.strip(" ?.")
        if (state.spelling or state.proofread) and HANGUL.search(text):
            return korean_requests.follow_up(text, after_a_word=bool(state.spelling)) or False
        if not (loaded and state.spelling) or state.reviewing or not (word.isascii() and word.isalpha()):
            return False
        chat = len(word) < LETTERS_OF_A_LONE_WORD or _CHAT.match(word)
        return False if chat or loaded.checker.reads(word.lower()) else own.AnotherWord(word=word)

    def claims(self, text: str) -> float | Command:
        return (HANGUL.search(text) and korean_requests.claimed(text)) or 0

    async def respond(self, turn: Turn, state: Lookups) -> Reply:
        documents = await self._documents.wait(lambda: turn.progress(self.phrases("loading")))
        from skills.spelling.conversation import answer

        return await answer(documents, turn, state)

    async def back(self, turn: Turn, state: Lookups) -> Reply | None:
        if not (state.proofread and state.proofread.earlier):
            return None
        documents = await self._documents.wait(lambda: turn.progress(self.phrases("loading")))
        from skills.spelling.conversation.reviewing import Reviewing

        return (await Reviewing.resumed(documents, turn, state)).undo()

    def run(self, record: job.Text) -> Proof:
        return self._documents.get().checker.proofread(record.text)

    def run_file(self, request: FileRequest) -> FileResult | None:
        return job.run_file(self._documents.get().checker, self.phrases, request)

    def summarise(self, rows: Sequence[Row]) -> Mapping[str, Sequence[Row]]:
        changes = job.changes_in_rows(self.phrases, rows)
        return {self.phrases("changes_sheet"): changes} if changes else {}

    def train(self, source: Path, options: Training) -> Row:
        from skills.spelling.training.merges import train

        speller = self._documents.get().checker.speller
        return train(source, options, speller, self.context.folder).model_dump(mode="json")

    def evaluate(self, source: Path, options: Strict) -> Row:
        from skills.common.tables import read_records

        return job.scores(self._documents.get().checker, read_records(source, job.Correction))

    def check(self) -> Sequence[str]:
        from skills.spelling.engine.merges import read_merges
        from skills.spelling.engine.wordlists import read_words

        read_merges(self.settings.merges)
        lists = [*self.settings.word_lists, *self.settings.drug_lists]
        return [f"{path}: has no words" for path in lists if not read_words([path])]

    def fetch(self) -> None:
        self._documents.get()

    def close(self) -> None:
        if self._documents.loaded:
            self._documents.loaded.close()
