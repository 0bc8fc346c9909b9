"""Runs a quiz: questions, hints, retries and the score."""

import re

from dialogue.messages import Reply
from dialogue.turn import Turn
from skills.math.bank import Bank, Question
from skills.math.conversation import read_as, reason
from skills.math.engine.checker import Checker
from skills.math.job import MathSettings
from skills.math.state import MathState, Quiz

_COMMANDS = {
    "hint": r"(?:(?:can i (?:have|get)|give me|i need) )?(?:an? |another )?(?:hint|clue)"
    r"|help(?: me)?|(?:i'?m )?stuck"
    r"|i? ?(?:don'?t|do not) know|idk|dunno|no idea|not sure|힌트\S*(?: 줘| 주세요)?|몰라요?|모르겠\S*",
    "skip": r"(?:skip|pass|next)(?: it| this)?(?: one| question)?|i give up|(?:tell|show) me(?: the answer)?"
    r"|what(?:'s| is) the answer|다음|패스",
    "stop": r"(?:stop|quit|end|exit|finish)(?: the)?(?: quiz)?"
    r"|(?:i'?m )?(?:done|finished)|that'?s (?:all|it|enough)"
    r"|enough|그만|끝",
}
_COMMAND = re.compile(
    r"(?i)\W*(?:ok,? |please )?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _COMMANDS.items())
    + r")(?:,? please)?\W*"
)
_COUNT = re.compile(r"(?i)\b(\d{1,2})\s+(?:\w+\s+){0,2}(?:questions|problems|sums)")
_GIVES_AWAY = ("factor", "reciprocal")


def command_in(text: str) -> str | None:
    """`hint`, `skip` or `stop`."""
    match = _COMMAND.fullmatch(text[:60])
    return match.lastgroup if match else None


class Quizmaster:
    def __init__(self, checker: Checker, bank: Bank, settings: MathSettings) -> None:
        self.checker, self.bank, self.settings = checker, bank, settings

    def start(self, turn: Turn, state: MathState) -> list[Reply]:
        asked = _COUNT.search(turn.text)
        count = int(asked[1]) if asked and int(asked[1]) else self.settings.quiz_length
        state.quiz = Quiz(questions=self.bank.draw(turn.text, count))
        return [self.prompt(turn, state, state.quiz)]

    def prompt(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        quiz.questions[quiz.done :] = [
            text for text in quiz.questions[quiz.done :] if text in self.bank.questions
        ]
        if quiz.done == len(quiz.questions):
            return self._score(turn, state, quiz)
        reference = self.bank.questions[quiz.questions[quiz.done]].reference
        quiz.in_words = reference.replace(" ", "").isalpha()
        return turn.ask(
            "question",
            number=quiz.done + 1,
            total=len(quiz.questions),
            question=quiz.questions[quiz.done],
            choices=list(_COMMANDS),
        )

    def respond(self, turn: Turn, state: MathState, quiz: Quiz) -> list[Reply]:
        command = command_in(turn.text)
        if command == "stop":
            return [self._score(turn, state, quiz)]
        question = self.bank.questions.get(quiz.questions[quiz.done])
        if question is None:
            remark = turn.say("question_withdrawn")
        elif command == "hint":
            hints = question.hints[quiz.hints :]
            remark = turn.say("give_hint", hint=hints[0]) if hints else turn.say("no_more_hints")
            quiz.hints += bool(hints)
        elif command == "skip":
            quiz.advance(scored=False)
            remark = turn.say("skipped", reference=question.reference)
        else:
            remark = self._mark(turn, quiz, question)
        return [remark, self.prompt(turn, state, quiz)]

    def _mark(self, turn: Turn, quiz: Quiz, question: Question) -> Reply:
        verdict = self.checker.check(
            question.reference, turn.text, self.settings.rules_for(question), question.question
        )
        blocks = read_as(turn.phrases, label_answer=verdict.answer)
        if verdict.correct:
            quiz.advance(scored=True)
            return turn.say("quiz_right", blocks=blocks)
        slip = reason(verdict._replace(notes=verdict.notes[:1]), turn.phrases)
        if verdict.outcome == "undecided":
            return turn.say("quiz_unread", reason=slip, blocks=blocks)
        quiz.tries += 1
        if quiz.tries < self.settings.tries:
            slip = turn.phrases("different") if verdict.cause in _GIVES_AWAY else slip
            return turn.say("quiz_retry", reason=slip, left=self.settings.tries - quiz.tries, blocks=blocks)
        quiz.advance(scored=False)
        return turn.say("quiz_wrong", reason=slip, reference=question.reference, blocks=blocks)

    def _score(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        state.quiz = None
        return turn.say("score", score=quiz.score, total=quiz.done, choices=["start_quiz"])
