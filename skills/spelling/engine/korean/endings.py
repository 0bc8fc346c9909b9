"""Checks stems, endings and particles by their morphemes, so that a rule holds for every verb."""

import re
from collections.abc import Iterator
from functools import cache

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean.confusables import entries, is_cued
from skills.spelling.engine.korean.draft import Draft, Fix
from skills.spelling.engine.korean.letters import OPEN, final_of, with_final
from skills.spelling.engine.korean.tables import table

_RESPELT = [
    (re.compile(pattern), wrong, right, rule)
    for pattern, wrong, right, rule in (
        ("[ᆯ을]께요?", "께", "게", "lge"),
        ("[ᆯ을]껄요?", "껄", "걸", "lge"),
        ("[ᆯ을]런지.*", "런", "는", "ending"),
        ("[ᆯ을]른지.*", "른", "는", "ending"),
        ("읍니[다까]", "읍", "습", "seumnida"),
        (".*[다라냐자려]구요?|구요", "구", "고", "ending"),
    )
]
"""An ending as Kiwi reads it, the syllable that is wrong in it, and the right one."""
_INTENTION = re.compile("[ᆯ을](?:려|래야)")
_TWINS_IN_RIEUL = frozenset("가사파쓰끄나마부지비그노도이우조")
"""Stems that are other verbs with a final ㄹ, for which 살려고 is right."""
_EITHER_INFLECTION = frozenset(["걷", "묻", "굽", "곱", "이르"])
_PARTICLES = {"를": "을", "는": "은", "와": "과"}
_EXCLAIMING = frozenset(["얼마나", "어찌나", "어찌"])
_CHOOSING = frozenset(["말", "상관없", "상관", "간", "마음대로", "맘대로"])


@cache
def _stems() -> dict[str, tuple[str, str]]:
    return {wrong: (right, rule) for rule, pairs in table("stems").items() for wrong, right in pairs.items()}


def mistakes(draft: Draft) -> Iterator[Fix]:
    for at, own in enumerate(draft.morphemes):
        if own.is_stem:
            yield from _stem(draft, at)
        elif own.tag.startswith("E"):
            yield from _ending(draft, at)
            yield from _recalled_or_chosen(draft, at)
        else:
            yield from _after_a_noun(draft, at)


def _stem(draft: Draft, at: int) -> Iterator[Fix]:
    own, before, after = draft.morphemes[at], draft.around(at, -1), draft.around(at, 1)
    written = draft.text[own.start : own.end]
    unchanged = written == own.form and after.start == own.end and after.tag.startswith("E")
    if own.form == "가르키":
        # It is a blend of two verbs, and only the sense says which was meant.
        teaching = is_cued(entries()["가르치다"], draft.text) or draft.around(at, 2).form == "주"
        pointing = is_cued(entries()["가리키다"], draft.text)
        yield draft.inflected(at, "가르치" if teaching and not pointing else "가리키", "가르치다")
    elif own.form in _stems() and own.tag in ("VV", "VA"):
        right, rule = _stems()[own.form]
        if not (rare := entries().get(own.form + "다")):
            yield draft.inflected(at, right, rule)
        elif not is_cued(rare, draft.text):
            yield draft.inflected(at, right, right + "다", sure=False)._replace(reason=Reason.CONFUSED)
    elif (
        written.endswith("되")
        and (own.tag == "VV" or own.end < len(draft.text))
        and _lacks_its_vowel(draft, own.end)
    ):
        yield Fix(own.end - 1, own.end, "돼", "dwae")
    elif own.form == "안" and before.form in ("지", "진", "질") and before.tag == "EC":
        yield Fix(own.start, own.end, "않", "an")
    elif unchanged and final_of(own.form) == "ㄹ" and after.form in ("은", "을", "으면", "으니까", "습니다"):
        ending = {"은": "ᆫ", "을": "ᆯ", "습니다": "ᆸ니다"}.get(after.form, after.form[1:])
        yield Fix(own.start, after.end, draft.joined([(own.form, own.tag), (ending, after.tag)]), "rieul")
    elif unchanged and own.irregular and own.form not in _EITHER_INFLECTION and after.form[0] in "어었":
        yield draft.inflected(at, own.form, "irregular")


def _lacks_its_vowel(draft: Draft, end: int) -> bool:
    """A stem can't end a word, or take these, without -어."""
    return bool(
        re.match(r"(?:요|서[는도요]?|도|야[지만죠]?|버[리려렸린]\w*)?(?![가-힣\-])", draft.text[end:])
    )


def _ending(draft: Draft, at: int) -> Iterator[Fix]:
    own, stem, text = draft.morphemes[at], draft.around(at, -1), draft.text
    for pattern, wrong, right, rule in _RESPELT:
        if pattern.fullmatch(own.form) and (place := text.rfind(wrong, own.start, own.end)) >= 0:
            yield Fix(place, place + 1, right, rule)
    if re.fullmatch("[슴ᆷ]니[다까]", own.form) and final_of(text[: own.end - 2]) == "ㅁ":
        yield Fix(own.end - 3, own.end - 2, with_final(text[own.end - 3], "ㅂ"), "sound")
    if own.tag == "EP" and own.form in ("엇", "앗", "겟", "엿") and final_of(text[: own.end]) == "ㅅ":
        yield Fix(own.end - 1, own.end, with_final(text[own.end - 1], "ㅆ"), "tense")
    if _INTENTION.match(own.form) and final_of(stem.form) != "ㄹ":
        place = own.end - len(own.form)
        if final_of(text[place]) == "ㄹ":
            # 학교에 갈려고 is of going, but 칼을 갈려고 is of grinding.
            going = stem.form == "가" and draft.around(at, -2).tag != "JKO"
            sure = going or stem.form not in _TWINS_IN_RIEUL
            reason = Reason.SPELLING if sure else Reason.CONFUSED
            yield Fix(place, place + 2, with_final(text[place], OPEN) + "려", "ryeogo", sure, reason)
    verb = stem.tag in ("VV", "XSV") and final_of(stem.form) == OPEN
    if verb and own.form in ("ᆫ데", "ᆫ데요") and text.startswith("데요", stem.end):
        yield Fix(stem.end, stem.end + 1, "대", "dae", False, Reason.CONFUSED)


def _recalled_or_chosen(draft: Draft, at: int) -> Iterator[Fix]:
    own = draft.morphemes[at]
    if own.form not in ("던지", "든지", "던가", "던") or draft.text[own.start] != own.form[0]:
        return
    earlier = draft.morphemes[max(at - 7, 0) : at]
    exclaims = any(each.form in _EXCLAIMING for each in earlier)
    paired = sum(each.form == own.form for each in draft.morphemes[max(at - 5, 0) : at + 6]) > 1
    chooses = draft.around(at, 1).form in _CHOOSING or (paired and own.form != "던")
    if own.form == "든지":
        meant = "던" if exclaims and not chooses else ""
    elif own.form == "던":
        meant = "든" if re.search("던 말던$", draft.text[: draft.word_at(own.end + 1).stop]) else ""
        meant = meant or ("든" if draft.text[: own.end].endswith("던 말던") else "")
    else:
        meant = "든" if chooses and not exclaims else ""
    if meant:
        yield Fix(own.start, own.start + 1, meant, "deun", False, Reason.CONFUSED)


def _after_a_noun(draft: Draft, at: int) -> Iterator[Fix]:
    own, noun, text = draft.morphemes[at], draft.around(at, -1), draft.text
    if (
        own.tag == "NNB"
        and own.form == "꺼"
        and text[own.start] in "꺼껄껀"
        and noun.tag in ("ETM", "JKG", "NP")
    ):
        yield Fix(own.start, own.start + 1, "거걸건"["꺼껄껀".index(text[own.start])], "geo")
    if noun.end != own.start or noun.unknown or not (final := final_of(text[: own.start])):
        return
    if own.tag == "XSN" and own.form in ("율", "률"):
        yield Fix(own.start, own.end, "율" if final in (OPEN, "ㄴ") else "률", "ryul")
    if noun.tag not in ("NNG", "NNB", "NP", "XSN"):
        return
    if own.tag == "VCP" and (found := re.match("이?[예에]요|이?[였여]", text[own.start :])):
        closed = {"예요": "이에요", "이예요": "이에요", "이였": "이었", "였": "이었", "이여": "이어"}
        meant = ({"에요": "예요"} if final == OPEN else closed).get(found[0])
        if meant and (meant != "이어" or text.startswith("서", own.start + 2)):
            yield Fix(own.start, own.start + found.end(), meant, "yeyo")
    elif own.tag in ("JKO", "JX", "JC") and final != OPEN and text[own.start : own.end] in _PARTICLES:
        yield Fix(own.start, own.end, _PARTICLES[own.form], "particle")
