"""Names the rule of English spelling that a typo breaks, or else says where it differs from the word."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from skills.spelling.engine.inflections import Form
from skills.spelling.engine.lexicon import Kind
from skills.spelling.engine.sounds import silent_letters
from skills.spelling.engine.speller import Speller

_PREFIXES = ("dis", "mis", "un", "im", "in", "ir", "il", "over", "under", "with")
_ENDINGS = ("ing", "ed", "er", "est", "es", "able", "ous", "ly", "ness", "ment", "ful", "ence", "ance")
_VOWELS = "aeiouy"
_UNHEARD = re.compile(r"^[kgp](?=n)|^p(?=s)|^w(?=r)|(?<=m)[bn]$|b(?=t)|g(?=n$)")


@dataclass(frozen=True)
class Rule:
    name: str
    values: dict[str, str] = field(default_factory=dict)
    """What the sentence for the rule needs, besides the word and the typo."""


def broken_rules(speller: Speller, typo: str, word: str) -> list[Rule]:
    """One for each place where they differ. With no typo, the rules that the word itself shows."""
    if typo in ("", word):
        places = ((at, at + 2) for at in range(len(word)))
        rules = [rule for start, end in places if (rule := _rule_at(speller, word, start, end))]
    elif typo.replace(" ", "") == word.replace(" ", ""):
        rules = [Rule("two_words" if " " in word else "one_word")]
    elif typo.replace("'", "") == word.replace("'", ""):
        rules = [Rule("apostrophe")]
    elif any(word in forms for forms in speller.inflections.regularised(typo).values()):
        rules = [Rule("irregular")]
    else:
        rules = [
            _rule_at(speller, word, start, end) or _difference(typo[first:last], word, start, end)
            for first, last, start, end in _differences(typo, word)
        ]
    return [rule for at, rule in enumerate(rules) if rule not in rules[:at]]


def _differences(typo: str, word: str) -> list[tuple[int, int, int, int]]:
    if sorted(typo) == sorted(word):
        wrong = [at for at in range(len(word)) if typo[at] != word[at]]
        return [(wrong[0], wrong[-1] + 1) * 2]
    return [span[1:] for span in SequenceMatcher(None, typo, word).get_opcodes() if span[0] != "equal"]


def _rule_at(speller: Speller, word: str, start: int, end: int) -> Rule | None:
    def is_word(text: str) -> bool:
        return len(text) > 2 and bool(speller.kind(text) & Kind.ENGLISH) and speller.lexicon.zipf(text) > 3

    if word[start:end] in ("ie", "ei") and not word.endswith(("ies", "ied", "eing", "ier", "iest")):
        usual = (word[start:end] == "ei") == (word[start - 1 : start] == "c")
        return Rule("i_before_e" if usual else "i_before_e_exception", {"letters": word[start:end]})
    for prefix in _PREFIXES:
        stem = word.removeprefix(prefix)
        if stem != word and is_word(stem) and len(stem) > 3 and abs(start - len(prefix)) <= 1:
            return Rule("prefix", {"prefix": prefix, "stem": stem})
    for ending in filter(word.endswith, _ENDINGS):
        root = word.removesuffix(ending)
        if ending == "ful" and start >= len(word) - 1:
            return Rule("ful")
        if not len(root) - 2 <= start <= len(root) + 1:
            continue
        stems = {
            "doubling": root[:-1] if root[-2:] == root[-1:] * 2 and ending[0] in _VOWELS else "",
            "y_to_i": root[:-1] + "y" if root.endswith("i") else "",
            "ending": root,
            "dropped_e": root + "e" if ending[0] != "e" else "",
        }
        if speller.inflections.forms_of(root) & {Form.BASE}:
            del stems["doubling"]
        name, stem = max(stems.items(), key=lambda pair: is_word(pair[1]) * speller.lexicon.zipf(pair[1]))
        if is_word(stem):
            return Rule(name, {"stem": stem, "ending": ending})
    unheard = [*silent_letters(speller.sounds(word)), *(match.start() for match in _UNHEARD.finditer(word))]
    silent = [at for at in unheard if start <= at < end and word[at] not in "e'"]
    return Rule("silent", {"letters": word[silent[0]]}) if silent else None


def _difference(written: str, word: str, start: int, end: int) -> Rule:
    right = word[start:end]
    around = word[max(start - 1, 0) : end + 1]
    if not written and len(right) == 1 and right * 2 in around:
        return Rule("double", {"letters": right})
    if not right and len(written) == 1 and written in around:
        return Rule("single", {"letters": written})
    if re.fullmatch(f"[{_VOWELS}]{{2}}", written + right) and written and right:
        return Rule("vowel", {"letters": right, "written": written})
    name = "missing" if not written else "extra" if not right else "letters"
    return Rule(name, {"letters": right, "written": written})
