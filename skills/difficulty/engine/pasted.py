"""Finds the parts of an item in a chat message."""

import re

from pydantic import BaseModel, Field

from skills.difficulty.engine.items import labelled_options, split_options

PASSAGE_CHARACTERS = 160
"""An unlabelled text shorter than this is a request, and no passage."""

_PARTS = {
    "passage": "passage|text|지문|본문",
    "question": "question|stem|q|문제|문항|발문|질문",
    "options": "options|choices|선택지|선지",
    "answer": "(?:correct )?answer|key|정답|답",
}
_LABEL = re.compile(
    r"(?:^[ \t]*|(?<=[.?!:,;] )|\s(?=answer|options|정답))(?:{})\s*[:：]".format(
        "|".join(f"(?P<{k}>{v})" for k, v in _PARTS.items())
    ),
    re.IGNORECASE | re.MULTILINE,
)
_STATED_KEY = re.compile(
    r"\s(?:(?:the )?(?:correct )?answer is|정답은?)\s*\(?([A-Ja-j\d①-⑩])\)?번?(?:입니다)?\.?\s*\Z",
    re.IGNORECASE,
)
_SENTENCE_START = re.compile(r"\n|(?<=[.!?”\"])\s")


class Draft(BaseModel):
    """As much of an item as has been given."""

    passage: str = ""
    question: str = ""
    options: list[str] = Field(default_factory=list)
    answer: str = ""


def is_labelled(text: str) -> bool:
    return bool(_LABEL.search(text))


def is_whole(text: str) -> bool:
    """Whether the text is unmistakably an item: a question, options, and a key or a labelled passage."""
    draft = read(text)
    marked = draft.answer or "①" in text or (draft.passage and is_labelled(text))
    return bool(draft.question and len(draft.options) > 2 and marked)


def read(text: str) -> Draft:
    """Parts may be labelled, or stand in their usual order with lettered or numbered options."""
    text, parts = text.strip(), {}
    if stated := _STATED_KEY.search(text):
        text, parts["answer"] = text[: stated.start()], stated[1]
    labels = list({label.lastgroup: label for label in _LABEL.finditer(text)}.values())
    labels.sort(key=lambda label: label.start())
    edges = [*(label.start() for label in labels), len(text)]
    for label, end in zip(labels, edges[1:], strict=True):
        parts[str(label.lastgroup)] = text[label.end() : end].strip()
    draft = Draft(answer=parts.get("answer", ""), options=split_options(parts.get("options", "")))
    passage, question = parts.get("passage", text[: edges[0]]), parts.get("question")
    if question is None:
        before, options = (passage, []) if draft.options else labelled_options(passage)
        if not draft.options and "passage" in parts and "?" not in before:
            before, options = passage, []  # A numbered list inside a passage.
        draft.options = draft.options or options
        passage, question = _last_sentence(before) if draft.options else (before, "")
    elif not draft.options:
        question, draft.options = labelled_options(question)
    draft.passage, draft.question = passage.strip(), question.strip()
    if (
        "passage" not in parts
        and not (draft.question or draft.options)
        and len(draft.passage) < PASSAGE_CHARACTERS
    ):
        draft.passage = ""
    return draft


def _last_sentence(text: str) -> tuple[str, str]:
    """The question is the last one that is asked, with whatever follows it, or else the last sentence."""
    text = text.strip()
    asked = text.rfind("?")
    end = asked if asked >= 0 and (len(text) - asked < 3 or "보기" in text[asked - 80 :]) else len(text) - 1
    start = max((match.end() for match in _SENTENCE_START.finditer(text, 0, end)), default=0)
    return text[:start], text[start:]
