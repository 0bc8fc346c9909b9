"""What a person can ask of the sheet about Parlour. An operator's own sources are found by searching them."""

from dialogue.commands import Command


class AskAboutParlour(Command):
    """Asks about this assistant as a product: its privacy, data, cost, models, files, languages or set-up."""

    opens = True


COMMANDS = (AskAboutParlour,)
