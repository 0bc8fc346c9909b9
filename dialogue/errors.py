"""Errors that a person can act on."""

import logging
import traceback
from collections.abc import Iterable
from difflib import get_close_matches


class ParlourError(Exception):
    """A mistake or a missing resource. Its message names the place, the cause and the way out.

    The message is shown as it is, in chat, over HTTP and on the command line, with no traceback.
    """


class BusyError(ParlourError):
    """Too much work is waiting. The same request may succeed later."""


class Stale(str):
    """A warning from a skill's `check`: a file is broken, and its last good version is being served."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest known one, or a few of them."""
    names = sorted(known)
    if close := get_close_matches(word, names, n=1):
        return f'; did you mean "{close[0]}"?'
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 15 else ""


def log_failure(what: str, error: BaseException) -> None:
    """Logs where an error arose and its type. Its message is left out: it may quote a person or a secret."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("parlour").error("%s failed with %s\n%s", what, type(error).__name__, frames.rstrip())
