"""Turns a file's bytes into text, or refuses. Garbled text is never passed on."""

import re

from dialogue.errors import ParlourError

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp949", "cp1252")

# No Western word has four accented letters or signs in a row, as Korean or Russian has when it is misread.
_ANOTHER_SCRIPT = re.compile(rb"([\xb0-\xff])(?!\1)[\xa1-\xff]{3}")


def decode(name: str, content: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, or the encoding of Western or Korean Windows."""
    import chardet

    encoding = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)["encoding"]
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise _unreadable(name, content, error.start) from None
    if "\0" in text:
        raise ParlourError(f"{name}: is not text that I can read; save it as UTF-8")
    if encoding in ("CP949", "Windows-1252"):
        _refuse_damaged_utf8(name, content)
    if encoding == "Windows-1252" and (garbled := _ANOTHER_SCRIPT.search(content)):
        raise _unreadable(name, content, garbled.start())
    return text


def _refuse_damaged_utf8(name: str, content: bytes) -> None:
    """One bad byte makes a UTF-8 file pass for one from Windows, with every other accent garbled."""
    attempt = content.decode("utf-8", errors="replace")
    bad = attempt.count("\ufffd")
    good = len(attempt) - len(attempt.encode("ascii", errors="ignore")) - bad
    if 0 < bad <= good:
        raise _unreadable(name, attempt.encode(), len(attempt.partition("\ufffd")[0].encode()))


def _unreadable(name: str, content: bytes, offset: int) -> ParlourError:
    line = content.count(b"\n", 0, offset) + 1
    return ParlourError(
        f"{name}:{line}: has a damaged character, or an encoding that I can't read; save it as UTF-8"
    )
