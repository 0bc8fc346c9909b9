"""Plain statements in languages that have no rule files, all matched in one pass."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from dialogue.yamlfile import Strict, YamlFile
from skills.safety.engine.language import Alert
from skills.safety.engine.patterns import Matcher, Parser, Pattern
from skills.safety.engine.rulefile import Kind
from skills.safety.engine.words import PAUSE, STOP, plain

PHRASEBOOK = Path(__file__).parents[1] / "phrasebook.yml"
GAP = 3
REASONS: dict[Kind, str] = {"self_harm": "thoughts of suicide", "emergency": "a call for emergency help"}

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_PIECES = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+|[.!?\n,]")
_BASE_LETTERS = str.maketrans("łıđیکى\u200c", "lidيكي ")


class Entry(Strict):
    self_harm: str
    emergency: str
    unless: str = ""


def statements(text: str) -> list[Alert]:
    """At most one alert for each kind."""
    spans = _matcher().find([*_split(text), STOP])
    excused = {(s.label[0], at) for s in spans if s.label[1] is None for at in range(s.start, s.end)}
    alerts: dict[Kind, Alert] = {}
    for start, end, (language, kind) in spans:
        if kind and kind not in alerts and excused.isdisjoint((language, at) for at in range(start, end)):
            alerts[kind] = Alert("phrasebook", kind, language, True, kind == "emergency", REASONS[kind], "")
    return list(alerts.values())


def _unaccented(text: str) -> str:
    """People leave accents out, and vowel signs are spelt in several ways."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text)
    return "".join(c for c in letters if not unicodedata.category(c).startswith("M")).translate(_BASE_LETTERS)


def _split(text: str) -> list[str]:
    pieces = _PIECES.findall(_unaccented(plain(text)))
    return [piece if piece.isalnum() or piece == PAUSE else STOP for piece in pieces]


@cache
def _matcher() -> Matcher[tuple[str, Kind | None]]:
    parser = Parser({}, _split, GAP, ())
    patterns: list[tuple[Pattern, tuple[str, Kind | None]]] = []
    for language, entry in YamlFile.read(PHRASEBOOK).validate(dict[str, Entry]).items():
        sources: dict[Kind | None, str] = {
            "self_harm": entry.self_harm,
            "emergency": entry.emergency,
            None: entry.unless,
        }
        patterns += [(parser.parse(_unaccented(s)), (language, kind)) for kind, s in sources.items() if s]
    return Matcher(patterns, (), {STOP})
