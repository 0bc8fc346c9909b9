"""An exam item, as people write one down."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from skills.common.tables import column_key

MAX_CHARACTERS = 50_000
MAX_OPTIONS = 26

Language = Literal["ko", "en"]
Text = Annotated[
    str,
    Field(max_length=MAX_CHARACTERS),
    AfterValidator(lambda text: unicodedata.normalize("NFC", text).strip()),
]

_LABELS = ("abcdefghijklmnopqrstuvwxyz", "①②③④⑤⑥⑦⑧⑨⑩", "가나다라마")
_OPTION_COLUMN = re.compile(r"(?:(?:option|choice|선택지)_?([a-j]|\d\d?)|([a-e]))")
_OPTION_MARK = re.compile(r"(?:^|(?<=\s))\(?([A-Ja-j]|\d\d?)[.)](?=\s)|([①-⑩])")


class Item(BaseModel):
    """Only a passage or a question is needed. Other columns may hold a solver's recorded choice."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    passage: Text = ""
    question: Text = ""
    options: list[Text] = Field(default_factory=list, max_length=MAX_OPTIONS)
    answer: Text = ""
    """The key: its number from 1, its letter, or its text."""

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        values = {name: value for name, value in given.items() if value not in (None, "")}
        by_key = {column_key(name): value for name, value in values.items()}
        if "passage" not in values and "text" in by_key:
            values["passage"] = by_key["text"]
        if isinstance(values.get("options"), str):
            values["options"] = split_options(values["options"])
        elif "options" not in values:
            labels = {key: m[1] or m[2] for key in by_key if (m := _OPTION_COLUMN.fullmatch(key))}
            values["options"] = [
                by_key[key] for key in sorted(labels, key=lambda key: _place(labels[key]) or 0)
            ]
        return values

    @model_validator(mode="after")
    def _is_whole(self) -> "Item":
        if not (self.passage or self.question):
            raise ValueError('needs a "passage" or a "question"')
        if self.answer and self.options and self.key is None:
            raise ValueError(f'the answer "{self.answer[:40]}" is none of the options; number them from 1')
        return self

    @property
    def key(self) -> int | None:
        return choice_among(self.options, self.answer)

    @property
    def language(self) -> Language:
        text = " ".join([self.passage, self.question, *self.options])
        return "ko" if 3 * len(re.findall("[가-힣]", text)) > len(re.findall("[A-Za-z]", text)) else "en"

    def column(self, name: str) -> str:
        cells = self.model_extra or {}
        return next((str(cells[c]).strip() for c in cells if column_key(c) == column_key(name)), "")


def choice_among(options: Sequence[str], answer: str) -> int | None:
    """The place of the option that `answer` names. A number is a place before it is an option's text."""
    answer = answer.strip()
    place = _place(answer.removesuffix(".0").removesuffix("번").strip("().[] "))
    if place is not None and 0 <= place < len(options):
        return place
    texts = [option.casefold().rstrip(".") for option in options]
    if (wanted := answer.casefold().rstrip(".")) in texts:
        return texts.index(wanted)
    labelled = _OPTION_MARK.match(answer)
    return choice_among(options, labelled[0]) if labelled and labelled.end() < len(answer) else None


def _place(label: str) -> int | None:
    if label.isdecimal() and len(label) < 3:
        return int(label) - 1
    return next(
        (run.index(label.lower()) for run in _LABELS if len(label) == 1 and label.lower() in run), None
    )


def labelled_options(text: str) -> tuple[str, list[str]]:
    """What precedes the last run of labels such as "A)", "1." or "①", and the options that they label."""
    runs: list[list[re.Match[str]]] = []
    for mark in _OPTION_MARK.finditer(text):
        place = _place(mark[1] or mark[2])
        if place == 0:
            runs.append([mark])
        elif run := next((r for r in runs[-2:] if len(r) == place and _style(r[0]) == _style(mark)), None):
            run.append(mark)
    marks = next((run for run in reversed(runs) if len(run) > 1), None)
    if marks is None:
        return text, []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    options = [text[mark.end() : end].strip(" \t\n,;|") for mark, end in zip(marks, ends, strict=True)]
    return text[: marks[0].start()], options


def _style(mark: re.Match[str]) -> str:
    return "".join(
        unicodedata.category(character) + character * (character in "().") for character in mark[0]
    )


def split_options(text: str) -> list[str]:
    """Options in one cell: a JSON list, labelled, or with line breaks, bars or semicolons between them."""
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(text), list):
            return [str(option) for option in listed]
    before, options = labelled_options(text)
    if options and not before.strip():
        return options
    separator = next((mark for mark in ("\n", "|", ";", " / ") if mark in text.strip()), ",")
    return [option.strip().removeprefix("- ") for option in text.split(separator) if option.strip()]
