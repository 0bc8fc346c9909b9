"""A file gives its true text or a refusal, and never costs more than the stated limits."""

import zipfile
from contextlib import closing

import pytest

from dialogue.errors import ParlourError
from skills.common.archives import open_archive
from skills.common.decoding import decode
from skills.common.reading import UploadReader
from skills.common.tables import parse_table
from skills.novel.engine.importing import read_manuscript
from tests.support import hostile_files
from tests.support.hostile_files import docx, zipped

KOREAN = ["똠방각하를 읽었다", "숙제가 다 됬어요", "김민수", "이름,점수\n김똠,3", "도서관은 몇 시에 열어요?"]
WESTERN = ["informação", "INFORMAÇÃO", "it’s", "Åsa", "Größe", "€5", "x² + ½", "2×3÷4", "hääyöaie"]
SAVED = [(text, "cp949") for text in KOREAN] + [(text, "cp1252") for text in WESTERN]


@pytest.mark.parametrize(("text", "windows"), SAVED)
def test_a_file_gives_its_true_text(text, windows):
    text = f"reference,answer\n1/2,{text}\n"
    for encoding in windows, "utf-8", "utf-8-sig", "utf-16":
        assert decode("a.csv", text.encode(encoding)) == text


@pytest.mark.parametrize(("text", "windows"), [*SAVED, ("привет, как дела", "cp1251")])
def test_a_few_letters_in_a_long_file_are_read_truly_or_refused(text, windows):
    text = "1/2,hello there\n" * 5000 + text
    try:
        read = decode("a.csv", text.encode(windows))
    except ParlourError as error:
        read = text if "save it as UTF-8" in str(error) else None
    assert read == text


@pytest.mark.parametrize("text", ["café", "안녕하세요"])
@pytest.mark.parametrize("bad", [b"\xff", b"\xe9", b"\x92", b"\xec\x9a"])
def test_one_bad_byte_in_utf8_is_refused_with_its_line(text, bad):
    with pytest.raises(ParlourError, match=r"a.txt:3: has a damaged character"):
        decode("a.txt", f"text\n{text}\nand ".encode() + bad + b" so on\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (hostile_files.empty_elements, "too large"),
        (hostile_files.nested_paragraphs, "too deeply nested"),
        (lambda: docx("<w:p><w:t>&a;</w:t></w:p>", '<!DOCTYPE d [<!ENTITY a "ha">]>'), "damaged"),
        (lambda: docx("<w:p>"), "damaged"),
        (lambda: docx("<w:p/>")[:-30], "damaged"),
        (lambda: zipped({"word/document.xml": "<a/>"}, zipfile.ZIP_BZIP2), "damaged"),
        (lambda: zipped({"other.xml": "<a/>"}), "damaged"),
    ],
)
def test_a_hostile_word_file_is_refused(content, cause):
    with pytest.raises(ParlourError, match=cause):
        read_manuscript("a.docx", content())


def test_the_text_of_a_paragraph_inside_another_is_read_once():
    boxed = "<w:p><w:r><w:t>Outer.</w:t><w:p><w:r><w:t>Inner.</w:t></w:r></w:p></w:r></w:p>"
    assert [each.text for each in read_manuscript("a.docx", docx(boxed)).passages] == ["Outer.", "Inner."]


def test_an_archive_is_refused_by_what_it_unpacks_to():
    with pytest.raises(ParlourError, match="unpacks to more than 1 MB"):
        open_archive("a.docx", zipped({"a": "a" * (2 << 20)}), 1 << 20)


async def test_a_file_that_needs_too_much_memory_costs_only_itself():
    with closing(UploadReader()) as reader:
        with pytest.raises(ParlourError, match=r"a.xlsx: .*1,000 MB"):
            await reader.read(parse_table, "a.xlsx", hostile_files.far_cell())
        assert (await reader.read(parse_table, "a.csv", b"text\nhello\n")).columns == ["text"]
