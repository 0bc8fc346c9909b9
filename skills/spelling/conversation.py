"""Words the speller's replies: the answer first, and alternatives only when they are close."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from dialogue.blocks import Mark, MarkedText
from dialogue.messages import Choice, Reply
from dialogue.turn import Turn
from skills.spelling import requests
from skills.spelling.engine import answers
from skills.spelling.engine.answers import Answer, Standing
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.findings import Finding, Proof
from skills.spelling.engine.speller import MAX_LETTERS
from skills.spelling.engine.tokens import sentences
from skills.spelling.engine.wordlists import key
from skills.spelling.requests import Accept, Choose, Proofread, Request, Spell
from skills.spelling.state import Lookups

MAX_OWN_WORDS = 5000
MAX_PHRASE_WORDS = 4
MAX_BUTTONS = 8
MAX_NOTES = 15


class OwnWords(BaseModel):
    words: set[str] = Field(default_factory=set)


@dataclass
class Exchange:
    """One turn. It blocks, so it runs in a thread."""

    checker: Checker
    turn: Turn
    state: Lookups
    own: OwnWords

    def reply(self) -> Reply:
        request = self._request()
        self.state.wanted = ""
        match request:
            case Spell():
                return self._spell(request)
            case Choose():
                return self._choose(request)
            case Accept():
                return self._accept(request)
            case Proofread(text) if text.rstrip("?.").isalpha():
                return self._spell(Spell(text.rstrip("?.")))
            case Proofread(text) if text:
                return self._proofread(text)
        self.state.wanted = "text" if request else ""
        return self.turn.offer("which_text" if request else "opening")

    def _request(self) -> Request | None:
        text, wanted = self.turn.text.strip(), "" if self.turn.routed else self.state.wanted
        if self.turn.pressed:
            return Accept(text) if text != "spell_it_out" else Spell("", by_letter=True)
        if request := requests.parse(text) or (None if wanted else requests.follow_up(text)):
            return request
        if len(text.split()) == 1 or wanted in ("word", "letters"):
            return Spell(text.strip("?!.," + requests.QUOTES) or text, by_letter=wanted == "letters")
        if wanted:
            return Proofread(text)
        if request := requests.loosely(text):
            return request
        # In "I keep writing recieve and it looks off", the word asked about is the one that is wrong.
        doubted = [f.word for f in self.checker.proofread(text, self.own.words).findings]
        doubted = [word for word in doubted if not word.lower().startswith("spel")]
        return Proofread(text) if len(doubted) > 2 else Spell(doubted[-1]) if doubted else None

    def _spell(self, request: Spell) -> Reply:
        phrase = request.phrase or (self.state.spelling if request.by_letter else "")
        if not phrase:
            self.state.wanted = "letters" if request.by_letter else "word"
            return self.turn.offer("which_word")
        if len(phrase.split()) > MAX_PHRASE_WORDS:
            return self._proofread(phrase)
        answer = answers.spell(self.checker, phrase, request.sentence, self.own.words)
        if answer.standing == Standing.UNREADABLE:
            return self.turn.say("unreadable", letters=MAX_LETTERS)
        self.state.spelling = answer.spelling
        if request.phrase:
            self.state.doubted = [] if answer.standing == Standing.RIGHT or " " in phrase else [phrase]
        if request.by_letter and answer.standing != Standing.UNLISTED:
            letters = "  ".join("-".join(word.replace("-", "").upper()) for word in answer.spelling.split())
            return self._with_notes(self.turn.say("letters", word=answer.spelling, letters=letters), answer)
        sentence = {Standing.RIGHT: "right", Standing.WRONG: "spelled", Standing.UNLISTED: "unlisted"}
        choices = [] if answer.standing == Standing.UNLISTED else ["spell_it_out"]
        reply = self.turn.say(sentence[answer.standing], word=answer.spelling, choices=choices)
        return self._with_notes(reply, answer)

    def _with_notes(self, reply: Reply, answer: Answer) -> Reply:
        say = self.turn.phrases
        if answer.alternatives:
            note = {
                Standing.RIGHT: "not_to_confuse",
                Standing.WRONG: "or_perhaps",
                Standing.UNLISTED: "nearest",
            }
            reply.text += " " + say(note[answer.standing], words=self._listed(answer.alternatives))
        if answer.drug:
            reply.text += " " + say("drug_caution")
        return reply

    def _choose(self, request: Choose) -> Reply:
        found = [answers.spell(self.checker, option, accepted=self.own.words) for option in request.options]
        right = answers.worth_choosing(self.checker.speller, found)
        self.state.doubted = [
            o for o, a in zip(request.options, found, strict=True) if a.standing != Standing.RIGHT
        ]
        if not right:
            wrong = next((answer for answer in found if answer.standing == Standing.WRONG), None)
            if wrong is None:
                return self.turn.say("none_listed")
            self.state.spelling = wrong.spelling
            return self._with_notes(self.turn.say("neither", word=wrong.spelling), wrong)
        best = (
            right[0]
            if len(right) == 1
            else answers.best_in_sentence(self.checker.speller, right, request.sentence)
        )
        self.state.spelling = best or right[0]
        if best:
            return self.turn.say("chosen", word=best, choices=["spell_it_out"])
        if variants := answers.american_and_british(right):
            return self.turn.say("both_variants", american=variants[0], british=variants[1])
        return self.turn.say("all_words", words=self._listed(right, "and"), first=right[0], second=right[1])

    def _proofread(self, text: str) -> Reply:
        proof = self.checker.proofread(text, self.own.words)
        self.state.doubted = list(dict.fromkeys(f.word for f in proof.findings if " " not in f.word))[
            :MAX_BUTTONS
        ]
        self.state.spelling = proof.findings[0].suggestions[0] if proof.findings else ""
        if not proof.findings:
            return self.turn.say("no_mistakes" if self._is_readable(text) else "unreadable_text")
        changed = [finding for finding in proof.findings if finding.applied]
        left = [finding for finding in proof.findings if not finding.applied]
        lines = [
            self.turn.phrases("corrected", text=proof.corrected)
            if changed
            else self.turn.phrases("unchanged")
        ]
        lines += [self._note(finding) for finding in left[:MAX_NOTES]]
        if len(left) > MAX_NOTES:
            lines.append(self.turn.phrases("more_notes", count=len(left) - MAX_NOTES))
        return Reply(text="\n".join(lines), blocks=[self._marked(text, proof)] if changed else [])

    def _is_readable(self, text: str) -> bool:
        words = [token.key for sentence in sentences(text) for token in sentence.tokens if token.key]
        read = sum(self.checker.reads(word) or word in self.own.words for word in words)
        return 2 * read >= len(words)

    def _note(self, finding: Finding) -> str:
        why = self.turn.phrases(f"left_{finding.reason}")
        return self.turn.phrases("note", word=finding.word, suggestion=finding.suggestions[0], why=why)

    def _marked(self, text: str, proof: Proof) -> MarkedText:
        changed = [finding for finding in proof.findings if finding.applied]
        return MarkedText(
            text=text, marks=[Mark(start=f.start, end=f.end, label=f.suggestions[0]) for f in changed]
        )

    def _accept(self, request: Accept) -> Reply:
        if not request.word and len(self.state.doubted) > 1:
            return self.turn.say(
                "which_is_a_word", choices=[Choice(title=w, value=w) for w in self.state.doubted]
            )
        word = request.word or "".join(self.state.doubted)
        if not word or len(word) > MAX_LETTERS:
            return self.turn.say("name_the_word")
        if not request.wanted:
            if key(word) not in self.own.words:
                return self.turn.say("not_own", word=word)
            self.own.words.remove(key(word))
        elif len(self.own.words) >= MAX_OWN_WORDS:
            return self.turn.say("list_full", count=MAX_OWN_WORDS)
        else:
            self.own.words.add(key(word))
        self.state.doubted = [other for other in self.state.doubted if other != word]
        self.turn.documents.put("words", self.own)
        return self.turn.say("added" if request.wanted else "removed", word=word)

    def _listed(self, words: Sequence[str], conjunction: str = "or") -> str:
        say = self.turn.phrases
        return f" {say(conjunction)} ".join(say("quoted", word=word) for word in words)
