"""A person's own dictionary: words that are never doubted, in chat or in their files."""

from dataclasses import dataclass

from dialogue.skill import Choice, Command, Reply, Turn
from skills.spelling.commands import AddWord, RemoveWord
from skills.spelling.conversation.reviewing import Reviewing
from skills.spelling.conversation.slots import word_in
from skills.spelling.engine.speller import MAX_LETTERS
from skills.spelling.engine.wordlists import key
from skills.spelling.job import Documents
from skills.spelling.state import Lookups, OwnWords

MAX_OWN_WORDS = 5000
MAX_LISTED = 200


@dataclass
class OwnDictionary:
    documents: Documents
    turn: Turn
    state: Lookups
    own: OwnWords

    async def answer(self, command: Command) -> Reply:
        match command:
            case AddWord(word=word):
                return await self._add(word_in(word))
            case RemoveWord(word=word):
                return self._remove(word_in(word) or self.state.spelling)
        words = sorted(self.own.words)
        listed = ", ".join(words[:MAX_LISTED]) + " …" * (len(words) > MAX_LISTED)
        return self.turn.say("own_words" if words else "no_own_words", count=len(words), words=listed)

    async def _add(self, word: str) -> Reply:
        turn, state = self.turn, self.state
        if not word and len(state.doubted) > 1:
            choices = [Choice(title=each, value=f"add {each} to my dictionary") for each in state.doubted]
            return turn.say("which_is_a_word", choices=choices)
        word = word or "".join(state.doubted)
        if len(word.split()) != 1 or len(word) > MAX_LETTERS:
            state.wanted = "own_word"
            return turn.offer("name_the_word")
        if len(self.own.words) >= MAX_OWN_WORDS:
            return turn.say("list_full", count=MAX_OWN_WORDS)
        self.own.words.add(key(word))
        turn.documents.put("words", self.own)
        state.spelling, state.doubted = word, [other for other in state.doubted if other != word]
        if state.proofread and state.reviewing:
            reviewing = await Reviewing.resumed(self.documents, turn, state)
            if reviewing.keep(word):
                return reviewing.shown(turn.phrases("added", word=word))
        return turn.say("added", word=word)

    def _remove(self, word: str) -> Reply:
        if key(word) not in self.own.words:
            return self.turn.say("not_own" if word else "name_the_word_to_remove", word=word)
        self.own.words.remove(key(word))
        self.turn.documents.put("words", self.own)
        return self.turn.say("removed", word=word)
