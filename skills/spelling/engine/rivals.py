"""The words that writers put for one another: forms of one word, and words that sound alike."""

from skills.spelling.engine.inflections import Form, Inflections
from skills.spelling.engine.lexicon import Kind, Lexicon

_HABITS = """
    their/there/they're your/you're its/it's whose/who's then/than to/too lose/loose
    cant/can't wont/won't im/i'm hes/he's shes/she's whats/what's wheres/where's heres/here's
"""
_SOUND_ALIKE = """
    accept/except advice/advise affect/effect affects/effects aloud/allowed bare/bear brake/break
    breath/breathe buy/by choose/chose cloths/clothes desert/dessert form/from hear/here
    hole/whole id/i'd ill/i'll knew/new know/no lead/led lets/let's loosing/losing meat/meet of/off
    passed/past patience/patients peace/piece principal/principle quiet/quite right/write sight/site
    soar/sore stationary/stationery threw/through waist/waste weak/week weather/whether were/where/we're
    wear/where which/witch wood/would
"""
_AGREEING = "this/these don't/doesn't isn't/aren't wasn't/weren't hasn't/haven't was/were is/are/am"


def _groups(text: str) -> dict[str, list[str]]:
    others: dict[str, list[str]] = {}
    for group in text.split():
        for word in group.split("/"):
            others.setdefault(word, []).extend(other for other in group.split("/") if other != word)
    return others


HABITS = _groups(_HABITS)
CONFUSED = HABITS | _groups(_SOUND_ALIKE) | {"of": ["off", "have"]}
AGREEING = _groups(_AGREEING)
"""Forms that differ only in number or person, and that the table of inflections doesn't tell apart."""


def other_forms(word: str, lexicon: Lexicon, inflections: Inflections) -> list[str]:
    """The other forms of each noun or verb that `word` can be, with the possessive for a plural."""
    found = list(AGREEING.get(word, ()))
    for paradigm in inflections.paradigms(word.removesuffix("'s")):
        if Form.POSITIVE not in paradigm:
            forms = [other for spellings in paradigm.values() for other in spellings]
            found += [other for other in forms if lexicon.kind(other) & Kind.WORD]
        if Form.SINGULAR in paradigm and word.endswith("s"):
            found.append(f"{paradigm[Form.SINGULAR][0]}'s")
    return [other for other in dict.fromkeys(found) if other != word]
