"""Decides from the classifier's scores whether to act or to ask, and whether a text is two requests."""

from dialogue import commands as shared
from dialogue.commands import FreeText
from dialogue.interpreter.catalogue import BUILT_IN
from dialogue.interpreter.classifier import Scores
from dialogue.interpreter.options import NotNow, Option
from dialogue.interpreter.requests import Doubt, Request
from dialogue.text.words import reads_as_question

# Probabilities, chosen on development turns.
ENOUGH = 0.5
ENOUGH_TO_CHANGE = 0.75
ENOUGH_TO_INTERRUPT = 0.9
"""To take a text from a skill that has no commands, and that may want it as its answer."""
WORTH_OFFERING = 0.1
TOO_LIKELY_TO_REFUSE = 0.2
DIFFUSE_ENOUGH = 0.42
CLOSE_RIVAL = 0.55
"""Of the best command's own probability, where scores are diffuse."""

# Log odds that a second request begins somewhere.
POSSIBLE_CUT = -4.0
"""Enough for a text that is in doubt as a whole, if that leaves two sure requests."""
LIKELY_CUT = 0.0
CERTAIN_CUT = 3.0
"""Needed for two new requests to one skill, since the second is more often a part of the first."""

DECISIVE = (shared.Yes, shared.No, shared.Unsure, shared.Skip, shared.Stop, shared.Undo)
"""No other command would do nearly as well as one of these."""
REFUSALS = (shared.OutOfScope, NotNow)


def choose(text: str, scores: Scores, listener: Option | None) -> Option | None:
    """`None` means that the person must be asked."""
    best, trust = scores.ranked[0][0], _trust(scores)
    if listener and (best == listener or best.skill != listener.skill):
        easy = best.skill == BUILT_IN or reads_as_question(text)
        if best == listener or trust < (ENOUGH if easy else ENOUGH_TO_INTERRUPT):
            return listener
    rivals = [(option, mass) for option, mass in scores.ranked[1:] if mass >= WORTH_OFFERING]
    if best.kind in REFUSALS and any(mass >= TOO_LIKELY_TO_REFUSE and not it.idle for it, mass in rivals):
        return None
    changes = best.kind is not None and best.kind.lasting and (best.resumes or bool(rivals))
    if scores.diffuse and not best.idle:
        if _stands_out(scores, changes=changes):
            return best
    elif trust >= (ENOUGH_TO_CHANGE if changes else ENOUGH):
        return best
    if offers(scores):
        return None
    return best if best.idle else Option(BUILT_IN, shared.OutOfScope)


def offers(scores: Scores) -> list[Option]:
    """An answer to the last menu, such as "neither", would mean nothing in the next."""
    likely = (option for option, mass in scores.ranked if mass >= WORTH_OFFERING and not option.idle)
    return [option for option in likely if not (option.skill == BUILT_IN and option.resumes)][:2]


def as_two(first: Request | Doubt, second: Request | Doubt, odds: float) -> list[Request | Doubt]:
    """The halves in the order to take them, less any pleasantry, or nothing if it is better read whole."""
    steps = [first, second]
    one, other = options = [(step.offers[0] if isinstance(step, Doubt) else step).option for step in steps]
    doubts = sum(isinstance(step, Doubt) for step in steps)
    if one.skill == other.skill != BUILT_IN and not _is_chat(one):
        one_text = _is_prose(one) and _is_prose(other)
        if doubts or one_text or (one == other and one.resumes) or (_opens(one) and odds < CERTAIN_CUT):
            return []
    clean = not doubts and all(_is_chat(option) or not option.idle for option in options)
    if (one.idle and other.idle) or doubts > 1 or (odds < LIKELY_CUT and not clean):
        return []
    wanted = [step for step, option in zip(steps, options, strict=True) if not _is_chat(option)]
    return sorted(wanted, key=lambda step: isinstance(step, Doubt))


def _trust(scores: Scores) -> float:
    """The best option's probability, with that of the others for which it would do nearly as well."""
    (best, mass), *others = scores.ranked
    return mass + sum(other for option, other in others if _alike(best, option))


def _stands_out(scores: Scores, *, changes: bool) -> bool:
    """Diffuse scores have a long tail of noise, so the best is weighed against its one strongest rival."""
    (best, mass), *others = scores.ranked
    rival = 0.0
    for option, other in others:
        if _alike(best, option):
            mass += other * (other >= WORTH_OFFERING or _is_prose(option) or not best.resumes)
        elif not (
            option.idle and _is_chat(option)
        ):  # A greeting at the start takes a share, and is no rival.
            rival = max(rival, other)
    if changes:
        return mass >= ENOUGH and mass / (mass + rival) >= ENOUGH_TO_CHANGE
    return mass >= DIFFUSE_ENOUGH and rival <= CLOSE_RIVAL * scores.ranked[0][1]


def _alike(best: Option, other: Option) -> bool:
    if best.idle or other.idle:
        return best.idle and other.idle
    if best.skill != other.skill or not best.kind or not other.kind:
        return False
    if best.skill == BUILT_IN or issubclass(best.kind, DECISIVE) or issubclass(other.kind, DECISIVE):
        return False
    if not best.resumes and not other.resumes:  # Either way, the skill begins and says what it understood.
        return True
    return (_is_prose(best) and _is_prose(other)) or not (best.kind.lasting or other.kind.lasting)


def _is_prose(option: Option) -> bool:
    return option.kind is None or issubclass(option.kind, FreeText | shared.Correct | shared.Value)


def _is_chat(option: Option) -> bool:
    return option.kind in (shared.Thanks, shared.Greeting, shared.Acknowledgement)


def _opens(option: Option) -> bool:
    return option.kind is not None and option.kind.opens
