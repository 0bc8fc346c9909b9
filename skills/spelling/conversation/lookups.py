"""Answers questions about a word: the answer first, and alternatives only when they are close."""

import re
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from dialogue.commands import Correct, Why
from dialogue.phrases import Phrases
from dialogue.skill import Command, Reply, Turn
from skills.spelling import commands as own
from skills.spelling.conversation import explaining
from skills.spelling.conversation.korean_lookups import KoreanQuestions
from skills.spelling.conversation.slots import alternatives_in, bare, corrected_word, listed_words, word_in
from skills.spelling.engine import answers
from skills.spelling.engine.answers import Answer, Standing
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.korean.letters import HANGUL
from skills.spelling.engine.korean.letters import letters as letters_of
from skills.spelling.engine.rivals import CONFUSED
from skills.spelling.engine.speller import MAX_LETTERS, Speller
from skills.spelling.engine.wordlists import key
from skills.spelling.state import Lookups, Wanted

_NOTES = {Standing.RIGHT: "not_to_confuse", Standing.WRONG: "or_perhaps", Standing.UNLISTED: "nearest"}
_VERDICTS = {Standing.RIGHT: "right", Standing.WRONG: "spelled", Standing.UNLISTED: "unlisted"}

_TELLINGS: dict[Wanted, Callable[[Phrases, Speller, str], str]] = {
    "meaning": explaining.meaning,
    "example": explaining.example,
    "forms": explaining.forms,
    "region": explaining.regions,
}
_LETTERS = re.compile(r"(?<![\w'’])([a-z])['’]s\b")


@dataclass
class WordQuestions:
    """One turn. It blocks, so it runs in a thread."""

    checker: Checker
    turn: Turn
    state: Lookups
    accepted: Container[str]

    def answer(self, command: Command) -> Reply:
        self.state.reviewing = False
        if reply := KoreanQuestions(self.checker, self.turn, self.state, self.accepted).answer(command):
            return reply
        match command:
            case own.Spell(word=word, sentence=sentence):
                options, quoted = alternatives_in(command.text)
                if bare(word) in options and {"not", "one", "two", "no", "wrong"}.isdisjoint(options):
                    return self._choose(options, quoted or sentence)
                return self._about(word or self._misspelt_in(command.text), "word", sentence)
            case own.AnotherWord(word=word):
                return self._about(word or self._misspelt_in(command.text), self.state.asked)
            case own.SpellOut(word=word):
                return self._counted(self._about(word, "letters"), command.text)
            case own.WordForms(word=word):
                return self._about(word, "forms")
            case own.RegionalSpelling(word=word):
                return self._about(word, "region")
            case own.DefineWord(word=word):
                return self._about(word, "meaning")
            case own.UseInSentence(word=word):
                return self._about(word, "example")
            case own.ChooseSpelling():
                marked = list(filter(None, [command.first, command.second, command.third]))
                options, quoted = alternatives_in(command.text)
                exact = len(marked) < 2 or (len(marked) == 2 and '"' in command.text)
                return self._choose((exact and options) or marked, quoted or command.sentence)
            case own.CompareWords():
                return self._compare([command.first, command.second])
            case Correct(meant=meant):
                word = corrected_word(meant)
                return self._about(word, self.state.asked) if word else self.turn.say("say_again")
            case Why() if self.state.spelling:
                return self._why()
        return self.turn.say("nothing_to_review")

    def _about(self, phrase: str, wanted: Wanted, sentence: str = "") -> Reply:
        """With no word given, it is about the last one."""
        turn, state = self.turn, self.state
        state.asked, phrase = "word" if wanted == "letters" else wanted, word_in(phrase)
        if several := listed_words(phrase):
            verdicts = self._each_of(several)
            return verdicts if wanted in ("word", "letters") else self._told(wanted, state.compared)
        if phrase:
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
            verdict = (
                "right_words"
                if " " in word and answer.standing == Standing.RIGHT
                else _VERDICTS[answer.standing]
            )
            verdict = "likelier" if answer.standing == Standing.WRONG and answer.alternatives else verdict
            return self._with_notes(turn.say(verdict, word=word, choices=choices), answer)
        if wanted == "letters":
            parts = letters_of(word) if HANGUL.search(word) else word.split()
            letters = "  ".join("-".join(part.replace("-", "").upper()) for part in parts)
            return self._with_notes(turn.say("letters", word=word, letters=letters), answer)
        reply = self._told(wanted, state.compared or [word])
        if answer.standing == Standing.WRONG:
            reply.text = f"{turn.phrases('spelled', word=word)}\n{reply.text}"
        return reply

    def _told(self, wanted: Wanted, words: Sequence[str]) -> Reply:
        lines = (_TELLINGS[wanted](self.turn.phrases, self.checker.speller, word) for word in words)
        return Reply(text="\n".join(dict.fromkeys(lines)))

    def _each_of(self, words: Sequence[str]) -> Reply:
        found = {word: answers.spell(self.checker, word, accepted=self.accepted) for word in words}
        self.state.doubted = [word for word, answer in found.items() if answer.standing != Standing.RIGHT]
        self.state.compared = [answer.spelling for answer in found.values()]
        self.state.spelling = self.state.compared[-1]
        say = self.turn.phrases
        lines = [
            say(f"listed_{a.standing.name.lower()}", typo=word, word=a.spelling) for word, a in found.items()
        ]
        return Reply(text="\n".join(lines + [say("drug_caution")] * any(a.drug for a in found.values())))

    def _counted(self, reply: Reply, question: str) -> Reply:
        """Adds how often the word has each letter that was asked about."""
        say, word = self.turn.phrases, self.state.spelling.lower()
        if not self.state.wanted and (letters := dict.fromkeys(_LETTERS.findall(question.lower()))):
            counts = (say("letter_count", letter=letter, count=word.count(letter)) for letter in letters)
            reply.text += f" ({', '.join(counts)})"
        return reply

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
            return self.turn.say("which_words")
        if given and not sentence and not answers.are_alike(*options[:2]):
            return self.turn.say("which_words")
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
        if variants := answers.american_and_british(right):
            state.spelling = right[0]
            return self.turn.say("both_variants", american=variants[0], british=variants[1])
        best, sure = (right[0], True) if len(right) == 1 else answers.likeliest(speller, right, sentence)
        state.spelling = best or right[0]
        if best and sure:
            return self.turn.say("chosen", word=best, choices=["spell_it_out"])
        if any(" " in option for option in right):
            return self.turn.say("likelier" if best else "phrases_unsure", word=best)
        verdict = "likelier" if best else "depends" if sentence else "all_words"
        reply = self.turn.say(
            verdict, word=best, words=self._listed(right, "and"), first=right[0], second=right[1]
        )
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
        if state.compared and not state.doubted:
            return Reply(text=explaining.difference(self.turn.phrases, speller, state.compared))
        return Reply(
            text=explaining.reason(self.turn.phrases, speller, "".join(state.doubted[-1:]), state.spelling)
        )

    def _listed(self, words: Sequence[str], conjunction: str = "or") -> str:
        say = self.turn.phrases
        return f" {say(conjunction)} ".join(say("quoted", word=word) for word in words)
