"""Parts an event that has several deeds, so that a scene can spread them over its length."""

import re

from skills.novel.engine import prose
from skills.novel.engine.checks import lexicon
from skills.novel.engine.checks.events import Reader, Reading, Role
from skills.novel.engine.voice import finite_verbs

SHORTEST_STEP = 3
"""In words. "Varro knelt" is not worth a place of its own."""
_JOINT = re.compile(r"(?:,? (?:and|but)|,)(?: then)? $")


def of(beat: Reading, reader: Reader) -> list[Reading]:
    """Two, for "Cal caught Emmett and punched him". A part whose "it" would be lost stays joined."""
    verbs = [*finite_verbs(beat)]
    if len(verbs) < 2 or prose.QUOTED.search(beat.text):
        return [beat]
    (first, subject), (second, _) = verbs[:2]
    joint = _JOINT.search(beat.text, 0, second.start)
    doer, rest = beat.text[: first.start], beat.text[second.start :]
    is_named = subject[0] == beat.words[0] and subject[-1].lemma not in lexicon.THIRD_PERSONS
    leans = any(word.lemma in ("it", "them", "anyway") for word in beat.words if word.start > second.start)
    if not joint or not is_named or leans or doer.strip() != beat.quote(subject):
        return [beat]
    parts = prose.as_sentence(beat.text[: joint.start()]), doer + rest
    if any(len(part.split()) < SHORTEST_STEP for part in parts):
        return [beat]
    left = reader.read(parts[0])
    if not any(event.get(Role.WHAT) or event.get(Role.WHOM) for event in left.events):
        return [beat]
    return [left, *of(reader.read(parts[1]), reader)]
