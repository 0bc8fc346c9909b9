"""What a person can tell or ask in a consultation."""

from dialogue.commands import Command, FreeText, Value


class Symptoms(FreeText):
    """Tells of their own or somebody's symptoms, injury or measurements, perhaps with a question."""

    opens = True
    lasting = True


class Consult(FreeText):
    """Asks for a symptom check or says that they are unwell, but names no symptom."""

    opens = True


class NewPatient(FreeText):
    """Wants a fresh symptom check, for a different person or an unrelated problem."""

    opens = True


class Detail(FreeText):
    """Answers a doctor with a fragment: an age, a sex, since when, where, or what it is like."""

    includes = (Value,)


class YesAnd(FreeText):
    """Answers yes to a doctor's question about a symptom, with a qualification or more to tell."""


class NoBut(FreeText):
    """Answers no to a doctor's question about a symptom, with a qualification or something else to tell."""


class Background(FreeText):
    """Tells a doctor of the medicines that they take, their allergies or their long-term conditions."""


class Remove(Command):
    """Says that a symptom which the assistant noted is wrong, or asks to take it off the list."""

    finding: str = ""


class Finish(Command):
    """Has no more symptoms to tell, or wants the result of the symptom check without more questions."""


class AboutResult(Command):
    """A question about what a consultation found."""


class HowSerious(AboutResult):
    """Asks whether their illness is serious."""


class Reliable(AboutResult):
    """Asks how far the symptom check can be trusted, or how it compares with a doctor."""


class OtherQuestion(AboutResult):
    """Asks anything else about their illness: its cause, tests, or whether they may work, drive or play."""


class HowLong(AboutResult):
    """Asks how long their illness will last."""


class Catching(AboutResult):
    """Asks whether their illness is contagious, or whether to stay off work or school."""


class CanItWait(AboutResult):
    """Asks whether seeing a doctor can wait or be left out, or says that they can't go soon."""


class WhereToGo(AboutResult):
    """Asks where to get medical care, or whom to see or phone."""


class WhatToDo(AboutResult):
    """Asks what to do about their illness now, what helps at home, or which signs to watch for."""


class CouldItBe(AboutResult):
    """Asks whether their illness could be a certain condition, or what else it could be."""

    condition: str = ""


class Summary(AboutResult):
    """Asks for the summary of the symptom check, or to see what has been noted."""


class WhatIs(Command):
    """Asks in general about a named illness or medical term, and tells of no symptom."""

    opens = True
    condition: str = ""


class Medicine(Command):
    """Asks which medicine to take, or about a dose, a side effect, a prescription or mixing medicines."""

    opens = True


COMMANDS = (
    *(Symptoms, Consult, NewPatient, Detail, YesAnd, NoBut, Background, Remove, Finish),
    *(HowSerious, HowLong, Catching, CanItWait, WhereToGo, WhatToDo, CouldItBe, Summary),
    *(Reliable, OtherQuestion, WhatIs, Medicine),
)
