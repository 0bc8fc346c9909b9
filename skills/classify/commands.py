"""What a person can ask of the classify skill."""

from dialogue.commands import Command, Correct, Feelings, FreeText, No, OtherLanguage, OutOfScope, Value


class Categorise(Command):
    """Asks which category a message belongs in, or whether it is spam, with or without the message."""

    opens = True
    message: str = ""


class TextToSort(FreeText):
    """Is the message to be sorted, sent on its own: a customer's note, a parent's email, a review."""

    includes = (FreeText, OutOfScope, OtherLanguage, Value, Feelings)


class Recategorise(Command):
    """Says that a message was put in the wrong category, and perhaps names the right one."""

    opens = True
    includes = (Correct, No)


class ListCategories(Command):
    """Asks which categories messages can be sorted into."""

    opens = True


class ExportCorrections(Command):
    """Asks for a file of the corrections that they have made to messages' categories."""

    opens = True


class ClearCorrections(Command):
    """Wants all their corrections to messages' categories deleted."""

    opens = True
    lasting = True


COMMANDS = (Categorise, TextToSort, Recategorise, ListCategories, ExportCorrections, ClearCorrections)
