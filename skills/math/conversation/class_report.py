"""Answers a teacher's questions from the report on their class."""

from dialogue.blocks import Bar, Bars, Table
from dialogue.skill import Reply, Turn
from dialogue.text.words import words
from skills.math import commands as own
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.restating import naming_strength
from skills.math.engine.sheets.keys import numbers_in
from skills.math.state import ClassReport, LearnerResult, QuestionResult

BARS = 15
QUESTIONS_NAMED = 3
LEARNERS_LISTED = 40
MISTAKES_LISTED = 8


def chart(report: ClassReport) -> Bars:
    """The share of each question's marks that the class lost."""
    return Bars(
        bars=[Bar(label=each.title, value=1 - each.percent / 100) for each in report.questions[:BARS]]
    )


def answer(turn: Turn, report: ClassReport) -> Reply:
    """A learner or a question that is named comes first, whichever the command."""
    command = turn.command
    if named := _learners_in(turn.text, report):
        return turn.offer("learner_results", results="\n".join(_result(turn, each) for each in named[:5]))
    numbers = numbers_in(turn.text) or (
        [str(command.question)] if isinstance(command, own.AskMistakes) and command.question else []
    )
    asked = [each for each in report.questions if each.number in numbers]
    if numbers and not asked:
        return turn.offer("no_such_question", number=numbers[0])
    if asked or isinstance(command, own.AskMistakes):
        return _mistakes(turn, asked, report)
    if isinstance(command, own.AskResults):
        return _results(turn, report)
    hardest = [each for each in report.questions[:QUESTIONS_NAMED] if each.percent < 100]
    if not hardest:
        return turn.offer("no_mistakes")
    listed = "".join(f"\n• {_summary(turn, each)} {_commonest(turn, each)}".rstrip() for each in hardest)
    easiest = _summary(turn, report.questions[-1])
    return turn.offer(
        "hardest",
        questions=listed,
        easiest=easiest,
        blocks=[chart(report)],
        choices=["ask_mistakes", "ask_results"],
    )


def _mistakes(turn: Turn, asked: list[QuestionResult], report: ClassReport) -> Reply:
    found = [(question, each) for question in asked or report.questions for each in question.mistakes]
    found.sort(key=lambda pair: -pair[1].learners)
    rows = [
        [question.title, each.answer, str(each.learners), each.cause]
        for question, each in found[:MISTAKES_LISTED]
    ]
    summaries = "".join(f"{_summary(turn, each)} " for each in asked)
    if not rows:
        return turn.offer("no_mistakes_there", questions=summaries)
    columns = [turn.phrases(f"label_{name}") for name in ("question", "wrong_answer", "learners", "cause")]
    return turn.offer("mistakes", questions=summaries, blocks=[Table(columns=columns, rows=rows)])


def _results(turn: Turn, report: ClassReport) -> Reply:
    def names(learners: list[LearnerResult]) -> str:
        return ", ".join(f"{each.name} ({each.percent:g}%)" for each in learners)

    ranked = report.learners[::-1]
    if not ranked[0].name:
        return turn.offer("class_mean", mean=f"{report.mean:g}")
    columns = [turn.phrases("label_learner"), "%"]
    table = Table(columns=columns, rows=[[each.name, f"{each.percent:g}"] for each in ranked])
    values = {"mean": f"{report.mean:g}", "top": names(ranked[:3]), "bottom": names(report.learners[:3])}
    return turn.offer(
        "results", blocks=[table] if report.size <= LEARNERS_LISTED else [], learners=report.size, **values
    )


def _learners_in(text: str, report: ClassReport) -> list[LearnerResult]:
    """Those whose names share the most words with the text. "Will" and "Mark" need their capitals."""
    common = vocabulary().harmless | {"mark", "may", "max"}
    said = {
        word.removesuffix("'s") for word in words(text) if word not in common or f" {word.title()}" in text
    }
    shared = [
        len(said & {word for word in words(each.name) if word.isalpha() and len(word) > 1})
        or naming_strength(text, each.name)
        for each in report.learners
    ]
    return [
        each for each, count in zip(report.learners, shared, strict=True) if count and count == max(shared)
    ]


def _result(turn: Turn, learner: LearnerResult) -> str:
    return turn.phrases(
        "learner_result", name=learner.name, percent=f"{learner.percent:g}", feedback=learner.feedback
    )


def _summary(turn: Turn, question: QuestionResult) -> str:
    return turn.phrases(
        "question_result", question=question.title.rstrip("."), percent=f"{question.percent:g}"
    )


def _commonest(turn: Turn, question: QuestionResult) -> str:
    return "".join(turn.phrases("commonest", **each.model_dump()) for each in question.mistakes[:1])
