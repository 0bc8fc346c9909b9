"""Gives hints, worked solutions and more problems of the same kind."""

from functools import lru_cache

from dialogue.blocks import Formula
from dialogue.phrases import Phrases
from dialogue.skill import Reply, Turn
from skills.common.lazy import Lazy
from skills.math.engine.bank import SHIPPED_BANK, Bank, Question
from skills.math.engine.comparing.shapes import solved
from skills.math.engine.glossary import explain
from skills.math.engine.grader import Grader
from skills.math.engine.questions.problems import Problem, Wanted, posed, read_problem, read_question
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.questions.vocabulary import vocabulary
from skills.math.engine.reading.mathml import mathml
from skills.math.engine.reading.printing import show
from skills.math.engine.reading.reader import MAX_CHARACTERS
from skills.math.engine.solving.solver import draft, solve
from skills.math.engine.solving.steps import Solution, Step, written
from skills.math.engine.solving.variants import as_question, variant
from skills.math.engine.translation import formula_in_language, question_in_language
from skills.math.engine.tree import Node, variables, walk
from skills.math.state import Exercise, MathState

_ONLY_TIDIES = frozenset({"tidy", "cancel", "divide", "round", "simplify_surds", "swap"})
"""The line before such a step is as good as the answer."""


def read_as(turn: Turn, **trees: Node | None) -> list[Formula]:
    """Shows how texts were read. Each keyword is the key of a label."""
    return [_block(turn.phrases(key), show(tree), tree) for key, tree in trees.items() if tree]


def spoken(node: Node) -> str:
    return formula_in_language(written(node))


def _block(label: str, text: str, tree: Node) -> Formula:
    return Formula(label=label, text=formula_in_language(text), mathml=mathml(tree))


def wants_no_answer(turn: Turn) -> bool:
    """Whichever command it was read as, a message that says "don't tell me" must not be told."""
    return any(
        "withhold" in read_question(text)[0].cues("cues")
        for text in (turn.text, turn.message.text[:MAX_CHARACTERS])
    )


def exercise_of(problem: Problem) -> Exercise:
    return Exercise(task=problem.task, formula=problem.formula, wanted=problem.wanted._asdict())


def problem_of(exercise: Exercise) -> Problem | None:
    is_problem = exercise.task and tree_of(exercise.formula)
    return Problem(exercise.task, exercise.formula, Wanted(**exercise.wanted)) if is_problem else None


class Teacher:
    def __init__(self, grader: Grader) -> None:
        self.checker, self.settings = grader.checker, grader.settings
        self.bank = Lazy(lambda: Bank(grader.settings.questions or SHIPPED_BANK, grader.marker))
        self.solved = lru_cache(maxsize=256)(lambda problem: solve(problem, self.checker))

    def offers(self, exercise: Exercise) -> list[str]:
        """The buttons that would lead somewhere."""
        solution = self._solution(exercise)
        return ["hint", *["show_solution"] * self.settings.solutions] if solution and solution.steps else []

    def hint(self, phrases: Phrases, problem: Problem | None, line: str, given: int) -> str | None:
        """The next thing to do, after `given` hints from the learner's `line`. It is never the answer."""
        onwards = problem and line and posed(problem.task, (line,), problem.wanted)
        solution = (self.solved(onwards) if onwards else None) or (self.solved(problem) if problem else None)
        if not solution or given >= len(solution.steps):
            return None
        step, reached = solution.steps[given], solution.lines[given]
        if step.key in ("work_out", "divide") and len(solution.steps) == 1:
            return None
        is_answer = any((parts := solved(node)) and not variables(parts[1]) for node in walk(reached))
        if (
            not given
            or is_answer
            or step.key in _ONLY_TIDIES
            or (step.key.startswith("to_") and step.key != "to_zero")
        ):
            return _instruction(phrases, step)
        return phrases("hint_from", line=spoken(reached), step=_instruction(phrases, step))

    def give_hint(self, turn: Turn, exercise: Exercise) -> Reply:
        hint = self.hint(turn.phrases, self._problem(exercise), exercise.line, exercise.hints)
        exercise.hints, exercise.done = exercise.hints + bool(hint), False
        if hint:
            return turn.offer("give_hint", hint=hint, choices=self.offers(exercise))
        return turn.offer("no_more_steps" if exercise.hints else "no_hint", choices=self.offers(exercise)[1:])

    def steps(self, turn: Turn, problem: Problem | None) -> list[Formula]:
        """Each line, under what was done to reach it."""
        solution = self.solved(problem) if problem and self.settings.solutions else None
        if not solution or not solution.steps:
            return []
        lines = [(turn.phrases("label_start"), solution.start)]
        lines += [(_instruction(turn.phrases, step).rstrip("."), step.line) for step in solution.steps]
        return [_block(label, written(line), line) for label, line in lines]

    def show_solution(self, turn: Turn, exercise: Exercise) -> Reply:
        problem, solution = self._problem(exercise), self._solution(exercise)
        if not self.settings.solutions:
            return turn.offer("solutions_off", choices=self.offers(exercise))
        if not solution:
            return turn.offer("no_method")
        exercise.done, exercise.shown, blocks = True, True, self.steps(turn, problem)
        values = {
            "answer": spoken(solution.answer),
            "number": exercise.mends,
            "line": spoken(solution.lines[bool(blocks)]),
        }
        key = "no_steps" if not blocks else "mended" if exercise.mends else "solution"
        return turn.say(key, blocks=blocks, choices=["another_problem"], **values)

    def another(self, turn: Turn, state: MathState, exercise: Exercise) -> Reply:
        problem = self._problem(exercise)
        cues = read_question(turn.text)[0].cues("cues")
        direction = ("harder" in cues) - ("easier" in cues)
        neighbour = self._neighbour(problem, direction) if problem and direction else None
        seed = neighbour or (as_question(problem) if problem else "")
        text = variant(seed, self.checker, turn.chance()) or neighbour
        if not text or not (new := read_problem(text)):
            return turn.say("no_variant", choices=["start_quiz"])
        state.start_afresh()
        state.exercise = exercise_of(new)
        key = "try_same_level" if direction and not neighbour else "try_this"
        return turn.offer(key, question=question_in_language(text), choices=self.offers(state.exercise))

    def example(self, turn: Turn, state: MathState, topic: str) -> Reply:
        """What the glossary says of an idea, and a worked example of it."""
        bank = self.bank.get()
        topics = bank.topics_in(topic) or bank.topics_in(turn.text)
        sentence = read_question(turn.text)[0]
        signs = [
            sign
            for word, sign in vocabulary().signs.items()
            if word in sentence.words or (not word.isascii() and word in turn.text)
        ]
        problems = [
            (each.question, p)
            for name in topics
            for each in sorted(bank.topics[name], key=lambda each: not each.topic.startswith(name))
            if (p := _problem_in(each))
        ]
        problems.sort(key=lambda each: each[1].task not in sentence.cues("tasks"))
        problems.sort(key=lambda each: not any(f" {sign} " in each[0] for sign in signs))
        idea = explain(topic) or explain(turn.text)
        for question, problem in problems:
            if blocks := self.steps(turn, problem):
                state.start_afresh()
                state.exercise = exercise_of(problem).model_copy(update={"done": True})
                return turn.say(
                    "idea_and_example" if idea else "worked_example",
                    idea=idea,
                    question=question_in_language(question),
                    blocks=blocks,
                    choices=["another_problem"],
                )
        return turn.say("idea" if idea else "no_concepts", idea=idea, choices=["start_quiz"])

    def _problem(self, exercise: Exercise) -> Problem | None:
        """What was only compared can still be worked out."""
        return problem_of(exercise) or posed("", (exercise.formula,), Wanted(**exercise.wanted))

    def _solution(self, exercise: Exercise) -> Solution | None:
        problem = self._problem(exercise)
        return self.solved(problem) if problem else None

    def _neighbour(self, problem: Problem, direction: int) -> str | None:
        """A question of the bank with the same task, and the fewest steps more, or fewer."""

        def size(each: Problem) -> int:
            solution = draft(each)
            return len(solution.steps) * 100 + len(walk(each.tree)) if solution else 0

        def kind(each: Problem) -> object:
            signs = {node.text for node in walk(each.tree) if node.op == "rel"} <= {"="}
            return (
                each.task,
                signs,
                each.tree.op == "and",
                {node.op for node in walk(each.tree)} & {"div", "percent", "pow"}
                if each.task == "evaluate"
                else None,
            )

        questions = [
            (each.question, p)
            for each in self.bank.get().questions.values()
            if each.vary and (p := _problem_in(each))
        ]
        gaps = {
            text: direction * (size(each) - size(problem))
            for text, each in questions
            if kind(each) == kind(problem)
        }
        return min((text for text, gap in gaps.items() if gap > 0), key=gaps.__getitem__, default=None)


def _problem_in(question: Question) -> Problem | None:
    return None if question.parameters else read_problem(question.question)


def _instruction(phrases: Phrases, step: Step) -> str:
    return phrases(
        f"step_{step.key}", **{name: formula_in_language(each) for name, each in step.values.items()}
    )
