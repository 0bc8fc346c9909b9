"""Finds a regular ending on an irregular word, as in buyed, and a possessive with no apostrophe."""

import re

from rapidfuzz.distance import OSA

from skills.spelling.engine.cues import Place
from skills.spelling.engine.findings import Finding, Reason
from skills.spelling.engine.speller import MAX_SUGGESTIONS, Setting, Speller
from skills.spelling.engine.tokens import Sentence, in_case_of

COMMON_ZIPF = 3.3

_OWNERS = re.compile(r"else|(some|any|every|no)(one|body)|another|to(day|night|morrow)|yesterday")
"""Words that own things, and have no plural."""


def wrong_ending(speller: Speller, sentence: Sentence, at: int, setting: Setting | None) -> Finding | None:
    """For an unlisted word."""
    token, around = sentence.tokens[at], sentence.around(at, at)
    word, stem = token.key, token.key.removesuffix("s")
    forms = (form for found in speller.inflections.regularised(word).values() for form in found)
    options = [form for form in dict.fromkeys(forms) if speller.lexicon.zipf(form) > COMMON_ZIPF]
    if options and word.endswith("s") and sentence.gap_after(at)[:2] in ("' ", "’ "):
        return Finding.at(
            token.start,
            token.text + sentence.gap_after(at)[0],
            [in_case_of(token.text, f"{stem}'s")],
            Reason.APOSTROPHE,
            applied=stem in options,
        )
    owns = options and Place(speller.inflections, sentence, at).cue_for_an_owner()
    if stem != word and (owns or _OWNERS.fullmatch(stem)):
        options.append(f"{stem}'s")
    if not options or len(word) < 4:
        return None
    if setting:
        options.sort(key=lambda option: -float(speller.cloze.vector(option) @ setting.place))
    typos = [suggestion.word for suggestion in speller.look_up(word, around, setting).suggestions]
    # It may be a plain slip of another word, though not of its own stem: the writer meant an ending.
    slip = typos and OSA.distance(word, typos[0]) == 1 and not word.startswith(typos[0])
    if slip and speller.trigrams.gain(options[:1], typos[0], around) > 0 and typos[0] not in options:
        return None
    suggestions = [in_case_of(token.text, each) for each in dict.fromkeys([*options, *typos])]
    reason = Reason.APOSTROPHE if "'" in options[0] else Reason.INFLECTION
    return Finding.at(token.start, token.text, suggestions[:MAX_SUGGESTIONS], reason, applied=True)
