"""Hands each of a learner's commands to the part that deals with it. Its methods block."""

from dialogue import commands as shared
from dialogue.skill import Reply, Turn
from skills.math import commands as own
from skills.math.conversation import earlier, follow_ups
from skills.math.conversation.quiz import QuizRunner
from skills.math.conversation.readers import answer_in, asks_to_be_shown, is_calculation
from skills.math.conversation.teaching import Teacher, exercise_of, problem_of, wants_no_answer
from skills.math.conversation.tutor import MENU, Tutor
from skills.math.conversation.working import WorkingReader
from skills.math.engine.grader import Grader
from skills.math.engine.questions.claims import (
    Answered,
    Claim,
    Compared,
    Stated,
    Sums,
    Unclear,
    Worked,
    read_claim,
)
from skills.math.engine.questions.problems import Problem, is_unsolved, posed, read_question
from skills.math.engine.questions.replies import answer_given
from skills.math.engine.questions.sentences import tree_of
from skills.math.engine.reading.reader import MAX_CHARACTERS
from skills.math.engine.tree import variables
from skills.math.engine.verdict import UndecidableError
from skills.math.engine.working import split_lines, working_in
from skills.math.state import Exercise, MathState, Quiz


class LearnerChat:
    def __init__(self, grader: Grader) -> None:
        self.grader, self.teacher = grader, Teacher(grader)
        self.tutor, self.quizzes = Tutor(grader, self.teacher), QuizRunner(grader, self.teacher)
        self.working = WorkingReader(grader, self.teacher)

    def respond(self, turn: Turn, state: MathState) -> list[Reply]:
        before, meant = state.exercise, earlier.chosen(turn.text, state)
        answer, state.unplaced, state.classroom = state.unplaced, "", False
        if meant:
            state.exercise = meant
            replies = [self.tutor.answer(turn, answer, state, meant)]
        else:
            replies = self._replies(turn, state)
        earlier.remember(state, before)
        return replies

    def _replies(self, turn: Turn, state: MathState) -> list[Reply]:
        if isinstance(turn.command, own.StartQuiz):
            return self.quizzes.start(turn, state, turn.command)
        quiz = state.quiz
        if quiz and isinstance(turn.command, shared.Stop):
            return [self.quizzes.finish(turn, state, quiz)]
        try:
            if len(turn.text) > MAX_CHARACTERS:
                raise UndecidableError("too_long", limit=f"{MAX_CHARACTERS:,}")
            reply = self._in_quiz(turn, state, quiz) if quiz else self._reply(turn, state)
        except UndecidableError as error:
            reply = turn.say("cannot_tell", reason=self.grader.reason(error.verdict))
        if quiz:
            return [*([reply] if reply else []), self.quizzes.prompt(turn, state, quiz)]
        assert reply
        if (
            state.working is not None
            and "done" not in [choice.value for choice in reply.choices]
            and state.working
        ):
            return [reply.model_copy(update={"choices": []}), turn.ask("what_next", choices=["done"])]
        return [reply]

    def _in_quiz(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply | None:
        has_formula = bool(read_question(turn.message.text[:MAX_CHARACTERS])[0].formulas) and not turn.pressed
        match turn.command:
            case own.GiveAnswer() | shared.Correct() if quiz.tries or isinstance(
                turn.command, own.GiveAnswer
            ):
                return self._answer_in_quiz(turn, state, quiz)
            case shared.Yes() | shared.No() if quiz.in_words:
                return self.quizzes.mark(turn, state, quiz, turn.command.name)
            case shared.Correct():
                return turn.say("already_marked")
            case own.Hint():
                return self.quizzes.hint(turn, quiz)
            case shared.Skip() | own.AnotherProblem() if _asks_for_a_level(turn.text):
                return turn.say("quiz_level")
            case shared.Skip() | own.AnotherProblem():
                return self.quizzes.skip(turn, state, quiz, with_steps=False)
            case own.ShowSolution() if not has_formula:
                return self._give_up(turn, state, quiz)
            case own.AskScore():
                return turn.say("score_so_far", score=quiz.score, done=quiz.done, total=len(quiz.questions))
            case shared.Explain() if not quiz.tries:
                return turn.say("how_to_answer")
            case shared.Why() | shared.Explain():
                return self._why(turn, state).model_copy(update={"choices": []})
            case None if not turn.text:
                return None
        if answer := follow_ups.answer_with_question(turn.text, self.quizzes.problem(quiz)):
            return self.quizzes.mark(turn, state, quiz, answer)
        # What can be answered in one reply is, and the quiz goes on.
        aside = MathState()
        reply = self._reply(turn, aside)
        if aside.working is not None or (aside.exercise and not aside.exercise.done and not aside.why):
            return turn.say("quiz_first")
        return turn.say("aside", text=reply.text, blocks=reply.blocks)

    def _answer_in_quiz(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        if earlier.is_another_question(turn.text, quiz.done + 1):
            return turn.say("open_question_only")
        answer = _answer_in(turn, in_words=quiz.in_words)
        return self.quizzes.mark(turn, state, quiz, answer) if answer else turn.say("not_an_answer")

    def _give_up(self, turn: Turn, state: MathState, quiz: Quiz) -> Reply:
        if turn.pressed or asks_to_be_shown(turn.text):
            return self.quizzes.skip(turn, state, quiz, with_steps=True)
        return turn.say("skip_or_stop", score=quiz.score, done=quiz.done)

    def _reply(self, turn: Turn, state: MathState) -> Reply:
        if again := follow_ups.same_question(turn.text, state.exercise):
            return self._carry_out(turn, again, state)
        match turn.command:
            case shared.Stop() | None if state.working is not None and (turn.command or turn.text == "done"):
                return self.working.read(turn, state.working, state, finished=True)
            case shared.Stop() | shared.Skip():
                state.start_afresh()
                return turn.say("dropped")
            case own.GiveAnswer() | shared.Correct():
                return self._answer(turn, state)
            case own.Solve() | own.CheckAnswer() if _is_awaited(turn.text, state):
                return self._answer(turn, state)
            case own.Hint() | own.ShowSolution() | own.AnotherProblem():
                return self._teach(turn, state)
            case shared.Why() | shared.Explain() if not isinstance(
                read_claim(turn.text, checking=True), Compared
            ):
                return self._why(turn, state)
            case own.AskScore() if state.score:
                return turn.say("score", score=state.score[0], total=state.score[1], choices=["start_quiz"])
            case own.AskScore():
                return turn.say("no_score", choices=["start_quiz"])
            case own.GraphOrProof():
                return turn.say("no_graphs")
        return self._question(turn, turn.text, state)

    def _question(self, turn: Turn, text: str, state: MathState) -> Reply:
        """Whatever the command, it is the formulas that say what can be done."""
        command, lines = turn.command, working_in(text)
        claim = read_claim(text, checking=isinstance(command, own.CheckAnswer | own.CheckWorking))
        claim = follow_ups.in_context(text, claim, state.exercise, self.teacher)
        is_pair = isinstance(claim, Answered) and (
            claim.problem.tree.op == "and" or ("\n" not in text and len(lines) < 3)
        )
        if len(lines) > 1 and not is_pair and not isinstance(claim, Problem | Sums | Stated):
            return self.working.read(turn, lines, state, finished=True)
        if isinstance(command, own.CheckWorking) and isinstance(claim, Problem | Unclear):
            return self.working.read(
                turn, split_lines(text) if isinstance(claim, Problem) else [], state, finished=False
            )
        if isinstance(claim, Unclear):
            if isinstance(command, own.Concept):
                return self.teacher.example(turn, state, command.topic)
            if state.verdict and not claim.formulas and "verdict" in read_question(text)[0].cues("cues"):
                return turn.offer("why", reason=state.verdict)
            answer = _answer_in(turn) if state.exercise and not claim.word else None
            if state.exercise and answer and (claim.formulas == 1 or "=" in answer):
                return self._mark(turn, answer, state, state.exercise)
        return self._carry_out(turn, claim, state)

    def _carry_out(self, turn: Turn, claim: Claim, state: MathState) -> Reply:
        if isinstance(claim, Unclear):
            if state.exercise and claim.is_story:  # What they say next is about the story.
                state.exercise.done = True
            return self.tutor.unclear(turn, claim, state, is_story=isinstance(turn.command, own.WordProblem))
        state.start_afresh()
        match claim:
            case Problem():
                return self.tutor.pose(turn, follow_ups.as_on_a_calculator(claim), state)
            case Answered() | Compared():
                return self.tutor.check(turn, claim, state)
            case Stated():
                return self.tutor.statement(turn, claim, state)
            case Sums():
                return self.tutor.sums(turn, claim, state)
            case Worked(lines):
                return self.working.read(turn, list(lines), state, finished=True)

    def _answer(self, turn: Turn, state: MathState) -> Reply:
        corrects = isinstance(turn.command, shared.Correct)
        text = (isinstance(turn.command, shared.Correct) and turn.command.meant) or turn.text
        if state.working is not None:
            lines = working_in(text) or split_lines(text)[-1:]
            # A line that didn't follow was never kept, so a correction replaces only one that did.
            replaces = corrects and lines and not (state.exercise and state.exercise.mends)
            kept = state.working[:-1] if replaces else state.working
            return self.working.read(turn, kept + lines, state, finished=len(lines) > 1)
        answer, exercise = _answer_in(turn), state.exercise
        if answer and state.unchecked:
            claim = Compared(answer, state.unchecked)
            state.start_afresh()
            return self.tutor.check(turn, claim, state)
        tree = tree_of(answer) if answer else None
        is_their_own = exercise and follow_ups.sets_another(text, exercise, self.grader.checker)
        if answer and exercise and not is_their_own and not read_question(text)[0].cues("tasks"):
            is_new = tree and (
                is_unsolved(tree) or (tree.op == "rel" and not variables(tree)) or is_calculation(tree)
            )
            if not is_new or not (
                corrects or exercise.done or follow_ups.is_unrelated(exercise, answer, self.grader.checker)
            ):
                return self._mark(turn, answer, state, exercise)
        if not read_question(text)[0].formulas:
            return turn.offer("not_an_answer") if exercise else turn.say("what_to_check", choices=MENU)
        return self._question(turn, text, state)

    def _mark(self, turn: Turn, answer: str, state: MathState, exercise: Exercise) -> Reply:
        if earlier.may_be_meant(turn.text, state, exercise):
            return earlier.ask_which(turn, answer, state, exercise)
        return self.tutor.answer(turn, answer, state, exercise)

    def _teach(self, turn: Turn, state: MathState) -> Reply:
        claim = read_claim(turn.text, checking=False)
        stated = claim.problem if isinstance(claim, Answered) else claim
        problem = stated if isinstance(stated, Problem) else None
        if isinstance(claim, Compared):
            sides = [claim.reference, *[claim.answer] * claim.is_identity]
            problem = posed("", (" = ".join(sides),), claim.wanted)
        if problem and not (
            state.exercise and follow_ups.continues(state.exercise, problem, self.grader.checker)
        ):
            state.start_afresh()
            state.exercise = exercise_of(problem)
        elif problem and state.exercise and problem.formula != state.exercise.formula:
            state.exercise.line, state.exercise.hints = problem.formula, 0
        elif isinstance(claim, Unclear) and claim.formulas > (1 if state.exercise else 0):
            return self._carry_out(turn, claim, state)
        if not state.exercise:
            return turn.say("word_problem" if state.unchecked else "which_problem", choices=["start_quiz"])
        if isinstance(turn.command, own.Hint) or wants_no_answer(turn):
            state.why = state.because = ""
            return self.teacher.give_hint(turn, state.exercise)
        if isinstance(turn.command, own.ShowSolution):
            return self.teacher.show_solution(turn, state.exercise)
        return self.teacher.another(turn, state, state.exercise)

    def _why(self, turn: Turn, state: MathState) -> Reply:
        exercise = state.exercise
        if state.because in turn.phrases:
            return turn.offer("why", reason=turn.phrases(state.because))
        if (
            exercise
            and exercise.done
            and not exercise.shown
            and (blocks := self.teacher.steps(turn, problem_of(exercise)))
        ):
            return turn.say("why_steps", reason=state.why, blocks=blocks)
        speak = turn.offer if exercise and not exercise.done else turn.say
        choices = self.teacher.offers(exercise) if exercise and not exercise.done else []
        if exercise and (exercise.shown or (exercise.hints and not state.why)):
            return speak("why_hint_solving" if exercise.task == "solve" else "why_hint", choices=choices)
        return (
            speak("why", reason=state.why, choices=choices)
            if state.why
            else speak("how_to_answer", choices=choices)
        )


def _is_awaited(text: str, state: MathState) -> bool:
    """A bare formula still answers the problem in hand after a remark such as "hmm"."""
    is_open = state.exercise and state.exercise.task and not state.exercise.done
    return bool(is_open and isinstance(answer_in(text, state, waiting=True), own.GiveAnswer))


def _asks_for_a_level(text: str) -> bool:
    sentence = read_question(text)[0]
    return bool({"harder", "easier"} & set(sentence.cues("cues"))) and "skip" not in sentence.words


def _answer_in(turn: Turn, *, in_words: bool = False) -> str | None:
    return answer_given(
        (isinstance(turn.command, shared.Correct) and turn.command.meant) or turn.text, in_words=in_words
    )
