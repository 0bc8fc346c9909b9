"""Answers questions about a Korean word: which spelling is right, and by what rule."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise

from dialogue.commands import Why
from dialogue.skill import Command, Reply, Turn
from skills.spelling import commands as own
from skills.spelling.conversation.explaining import korean_meanings, korean_rules
from skills.spelling.conversation.slots import bare
from skills.spelling.engine.checker import Checker
from skills.spelling.engine.findings import Proof
from skills.spelling.engine.korean import HANGUL, confusables, tables
from skills.spelling.engine.korean.draft import morphemes
from skills.spelling.engine.korean.sounds import SUGGEST_FROM, likelihood
from skills.spelling.korean_requests import part_rule
from skills.spelling.state import Lookups

_TOPICS = {
    "사이시옷": ("siot", "no_siot"),
    "두음": ("initial",),
    "의존": ("bound_noun",),
    "보조": ("auxiliary",),
    "조사": ("attached",),
    "띄어쓰기규칙": ("each_word", "attached", "bound_noun", "unit", "auxiliary"),
}


@dataclass
class KoreanQuestions:
    """One turn. It blocks, so it runs in a thread."""

    checker: Checker
    turn: Turn
    state: Lookups
    accepted: Container[str]

    def answer(self, command: Command) -> Reply | None:
        """None for what is not about a Korean word, or is answered as for an English one."""
        state, said = self.state, command.text.replace(" ", "")
        topic = next((rules for name, rules in _TOPICS.items() if name in said), ())
        match command:
            case own.Spell() | own.CompareWords() if topic and not self._proof(command.text).findings[1:]:
                return self._reply("", korean_rules(self.turn.phrases, topic, ""))
            case own.Spell(word=word) if HANGUL.search(word) and "," not in word:
                return self._spell(bare(word))
            case own.AnotherWord(word=word) if HANGUL.search(word) and state.asked == "word":
                return self._spell(bare(word))
            case own.ChooseSpelling(first=first, second=second) if HANGUL.search(first) and second:
                options = [bare(word) for word in (first, second, command.third) if word]
                return self._choose(options, command.text, "cannot_choose")
            case own.CompareWords(first=first, second=second) if HANGUL.search(first) and second:
                return self._choose([bare(first), bare(second)], "", "no_difference")
            case own.CompareWords(first=word) | own.ChooseSpelling(first=word) if HANGUL.search(word):
                return (
                    self._spell(bare(word)) if confusables.entries_in(word) else self.turn.say("which_words")
                )
            case Why() | own.CompareWords(first="") | own.ChooseSpelling(first="") if HANGUL.search(
                state.spelling
            ):
                return self._why()
        return None

    def _spell(self, word: str) -> Reply:
        say, state, proof = self.turn.phrases, self.state, self._proof(word)
        just_given = any(self._proof(typo).corrected == word != typo for typo in state.doubted)
        state.asked, state.compared, state.spelling = "word", [], proof.corrected
        state.doubted = [word] if proof.findings else []
        if proof.corrected != word:
            joined, apart = proof.corrected, f"{proof.corrected[0]} {proof.corrected[1:]}"
            if rivals := confusables.spaced_rivals([apart, joined]):
                verdict = say("spaced_by_meaning", apart=apart, joined=joined)
                return self._reply(verdict, f"{korean_meanings(say, rivals)}\n{self._rules(proof)}")
            return self._reply(say("spelled", word=proof.corrected), self._rules(proof))
        if doubt := next(iter(proof.findings), None):
            state.spelling = word[: doubt.start] + doubt.suggestions[0] + word[doubt.end :]
            return self._reply(say("likelier", word=state.spelling), self._rules(proof))
        if " " not in word and (entries := confusables.entries_in(word)):
            state.compared = list(entries[0].group)
            return self._reply(say("right_if_meant", word=word), self._meanings(state.compared))
        if rule := tables.rule_of(word) or "standard" * just_given:
            return self._reply(say("right", word=word), "" if rule == "standard" else self._rule(rule, word))
        unknown = word not in self.accepted and any(each.unknown for each in morphemes(word))
        return self.turn.say("unlisted" if unknown else "nothing_wrong", word=word)

    def _choose(self, options: Sequence[str], sentence: str, otherwise: str) -> Reply:
        say, state = self.turn.phrases, self.state
        state.asked, state.spelling, state.compared, state.doubted = "word", options[0], list(options), []
        if rule := part_rule(*options[:2]):
            return self._reply("", self._rule(rule, ""))
        if tables.are_both_standard(*options[:2]):
            return self.turn.say("both_standard")
        proofs = {option: self._proof(option) for option in options}
        right = [option for option in options if proofs[option].corrected == option]
        rivals = confusables.rivals(options) or confusables.spaced_rivals(options)
        if rivals and (len(right) > 1 or all(option in confusables.entries() for option in options)):
            cued = [
                o
                for o, each in zip(options, rivals, strict=True)
                if confusables.is_cued(each, f"{sentence} {o.rpartition(' ')[0]}")
            ]
            state.spelling = (cued or options)[0]
            verdict = say("chosen", word=cued[0]) if len(cued) == 1 else say("by_meaning")
            return self._reply(verdict, korean_meanings(say, rivals))
        if len(right) < 2:
            return self._against_the_faulted(right, proofs)
        return self._among_the_unfaulted(right, proofs, otherwise)

    def _against_the_faulted(self, right: Sequence[str], proofs: dict[str, Proof]) -> Reply:
        wrong = [option for option in proofs if option not in right]
        best = meant = proofs[wrong[0]].corrected
        if not right and len({proof.corrected for proof in proofs.values()}) > 1:
            # They are not two spellings of one word, so each has its own answer.
            say, state = self.turn.phrases, self.state
            state.spelling, state.compared, state.doubted = meant, [], wrong[:1]
            lines = [say("listed_wrong", typo=typo, word=proof.corrected) for typo, proof in proofs.items()]
            return self._reply("\n".join(lines), "\n".join(dict.fromkeys(map(self._rules, proofs.values()))))
        verdict = "chosen" if meant in proofs else "neither"
        # One that passes, and is not what the other is corrected to, may be a misspelling that no rule knows.
        if right and meant not in proofs and not any(each.unknown for each in morphemes(right[0])):
            best, verdict = right[0], "chosen" if tables.rule_of(right[0]) else "likelier"
        self.state.spelling, self.state.compared, self.state.doubted = best, [], wrong[:1]
        return self._reply(self.turn.phrases(verdict, word=best), self._rules(proofs[wrong[0]]))

    def _among_the_unfaulted(self, right: Sequence[str], proofs: dict[str, Proof], otherwise: str) -> Reply:
        say, state = self.turn.phrases, self.state
        plain = [option for option in right if not proofs[option].findings]
        doubted = [option for option in right if proofs[option].findings]
        if len(plain) == 1:
            state.spelling, state.doubted = plain[0], doubted[:1]
            return self._reply(say("likelier", word=plain[0]), self._rules(proofs[doubted[0]]))
        if len(listed := [option for option in right if tables.rule_of(option)]) == 1:
            state.spelling = listed[0]
            return self._reply(
                say("chosen", word=listed[0]), self._rule(tables.rule_of(listed[0]), listed[0])
            )
        swapped = [
            "".join(a for a, b in zip(x, y, strict=False) if a != b) for x, y in (right[:2], right[1::-1])
        ]
        if rule := part_rule(*swapped):
            return self._reply(say("by_meaning") * (rule in ("deun", "dae")), self._rule(rule, ""))
        if len({option.replace(" ", "") for option in right}) == 1:
            parts = morphemes(max(right, key=len))
            auxiliary = any(a.form == "어" and b.tag == "VX" and b.form != "지" for a, b in pairwise(parts))
            return self.turn.say("both_spacings" if auxiliary else otherwise)
        (low, _), (high, best) = sorted((likelihood(option), option) for option in right)[-2:]
        if otherwise == "cannot_choose" and high - low > SUGGEST_FROM and len(set(map(len, right))) == 1:
            state.spelling = best
            return self.turn.say("likelier", word=best)
        return self.turn.say(otherwise)

    def _why(self) -> Reply:
        state = self.state
        if state.doubted and (told := self._rules(self._proof(state.doubted[-1]))):
            return Reply(text=told)
        if len(state.compared) > 1:
            return self._choose(state.compared, "", "no_difference")
        rule = tables.rule_of(state.spelling)
        return (
            Reply(text=self._rule(rule, state.spelling))
            if rule
            else self.turn.say("no_rule", word=state.spelling)
        )

    def _proof(self, text: str) -> Proof:
        return self.checker.proofread(text, self.accepted)

    def _rules(self, proof: Proof) -> str:
        told = (korean_rules(self.turn.phrases, each.rules, each.suggestions[0]) for each in proof.findings)
        return "\n".join(dict.fromkeys(told))

    def _rule(self, rule: str, word: str) -> str:
        return korean_rules(self.turn.phrases, [rule], word)

    def _meanings(self, words: Sequence[str]) -> str:
        return korean_meanings(self.turn.phrases, [confusables.entries()[word] for word in words])

    def _reply(self, verdict: str, reason: str) -> Reply:
        return Reply(text=f"{verdict}\n{reason}".strip())
