"""Korean's sentence endings: whether a sentence narrates or asks, its tense, and how to retell it plainly."""

import re
from collections import Counter

from dialogue.text.korean import kiwi
from skills.novel.engine import prose
from skills.novel.engine.korean.lexicon import lexicon
from skills.novel.engine.korean.words import SPEECH, VERBS, morphemes
from skills.novel.engine.voice import NARRATORS, Person, Tense, Voice

_ORDER = re.compile(
    r"(?:[줘죠봐]요?|[주보]세요|(?:줄|볼|쓸|할|실)래요?|주라|주십시오|주시겠어요|부탁(?:해요?|드려요|드립니다|합니다|한다)?|바[람랍]니?다?"
    r"|(?:[쓰하가보]|넣)자|[씁합갑봅]시다|써라?|써요|시켜|ㄱㄱ|좋겠(?:다|어요?|습니다|네요?)|어[떨때]까?요?|싶(?:어요?|습니다|음)|좀)$"
)
_TAIL = re.compile(r"(?:[\W_ㅋㅎㅠㅜ])*", re.UNICODE)
_PERSONS: dict[str, Person] = {"1": "first", "일": "first", "2": "second", "이": "second"}
_PERSONS |= {"3": "third", "삼": "third", "전지적": "third"}


def narration(sentence: str) -> str:
    """Without what is spoken, and without the marks and smileys at its end."""
    text = SPEECH.sub(" ", sentence)
    tail = _TAIL.match(text[::-1])
    return text[: len(text) - (tail.end() if tail else 0)].strip()


def speaks_of_writing(sentence: str) -> bool:
    return any(each.form in lexicon().writing for each in morphemes(narration(sentence)[-200:]))


def is_order(sentence: str) -> bool:
    """Whether it is said to us. 줬어 tells of a gift, and 줘 asks for one."""
    return bool(_ORDER.search(narration(sentence)[-12:]))


def is_prose(sentence: str) -> bool:
    """Whether it could stand in a book: it is all speech, or it ends as narration does."""
    told = narration(sentence)
    if not told:
        return bool(SPEECH.search(sentence))
    is_stated = told.endswith("다") and not is_order(sentence)
    return is_stated and (tense_of(sentence) == "past" or not speaks_of_writing(sentence))


def own_prose(text: str) -> str:
    """The text without the sentences that are said to us. It is empty unless something in it narrates."""
    spaced = prose.spaced_sentences(text)
    kept = [each for each in spaced if is_prose(each) or not (is_order(each) or speaks_of_writing(each))]
    return "".join(kept).strip() if any(map(is_prose, kept)) else ""


def tense_of(sentence: str) -> Tense | None:
    ending = morphemes(narration(sentence)[-40:])[-3:]
    if any(each.tag == "EP" and each.form[-1] in "었았였" for each in ending):
        return "past"
    return "present" if ending and ending[-1].form in ("ᆫ다", "는다") else None


def voice_of(text: str) -> Voice:
    sentences = [*prose.sentences(text)]
    tenses = Counter(filter(None, map(tense_of, sentences)))
    firsts = sum(bool(NARRATORS["first"].search(narration(each))) for each in sentences)
    return Voice(
        tense=tenses.most_common(1)[0][0] if tenses else None,
        person="first" if 6 * firsts > len(sentences) else "third" if sentences else None,
    )


def named_voice(wish: str) -> Voice:
    """The last that is named counts."""
    persons = [_PERSONS[a or b] for a, b in re.findall(r"([123일이삼]) ?인칭|(전지적)", wish)]
    tenses: list[Tense] = ["past" if each == "과거" else "present" for each in re.findall("과거|현재", wish)]
    return Voice(tense=tenses[-1] if tenses else None, person=persons[-1] if persons else None)


def stated(clause: str, tense: Tense | None) -> str:
    """The clause as narration: 훔치는, 훔쳤어 and 훔침 all give 훔쳤다. Empty if it has no verb."""
    # With no noun after them, 우는 and 여는 are taken for nouns themselves.
    following = " 장면 써줘" * clause.endswith(("는", "은", "던"))
    tokens = [each for each in kiwi().tokenize(clause + following) if each.start < len(clause)]
    last = max((at for at, each in enumerate(tokens) if each.tag.startswith(VERBS)), default=None)
    if last is None or any(not each.tag.startswith(("E", "J", "S")) for each in tokens[last + 1 :]):
        return ""
    start = clause.rfind(" ", 0, tokens[last].start) + 1
    stem = [(each.form, each.tag) for each in tokens[: last + 1] if each.start >= start]
    stem += [(each.form, each.tag) for each in tokens[last + 1 : last + 2] if each.form in ("시", "으시")]
    is_state = stem[-1][1].startswith(("VA", "VC", "XSA")) or stem[-1][0] in ("있", "없", "싶")
    ending = [("다" if is_state else "ᆫ다", "EF")] if tense == "present" else [("었", "EP"), ("다", "EF")]
    return f"{clause[:start]}{kiwi().join([*stem, *ending]).replace(' ', '').replace('하였', '했')}."
