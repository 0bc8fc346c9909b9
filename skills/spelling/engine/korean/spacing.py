"""Puts back the spaces between Korean words, and takes out those before particles and endings."""

import re
from collections.abc import Iterator
from itertools import pairwise

from skills.spelling.engine.findings import Reason
from skills.spelling.engine.korean.draft import Draft, Fix, Morpheme
from skills.spelling.engine.korean.letters import HANGUL, final_of

RUN_ON_SYLLABLES = 8
"""In a word this long that lacks one space, two nouns side by side are taken to lack another."""

_Verdict = tuple[str, bool] | None
"""The rule, and whether it is beyond doubt."""

_NOUNS = ("NNG", "NNP", "NNB", "NP", "NR", "XSN")
_CONTENT = ("NNG", "NNP", "NP", "NR", "VV", "VA", "VCN", "MM", "MAG", "MAJ", "XR")
_AS_AUXILIARIES = frozenset(
    ["듯", "만", "법", "척", "체", "뻔", "성", "양", "직", "듯하", "만하", "척하", "뻔하"]
)
"""With 하다 or 싶다 they may be joined to the verb before."""
_AFTER_NOUNS = frozenset(["때문", "중", "동안", "것", "거", "등", "따위"])
_WORDS_WITH_TTAE = frozenset(["아침", "점심", "저녁", "끼니", "새참", "한창", "기름"])
_OF_TIME = frozenset(["때", "후", "뒤", "적", "동안", "경우", "정도", "다음", "전"])
_NUMERALS = frozenset(
    ["한", "두", "세", "네", "몇", "여러", "스무", "다섯", "여섯", "일곱", "여덟", "아홉", "열"]
)
_UNITS = frozenset(
    [
        "개",
        "명",
        "마리",
        "권",
        "잔",
        "살",
        "시간",
        "시",
        "달",
        "장",
        "대",
        "병",
        "벌",
        "켤레",
        "그릇",
        "송이",
        "군데",
        "가지",
        "번",
        "년",
        "분",
        "채",
        "통",
        "주",
    ]
)
_PLAIN_ADVERBS = frozenset(["같이", "많이", "빨리", "열심히", "너무", "정말", "진짜", "아주", "먼저", "일찍"])
_DETERMINERS = frozenset(["그런", "이런", "저런", "어떤", "모든", "무슨"])
_PLAIN_VERBS = frozenset(
    [
        "만나",
        "먹",
        "마시",
        "가",
        "오",
        "타",
        "사",
        "읽",
        "듣",
        "다니",
        "만들",
        "기다리",
        "보내",
        "배우",
        "끝나",
        "끝내",
        "좋아하",
    ]
)
"""They form hardly any compounds with a noun, whose particle is just left out: 친구 만나서."""
_WORDS_WITH_MOT = frozenset(["하", "되", "나", "생기", "살", "쓰", "지않", "마땅", "미덥"])
_PARTICLES = frozenset(
    [
        "을",
        "를",
        "는",
        "에",
        "에서",
        "에게",
        "한테",
        "께서",
        "으로",
        "부터",
        "까지",
        "처럼",
        "조차",
        "마다",
        "밖에",
        "뿐",
        "만큼",
        "대로",
        "이나",
        "라도",
    ]
)
_ELAPSED = re.compile(
    r"[가도]? (?:벌써 |꽤 |너무 |이미 |어언 )?"
    r"(?:한참|오래|얼마 안|얼마나 [되됐]|며칠|이틀|사흘|열흘"
    r"|[\d일이삼사오십한두세네몇반]{1,3} ?(?:년|달|개월|주|시간))"
)
_NEGATIVE = re.compile(r" ?(?:없|안 |못|모르|몰[라랐])")


def mistakes(draft: Draft) -> Iterator[Fix]:
    missing: list[Fix] = []
    for at, (left, right) in enumerate(pairwise(draft.morphemes), 1):
        gap = draft.text[left.end : right.start]
        if not (HANGUL.match(draft.text[left.end - 1 : left.end]) and HANGUL.match(draft.text, right.start)):
            continue
        if left.end == right.start < right.end and (verdict := _apart(draft, at, left, right)):
            missing.append(Fix(right.start, right.start, " ", *verdict, Reason.SPACING))
        elif gap == " " and (verdict := _together(draft, at, left, right)):
            yield Fix(left.end, right.start, "", *verdict, Reason.SPACING)
    yield from missing
    for own in draft.morphemes:
        if own.form in ("지", "ᆫ지", "은지") and _is_time_since(draft.text, own.end):
            yield Fix(own.end - 1, own.end - 1, " ", "bound_noun", True, Reason.SPACING)
    run_on = {
        word for fix in missing if fix.sure and len(word := draft.word_at(fix.start)) >= RUN_ON_SYLLABLES
    }
    for left, right in pairwise(draft.morphemes) if run_on else ():
        if left.end == right.start and draft.word_at(right.start) in run_on and _two_words(left, right):
            yield Fix(right.start, right.start, " ", "each_word", True, Reason.SPACING)


def _is_time_since(text: str, end: int) -> bool:
    """As in 만난지 3년, which Kiwi may take for an ending."""
    return final_of(text[: end - 1]) == "ㄴ" and text[end - 2] != "는" and bool(_ELAPSED.match(text, end))


def _two_words(left: Morpheme, right: Morpheme) -> bool:
    if left.tag == "NP" and right.tag == "MAG":
        return len(right.form) > 1
    if left.tag in _NOUNS and right.tag in _CONTENT:
        return right.form != "하" and len(left.form) > 1 and (len(right.form) > 1 or right.is_stem)
    return left.tag in ("MM", "MAG", "EC") and right.tag in _CONTENT and right.form != "하"


def _is_whole(draft: Draft, verb: Morpheme) -> bool:
    """It is not the end of -지만."""
    return draft.text[verb.start] != "만"


def _apart(draft: Draft, at: int, left: Morpheme, right: Morpheme) -> _Verdict:
    word = draft.word_at(right.start)
    own = [each for each in draft.morphemes if each.start in word]
    if any(each.unknown for each in own) and len(word) < RUN_ON_SYLLABLES:
        return None
    # Kiwi reads a rare word as several short ones, so a part of one syllable is no evidence.
    long_enough = min(right.start - word.start, word.stop - right.start) > 1 or len(word) >= RUN_ON_SYLLABLES
    if left.tag == "ETM":
        return _after_a_modifier(draft, at, right, len(word) * long_enough)
    if left.tag == "MAG" and left.form in ("안", "못") and right.tag in ("VV", "VA", "VX", "XSV", "XSA"):
        return _after_a_negative(draft, at, left, right)
    if (
        left.tag == "EC"
        and right.is_stem
        and _is_whole(draft, right)
        and left.form in ("고", "지", "어야", "게", "면", "으면", "려고", "으려고")
    ):
        if left.form == "고" and right.form in ("되", "들"):  # 보고되다, 파고들다
            return None
        return ("auxiliary" if right.tag == "VX" or right.form == "되" else "each_word"), True
    if _plainly_apart(left, right, word):
        return "each_word", True
    if left.form in _NUMERALS and left.tag in ("MM", "NR") and right.form in _UNITS:
        return (
            None if left.form == "한" and right.form in ("번", "잔", "가지", "시", "통") else ("unit", True)
        )
    if left.tag == "NNP" and right.tag == "NNB" and right.form in ("씨", "님") and len(left.form) > 1:
        return "title", False
    if left.tag in ("NNG", "NP", "ETN", "XSN") and right.form in _AFTER_NOUNS and right.tag in ("NNB", "NNG"):
        plain = right.form == "때문" or (len(left.form) > 1 and left.tag == "NNG" and right.form != "등")
        return ("bound_noun", right.form != "중") if plain else None
    if left.tag == "NNG" and right.form == "때" and len(left.form) > 1:
        return None if left.form in _WORDS_WITH_TTAE else ("each_word", True)
    if left.tag == "NNB" and right.tag in ("VV", "VA") and draft.around(at, -2).tag == "ETM":
        return None if left.form in (*_AS_AUXILIARIES, "턱", "데") else ("bound_noun", True)
    closes = (
        left.tag.startswith("J") or left.tag in ("EF", "MAJ") or (left.tag == "EC" and len(left.form) > 1)
    )
    if (closes and right.tag in (*_CONTENT, "VX")) or (
        left.tag == "ETN" and right.form in ("위하", "전", "시작")
    ):
        return ("each_word", True) if long_enough else None
    if (
        left.tag == "MAG"
        and right.tag in _CONTENT
        and right.form not in ("하", "되")
        and long_enough
        and len(word) > 5
    ):
        return ("each_word", len(left.form) > 1 and right.is_stem) if left.start == word.start else None
    return None


def _plainly_apart(left: Morpheme, right: Morpheme, word: range) -> bool:
    """Common words that make no compounds, so that even a short word can be split at them."""
    if left.tag == "MAG" and left.form in _PLAIN_ADVERBS and right.is_stem:
        return len(word) > 3 and not (left.form in ("같이", "너무", "빨리") and right.form == "하")
    if left.tag == "MM" and left.form in _DETERMINERS:
        return right.tag in ("NNG", "NNB") and right.form not in ("데", "대로", "즉")
    if left.tag in ("NNG", "NP") and right.tag == "VV" and right.form in _PLAIN_VERBS:
        return len(left.form) > 1 and word.stop - right.start > 1
    return left.tag == "NNB" and right.form == "동안"


def _after_a_modifier(draft: Draft, at: int, noun: Morpheme, length: int) -> _Verdict:
    modifier, rest = draft.around(at, -1), draft.text[noun.end :]
    # 공통인수 and 뺄셈 are words, though each can be read as two.
    if (
        draft.around(at, -2).tag == "VCP"
        and noun.form not in ("것", "거", "줄", "경우")
        and length < RUN_ON_SYLLABLES
    ):
        return None
    # Before 하다, what looks like a modifier is a noun that Kiwi lacks, or a misspelt one.
    if noun.form == "하" or (noun.form == "셈" and draft.around(at, 1).tag != "VCP"):
        return None
    if noun.tag != "NNB":
        if noun.form in _OF_TIME or (noun.tag in _CONTENT and length > 3):
            return "each_word", noun.form in _OF_TIME or len(noun.form) > 1 or length > 5
        return None
    if noun.form in _AS_AUXILIARIES or noun.form in ("녘", "턱") or rest.startswith("더러"):
        return None
    if noun.form == "지":
        return None
    # 할게, 할걸, 하는데 and 한바 are endings too, and only the sense tells which is meant.
    written, last = draft.text[noun.start], not HANGUL.search(rest)
    if (written in "게걸" and modifier.form in ("ᆯ", "을")) or written == "걸":
        return None if last or rest.startswith(("요", " 그랬")) else ("bound_noun", modifier.form not in "ᆯ을")
    if noun.form in ("데", "바"):
        return ("bound_noun", True) if draft.around(at, 1).tag in ("JKS", "JKB", "JKO") else None
    return "bound_noun", True


def _after_a_negative(draft: Draft, at: int, adverb: Morpheme, verb: Morpheme) -> _Verdict:
    """못하다 and 안되다 are words too, of doing or going badly."""
    before = draft.text[: adverb.start].rstrip()
    if adverb.form == "못":
        return None if verb.form in _WORDS_WITH_MOT else ("negation", True)
    if verb.form == "되":
        return (
            ("negation", True)
            if before.endswith(("면", "서는", "선", "절대", "절대로", "말도", "말이"))
            else None
        )
    return "negation", True


def _together(draft: Draft, at: int, left: Morpheme, right: Morpheme) -> _Verdict:
    word, after = draft.text[right.start : draft.word_at(right.start).stop], draft.around(at, 1)
    if left.tag in _NOUNS and right.tag == "VCP" and re.match("입니[다까]|이[다었에]|였|예요", word):
        return "attached", True
    if left.tag in _NOUNS and right.form in _PARTICLES and (right.tag.startswith("J") or right.tag == "NNB"):
        whole = after.start > right.end or after.tag[:1] in ("J", "S", "") or after.tag == "VCP"
        outside = right.form == "밖에" and not _NEGATIVE.match(draft.text, right.end)
        return ("attached", True) if whole and not outside else None
    if left.tag == "ETM" and right.form == "지" and right.tag == "NNB":
        elapsed = left.form in ("ᆫ", "은") and not re.match(
            r"\S* ?(?:모르|몰|알|궁금)", draft.text[right.end :]
        )
        return None if elapsed else ("one_ending", True)
    if left.tag == "NNG" and right.tag in ("XSV", "XSA") and right.form in ("하", "되", "드리"):
        # After a word that describes the noun, as in 수학 공부 하다, the space is right.
        described = draft.around(at, -2).tag in ("ETM", "MM", "JKG", "NNG", "NNP", "XSN")
        return None if described or len(left.form) < 2 else ("suffix", True)
    if (
        left.form == "어"
        and right.form == "하"
        and draft.around(at, -2).form in ("좋", "싫", "밉", "슬프", "기쁘")
    ):
        return "suffix", True
    if left.tag == "XR" and right.form == "하" and final_of(left.form):
        return "suffix", True
    return None
