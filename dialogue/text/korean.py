"""Kiwi, the analyser of Korean. It takes 300 MB and a second or two, so it loads once, on first use."""

import threading
from functools import cache
from typing import Any

_loading = threading.Lock()


def kiwi() -> Any:
    """It blocks while it loads. Everybody shares it, so add no words to it."""
    with _loading:
        return _loaded()


@cache
def _loaded() -> Any:
    from kiwipiepy import Kiwi

    analyser = Kiwi(num_workers=1, load_multi_dict=False)
    analyser.tokenize("가")  # It finishes building itself on its first text, which two threads must not race.
    return analyser
