"""A Word document, in which each edit becomes a tracked change in the format of the text that it replaces."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy, deepcopy
from datetime import UTC, datetime
from itertools import count
from typing import Any, TypeAlias

from lxml import etree

from dialogue.errors import ParlourError
from skills.common.archives import WORD, WORD_BODY, open_archive, read_member, read_xml
from skills.spelling.engine.documents.prose import BREAK, BULLET, OPAQUE, Edit, Prose

AUTHOR = "Parlour"

Element: TypeAlias = Any

_MARGINS = re.compile(r"word/(footnotes|endnotes|header\d*|footer\d*)\.xml")
_CODE = re.compile(r"code|verbatim|preformatted|sourcetext|bibliography", re.IGNORECASE)
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_STAND_INS = {
    **{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\xad"},
    **dict.fromkeys(["oMath", "fldSimple", "sym", "object", "ruby", "drawing", "pict"], OPAQUE),
    **dict.fromkeys(["pPr", "rPr", "del", "moveFrom", "Fallback", "p"], ""),
}
"""For elements that are not looked into. A text box is read after the paragraph that holds it."""


class WordDocument:
    def __init__(self, name: str, content: bytes) -> None:
        self._name, self._content = name, content
        with open_archive(name, content) as archive:
            members = [WORD_BODY, *sorted(filter(_MARGINS.fullmatch, set(archive.namelist())))]
            self._parts = {member: etree.fromstring(read_xml(name, archive, member)) for member in members}
        if self._parts[WORD_BODY].tag != f"{WORD}document":
            raise ParlourError(f"{name}: is not an ordinary Word document; save it again as .docx")
        self.prose = Prose[Element]()
        self._open_fields = 0
        for part in self._parts.values():
            for paragraph in part.iter(f"{WORD}p"):
                self._read_paragraph(paragraph)

    def edited(self, edits: Sequence[Edit]) -> bytes:
        if not edits:
            return self._content
        by_text = defaultdict(list)
        for text, edit in self.prose.traced(edits):
            by_text[text].append(edit)
        changed = {text.getroottree().getroot() for text in by_text}
        tracker = _Tracker(self._parts.values())
        holders = {text.getparent(): text.getparent().getparent() for text in by_text}
        for run in holders:
            tracker.rewrite(run, by_text)
        for holder in dict.fromkeys(holders.values()):
            if holder.tag in (f"{WORD}ins", f"{WORD}moveTo"):
                tracker.unnest(holder)
        written = io.BytesIO()
        with open_archive(self._name, self._content) as old, zipfile.ZipFile(written, "w") as new:
            for name, member in old.NameToInfo.items():
                if self._parts.get(name) in changed:
                    content = etree.tostring(
                        self._parts[name].getroottree(), encoding="UTF-8", standalone=True
                    )
                else:
                    content = read_member(self._name, old, name)
                new.writestr(copy(member), content)
        return written.getvalue()

    def _read_paragraph(self, paragraph: Element) -> None:
        if next(paragraph.iterancestors("{*}Fallback"), None) is not None:
            return  # It is a copy, for old programs.
        style = paragraph.find(f"{WORD}pPr")
        if style is not None and style.find(f"{WORD}numPr") is not None:
            self.prose.add(BULLET)
        self._read(paragraph, is_prose=not _is_code(style))
        self.prose.add(BREAK)

    def _read(self, parent: Element, *, is_prose: bool) -> None:
        """What a field shows, such as a citation or a table of contents, is not the writer's to correct."""
        for element in parent.iterchildren(etree.Element):
            tag = element.tag.rpartition("}")[2]
            if tag == "t":
                own = is_prose and not self._open_fields and parent.tag == f"{WORD}r"
                self.prose.add(element.text or "" if own else OPAQUE, element if own else None)
            elif tag == "fldChar":
                step = {"begin": 1, "end": -1}.get(element.get(f"{WORD}fldCharType"), 0)
                self._open_fields = max(self._open_fields + step, 0)
            elif tag in _STAND_INS:
                self.prose.add(_STAND_INS[tag])
            else:
                self._read(element, is_prose=is_prose and not _is_code(element.find(f"{WORD}rPr")))


def _is_code(style: Element | None) -> bool:
    """By the name of its style, or because the writer told Word not to check it."""
    return style is not None and any(
        setting.get(f"{WORD}val") not in ("0", "false")
        if setting.tag == f"{WORD}noProof"
        else _CODE.search(setting.get(f"{WORD}val", ""))
        for setting in style.iterchildren(f"{WORD}noProof", f"{WORD}pStyle", f"{WORD}rStyle")
    )


class _Tracker:
    def __init__(self, parts: Iterable[Element]) -> None:
        used = (element.get(f"{WORD}id", "") for part in parts for element in part.iter(etree.Element))
        self._ids = count(
            1 + max((int(each) for each in used if each.isdecimal() and len(each) < 10), default=0)
        )
        self._now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"

    def rewrite(self, run: Element, edits: dict[Element, list[Edit]]) -> None:
        """Puts runs of what stays, goes and comes in the place of `run`."""
        last = run
        for piece in list(self._pieces(run, edits)):
            last.addnext(piece)
            last = piece
        run.getparent().remove(run)

    def unnest(self, theirs: Element) -> None:
        """Parts somebody's tracked insertion around each of ours, since one can't hold another."""
        last = holder = theirs
        for child in list(theirs):
            if child.tag == f"{WORD}ins":
                holder = None
                last.addnext(child)
                last = child
            elif holder is not theirs:
                if holder is None:
                    holder = theirs.makeelement(
                        theirs.tag, {**theirs.attrib, f"{WORD}id": str(next(self._ids))}
                    )
                    last.addnext(holder)
                    last = holder
                holder.append(child)

    def _pieces(self, run: Element, edits: dict[Element, list[Edit]]) -> Iterator[Element]:
        style = run.find(f"{WORD}rPr")

        def new_run(content: Element) -> Element:
            made = run.makeelement(run.tag, run.attrib)
            made.extend([content] if style is None else [deepcopy(style), content])
            return made

        def text_run(tag: str, text: str) -> Element:
            content = run.makeelement(WORD + tag, {_SPACE: "preserve"})
            content.text = text
            return new_run(content)

        for child in list(run):
            if child not in edits:
                yield from [] if child is style else [new_run(child)]
                continue
            text, position = child.text, 0
            for start, end, replacement in sorted(edits[child]):
                if start > position:
                    yield text_run("t", text[position:start])
                if end > start:
                    yield self._tracked("del", text_run("delText", text[start:end]))
                if replacement:
                    yield self._tracked("ins", text_run("t", replacement))
                position = end
            if position < len(text):
                yield text_run("t", text[position:])

    def _tracked(self, tag: str, run: Element) -> Element:
        signature = {f"{WORD}id": str(next(self._ids)), f"{WORD}author": AUTHOR, f"{WORD}date": self._now}
        change = run.makeelement(WORD + tag, signature)
        change.append(run)
        return change
