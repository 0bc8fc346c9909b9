"""Runs a quiz: questions, hints, retries and the score."""

import random
import re
from collections.abc import Iterable
from functools import partial

from dialogue.skill import Choice, Reply, Turn
from skills.math.commands import StartQuiz
from skills.math.conversation.teaching import Teacher, exercise_of, read_as
from skills.math.engine.attempts import part_of
from skills.math.engine.bank import Drawn, Question
from skills.math.engine.grader import Grader
from skills.math.engine.marking import as_meant
from skills.math.engine.questions.problems import Problem, read_problem, read_question
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.translation import (
    formula_in_language,
    longest_named,
    question_in_language,
    topic_names,
)
from skills.math.state import Made, MathState, Quiz

MAX_QUESTIONS = 100
MAX_PARTS = 6
TOPICS_OFFERED = 6

_PARTS = ("missing_root", "one_unknown")
_GIVES_AWAY = ("factor", "reciprocal")


class QuizRunner:
    def __init__(self, grader: Grader, teacher: Teacher) -> None:
        self.grader, self.teacher, self.settings = grader, teacher, grader.settings

    def start(self, turn: Turn, state: MathState, asked: StartQuiz) -> list[Reply]:
        bank = self.teacher.bank.get()
        topics = bank.topics_in(asked.topic or turn.text) or bank.topics_in(turn.text)
        named = set(read_question(asked.topic)[0].words) - vocabulary().harmless
        if named and not topics:
            choices = [
                Choice(title=topic_names(name)[0].capitalize(), value=f"quiz: {name}")
                for name in sorted(bank.topics, key=lambda name: -len(bank.topics[name]))
            ]
            key = "no_such_topic" if bank.topics else "no_topics"
            lack = turn.say(
                key,
                topic=asked.topic,
                topics=_listed(bank.topics),
                choices=[*choices[:TOPICS_OFFERED], "start_quiz"],
            )
            return [lack, self.prompt(turn, state, state.quiz)] if state.quiz else [lack]
        count = min(asked.count or self.settings.quiz_length, MAX_QUESTIONS)
        drawn = bank.draw(topics, count, turn.chance())
        made = {
            each.text: Made(source=each.source, values=each.values)
            for each in drawn
            if each.text != each.source
        }
        state.start_afresh()
        state.quiz = Quiz(questions=[each.text for each in drawn], made=made)
        names_a_table = re.search(r"\d'?s\b|\d ?(?:x|times) tables?", turn.text)
        is_narrower = names_a_table or any(_names_a_part(turn.text, topic) for topic in topics)
        key = "quiz_on_roughly" if len(topics) > 1 or is_narrower else "quiz_on"
        opening = turn.say(key, topics=_listed(topics)) if topics else turn.say("quiz_mixed")
        return [opening, self.prompt(turn, state, state.quiz)]

    def prompt(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        while quiz.done < len(quiz.questions) and not self._open(quiz):
            del quiz.questions[quiz.done]
        question = self._open(quiz)
        if question is None:
            return self.finish(turn, state, quiz)
        quiz.in_words = question.reference.replace(" ", "").isalpha()
        number, total, buttons = quiz.done + 1, len(quiz.questions), ["hint", "skip", "stop"]
        return turn.ask(
            "question",
            number=number,
            total=total,
            question=question_in_language(question.question),
            choices=buttons,
        )

    def finish(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        state.quiz, state.score = None, (quiz.score, quiz.done)
        return turn.say("score", score=quiz.score, total=quiz.done, choices=["start_quiz"])

    def hint(self, turn: Turn, quiz: Quiz) -> Reply:
        question = self._open(quiz)
        if question and question.hints:
            hint = next(map(question_in_language, question.hints[quiz.hints :]), None)
        else:
            problem = read_problem(question.question) if question else None
            hint = self.teacher.hint(turn.phrases, problem, quiz.line, quiz.hints)
        quiz.hints += bool(hint)
        return (
            turn.say("give_hint", hint=hint)
            if hint
            else turn.say("no_more_hints" if quiz.hints else "no_hint")
        )

    def skip(self, turn: Turn, state: MathState, quiz: Quiz, *, with_steps: bool) -> Reply:
        question = self._open(quiz)
        if question is None:
            return turn.say("question_withdrawn")
        self._advance(state, quiz, question, scored=False)
        blocks = self.teacher.steps(turn, read_problem(question.question)) if with_steps else []
        return turn.say("skipped", reference=self._shown(question), blocks=blocks)

    def mark(self, turn: Turn, state: MathState, quiz: Quiz, answer: str) -> Reply:
        question = self._open(quiz)
        if question is None:
            return turn.say("question_withdrawn")
        answer = as_meant(answer, question.reference)
        rules = self.settings.rules_for(question)
        marker = partial(self.grader.marker.mark, question.reference, rules=rules, question=question.question)
        verdict, misconception, _ = marker(answer)
        verdict = part_of(verdict) or verdict
        is_new_part = verdict.cause in _PARTS and answer not in quiz.found and len(quiz.found) < MAX_PARTS
        if is_new_part:
            quiz.found.append(answer)
            together = marker(", ".join(quiz.found)).verdict
            verdict = together if together.correct else verdict
        blocks = read_as(turn, label_answer=verdict.answer)
        cause = "different" if verdict.cause in _GIVES_AWAY else verdict.cause
        reason = (
            self.grader.slip(misconception)
            if misconception
            else self.grader.worded(verdict.notes[0]._replace(key=cause))
        )
        state.why, state.because = reason, f"because_{misconception}"
        if verdict.correct:
            self._advance(state, quiz, question, scored=True)
            return turn.say("quiz_right", blocks=blocks)
        if is_new_part:
            return turn.say("quiz_part", blocks=blocks)
        if verdict.outcome == "undecided":
            return turn.say("quiz_unread", reason=reason, blocks=blocks)
        if verdict.cause == "not_solved":
            quiz.line, quiz.hints = answer, 0 if not question.hints else quiz.hints
            return turn.say("on_the_way", reason=reason, blocks=blocks)
        quiz.tries += 1
        if quiz.tries < self.settings.tries:
            return turn.say("quiz_retry", reason=reason, left=self.settings.tries - quiz.tries, blocks=blocks)
        self._advance(state, quiz, question, scored=False)
        return turn.say("quiz_wrong", reason=reason, reference=self._shown(question), blocks=blocks)

    def problem(self, quiz: Quiz) -> Problem | None:
        question = self._open(quiz)
        return read_problem(question.question) if question else None

    def warnings(self) -> list[str]:
        """Of references that their own settings would reject."""
        bank, warnings = self.teacher.bank.get(), []
        for source in bank.questions.values():
            each = (
                bank.asked(bank.instance(source.model_copy(update={"vary": False}), random.Random(0)))
                or source
            )
            rules = self.settings.rules_for(each)
            verdict = self.grader.checker.check(each.reference, each.reference, rules)
            if not verdict.correct and not rules.rounded:
                reason = self.grader.reason(verdict)
                warnings.append(self.grader.phrases("bank_warning", question=source.question, reason=reason))
        return warnings

    def _advance(self, state: MathState, quiz: Quiz, question: Question, *, scored: bool) -> None:
        """The question stays in hand, for "why?" and for "another like this"."""
        quiz.advance(scored=scored)
        problem = read_problem(question.question)
        state.exercise = exercise_of(problem).model_copy(update={"done": True}) if problem else None
        state.why = state.why if not scored and not problem else ""

    def _shown(self, question: Question) -> str:
        """A reference that was to be rounded is shown so."""
        verdict = self.grader.checker.check(question.reference, question.reference, question)
        rounded = (note.values["expected"] for note in verdict.notes if note.key == "rounds_to")
        return formula_in_language(next(rounded, question.reference))

    def _open(self, quiz: Quiz) -> Question | None:
        if quiz.done >= len(quiz.questions):
            return None
        text = quiz.questions[quiz.done]
        made = quiz.made.get(text, Made(source=text))
        return self.teacher.bank.get().asked(Drawn(text, made.source, made.values))


def _names_a_part(text: str, topic: str) -> bool:
    """A translated topic's further names are mostly parts of it, as 분수 덧셈 is of 분수."""
    names = [name for name in topic_names(topic) if not name.isascii()]
    return any(name != names[0] for name in longest_named(names, text))


def _listed(topics: Iterable[str]) -> str:
    return ", ".join(topic_names(topic)[0] for topic in topics)
