"""Answers questions about a word: the answer first, and alternatives only when they are close."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from dialogue.commands import Explain, Why
from dialogue.skill import Command, Reply, Turn
from skills.spelling import commands as own
from skills.spelling.conversation import explaining
from skills.spelling.conversation.slots import bare
from skills.spelling.engine import answers
from skills.spelling.engine.answers import Answer, Standing
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.rivals import CONFUSED
from skills.spelling.engine.speller import MAX_LETTERS
from skills.spelling.engine.wordlists import key
from skills.spelling.state import Lookups, Wanted

_NOTES = {Standing.RIGHT: "not_to_confuse", Standing.WRONG: "or_perhaps", Standing.UNLISTED: "nearest"}
_VERDICTS = {Standing.RIGHT: "right", Standing.WRONG: "spelled", Standing.UNLISTED: "unlisted"}


@dataclass
class WordQuestions:
    """One turn. It blocks, so it runs in a thread."""

    checker: Checker
    turn: Turn
    state: Lookups
    accepted: Container[str]

    def answer(self, command: Command) -> Reply:
        self.state.reviewing = False
        match command:
            case own.Spell(word=word, sentence=sentence):
                return self._about(word or self._misspelt_in(command.text), "word", sentence)
            case own.AnotherWord(word=word):
                return self._about(word or self._misspelt_in(command.text), "word")
            case own.SpellOut(word=word):
                return self._about(word, "letters")
            case own.RegionalSpelling(word=word):
                return self._about(word, "region")
            case own.DefineWord(word=word):
                return self._about(word, "meaning")
            case own.UseInSentence(word=word):
                return self._about(word, "example")
            case own.ChooseSpelling():
                return self._choose([command.first, command.second, command.third], command.sentence)
            case own.CompareWords():
                return self._compare([command.first, command.second])
            case Explain() if self.state.spelling:
                return self._about("", "meaning")
            case Why() if self.state.spelling:
                return self._why()
        return self.turn.say("nothing_to_review")

    def _about(self, phrase: str, wanted: Wanted, sentence: str = "") -> Reply:
        """With no word given, it is about the last one."""
        turn, state, speller = self.turn, self.state, self.checker.speller
        if phrase := bare(phrase):
            answer = answers.spell(self.checker, phrase, sentence, self.accepted)
            if answer.standing == Standing.UNREADABLE:
                return turn.say("unreadable", letters=MAX_LETTERS)
            if answer.spelling != state.spelling or answer.standing != Standing.RIGHT:
                state.doubted = [] if answer.standing == Standing.RIGHT else [phrase]
            state.spelling, state.compared = answer.spelling, []
        elif state.spelling and wanted != "word":
            answer = Answer(Standing.RIGHT, state.spelling)
        else:
            state.wanted = wanted
            return turn.offer("which_word")
        word = answer.spelling
        if wanted == "word" or answer.standing == Standing.UNLISTED:
            choices = [] if answer.standing == Standing.UNLISTED else ["spell_it_out"]
            return self._with_notes(turn.say(_VERDICTS[answer.standing], word=word, choices=choices), answer)
        if wanted == "letters":
            letters = "  ".join("-".join(part.replace("-", "").upper()) for part in word.split())
            return self._with_notes(turn.say("letters", word=word, letters=letters), answer)
        if wanted == "region":
            american, british = answers.regional_forms(speller, word)
            return turn.say(
                "regional" if american != british else "not_regional", american=american, british=british
            )
        explain = explaining.meaning if wanted == "meaning" else explaining.example
        lines = [turn.phrases("spelled", word=word)] if answer.standing == Standing.WRONG else []
        return Reply(
            text="\n".join(
                lines + [explain(turn.phrases, speller, each) for each in state.compared or [word]]
            )
        )

    def _misspelt_in(self, text: str) -> str:
        """Where no word was marked, it is the only one that is plainly wrong."""
        found = self.checker.proofread(text, self.accepted).findings
        doubted = [
            f.word for f in found if not self.checker.reads(key(f.word)) and "spell" not in f.suggestions[0]
        ]
        return doubted[0] if len(doubted) == 1 and " " not in doubted[0] else ""

    def _with_notes(self, reply: Reply, answer: Answer) -> Reply:
        if answer.alternatives:
            reply.text += " " + self.turn.phrases(
                _NOTES[answer.standing], words=self._listed(answer.alternatives)
            )
        if answer.drug:
            reply.text += " " + self.turn.phrases("drug_caution")
        return reply

    def _choose(self, given: Sequence[str], sentence: str) -> Reply:
        state, speller = self.state, self.checker.speller
        options = list(filter(None, map(bare, given))) or state.compared
        if len(options) < 2:
            return self._about(options[0], "word", sentence) if options else self.turn.say("which_words")
        found = [answers.spell(self.checker, option, accepted=self.accepted) for option in options]
        right = answers.worth_choosing(speller, found)
        state.doubted = [o for o, a in zip(options, found, strict=True) if a.standing != Standing.RIGHT]
        state.compared = right if len(right) > 1 else []
        if not right:
            wrong = next((answer for answer in found if answer.standing == Standing.WRONG), None)
            if wrong is None:
                return self.turn.say("none_listed")
            state.spelling = wrong.spelling
            return self._with_notes(self.turn.say("neither", word=wrong.spelling), wrong)
        best = right[0] if len(right) == 1 else answers.best_in_sentence(speller, right, sentence)
        state.spelling = best or right[0]
        if best:
            return self.turn.say("chosen", word=best, choices=["spell_it_out"])
        if variants := answers.american_and_british(right):
            return self.turn.say("both_variants", american=variants[0], british=variants[1])
        reply = self.turn.say("all_words", words=self._listed(right, "and"), first=right[0], second=right[1])
        reply.text += "\n" + explaining.difference(self.turn.phrases, speller, right)
        return reply

    def _compare(self, given: Sequence[str]) -> Reply:
        state = self.state
        named = [
            answers.spell(self.checker, w, accepted=self.accepted).spelling for w in map(bare, given) if w
        ]
        if len(named) < 2:
            last = state.compared if not named else []
            named = list(dict.fromkeys(filter(None, [*last, state.spelling, *named])))
            named += CONFUSED.get(key(named[0]), []) if len(named) == 1 else []
        if len(set(named)) < 2:
            return self._choose(given, "")
        state.spelling, state.compared = named[0], named
        return Reply(text=explaining.difference(self.turn.phrases, self.checker.speller, named))

    def _why(self) -> Reply:
        state, speller = self.state, self.checker.speller
        if state.compared:
            return Reply(text=explaining.difference(self.turn.phrases, speller, state.compared))
        return Reply(
            text=explaining.reason(self.turn.phrases, speller, "".join(state.doubted[:1]), state.spelling)
        )

    def _listed(self, words: Sequence[str], conjunction: str = "or") -> str:
        say = self.turn.phrases
        return f" {say(conjunction)} ".join(say("quoted", word=word) for word in words)
