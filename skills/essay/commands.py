"""What a person can ask of the essay skill."""

from dialogue.commands import Command, FreeText, OutOfScope


class ReviewEssay(Command):
    """Asks for feedback on an essay's argument, not its spelling, or pastes a whole argumentative essay."""

    opens = True


class EssayText(FreeText):
    """Is the essay that was asked for, or a part of it, with no request."""

    includes = (FreeText, OutOfScope)


class AskGrade(Command):
    """Asks what grade or score their own essay would get."""

    opens = True


class DefinePart(Command):
    """Asks what a part of an argumentative essay is, such as a claim, a rebuttal or a lead."""

    opens = True


class SendRevision(Command):
    """Says that they have rewritten their essay, and want to send the new version."""


class AddText(Command):
    """Says that there is more of the same essay to come."""


COMMANDS = (ReviewEssay, EssayText, AskGrade, DefinePart, SendRevision, AddText)
