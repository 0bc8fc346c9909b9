"""What a person can ask of the difficulty skill."""

from dialogue.commands import Command, FreeText, No, OtherLanguage, OutOfScope, Skip, Unsure, Value


class PredictDifficulty(Command):
    """Asks how hard an exam item or a reading passage will be for students. The item may follow."""

    opens = True


class ItemPart(FreeText):
    """Is a part of a reading test's item, sent on its own: the passage, the question or the options."""

    includes = (FreeText, OutOfScope, OtherLanguage, Value)


class LeaveOut(Command):
    """Says that their exam item has no passage, no options or no answer key to give."""

    includes = (Skip, Unsure, No)


COMMANDS = (PredictDifficulty, ItemPart, LeaveOut)
