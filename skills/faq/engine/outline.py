"""Groups a document's headings and paragraphs into sections."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from skills.faq.engine.sections import EXCERPT_CHARACTERS, HEADING_SEPARATOR, Section, is_question

QUESTION_LEVEL = 7
"""A question on a line of its own ranks below every heading."""
MAX_QUESTION_CHARACTERS = 200

_LABEL = re.compile(
    r"\A(?:Q|A|Question|Answer|질문|답변)\s*\d*\s*(?:[:：)]|(?<=[QA\d])\.\s)\s*", re.IGNORECASE
)
_CLOSED = re.compile(r"""[.!?。！？…]["'”’)]*\Z""")


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    level: int = 0
    """A heading's level. A paragraph has 0."""
    page: int | None = None


@dataclass
class _Group:
    headings: list[Block]
    paragraphs: list[Block] = field(default_factory=list)

    @property
    def is_answer(self) -> bool:
        return bool(self.headings) and is_question(self.headings[-1].text)

    def takes(self, block: Block) -> bool:
        """Under a heading, paragraphs stay together. Without one, each that is complete stands alone."""
        if not self.paragraphs:
            return True
        last, length = self.paragraphs[-1], sum(len(each.text) for each in self.paragraphs)
        if length + len(block.text) > EXCERPT_CHARACTERS * (3 if self.is_answer else 1):
            return False
        return bool(self.headings) or (last.page == block.page and not _CLOSED.search(last.text))


def sections_of(name: str, blocks: Iterable[Block]) -> list[Section]:
    groups = [_Group([])]
    for block in _with_questions(blocks):
        group = groups[-1]
        if block.level:
            if group.headings and not group.paragraphs and block.level <= group.headings[-1].level:
                group.paragraphs.append(group.headings.pop())  # A heading with nothing under it is a remark.
            groups.append(_Group([*(each for each in group.headings if each.level < block.level), block]))
        elif group.takes(block):
            group.paragraphs.append(block)
        else:
            groups.append(_Group(group.headings, [block]))
    filled = [group for group in groups if group.paragraphs]
    return [_section(name, number, group) for number, group in enumerate(filled, 1)]


def _section(name: str, number: int, group: _Group) -> Section:
    text = "\n\n".join(paragraph.text for paragraph in group.paragraphs)
    return Section(
        id=f"{name}#{number}",
        text=_LABEL.sub("", text) if group.is_answer else text,
        source=name,
        title=HEADING_SEPARATOR.join(
            heading.text for heading in group.headings[-1 if group.is_answer else -2 :]
        ),
        is_answer=group.is_answer,
        topic=group.headings[-2].text if group.is_answer and len(group.headings) > 1 else "",
        page=group.paragraphs[0].page,
    )


def _with_questions(blocks: Iterable[Block]) -> Iterator[Block]:
    """A line that is one question heads the lines after it. One that ends the text stays a paragraph."""
    pending = [block for block in blocks if block.text.strip()]
    for block in pending:
        lines: list[str] = []
        for line in block.text.strip().split("\n"):
            asked = _LABEL.sub("", line.strip())
            starts = not lines or asked != line.strip() or _CLOSED.search(lines[-1])
            if starts and not block.level and _is_one_question(asked):
                yield from [Block("\n".join(lines), 0, block.page)] if lines else []
                ends_text = block is pending[-1] and block.text.strip().endswith(line)
                yield Block(asked, 0 if ends_text else QUESTION_LEVEL, block.page)
                lines = []
            else:
                lines.append(asked if block.level and is_question(asked) else line.rstrip())
        yield from [Block("\n".join(lines), block.level, block.page)] if lines else []


def _is_one_question(line: str) -> bool:
    is_short = len(line) <= MAX_QUESTION_CHARACTERS
    return is_question(line) and is_short and not re.search(r"\A•|[a-z]{3}[.!] ", line)
