"""The speller's conversation: hands each command to the part that answers it."""

import asyncio

from dialogue import commands as shared
from dialogue.skill import Command, Reply, Turn
from skills.spelling import commands as own
from skills.spelling.conversation.lookups import WordQuestions
from skills.spelling.conversation.own_words import OwnDictionary
from skills.spelling.conversation.proofreading import Proofreading
from skills.spelling.conversation.reviewing import Reviewing
from skills.spelling.conversation.slots import (
    bare,
    inflected_word_in,
    is_only_a_request,
    listed_words,
    passage_of,
    without_a_question,
)
from skills.spelling.engine.korean import HANGUL
from skills.spelling.job import Documents
from skills.spelling.korean_requests import reread
from skills.spelling.state import Lookups, OwnWords, Wanted


async def answer(documents: Documents, turn: Turn, state: Lookups) -> Reply:
    wanted, state.wanted = "" if turn.routed else state.wanted, ""
    command = _command(turn, wanted)
    if command and HANGUL.search(command.text) and not turn.pressed:
        command = await asyncio.to_thread(reread, command)
    command = _about_words(command)
    accepted = await turn.documents.get("words", OwnWords) or OwnWords()
    proofreading = Proofreading(documents, turn, state, accepted.words)
    if turn.files:
        return await proofreading.file(turn.files[0])
    match command:
        case shared.Explain() if wanted:
            state.wanted = wanted
            return turn.offer("how_to_ask")
        case own.Proofread() if is_only_a_request(command):
            return await proofreading.ask()
        case own.SpellingTest():
            state.wanted = "text"
            return turn.offer("no_test")
        case own.Proofread() | own.AnotherText() | own.CheckGrammar() if passage := passage_of(command):
            return await proofreading.text(passage)
        case own.TextToCheck():
            return await proofreading.text(command.text)
        case own.ProofreadStory():
            return await proofreading.story()
        case own.AddWord() | own.RemoveWord() | own.ListWords():
            return await OwnDictionary(documents, turn, state, accepted).answer(command)
        case own.Reword() | own.LanguageQuestion():
            return turn.say("no_rewording" if isinstance(command, own.Reword) else "other_question")
        case _ if command and state.proofread and _is_for_the_review(command, state):
            return await (await Reviewing.resumed(documents, turn, state)).answer(command)
        case own.Proofread() | own.AnotherText() | own.CheckGrammar():
            return await proofreading.ask()
        case None:
            state.wanted = "text"
            return turn.offer("opening")
    return await asyncio.to_thread(
        WordQuestions(documents.checker, turn, state, accepted.words).answer, command
    )


def _is_for_the_review(command: Command, state: Lookups) -> bool:
    looks_back = state.reviewing and isinstance(command, shared.Why | shared.Explain | shared.Correct)
    return looks_back or isinstance(command, (*own.OF_A_REVIEW, *own.OF_ONE_CHANGE, own.CheckGrammar))


def _about_words(command: Command | None) -> Command | None:
    """A list of words is not a text, and a word's forms are not a lesson in grammar."""
    if isinstance(command, own.Proofread | own.AnotherText | own.TextToCheck):
        text = command.text if isinstance(command, own.TextToCheck) else passage_of(command)
        if text.count(",") > 1 and listed_words(listed := without_a_question(text)):
            return own.Spell(word=listed)
    if isinstance(command, own.LanguageQuestion) and (word := inflected_word_in(command.text)):
        return own.WordForms(word=word)
    return command


def _command(turn: Turn, wanted: Wanted) -> Command | None:
    """A bare word or text is for whatever was asked."""
    command, word = turn.command, bare(turn.text)
    slashed = turn.message.text.lstrip().startswith("/") and not turn.pressed
    if command is None and turn.pressed:
        return own.SpellOut() if turn.text == "spell_it_out" else own.AddWord(word=word)
    if command is None and turn.text:  # It is in a script that the interpreter can't read.
        asks = own.Proofread(text=turn.text)
        command = own.TextToCheck(text=turn.text) if (wanted or slashed) and not passage_of(asks) else asks
    if command is None:
        return None
    if slashed and isinstance(command, own.Proofread) and not passage_of(command) and turn.text.endswith("."):
        return own.TextToCheck(text=turn.text)
    lone_word = bool(wanted) and command.model_dump().get("word") == word
    if isinstance(command, own.TextToCheck) or lone_word or (slashed and " " not in word):
        asked: dict[Wanted, Command] = {
            "word": own.Spell(word=word),
            "letters": own.SpellOut(word=word),
            "meaning": own.DefineWord(word=word),
            "example": own.UseInSentence(word=word),
            "region": own.RegionalSpelling(word=word),
            "forms": own.WordForms(word=word),
            "own_word": own.AddWord(word=word),
        }
        if len(word.split()) <= (3 if wanted in asked else 1):
            return asked.get(wanted, asked["word"])
    return command
