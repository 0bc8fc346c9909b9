"""What a person asks of safety: the numbers, and what they say after an alert."""

from dialogue.commands import (
    Command,
    Explain,
    Feelings,
    FreeText,
    Help,
    OtherLanguage,
    OutOfScope,
    Unsure,
    Value,
)


class AskForNumbers(Command):
    """Asks for an emergency number, a crisis line or a helpline to call."""

    opens = True


class WhatToDo(Command):
    """After being told to get urgent help, asks what to do now or while waiting for it."""

    includes = (Help, Unsure, Explain)


class CannotCall(Command):
    """After being told to call for help, says that they can't: no phone, no signal, or unable to speak."""


class WillNotCall(Command):
    """After being told to call for help, is reluctant or afraid to, or asks whether it can wait."""


class HelpIsComing(Command):
    """Says that they have called for help or are about to, or that somebody is with them now."""


class FalseAlarm(Command):
    """After an alert about an emergency or suicide, says that it was a mistake: nobody is in danger."""

    lasting = True


class TellMore(FreeText):
    """After an alert, goes on about their despair, or about how the person in danger is doing."""

    includes = (FreeText, Feelings, Value, OutOfScope, OtherLanguage)


COMMANDS = (AskForNumbers, WhatToDo, CannotCall, WillNotCall, HelpIsComing, FalseAlarm, TellMore)
