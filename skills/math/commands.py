"""What people ask of the math skill. Their wordings are in skill.yml and training/data."""

from dialogue.commands import Command, Help, Unsure, Value


class CheckAnswer(Command):
    """Asks whether a math answer or statement is right, or whether two expressions are the same."""

    opens = True


class Solve(Command):
    """Sets a math problem or asks a plain math question: solve, simplify, work out, convert, is it prime."""

    opens = True


class WordProblem(Command):
    """Tells a math problem as a story about people, prices or journeys, with or without somebody's answer."""

    opens = True


class CheckWorking(Command):
    """Asks to have their own steps of math working checked, or to find where they went wrong."""

    opens = True


class Hint(Command):
    """Is stuck on a math problem and asks for a hint or the next step, without the answer."""

    opens = True
    includes = (Unsure, Help)


class ShowSolution(Command):
    """Asks to be shown the answer to a math problem, its steps, or what a wrong line should have been."""

    opens = True


class StartQuiz(Command):
    """Asks for a math quiz or practice questions, perhaps on a topic."""

    opens = True
    topic: str = ""
    count: int | None = None


class Concept(Command):
    """Asks what a math idea means or how a method works in general, with no particular problem."""

    opens = True
    topic: str = ""


class GraphOrProof(Command):
    """Asks for a graph, a diagram or a proof, or to have math read from a photo."""

    opens = True


class MarkClass(Command):
    """Wants a class's math homework or test marked from a sheet or a form, or asks how to send it."""

    opens = True


class GiveAnswer(Command):
    """Gives their answer to the open math problem, another try, or the next line of their working."""

    lasting = True
    includes = (Value,)


class AnotherProblem(Command):
    """Asks for one more math problem like the last, perhaps easier or harder."""


class AskScore(Command):
    """Asks for their own score in the quiz, or how many questions are left."""


class GiveKey(Command):
    """A teacher gives or corrects the answer key of a class's sheet: right answers, or a question's marks."""

    lasting = True


class ChangeMarking(Command):
    """A teacher asks about the rules for partial credit, or wants stricter or more lenient marking."""


class AskHardest(Command):
    """Asks which questions or topics the marked class found hardest or easiest."""


class AskMistakes(Command):
    """Asks what wrong answers or misconceptions were common in the marked class, perhaps on one question."""

    question: int | None = None


class AskResults(Command):
    """Asks how the marked class or one pupil did: the average, the top, who needs help, or feedback."""


COMMANDS = (
    *(CheckAnswer, Solve, WordProblem, CheckWorking, Hint, ShowSolution, StartQuiz, Concept, GraphOrProof),
    *(MarkClass, GiveAnswer, AnotherProblem, AskScore),
    *(GiveKey, ChangeMarking, AskHardest, AskMistakes, AskResults),
)
