"""What a person can ask of the describe skill."""

from dialogue.commands import Command


class DescribeTable(Command):
    """Wants the rows of a table or a record put into sentences, or pastes such a table."""

    opens = True
    table: str = ""


COMMANDS = (DescribeTable,)
